"""Finding what there is to say about the last move."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from sphinx_lessons.cards import QUEEN, Card, Cards, Suit
from sphinx_lessons.sphinx.commentary.knowledge import Knowledge
from sphinx_lessons.sphinx.explain.count import unseen_above
from sphinx_lessons.sphinx.explain.remark_words import in_words
from sphinx_lessons.sphinx.explain.remarks import Remark
from sphinx_lessons.sphinx.explain.remarks import RemarkKind as Kind
from sphinx_lessons.sphinx.rules.deal import Deal
from sphinx_lessons.sphinx.rules.pack import DEALT_CARDS, TRICKS
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES, clockwise_from
from sphinx_lessons.sphinx.rules.trick import Trick
from sphinx_lessons.sphinx.rules.view import View


def remarks(
    state: View | Deal, *, knows_rules: bool = False, infers: bool = True
) -> tuple[Remark, ...]:
    """Remarks on the move that led here: from one seat for a view, all cards up for a deal.

    A rule is explained the first time in a deal that it matters, or never if one `knows_rules`.
    Without `infers` there are only plain facts, and no network is consulted.
    """
    known = Knowledge.of(state)
    said = (
        replace(each, is_rule_known=True) if knows_rules or _is_old_news(known, each) else each
        for each in _plain_facts(known)
    )
    found = [each for each in said if not each.is_idle]
    if infers:
        from sphinx_lessons.sphinx.commentary import inference  # on use: it brings the networks

        at = next((n for n, each in enumerate(found) if each.kind is Kind.WON), len(found))
        found[at:at] = inference.suggestions(state) if isinstance(state, View) else ()
        found += inference.turning_point(state)
    return tuple(found)


def _is_old_news(known: Knowledge, remark: Remark) -> bool:
    """Whether an earlier trick, or an earlier bid, has shown the same rule at work."""
    earlier = known.history[: None if known.trick.cards else -1]
    match remark.kind:
        case Kind.SECRET_BID:
            return sum(size < DEALT_CARDS for size in known.hand_sizes) - len(known.bids) > 1
        case Kind.LED_TRUMP | Kind.DREW_TRUMPS:
            return any(trick.led is known.trump for trick in earlier)
        case Kind.VOID:
            return sum(len(_thrown_to(trick)) for trick in (*known.history, known.trick)) > 1
        case Kind.WON:
            return _rule_shown_by(known.history[-1]) in map(_rule_shown_by, earlier)
    return False


def _thrown_to(trick: Trick) -> list[Card]:
    return [card for card in trick.cards if card.suit not in (trick.led, trick.trump)]


def _rule_shown_by(trick: Trick) -> str:
    best = trick.winning_card
    assert best is not None
    if best.suit is not trick.led:
        return "trumps win"
    is_outranked = any(card.rank > best.rank for card in _thrown_to(trick))
    return "other suits lose" if is_outranked else "the highest wins"


def _plain_facts(known: Knowledge) -> tuple[Remark, ...]:
    if known.trick.cards:
        return tuple(_on_card(known, known.trick))
    if known.history:
        return (*_on_card(known, known.history[-1]), *_on_trick(known, known.history[-1]))
    have_bid = [s for s in clockwise_from(known.leader) if known.hand_sizes[s] < DEALT_CARDS]
    return tuple(_on_bid(known, have_bid[-1])) if have_bid and known.tricks_left == TRICKS else ()


def _on_bid(known: Knowledge, seat: int) -> Iterator[Remark]:
    three, trump = known.discards.get(seat), known.trump
    if not three:
        yield Remark(Kind.SECRET_BID, seat)
        return
    yield Remark(Kind.BID, seat, three, needed=known.needed(seat))
    hand = known.hands[seat]
    for suit in Suit:
        if suit is not trump and three.of(suit) and not hand.of(suit):
            yield Remark(
                Kind.MADE_VOID, seat, three.of(suit), suit=suit, number=len(hand.of(trump))
            )


def _on_card(known: Knowledge, trick: Trick) -> Iterator[Remark]:
    seat, card = trick.plays[-1]
    needed = known.needed(seat)
    if needed is not None and trick.is_complete and trick.winner == seat:
        needed += 1  # as it stood when the card was chosen
    before = replace(trick, cards=Cards(trick.cards[:-1]))
    if before.cards:
        found = _on_follow(known, before, card, needed)
    else:
        found = _on_lead(known, seat, card, needed)
    # The last trick leaves no choices to talk about.
    if known.hand_sizes[seat]:
        yield from (replace(remark, needed=needed) for remark in found)


def _on_lead(known: Knowledge, seat: int, card: Card, needed: int | None) -> Iterator[Remark]:
    is_seen = seat in known.hands
    say = partial(Remark, seat=seat, cards=(card,), suit=card.suit)
    if is_seen and needed == 0 and known.above(seat, card) > known.below(seat, card):
        yield say(Kind.LED_LOW, number=known.above(seat, card))
    elif card.suit is known.trump:
        if not is_seen:
            if any(card.suit not in known.voids[s] for s in clockwise_from(seat)[1:]):
                yield say(Kind.LED_TRUMP)
        elif out := len(known.rivals[seat].of(card.suit)):
            if known.above(seat, card) or needed is None or not 0 <= needed <= known.tricks_left:
                yield say(Kind.LED_TRUMP, number=out)
            else:
                kind, number = _use_of_top_trump(known, seat, needed, out)
                yield say(kind, number=number)
    elif is_seen and 0 < (needed or 0) <= known.tricks_left and not known.above(seat, card):
        yield say(Kind.CASHED, number=len(known.rivals[seat].of(known.trump)))


def _use_of_top_trump(known: Knowledge, seat: int, needed: int, out: int) -> tuple[Kind, int]:
    """It is drawing trumps only if the bid depends on a side winner that they might beat."""
    hand = known.hands[seat]
    trumps = hand.of(known.trump)
    if needed < 2:
        return (Kind.SPENT_LAST_WINNER, len(trumps)) if needed else (Kind.LED_INTO_EXCESS, 0)
    sure = 1 + sum(not known.above(seat, trump) for trump in trumps)
    has_side_winner = any(known.above(seat, card) <= 1 for card in hand.without(trumps))
    return (Kind.DREW_TRUMPS, out) if has_side_winner and sure < needed else (Kind.CASHED, 0)


def _on_follow(known: Knowledge, before: Trick, card: Card, needed: int | None) -> Iterator[Remark]:
    seat, best, trump = before.next_seat, before.winning_card, before.trump
    assert best is not None
    say = partial(Remark, seat=seat, suit=before.led)
    leads, is_void = before.would_lead(card), card.suit is not before.led
    is_seen = seat in known.hands
    legal = before.legal_from(Cards((*known.hands.get(seat, ()), card)).sorted())
    winners = [other for other in legal if before.would_lead(other)]
    is_last = len(before.cards) == 2
    is_danger = (
        is_seen
        and needed == 0
        and not leads
        and any(other.rank < card.rank and other not in winners for other in legal)
        and known.above(seat, card) <= min(1, known.below(seat, card) - 1)
    )

    if is_void and card.suit is trump:
        if best.suit is not trump:
            yield say(Kind.TRUMPED, cards=(card,))
        else:
            yield say(Kind.OVERTRUMPED if leads else Kind.UNDERTRUMPED, cards=(card, best))
    elif is_void and winners:
        higher = known.above(seat, winners[0])
        yield say(Kind.DECLINED_TO_TRUMP, cards=(card, winners[0]), number=higher)
    elif is_void:
        earlier = known.history[: -1 if is_last else None]
        if not any(each.led is before.led and each.shows_out(seat) for each in earlier):
            yield say(Kind.VOID, cards=(card,))
    elif winners and not leads and not is_danger:
        yield say(Kind.DUCKED, cards=(card, winners[0]))
    elif is_seen and len(legal) == 1 and not leads and card.rank >= QUEEN and needed:
        yield say(Kind.CRASHED, cards=(card, best))

    if is_danger:
        yield say(Kind.SHED, cards=(card, best), number=known.above(seat, card))
    if is_last and is_seen and needed == 0 and len(winners) == len(legal):
        yield say(Kind.FORCED_TO_WIN, cards=(card,))
    if is_last and winners and not leads and known.needed(before.winner) == -1:
        yield say(Kind.PUSHED, cards=(card,), number=before.winner)


def _on_trick(known: Knowledge, trick: Trick) -> Iterator[Remark]:
    best = trick.winning_card
    assert best is not None
    higher = [card for card in trick.cards if card.rank > best.rank and card.suit is not trick.led]
    yield Remark(
        Kind.WON,
        trick.winner,
        (best, *(higher if best.suit is trick.led else ())),
        suit=trick.led,
        number=sum(card.suit is trick.trump for card in trick.cards),
    )
    for seat in clockwise_from(trick.winner):
        if seat in known.hands:
            promotions = _on_promotions(known, trick, seat)
            if _is_doomed(known.needed(seat), known.hands[seat], known.rivals[seat], known.trump):
                found = [*promotions, *_on_doom(known, trick, seat)]
            else:
                found = [*_on_target(known, trick, seat), *promotions]
            yield from (replace(remark, needed=known.needed(seat)) for remark in found)


def _sure_trump_tricks(hand: Cards, rivals: Cards, trump: Suit | None) -> int:
    """Each higher trump that is out can beat only one of them."""
    from_the_top = enumerate(hand.of(trump).sorted()[::-1], start=1)
    return max([0, *(nth - unseen_above(card, rivals) for nth, card in from_the_top)])


def _is_doomed(needed: int | None, hand: Cards, rivals: Cards, trump: Suit | None) -> bool:
    return needed is not None and 0 <= needed < _sure_trump_tricks(hand, rivals, trump)


def _shows_last_trump_gone(known: Knowledge, seat: int) -> bool:
    """Whether it took the latest trick to show that neither opponent has a trump."""
    earlier = [trick for trick in known.history[:-1] if trick.led is known.trump]
    others = clockwise_from(seat)[1:]
    was_known = all(any(trick.shows_out(other) for trick in earlier) for other in others)
    return not was_known and all(known.trump in known.voids[other] for other in others)


def _on_doom(known: Knowledge, trick: Trick, seat: int) -> Iterator[Remark]:
    """Said once, after the trick that settles it."""
    hand, rivals, own = known.hands[seat], known.rivals[seat], dict(trick.plays)[seat]
    feared = known.unseen if _shows_last_trump_gone(known, seat) else ()
    needed_before = known.bids[seat] - known.tricks_won[seat] + (trick.winner == seat)
    before = Cards((*hand, own)), Cards({*rivals, *feared, *trick.cards.without([own])})
    if len(known.history) == 1 or not _is_doomed(needed_before, *before, known.trump):
        yield Remark(Kind.BID_DOOMED, seat, number=_sure_trump_tricks(hand, rivals, known.trump))


def _on_target(known: Knowledge, trick: Trick, seat: int) -> Iterator[Remark]:
    needed, left, won_it = known.needed(seat), known.tricks_left, trick.winner == seat
    if needed is None:
        return
    if won_it and needed == 0:
        yield from _on_reaching_bid(known, seat)
    elif won_it and needed == -1:
        yield Remark(Kind.BID_OVERSHOT, seat, number=left)
    elif not won_it and needed == left + 1:
        yield Remark(Kind.BID_OUT_OF_REACH, seat, number=left)
    elif not won_it and needed == left > 0:
        yield Remark(Kind.NEEDS_THE_REST, seat)


def _on_reaching_bid(known: Knowledge, seat: int) -> Iterator[Remark]:
    hand = known.hands[seat]
    if hand and not any(known.above(seat, card) for card in hand):
        trumps_out = len(known.rivals[seat].of(known.trump))
        yield Remark(Kind.STUCK_WITH_LEAD, seat, hand, number=trumps_out)
        return
    yield Remark(Kind.BID_REACHED, seat, number=len(hand))
    if len(hand) > 1:
        yield Remark(Kind.MUST_LOSE_LEAD, seat)


def _on_promotions(known: Knowledge, trick: Trick, seat: int) -> Iterator[Remark]:
    hand, rivals = known.hands[seat], known.rivals[seat]
    fallen = Cards(card for player, card in trick.plays if player != seat).sorted()
    if len(hand) < 2:
        return
    if hand.of(trick.trump) and fallen.of(trick.trump) and not rivals.of(trick.trump):
        yield Remark(Kind.TRUMPS_DRAWN, seat, hand.of(trick.trump), suit=trick.trump)
    for suit in Suit:
        if hand.of(suit) and fallen.of(suit) and rivals.of(suit):
            top, gone = hand.of(suit)[-1], fallen.of(suit)[-1]
            if gone.rank > top.rank and not known.above(seat, top):
                yield Remark(Kind.NOW_TOP, seat, (top, gone), suit=suit)


def comments(
    state: View | Deal, names: Sequence[str] = SEAT_NAMES, *, infers: bool = True
) -> tuple[str, ...]:
    """The remarks on the last move, in words. A view's own seat is "you"."""
    you = state.seat if isinstance(state, View) else None
    return tuple(in_words(remark, you, names) for remark in remarks(state, infers=infers))
