"""A reason blames what costs the points over all the playouts."""

from sphinx_lessons.cards import card
from sphinx_lessons.sphinx import Technique
from tests.sphinx.coach.deals import advice_on


def explained(text, move):
    return advice_on(text).explanation(move)


def test_a_duck_that_leaves_the_bid_no_safer_is_told_as_an_attack():
    text = """
        sphinx 1
        deal
        trumps: hearts
        leader: West
        south: 7D 9D QD KD 9S JS KS 6H 10H QH AH 6C
        west: 6D 6S 7S 8S 10S QS AS 7H 9H KH 10C JC
        east: 8D 10D JD AD 8H JH 7C 8C 9C QC KC AC
        west discards: 6D 8S QS
        east discards: 10D JD JH
        south discards: 9S JS KS
        trick 1: 10C QC 6C
        trick 2: AD QD 9H
        trick 3: JC KC QH
        trick 4: 10H KH 8H
        trick 5: 7H 7C
    """
    told = explained(text, "AH")
    assert (told.better.move, told.technique) == (card("6H"), Technique.PUSH_OVER)
    assert "Let West win this one" in told.idea


def test_the_small_card_that_would_win_later_is_the_one_named():
    text = """
        sphinx 1
        deal
        trumps: clubs
        leader: West
        south: 7D 9D JD QD 8S QS KS 9H QH KH JC KC
        west: 6D 10D KD 7S 10S JS 7H 6C 9C 10C QC AC
        east: 8D AD 6S 9S AS 6H 8H 10H JH AH 7C 8C
        west discards: 10S JS 7H
        east discards: 8D AD 9S
        south discards: 9D KS 9H
        trick 1: 7S AS 8S
        trick 2: 7C KC 9C
        trick 3: QH 10C 10H
        trick 4: 10D 6S
    """
    assert "lose 7♦ now" in explained(text, "JD").idea


def test_a_suit_that_is_all_but_gone_is_not_counted_on():
    text = """
        sphinx 1
        deal
        trumps: spades
        leader: West
        south: 10D KD AD 10S 6H JH KH 7C 8C 9C 10C KC
        west: 7D 8D 9D JD 6S 7S 9S 8H 9H QH AH JC
        east: 6D QD 8S JS QS KS AS 7H 10H 6C QC AC
        west discards: 7D 9D 9H
        east discards: 7H 10H 6C
        south discards: 10D KD 10S
        trick 1: JC QC 7C
        trick 2: AC 8C 9S
        trick 3: AH 8S JH
        trick 4: JS 9C 6S
        trick 5: QS
    """
    idea = explained(text, "AD").idea
    assert "West has no clubs" in idea and "covers clubs" not in idea


def test_winners_that_can_be_trumped_are_not_called_sure():
    text = """
        sphinx 1
        deal
        trumps: spades
        leader: East
        south: 6D 10D KD 9S JS KS 8H AH 7C JC QC AC
        west: 8D JD QD AD 6S 7H 10H JH KH 6C 8C 10C
        east: 7D 9D 7S 8S 10S QS AS 6H 9H QH 9C KC
        east discards: 9D 10S 9C
        south discards: 9S JS KS
        west discards: JD QD 6S
        trick 1: KC AC 8C
        trick 2: JC 10C 7S
        trick 3: 7D 10D AD
        trick 4: 6C 8S 7C
        trick 5: 9H
    """
    assert "K♦ and A♥ should be the two tricks you need" in explained(text, "AH").idea


def test_a_winner_that_will_be_trumped_is_not_the_one_too_many():
    text = """
        sphinx 1
        deal
        trumps: spades
        leader: West
        south: 6D 7D 9D JD QD 6S 8S 9S QS KS JH 6C
        south discards: 7D JH 6C
        trick 1: AH 6H 8S
        trick 2: JD 8D QH
        trick 3: QS AS 10H
        trick 4: AC 10C 9S
        trick 5: 6D 7C 7H
    """
    idea = explained(text, "9D").idea
    assert "6♠ is a danger" in idea and "9♦ is one too many" not in idea


def test_a_lead_that_usually_wins_is_not_said_to_give_the_lead_away():
    text = """
        sphinx 1
        deal
        trumps: clubs
        leader: East
        south: JD KD 6S 7S 9H 10H QH KH 7C 8C 9C KC
        south discards: 6S 7S 9H
        trick 1: JC 7C 10C
        trick 2: QC 8C AC
        trick 3: 8S QS JD
        trick 4: 7H QH AH
        trick 5: JH 8H KH
    """
    idea = explained(text, "TH").idea
    assert "try K♦" in idea and "lead away" not in idea


def test_trumps_are_not_drawn_for_a_card_that_wins_no_more_often():
    text = """
        sphinx 1
        deal
        trumps: diamonds
        leader: South
        south: 8D 10D QD AD 6S 8S KS 10H KH 8C QC KC
        south discards: KS 10H KH
        trick 1: QC AC 7C
        trick 2: AS 10S 8S
        trick 3: 9C JC KC
    """
    idea = explained(text, "6S").idea
    assert "Start on trumps" in idea and "8♣" not in idea


def test_the_lead_is_not_won_for_a_card_that_gets_its_turn_anyway():
    text = """
        sphinx 1
        deal
        trumps: hearts
        leader: East
        south: 7D 8D KD AD 6H 7H 9H 10H JH QH 7C KC
        south discards: 7D 7C KC
        trick 1: 6S
    """
    idea = explained(text, "AD").idea
    assert "A♦ would be a winner thrown away" in idea and "never lead" not in idea


def test_an_attack_by_a_trump_lead_says_how_it_works():
    text = """
        sphinx 1
        deal
        trumps: hearts
        leader: West
        south: 6D 7D QD KD 6H 9H 10H JH 7C 9C 10C AC
        south discards: 7D KD 9C
        trick 1: AD QH QD
        trick 2: 8C 7C 8D
        trick 3: 8S 9H 6S
        trick 4: AC 7H QC
        trick 5: 7S 10S 10H
    """
    idea = explained(text, "6D").idea
    assert "Draw trumps, and West can no longer choose" in idea


def test_a_trump_that_seldom_wins_is_not_kept_for_a_trick():
    text = """
        sphinx 1
        deal
        trumps: spades
        leader: West
        south: 6D 9D 10D AD 8S 9S AS 9H JH 8C 10C AC
        south discards: 9D 9H JH
        trick 1: QD JS 10D
        trick 2: QH 8S 7H
        trick 3: AS 7S 6S
        trick 4: AD 8H QS
        trick 5: KH
    """
    idea = explained(text, "9S").idea
    assert "be rid of 6♦" in idea and "still need a trick" not in idea
