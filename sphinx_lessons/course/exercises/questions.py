"""Exercises that need no table: pick an option, or type a number or a word."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from sphinx_lessons.course.exercises import typed_answers
from sphinx_lessons.course.exercises.exercise import Answer, Exercise, Mistake, Verdict
from sphinx_lessons.course.exercises.typed_answers import in_denary
from sphinx_lessons.errors import InputError
from sphinx_lessons.phrases import listed

_ANOTHER_GO = Verdict(False, "Have another go.")


@dataclass(frozen=True, kw_only=True)
class WordedQuestion(Exercise[Answer]):
    """`cards` maps a caption to the cards, as text, that are drawn above the question."""

    text: str
    why: str
    nudges: tuple[str, ...] = ()
    cards: Mapping[str, str] = field(default_factory=dict)

    @property
    def prompt(self) -> str:
        return self.text

    @property
    def hints(self) -> tuple[str, ...]:
        return self.nudges


@dataclass(frozen=True)
class Choice:
    """`reply` says what is wrong with a wrong option."""

    label: str
    reply: str = ""
    mistake: Mistake | None = None
    correct: bool = False


@dataclass(frozen=True, kw_only=True)
class ChoiceQuestion(WordedQuestion[str]):
    options: tuple[Choice, ...]

    @property
    def answer(self) -> str:
        return next(option.label for option in self.options if option.correct)

    @property
    def solution(self) -> str:
        return f"**{self.answer.rstrip('.')}.** {self.why}"

    def check(self, answer: str) -> Verdict:
        for option in self.options:
            if option.label.casefold() == str(answer).strip().casefold():
                if option.correct:
                    return Verdict(True, f"{option.reply} {self.why}".strip())
                return Verdict(False, option.reply, option.mistake)
        labels = listed((f'"{option.label}"' for option in self.options), "or")
        raise InputError(f"Answer {labels}.")


@dataclass(frozen=True, kw_only=True)
class NumberQuestion(WordedQuestion[int]):
    """`traps` maps a wrong number to the verdict on the mistake that leads to it.

    With `may_be_bits`, nobody has said which base the digits of `value` are in.
    """

    value: int
    unit: str = ""
    may_be_bits: bool = False
    tolerance: int = 0
    traps: Mapping[int, Verdict] = field(default_factory=dict)

    @property
    def answer(self) -> int:
        return self.value

    @property
    def solution(self) -> str:
        digits = str(self.value) if self.may_be_bits else in_denary(self.value)
        # On one line, "4. 7 is" would read as 4.7.
        return f"**{digits} {self.unit}".strip() + f".**\n{self.why}"

    def check(self, answer: int | str) -> Verdict:
        typed = answer
        if self.may_be_bits:
            typed = re.sub("(?<=[01]) (?=[01])", "", typed_answers.numeral(answer).text)
        answer = typed_answers.read_denary(typed, self.text, self.unit)
        if abs(answer - self.value) <= self.tolerance:
            return Verdict(True, self.why)
        if self.may_be_bits:
            return self.traps.get(answer, _ANOTHER_GO)
        direction = "more" if answer < self.value else "less"
        return self.traps.get(
            answer, Verdict(False, f"It is {direction} than {in_denary(answer)}.")
        )


@dataclass(frozen=True, kw_only=True)
class BitsQuestion(WordedQuestion[str]):
    """Unless the width is fixed, 0s in front do not matter."""

    bits: str
    is_width_fixed: bool = False
    traps: Mapping[int, Verdict] = field(default_factory=dict)  # by the value of the wrong bits

    @property
    def answer(self) -> str:
        return self.bits

    @property
    def solution(self) -> str:
        return f"**{typed_answers.in_fours(self.bits)}.**\n{self.why}"

    def check(self, answer: str) -> Verdict:
        given = typed_answers.read_bits(answer)
        if int(given, 2) != int(self.bits, 2):
            return self.traps.get(int(given, 2), _ANOTHER_GO)
        if self.is_width_fixed and len(given) != len(self.bits):
            width = Verdict(False, f"The value is right, but it needs {len(self.bits)} bits.")
            return self.traps.get(int(given, 2), width)
        return Verdict(True, self.why)


@dataclass(frozen=True, kw_only=True)
class HexQuestion(WordedQuestion[str]):
    digits: str
    traps: Mapping[int, Verdict] = field(default_factory=dict)

    @property
    def answer(self) -> str:
        return self.digits

    @property
    def solution(self) -> str:
        return f"**{self.digits}.**\n{self.why}"

    def check(self, answer: str) -> Verdict:
        if (given := typed_answers.read_hex(answer)) == int(self.digits, 16):
            return Verdict(True, self.why)
        return self.traps.get(given, _ANOTHER_GO)


@dataclass(frozen=True, kw_only=True)
class TextQuestion(WordedQuestion[str]):
    words: str
    traps: Mapping[str, Verdict] = field(default_factory=dict)  # as `read_words` leaves them

    @property
    def answer(self) -> str:
        return self.words

    @property
    def solution(self) -> str:
        return f"**{self.words.rstrip('.')}.** {self.why}".strip()

    def check(self, answer: str) -> Verdict:
        if (given := typed_answers.read_words(answer)) == typed_answers.read_words(self.words):
            return Verdict(True, self.why)
        return self.traps.get(given, _ANOTHER_GO)
