"""Each step of a reason is one that the playouts show."""

import pytest

from sphinx_lessons.sphinx import advise
from tests.coach_claims import positions
from tests.coach_phrases import untrue_phrases
from tests.sphinx.coach.deals import advice_on, deal_text

TWO_SURE_TRUMPS = "diamonds South | 10D JD QD AD 9S JS 6H 8H AH 10C JC KC | 9S JS 10C"
TO_TRICK_SIX = "JC 7C QC / 10H 8H QH / 9C 6C KC / 10D 7H 6D / JD 9H 7D"


def explanation_of(start, tricks, move):
    setting, dealt, discards = start.split(" | ")
    text = deal_text(*setting.split(), dealt, discards, tricks)
    return advice_on(text).explanation(move)


def idea_of(start, tricks, move):
    return explanation_of(start, tricks, move).idea


@pytest.mark.parametrize(
    ("start", "tricks", "move", "words"),
    [
        (
            "clubs South | 8D JD AD AS 7H 9H 10H JH QH 7C JC AC | JD JH QH",
            "AS JS 9S / 9H AH QC / KC JC 9C / 8C AC 6C",
            "AD",
            "using up a trump that could beat 7♣",
        ),
        (
            "none West | 6D QD AD 8S 9S 9H 10H QH KH AH JC AC | QD 9S JC",
            "JS 10S 8S / QS 6S QH / KS 7S 9H / 6H JH 10H / QC AC 7C",
            "AH",
            "they may throw a higher diamond away, leaving 6♦ to win",
        ),
        (
            "none West | 9S 10S JS KS 6H 8H QH 7C 8C 9C 10C AC | 9S 10S JS",
            "KH 10H 8H / AH JH 6H / 8S 7S KS / QH 7H AS",
            "AC",
            "A♣ draws their clubs",
        ),
        (
            "diamonds West | 6D KD 8S 9S QS KS 8H JH KH 6C KC AC | 8S 9S KS",
            "JS AS QS / 7S",
            "6D",
            "Without 6♦ to guard it, K♦ may fall to A♦",
        ),
        (
            "none East | 6D 9D 10D KD KS AS 6H JH AH 7C 9C AC | 9D JH 9C",
            "JC AC 10C",
            "AH",
            "Keep A♥ to win the lead back with",
        ),
        (
            "clubs South | 6D 7D 8D QD 6S 8H 9H KH 10C JC QC KC | 6D 8H 9H",
            "10C 8C 6C / JC 10H AC / KS 6S 7S / KD 7D JH / AS",
            "QC",
            "you must lead while A♦ can beat it",
        ),
    ],
)
def test_a_knock_on_names_the_step_from_the_card_to_the_harm(start, tricks, move, words):
    assert words in idea_of(start, tricks, move)


@pytest.mark.parametrize(
    ("start", "tricks", "move", "words"),
    [
        (
            "diamonds East | 6D 8D 9D QD AD JS KS AS 9H 10H JH 7C | 9H JH 7C",
            "KD AD 7H / QD 6S 10C / 8D 8C QC / 9D 9C 6C / KS 7S QH / AS 9S KC",
            "10H",
            "West must throw a card",
        ),
        (
            "diamonds West | 6D 8D QD AD QS KS 7H 10H 6C 9C JC KC | QS KS 10H",
            "KH 8H 7H / 7C QC KC / 9C 8C AC / AS 8D 10S",
            "JC",
            "Draw a trump from East",
        ),
        (
            "clubs South | 6D 8D KD 9S QS 9H JH KH 6C 10C QC AC | 9S QS 9H",
            "JH 7C 10H / 9D JC 8D / 6S KH AS / 10D KC 6D / 6H",
            "6C",
            "may over-trump 6♣",
        ),
    ],
)
def test_an_attack_is_told_by_what_happens_in_the_playouts(start, tricks, move, words):
    assert words in idea_of(start, tricks, move)


@pytest.mark.parametrize(
    ("start", "tricks", "move", "words"),
    [
        (
            "none East | 9D KD 7S 8S QS AS 9H 7C 8C 10C JC KC | 9D KD 9H",
            "QC",
            "JC",
            "J♣ falls under Q♣",
        ),
        (
            "spades South | 6D JD 6S 7S 9S QS KS 7H 8C 9C QC AC | JD 7H 9C",
            "QC 10S 10C / 8D 10D 6D / 6C",
            "AC",
            "A♣ would probably be trumped now",
        ),
        (
            "clubs South | 6D KD AD 7S 9S JS KS 7H JH 8C JC KC | 9S JS KS",
            "JH 9C 8H / 8D 6C",
            "AD",
            "this trick has been trumped",
        ),
        (
            "spades South | 8D 8S 10S KS 6H 7H 9H 7C 9C 10C JC KC | 8D 8S 10S",
            "9C AC 8C / KH JH 6H / AD 7D KS",
            "KC",
            "They would trump K♣, which is plainly winning",
        ),
        (
            "clubs West | 9D 10D KD 8S 10S QS AS 7H 9H QH JC AC | 8S 10S QS",
            "9C 8C JC / AC 7C QC / AS 6S 9S / 9H 8H AH / KS",
            "KD",
            "your hearts are a danger",
        ),
        (
            "hearts South | 7D 8D JD KD 6S 8S 10S JS QS JH 6C AC | JD KD 10S",
            "",
            "AC",
            "J♥ and A♣ could both win",
        ),
        (
            "clubs South | 6D 9D 10D QD AD 7S 10S KS AS 6C 9C QC | QD 10S AS",
            "KS JD 8S / 7S 7D 6S",
            "6D",
            "Q♣ cannot be thrown away",
        ),
        (
            "clubs West | 10D 6S 8S 9S 10S JS AS 9H 10H JH 8C QC | 10D 9S JS",
            "7S JC 6S / KC 8C 9C / 7C QC 6C / 9H QH AH / 6H 10H 7H",
            "8S",
            "K♥, or a trump, can beat it",
        ),
        (
            "diamonds East | 6D 7D QD JS AS JH KH 6C 8C JC QC KC | 7D QD JH",
            "KD 6D 9H / AD JC 6H / 8D 8C 9C / 9D QC 10H / 10D KH 10C / JD 6C 6S / 8S AS KS",
            "KC",
            "each trick is a point",
        ),
        (
            "clubs South | 7D 8D 10D AD 7S 9S 10S QS 8H JH QH 9C | 7D 8D 8H",
            "9C QC JC / 9H 6H JH / QH QD 7H / 9S 8C AS / 10C AC AD / 6S",
            "7S",
            "West has no spades, and may trump Q♠",
        ),
        (
            "none West | 6D QD AD 8S 9S 9H 10H QH KH AH JC AC | QD 9S JC",
            "JS 10S 8S / QS 6S QH / KS 7S 9H / 6H JH 10H / QC AC 7C",
            "AH",
            "and must wait",
        ),
    ],
)
def test_the_card_whose_trick_changes_is_the_one_spoken_of(start, tricks, move, words):
    assert words in idea_of(start, tricks, move)


@pytest.mark.parametrize(
    ("start", "tricks", "move", "words"),
    [
        (
            "hearts West | 7D 9D 7S AS 7H 8H 9H 10H 6C JC QC AC | 7D 9D QC",
            "9S 8S 7S / 10S 6S AS / 7H KH QH / KD 6D JC / QS KS",
            "AC",
            "Keep A♣",
        ),
        (
            "clubs South | 10D JD KD AD 9S 10S KS 8H 10H 9C 10C QC | 10D 8H 10H",
            "KD 7D KC / 7C 9C 6C / AD 8D QH / 9S 7S 6S",
            "10S",
            "just give up the lead",
        ),
        (
            "hearts East | 7D 8D 9D 10D QD 6S 7H 8H 10C JC QC KC | 8D 9D 6S",
            "7S 7H 9H / KD JH 7D / AS 8H 10H / AC 6C 10C / AD QH 10D / AH",
            "KC",
            "duck",
        ),
        (
            "none South | 6D QD 8S 9S 7H 9H JH 8C 9C JC QC KC | 6D QD 8S",
            "JC 7C AC / QS 9S 10S / AH 9H KH / KS QC JS / 6C",
            "KC",
            "easier to lose with",
        ),
        (
            "none West | 6D 7D 8D JD AD 6S 10S JS AS 9C KC AC | 6D JD 9C",
            "8H 9H 10S / 7H",
            "6S",
            "meant to win",
        ),
        (
            "diamonds East | 6D JD QD KD AD 6S 9S 10S 9H AH 8C QC | 9S 9H QC",
            "10H AH 8H / JD 7D 9D / QD 8D QH / KD 10D 6C / 6D JC 6H / AD 8S 7H",
            "6S",
            "to hide behind",
        ),
        (
            "diamonds West | 8D 9D 10D QD AD 8S 10S QS 8H AH 6C 10C | QS 8H 10C",
            "JC 7C 6C / QC 7S 8D / AH 6D 6H / KC JS 9D / 8S JD KS / AC 9H 10D",
            "10S",
            "each trick is a point",
        ),
        (
            "diamonds East | JD AD 7S JS QS KS AS KH 6C 8C 9C QC | JD KS AS",
            "KC 8C 10C / 6H KH 9D / 7C JC 6C / AH",
            "QS",
            "never lead spades",
        ),
        (
            "clubs West | 10D 8S JS 6H 7H 9H 10H JH 7C 9C KC AC | 10D JS 9H",
            "6C 10C KC / 8S QS 8C / AH 10H 8H / JD 7C 7D / AC QD JC",
            "6H",
            "could otherwise win a trick",
        ),
        (
            "spades West | 7S 8S KS 6H 10H QH AH 6C 7C 8C 10C QC | 7S 8S 6H",
            "AS 9S KS / 10S QS 6C / KC 7C JS / 9H 7H 10H",
            "AH",
            "gives Q♣ a better chance",
        ),
        (TWO_SURE_TRUMPS, TO_TRICK_SIX, "AH", "see how many win"),
    ],
)
def test_no_card_is_given_a_part_that_it_seldom_plays(start, tricks, move, words):
    assert words not in idea_of(start, tricks, move)


def test_a_rare_fact_is_not_named_for_a_gap_that_is_there_without_it():
    assert "both opponents" not in explanation_of(TWO_SURE_TRUMPS, TO_TRICK_SIX, "AH").odds


def test_what_is_said_of_a_card_happens_to_it():
    """tests/slow does the same for hundreds of deals."""
    untrue = []
    for deal in positions(32, seed=3):
        if not deal.is_bidding:
            advice = advise(deal.view(deal.to_move))
            untrue += untrue_phrases(advice.explanation(advice[-1].move))
    assert len(untrue) <= 1, untrue
