"""Finding the fact about the hidden cards that something turns on."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import product
from typing import TypeAlias

import numpy as np

from sphinx_lessons import cards
from sphinx_lessons.cards import Card, Cards, Suit
from sphinx_lessons.sphinx.coach.contrast import Contrast
from sphinx_lessons.sphinx.explain.causes import A_LITTLE, WINNING, End, Ground, Hinge
from sphinx_lessons.sphinx.explain.lies import Lie, LieKind
from sphinx_lessons.sphinx.explain.vocabulary import ALL_BUT_SURE
from sphinx_lessons.sphinx.rules.view import View
from sphinx_lessons.sphinx.simulation.masks import Flags, Floats

_LEAST_WORTH = 100
_RARE = 0.07
# Points between the layouts where a fact holds and the rest: to mention it, and to rest on it.
_LEAST_SPLIT, _DECIDES = 2.0, 3.0
_ERRORS, _ERRORS_BY_RANK = 1.3, (1.6, 2.2, 2.6)  # More facts tried means more that fit by chance.
_CARRIES = 1 / 3  # Of the whole gap: a rare fact can split it widely, and yet explain little.
_WORTH_A_SEARCH = 1.0  # points
_FEW_LAYOUTS = 6  # Each side is given so many typical layouts, lest a small one look steady.
_COVERS, _FOLLOWS = 0.5, 0.4
_SWING = 0.15  # In the chance that a card wins, between where a fact holds and where it does not.
_HINGES = 0.8  # With a wider gap between the two chances, the worse move fails on any layout.
# Even if they are all but sure. Nobody needs telling that an opponent can follow suit.
_WORTH_STATING = (
    LieKind.VOID,
    LieKind.CAN_TRUMP,
    LieKind.CANNOT_BEAT,
    LieKind.HAS_ENOUGH,
    LieKind.NEEDS,
)
_BY_LENGTH = (LieKind.VOID, LieKind.FOLLOWS, LieKind.SHORT, LieKind.LONG)
_Subject: TypeAlias = tuple[LieKind, Card | Suit | int | None]
Suspects: TypeAlias = list[list[Lie]]  # in ranks, the plainest first


def lies_about(
    view: View,
    kind: LieKind,
    subject: Card | Suit | int | None = None,
    *,
    seats: Sequence[int] | None = None,
    of_all: bool = False,
) -> Iterator[Lie]:
    """A kind of fact for each seat and for either; or with `of_all`, for them all at once.

    A seat that has shown out of the suit is spoken of only as far as anything is left in doubt.
    """
    card = subject if isinstance(subject, Card) else None
    suit = card.suit if card else subject if isinstance(subject, Suit) else None
    tricks = subject if isinstance(subject, int) else 0
    seats = view.opponents if seats is None else seats
    open_seats = tuple(seat for seat in seats if suit not in view.voids[seat])
    if kind in (LieKind.CAN_TRUMP, LieKind.SOON_TRUMPS):
        for seat in seats:
            if seat not in open_seats and view.trump not in view.voids[seat]:
                yield Lie(LieKind.FOLLOWS, view, (seat,), suit=view.trump)
    if kind is LieKind.VOID and seats and not open_seats:
        yield Lie(kind, view, tuple(seats), len(seats) > 1, suit)
    if kind in (LieKind.CANNOT_BEAT, LieKind.CAN_BEAT, LieKind.MUST_BEAT) and card:
        open_seats = open_seats if any(each > card for each in view.unseen.of(suit)) else ()
    groups = [open_seats] if of_all else [*((seat,) for seat in open_seats), open_seats]
    for group in filter(None, dict.fromkeys(groups)):
        yield Lie(kind, view, group, of_all and len(group) > 1, suit, card, tricks)


def ground_for(
    contrast: Contrast, happens: Flags, lies: Iterable[Lie], least_follows: float = _FOLLOWS
) -> Ground | None:
    """Of facts that could bring something about, the one that does, where the moves part ways.

    The earlier a fact comes, the plainer it is, and a later one has to be clearly better.
    """
    share, partings = contrast.good.share, contrast.partings
    best, best_score = None, 0.0
    for place, (lie, holds) in enumerate(_measured(contrast, lies)):
        covers, follows = share(holds, partings & happens), share(happens, holds)
        if covers < _COVERS or follows < least_follows or lie.share < _RARE:
            continue
        split = (
            _split(contrast, holds, _ERRORS)
            if lie.share < ALL_BUT_SURE and _can_tell(contrast)
            else 0.0
        )
        if lie.share >= ALL_BUT_SURE:
            is_cause = lie.kind in _WORTH_STATING
        else:
            is_cause = follows > share(happens, ~holds) + least_follows * 0.6
        score = covers + follows + 0.5 * (split >= _LEAST_SPLIT) - 0.015 * place
        if is_cause and score > best_score:
            best, best_score = Ground(lie, follows, split >= _LEAST_SPLIT), score
    return best


def suspects(contrast: Contrast, grounds: Iterable[Ground], named: Iterable[Card]) -> Suspects:
    """The facts that a choice may turn on: those that the words give, then the near and the far."""
    view, named = contrast.good.view, list(dict.fromkeys(named))
    is_slight = contrast.is_close or contrast.points_ahead < _WORTH_A_SEARCH
    if is_slight or contrast.good.share(contrast.partings) > _HINGES:
        return []
    in_question = [s for s in Suit if s in (view.trump, view.trick.led, *(c.suit for c in named))]
    by_rank = (LieKind.CAN_BEAT, LieKind.CANNOT_BEAT, LieKind.CAN_DUCK, LieKind.MUST_BEAT)
    near: list[_Subject] = [*product(_BY_LENGTH, in_question), *product(by_rank, named)]
    # That they could trump, and choose not to, explains no trick too many.
    at_risk = [] if contrast.harm == "over" else in_question
    near += [(LieKind.CAN_TRUMP, s) for s in at_risk if view.trump not in (None, s)]
    near += [(LieKind.HAS_ENOUGH, None), (LieKind.WANTS_MORE, None)]
    near += [(LieKind.NEEDS, tricks) for tricks in (1, 2)]
    far = product(_BY_LENGTH, (suit for suit in Suit if suit not in in_question))
    ranks = [each.lie for each in grounds], _plain_lies(view, near), _plain_lies(view, far)
    return [[lie for lie in rank if not _makes_equals(lie, contrast)] for rank in ranks]


def _makes_equals(lie: Lie, contrast: Contrast) -> bool:
    """Where nobody holds a card between them, two cards are the same, and any gap is a misplay."""
    view, good, bad = lie.view, contrast.good.move, contrast.bad.move
    if not (isinstance(good, Card) and isinstance(bad, Card) and good.suit is bad.suit is lie.suit):
        return False
    between = [c for c in view.rivals.of(lie.suit) if min(good, bad) < c < max(good, bad)]
    is_of_all = all(s in lie.seats or lie.suit in view.voids[s] for s in view.opponents)
    is_lacking = lie.kind in (LieKind.VOID, LieKind.CANNOT_BEAT) and set(between) <= set(lie.cards)
    return is_lacking and is_of_all and (lie.of_both or lie.seat is not None)


def _plain_lies(view: View, subjects: Iterable[_Subject]) -> list[Lie]:
    lies = dict.fromkeys(
        lie
        for kind, subject in subjects
        for of_all in (False, True)
        for lie in lies_about(view, kind, subject, of_all=of_all)
        # That one or the other lacks something is hard to picture, and seldom the real cause.
        if kind is not LieKind.CANNOT_BEAT or of_all or lie.seat is not None
    )
    return list(lies)


def decisive(contrast: Contrast, ranks: Suspects, *, is_last_look: bool) -> Lie | None:
    """The fact that splits the layouts best, in the first rank that has one.

    To be taken at a first look, without more playouts, it must stand out by one more error.
    """
    share, partings = contrast.good.share, contrast.partings
    for lies, errors in zip(ranks if _can_tell(contrast) else (), _ERRORS_BY_RANK, strict=False):
        splits = {
            lie: _split(contrast, holds, errors + (not is_last_look))
            for lie, holds in _measured(contrast, lies)
            if _RARE <= lie.share < ALL_BUT_SURE
            # A gap that opens where the harm does not is the playouts' own doing.
            if share(partings, holds) >= share(partings, ~holds)
            if share(holds * contrast.gains) >= _CARRIES * share(contrast.gains)
        }
        found = [
            lie
            for lie in sorted(splits, key=splits.__getitem__, reverse=True)
            if splits[lie] >= _DECIDES and _can_be_followed(contrast, lie)
        ]
        if found:
            return next((lie for lie in found if plain_hinge(contrast, lie)), found[0])
        if splits and not is_last_look:
            break  # A plainer fact may yet hold up.
    return None


def _can_be_followed(contrast: Contrast, lie: Lie) -> bool:
    """Whether a learner could see what the fact has to do with the cards."""
    view, hinge = lie.view, hinge_of(contrast, lie)
    if lie.suit is None:
        return hinge is not None or lie.seat == contrast.victim
    if hinge and hinge.end is End.TRUMPED and all(view.trump in view.voids[s] for s in lie.seats):
        return False
    if contrast.harm == "spares" and lie.kind is LieKind.VOID and lie.seat == contrast.victim:
        return lie.suit is not view.trump
    is_of_its_suit = hinge is not None and hinge.card.suit is lie.suit
    wins = hinge is not None and hinge.end in WINNING
    if lie.kind in (LieKind.CAN_DUCK, LieKind.CANNOT_BEAT):
        return is_of_its_suit and wins
    if lie.kind in (LieKind.CAN_BEAT, LieKind.MUST_BEAT):
        return is_of_its_suit and not wins
    moves = (*cards.parse(contrast.good.move), *cards.parse(contrast.bad.move))
    return is_of_its_suit or lie.suit in (view.trump, view.trick.led, *(c.suit for c in moves))


def plain_hinge(contrast: Contrast, lie: Lie) -> Hinge | None:
    """The hinge, if it follows from the fact in one step."""
    hinge = hinge_of(contrast, lie)
    if hinge is None or (hinge.is_wanted and hinge.card != hinge.move and hinge.end not in WINNING):
        return None
    wins = hinge.end in WINNING
    if lie.kind is LieKind.HAS_ENOUGH or (lie.kind is LieKind.VOID and lie.suit is lie.view.trump):
        return hinge if wins else None
    is_lacking = lie.kind in (LieKind.VOID, LieKind.SHORT)
    is_backwards = is_lacking and hinge.end in (End.BEATEN, End.LED_AND_BEATEN)
    return hinge if hinge.card.suit is lie.suit and not is_backwards else None


def hinge_of(contrast: Contrast, lie: Lie) -> Hinge | None:
    """The card that fares differently in the two lines, above all where a fact holds."""
    good, bad = contrast.good, contrast.bad
    holds = lie.holds_in(good.layouts.hands, good.layouts.bids)

    def swing(happens: Flags | Floats) -> float:
        return good.share(happens, holds) - good.share(happens, ~holds)

    swings = {
        card: swing(contrast.decides(card)) + _SWING * (card.suit is lie.suit)
        for card in good.hand
        if contrast.harm in ("over", "short") and contrast.accounts_for(good.hand.of(card.suit))
        if contrast.net(Cards([card])) >= A_LITTLE
        if min(swing(each := contrast.decides(card)), good.share(each, holds)) >= _SWING
    }
    if not swings:
        return None
    card = max(swings, key=swings.__getitem__)
    winner, loser = (bad, good) if contrast.harm == "over" else (good, bad)
    wins = swing(winner.wins(card)) > -swing(loser.wins(card))
    is_thrown = contrast.usual(loser.ends(card), holds & ~loser.wins(card)) == End.THROWN.value
    wins |= is_thrown and loser is good  # That it can be thrown away tells less than why it must.
    line = winner if wins else loser
    assert isinstance(line.move, Card)
    end = contrast.usual(line.ends(card), holds & (line.wins(card) == wins))
    return Hinge(card, line.move, End(end), is_wanted=line is good)


def _can_tell(contrast: Contrast) -> bool:
    """Where a few layouts carry most of the weight, whatever they share seems to matter."""
    return contrast.good.layouts.worth >= _LEAST_WORTH


def _measured(contrast: Contrast, lies: Iterable[Lie]) -> Iterator[tuple[Lie, Flags]]:
    layouts = contrast.good.layouts
    for lie in lies:
        holds = lie.holds_in(layouts.hands, layouts.bids)
        yield replace(lie, share=contrast.good.share(holds)), holds


def _split(contrast: Contrast, holds: Flags, errors: float) -> float:
    """The least that a fact surely adds to the gap between the moves, in points."""
    gains, weights = contrast.gains, contrast.good.layouts.weights
    typical = float(weights @ (gains - weights @ gains) ** 2)

    def mean_and_variance(side: Floats) -> tuple[float, float]:
        side = side / side.sum()
        mean, worth = float(side @ gains), float(1 / (side @ side))
        spread = worth * float(side @ (gains - mean) ** 2) + _FEW_LAYOUTS * typical
        return mean, spread / (worth + _FEW_LAYOUTS) / worth

    (where, doubt), (elsewhere, more_doubt) = map(
        mean_and_variance, (weights * holds, weights * ~holds)
    )
    return where - elsewhere - errors * float(np.sqrt(doubt + more_doubt))
