"""Why one discard is better than another: change one thing, and see if the gap follows."""

from collections.abc import Iterator
from functools import cached_property
from itertools import product
from typing import NamedTuple

import numpy as np

from sphinx_lessons.cards import KING, QUEEN, Card, Cards, Suit
from sphinx_lessons.seeding import float_sum
from sphinx_lessons.sphinx.coach.contrast import Contrast
from sphinx_lessons.sphinx.coach.study import Diagnosis
from sphinx_lessons.sphinx.explain.bid_plan_words import LONG_SUIT, LOW_RANK
from sphinx_lessons.sphinx.explain.causes import BidScene, End, Spare
from sphinx_lessons.sphinx.explain.count import count_needed, counts_of, hand_count
from sphinx_lessons.sphinx.explain.reasons import Reason
from sphinx_lessons.sphinx.explain.reasons import ReasonKind as Kind
from sphinx_lessons.sphinx.explain.standing import FEW_OUT, above, is_high
from sphinx_lessons.sphinx.networks.policy import value_chosen_discards
from sphinx_lessons.sphinx.networks.weights import trained
from sphinx_lessons.sphinx.rules.pack import mask_of
from sphinx_lessons.sphinx.simulation.masks import as_masks, trump_number

_AS_SAFE = 0.05
_LIKELY, _POSSIBLE = 0.75, 0.15  # that a card takes a trick
_BEHIND_AN_OVERBID = (Kind.DISTRUSTS_LONG_SUIT, Kind.KEEPS_TRUMPS)
_MORE_WINNERS = (*_BEHIND_AN_OVERBID, Kind.KEEPS_WINNERS)
_LET_DOWN = 0.45  # of a trick
_ACCOUNTS_FOR = 0.35  # of the gap


class _Trial(NamedTuple):
    """A cause, and the change of one card that would take it away."""

    kind: Kind
    cards: Cards
    is_in_better: bool  # which of the two hands is changed
    out: Card
    instead: Card | None


def diagnose_discard(contrast: Contrast) -> Diagnosis:
    choice, bad = _DiscardChoice(contrast), contrast.bad
    is_over = contrast.harm == "over"
    kind, fails = (Kind.OVERSHOOTS, bad.over) if is_over else (Kind.FALLS_SHORT, bad.short)
    # The layouts say how the bid fails; how often it does is the coach's own figure.
    share = bad.share(fails, ~bad.made) * (1 - contrast.worse.chance)
    fault = choice.say(kind, Cards(), share) if contrast.harm in ("over", "short") else None
    return Diagnosis(contrast, choice.merit(), fault)


class _DiscardChoice:
    def __init__(self, contrast: Contrast) -> None:
        self.contrast, self.good, self.bad = contrast, contrast.good, contrast.bad
        self.view, self.lift = self.good.view, contrast.better.bid - contrast.worse.bid
        self.saved = self.good.hand.without(self.bad.hand)
        self.dropped = self.bad.hand.without(self.good.hand)

    def say(self, kind: Kind, cards: Cards, number: float = 0) -> Reason:
        scene = self._scene
        return Reason(kind, self.view.seat, cards, number, scene.rival, bidding=scene)

    @cached_property
    def _scene(self) -> BidScene:
        three, rival, is_harder = self.good.move, self.bad.move, self.contrast.is_gamble
        assert isinstance(three, Cards) and isinstance(rival, Cards)
        plan = self.contrast.better.plan
        return BidScene(self.view, three, rival, *self._prospects, plan, self._spare, is_harder)

    @cached_property
    def _prospects(self) -> tuple[Cards, Cards, dict[Card, End]]:
        """After the worse discard: the high cards that usually win, or may; how each fails."""
        bad = self.bad
        counts = counts_of(bad.hand, self.view.trump)
        takes = {c: bad.takes(c) for c in bad.hand if counts[c] or not above(self.view, c)}
        ranked = sorted(takes, key=lambda card: (-round(takes[card], 2), -card.rank))
        likely = Cards(card for card in ranked if takes[card] >= _LIKELY)
        hopes = Cards(card for card in ranked[len(likely) :] if takes[card] >= _POSSIBLE)
        ends = {
            card: End(int(np.bincount(bad.ends(card), ~bad.wins(card) + 1e-6).argmax()))
            for card in ranked
        }
        return likely, hopes, ends

    @cached_property
    def _spare(self) -> Spare | None:
        good, counts = self.good, counts_of(self.good.hand, self.view.trump)
        plan = self.contrast.better.plan
        card = max(
            plan.left_over(good.hand),
            key=lambda c: (self._is_spare_winner(c), not above(self.view, c), counts[c], c.rank),
            default=None,
        )
        if card is None or not (card.suit is self.view.trump or self._is_spare_winner(card)):
            return None
        fate = good.fate(card)
        lost = (good.made & ~fate.wins) + 1e-6
        end = End(int(np.bincount(good.ends(card), lost * ~fate.wins + 1e-9).argmax()))
        usual = (s for s in Suit if not good.hand.of(s) and good.share(fate.on(s), lost) >= 0.3)
        return Spare(card, end, next(usual, None))

    def _is_spare_winner(self, card: Card) -> bool:
        return card.suit is not self.view.trump and (
            card.rank >= KING or not above(self.view, card)
        )

    def merit(self) -> Reason | None:
        better, worse, harm = self.contrast.better, self.contrast.worse, self.contrast.harm
        trumps = self.saved.of(self.view.trump)
        has_more_trumps = len(trumps) > len(self.dropped.of(self.view.trump))
        aces, trump = self._scene.winners_saved, self.view.trump
        tops = sum(card.rank >= KING for card in self.bad.hand.of(trump))
        is_overbid = self.lift < 0 and harm != "over"
        if aces and not is_overbid and (not trump or self._scene.plan.tricks_from(trump) <= tops):
            return self.say(Kind.KEEPS_WINNERS, aces)
        if self.lift > 0 and has_more_trumps:
            return self.say(Kind.KEEPS_TRUMPS, trumps)
        if self.lift > 0 and better.chance < worse.chance + _AS_SAFE:
            return self.say(Kind.BIDS_MORE, Cards(), better.bid)
        if self.lift < 0 and (let_down := self._let_down_by_length()):
            return self.say(Kind.DISTRUSTS_LONG_SUIT, let_down)
        trials = [each for each in self._trials() if each.instead]
        shares = dict(zip(trials, self._accounted_for(trials), strict=True))
        telling = [each for each in trials if shares[each] >= _ACCOUNTS_FOR]
        is_miscounted = (harm == "short" and self.lift < 0) or (harm == "over" and self.lift > 0)
        # The number is the first thing that is wrong, if the winners alone show it.
        if is_miscounted and harm == "short":
            telling = [each for each in telling if each.kind in _BEHIND_AN_OVERBID]
        elif is_miscounted and len(self._prospects[0]) >= worse.bid:
            telling = []
        # A winner thrown away is the plainest of errors, and is told before any finer point.
        if best := max(telling, key=lambda t: (t.kind in _MORE_WINNERS, shares[t]), default=None):
            return self.say(best.kind, best.cards, shares[best])
        kept = hand_count(self.good.hand, self.view.trump)
        if self.lift < 0 and has_more_trumps and better.bid:
            return self.say(Kind.KEEPS_TRUMPS, trumps)
        if self.lift < 0 and kept >= count_needed(better.bid + 1) and self._spare:
            return self.say(Kind.BIDS_UNDER, Cards([self._spare.card]))
        if is_miscounted:
            total = float_sum(map(self.bad.takes, self.bad.hand))
            kind = Kind.AVOIDS_OVERBID if harm == "short" else Kind.AVOIDS_UNDERBID
            return self.say(kind, Cards(), total)
        best = max(trials, key=shares.__getitem__, default=None)
        if best and shares[best] > _ACCOUNTS_FOR / 2:
            return self.say(best.kind, best.cards, shares[best])
        if self.lift:
            return self.say(
                Kind.AVOIDS_DOUBT if self.lift < 0 else Kind.BIDS_MORE, Cards(), better.bid
            )
        return self._highest_exchanged() if self.saved else None

    def _let_down_by_length(self) -> Cards:
        """The worse discard's top cards in a long side suit, if they fail in either line."""
        view = self.view
        for line, suit in product((self.bad, self.good), Suit):
            held = line.hand.of(suit)
            tops = Cards(c for c in held[::-1] if c.rank >= QUEEN and not above(view, c))
            is_long = suit is not view.trump and len(view.unseen.of(suit)) <= FEW_OUT + (
                len(tops) > 2
            )
            # At no trumps, the better bid's winners fail because it wants them to.
            is_telling = is_long and (line is self.bad or (view.trump and tops[1:]))
            is_let_down = float_sum(map(line.takes, held)) <= len(tops) - _LET_DOWN
            relied_on = Cards(card for card in tops if card in self.bad.hand)
            if is_telling and is_let_down and relied_on:
                return relied_on
        return Cards()

    def _highest_exchanged(self) -> Reason | None:
        kept, gone = (
            max(cards, key=lambda card: card.rank) for cards in (self.saved, self.dropped)
        )
        if self.contrast.harm == "short" and kept.rank >= max(QUEEN, gone.rank):
            return self.say(Kind.KEEPS_WINNERS, Cards([kept]))
        if self.contrast.harm == "over" and gone.rank > max(LOW_RANK, kept.rank):
            return self.say(Kind.DROPS_DOUBTFUL, Cards([gone]))
        return None

    def _accounted_for(self, trials: list[_Trial]) -> list[float]:
        """How much of the gap in points goes with each change."""
        view, lines = self.view, {True: self.good, False: self.bad}
        hands = [(self.good.hand, True), (self.bad.hand, False)]
        for each in trials:
            rest = lines[each.is_in_better].hand.without([each.out])
            hands.append((Cards(filter(None, (*rest, each.instead))), each.is_in_better))
        kept = as_masks([mask_of(hand) for hand, _ in hands])
        threes = as_masks([mask_of(view.hand.without(lines[side].hand)) for _, side in hands])
        setting = trump_number(view.trump), (view.seat - view.leader) % 3
        trump, turn = (np.full(len(hands), each, dtype=np.intp) for each in setting)
        good, bad, *changed = value_chosen_discards(trained(), kept | threes, threes, trump, turn)
        gap = max(self.contrast.better.points - self.contrast.worse.points, 0.5)
        return [
            float(good - points if each.is_in_better else points - bad) / gap
            for each, points in zip(trials, changed, strict=True)
        ]

    def _lowest_unseen(self, suit: Suit | None) -> Card | None:
        return next(iter(self.view.unseen.of(suit)), None)

    def _idle_card(self, hand: Cards, but: Suit) -> Card | None:
        """A low unseen card of the shortest other side suit that a hand has any of."""
        suits = [s for s in Suit if s not in (but, self.view.trump) and self.view.unseen.of(s)]
        suit = min(suits, key=lambda s: len(hand.of(s)) or len(hand), default=None)
        return self._lowest_unseen(suit)

    def _trials(self) -> Iterator[_Trial]:
        yield from self._voids()
        yield from self._winners_saved()
        if self.contrast.harm != "over":
            yield from self._long_suits()
        if self.contrast.harm != "short" and self.lift <= 0:
            yield from self._dangers()
        yield from self._low_cards()

    def _voids(self) -> Iterator[_Trial]:
        view, kept = self.view, self.good.hand
        idle = min(
            (c for c in kept if c.suit is not view.trump), key=lambda c: c.rank, default=None
        )
        for suit in Suit:
            if idle and suit is not view.trump and self.bad.hand.of(suit) and not kept.of(suit):
                kind = Kind.LEAVES_VOID_TO_TRUMP if kept.of(view.trump) else Kind.LEAVES_VOID
                held = self.bad.hand.of(suit)
                like = min(
                    view.unseen.of(suit), key=lambda c: abs(c.rank - idle.rank), default=None
                )
                yield _Trial(kind, held, True, idle, like)

    def _winners_saved(self) -> Iterator[_Trial]:
        view, good = self.view, self.good
        for card in self.saved:
            if card.suit is view.trump and len(good.hand.of(card.suit)) > len(
                self.bad.hand.of(card.suit)
            ):
                idle = self._idle_card(good.hand, card.suit)
                yield _Trial(Kind.KEEPS_TRUMPS, self.saved.of(card.suit), True, card, idle)
            elif card.rank >= QUEEN and good.takes(card) >= 0.25:
                yield _Trial(
                    Kind.KEEPS_WINNERS, Cards([card]), True, card, self._lowest_unseen(card.suit)
                )

    def _long_suits(self) -> Iterator[_Trial]:
        view, bad = self.view, self.bad
        for suit in Suit:
            held = bad.hand.of(suit)
            tops = Cards(card for card in held[::-1] if card.rank >= KING or not above(view, card))
            if (
                suit is not view.trump
                and len(view.hand.of(suit)) >= LONG_SUIT
                and tops
                and held[1:]
            ):
                is_let_down = any(bad.takes(card) < _LIKELY for card in tops)
                if is_let_down and held[0] not in tops:
                    idle = self._idle_card(bad.hand, suit)
                    yield _Trial(Kind.DISTRUSTS_LONG_SUIT, tops, False, held[0], idle)

    def _dangers(self) -> Iterator[_Trial]:
        view, bad = self.view, self.bad
        for card in self.dropped:
            has_more = len(bad.hand.of(card.suit)) > len(self.good.hand.of(card.suit))
            if card.suit is view.trump and has_more:
                idle = self._idle_card(bad.hand, card.suit)
                yield _Trial(Kind.DROPS_TRUMPS, self.dropped.of(card.suit), False, card, idle)
            elif (low := self._lowest_unseen(card.suit)) and card.rank > LOW_RANK and low < card:
                yield _Trial(Kind.DROPS_DOUBTFUL, Cards([card]), False, card, low)

    def _low_cards(self) -> Iterator[_Trial]:
        view, kept = self.view, self.good.hand
        for low in (c for c in self.saved if c.rank <= LOW_RANK and c.suit is not view.trump):
            higher = (c for c in view.unseen.of(low.suit) if c.rank >= low.rank + 3)
            guarded = [card for card in kept.of(low.suit) if card > low and is_high(view, card)]
            if guarded and self.contrast.harm != "short":
                yield _Trial(
                    Kind.KEEPS_LOW_CARDS, Cards([low, guarded[0]]), True, low, next(higher, None)
                )
            elif self.contrast.harm != "short":
                yield _Trial(Kind.KEEPS_LOW_LEAD, Cards([low]), True, low, next(higher, None))
            elif guarded and above(view, guarded[-1]):
                idle = self._idle_card(kept, low.suit)
                yield _Trial(Kind.KEEPS_WINNERS_GUARD, Cards([low, guarded[-1]]), True, low, idle)
