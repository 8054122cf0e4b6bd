"""How the earlier tricks change the card: the fact that they make likely, and the play that tells.

The two moves are tried on layouts drawn with the earlier tricks forgotten, where the fact is
sometimes false. It follows from an opponent's bid, or else from the card that fits those least.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from sphinx_lessons.cards import Card, Suit
from sphinx_lessons.slices import finish
from sphinx_lessons.sphinx.coach.reading import read_bids
from sphinx_lessons.sphinx.explain.inference import Inference, OddPlay, ReadBid
from sphinx_lessons.sphinx.explain.lies import Lie, LieKind
from sphinx_lessons.sphinx.explain.reasons import ReasonKind
from sphinx_lessons.sphinx.networks import imagination, policy, rollouts
from sphinx_lessons.sphinx.networks.deals_in_play import DealsInPlay
from sphinx_lessons.sphinx.networks.weights import trained
from sphinx_lessons.sphinx.rules.pack import bit_of, mask_of
from sphinx_lessons.sphinx.rules.seats import SEATS
from sphinx_lessons.sphinx.rules.view import View
from sphinx_lessons.sphinx.simulation.batch import scores
from sphinx_lessons.sphinx.simulation.masks import Flags, Floats, as_masks

_LAYOUTS = 600
_LIKELY = 0.65
_LEAST_RISE = 0.1  # in the fact's chance, from remembering the play
_LEAST_ROWS = 30
_AS_GOOD = 1.5  # points
_TELLING = 0.8  # points that a card must cost its player, to count as a clue
_WANTS_NO_MORE = (ReasonKind.LED_LOW, ReasonKind.DUCKED, ReasonKind.THREW_AWAY)


def without_history(view: View) -> View:
    """The same cards, tricks and voids, with nothing to read a bid from."""
    return replace(view, public=replace(view.public, history=()))


def bids_read(view: View) -> list[ReadBid]:
    """Each opponent's bid that is likely enough to name, with their latest play that fits it."""
    found = []
    for reading in read_bids(view):
        bid = reading.likeliest
        clues = [c for c in reading.evidence[:-1] if (c.kind in _WANTS_NO_MORE) == (c.count == bid)]
        if reading.chances[bid] > 0.6:
            found.append(ReadBid(reading.seat, bid, clues[-1] if clues else None))
    return found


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
    found: list[tuple[float, Lie, Flags]] = []
    for lie in _plain_facts(view):
        holds = lie.holds_in(unread.batch.hands, unread.bids)
        share = float(lie.holds_in(read.batch.hands, read.bids).mean())
        rise = share - float(holds.mean())
        is_testable = _LEAST_ROWS <= holds.sum() <= _LAYOUTS - _LEAST_ROWS
        if (
            share >= _LIKELY
            and rise >= _LEAST_RISE
            and is_testable
            and gaps[~holds].mean() < _AS_GOOD
        ):
            worth = rise * float(gaps[holds].mean() - gaps[~holds].mean())
            found.append((worth, replace(lie, share=share), holds))
    if not found:
        return None
    most = max(worth for worth, _, _ in found)
    _, lie, holds = next(each for each in found if each[0] >= 0.85 * most)  # the plainest

    def swing(card: Card) -> float:
        at = ((bad.cards == bit_of(card)).argmax(axis=1) + len(view.trick.cards)) // 3
        wins = bad.winners[np.arange(_LAYOUTS), at] == view.seat
        return float(wins[~holds].mean() - wins[holds].mean())

    card = max(view.hand, key=lambda card: abs(swing(card)))
    return Inference(
        lie=lie,
        ground=_bid_behind(view, lie) or _odd_play(view, unread, holds, lie),
        natural=natural,
        otherwise=-float(gaps[~holds].mean()),
        card=card,
        wins_otherwise=swing(card) > 0,
    )


def _bid_behind(view: View, lie: Lie) -> ReadBid | None:
    """A player who wants more tricks tends to hold a trump, and one who has enough does not."""
    wants_more = {LieKind.HAS_ENOUGH: False, LieKind.WANTS_MORE: True}
    if lie.suit is view.trump:
        wants_more |= {LieKind.VOID: False, LieKind.FOLLOWS: True}
    for read in bids_read(view):
        more = read.bid - view.tricks_won[read.seat]
        may_hold = lie.suit not in view.voids[read.seat]
        if read.seat in lie.seats and may_hold and wants_more.get(lie.kind) == (more > 0):
            return read
    return None


def _plain_facts(view: View) -> Iterator[Lie]:
    groups = [
        *(((seat,), False) for seat in view.opponents),
        (view.opponents, True),
        (view.opponents, False),
    ]
    for seats, of_both in groups:
        for kind in (LieKind.HAS_ENOUGH, LieKind.WANTS_MORE):
            yield Lie(kind, view, seats, of_both)
        for suit in Suit:
            for kind in (LieKind.VOID, LieKind.FOLLOWS):
                yield Lie(kind, view, seats, of_both, suit)
        for card in view.hand:
            for kind in (LieKind.CAN_BEAT, LieKind.CANNOT_BEAT):
                yield Lie(kind, view, seats, of_both, card.suit, card)


def _odd_play(view: View, tables: DealsInPlay, holds: Flags, lie: Lie) -> OddPlay | None:
    """The card that costs its player most where the fact is false, beside where it is true."""
    plays, rows = view.public.plays, np.arange(len(tables))
    played = as_masks([mask_of([card for by, card in plays if by == seat]) for seat in SEATS])
    dealt = tables.batch.hands | tables.discards | played
    leader = np.full(len(tables), view.public.first_leader)
    again = DealsInPlay.start(dealt, tables.discards, tables.batch.trump, leader)
    clues: list[tuple[float, Card, Suit | None]] = []
    for seat, card in plays:
        if seat in lie.seats:
            values = policy.value_cards(trained(), again, again.batch.legal())
            points: Floats = np.full((len(rows), 36), -np.inf)
            points[values.rows, values.cards] = values.points
            costs = points.max(axis=1) - points[:, bit_of(card)]
            is_odd = ~holds & (costs >= _AS_GOOD)
            suits = np.bincount(points.argmax(axis=1)[is_odd] // 9, minlength=len(Suit))
            instead = Suit(int(suits.argmax()))
            odd_ones = max(int(is_odd.sum()), 1)
            is_clear = instead is not card.suit and suits.max() >= _LIKELY * odd_ones
            clues.append(
                (
                    float(costs[~holds].mean() - costs[holds].mean()),
                    card,
                    instead if is_clear else None,
                )
            )
        again = again.play(np.full(len(rows), bit_of(card)))
    cost, card, suit = max(clues, key=lambda clue: clue[0])
    return OddPlay(card, suit) if cost >= _TELLING else None
