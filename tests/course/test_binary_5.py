"""The answers in the lesson on odds are the engine's."""

from fractions import Fraction
from math import comb

from sphinx_lessons.course.content.binary_5 import SETS, SEVEN_UNSEEN
from sphinx_lessons.course.experiments import binary_5
from sphinx_lessons.death_match import Game, odds_for

QUESTIONS = {q.id.removeprefix("binary-5/"): q for part in SETS.values() for q in part}


def test_the_counted_answers():
    hearts = odds_for(SEVEN_UNSEEN)
    queens = odds_for("QD QC 4H 7S 10D", known="QS QH 3C 9D", unknown=1)
    expected = {
        "dealt-a-set": round(100 * odds_for().chance),
        "unseen-at-six": len(Game.shuffled(6, seed=1).view(0).unseen),
        "unseen-at-ten": len(Game.shuffled(10, seed=1).view(0).unseen),
        "ways-to-put-aside": hearts.ways,
        "ways-to-lose": hearts.ways - hearts.winning_ways,
        "chance-of-hearts": f"{hearts.winning_ways} in {hearts.ways}",
        "one-unknown": 100 * queens.chance,
    }
    assert {name: QUESTIONS[name].answer for name in expected} == expected


def test_four_of_a_suit_is_about_twice_as_common_as_three_of_a_kind():
    suit, kind = 4 * (comb(13, 4) * 39 + comb(13, 5)), 13 * (comb(4, 3) * comb(48, 2) + 48)
    assert (QUESTIONS["commoner-set"].answer, round(suit / kind)) == ("Four of a suit", 2)


def test_a_near_guess_is_told_the_figure():
    assert "7 times in 100" in QUESTIONS["dealt-a-set"].check(5).message


def test_a_bigger_table_spreads_the_chances_out():
    six, ten = (binary_5.first_chances(players, 40) for players in (6, 10))
    assert min(ten) == 0 < min(six) < max(six) < Fraction(1, 5) < max(ten)
    assert "6: 80,730" in binary_5.possible_hands().alt
