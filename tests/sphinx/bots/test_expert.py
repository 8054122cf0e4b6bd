import pickle

import numpy as np
import pytest

from sphinx_lessons.errors import InputError
from sphinx_lessons.sphinx.bots.base import play_out
from sphinx_lessons.sphinx.bots.expert import Expert
from sphinx_lessons.sphinx.bots.novice import Novice
from sphinx_lessons.sphinx.coach import advise
from sphinx_lessons.sphinx.rules import Deal, View
from tests.deals import TRUMPS, random_states, with_hidden_cards_moved


def move_of(bot, deal):
    view = deal.view(deal.to_move)
    return bot.discard(view) if deal.is_bidding else bot.play(view)


@pytest.mark.parametrize(("seed", "wary"), [(0, False), (1, False), (2, False), (3, True)])
def test_hidden_cards_change_no_move(seed, wary):
    veteran, fresh, moved = Expert(seed, wary=wary), pickle.dumps(Expert(seed, wary=wary)), 0
    for deal in random_states(seed)[seed:-3:4]:
        twin = with_hidden_cards_moved(deal, deal.to_move, seed)
        moved += twin.hands != deal.hands
        # A bot that has played before and a fresh copy agree, so nothing is carried between moves.
        assert move_of(veteran, deal) == move_of(pickle.loads(fresh), twin)
    assert moved > 3


def test_it_beats_the_novice_on_the_same_deals():
    deals = [Deal.shuffled(seed, trump=TRUMPS[seed % 5], leader=seed % 3) for seed in range(60)]
    expert, novice = (
        sum(play_out(deal, [bot, Novice(), Novice()]).scores[0] for deal in deals)
        for bot in (Expert(samples=0), Novice())
    )
    assert expert > novice + len(deals)


def test_when_wary_it_bids_as_the_coach_does_and_otherwise_not_always():
    views = [Deal.shuffled(seed, trump=TRUMPS[seed % 5]).view(0) for seed in range(20)]

    def costs(bot):
        return [advise(view).option(bot.discard(view)).cost for view in views]

    assert np.median(costs(Expert(wary=True))) == 0
    assert sum(costs(Expert(wary=True))) < sum(costs(Expert())) < len(views)


def test_with_its_tricks_made_it_drops_the_king_under_the_ace():
    unseen = "7S 8S 9S TS JS 6D 7D 8D 9D"
    view = View.of_ending("6S KS", unseen, bid=3, tricks_won=(3, 2, 2), leader=2, trick="AS")
    assert Expert().play(view).code == "KS"


def test_it_moves_only_in_its_turn():
    states = random_states(1)
    with pytest.raises(InputError, match="already bid"):
        Expert().discard(states[5].view(0))
    with pytest.raises(InputError, match="turn"):
        Expert().play(states[0].view(0))
    with pytest.raises(InputError, match="samples"):
        Expert(samples=-1)
