"""One sitting at a run of exercises: answers, hints, solutions, and moving on."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from sphinx_lessons.course import attempts, progress
from sphinx_lessons.course.exercise import Exercise, Verdict
from sphinx_lessons.errors import InputError, whole_number

E = TypeVar("E", bound=Exercise[Any])


@dataclass
class Standing:
    """How far the learner has got with one exercise."""

    tries: int = 0
    hints_seen: int = 0
    solution_seen: bool = False
    solved: bool = False
    verdict: Verdict | None = None


class Quiz(Generic[E]):
    """A sequence is a fixed set. Any other iterable is a drill, drawn from only when needed."""

    def __init__(self, exercises: Iterable[E]) -> None:
        self.is_drill = not isinstance(exercises, Sequence)
        self._source = iter(exercises)
        self.exercises: list[E] = []
        self.standings: list[Standing] = []
        self.index = 0
        self._learner = progress.learner().id
        while self._draw() and not self.is_drill:
            pass
        if not self.exercises:
            raise InputError("There are no exercises to show.")

    @property
    def exercise(self) -> E:
        return self.exercises[self.index]

    @property
    def standing(self) -> Standing:
        return self.standings[self.index]

    @property
    def is_settled(self) -> bool:
        """Whether the current exercise needs nothing more from the learner."""
        return self._is_settled(self.index)

    @property
    def is_finished(self) -> bool:
        return not self.is_drill and all(map(self._is_settled, range(len(self.exercises))))

    def submit(self, answer: object) -> Verdict:
        return self.conclude(self.exercise.check(answer))

    def conclude(self, verdict: Verdict) -> Verdict:
        """Take a verdict on the current exercise. Only tries up to the first right one count."""
        if (learner := progress.learner().id) != self._learner:  # a new pupil has sat down
            self._learner, self.standings = learner, [Standing() for _ in self.exercises]
        standing = self.standing
        if not standing.solved:
            standing.tries += 1
            attempts.record(
                attempts.Attempt(
                    exercise=self.exercise.id,
                    kind=self.exercise.kind,
                    correct=verdict.correct,
                    mistake=verdict.mistake,
                    try_number=standing.tries,
                    hints_seen=standing.hints_seen,
                    solution_seen=standing.solution_seen,
                )
            )
        standing.verdict = verdict
        standing.solved |= verdict.correct
        return verdict

    def hint(self) -> str:
        hints = self.exercise.hints
        if self.standing.hints_seen >= len(hints):
            raise InputError("There are no more hints. You can ask for the solution.")
        self.standing.hints_seen += 1
        return hints[self.standing.hints_seen - 1]

    def reveal(self) -> str:
        self.standing.solution_seen = True
        self.standing.verdict = None
        return self.exercise.solution

    def advance(self) -> None:
        """Go to the next exercise; from the last of a set, to the first that is still open."""
        if self.index + 1 < len(self.exercises) or self._draw():
            self.index += 1
            return
        still_open = [i for i in range(self.index) if not self._is_settled(i)]
        if not still_open:
            raise InputError("That was the last exercise.")
        self.index = still_open[0]

    def go_to(self, number: int) -> None:
        """Go to an exercise by its number, counting from 1."""
        self.index = whole_number(number, "The exercise number", 1, len(self.exercises)) - 1

    def _is_settled(self, index: int) -> bool:
        standing = self.standings[index]
        guessed = self.exercises[index].kind == "guess" and standing.tries > 0
        return standing.solved or standing.solution_seen or guessed

    def _draw(self) -> bool:
        exercise = next(self._source, None)
        if exercise is None:
            self.is_drill = False
            return False
        if not isinstance(exercise, Exercise):
            raise InputError(f"{exercise!r} is not an exercise.")
        self.exercises.append(exercise)
        self.standings.append(Standing())
        return True
