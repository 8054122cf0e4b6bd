import json

import pytest

from sphinx_lessons.errors import InputError
from sphinx_lessons.sphinx import Deal, Novice, advise, play_out
from sphinx_lessons.sphinx.coach.option import MISTAKES
from sphinx_lessons.widgets.replay.trick_viewer import TrickViewer
from tests.clicks import cards_sent, click, scene
from tests.commentary_claims import check_recommendations
from tests.deals import random_states, with_hidden_cards_moved


def test_stepping_by_card_and_by_trick():
    viewer = TrickViewer(coach=False)
    moves = ["back", "forward", "next_trick", "next_trick", "forward", "previous_trick", "back"]
    assert [click(viewer, move)["replay"]["step"] for move in moves] == [0, 1, 3, 6, 7, 6, 5]
    viewer.autoplay()
    assert [row["score"] for row in scene(viewer)["scoring"]["rows"]] == list(viewer.deal.scores)


def test_a_deal_that_opens_after_the_bids_says_who_leads():
    moves = [scene(TrickViewer(step=3, leader=seat))["replay"]["move"] for seat in (0, 2)]
    assert moves == ["The bids are in, and you lead.", "The bids are in, and East leads."]


def test_it_takes_an_unfinished_deal_or_three_hands():
    deal = random_states(2)[10]
    assert TrickViewer(deal, step=10).deal == deal
    assert TrickViewer([str(hand) for hand in deal.dealt], trump=None).deal.dealt == deal.dealt


@pytest.mark.parametrize("seat", range(3))
def test_from_one_seat_nothing_sent_depends_on_a_hidden_card(seat):
    states = random_states(seat)
    for step in range(seat, 30, 3):
        viewer = TrickViewer(states[-1], seat=seat, step=step, coach=step % 4 == 0)
        twin = with_hidden_cards_moved(states[step], seat)
        if twin.to_move == seat:  # a plan goes with the seat's own next card
            twin = twin.move(states[step + 1].moves[-1])
        other = TrickViewer(twin, seat=seat, step=step, coach=step % 4 == 0)
        assert (json.dumps(viewer._frame), repr(viewer)) == (json.dumps(other._frame), repr(other))
        assert not cards_sent(viewer) & {card.code for card in states[step].view(seat).unseen}


def test_it_pauses_for_each_kind_of_question_and_hides_the_answer():
    viewer, topics = TrickViewer(ask=True, coach=False), set()
    while not viewer.deal.is_over:
        viewer.autoplay()
        asked = scene(viewer)
        topics.add(asked["topic"])
        assert (asked["table"]["legal"], asked["scoring"], viewer.commentary) == ([], None, ())
        assert asked["topic"] != "winner" or asked["table"]["winning"] is None
        assert viewer.answer(viewer.exercise.answer)
    assert topics == {"legal", "winner", "score"}


def test_taking_over_plays_on_against_bots_and_hands_back():
    viewer = TrickViewer(step=18)
    real = viewer.deal
    with pytest.raises(InputError, match="Take over first"):
        viewer.play(real.hands[0][0])
    viewer.take_over()
    while not viewer.deal.is_over:
        assert viewer.deal.to_move == 0
        click(viewer, "play", viewer.deal.legal_cards[-1].code)
    assert viewer.deal.replay()[18] == real
    viewer.hand_back()
    assert viewer.deal == real


@pytest.mark.parametrize(
    ("seat", "planners"), [(0, ["Your"]), (None, ["South's", "West's", "East's"])]
)
def test_each_seat_that_we_may_see_has_its_plan_told_and_marked_before_its_first_card(
    seat, planners
):
    viewer, told = TrickViewer(seat=seat), []
    for step in (3, 4, 5):
        replay = click(viewer, "go_to", step)["replay"]
        if replay["outlook"]:
            told.append(replay["outlook"].split()[0].strip("*"))
            assert set(replay["marks"]) & {c.code for c in viewer.deal.hands[viewer.deal.to_move]}
    assert told == planners


def test_every_mistake_is_pointed_out_and_a_hidden_one_when_the_cards_are_known():
    deal = play_out(Deal.shuffled(3, trump="S"), Novice())
    viewer, called_out = TrickViewer(deal, seat=0), []
    for step in range(31):
        replay = click(viewer, "go_to", step)["replay"]
        is_own = step and deal.replay()[step - 1].to_move == 0
        if is_own and replay["judgement"] and replay["judgement"]["isMistake"]:
            called_out.append(step)
        assert not any("suggests" in line for line in viewer.commentary)
        assert step == 30 or not replay["pastMistakes"]
    turns = enumerate(zip(deal.replay(), deal.moves, strict=False), start=1)
    mistakes = {
        step: state.to_move
        for step, (state, move) in turns
        if advise(state.view(state.to_move)).option(move).grade in MISTAKES
    }
    assert called_out == [step for step, seat in mistakes.items() if seat == 0] != []
    assert [each["step"] for each in replay["pastMistakes"]] == list(mistakes)

    step, seat = next(each for each in mistakes.items() if each[1])
    replay = click(viewer, "revisit", step)["replay"]
    assert (replay["step"], replay["seat"], replay["judgement"]["isMistake"]) == (step, seat, True)


def test_a_forced_card_passes_in_silence():
    states = random_states(4)
    step = next(n for n in range(6, 24) if len(states[n - 1].legal_cards) == 1)
    viewer = TrickViewer(states[-1], seat=states[step - 1].to_move, step=step)
    assert scene(viewer)["replay"]["judgement"] is None


def test_the_coach_reads_their_bids_with_the_evidence():
    viewer = TrickViewer(seed=124, step=22)
    west, east = scene(viewer)["replay"]["readings"]
    assert (west["name"], east["name"]) == ("West", "East")
    assert "West has won three tricks so far." in west["evidence"]
    assert not click(viewer, "set_coach", False)["replay"]["readings"]


def test_the_coachs_word_on_your_card_stays_until_your_next_turn():
    viewer = TrickViewer(seed=124, step=3)
    viewer.take_over()
    viewer.play("7S")
    assert viewer.step > 5
    judgement = click(viewer, "show_me")["replay"]["judgement"]
    assert "7♠" in judgement["title"]
    assert "7♠" in [line["move"] for line in judgement["note"]["lines"]["lines"]]
    assert click(viewer, "go_to", 3)["replay"]["judgement"] is None


def test_the_deal_of_sphinx_11_shows_its_plan_when_the_coach_is_asked_and_not_before():
    viewer = TrickViewer(seed=30, trump="spades", step=3, coach=False)
    assert (viewer.deal.bids[0], scene(viewer)["replay"]["marks"]) == (3, {})
    for replay in (
        click(viewer, "set_coach", True)["replay"],
        click(viewer, "take_over")["replay"],
    ):
        assert replay["outlook"].startswith("**Your plan.**")
        assert {"winner", "danger"} <= set(replay["marks"].values())


def test_no_card_that_the_commentary_or_a_plan_recommends_is_marked_down():
    assert check_recommendations(1) > 20


def test_the_next_trumps_are_named_only_where_a_next_deal_takes_them():
    numbered = TrickViewer(seed=32, step=30, coach=False)
    given = TrickViewer(numbered.deal, step=30, coach=False)
    assert scene(given)["scoring"]["nextTrump"] is None
    assert scene(numbered)["scoring"]["nextTrump"]
