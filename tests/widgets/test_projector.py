import pytest

from sphinx_lessons import widgets
from sphinx_lessons.course import attempts
from sphinx_lessons.course.binary.skills import SKILLS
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
    assert (drawn["prompt"], raised(drawn["board"]["hands"])) == ("Show **13** on the fingers.", 0)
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


@pytest.mark.parametrize("skill", SKILLS)
def test_every_skill_can_be_asked_worked_out_and_voted_on_in_a_race(skill):
    screen = widgets.TeamRace(2, skill, seed=2)
    for way in ("ask", "steps", "vote"):
        hidden = click(screen, "set_way", way)
        assert (hidden["answer"], hidden["revealed"]) == (None, False)
        assert not any(each["isRight"] or each["mistake"] for each in hidden["options"])
        while not (shown := click(screen, "forward"))["revealed"]:
            assert screen.error is None
        assert shown["answer"] or shown["steps"] or shown["options"] or shown["board"]["working"]
        screen.score(0)
        assert not click(screen, "forward")["revealed"]
    assert [team["steps"] for team in scene(screen)["race"]["teams"]] == [3, 0]
    screen.race(0)


def test_a_votes_wrong_answers_are_the_known_mistakes():
    screen = widgets.Projector("hex-to-denary", number=0x2C, way="vote")
    options = {each["text"]: each for each in click(screen, "forward")["options"]}
    assert set(options) == {"44", "32", "212", "14"}
    assert [text for text, each in options.items() if each["isRight"]] == ["44"]
    assert "tens" in options["32"]["mistake"]


@pytest.mark.parametrize("numbers", [[42, 7], "42, 7", " 42 and 7.", "42;7"])
def test_a_teachers_numbers_come_first_whatever_the_help(numbers):
    screen = widgets.Projector("Bits to hex", number=numbers)
    assert "**2A**" in screen.answer
    screen.set_level(3)
    screen.next()
    assert "**07**" in screen.answer
    screen.back()
    assert screen.is_revealed
    assert "**2A**" in screen.answer
    screen.forward()
    assert "**07**" in screen.answer


def test_a_vote_on_overflow_cannot_be_won_without_adding():
    screen = widgets.Projector("overflow", number="222 + 65", way="vote")
    texts = {each["text"] for each in scene(screen)["options"]}
    assert sorted("with overflow" in text for text in texts) == [False, False, True, True]


def test_a_teachers_sums_overflow_when_they_must():
    screen = widgets.Projector("add", number="23+45, 200 + 100")
    assert "23 + 45 = 68" in screen.answer
    assert "overflow" in click(screen, "next")["prompt"]


@pytest.mark.parametrize(
    ("skill", "numbers", "why"),
    [("read-byte", "5, 256", "255"), ("picture", "3", "takes no numbers"), ("add", "", "How many")],
)
def test_bad_numbers_leave_the_question_up(skill, numbers, why):
    screen = widgets.Projector(skill)
    before = scene(screen)
    assert click(screen, "show", numbers) == before
    assert why in str(screen.error)


def test_a_teachers_questions_come_in_turn_and_are_there_after_a_reload():
    text = "Bits in a nibble? = 4 // Half a byte.\nLargest? = 1 GB | 900 MB"
    screen = widgets.Projector()
    assert click(screen, "ask", text)["prompt"] == "Bits in a nibble?"
    assert "Half a byte." in click(screen, "forward")["answer"]
    assert {each["text"] for each in click(screen, "forward")["options"]} == {"1 GB", "900 MB"}
    assert click(screen, "ask", "No answer here")["prompt"] == "Largest?"
    assert "Line 1" in str(screen.error)
    assert scene(widgets.Projector())["ownQuestions"] == text


def test_a_pupil_at_the_board_can_fill_in_the_empty_boxes():
    def bits(drawn):
        cells = drawn["mat"]["rows"][0]["cells"]
        return "".join("_" if cell["mark"] == "unset" else str(cell["value"]) for cell in cells)

    screen = widgets.Projector("write-bits", number=13)
    assert bits(scene(screen)) == "_____"
    assert bits(click(screen, "tap", 1)) == "00010"
    assert bits(click(screen, "reveal")) == "01101"
    assert bits(click(screen, "next")) == "_____"
