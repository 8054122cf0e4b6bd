"""A teacher's own numbers and questions: what kind of answer each has, and so how it is marked."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from sphinx_lessons.course.exercises import typed_answers
from sphinx_lessons.course.exercises.exercise import Exercise, Verdict
from sphinx_lessons.course.exercises.questions import (
    BitsQuestion,
    Choice,
    ChoiceQuestion,
    HexQuestion,
    NumberQuestion,
    TextQuestion,
    WordedQuestion,
)
from sphinx_lessons.course.exercises.typed_answers import Base
from sphinx_lessons.errors import InputError
from sphinx_lessons.phrases import in_digits, listed, read_number
from sphinx_lessons.seeding import Dice
from sphinx_lessons.teaching.question_lines import EDITION, QuestionLine, question_lines, slip_in

MOST_OPTIONS = 6
_BASE_WORDS: dict[Base, str] = {
    2: r"binary|base 2|two's complement|\d+[- ]bits?|(?:1|a) (?:byte|nibble)",
    10: "denary|decimal|base 10",
    16: r"hex(?:adecimal)?|base 16",
}
_ASKED_IN = (
    r"\b(?:in|into|to|as|using)(?: an?| the)?(?: \d+)? (?:{0})\b"
    r"|\b(?:the|what|which) (?:{0}) (?:for|of|value|form|code|digit|equivalent)"
)
_WIDTH = re.compile(r"(\d+)[- ](?:binary )?(?:bit|digit|place)|(byte|nibble)")
_WIDTHS = {"byte": "8", "nibble": "4"}
_DENARY = re.compile(r"[-+]? ?(?:0|[1-9][0-9]{0,2}(?:[, ][0-9]{3}){1,4}|[1-9][0-9]{0,14}) ?%?")


def read_numbers(text: str) -> list[int]:
    """
    >>> read_numbers("5, 12 and −19;7.")
    [5, 12, -19, 7]
    """
    text = re.sub(r"(?<![^\s,;])([-\u2212\u2013]) +", r"\1", text.replace("，", ","))
    words = re.split(r"[\s,;&]+", text)
    return [typed_answers.read_denary(word) for word in words if word.lower() not in ("", "and")]


def read_questions(text: str, dice: Dice, edition: int = EDITION) -> list[Exercise[Any]]:
    """One to a line: `question = answer`, or `question = right | wrong | wrong`, then `// why`.

    >>> [each.answer for each in read_questions("2 + 8? = 10\\n4 bits = nibble", Dice(1))]
    [10, 'nibble']
    """
    questions: list[Exercise[Any]] = []
    for number, line in question_lines(text, edition):
        try:
            if edition > 1 and re.fullmatch(r"\S*\d\S* or \S+|\S+ or \S*\d\S*", line.answers[0]):
                raise InputError('give one answer, with no "or". Its other spellings are accepted.')
            questions.append(_choice(line, dice) if len(line.answers) > 1 else _typed(line))
        except InputError as error:
            raise slip_in(number, error) from None
    return questions


def how_it_is_marked(question: Exercise[Any]) -> str:
    """For the teacher to check that a line of theirs was taken as they meant it."""
    match question:
        case ChoiceQuestion(options=options):
            wrong = listed(f"“{each.label}”" for each in options if not each.correct)
            return f"A choice, against {wrong}"
        case BitsQuestion(is_width_fixed=True, bits=bits):
            return f"Typed in binary, with all {len(bits)} bits"
        case BitsQuestion():
            return "Typed in binary; 0s in front do not matter"
        case HexQuestion():
            return "Typed in hex"
        case NumberQuestion(unit=unit) if unit:
            return f"Typed in denary, with or without “{unit}”"
        case NumberQuestion(may_be_bits=True):
            return "Typed as these digits, as the question names no base"
        case NumberQuestion():
            return "Typed in denary"
    return "Typed in words; capitals and spaces do not matter"


def typed_question(line: QuestionLine, traps: Mapping[str, Verdict]) -> WordedQuestion[Any]:
    """`traps` gives verdicts on wrong answers, which are read as a pupil's answer would be."""
    match question := _typed(line):
        case BitsQuestion():
            bits = {int(typed_answers.read_bits(wrong), 2): v for wrong, v in traps.items()}
            return replace(question, traps=bits)
        case HexQuestion():
            return replace(question, traps={typed_answers.read_hex(w): v for w, v in traps.items()})
        case NumberQuestion(text=text, unit=unit):
            numbers = {typed_answers.read_denary(w, text, unit): v for w, v in traps.items()}
            return replace(question, traps=numbers)
    return replace(question, traps={typed_answers.read_words(w): v for w, v in traps.items()})


def check_options(labels: Sequence[str]) -> None:
    if len(labels) > MOST_OPTIONS:
        raise InputError(f"it can have at most {MOST_OPTIONS} options.")
    if len({label.casefold() for label in labels}) < len(labels):
        raise InputError("two of its options are the same.")


def _typed(line: QuestionLine) -> BitsQuestion | HexQuestion | NumberQuestion | TextQuestion:
    asked, (answer,), why = line
    wording = in_digits(typed_answers.bare_markup(asked)).replace("\u2019", "'")
    text, marked = typed_answers.numeral(re.sub(r"^(\d+)\.00?$", r"\1", answer))
    base = marked or _base_asked_for(wording)
    digits = text.replace(" ", "")
    is_bits = re.fullmatch("[01]+", digits) is not None
    looks_like_bits = re.fullmatch("0[01]+|(?!10+$)[01]{5,}|[01]{4}(?: [01]{4})+", text) is not None
    if is_bits and (base == 2 or (base is None and looks_like_bits)):
        widths = {count or _WIDTHS[word] for count, word in _WIDTH.findall(wording)}
        is_fixed = str(len(digits)) in widths
        return BitsQuestion(id="", text=asked, bits=digits, is_width_fixed=is_fixed, why=why)
    looks_like_hex = re.fullmatch("(?=.*[A-F])(?:[0-9A-F]{2}|(?=.*[0-9])[0-9A-F]+)", answer)
    if re.fullmatch("[0-9a-f]{1,32}", digits) and (base == 16 or looks_like_hex):
        return HexQuestion(id="", text=asked, digits=digits.upper(), why=why)
    number, unit = typed_answers.split_unit(text)
    is_ordinal = unit in ("st", "nd", "rd", "th")
    if number != "no" and not is_ordinal and _DENARY.fullmatch(in_digits(number)):
        return NumberQuestion(
            id="",
            text=asked,
            value=read_number(number),
            unit=unicodedata.normalize("NFKC", answer).rstrip(". ")[-len(unit) :] if unit else "",
            may_be_bits=is_bits and base is None and len(digits) > 1,
            why=why,
        )
    return TextQuestion(id="", text=asked, words=answer, why=why)


def _base_asked_for(wording: str) -> Base | None:
    """The last that the question asks for. A count, or a worth, is always in denary."""
    asked = {
        match.start(): base
        for base, words in _BASE_WORDS.items()
        for match in re.finditer(_ASKED_IN.format(words), wording)
    }
    if re.search(r"how many|\bworth\b", wording):
        return 10
    return asked[max(asked)] if asked else None


def _choice(line: QuestionLine, dice: Dice) -> ChoiceQuestion:
    asked, answers, why = line
    check_options(answers)
    right, *wrong = (Choice(answer, "Try another.") for answer in answers)
    options = dice.shuffled([replace(right, reply="", correct=True), *wrong])
    return ChoiceQuestion(id="", text=asked, options=tuple(options), why=why)
