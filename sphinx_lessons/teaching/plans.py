"""The lessons of the binary unit, as slides. Their timings and notes are in the notebooks."""

from collections.abc import Mapping
from dataclasses import dataclass

from sphinx_lessons.course.binary.mistakes import Slip
from sphinx_lessons.errors import InputError
from sphinx_lessons.phrases import listed
from sphinx_lessons.seeding import Dice
from sphinx_lessons.teaching import unit_test
from sphinx_lessons.teaching.plan_items import (
    Example,
    ExitQuestion,
    Item,
    KeyWords,
    Practice,
    Question,
    Teaser,
    Told,
    Vote,
)
from sphinx_lessons.teaching.slides import Slide


@dataclass(frozen=True)
class Plan:
    title: str
    parts: Mapping[str, tuple[Item, ...]]

    @property
    def id(self) -> str:
        return _as_id(self.title)

    def slides(self, seed: int = 1) -> list[tuple[str, Slide]]:
        """Each with the part that it is in."""
        dice = Dice(seed, "slides", self.id)
        return [
            (part, slide)
            for part, items in self.parts.items()
            for item in items
            for slide in item.slides(dice)
        ]


def _as_id(title: str) -> str:
    return "-".join(str(title).lower().replace("_", " ").replace("&", " and ").split())


def _title(title: str, *aims: str) -> Told:
    return Told(f"**{title}**", tuple(f"You will {aim}." for aim in aims), "Today")


def _game(twist: str, *rules: str) -> Told:
    return Told(f"**{twist}**", rules, "Death Match")


PLANS = (
    Plan(
        "Fingers and signals",
        {
            "Starter": (
                _title(
                    "Fingers and signals",
                    "count to 31 on one hand",
                    "write numbers in binary",
                    "use binary to play a card game",
                ),
                Teaser("read-fingers", 3, 19),
                Question("doubling", number=2),
                Question("doubling", number=3),
                Question("doubling", number=4),
                Question("read-fingers", 1, 19),
            ),
            "Key words": (
                KeyWords("bit", "binary", "place value"),
                Told(
                    "Why do computers use only **0 and 1**?",
                    (
                        "A finger is raised or folded. That is **two states**.",
                        "A computer is made of tiny switches. Each is on or off.",
                        "Two states are easy to tell apart, so there are few errors.",
                    ),
                    "Key idea",
                ),
            ),
            "Fingers": (
                Example("show-fingers", 1, 13),
                Vote("read-fingers", 3),
                Question("how-many", number=3),
                Practice("Binary in one lesson", "part 1", paper="sections 1 to 3"),
            ),
            "Signals": (
                Example("signal", 3, 18),
                Vote("signal", 3),
                Practice("Binary in one lesson", "part 2", paper="section 4"),
            ),
            "Death Match": (
                _game(
                    "Get three of a kind, or four of a suit",
                    "Hold your 5 cards facing away from you. Never look at them.",
                    "Think you have won? Say so. If you are wrong, you are out.",
                    "Choose another player's card. Then all lay yours face down.",
                    "On three, show its number. Take it, unless someone else chose it.",
                ),
            ),
            "Exit": (
                ExitQuestion("read-bits"),
                Practice(
                    "Binary in one lesson", "the exit quiz", paper="sections 1 and 2 of a new one"
                ),
            ),
        },
    ),
    Plan(
        "Bytes and hex",
        {
            "Starter": (
                _title(
                    "Bytes and hex",
                    "read and write numbers with 8 bits",
                    "convert between binary, denary and hex",
                ),
                Question("read-bits"),
                Question("write-bits"),
                Question("how-high", number=8),
            ),
            "Key words": (
                KeyWords("byte", "denary", "most significant bit", "least significant bit", "hex"),
            ),
            "Bytes": (
                Example("write-byte"),
                Vote("read-byte"),
                Practice(
                    "binary-7", "parts 1 and 2", "read-byte", "write-byte", "significant-bits"
                ),
            ),
            "Hex": (
                Example("bits-to-hex", 1),
                Example("hex-to-bits", 1),
                Example("hex-to-denary", 1),
                Vote("hex-to-denary"),
                Practice("binary-7", "part 3", "bits-to-hex", "hex-to-denary"),
            ),
            "Death Match": (
                _game(
                    "Signal in hex",
                    "Write your card's number in hex. Card 18 is 16 + 2, so it is **12**.",
                    "On three, show your whiteboard.",
                    "The player opposite says it in denary, and finds your card.",
                ),
            ),
            "Exit": (ExitQuestion("write-byte", 1), ExitQuestion("bits-to-hex")),
        },
    ),
    Plan(
        "Adding and overflow",
        {
            "Starter": (
                _title("Adding and overflow", "add two binary numbers", "explain overflow"),
                Question("read-byte"),
                Question("hex-to-bits"),
                Example("denary-to-hex", 1),
            ),
            "Key words": (KeyWords("carry", "overflow"),),
            "Adding": (
                Told(
                    "A column may keep only **one** counter",
                    (
                        "Draw five columns: 16, 8, 4, 2, 1.",
                        "Make **5** with counters. Make **9** in the same columns.",
                        "Now leave at most one counter in each column. Keep the total at 14.",
                    ),
                    "In pairs",
                ),
                Example("add", sum=(11, 15)),
                Vote("add", 3, shows=Slip.THREE_ONES),
                Practice("binary-8", "part 1", "add"),
            ),
            "Overflow": (
                Example("overflow", sum=(20, 18)),
                Vote("overflow", shows=Slip.MISSED_OVERFLOW),
                Practice("binary-8", "part 2", "overflow"),
            ),
            "Death Match": (
                _game(
                    "Signal with a sum",
                    "Write two 5-bit numbers that add up to your card's number.",
                    "Use a carry. Card 12 can be **00111 + 00101**.",
                    "Cards 1, 3, 7 and 15 need no carry.",
                    "The player opposite adds them in binary, and finds your card.",
                ),
            ),
            "Exit": (ExitQuestion("add", sum=(6, 7)), ExitQuestion("overflow")),
        },
    ),
    Plan(
        "Shifts and negatives",
        {
            "Starter": (
                _title(
                    "Shifts and negatives",
                    "multiply and divide by shifting bits",
                    "read and write negative numbers in binary",
                ),
                Question("add", 3, shows=Slip.THREE_ONES),
                Question("hex-to-denary"),
                Question("significant-bits"),
            ),
            "Key words": (KeyWords("shift", "two's complement"),),
            "Shifts": (
                Example("shift"),
                Question("shift", 3, shows=Slip.WRAPPED_ROUND),
                Vote("shift-effect", number=3),
                Practice("binary-8", "part 3", "shift", "shift-effect"),
            ),
            "Negatives": (
                Example("read-signed", 1, -5),
                Example("write-signed", 1, -10),
                Told(
                    "In a byte, the left bit is **−128**",
                    (
                        "**1000 0101** is −128 + 4 + 1 = −123.",
                        "Another way to write −5: write 5, flip every bit, and add 1.",
                    ),
                    "Key idea",
                ),
                Vote("read-signed"),
                Practice("binary-8", "part 4", "read-signed", "write-signed"),
            ),
            "Death Match": (
                _game(
                    "Your little finger is −16",
                    "A positive number counts clockwise, as before.",
                    "A negative number counts the other way. **−1** is the nearest card on your "
                    "right.",
                    "The player opposite reads your fingers, and finds your card.",
                ),
            ),
            "Exit": (ExitQuestion("shift"), ExitQuestion("read-signed", 1)),
        },
    ),
    Plan(
        "Text and file sizes",
        {
            "Starter": (
                _title(
                    "Text and file sizes",
                    "read and write words in ASCII",
                    "work out the size of a message",
                    "convert between bytes, kB, MB and GB",
                ),
                Question("write-byte"),
                Question("shift-effect"),
                Question("read-word", 1),
            ),
            "Key words": (KeyWords("character set", "ASCII", "Unicode", "kilobyte"),),
            "Text": (
                Example("read-word"),
                Vote("ascii"),
                Practice("binary-9", "parts 1 and 2", "read-word", "ascii"),
            ),
            "File sizes": (
                Told(
                    "Size = characters × bits for each one",
                    ("HELLO has 5 characters.", "In 7-bit ASCII, it takes 5 × 7 = **35 bits**."),
                    "Key idea",
                ),
                Question("text-size"),
                Vote("bytes"),
                Example("file-units", suits=lambda question: question.to_larger),
                Practice("", "", "text-size", "file-units"),
            ),
            "Death Match": (
                _game(
                    "Signal in ASCII",
                    "Card 1 is A, which is 65. Card 2 is B, which is 66. And so on.",
                    "Write your card's code in 7 bits. Card 3 is **1000011**.",
                    "The player opposite says the letter (or number), and finds your card.",
                ),
            ),
            "Exit": (ExitQuestion("ascii"), ExitQuestion("file-units")),
        },
    ),
    Plan(
        "Pictures",
        {
            "Starter": (
                _title(
                    "Pictures",
                    "store a picture as bits",
                    "work out a picture's file size",
                    "make it smaller with runs",
                ),
                Question("ascii"),
                Question("bytes"),
                Question("patterns", number=4),
            ),
            "Key words": (KeyWords("pixel", "resolution", "colour depth", "compression"),),
            "Bitmaps": (
                Example("picture", 1),
                Told(
                    "Send a picture",
                    (
                        "Behind a book, lay 4 rows of 4 cards. Face up is 1.",
                        "You may say only “one” and “zero”.",
                        "Your partner draws the picture. Is it the same?",
                    ),
                    "In pairs",
                ),
            ),
            "Size": (
                Example("bits-needed", number=8),
                Vote("bits-needed"),
                Example("picture-size", 3),
                Vote("picture-size"),
                Practice("binary-9", "parts 3 to 6", "picture", "picture-size"),
            ),
            "Runs": (
                Example("runs"),
                Told(
                    "Runs help when they are **long**",
                    (
                        "A row has 100 white pixels, and then 100 black. That is **200 bits**.",
                        "A run takes 8 bits: 7 for how many, and 1 for the colour.",
                        "So the two runs take only **16 bits**.",
                    ),
                    "Key idea",
                ),
                Practice("binary-9", "part 7", "runs"),
            ),
            "Exit": (ExitQuestion("picture-size"), ExitQuestion("runs")),
        },
    ),
    Plan(
        "Find the error",
        {
            "Starter": (
                _title(
                    "Find the error",
                    "add a parity bit, and use it to find an error",
                    "learn a card trick that corrects an error",
                ),
                Question("picture-size"),
                Question("overflow"),
                Question("bits-to-hex"),
            ),
            "Key words": (KeyWords("error", "parity bit"),),
            "Parity": (
                Example("parity", 1),
                Vote("parity"),
                Example("spot-slips", 1),
                Practice("binary-10", "parts 1 to 3", "parity", "spot-slips"),
            ),
            "The trick": (
                Example("parity-cards", 1, suits=lambda question: question.grid[0].count("1") % 2),
                Example("find-turned", 1),
                Practice("binary-10", "part 4", "parity-cards", "find-turned"),
            ),
            "Death Match": (
                _game(
                    "Signal with a parity bit",
                    "Write an even parity bit, then your 5 bits. Card 13 is **1 01101**.",
                    "The player on your left may secretly change **one** bit.",
                    "The player opposite checks it. An error? Send it again, untouched.",
                ),
            ),
            "Exit": (ExitQuestion("parity"), ExitQuestion("spot-slips", 1)),
        },
    ),
    Plan(
        "The test",
        {
            "Starter": (
                _title("The test", "show your working", "show what you know about binary"),
                Question("write-byte"),
                Question("denary-to-hex"),
            ),
            "Key words": (KeyWords("denary", "place value"),),
            "Show your working": (
                Example("file-units", 3),
                Vote("add", 3, shows=Slip.THREE_ONES),
            ),
            "The test": (
                Told(
                    f"**{unit_test.MINUTES} minutes**",
                    (
                        "Work alone. Do not use a calculator.",
                        "Try every question. You can come back to one.",
                        "On paper, show your working. It earns marks.",
                        "On screen, an answer that you submit is final.",
                    ),
                    "The test",
                ),
            ),
            "Exit": (ExitQuestion("hex-to-denary"),),
        },
    ),
)


def plan_called(title: str) -> Plan:
    """
    >>> plan_called("bytes & hex").title
    'Bytes and hex'
    """
    for plan in PLANS:
        if plan.id == _as_id(title):
            return plan
    known = listed((f'"{plan.title}"' for plan in PLANS), "or")
    raise InputError(f'There is no plan called "{title}". Choose {known}.')
