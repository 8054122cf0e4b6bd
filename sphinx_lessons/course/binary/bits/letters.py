"""Letters as numbers: by their place in the alphabet, and in ASCII."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from string import ascii_letters, ascii_uppercase
from typing import Any

from sphinx_lessons.course.binary.bits import mat
from sphinx_lessons.course.binary.bits.exercise import (
    BitExercise,
    CountedExercise,
    LaidExercise,
    Misstep,
)
from sphinx_lessons.course.binary.bits.mat import MatScene
from sphinx_lessons.course.binary.mistakes import Slip
from sphinx_lessons.course.exercises.exercise import Verdict
from sphinx_lessons.course.exercises.typed_answers import read_words
from sphinx_lessons.errors import InputError
from sphinx_lessons.phrases import counted, listed, ordinal

_CASE = ord("a") - ord("A")
_CASE_WORDS = "Capitals and small letters have different codes: A is 65, and a is 97."


@dataclass(frozen=True)
class LetterCode:
    """`first` is the code of A."""

    first: int
    width: int
    rule: str

    def of(self, letter: str) -> int:
        return ord(letter) - ord("A") + self.first

    def letter(self, code: int) -> str:
        """Or "?", for a code that stands for nothing that can be printed."""
        letter = chr(code - self.first + ord("A"))
        is_known = letter in ascii_uppercase or (self == ASCII and letter.isprintable())
        return letter.replace(" ", "space") if is_known else "?"

    @property
    def table(self) -> dict[str, int]:
        return {letter: self.of(letter) for letter in ascii_uppercase}


ALPHABET = LetterCode(1, 5, "A is 1, B is 2, and so on.")
ASCII = LetterCode(65, 7, "In ASCII, A is 65, B is 66, and so on.")


def letters_mat(
    codes: Sequence[int],
    code: LetterCode,
    level: int = 1,
    *,
    with_hands: bool = False,
    can_change: bool = True,
    with_letters: bool = True,
) -> MatScene:
    """A row for each letter. The first has the lowest slots."""
    values = mat.place_values(code.width, shown=level < 3)
    rows = (
        mat.row_of(
            mat.bit_cells(
                number,
                code.width,
                at * code.width if can_change else None,
                f"{ordinal(at + 1)} letter" * (len(codes) > 1),
            ),
            note=f"{number} **{code.letter(number)}**" * with_letters,
        )
        for at, number in enumerate(codes)
    )
    return mat.mat_of(
        *rows,
        headings=values,
        legend=code.table if level < 3 else None,
        hands=mat.hands_for(codes[0], values, can_change=can_change) if with_hands else None,
    )


def _check_word(word: str, letters: str) -> None:
    if not (1 <= len(word) <= 5 and set(word) <= set(letters)):
        raise InputError(f'A word here has one to five letters from A to Z, unlike "{word[:40]}".')


def _spelled(word: str, code: LetterCode) -> str:
    return listed(f"{letter} is {code.of(letter)}" for letter in word)


@dataclass(frozen=True, kw_only=True)
class WriteWord(LaidExercise):
    word: str
    code: LetterCode = ALPHABET
    with_hands: bool = False

    def __post_init__(self) -> None:
        _check_word(self.word, ascii_letters if self.code == ASCII else ascii_uppercase)

    @property
    def question(self) -> str:
        rows = ", one letter in each row" * (len(self.word) > 1)
        how = "Signal" if self.with_hands else "Write the bits for"
        return f"{self.code.rule} {how} **{self.word}**{rows}."

    @property
    def hints(self) -> tuple[str, ...]:
        return (
            "First find the letter's number. Then write that number in binary.",
            f"{_spelled(self.word, self.code)}.",
        )

    @property
    def answer(self) -> int:
        return self._packed([self.code.of(letter) for letter in self.word])

    @property
    def solution(self) -> str:
        return f"{_spelled(self.word, self.code)}: **{self.written(self.answer)}**."

    def _packed(self, codes: Sequence[int]) -> int:
        width = self.code.width
        return sum((code & mat.all_ones(width)) << at * width for at, code in enumerate(codes))

    def _codes(self, laid: int) -> list[int]:
        width = self.code.width
        return [laid >> at * width & mat.all_ones(width) for at in range(len(self.word))]

    def written(self, answer: int) -> str:
        return " ".join(mat.in_bits(code, self.code.width) for code in self._codes(answer))

    def mat(self, laid: int, level: int) -> MatScene:
        return letters_mat(
            self._codes(laid), self.code, level, with_hands=self.with_hands, with_letters=level < 2
        )

    def missteps(self) -> Iterator[Misstep]:
        codes = self._codes(self.answer)
        yield (
            self._packed([mat.turned_round(code, self.code.width) for code in codes]),
            Slip.BACKWARDS,
            "That is written from the wrong end. The bit on the right is worth 1.",
        )
        for step in (-1, 1):
            words = f"Count the letters again. A is {self.code.first}."
            yield self._packed([code + step for code in codes]), Slip.LETTER_COUNT, words
        if self.code == ASCII:
            yield (
                self._packed([code % _CASE for code in codes]),
                Slip.ALPHABET_PLACE,
                "That is the place in the alphabet. ASCII's capitals start at 65, which is 64 + 1.",
            )
            yield self._packed([code ^ _CASE for code in codes]), Slip.WRONG_CASE, _CASE_WORDS

    def otherwise(self, answer: int) -> Verdict:
        pairs = zip(self._codes(answer), self.word, strict=True)
        given, letter = next(
            ((code, letter) for code, letter in pairs if code != self.code.of(letter)),
            (answer, self.word[0]),
        )
        return Verdict(False, f"Your bits for {letter} make {given}, which is not its number.")


@dataclass(frozen=True, kw_only=True)
class ReadWord(BitExercise[str]):
    keys = "letters"
    word: str
    code: LetterCode = ALPHABET

    def __post_init__(self) -> None:
        _check_word(self.word, ascii_uppercase)

    @property
    def question(self) -> str:
        return f"{self.code.rule} Each row is a letter. What is the **word**?"

    @property
    def hints(self) -> tuple[str, ...]:
        return (
            "Add up each row, then find the letter with that number.",
            f"The rows make {listed(map(self.code.of, self.word))}.",
        )

    @property
    def answer(self) -> str:
        return self.word

    @property
    def solution(self) -> str:
        return f"It says **{self.word}**: {_spelled(self.word, self.code)}."

    def read(self, given: Any) -> str:
        letters = "".join(filter(str.isalpha, read_words(given))).upper()
        if not letters:
            raise InputError("Type the word in letters.")
        return letters

    def mat(self, laid: int, level: int) -> MatScene:
        codes = [self.code.of(letter) for letter in self.word]
        return letters_mat(codes, self.code, level, can_change=False, with_letters=not level)

    def missteps(self) -> Iterator[Misstep]:
        codes = [self.code.of(letter) for letter in self.word]
        counting = f"Count the letters again. A is {self.code.first}."
        for wrong, slip, words in (
            ([code + 1 for code in codes], Slip.LETTER_COUNT, counting),
            ([code - 1 for code in codes], Slip.LETTER_COUNT, counting),
            (
                [mat.turned_round(code, self.code.width) for code in codes],
                Slip.BACKWARDS,
                "You read each row from the wrong end. The bit on the right is worth 1.",
            ),
        ):
            if set(word := "".join(map(self.code.letter, wrong))) <= set(ascii_uppercase):
                yield word, slip, words

    def otherwise(self, answer: str) -> Verdict:
        if len(answer) != len(self.word):
            return Verdict(False, f"It has {counted(len(self.word), 'letter')}, one in each row.")
        at = next(at for at, letter in enumerate(self.word) if letter != answer[at])
        return Verdict(False, f"Add up the {ordinal(at + 1)} row again. It is not {answer[at]}.")


@dataclass(frozen=True, kw_only=True)
class NextCode(CountedExercise):
    """ASCII codes run in order, so one letter's gives another's."""

    letter: str
    known: str = "A"

    def __post_init__(self) -> None:
        _check_word(self.letter + self.known, ascii_letters)

    @property
    def question(self) -> str:
        return (
            f"In ASCII, **{self.known}** is {ord(self.known)}. "
            f"What is the code for **{self.letter}**?"
        )

    @property
    def _steps(self) -> int:
        return ord(self.letter.upper()) - ord(self.known.upper())

    @property
    def _crosses_case(self) -> bool:
        return self.letter.isupper() != self.known.isupper()

    @property
    def hints(self) -> tuple[str, ...]:
        return (
            "The codes are in the order of the alphabet. Count the steps between the letters.",
            *[f"A small letter's code is {_CASE} more than its capital's."] * self._crosses_case,
        )

    @property
    def answer(self) -> int:
        return ord(self.letter)

    @property
    def solution(self) -> str:
        steps = f" {'−+'[self._steps > 0]} {abs(self._steps)}" * bool(self._steps)
        case = f" {'−+'[self.letter.islower()]} {_CASE}" * self._crosses_case
        return f"The code for {self.letter} is {ord(self.known)}{steps}{case} = **{self.answer}**."

    def mat(self, laid: int, level: int) -> None:
        return None

    def missteps(self) -> Iterator[Misstep]:
        for step in (1, -1):
            words = f"Count the steps again. Do not count {self.known} as a step."
            yield self.answer + step, Slip.LETTER_COUNT, words
        yield self.answer ^ _CASE, Slip.WRONG_CASE, _CASE_WORDS
        yield (
            self.answer % _CASE,
            Slip.ALPHABET_PLACE,
            f"That is its place in the alphabet. Start counting from {ord(self.known)}.",
        )
