"""What must be true of a position for each thing that the coach may say of it.

The checks use the real deal and the rules engine, never the coach's own arrays.
"""

import re

from sphinx_lessons.cards import Card
from sphinx_lessons.seeding import Dice
from sphinx_lessons.sphinx import Deal, advise, bid_of, self_play
from sphinx_lessons.sphinx.explain.reasons import ReasonKind as Kind


def positions(deals, seed):
    """One decision from each of so many deals. One in eight is a bid."""
    played, dice = self_play(deals, seed=seed), Dice(seed, "positions")
    for row in range(deals):
        states = played.deal(row).replay()
        yield dice.choice(states[:3] if row % 8 == 0 else [s for s in states if s.legal_cards[1:]])


def check_advice(deal):
    """Hold the best move and two others to the position. Returns the kinds of reason met."""
    view = deal.view(deal.to_move)
    advice, kinds = advise(view), set()
    for option in (advice.best, advice[len(advice) // 8 + 1], advice[-1]):
        told = advice.explanation(option.move)
        check_plan(view, option)
        check_lines(view, advice, option)
        assert str(told).endswith(".") and not set(str(told)) & set("{}_"), told
        assert not re.search(r"  | [,.:;]|None", str(told)), told  # a list that came out empty
        if not view.is_bidding:
            check_words(deal, view, advice, option, told)
        for reason in filter(None, (told.merit, told.fault)):
            holds = holds_for_bid if view.is_bidding else holds_for_card
            assert reason.rival == told.diagnosis.contrast.worse.move
            assert holds(deal, view, told, reason), (view, reason.kind, told)
            kinds.add(reason.kind)
    return kinds


def check_words(deal, view, advice, option, told):
    assert (
        len(told.idea.split()) <= 40 and str(told.better.move) in told.idea.split(". ")[0] + "."
    ), told
    assert all(card in view.hand and str(card) in told.idea for card in told.marks), told
    if lie := told.lie:
        assert 0.05 < lie.share < 0.9 and str(lie).lower() in str(told).lower(), told
        assert lie.holds(deal) == is_so(lie, deal), lie
        lines = advice.two_lines(option.move)
        assert lie.holds(lines.finished(lines.worse)) and str(lie) in lines.setting
    for reason in filter(None, (told.merit, told.fault)):
        if (ground := reason.scene.ground) and ground.lie.is_shown:
            assert ground.lie.holds(deal), told


def is_so(lie, deal):
    """The fact, read off the real hands as they are now."""

    def of(seat):
        hand, need = deal.hands[seat], deal.bids[seat] - deal.tricks_won[seat]
        held, has_trump = hand.of(lie.suit), bool(hand.of(deal.trump))
        over = [card for card in held if lie.card and card > lie.card]
        return {
            "VOID": not held,
            "FOLLOWS": bool(held),
            "SHORT": len(held) < 2,
            "LONG": len(held) > 1,
            "CAN_TRUMP": has_trump and not held,
            "SOON_TRUMPS": has_trump and len(held) < 2,
            "CAN_BEAT": bool(over),
            "CANNOT_BEAT": not over,
            "CAN_DUCK": len(over) < len(held),
            "MUST_BEAT": 0 < len(over) == len(held),
            "HAS_ENOUGH": need == 0,
            "WANTS_MORE": need != 0,
            "NEEDS": need == lie.tricks,
        }[lie.kind.name]

    return (all if lie.of_both else any)(map(of, lie.seats))


def higher(view, card):
    return [other for other in view.rivals.of(card.suit) if other > card]


def check_plan(view, option):
    plan, takes, move = option.plan, option.takes, option.move
    held = view.hand.without(move) if view.is_bidding else view.hand
    parts = [*plan.winners, *plan.doubtful, *plan.dangers, *filter(None, [plan.exit])]
    assert set(takes) == set(held) and all(0 <= chance <= 1 for chance in takes.values())
    assert set(parts) <= set(held) and len(parts) == len(set(parts)), plan
    assert (plan.outlook == "lost") == option.impossible
    assert (plan.outlook == "certain") == option.certain
    if plan.outlook == "lost":
        return
    assert plan.need == option.bid - view.tricks_won[view.seat]
    assert len(plan.likely) <= plan.need <= len(plan.likely) + len(plan.hopes), plan
    assert bool(plan.hopes) == (len(plan.likely) < plan.need)
    for suit in {card.suit for card in plan.winners}:
        assert sum(takes[card] for card in held.of(suit)) > 0.7 * len(plan.winners.of(suit)), plan
    for danger in plan.dangers:
        assert danger != move and sum(takes[card] for card in held.of(danger.suit)) > 0.05, plan
    if plan.riddance and plan.riddance.way != "throw":
        assert higher(view, plan.dangers[0]), plan
    if plan.riddance and plan.riddance.way == "throw":
        assert plan.dangers[0].suit is not view.trump, plan
    if plan.exit:
        assert plan.exit != move and higher(view, plan.exit), plan
    if plan.ruffs:
        assert plan.ruffs is not view.trump and plan.counted.of(view.trump), plan
    if plan.write_off:
        card, why = plan.write_off
        assert card not in parts and not (plan.need and higher(view, card)), plan
        assert why != "trumped" or view.rivals.of(view.trump), plan
    if plan.snag:
        card, why = plan.snag
        assert card in held and (card in plan.counted) != (why == "wins"), plan
        assert why != "beaten" or higher(view, card) or not view.trick.would_lead(card), plan
    if plan.long_card:
        assert plan.long_card in plan.winners and 0 < len(higher(view, plan.long_card)) <= 6, plan
    if plan.wins_now:
        assert view.trick.would_lead(move) and plan.need and move in plan.counted, plan
    if plan.last_card:
        assert plan.finish == "last" and plan.last_card in plan.counted.without([move]), plan


def check_lines(view, advice, option):
    good, bad = advice.demonstrate(option.move)
    assert good.is_over and bad.is_over and good.dealt == bad.dealt
    for line, move in ((good, advice.best.move), (bad, option.move)):
        states = line.replay()  # This refuses any illegal move.
        at = [state.view(view.seat) for state in states].index(view)
        assert (states[-1], line.moves[at]) == (line, move)
    lines = advice.two_lines(option.move)
    if point := lines.turning_point:
        assert len(view.history) < point.trick <= 9 and 0 < lines.share <= 1 + 1e-9
        assert lines.better.result != lines.worse.result


def possible_winners(deal):
    if not deal.trick.cards:
        return {deal.to_move}
    return {seat for card in deal.legal_cards for seat in possible_winners(deal.play(card))}


def check_tally(view, tally, words):
    """The count is one that a player would make: it passes over no higher card of a suit."""
    assert set(tally.cards) <= set(view.hand) and len(tally.cards) == len(set(tally.cards))
    assert not tally.cards or len(tally.cards) >= view.tricks_needed > 0, words
    trumps = tally.sure.of(view.trump)
    assert not any(higher(view, card) for card in tally.sure.without(trumps)), words
    if len(tally.cards) > view.tricks_needed > 0:
        tops = [card for card in view.hand if not higher(view, card)]
        assert set(tops) <= set(tally.cards), words


def holds_for_card(deal, view, told, reason):
    contrast, kind, scene = told.diagnosis.contrast, reason.kind, reason.scene
    card, rival = contrast.better.move, contrast.worse.move
    trick, need, trump, seat = view.trick, view.tricks_needed, view.trump, view.seat
    other = reason.cards[-1] if reason.cards else None
    leads, heads, rival_heads = not trick.cards, trick.would_lead(card), trick.would_lead(rival)
    is_third = other in view.hand.without([card, rival])
    guards = is_third and rival.suit is other.suit and rival < other
    is_last = len(view.hand.of(card.suit)) == 1 and card.suit not in (trump, rival.suit)
    can_lose, can_overshoot = possible_winners(deal.play(card)), need < view.tricks_left
    is_ruffable = (
        other and other.suit is not trump and (view.rivals.of(trump) or trick.cards.of(trump))
    )
    wants = need != 0 or scene.is_lost
    if reason.in_favour:
        assert reason.cards[0] == card
        assert f"{card} wins now" not in str(reason) or can_lose == {seat}
        check_tally(view, scene.tally, str(reason))
    is_ruff, same_suit = trick.led not in (None, card.suit), card.suit is rival.suit
    is_spare = 0 < need < view.tricks_left
    claims = {
        Kind.STAYS_UNDER: lambda: need == 0 and not heads and rival_heads,
        Kind.MAY_BE_BEATEN: lambda: need == 0 and len(trick.cards) == 1 and heads,
        Kind.LEADS_EXIT: lambda: leads and need == 0 and higher(view, card),
        Kind.LIKELY_LOSES: lambda: heads and need == 0 and (is_ruffable or higher(view, card)),
        Kind.LEADS_SURER_LOSER: lambda: leads and need == 0 and higher(view, rival),
        Kind.KEEPS_GUARDED_WINNER: lambda: (
            heads and is_spare and any(higher(view, each) for each in view.hand.of(rival.suit))
        ),
        Kind.KEEPS_SURE_WINNER: lambda: is_spare and not heads and not higher(view, rival),
        Kind.KEEPS_LOSER: lambda: can_overshoot and higher(view, rival),
        Kind.RISKS_IT_NOW: lambda: leads and can_overshoot and (higher(view, card) or is_ruffable),
        Kind.SAVES_TRUMPS_TO_STEER: lambda: (
            wants and rival.suit is trump and rival_heads and not heads
        ),
        Kind.FORCES_OUT: lambda: (
            wants and heads and not leads and other.suit is card.suit and can_lose != {seat}
        ),
        Kind.STARTS_TRUMPS: lambda: leads and card.suit is trump and view.rivals.of(trump),
        Kind.DELAYS_WINNER: lambda: leads and rival.suit is not trump and view.rivals.of(trump),
        Kind.SHEDS_HIGH_CARD: lambda: other == trick.winning_card and not heads,
        Kind.THROWS_HIGH_CARD: lambda: not view.hand.of(trick.led) and not heads,
        Kind.SHEDS_IN_TIME: lambda: heads and (higher(view, card) or is_ruffable),
        Kind.SAVES_LOW_CARD: lambda: can_overshoot and higher(view, rival),
        Kind.WINS_WITHOUT_DANGER: lambda: is_spare and card.suit is trump is not rival.suit,
        Kind.WINS_TRUMPS_FIRST: lambda: is_spare and card.suit is trump is not rival.suit,
        Kind.CASHES_BARE_WINNER: lambda: leads and is_spare and not higher(view, card),
        Kind.KEEPS_EXIT: lambda: is_spare and higher(view, rival),
        Kind.GUARDS_DANGER: lambda: guards and can_overshoot and higher(view, rival),
        Kind.GUARDS_WINNER: lambda: guards and wants and higher(view, other),
        Kind.SAVES_WINNER: lambda: is_spare and rival_heads and rival.suit is not trump,
        Kind.KEEPS_RESERVE: lambda: 0 < need < view.tricks_left - 1 and rival_heads,
        Kind.LOSES_FIRST: lambda: is_spare and rival_heads,
        Kind.SHUNS_LOW_LEAD: lambda: is_spare and rival_heads and higher(view, rival),
        Kind.KEEPS_TRUMP_TO_LOSE: lambda: rival.suit is trump and higher(view, other),
        Kind.LOSES_CHEAPLY: lambda: (
            need == view.tricks_left - 1 and rival_heads and can_lose != {seat}
        ),
        Kind.WINS_EARLY: lambda: (
            is_spare and heads and (not higher(view, card) or scene.win_chance >= 0.6)
        ),
        Kind.UNBLOCKS: lambda: heads and same_suit and card > rival and higher(view, rival),
        Kind.WINS_WITH_DOUBTFUL: lambda: heads and higher(view, card) and scene.win_chance >= 0.7,
        Kind.TRIES_DOUBTFUL: lambda: is_spare and heads and len(trick.cards) < 2,
        Kind.SETTLES_DOUBTFUL: lambda: is_spare and heads and len(trick.cards) < 2,
        Kind.TRIES_BEFORE_ENTRY: lambda: leads and other == rival and higher(view, card),
        Kind.TRIES_BEST_CHANCE: lambda: leads and wants and higher(view, card),
        Kind.EMPTIES_SUIT: lambda: (
            is_last and other in view.hand and other.suit not in (card.suit, trump)
        ),
        Kind.EMPTIES_SUIT_TO_TRUMP: lambda: is_last and other.suit is trump,
        Kind.TAKES_NEEDED_TRICK: lambda: wants and heads and not rival_heads,
        Kind.TRUMPS_IN_TIME: lambda: wants and heads and is_ruff and higher(view, card),
        Kind.CASHES_WINNER: lambda: wants and leads and not higher(view, card),
        Kind.PLAYS_HIGH: lambda: len(trick.cards) == 1 and rival_heads and card > rival,
        Kind.LEADS_HIGH: lambda: leads and same_suit and card > rival,
        Kind.CAPTURES: lambda: other == trick.winning_card and heads and not rival_heads,
        Kind.WINS_THE_LEAD: lambda: not leads and heads and other in view.hand.without([card]),
        Kind.KEEPS_THE_LEAD: lambda: leads and is_third,
        Kind.WINS_CHEAPLY: lambda: heads and same_suit and card < rival,
        Kind.KEEPS_TOP_CARD: lambda: wants and not leads,
        Kind.OFFERS_LOW_CARD: lambda: leads and same_suit and card < rival and is_ruffable,
        Kind.KEEPS_ENTRY: lambda: wants and is_third,
        Kind.DRAWS_TRUMPS: lambda: leads and card.suit is trump and is_ruffable,
        Kind.FORCES_TRUMP: lambda: leads and is_ruffable and not higher(view, card),
        Kind.SAVES_TRUMP_TO_DRAW: lambda: (
            rival.suit is trump
            and rival_heads
            and (is_ruffable or (other.suit is trump and higher(view, other)))
        ),
        Kind.SAVES_TRUMP_TO_RUFF: lambda: rival.suit is trump,
        Kind.SETS_UP: lambda: leads and other in view.hand.of(card.suit) and higher(view, other),
        Kind.RUNS_WINNERS: lambda: leads and other.suit is not card.suit and higher(view, other),
        Kind.THROWS_IN: lambda: leads and other in view.hand.without([card]),
        Kind.TAKES_UNWANTED_TRICK: lambda: rival_heads and can_overshoot,
        Kind.WASTES_WINNER: lambda: wants and not rival_heads,
        Kind.TRUMPED_NOW: lambda: rival_heads and is_ruffable,
        Kind.BEATEN_NOW: lambda: rival_heads and higher(view, rival),
        Kind.RISKS_RUFF: lambda: wants and is_ruffable,
        Kind.LOSES_WINNER: lambda: wants and higher(view, other),
        Kind.STRANDS_WINNER: lambda: wants and other.suit is not trump,
        Kind.LEFT_ON_LEAD: lambda: can_overshoot and other in view.hand.without([rival]),
        Kind.KEEPS_DOUBTFUL: lambda: can_overshoot and other in view.hand.without([rival]),
        Kind.OVERSHOOTS: lambda: can_overshoot,
        Kind.FALLS_SHORT: lambda: wants,
    }
    return claims.get(kind, lambda: reason.seat != seat and contrast.harm == "spares")()


def holds_for_bid(deal, view, told, reason):
    assert isinstance(deal, Deal) and not isinstance(told.better.move, Card)
    assert len(told.idea.split()) <= 40 and told.idea.startswith(f"Bid {told.better.bid}: "), told
    three, rival = told.better.move, told.worse.move
    kept, rival_kept = view.hand.without(three), view.hand.without(rival)
    card, other = (reason.cards[0], reason.cards[-1]) if reason.cards else (None, None)
    is_saved, is_dropped = card in kept and card in rival, card in three and card in rival_kept
    is_guard = is_saved and other in kept.of(card.suit) and card < other
    lift = bid_of(three) - bid_of(rival)
    claims = {
        Kind.AVOIDS_OVERBID: lambda: lift < 0,
        Kind.AVOIDS_UNDERBID: lambda: lift > 0,
        Kind.BIDS_UNDER: lambda: lift < 0 and card in kept,
        Kind.AVOIDS_DOUBT: lambda: lift != 0,
        Kind.BIDS_MORE: lambda: reason.number == bid_of(three) > bid_of(rival),
        Kind.DISTRUSTS_LONG_SUIT: lambda: len(view.hand.of(card.suit)) > 3 and card in rival_kept,
        Kind.DROPS_DOUBTFUL: lambda: is_dropped,
        Kind.DROPS_TRUMPS: lambda: is_dropped and card.suit is view.trump,
        Kind.KEEPS_TRUMPS: lambda: is_saved and card.suit is view.trump,
        Kind.KEEPS_WINNERS: lambda: is_saved and card.rank > 11,
        Kind.KEEPS_WINNERS_GUARD: lambda: is_guard and higher(view, other),
        Kind.KEEPS_LOW_CARDS: lambda: is_guard,
        Kind.KEEPS_LOW_LEAD: lambda: is_saved and card.rank < 9,
        Kind.LEAVES_VOID: lambda: not kept.of(card.suit) and card in rival_kept,
        Kind.LEAVES_VOID_TO_TRUMP: lambda: not kept.of(card.suit) and kept.of(view.trump),
        Kind.OVERSHOOTS: lambda: (
            bid_of(rival) < 9 and reason.number <= 1 - told.worse.chance + 1e-9
        ),
        Kind.FALLS_SHORT: lambda: (
            bid_of(rival) > 0 and reason.number <= 1 - told.worse.chance + 1e-9
        ),
    }
    return claims[reason.kind]()
