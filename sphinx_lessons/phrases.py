"""Small pieces of English that messages all over the course share."""

import datetime
import re
import unicodedata
from collections.abc import Iterable

from sphinx_lessons.errors import InputError

_NUMBER = re.compile(r"([+-]? ?(?:\d{1,100}|\d{1,3}(?:[, ]\d{3}){1,4}))\s*[%.]?")
_MINUS = re.compile(r"^(?:[\u2010-\u2015\u2212]|minus\b|negative\b)")
_RAISED_OR_LOWERED = re.compile("[⁰¹²³⁴-⁹₀-₉]")  # 2³ is not 23
_NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def listed(things: Iterable[object], conjunction: str = "and") -> str:
    """Join things as a sentence would.

    >>> listed(["7♥", "9♥", "K♥"])
    '7♥, 9♥ and K♥'
    """
    words = [str(thing) for thing in things]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}"


def number_word(number: int) -> str:
    """A number, as a word below ten."""
    return _NUMBER_WORDS[number] if 0 <= number < len(_NUMBER_WORDS) else str(number)


def counted(number: int, noun: str) -> str:
    """Count a regular noun, in words below ten.

    >>> counted(0, "trick"), counted(1, "trick"), counted(12, "card")
    ('no tricks', 'one trick', '12 cards')
    """
    return f"{number_word(number)} {noun}{'' if number == 1 else 's'}"


def ordinal(number: int) -> str:
    """A place in a line, in a form that nobody takes for a value.

    >>> [ordinal(number) for number in (1, 2, 3, 4, 12, 21)]
    ['1st', '2nd', '3rd', '4th', '12th', '21st']
    """
    ending = {1: "st", 2: "nd", 3: "rd"}.get(number if number < 20 else number % 10, "th")
    return f"{number}{ending}"


def in_digits(text: str) -> str:
    """Undo `counted`, in lower case.

    >>> in_digits("Exactly two tricks"), in_digits("none")
    ('exactly 2 tricks', '0')
    """
    digits = {"zero": 0, "none": 0, "nil": 0} | {word: n for n, word in enumerate(_NUMBER_WORDS)}
    return re.sub("[a-z]+", lambda word: str(digits.get(word[0], word[0])), text.lower())


def sentence(text: str) -> str:
    """Capitalise the first letter and leave the rest, card names included, alone."""
    return text[:1].upper() + text[1:]


def plain_text(text: str) -> str:
    """Text with no line ends, control codes or half characters, which no file could hold."""
    kept = (" " if unicodedata.category(letter) in ("Cc", "Cs") else letter for letter in text)
    return unicodedata.normalize("NFC", " ".join("".join(kept).split()))


def written_date(day: datetime.date) -> str:
    """
    >>> written_date(datetime.date(2026, 3, 5))
    'Thu 5 Mar 2026'
    """
    return f"{day:%a} {day.day} {day:%b %Y}"


def read_number(typed: object) -> int:
    """Read a whole number as people type it. Below ten, it may be a word.

    >>> read_number(" 31"), read_number("1,023"), read_number("60%"), read_number("Two")
    (31, 1023, 60, 2)
    >>> read_number("- 13"), read_number("\N{MINUS SIGN}20"), read_number("minus five")
    (-13, -20, -5)
    """
    text = str(typed).strip()
    match = _NUMBER.fullmatch(_MINUS.sub("-", in_digits(unicodedata.normalize("NFKC", text))))
    if not match or _RAISED_OR_LOWERED.search(text):
        cause = f'Cannot read "{text[:40]}" as a whole number. ' if text else ""
        raise InputError(f"{cause}Type a whole number in digits, such as 12.")
    return int(re.sub("[, ]", "", match[1]))


def percent(chance: float) -> str:
    """An estimate, which is never rounded up to a certainty or down to an impossibility.

    >>> percent(0.684), percent(0.999), percent(0.001), percent(0)
    ('68%', '99%', '1%', '0%')
    """
    return f"{min(max(chance, 0.01), 0.99) if chance else 0:.0%}"


def unmarked(name: str) -> str:
    """A typed name, less what would start bold or code in the sentence round it.

    >>> unmarked("**Bo `")
    'Bo'
    """
    return name.replace("*", "").replace("`", "").strip()
