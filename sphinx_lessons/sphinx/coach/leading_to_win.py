"""What the better lead does, where the worse one wins too few tricks."""

from collections.abc import Iterator

from sphinx_lessons.cards import Cards
from sphinx_lessons.sphinx.coach.card_choice import CLEAR_GAP, LIKELY, SOMETIMES
from sphinx_lessons.sphinx.coach.winning_more import WinningMore
from sphinx_lessons.sphinx.explain.causes import End
from sphinx_lessons.sphinx.explain.reasons import Reason
from sphinx_lessons.sphinx.explain.reasons import ReasonKind as Kind
from sphinx_lessons.sphinx.explain.standing import FEW_OUT, above, can_be_trumped_by
from sphinx_lessons.sphinx.explain.tally import looks_a_winner, sure_winners


class LeadingToWin(WinningMore):
    def merits(self) -> Iterator[Reason]:
        view, card = self.view, self.card
        is_cheap = self.scene.win_chance < SOMETIMES and not above(view, self.rival)
        if self.scene.has_one_to_lose and self.need > 1 and is_cheap:
            yield self.say(Kind.LOSES_CHEAPLY)
        if self.same_suit:
            yield self._in_one_suit()
        if self._needs_all() and above(view, card) and not self.is_trump(card):
            yield self.say(Kind.TRIES_BEST_CHANCE)
        if self._draws_for_another() and (saved := self.saved_from_trumps()):
            yield self.say(Kind.DRAWS_TRUMPS, saved)
        equals = self.good.equals(card).without([card])
        if 0 < above(view, card) <= len(equals) and self.gain(card.suit) > 0:
            yield self.say(Kind.SETS_UP, equals[-1])
        if trump := self.trumping_its_suit(least=0.4):
            yield self.say(Kind.EMPTIES_SUIT_TO_TRUMP, trump)
        yield from self._trying() if above(view, card) else self._cashing()
        yield from self._waiting()
        if self._may_win() and self.scene.win_chance > self.bad.takes(self.rival):
            yield self.say(Kind.TRIES_BEST_CHANCE)
        if self.scene.is_rival_trumped and not above(view, self.rival):
            if self._draws_for_another():
                yield self.say(Kind.DRAWS_TRUMPS, self.rival)
            yield self.waiting_for(Kind.THROWS_IN, self.rival)
        is_drawing = self._draws_for_another() and view.rivals.of(view.trump)
        if is_drawing and (culprit := self.scene.culprit) and culprit.suit is not card.suit:
            yield self.say(Kind.DRAWS_TRUMPS, culprit)
        yield from self.for_a_third_card()
        is_for_last = self.scene.rival_end is End.WINS_ON_LEAD and above(view, self.rival)
        if is_for_last and (self.wins >= LIKELY or self.is_trump(card)) and not self.same_suit:
            yield self.say(Kind.RUNS_WINNERS, self.rival)
        if later := [each for each in self.beside(card) if above(view, each)]:
            yield self.waiting_for(Kind.SETS_UP, later[-1])
        if self.scene.is_rival_trumped and not self.same_suit:
            yield self.say(Kind.DELAYS_WINNER)
        if above(view, self.rival) and not self.same_suit:
            yield self.waiting_for(Kind.THROWS_IN, self.rival)
        if self._may_win():
            yield self.say(Kind.TRIES_BEST_CHANCE)
        if is_drawing and self.beside(card) and not (self.same_suit or self.scene.is_lost):
            yield self.say(Kind.STARTS_TRUMPS)

    def _in_one_suit(self) -> Reason:
        card, rival = self.card, self.rival
        if card < rival and self.scene.is_rival_trumped:
            is_a_try = above(self.view, card) and self.scene.gain(card) >= SOMETIMES
            return self.say(Kind.TRIES_BEST_CHANCE if is_a_try else Kind.OFFERS_LOW_CARD)
        equals = self.good.equals(card).without([card])
        if 0 < above(self.view, card) <= len(equals) and not self._needs_all():
            return self.say(Kind.SETS_UP, equals[-1])
        if card > rival:
            return self.say(Kind.LEADS_HIGH)
        if above(self.view, rival):
            is_led_to = self.scene.rival_end is End.WINS_FOLLOWING and self.wins < 0.5
            return self.waiting_for(Kind.THROWS_IN if is_led_to else Kind.SETS_UP, rival)
        if (winner := self.gaining(End.WINS_FOLLOWING)) and self.wins < 0.5:
            return self.waiting_for(Kind.THROWS_IN, winner)
        if self._needs_all():
            return self.say(Kind.TRIES_BEST_CHANCE)
        return self.say(Kind.TRIES_BEFORE_ENTRY, rival)

    def _needs_all(self) -> bool:
        return self.need == self.view.tricks_left and not self.scene.is_lost

    def _cashing(self) -> Iterator[Reason]:
        view, card, winner = self.view, self.card, self.gaining(End.WINS_ON_LEAD)
        if winner and winner.suit is card.suit and above(view, winner):
            yield self.say(Kind.SETS_UP, winner)
        if winner and winner.suit not in (card.suit, view.trump):
            is_for_winner = self.gain(card.suit) < CLEAR_GAP and self.wins >= 0.6
            if self._draws_for_another() and self.contrast.usually(
                self.bad.fate(winner).is_trumped
            ):
                yield self.say(Kind.DRAWS_TRUMPS, winner)
            if is_for_winner and above(view, winner) and len(view.rivals.of(card.suit)) <= FEW_OUT:
                yield self.say(Kind.RUNS_WINNERS, winner)
            if is_for_winner and self.rival_wins < 0.5 and winner != self.rival:
                yield self.say(Kind.KEEPS_THE_LEAD, winner)
        if can_be_trumped_by(view, card.suit) or self.scene.win_chance < CLEAR_GAP:
            yield self.say(Kind.FORCES_TRUMP)
        yield self.say(Kind.CASHES_WINNER, number=self.bad.takes(card))

    def _trying(self) -> Iterator[Reason]:
        """The lead can be beaten, and is made for a trick in its own suit, now or later."""
        view, card, rival = self.view, self.card, self.rival
        rest, gain = self.beside(card), self.gain(card.suit)
        has_other_entry = sure_winners(view, view.hand).of(view.trump)
        is_entry = self.scene.rival_wins_later and not (above(view, rival) or has_other_entry)
        if (
            self._may_win()
            and above(view, card) <= 2
            and is_entry
            and not can_be_trumped_by(view, card.suit)
            and 1 < self.need < view.tricks_left
        ):
            yield self.say(Kind.TRIES_BEFORE_ENTRY, rival)
        is_exposed = self.scene.is_rival_trumped and not above(view, rival)
        if (
            is_exposed
            and not self._draws_for_another()
            and self.gain(rival.suit) > gain
            and self.wins < 0.5
        ):
            yield self.waiting_for(Kind.THROWS_IN, rival)
        if rest and above(view, rest[-1]) and self.wins < 0.5:
            if above(view, rest[-1]) > len(rest):
                yield from self.guarding()
            is_for_later = rest[-1] > card or rest[1:] or self.scene.win_chance < SOMETIMES
            if is_for_later and gain >= (0.05 if self.is_trump(card) else CLEAR_GAP):
                yield self.waiting_for(Kind.SETS_UP, rest[-1])
        if self._may_win() and max(self.wins, gain) >= CLEAR_GAP:
            yield self.say(Kind.TRIES_BEST_CHANCE)

    def _waiting(self) -> Iterator[Reason]:
        """The lead is given up, for the sake of a card in another suit."""
        view, card, rival, scene = self.view, self.card, self.rival, self.scene
        if trump := self.trumping_its_suit(least=SOMETIMES):
            yield self.say(Kind.EMPTIES_SUIT_TO_TRUMP, trump)
        if self.is_trump(rival) and scene.rival_end is End.WINS_TRUMPING:
            yield self.say(Kind.SAVES_TRUMP_TO_RUFF)
        is_better_later = self.contrast.accounts_for(Cards([rival]), 2)
        is_wasted = looks_a_winner(view, rival) and (self.rival_wins < 0.5 or is_better_later)
        is_for_last = scene.rival_end is End.WINS_ON_LEAD and max(self.wins, self.rival_wins) < 0.5
        if (is_wasted or is_for_last) and self.gain(rival.suit) >= CLEAR_GAP:
            yield self.waiting_for(Kind.THROWS_IN, rival)
        yield from self.guarding()
        winner = self.gaining()
        if not winner or winner.suit is card.suit or self.wins >= 0.5:
            return
        if self._draws_for_another() and view.rivals.of(view.trump):
            yield self.say(Kind.DRAWS_TRUMPS, winner)
        if scene.rival_wins_later and self.need > 1:
            yield self.say(Kind.KEEPS_ENTRY, winner)
        is_led_to = self.contrast.usual_end(self.good, winner) is End.WINS_FOLLOWING
        if scene.goes_to != scene.rival_goes_to or is_led_to:
            yield self.waiting_for(Kind.THROWS_IN, winner)

    def _may_win(self) -> bool:
        """Whether the lead has hopes of getting past the higher cards of its suit."""
        view, card = self.view, self.card
        could = looks_a_winner(view, card) or above(view, card) == 1 or self.wins >= 0.5
        return could and above(view, card) > 0 and self.scene.win_chance >= SOMETIMES

    def _draws_for_another(self) -> bool:
        """A trump lead protects a second card only if that card's trick will still be wanted."""
        return self.is_trump(self.card) and self.need > 1
