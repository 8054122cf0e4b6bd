"""What the better card does, where the worse one wins too many tricks."""

from collections.abc import Iterator
from dataclasses import replace

from sphinx_lessons.cards import Card, Cards, Suit
from sphinx_lessons.seeding import float_sum
from sphinx_lessons.sphinx.coach.card_choice import CLEAR_GAP, LIKELY, CardChoice
from sphinx_lessons.sphinx.explain.causes import End, Safety, Scene
from sphinx_lessons.sphinx.explain.reasons import Reason
from sphinx_lessons.sphinx.explain.reasons import ReasonKind as Kind
from sphinx_lessons.sphinx.explain.standing import (
    above,
    below,
    guards,
    hides_better,
    is_high,
    is_low,
)


class WinningFewer(CardChoice):
    def merits(self, pivot: Card) -> Iterator[Reason]:
        """Every technique that fits, the most telling first."""
        if self.need:
            self.scene = self._with_winners(pivot)
        yield from self.steering()
        yield from self._by_this_trick(pivot)
        yield from self._by_the_look_of_them(pivot)

    def _by_the_look_of_them(self, pivot: Card) -> Iterator[Reason]:
        """Where the lines part in no one way: what plainly differs between the two cards."""
        view, card, rival, scene = self.view, self.card, self.rival, self.scene
        if self.need and self.wins >= self.rival_wins + CLEAR_GAP:
            yield self._winning_early()
        if rival.suit is pivot.suit and pivot not in (card, rival) and rival in guards(view, pivot):
            yield self.say(Kind.GUARDS_DANGER, pivot)
        wins_anyway = self.same_suit and scene.wins_now and scene.rival_wins_now
        if wins_anyway and card > rival and above(view, rival):
            yield self.say(Kind.UNBLOCKS)
        yield from self.settling()
        if self.need and pivot == rival:
            yield self.say(Kind.WINS_WITHOUT_DANGER, pivot)
        is_likelier_to_lose = self.bad.takes(rival) >= scene.win_chance + 0.1
        if is_likelier_to_lose and self.need and scene.is_optional and scene.win_chance < 0.5:
            yield self.say(Kind.SAVES_WINNER, number=self.need)
        if is_likelier_to_lose and not self.need and self.is_lead and self.is_beaten():
            yield self.say(Kind.LEADS_EXIT, number=1 - scene.win_chance)
        is_barer = hides_better(view, rival, card)
        looks_worse = is_barer or (is_high(view, card) and not is_high(view, rival))
        can_lose = above(view, card) or not view.trick.would_lead(card)
        if self._is_spare_trump() or (self.wins < 0.5 and looks_worse and can_lose):
            self.scene = replace(self._with_winners(card) if self.need else scene, pivot=card)
            yield from self._shedding()
        if self.wins < 0.5 and is_low(view, rival) and not is_low(view, card):
            yield self.say(Kind.SAVES_LOW_CARD)
        if not self.need and self.is_lead and self.is_beaten():
            yield self.say(Kind.LEADS_EXIT, number=1 - scene.win_chance)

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
            counted = held[: int(total + 1 - LIKELY)]
            tricks += counted
            is_under_card = any(suit is self.card.suit and c < self.card for c in counted)
            by_suit += [suit] * (
                is_under_card or any(wins[c] < LIKELY and above(view, c) for c in counted)
            )
        spare = (c for c in Cards(wins).without([self.card, *tricks]) if not above(view, c))
        # A learner must be able to see why these are the winners, and not some others.
        is_odd = any(above(view, c) > 1 and c.suit is not view.trump for c in tricks) or any(
            c.suit is each.suit or above(view, each) for c in spare for each in tricks
        )
        is_odd |= not above(view, danger) and any(
            above(view, c) and c.suit is not view.trump for c in tricks
        )
        is_sound = good.share(good.made) >= 0.4 and all(good.takes(c) >= 0.45 for c in tricks)
        if len(tricks) == self.need and is_sound and not is_odd:
            scene = replace(self.scene, threats=(), by_suit=tuple(by_suit))
            return replace(scene, tricks=Cards(tricks).sorted())
        won = {card: bad.share(bad.wins(card), self.contrast.partings) for card in bad.hand}
        threats: dict[Card | Suit, float] = {}
        surprise = None
        for suit in Suit:
            held = sorted(bad.hand.of(suit), key=lambda card: -won[card])
            total = float_sum(won[card] for card in held)
            if held and total >= 0.5:
                is_top = held[0] == max(held) and not good.equals(held[0])[1:]
                is_alone = is_top and won[held[0]] > total - 0.3
                threats[held[0] if is_alone else suit] = total
                is_surprise = above(view, max(held)) > (total < len(held) - 0.3)
                if suit not in (view.trump, danger.suit) and is_surprise:
                    surprise = suit, self.contrast.usual_passing(bad, held[0])
        return replace(self.scene, tricks=Cards(), threats=tuple(threats), surprise=surprise)

    def _by_this_trick(self, pivot: Card) -> Iterator[Reason]:
        if self.rival_wins >= self.wins + CLEAR_GAP:
            yield from self._losing_now(pivot)
        elif self.wins >= self.rival_wins + CLEAR_GAP:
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
        elif self._is_spare_trump() and not is_high(view, self.rival):
            self.scene = replace(self._with_winners(card), pivot=card)
            yield from self._shedding()
        elif self.same_suit and card < self.rival and not self.scene.rival_wins_later:
            end = self.contrast.usual_end(self.good, self.rival)
            self.scene = replace(self._with_winners(self.rival), pivot=self.rival, end=end)
            yield self.say(Kind.SAVES_WINNER, number=self.need)
        elif pivot.suit is card.suit and self._is_rid_of_danger(pivot):
            yield from self._shedding()
        else:
            yield self.say(Kind.SAVES_WINNER, number=self.need)

    def _is_spare_trump(self) -> bool:
        is_beaten = self.is_beaten() and above(self.view, self.card) > 0
        return self.card.suit is self.view.trump and not self.same_suit and is_beaten

    def _is_rid_of_danger(self, pivot: Card) -> bool:
        """Whether the point of losing this trick is the card that goes, and not the one kept."""
        if self.contrast.blame_of(pivot.suit) < 0.55:
            return False
        if pivot == self.card:
            return not guards(self.view, pivot) or self.scene.rival_wins_later
        return not (self.is_lead or self.same_suit) or pivot.suit is self.view.trump

    def _winning_in_time(self, pivot: Card) -> Iterator[Reason]:
        if not self.need:
            return
        if pivot == self.rival:
            yield self.say(Kind.WINS_WITHOUT_DANGER, pivot)
        yield from self._drawing_low_cards(pivot)
        if self.usually(self.bad.wins(self.card)):
            if pivot == self.card and 0.2 <= self.scene.win_chance < 0.6:
                yield self.say(Kind.SETTLES_DOUBTFUL)
            yield self._winning_early()
        yield from self._winning_with_doubtful()

    def _winning_early(self) -> Reason:
        good = self.good
        lows = (
            c for c in good.hand.without([self.card]) if above(self.view, c) > is_high(self.view, c)
        )
        led = {card: good.fate(card) for card in lows}
        exits = {card: good.share(f.is_led & ~f.wins, good.made) for card, f in led.items()}
        best = max(exits, key=exits.__getitem__, default=None)
        self.scene = replace(self.scene, exit=best if best and exits[best] >= 0.4 else None)
        return self.say(Kind.WINS_EARLY)

    def _winning_with_doubtful(self) -> Iterator[Reason]:
        kept = self.bad.takes(self.card)
        if self.good.takes(self.card) >= LIKELY and 0.15 <= kept <= 0.9 and self._can_be_beaten():
            yield self.say(Kind.WINS_WITH_DOUBTFUL, number=kept)

    def _winning_either_way(self, pivot: Card) -> Iterator[Reason]:
        card, rival = self.card, self.rival
        loses_later = not self.scene.rival_wins_later
        if self.same_suit and card > rival and loses_later:
            yield self.say(Kind.UNBLOCKS)
        if not self.same_suit and loses_later and self.need and is_high(self.view, rival):
            end = self.contrast.usual_end(self.good, rival)
            self.scene = replace(self._with_winners(rival), pivot=rival, end=end)
            yield self.say(Kind.WINS_WITHOUT_DANGER, rival)
        yield from self._drawing_low_cards(pivot)
        yield from self._protecting_from(pivot)
        yield from self._winning_with_doubtful()

    def _drawing_low_cards(self, pivot: Card) -> Iterator[Reason]:
        is_lower = pivot.suit is self.card.suit and pivot < self.card and below(self.view, pivot)
        if self.is_lead and is_lower and self.scene.end in (End.LED_AND_BEATEN, End.BEATEN):
            yield self.say(Kind.DRAWS_LOW_CARDS, pivot)

    def _losing_either_way(self, pivot: Card) -> Iterator[Reason]:
        view, card, rival = self.view, self.card, self.rival
        if pivot == card:
            yield from self._shedding()
        highest = self.view.hand.of(rival.suit)[-1]
        is_plain = not self.need and view.hand.of(card.suit) == (card,) and is_low(view, card)
        is_last_guard = not self.same_suit and guards(self.view, highest) == (rival,)
        if is_last_guard and self.contrast.blame_of(rival.suit) >= (0.1 if is_plain else 0.5):
            yield self.say(
                Kind.GUARDS_DANGER, pivot if pivot > rival and pivot.suit is rival.suit else highest
            )
        yield from self._protecting_from(pivot)
        if self.same_suit and card > rival:
            yield self.say(Kind.SAVES_LOW_CARD)
        if self.contrast.blame_of(card.suit) >= CLEAR_GAP:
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
        if self.scene.rival_wins_later and self.need:
            return Safety.IS_NEEDED
        highest = view.hand.of(rival.suit)[-1]
        is_pair = rival in guards(view, highest) and is_high(view, highest) and not self.same_suit
        if self.need and is_pair and self.usually(good.wins(highest)):
            return Safety.STEERS
        if is_low(view, rival) and below(view, rival) < below(view, card):
            return Safety.IS_LOW
        end = self.contrast.usual_end(good, rival)
        if hides_better(view, rival, card):
            return Safety.IS_GUARDED
        if end is End.THROWN and len(view.rivals.of(rival.suit)) < len(view.rivals.of(card.suit)):
            return Safety.IS_NEVER_LED
        if end is End.THROWN and card.suit is view.trump:
            return Safety.CAN_BE_THROWN
        return Safety.IS_TRUMPED if end is End.TRUMPED else None

    def _protecting_from(self, danger: Card) -> Iterator[Reason]:
        card, rival = self.card, self.rival
        if danger in (card, rival):
            return
        fate, kept = self.good.fate(danger), self.good.fate(rival)
        is_guard = rival.suit is danger.suit and rival < danger
        is_forced = self.contrast.usual_end(self.bad, danger) is End.WINS_FOLLOWING
        ducks = self.good.share(kept.on(rival.suit) & ~kept.wins, self.contrast.partings)
        if is_guard and is_forced and ducks >= CLEAR_GAP:
            yield self.say(Kind.GUARDS_DANGER, danger)
        highest = self.view.hand.of(danger.suit).without([card, rival])[-1]
        can_be_thrown = self.shortens_suit() and danger.suit not in (card.suit, self.view.trump)
        if can_be_thrown and self.usually(fate.on(card.suit) & ~fate.wins):
            yield self.say(Kind.EMPTIES_SUIT, danger if is_high(self.view, danger) else highest)
        if not is_high(self.view, rival) and self.usually(kept.is_led & ~kept.wins):
            yield self.say(Kind.KEEPS_EXIT)
        if is_low(self.view, rival) and ducks >= 0.5:
            yield self.say(Kind.SAVES_LOW_CARD)

    def _can_be_beaten(self) -> bool:
        view, card = self.view, self.card
        return bool(
            above(view, card) or (card.suit is not view.trump and view.rivals.of(view.trump))
        )
