"""What the better card does, where the worse one wins too few tricks."""

from collections.abc import Iterator

from sphinx_lessons.cards import Card, Suit
from sphinx_lessons.sphinx.coach.card_choice import CLEAR_GAP, LIKELY, SOMETIMES, CardChoice
from sphinx_lessons.sphinx.coach.tallying import counted_on
from sphinx_lessons.sphinx.explain.causes import End, Link
from sphinx_lessons.sphinx.explain.reasons import Reason
from sphinx_lessons.sphinx.explain.reasons import ReasonKind as Kind
from sphinx_lessons.sphinx.explain.standing import FEW_OUT, above, below, can_be_trumped_by, is_low
from sphinx_lessons.sphinx.explain.tally import Tally, looks_a_winner

_SAFE = 0.85


class WinningMore(CardChoice):
    """For a trick that has been led to. `LeadingToWin` has the leads."""

    def merits(self) -> Iterator[Reason]:
        """Every technique that fits, the most telling first."""
        if self.heads and self.rival_heads:
            yield from self._how_high()
        elif self.heads:
            yield from self._taking()
        elif self.rival_heads:
            yield from self._letting_it_go()
        else:
            yield from self._keeping_the_better()
        yield from self.for_a_third_card()

    def for_a_third_card(self) -> Iterator[Reason]:
        """Whatever the knock-on shows."""
        if (knock_on := self.scene.knock_on) is None:
            return
        third, link = knock_on.card, knock_on.link
        if link is Link.BARED and self.rival < third:
            yield self.say(Kind.GUARDS_WINNER, third)
        elif link is Link.TRUMPS_LEFT and self.is_lead and self.is_trump(self.card):
            yield self.say(Kind.SETS_UP if self.is_trump(third) else Kind.DRAWS_TRUMPS, third)
        elif link is Link.UNSQUEEZED and self.is_lead and self.wins >= LIKELY:
            yield self.say(Kind.RUNS_WINNERS, third)
        elif link in (Link.BARED, Link.NO_ENTRY, Link.MUST_LEAD) and self.rival_wins >= 0.5:
            yield self.say(Kind.KEEPS_ENTRY, third)

    def _how_high(self) -> Iterator[Reason]:
        if self.card < self.rival and self.scene.win_chance < CLEAR_GAP:
            yield self.say(Kind.FORCES_OUT, self.rival)
            yield self.say(Kind.KEEPS_TOP_CARD)
        elif self.card < self.rival:
            yield self.say(Kind.WINS_CHEAPLY, let_down=self._let_down())
        elif self.wins > self.rival_wins and self._is_rival_beaten():
            yield self.say(Kind.PLAYS_HIGH)
        elif self.scene.rival_end is End.WINS_TRUMPING and self.card.suit is self.view.trick.led:
            yield self.say(Kind.SAVES_TRUMP_TO_RUFF)

    def _is_rival_beaten(self) -> bool:
        """Whether it loses this trick often enough, over all the layouts, to be the cause."""
        gap = self.contrast.gap(self.good.tricks_taken[:, 0], self.bad.tricks_taken[:, 0])
        return not self.view.trick.cards[1:] and gap > 0

    def _taking(self) -> Iterator[Reason]:
        view, card, rival = self.view, self.card, self.rival
        best, is_ruff = view.trick.winning_card, card.suit is not view.trick.led
        if self.scene.win_chance < CLEAR_GAP and above(view, card) and not is_ruff:
            rest = view.hand.of(card.suit).without([card])
            yield from (self.say(Kind.FORCES_OUT, each) for each in rest[-1:])
        if self.same_suit and self.scene.rival_end is End.WINS_TRUMPING and self.need > 1:
            yield self.say(Kind.SAVES_TRUMP_TO_RUFF)
        is_next = above(view, rival) == 1 and self.good.takes(rival) >= CLEAR_GAP
        is_promoted = not above(view, rival) or (is_next and self.scene.card_end is not End.THROWN)
        is_saved = not above(view, card) and self.how_often(self.contrast.decides(rival)) >= 0.5
        if self.same_suit and best and (is_promoted or is_saved) and self.need > 1:
            yield self.say(Kind.CAPTURES, best)
        stranded = self.gaining(End.WINS_ON_LEAD)
        if stranded and (stranded.suit is card.suit or self.wins < LIKELY or self.need < 2):
            stranded = None
        is_a_run = stranded and self.good.equals(stranded)[2:] and not above(view, stranded)
        is_exposed = stranded and is_ruff and above(view, card) and view.rivals.of(view.trump)[2:]
        if stranded and (is_a_run or not view.rivals.of(stranded.suit)) and not is_exposed:
            yield self.say(Kind.WINS_THE_LEAD, stranded)
        if is_ruff and above(view, card):
            yield self.say(Kind.TRUMPS_IN_TIME, exit=self.exit(), let_down=self._let_down(rival))
        is_alone = looks_a_winner(view, rival) and not self.good.equals(rival)[1:]
        if is_ruff and is_alone and self.gain(rival.suit) >= CLEAR_GAP:
            yield self.say(Kind.KEEPS_TOP_CARD, let_down=self._let_down(without=rival))
        if stranded and self.gain(card.suit) < CLEAR_GAP and not above(view, stranded):
            yield self.say(Kind.WINS_THE_LEAD, stranded)
        yield self.say(
            Kind.TAKES_NEEDED_TRICK, number=self.bad.takes(card), let_down=self._let_down(rival)
        )

    def _letting_it_go(self) -> Iterator[Reason]:
        view, rival = self.view, self.rival
        if self.rival_wins < 0.5 or self.scene.is_linked(Link.BARED):
            yield from self.guarding()
        if self.rival_wins < 0.5:
            yield self.say(Kind.KEEPS_TOP_CARD)
        if self.scene.has_one_to_lose and self.need > 1:
            yield self.say(Kind.LOSES_CHEAPLY)
        is_led = self.how_often(self.good.fate(rival).is_led) >= CLEAR_GAP
        culprit, is_top = self.scene.culprit, not above(view, rival)
        if culprit and self.is_trump(culprit) and self.is_trump(rival) and not self.same_suit:
            can_draw = is_top and is_led and len(view.rivals.of(view.trump)) <= FEW_OUT
            kind = Kind.SAVES_TRUMP_TO_DRAW if can_draw else Kind.SAVES_TRUMP_TO_RUFF
            yield self.waiting_for(kind, culprit)
        if self.is_trump(rival) and is_led and (saved := self.saved_from_trumps()):
            yield self.say(Kind.SAVES_TRUMP_TO_DRAW, saved)
        winner = self.gaining()
        is_trumped = winner and self.contrast.usual_end(self.bad, winner) is End.TRUMPED
        if winner and is_trumped and self.is_trump(rival) and is_top and not above(view, winner):
            yield self.say(Kind.SAVES_TRUMP_TO_DRAW, winner)
        is_drawing = self.is_trump(rival) and view.rivals.of(view.trump)
        if is_drawing and culprit and not self.is_trump(culprit):
            yield self.say(Kind.SAVES_TRUMP_TO_DRAW, culprit)
        if winner and not (self.is_trump(winner) and above(view, winner) > above(view, rival) > 0):
            yield self.say(Kind.KEEPS_ENTRY, winner)
        if self.is_trump(rival) and not (
            self.same_suit or self.scene.is_lost or self.scene.knock_on
        ):
            yield self.say(Kind.SAVES_TRUMPS_TO_STEER)

    def _keeping_the_better(self) -> Iterator[Reason]:
        """Neither takes this trick, so what matters is which of the two stays in hand."""
        view, card, rival = self.view, self.card, self.rival
        if self.same_suit and card > rival:
            yield from self._keeping_a_way_out()
            return
        if not looks_a_winner(view, rival) or self.is_trump(rival):
            yield from self.guarding()
        trump = self.trumping_its_suit(least=0.4)
        if trump and self.gain(trump.suit) > self.gain(rival.suit):
            yield self.say(Kind.EMPTIES_SUIT_TO_TRUMP, trump)
        is_lowest = not below(view, rival) and above(view, rival) > 2 and self.beside(rival)
        is_guard = is_lowest and above(view, self.beside(rival)[-1])
        if is_guard and not (self.same_suit or self.is_trump(rival) or self._needs_the_rest()):
            yield self.say(Kind.GUARDS_WINNER, self.beside(rival)[-1])
        if self.gain(rival.suit) >= SOMETIMES or above(view, rival) <= min(above(view, card), 1):
            yield self.say(Kind.KEEPS_TOP_CARD, let_down=self._let_down(without=rival))
        yield from self._keeping_a_way_out()

    def _keeping_a_way_out(self) -> Iterator[Reason]:
        """With no exit left, a player dare not take the tricks that they need."""
        kept = self.good.fate(self.rival)
        is_exit = self.how_often(kept.is_led & ~kept.wins) >= CLEAR_GAP
        if is_exit and is_low(self.view, self.rival) and not self.scene.is_lost:
            tally = counted_on(self.contrast, self.card) or Tally()
            yield self.say(Kind.KEEPS_EXIT, tally=tally, exit=self.rival)

    def guarding(self) -> Iterator[Reason]:
        """The worse card is needed, to play under the cards that beat a higher one of its suit."""
        view, rival, beside = self.view, self.rival, self.beside(self.rival)
        if (
            self.same_suit
            or self._needs_the_rest()
            or not (beside and 0 < above(view, beside[-1]) < min(above(view, rival), 3))
        ):
            return
        hopes = self.good.equals(beside[-1])
        is_needed = len(beside.without(hopes) if self.is_lead else beside[1:]) < above(
            view, beside[-1]
        )
        if is_needed and (self.gain(rival.suit) >= SOMETIMES or not self.is_lead):
            yield self.say(Kind.GUARDS_WINNER, beside[-1])

    def _needs_the_rest(self) -> bool:
        return self.need >= self.view.tricks_left - 1 and not self.scene.is_lost

    def waiting_for(self, kind: Kind, winner: Card) -> Reason:
        end, otherwise = (self.contrast.usual_end(line, winner) for line in (self.good, self.bad))
        return self.say(kind, winner, end=end, otherwise=otherwise)

    def saved_from_trumps(self) -> Card | None:
        """A high card that is trumped after the worse move, and wins after the better."""
        view = self.view
        for winner in (self.rival, *view.hand[::-1]) if view.rivals.of(view.trump) else ():
            is_saved = self.bad.fate(winner).is_trumped & self.good.wins(winner)
            is_high = above(view, winner) <= (winner == view.hand.of(winner.suit)[-1])
            if is_high and self.how_often(is_saved) >= SOMETIMES:
                return winner
        return None

    def trumping_its_suit(self, least: float) -> Card | None:
        """The small trump that then takes a trick in the suit that the better card empties."""
        view, fate = self.view, self.good.fate
        small = [c for c in view.hand.of(view.trump) if above(view, c) and self.empties_suit()]
        return self.likeliest({c: fate(c).wins & fate(c).on(self.card.suit) for c in small}, least)

    def gain(self, suit: Suit) -> float:
        return self.contrast.blame_of(suit)

    def gaining(self, end: End | None = None) -> Card | None:
        """The other card that takes a trick only after the better move, perhaps in just one way."""
        contrast, others = self.contrast, self.view.hand.without([self.card])
        gains = {
            card: contrast.decides(card)
            for card in (others if end else others.without([self.rival]))
            if end in (None, contrast.usual_end(self.good, card))
        }
        return self.likeliest(gains, CLEAR_GAP)

    def _let_down(self, without: Card | None = None) -> tuple[Card, End] | None:
        """Where the hand seems to have winners enough: the one that fails, after the worse card."""
        view, bad = self.view, self.bad
        gone = without, None if self.heads and self.rival_heads else self.card
        others = view.hand.without(filter(None, gone))
        seeming = [c for c in others if above(view, c) <= self.is_trump(c)]
        is_kept_at_risk = not self.heads and can_be_trumped_by(view, self.rival.suit)
        if not 0 < self.need <= len(seeming) or is_kept_at_risk:
            return None
        weakest = sorted(seeming, key=lambda card: -bad.takes(card))[self.need - 1]
        is_alike = weakest.suit is (self.card if self.heads else self.rival).suit
        is_needed = self.good.takes(weakest) >= LIKELY
        if bad.takes(weakest) >= _SAFE or is_alike or is_needed or weakest.suit is self.rival.suit:
            return None
        return weakest, End(self.contrast.usual(bad.ends(weakest), ~bad.wins(weakest)))
