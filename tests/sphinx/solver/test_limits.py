"""Slices, interruption, effort and memory."""

from itertools import pairwise

import pytest

from sphinx_lessons import slices
from sphinx_lessons.cards import parse
from sphinx_lessons.slices import finish
from sphinx_lessons.sphinx.solver.engine import SLICE, OutOfEffort
from sphinx_lessons.sphinx.solver.goals import Goal
from sphinx_lessons.sphinx.solver.situation import Situation
from sphinx_lessons.sphinx.solving import Solver, solve, sure_discards

TWELVE = "QD KD AD QS KS AS QH KH AH QC KC AC"
HARD = Situation.after_discard("7D 10D JD AD 7S 9S 7H 10C QC 6S 8H KH", "6S 8H KH", trump="C")
HARD_GOAL = Goal.at_most(6)


def test_long_work_pauses_often_and_reports_a_growing_share():
    solver, marks, shares = Solver(), [0], []
    for step in solver.sure_discards(TWELVE):
        marks.append(solver.nodes)
        shares += [] if step is None else [step]
    assert solver.nodes > 4 * SLICE
    assert max(later - earlier for earlier, later in pairwise(marks)) < 1.1 * SLICE
    assert shares == sorted(shares)
    assert shares[-1] == 1


def test_a_solver_is_still_right_after_work_is_dropped_or_interleaved():
    solver = Solver()
    dropped, other = solver.sure_discards(TWELVE), solver.can(HARD, HARD_GOAL)
    for _ in range(3):
        next(dropped)
        next(other)
    dropped.close()
    assert finish(solver.sure_discards(TWELVE)) == (parse("QC KC AC"),)


def test_too_little_effort_gives_no_verdict_and_never_a_wrong_one():
    answer = solve(HARD, HARD_GOAL, effort=100)
    assert answer.guaranteed is None
    assert answer.reason.startswith("Not settled")
    assert answer.nodes < 200
    with pytest.raises(OutOfEffort):
        finish(Solver(100).can(HARD, HARD_GOAL))


def test_each_step_up_in_effort_only_adds_verdicts():
    situation = Situation.after_discard(
        "6D 7D JD 6S 7S 6H 7H 8H JH QH KH AH", "6D 7D JD", trump="C"
    )
    full = solve(situation, 0)
    for effort in range(0, full.nodes + 10, 5):
        answer = solve(situation, 0, effort=effort)
        assert all(wins in (None, full.cards[card]) for card, wins in answer.cards.items())
        assert answer == solve(situation, 0, effort=effort)
    assert answer == full


def test_a_full_memo_is_trimmed_and_the_answer_stays_the_same():
    roomy, cramped = Solver(), Solver(memo_limit=10 * SLICE)
    expected = finish(roomy.sure_discards(TWELVE))
    assert roomy.remembered > cramped.memo_limit
    work = cramped.sure_discards(TWELVE)
    with pytest.raises(StopIteration) as stop:
        while True:
            if next(work) is None:
                assert cramped.remembered <= cramped.memo_limit
    assert stop.value.value == expected


def test_a_plain_call_shows_progress_only_when_it_is_slow(monkeypatch, capsys):
    monkeypatch.setattr(slices, "QUIET_SECONDS", 1e6)
    sure_discards(TWELVE, bid=9)
    assert capsys.readouterr().err == ""
    monkeypatch.setattr(slices, "QUIET_SECONDS", 0)
    sure_discards(TWELVE, bid=9)
    assert "Interrupt to stop." in capsys.readouterr().err
