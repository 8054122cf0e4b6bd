"""What the better card does, where the worse one wins too few tricks."""

from collections.abc import Iterator
from dataclasses import replace

from sphinx_lessons.cards import Card
from sphinx_lessons.sphinx.coach.card_choice import CLEAR_GAP, EITHER_WAY, LIKELY, CardChoice
from sphinx_lessons.sphinx.explain.causes import End, Passing
from sphinx_lessons.sphinx.explain.reasons import Reason
from sphinx_lessons.sphinx.explain.reasons import ReasonKind as Kind
from sphinx_lessons.sphinx.explain.standing import (
    above,
    guards,
    is_high,
)


class WinningMore(CardChoice):
    def merits(self, pivot: Card) -> Iterator[Reason]:
        """Every technique that fits, the most telling first."""
        yield from self._driving_out(pivot)
        if not self.scene.is_lost:
            yield from self.steering()
        yield from self._enough(pivot)
        yield from self._by_the_look_of_them(pivot)

    def _driving_out(self, pivot: Card) -> Iterator[Reason]:
        """One of some touching cards is led, for the rest to be top once it has been beaten."""
        view, rest = self.view, self.good.equals(self.card).without([self.card])
        if self._opens_suit_of(pivot) and 0 < above(view, self.card) <= len(rest):
            yield self.say(Kind.SETS_UP, rest[-1])

    def _opens_suit_of(self, pivot: Card) -> bool:
        is_its_suit = pivot.suit is self.card.suit and not self.same_suit
        return self.is_lead and is_its_suit and self.wins < 0.6

    def _by_the_look_of_them(self, pivot: Card) -> Iterator[Reason]:
        """Where the lines part in no one way: what plainly differs between the two cards."""
        view, card, rival, scene = self.view, self.card, self.rival, self.scene
        rest = view.hand.of(card.suit).without([card])
        if self._opens_suit_of(pivot) and rest and above(view, rest[-1]):
            yield self.say(Kind.SETS_UP, rest[-1])
        can_wait = scene.rival_wins_now and scene.rival_wins_later and not scene.wins_now
        if can_wait and pivot not in (card, rival):
            yield self.say(Kind.KEEPS_ENTRY, pivot)
        if pivot != card and rival in guards(view, pivot) and above(view, pivot):
            yield self.say(Kind.GUARDS_WINNER, pivot)
        if not (scene.is_lost or is_high(view, rival)):
            yield from self.settling()

    def _enough(self, pivot: Card) -> Iterator[Reason]:
        view, card, rival = self.view, self.card, self.rival
        draws = self.is_lead and card.suit is view.trump and rival.suit is not view.trump
        for winner in (rival, pivot) if draws else ():
            is_saved = self.bad.fate(winner).is_trumped & self.good.wins(winner)
            if self.good.share(is_saved, self.contrast.partings) >= EITHER_WAY:
                yield self.say(Kind.DRAWS_TRUMPS, winner)
        is_a_try = self.is_lead and above(view, card) and 0.2 <= self.good.takes(card) <= 0.75
        if is_a_try and self.rival_wins >= LIKELY and self.scene.rival_wins_later:
            yield self.say(Kind.TRIES_BEFORE_ENTRY, rival)
        wins_both = min(self.wins, self.rival_wins) >= 0.5
        if self.same_suit and card < rival and wins_both and self.scene.rival_wins_later:
            self._note_let_down()
            yield self.say(Kind.WINS_CHEAPLY)
        if self.wins >= self.rival_wins + CLEAR_GAP:
            yield from self._winning_now(pivot)
        if pivot == rival:
            yield from self._keeping_rival()
        yield from self._making_good(pivot)
        if self.wins >= (0.4 if self.is_lead else 0.5) and (
            pivot == card or self.wins >= self.rival_wins + CLEAR_GAP
        ):
            yield self.say(Kind.TAKES_NEEDED_TRICK, number=self.bad.takes(card))

    def _winning_now(self, pivot: Card) -> Iterator[Reason]:
        view, card, rival = self.view, self.card, self.rival
        if self.same_suit and card > rival and view.trick.would_lead(rival):
            yield self.say(Kind.PLAYS_HIGH)
        best = view.trick.winning_card
        is_promoted = self.same_suit and above(view, rival) <= (self.good.takes(rival) >= 0.3)
        can_trump = (
            self.same_suit and self.contrast.usual_end(self.good, rival) is End.WINS_TRUMPING
        )
        if can_trump and not view.trick.would_lead(rival):
            yield self.say(Kind.SAVES_TRUMP_TO_RUFF)
        is_promoted &= self.scene.card_end is not End.THROWN or not above(view, rival)
        if is_promoted and best and best.suit is card.suit and rival < best < card:
            yield self.say(Kind.CAPTURES, best)
        is_small_ruff = view.trick.led not in (None, card.suit) and above(view, card)
        if self.wins >= 0.6 and (pivot == card or (is_small_ruff and above(view, rival))):
            yield self.say(Kind.TAKES_NEEDED_TRICK, number=self.bad.takes(card))
        # A card with an equal in hand is not worth saving, so it is the lead that matters.
        is_spared = pivot == rival and not self.bad.equals(rival)[1:]
        is_winner = pivot != card and not is_spared and self.good.takes(pivot) >= LIKELY
        if not self.is_lead and is_winner and self.scene.end is End.WINS_ON_LEAD:
            yield self.say(Kind.WINS_THE_LEAD, pivot)

    def _keeping_rival(self) -> Iterator[Reason]:
        card, rival, end = self.card, self.rival, self.scene.end
        if self.is_lead and self.wins < 0.5:
            if self.same_suit and above(self.view, rival) and self.is_beaten():
                yield self.say(Kind.SETS_UP, rival)
            if end is End.WINS_FOLLOWING:
                yield self.say(Kind.THROWS_IN, rival)
        is_beaten_now = self.contrast.usual_end(self.bad, rival) is End.LED_AND_BEATEN
        if self.wins >= 0.6 and is_beaten_now and end is End.WINS_ON_LEAD and not self.same_suit:
            yield self.say(Kind.RUNS_WINNERS, rival)
        if end is End.WINS_TRUMPING and self.view.trick.would_lead(rival):
            yield self.say(Kind.SAVES_TRUMP_TO_RUFF)
        if not (self.same_suit and card > rival):
            yield self._keeping_top_card()

    def _keeping_top_card(self) -> Reason:
        self._note_let_down(without=self.rival)
        return self.say(Kind.KEEPS_TOP_CARD, number=self.good.takes(self.rival))

    def _note_let_down(self, without: Card | None = None) -> None:
        """Where the hand seems to have winners enough: the one that fails, after the worse card."""
        view, bad = self.view, self.bad
        gone = without, None if self.scene.wins_now else self.card
        seeming = [
            c for c in view.hand if c not in gone and (c.suit is view.trump or not above(view, c))
        ]
        if 0 < self.need <= len(seeming):
            weakest = sorted(seeming, key=lambda card: -bad.takes(card))[self.need - 1]
            end = End(self.contrast.usual(bad.ends(weakest), ~bad.wins(weakest)))
            if bad.takes(weakest) < LIKELY and weakest not in (self.card, *bad.equals(self.rival)):
                self.scene = replace(self.scene, let_down=(weakest, end))

    def _making_good(self, winner: Card) -> Iterator[Reason]:
        """The move is for the sake of a third card, which takes a trick only after it."""
        view, card, rival, usually = self.view, self.card, self.rival, self.usually
        fate, end = self.good.fate(winner), self.scene.end
        otherwise = self.scene.otherwise
        if self.shortens_suit() and end is End.WINS_TRUMPING and usually(fate.on(card.suit)):
            if self.scene.is_rival_trumped and not above(view, rival):
                self.scene = replace(self.scene, let_down=(rival, End.TRUMPED))
            yield self.say(Kind.EMPTIES_SUIT_TO_TRUMP, winner)
        is_guard = rival.suit is winner.suit and rival < winner and not self.same_suit
        if is_guard and above(view, winner) and otherwise is End.BEATEN:
            yield self.say(Kind.GUARDS_WINNER, winner)
        rest = view.hand.of(card.suit).without([card])
        opens_suit = self.is_lead and winner.suit is card.suit and rest and self.is_beaten()
        if opens_suit and above(view, later := rest[-1] if winner == card else winner):
            yield self.say(Kind.SETS_UP, later)
        if self.is_lead and self.wins < 0.5 and end is End.WINS_FOLLOWING:
            yield self.say(Kind.THROWS_IN, winner)
        can_wait = self.rival_wins >= self.wins + CLEAR_GAP and winner != rival
        draws = usually(self.good.fate(rival).is_led)
        if can_wait and rival.suit is view.trump and otherwise is End.TRUMPED and draws:
            yield self.say(Kind.SAVES_TRUMP_TO_DRAW, winner)
        if winner != rival and end is End.WINS_ON_LEAD and self.scene.rival_wins_later:
            kept = self.good.fate(rival)
            if can_wait or usually(~kept.is_led & (kept.trick < fate.trick)):
                yield self.say(Kind.KEEPS_ENTRY, winner)
        is_let_through = self.scene.passing is Passing.THROWN and end is End.WINS_ON_LEAD
        if self.is_lead and self.wins >= 0.6 and is_let_through and winner.suit is not card.suit:
            yield self.say(Kind.RUNS_WINNERS, winner)
        is_unled = end is End.WINS_ON_LEAD and otherwise is End.THROWN and winner != card
        if self.is_lead and self.wins >= self.rival_wins + CLEAR_GAP and is_unled:
            yield self.say(Kind.KEEPS_THE_LEAD, winner)
        beside = (c for c in view.hand.of(rival.suit) if c > rival and 0 < above(view, c) <= 2)
        for guarded in beside if not (self.same_suit or self.is_lead) else ():
            if usually(self.good.wins(guarded)):
                yield self.say(Kind.GUARDS_WINNER, guarded)
        is_spent = rival.suit is winner.suit and not (self.same_suit and card > rival)
        if is_high(view, rival) and is_spent and self.rival_wins < 0.5:
            yield self._keeping_top_card()
