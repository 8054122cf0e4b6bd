import pytest

from sphinx_lessons import sphinx
from sphinx_lessons.errors import InputError
from sphinx_lessons.links import Link
from sphinx_lessons.sphinx.coach import advise
from sphinx_lessons.sphinx.rules import View
from sphinx_lessons.widgets.coach.ask_the_coach import AskTheCoach
from sphinx_lessons.widgets.coach.note_scene import CoachNote
from tests.clicks import click, scene

TWELVE = "7D 9D JD JS AS 7H KH 6C 7C 9C JC AC"
UNSEEN = "6D 7D 8D 9D QS 6H 7H 8H"


def test_twelve_tapped_cards_get_the_coachs_advice():
    coach = AskTheCoach()
    for card in TWELVE.split():
        click(coach, "enter", "tap hand", card)
    click(coach, "enter", "trump", "H")
    click(coach, "enter", "leader", 2)
    answer = click(coach, "ask")["answer"]
    advice = advise(View.of_hand(TWELVE, trump="H", leader=2))
    assert coach.advice == advice
    assert answer["advice"]["best"] == [card.code for card in advice.best.move]
    assert answer["advice"]["options"] == []
    answer = click(coach, "show_plan")["answer"]
    assert {option["bid"] for option in answer["advice"]["options"]} == set(advice.best_by_bid)
    for card in ("7D", "AC", "AS", "7D", "KH"):
        answer = click(coach, "pick", card)["answer"]
    opening = answer["advice"]["note"]["text"]
    assert opening.startswith(f"Bid {advice.best.bid}: lay down {advice.best.move}. ")
    assert advice.explanation("AS KH AC").idea.split(". ")[0] in opening
    assert click(coach, "edit")["answer"] is None
    assert len(scene(coach)["entry"]["piles"][0]["codes"]) == 12


def test_show_me_points_to_the_fact_that_the_choice_turns_on():
    deals = (sphinx.self_play(12, seed=3).deal(row).replay()[15] for row in range(12))
    notes = (
        CoachNote(a, a[-1].move, shows_lines=True)
        for a in (advise(d.view(d.to_move)) for d in deals)
    )
    note = next(each for each in notes if each.advice.two_lines(each.about).telling)
    lines, shown = note.advice.two_lines(note.about), note.lines_scene()
    assert str(lines.lie) in shown["fact"]
    seats = shown["lines"][0]["tricks"][0]["seats"]
    bold = sum(suit.count("**") // 2 for seat in seats for suit in seat["suits"])
    assert bold + sum(seat["isPlayedTelling"] for seat in seats) == len(lines.telling)


def ending(unseen=UNSEEN):
    """Two cards left, the bid reached, and A♠ and 8♠ on the table."""
    coach = AskTheCoach()
    for change in (("ending", True), ("type hand", "6s, K♠"), ("type unseen", unseen)):
        click(coach, "enter", *change)
    click(coach, "enter", "leader", 1)
    click(coach, "set_played", 1, "AS")
    click(coach, "set_played", 2, "8S")
    click(coach, "set_bid", 3)
    click(coach, "set_won", 0, 3)
    click(coach, "set_won", 1, 1)
    return coach


@pytest.mark.parametrize("unseen", [UNSEEN, f"{UNSEEN} AS", f"{UNSEEN} AS 8S"])
def test_an_ending_may_list_the_cards_on_the_table_or_not(unseen):
    coach = ending(unseen)
    pile = scene(coach)["entry"]["piles"][1]
    assert len(pile["codes"]) == pile["wanted"]
    click(coach, "ask")
    answer = click(coach, "show_plan")["answer"]
    assert coach.view.tricks_won == (3, 1, 3)
    assert (answer["advice"]["best"], answer["advice"]["badges"]["KS"]) == (["KS"], "sure")
    assert len(answer["readings"]) == 2
    note = click(coach, "pick", "6S")["answer"]["advice"]["note"]
    assert note["technique"]["link"] == "sphinx-04-zero-tricks.ipynb"
    lines = click(coach, "show_me")["answer"]["advice"]["note"]["lines"]
    assert [(line["move"], line["isMade"]) for line in lines["lines"]] == [
        ("K♠", True),
        ("6♠", False),
    ]
    assert lines["turningTrick"] == 9


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (("set_played", 2, ""), "which card East has played"),
        (("set_played", 2, "KS"), "K♠"),
        (("set_won", 1, 6), "add up to 7, but you and West have 9"),
        (("enter", "type unseen", "6D"), "must be 8 unseen cards"),
        (("enter", "type hand", ""), "one to nine cards"),
        (("enter", "type hand", "6S XS"), "X"),
        (("enter", "west void", "S"), "shown out of spades"),
        (("enter", "ending", False), "twelve"),
    ],
)
def test_what_is_wrong_is_named_and_nothing_entered_is_lost(change, cause):
    coach = ending()
    before = click(coach, *change)
    assert click(coach, "ask") == before
    assert cause in str(coach.error)


@pytest.mark.parametrize(
    "changes",
    [
        [],
        [("enter", "trump", "hearts"), ("enter", "west void", "D")],
        [("set_played", 2, "9D"), ("enter", "type unseen", f"{UNSEEN} 8S"), ("set_bid", 0)],
        [("enter", "leader", 0), ("enter", "type unseen", f"{UNSEEN} AS 8S")],
    ],
)
def test_an_ending_opens_from_its_link_with_the_same_advice(changes):
    coach = ending()
    for change in (*changes, ("ask",)):
        click(coach, *change)
    opened = AskTheCoach.from_link(coach.share(page="https://example.org/cards/start-here/"))
    assert (opened.view, opened.advice) == (coach.view, coach.advice)
    assert scene(opened)["answer"]


@pytest.mark.parametrize("cards", [f"south: {TWELVE}", "south: 6S\nwest: 7S\neast: 8S", ""])
def test_a_link_that_holds_no_ending_leaves_what_was_entered(cards):
    coach = ending()
    before = scene(coach)
    link = Link("ending", f"sphinx 1\nending\nbid: 1\ntrumps: none\nleader: South\n{cards}")
    assert click(coach, "open_link", link.fragment) == before
    assert coach.error


def test_a_hand_from_python():
    assert scene(AskTheCoach(TWELVE, trump="hearts"))["answer"]
    with pytest.raises(InputError, match="twelve"):
        AskTheCoach("6D")
