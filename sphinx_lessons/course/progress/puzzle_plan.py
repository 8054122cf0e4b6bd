"""Which puzzle a learner should meet next. It reads their attempts, and keeps nothing itself."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

from sphinx_lessons.course.progress.entries import Attempt
from sphinx_lessons.course.progress.overview import is_earned
from sphinx_lessons.course.progress.tallies import tally
from sphinx_lessons.errors import InputError
from sphinx_lessons.seeding import Dice
from sphinx_lessons.sphinx.puzzles.bank import level_by_id, parts_of, puzzle, shelves, stored_ids
from sphinx_lessons.sphinx.puzzles.themes import LEVELS, Theme

STEPS = 3  # clean solutions to climb a level
REST = 3  # other puzzles before a failed one comes back


def nearest_level(theme: Theme, level: int) -> int:
    return min(shelves(theme), key=lambda each: abs(each - level))


@dataclass(frozen=True)
class PuzzleResult:
    """One sitting at one puzzle, judged by its first try."""

    id: str
    theme: Theme
    level: int
    solved: bool
    helped: bool  # by a hint


def _result(attempt: Attempt) -> PuzzleResult | None:
    name = attempt.exercise.partition("/")[2]
    solved, helped = is_earned(attempt), attempt.hints_seen > 0
    try:
        return PuzzleResult(name, parts_of(name)[0], level_by_id(name), solved, helped)
    except InputError:  # a lesson's or a teacher's own, with no level in its id
        return None


@dataclass(frozen=True)
class Form:
    """How a learner is doing."""

    results: tuple[PuzzleResult, ...]

    @classmethod
    def of(cls, history: Sequence[Attempt]) -> "Form":
        return _form(history)

    @cached_property
    def steps(self) -> int:
        """How far they have climbed. Only a first meeting with a puzzle moves it."""
        steps, met = 0, set()
        for result in self.results:
            if result.id in met:
                continue
            met.add(result.id)
            gap = result.level - min(1 + steps // STEPS, LEVELS[-1])
            if result.solved and not result.helped and gap >= 0:
                steps = min(steps + 1 + gap, STEPS * len(LEVELS))
            elif not result.solved and gap <= 0:
                steps = max(steps - 1, 0)
        return steps

    @property
    def level(self) -> int:
        return min(1 + self.steps // STEPS, LEVELS[-1])

    @cached_property
    def tried(self) -> frozenset[str]:
        return frozenset(result.id for result in self.results)

    @cached_property
    def failed(self) -> tuple[PuzzleResult, ...]:
        """The puzzles whose latest sitting failed, the longest ago first."""
        latest = {result.id: at for at, result in enumerate(self.results)}
        sittings = (self.results[at] for at in sorted(latest.values()))
        return tuple(result for result in sittings if not result.solved)

    @property
    def streak(self) -> int:
        return next(
            (run for run, result in enumerate(reversed(self.results)) if not result.solved),
            len(self.results),
        )

    def next_id(
        self, theme: Theme | None = None, level: int | None = None, skip: Collection[str] = ()
    ) -> str:
        """A failed puzzle that has had its rest, or else a new one in the theme that needs it most.

        Once the bank has none left, the id is one for the generator.
        """
        resting = {result.id for result in self.results[-REST:]}
        for result in self.failed:
            fits = theme in (None, result.theme) and level in (None, result.level)
            if fits and result.id not in resting and result.id not in skip:
                return result.id
        height = level or self.level
        if theme:
            height = nearest_level(theme, height)
        tried = self.tried
        met, chosen = tried | set(skip), theme or self._neediest(height, set(skip) - tried)
        stored = (id for id in stored_ids(chosen) if level_by_id(id) == height)
        # Shuffled, as the bank keeps its extra near misses together; but alike for everyone.
        ids = Dice(0, "room", height).shuffled(sorted(stored))
        depth = shelves(chosen)[height]
        last = max(parts_of(id)[2] for id in stored_ids(chosen))
        if not self.results:  # a newcomer should get to play some cards
            ids.sort(key=lambda id: not puzzle(id).guaranteed)
        fresh = (f"{chosen.value}-{depth}-{last + more}" for more in range(1, len(met) + 2))
        return next(id for id in (*ids, *fresh) if id not in met)

    def _neediest(self, level: int, skipped: Collection[str]) -> Theme:
        """The theme least practised, where a failure calls for more practice."""
        practice = Counter({result.id: result.theme for result in self.results}.values())
        practice.update(parts_of(id)[0] for id in skipped)
        practice.subtract(result.theme for result in self.failed)
        last = self.results[-1].theme if self.results else None
        themes = (theme for theme in Theme if level in shelves(theme) and theme is not last)
        return min(themes, key=practice.__getitem__)


@tally(Form(()))
def _form(before: Form, later: Sequence[Attempt]) -> Form:
    firsts = (each for each in later if each.kind == "puzzle" and each.try_number == 1)
    news = tuple(filter(None, map(_result, firsts)))
    return Form(before.results + news) if news else before
