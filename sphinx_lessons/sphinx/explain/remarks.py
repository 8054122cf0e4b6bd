"""A remark, as data. Each kind states a fact that can be checked against the position."""

from dataclasses import dataclass
from enum import Enum, auto

from sphinx_lessons.cards import Suit
from sphinx_lessons.sphinx.explain.facts import Fact


class RemarkKind(Enum):
    # About a bid. `cards` are the discards.
    BID = auto()
    SECRET_BID = auto()
    MADE_VOID = auto()  # the discards were the seat's last of `suit`; it keeps `number` trumps
    # About a card. `cards[0]` is the one played.
    CASHED = auto()  # led the top card of a suit, while short of the bid
    DREW_TRUMPS = auto()  # led a top trump, with a side winner to come; `number` may still be out
    SPENT_LAST_WINNER = auto()  # led a top trump for the one trick needed; holds `number` more
    LED_INTO_EXCESS = auto()  # led a top trump with the bid reached
    LED_TRUMP = auto()  # led a trump otherwise
    LED_LOW = auto()  # led a card that most rival cards beat, with the bid reached
    VOID = auto()  # showed out of `suit` for the first time
    TRUMPED = auto()
    OVERTRUMPED = auto()  # over cards[1]
    UNDERTRUMPED = auto()  # under cards[1]
    DECLINED_TO_TRUMP = auto()  # cards[1] would have taken the lead; `number` trumps may beat it
    DUCKED = auto()  # cards[1] would have taken the lead
    SHED = auto()  # a high card under cards[1]; `number` rival cards of its suit beat it
    CRASHED = auto()  # a court card, the only legal one, fell under cards[1]
    FORCED_TO_WIN = auto()  # with the bid reached, and last to play, every legal card won
    PUSHED = auto()  # could have won, but left the trick to seat `number`, who did not want it
    # About a finished trick.
    WON = auto()  # with cards[0], over any higher cards of other suits; `number` trumps fell
    NOW_TOP = auto()  # cards[0] is top of its suit, since cards[1] fell
    TRUMPS_DRAWN = auto()  # the seat's `cards` are the only trumps left
    BID_REACHED = auto()
    BID_OVERSHOT = auto()
    BID_OUT_OF_REACH = auto()
    BID_DOOMED = auto()  # the seat's trumps must win `number` tricks, which is more than it needs
    NEEDS_THE_REST = auto()  # and has just lost the lead, or failed to win it
    MUST_LOSE_LEAD = auto()  # on lead with the bid reached, and a card that can be beaten
    STUCK_WITH_LEAD = auto()  # likewise, but every card is top of its suit; `number` trumps are out
    # What an opponent's card suggests. Their bid is likeliest to be `number`, or one more.
    SUGGESTS_HIGHER = auto()
    SUGGESTS_LOWER = auto()
    SUGGESTS_ENOUGH = auto()
    # About a finished deal: at trick `number` the seat played cards[0], and cards[1] won.
    TURNED_FOR = auto()
    TURNED_AGAINST = auto()


# What a move does for a bid. Where the coach is listening, its reasons take the place of these.
TACTICS = frozenset(
    {
        RemarkKind.MADE_VOID,
        RemarkKind.CASHED,
        RemarkKind.DREW_TRUMPS,
        RemarkKind.SPENT_LAST_WINNER,
        RemarkKind.LED_INTO_EXCESS,
        RemarkKind.LED_LOW,
        RemarkKind.DUCKED,
        RemarkKind.SHED,
        RemarkKind.NOW_TOP,
    }
)


@dataclass(frozen=True, kw_only=True)
class Remark(Fact[RemarkKind]):
    """`needed` is the tricks that the seat still wants, if its bid is known to the speaker."""

    suit: Suit | None = None
    needed: int | None = None
    is_rule_known: bool = False  # whether the rule behind it has been said already

    @property
    def is_idle(self) -> bool:
        """Whether it shows nothing but a rule that is known, and gives no reason for the card."""
        if self.kind is RemarkKind.DECLINED_TO_TRUMP:
            has_reason = self.needed == 0 or ((self.needed or 0) > 0 and not self.number)
            return self.is_rule_known and not has_reason
        return self.is_rule_known and self.kind is RemarkKind.LED_TRUMP
