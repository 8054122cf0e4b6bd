"""One sitting at a run of exercises: answers, hints, solutions, and moving on."""

import functools
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from sphinx_lessons.course import attempts, progress
from sphinx_lessons.course.exercises.exercise import Exercise, Verdict
from sphinx_lessons.course.progress.bookmarks import Shelf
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
    done_before: bool = False  # at an earlier sitting; it can still be answered afresh


def _read_help(data: Mapping[str, Any]) -> Standing:
    return Standing(hints_seen=max(0, int(data["hints"])), solution_seen=bool(data["solution"]))


# By exercise. All else about an earlier sitting is in the attempts.
_HELP_SEEN = Shelf("help-seen", _read_help, most=500)


@functools.cache
def _shared_standing(learner_id: str, exercise_id: str) -> Standing:
    return Standing()


class Quiz(Generic[E]):
    """A sequence is a fixed set. Any other iterable is a drill, drawn from only when needed.

    With `resume`, a set opens at its first open exercise, and the help seen is remembered. A drill
    remembers only the hints on a puzzle that has not been tried yet.
    With a `recorder`, the attempts go there, and the local learner's progress is left alone.
    Each attempt records `out_of`, the number of questions on the paper that it is part of.
    """

    def __init__(
        self,
        exercises: Iterable[E],
        *,
        resume: bool = False,
        recorder: attempts.Recorder | None = None,
        out_of: int = 0,
    ) -> None:
        self._out_of = out_of
        self.is_local = recorder is None
        self.recorder: attempts.Recorder = attempts if recorder is None else recorder
        self._resumes = resume and self.is_local
        self.on_answer: Callable[[], None] = lambda: None
        self.is_drill = not isinstance(exercises, Sequence)
        self._source = iter(exercises)
        self.exercises: list[E] = []
        self.standings: list[Standing] = []
        self.index = 0
        self._learner = progress.learner().id if self.is_local else ""
        while self._draw() and not self.is_drill:
            pass
        if not self.exercises:
            raise InputError("There are no exercises to show.")
        self._recall()
        self.index = next(iter(self._open), 0)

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
    def takes_answer(self) -> bool:
        """Seeing the solution settles an exercise, but only giving it earns the tick."""
        return not (self.standing.solved or self._is_guessed(self.index))

    @property
    def right(self) -> int:
        pairs = zip(self.exercises, self.standings, strict=True)
        return sum(s.solved or (s.done_before and e.kind != "guess") for e, s in pairs)

    @property
    def has_next(self) -> bool:
        is_last = self.index + 1 == len(self.exercises)
        return self.is_drill or not is_last or (self.is_settled and self._following is not None)

    @property
    def is_finished(self) -> bool:
        return not self.is_drill and all(map(self._is_settled, self._open))

    def follow_learner(self) -> None:
        """Take up where the learner left off, after someone else sits down or an import."""
        if not self._catch_up():
            self._recall()
        if not self.is_drill:
            self.index = next(iter(self._open), 0)

    def share_standing(self) -> None:
        """Make one sitting of every quiz that calls this, as when each try runs a cell again."""
        self.standings[self.index] = _shared_standing(self._learner, self.exercise.id)
        self.forget_verdict()

    def count_earlier_tries(self, were_tried: Iterable[bool]) -> None:
        """For each exercise in turn, whether its first try has been used at another sitting."""
        for standing, was_tried in zip(self.standings, were_tried, strict=True):
            standing.tries = max(standing.tries, int(was_tried))

    def give_away(self) -> None:
        """Show the answer from the start, so that no try at it is recorded."""
        self.standing.solved = self.standing.solution_seen = True

    def submit(self, answer: object) -> Verdict:
        return self.conclude(self.exercise.check(answer))

    def conclude(self, verdict: Verdict) -> Verdict:
        """Take a verdict on the current exercise. Only tries up to the first right one count."""
        self._catch_up()
        standing = self.standing
        if not standing.solved:
            standing.tries += 1
            self.recorder.record(
                attempts.Attempt(
                    exercise=self.exercise.id,
                    kind=self.exercise.kind,
                    correct=verdict.correct,
                    mistake=verdict.mistake,
                    try_number=standing.tries,
                    hints_seen=standing.hints_seen,
                    solution_seen=standing.solution_seen,
                    out_of=self._out_of,
                )
            )
            if self.is_drill:
                self._keep_help()
        standing.verdict = verdict
        standing.solved |= verdict.correct
        self.on_answer()
        return verdict

    def hint(self) -> str:
        """The next hint. If the last verdict has just given that one, the one after it."""
        unseen, verdict = self.exercise.hints[self.standing.hints_seen :], self.standing.verdict
        if not unseen:
            raise InputError("There are no more hints. You can ask for the solution.")
        self.count_hint()
        if len(unseen) > 1 and verdict is not None and verdict.hint == unseen[0]:
            self.standing.verdict = verdict.without_hint()
            return self.hint()
        return unseen[0]

    def count_hint(self) -> None:
        """For a hint that the exercise does not hold, such as one on a position in its play."""
        self.standing.hints_seen += 1
        self._keep_help()

    def count_solution(self) -> None:
        """For when the answer has been given away, with or without being asked for."""
        self.standing.solution_seen = True
        self._keep_help()

    def reveal(self) -> str:
        self.count_solution()
        self.forget_verdict()
        return self.exercise.solution

    def give_up(self) -> str:
        """Reveal the solution. Before any try, that is recorded as a miss."""
        self.count_solution()
        if not self.standing.tries:
            self.conclude(Verdict(False, ""))
        return self.reveal()

    def forget_verdict(self) -> None:
        self.standing.verdict = None

    def advance(self) -> None:
        """Go to the next exercise; from the last of a set, to the first that is still open."""
        if self.index + 1 == len(self.exercises):
            self._draw()
        if (following := self._following) is None:
            raise InputError("That was the last exercise.")
        self.index = following

    def go_to(self, number: int) -> None:
        """Go to an exercise by its number, counting from 1."""
        self.index = whole_number(number, "The exercise number", 1, len(self.exercises)) - 1

    @property
    def _open(self) -> list[int]:
        return [
            at
            for at, standing in enumerate(self.standings)
            if not (standing.solved or standing.done_before or self._is_guessed(at))
        ]

    @property
    def _following(self) -> int | None:
        later = range(self.index + 1, len(self.exercises))
        ahead = [at for at in later if not self.standings[at].done_before]
        behind = sorted((at for at in self._open if at < self.index), key=self._is_settled)
        return next(iter([*ahead, *behind, *later]), None)

    def _is_guessed(self, index: int) -> bool:
        return self.exercises[index].kind == "guess" and self.standings[index].tries > 0

    def _is_settled(self, index: int) -> bool:
        standing = self.standings[index]
        return standing.solved or standing.solution_seen or self._is_guessed(index)

    def _is_remembered(self, exercise: E) -> bool:
        return self._resumes and not self.is_drill and exercise.kind != "drill"

    def _keeps_help(self, exercise: E) -> bool:
        return self._is_remembered(exercise) or (self._resumes and exercise.kind == "puzzle")

    def _catch_up(self) -> bool:
        if not self.is_local or (learner := progress.learner().id) == self._learner:
            return False
        self._learner, self.standings = learner, [Standing() for _ in self.exercises]
        self._recall()
        return True

    def _recall(self) -> None:
        if not any(map(self._is_remembered, self.exercises)):
            return
        solved, helped = attempts.solved(), _HELP_SEEN.all()
        tries = {attempt.exercise: attempt.try_number for attempt in attempts.history()}
        for at, exercise in enumerate(self.exercises):
            if not self._is_remembered(exercise):
                continue
            if exercise.id in (tries if exercise.kind == "guess" else solved):
                self.standings[at] = Standing(done_before=True)
            else:
                seen = helped.get(exercise.id, Standing())
                self.standings[at] = replace(seen, tries=tries.get(exercise.id, 0))

    def _keep_help(self) -> None:
        standing = self.standing
        if self._keeps_help(self.exercise) and self._learner == progress.learner().id:
            bookmark = _HELP_SEEN.bookmark(self.exercise.id)
            if self.is_drill and standing.tries:
                bookmark.drop()
            else:
                bookmark.keep({"hints": standing.hints_seen, "solution": standing.solution_seen})

    def _draw(self) -> bool:
        exercise = next(self._source, None)
        if exercise is None:
            self.is_drill = False
            return False
        if not isinstance(exercise, Exercise):
            raise InputError(f"{exercise!r} is not an exercise.")
        self.exercises.append(exercise)
        seen = _HELP_SEEN.get(exercise.id) if self.is_drill and self._keeps_help(exercise) else None
        self.standings.append(Standing(hints_seen=seen.hints_seen if seen else 0))
        return True
