from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sphinx_lessons.errors import InputError
from sphinx_lessons.sphinx.rules import PACK, Position, score
from sphinx_lessons.sphinx.rules.pack import bit_of, mask_of
from sphinx_lessons.sphinx.simulation import random_play
from sphinx_lessons.sphinx.simulation.batch import Batch, scores
from sphinx_lessons.sphinx.simulation.masks import as_masks, raw_bits, trump_number
from sphinx_lessons.sphinx.simulation.random_tricks import random_tricks
from tests.deals import TRUMPS


@st.composite
def endings(draw, rows=3):
    size = draw(st.integers(1, 9))
    packs = [draw(st.permutations(PACK)) for _ in range(rows)]
    return [
        Position.from_hands(
            [pack[seat * size : (seat + 1) * size] for seat in range(3)],
            trump=draw(st.sampled_from(TRUMPS)),
            leader=draw(st.integers(0, 2)),
        )
        for pack in packs
    ]


def arrays(positions):
    return (
        as_masks([[mask_of(hand) for hand in position.hands] for position in positions]),
        np.array([trump_number(position.trump) for position in positions]),
        np.array([position.leader for position in positions]),
    )


@given(endings(), st.randoms(use_true_random=True))
def test_a_batch_plays_as_the_rules_do(positions, random):
    batch = Batch.start(*arrays(positions))
    while not positions[0].is_over:
        assert batch.legal().tolist() == [mask_of(p.legal_cards) for p in positions]
        cards = [random.choice(position.legal_cards) for position in positions]
        batch = batch.play(np.array([bit_of(card) for card in cards]))
        positions = [p.play(card) for p, card in zip(positions, cards, strict=True)]
        assert batch.to_move.tolist() == [p.to_move for p in positions]
        assert batch.won.tolist() == [list(p.tricks_won) for p in positions]
    assert batch.tricks_left == 0


@given(endings(), st.integers(0, 1000))
def test_random_tricks_are_legal_and_go_to_the_right_seats(positions, seed):
    played, winners = random_tricks(*arrays(positions), raw_bits(seed))
    for position, cards, seats in zip(positions, played, winners, strict=True):
        for card in cards:
            position = position.play(PACK[card])
        assert [trick.winner for trick in position.history] == seats.tolist()


def test_every_legal_card_is_as_likely_as_the_next():
    hands = ["6D AD 9S AS 6H 7C AC", "7D 8D 9D 6S 7S 7H 8C", "TD JD 8S TS 8H 9H 9C"]
    played, _ = random_tricks(*arrays([Position.from_hands(hands)] * 14_000), raw_bits(1))
    leads = Counter(played[:, 0].tolist())
    assert len(leads) == 7
    assert all(abs(times - 2000) < 170 for times in leads.values())


@given(st.lists(st.integers(0, 9), min_size=3, max_size=3), st.integers(0, 4), st.integers(0, 5))
def test_scores_are_the_rules_scores(bids, south, west):
    won = [south, west, 9 - south - west]
    for tried in (bids, won, [south, west, bids[2]]):
        assert tuple(scores(np.array(won), np.array(tried))) == score(tried, won).scores


def test_a_record_replays_under_the_rules():
    played = random_play(15, seed=3)
    for row in range(len(played)):
        deal = played.deal(row)
        assert (deal.bids, deal.scores) == (tuple(played.bids[row]), tuple(played.scores[row]))
        assert [s for trick in deal.history for s, _ in trick.plays] == played.seats[row].tolist()
    assert set(played.trump) == {0, 1, 2, 3, 4}


def test_a_seed_means_the_same_deals_everywhere():
    assert random_play(2, seed=42).won.tolist() == [[4, 1, 4], [3, 3, 3]]


@pytest.mark.parametrize("options", [{"deals": 0}, {"deals": 10**9}, {"trump": "x"}, {"leader": 3}])
def test_bad_settings_are_refused(options):
    with pytest.raises(InputError):
        random_play(**options)
