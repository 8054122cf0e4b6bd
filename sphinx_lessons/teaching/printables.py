"""The sheets that a teacher can print. One seed gives one sheet, and the key that goes with it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from sphinx_lessons.course.binary.help import Help
from sphinx_lessons.course.glossary import glossary
from sphinx_lessons.errors import InputError, whole_number
from sphinx_lessons.phrases import listed
from sphinx_lessons.seeding import Dice
from sphinx_lessons.teaching import binary_sheets, sphinx_sheets, unit_sheets, unit_test
from sphinx_lessons.teaching.pages import render

CORE_LEVEL = 2


@dataclass(frozen=True)
class Printable:
    """`content` gives the values for the template that has the sheet's name, or `template`.

    It is given the dice and, if the sheet `has_levels`, the level.
    """

    name: str
    about: str
    content: Callable[..., dict[str, Any]]
    has_key: bool = True
    is_seeded: bool = True
    has_levels: bool = False
    template: str = ""

    @property
    def title(self) -> str:
        return self.name.replace("-", " ").capitalize().replace("match", "Match")

    def stem(self, seed: int, level: int = CORE_LEVEL) -> str:
        """The start of its files' names."""
        ending = f"-level-{level}" * (self.has_levels and level != CORE_LEVEL)
        return f"{self.name}-{seed}{ending}" if self.is_seeded else self.name

    def html(self, seed: int = 1, *, answers: bool = False, level: int = CORE_LEVEL) -> str:
        """A page that fits both A4 and Letter paper."""
        seed, level = whole_number(seed, "A seed", 0), Help.read(level)
        if answers and not self.has_key:
            raise InputError(f"The {self.title.lower()} asks no questions, so it has no key.")
        content = self.content(Dice(seed, "print", self.name), *[level] * self.has_levels)
        return render(
            self.template or self.name,
            sheet=self,
            seed=seed,
            level=level,
            answers=answers,
            **content,
        )


def _unit_sheet(about: str, sheet: unit_sheets.UnitSheet) -> Printable:
    about = f"{about} Two sides, or four at level 1. The key says what common wrong answers mean."
    return Printable(sheet.name, about, sheet.content, has_levels=True, template="unit-worksheet")


PRINTABLES = (
    Printable(
        "finger-chart",
        "Every signal from 0 to 31, and a secret word to read. One for each table.",
        binary_sheets.finger_chart,
    ),
    Printable(
        "glossary",
        "Every word of the binary lessons, with a picture and room for a translation. Two sides.",
        lambda _: {"words": glossary()},
        has_key=False,
        is_seeded=False,
    ),
    Printable(
        "binary-worksheet",
        "Read, show, add one and signal a card. The key says what common wrong answers mean.",
        binary_sheets.binary_worksheet,
        has_levels=True,
    ),
    _unit_sheet("Between binary, denary and hex.", unit_sheets.BYTES),
    _unit_sheet("Adding and overflow, then shifts and negatives.", unit_sheets.SUMS),
    _unit_sheet("Text and file sizes, then pictures.", unit_sheets.WORDS),
    _unit_sheet("Parity bits, and the card trick.", unit_sheets.PARITY),
    Printable(
        "unit-test",
        "The test that ends the binary unit, on four sides. The key is its mark scheme.",
        unit_test.on_paper,
    ),
    Printable(
        "bidding-worksheet",
        "Read bids, spell them, find those that a hand cannot spell, and score a deal.",
        sphinx_sheets.bidding_worksheet,
    ),
    Printable(
        "puzzle-sheet",
        "Four proved Sphinx puzzles from the bank, easiest first, on two sides.",
        sphinx_sheets.puzzle_sheet,
    ),
    Printable(
        "death-match-rules",
        "The rules of Death Match on one side, with a worked example. One for each table.",
        binary_sheets.rules_example,
        has_key=False,
    ),
    Printable(
        "rules-card",
        "Death Match on one side and Sphinx on the other, with worked examples.",
        lambda dice: binary_sheets.rules_example(dice) | sphinx_sheets.rules_example(dice),
        has_key=False,
    ),
    Printable(
        "tactics-card",
        "What the Sphinx lessons found, to keep by you at the table.",
        sphinx_sheets.tactics_card,
        has_key=False,
        is_seeded=False,
    ),
    Printable(
        "score-sheet",
        "A nine-deal match of Sphinx, with one deal filled in to show how.",
        sphinx_sheets.score_sheet,
        has_key=False,
    ),
)


def printable(name: str) -> Printable:
    """
    >>> printable("Finger chart").name
    'finger-chart'
    """
    wanted = re.sub(r"[\s_]+", "-", str(name).strip().lower())
    for each in PRINTABLES:
        if each.name == wanted:
            return each
    names = listed((each.name for each in PRINTABLES), "or")
    raise InputError(f'There is no sheet called "{name}". Choose {names}.')
