import pytest

from sphinx_lessons import widgets
from sphinx_lessons.course import attempts
from sphinx_lessons.errors import InputError
from sphinx_lessons.sphinx.puzzles import Puzzle, read_puzzles
from sphinx_lessons.sphinx.solver.situation import Situation
from sphinx_lessons.widgets.puzzle.own_puzzles import EXAMPLE_SET
from tests.clicks import cards_sent, click, scene

LOWEST = "6D 7D 8D 6S 7S 8S 6H 7H 8H 6C 7C 8C"


def board(table):
    return scene(table)["board"]


def recorded():
    return [(each.correct, each.mistake and each.mistake.id) for each in attempts.history()]


def play_out(table, right=True):
    """Finish with the solver's cards, or with the first legal ones."""
    while table.run.stage == "play":
        hint = []
        while right and board(table)["quiz"]["hintsLeft"]:
            hint.append(table.hint())
        legal = table.run.now.legal_cards
        named = [card for card in legal if hint and hint[-1].split(".")[0].endswith(f" {card}")]
        click(table, "play", (named or legal)[0].code)


def solve(table):
    puzzle = table.puzzle
    click(table, "claim", puzzle.guaranteed)
    if table.run.stage == "suit":
        click(table, "blame", puzzle.unsafe_suits[0].code)
    if table.run.stage == "discard":
        table.discard(puzzle.key)
    play_out(table)
    assert table.verdict.correct


def test_a_wrong_card_is_played_out_then_shown_with_its_layout_and_retried():
    table = widgets.PuzzleTable("sphinx-4/discover")
    click(table, "claim", True)
    assert cards_sent(table) == {"6H", "9H", "TH", table.run.now.trick.cards[1].code}
    click(table, "play", "6H")

    assert "It went wrong with **6♥**" in table.verdict.message
    review, seats = board(table)["review"], board(table)["table"]["seats"]
    assert (review["wrong"], review["step"]) == (["6H"], 2)
    assert (seats[0]["hand"], seats[1]["hand"]) == (["6H", "9H"], ["7H"])
    assert all(len(seat["discards"]) == 3 and all(seat["discards"]) for seat in seats[1:])
    assert click(table, "show_step", review["steps"])["board"]["table"]["winning"] == "9H"

    click(table, "retry")
    assert board(table)["table"]["seats"][1]["hand"] == [None]
    click(table, "play", "9H")
    assert table.verdict.correct
    assert recorded() == [(False, "puzzle-extra-trick"), (True, None)]
    assert {each.kind for each in attempts.history()} == {"puzzle"}


def test_a_wrong_no_leads_on_to_the_play():
    table = widgets.PuzzleTable("sphinx-4/discover")
    click(table, "claim", False)
    assert (table.verdict.mistake.id, table.run.stage) == ("puzzle-missed-guarantee", "play")


def test_a_no_needs_its_suit_and_brings_the_best_odds():
    table = widgets.PuzzleTable("sphinx-4/discover")
    click(table, "go_to_exercise", 2)
    assert click(table, "claim", False)["board"]["stage"] == "suit"
    assert recorded() == []
    click(table, "blame", "Spades")
    assert table.verdict.message.startswith("Spades are safe")
    click(table, "blame", "Hearts")
    assert "The best odds" in board(table)["quiz"]["verdict"]["message"]

    click(table, "play_again")
    play_out(table, right=False)
    assert board(table)["prompt"].startswith("Beaten. Your 9♥ won")
    assert recorded() == [(False, "puzzle-wrong-suit"), (True, None)]


def test_a_wrong_yes_is_beaten_by_the_discards():
    table = widgets.PuzzleTable(Puzzle.proved("lowest", Situation.dealt(LOWEST), 0))
    for card in ("6D", "7D", "6S"):
        click(table, "pick", card)
    click(table, "discard")
    assert "spell 1, but your bid is 0" in str(table.error)
    click(table, "pick", "6S")
    click(table, "pick", "8D")
    click(table, "discard")
    click(table, "play", "6S")
    assert table.verdict.mistake.id == "puzzle-false-guarantee"
    discards = [card for seat in board(table)["table"]["seats"][1:] for card in seat["discards"]]
    assert sorted(discards) == ["9S", "AS", "JS", "KS", "QS", "TS"]


def test_a_wrong_discard_is_the_move_that_is_blamed():
    table = widgets.PuzzleTable("sphinx-4/whole-hand")
    table.discard("6D 9D KD")
    play_out(table, right=False)
    assert table.verdict.mistake.id == "puzzle-wrong-discard"
    assert click(table, "retry")["board"]["stage"] == "discard"


def test_hints_come_in_steps_for_the_card_in_hand_and_then_the_solution():
    table = widgets.PuzzleTable(read_puzzles(EXAMPLE_SET))
    click(table, "claim", True)
    first, second, third = (table.hint() for _ in range(3))
    assert first.startswith("Of the cards that you may lead, one will do.")
    assert second.startswith("6♣ will not. Without it, clubs") and second.endswith("at spades.")
    assert third.startswith("Lead 10♠.")
    assert board(table)["quiz"]["hintsLeft"] == 0
    assert click(table, "solution")["board"]["review"]["next"] == ["TS"]
    assert recorded() == [(False, None)]


def test_the_puzzle_and_the_go_can_be_observed():
    table, heard = widgets.PuzzleTable(read_puzzles(EXAMPLE_SET)), []
    table.observe(lambda change: heard.append(change.name), ["puzzle", "run"])
    click(table, "claim", True)
    click(table, "next_exercise")
    assert sorted(heard) == ["puzzle", "run", "run"]


def test_a_double_click_plays_one_card():
    table = widgets.PuzzleTable(read_puzzles(EXAMPLE_SET))
    epoch = table._frame["epoch"]
    click(table, "play", "TS", epoch=epoch)
    click(table, "play", "6C", epoch=epoch)
    assert str(table.run.now.hand) == "6♣ 9♣"


def test_a_tapped_hand_gets_a_playable_answer_and_is_no_attempt():
    table = widgets.PuzzleTable()
    click(table, "open_tab", "hand")
    for card in LOWEST.split()[:-1]:
        click(table, "enter", "tap hand", card)
    click(table, "ask")
    assert "has 11" in str(table.error)
    click(table, "enter", "tap hand", "8C")
    assert "no guarantee" in click(table, "ask")["board"]["quiz"]["solution"]
    assert "The best odds" in board(table)["quiz"]["solution"]

    click(table, "edit")
    click(table, "enter", "leader", 1)
    assert "It can be done" in click(table, "ask")["board"]["quiz"]["solution"]
    table.discard("6D 7D 8D")
    play_out(table)
    assert table.verdict.correct
    assert recorded() == []


def test_any_bid_finds_the_sure_one():
    table = widgets.PuzzleTable(hand="AH KH", unseen="6H 7H 6S 7S 8S 9S 6C 7C 8C 9C", goal="any")
    assert table.puzzle.goal.tricks == 2
    with pytest.raises(InputError, match="cannot even spell a bid of 0"):
        widgets.PuzzleTable(hand="6D 7D 9S 6S 7S 8S 6H 7H 8H 6C 7C 8C")


def test_a_set_with_a_slip_is_kept_for_mending():
    table = widgets.PuzzleTable()
    click(table, "open_tab", "set")
    faulty = EXAMPLE_SET.replace("8D QD AS", "8D QD 9C")
    assert click(table, "open_set", faulty)["set"]["text"] == faulty
    assert (scene(table)["set"]["badLine"], str(table.error)[:7]) == (8, "Line 8:")
    with pytest.raises(InputError, match="not UTF-8"):
        table.open_file(4, "sphinx 1".encode("utf-16"))
    table.open_file(len(EXAMPLE_SET), EXAMPLE_SET.encode("utf-8-sig"))
    assert board(table)["quiz"]["marks"] == ["untried", "untried"]


def test_two_sets_may_use_the_same_names(tmp_path):
    path = tmp_path / "set.txt"
    path.write_text(EXAMPLE_SET)
    solve(widgets.PuzzleTable(file=path))
    assert board(widgets.PuzzleTable(file=path))["quiz"]["marks"][0] == "right"
    path.write_text(EXAMPLE_SET.replace("leader: South", "leader: East"))
    assert board(widgets.PuzzleTable(file=path))["quiz"]["marks"][0] == "untried"


def test_the_room_brings_back_a_failure_on_another_day():
    table = widgets.PuzzleTable()
    failed = table.puzzle
    click(table, "claim", not failed.guaranteed)
    play_out(table, right=False)
    for _ in range(3):
        click(table, "next_exercise")
        assert table.puzzle != failed
        solve(table)
    tomorrow = widgets.PuzzleTable()
    assert tomorrow.puzzle == failed
    assert scene(tomorrow)["trainer"]["secondGo"]
    click(tomorrow, "next_exercise")
    assert tomorrow.puzzle != failed


def test_the_room_keeps_to_a_chosen_theme_and_mines_more():
    table, ids = widgets.PuzzleTable(theme="sabotage", level=1), []
    for _ in range(10):
        ids.append(table.puzzle.id)
        click(table, "next_exercise")
    assert len(set(ids)) == 10
    assert all(id.startswith("sabotage-1-") for id in ids)
    assert click(table, "choose_theme", "discard")["trainer"]["level"] == 0
    assert table.puzzle.has_discard


def test_walking_away_from_a_wrong_card_is_still_a_failure():
    table = widgets.PuzzleTable(read_puzzles(EXAMPLE_SET))
    click(table, "play", "6C")
    assert table.run.stage == "play"
    click(table, "next_exercise")
    assert recorded() == [(False, None)]
