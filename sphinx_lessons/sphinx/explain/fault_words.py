"""The sentences that say what goes wrong after the worse of two cards."""

from sphinx_lessons.phrases import counted, sentence
from sphinx_lessons.sphinx.explain.cause_words import (
    FEW_OUT,
    Said,
    ground_first,
    ground_last,
    shown_out,
    what_beats,
    what_is_out,
    why_trumped,
)
from sphinx_lessons.sphinx.explain.causes import Passing
from sphinx_lessons.sphinx.explain.lies import LieKind
from sphinx_lessons.sphinx.explain.reasons import Reason
from sphinx_lessons.sphinx.explain.reasons import ReasonKind as Kind
from sphinx_lessons.sphinx.explain.standing import above, below, is_high
from sphinx_lessons.sphinx.explain.techniques import Technique
from sphinx_lessons.sphinx.explain.vocabulary import suit_noun
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES

_NOW = (Kind.TAKES_UNWANTED_TRICK, Kind.TRUMPED_NOW, Kind.BEATEN_NOW, Kind.WASTES_WINNER)
# These say all that there is to say, unless the fault turns on some fact.
_COMPLETE = (
    Kind.STAYS_UNDER,
    Kind.WINS_WITHOUT_DANGER,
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
    Kind.KEEPS_TOP_CARD,
)
# These tell what becomes of their card in the other line themselves.
_WHOLE_STORY = (Kind.KEEPS_ENTRY, Kind.SETS_UP, Kind.CAPTURES, Kind.PLAYS_HIGH, Kind.GUARDS_DANGER)
_ABOUT_THE_LEAD = (Kind.WINS_EARLY, Kind.KEEPS_EXIT, Kind.SAVES_WINNER)


def fault_sentences(fault: Reason, merit: Reason | None = None) -> list[Said]:
    """Beside a `merit`, whatever that has said already has no weight."""
    words = _Fault(fault, merit)
    scene, ground = words.scene, words.scene.ground
    is_against = scene.pivot != scene.card or scene.rival_wins_now
    is_idle = merit and not (ground and ground.is_decisive) and _is_beside_the_point(fault, merit)
    weight = 0 if is_idle or (merit and _is_a_stranger(fault, merit)) else 8
    return [Said(words.sentence(), weight, is_against, words.shown_out(), words.briefer())]


def _is_a_stranger(fault: Reason, merit: Reason) -> bool:
    """Whether the fault has no part in the merit's story."""
    assert fault.scene and merit.scene
    scene, card = fault.scene, fault.scene.pivot
    if card is None or (merit.kind in _WHOLE_STORY and fault.kind is not Kind.TRUMPED_NOW):
        return True
    if fault.kind is Kind.LEFT_ON_LEAD and not scene.view.tricks_needed:
        return True  # To be on lead later, the player must have overshot already.
    if fault.kind is Kind.LEFT_ON_LEAD and merit.kind in _ABOUT_THE_LEAD:
        return merit.kind is Kind.KEEPS_EXIT and is_high(scene.view, scene.card)
    if merit.kind is Kind.SAVES_WINNER and fault.kind in _NOW:
        return merit.scene.is_optional or scene.rival in merit.scene.tricks
    if merit.kind is Kind.THROWS_IN:
        return fault.kind is not Kind.TRUMPED_NOW
    if merit.kind is Kind.DRAWS_TRUMPS:
        return bool(above(scene.view, card))
    if merit.kind is Kind.EMPTIES_SUIT_TO_TRUMP:
        return fault.kind is not Kind.TRUMPED_NOW
    if merit.kind is Kind.WINS_EARLY:
        return card.suit is not scene.rival.suit or card == scene.rival
    if merit.kind is Kind.TAKES_NEEDED_TRICK and card == scene.card:
        return not (scene.ground and scene.ground.is_decisive)
    is_same_suit = merit.technique is Technique.SHED and card.suit is scene.card.suit
    return not (is_same_suit or card in (scene.rival, *merit.cards))


def _is_beside_the_point(fault: Reason, merit: Reason) -> bool:
    """Whether the merit has said it already, or is about other cards."""
    assert fault.scene
    scene = fault.scene
    if fault.kind in _NOW:
        is_implied = merit.kind in (*_COMPLETE, Kind.SAVES_WINNER, Kind.TAKES_NEEDED_TRICK)
        if fault.kind is Kind.WASTES_WINNER and merit.kind is Kind.KEEPS_TOP_CARD:
            return False
        is_seen = fault.kind is Kind.TRUMPED_NOW or (scene.ground and scene.ground.lie.is_shown)
        return is_implied and not is_seen
    if merit.technique is Technique.SHED:
        return not any(card.suit is scene.card.suit for card in fault.cards)
    return merit.kind in _COMPLETE


class _Fault:
    def __init__(self, reason: Reason, merit: Reason | None) -> None:
        assert reason.scene
        self.reason, self.scene, self.view = reason, reason.scene, reason.scene.view
        self.ground, self.rival = self.scene.ground, self.scene.rival
        self.card = self.scene.pivot or self.rival
        self.noun = suit_noun(self.card.suit, self.view.trump)
        self.is_feared = bool(merit and merit.scene and merit.scene.tricks)
        self.is_late = bool(merit and merit.kind is Kind.WINS_EARLY)

    def sentence(self) -> str:
        kind, ground = self.reason.kind, self.ground
        if kind in _NOW:
            return ground_first(ground, self._now())
        if kind is Kind.SPARES:
            name = SEAT_NAMES[self.reason.seat]
            return ground_first(ground, f"{self.rival} {self._would()} let {name} make it")
        if kind in (Kind.OVERSHOOTS, Kind.FALLS_SHORT):
            fails = "win too many" if kind is Kind.OVERSHOOTS else "fall short"
            return f"After {self.rival}, you {self._would()} {fails}."
        # A fact that is not what the gap turns on says less than the way that the card wins.
        if ground and (ground.is_decisive or not self._way()):
            return ground_last(ground, self._later(self._would()))
        return f"{sentence(self._later(self._would(is_given=False)))}{self._way()}."

    def briefer(self) -> tuple[str, ...]:
        """Without the fact that it turns on, and then without the way that it comes about."""
        if self.reason.kind in (*_NOW, Kind.SPARES, Kind.OVERSHOOTS, Kind.FALLS_SHORT):
            return ()
        would = self._would(is_given=False)
        fate = sentence(self._later(would))
        if self.reason.kind is Kind.LEFT_ON_LEAD and self.scene.rival_wins_now:
            fate = f"After {self.rival}, {self._culprit()} {would} win too"
        return f"{fate}{self._way()}.", f"{fate}."

    def shown_out(self) -> str:
        """Why the fact speaks of only one opponent, or not of the suit at all."""
        view, lie = self.view, self.ground and self.ground.lie
        if not lie or lie.is_shown or str(lie).lower() not in self.sentence().lower():
            return ""
        is_now = self.reason.kind in _NOW
        seats = [seat for seat in view.opponents if not (is_now and view.trick.has_played(seat))]
        is_of_another = lie.suit is self.card.suit and lie.kind in (
            LieKind.VOID,
            LieKind.CANNOT_BEAT,
            LieKind.CAN_DUCK,
        )
        if not is_of_another:
            seats = [seat for seat in seats if seat in lie.seats and lie.suit is view.trump]
        void = shown_out(view, self.card.suit, seats)
        out = len(view.rivals.of(self.card.suit))
        if not void and is_of_another and lie.kind is LieKind.VOID and 0 < out <= FEW_OUT:
            return f"Only {counted(out, self.noun)} {'is' if out == 1 else 'are'} out."
        return void and f"{void}."

    def _would(self, *, is_given: bool = True) -> str:
        """Hedged by how often it happens: if the fact is given, or else on any layout."""
        ground = self.ground if is_given else None
        often = ground.follows if ground else self.reason.number
        if ground and ground.lie.kind in (LieKind.CAN_DUCK, LieKind.LONG):
            often = min(often, 0.7)  # Such a fact allows it, and never forces it.
        return "would" if often >= 0.9 else "would probably" if often >= 0.6 else "might"

    def _now(self) -> str:
        view, rival, ground, would = self.view, self.rival, self.ground, self._would()
        match self.reason.kind:
            case Kind.WASTES_WINNER:
                return f"{rival} cannot win this trick"
            case Kind.TRUMPED_NOW:
                why = "" if ground else f": {why_trumped(view, rival.suit)}"
                return f"{rival} {'could' if would == 'would' else would} be trumped now{why}"
            case Kind.BEATEN_NOW if view.trick.led not in (None, rival.suit):
                return f"{rival} {would} be over-trumped"
            case Kind.BEATEN_NOW:
                by = "" if ground else f" by {what_beats(view, rival)}"
                return f"{rival} {would} be beaten now{by}"
        lie = ground and ground.lie
        is_exposed = rival.suit is not view.trump and view.rivals.of(view.trump)
        if lie and lie.kind is LieKind.VOID and lie.suit is rival.suit and is_exposed:
            return f"{rival} wins unless they choose to trump it"
        if lie and lie.kind is LieKind.HAS_ENOUGH:
            return f"they {would} let {rival} win"
        what = "that extra trick" if view.tricks_needed and self.is_feared else "this trick"
        wins = f"{rival} {would} win {what}"
        if ground or len(view.trick.cards) == 2:
            return wins
        is_low = above(view, rival) > 2
        if self.scene.passing is Passing.UNOPPOSED or (is_low and not below(view, rival)):
            return f"{wins}, as they may have no {self.noun}s"
        if not is_low:
            return f"{wins}: {what_is_out(view, rival)}"
        return f"{wins}, with {counted(below(view, rival), f'lower {self.noun}')} to duck under it"

    def _way(self) -> str:
        """How a card that can be beaten comes to win, or a winner to lose."""
        view, card, kind = self.view, self.card, self.reason.kind
        if kind is Kind.RISKS_RUFF:
            return f": {why_trumped(view, card.suit)}"
        if kind is Kind.LOSES_WINNER:
            return f" by {what_beats(view, card)}"
        if kind is Kind.STRANDS_WINNER:
            return f", with nobody leading {self.noun}s"
        if kind is Kind.KEEPS_DOUBTFUL and card.suit is view.trump:
            return "" if self._draws_its_betters() else ", as a trump cannot be thrown away"
        if card.suit is not view.trump and not view.rivals.of(card.suit):
            return f", as nobody else has {self.noun}s"
        if not above(view, card) or (
            self.scene.passing is Passing.DUCKED and below(view, card) < 2
        ):
            return ""
        higher = what_beats(view, card) if above(view, card) == 1 else f"their higher {self.noun}s"
        match self.scene.passing:
            case Passing.UNOPPOSED:
                return f", once they have no {self.noun}s"
            case Passing.DRAWN:
                return f", once {higher} {'has' if above(view, card) == 1 else 'have'} gone"
            case Passing.THROWN:
                return f", once they have thrown {higher} away"
            case Passing.DUCKED:
                return ", as they can duck under it"
        return f", if nobody holds {what_beats(view, card)}"

    def _culprit(self) -> str:
        """Of a suit that wins too much, a low card is only the one that happened to be left."""
        view, card = self.view, self.card
        higher = [each for each in view.hand.of(card.suit) if each > card and each != self.rival]
        is_over = self.reason.kind in (Kind.LEFT_ON_LEAD, Kind.KEEPS_DOUBTFUL)
        is_any = is_over and higher and card != self.scene.card and not is_high(view, card)
        return (
            f"one of your {self.noun}s"
            if is_any and not (self.ground and self.ground.is_decisive)
            else str(card)
        )

    def _draws_its_betters(self) -> bool:
        is_higher_lead = not self.view.trick.cards and self.rival > self.card
        is_drawn = self.scene.passing is Passing.DRAWN and self.scene.rival_wins_now
        return is_higher_lead and self.rival.suit is self.card.suit is self.view.trump and is_drawn

    def _later(self, would: str) -> str:
        view, scene, card = self.view, self.scene, self._culprit()
        start = "kept" if self.card == scene.card else f"after {self.rival}"
        match self.reason.kind:
            case Kind.LEFT_ON_LEAD if self.is_late:
                return f"win late, and {card} {would} win too"
            case Kind.LEFT_ON_LEAD if scene.rival_wins_now:
                return f"{self.rival} leaves you on lead, and {card} {would} win too"
            case Kind.LEFT_ON_LEAD:
                return f"{start}, {card} {would} win when you have to lead it"
            case Kind.KEEPS_DOUBTFUL if self._draws_its_betters():
                return f"{self.rival} first draws their {self.noun}s, and {card} {would} win too"
            case Kind.KEEPS_DOUBTFUL if self.card.suit is view.trump:
                return f"{start}, {card} {would} win an extra trick"
            case Kind.KEEPS_DOUBTFUL:
                return f"{start}, {card} {would} have to win a {self.noun} lead"
        fates = {Kind.RISKS_RUFF: "be trumped", Kind.STRANDS_WINNER: "go to waste"}
        fate = f"{would} {fates.get(self.reason.kind, 'be beaten')}"
        if scene.is_stand_in:
            return f"after {self.rival} you rely on {card}, which {fate}"
        return f"{start}, {card} {fate}"
