"""What the better card does, where the worse one wins too many tricks."""

from collections.abc import Iterator

from sphinx_lessons.cards import Card, Cards
from sphinx_lessons.sphinx.coach.card_choice import CLEAR_GAP, LIKELY, SOMETIMES, CardChoice
from sphinx_lessons.sphinx.coach.tallying import counted_on, just_enough, too_many
from sphinx_lessons.sphinx.explain.causes import Link
from sphinx_lessons.sphinx.explain.reasons import Reason
from sphinx_lessons.sphinx.explain.reasons import ReasonKind as Kind
from sphinx_lessons.sphinx.explain.standing import (
    above,
    below,
    faces_a_ruff,
    guarded_by,
    hides_better,
    is_low,
    is_scarce,
)
from sphinx_lessons.sphinx.explain.tally import Tally, is_small, looks_a_winner, sure_winners

_MAY_WIN, _EVENS, _SURE = 0.25, 0.4, 0.85
_MANY_ABOVE = 3


class WinningFewer(CardChoice):
    def merits(self) -> Iterator[Reason]:
        """Every technique that fits, the most telling first."""
        if not self.need:
            yield from self._staying_out()
        elif self._is_rival_a_winner():
            yield from self._holding_back()
        elif self.wins >= min(0.5, self.rival_wins + CLEAR_GAP):
            yield from self._winning_in_time()
        if not self.need or self.wins < 0.5 or not looks_a_winner(self.view, self.card):
            yield from self._within_a_suit() if self.same_suit else self._between_suits()
        if is_low(self.view, self.rival) and self._exits() >= SOMETIMES:
            yield self._keeping_low(is_exit=True)
        is_to_blame = self.contrast.accounts_for(Cards([self.card]), 2)
        if ((self.is_lead and self.is_trump(self.card)) or is_to_blame) and self._can_lose():
            yield self._shedding()
        if self.is_lead and self.need and self.rival_wins >= self.wins + SOMETIMES:
            yield self.say(Kind.SHUNS_LOW_LEAD, tally=self._tally(self.rival), spare=self.rival)
        if is_low(self.view, self.rival) and self.scene.records[self.rival].wins < SOMETIMES:
            yield self._keeping_low(is_exit=False)
        if self.need and self.scene.win_chance >= 0.5:
            yield from self._winning_in_time()
            yield self._winning_early()
        yield from self._as_a_last_resort()

    def _as_a_last_resort(self) -> Iterator[Reason]:
        knock_on, card = self.scene.knock_on, self.card
        if self.scene.is_linked(Link.NO_EXIT):
            yield self._keeping_low(is_exit=True)
        if knock_on and knock_on.link is Link.NO_VOID and not self.is_trump(card):
            yield self.say(Kind.EMPTIES_SUIT, knock_on.card, tally=self._tally(knock_on.card))
        if self.need and self.same_suit and card < self.rival and self.scene.win_chance >= LIKELY:
            yield self.say(Kind.WINS_WITH_DOUBTFUL, tally=self._too_many())
        if not (self.is_lead and self._can_lose()):
            return
        if (
            self.need
            and self.is_trump(card)
            and not (self.same_suit or above(self.view, self.rival))
        ):
            yield self.say(Kind.WINS_TRUMPS_FIRST, self.rival, tally=self._too_many())
        yield self.say(Kind.RISKS_IT_NOW, tally=self._too_many())

    def _staying_out(self) -> Iterator[Reason]:
        """With the bid reached, the worse card is the likelier to win this trick."""
        view, card, rival = self.view, self.card, self.rival
        can_be_trumped = self._can_lose() and not self.is_trump(card) and not self.is_beaten()
        is_let_through = self.bad.takes(rival) - self.scene.win_chance >= self.contrast.lead / 4
        if not self.is_lead:
            if self.rival_heads and not self.heads:
                yield self.say(Kind.STAYS_UNDER)
            if self.rival_heads and self.same_suit and card < rival and not view.trick.cards[1:]:
                yield self.say(Kind.MAY_BE_BEATEN)
            if self.rival_heads and self.same_suit and card > rival and is_let_through:
                yield self.say(Kind.LIKELY_LOSES, number=1 - self.scene.win_chance)
        elif self.same_suit and card > rival:
            is_trumped = can_be_trumped and view.rivals.of(view.trump)
            if above(view, rival) and (is_trumped or is_let_through):
                yield self.say(Kind.LIKELY_LOSES, number=1 - self.scene.win_chance)
        elif self.rival_wins >= self.wins + SOMETIMES and self._can_lose():
            is_higher = above(view, rival) < min(above(view, card), 3)
            is_plain = self.bad.takes(rival) >= self.scene.win_chance + CLEAR_GAP
            if is_higher or is_plain or is_scarce(view, rival.suit):
                yield self._leading_an_exit()

    def _leading_an_exit(self) -> Reason:
        kind = Kind.LEADS_EXIT if above(self.view, self.card) else Kind.LIKELY_LOSES
        return self.say(kind, number=1 - self.scene.win_chance)

    def _holding_back(self) -> Iterator[Reason]:
        """The worse card takes this trick, and some tricks are still wanted."""
        view, card, rival = self.view, self.card, self.rival
        if self.same_suit and card > rival and above(view, rival):
            yield self.say(Kind.UNBLOCKS, tally=self._too_many())
        if not (looks_a_winner(view, rival) or view.trick.cards[1:]):
            yield from self._shunning_a_low_lead()
        others = sure_winners(view, view.hand.without([rival]))
        is_needed = self.is_trump(rival) or self.scene.rival_wins_later
        has_twin = not (self.is_trump(rival) or self.is_lead) and self.good.equals(rival)[1:]
        is_extra = len(others) >= self.need and bool(has_twin or not is_needed)
        if self.heads and not above(view, card) and not self.same_suit:
            yield from self._ordering_winners(is_extra)
        is_a_try = self._is_doubtful() and self.wins >= CLEAR_GAP
        if is_extra and not (is_a_try and len(others.of(view.trump)) < self.need):
            is_plain = above(view, rival) or others == others.of(view.trump)
            tally = self._tally(rival) if is_plain else self._too_many(rival)
            yield self.say(Kind.SAVES_WINNER, tally=tally, spare=rival)
        if not self.is_lead and self.scene.win_chance >= LIKELY:
            yield from self._winning_in_time()
        yield from self._playing_a_lesser_card(is_needed)

    def _shunning_a_low_lead(self) -> Iterator[Reason]:
        if self.is_trump(self.card) and above(self.view, self.card):
            yield self._shedding()
        if self.wins >= 0.5:
            yield from self._winning_in_time()
        yield self.say(Kind.SHUNS_LOW_LEAD, tally=self._tally(self.rival), spare=self.rival)

    def _ordering_winners(self, is_extra: bool) -> Iterator[Reason]:
        """Nothing in its suit beats the better card, which is cashed while the worse waits."""
        rival = self.rival
        if self.is_trump(rival):
            if self._can_lose():
                yield self.say(Kind.TRIES_DOUBTFUL, rival, tally=self._too_many())
            yield from self._winning_in_time()
        elif faces_a_ruff(self.view, self.card.suit) or self.scene.win_chance < 0.5:
            yield self.say(Kind.TRIES_DOUBTFUL, rival, tally=self._too_many())
        elif not self.is_trump(self.card):
            is_guarded = self._covers(rival) > self._covers(self.card)
            kind = Kind.KEEPS_GUARDED_WINNER if is_guarded else Kind.CASHES_BARE_WINNER
            card, kept = self.scene.records[self.card], self.scene.records[rival]
            if is_guarded or card.otherwise >= kept.wins + SOMETIMES / 2:
                yield self.say(kind, rival, tally=self._too_many(), exit=self.exit())
            if card.wins < kept.otherwise - SOMETIMES:
                yield self.say(Kind.TRIES_DOUBTFUL, rival, tally=self._too_many())
            yield self._winning_early()
        elif is_extra:
            if self.bad.takes(rival) >= SOMETIMES:
                yield self.say(
                    Kind.WINS_WITHOUT_DANGER, rival, tally=self._tally(rival), spare=rival
                )
            yield self._winning_early()
        elif self._may_be_spare() and any(above(self.view, c) for c in self.beside(self.card)):
            yield self.say(Kind.WINS_TRUMPS_FIRST, rival, tally=self._too_many())
        else:
            if self.is_lead and self.scene.is_rival_trumped and not self._may_be_spare():
                yield self.say(Kind.DRAWS_TRUMPS, rival)
            yield from self._winning_in_time()

    def _covers(self, card: Card) -> int:
        """How many cards of its suit could lose a trick in its place."""
        return sum(above(self.view, each) > 0 for each in self.beside(card))

    def _may_be_spare(self) -> bool:
        """Whether a player can count the bid without the worse card, if all goes well."""
        others = self.view.hand.without([self.rival])
        return sum(self.is_trump(c) or above(self.view, c) <= 1 for c in others) >= self.need

    def _playing_a_lesser_card(self, is_needed: bool) -> Iterator[Reason]:
        """It is a doubtful card to try, a spare one to lose, or just a way to wait."""
        view, card, rival, pivot = self.view, self.card, self.rival, self.contrast.pivot
        has_one_to_lose = self.scene.has_one_to_lose
        without = just_enough(self.contrast, card)
        is_spare_trump = self.same_suit and self.is_trump(card) and without and not without.doubtful
        is_low_trump = self.is_trump(card) and above(view, card) > _MANY_ABOVE
        if is_low_trump and len(view.hand.of(card.suit)) > self.need + 1 and self.is_lead:
            yield self._shedding()
        if self._is_doubtful() and not (has_one_to_lose or is_spare_trump):
            kind = Kind.SETTLES_DOUBTFUL if above(view, rival) else Kind.TRIES_DOUBTFUL
            yield self.say(kind, rival, tally=self._too_many())
            if above(view, card) and not self.is_trump(card):
                yield self.say(Kind.WINS_WITH_DOUBTFUL, tally=self._too_many())
            if self.is_lead and self.is_trump(card) and not (self.same_suit or above(view, rival)):
                yield self.say(Kind.WINS_TRUMPS_FIRST, rival, tally=self._too_many())
            yield self._winning_early()
        is_to_blame = self.contrast.blame_of(card.suit) >= CLEAR_GAP
        is_spare = is_needed and (without or self.is_trump(rival))
        if has_one_to_lose or (is_to_blame and (is_spare or self.is_trump(card))):
            if looks_a_winner(view, card) and self._can_lose():
                yield self._shedding()
            yield self.say(Kind.LOSES_FIRST, tally=self._tally(card), spare=card)
        is_ruff = view.trick.led not in (None, rival.suit)
        if is_ruff and pivot and self.is_trump(pivot) and above(view, pivot) and not self.heads:
            yield self.say(Kind.KEEPS_TRUMP_TO_LOSE, pivot, tally=self._tally(pivot), spare=pivot)
        if is_ruff and self.contrast.blame_of(card.suit) >= SOMETIMES:
            yield self.say(Kind.LOSES_FIRST, tally=self._tally(card), spare=card)
        tally = self._too_many()
        if is_ruff and self.empties_suit() and card not in tally.cards:
            yield self.say(Kind.LOSES_FIRST, tally=tally)
        if self.is_lead and tally.doubtful.of(card.suit) and card.suit is not rival.suit:
            if self.is_trump(card) and self._can_lose():
                yield self._shedding()
            yield self.say(Kind.LOSES_FIRST, tally=tally, spare=card)
        if not (self.is_lead or self.heads) and self.contrast.accounts_for(Cards([card]), 2):
            yield self.say(Kind.LOSES_FIRST, tally=self._tally(card), spare=card)
        if (
            looks_a_winner(view, card)
            and self._can_lose()
            and self.scene.harm_in(card.suit) >= SOMETIMES
        ):
            yield self._shedding()
        yield self.say(Kind.KEEPS_RESERVE, rival, tally=self._plainly(tally, None))

    def _winning_in_time(self) -> Iterator[Reason]:
        """The better card takes this trick, while there is time to adjust."""
        view, card = self.view, self.card
        if not above(view, card):
            if any(above(view, each) for each in view.hand):
                yield self.say(Kind.WINS_EARLY, tally=self._tally(), exit=self.exit())
        elif not self.is_lead and self.scene.win_chance >= LIKELY:
            is_doubtful = self.exit() != self.rival and self.bad.takes(card) < _SURE
            is_doubtful &= not (self._is_stuck_later() or self.scene.is_linked(Link.WINS_LATE))
            if is_doubtful:
                yield self.say(Kind.WINS_WITH_DOUBTFUL, tally=self._too_many(), exit=self.exit())
            yield self._winning_early()
        elif looks_a_winner(view, card):
            yield self.say(Kind.SETTLES_DOUBTFUL, tally=self._too_many(), exit=self.exit())
            yield self._winning_early()

    def _winning_early(self) -> Reason:
        tally = self._plainly(self._too_many(self.card), None)
        return self.say(Kind.WINS_EARLY, tally=tally, exit=self.exit())

    def _is_stuck_later(self) -> bool:
        """Whether the card wins as often if it is kept, and then another wins with it."""
        record, culprit = self.scene.records[self.card], self.scene.culprit
        is_another = culprit is not None and culprit.suit is not self.card.suit
        return is_another and record.otherwise >= record.wins - SOMETIMES > self.scene.rival_use

    def _within_a_suit(self) -> Iterator[Reason]:
        """Neither takes this trick, so what matters is which of the two stays in hand."""
        view, card, rival = self.view, self.card, self.rival
        if card < rival:
            if self.need and not self.rival_heads and self.scene.rival_use >= 0.5:
                yield self.say(Kind.KEEPS_SURE_WINNER, tally=self._tally())
            return
        guarded = guarded_by(view, rival, self.beside(rival))
        if guarded and self.heads and not self.is_lead:
            yield self.say(Kind.GUARDS_DANGER, guarded, tally=self._tally())
        if looks_a_winner(view, card) and self._can_lose():
            yield self._shedding()
        if above(view, rival):
            yield self._keeping_low(is_exit=self._exits() >= CLEAR_GAP)

    def _between_suits(self) -> Iterator[Reason]:
        """The same, with each reason that can be seen weighed by how often it is at work."""
        view, card, rival, blame = self.view, self.card, self.rival, self.contrast.blame_of
        found: list[tuple[float, Reason]] = []
        has_twin = bool(self.good.equals(rival)[1:])
        is_idle = self.scene.records[card].otherwise < SOMETIMES / 2 and not self.heads
        if is_idle and self.need and self.scene.rival_use >= 0.5:
            yield self.say(Kind.KEEPS_SURE_WINNER, tally=self._tally())
        if self._can_lose() and (danger := self._danger()) > 0:
            found.append((danger, self._shedding()))
        if guarded := guarded_by(view, rival, self.beside(rival)):
            tally = self._tally(guarded) if above(view, guarded) else self._too_many(guarded)
            guarding = self.say(Kind.GUARDS_DANGER, guarded, tally=tally, spare=guarded)
            found.append((blame(rival.suit) + (0.1 if has_twin else CLEAR_GAP), guarding))
        is_lower = above(view, rival) > below(view, rival) <= below(view, card) and not has_twin
        if is_lower and (exits := self._exits()) >= CLEAR_GAP:
            found.append(
                (
                    exits - SOMETIMES + self.scene.is_linked(Link.NO_EXIT),
                    self._keeping_low(is_exit=True),
                )
            )
        if is_low(view, rival) and below(view, rival) < below(view, card):
            found.append((SOMETIMES, self._keeping_low(is_exit=False)))
        if thrown := self._thrown_on_its_suit():
            emptying = self.say(Kind.EMPTIES_SUIT, thrown, tally=self._tally(thrown), spare=thrown)
            found.append((self.how_often(self.good.fate(thrown).on(card.suit)), emptying))
        if self.is_lead and not self.need and self._can_lose() and self.rival_wins > self.wins:
            found.append(((self.rival_wins - self.wins) / 3, self._leading_an_exit()))
        yield from (reason for _, reason in sorted(found, key=lambda each: -each[0]))

    def _danger(self) -> float:
        """How plainly the better card is the one to be rid of: 0 or less if it is not."""
        view, card, rival = self.view, self.card, self.rival
        blame = self.contrast.blame_of(card.suit)
        if self.is_trump(card):
            return blame + (0.8 if self.need else 0.5)
        if not (self.need or self.is_lead or below(view, card)) and view.rivals.of(card.suit):
            return 0  # It can win only if it is led, and by then the bid is lost.
        if hides_better(view, rival, card) and not (self.is_lead or is_low(view, rival)):
            return blame + 0.5
        if looks_a_winner(view, card) or self.scene.culprit == card:
            return blame + CLEAR_GAP
        return blame - 0.45

    def _thrown_on_its_suit(self) -> Card | None:
        """The danger that is most often thrown on the suit that the better card empties."""
        view, fate = self.view, self.good.fate
        is_first_void = len({card.suit for card in view.hand} | {view.trump} - {None}) > 2
        if not (self.empties_suit() and self.beside(self.rival) and is_first_void):
            return None
        sides = view.hand.without([self.card, *view.hand.of(view.trump)])
        dangers = [card for card in sides if looks_a_winner(view, card)]
        dangers = [card for card in dangers if card != self.rival] or dangers
        return self.likeliest({c: fate(c).on(self.card.suit) for c in dangers}, SOMETIMES)

    def _shedding(self) -> Reason:
        best, card = self.view.trick.winning_card, self.card
        facts = {"tally": self._tally(card), "spare": card}
        if self.heads:
            return self.say(Kind.SHEDS_IN_TIME, number=1 - self.scene.win_chance, **facts)
        if best and card.suit in (best.suit, self.view.trick.led):
            return self.say(Kind.SHEDS_HIGH_CARD, best, number=0, **facts)
        return self.say(Kind.THROWS_HIGH_CARD, number=0, **facts)

    def _keeping_low(self, *, is_exit: bool) -> Reason:
        if is_exit:
            return self.say(Kind.KEEPS_EXIT, tally=self._tally(), exit=self.rival)
        if self.is_lead and not self.need and -self.scene.gain(self.rival) >= SOMETIMES / 2:
            return self.say(Kind.LEADS_SURER_LOSER)
        kind = Kind.SAVES_LOW_CARD if self.beside(self.rival) else Kind.KEEPS_LOSER
        return self.say(kind, tally=self._tally())

    def _exits(self) -> float:
        """How often the worse card, kept, loses the lead after a trick that was wanted."""
        kept = self.good.fate(self.rival)
        return self.how_often(kept.is_led & ~kept.wins) if self.need else 0

    def _is_rival_a_winner(self) -> bool:
        is_top_or_try = not (above(self.view, self.rival) and self.heads)
        return self.rival_heads and (self.rival_wins >= 0.5 or is_top_or_try)

    def _is_doubtful(self) -> bool:
        view, card = self.view, self.card
        is_near_the_top = above(view, card) <= 1 + self.is_trump(card)
        is_near = above(view, card) <= 2 or self.is_trump(card)
        least = SOMETIMES / 2 if is_near_the_top else _MAY_WIN
        could_win = (is_near_the_top or is_near) and self.scene.win_chance >= least
        is_hope = (looks_a_winner(view, card) and could_win) or self.scene.win_chance >= _EVENS
        return self.heads and is_hope and self._can_lose()

    def _can_lose(self) -> bool:
        view, card = self.view, self.card
        can_be_trumped = not self.is_trump(card) and view.rivals.of(view.trump)
        is_open = not view.trick.cards[1:] and bool(above(view, card) or can_be_trumped)
        return is_open or not self.heads

    def _tally(self, spare: Card | None = None) -> Tally:
        """The winners that make the bid without a spare card; or else enough to overshoot it."""
        exact = self.need and just_enough(self.contrast, spare)
        return exact or self._plainly(self._too_many(spare), spare)

    def _plainly(self, tally: Tally, spare: Card | None) -> Tally:
        """Where only small cards would overshoot, it is clearer to count the bid's own winners."""
        is_plain = sum(not is_small(self.view, card) for card in tally.cards) > self.need
        return tally if is_plain or not self.need else counted_on(self.contrast, spare) or tally

    def _too_many(self, spare: Card | None = None) -> Tally:
        if not self.need:
            return Tally()
        if spare and self.beside(spare) and not looks_a_winner(self.view, spare):
            spare = max(spare, self.beside(spare)[-1])
        at_issue = [spare] if spare else [self.card] * (self.heads and self._is_a_hope())
        at_issue += [self.rival] * (self._is_rival_a_winner() and not self.is_trump(self.rival))
        return too_many(self.contrast, Cards(at_issue))

    def _is_a_hope(self) -> bool:
        return self._is_doubtful() or self.scene.win_chance >= LIKELY
