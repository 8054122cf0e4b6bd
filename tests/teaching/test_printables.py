import re
from itertools import product

import pytest

from sphinx_lessons import cards
from sphinx_lessons.cli.main import main
from sphinx_lessons.errors import InputError
from sphinx_lessons.seeding import Dice
from sphinx_lessons.teaching import binary_sheets, sphinx_sheets, unit_sheets
from sphinx_lessons.teaching.printables import PRINTABLES, printable
from sphinx_lessons.widgets.teaching.printables import Printables
from tests.clicks import click
from tests.course.binary.answers import worked_out

VALUES = {"♦": 0, "♠": 1, "♥": 2, "♣": 3}


def body(html):
    return re.sub(r"(?s)<footer>.*?</footer>", "", html.partition("<main>")[2])


def answers_in(html):
    found = re.findall(r'(?s)class="[^"]*answer"[^>]*>(.*?)</(?:span|td|p)>', html)
    return [each for each in found if each.strip()]


@pytest.mark.parametrize("sheet", PRINTABLES, ids=lambda sheet: sheet.name)
def test_one_seed_gives_one_sheet_and_only_the_key_has_answers(sheet):
    page = sheet.html(42)
    assert page == sheet.html(42)
    assert (body(page) != body(sheet.html(43))) == sheet.is_seeded
    assert not re.search(r"<script|(src|href)=\"(?!data:)", page)
    assert answers_in(page) == []
    assert not re.search(r"\*\*|&lt;", body(page)), "markup shows as text"
    if sheet.has_key:
        assert len(answers_in(sheet.html(42, answers=True))) >= 4
    else:
        with pytest.raises(InputError, match="no key"):
            sheet.html(42, answers=True)


def test_a_seed_means_the_same_everywhere():
    key = printable("finger-chart").html(1, answers=True)
    assert "".join(answer[-1] for answer in answers_in(key)) == "HEARTS"


@pytest.mark.parametrize("seed", range(8))
def test_the_binary_key_agrees_with_the_picture(seed):
    sheet = binary_sheets.binary_worksheet(Dice(seed))
    lines = [line.split() for line in sheet["circle"].alt.rstrip(".").split(": ")[1].split("; ")]

    def circle(name):
        at = [line[0] for line in lines].index(name)
        return [card for line in lines[at + 1 :] + lines[:at] for card in line[1:]]

    star = sheet["star_card"].split()[-1]
    assert circle("you")[int(sheet["star"]["bits"], 2) - 1] == star
    assert circle("you")[int(sheet["wanted"]["bits"], 2) - 1] == str(sheet["wanted_card"])
    assert circle(sheet["rival"])[sheet["rival_number"] - 1] == star
    assert all(int(old["bits"], 2) + 1 == int(new["bits"], 2) for old, new in sheet["to_add"])
    assert all(s["backwards"] == int(s["bits"][::-1], 2) != s["number"] for s in sheet["to_read"])
    assert (len(sheet["to_read"]), len(sheet["to_show"])) == (5, 4)


@pytest.mark.parametrize("seed", range(4))
def test_every_spelling_in_the_bidding_key_is_in_the_hand(seed):
    for task in sphinx_sheets.bidding_worksheet(Dice(seed))["to_spell"]:
        assert task["ways"]
        for mix in task["ways"]:
            assert sum(VALUES[sign] for sign in mix) == task["bid"]
            assert all(len(task["hand"].of(cards.suit(sign))) >= mix.count(sign) for sign in mix)


def test_every_seed_finds_four_puzzles_of_rising_level():
    for seed in range(25):
        puzzles = [puzzle for puzzle, _ in sphinx_sheets.puzzle_sheet(Dice(seed))["puzzles"]]
        assert [puzzle.level for puzzle in puzzles] == [1, 2, 3, 4]


@pytest.mark.parametrize("sheet", unit_sheets.UNIT_SHEETS, ids=lambda sheet: sheet.name)
def test_a_unit_worksheets_key_agrees_with_python(sheet):
    for seed, level in product(range(6), (1, 2, 3)):
        sides = sheet.content(Dice(seed), level)["sides"]
        asked = [
            each.exercise for side in sides for part in side.sections for each in part.questions
        ]
        assert len(set(map(repr, asked))) == len(asked) >= 21
        asked = [each for each in asked if hasattr(each, "mat")]
        assert [each.answer for each in asked] == [worked_out(each) for each in asked]


def test_the_printed_key_has_the_sum_under_the_bits_that_it_shows():
    key = printable("sums-worksheet").html(3, answers=True)
    for table in re.findall(r'(?s)<table class="mat">.*?</table>', key)[:6]:
        rows = (
            "".join(re.findall(r'"(?:given|box answer)">(\d)', row)) for row in table.split("<tr")
        )
        first, second, total = (int(row, 2) for row in rows if row)
        assert first + second == total


def test_each_level_is_a_sheet_of_its_own(tmp_path):
    assert (
        main(
            [
                "print",
                "binary-worksheet",
                "sums-worksheet",
                "--level",
                "all",
                "--out",
                str(tmp_path),
            ]
        )
        == 0
    )
    assert len({body(file.read_text(encoding="utf-8")) for file in tmp_path.iterdir()}) == 12
    support = (tmp_path / "sums-worksheet-1-level-1.html").read_text(encoding="utf-8")
    assert "Done for you" in support
    widget = Printables("sums-worksheet")
    assert click(widget, "use_level", 1)["html"] == support
    assert click(widget, "use_level", 4)["level"] == 1
    assert click(widget, "choose", "unit-test")["level"] is None


def test_the_command_writes_every_sheet_and_key(tmp_path):
    for _ in range(2):
        assert main(["print", "--seed", "7", "--out", str(tmp_path)]) == 0
    assert len(list(tmp_path.iterdir())) == 14 + 9
    key = (tmp_path / "binary-worksheet-7-answers.html").read_text(encoding="utf-8")
    assert key == printable("binary-worksheet").html(7, answers=True)


@pytest.mark.parametrize(
    ("words", "why"),
    [(["rules-card", "poster"], 'no sheet called "poster"'), (["--seed", "-1"], "A seed")],
)
def test_the_command_refuses_bad_input_before_writing(tmp_path, capsys, words, why):
    assert main(["print", *words, "--out", str(tmp_path)]) == 2
    assert why in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_the_widget_keeps_its_sheet_after_a_bad_seed():
    widget = Printables("finger chart")
    click(widget, "show_answers", True)
    shown = click(widget, "use_seed", " 42 ")
    assert shown["html"] == printable("finger-chart").html(42, answers=True)
    assert click(widget, "use_seed", "-3") == shown
    assert "A seed" in str(widget.error)
    assert click(widget, "choose", "score-sheet")["answers"] is None


def test_the_death_match_rules_print_alone():
    alone, both = (printable(name).html() for name in ("Death Match rules", "rules-card"))
    assert [page.count('<div class="page">') for page in (alone, both)] == [1, 2]
    assert "Sphinx" not in body(alone)
