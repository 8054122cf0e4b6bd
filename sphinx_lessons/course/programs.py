"""Exercises answered with a Python function, which is tried on examples."""

import contextlib
import inspect
import io
import sys
import textwrap
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from types import FrameType
from typing import Any, NamedTuple, TypeAlias

from sphinx_lessons.course.exercise import Exercise, Mistake, Verdict
from sphinx_lessons.errors import InputError

Function: TypeAlias = Callable[..., Any]
Case: TypeAlias = tuple[Any, ...]

MAX_STEPS = 200_000
_TELLING_CASES = 6
_MAX_WORDS = 200

NO_RETURN = Mistake("no-return", "not returning the answer from a function")
WRONG_TYPE = Mistake("wrong-type", "returning the wrong kind of value")
CRASHED = Mistake("code-error", "code that stops with an error")
ENDLESS_LOOP = Mistake("endless-loop", "a loop that never ends")

_TYPE_WORDS = {bool: "True or False", int: "a whole number", str: "text", list: "a list"}


class NotTriedError(InputError):
    """The function still has its three dots."""


class _OutOfSteps(BaseException):
    """Not an `Exception`, so that the learner's own `except` does not swallow it."""


class Trap(NamedTuple):
    """A known wrong program. Any answer that behaves like it gets its message."""

    behaves_like: Function
    mistake: Mistake
    message: str


@contextlib.contextmanager
def _limited_steps() -> Iterator[None]:
    """Counted in steps, as a browser's Python has no threads or signals to keep time with."""
    steps = 0

    def count(frame: FrameType, event: str, argument: object) -> Any:
        nonlocal steps
        steps += 1
        frame.f_trace_opcodes = True  # `while True: pass` makes no line events
        if steps > MAX_STEPS:
            raise _OutOfSteps
        return count

    earlier = sys.gettrace()
    sys.settrace(count)
    try:
        yield
    finally:
        sys.settrace(earlier)


class _Run(NamedTuple):
    result: object
    printed: str


def _run(function: Function, case: Case) -> _Run:
    """An error is returned as the result."""
    arguments = [list(given) if isinstance(given, list) else given for given in case]
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        try:
            with _limited_steps():
                result = function(*arguments)
        except (Exception, _OutOfSteps) as error:
            result = error
    return _Run(result, printed.getvalue().strip())


def _same(result: object, wanted: object) -> bool:
    if isinstance(wanted, bool):  # 1 or 4 says yes as well as True does
        return isinstance(result, int) and bool(result) == wanted
    return isinstance(result, int | float | str | list) and result == wanted


def _brief(value: object) -> str:
    if isinstance(value, int) and value.bit_length() > 3 * _MAX_WORDS:
        return "a huge number"
    words = repr(value).replace("`", "'")
    return f"`{words[:_MAX_WORDS]}{'…' if len(words) > _MAX_WORDS else ''}`"


@dataclass(frozen=True, kw_only=True)
class Program(Exercise[Function]):
    """`model` is the solution. `cases` go from small to large, and trying stops at the first to
    fail, so that a muddled shift never gets a number big enough to fill the memory.
    """

    text: str
    model: Function
    cases: Sequence[Case]
    why: str
    nudges: tuple[str, ...]
    traps: tuple[Trap, ...] = ()
    gloss: Callable[..., str] | None = None  # what a case's numbers stand for

    @property
    def prompt(self) -> str:
        return f"{self.text}\n{self.example}"

    @property
    def example(self) -> str:
        return f"{self.call(self.cases[0])} should give {self._wanted(self.cases[0])}"

    @property
    def hints(self) -> tuple[str, ...]:
        return self.nudges

    @property
    def answer(self) -> Function:
        return self.model

    @property
    def signature(self) -> str:
        return f"{self.model.__name__}({', '.join(inspect.signature(self.model).parameters)})"

    @property
    def code(self) -> str:
        """The model as a learner would write it, with no annotations."""
        body = inspect.getsource(self.model).partition("\n")[2]
        return textwrap.dedent(f"def {self.signature}:\n{body}").rstrip()

    @property
    def solution(self) -> str:
        return f"{self.why}\n{self.code}"

    def call(self, case: Case) -> str:
        return f"`{self.model.__name__}({', '.join(map(repr, case))})`"

    def check(self, answer: Function) -> Verdict:
        if not callable(answer):
            raise InputError(
                f"Give the function itself, with no brackets after it: {self.model.__name__}"
            )
        if inspect.isfunction(answer) and ... in answer.__code__.co_consts:
            raise NotTriedError("Put your own code in place of the `...`, and run the cell again.")
        for case in self.cases:
            run = _run(answer, case)
            if not _same(run.result, self.model(*case)):
                return self._explain(answer, case, run)
        return Verdict(True, f"It passed all {len(self.cases)} tests. {self.why}")

    def _wanted(self, case: Case) -> str:
        return f"{_brief(self.model(*case))}. {self.gloss(*case) if self.gloss else ''}".rstrip()

    def _explain(self, answer: Function, case: Case, run: _Run) -> Verdict:
        call, result = self.call(case), run.result
        printed = f"\nIt printed {_brief(run.printed)}." if run.printed else ""
        if isinstance(result, _OutOfSteps):
            return ENDLESS_LOOP.verdict(
                f"{call} went on and on, so it was stopped. Does something change each time "
                f"round your loop, so that it can end?{printed}"
            )
        if isinstance(result, BaseException):
            error = f"{type(result).__name__}: {str(result)[:_MAX_WORDS]}"
            return CRASHED.verdict(f"{call} stopped with an error. {error}{printed}")
        if result is None:
            advice = "`print` only shows a value. " if run.printed else ""
            return NO_RETURN.verdict(
                f"{call} gave nothing back. {advice}Use `return` to hand back the answer."
            )
        facts = f"{call} gave {_brief(result)}, but should give {self._wanted(case)}{printed}"
        examples = [*self.cases[:_TELLING_CASES], case]
        results = [_run(answer, example).result for example in examples]
        for trap in self.traps:
            if all(map(_same, results, (trap.behaves_like(*example) for example in examples))):
                return trap.mistake.verdict(f"{trap.message}\n{facts}")
        kind = type(self.model(*case))
        if not isinstance(result, int if kind is bool else kind):
            return WRONG_TYPE.verdict(f"The answer should be {_TYPE_WORDS[kind]}.\n{facts}")
        return Verdict(False, facts)
