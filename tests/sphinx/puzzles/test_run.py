"""Playing against the solver: luck never passes, and every winning card does."""

from collections import Counter
from itertools import product

import pytest

from sphinx_lessons.errors import IllegalMoveError
from sphinx_lessons.seeding import Dice
from sphinx_lessons.slices import finish
from sphinx_lessons.sphinx.puzzles import Puzzle, puzzle_bank
from sphinx_lessons.sphinx.puzzles.hints import hints_for
from sphinx_lessons.sphinx.puzzles.odds import best_odds, random_hands
from sphinx_lessons.sphinx.puzzles.run import Playback, Run
from sphinx_lessons.sphinx.solver.situation import Situation
from sphinx_lessons.sphinx.solving import Solver

SMALL = [each for each in puzzle_bank() if each.tricks_left <= 4]


def played(puzzle, choose, solver, discards=""):
    run = Run.of(puzzle).claimed(True)
    if discards:
        run = finish(run.discarding(solver, discards))
    while run.stage == "play":
        work = run.replying(solver) if run.awaits_reply else run.playing(solver, choose(run))
        run = finish(work)
    return run


def test_a_random_player_succeeds_exactly_when_every_card_was_a_winning_one():
    dice, outcomes = Dice(1), set()
    for puzzle in SMALL:
        solver = Solver()
        run = played(puzzle, lambda run: dice.choice(run.now.legal_cards), solver)
        assert run.now.has_won(puzzle.goal) == run.is_right, puzzle.id
        outcomes.add(run.is_right)

        # The cards that moved while hidden make one real deal, in which all that play is legal.
        review = Playback.of(run)
        assert review.at(len(review.plays)).position.tricks_won == run.now.tricks_won
        if not puzzle.start.is_open:
            for seat in (1, 2):
                held = review.layout.position.hands[seat]
                assert not {card.suit for card in held} & puzzle.start.voids[seat]
        if run.slip:
            assert review.plays[review.step] == (0, run.slip.move[0])
            assert run.slip.before.is_right and run.slip.move[0] not in run.slip.better
    assert outcomes == {True, False}


def test_every_winning_card_is_accepted_and_the_last_hint_names_one():
    dice = Dice(2)
    for puzzle in [each for each in SMALL if each.guaranteed][::3]:
        solver = Solver()

        def choose(run, solver=solver):
            right = finish(solver.winning_cards(run.now, run.puzzle.goal))
            hint = finish(hints_for(solver, run))[-1]
            assert str(right[0]) in hint or len(right) == len(run.now.legal_cards)
            return dice.choice(right)

        assert played(puzzle, choose, solver).is_right, puzzle.id


@pytest.mark.parametrize("leader", ["West", "East"])
def test_always_playing_low_is_found_out_in_a_safe_hand(leader):
    start = Situation.dealt("6D 7D 8D 6S 8S 10S QS 6H 7H 8H 6C 7C", leader=leader)
    puzzle = Puzzle.proved("safe", start, 0)
    run = played(puzzle, lambda run: run.now.legal_cards[0], Solver(), "6D 7D 8D")
    assert puzzle.guaranteed
    assert str(run.slip.move) == "6♠"
    assert run.now.tricks_won[0] == 1


def test_a_no_must_name_the_weak_suit():
    start = Situation.dealt("6D 7D 8D 6S 9S 6H 8H 10H QH 6C 7C 8C", leader="West")
    run = Run.of(Puzzle.proved("weak", start, 0)).claimed(False)
    assert run.stage == "suit"
    assert run.blamed("spades").is_right
    assert not run.blamed("hearts").is_right


def test_moves_out_of_turn_or_against_the_rules_are_refused():
    puzzle = Puzzle.proved("hand", Situation.dealt("6D 7D 8D 6S 7S 6H 7H 8H 9H 6C 7C 8C"), 0)
    run, solver = Run.of(puzzle), Solver()
    with pytest.raises(IllegalMoveError, match="First say"):
        run.playing(solver, "6S")
    with pytest.raises(IllegalMoveError, match="First discard"):
        run.claimed(True).playing(solver, "6S")
    with pytest.raises(IllegalMoveError, match=r"spell 1, but your bid is 0\. It takes ♦♦♦"):
        run.claimed(True).discarding(solver, "6D 7D 6S")


def test_with_no_guarantee_there_are_odds_instead():
    lowest = Puzzle.proved("low", Situation.dealt("6D 7D 8D 6S 7S 8S 6H 7H 8H 6C 7C 8C"), 0)
    odds = finish(best_odds(Solver(), lowest))
    assert odds.startswith("Your best try is to discard 6♦, 7♦ and 8♦. Against good players")
    assert odds.endswith(("9 times in 10.", "almost always."))

    # West must keep a heart to beat the seven: at random, that is one time in two.
    face_up = Situation.open(["AS 7H", "8H 6C", "6D 7D"], trump=None)
    odds = finish(best_odds(Solver(), Puzzle.proved("open", face_up, 2)))
    assert odds.startswith("Your best try is to lead A♠. Against opponents who play at random")
    assert odds.endswith(("4 times in 10.", "5 times in 10.", "6 times in 10."))


@pytest.mark.parametrize(("goal", "lead"), [("at least 2", "A♠"), ("at most 0", "7♥")])
def test_hidden_cards_have_odds_for_every_kind_of_goal(goal, lead):
    hidden = Situation.blind("AS 7H", "6H 8H 9H 6S 7S 6C 7C 8C 6D 7D", trump=None)
    puzzle = Puzzle.proved("hidden", hidden, goal)
    assert not puzzle.guaranteed
    odds = finish(best_odds(Solver(), puzzle))
    assert odds.startswith(f"Your best try is to lead {lead}. Against opponents who play at random")


def test_hidden_hands_are_drawn_evenly_from_all_that_fit():
    unseen = "6H 7H 6S 7S 6C 7C 8C 7D"
    start, dice = Situation.blind("6D", unseen, voids=("HC", "SC")), Dice(1)
    drawn = Counter(" ".join(map(str, random_hands(start, dice)[1:])) for _ in range(1600))
    fitting = product(("6♠", "7♠", "7♦"), ("6♥", "7♥", "7♦"))
    assert set(drawn) == {f"{west} {east}" for west, east in fitting if west != east}
    assert all(160 < times < 240 for times in drawn.values())


def test_a_suit_is_blamed_only_if_the_right_card_would_have_kept_it_safe():
    hands = ["JD 6S 8H 9C KC", "QD 9S JS 10H 8C", "KD 8S JH QH AC"]
    puzzle = Puzzle.proved("unsafe anyway", Situation.open(hands, trump="H"), 0)
    assert "6♠ is just as sure to lose this trick. But if you lead it, " in puzzle.solution
    assert "Clubs are not safe" not in puzzle.solution


def test_a_no_on_lead_says_that_there_is_no_exit():
    lowest = Puzzle.proved("low", Situation.dealt("6D 7D 8D 6S 7S 8S 6H 7H 8H 6C 7C 8C"), 0)
    assert lowest.reason.endswith("may be among the discards, and then they can let it win.")
    assert "No lead is sure to lose, not even 6♠." in lowest.reason
