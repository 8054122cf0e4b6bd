"""The coach's reasons: data first, then words."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING

from sphinx_lessons.phrases import counted, listed
from sphinx_lessons.sphinx.explain.facts import Fact
from sphinx_lessons.sphinx.explain.techniques import Technique
from sphinx_lessons.sphinx.rules.deal import Move
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES

if TYPE_CHECKING:
    from sphinx_lessons.sphinx.explain.causes import BidScene, Scene


class ReasonKind(Enum):
    """What a reason claims. Its sentence shows what its `cards` and `number` are."""

    PROVED = auto()
    # For a card, which comes first in `cards`, as against the `rival`.
    STAYS_UNDER = auto()
    MAY_BE_BEATEN = auto()
    LEADS_EXIT = auto()
    LIKELY_LOSES = auto()
    LEADS_SURER_LOSER = auto()
    SHEDS_HIGH_CARD = auto()
    THROWS_HIGH_CARD = auto()
    SHEDS_IN_TIME = auto()
    RISKS_IT_NOW = auto()
    KEEPS_LOSER = auto()
    SAVES_LOW_CARD = auto()
    WINS_WITHOUT_DANGER = auto()
    CASHES_BARE_WINNER = auto()
    KEEPS_GUARDED_WINNER = auto()
    KEEPS_EXIT = auto()
    GUARDS_DANGER = auto()
    GUARDS_WINNER = auto()
    SAVES_WINNER = auto()
    KEEPS_RESERVE = auto()
    LOSES_FIRST = auto()
    SHUNS_LOW_LEAD = auto()
    WINS_EARLY = auto()
    WINS_TRUMPS_FIRST = auto()
    KEEPS_TRUMP_TO_LOSE = auto()
    UNBLOCKS = auto()
    WINS_WITH_DOUBTFUL = auto()
    TRIES_DOUBTFUL = auto()
    SETTLES_DOUBTFUL = auto()
    TRIES_BEFORE_ENTRY = auto()
    TRIES_BEST_CHANCE = auto()
    EMPTIES_SUIT = auto()
    EMPTIES_SUIT_TO_TRUMP = auto()
    TAKES_NEEDED_TRICK = auto()
    TRUMPS_IN_TIME = auto()
    CASHES_WINNER = auto()
    PLAYS_HIGH = auto()
    LEADS_HIGH = auto()
    CAPTURES = auto()
    WINS_THE_LEAD = auto()
    KEEPS_THE_LEAD = auto()
    WINS_CHEAPLY = auto()
    KEEPS_TOP_CARD = auto()
    KEEPS_SURE_WINNER = auto()
    KEEPS_ENTRY = auto()
    OFFERS_LOW_CARD = auto()
    LOSES_CHEAPLY = auto()
    FORCES_TRUMP = auto()
    STARTS_TRUMPS = auto()
    DELAYS_WINNER = auto()
    DRAWS_TRUMPS = auto()
    SAVES_TRUMP_TO_RUFF = auto()
    SAVES_TRUMP_TO_DRAW = auto()
    SAVES_TRUMPS_TO_STEER = auto()
    SETS_UP = auto()
    FORCES_OUT = auto()
    RUNS_WINNERS = auto()
    THROWS_IN = auto()
    PUSHES_NOW = auto()
    PUSHES_LATER = auto()
    STARVES_NOW = auto()
    STARVES_LATER = auto()
    # For a discard, as against the `rival`.
    AVOIDS_OVERBID = auto()
    AVOIDS_UNDERBID = auto()
    AVOIDS_DOUBT = auto()
    BIDS_MORE = auto()
    BIDS_UNDER = auto()
    DISTRUSTS_LONG_SUIT = auto()
    DROPS_DOUBTFUL = auto()
    DROPS_TRUMPS = auto()
    KEEPS_WINNERS = auto()
    KEEPS_WINNERS_GUARD = auto()
    KEEPS_TRUMPS = auto()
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
    Technique.LOSE_THE_LEAD: ("LEADS_EXIT", "LIKELY_LOSES", "LEADS_SURER_LOSER"),
    Technique.SHED: (
        "SHEDS_HIGH_CARD",
        "THROWS_HIGH_CARD",
        "SHEDS_IN_TIME",
        "RISKS_IT_NOW",
        "KEEPS_LOSER",
    ),
    Technique.KEEP_EXIT: ("KEEPS_EXIT",),
    Technique.KEEP_GUARD: ("GUARDS_DANGER", "SAVES_LOW_CARD", "KEEPS_GUARDED_WINNER"),
    Technique.LOSE_EARLY: (
        "SAVES_WINNER",
        "KEEPS_RESERVE",
        "LOSES_FIRST",
        "KEEPS_TRUMP_TO_LOSE",
        "SHUNS_LOW_LEAD",
        "LOSES_CHEAPLY",
    ),
    Technique.WIN_EARLY: (
        "WINS_EARLY",
        "WINS_TRUMPS_FIRST",
        "WINS_WITHOUT_DANGER",
        "CASHES_BARE_WINNER",
    ),
    Technique.UNBLOCK: ("UNBLOCKS",),
    Technique.WIN_WITH_DOUBTFUL: ("WINS_WITH_DOUBTFUL",),
    Technique.DOUBTFUL_FIRST: (
        "TRIES_DOUBTFUL",
        "SETTLES_DOUBTFUL",
        "TRIES_BEFORE_ENTRY",
        "TRIES_BEST_CHANCE",
    ),
    Technique.MAKE_VOID: ("EMPTIES_SUIT", "EMPTIES_SUIT_TO_TRUMP"),
    Technique.TAKE_IT_NOW: (
        "TAKES_NEEDED_TRICK",
        "TRUMPS_IN_TIME",
        "CASHES_WINNER",
        "PLAYS_HIGH",
        "LEADS_HIGH",
        "CAPTURES",
        "WINS_THE_LEAD",
        "KEEPS_THE_LEAD",
    ),
    Technique.WIN_CHEAPLY: ("WINS_CHEAPLY",),
    Technique.KEEP_WINNER: (
        "KEEPS_TOP_CARD",
        "KEEPS_SURE_WINNER",
        "DELAYS_WINNER",
        "KEEPS_ENTRY",
        "GUARDS_WINNER",
        "OFFERS_LOW_CARD",
    ),
    Technique.DRAW_TRUMPS: ("DRAWS_TRUMPS", "FORCES_TRUMP", "STARTS_TRUMPS"),
    Technique.SAVE_TRUMPS: ("SAVES_TRUMP_TO_RUFF", "SAVES_TRUMP_TO_DRAW", "SAVES_TRUMPS_TO_STEER"),
    Technique.SET_UP: ("SETS_UP", "FORCES_OUT", "RUNS_WINNERS"),
    Technique.THROW_IN: ("THROWS_IN",),
    Technique.PUSH_OVER: ("PUSHES_NOW", "PUSHES_LATER"),
    Technique.STARVE: ("STARVES_NOW", "STARVES_LATER"),
}
_BID_MERITS = {
    Technique.COUNT: ("AVOIDS_OVERBID", "AVOIDS_UNDERBID", "BIDS_MORE", "DISTRUSTS_LONG_SUIT"),
    Technique.LAY_DOWN_DANGER: ("AVOIDS_DOUBT", "DROPS_DOUBTFUL", "DROPS_TRUMPS"),
    Technique.KEEP_WINNER: ("KEEPS_WINNERS", "KEEPS_WINNERS_GUARD"),
    Technique.SAVE_TRUMPS: ("KEEPS_TRUMPS",),
    Technique.KEEP_GUARD: ("KEEPS_LOW_CARDS",),
    Technique.KEEP_EXIT: ("KEEPS_LOW_LEAD",),
    Technique.MAKE_VOID: ("LEAVES_VOID", "LEAVES_VOID_TO_TRUMP"),
}
_FAULTS = (
    "OVERSHOOTS",
    "FALLS_SHORT",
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
_WORDS = {
    "PROVED": "With the right play from here, no lie of the cards can stop you.",
    "LED_HIGH": "With {tricks} won, {name} led {card}, as if wanting more.",
    "LED_LOW": "With {tricks} won, {name} led {card}, as if to give the lead away.",
    "OVERTOOK": "With {tricks} won, {name} beat {rest} with {card}, as if wanting more.",
    "TRUMPED": "With {tricks} won, {name} trumped with {card}, as if wanting more.",
    "DUCKED": "With {tricks} won, {name} played {card} under {rest}, as if wanting no more.",
    "THREW_AWAY": "With {tricks} won, {name} threw {card} away, as if wanting no more.",
    "HAS_WON": "{name} has won {tricks} so far.",
}
_TECHNIQUES = {
    kind: technique
    for merits in (_CARD_MERITS, _BID_MERITS)
    for technique, kinds in merits.items()
    for kind in kinds
}


@dataclass(frozen=True)
class Reason(Fact[ReasonKind]):
    """One point about a move, or one clue to a bid. `str` puts it into words."""

    rival: Move | None = None  # the worse of the two moves that are compared
    scene: "Scene | None" = None  # for a card
    bidding: "BidScene | None" = None  # for a discard

    @property
    def in_favour(self) -> bool:
        """Whether it speaks for the move that it is about."""
        return self.kind.name not in _FAULTS

    @property
    def technique(self) -> Technique | None:
        technique = _TECHNIQUES.get(self.kind.name)
        if technique is Technique.COUNT and self.bidding and not self.bidding.is_by_the_count:
            return None
        return technique

    def __str__(self) -> str:
        # Imported on use, as they import this.
        from sphinx_lessons.sphinx.explain import bid_words, fault_words, merit_words

        if self.bidding:
            return " ".join(each.words for each in bid_words.bid_sentences(self) if each.weight)
        if self.scene:
            say = merit_words.merit_sentences if self.in_favour else fault_words.fault_sentences
            return " ".join(each.words for each in say(self))
        return _WORDS[self.kind.name].format(
            name=SEAT_NAMES[self.seat],
            card=listed(self.cards[:1]),
            rest=listed(self.cards[1:]),
            tricks=counted(self.count, "trick"),
        )
