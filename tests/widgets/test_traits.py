"""What the docs list to read from each widget is a trait, which can be observed and linked."""

import asyncio
import inspect
import re
from dataclasses import asdict
from pathlib import Path

import ipywidgets
import pytest
import traitlets

from sphinx_lessons import fingers, sphinx, widgets
from sphinx_lessons.course import daily
from sphinx_lessons.course.progress.played_deals import DealLog, DealReport, _Entry
from sphinx_lessons.course.progress.saved_matches import Autosave
from sphinx_lessons.death_match.rules.circle import place_of
from sphinx_lessons.errors import InputError
from sphinx_lessons.teaching.set_work import Work
from sphinx_lessons.widgets.core.base import Widget
from sphinx_lessons.widgets.core.exercise_widget import ExerciseWidget
from sphinx_lessons.widgets.core.traits import StateTrait
from sphinx_lessons.widgets.daily.deal_of_the_day import FIRST_GOES, FirstGo
from sphinx_lessons.widgets.match.solo import SoloMatch
from tests.clicks import cards_sent, click

DOCS = Path(__file__).parents[2] / "docs" / "python" / "widgets.md"
HAND = "6D 7D 8S 9S 10S 6H 7H AH 6C 7C QC AC"
DAY, OTHER_DAY = "2026-03-02", "2026-03-06"
OF_EXERCISES = {"exercise", "verdict"}


def documented(name):
    """The traits in a widget's row of the docs' table: those to set, and those only to read."""
    table = DOCS.read_text(encoding="utf-8").split("## Traits")[1].split("\n## ")[0]
    rows = [
        [set(re.findall(r"`(\w+)`", cell)) for cell in line.split("|")[1:-1]]
        for line in table.splitlines()
        if line.startswith("| `")
    ]
    ((to_set, to_read),) = [row[1:] for row in rows if name in row[0]]
    return to_set, to_read


def state_traits(kind):
    return {name: each for name, each in kind.class_traits().items() if type(each) is StateTrait}


def settable(kind):
    return {name for name, each in state_traits(kind).items() if not each.read_only}


@pytest.mark.parametrize("name", widgets.__all__)
def test_all_that_a_widget_offers_to_read_is_a_documented_trait(name):
    kind, (to_set, to_read) = getattr(widgets, name), documented(name)
    traits = state_traits(kind)
    of_exercises = OF_EXERCISES if issubclass(kind, ExerciseWidget) else set()
    assert traits.keys() - {"value"} == to_set | to_read | of_exercises
    assert settable(kind) - {"value"} == to_set
    assert all(each.__doc__.count(".") > 1 for each in traits.values())  # what it is; how it is set
    assert not traits.keys() & kind.class_traits(sync=True).keys()
    properties = {
        key for key, _ in inspect.getmembers_static(kind, lambda it: type(it) is property)
    }
    assert [key for key in properties - set(dir(Widget)) if key[0] != "_"] == []


def late_deal():
    """South is to play, with two cards left."""
    states = sphinx.play_out(sphinx.Deal.shuffled(3), sphinx.Novice()).replay()
    return next(each for each in states if each.to_move == 0 and len(each.history) == 7)


def answering(widget, do):
    do("answer", widget.exercise.answer)
    do("next_exercise")


def checking(widget, do):
    do("check")
    do("next_exercise")


def sitting(widget, do):
    do("start", "Ada")
    widget.quiz.submit(widget.exercise.answer)
    do("refresh")
    do("next_exercise")
    while widget.stage == "question":
        widget.quiz.submit(widget.exercise.answer)  # whatever its kind
        do("next_exercise" if widget.stage == "question" else "refresh")


def examining(test, do):
    """It gives no verdict, to the page or to an observer."""
    test.observe(lambda change: pytest.fail("The mark was given away."), "verdict")
    sitting(test, do)
    return {"verdict"}


def drilling(drill, do):
    while not drill.working_on:
        if isinstance(right := drill.exercise.answer, int):
            do("answer", fingers.backwards(right & 31))
        do("next_exercise")


def sprinting(sprint, do):
    do("start")
    do("answer", sprint.exercise.answer)
    do("answer", 31 - sprint.exercise.answer)


def playing(table, do):
    do("hint")
    do("play", table.deal.legal_cards[0].code)


def daily_deal(table, do):
    over = sphinx.play_out(daily.deal_of_the_day(OTHER_DAY), sphinx.Novice())
    FIRST_GOES.bookmark(OTHER_DAY).keep(asdict(FirstGo(sphinx.to_text(over), "Bid made.")))
    do("go_to_day", OTHER_DAY)
    do("load_text", sphinx.to_text(late_deal()))
    do("hint")


def puzzling(table, do):
    do("claim", True)
    while table.verdict is None:
        do("play", table.run.now.legal_cards[-1].code)
    do("go_to_day", OTHER_DAY) if hasattr(table, "go_to_day") else do("next_exercise")
    do("solution")


def death_match(table, do):
    while table.phase != "over":
        if table.phase == "fan":
            do("lay_down")
        elif table.phase == "signal":
            do("mark", list(place_of(table.view.sizes, 0, 1)))
            do("show", 1)
            do("ready")
        else:
            do("show_arrows" if table.phase == "decode" else "pick_up")


def improving(page, do):
    deal = sphinx.play_out(sphinx.Match.shuffled(3, 1).deal, sphinx.Novice())
    Autosave().keep(sphinx.Match(3, 1, (deal,)), ["Novice", "Novice"])
    DealLog(deal)._bookmark.keep(_Entry(report=DealReport(True, 1, (), score=20)).written())
    widgets.PuzzleTable("zero-1-1").solution()
    do("refresh")


def steps(*moves):
    def script(widget, do):
        for move in moves:
            do(*move) if isinstance(move, tuple) else move(widget, do)

    return script


def one_program(check, do):
    """Its one exercise never changes, and a page cannot send it a function."""
    check.check(lambda place: 0)
    return {"exercise"}


# For each widget with a trait: its options, and moves that change them all. A script may return
# the traits that no move can change.
SCRIPTS = {
    "AskTheCoach": ({}, steps(("enter", "type hand", HAND), ("ask",))),
    "BidPicker": (
        {},
        steps(
            ("set_hand", "6C 7C 8C 9C 10C JC QC KC AC 6D 7D 8D"),
            ("set_hand", HAND),
            ("pick", "6C 7C 6D"),
            ("set_coach", True),
        ),
        {"exercises": "sphinx-1/spell"},
        steps(("impossible",), ("next_exercise",)),
    ),
    "BinaryDrill": ({"seed": 1}, drilling),
    "BitToy": ({}, steps(("toggle", 1))),
    "Bits": ({"skill": "read-byte", "seed": 1}, answering),
    "CodeCheck": ({}, one_program),
    "DealOfTheDay": ({"day": DAY}, daily_deal),
    "DealRecall": ({}, steps(("enter", "type hand", HAND), ("ask",))),
    "DeathMatchTable": ({"games": 2, "opponents": "careful", "seed": 25}, death_match),
    "ExitQuiz": ({}, sitting),
    "FingerSignals": (
        {},
        steps(("toggle", 1), ("use_hands", 2), ("practise", "show"), checking),
    ),
    "Homework": ({"work": Work("Monday", questions="Bits in a byte? = 8")}, sitting),
    "Improvement": ({}, improving),
    "LessonSlides": ({}, steps(("go_to", 12))),
    "ParityTrick": ({}, steps(("go_on",)), {"magician": "you"}, checking),
    "Projector": ({}, steps(("reveal",), ("choose", "card"))),
    "PuzzleOfTheDay": ({"day": DAY}, puzzling),
    "PuzzleTable": ({"puzzles": ["zero-1-1", "zero-1-2"]}, puzzling),
    "Question": ({"exercises": "binary-1/think"}, answering),
    "Scorer": ({}, steps(("start", ["Ann", "Bo", "Cy"]))),
    "SetWork": ({}, steps(("change", {"title": "Monday"}))),
    "SignalCircle": ({}, steps(("toggle", 1), ("sit", 2), ("practise", "signal"), checking)),
    "SphinxTable": ({"game": late_deal(), "opponents": "novice"}, playing),
    "Sprint": ({"seed": 1}, sprinting),
    "TeamRace": ({}, steps(("reveal",), ("choose", "card"))),
    "TrickViewer": (
        {"coach": False},
        steps(("go_to", 6), ("watch_from", 1)),
        {"exercises": "sphinx-2/follow"},
        steps(lambda it, do: do("answer", str(it.exercise.answer)), ("next_exercise",)),
    ),
    "UnitTest": ({}, examining),
}


@pytest.fixture
def quick_coach(monkeypatch, advice={}):  # noqa: B006
    """It thinks once about each view; and at a table, only about the last cards."""

    def advising(view):
        if view not in advice:
            advice[view] = yield from sphinx.advising(view)
        return advice[view]

    for module in (
        "bidding.bid_picker",
        "coach.ask_the_coach",
        "coach.advice_cache",
    ):
        monkeypatch.setattr(f"sphinx_lessons.widgets.{module}.advising", advising)

    def thinking(solo, is_waited_for):
        if solo.is_turn_of(0) and len(solo.deal.history) >= 7:
            yield from solo.advice.advising(solo.deal.view(0))

    monkeypatch.setattr(SoloMatch, "_thinking_ahead", thinking)


@pytest.mark.usefixtures("quick_coach")
@pytest.mark.parametrize("is_clicked", [True, False], ids=["click", "call"])
@pytest.mark.parametrize("name", [n for n in widgets.__all__ if state_traits(getattr(widgets, n))])
def test_every_trait_fires_with_its_old_and_new_values(name, is_clicked):
    kind, parts = getattr(widgets, name), SCRIPTS[name]
    silent = set(state_traits(kind))
    for options, script in zip(parts[::2], parts[1::2], strict=True):
        silent -= heard_of(kind(**options), script, is_clicked)
    assert silent == set()


def heard_of(widget, script, is_clicked):
    names, heard = list(state_traits(type(widget))), set()
    known = {name: widget.trait_values()[name] for name in names}

    def hear(change):
        assert change.old == known[change.name] != change.new
        known[change.name] = change.new
        heard.add(change.name)

    def do(action, *args):
        click(widget, action, *args) if is_clicked else getattr(widget, action)(*args)
        assert widget.error is None
        assert known.items() <= widget.trait_values().items()

    widget.observe(hear, names)
    return (script(widget, do) or set()) | heard


def test_a_slider_and_a_hand_follow_each_other():
    slider, hand, label = ipywidgets.IntSlider(5), widgets.FingerSignals(), ipywidgets.Label()
    link = ipywidgets.link((slider, "value"), (hand, "number"))
    ipywidgets.dlink((hand, "bits"), (label, "value"))
    assert label.value == "00101"
    click(hand, "add_one")
    assert (slider.value, label.value) == (6, "00110")
    slider.value = 31
    assert (hand.number, label.value) == (31, "11111")
    link.unlink()
    click(hand, "add_one")
    assert (slider.value, label.value) == (31, "00000")


def test_interact_takes_a_widget_as_an_input():
    calls = []
    hand, picker = widgets.FingerSignals(), widgets.BidPicker(HAND)
    ipywidgets.interactive(lambda n, bid: calls.append((n, bid)), n=hand, bid=picker)
    click(hand, "toggle", 2)
    click(picker, "pick", "6C 7C 6D")
    assert calls[-2:] == [(4, None), (4, 6)]


@pytest.mark.parametrize("name", [n for n in widgets.__all__ if settable(getattr(widgets, n))])
def test_a_bad_value_is_refused_in_words_and_changes_nothing(name):
    widget, changes = getattr(widgets, name)(), []
    widget.observe(changes.append)
    for trait in settable(type(widget)):
        for bad in (-1, 10**6, 2.5, "many", [object()]):
            with pytest.raises(InputError):
                setattr(widget, trait, bad)
    assert changes == []


def test_a_trait_that_is_only_to_read_says_so():
    with pytest.raises(traitlets.TraitError, match=r"BidPicker\.bid can be read, not set"):
        widgets.BidPicker().bid = 3


@pytest.mark.usefixtures("quick_coach")
def test_observing_a_table_sends_no_hidden_card_and_gives_no_hint(monkeypatch):
    hints, told = [], []
    monkeypatch.setattr(DealLog, "note_advice", lambda _, decision: hints.append(decision))
    table = widgets.SphinxTable(late_deal(), opponents="novice")
    sent, cards = table.get_state(), cards_sent(table)
    table.observe(lambda change: told.append(change.name))
    assert table.trait_values()["advice"] is None
    assert (table.get_state(), cards_sent(table)) == (sent, cards)
    click(table, "refresh")
    assert "advice" not in told and hints == []
    click(table, "hint")
    assert "advice" in told and hints


def test_a_trait_that_nobody_observes_costs_a_click_nothing(monkeypatch):
    picker, reads = widgets.BidPicker(HAND), []
    monkeypatch.setattr(widgets.BidPicker.possible_bids, "_read", reads.append)
    picker.observe(print, "possible_bids")
    picker.unobserve(print, "possible_bids")
    picker.observe(print, "bid")
    reads.clear()
    click(picker, "toggle", "6C")
    assert reads == []


def test_an_observers_fault_is_shown_and_the_click_stands():
    hand = widgets.FingerSignals()
    hand.observe(lambda change: 1 / 0, "number")
    with pytest.raises(ZeroDivisionError):
        click(hand, "toggle", 0)
    assert hand.number == 1 and "ZeroDivisionError" in hand._frame["error"]


def test_an_observer_may_drive_the_widget_and_hears_of_work_done_in_slices():
    async def count():
        hand, numbers = widgets.FingerSignals(30), []
        hand.observe(lambda change: numbers.append(change.new), "number")
        hand.observe(lambda change: change.new == "11111" and hand.show(2), "bits")
        click(hand, "count_up")
        await hand._task
        return numbers, hand.number

    assert asyncio.run(count()) == ([2], 2)
