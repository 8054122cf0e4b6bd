"""Each clause of the Sphinx rule book, by example."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sphinx_lessons import cards
from sphinx_lessons.cards import Suit
from sphinx_lessons.errors import IllegalMoveError, ImpossiblePositionError, InputError
from sphinx_lessons.sphinx.rules import (
    PACK,
    Deal,
    Match,
    Position,
    bid_of,
    score,
    spellings,
    suit_patterns,
)
from tests.deals import random_states

HANDS = [
    "6D 7D 8D 6S 7S 8S 7H KH 6C 7C 8C 9C",
    "9D 10D JD 9S 10S JS 6H 8H 9H 10C JC QC",
    "QD KD AD QS KS AS 10H JH QH AH KC AC",
]


def after_bids(leader=0, trump=None):
    deal = Deal.from_hands(HANDS, trump=trump, leader=leader)
    while deal.is_bidding:
        deal = deal.discard(deal.hands[deal.to_move][:3])
    return deal


def played_out(match):
    while not match.deal.is_over:
        deal = match.deal
        match = (
            match.discard(deal.hands[deal.to_move][-3:])
            if deal.is_bidding
            else match.play(deal.legal_cards[0])
        )
    return match


def test_s1_thirty_six_cards_twelve_each():
    deal = Deal.shuffled(3)
    assert [len(hand) for hand in deal.hands] == [12, 12, 12]
    assert sorted(card for hand in deal.hands for card in hand) == list(PACK)
    assert str(PACK.of(Suit.CLUBS)) == "6♣ 7♣ 8♣ 9♣ 10♣ J♣ Q♣ K♣ A♣"


@pytest.mark.parametrize(
    ("hands", "cause"),
    [
        (HANDS[:2], "three hands"),
        ([HANDS[0][3:], *HANDS[1:]], "South has 11"),
        ([HANDS[0].replace("6D", "9D"), *HANDS[1:]], "9♦ is in two places"),
        ([HANDS[0].replace("6D", "2D"), *HANDS[1:]], "has no 2♦"),
    ],
)
def test_s1_s6_other_hands_are_refused(hands, cause):
    with pytest.raises(ImpossiblePositionError, match=cause):
        Deal.from_hands(hands)


@pytest.mark.parametrize(
    ("three", "bid"),
    [("6D KD AD", 0), ("AS 6D 7D", 1), ("6C 7C 8D", 6), ("AH KH 6H", 6), ("6C 7C AC", 9)],
)
def test_s2_suits_spell_the_bid(three, bid):
    assert bid_of(three) == bid


def test_s2_every_three_cards_spell_one_bid():
    assert sum(len(spellings(HANDS[0], bid)) for bid in range(10)) == 220
    assert [len(suit_patterns(bid)) for bid in range(10)] == [1, 1, 2, 3, 3, 3, 3, 2, 1, 1]


def test_s3_bidding_starts_on_the_dealers_left():
    deal = Deal.from_hands(HANDS, leader=2)
    assert (deal.dealer, deal.to_move) == (1, 2)
    deal = deal.discard("KC AC AH")
    assert (deal.to_move, deal.bids, len(deal.hands[2])) == (0, (None, None, 8), 9)


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        (lambda deal: deal.discard("6D 7D"), "exactly three cards, not two"),
        (lambda deal: deal.discard("6D 7D AD"), "South is to bid, and has no A♦"),
        (lambda deal: deal.play("6D"), "until everyone has bid"),
        (lambda deal: after_bids().discard("6S 7S 8S"), "already bid"),
        (lambda deal: after_bids().play("6D"), "has no 6♦"),
        (lambda deal: deal.scores, "only when all nine tricks"),
        (lambda deal: deal.view(3), "from 0 to 2"),
    ],
)
def test_s3_a_bad_move_names_its_cause_and_changes_nothing(move, cause):
    deal = Deal.from_hands(HANDS)
    with pytest.raises(InputError, match=cause):
        move(deal)
    assert deal == Deal.from_hands(HANDS)


def test_s4_bids_are_secret_until_the_end():
    states = random_states(1)
    assert all(deal.view(0).shown_discards is None for deal in states[:-1])
    assert states[-1].view(0).shown_discards == states[-1].discards
    assert after_bids().bids == (0, 0, 0)


@pytest.mark.parametrize(
    ("bids", "scores", "trump"),
    [
        ((0, 0, 0), (2, 3, 4), "D"),
        ((2, 2, 2), (32, 3, 4), "S"),
        ((1, 3, 4), (2, 18, 19), "H"),
        ((2, 3, 4), (12, 13, 14), "C"),
    ],
)
def test_s5_s10_s11_scores_and_next_trumps(bids, scores, trump):
    result = score(bids, (2, 3, 4))
    assert (result.scores, result.next_trump.code) == (scores, trump)


def test_s11_the_most_is_39():
    assert score((9, 9, 9), (9, 0, 0)).scores == (39, 0, 0)


def test_s7_play_goes_clockwise_from_the_leader():
    deal = after_bids(leader=1)
    assert [deal.to_move, deal.play("9S").to_move, deal.play("9S").play("AS").to_move] == [1, 2, 0]


def test_s8_follow_suit():
    deal = after_bids(leader=2).play("10H")
    assert deal.legal_cards == cards.parse("7H KH")
    with pytest.raises(IllegalMoveError, match="You must follow hearts: you hold 7♥ and K♥"):
        deal.play("6C")


def test_s8_nobody_has_to_trump():
    ending = Position.from_hands(["AS 6S", "6C 7D", "KS 8D"], trump="C").play("AS")
    assert ending.legal_cards == cards.parse("7D 6C")


@pytest.mark.parametrize(
    ("trick", "trump", "winner"),
    [
        ("7D AS 6D", None, 0),
        ("10D JD AD", None, 2),
        ("AH KH 6C", "C", 2),
        ("AD JS 8S", "S", 1),
        ("6H AS AC", "H", 0),
        ("9S KD 10S", "H", 2),
    ],
)
def test_s9_who_wins_and_leads_next(trick, trump, winner):
    ending = Position.from_hands(trick.split(), trump=trump)
    for card in trick.split():
        ending = ending.play(card)
    assert (ending.tricks_won[winner], ending.leader, ending.is_over) == (1, winner, True)


def test_s5_s12_a_match():
    match = Match.shuffled(seed=1)
    assert match.deal.trump is None
    with pytest.raises(IllegalMoveError, match="Finish this deal"):
        match.next_deal()
    while not (match := played_out(match)).is_over:
        assert match.winners == set()
        last, match = match.deal, match.next_deal()
        assert (match.deal.trump, match.deal.dealer) == (last.next_trump, last.leader)
    assert len({deal.dealt for deal in match.deals}) == 9
    assert match.totals == tuple(map(sum, zip(*match.score_sheet, strict=True)))
    assert [match.totals[seat] for seat in match.winners] == [max(match.totals)]
    with pytest.raises(IllegalMoveError, match="match is over"):
        match.next_deal()


def test_s12_a_tie_is_shared():
    matches = (played_out(Match.shuffled(seed, deals=1)) for seed in range(200))
    tied = next(match for match in matches if match.totals.count(max(match.totals)) == 2)
    assert tied.winners == {0, 1, 2} - {tied.totals.index(min(tied.totals))}


@given(st.integers(0, 10**6))
def test_any_deal_plays_to_nine_tricks_and_replays(seed):
    states = random_states(seed)
    assert (len(states), sum(states[-1].tricks_won)) == (31, 9)
    assert sum(states[-1].scores) in (9, 39)
    assert states[-1].replay() == tuple(states)


@pytest.mark.parametrize(
    ("hands", "options", "cause"),
    [
        (["AS KS", "6S", "7S"], {}, "South 2, West 1 and East 1"),
        (["6D", "KS", "7S 8S"], {"trick": "AS 6H"}, "West could not play 6♥ while holding K♠"),
        (["6D", "KS", "7S"], {"tricks_won": (4, 4, 1)}, "nine tricks"),
    ],
)
def test_an_impossible_ending_is_refused(hands, options, cause):
    with pytest.raises(ImpossiblePositionError, match=cause):
        Position.from_hands(hands, **options)
