"""Naming what the better of two cards does, from how the two lines part on the same layouts."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from sphinx_lessons.cards import Card, Cards, Suit
from sphinx_lessons.seeding import float_sum
from sphinx_lessons.sphinx.coach.contrast import Contrast
from sphinx_lessons.sphinx.coach.sabotage import sabotage_in
from sphinx_lessons.sphinx.explain.causes import End, Safety, Scene, Unbeaten
from sphinx_lessons.sphinx.explain.reasons import Reason
from sphinx_lessons.sphinx.explain.reasons import ReasonKind as Kind
from sphinx_lessons.sphinx.explain.standing import (
    above,
    below,
    guards,
    is_high,
    is_low,
    is_sure_to_win,
)
from sphinx_lessons.sphinx.rules.pack import mask_of

_LIKELY = 0.7
_CLEAR_GAP = 0.3  # Between two cards' chances of winning this trick, where the lines part.
_EITHER_WAY = 0.15  # Of the layouts on which the bid is made.


def scene_of(contrast: Contrast) -> Scene:
    good, bad = contrast.good, contrast.bad
    assert isinstance(good.move, Card) and isinstance(bad.move, Card)
    return Scene(
        view=good.view,
        card=good.move,
        rival=bad.move,
        pivot=contrast.pivot,
        win_chance=good.takes(good.move),
        wins_now=contrast.usually(good.tricks_taken[:, 0]),
        rival_wins_now=contrast.usually(bad.tricks_taken[:, 0]),
        card_end=contrast.usual_end(bad, good.move),
        is_rival_trumped=contrast.usually(bad.fate(bad.move).is_trumped),
        is_lost=contrast.harm == "tricks",
        own_risk=contrast.own_risk,
        is_optional=_EITHER_WAY <= good.share(good.wins(bad.move), good.made) <= 1 - _EITHER_WAY,
    )


def card_merit(contrast: Contrast) -> Reason | None:
    return next(_CardChoice(contrast).merits(), None)


class _CardChoice:
    """`card` is the better move, and `rival` the worse."""

    def __init__(self, contrast: Contrast) -> None:
        self.contrast, self.good, self.bad = contrast, contrast.good, contrast.bad
        self.scene = scene = scene_of(contrast)
        self.view, self.card, self.rival = scene.view, scene.card, scene.rival
        self.need, self.is_lead = self.view.tricks_needed, not self.view.trick.cards
        self.usually, self.same_suit = contrast.usually, self.card.suit is self.rival.suit
        # How often each takes this trick, where the lines part.
        self.wins, self.rival_wins = (
            each.share(each.tricks_taken[:, 0], contrast.partings) for each in (self.good, self.bad)
        )

    def say(self, kind: Kind, *others: Card, number: float = 0, seat: int | None = None) -> Reason:
        seat = self.view.seat if seat is None else seat
        now = [self.card] if self.scene.wins_now and self.need else []
        scene = replace(self.scene, unbeaten=self._unbeaten((*now, *self.scene.tricks)))
        return Reason(kind, seat, Cards((self.card, *others)), number, self.rival, scene)

    def merits(self) -> Iterator[Reason]:
        """Every technique that fits, the most telling first."""
        harm, pivot = self.contrast.harm, self.scene.pivot
        if harm == "spares" and (victim := self.contrast.victim) is not None:
            yield sabotage_in(self.contrast, self.scene, victim)
        elif harm and pivot:
            self.scene = replace(self.scene, end=self.contrast.usual_end(self.good, pivot))
            if harm == "over" and self.need:
                self.scene = self._with_winners(pivot)
            if harm != "tricks":
                yield from self._steering()
            yield from self._not_too_many(pivot) if harm == "over" else self._enough(pivot)
            is_doubtful = 0.2 <= self.good.takes(self.card) <= 0.8 and is_high(self.view, self.card)
            keeps_loser = not is_high(self.view, self.rival)
            if self.need and is_doubtful and (harm == "over" or (harm == "short" and keeps_loser)):
                yield self.say(Kind.SETTLES_DOUBTFUL)
            if harm == "over" and self.need and pivot == self.rival:
                yield self.say(Kind.WINS_WITHOUT_DANGER, pivot)
            if harm == "over" and self.bad.takes(self.rival) >= self.scene.win_chance + 0.1:
                if self.need and self.scene.is_optional and self.scene.win_chance < 0.5:
                    yield self.say(Kind.SAVES_WINNER, number=self.need)
                if not self.need and self.is_lead and self._is_beaten():
                    yield self.say(Kind.LEADS_EXIT, number=1 - self.scene.win_chance)

    def _with_winners(self, danger: Card) -> Scene:
        """The cards that make the bid without a danger; or else what threatens to overshoot."""
        good, bad, view = self.good, self.bad, self.view
        wins = {
            card: good.share(good.wins(card), good.made) for card in good.hand.without([danger])
        }
        tricks, by_suit = [], []
        for suit in Suit:
            held = sorted(Cards(wins).of(suit), key=lambda card: (-wins[card], -card.rank))
            total = float_sum(wins[card] for card in held)
            counted = held[: int(total + 1 - _LIKELY)]
            tricks += counted
            by_suit += [suit] * any(wins[card] < _LIKELY for card in counted)
        spare = (c for c in Cards(wins).without([self.card, *tricks]) if not above(view, c))
        # A learner must be able to see why these are the winners, and not some others.
        is_odd = any(above(view, c) > 1 and c.suit is not view.trump for c in tricks) or any(
            c.suit is each.suit or above(view, each) for c in spare for each in tricks
        )
        is_sound = good.share(good.made) >= 0.4 and all(good.takes(c) >= 0.45 for c in tricks)
        if len(tricks) == self.need and is_sound and not is_odd:
            scene = replace(self.scene, threats=(), by_suit=tuple(by_suit))
            return replace(scene, tricks=Cards(tricks).sorted())
        won = {card: bad.share(bad.wins(card), self.contrast.partings) for card in bad.hand}
        threats: dict[Card | Suit, float] = {}
        for suit in Suit:
            held = sorted(bad.hand.of(suit), key=lambda card: -won[card])
            total = float_sum(won[card] for card in held)
            if held and total >= 0.5:
                is_alone = not held[1:] or (won[held[0]] > total - 0.3 and is_high(view, held[0]))
                threats[held[0] if is_alone else suit] = total
        return replace(self.scene, tricks=Cards(), threats=tuple(threats))

    def _unbeaten(self, counted: Iterable[Card]) -> Unbeaten | None:
        """The first of these that looks beatable, unless there is nothing to be said for it."""
        view, good = self.view, self.good
        for card in counted:
            higher = mask_of(each for each in view.rivals.of(card.suit) if each > card)
            is_ruff = view.trick.led not in (None, card.suit)
            if not higher or (card == self.card and (is_ruff or is_sure_to_win(view, card))):
                continue
            theirs = good.layouts.hands[:, list(view.opponents)] & np.uint64(higher)
            discards = good.share(theirs.sum(axis=1) == 0)
            if discards >= 0.6 or (card == self.card and self.is_lead):
                return Unbeaten(card, discards)
        return None

    def _steering(self) -> Iterator[Reason]:
        """A card that may win or lose goes first, while a surer one can put the count right."""
        good, card, rival = self.good, self.card, self.rival
        makes_up = good.share(~good.wins(card) & good.wins(rival), good.made)
        gives_way = good.share(good.wins(card) & ~good.wins(rival), good.made)
        is_surer = self.bad.takes(rival) >= max(_LIKELY, good.takes(card) + 0.1)
        if self.need and is_surer and min(makes_up, gives_way) >= _EITHER_WAY:
            yield self.say(Kind.TRIES_DOUBTFUL, rival)

    def _not_too_many(self, pivot: Card) -> Iterator[Reason]:
        if self.rival_wins >= self.wins + _CLEAR_GAP:
            yield from self._losing_now(pivot)
        elif self.wins >= self.rival_wins + _CLEAR_GAP:
            yield from self._winning_in_time(pivot)
        elif self.wins >= 0.5:
            yield from self._winning_either_way(pivot)
        else:
            yield from self._losing_either_way(pivot)

    def _losing_now(self, pivot: Card) -> Iterator[Reason]:
        view, card = self.view, self.card
        if not self.need:
            if self.is_lead:
                is_beaten = self.contrast.usual_end(self.good, card) is End.LED_AND_BEATEN
                kind = Kind.LEADS_EXIT if is_beaten else Kind.LIKELY_LOSES
                yield self.say(kind, number=1 - self.good.takes(card))
            elif not view.trick.would_lead(card):
                yield self.say(Kind.STAYS_UNDER)
            else:
                yield self.say(Kind.MAY_BE_BEATEN if card < self.rival else Kind.UNBLOCKS)
        elif pivot.suit is card.suit and self._is_rid_of_danger(pivot):
            yield from self._shedding()
        else:
            yield self.say(Kind.SAVES_WINNER, number=self.need)

    def _is_rid_of_danger(self, pivot: Card) -> bool:
        """Whether the point of losing this trick is the card that goes, and not the one kept."""
        if self.contrast.blame_of(pivot.suit) < 0.55:
            return False
        if pivot == self.card:
            return not guards(self.view, pivot) or self.usually(self.good.wins(self.rival))
        return not (self.is_lead or self.same_suit) or pivot.suit is self.view.trump

    def _winning_in_time(self, pivot: Card) -> Iterator[Reason]:
        if not self.need:
            return
        if pivot == self.rival:
            yield self.say(Kind.WINS_WITHOUT_DANGER, pivot)
        yield from self._drawing_low_cards(pivot)
        if self.usually(self.bad.wins(self.card)):
            led = {card: self.good.fate(card) for card in self.good.hand.without([self.card])}
            exits = {
                card: self.good.share(f.is_led & ~f.wins, self.good.made) for card, f in led.items()
            }
            best = max(exits, key=exits.__getitem__)
            self.scene = replace(self.scene, exit=best if exits[best] >= 0.4 else None)
            yield self.say(Kind.WINS_EARLY)
        yield from self._settling()

    def _settling(self) -> Iterator[Reason]:
        kept = self.bad.takes(self.card)
        if self.good.takes(self.card) >= _LIKELY and 0.15 <= kept <= 0.9 and self._can_be_beaten():
            yield self.say(Kind.WINS_WITH_DOUBTFUL, number=kept)

    def _winning_either_way(self, pivot: Card) -> Iterator[Reason]:
        card, rival = self.card, self.rival
        loses_later = self.usually(~self.good.wins(rival))
        if self.same_suit and card > rival and loses_later:
            yield self.say(Kind.UNBLOCKS)
        if not self.same_suit and loses_later and self.need and is_high(self.view, rival):
            end = self.contrast.usual_end(self.good, rival)
            self.scene = replace(self._with_winners(rival), pivot=rival, end=end)
            yield self.say(Kind.WINS_WITHOUT_DANGER, rival)
        yield from self._drawing_low_cards(pivot)
        yield from self._protecting_from(pivot)
        yield from self._settling()

    def _drawing_low_cards(self, pivot: Card) -> Iterator[Reason]:
        is_lower = pivot.suit is self.card.suit and pivot < self.card and below(self.view, pivot)
        if self.is_lead and is_lower and self.scene.end in (End.LED_AND_BEATEN, End.BEATEN):
            yield self.say(Kind.DRAWS_LOW_CARDS, pivot)

    def _losing_either_way(self, pivot: Card) -> Iterator[Reason]:
        card, rival = self.card, self.rival
        if pivot == card:
            yield from self._shedding()
        yield from self._protecting_from(pivot)
        if self.same_suit and card > rival:
            yield self.say(Kind.SAVES_LOW_CARD)
        if self.contrast.blame_of(card.suit) >= _CLEAR_GAP:
            yield from self._shedding()

    def _shedding(self) -> Iterator[Reason]:
        trick, card = self.view.trick, self.card
        end = self.contrast.usual_end(self.good, card)
        self.scene = replace(self.scene, safety=self._safety(), end=end)
        if trick.would_lead(card):
            yield self.say(Kind.SHEDS_IN_TIME, number=1 - self.good.takes(card))
        elif card.suit in (trick.led, trick.trump):
            assert trick.winning_card
            yield self.say(Kind.SHEDS_HIGH_CARD, trick.winning_card)
        else:
            yield self.say(Kind.THROWS_HIGH_CARD)

    def _safety(self) -> Safety | None:
        view, good, card, rival = self.view, self.good, self.card, self.rival
        if self.usually(good.wins(rival)):
            return Safety.IS_NEEDED
        if is_low(view, rival) and below(view, rival) < below(view, card):
            return Safety.IS_LOW
        end = self.contrast.usual_end(good, rival)
        if not self.same_suit and len(guards(view, rival)) > len(guards(view, card)):
            return Safety.IS_GUARDED
        if end is End.THROWN and len(view.rivals.of(rival.suit)) < len(view.rivals.of(card.suit)):
            return Safety.IS_NEVER_LED
        return Safety.IS_TRUMPED if end is End.TRUMPED else None

    def _protecting_from(self, danger: Card) -> Iterator[Reason]:
        card, rival = self.card, self.rival
        if danger in (card, rival):
            return
        fate, kept = self.good.fate(danger), self.good.fate(rival)
        is_guard = rival.suit is danger.suit and rival < danger
        is_forced = self.contrast.usual_end(self.bad, danger) is End.WINS_FOLLOWING
        if is_guard and is_forced and self.usually(kept.on(rival.suit) & ~kept.wins):
            yield self.say(Kind.GUARDS_DANGER, danger)
        can_be_thrown = self._shortens_suit() and danger.suit not in (card.suit, self.view.trump)
        if can_be_thrown and self.usually(fate.on(card.suit) & ~fate.wins):
            yield self.say(Kind.EMPTIES_SUIT, danger)
        if not is_high(self.view, rival) and self.usually(kept.is_led & ~kept.wins):
            yield self.say(Kind.KEEPS_EXIT)
        if is_low(self.view, rival) and self.usually(kept.on(rival.suit) & ~kept.wins):
            yield self.say(Kind.SAVES_LOW_CARD)

    def _can_be_beaten(self) -> bool:
        view, card = self.view, self.card
        return bool(
            above(view, card) or (card.suit is not view.trump and view.rivals.of(view.trump))
        )

    def _is_beaten(self) -> bool:
        return self.contrast.usual_end(self.good, self.card) is End.LED_AND_BEATEN

    def _shortens_suit(self) -> bool:
        suit = self.card.suit
        return len(self.view.hand.of(suit)) <= 2 and suit not in (self.rival.suit, self.view.trump)

    def _enough(self, pivot: Card) -> Iterator[Reason]:
        view, card, rival = self.view, self.card, self.rival
        draws = self.is_lead and card.suit is view.trump and rival.suit is not view.trump
        for winner in (rival, pivot) if draws else ():
            is_saved = self.bad.fate(winner).is_trumped & self.good.wins(winner)
            if self.good.share(is_saved, self.contrast.partings) >= _EITHER_WAY:
                yield self.say(Kind.DRAWS_TRUMPS, winner)
        is_a_try = self.is_lead and above(view, card) and 0.2 <= self.good.takes(card) <= 0.75
        if is_a_try and self.rival_wins >= _LIKELY and self.usually(self.good.wins(rival)):
            yield self.say(Kind.TRIES_BEFORE_ENTRY, rival)
        wins_both = min(self.wins, self.rival_wins) >= 0.5
        if self.same_suit and card < rival and wins_both and self.usually(self.good.wins(rival)):
            yield self.say(Kind.WINS_CHEAPLY)
        if self.wins >= self.rival_wins + _CLEAR_GAP:
            yield from self._winning_now(pivot)
        if pivot == rival:
            yield from self._keeping_rival()
        yield from self._making_good(pivot)
        if self.wins >= (0.4 if self.is_lead else 0.5) and (
            pivot == card or self.wins >= self.rival_wins + _CLEAR_GAP
        ):
            yield self.say(Kind.TAKES_NEEDED_TRICK, number=self.bad.takes(card))

    def _winning_now(self, pivot: Card) -> Iterator[Reason]:
        view, card, rival = self.view, self.card, self.rival
        if self.same_suit and card > rival and view.trick.would_lead(rival):
            yield self.say(Kind.PLAYS_HIGH)
        is_small_ruff = view.trick.led not in (None, card.suit) and above(view, card)
        if self.wins >= 0.6 and (pivot == card or (is_small_ruff and above(view, rival))):
            yield self.say(Kind.TAKES_NEEDED_TRICK, number=self.bad.takes(card))
        is_winner = pivot not in (card, rival) and self.good.takes(pivot) >= _LIKELY
        if not self.is_lead and is_winner and self.scene.end is End.WINS_ON_LEAD:
            yield self.say(Kind.WINS_THE_LEAD, pivot)

    def _keeping_rival(self) -> Iterator[Reason]:
        card, rival, end = self.card, self.rival, self.scene.end
        if self.is_lead and self.wins < 0.5:
            if self.same_suit and above(self.view, rival) and self._is_beaten():
                yield self.say(Kind.SETS_UP, rival)
            if end is End.WINS_FOLLOWING:
                yield self.say(Kind.THROWS_IN, rival)
        is_beaten_now = self.contrast.usual_end(self.bad, rival) is End.LED_AND_BEATEN
        if self.wins >= 0.6 and is_beaten_now and end is End.WINS_ON_LEAD and not self.same_suit:
            yield self.say(Kind.RUNS_WINNERS, rival)
        if end is End.WINS_TRUMPING and self.view.trick.would_lead(rival):
            yield self.say(Kind.SAVES_TRUMP_TO_RUFF)
        if not (self.same_suit and card > rival):
            yield self.say(Kind.KEEPS_TOP_CARD, number=self.good.takes(rival))

    def _making_good(self, winner: Card) -> Iterator[Reason]:
        """The move is for the sake of a third card, which takes a trick only after it."""
        view, card, rival, usually = self.view, self.card, self.rival, self.usually
        fate, end = self.good.fate(winner), self.scene.end
        otherwise = self.contrast.usual_end(self.bad, winner)
        if self._shortens_suit() and end is End.WINS_TRUMPING and usually(fate.on(card.suit)):
            yield self.say(Kind.EMPTIES_SUIT_TO_TRUMP, winner)
        is_guard = rival.suit is winner.suit and rival < winner and not self.same_suit
        if is_guard and above(view, winner) and otherwise is End.BEATEN:
            yield self.say(Kind.GUARDS_WINNER, winner)
        rest = view.hand.of(card.suit).without([card])
        opens_suit = self.is_lead and winner.suit is card.suit and rest and self._is_beaten()
        if opens_suit and above(view, later := rest[-1] if winner == card else winner):
            yield self.say(Kind.SETS_UP, later)
        if self.is_lead and self.wins < 0.5 and end is End.WINS_FOLLOWING:
            yield self.say(Kind.THROWS_IN, winner)
        can_wait = self.rival_wins >= self.wins + _CLEAR_GAP and winner != rival
        if can_wait and rival.suit is view.trump and otherwise is End.TRUMPED:
            yield self.say(Kind.SAVES_TRUMP_TO_DRAW, winner)
        if winner != rival and end is End.WINS_ON_LEAD and usually(self.good.wins(rival)):
            kept = self.good.fate(rival)
            if can_wait or usually(~kept.is_led & (kept.trick < fate.trick)):
                yield self.say(Kind.KEEPS_ENTRY, winner)
        is_unled = end is End.WINS_ON_LEAD and otherwise is End.THROWN and winner != card
        if self.is_lead and self.wins >= self.rival_wins + _CLEAR_GAP and is_unled:
            yield self.say(Kind.KEEPS_THE_LEAD, winner)
        beside = (c for c in view.hand.of(rival.suit) if c > rival and 0 < above(view, c) <= 2)
        for guarded in beside if not (self.same_suit or self.is_lead) else ():
            if usually(self.good.wins(guarded)):
                yield self.say(Kind.GUARDS_WINNER, guarded)
        if is_high(view, rival) and rival.suit is winner.suit and self.rival_wins < 0.5:
            yield self.say(Kind.KEEPS_TOP_CARD, number=self.good.takes(rival))
