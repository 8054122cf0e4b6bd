"""The sentences that say which card is the safer to lose with, now or later."""

from sphinx_lessons.phrases import counted, listed, number_word
from sphinx_lessons.sphinx.explain.cause_words import FIRST, Said, shown_out
from sphinx_lessons.sphinx.explain.causes import Link
from sphinx_lessons.sphinx.explain.evidence_words import (
    what_is_out,
    why_it_may_win,
    why_short,
    why_trumped,
)
from sphinx_lessons.sphinx.explain.merit_wording import (
    MOSTLY,
    SELDOM,
    MeritWording,
    Sentences,
)
from sphinx_lessons.sphinx.explain.need_words import is_exact
from sphinx_lessons.sphinx.explain.standing import above, below, is_scarce
from sphinx_lessons.sphinx.explain.tally import looks_a_winner

_EASILY = 0.3  # A card's chance of winning, below which it "should lose".


class DuckingWords(MeritWording):
    def stays_under(self) -> Sentences:
        yield f"{self.aim}, and {self.card} cannot win this one."

    def may_be_beaten(self) -> Sentences:
        yield f"{self.aim}, so give {self.left} the best chance to beat you."

    def leads_exit(self) -> Sentences:
        view, card, noun = self.view, self.card, self.noun(self.card.suit)
        higher, lower = above(view, card), below(view, card)
        if lower >= min(higher, 2) and higher < 3:
            yield f"{self.aim}, so lose {card} now, while {self.can_lose()}."
            return
        out = f"{counted(higher, f'higher {noun}')} {'is' if higher == 1 else 'are'} out"
        is_easy = higher > 2 and self.scene.win_chance < _EASILY
        stands = f"{card} {'is easily' if is_easy else 'can be'} beaten"
        what = stands if lower else f"anyone with a {noun} must beat {card}"
        why = f": only one {noun} is lower" if lower == 1 else f": {out}" if lower else ""
        yield f"{self.aim}, and {what}{why}."
        if card.suit is view.trump is not self.rival.suit:
            yield self.against(self.never_a_trump(), 7)
        elif self.scene.records[self.rival].otherwise >= 0.5:
            return  # It is this trick that matters, and the fault says so.
        elif guarded := self.guarded():
            yield self.against(f"Keep {self.rival} for {guarded} to hide behind.", 6)

    def likely_loses(self) -> Sentences:
        view, card, rival = self.view, self.card, self.rival
        if card.suit is not rival.suit:
            yield f"{self.aim}, and {card} may be trumped: {why_trumped(view, card.suit)}."
            why = why_it_may_win(self.scene, rival, is_now=True)
            if is_scarce(view, rival.suit) and not looks_a_winner(view, rival):
                why = "they may not be able to follow, and are slower to trump a low card"
            yield self.against(f"{rival} is likelier to win: {why}.")
            return
        is_lure = self.scene.rival_wins_now and not self.scene.wins_now
        yield f"{self.aim}, so spend {card} {'now' if is_lure else f'while {self.can_lose()}'}."
        if is_lure:
            take = "trump" if self.scene.is_trumped else "beat"
            yield f"A high card looks like a try for a trick, so they may {take} it."
            why = why_it_may_win(self.scene, rival, is_now=True)
            yield Said(f"{rival} may win: {why}.", 9, True, briefer=(f"They may let {rival} win.",))
        else:
            yield f"Keep {rival}, which is easier to lose with later."

    def leads_surer_loser(self) -> Sentences:
        yield f"{self.aim}, and {self.card} is the surer way to lose the lead."
        yield self.low_as_it_is()

    def guards_danger(self) -> Sentences:
        view, rival, danger, suits = self.view, self.rival, self.other, self.suit_of(self.rival)
        yield self.counting()
        if view.tricks_needed and not above(view, danger) and view.rivals.of(rival.suit)[1:]:
            choice = f"you can win a {self.noun(rival.suit)} or duck it, as you need"
            yield Said(f"Keep {rival} beside {danger}, and {choice}.", FIRST)
        else:
            is_one = self.card.suit is not rival.suit and not self.beside(rival)[1:]
            guarded = danger if is_one else f"your higher {suits}"
            forced = f"{guarded} may have to win when {suits} are led"
            keep = f"Keep {rival} as a guard: without it"
            if self.is_drawn_by_rival() and is_scarce(view, rival.suit):
                forced = f"it draws their few {suits}, leaving {guarded} to win"
                keep = f"Keep {rival} as a guard: led now"
            elif any(below(view, each) <= below(view, rival) for each in self.beside(rival)):
                keep = f"Keep all your low {suits} as guards: once they are gone"
            yield Said(f"{keep}, {forced}.", FIRST)
        yield from self._why_it_can_go()

    def keeps_exit(self) -> Sentences:
        yield self.counting(weight=8)
        is_sure = self.scene.records[self.rival].wins < _EASILY
        use = "to lose the lead with" if is_sure else "as your best hope of losing the lead"
        why = f": every {self.noun(self.rival.suit)} out beats it" * (
            is_sure and not below(self.view, self.rival)
        )
        yield f"Keep {self.rival} {use}, after you win{why}."
        if not self.scene.is_over:
            yield "With no way off lead, you could not safely take the tricks that you need."
            return
        yield self.knock_on(Link.NO_EXIT)
        yield from self._why_it_can_go() if self.card.suit is not self.rival.suit else ()

    def saves_low_card(self) -> Sentences:
        yield self.counting(weight=8)
        use = "duck with" if self.view.trick.cards else "lose with later"
        yield f"Keep {self.rival}, the safer card to {use}: {self._gets_under()}."
        yield from self._why_it_can_go() if self.view.trick.would_lead(self.card) else ()

    keeps_loser = saves_low_card

    def empties_suit(self) -> Sentences:
        is_top = self.other == self.view.hand.of(self.other.suit)[-1]
        throw = f"you can throw {self.other if is_top else 'a high card'} away when they lead one"
        yield self.counting()
        yield Said(f"Once you have no {self.suit_of(self.card)}, {throw}.", FIRST)
        if guarded := self.guarded():
            yield self.against(f"Keep {self.rival} for {guarded} to hide behind.")

    def keeps_sure_winner(self) -> Sentences:
        yield f"{self.aim}, so keep {self.rival}, the surer winner."
        if (spare := self.scene.culprit) and self.scene.harm(spare) >= SELDOM:
            rid = "try to lose" if spare.suit is self.view.trump else "get rid of"
            yield f"Counting on it, you can {rid} {spare}, which might win one too many."

    def _gets_under(self) -> str:
        card, rival = self.card, self.rival
        if card.suit is rival.suit and self.between():
            return f"if they lead {self.between()}, it goes under and {card} does not"
        return self._lower()

    def _lower(self) -> str:
        """How much easier the worse card is to lose with than the better, as a clause."""
        view, card, rival = self.view, self.card, self.rival
        noun, under, fewer = self.noun(rival.suit), below(view, card), below(view, rival)
        if under <= fewer:
            return f"every {noun} out beats it" if not fewer else what_is_out(view, rival)
        if not view.trick.cards and card.suit is not rival.suit:
            return (
                f"only {counted(fewer, noun)} can duck under it"
                if fewer
                else f"every {noun} out beats it"
            )
        many = counted(under, self.noun(card.suit))
        if fewer:
            more = number_word(under) if card.suit is rival.suit else many
            return f"only {counted(fewer, noun)} can duck under it, and {more} under {card}"
        duck = listed(view.rivals.of(card.suit)[:under]) if under < 3 else many
        return f"every {noun} out beats it, while {duck} can duck under {card}"

    def _why_it_can_go(self) -> Sentences:
        """Where the point is the card that stays: why this one is the one to part with."""
        view, card, trick, rest = self.view, self.card, self.view.trick, self.beside(self.card)
        if trick.cards and trick.would_lead(card):
            risk = f"{card} is a risk, but {self.left} may beat it now"
            if void := shown_out(view, card.suit, view.opponents[:1]):
                yield Said(f"{void}, and may trump {card}." * (self.scene.win_chance < 0.5))
            else:
                yield Said(f"{risk}, with {self.beats}.", briefer=(f"{risk}.",))
        elif card.suit is view.trump and above(view, card) and not trick.cards:
            loses = f"{card} can still lose to {self.beats}"
            yield Said(f"{loses}, and cannot be thrown away.", 8, briefer=(f"{loses}.",))
        elif trick.cards and self.scene.culprit == card and (short := why_short(view, card.suit)):
            yield Said(f"{card} may win if you lead it: {short}.")
        elif not trick.cards and above(view, card) > 2 and self.scene.win_chance < _EASILY:
            yield Said(f"{card} should lose, as {what_is_out(view, card)}.", 7)
        elif not trick.cards and above(view, card) and self.scene.win_chance < MOSTLY:
            yield Said(f"{card} can lose to {self.beats}.", 7)
        elif not trick.cards:
            is_open = not above(view, card) and self.scene.win_chance < MOSTLY
            trumped = f"{card} may be trumped"
            why = why_trumped(view, card.suit) if is_open else ""
            yield Said(f"{trumped}: {why}." * is_open, 9, briefer=(f"{trumped}." * is_open,))
        elif looks_a_winner(view, card) and self.scene.harm(card) >= SELDOM:
            yield Said(f"{card} is a danger itself.", 7)
        elif not rest and card.suit is not view.trump and not is_exact(self.scene):
            yield Said(f"With no {self.suit_of(card)}, you can throw a high card on one.", 7)
        elif rest and rest[0] < card:
            yield Said(f"In {self.suit_of(card)} you still have {rest[0]}.", 7)
