"""The sentences that say what goes wrong after the worse of two cards."""

from sphinx_lessons.phrases import counted, listed
from sphinx_lessons.sphinx.explain.cause_words import (
    Said,
    ground_first,
    ground_last,
    what_beats,
    what_is_out,
)
from sphinx_lessons.sphinx.explain.lies import LieKind
from sphinx_lessons.sphinx.explain.reasons import Reason
from sphinx_lessons.sphinx.explain.reasons import ReasonKind as Kind
from sphinx_lessons.sphinx.explain.standing import above, below
from sphinx_lessons.sphinx.explain.techniques import Technique
from sphinx_lessons.sphinx.explain.vocabulary import suit_noun
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES

_NOW = (Kind.TAKES_UNWANTED_TRICK, Kind.TRUMPED_NOW, Kind.BEATEN_NOW, Kind.WASTES_WINNER)
# These say all that there is to say, unless the fault turns on some fact.
_COMPLETE = (
    Kind.STAYS_UNDER,
    Kind.WINS_WITHOUT_DANGER,
    Kind.GUARDS_DANGER,
    Kind.GUARDS_WINNER,
    Kind.UNBLOCKS,
    Kind.SAVES_TRUMP_TO_DRAW,
    Kind.RUNS_WINNERS,
    Kind.SAVES_LOW_CARD,
    Kind.DRAWS_LOW_CARDS,
    Kind.TRIES_DOUBTFUL,
    Kind.SETTLES_DOUBTFUL,
    Kind.TRIES_BEFORE_ENTRY,
    Kind.WINS_WITH_DOUBTFUL,
)
_ABOUT_THE_LEAD = (Kind.WINS_EARLY, Kind.KEEPS_EXIT, Kind.SAVES_WINNER)


def fault_sentences(fault: Reason, merit: Reason | None = None) -> list[Said]:
    """Beside a `merit`, whatever that has said already has no weight."""
    words = _Fault(fault, is_feared=bool(merit and merit.scene and merit.scene.tricks))
    scene, ground = words.scene, words.scene.ground
    is_against = scene.pivot != scene.card or scene.rival_wins_now
    is_idle = merit and not (ground and ground.is_decisive) and _is_beside_the_point(fault, merit)
    weight = 0 if is_idle else 5 if not ground else 8 if ground.is_decisive else 6
    keeps_a_winner = (
        merit
        and merit.kind is Kind.SAVES_WINNER
        and merit.scene
        and (merit.scene.is_optional or scene.rival in merit.scene.tricks)
    )
    if (merit and _is_a_stranger(fault, merit)) or (keeps_a_winner and fault.kind in _NOW):
        weight = 0
    return [Said(words.sentence(), weight, is_against, words.shown_out())]


def _is_a_stranger(fault: Reason, merit: Reason) -> bool:
    """Whether the fault would bring in a card that has no part in the merit's story."""
    assert fault.scene and merit.scene
    scene, card = fault.scene, fault.scene.pivot
    if card is None or merit.kind is Kind.KEEPS_ENTRY:
        return True
    if fault.kind is Kind.LEFT_ON_LEAD and not scene.view.tricks_needed:
        return True  # To be on lead later, the player must have overshot already.
    if fault.kind is Kind.LEFT_ON_LEAD and merit.kind in _ABOUT_THE_LEAD:
        return False
    if merit.kind is Kind.DRAWS_TRUMPS:
        return bool(above(scene.view, card))
    is_same_suit = merit.technique is Technique.SHED and card.suit is scene.card.suit
    return not (is_same_suit or card in (scene.rival, *merit.cards))


def _is_beside_the_point(fault: Reason, merit: Reason) -> bool:
    """Whether the merit has said it already, or is about other cards."""
    assert fault.scene
    if fault.kind in _NOW:
        is_implied = merit.kind in (*_COMPLETE, Kind.SAVES_WINNER)
        return is_implied and not (fault.scene.ground and fault.scene.ground.lie.is_shown)
    is_of_another_suit = not any(card.suit is fault.scene.card.suit for card in fault.cards)
    if merit.kind is Kind.WINS_EARLY:
        return not fault.scene.is_unopposed
    if fault.kind is Kind.LOSES_WINNER and not (is_of_another_suit or fault.scene.view.trick.cards):
        return merit.kind is Kind.TAKES_NEEDED_TRICK  # What beats it later can beat it now.
    if merit.technique is Technique.SHED and is_of_another_suit:
        return True
    if merit.kind is Kind.SAVES_WINNER:
        return not is_of_another_suit
    return merit.kind in (*_COMPLETE, Kind.KEEPS_TOP_CARD)


class _Fault:
    def __init__(self, reason: Reason, is_feared: bool) -> None:
        """`is_feared` if the merit has called the worse card one too many."""
        self.is_feared = is_feared
        assert reason.scene
        self.reason, self.scene, self.view = reason, reason.scene, reason.scene.view
        self.ground, self.rival = self.scene.ground, self.scene.rival
        self.card = self.scene.pivot or self.rival
        self.noun = suit_noun(self.card.suit, self.view.trump)

    def sentence(self) -> str:
        kind, ground = self.reason.kind, self.ground
        if kind in _NOW:
            return ground_first(ground, self._now())
        if kind is Kind.SPARES:
            name = SEAT_NAMES[self.reason.seat]
            return ground_first(ground, f"{self.rival} {self._verb('lets', 'let')} {name} make it")
        if kind in (Kind.OVERSHOOTS, Kind.FALLS_SHORT):
            fails = "win too many" if kind is Kind.OVERSHOOTS else "fall short"
            return f"After {self.rival}, you {self._verb(fails, fails)}."
        return ground_last(ground, self._later())

    def shown_out(self) -> str:
        """Why the fact speaks of only one opponent, or not of the suit at all."""
        view, lie = self.view, self.ground and self.ground.lie
        if not lie or lie.is_shown:
            return ""
        is_now = self.reason.kind in _NOW
        seats = [seat for seat in view.opponents if not (is_now and view.trick.has_played(seat))]
        void = [seat for seat in seats if self.card.suit in view.voids[seat]]
        is_of_another = lie.suit is self.card.suit and lie.kind in (
            LieKind.VOID,
            LieKind.CANNOT_BEAT,
            LieKind.CAN_DUCK,
        )
        if not is_of_another:
            void = [seat for seat in void if seat in lie.seats and lie.suit is view.trump]
        names = listed(SEAT_NAMES[seat] for seat in void)
        return f"{names} {'have' if void[1:] else 'has'} no {self.noun}s." if void else ""

    def _verb(self, does: str, do: str) -> str:
        """`does`, hedged by how often it happens."""
        often = self.ground.follows if self.ground else self.reason.number
        if self.ground and self.ground.lie.kind in (LieKind.CAN_DUCK, LieKind.LONG):
            often = min(often, 0.7)  # Such a fact allows it, and never forces it.
        return does if often >= 0.8 else f"will probably {do}" if often >= 0.6 else f"may {do}"

    def _now(self) -> str:
        view, rival, ground = self.view, self.rival, self.ground
        match self.reason.kind:
            case Kind.WASTES_WINNER:
                return f"{rival} cannot win this trick"
            case Kind.TRUMPED_NOW:
                return f"{rival} {self._verb('is', 'be')} trumped now"
            case Kind.BEATEN_NOW if view.trick.led not in (None, rival.suit):
                return f"{rival} {self._verb('is', 'be')} over-trumped"
            case Kind.BEATEN_NOW:
                by = "" if ground else f" by {what_beats(view, rival)}"
                return f"{rival} {self._verb('is', 'be')} beaten now{by}"
        lie = ground and ground.lie
        is_exposed = rival.suit is not view.trump and view.rivals.of(view.trump)
        if lie and lie.kind is LieKind.VOID and lie.suit is rival.suit and is_exposed:
            return f"{rival} wins unless it is trumped"
        if lie and lie.kind is LieKind.HAS_ENOUGH:
            return f"they {self._verb('let', 'let')} {rival} win"
        what = "that extra trick" if view.tricks_needed and self.is_feared else "this trick"
        wins = f"{rival} {self._verb('wins', 'win')} {what}"
        if ground or len(view.trick.cards) == 2:
            return wins
        if self.scene.is_unopposed:
            return f"{wins}, as they may have no {self.noun}s"
        if above(view, rival) <= 2 or not below(view, rival):
            if above(view, rival) > 2:
                return f"{wins}, if they have no {self.noun}s"
            return f"{wins}: {what_is_out(view, rival)}"
        return f"{wins}, with {counted(below(view, rival), f'lower {self.noun}')} to duck under it"

    def _later(self) -> str:
        view, scene, card, verb = self.view, self.scene, self.card, self._verb
        start = "kept" if card == scene.card else f"after {self.rival}"
        match self.reason.kind:
            case Kind.LEFT_ON_LEAD if scene.is_unopposed and not self.ground:
                stuck = f"you {verb('are', 'be')} left on lead"
                start = (
                    f"after {self.rival}"
                    if scene.rival_wins_now or card != scene.card
                    else "if you keep it"
                )
                return f"{start}, {stuck} when they have no {self.noun}s, and {card} wins"
            case Kind.LEFT_ON_LEAD if scene.rival_wins_now:
                return f"after {self.rival}, you are on lead, and {card} {verb('wins', 'win')} too"
            case Kind.LEFT_ON_LEAD:
                too = "" if card == scene.card else " too"
                return f"{start}, {card} {verb('wins', 'win')}{too} when you have to lead it"
            case Kind.KEEPS_DOUBTFUL if card.suit is view.trump:
                why = "" if self.ground else ", as a trump cannot be thrown away"
                return f"{start}, {card} {verb('wins', 'win')} an extra trick{why}"
            case Kind.KEEPS_DOUBTFUL:
                return f"{start}, {card} {verb('has', 'have')} to win when {self.noun}s are led"
            case Kind.RISKS_RUFF:
                fate = f"{verb('is', 'be')} trumped"
            case Kind.STRANDS_WINNER if self.ground:
                fate = f"{verb('goes', 'go')} to waste"
            case Kind.STRANDS_WINNER:
                fate = f"{verb('goes', 'go')} to waste, with nobody leading {self.noun}s"
            case _:
                by = "" if self.ground else f" by {what_beats(view, card)}"
                fate = f"{verb('is', 'be')} beaten{by}"
        if scene.is_stand_in:
            return f"after {self.rival} you rely on {card}, which {fate}"
        return f"{start}, {card} {fate}"
