import pytest

from sphinx_lessons.errors import IllegalMoveError
from sphinx_lessons.sphinx.bots import Novice, play_out
from sphinx_lessons.sphinx.rules import Deal, View, bid_of
from tests.deals import TRUMPS, random_states


def test_it_bids_what_the_hand_is_worth():
    low = View.of_hand("6D 7D 10D 6S 7S 8S 6H 7H 8H 6C 7C 8C")
    high = View.of_hand("AH KH QH JH 10H 9H AS AD 6C 7C 8C 6D", trump="H")
    assert bid_of(Novice().discard(low)) == 0
    assert bid_of(Novice().discard(high)) in (7, 8)


@pytest.mark.parametrize(("bid", "card"), [(2, "JS"), (4, "KS")])
def test_it_plays_for_its_bid(bid, card):
    unseen = "6D 7D 8D 9D 10D 6H 7H 8H 9H 10H"
    view = View.of_ending(
        "6S JS KS", unseen, bid=bid, tricks_won=(2, 2, 2), leader=1, trick="9S QS"
    )
    assert Novice().play(view).code == card


def test_it_makes_its_bid_far_more_often_than_chance():
    deals = [play_out(Deal.shuffled(n, trump=TRUMPS[n % 5]), Novice()) for n in range(60)]
    assert sum(sum(deal.result.made) for deal in deals) / 180 > 0.38  # random play makes 12%


def test_it_refuses_to_move_out_of_turn():
    deal = random_states(8)[3]
    with pytest.raises(IllegalMoveError, match="turn to play"):
        Novice().play(deal.view((deal.to_move + 1) % 3))
    with pytest.raises(IllegalMoveError, match="already bid"):
        Novice().discard(deal.view(0))
