import pytest

from sphinx_lessons import widgets
from sphinx_lessons.course import attempts
from sphinx_lessons.errors import InputError
from tests.clicks import click, scene


def working(drawn):
    return (drawn["explore"] or drawn["task"])["board"]["working"]


def values(drawn):
    return [finger["value"] for finger in drawn["task"]["board"]["hands"]["fingers"]]


def test_fingers_bits_and_sum_agree():
    hand = widgets.FingerSignals()
    for finger in (0, 1, 2, 3, 1):
        drawn = click(hand, "toggle", finger)
    assert (hand.number, hand.bits) == (13, "01101")
    assert [column["bit"] for column in working(drawn)["columns"]] == [0, 1, 1, 0, 1]
    assert (working(drawn)["terms"], working(drawn)["total"]) == ([8, 4, 1], 13)
    assert repr(hand) == "<FingerSignals: 01101 shows 8 + 4 + 1 = 13>"


def test_adding_one_shows_its_carries_until_a_finger_is_moved():
    hand = widgets.FingerSignals(11)
    drawn = click(hand, "add_one")
    assert [c["value"] for c in working(drawn)["columns"] if c["carries"]] == [2, 1]
    assert drawn["explore"]["ripple"]["places"] == [0, 1, 2]
    assert click(hand, "toggle", 0)["explore"]["story"] is None


def test_one_hand_overflows_and_two_go_on():
    hand = widgets.FingerSignals()
    hand.count_up()
    assert hand.number == 31
    assert "no finger for the last carry" in click(hand, "add_one")["explore"]["story"]
    assert hand.number == 0
    hand.use_hands(2)
    hand.number = 31
    hand.add_one()
    assert hand.bits == "0000100000"
    assert widgets.FingerSignals("1,000").hands == 2


def test_help_fades_and_comes_back_to_explain():
    drill = widgets.FingerSignals(drill="read", seed=1)
    assert values(scene(drill)) == ["1", "2", "4", "8", "16"]
    assert working(scene(drill))["total"] is None
    drawn = click(drill, "practise", "read", 4)
    assert (values(drawn), working(drawn)) == ([None] * 5, None)
    assert drawn["task"]["board"]["hands"]["mirrored"]
    drawn = click(drill, "answer", f" {drill.exercise.answer} ")
    assert working(drawn)["total"] == drill.number


def test_the_solution_goes_on_the_fingers():
    lesson = widgets.FingerSignals("binary-1/show")
    lesson.solution()
    assert lesson.number == 5


@pytest.mark.parametrize(
    ("exercises", "action", "args", "cause"),
    [
        (None, "toggle", [5], "from 0 to 4"),
        (None, "show", [32], "One hand stops at 31"),
        (None, "use_hands", [3], "from 1 to 2"),
        (None, "practise", ["juggle"], "no drill"),
        (None, "check", [], "No exercise"),
        ("binary-1/read", "toggle", [0], "part of the question"),
        ("binary-1/read", "answer", ["lots"], "in digits"),
        ("binary-1/show", "answer", ["5"], "on the fingers"),
        ("binary-1/show", "add_one", [], "for exploring"),
        ("binary-1/invent", "answer", ["-4"], "0 or more"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(exercises, action, args, cause):
    hand = widgets.FingerSignals(exercises=exercises)
    before = scene(hand)
    assert click(hand, action, *args) == before
    assert cause in str(hand.error)
    assert not attempts.history()


def test_a_number_that_does_not_fit_is_refused():
    with pytest.raises(InputError, match="hands=2"):
        widgets.FingerSignals(40, hands=1)
