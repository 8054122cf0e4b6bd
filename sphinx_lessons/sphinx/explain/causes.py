"""Why one card is better than another, as data. `merit_words` and `fault_words` say it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from sphinx_lessons.cards import QUEEN, Card, Cards, Suit
from sphinx_lessons.seeding import float_sum
from sphinx_lessons.sphinx.explain.count import hand_count, tricks_counted
from sphinx_lessons.sphinx.explain.lies import Lie
from sphinx_lessons.sphinx.explain.plans import Plan
from sphinx_lessons.sphinx.explain.standing import above
from sphinx_lessons.sphinx.explain.tally import Tally
from sphinx_lessons.sphinx.rules.bidding import bid_of
from sphinx_lessons.sphinx.rules.view import View


class End(Enum):
    """What becomes of a card."""

    WINS_ON_LEAD = auto()
    WINS_FOLLOWING = auto()
    WINS_TRUMPING = auto()
    LED_AND_BEATEN = auto()
    BEATEN = auto()
    TRUMPED = auto()
    THROWN = auto()


A_LITTLE, A_FAIR_PART = 0.04, 0.1  # of a trick
WINNING = (End.WINS_ON_LEAD, End.WINS_FOLLOWING, End.WINS_TRUMPING)


class Passing(Enum):
    """How a card gets past the higher ones of its suit."""

    UNOPPOSED = auto()  # Nobody can follow suit.
    LAID_DOWN = auto()
    DRAWN = auto()
    THROWN = auto()
    DUCKED = auto()


class Record(NamedTuple):
    """How often a card takes a trick, and how it gets past the higher ones when it does."""

    wins: float  # after the better card
    otherwise: float  # after the worse
    is_needed: float  # after the better, where the bid is made
    passing: Passing  # if it is kept
    passing_now: Passing  # if it is one of the two, and is played now
    rescues: float  # after the better card, where that loses this trick
    is_spared: float  # how much less often it is trumped after the better card


class Link(Enum):
    """The step from the worse card to a third card's fate."""

    # To its winning a trick too many.
    TRUMP_SPENT = auto()
    UNGUARDED = auto()
    DRAWN = auto()
    THROWN = auto()
    NO_EXIT = auto()
    ON_LEAD = auto()
    WINS_LATE = auto()
    NO_VOID = auto()
    # To its missing a trick.
    BARED = auto()
    TRUMPS_LEFT = auto()
    OFF_LEAD = auto()
    NO_ENTRY = auto()
    UNSQUEEZED = auto()
    MUST_LEAD = auto()


class KnockOn(NamedTuple):
    """A third card, and how it ends after the worse of two."""

    card: Card
    link: Link
    end: End
    is_main: bool  # whether it does far more of the harm than the two themselves
    is_shared: bool  # whether others of its suit do as much


class Ground(NamedTuple):
    """A fact that brings something about, and how often it follows when the fact is so."""

    lie: Lie
    follows: float
    is_decisive: bool = False  # whether the gap between the two moves surely turns on it


class Hinge(NamedTuple):
    """What a fact makes likelier: that a card, after a move, comes to this end."""

    card: Card
    move: Card
    end: End
    is_wanted: bool


class Wreck(Enum):
    """How an opponent is pushed over their bid, or kept short of it."""

    # Either.
    SQUEEZES = auto()
    SAVES_TRUMP = auto()
    TAKES_THEIR_CHOICE = auto()
    # Over.
    LEAVES_TRICK = auto()
    DISARMS_OTHER = auto()
    SHEDS_WINNER = auto()
    LEADS_TO_VICTIM = auto()
    DUCKS_LATER = auto()
    KEEPS_LOSER = auto()
    DENIES_THROW = auto()
    DENIES_DROP = auto()
    STRIPS = auto()
    KEEPS_CHOICE = auto()
    LEAVES_THE_END = auto()
    # Short.
    DENIES_RUFF = auto()
    MAKES_VICTIM_LEAD = auto()
    TAKES_TRICK = auto()
    AVOIDS_GIFT = auto()
    DENIES_CHEAP_TRICK = auto()
    GIVES_TO_OTHER = auto()
    DRAWS_TRUMP = auto()
    SAVES_THEIR_TRUMP = auto()  # the other opponent's
    WINS_LATER = auto()
    SPARES_A_LEAD = auto()
    STAYS_OFF_LEAD = auto()
    SHUNS_SUIT = auto()
    TAKES_MORE = auto()


class Attack(NamedTuple):
    """On the bid of one opponent, the victim."""

    wreck: Wreck | None
    lead: Card | None  # what the victim wins, when you lead it later in just one of the lines
    wants: float  # the chance that the victim wants another trick
    needs: int  # tricks, where the bid is wrecked
    makes: float  # the chance of that bid, after the worse card
    takes_this: float  # the chance that the victim wins this trick, after the better card
    is_taker_out: bool  # whether the seat that is meant to win this trick cannot follow the worse


@dataclass(frozen=True, kw_only=True)
class Scene:
    """What a reason for or against a card rests on. `card` is the better, and `rival` the worse."""

    view: View
    card: Card
    rival: Card
    pivot: Card | None = None  # wins after one of the two, and not after the other
    culprit: Card | None = None  # not the rival: over all layouts, its suit does most of the harm
    knock_on: KnockOn | None = None
    records: Mapping[Card, Record] = field(default_factory=dict, compare=False)  # of the whole hand
    laid_down: frozenset[Suit] = frozenset()  # the suits that the others' bids seem to have used up
    win_chance: float = 0  # that the card takes this trick
    wins_now: bool = False  # whether the card takes this trick, where the two lines part
    rival_wins_now: bool = False
    is_stand_in: bool = False  # whether the pivot has to make up for a winner that the rival loses
    passing: Passing | None = None  # of the pivot, in the line where it wins
    rival_wins_later: bool = False  # whether the rival, kept, usually takes a trick all the same
    is_over: bool = False  # whether the worse card wins too many
    is_underbid: bool = False  # whether the three players want fewer tricks than are left
    is_lost: bool = False  # whether the bid is out of reach
    is_a_test: bool = False  # whether the bid can be made whether the card wins or not
    tally: Tally = field(default_factory=Tally)
    spare: Card | None = None  # the card that must not win
    card_end: End | None = None  # of the card, if it is kept
    rival_end: End | None = None  # of the rival, if it is kept
    exit: Card | None = None  # what the lead is lost with, after the card has won
    goes_to: int = 0  # the seat that takes this trick, where the two lines part
    rival_goes_to: int = 0
    let_down: tuple[Card, End] | None = None  # looks as good a winner as the rival, and fails so
    is_safe: bool = False  # whether the bid is all but made, whichever of the two is played
    is_trumped: bool = False  # whether the card usually is, where the two lines part
    is_rival_trumped: bool = False
    attack: Attack | None = None
    end: End | None = None  # of the pivot: after the better card in a merit, the worse in a fault
    otherwise: End | None = None  # of the pivot in a merit, after the worse card
    ground: Ground | None = None
    is_gamble: bool = False  # whether the card is the less likely to make the bid
    is_safer: bool = False  # whether it is clearly the likelier

    @property
    def rival_use(self) -> float:
        """How often the rival, kept, takes a trick where the bid is made."""
        return self.records[self.rival].is_needed

    @property
    def has_one_to_lose(self) -> bool:
        """Whether the bid needs every trick but one."""
        return self.view.tricks_needed == self.view.tricks_left - 1 and not self.is_lost

    def gain(self, *cards: Card) -> float:
        """How many more tricks these cards take after the better card than after the worse."""
        return float_sum(self.records[card].wins - self.records[card].otherwise for card in cards)

    def spared(self, *cards: Card) -> float:
        """How many fewer of these cards are trumped after the better card."""
        return float_sum(self.records[card].is_spared for card in cards)

    def harm(self, *cards: Card) -> float:
        """The tricks that these cards win too many, or too few, after the worse card."""
        return -self.gain(*cards) if self.is_over else self.gain(*cards)

    def harm_in(self, suit: Suit) -> float:
        return self.harm(*self.view.hand.of(suit))

    def is_linked(self, *links: Link) -> bool:
        return self.knock_on is not None and self.knock_on.link in links

    def beside(self, card: Card) -> Cards:
        """The cards of its suit that stay in hand whichever of the two is played."""
        return self.view.hand.of(card.suit).without([self.card, self.rival])


class Spare(NamedTuple):
    """A high card that a bid does without, how it is usually lost, and on what suit if thrown."""

    card: Card
    end: End
    suit: Suit | None


class BidScene(NamedTuple):
    """What a reason about a discard rests on. `three` is the better, and `rival` the worse."""

    view: View
    three: Cards
    rival: Cards
    likely: Cards  # after the rival: the cards that usually win, the likeliest first
    hopes: Cards  # and those that sometimes do
    ends: Mapping[Card, End]  # how each of them usually fails, where it does
    plan: Plan  # after `three`
    spare: Spare | None  # after `three`: the high card that is not to win, if there is one
    is_harder: bool  # whether `three` is the less likely to make its bid

    @property
    def kept(self) -> Cards:
        return self.view.hand.without(self.three)

    @property
    def winners_saved(self) -> Cards:
        """The side suits' top cards that the worse discard lays down, and the better counts on."""
        counted = self.plan.counted.without(self.kept.of(self.view.trump))
        honours = (c for c in self.rival if c in counted and c.rank >= QUEEN)
        return Cards(c for c in honours if not above(self.view, c))

    @property
    def is_by_the_count(self) -> bool:
        """Whether the better discard is also the nearer to the count of what it keeps."""
        better, worse = (
            tricks_counted(hand_count(self.view.hand.without(each), self.view.trump)) - bid_of(each)
            for each in (self.three, self.rival)
        )
        return abs(better) < abs(worse)
