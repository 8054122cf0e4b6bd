"""Every remark is held against the real cards, which one seat's commentator never sees."""

from collections import Counter
from itertools import pairwise

import pytest

from sphinx_lessons.course.experiments.sphinx_8 import telling_deal
from sphinx_lessons.sphinx import Deal, Expert, play_out, self_play
from sphinx_lessons.sphinx.commentary import comments, remarks
from sphinx_lessons.sphinx.explain.remark_words import in_words
from sphinx_lessons.sphinx.explain.remarks import RemarkKind as Kind
from sphinx_lessons.sphinx.rules import View
from tests.deals import random_states, with_hidden_cards_moved


def fact_about_bid(remark, after):
    seat = remark.seat
    match remark.kind:
        case Kind.BID:
            return (remark.cards, remark.needed) == (after.discards[seat], after.bids[seat])
        case Kind.SECRET_BID:
            return after.discards[seat] and not remark.cards and remark.needed is None
        case Kind.MADE_VOID:
            return after.dealt[seat].of(remark.suit) and not after.hands[seat].of(remark.suit)


def fact_about_card(remark, before, after, all_up):
    seat, trick, trump = before.to_move, before.trick, before.trump
    card, other = remark.cards[0], remark.cards[-1]
    legal, needed = before.legal_cards, before.bids[seat] - before.tricks_won[seat]
    rivals = [c for s in range(3) if s != seat for c in after.hands[s]]
    above = sum(c.suit is card.suit and c.rank > card.rank for c in rivals)
    is_void, leads = not before.hands[seat].of(trick.led), trick.would_lead(card)
    assert (remark.seat, card) == (seat, after.moves[-1])
    assert remark.needed in (None, needed)

    def counts(real):
        return real == remark.number if all_up else real <= remark.number

    match remark.kind:
        case Kind.CASHED:
            return not trick.cards and needed > 0 and not above
        case Kind.DREW_TRUMPS:
            out = sum(c.suit is trump for c in rivals)
            is_top_trump = not trick.cards and card.suit is trump and not above
            return is_top_trump and counts(out) and needed > 1
        case Kind.SPENT_LAST_WINNER | Kind.LED_INTO_EXCESS:
            wanted = remark.kind is Kind.SPENT_LAST_WINNER
            return not trick.cards and card.suit is trump and not above and needed == wanted
        case Kind.LED_TRUMP:
            return not trick.cards and card.suit is trump
        case Kind.LED_LOW:
            return not trick.cards and needed == 0 and counts(above)
        case Kind.VOID:
            return is_void and not leads and trick.led not in before.position.voids[seat]
        case Kind.TRUMPED:
            return is_void and leads and not trick.cards.of(trump)
        case Kind.OVERTRUMPED | Kind.UNDERTRUMPED:
            is_over = remark.kind is Kind.OVERTRUMPED
            return is_void and card.suit is other.suit is trump and leads == is_over
        case Kind.DECLINED_TO_TRUMP:
            theirs = [c for s in range(3) if s != seat for c in before.hands[s].of(trump)]
            assert remark.number or all(each < other for each in theirs)
            return is_void and card.suit is not trump and other in legal and trick.would_lead(other)
        case Kind.DUCKED:
            return not is_void and not leads and other in legal and trick.would_lead(other)
        case Kind.SHED:
            return needed == 0 and not leads and other == trick.winning_card and counts(above)
        case Kind.CRASHED:
            return legal == (card,) and not leads and not is_void
        case Kind.FORCED_TO_WIN:
            return needed == 0 and all(before.play(c).trick.leader == seat for c in legal)
        case Kind.PUSHED:
            victim = remark.number
            could_win = any(map(trick.would_lead, legal))
            return could_win and after.tricks_won[victim] == after.bids[victim] + 1


def fact_about_trick(remark, after):
    seat, trick = remark.seat, after.history[-1]
    hand, needed = after.hands[seat], after.bids[seat] - after.tricks_won[seat]
    rivals = [c for s in range(3) if s != seat for c in after.hands[s]]
    on_lead = after.to_move == seat

    def is_top(card):
        return not any(c.suit is card.suit and c.rank > card.rank for c in rivals)

    match remark.kind:
        case Kind.WON:
            return on_lead and (seat, remark.cards[0]) in trick.plays
        case Kind.NOW_TOP:
            top, gone = remark.cards
            return top in hand and is_top(top) and gone in trick.cards and gone > top
        case Kind.TRUMPS_DRAWN:
            return remark.cards == hand.of(trick.trump) and all(
                c.suit is not trick.trump for c in rivals
            )
        case Kind.BID_REACHED:
            return on_lead and needed == 0 and remark.number == len(hand)
        case Kind.BID_OVERSHOT:
            return on_lead and needed == -1
        case Kind.BID_OUT_OF_REACH:
            return needed == len(hand) + 1 == remark.needed
        case Kind.BID_DOOMED:
            # At worst, each of their trumps in turn beats the highest of yours that it can.
            unbeaten = list(hand.of(trick.trump).sorted())
            for theirs in sorted(c for c in rivals if c.suit is trick.trump):
                if lower := [card for card in unbeaten if card < theirs]:
                    unbeaten.remove(lower[-1])
            return 0 <= needed == remark.needed < remark.number <= len(unbeaten)
        case Kind.NEEDS_THE_REST:
            return needed == len(hand) > 0 and not on_lead
        case Kind.MUST_LOSE_LEAD:
            return on_lead and needed == 0 and not remark.cards
        case Kind.STUCK_WITH_LEAD:
            can_be_trumped = any(c.suit is trick.trump for c in rivals) and hand.without(
                hand.of(trick.trump)
            )
            is_stuck = on_lead and needed == 0 and all(map(is_top, hand))
            return is_stuck and (remark.number or not can_be_trumped)


def test_every_kind_of_remark_is_true_of_the_position():
    seen = Counter()
    for seed in range(2000):
        states, you = random_states(seed), (None, 0, 1, 2)[seed % 4]
        for before, after in pairwise(states):
            for remark in remarks(after if you is None else after.view(you), infers=False):
                if before.is_bidding:
                    fact = fact_about_bid(remark, after)
                elif remark.kind.value < Kind.WON.value:
                    fact = fact_about_card(remark, before, after, you is None)
                else:
                    fact = fact_about_trick(remark, after)
                assert fact, (seed, len(after.moves), remark)
                seen[remark.kind] += 1
                if seen[remark.kind] < 100:
                    words = in_words(remark, you)
                    assert words.endswith(".") and not set(words) & set("@[|%"), words
    assert min(seen[kind] for kind in Kind if kind.value < Kind.SUGGESTS_HIGHER.value) >= 10


@pytest.mark.parametrize("seed", range(6))
def test_hidden_cards_change_no_remark(seed):
    for deal in random_states(seed)[:-1]:
        view = deal.view(seed % 3)
        said = comments(view)
        assert said == comments(with_hidden_cards_moved(deal, seed % 3).view(seed % 3))
        assert not any(str(card) in line for card in view.unseen for line in said)


def test_suggestions_are_mostly_right_and_turning_points_true():
    played, right, points = self_play(30, seed=3), [], 0
    for row in range(len(played)):
        states = played.deal(row).replay()
        for before, after in pairwise(states[3:]):
            for remark in remarks(after.view(0)):
                seat, bid = remark.seat, after.bids[remark.seat]
                if remark.kind in (Kind.SUGGESTS_HIGHER, Kind.SUGGESTS_ENOUGH):
                    assert (seat, remark.cards[0]) == (before.to_move, after.moves[-1])
                    wants_more = bid > before.tricks_won[seat]
                    right.append(wants_more == (remark.kind is Kind.SUGGESTS_HIGHER))
                if remark.kind in (Kind.TURNED_FOR, Kind.TURNED_AGAINST):
                    trick, points = after.history[remark.count - 1], points + 1
                    assert remark.cards == (dict(trick.plays)[0], trick.winning_card)
                    assert after.result.made[0] == (remark.kind is Kind.TURNED_FOR)
                assert in_words(remark, 0).endswith(".")
    assert len(right) > 30 and sum(right) > 0.75 * len(right)
    assert points > 10


def test_a_rule_is_explained_once_in_a_deal():
    for seed in range(30):
        states = random_states(seed)
        said = " ".join(line for state in states for line in comments(state.view(0), infers=False))
        for rule in (", the highest", "must play one", "cannot win this trick", "stays secret"):
            assert said.count(rule) <= (2 if "highest" in rule else 1), (seed, rule)


def test_a_bid_of_one_is_not_praised_for_drawing_trumps():
    dealt = Deal.shuffled(201, trump="hearts")
    deal = play_out(dealt, Expert(samples=0)).replay()[3]
    assert deal.bids[0] == 1
    (said,) = comments(deal.play("AH").view(0))
    assert said.startswith("You need just one trick, and take it now with A♥.")


def test_a_danger_card_is_shed():
    unseen = "6D 7D 8D 9D 6H 7H 8S 9S 10S"
    ending = {"bid": 3, "tricks_won": (3, 2, 2), "leader": 2, "trick": "AS KS"}
    assert comments(View.of_ending("6S", unseen, **ending)) == (
        "Wanting no more tricks, you shed K♠ while A♠ is winning. "
        "Kept, it would have no higher spade left to go under.",
    )


def test_being_stuck_with_the_lead_names_the_suit():
    assert comments(random_states(104)[27].view(0), infers=False)[1:] == (
        "You have reached the bid, but are stuck with the lead: K♦ is the top diamond. "
        "Nothing can beat it.",
    )


def test_a_bid_that_trumps_must_overshoot_is_called_lost_once():
    said = [line for deal in telling_deal().replay() for line in comments(deal.view(0))]
    assert sum("in trumps, and need" in line for line in said) == 1
    assert not any("reached the bid" in line for line in said)


def test_an_opponent_trumps():
    unseen = "6D 7D 8D 9D 6S 7S 8S 9S 10S"
    view = View.of_ending("6H", unseen, bid=3, tricks_won=(3, 2, 2), trump="C", trick="AH 7C")
    assert comments(view) == ("West has no hearts left, and trumps with 7♣.",)
