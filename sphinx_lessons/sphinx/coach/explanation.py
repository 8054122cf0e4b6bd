"""A move explained as a good player would: the idea first, then the plan, then the odds."""

from dataclasses import dataclass

from sphinx_lessons.cards import Card
from sphinx_lessons.phrases import listed
from sphinx_lessons.sphinx.coach.contrast import Contrast, Harm
from sphinx_lessons.sphinx.coach.faults import fault_in
from sphinx_lessons.sphinx.coach.option import MISTAKES, Option
from sphinx_lessons.sphinx.coach.study import Study
from sphinx_lessons.sphinx.explain.plans import Plan, Role
from sphinx_lessons.sphinx.explain.reasons import Reason, ReasonKind
from sphinx_lessons.sphinx.explain.standing import runs
from sphinx_lessons.sphinx.explain.techniques import Technique
from sphinx_lessons.sphinx.explain.vocabulary import about_points, with_verb

_HOPELESS = 0.05
_BLAMELESS = (ReasonKind.OVERSHOOTS, ReasonKind.FALLS_SHORT)


@dataclass(frozen=True, kw_only=True, repr=False)
class Explanation:
    """`merit` is what the better move does, and `fault` what goes wrong after the worse one."""

    better: Option
    worse: Option | None
    merit: Reason | None = None
    fault: Reason | None = None
    harm: Harm | None = None
    is_praise: bool = True  # whether the move in question is the better one
    idea: str
    odds: str

    @property
    def technique(self) -> Technique | None:
        return self.merit.technique if self.merit else None

    @property
    def plan(self) -> Plan:
        return self.better.plan

    @property
    def marks(self) -> dict[Card, Role]:
        """What to mark on the hand beside the `idea`: only cards that it names."""
        return {card: role for card, role in self.plan.roles.items() if str(card) in self.idea}

    @property
    def plan_words(self) -> str:
        """The plan, less what the idea has already said."""
        return self.plan.in_words(with_this_trick=not self.merit)

    def __str__(self) -> str:
        idea = _joined(self.technique and f"{self.technique.title}.", self.idea)
        if not self.is_praise:
            plan = self.plan_words
            then = f"With {self.better.move}, {plan[0].lower()}{plan[1:]}"
            is_needed = not self.merit or self.plan.view.is_bidding
            return _joined(idea, self.odds, then if is_needed else None)
        if self.plan.view.is_bidding:
            why = self.idea if self.technique is Technique.COUNT else idea
            return _joined(self.plan_words, why, self.odds)
        return _joined(idea, self.plan_words, self.odds)

    def __repr__(self) -> str:
        return f"<Explanation: {self}>"


def explain(study: Study, chosen: Option) -> Explanation:
    best = study.options[0]
    if len(study.options) == 1:
        idea = f"{best.move} is the only card that you may play."
        return Explanation(better=best, worse=None, idea=idea, odds="")
    if not (chosen.as_good or chosen.is_worse):
        idea = _in_doubt(best, chosen)
        return Explanation(better=best, worse=chosen, is_praise=False, idea=idea, odds="")
    contrast = study.contrast_for(chosen)
    if contrast is None:
        odds = _joined(_verdict(study, chosen), _other_bids(study, chosen))
        return Explanation(better=chosen, worse=None, idea=_no_contrast(study, chosen), odds=odds)
    better, worse = contrast.better, contrast.worse
    merit = study.merit(contrast)
    fault = fault_in(contrast, merit)
    if not merit and not contrast.is_beyond_doubt:
        fault = None
    # A trick gained speaks for itself, but a danger needs showing.
    is_plain = merit and chosen.as_good and contrast.harm == "short" and not study.view.is_bidding
    idea = _joined(merit, None if is_plain else fault)
    if merit and merit.technique is Technique.COUNT:
        idea = _joined(fault, merit)
    if not merit and (fault is None or fault.kind in _BLAMELESS):
        basis = "rests on the odds" if worse.grade in MISTAKES else "is close"
        idea = _joined(f"The choice of {better.move} over {worse.move} {basis}.", fault)
        if chosen.as_good and study.view.is_bidding:
            idea, fault = "", None  # The plan is the reason.
    if not chosen.as_good:
        odds = _comparison(contrast)
    elif study.view.is_bidding:
        odds = _joined(_verdict(study, chosen), _other_bids(study, chosen))
    else:
        odds = _joined(_comparison(contrast), _equals(study, chosen, worse))
    return Explanation(
        better=better,
        worse=worse,
        merit=merit,
        fault=fault,
        harm=contrast.harm,
        is_praise=chosen.as_good,
        idea=idea,
        odds=odds,
    )


def _in_doubt(best: Option, chosen: Option) -> str:
    if chosen.grade != "unclear":
        return f"The choice between {best.move} and {chosen.move} is close."
    return (
        f"It is unclear whether {chosen.move} is as good as {best.move}: that turns on where the "
        f"hidden cards lie, and it may cost as much as {about_points(chosen.cost + chosen.noise)}."
    )


def _no_contrast(study: Study, chosen: Option) -> str:
    view = study.view
    if view.is_bidding:
        return ""
    if len(runs(view, view.legal_cards)) == 1:
        return f"{listed(view.legal_cards)} are equals, as no card in play lies between them."
    if unclear := [each.move for each in study.options if each.grade == "unclear"]:
        return f"{chosen.move} looks best, but how it compares with {listed(unclear)} is unclear."
    if mistakes := [each.move for each in study.options if each.grade in MISTAKES]:
        return f"The choice is close, so long as you avoid {listed(mistakes)}."
    if all(each.chance > 1 - _HOPELESS for each in study.options):
        return "The choice is close, as your bid is all but safe whichever you play."
    return f"The choice is close, and {chosen.move} is as good as any."


def _claim(option: Option) -> str:
    if not isinstance(option.move, Card):
        fate = ", which cannot be made" if option.impossible else f" and makes it {option.odds}"
        return f"{option.move} bids {option.bid}{fate}"
    if option.chance < _HOPELESS:
        return f"{option.move} {'gives up' if option.impossible else 'almost never makes'} your bid"
    return f"{option.move} makes your bid {option.odds}"


def _verdict(study: Study, option: Option) -> str:
    if not option.impossible:
        proof = Reason(ReasonKind.PROVED) if option.certain and study.view.is_bidding else None
        return _joined(f"{_claim(option)}, for {about_points(option.points)}.", proof)
    if study.view.is_bidding:
        best = study.options[0]
        also = ", and nor can any other that this hand spells" if best.impossible else ""
        return f"{_claim(option)}{also}. Its tricks are worth {about_points(option.points)}."
    if not all(other.impossible for other in study.options):
        return f"{_claim(option)}, for {about_points(option.points)}."
    return f"{option.move} will do."


def _other_bids(study: Study, option: Option) -> str:
    bids = sorted({each.bid for each in study.options if each.as_good} - {option.bid})
    return f"A bid of {listed(bids, 'or')} can be about as good." if bids else ""


def _equals(study: Study, option: Option, rival: Option) -> str:
    equals = [each.move for each in study.options if each.as_good and each not in (option, rival)]
    return f"{with_verb(equals)} about as good as {option.move}." if equals else ""


def _comparison(contrast: Contrast) -> str:
    better, worse = contrast.better, contrast.worse
    gap = better.points - worse.points
    more = f"about {gap:.1f} points more" if gap < 3 else f"about {gap:.0f} points more"
    if not isinstance(better.move, Card):
        fate = "wins more" if better.impossible else f"makes it {better.odds}"
        return f"{_claim(worse)}. {better.move} bids {better.bid} and {fate}, for {more}."
    if max(better.chance, worse.chance) < _HOPELESS:
        return f"{better.move} scores {more} than {worse.move}."
    if better.certain and not worse.certain and worse.chance > 1 - _HOPELESS and gap < 1.5:
        return f"{_claim(better)}, while {worse.move} is not proved safe."
    if contrast.is_gamble and better.odds != worse.odds:
        return f"{_claim(better)} and {worse.move} {worse.odds}, yet {better.move} is worth {more}."
    if better.odds == worse.odds or better.chance < worse.chance + _HOPELESS:
        return f"{_claim(better)}, and is worth {more} than {worse.move}."
    return f"{_claim(better)}; {worse.move} {worse.odds}."


def _joined(*sentences: object) -> str:
    return " ".join(str(each) for each in sentences if each)
