"""The one reader of typed answers: a number in any base, runs, or some words.

What cannot be read raises `InputError`, and so is no try.
"""

import re
import unicodedata
from typing import Literal, NamedTuple, TypeAlias

from sphinx_lessons.errors import InputError
from sphinx_lessons.phrases import in_digits, read_number

Base: TypeAlias = Literal[2, 10, 16]

BASE_NAMES: dict[Base, str] = {2: "binary", 10: "denary", 16: "hex"}
_LONGEST = 400
_MARKS: dict[Base, tuple[str, str]] = {  # what may stand before the digits, and after them
    2: ("0b(?= ?[01][01 _]*$)|%|binary ", r"_ ?2|\(2\)|\(?base ?2\)?|\(?(?:in )?binary\)?"),
    10: ("denary |decimal ", r"_ ?10|\(10\)|\(?base ?10\)?|\(?(?:in )?(?:denary|decimal)\)?"),
    16: (r"0x|[#$&]|hex ", r"_ ?16|\(16\)|\(?base ?16\)?|\(?(?:in )?hex(?:adecimal)?\)?"),
}
_SUBSCRIPT = re.compile("[₀-₉]+")
_POWER = re.compile("[⁰¹²³⁴-⁹]+")
_LOOK_ALIKES = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-")
    | dict.fromkeys("\u2018\u2019\u02bc", "'")
    | dict.fromkeys('\u201c\u201d"`\u200b\u200e\u200f\ufeff', "")
)
_WITH_UNIT = re.compile(r"(.*?[0-9]|[a-z]+(?= )) ?([a-z]{2,})")
_UNIT_ASKED = re.compile(r"(?:.*\b(?:how many|number of)|.*\bin) ([a-z]+)(?: (?!in\b)([a-z]+))?")


class Numeral(NamedTuple):
    """A number as it was written, less any mark of its base."""

    text: str
    base: Base | None  # if it was marked


def numeral(typed: object) -> Numeral:
    """
    >>> numeral("0x2A"), numeral("101₂"), numeral("= 46.")
    (Numeral(text='2a', base=16), Numeral(text='101', base=2), Numeral(text='46', base=None))
    """
    text = _tidied(typed)
    for base, (before, after) in _MARKS.items():
        if marked := re.fullmatch(f"(.+?) ?(?:{after})|(?:{before}) ?(.+)", text):
            return Numeral(marked[1] or marked[2], base)
    return Numeral(text, None)


def read_denary(typed: object, question: str = "", unit: str = "") -> int:
    """The number may be followed by its `unit`, or by one that the `question` asks for.

    >>> read_denary("46₁₀"), read_denary("- 13"), read_denary("8 bits", "How many bits?")
    (46, -13, 8)
    """
    number, given = split_unit(_in_base(typed, 10))
    named = _UNIT_ASKED.match(bare_markup(question))
    asked = (unit,) if unit else named.groups("") if named else ()
    if given and _singular(given) not in map(_singular, asked):
        raise InputError(f"Give your answer in {unit}." if unit else "Type just the number.")
    try:
        return read_number(number)
    except InputError:
        advice = "Type a whole number in digits, such as 12."
        raise _unreadable(typed, "a whole number", advice) from None


def read_bits(typed: object) -> str:
    """With any 0s in front.

    >>> read_bits("1100 1000"), read_bits("0b0101"), read_bits("1, 0, 1")
    ('11001000', '0101', '101')
    """
    if not _are_bits(text := _in_base(typed, 2)):
        raise _unreadable(typed, "bits", "Use just 0s and 1s, as in 0110.")
    return re.sub("[^01]", "", text)


def read_hex(typed: object) -> int:
    """
    >>> {read_hex(typed) for typed in (" 0x2a", "#2 A", "2Ah", "2A₁₆", "02A")}
    {42}
    """
    is_plain = re.fullmatch("[0-9a-f]+", text := _tidied(typed))  # 0B1 is not marked as binary
    text = (text if is_plain else _in_base(typed, 16)).replace(" ", "").removesuffix("h")
    if not re.fullmatch("[0-9a-f]{1,32}", text):
        raise _unreadable(typed, "hex", "Use the digits 0 to 9 and the letters A to F, as in 3B.")
    return int(text, 16)


def read_runs(typed: object) -> str:
    """Each run's length and then its bit. No run is longer than nine.

    >>> {read_runs(typed) for typed in ("2 0 6 1", "2×0, 6×1", "2 zeros, 6 ones", "two 0s, six 1s")}
    {'2061'}
    """
    text = re.sub(r"(?<=zero)e?'?s|(?<=one)'?s|(?<=[01])'?s", "", _tidied(typed))
    text = re.sub(r"\b(?:noughts?|(?:face )?down)\b", "0", re.sub(r"\b(?:face )?up\b", "1", text))
    text = re.sub(r"and|then|times|lots? of|of|x", " ", in_digits(text))
    if re.search(r"[^\W0-9]", text) or len(digits := re.sub("[^0-9]", "", text)) < 2:
        raise _unreadable(typed, "runs", "Type it in digits, as in 3 0 2 1.")
    return digits


def read_words(typed: object) -> str:
    """Without what does not matter: capitals, spaces, "a" or "the" in front, and a full stop.

    >>> read_words("A  Nibble."), read_words("run-length") == read_words("Run length")
    ('nibble', True)
    """
    text = re.sub("^(?:an?|the) (?=[a-z]{3})(?!(?:and|not|xor|nor|nand) )", "", _tidied(typed))
    text = re.sub("(?<=[a-z]{2})[-'](?=[a-z])", "", text)
    if not (words := text.replace(" ", "") or str(typed).strip()):
        raise InputError("Type your answer first.")
    return words


def in_denary(number: int) -> str:
    return f"{number:,}".replace("-", "\N{MINUS SIGN}")


def in_fours(bits: str) -> str:
    """Whole bytes are written in fours, with spaces that never break.

    >>> in_fours("01001101").split(), in_fours("01101")
    (['0100', '1101'], '01101')
    """
    return bits if len(bits) % 8 else "\N{NO-BREAK SPACE}".join(re.findall("....", bits))


def split_unit(text: str) -> tuple[str, str]:
    """
    >>> split_unit("8 bits"), split_unit("eight"), split_unit("2kb")
    (('8', 'bits'), ('eight', ''), ('2', 'kb'))
    """
    match = _WITH_UNIT.fullmatch(text)
    is_word = match and in_digits(match[2]) != match[2]  # as in "minus five"
    return (match[1], match[2]) if match and not is_word else (text, "")


def bare_markup(question: str) -> str:
    return question.casefold().replace("*", "").replace("`", "")


def _tidied(typed: object) -> str:
    if len(text := str(typed)) > _LONGEST:
        raise InputError(f"An answer can have at most {_LONGEST} characters.")
    text = _POWER.sub(r"^\g<0>", _SUBSCRIPT.sub(r"_\g<0>", text))
    text = " ".join(unicodedata.normalize("NFKC", text).translate(_LOOK_ALIKES).casefold().split())
    text = re.sub(r"\d", lambda digit: str(int(digit[0])), text)  # in any script
    return re.sub(r"^= ?(?=[-\w#])|(?<=\w) ?[.!]$", "", text)


def _in_base(typed: object, base: Base) -> str:
    text, marked = numeral(typed)
    if marked and marked != base:
        raise InputError(f"That is in {BASE_NAMES[marked]}. Give it in {BASE_NAMES[base]}.")
    return text


def _are_bits(text: str) -> bool:
    return re.fullmatch(r"[01]+(?:[ ,;/|_-]+[01]+)*,?", text) is not None


def _singular(unit: str) -> str:
    return unit.casefold().removesuffix("s")


def _unreadable(typed: object, wanted: str, advice: str) -> InputError:
    text = str(typed).strip()[:40]
    return InputError(f'Cannot read "{text}" as {wanted}. {advice}' if text else advice)
