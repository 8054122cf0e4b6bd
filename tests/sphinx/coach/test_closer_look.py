"""What is said of a card rests on a closer look at it, and on how each card fares there."""

import pytest

from sphinx_lessons.cards import card
from sphinx_lessons.sphinx import play_on
from sphinx_lessons.sphinx.explain.vocabulary import how_often
from sphinx_lessons.sphinx.review import Decision
from sphinx_lessons.widgets.coach.advice_scene import advice_scene
from sphinx_lessons.widgets.coach.note_scene import CoachNote
from tests.sphinx.coach.deals import advice_on


def test_a_card_that_seldom_wins_is_played_to_force_out_a_higher_one():
    text = """
        sphinx 1
        deal
        trumps: clubs
        leader: West
        south: 6D 7D QD 7S JS QS AS 6H 8H 7C 10C JC
        west: 8D KD 9S 9H 10H JH KH AH 6C 9C QC KC
        east: 9D 10D JD AD 6S 8S 10S KS 7H QH 8C AC
        west discards: 9S 10H JH
        east discards: 10D JD QH
        south discards: 6D JS QS
        trick 1: KH 7H 6H
        trick 2: 8D AD 7D
        trick 3: AC 10C 9C
        trick 4: 8C
    """
    idea = advice_on(text).explanation("7C").idea
    assert "forces out Q♣ or K♣" in idea
    assert "try for this one" not in idea


def test_a_player_with_no_trumps_is_not_feared_to_trump():
    text = """
        sphinx 1
        deal
        trumps: diamonds
        leader: East
        south: 8D 9D KD AD 6S JS AS 6H 9H 10H AH QC
        west: 6D 7D 7S 8S 9S 10S QS 7H 6C 10C JC KC
        east: 10D JD QD KS 8H JH QH KH 7C 8C 9C AC
        east discards: JD KS 8H
        south discards: JS 10H QC
        west discards: 6D 7D 7H
        trick 1: 10D KD 8S
        trick 2: AH 10C JH
    """
    idea = advice_on(text).explanation("AS").idea
    assert "East may be short of spades" in idea
    assert "West" not in idea


def test_the_top_trump_is_not_called_low():
    text = """
        sphinx 1
        deal
        trumps: spades
        leader: South
        south: 6D 8D 10D 7S 8S 9S JS AS 8H 10H 7C 10C
        west: 7D 9D JD AD 10S QS 6H 7H QH 9C KC AC
        east: QD KD 6S KS 9H JH KH AH 6C 8C JC QC
        south discards: 10D 8H 10H
        west discards: JD 10S QS
        east discards: QD KD JH
        trick 1: 10C KC JC
        trick 2: AC 8C 7C
        trick 3: 6H KH 7S
        trick 4: 8S 9C 6S
        trick 5: 6D 7D 6C
        trick 6: AD 9H 8D
        trick 7: QH AH JS
    """
    idea = advice_on(text).explanation("AS").idea
    assert "9♠" in idea
    assert "Low as it is" not in idea
    assert "long shot" not in idea


def test_there_is_nothing_to_find_out_about_a_card_that_all_but_always_wins():
    text = """
        sphinx 1
        deal
        trumps: hearts
        leader: South
        south: KD 7S 8S JS 6H 7H JH QH KH 7C QC KC
        west: 8D 9D 10D JD QD AD 6S 9S 10S QS 9C JC
        east: 6D 7D KS AS 8H 9H 10H AH 6C 8C 10C AC
        south discards: KD JS KC
        west discards: 9D QD AD
        east discards: 7D KS 10C
        trick 1: QC JC AC
        trick 2: AS 7S 9S
        trick 3: 8H JH 9C
        trick 4: 7C 8D 6C
        trick 5: 6H 10D 9H
        trick 6: 8C QH JD
    """
    idea = advice_on(text).explanation("8S").idea
    assert "lose the lead with 7♥" in idea
    assert "find out" not in idea


def test_a_card_that_wins_by_following_is_not_said_to_be_ducked():
    text = """
        sphinx 1
        deal
        trumps: spades
        leader: West
        south: 6D 9D KD 9S QS AS AH 6C 7C JC KC AC
        west: 7D 10D JD 6S 7S 8S 10S KS 8H JH 10C QC
        east: 8D QD AD JS 6H 7H 9H 10H QH KH 8C 9C
        west discards: JD 8H JH
        east discards: 8D QD AD
        south discards: KD 9S QS
        trick 1: 10C 8C 6C
        trick 2: QC 9C 7C
        trick 3: 6S JS AS
        trick 4: AH 10S 6H
        trick 5: 7S 9H JC
        trick 6: 8S 10H KC
        trick 7: 10D QH 6D
        trick 8: KS KH
    """
    idea = advice_on(text).explanation("9D").idea
    assert "if they lead a lower diamond" in idea
    assert "duck" not in idea


def test_a_top_trump_draws_the_one_that_could_duck():
    text = """
        sphinx 1
        deal
        trumps: hearts
        leader: East
        south: 8D 9D KD 7H 8H 9H 10H AH 7C JC KC AC
        west: 7D JD 6S 9S JS KS 6H JH QH 8C 10C QC
        east: 6D 10D QD AD 7S 8S 10S QS AS KH 6C 9C
        east discards: 10D AD QS
        south discards: 8D 7C JC
        west discards: 7D JD JS
        trick 1: KH 7H JH
        trick 2: 9C KC QC
        trick 3: AC 8C 6C
        trick 4: KD 10C QD
    """
    idea = advice_on(text).explanation("9D").idea
    assert "A♥ draws 6♥, so that Q♥ has to take 8♥." in idea


def test_the_bid_is_counted_where_only_small_cards_would_overshoot_it():
    text = """
        sphinx 1
        deal
        trumps: diamonds
        leader: East
        south: 6D 7D 9D JD KD 9S QS QH 7C 8C 10C AC
        west: 8D 10D QD 8S 6H 8H 9H 10H JH AH 9C JC
        east: AD 6S 7S 10S JS KS AS 7H KH 6C QC KC
        east discards: 6S 7S 10S
        south discards: 9S QS 10C
        west discards: 8D 10D QD
        trick 1: AD 9D JC
        trick 2: KS QH 8S
        trick 3: AS 6D 9C
    """
    idea = advice_on(text).explanation("AC").idea
    assert "A♣ and your trumps should be the four tricks" in idea


def test_a_winner_that_may_be_trumped_waits_for_trumps_to_be_drawn():
    text = """
        sphinx 1
        deal
        trumps: spades
        leader: South
        south: QD 6S KS AS 6H 7H 9H 6C 8C 9C 10C KC
        west: 6D 9D 10D AD JS QS 8H 10H JH AH JC QC
        east: 7D 8D JD KD 7S 8S 9S 10S QH KH 7C AC
        south discards: QD 6H 9H
        west discards: 9D 10D QC
        east discards: JD KD KH
        trick 1: 8C JC AC
        trick 2: 7D 6S 6D
        trick 3: KS JS 7S
    """
    idea = advice_on(text).explanation("KC").idea
    assert "draw their trumps before you play K♣" in idea
    assert "lose the lead" not in idea


def test_a_card_that_never_wins_is_not_set_up():
    text = """
        sphinx 1
        deal
        trumps: hearts
        leader: West
        south: 6D 8D KD AD 7S AS 9H 7C 9C JC QC KC
        west: 7D 9D 10D JD QD 10S KS 6H QH AH 6C 8C
        east: 6S 8S 9S JS QS 7H 8H 10H JH KH 10C AC
        west discards: JD QD 8C
        east discards: 6S 9S 10C
        south discards: 8D KD 9H
        trick 1: 9D 7H 6D
        trick 2: AC JC 6C
        trick 3: JS AS 10S
    """
    idea = advice_on(text).explanation("AD").idea
    assert "try 9♣" in idea and "A♦ may be trumped now" in idea
    assert "7♣" not in idea


def test_a_card_that_is_being_lost_is_not_counted_as_a_trick():
    text = """
        sphinx 1
        deal
        trumps: hearts
        leader: South
        south: 10D AD 6S 9S QS AS 6H 8H 9H 10H JH AH
        west: 6D 8D KD 7S 10S KS KH 6C 8C 9C 10C QC
        east: 7D 9D JD QD 8S JS 7H QH 7C JC KC AC
        south discards: AD 10H JH
        west discards: 8D KD 7S
        east discards: QD 8S JS
        trick 1: 10D 6D JD
        trick 2: QH 8H KH
        trick 3: 8C KC QS
        trick 4: 7H
    """
    idea = advice_on(text).explanation("AH").idea
    assert "Let East win this one" in idea
    assert "your trumps" not in idea


def test_a_danger_off_lead_is_not_blamed_on_a_suit_that_is_laid_down():
    text = """
        sphinx 1
        deal
        trumps: none
        leader: East
        south: 7D 8D 9D 7S 10S 6H 7H 9H 6C 8C QC AC
        west: 6D QD KD 8S 9S JS QS 8H KH AH 7C 9C
        east: 10D JD AD 6S KS AS 10H JH QH 10C JC KC
        east discards: 10D 10H QH
        south discards: 7D 8D 9D
        west discards: 8S 9S QS
        trick 1: 10C 8C 7C
        trick 2: JC 6C 9C
        trick 3: JH 9H KH
        trick 4: AH KC 6H
        trick 5: 8H KS 7H
        trick 6: JS AS 10S
        trick 7: AD
    """
    idea = advice_on(text).explanation("AC").idea
    assert "they may lead 6♠" in idea
    assert "laid down" not in idea


def test_a_void_that_was_shown_comes_before_one_that_is_guessed():
    text = """
        sphinx 1
        deal
        trumps: diamonds
        leader: West
        south: 6D 8D 10D QD 6S 7S JS QS KS AS 8H 9C
        west: 7D KD 8S 10S 6H 7H 10H JH QH 6C 7C QC
        east: 9D JD AD 9S 9H KH AH 8C 10C JC KC AC
        west discards: 8S 7H QH
        east discards: 9S 8C 10C
        south discards: AS 8H 9C
        trick 1: 10S 9D 6S
        trick 2: KC 8D 6C
    """
    idea = advice_on(text).explanation("KS").idea
    assert "East has no spades" in idea
    assert "If West" not in idea


def test_a_review_does_not_hold_a_card_against_a_player_once_a_closer_look_clears_it():
    text = """
        sphinx 1
        deal
        trumps: diamonds
        leader: South
        south: 6D 9D 8S 9S KS AS 7H 10H JH 8C JC KC
        west: 8D AD 6S 10S QS 6H 8H QH 7C 9C QC AC
        east: 7D 10D JD QD KD 7S JS 9H KH AH 6C 10C
        south discards: 6D 9D KS
        west discards: 8D AD 10S
        east discards: JS 9H 10C
        trick 1: 10H QH KH
        trick 2: 10D 8S 9C
        trick 3: JD JC 7C
        trick 4: 7D
    """
    advice = advice_on(text)
    good, bad = (play_on(advice.view, card, deals=2000) for card in (advice.best.move, "AS"))
    assert good.scores[:, 0].mean() - bad.scores[:, 0].mean() < 1.5
    assert advice.option("AS").grade == "inaccuracy"
    assert not Decision.of(advice, "AS").is_mistake
    assert "On a closer look, A♠ is about as good." in advice.explanation("AS").idea


def test_a_narrow_gap_is_explained_from_hundreds_of_layouts_and_all_its_figures_agree():
    text = """
        sphinx 1
        deal
        trumps: diamonds
        leader: East
        south: 8D 9D KD AD 6S JS AS 6H 9H 10H AH QC
        west: 6D 7D 7S 8S 9S 10S QS 7H 6C 10C JC KC
        east: 10D JD QD KS 8H JH QH KH 7C 8C 9C AC
        east discards: JD KS 8H
        south discards: JS 10H QC
        west discards: 6D 7D 7H
        trick 1: 10D KD 8S
        trick 2: AH 10C JH
    """
    advice = advice_on(text)
    told = advice.explanation("AS")
    assert told.diagnosis.contrast.good.layouts.worth > max(200, advice.samples)
    assert "East has a trump and no spades" in told.odds
    assert "when A♠ is likelier to be trumped now" in told.odds
    assert "6♠ also spoils" in str(told)
    shown = advice_scene(CoachNote(advice, card("AS"), shows_plan=True))["options"]
    rows, decision = {row["move"]: row for row in shown}, Decision.of(advice, "AS")
    assert f"A♠ {how_often(rows['A♠']['chance'])}" in told.odds
    assert decision.cost == pytest.approx(
        float(rows["6♠"]["points"]) - float(rows["A♠"]["points"]), abs=0.1
    )
