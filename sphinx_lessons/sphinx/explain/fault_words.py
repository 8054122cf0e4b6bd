"""The sentences that say what goes wrong after the worse of two cards."""

from sphinx_lessons.phrases import counted, sentence
from sphinx_lessons.sphinx.explain.cause_words import Said, shown_out, what_beats
from sphinx_lessons.sphinx.explain.causes import End, Hinge, Passing
from sphinx_lessons.sphinx.explain.evidence_words import (
    laid_down_words,
    what_is_out,
    why_it_may_win,
    why_short,
    why_trumped,
)
from sphinx_lessons.sphinx.explain.ground_words import ground_first, ground_last, supposing
from sphinx_lessons.sphinx.explain.lies import Lie, LieKind
from sphinx_lessons.sphinx.explain.reasons import Reason
from sphinx_lessons.sphinx.explain.reasons import ReasonKind as Kind
from sphinx_lessons.sphinx.explain.standing import above, below, is_high, is_scarce
from sphinx_lessons.sphinx.explain.vocabulary import suit_noun
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES

_OFTEN = 0.3
_NOW = (Kind.TAKES_UNWANTED_TRICK, Kind.TRUMPED_NOW, Kind.BEATEN_NOW, Kind.WASTES_WINNER)
# A merit gives its own case against the worse card, unless that is about this very trick.
_TOLD_BESIDE = {
    Kind.TAKES_UNWANTED_TRICK: (Kind.STAYS_UNDER, Kind.MAY_BE_BEATEN, Kind.LEADS_EXIT),
    Kind.TRUMPED_NOW: (
        Kind.DRAWS_TRUMPS,
        Kind.FORCES_TRUMP,
        Kind.CASHES_WINNER,
        Kind.KEEPS_THE_LEAD,
        Kind.EMPTIES_SUIT_TO_TRUMP,
        Kind.KEEPS_TOP_CARD,
        Kind.THROWS_IN,
        Kind.SETS_UP,
        Kind.DELAYS_WINNER,
    ),
    Kind.BEATEN_NOW: (Kind.KEEPS_TOP_CARD,),
}

_ENDS = {
    End.LED_AND_BEATEN: "be beaten",
    End.BEATEN: "be beaten",
    End.TRUMPED: "be trumped",
    End.THROWN: "go to waste",
}


def fault_sentences(fault: Reason, merit: Reason | None = None) -> list[Said]:
    if merit and merit.kind not in _TOLD_BESIDE.get(fault.kind, ()):
        return []
    words = _Fault(fault)
    is_against = words.scene.pivot != words.scene.card or words.scene.rival_wins_now
    weight = 9 if merit and merit.kind is Kind.KEEPS_TOP_CARD else 8
    return [Said(words.sentence(), weight, is_against, words.shown_out(), words.briefer())]


def hinge_words(lie: Lie, hinge: Hinge | None, idea: str) -> str:
    """Where a choice matters most, and what happens there, in the terms of the `idea`."""
    matters = f"It matters most {supposing(lie)}"
    if hinge is None:
        return f"{matters}."
    card, move, end, is_wanted = hinge
    fate = _ENDS.get(end, "win") if is_wanted or end in _ENDS else "win a trick too many"
    when = "now" if card == move else f"after {move}"
    view = lie.view
    is_one_of_some = card != move and view.hand.of(card.suit).without([move])[1:]
    is_unnamed = is_one_of_some and f"{card} may" not in idea
    name = f"one of your {suit_noun(card.suit, view.trump)}s" if is_unnamed else card
    return f"{matters}, when {name} is likelier to {fate} {when}."


class _Fault:
    def __init__(self, reason: Reason) -> None:
        assert reason.scene
        self.reason, self.scene, self.view = reason, reason.scene, reason.scene.view
        self.ground, self.rival = self.scene.ground, self.scene.rival
        self.card = self.scene.pivot or self.rival
        self.noun = suit_noun(self.card.suit, self.view.trump)

    def sentence(self) -> str:
        kind, ground = self.reason.kind, self.ground
        if kind is Kind.TAKES_UNWANTED_TRICK and self._is_top_lead():
            unless = " unless they choose to trump it" * (
                self.rival.suit is not self.view.trump
                and bool(self.view.rivals.of(self.view.trump))
            )
            return f"{self.rival} would win this trick{unless}."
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

    def _is_top_lead(self) -> bool:
        view, rival = self.view, self.rival
        return bool(view.rivals.of(rival.suit)) and not (view.trick.cards or above(view, rival))

    def briefer(self) -> tuple[str, ...]:
        """Without the fact that it turns on, and then without the way that it comes about."""
        if self.reason.kind is Kind.TRUMPED_NOW:
            trumped = f"{self.rival} may be trumped now"
            return f"{trumped}: {why_trumped(self.view, self.rival.suit)}.", f"{trumped}."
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
        if self._is_top_lead() and self.reason.kind is Kind.TAKES_UNWANTED_TRICK:
            return ""
        if lie and lie.kind is LieKind.HAS_ENOUGH and self.reason.kind in _NOW:
            void = shown_out(view, self.card.suit, view.opponents)
            return void and f"{void}."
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
        void, suit = shown_out(view, self.card.suit, seats), self.card.suit
        is_of_another &= lie.share >= _OFTEN  # What is seldom so needs no evidence.
        if is_of_another and lie.kind is LieKind.VOID and not view.trick.cards:
            void = why_short(view, suit)
            if not shown_out(view, suit, view.opponents):
                few = void and f"{void}, and may be laid down"
                void = laid_down_words(self.scene, suit) or (few if is_scarce(view, suit) else void)
        elif is_of_another and not void:
            void = laid_down_words(self.scene, suit)
        return void and f"{sentence(void)}."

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
                return f"{rival} could be over-trumped now by {SEAT_NAMES[view.opponents[0]]}"
            case Kind.BEATEN_NOW:
                by = "" if ground else f" by {what_beats(view, rival)}"
                if view.trick.cards and not ground:
                    return f"now, {SEAT_NAMES[view.opponents[0]]} plays after you, and may beat it"
                return f"{rival} {would if ground else 'could'} be beaten now{by}"
        lie = ground and ground.lie
        is_exposed = rival.suit is not view.trump and view.rivals.of(view.trump)
        if lie and lie.kind is LieKind.VOID and lie.suit is rival.suit and is_exposed:
            return f"{rival} wins unless they {'choose to trump it' if lie.is_shown else 'trump'}"
        if lie and lie.kind is LieKind.HAS_ENOUGH:
            return f"they {would} let {rival} win"
        wins = f"{rival} {would} win this trick"
        if ground or len(view.trick.cards) == 2:
            return wins
        is_low = above(view, rival) > 2
        if shown_out(view, rival.suit, view.opponents) and not view.trick.cards:
            return f"{wins}: {why_it_may_win(self.scene, rival, is_now=True)}"
        if self.scene.passing is Passing.UNOPPOSED or (is_low and not below(view, rival)):
            return f"{wins}, as they may have no {self.noun}s"
        if not is_low:
            if 0 < above(view, self.scene.card) <= above(view, rival):
                return f"{wins}, if the higher {self.noun}s were laid down"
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
            if self.scene.is_rival_trumped and above(view, card):
                return f": trumping {self.rival} uses up the trumps that could beat it"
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
