"""The bank of problems on the odds."""

from collections import Counter
from importlib.resources import files

import pytest

from sphinx_lessons.course.progress.odds_plan import stored_problem
from sphinx_lessons.errors import InputError
from sphinx_lessons.sphinx import Deal, Novice, RememberedDeal, best_play, best_play_bank, play_on
from sphinx_lessons.sphinx.bots import play_out
from sphinx_lessons.sphinx.coach import advise
from sphinx_lessons.sphinx.explain.bid_morals import bid_moral
from sphinx_lessons.sphinx.explain.inference import otherwise_said, reading_moral, reading_said
from sphinx_lessons.sphinx.puzzles.best_plays import LEAST_GAP, Topic, write_best_plays
from sphinx_lessons.sphinx.puzzles.inference import inference_for


def test_the_bank_covers_every_topic_from_different_deals():
    bank = best_play_bank()
    assert len({each.deal.dealt for each in bank}) == len(bank) >= 150
    topics = Counter(each.topic for each in bank)
    assert topics.keys() == set(Topic) and min(topics.values()) >= 10


def test_each_has_a_clear_answer_a_natural_move_that_fails_and_a_moral():
    for each in best_play_bank():
        view = each.view
        assert each.cost(each.natural) >= LEAST_GAP and each.layouts >= 1000, each.id
        assert each.moral and (each.view.is_bidding or str(each.best) in each.moral), each.id
        assert view.is_bidding or {move[0] for move in each.worths} == set(view.legal_cards)
        assert view.is_bidding or view.score or each.natural == (Novice().play(view),), each.id


def test_in_twenty_the_score_changes_the_answer():
    bank = best_play_bank("match")
    assert len(bank) == 20
    for each in bank:
        best, natural = each.worths[each.best], each.worths[each.natural]
        assert natural.points == max(worth.points for worth in each.worths.values()), each.id
        assert natural.points >= best.points + 1.4, each.id
        assert best.match_chance >= natural.match_chance + 0.24, each.id


@pytest.mark.parametrize("id", ["match-1", "match-10", "match-20"])
def test_a_problem_on_the_score_gives_it_and_holds_on_other_layouts(id):
    exercise, problem = stored_problem(id), best_play(id)
    totals = problem.view.score.totals
    assert f"You have **{totals[0]}**" in exercise.prompt
    assert exercise.check(problem.best)
    assert "wins the match" in exercise.check(problem.natural).message
    wins = []
    for move in (problem.best, problem.natural):
        after = play_on(problem.view, move[0], deals=150, seed=77).scores + totals
        wins.append((after[:, 0] == after.max(axis=1)).mean())
    assert wins[0] > wins[1] + 0.1


@pytest.mark.parametrize("id", ["lead-4", "trumps-8", "duck-2", "throw-2", "read-3", "wreck-1"])
def test_the_gap_is_there_on_other_layouts(id):
    problem = best_play(id)
    best, natural = (
        play_on(problem.view, move[0], deals=150, seed=77).scores[:, 0].mean()
        for move in (problem.best, problem.natural)
    )
    assert best - natural >= LEAST_GAP


def test_every_reading_says_how_it_changes_the_card():
    for each in best_play_bank("read"):
        endings = f"{each.natural} instead, as ", "would still be right", "whatever you read"
        assert sum(ending in each.moral for ending in endings) == 1, each.id


@pytest.mark.parametrize(
    ("id", "words"),
    [
        ("read-1", "Then 7♠ is a sure trick, all that you need, and can wait."),
        ("read-2", "K♠ first costs nothing, whatever you read"),
        ("read-3", "If West had a trump, A♥ would still be right"),
        ("read-8", "West has none either, so nobody can beat 8♥."),
        ("match-2", "needs only two tricks, which should come from trumps."),
        ("match-11", "Wait for East to lead diamonds, and West can take that trick."),
        ("match-14", "Keep 9♣ for when East is on lead"),
        ("match-16", "Kept, A♥ would probably take an extra trick off West's hands."),
        ("match-17", "After 6♠, East may lead a trump for West to beat."),
        ("match-20", "Lose 10♣ now, to East: if you lead it later, West may win it."),
        ("bid-10", "bids 5, and gives up Q♠ and K♠ to keep 9♥ and J♥, so you would have to follow"),
    ],
)
def test_the_moral_gives_the_cause(id, words):
    problem = best_play(id)
    assert words in problem.moral
    if id.startswith("match"):
        told = advise(problem.view, seed=0).explanation(problem.best, against=problem.natural)
        assert words in told.at_length


def test_a_bid_that_fails_either_way_is_not_called_the_price_of_a_card():
    assert "even if you miss too" not in best_play("match-15").moral


def test_a_bid_that_has_been_reached_shows_that_no_trump_is_left():
    problem = best_play("read-13")
    found = inference_for(problem.view, problem.best[0], problem.natural[0])
    assert (str(found.lie), found.ground[:2]) == ("East has no trumps", (2, 4))
    assert "A trump still in hand would have meant a higher bid" in reading_said(found)
    assert "If East had K♠, you would trump with 8♠ instead, as that trump" in otherwise_said(found)


def test_a_forced_card_is_no_clue():
    # West's 7♣ at trick 6 was the only club that West can have held.
    assert "7♣" not in best_play("read-3").moral


def test_a_card_that_was_not_shed_shows_a_void():
    assert "East played 7♥ under 10♥. A player who ducks" in best_play("read-8").moral


def test_a_bids_moral_names_the_natural_discard_and_the_one_answer():
    for each in best_play_bank("bid"):
        assert f"lay down {each.best}." in each.moral, each.id
        assert f"The natural discard, {each.natural}, bids" in each.moral, each.id


def test_equal_small_trumps_are_counted_and_no_one_of_them_is_blamed():
    problem = best_play("bid-17")
    told = advise(problem.view, seed=0).explanation(problem.best, against=problem.natural)
    moral = bid_moral(told.merit or told.fault)
    assert "Play for two tricks from your four small trumps." in moral and "8♣" not in moral


@pytest.mark.parametrize(
    ("id", "words"),
    [
        ("read-9", "6♦ is right whatever you read, but here it matters more."),
        ("read-12", "Then West has J♣, unless it was laid down, and must play it now."),
    ],
)
def test_a_reading_says_what_it_is_worth(id, words):
    problem = best_play(id)
    assert words in reading_moral(inference_for(problem.view, *problem.best, *problem.natural), [])


def test_a_bid_of_none_throws_no_card_of_a_safe_suit():
    moral = best_play("bid-5").moral
    assert "10♣ has only 8♣ to hide behind, so throw it on diamonds." in moral
    assert "K♥" not in moral


def test_the_file_is_read_without_loss():
    stored = (files("sphinx_lessons.seeds") / "best-plays.txt").read_text(encoding="utf-8")
    assert stored.endswith(write_best_plays(best_play_bank()))


def test_problems_are_found_as_people_would_ask_for_them():
    assert best_play(" Lead-1 ") is best_play("lead-1")
    assert best_play_bank("Win or duck") == best_play_bank("duck") != ()
    with pytest.raises(InputError, match="from lead-1 to lead-"):
        best_play("lead-999")
    with pytest.raises(InputError, match='no topic "finesse"'):
        best_play_bank("finesse")


def test_any_seats_view_can_be_kept_with_that_seat_as_south():
    deal = play_out(Deal.shuffled(5, trump="clubs"), Novice()).replay()[17]
    view = deal.view(deal.to_move)
    kept = RememberedDeal.of_view(view).view()
    assert (kept.hand, kept.legal_cards, kept.unseen) == (view.hand, view.legal_cards, view.unseen)
    assert kept.tricks_needed == view.tricks_needed
