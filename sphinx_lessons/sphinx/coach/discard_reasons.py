"""Naming the technique that makes one discard better than another."""

from collections.abc import Iterator
from functools import partial

from sphinx_lessons.cards import Cards, Suit
from sphinx_lessons.sphinx.coach.contrast import Contrast
from sphinx_lessons.sphinx.coach.counting import RELIABLE
from sphinx_lessons.sphinx.explain.count import quick_count
from sphinx_lessons.sphinx.explain.reasons import Reason
from sphinx_lessons.sphinx.explain.reasons import ReasonKind as Kind
from sphinx_lessons.sphinx.explain.standing import is_high

_AS_SAFE = 0.03
_LOW = 8
_FEW_OUT = 4


def discard_merit(contrast: Contrast) -> Reason | None:
    return next(_merits(contrast), None)


def _merits(contrast: Contrast) -> Iterator[Reason]:
    better, worse, bad = contrast.better, contrast.worse, contrast.bad
    say = partial(Reason, seat=bad.view.seat, rival=worse.move)
    if better.bid > worse.bid and better.chance > worse.chance - _AS_SAFE and not contrast.harm:
        yield say(Kind.BIDS_MORE, number=better.bid)
    count = quick_count(bad.hand, bad.view.trump, bad.view.unseen)
    # The count is an argument only where it is right about the better hand too.
    is_apt = abs(quick_count(contrast.good.hand, bad.view.trump, bad.view.unseen) - better.bid) < 1
    if contrast.harm == "short":
        yield from _keeping_winner(contrast)
        hoped_for = worse.bid - len(worse.plan.likely)
        is_too_high = worse.bid > better.bid and worse.chance < better.chance - _AS_SAFE
        if is_too_high:
            yield from _long_suit(contrast)
        if is_too_high and is_apt and count < worse.bid:
            yield say(Kind.COUNTS_TOO_FEW, number=count)
        if is_too_high and hoped_for:
            yield say(Kind.AVOIDS_OVERBID, number=hoped_for)
    if contrast.harm == "over" and worse.bid < better.bid:
        if is_apt and count >= worse.bid + 1:
            yield say(Kind.COUNTS_TOO_MANY, number=count)
        high = [card for card in reversed(bad.hand) if is_high(bad.view, card)]
        strong = sorted(high, key=lambda card: -bad.takes(card))[: worse.bid + 2]
        if len(strong) > worse.bid:
            yield say(Kind.AVOIDS_UNDERBID, cards=Cards(c for c in high if c in strong))
    if contrast.harm in ("over", "short"):
        yield from _in_the_cards(contrast)


def _long_suit(contrast: Contrast) -> Iterator[Reason]:
    """High cards that the higher bid needs, in a side suit too long for them to be relied on."""
    bad, view = contrast.bad, contrast.bad.view
    for suit in Suit if view.trump else ():
        out = len(view.unseen.of(suit))
        tops = Cards(c for c in bad.hand.of(suit) if is_high(view, c) and bad.takes(c) < RELIABLE)
        is_needed = tops and any(bad.share(bad.wins(card), bad.made) >= 0.3 for card in tops)
        if suit is not view.trump and out <= _FEW_OUT and is_needed:
            yield Reason(Kind.DISTRUSTS_LONG_SUIT, view.seat, tops, out, bad.move)


def _keeping_winner(contrast: Contrast) -> Iterator[Reason]:
    good, bad = contrast.good, contrast.bad
    winner = max(good.hand.without(bad.hand), key=good.takes)
    takes, instead = good.takes(winner), max(map(bad.takes, bad.hand.without(good.hand)))
    if takes >= max(0.5, instead + 0.15) and is_high(good.view, winner):
        yield Reason(Kind.KEEPS_WINNERS, good.view.seat, Cards([winner]), takes, bad.move)


def _in_the_cards(contrast: Contrast) -> Iterator[Reason]:
    """What the better hand keeps and the worse does not, and the other way round."""
    good, bad, culprit, view = contrast.good, contrast.bad, contrast.pivot, contrast.good.view
    say = partial(Reason, seat=view.seat, rival=bad.move)
    saved, dropped = good.hand.without(bad.hand), bad.hand.without(good.hand)
    danger = max(dropped, key=lambda card: bad.share(bad.wins(card) & bad.over))
    is_doubtful = danger.rank > _LOW and 0.15 <= bad.takes(danger) < RELIABLE
    if contrast.more_over and is_doubtful and bad.share(bad.wins(danger), bad.over) >= 0.4:
        yield say(Kind.DROPS_DOUBTFUL, cards=Cards([danger]), number=bad.takes(danger))
    if not culprit or culprit not in good.hand:
        return
    fate = good.fate(culprit)
    for suit in Suit:
        is_emptied = suit is not view.trump and bad.hand.of(suit) and not good.hand.of(suit)
        is_apt = (culprit.suit is view.trump) == (contrast.harm == "short")
        if is_emptied and is_apt and contrast.usually(fate.on(suit)):
            kind = Kind.LEAVES_VOID if contrast.harm == "over" else Kind.LEAVES_VOID_TO_TRUMP
            yield say(kind, cards=Cards([bad.hand.of(suit)[0], culprit]))
    for low in saved if contrast.harm == "over" else ():
        use = good.fate(low)
        if not is_high(view, low):
            if low.suit is culprit.suit and low < culprit:
                yield say(Kind.KEEPS_LOW_CARDS, cards=Cards([low, culprit]))
            elif contrast.usually(use.is_led & ~use.wins):
                yield say(Kind.KEEPS_LOW_LEAD, cards=Cards([low]))
