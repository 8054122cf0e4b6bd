import pytest

from sphinx_lessons import widgets
from sphinx_lessons.course import attempts
from sphinx_lessons.errors import InputError
from tests.clicks import click, scene


def raised(hands):
    return sum(finger["raised"] << place for place, finger in enumerate(hands["fingers"]))


def test_a_signal_keeps_its_number_until_it_is_revealed():
    screen = widgets.Projector(number=45)
    board = scene(screen)["board"]
    assert (raised(board["hands"]), board["working"]) == (45, None)
    assert click(screen, "reveal")["board"]["working"]["total"] == 45
    assert click(screen, "toggle", 0)["board"]["working"] is None
    assert screen.answer == "0000101100 is 32 + 8 + 4 = 44"


def test_a_number_keeps_its_fingers_until_it_is_revealed():
    screen = widgets.Projector("number", seed=1)
    drawn = click(screen, "show", " 13")
    assert (drawn["prompt"], raised(drawn["board"]["hands"])) == ("Show **13**", 0)
    assert raised(click(screen, "reveal")["board"]["hands"]) == 13


@pytest.mark.parametrize("activity", ["star", "card", "clash"])
def test_a_circle_gets_its_arrows_when_revealed_and_nothing_is_recorded(activity):
    screen = widgets.Projector(activity, players=10, level=3, seed=1)
    hidden = scene(screen)
    assert (hidden["answer"], hidden["task"]["circle"]["arrows"]) == (None, [])
    assert not any(card["number"] for card in hidden["task"]["circle"]["cards"])
    shown = click(screen, "reveal")
    assert shown["answer"] == screen.answer
    assert shown["task"]["circle"]["arrows"]
    assert not click(screen, "next")["revealed"]
    assert not attempts.history()


def test_the_teacher_can_move_the_star():
    screen = widgets.Projector("star", seed=1)
    click(screen, "pick", [1, 2])
    assert raised(click(screen, "reveal")["task"]["fingers"]["hands"]) == 3
    with pytest.raises(InputError):
        screen.pick((0, 0))
    assert screen.is_revealed


@pytest.mark.parametrize("activity", ["number", "star"])
def test_a_class_is_never_asked_for_a_rude_gesture(activity):
    screen, asked = widgets.Projector(activity, seed=1), set()
    for _ in range(40):
        drawn = click(screen, "reveal")
        asked.add(raised((drawn["board"] or drawn["task"]["fingers"])["hands"]))
        screen.next()
    assert len(asked) > 10
    assert asked.isdisjoint({4, 6})


def test_an_unknown_activity_is_refused():
    with pytest.raises(InputError, match='"signal", "number"'):
        widgets.Projector("circle")
