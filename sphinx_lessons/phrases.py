"""Small pieces of English that messages all over the course share."""

from collections.abc import Iterable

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


def counted(number: int, noun: str) -> str:
    """Count a regular noun, in words below ten.

    >>> counted(0, "trick"), counted(1, "trick"), counted(12, "card")
    ('no tricks', 'one trick', '12 cards')
    """
    amount = _NUMBER_WORDS[number] if 0 <= number < len(_NUMBER_WORDS) else number
    return f"{amount} {noun}{'' if number == 1 else 's'}"


def sentence(text: str) -> str:
    """Capitalise the first letter and leave the rest, card names included, alone."""
    return text[:1].upper() + text[1:]
