"""How the earlier tricks change the card: the fact that they make likely, and the play that tells.

The two moves are tried on layouts drawn with the earlier tricks forgotten, where the fact is
sometimes false. Only a fact that a player could reason their way to is chosen.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from sphinx_lessons.cards import Card, Suit
from sphinx_lessons.slices import finish
from sphinx_lessons.sphinx.explain.clues import clue_at
from sphinx_lessons.sphinx.explain.inference import Inference, Otherwise, PassedOver, ReadBid
from sphinx_lessons.sphinx.explain.lies import Lie, LieKind
from sphinx_lessons.sphinx.networks import imagination, rollouts
from sphinx_lessons.sphinx.puzzles.best_plays import AS_GOOD
from sphinx_lessons.sphinx.rules.pack import bit_of
from sphinx_lessons.sphinx.rules.view import View
from sphinx_lessons.sphinx.simulation.batch import scores
from sphinx_lessons.sphinx.simulation.masks import Flags, Ints

_LAYOUTS = 1600
_LIKELY, _PROBABLY = 0.65, 0.5
_LEAST_ROWS = 20
_LEFT = 0.4  # of the gap between the moves, at most, where the fact is false
_LOW_BID = 2
_UNSEEN = 0.5  # what a fact is worth, if no one play points to it


def without_history(view: View) -> View:
    """The same cards, tricks and voids, with nothing to read a bid from."""
    return replace(view, public=replace(view.public, history=()))


def inference_for(view: View, best: Card, natural: Card) -> Inference | None:
    """None unless one plain fact both follows from the play and settles the choice."""
    read, unread = (
        finish(imagination.imagining(each, _LAYOUTS, imagination.bits_for(each, 0))).tables
        for each in (view, without_history(view))
    )
    good, bad = (
        finish(rollouts.playing_out(unread, np.full(_LAYOUTS, bit_of(card))))
        for card in (best, natural)
    )
    gaps = (scores(good.won, unread.bids) - scores(bad.won, unread.bids))[:, 0]
    found: list[tuple[float, Lie, ReadBid | PassedOver, Flags]] = []
    for lie, ground in _readings(view, read.bids):
        holds = lie.holds_in(unread.batch.hands, unread.bids)
        share = float(lie.holds_in(read.batch.hands, read.bids).mean())
        rise = share - float(holds.mean())
        is_testable = _LEAST_ROWS <= holds.sum() <= _LAYOUTS - _LEAST_ROWS
        if share >= _LIKELY and is_testable and gaps[~holds].mean() < _LEFT * gaps[holds].mean():
            worth = max(rise, 0) * float(gaps[holds].mean() - gaps[~holds].mean())
            worth *= _UNSEEN if isinstance(ground, ReadBid) and not ground.clue else 1
            found.append((worth, replace(lie, share=share), ground, holds))
    if not any(worth > 0 for worth, *_ in found):
        return None
    _, lie, ground, holds = max(found, key=lambda each: each[0])

    def swing(card: Card) -> float:
        at = ((bad.cards == bit_of(card)).argmax(axis=1) + len(view.trick.cards)) // 3
        wins = bad.winners[np.arange(_LAYOUTS), at] == view.seat
        return float(wins[~holds].mean() - wins[holds].mean())

    card = max(view.hand, key=lambda card: abs(swing(card)))
    gap = float(gaps[~holds].mean())
    otherwise = Otherwise.BETTER if gap < 0 else Otherwise.STILL_WORSE
    is_short = (good.won[:, 0] < unread.bids[:, 0])[~holds & (gaps < 0)]
    return Inference(
        otherwise=Otherwise.AS_GOOD if abs(gap) < AS_GOOD else otherwise,
        best=best,
        falls_short=bool(2 * is_short.sum() > len(is_short)),
        lie=lie,
        ground=ground,
        natural=natural,
        card=card,
        wins_otherwise=swing(card) > 0 and not (lie.kind is LieKind.VOID and card.suit is lie.suit),
    )


def _readings(view: View, bids: Ints) -> Iterator[tuple[Lie, ReadBid | PassedOver]]:
    """Each fact about one opponent's suits that their bid or their play points to."""
    clues = list(filter(None, (clue_at(view, play) for play in range(len(view.public.plays)))))
    for seat in view.opponents:
        counts, won = np.bincount(bids[:, seat]), view.tricks_won[seat]
        bid = int(counts.argmax())
        fitting = [
            clue.reason
            for clue in clues
            if clue.reason.seat == seat and clue.wants_more == (clue.reason.count < bid)
            if clue.reason.count >= won - 1 and clue.after[bid] > clue.before[bid]
        ]
        read = ReadBid(seat, bid, fitting[-1] if fitting else None)
        is_read = counts.max() >= _PROBABLY * len(bids)
        is_hungry = bid > won and (bids[:, seat] > won).mean() >= _LIKELY
        for suit in (s for s in Suit if view.unseen.of(s) and s not in view.voids[seat]):
            void = Lie(LieKind.VOID, view, (seat,), suit=suit)
            is_trump = suit is view.trump
            if is_trump and is_hungry:
                for seats in ((seat,), view.opponents):
                    yield Lie(LieKind.FOLLOWS, view, seats, suit=suit), read
            elif is_read and (
                bid == won if is_trump else suit is Suit.DIAMONDS and bid <= _LOW_BID
            ):
                yield void, read
            if passed := _passed_over(view, seat, suit, is_hungry=bid > won):
                yield void, passed


def _passed_over(view: View, seat: int, suit: Suit, *, is_hungry: bool) -> PassedOver | None:
    """The latest trick to which a player would have played any hidden card of a suit."""
    hidden = view.unseen.of(suit)
    for number, trick in reversed([*enumerate((*view.history, view.trick), start=1)]):
        for turn, (by, card) in enumerate(trick.plays):
            best = max(trick.cards[:turn], key=lambda c: (c.suit is suit, c.rank), default=None)
            if by != seat:
                continue
            if best is None and suit is view.trump is not card.suit and is_hungry:
                return PassedOver(card, number, None)
            if best and card.suit is trick.led is suit and card < hidden[0] <= hidden[-1] < best:
                return PassedOver(card, number, best)
    return None
