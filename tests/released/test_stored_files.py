"""What version 0.1.0 stored opens whole. Its own code wrote 0.1.0/: never edit those files."""

import csv
import shutil
from pathlib import Path

import pytest

from sphinx_lessons import cards, sphinx, widgets
from sphinx_lessons.cli.main import main
from sphinx_lessons.course import attempts, habits, progress
from sphinx_lessons.course.progress import transfer
from tests.clicks import scene

STORED = Path(__file__).parent / "0.1.0"
EXPORT = STORED / "sphinx-progress-Sam.json"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Zoë did Binary 1 and the exit quiz. Then Sam began Sphinx 1 and a match."""
    shutil.copytree(STORED / "sphinx-progress", tmp_path / "sphinx-progress")
    monkeypatch.setenv("SPHINX_LESSONS_DIR", str(tmp_path))


def assert_is_sams_match(match):
    deal = match.deal
    assert (match.seed, match.length, match.score_sheet) == (5, 3, ((4, 3, 2),))
    assert (deal.trump, deal.bids, deal.tricks_won) == (cards.suit("D"), (1, 2, 1), (1, 0, 1))
    assert str(deal.hands[0]) == "8♥ 9♥ 10♥ Q♥ 7♣ 10♣ K♣"
    assert (str(deal.trick.cards), deal.to_move) == ("8♠", 0)


def assert_is_sams_progress():
    assert (progress.learner().name, progress.damage()) == ("Sam", [])
    guess, wrong, right = attempts.history()
    assert (guess.exercise, guess.kind, guess.correct) == ("sphinx-1/highest-bid", "guess", False)
    assert guess.time == 1798762147.7013128
    assert (wrong.correct, wrong.mistake.id) == (False, "misses-impossible")
    assert (right.exercise, right.correct) == ("sphinx-1/cannot-spell", True)
    assert (right.try_number, right.hints_seen, right.solution_seen) == (2, 1, True)
    costs = [(habit.id, habit.points) for habit in habits.costliest_habits()]
    assert costs == [("underbidding", 7.37), ("shed", 3.77), ("lose-the-lead", 1.99)]
    assert scene(widgets.CourseMap())["tracks"][0]["match"] == "Deal 2 of 3"
    table = widgets.SphinxTable()
    assert_is_sams_match(table.match)
    assert "Spoiler" in str(scene(table))
    table.play("8H")
    assert str(table.deal.history[2].cards).startswith("8♠ 8♥")


def test_the_last_learner_carries_on(folder):
    assert_is_sams_progress()


def test_the_other_learner_is_there_too(folder):
    sam, zoe = progress.learners()
    assert (sam.name, zoe.name) == ("Sam", "Zoë")
    progress.switch_to(zoe.id)
    assert (len(attempts.history()), progress.damage()) == (25, [])
    assert [each.exercise for each in attempts.history() if not each.correct] == ["exit/1/reading"]
    assert progress.saved("my-topic", dict) == {"a-key": {"any": "JSON"}}
    sphinx_track, binary_track = scene(widgets.CourseMap())["tracks"]
    assert (sphinx_track["match"], binary_track["lessons"][0]["done"]) == (None, 20)


def test_an_export_is_imported_on_a_new_computer():
    transfer.take_in(transfer.read_export(EXPORT.read_bytes()))
    assert_is_sams_progress()


def test_an_export_adds_nothing_to_the_folder_that_it_came_from(folder):
    transfer.take_in(transfer.read_export(EXPORT.read_bytes()))
    assert len(progress.learners()) == 2
    assert_is_sams_progress()


def test_an_export_is_reported_on(tmp_path):
    assert not main(["report", str(EXPORT), "--out", str(tmp_path)])
    with (tmp_path / "class-report.csv").open(encoding="utf-8-sig") as file:
        _, row = csv.reader(file)
    assert {"Sam", "Does not see that a bid cannot be spelt"} <= set(row)


def test_a_saved_match_loads():
    assert_is_sams_match(sphinx.notation.load(STORED / "match.txt"))
    assert_is_sams_match(widgets.SphinxTable(STORED / "match.txt").match)


def test_a_puzzle_set_loads():
    found = sphinx.load_puzzles(STORED / "puzzles.txt")
    assert [(each.id, str(each.goal), each.guaranteed, str(each.key)) for each in found] == [
        ("Keep the six #1", "exactly 0", True, "10♠"),
        ("all-the-rest-1-8", "exactly 5", True, "K♣"),
        ("zero-2-2", "exactly 0", True, "8♦ J♦ K♦"),
        ("sabotage-1-1", "stop West making 2", True, "K♦ A♦"),
    ]
    own, blind, *_ = found
    assert (own.note, own.moral) == ("Club night # 3: mind the lead.", "# 1 rule: count.")
    assert (blind.start.tricks_won, blind.start.voids[2]) == ((2, 1, 3), {cards.suit("D")})
    assert widgets.PuzzleTable(file=STORED / "puzzles.txt").puzzle == own
