"""The coach's plans and reasons are held to the position, and to playing on afresh."""

import re
from dataclasses import replace

import numpy as np
import pytest

from sphinx_lessons.cards import Suit, card, parse
from sphinx_lessons.course.lessons import lesson_called
from sphinx_lessons.sphinx import Expert, Technique, notation, play_out
from sphinx_lessons.sphinx.coach import advise, read_bids
from sphinx_lessons.sphinx.explain.plan_changes import ChangeKind, change_between
from sphinx_lessons.sphinx.explain.plans import SuitTrick
from sphinx_lessons.sphinx.explain.reasons import Reason
from sphinx_lessons.sphinx.explain.reasons import ReasonKind as Kind
from sphinx_lessons.sphinx.networks import play_on, self_play
from sphinx_lessons.sphinx.rules import Deal, Position, View
from sphinx_lessons.sphinx.rules.pack import bit_of
from tests.coach_claims import check_advice, positions


def advice_at(seed, step):
    trump = [None, "hearts", "spades", "clubs", "diamonds"][seed % 5]
    deal = play_out(Deal.shuffled(seed, trump=trump, leader=seed % 3), Expert(samples=0))
    return advise(deal.replay()[step].view(0))


def test_plans_reasons_and_demonstrations_hold():
    """tests/slow does the same for thousands of deals."""
    kinds = set()
    for deal in positions(24, seed=0):
        kinds |= check_advice(deal)
    assert len(kinds) >= 12


@pytest.mark.parametrize(("seed", "step", "costly"), [(105, 15, "6D"), (106, 16, "KH")])
def test_a_wide_gap_is_never_graded_best(seed, step, costly):
    advice = advice_at(seed, step)
    assert advice.option(costly).grade in ("unclear", "inaccuracy", "mistake", "blunder")
    assert all(option.cost <= 1 for option in advice.equal_best)


def test_a_duck_is_explained_by_the_trick_on_the_table():
    told = advice_at(109, 13).explanation("10H")
    assert (told.better.move, told.technique) == (card("7H"), Technique.DUCK)
    assert re.search("10♥ (would|would probably|might) win this trick", told.idea)


def test_a_bid_is_counted_in_full():
    plan = advice_at(106, 2).plan
    assert str(plan).startswith("You need three: ")
    assert len(plan.winners) + plan.from_doubtful == 3 <= len(plan.counted)


def test_an_ending_is_explained_by_the_players_own_bid():
    advice = advice_at(110, 21)
    assert (advice.plan.counted, advice.plan.dangers) == (parse("JC"), parse("KD"))
    assert advice.explanation().technique is Technique.LOSE_EARLY
    assert advice.explanation().harm == "over"


def test_a_card_that_risks_the_bid_to_wreck_another_says_so():
    deal = notation.from_text("""sphinx 1
        deal
        trumps: diamonds
        leader: East
        south: 9D QD KD KS 6H QH KH AH 6C 9C JC QC
        west: 6D 10D JD 10S JS QS 10H JH 7C 8C 10C AC
        east: 7D 8D AD 6S 7S 8S 9S AS 7H 8H 9H KC
        east discards: 7D 8D 9H
        south discards: 9D KS AH
        west discards: 10S JS QS
        trick 1: KC JC AC
        trick 2: 10H 7H QH
        trick 3: QD 6D AD
        trick 4: AS KD JH
        trick 5: QC 10C 6S""")
    told = advise(deal.view(0)).explanation("6H")
    assert (told.better.move, told.technique) == (card("6C"), Technique.PUSH_OVER)
    assert told.idea.startswith("Lead 6♣. It risks your bid, but wrecking West's")
    assert "yet 6♣ is worth" in told.odds


def test_a_card_is_not_called_the_highest_beside_a_higher_one():
    setting = {"trump": "clubs", "leader": "West", "trick": "QC KH", "voids": ("H", "DC")}
    view = View.of_ending(
        "8D 10H", "JD 10D 6D QS AH 6H AC 10C", bid=2, tricks_won=(2, 3, 2), **setting
    )
    advice = advise(view)
    assert "highest" not in str(advice.option("8D").plan)
    assert "Play your highest card that loses, 10♥" in str(advice.option("10H").plan)


def test_tricks_from_one_suit_are_counted_once():
    unseen = "KD JD 10D 9D 8D 7D 6D QS JS 6S JH 9H 8H 7H 6H KC 8C 6C"
    view = View.of_ending(
        "8S QH AC QC JC 9C 7C", unseen, bid=2, tricks_won=(0, 1, 1), leader="West", trick="AD 10C"
    )
    plan = advise(view).plan
    clubs = SuitTrick(Suit.CLUBS, 1, view.hand.of(Suit.CLUBS))
    by_suit = replace(plan, outlook="open", likely=(clubs, clubs._replace(nth=2)), hopes=())
    assert str(by_suit).startswith("You need two, from clubs.")


def test_a_card_that_heads_the_trick_is_not_said_to_let_it_go():
    setting = {"trump": "hearts", "leader": "East", "trick": "KS"}
    unseen = "QD 9D 6D QS 9S 8S KH QH 7H 6H 10C 8C 7C"
    advice = advise(View.of_ending("10D 8D AH JH", unseen, bid=4, tricks_won=(2, 1, 2), **setting))
    ruff, throw = (replace(advice.option(move).plan, wins_now=False) for move in ("JH", "8D"))
    assert "You want J♥ to be beaten here." in str(ruff)
    assert "Let this trick go" not in str(ruff)
    assert "Let this trick go." in str(replace(throw, likely=(), hopes=()))
    assert "Let this trick go" not in str(throw)  # J♥ is counted, and there is no plain reason


def test_no_trick_is_expected_from_a_card_that_goes_under_a_higher_one():
    deal = notation.from_text("""sphinx 1
        deal
        trumps: hearts
        leader: West
        south: 8D JD AD 6S 8S 9S QS 6H 7H AH 10C KC
        west: 10D QD 10S JS AS JH 6C 7C 8C 9C JC AC
        east: 6D 7D 9D KD 7S KS 8H 9H 10H QH KH QC
        west discards: 10D QD JS
        east discards: 7S KS QC
        south discards: 8D JD 10C
        trick 1: AS 8H 8S
        trick 2: QH""")
    told = advise(deal.view(0)).explanation("6H", against="AH")
    assert told.worse.move == card("AH")
    assert "a trick from 6♥" not in str(told)


def test_takes_agree_with_playing_on_afresh():
    errors = []
    for deal in self_play(1, seed=1).deal(0).replay()[12:20]:
        view = deal.view(deal.to_move)
        option = advise(view)[-1]
        played = play_on(view, option.move, deals=300, seed=9)
        wins = played.seats == played.winners.repeat(3, axis=1)
        assert set(option.takes) == set(view.hand)
        errors += [abs(wins[played.cards == bit_of(c)].mean() - p) for c, p in option.takes.items()]
    assert np.mean(errors) < 0.06


def test_any_discard_has_takes_for_the_nine_cards_kept():
    advice = advise(View.of_hand("6D 7D QD 8S KS AS 6H 9H AH 7C TC AC", trump="hearts"))
    takes = advice.option("6D 7D 8S").takes
    assert set(takes) == set(parse("QD KS AS 6H 9H AH 7C TC AC"))
    assert takes[card("AH")] == pytest.approx(1)


def test_an_ending_is_demonstrated_without_inventing_its_first_tricks():
    unseen = "7S 8S 9S TS JS 6D 7D 8D 9D"
    view = View.of_ending("6S KS", unseen, bid=3, tricks_won=(3, 2, 2), leader=2, trick="AS")
    good, bad = advise(view).demonstrate("6S")
    assert isinstance(good, Position)
    assert (good.is_over, good.tricks_won[0], bad.tricks_won[0]) == (True, 3, 4)


def test_a_change_of_plan_names_its_cause():
    played, kinds = self_play(10, seed=5), set()
    for row in range(len(played)):
        states, earlier = played.deal(row).replay(), None
        for state, move in zip(states, states[-1].moves, strict=False):
            if state.to_move != 0:
                continue
            advice = advise(state.view(0))
            if earlier and (change := change_between(earlier, advice.plan)):
                cause, trick = change.cards[0], state.history[-1]
                kinds.add(change.kind)
                assert cause in trick.cards and str(change).endswith(".")
                if change.kind not in (ChangeKind.NOW_WINNER, ChangeKind.NOW_DANGER):
                    has_won = change.kind in (ChangeKind.UNCOUNTED_WIN, ChangeKind.DOUBTFUL_WON)
                    assert (cause, trick.winner == 0) == (earlier.move, has_won)
                assert set(change.cards[1:]) <= set(state.hands[0])
            earlier = advice.option(move).plan
    assert len(kinds) >= 2


def test_every_technique_has_a_lesson_and_a_reason():
    assert all(lesson_called(technique.lesson) for technique in Technique)
    assert {Reason(kind).technique for kind in Kind} == {*Technique, None}


def test_evidence_is_what_the_opponent_really_played():
    played, kinds = self_play(12, seed=2), set()
    for row in range(len(played)):
        states = played.deal(row).replay()
        for reading in read_bids(states[24].view(0)):
            *clues, tally = reading.evidence
            assert (tally.kind, tally.number) == (Kind.HAS_WON, states[24].tricks_won[reading.seat])
            for clue in clues:
                card = clue.cards[0]
                then = states[states[24].moves.index(card)]
                trick, wins = then.trick, then.trick.would_lead(card)
                assert (then.to_move, then.tricks_won[clue.seat]) == (reading.seat, clue.number)
                assert {
                    Kind.LED_HIGH: not trick.cards and card.rank > 11,
                    Kind.LED_LOW: not trick.cards and card.rank < 10,
                    Kind.OVERTOOK: wins and card.suit is trick.led,
                    Kind.TRUMPED: wins and card.suit is then.trump is not trick.led,
                    Kind.DUCKED: not wins and card.suit is trick.led,
                    Kind.THREW_AWAY: not wins and card.suit is not trick.led,
                }[clue.kind]
                kinds.add(clue.kind)
    assert len(kinds) > 3
