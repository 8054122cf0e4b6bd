"""The playouts behind one piece of advice, and all that is read from them, each on first use."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from sphinx_lessons.cards import Card
from sphinx_lessons.slices import Slices, finish
from sphinx_lessons.sphinx.coach.contrast import Contrast
from sphinx_lessons.sphinx.coach.option import MISTAKES, Option
from sphinx_lessons.sphinx.coach.outcomes import Outcomes
from sphinx_lessons.sphinx.coach.planning import plan_from
from sphinx_lessons.sphinx.explain.lies import Lie
from sphinx_lessons.sphinx.explain.plans import Plan
from sphinx_lessons.sphinx.explain.reasons import Reason, ReasonKind
from sphinx_lessons.sphinx.explain.vocabulary import ALL_BUT_SURE
from sphinx_lessons.sphinx.networks.stakes import Stakes
from sphinx_lessons.sphinx.rules.deal import Move
from sphinx_lessons.sphinx.rules.view import View


class Diagnosis(NamedTuple):
    """What the better of two moves does, what the worse suffers, and the fact that it turns on."""

    contrast: Contrast
    merit: Reason | None = None
    fault: Reason | None = None
    lie: Lie | None = None  # It takes more playouts, so it waits for `Study.settling`.

    @property
    def lie_to_show(self) -> Lie | None:
        """The fact that the words suppose, even if it is not the whole of the difference."""
        grounds = (each.scene.ground for each in (self.merit, self.fault) if each and each.scene)
        supposed = (each.lie for each in grounds if each and each.lie.share < ALL_BUT_SURE)
        return self.lie or next(supposed, None)


class Study:
    """`options` are given once they are ranked, since each of them refers to its study."""

    options: tuple[Option, ...]

    def __init__(self, view: View) -> None:
        self.view, self.stakes = view, Stakes()
        self._plans: dict[Move, Plan] = {}
        self._diagnoses: dict[tuple[Move, Move], Diagnosis] = {}
        self._lies: dict[tuple[Move, Move], Lie | None] = {}

    def played(self, moves: Sequence[Move]) -> list[Outcomes]:
        raise NotImplementedError

    def _playing(self, moves: Sequence[Move]) -> Slices[None]:
        """Whatever `played` still has to do for these moves."""
        yield None

    def _comparing(self, better: Option, worse: Option) -> Slices[Diagnosis]:
        raise NotImplementedError

    def _finding_lie(self, diagnosis: Diagnosis) -> Slices[Lie | None]:
        yield None
        return None

    def match_chance_of(self, seat: int, option: Option) -> float:
        """Roughly, an opponent's chance of the match after a move."""
        raise NotImplementedError

    def temptation(self, option: Option) -> Option | None:
        """A worse move that a player would naturally make instead of this good one."""
        raise NotImplementedError

    def point_of(self, option: Option) -> Diagnosis | None:
        """Why a good move is good, where nothing tempts a player away from it."""
        return None

    def takes(self, option: Option) -> dict[Card, float]:
        (played,) = self.played([option.move])
        return {card: min(played.takes(card), 1.0) for card in played.hand}

    def plan(self, option: Option) -> Plan:
        if option.move not in self._plans:
            plan = plan_from(self.played([option.move])[0].as_told(), option)
            if any(o.move == plan.sheds_now and o.grade in MISTAKES for o in self.options):
                plan = replace(plan, riddance=None)  # it would read as advice to do so now
            self._plans[option.move] = plan
        return self._plans[option.move]

    def comparing(self, better: Option, worse: Option) -> Slices[Diagnosis]:
        moves = better.move, worse.move
        if moves not in self._diagnoses and better.wins_on_score(worse):
            yield from self._playing(moves)
            lines = (line.as_told() for line in self.played(moves))
            self._diagnoses[moves] = Diagnosis(Contrast(better, worse, *lines))
        if moves not in self._diagnoses:
            self._diagnoses[moves] = yield from self._comparing(better, worse)
        return self._diagnoses[moves]

    def settling(self, diagnosis: Diagnosis) -> Slices[Diagnosis]:
        """With the fact that it turns on, if it compares two moves closely and for points."""
        contrast = diagnosis.contrast
        moves = contrast.better.move, contrast.worse.move
        if self._diagnoses.get(moves) is not diagnosis or contrast.harm == "match":
            return diagnosis
        if moves not in self._lies:
            self._lies[moves] = yield from self._finding_lie(diagnosis)
        return diagnosis._replace(lie=self._lies[moves])

    def diagnosing(self, option: Option, against: Option | None = None) -> Slices[Diagnosis | None]:
        """A worse move beside the best; or a good one beside `against`, or else its temptation."""
        if against and against.cost > option.cost:
            return (yield from self.comparing(option, against))
        if option.is_worse and not option.as_good:
            return (yield from self.comparing(self.options[0], option))
        if option.as_good and (rival := self._best_for_points(option) or self.temptation(option)):
            return (yield from self.comparing(option, rival))
        return None

    def _best_for_points(self, option: Option) -> Option | None:
        """The move to make if there were no match, where the score clearly rules it out."""
        rival = max(self.options, key=lambda each: each.points)
        return (
            rival if rival.is_worse and not rival.as_good and option.wins_on_score(rival) else None
        )

    def reasons(self, option: Option) -> tuple[Reason, ...]:
        found = [Reason(ReasonKind.PROVED, self.view.seat) if option.certain else None]
        if option.as_good:
            diagnosis = finish(self.diagnosing(option)) or self.point_of(option)
            found.append(diagnosis.merit if diagnosis else None)
        elif diagnosis := finish(self.diagnosing(option)):
            found.append(diagnosis.fault)
        return tuple(filter(None, found))
