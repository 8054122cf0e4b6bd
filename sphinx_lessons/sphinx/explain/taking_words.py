"""The sentences that say why to play for this trick, and with which card."""

from sphinx_lessons.cards import Cards
from sphinx_lessons.phrases import listed
from sphinx_lessons.sphinx.explain.cause_words import Said, higher_than, what_beats
from sphinx_lessons.sphinx.explain.causes import A_FAIR_PART, End, Link
from sphinx_lessons.sphinx.explain.evidence_words import (
    how_few,
)
from sphinx_lessons.sphinx.explain.merit_wording import (
    SELDOM,
    SHOULD_LOSE,
    SHOULD_WIN,
    Sentences,
)
from sphinx_lessons.sphinx.explain.more_wording import MoreWording
from sphinx_lessons.sphinx.explain.standing import (
    above,
    faces_a_ruff,
    is_scarce,
    is_sure_to_win,
)
from sphinx_lessons.sphinx.explain.tally import sure_winners


class TakingWords(MoreWording):
    def takes_needed_trick(self) -> Sentences:
        view, card, scene = self.view, self.card, self.scene
        is_sure = card.suit is view.trump and not above(view, card)
        is_right_out = card.suit in view.voids[view.opponents[1]]
        take = "take" if scene.win_chance >= SHOULD_WIN else "try for"
        yield f"{self.aim}, so {take} this one{' while you can' * (not is_sure)}."
        is_covered = not above(view, view.hand.of(card.suit)[-1]) and card.suit is not view.trump
        rival, best = self.rival, view.trick.winning_card
        if scene.is_linked(Link.OFF_LEAD):
            lead = "That gives" if scene.win_chance >= SHOULD_WIN else "If it wins, that gives"
            assert scene.knock_on
            yield Said(f"{lead} you the lead, which you need for {scene.knock_on.card}.", 8)
        elif scene.gain(rival) > max(2 * scene.gain(card), A_FAIR_PART):
            now = f"falls under {best}" if rival.suit is view.trick.led else "is thrown away"
            yield self.against(f"Played now, {rival} {now}; kept, it may win a later trick.", 9)
            return
        elif scene.gain(card) < A_FAIR_PART:
            yield self.knock_on()
        elif self.is_last_call() or (is_covered and scene.card_end is End.THROWN):
            yield Said(self.if_kept(), 8)
        elif above(view, card) and view.trick.cards[1:]:
            yield Said(
                f"Playing last, {card} cannot be beaten; kept, it may fall to {self.beats}.", 8
            )
        elif above(view, card) and is_sure_to_win(view, card):
            yield Said(f"{self.left} cannot beat {card}; kept, it may fall to {self.beats}.", 8)
        elif above(view, card) and scene.card_end is not End.THROWN and not is_right_out:
            yield Said(f"Now only {self.left} can beat {card}; later, either of them might.", 8)
        elif not is_sure:
            yield Said(self.if_kept(), 8)
        yield from self.let_down()
        is_wasted = card.suit is not self.rival.suit and not above(view, self.rival)
        does = "would be a winner thrown away" if is_wasted else "gives this trick up"
        yield self.against(f"{self.rival} {does}.", 7)
        yield from self.why_not_lower() if card.suit is not view.trick.led else ()

    def trumps_in_time(self) -> Sentences:
        view, scene, card, rival = self.view, self.scene, self.card, self.rival
        is_alone = all(above(view, each) for each in self.beside(rival))
        is_safe = is_alone and not (above(view, rival) or faces_a_ruff(view, rival.suit))
        others = sure_winners(view, view.hand.without([card, rival]))
        falls = f", which may otherwise fall to {self.beats}"
        if self.beside(card) and scene.records[card].otherwise > SHOULD_WIN:
            falls = f". Wait, and one of your trumps may fall to {self.beats}"
        if scene.win_chance < SHOULD_LOSE:
            yield f"{self.aim}, so try for this one."
            yield f"If {self.left} over-trumps, that uses up a trump that could beat your others."
            return
        makes = "makes" if scene.win_chance >= SHOULD_WIN else "may make"
        yield f"{self.aim}. Trumping {makes} a trick of {card}{falls}."
        if view.tricks_needed == 1 and not above(view, rival) and scene.win_chance >= SHOULD_WIN:
            yield self.against(f"{rival} would give this trick up, and can be thrown later.", 9)
            return
        yield from self.let_down()
        if card.suit is rival.suit:
            yield self.against(f"{rival} cannot beat {view.trick.winning_card}.", 9)
        elif scene.win_chance < SHOULD_WIN and self.fallback(rival).words:
            yield self.against(f"If {self.left} over-trumps, you still have {rival}.")
        elif view.tricks_needed == 1 and scene.exit and scene.exit.suit is card.suit:
            beats = what_beats(view, scene.exit)
            yield Said(f"Then lead {scene.exit}, while {beats} can still beat it.", 8)
        else:
            if is_safe and len(others) + 1 < view.tricks_needed and scene.rival_use >= SHOULD_WIN:
                yield self.against(f"Keep {rival} for another.")
            yield from self.why_not_lower()

    def plays_high(self) -> Sentences:
        risk = f"{self.left} plays after you, and could beat {self.rival} with {self.between()}"
        yield f"{self.aim}, so play high: {risk}."

    def forces_out(self) -> Sentences:
        out = f"it forces out {self.beats}, and so gives {self.other} a better chance later"
        yield f"{self.aim}. {self.card} will probably lose, but {out}."
        if self.view.trick.would_lead(self.rival):
            yield self.against(f"{self.left} plays after you, and may beat even {self.rival}.")

    def captures(self) -> Sentences:
        rival, best, higher = self.rival, self.other, higher_than(self.view, self.rival)
        left = f"{rival} is left with {f'only {listed(higher)}' if higher else 'nothing'} above it"
        if higher[1:]:
            left = f"{rival} is kept for a chance of another trick"
        if higher[1:] and is_scarce(self.view, rival.suit):
            yield from self.takes_needed_trick()
            return
        yield f"{self.aim}. {rival} would fall under {best}."
        yield f"Beat {best} with {self.card}, and {left}."

    def wins_cheaply(self) -> Sentences:
        view, card, rival = self.view, self.card, self.rival
        wins = f"{self.aim}. {card} {self.wins(card)} this one"
        if self.scene.is_rival_trumped and self.scene.records[rival].wins < SELDOM:
            yield f"{wins}: {self.left} is likelier to trump {rival}, and to let a low card pass."
            return
        if view.tricks_needed == 1 and not view.trick.cards[1:]:
            yield f"{wins}. If {self.left} takes it after all, you still have {rival}."
            return
        yield f"{wins}, and leaves {rival} to win another."
        if above(view, card) and self.scene.gain(card) >= SELDOM:
            yield Said(f"Kept, {card} may fall to {self.beats}.", 7)
        yield from self.let_down()

    def wins_the_lead(self) -> Sentences:
        view, winner = self.view, self.other
        sides = view.hand.without([self.card, *view.hand.of(view.trump)])
        tops, why = sides.of(winner.suit), how_few(view, winner.suit)
        if view.rivals.of(winner.suit):
            tops = Cards(card for card in sides if not above(view, card))
            tops = tops.of(winner.suit) if tops.of(winner.suit)[view.tricks_needed - 2 :] else tops
            suits = self.suit_of(winner) if tops == tops.of(winner.suit) else "those suits"
            why = f"they may never lead {suits}"
            if self.scene.spared(*tops.of(winner.suit)) >= A_FAIR_PART:
                why = f"wait, and they may run out of {self.suit_of(winner)} and trump"
        play = "try" if view.rivals.of(view.trump) else "cash"
        cash = f"so that you can {play} {listed(tops[-min(view.tricks_needed - 1, 3) :])}"
        yield f"{self.aim}. Winning gives you the lead, {cash}: {why}."
