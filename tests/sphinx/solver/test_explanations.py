"""Reasons, refutations and the opponents' replies, each held against the rules."""

import pytest

from sphinx_lessons.cards import Cards, parse
from sphinx_lessons.errors import IllegalMoveError, InputError
from sphinx_lessons.seeding import Dice
from sphinx_lessons.slices import finish
from sphinx_lessons.sphinx.explain.safe_suits import suit_safety
from sphinx_lessons.sphinx.rules import PACK
from sphinx_lessons.sphinx.solver.goals import Goal
from sphinx_lessons.sphinx.solver.situation import Situation
from sphinx_lessons.sphinx.solving import Solver, solve
from tests.sphinx.solver.plain import blind_ending, every_layout, open_ending

LOWEST_TWELVE = "6D 7D 8D 6S 7S 8S 6H 7H 8H 6C 7C 8C"


def assert_real(refutation, situation, goal):
    position, discards = refutation.layout.position, refutation.layout.discards
    assert position.hands[situation.seat] == situation.hand
    assert tuple(map(len, position.hands)) == situation.hand_sizes
    if situation.is_open:
        assert position.hands == situation.hands
    else:
        hidden = [c for s in situation.opponents for c in (*position.hands[s], *discards[s])]
        assert sorted(hidden) == sorted(situation.unseen)
        assert [len(discards[seat]) for seat in situation.opponents] == [3, 3]
    for seat in situation.opponents:
        assert not {card.suit for card in position.hands[seat]} & situation.voids[seat]
    cards = [card for trick in refutation.tricks for card in trick.cards]
    for card in cards[len(situation.trick.cards) :]:
        position = position.play(card)
    assert position.is_over
    assert position.tricks_won == refutation.tricks_won
    assert not goal.is_met(position.tricks_won, situation.seat)


@pytest.mark.parametrize("make", [open_ending, blind_ending])
def test_any_line_is_beaten_by_a_real_layout_when_the_answer_is_no(make):
    beaten = 0
    for seed in range(40):
        dice, situation = Dice(seed, "line"), make(seed, 2 + seed % 8, seed % 4)
        aims = [Goal.exactly, Goal.at_least]
        if situation.is_open:
            aims.append(lambda n, victim=situation.opponents[0]: Goal.stop(victim, n))
        goal = dice.choice(aims)(dice.below(situation.tricks_left + 1))
        if situation.tricks_left > 6 and goal.victim is not None:
            continue
        answer = solve(situation, goal)
        if not answer:
            line = dice.shuffled(situation.hand)
            assert_real(answer.example, situation, goal)
            assert_real(answer.refutation(line), situation, goal)
            assert answer.reason.startswith("No")
            beaten += 1
    assert beaten > 10


def test_a_wrong_card_is_punished_and_a_right_one_is_not():
    situation = Situation.after_discard(
        "6D 7D JD 6S 7S 6H 7H 8H JH QH KH AH", "6D 7D JD", trump="C"
    )
    answer = solve(situation, 0)
    assert answer.winning_cards == parse("6S 7S")
    for card in answer.losing_cards:
        refutation = answer.refutation([card])
        assert refutation.tricks[0].cards[0] == card
        assert_real(refutation, situation, answer.goal)
    with pytest.raises(InputError, match="does not go wrong"):
        answer.refutation("6S")
    with pytest.raises(IllegalMoveError, match="no A♣"):
        answer.refutation("AC")


def test_a_yes_says_what_to_play_and_why_suit_by_suit():
    situation = Situation.after_discard(
        "6D 7D JD 6S 7S 6H 7H 8H JH QH KH AH", "6D 7D JD", trump="C"
    )
    assert solve(situation, 0).reason.splitlines() == [
        "Yes: you can win no tricks, however the cards lie.",
        "Lead 6♠ or 7♠. With 6♥, 7♥, 8♥, J♥, Q♥, K♥ or A♥, you can be beaten.",
        "Someone has to beat 6♠, so you lose the lead.",
        "Spades are safe: 7♠ goes under 8♠.",
        "Hearts are safe: 6♥ goes under 9♥ and 7♥ goes under 10♥, and then they have none left.",
        "So at each turn, play your highest card that loses.",
    ]


def test_a_yes_in_trumps_names_the_top_trumps():
    reason = solve(Situation.open(["AS AH", "KS 6D", "6H 7D"], trump="S"), 2).reason
    assert "A♠ wins this trick, and draws trumps." in reason
    assert "No trump can beat A♠" in reason


def test_a_no_tells_the_play_only_as_far_as_the_trick_that_settles_it():
    lines = solve(Situation.after_discard(LOWEST_TWELVE, "6D 7D 8D"), 0).reason.splitlines()
    assert lines[2].startswith("Suppose that West holds")
    assert lines[3].endswith("you win.")
    assert lines[4:] == ["You have one trick: too many."]


def test_the_rule_names_the_card_that_spoils_a_suit():
    diamonds, spades, hearts, clubs = suit_safety("6D 9D 6S AS KH", "7D 8D 7S 6C")
    assert diamonds.danger == parse("9D 8D")
    assert (spades.is_safe, hearts.is_safe, clubs.is_safe) == (True, True, True)


def test_the_advice_to_play_the_highest_loser_never_takes_a_trick():
    followed = 0
    for seed in range(150):
        dice, now = Dice(seed, "rule"), blind_ending(seed, 3 + seed % 5, seed % 3, void_share=0.2)
        suits = solve(now, 0, effort=300).suits
        if not suits or not all(s.is_safe for s in suits) or now.leader == 0:
            continue
        assert solve(now, 0)
        while not now.is_over:
            card = dice.choice(now.legal_cards)
            if now.is_my_turn:
                losers = [own for own in now.legal_cards if not now.trick.would_lead(own)]
                card = max(losers, key=lambda own: own.rank)
            now = now.play(card)
        assert now.tricks_won[0] == 0
        followed += 1
    assert followed > 5


def test_hidden_hands_may_play_exactly_the_cards_that_some_layout_allows():
    for seed in range(60):
        situation = blind_ending(seed, 2, seed % 5)
        hands = {layout[situation.to_move] for layout in every_layout(situation)}
        allowed = {
            card
            for hand in hands
            for card in situation.trick.legal_from(Cards(PACK[b] for b in hand))
        }
        assert set(situation.legal_cards) == allowed


@pytest.mark.parametrize("make", [open_ending, blind_ending])
def test_luck_never_passes_and_a_right_line_always_does(make):
    outcomes = set()
    for seed in range(60):
        dice, solver, now = Dice(seed, "luck"), Solver(), make(seed, 4)
        counts = sorted(finish(solver.counts(now)))
        if not counts:
            continue
        goal, faultless = Goal.exactly(counts[0]), True
        while not now.is_over:
            if now.is_my_turn:
                card = dice.choice(now.legal_cards)
                faultless &= card in finish(solver.winning_cards(now, goal))
            else:
                card = finish(solver.reply(now, goal))
            now = now.play(card)
        assert goal.is_met(now.tricks_won, now.seat) == faultless
        outcomes.add(faultless)
    assert outcomes == {True, False}


def test_the_most_testing_lead_is_the_one_that_lets_you_go_wrong():
    # A heart asks nothing of South. On a spade, the king would take the trick.
    ending = Situation.open(["6H 6S KS", "8H 9H 10H", "7H QS 6C"], leader=2)
    assert finish(Solver().reply(ending, Goal.exactly(0))) == parse("QS")[0]
    with pytest.raises(IllegalMoveError, match="not an opponent's turn"):
        finish(Solver().reply(ending.play("QS"), Goal.exactly(0)))
