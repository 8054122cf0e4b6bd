"""What the sentences for every merit of a card have in common."""

from collections.abc import Iterator
from typing import TypeAlias

from sphinx_lessons.cards import JACK, Card, Cards, Suit
from sphinx_lessons.phrases import listed, number_word
from sphinx_lessons.sphinx.explain.cause_words import FIRST, Said, higher_than, what_beats
from sphinx_lessons.sphinx.explain.causes import A_FAIR_PART, A_LITTLE, End, Link
from sphinx_lessons.sphinx.explain.evidence_words import why_it_may_win, why_short, why_trumped
from sphinx_lessons.sphinx.explain.knock_on_words import knock_on_said
from sphinx_lessons.sphinx.explain.need_words import aim_of, brief_count_of, count_of
from sphinx_lessons.sphinx.explain.reasons import Reason
from sphinx_lessons.sphinx.explain.standing import (
    above,
    below,
    guarded_by,
    is_sure_to_win,
)
from sphinx_lessons.sphinx.explain.tally import looks_a_winner
from sphinx_lessons.sphinx.explain.vocabulary import suit_noun
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES

Sentences: TypeAlias = Iterator[str | Said]
SELDOM, MOSTLY, ALWAYS = 0.15, 0.7, 0.85
SHOULD_LOSE, SHOULD_WIN = 0.25, 0.6
_AT_RISK = 0.2  # of a trick


class MeritWording:
    """A subclass words each kind of merit in a method of that name.

    `aim` is what the player needs, and `count` adds where it will come from.
    """

    def __init__(self, reason: Reason) -> None:
        assert reason.scene
        self.scene, self.view = reason.scene, reason.scene.view
        self.card, self.rival, self.other = self.scene.card, self.scene.rival, reason.cards[-1]
        self.aim, self.count = aim_of(self.scene), count_of(self.scene)
        self.left, self.beats = SEAT_NAMES[self.view.opponents[0]], what_beats(self.view, self.card)

    def can_lose(self) -> str:
        """How the better card may lose this trick, as a clause."""
        if not above(self.view, self.card):
            return "they can trump it"
        return f"{self.beats}{', or a trump,' * self.scene.is_trumped} can beat it"

    def noun(self, suit: Suit) -> str:
        return suit_noun(suit, self.view.trump)

    def suit_of(self, card: Card) -> str:
        return f"{self.noun(card.suit)}s"

    def beside(self, card: Card) -> Cards:
        return self.scene.beside(card)

    def guarded(self) -> Card | None:
        """The card that the worse one is a guard to."""
        view, rival, rest = self.view, self.rival, self.beside(self.rival)
        own = max(self.scene.harm(rival), 0)
        is_bared = self.scene.harm(*(each for each in rest if each > rival)) >= own + A_LITTLE
        has_twin = any(below(view, each) <= below(view, rival) for each in rest)
        return guarded_by(view, rival, rest) if is_bared and not has_twin else None

    def wins(self, card: Card) -> str:
        """The verb for a card that is played to win this trick."""
        if is_sure_to_win(self.view, card):
            return "wins"
        looks_safe = self.view.trick.cards or not above(self.view, card)
        return "should win" if looks_safe and self.scene.win_chance >= MOSTLY else "may win"

    def counting(self, then: str = "", weight: int = 9) -> Said:
        """The count, and what follows from it. Where there is no room, the cards go unnamed."""
        need = self.view.tricks_needed
        least = f"You need only {number_word(need)}" if need and self.scene.is_over else self.aim
        counts = self.count, brief_count_of(self.scene), least
        said, *briefer = (f"{count}{then}." for count in counts)
        return Said(said, weight, briefer=tuple(briefer))

    def against(self, words: str, weight: int = 8) -> Said:
        return Said(words, weight, is_against=True)

    def between(self) -> str:
        """The cards that beat the worse one, and not the better."""
        beats_rival, beats_card = (higher_than(self.view, c) for c in (self.rival, self.card))
        return listed(beats_rival.without(beats_card)[-2:], "or")

    def never_a_trump(self) -> str:
        if self.scene.rival_use > MOSTLY:
            return f"{self.rival} {self.waits(self.rival)}."
        if self.scene.records[self.rival].otherwise < A_LITTLE:
            return ""  # It was no danger.
        return f"You can throw {self.rival} away later, but never a trump."

    def waits(self, card: Card) -> str:
        """The verb for a winner that is kept back, which may cost it its trick."""
        return "can wait" if self.scene.gain(card) > -_AT_RISK else "must wait"

    def fallback(self, card: Card, weight: int = 9) -> Said:
        """A second chance, if the better card does lose at times, and this one then wins."""
        is_real = self.scene.win_chance < ALWAYS and self.scene.records[card].rescues >= _AT_RISK
        return Said(f"If it loses, you still have {card}." * is_real, weight)

    def knock_on(self, *links: Link, weight: int = 8) -> Said:
        """What the worse card does to a third; given any `links`, only if by one of them."""
        said = knock_on_said(self.scene)
        is_told = said.words and (not links or self.scene.is_linked(*links))
        return said._replace(weight=max(weight, said.weight)) if is_told else Said("")

    def keeping_in_reserve(self) -> Said:
        """What a top card is kept back for."""
        rival, use = self.rival, self.scene.rival_use
        if use < SELDOM:
            return self.against(f"{rival} is probably spare, and you can throw it away later.")
        if use <= ALWAYS:
            keep = f"Keep {rival}, to win with or throw away once you know if you need it."
            return self.against(keep)
        return (
            self.knock_on()
            if self.scene.knock_on
            else self.against(f"{rival} {self.waits(rival)}.")
        )

    def slips_through(self) -> Said:
        """Why the lower of two cards is the less likely to be trumped."""
        plain = f"They would trump {self.rival}, which is plainly winning"
        return self.against(f"{plain}, but may not spend a trump on {self.card}.", FIRST)

    def is_drawn_by_rival(self) -> bool:
        """Whether the worse card takes away what would have beaten another of yours."""
        return self.scene.is_linked(Link.DRAWN, Link.TRUMP_SPENT, Link.THROWN)

    def low_as_it_is(self) -> Said:
        if self.scene.harm_in(self.rival.suit) < A_LITTLE:
            return Said("")
        low = (
            "Led now"
            if looks_a_winner(self.view, self.rival) and self.rival.rank >= JACK
            else "Low as it is"
        )
        wins = f"{low}, {self.rival} may win"
        if self.view.trick.cards:
            return self.against(f"{self.rival} may well win it, and that is one too many.", FIRST)
        why = why_it_may_win(self.scene, self.rival, is_now=True)
        return Said(f"{wins}: {why}.", FIRST, True, briefer=(f"{wins}.",))

    def is_last_call(self) -> bool:
        """Whether the suit being played, in which the hand has the top card, has nearly gone."""
        view, suit = self.view, self.card.suit
        is_dying = suit is view.trick.led is not view.trump and len(view.rivals.of(suit)) <= 2
        return is_dying and not above(view, view.hand.of(suit)[-1])

    def if_kept(self) -> str:
        """What becomes of a top card that is not cashed now."""
        view, suit = self.view, self.card.suit
        if self.scene.gain(self.card) < A_FAIR_PART:
            return ""
        if self.scene.card_end is End.TRUMPED:
            return f"On a later round it may be trumped: {why_trumped(view, suit)}."
        short = why_short(view, suit)
        again = "again" if any(t.led is suit for t in (*view.history, view.trick)) else "to you"
        unled = f"{short}{', so ' * bool(short)}{self.noun(suit)}s may never be led {again}"
        return f"Kept, it may go to waste: {unled}."
