"""The tactics card: its follower does what it says, and the search measured that same card."""

import numpy as np
import pytest

from sphinx_lessons.cards import parse
from sphinx_lessons.course.tactics_card import TACTICS, TacticsCard
from sphinx_lessons.errors import InputError
from sphinx_lessons.sphinx.bots import CardFollower, Expert, Novice
from sphinx_lessons.sphinx.networks.deals_in_play import DealsInPlay
from sphinx_lessons.sphinx.rules import View
from sphinx_lessons.sphinx.rules.bidding import bid_of
from sphinx_lessons.sphinx.simulation import Playouts
from training.tactics.cards import PRINTED
from training.tactics.novices import novice_cards
from training.tactics.table import Deals, turns


def test_the_card_is_at_most_250_words():
    assert len(repr(TacticsCard()).split()) <= 250


def test_the_lessons_add_each_rule_once_until_the_card_is_whole():
    cards = [TacticsCard(up_to=f"sphinx-{number}") for number in range(4, 13)]
    assert all(card.new for card in cards[:4])
    assert sorted(rule.number for card in cards for rule in card.new) == list(range(1, 12))
    assert repr(cards[-1]) == repr(TacticsCard())


def test_a_lesson_shows_its_own_rules_in_full_and_earlier_ones_by_title():
    card = TacticsCard(up_to="sphinx-6")
    for shown in (repr(card), card._repr_html_()):
        assert "Draw trumps (new)." in shown and "highest, trumps first." in shown
        assert "Shed the danger card." in shown and "losing card" not in shown
        assert "Win cheaply" not in shown and "Your worst suit is" in shown


@pytest.mark.parametrize("lesson", ["sphinx-3", "binary-6", "sphinx-99", 6])
def test_a_lesson_with_no_card_is_refused(lesson):
    with pytest.raises(InputError, match="from 'sphinx-4' on"):
        TacticsCard(up_to=lesson)


@pytest.mark.parametrize(
    ("hand", "need", "trick", "rule", "card"),
    [
        ("7H AS KS", 3, "", 4, "7H"),  # trumps rank highest
        ("7H AS KS", -1, "", 4, "7H"),  # the bid is lost
        ("7H KH AS", 1, "", 5, "KH"),
        ("7H AH AS", 1, "", 5, "7H"),  # the ace cannot be beaten
        ("7H 6S 6C", 0, "", 5, "7H"),
        ("7S 7D 8D", 0, "", 6, "7S"),  # between equals, the shorter suit
        ("AH 6S QS", 1, "", 6, "6S"),
        ("AS KS 6C", 1, "", 7, "AS"),
        ("7H 6S QC", 1, "", 7, "QC"),
        ("6S QS 7C", 1, "", 7, "7C"),  # the queen has a lower card to hide behind
        ("6S 8S AS", 0, "9S", 8, "8S"),
        ("AH 6C AC", 1, "9S", 8, "AC"),  # the top trump will make the bid
        ("6C AC 8D", 0, "9S", 8, "8D"),
        ("10S AS 7H", 1, "9S", 9, "AS"),
        ("7H KH AC", 1, "9S", 9, "KH"),
        ("7H KH AC", 2, "9S", 10, "7H"),
        ("10S AS 7H", 0, "9S", 10, "10S"),  # nothing loses
        ("QH AH 6C", 2, "KH", 10, "AH"),  # the king on the table beats the queen
        ("6C QC AC", 1, "9S", 11, "QC"),
        ("6C QC AC", 2, "9S", None, "6C"),  # only this trick may be lost
        ("7S KS 7H", 1, "AS", 11, "7S"),
        ("KC AC AD", 1, "9S", None, "KC"),
    ],
)
def test_each_rule_of_play(hand, need, trick, rule, card):
    out = parse("AH QH 9H AS KS JS 10S 9S KC JC 9C 10C AD 10D 6H JH 8C")
    unseen = out.without(parse(f"{hand} {trick}"))[: 12 - len(parse(trick))]
    view = View.of_ending(
        hand,
        unseen,
        bid=2 + need,
        tricks_won=(2, 2, 2),
        trump="H",
        leader=2 * bool(trick),
        trick=trick,
    )
    technique, chosen = CardFollower().rule_and_card(view)
    assert chosen == CardFollower().play(view) == parse(card)[0]
    assert (technique and technique.title) == (rule and TACTICS[rule - 1].title)


def test_a_rule_can_be_left_out():
    unseen = "AH QH 9H KS JS 10S 9S KC JC 9C 10C AD"
    view = View.of_ending("7H KH AS", unseen, bid=3, tricks_won=(2, 2, 2), trump="H")
    assert CardFollower(without=["lose-early"]).play(view) == parse("AS")[0]


def _moves(deals, south):
    played = list(turns(DealsInPlay.start(*deals), south))
    cards = np.column_stack([turn.cards for turn in played])
    winners = [turn.tables.play(turn.cards).batch.winner for turn in played[2::3]]
    playouts = Playouts.of_deals(*deals, cards, np.column_stack(winners))
    for deal in map(playouts.deal, range(len(playouts))):
        for state, move in zip(deal.replay(), deal.moves, strict=False):
            yield state.view(state.to_move), move


def test_the_search_plays_as_the_card_follower_does():
    for view, move in _moves(Deals.shuffled(120, seed=5).bid_by_the_count(), PRINTED.cards):
        choose = CardFollower().discard if view.is_bidding else CardFollower().play
        assert view.seat or move == choose(view)


def test_the_search_measures_a_novice_among_experts():
    bots = Novice(), Expert(samples=0), Expert(samples=0)
    moves = _moves(Deals.shuffled(15, seed=5).bid_by_a_novice(), novice_cards)
    agree = [
        bid_of(move) == bid_of(bots[view.seat].discard(view))
        if view.is_bidding
        else move == bots[view.seat].play(view)
        for view, move in moves
    ]
    assert np.mean(agree) > 0.99  # They settle exact ties differently.
