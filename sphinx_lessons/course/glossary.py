"""The words of the binary track, each with a plain meaning and a picture."""

from dataclasses import dataclass
from functools import cache
from html import escape

from sphinx_lessons.drawing import word_pictures as draw
from sphinx_lessons.drawing.hands import signal_picture
from sphinx_lessons.drawing.picture import Picture
from sphinx_lessons.phrases import sentence


@dataclass(frozen=True)
class Word:
    word: str
    lesson: str  # the one that teaches it
    meaning: str
    picture: Picture
    forms: tuple[str, ...] = ()  # other ways in which a lesson may write it

    @property
    def heading(self) -> str:
        return sentence(self.word)


class Glossary(tuple[Word, ...]):
    def look_up(self, written: str) -> Word | None:
        """
        >>> glossary().look_up("Declaring.").word
        'declare'
        """
        wanted = written.lower().strip(" .,:!")
        return next((each for each in self if wanted in (each.word.lower(), *each.forms)), None)

    def of_lesson(self, lesson_id: str) -> "Glossary":
        """
        >>> [each.word for each in glossary().of_lesson("binary-10")]
        ['even', 'error', 'parity bit']
        """
        return Glossary(each for each in self if each.lesson == lesson_id)

    @property
    def groups(self) -> dict[str, "Glossary"]:
        """The two kinds of word, under their headings."""
        return {
            "Computing words": Glossary(each for each in self if each.lesson not in _ON_CARDS),
            "Card words": Glossary(each for each in self if each.lesson in _ON_CARDS),
        }

    def _repr_html_(self) -> str:
        entries = "".join(
            f'<div style="width:260px">{each.picture.html}'
            f"<p><b>{escape(each.heading)}.</b> {escape(each.meaning)}</p></div>"
            for each in self
        )
        return f'<div style="display:flex;flex-wrap:wrap;gap:12px 20px">{entries}</div>'

    def __repr__(self) -> str:
        return "\n".join(f"{each.word}: {each.meaning}" for each in self)


_ON_CARDS = ("binary-2", "binary-3")
_ARROW = ("00100", "01110", "11111", "00100")


@cache
def glossary() -> Glossary:
    return Glossary([*_number_words(), *_data_words(), *_card_words()])


def _number_words() -> list[Word]:
    return [
        Word(
            "bit",
            "binary-1",
            "One binary digit. It is 0 or 1.",
            draw.bits("01101", "one bit", ringed=2),
            ("bits",),
        ),
        Word(
            "binary",
            "binary-1",
            "Writing numbers with only two digits, 0 and 1. It is also called base 2.",
            draw.bits("1101", "13 in binary"),
        ),
        Word(
            "denary",
            "binary-1",
            "Our everyday numbers, with ten digits, 0 to 9. It is also called decimal, or base 10.",
            draw.writing("0 1 2 3 4", "5 6 7 8 9"),
            ("decimal",),
        ),
        Word(
            "place value",
            "binary-1",
            "What a 1 is worth in that place. In binary, each place is double the place on "
            "its right.",
            draw.bits("1101", "8 + 4 + 1 = 13", values=True),
            ("place values",),
        ),
        Word(
            "carry",
            "binary-1",
            "To move a 1 into the next column on the left, when a column is full.",
            draw.bits("10", "1 + 1 = 10", ringed=0),
            ("carries", "carrying"),
        ),
        Word("byte", "binary-7", "A group of 8 bits.", draw.bits("01001101", "8 bits"), ("bytes",)),
        Word(
            "most significant bit",
            "binary-7",
            "The bit on the left. It has the largest place value.",
            draw.bits("01001101", "MSB", ringed=0, values=True),
            ("msb",),
        ),
        Word(
            "least significant bit",
            "binary-7",
            "The bit on the right. It has the smallest place value.",
            draw.bits("01001101", "LSB", ringed=7, values=True),
            ("lsb",),
        ),
        Word(
            "nibble",
            "binary-7",
            "A group of 4 bits. It is half of a byte.",
            draw.bits("1101", "4 bits"),
            ("nibbles",),
        ),
        Word(
            "hexadecimal",
            "binary-7",
            "Writing numbers with 16 digits: 0 to 9, then A to F. "
            "It is also called hex, or base 16.",
            draw.bits("1101", "D in hex"),
            ("hex",),
        ),
        Word(
            "overflow",
            "binary-8",
            "An error: the answer is too big for the number of bits.",
            draw.bits("100000000", "no room for bit 9", ringed=0),
            ("overflow error",),
        ),
        Word(
            "shift",
            "binary-8",
            "To move all the bits left or right. One place left multiplies by 2. "
            "One place right divides by 2.",
            draw.changed_bits("00101", "01010", "00101 moves left, and becomes 01010"),
            ("binary shift",),
        ),
        Word(
            "two's complement",
            "binary-8",
            "A way to write negative numbers. The place value of the left bit is negative.",
            draw.bits("10011", "−16 + 2 + 1 = −13", ringed=0),
        ),
    ]


def _data_words() -> list[Word]:
    return [
        Word(
            "character set",
            "binary-9",
            "A list of characters (letters, digits and signs), with a number for each one.",
            draw.writing("A is 65", "B is 66", "? is 63"),
            ("character", "characters"),
        ),
        Word(
            "ASCII",
            "binary-9",
            "A character set that uses 7 bits. It has 128 characters.",
            draw.bits("1000001", "A is 65"),
        ),
        Word(
            "Unicode",
            "binary-9",
            "A very large character set. It has the letters of most languages, and emoji.",
            draw.writing("A é ñ", "Ω Ж ♥"),
        ),
        Word(
            "pixel",
            "binary-9",
            "One small square of a picture. It has one colour.",
            draw.pixels(_ARROW, "One square of a picture is circled", ringed=(0, 2)),
            ("pixels",),
        ),
        Word(
            "bitmap",
            "binary-9",
            "A picture that is stored as rows of pixels.",
            draw.pixels(_ARROW, "A picture of an arrow, and its bits"),
        ),
        Word(
            "resolution",
            "binary-9",
            "The number of pixels in a picture: its width × its height.",
            draw.two_photos(
                "A picture with few pixels, and with more", (12, 3, "12 × 8"), (24, 3, "24 × 16")
            ),
        ),
        Word(
            "colour depth",
            "binary-9",
            "The number of bits for each pixel. More bits give more colours.",
            draw.two_photos(
                "A picture in 2 colours, and in 8", (24, 1, "1 bit"), (24, 3, "3 bits")
            ),
        ),
        Word(
            "kilobyte",
            "binary-9",
            "A kilobyte (kB) is 1,000 bytes. A megabyte (MB) is 1,000 kB. "
            "A gigabyte (GB) is 1,000 MB.",
            draw.writing("1 kB = 1,000 bytes", "1 MB = 1,000 kB", "1 GB = 1,000 MB"),
            ("megabyte", "gigabyte"),
        ),
        Word(
            "run",
            "binary-9",
            "A group of pixels with the same colour, side by side.",
            draw.bits("0001111", "two runs"),
            ("runs",),
        ),
        Word(
            "compression",
            "binary-9",
            "Storing data in fewer bits. Run-length encoding is one way to do it.",
            draw.writing("000000011111", "↓", "7×0, 5×1"),
            ("run-length encoding",),
        ),
        Word(
            "even",
            "binary-10",
            "0, 2, 4, 6 and 8 are even numbers. 1, 3, 5 and 7 are odd numbers.",
            draw.writing("even: 0 2 4 6", "odd: 1 3 5 7"),
            ("odd",),
        ),
        Word(
            "error",
            "binary-10",
            "Something that is wrong. For example, a bit changes when it is sent.",
            draw.changed_bits("01101", "01100", "01101 is sent, and 01100 arrives", ringed=4),
            ("errors",),
        ),
        Word(
            "parity bit",
            "binary-10",
            "An extra bit that helps to detect an error. "
            "With even parity, it makes the number of 1s even.",
            draw.bits("11101", "four 1s: even", ringed=0),
            ("parity", "even parity"),
        ),
    ]


def _card_words() -> list[Word]:
    return [
        Word(
            "line",
            "binary-2",
            "One player's cards, face down in a row. All the lines make a circle.",
            draw.line(),
            ("lines",),
        ),
        Word(
            "signal",
            "binary-2",
            "To show a card's number on your fingers, so that you can steal (take) that card.",
            signal_picture(9),
            ("steal",),
        ),
        Word(
            "hand",
            "binary-2",
            "In these lessons, the part of your body with fingers. It never means your cards.",
            signal_picture(19),
        ),
        Word(
            "clash",
            "binary-2",
            "Two or more players signal the same card. Nobody gets it.",
            draw.clash(),
            ("clashes", "clashed", "clashing"),
        ),
        Word(
            "face down",
            "binary-3",
            "You see only the back of the card. Face up means that you see its number and "
            "its suit.",
            draw.up_and_down(),
            ("face up",),
        ),
        Word(
            "suit",
            "binary-3",
            "The sign on a card. A pack has four suits, with 13 cards of each.",
            draw.suits(),
            ("suits",),
        ),
        Word(
            "three of a kind",
            "binary-3",
            "Three cards with the same number or letter. "
            "J is jack, Q is queen, K is king and A is ace.",
            draw.cards_on_felt("QD QS QC"),
        ),
        Word(
            "four of a suit",
            "binary-3",
            "Four cards with the same sign. Their numbers do not matter.",
            draw.cards_on_felt("2H 5H 9H KH"),
        ),
        Word(
            "set",
            "binary-3",
            "Three of a kind, or four of a suit. You need a set to win.",
            draw.both_sets(),
            ("sets",),
        ),
        Word(
            "fan",
            "binary-3",
            "Your cards, spread out and held up. The other players can see them. You cannot.",
            draw.fan(),
            ("fans", "fanned"),
        ),
        Word(
            "declare",
            "binary-3",
            "To say “I have a set”. If you are right, you win.",
            draw.declare(),
            ("declares", "declared", "declaring"),
        ),
        Word(
            "knocked out",
            "binary-3",
            "Out of the game, because you declared with no set. "
            "The others can still steal your cards.",
            draw.knocked_out(),
        ),
    ]
