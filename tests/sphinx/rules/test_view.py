import pytest
from hypothesis import given
from hypothesis import strategies as st

from sphinx_lessons.cards import Suit
from sphinx_lessons.errors import ImpossiblePositionError
from sphinx_lessons.sphinx.rules import Deal, View
from tests.deals import random_states, with_hidden_cards_moved

ENDING = {"hand": "6D 6S", "unseen": "JD QD KD AD JS QS AS TH KH TC", "bid": 2}


@given(st.integers(0, 10**6), st.integers(0, 29), st.integers(0, 2))
def test_hidden_cards_leave_no_trace_in_a_view(seed, step, seat):
    deal = random_states(seed)[step]
    twin = with_hidden_cards_moved(deal, seat)
    view, same = deal.view(seat), twin.view(seat)
    assert twin != deal
    assert (view, hash(view), view._repr_html_()) == (same, hash(same), same._repr_html_())
    assert not any(str(card) in repr(view) for card in view.unseen)


@given(st.integers(0, 10**6))
def test_a_view_agrees_with_its_deal_and_remembers_it(seed):
    states = random_states(seed)
    assert len({deal.view(1) for deal in states}) == len(states)
    for deal in states:
        view = deal.view(deal.to_move)
        assert (view.to_move, view.legal_cards) == (deal.to_move, deal.legal_cards)
        assert (view.is_bidding, view.is_over) == (deal.is_bidding, deal.is_over)
        assert not any(deal.hands[s].of(suit) for s in range(3) for suit in view.voids[s])


@pytest.mark.parametrize("leader", range(3))
def test_a_typed_hand_is_the_view_at_souths_turn(leader):
    deal = Deal.shuffled(5, trump="C", leader=leader)
    while deal.to_move:
        deal = deal.discard(deal.hands[deal.to_move][:3])
    assert View.of_hand(deal.hands[0], trump="clubs", leader=leader) == deal.view(0)


def test_an_ending_keeps_what_was_known():
    view = View.of_ending(**ENDING, tricks_won=(2, 3, 2), voids=("", "SH"))
    assert (view.tricks_needed, view.tricks_left) == (0, 2)
    assert view.voids == (set(), set(), {Suit.SPADES, Suit.HEARTS})


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"tricks_won": (1, 1, 1)}, "must add up to 7"),
        ({"unseen": "JD QD"}, "must be 10 unseen cards"),
        ({"hand": "6D JD"}, "J♦ is in two places"),
        ({"voids": ("DSH", "")}, "West must hold 2"),
        ({"voids": ("DS", "DS")}, "West and East must hold 4"),
    ],
)
def test_an_impossible_ending_is_refused(change, cause):
    with pytest.raises(ImpossiblePositionError, match=cause):
        View.of_ending(**{**ENDING, "tricks_won": (2, 3, 2), **change})
