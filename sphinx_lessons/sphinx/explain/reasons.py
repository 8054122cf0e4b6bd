"""The coach's reasons: data first, then words."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING

from sphinx_lessons.cards import Cards
from sphinx_lessons.phrases import counted, listed
from sphinx_lessons.sphinx.explain.facts import Fact
from sphinx_lessons.sphinx.explain.techniques import Technique
from sphinx_lessons.sphinx.explain.vocabulary import how_often, in_halves
from sphinx_lessons.sphinx.rules.bidding import bid_of
from sphinx_lessons.sphinx.rules.deal import Move
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES

if TYPE_CHECKING:
    from sphinx_lessons.sphinx.explain.causes import Scene


class ReasonKind(Enum):
    """What a reason claims. Its sentence shows what its `cards` and `number` are."""

    PROVED = auto()
    # For a card, which comes first in `cards`, as against the `rival`.
    STAYS_UNDER = auto()
    MAY_BE_BEATEN = auto()
    LEADS_EXIT = auto()
    LIKELY_LOSES = auto()
    SHEDS_HIGH_CARD = auto()
    THROWS_HIGH_CARD = auto()
    SHEDS_IN_TIME = auto()
    SAVES_LOW_CARD = auto()
    WINS_WITHOUT_DANGER = auto()
    KEEPS_EXIT = auto()
    GUARDS_DANGER = auto()
    GUARDS_WINNER = auto()
    SAVES_WINNER = auto()
    WINS_EARLY = auto()
    UNBLOCKS = auto()
    DRAWS_LOW_CARDS = auto()
    WINS_WITH_DOUBTFUL = auto()
    TRIES_DOUBTFUL = auto()
    SETTLES_DOUBTFUL = auto()
    TRIES_BEFORE_ENTRY = auto()
    EMPTIES_SUIT = auto()
    EMPTIES_SUIT_TO_TRUMP = auto()
    TAKES_NEEDED_TRICK = auto()
    PLAYS_HIGH = auto()
    WINS_THE_LEAD = auto()
    KEEPS_THE_LEAD = auto()
    WINS_CHEAPLY = auto()
    KEEPS_TOP_CARD = auto()
    KEEPS_ENTRY = auto()
    DRAWS_TRUMPS = auto()
    SAVES_TRUMP_TO_RUFF = auto()
    SETS_UP = auto()
    RUNS_WINNERS = auto()
    THROWS_IN = auto()
    PUSHES_NOW = auto()
    PUSHES_LATER = auto()
    STARVES_NOW = auto()
    STARVES_LATER = auto()
    # For a discard, as against the `rival`.
    COUNTS_TOO_FEW = auto()
    COUNTS_TOO_MANY = auto()
    DISTRUSTS_LONG_SUIT = auto()  # `number` of the suit of `cards` are out
    AVOIDS_OVERBID = auto()
    AVOIDS_UNDERBID = auto()
    BIDS_MORE = auto()
    DROPS_DOUBTFUL = auto()
    KEEPS_WINNERS = auto()
    KEEPS_LOW_CARDS = auto()
    KEEPS_LOW_LEAD = auto()
    LEAVES_VOID = auto()
    LEAVES_VOID_TO_TRUMP = auto()
    # Against the `rival`: what goes wrong, how often, and with which card, if one is to blame.
    OVERSHOOTS = auto()
    FALLS_SHORT = auto()
    TAKES_UNWANTED_TRICK = auto()
    KEEPS_DOUBTFUL = auto()
    WASTES_WINNER = auto()
    LOSES_WINNER = auto()
    RISKS_RUFF = auto()
    TRUMPED_NOW = auto()
    BEATEN_NOW = auto()
    LEFT_ON_LEAD = auto()
    STRANDS_WINNER = auto()
    SPARES = auto()
    # Evidence of an opponent's bid. `number` is the tricks that they had won by then.
    LED_HIGH = auto()
    LED_LOW = auto()
    OVERTOOK = auto()
    TRUMPED = auto()
    DUCKED = auto()
    THREW_AWAY = auto()
    HAS_WON = auto()


_CARD_MERITS = {
    Technique.DUCK: ("STAYS_UNDER", "MAY_BE_BEATEN"),
    Technique.LOSE_THE_LEAD: ("LEADS_EXIT", "LIKELY_LOSES"),
    Technique.SHED: (
        "SHEDS_HIGH_CARD",
        "THROWS_HIGH_CARD",
        "SHEDS_IN_TIME",
        "SAVES_LOW_CARD",
        "WINS_WITHOUT_DANGER",
    ),
    Technique.KEEP_EXIT: ("KEEPS_EXIT",),
    Technique.KEEP_GUARD: ("GUARDS_DANGER",),
    Technique.LOSE_EARLY: ("SAVES_WINNER",),
    Technique.WIN_EARLY: ("WINS_EARLY",),
    Technique.UNBLOCK: ("UNBLOCKS", "DRAWS_LOW_CARDS"),
    Technique.WIN_WITH_DOUBTFUL: ("WINS_WITH_DOUBTFUL",),
    Technique.DOUBTFUL_FIRST: ("TRIES_DOUBTFUL", "SETTLES_DOUBTFUL", "TRIES_BEFORE_ENTRY"),
    Technique.MAKE_VOID: ("EMPTIES_SUIT", "EMPTIES_SUIT_TO_TRUMP"),
    Technique.TAKE_IT_NOW: ("TAKES_NEEDED_TRICK", "PLAYS_HIGH", "WINS_THE_LEAD", "KEEPS_THE_LEAD"),
    Technique.WIN_CHEAPLY: ("WINS_CHEAPLY",),
    Technique.KEEP_WINNER: ("KEEPS_TOP_CARD", "KEEPS_ENTRY", "GUARDS_WINNER"),
    Technique.DRAW_TRUMPS: ("DRAWS_TRUMPS",),
    Technique.SAVE_TRUMPS: ("SAVES_TRUMP_TO_RUFF",),
    Technique.SET_UP: ("SETS_UP", "RUNS_WINNERS"),
    Technique.THROW_IN: ("THROWS_IN",),
    Technique.PUSH_OVER: ("PUSHES_NOW", "PUSHES_LATER"),
    Technique.STARVE: ("STARVES_NOW", "STARVES_LATER"),
}
_MERITS = {
    Technique.KEEP_EXIT: {"KEEPS_LOW_LEAD": "Keep {card}, to give the lead away with."},
    Technique.KEEP_GUARD: {"KEEPS_LOW_CARDS": "Keep {card} to duck with, beside {rest}."},
    Technique.MAKE_VOID: {
        "LEAVES_VOID": "With no {suits} kept, you can throw {rest} away when one is led.",
        "LEAVES_VOID_TO_TRUMP": "With no {suits} kept, you can trump one with {rest}.",
    },
    Technique.KEEP_WINNER: {
        "KEEPS_WINNERS": "Hold on to {card}, which takes one of your tricks {often}.",
    },
    Technique.COUNT: {
        "COUNTS_TOO_FEW": "A bid of {rival_bid} is too high for those nine, which count {halves}.",
        "COUNTS_TOO_MANY": "A bid of {rival_bid} is too low for those nine, which count {halves}.",
        "DISTRUSTS_LONG_SUIT": "A bid of {rival_bid} leans on {cards}. With {out} out, that suit "
        "is seldom led to you, and is soon trumped.",
        "AVOIDS_OVERBID": "A bid of {rival_bid} is a stretch: doubtful cards would have to "
        "win {tricks}.",
        "AVOIDS_UNDERBID": "A bid of {rival_bid} is too low for a hand that keeps {cards}.",
        "BIDS_MORE": "A bid of {number} is at least as safe as {rival_bid}, and every trick "
        "is a point.",
    },
    Technique.LAY_DOWN_DANGER: {
        "DROPS_DOUBTFUL": "{card} goes down, as it would take a trick {often}: too often to "
        "ignore, and too seldom to count on.",
    },
}
_FAULTS = {
    "OVERSHOOTS": "{after}, you win too many {often}.",
    "FALLS_SHORT": "{after}, you fall short {often}.",
}
_CARD_FAULTS = (
    "KEEPS_DOUBTFUL",
    "LOSES_WINNER",
    "RISKS_RUFF",
    "TAKES_UNWANTED_TRICK",
    "WASTES_WINNER",
    "TRUMPED_NOW",
    "BEATEN_NOW",
    "LEFT_ON_LEAD",
    "STRANDS_WINNER",
    "SPARES",
)
_OTHERS = {
    "PROVED": "With the right play from here, no lie of the cards can stop you.",
    "LED_HIGH": "With {tricks} won, {name} led {card}, as if wanting more.",
    "LED_LOW": "With {tricks} won, {name} led {card}, as if to give the lead away.",
    "OVERTOOK": "With {tricks} won, {name} beat {rest} with {card}, as if wanting more.",
    "TRUMPED": "With {tricks} won, {name} trumped with {card}, as if wanting more.",
    "DUCKED": "With {tricks} won, {name} played {card} under {rest}, as if wanting no more.",
    "THREW_AWAY": "With {tricks} won, {name} threw {card} away, as if wanting no more.",
    "HAS_WON": "{name} has won {tricks} so far.",
}
_TECHNIQUES = {kind: technique for technique, kinds in _MERITS.items() for kind in kinds}
_WORDS = _FAULTS | _OTHERS | {kind: _MERITS[each][kind] for kind, each in _TECHNIQUES.items()}
_TECHNIQUES |= {kind: technique for technique, kinds in _CARD_MERITS.items() for kind in kinds}


@dataclass(frozen=True)
class Reason(Fact[ReasonKind]):
    """One point about a move, or one clue to a bid. `str` puts it into words."""

    rival: Move | None = None  # the worse of the two moves that are compared
    scene: "Scene | None" = None  # for a card

    @property
    def in_favour(self) -> bool:
        """Whether it speaks for the move that it is about."""
        return self.kind.name not in (*_FAULTS, *_CARD_FAULTS)

    @property
    def technique(self) -> Technique | None:
        return _TECHNIQUES.get(self.kind.name)

    def __str__(self) -> str:
        if self.scene:
            from sphinx_lessons.sphinx.explain import fault_words, merit_words  # They import this.

            say = merit_words.merit_sentences if self.in_favour else fault_words.fault_sentences
            return " ".join(each.words for each in say(self))
        whole, often, rival = self.count, how_often(self.number), self.rival
        if not self.in_favour and self.number > 0.9999:
            often = "every time"
        words = {
            "name": SEAT_NAMES[self.seat],
            "rival": rival,
            "after": f"If you lay down {rival}" if isinstance(rival, Cards) else f"After {rival}",
            "cards": listed(self.cards),
            "rest": listed(self.cards[1:]),
            "number": whole,
            "tricks": counted(whole, "trick"),
            "rival_bid": bid_of(rival) if isinstance(rival, Cards) else None,
            "halves": in_halves(self.number),
            "often": often,
        }
        for card in self.cards[:1]:
            words |= {
                "card": card,
                "suit": card.suit.singular,
                "suits": card.suit.plural,
                "higher": counted(whole, f"higher {card.suit.singular}"),
                "out": f"{'only ' * bool(whole)}{counted(whole, card.suit.singular)}",
                "rest_suit": self.cards[-1].suit.singular,
                "rest_suits": self.cards[-1].suit.plural,
            }
        return _WORDS[self.kind.name].format_map(words)
