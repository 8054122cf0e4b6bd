"""What is said of each opponent is true of its bot."""

import pytest

from sphinx_lessons.cards import Suit
from sphinx_lessons.errors import IllegalMoveError
from sphinx_lessons.sphinx.bots import Novice, play_out
from sphinx_lessons.sphinx.bots.ladder import LADDER
from sphinx_lessons.sphinx.explain.count import counted_discard
from sphinx_lessons.sphinx.rules import Deal
from sphinx_lessons.sphinx.rules.bidding import bid_of
from sphinx_lessons.sphinx.rules.view import View

BOTS = {rung.name: rung.bot(0) for rung in LADDER}


def moves_of(name, deals):
    """Each view that the bot had at South, with the move that it made."""
    for seed in range(deals):
        start = Deal.shuffled(seed, trump=(*Suit, None)[seed % 5], leader=seed % 3)
        deal = play_out(start, [BOTS[name], Novice(), Novice()])
        turns = zip(deal.replay(), deal.moves, strict=False)
        yield from ((state.view(0), move) for state, move in turns if state.to_move == 0)


@pytest.mark.parametrize("name", BOTS)
def test_each_plays_a_deal_and_refuses_to_move_out_of_turn(name):
    (bidding, _), *cards = moves_of(name, 1)
    assert len(cards) == 9
    with pytest.raises(IllegalMoveError):
        BOTS[name].play(bidding)
    with pytest.raises(IllegalMoveError):
        BOTS[name].discard(cards[0][0])


def test_mouse_does_not_count_its_small_trumps():
    view = View.of_hand("6D 7D 8D 6S AS 6H 7H 8H 9H TH JH 6C", trump="hearts")
    assert bid_of(BOTS["Mouse"].discard(view)) == 1
    assert bid_of(BOTS["Hare"].discard(view)) >= 4


def test_mouse_wins_what_it_can_until_its_bid_is_reached_and_then_ducks():
    met = set()
    for view, card in moves_of("Mouse", 20):
        if view.trick.cards and len(set(map(view.trick.would_lead, view.legal_cards))) == 2:
            assert view.trick.would_lead(card) == (view.tricks_needed != 0)
            met.add(view.tricks_needed != 0)
    assert met == {True, False}


def test_hare_leads_a_trump_only_when_it_has_nothing_else():
    leads = [(v, card) for v, card in moves_of("Hare", 20) if not (v.is_bidding or v.trick.cards)]
    with_trumps = [view for view, card in leads if card.suit is view.trump]
    assert with_trumps
    assert all(len(view.hand.of(view.trump)) == len(view.hand) for view in with_trumps)


@pytest.mark.parametrize("name", ["Hare", "Dog", "Fox"])
def test_three_of_them_bid_by_the_count(name):
    view = Deal.shuffled(3, trump="clubs").view(0)
    assert BOTS[name].discard(view) == counted_discard(view)
