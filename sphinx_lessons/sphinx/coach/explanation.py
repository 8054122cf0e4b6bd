"""A move explained as a good player would: the move, then its cause, and the odds last."""

from dataclasses import dataclass, field
from functools import cached_property

from sphinx_lessons.cards import Card, Cards
from sphinx_lessons.phrases import listed
from sphinx_lessons.slices import Slices, finish
from sphinx_lessons.sphinx.coach.bid_study import BidStudy
from sphinx_lessons.sphinx.coach.contrast import Contrast, Harm
from sphinx_lessons.sphinx.coach.lie_finding import plain_hinge
from sphinx_lessons.sphinx.coach.match_reasons import MatchParting, match_bid_idea, match_odds
from sphinx_lessons.sphinx.coach.odds_words import (
    comparison,
    equals_of,
    joined,
    other_bids,
    side_effect,
    verdict_on,
)
from sphinx_lessons.sphinx.coach.option import HOPELESS, MISTAKES, Option
from sphinx_lessons.sphinx.coach.study import Diagnosis, Study
from sphinx_lessons.sphinx.explain.bid_plan_words import plain_plan, void_sentence
from sphinx_lessons.sphinx.explain.bid_words import (
    bid_sentences,
    bid_words,
    count_words,
    difference_words,
)
from sphinx_lessons.sphinx.explain.cause_words import (
    Said,
    in_full,
    move_words,
    within_limit,
)
from sphinx_lessons.sphinx.explain.count import counts_of
from sphinx_lessons.sphinx.explain.fault_words import fault_sentences, hinge_words
from sphinx_lessons.sphinx.explain.knock_on_words import knock_on_said
from sphinx_lessons.sphinx.explain.lies import Lie
from sphinx_lessons.sphinx.explain.merit_words import answer_to_rival, marks_of, merit_sentences
from sphinx_lessons.sphinx.explain.plans import Plan, Role
from sphinx_lessons.sphinx.explain.reasons import Reason, ReasonKind
from sphinx_lessons.sphinx.explain.sacrifice_words import sacrifice_words
from sphinx_lessons.sphinx.explain.standing import runs
from sphinx_lessons.sphinx.explain.techniques import Technique
from sphinx_lessons.sphinx.explain.vocabulary import about_points

_FINE = 3.5  # points


@dataclass(frozen=True, kw_only=True, repr=False)
class Explanation:
    """`worse` is a move that was made, or is tempting."""

    study: Study = field(compare=False)
    better: Option
    worse: Option | None = None
    diagnosis: Diagnosis | None = field(default=None, compare=False)
    is_praise: bool = True  # whether the move in question is the better one
    said: list[Said] = field(compare=False)
    figures: str = ""
    counts: dict[Card, int] = field(default_factory=dict, compare=False)  # of what a bid keeps

    @cached_property
    def idea(self) -> str:
        """The better move and its cause, in few enough words for a phone."""
        return within_limit(self.said)

    @property
    def at_length(self) -> str:
        """The same with nothing left out, for a puzzle's moral."""
        return in_full(self.said)

    @property
    def merit(self) -> Reason | None:
        """What the better move does."""
        return self.diagnosis.merit if self.diagnosis else None

    @property
    def fault(self) -> Reason | None:
        """What goes wrong after the worse one."""
        return self.diagnosis.fault if self.diagnosis and self.worse else None

    @property
    def lie(self) -> Lie | None:
        """The fact about the hidden cards or bids on which the worse move loses to the better."""
        settled = finish(self.settling())
        return settled.lie if settled else None

    def settling(self) -> Slices[Diagnosis | None]:
        """The diagnosis with its `lie`."""
        return self.diagnosis and (yield from self.study.settling(self.diagnosis))

    @property
    def odds(self) -> str:
        """Where the choice matters most, and how the two moves compare."""
        lie = self.lie
        is_unsaid = lie and str(lie).lower() not in self.idea.lower()
        if not (lie and is_unsaid and self.diagnosis):
            return self.figures
        hinge = plain_hinge(self.diagnosis.contrast, lie)
        return joined(hinge_words(lie, hinge, self.idea), self.figures)

    def reviewed(self, option: Option) -> Option:
        """An option with the figures that these words rest on, if they took a closer look."""
        is_closer = self.worse and self.harm != "match" and not self.study.view.is_bidding
        return self.diagnosis.contrast.reviewed(option) if self.diagnosis and is_closer else option

    @property
    def harm(self) -> Harm | None:
        return self.diagnosis.contrast.harm if self.diagnosis else None

    @property
    def technique(self) -> Technique | None:
        return self.merit.technique if self.merit else None

    @property
    def plan(self) -> Plan:
        return self.better.plan

    @property
    def marks(self) -> dict[Card, Role]:
        """What to mark on the hand beside the `idea`: only the cards that it names."""
        if isinstance(self.better.move, Cards) or self.harm == "match":
            return {}
        marks = marks_of(self.merit) if self.merit and self.merit.scene else self.plan.roles
        return {card: role for card, role in marks.items() if str(card) in self.idea}

    @property
    def plan_words(self) -> str:
        """The plan, less what the idea has already said."""
        words, gist = self.plan.in_words(with_this_trick=not self.merit), self.plan.gist
        is_said = gist.rstrip(".") in self.idea or f"Play for {self.plan.sources}" in self.idea
        return words.removeprefix(gist).strip() if is_said else words

    def __str__(self) -> str:
        return joined(self.idea, self.odds, self.is_praise and self.plan_words)

    def __repr__(self) -> str:
        return f"<Explanation: {self}>"


def explaining(study: Study, chosen: Option, against: Option | None = None) -> Slices[Explanation]:
    best = study.options[0]
    if len(study.options) == 1:
        only = Said(f"{best.move} is the only card that you may play.")
        return Explanation(study=study, better=best, said=[only])
    diagnosis = yield from study.diagnosing(chosen, against)
    if diagnosis is None and not chosen.as_good:
        doubt = Said(_in_doubt(best, chosen))
        return Explanation(study=study, better=best, worse=chosen, is_praise=False, said=[doubt])
    contrast = diagnosis and diagnosis.contrast
    is_praise = contrast is None or contrast.better is chosen
    if contrast and contrast.harm == "match" and study.view.is_bidding:
        idea, odds = match_bid_idea(contrast), match_odds(contrast)
    elif contrast and contrast.harm == "match":
        parting = MatchParting.of(contrast)
        idea, hope = parting.explained(), parting.hope()
        odds = joined(hope not in within_limit(idea) and hope, match_odds(contrast))
    elif isinstance(study, BidStudy):
        is_theirs = not is_praise or (contrast is not None and contrast.worse is against)
        idea = _bid_idea(study, contrast.better if contrast else chosen, diagnosis, is_theirs)
        verdict = joined(verdict_on(study, chosen), other_bids(study, chosen))
        odds = comparison(contrast) if contrast and is_theirs else verdict
    elif diagnosis and contrast:
        idea = _card_idea(diagnosis)
        equals = equals_of(study, chosen, contrast.worse) if chosen.as_good else ""
        also = side_effect(contrast)
        idea.append(also)
        is_unsaid = also.words not in within_limit(idea)
        odds = joined(comparison(contrast), is_unsaid and also.words, equals)
    else:
        diagnosis = study.point_of(chosen)
        idea = _card_idea(diagnosis, argues=False) if diagnosis else _no_contrast(study, chosen)
        odds = joined(verdict_on(study, chosen), diagnosis and equals_of(study, chosen, chosen))
    return Explanation(
        study=study,
        better=contrast.better if contrast else chosen,
        worse=contrast.worse if contrast else None,
        diagnosis=diagnosis,
        is_praise=is_praise,
        said=idea,
        figures=odds,
        counts=_counts(study, contrast.better if contrast else chosen),
    )


def _counts(study: Study, option: Option) -> dict[Card, int]:
    view = study.view
    kept = view.hand.without(option.move) if isinstance(option.move, Cards) else Cards()
    return {card: count for card, count in counts_of(kept, view.trump).items() if count}


def _bid_idea(
    study: BidStudy, option: Option, diagnosis: Diagnosis | None, is_theirs: bool
) -> list[Said]:
    """Beside the learner's own discard, what differs; and else the count, and any departure."""
    view, three, counted = study.view, option.move, study.counted
    merit = diagnosis and (diagnosis.merit or diagnosis.fault)
    rival = diagnosis.contrast.worse.move if diagnosis and is_theirs else Cards()
    assert isinstance(three, Cards) and isinstance(rival, Cards)
    causes = bid_sentences(merit, is_theirs=is_theirs) if merit else []
    if rival:
        is_over = diagnosis is not None and diagnosis.contrast.harm == "over"
        standing = difference_words(view, three, rival, is_over=is_over)
    else:
        standing = Said(count_words(view, three, counted.bid))
        if option.certain:
            causes = [Said(str(Reason(ReasonKind.PROVED)))]
        elif not diagnosis and (other := study.rival_by_count(option).bid) != option.bid:
            causes = [Said(f"Bids of {other} and {option.bid} do about as well.", 8)]
        if not (merit or option.certain):
            causes += [plain_plan(option.plan, 8), void_sentence(view, three, rival)]
    # Told to keep one trump, a learner will wonder why another goes, though they chose so too.
    agreed = () if merit and merit.kind is ReasonKind.KEEPS_TRUMPS else rival
    sacrifice = sacrifice_words(view, three, (*agreed, *(merit.cards if merit else ())))
    said = Said(bid_words(three)), standing, *causes, sacrifice
    return [each for each in said if each.words]


def _card_idea(diagnosis: Diagnosis, argues: bool = True) -> list[Said]:
    contrast, merit, fault, _ = diagnosis
    view, card, rival = contrast.good.view, contrast.better.move, contrast.worse.move
    assert isinstance(card, Card)
    said = merit_sentences(merit) if merit else []
    if fault and (faults := fault_sentences(fault, merit)):
        said = [each for each in said if not each.words.startswith(f"{rival} may be trumped")]
        said += faults
    if merit and merit.scene and merit.seat == view.seat and str(rival) not in in_full(said):
        said.append(answer_to_rival(merit.scene))
    said = [each for each in said if argues or not each.is_against]
    if contrast.is_close:
        close = f"On a closer look, {rival} is about as good."
        said = [Said(close, is_against=True), Said(contrast.better.plan.gist, 8)]
    elif not merit:
        said = [Said(contrast.better.plan.gist, 7), *_without_a_technique(contrast, fault)]
    return [Said(move_words(view, card), 10), *said]


def _without_a_technique(contrast: Contrast, fault: Reason | None) -> list[Said]:
    """What goes wrong after the worse card, as far as the playouts show it."""
    if fault and fault.scene and fault.scene.knock_on:
        return [knock_on_said(fault.scene)]
    if fault and fault.cards[:1] == (contrast.worse.move,):
        assert fault.scene
        if contrast.accounts_for(contrast.good.hand.of(fault.cards[0].suit), 3):
            return fault_sentences(fault)
    way = {"over": "with a trick too many", "short": "short"}.get(contrast.harm or "")
    gap = f"is likelier to leave you {way}" if way else "scores a little less"
    if not way and contrast.by_sharing >= contrast.points_ahead / 2:
        return [
            Said(
                f"After {contrast.worse.move} the others make their bids more often, "
                "which shrinks your bonus."
            )
        ]
    fine = "It is a fine point, with no one cause: " * (contrast.points_ahead < _FINE)
    return [Said(f"{fine}{contrast.worse.move} {gap}.")]


def _in_doubt(best: Option, chosen: Option) -> str:
    if chosen.grade != "unclear":
        return f"The choice between {best.move} and {chosen.move} is close."
    return (
        f"It is unclear whether {chosen.move} is as good as {best.move}: that turns on where the "
        f"hidden cards lie, and it may cost as much as {about_points(chosen.cost + chosen.noise)}."
    )


def _no_contrast(study: Study, chosen: Option) -> list[Said]:
    view = study.view
    assert isinstance(chosen.move, Card)
    said = move_words(view, chosen.move), _closeness(study, chosen), chosen.plan.gist
    return [Said(each) for each in said]


def _closeness(study: Study, chosen: Option) -> str:
    view = study.view
    if len(runs(view, view.legal_cards)) == 1:
        return f"{listed(view.legal_cards)} are equals, as no card in play lies between them."
    if unclear := [each.move for each in study.options if each.grade == "unclear"]:
        return f"It looks best, but how it compares with {listed(unclear)} is unclear."
    if mistakes := [each.move for each in study.options if each.grade in MISTAKES]:
        return f"The choice is close, so long as you avoid {listed(mistakes)}."
    if all(each.chance > 1 - HOPELESS for each in study.options):
        return "The choice is close, as your bid is all but made whichever you play."
    return "The choice is close, and it is as good as any."
