"""A reload finds each kind of puzzle, and each of the room's forms, as it was left."""

import pytest

from sphinx_lessons import widgets
from sphinx_lessons.course import attempts, progress
from sphinx_lessons.course.progress import store
from sphinx_lessons.widgets.puzzle.own_puzzles import EXAMPLE_SET
from tests.clicks import click, scene
from tests.widgets.test_puzzle_table import LOWEST, play_out, solve


def reloaded(make=widgets.PuzzleTable):
    store._store_in.cache_clear()
    return make()


def answer(table, move):
    return click(table, "discard" if move[1:] else "play", str(move))


def test_be_sure_counts_only_its_own_puzzles():
    room = widgets.PuzzleTable()
    solve(room)
    click(room, "open_tab", "odds")
    for _ in range(2):
        answer(room, room.exercise.answer)
        click(room, "next_exercise")
    assert scene(room)["oddsTrainer"]["solved"] == 2
    assert click(room, "open_tab", "train")["trainer"]["solved"] == 1


def test_your_own_hand_is_kept_half_typed_and_then_answered():
    room = widgets.PuzzleTable()
    click(room, "open_tab", "hand")
    for what, value in (("type hand", "6d 7d 1"), ("leader", 1), ("goal", "any")):
        click(room, "enter", what, value)
    again = reloaded()
    assert scene(again)["hand"] == scene(room)["hand"]
    click(again, "enter", "type hand", LOWEST)
    click(again, "ask")
    last = reloaded()
    assert scene(last)["board"] == scene(again)["board"]
    assert click(last, "edit")["hand"]["entry"]["piles"][0]["text"] == LOWEST


def test_your_own_set_is_kept_half_typed_and_then_at_its_puzzle():
    room = widgets.PuzzleTable()
    click(room, "open_tab", "set")
    click(room, "type_set", "sphinx 1\npuzzle Mi")
    click(room, "open_tab", "train")
    room = reloaded()
    assert click(room, "open_tab", "set")["set"]["text"] == "sphinx 1\npuzzle Mi"
    click(room, "open_set", EXAMPLE_SET)
    click(room, "go_to_exercise", 2)
    assert reloaded().puzzle.id == "A full hand"
    progress.start_afresh("Ben")
    assert scene(room)["tab"] == "train"
    assert click(room, "open_tab", "set")["set"]["text"] == EXAMPLE_SET


def test_best_play_is_kept_after_a_wrong_try_which_still_counts():
    room = widgets.PuzzleTable()
    click(room, "open_tab", "odds")
    problem, hint = room.exercise.problem, room.hint()
    answer(room, problem.natural)
    again = reloaded()
    shown = scene(again)["odds"]
    assert again.exercise.problem is problem and not scene(again)["oddsTrainer"]["secondGo"]
    assert (shown["wrong"], shown["quiz"]["hints"]) == ([problem.natural[0].code], [hint])
    answer(again, problem.best)
    assert [each.try_number for each in attempts.history()] == [1, 2]
    assert reloaded().exercise.problem is not problem


def test_the_daily_puzzle_keeps_its_hints_and_its_cards():
    def make():
        return widgets.PuzzleOfTheDay("2026-03-05")

    daily = make()
    assert click(daily, "hint")["board"]["quiz"]["hints"]
    daily = reloaded(make)
    assert scene(daily)["board"]["quiz"]["hints"] == [daily.exercise.hints[0]]
    click(daily, "play", daily.puzzle.key[0].code)
    click(daily, "hint")
    assert scene(reloaded(make))["board"] == scene(daily)["board"]


def test_a_reload_does_not_take_back_a_wrong_card():
    def make():
        return widgets.PuzzleTable("zero-2-6")

    table = make()
    click(table, "play", table.puzzle.trap[0].code)
    table = reloaded(make)
    assert table.run.slip.move == table.puzzle.trap
    play_out(table, right=False)
    assert not table.verdict
    assert reloaded(make).run == table.run.slip.before


def test_a_program_that_drives_the_table_can_be_run_again():
    for _ in range(2):
        (table := widgets.PuzzleTable("zero-2-6")).claim(True)
        assert table.run.stage == "play"


@pytest.mark.parametrize("moves", [["AH"], ["KS"] * 2, "x", None])
def test_a_place_that_does_not_fit_is_passed_over(moves):
    place = {"claim": True, "moves": moves, "hints": 1, "tries": 0}
    progress.save("puzzle-go", "puzzles/zero-2-6", place)
    assert widgets.PuzzleTable("zero-2-6").run.stage == "claim"
