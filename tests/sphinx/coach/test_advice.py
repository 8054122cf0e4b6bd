from itertools import combinations

import pytest

from sphinx_lessons.cards import parse
from sphinx_lessons.errors import InputError
from sphinx_lessons.sphinx.coach import advise, advising, chance_now, read_bids
from sphinx_lessons.sphinx.explain.reasons import ReasonKind
from sphinx_lessons.sphinx.networks import self_play
from sphinx_lessons.sphinx.rules import Deal, View, bid_of, spellings
from sphinx_lessons.sphinx.solver.goals import Goal
from sphinx_lessons.sphinx.solving import solve
from tests.deals import random_states, with_hidden_cards_moved

LOWEST = "6D 7D 8D 6S 7S 8S 6H 7H 8H 6C 7C 8C"
KING_OR_SIX = View.of_ending(
    "6S KS", "7S 8S 9S TS JS 6D 7D 8D 9D", bid=3, tricks_won=(3, 2, 2), leader=2, trick="AS"
)


def test_all_220_discards_are_valued_best_first():
    view = Deal.shuffled(42, trump="H").view(0)
    advice = advise(view)
    assert {option.move for option in advice} == set(combinations(view.hand, 3))
    assert [o.points for o in advice] == sorted((o.points for o in advice), reverse=True)
    assert all(0 <= o.chance < 1 and o.bid == bid_of(o.move) for o in advice)
    assert list(advice.best_by_bid) == [bid for bid in range(10) if spellings(view.hand, bid)]
    assert (advice.best.grade, advice[-1].grade, advice.readings) == ("best", "blunder", ())
    assert advice.option(reversed(advice[7].move)) is advice[7]
    assert str(advice.best.move) in advice.explain(advice[-1].move)


def test_touching_cards_are_worth_the_same():
    advice = advise(View.of_hand("6D 7D QD 8S KS AS 6H 9H JH 7C TC AC"))
    assert advice.option("6D KS 9H").points == advice.option("7D AS 9H").points
    ending = View.of_ending("6S 8S", "9S TS JS QS KS AS 6D 7D 8D 9D", bid=3, tricks_won=(3, 2, 2))
    assert len(advise(ending).equal_best) == 2


def test_the_lowest_hand_is_certain_only_off_lead():
    off_lead, on_lead = (advise(View.of_hand(LOWEST, leader=leader)) for leader in (1, 0))
    assert (off_lead.best.certain, off_lead.best.chance) == (True, 1)
    assert "for certain" in off_lead.explain()
    assert not any(option.certain or option.chance == 1 for option in on_lead)
    assert "certain" not in on_lead.explain() + on_lead.confidence


def test_an_ending_is_explained_as_a_player_would():
    advice = advise(KING_OR_SIX)
    assert (advice.best.move.code, advice.best.certain) == ("KS", True)
    assert advice.option("6s").grade == "blunder"
    assert advice.explain("6s").startswith("Play K♠. You want no more tricks, so K♠ is a danger")
    assert "Kept, K♠ may have to win a spade lead, where 6♠ can duck" in advice.explain("6s")
    assert "lose it safely under A♠" in advice.explain()
    assert "strong opponents" in advice._repr_html_()


def test_equal_cards_are_said_to_be_equal():
    unseen = "7S 8S 9S TS JS QS 7D 8D 9D TD JD"
    view = View.of_ending("KS AS 6D", unseen, bid=4, tricks_won=(2, 2, 2), leader=2, trick="6S")
    advice = advise(view)
    assert advice.explain("AS").startswith("Play A♠. K♠ and A♠ are equals")
    assert advice.option("AS").plan.winners == parse("AS KS")


def test_a_lost_bid_has_no_chance():
    unseen = "7S 8S 9S TS JS 6D 7D 8D 9D TD"
    view = View.of_ending("6S KS", unseen, bid=1, tricks_won=(3, 2, 2))
    assert {option.chance for option in advise(view)} == {chance_now(view)} == {0}
    assert "The bid is lost" in advise(view).explain()


def test_a_hopeless_hand_is_not_praised():
    unseen = "7S 8S 9S TS JS 6D 7D 8D 9D TD"
    view = View.of_ending("KC AC", unseen, bid=1, tricks_won=(0, 4, 3))
    assert "bound to win more than you bid, so play for tricks" in advise(view).explain()
    assert (advise(view).plan.outlook, advise(view).best.reasons) == ("lost", ())
    view = View.of_ending("6S 7C", unseen[:-2] + "8C", bid=0, tricks_won=(1, 3, 3), leader=0)
    assert "1 points" not in repr(advise(view)[:])


def test_certain_is_said_only_with_a_proof():
    played, certain = self_play(3, seed=1), 0
    for deal in (state for row in range(3) for state in played.deal(row).replay()[21:-1]):
        view = deal.view(deal.to_move)
        proofs = solve(view, Goal.exactly(view.bid)).cards
        for option in advise(view):
            certain += option.certain
            assert option.certain == (option.chance == 1)
            assert option.certain == any(r.kind is ReasonKind.PROVED for r in option.reasons)
            assert proofs[option.move] or not option.certain
    assert certain


@pytest.mark.parametrize("seed", range(2))
def test_hidden_cards_change_no_advice(seed):
    for deal in random_states(seed)[seed:26:8]:
        seat = deal.to_move
        twin = with_hidden_cards_moved(deal, seat, seed)
        assert twin.dealt != deal.dealt
        one, other = advise(deal.view(seat)), advise(twin.view(seat))
        assert (one, one.readings, one.explain()) == (other, other.readings, other.explain())


def test_the_chance_is_known_at_every_stage():
    states = self_play(1).deal(0).replay()
    chances = [chance_now(states[moves].view(0)) for moves in (0, 1, 3, 23, 26, 30)]
    assert chances[0] == pytest.approx(chances[1])
    assert all(0 <= chance <= 1 for chance in chances)
    assert chances[-1] == states[-1].result.made[0]


def test_bids_are_read_better_as_the_play_goes_on():
    played = self_play(12, seed=4)
    replays = [played.deal(row).replay() for row in range(len(played))]

    def belief_in_the_truth(moves):
        readings = [(r, s[-1].bids) for s in replays for r in read_bids(s[moves].view(0))]
        assert all(sum(reading.chances) == pytest.approx(1) for reading, _ in readings)
        return sum(reading.chances[bids[reading.seat]] for reading, bids in readings) / 24

    early, late, shown = map(belief_in_the_truth, (3, 24, 30))
    assert 0.1 < early < late - 0.15
    assert shown == 1


def test_advice_comes_in_slices():
    assert sum(1 for _ in advising(KING_OR_SIX, seed=41)) > 3
    bidding = advise(View.of_hand(LOWEST))
    assert sum(1 for _ in bidding.explaining("6C 7C 8C")) > 20
    assert not list(bidding.explaining("6C 7C 8C"))


def test_bad_requests_name_the_cause():
    states = random_states(1)
    waiting = states[5].view((states[5].to_move + 1) % 3)
    for request, cause in [
        (lambda: advise(states[0]), "deal.view"),
        (lambda: chance_now(states[0]), "deal.view"),
        (lambda: read_bids(states[5]), "deal.view"),
        (lambda: advise(waiting), "turn"),
        (lambda: advise(states[-1].view(0)), "over"),
        (lambda: read_bids(states[0].view(0)), "have bid"),
        (lambda: advise(KING_OR_SIX).option("7S"), "7♠"),
        (lambda: advise(View.of_hand(LOWEST)).option("6D 7D AS"), "no A♠"),
    ]:
        with pytest.raises(InputError, match=cause):
            request()
