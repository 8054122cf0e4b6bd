"""The sentences that say how to win enough tricks, when another player has led."""

from sphinx_lessons.cards import Card, Cards
from sphinx_lessons.phrases import listed
from sphinx_lessons.sphinx.explain.cause_words import Said, higher_than, shown_out, what_beats
from sphinx_lessons.sphinx.explain.causes import End
from sphinx_lessons.sphinx.explain.evidence_words import (
    how_few,
    let_down_words,
    seen_short,
    what_is_out,
    why_it_may_win,
    why_short,
    why_trumped,
)
from sphinx_lessons.sphinx.explain.merit_wording import ALWAYS, SELDOM, MeritWording, Sentences
from sphinx_lessons.sphinx.explain.standing import (
    above,
    can_be_trumped_by,
    faces_a_ruff,
    guards,
    hides_better,
    is_scarce,
    is_sure_to_win,
)
from sphinx_lessons.sphinx.explain.tally import looks_a_winner, sure_winners
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES

_SHOULD_LOSE, _SHOULD_WIN = 0.25, 0.6


class MoreWords(MeritWording):
    def takes_needed_trick(self) -> Sentences:
        view, card, scene = self.view, self.card, self.scene
        is_sure = card.suit is view.trump and not above(view, card)
        is_right_out = card.suit in view.voids[view.opponents[1]]
        take = "take" if scene.win_chance >= _SHOULD_WIN else "try for"
        yield f"{self.aim}, so {take} this one{' while you can' * (not is_sure)}."
        is_covered = not above(view, view.hand.of(card.suit)[-1]) and card.suit is not view.trump
        records = [scene.records[each] for each in view.hand.of(card.suit)]
        if sum(each.wins - each.otherwise for each in records) < SELDOM or (
            not above(view, card) and scene.records[card].otherwise > ALWAYS
        ):
            lead = "That gives" if scene.win_chance >= _SHOULD_WIN else "If it wins, that gives"
            yield Said(f"{lead} you the lead, so you can take your other tricks in time.", 8)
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
        yield from self._let_down()
        is_wasted = card.suit is not self.rival.suit and not above(view, self.rival)
        does = "would be a winner thrown away" if is_wasted else "gives this trick up"
        yield self.against(f"{self.rival} {does}.", 7)
        yield from self._why_not_lower() if card.suit is not view.trick.led else ()

    def trumps_in_time(self) -> Sentences:
        view, scene, card, rival = self.view, self.scene, self.card, self.rival
        is_alone = all(above(view, each) for each in self.beside(rival))
        is_safe = is_alone and not (above(view, rival) or faces_a_ruff(view, rival.suit))
        others = sure_winners(view, view.hand.without([card, rival]))
        falls = f"which may otherwise fall to {self.beats}"
        if scene.win_chance < _SHOULD_LOSE:
            yield f"{self.aim}, so try for this one."
            yield f"If {self.left} over-trumps, that uses up a trump that could beat your others."
            return
        makes = "makes" if scene.win_chance >= _SHOULD_WIN else "may make"
        yield f"{self.aim}. Trumping {makes} a trick of {card}, {falls}."
        if view.tricks_needed == 1 and not above(view, rival) and scene.win_chance >= _SHOULD_WIN:
            yield self.against(f"{rival} would give this trick up, and can be thrown later.", 9)
            return
        yield from self._let_down()
        if card.suit is rival.suit:
            yield self.against(f"{rival} cannot beat {view.trick.winning_card}.", 9)
        elif scene.win_chance < _SHOULD_WIN and looks_a_winner(view, rival):
            yield self.against(f"If {self.left} over-trumps, you still have {rival}.")
        elif view.tricks_needed == 1 and scene.exit and scene.exit.suit is card.suit:
            beats = what_beats(view, scene.exit)
            yield Said(f"Then lead {scene.exit}, while {beats} can still beat it.", 8)
        else:
            if is_safe and len(others) + 1 < view.tricks_needed:
                yield self.against(f"Keep {rival} for another.")
            yield from self._why_not_lower()

    def plays_high(self) -> Sentences:
        risk = f"{self.left} plays after you, and could beat {self.rival} with {self.between()}"
        yield f"{self.aim}, so play high: {risk}."

    def forces_out(self) -> Sentences:
        out = f"it forces out {self.beats}, and so gives {self.other} a better chance later"
        yield f"{self.aim}. {self.card} will probably lose, but {out}."
        if self.view.trick.would_lead(self.rival):
            yield self.against(f"{self.left} plays after you, and may beat {self.rival} now.")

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
        if view.tricks_needed == 1 and not view.trick.cards[1:]:
            yield f"{wins}. If {self.left} takes it after all, you still have {rival}."
            return
        yield f"{wins}, and leaves {rival} to win another."
        if above(view, card) and self.scene.gain(card) >= SELDOM:
            yield Said(f"Kept, {card} may fall to {self.beats}.", 7)
        yield from self._let_down()

    def wins_the_lead(self) -> Sentences:
        view, winner = self.view, self.other
        sides = view.hand.without([self.card, *view.hand.of(view.trump)])
        tops, why = sides.of(winner.suit), how_few(view, winner.suit)
        if view.rivals.of(winner.suit):
            tops = Cards(card for card in sides if not above(view, card))
            tops = tops.of(winner.suit) if tops.of(winner.suit)[view.tricks_needed - 2 :] else tops
            suits = self.suit_of(winner) if tops == tops.of(winner.suit) else "those suits"
            why = f"they may never lead {suits}"
        play = "try" if view.rivals.of(view.trump) else "cash"
        cash = f"so that you can {play} {listed(tops[-min(view.tricks_needed - 1, 3) :])}"
        yield f"{self.aim}. Winning gives you the lead, {cash}: {why}."

    def saves_trump_to_ruff(self) -> Sentences:
        view, card, rival = self.view, self.card, self.rival
        if view.trick.cards and not view.trick.would_lead(card):
            beats = what_beats(view, self.other)
            beaten = f"you must lead, and {self.other} may fall to {beats}"
            yield f"{self.aim}, but {rival} can wait. If you trump now, {beaten}."
            is_ruff = self.scene.end is End.WINS_TRUMPING
            then = "trump with each in turn" if is_ruff else "play after them"
            yield f"Off lead, you can {then}."
            return
        if view.trick.cards:
            yield f"{self.aim}. {card} {self.wins(card)} this one, and {rival} can trump another."
        else:
            yield f"{self.aim}. Keep {rival} to trump with, when they have to follow suit."
        if not view.trick.would_lead(rival):
            yield self.against(f"Played now, {rival} only falls under {view.trick.winning_card}.")
        elif above(view, rival) and not view.trick.cards:
            yield self.against(f"Led, it can lose to {what_beats(view, rival)}.")

    def saves_trump_to_draw(self) -> Sentences:
        yield f"{self.aim}. You can spare this one, so keep {self.rival} for drawing trumps."
        beat = "beat" if self.other.suit is self.view.trump else "trump"
        yield f"Spend it now, and they may be left with one to {beat} {self.other}."

    def loses_cheaply(self) -> Sentences:
        yield f"{self.aim}, so you must lose exactly one."
        view, card, culprit = self.view, self.card, self.scene.culprit
        is_drawing = card.suit is view.trump and view.rivals.of(card.suit) and not view.trick.cards
        if is_drawing and self.scene.gain(*view.hand.without(view.hand.of(card.suit))) > 0:
            yield f"Lose it in trumps: {card} draws theirs, and makes your other winners safer."
            return
        yield f"Lose this one, as it costs only {card}."
        trumps = view.hand.of(view.trump)
        can_draw = trumps and view.rivals.of(view.trump) and not above(view, trumps[-1])
        record = self.scene.records[self.rival]
        if can_draw and self.scene.is_rival_trumped and record.wins > record.otherwise + 0.05:
            yield f"Then draw trumps, and cash {self.rival} safely."
        elif (
            can_draw
            and self.rival in trumps
            and self.scene.gain(*view.hand.without([card, *trumps])) >= SELDOM
        ):
            yield "Keep your trumps to draw theirs, so that your winners are safe."
        elif culprit and above(view, culprit) and self.scene.gain(culprit) >= SELDOM:
            gone = f"they may have let {what_beats(view, culprit)} go"
            yield f"Save {culprit} for last: by then {gone}."
        else:
            yield f"Keep {self.rival}, to win the lead back when you need it."

    def keeps_entry(self) -> Sentences:
        view, rival, winner, suits = self.view, self.rival, self.other, self.suit_of(self.other)
        waits = f"{self.aim}. {rival} {'can' if above(view, rival) else 'will still'} win later"
        highest, is_trumped = self.beside(winner)[-1], self.scene.otherwise is End.TRUMPED
        if self.scene.records[rival].wins < _SHOULD_LOSE:
            yield f"{self.aim}, and {winner} is a better hope than {rival}."
            yield f"Stay off lead: {winner} does better when they lead, and you play after them."
            return
        if winner.suit is rival.suit is self.card.suit and above(view, winner):
            yield f"{waits}, so lose this round: as their {suits} go, {winner} may win too."
            return
        if view.trick.cards and above(view, winner) > 1 and self.scene.end is End.WINS_ON_LEAD:
            yield f"{waits}, so keep it as your way back in."
            yield f"You need your {suits} too, which can win once their higher ones have gone."
            return
        if view.trick.cards and above(view, winner) and not is_trumped:
            beats = what_beats(view, winner)
            yield f"{waits}. If you win now, you must lead while {beats} can still beat {winner}."
            yield f"If you wait, they may lead {suits} to you, or throw them away."
            return
        if view.trick.cards and is_trumped:
            yield f"{waits}. If you win now, you must lead, and {winner} may be trumped."
            yield "If you wait, they may use up their trumps first."
            return
        if view.trick.cards or self.scene.win_chance >= 0.5:
            yield f"{waits}, so keep it as your way back in."
        else:
            yield f"{self.aim}. Give up the lead, and keep {rival} as your way back in."
        article = "another" if rival.suit is winner.suit else "a"
        trick = winner if winner == highest else f"{article} {self.noun(winner.suit)} trick"
        if is_trumped:
            safer = f"You need {trick} too, which is safer once they have spent a trump"
            yield Said(f"{safer}: {why_trumped(view, winner.suit)}.", briefer=(f"{safer}.",))
        elif above(view, winner):
            gone = what_beats(view, winner) if above(view, winner) == 1 else f"their higher {suits}"
            yield f"You need {trick} too, so give them time to spend {gone}."
        else:
            yield f"You need {trick} too, so wait for them to lead {suits}."

    def keeps_top_card(self) -> Sentences:
        card, rival, why = self.card, self.rival, self._what_it_can_do()
        view, top = self.view, self.view.hand.of(rival.suit)[-1]
        is_a_guard = view.tricks_needed == 1 or self.scene.records[rival].wins < SELDOM
        if self.scene.wins_now:
            yield f"{self.aim}. {card} {self.wins(card)} this one, so save {rival}: {why}."
            yield from self._why_not_lower() if card.suit is not view.trick.led else ()
        elif is_a_guard and top not in (card, rival) and above(view, rival):
            yield f"{self.aim}, and {self.suit_of(top)} are your best hope, so keep them all."
            yield f"With {rival} to lose a round with, you can choose when to play {top}."
            return
        else:
            yield f"{self.aim}, so save {rival} for later: {why}."
        if view.trick.cards and view.trick.would_lead(card) and not self.scene.wins_now:
            yield f"{card} may be beaten, but that uses up {self.beats}."
            return
        yield from list(self._let_down()) or self._why_it_can_go()

    def keeps_throw_in(self) -> Sentences:
        yield f"{self.aim}, and {self.other} does best if they lead {self.suit_of(self.other)}."
        yield f"Keep {self.rival}, to give them the lead with when you have to."

    def guards_winner(self) -> Sentences:
        under = f"play under {what_beats(self.view, self.other)}"
        later = f"so that {self.other} can win a later round"
        if self.view.trick.cards:
            yield f"{self.aim}. Keep {self.rival} to {under}, {later}."
            if self._would_trump() and self.scene.records[self.rival].otherwise < 0.5:
                yield self.against(f"{self.left} would probably over-trump it now.")
        else:
            suits = self.suit_of(self.rival)
            yield f"{self.aim}. Leave {suits} for them to lead: {self.other} does better that way."
            yield f"You can {under}, and win a later round."
        yield from self._why_it_can_go()

    def empties_suit_to_trump(self) -> Sentences:
        suits = self.suit_of(self.card)
        too = " too" * (self.view.trick.led not in (None, self.card.suit))
        ruff = f"you can trump {suits}{too}, with {self.other}"
        yield f"{self.aim}. Once your {suits} are gone, {ruff}."

    def _would_trump(self) -> bool:
        return bool(self.view.trick.cards) and self.view.trick.would_lead(self.rival)

    def _why_not_lower(self) -> Sentences:
        """For a ruff that a smaller trump could make."""
        view, card = self.view, self.card
        lowest = next(each for each in view.hand.of(card.suit) if view.trick.would_lead(each))
        if above(view, lowest) > above(view, card):
            is_exposed = not view.trick.cards[1:] and card.suit not in view.voids[view.opponents[0]]
            risk = f"{self.left} could over-trump {lowest}."
            yield Said(risk if is_exposed else f"{lowest} is easier to lose with later.", 9)

    def _what_it_can_do(self) -> str:
        """The worse card, if it is kept."""
        view, rival, suits = self.view, self.rival, self.suit_of(self.rival)
        best, top = view.trick.winning_card, view.hand.of(rival.suit)[-1]
        is_ruffed = best and view.trump is best.suit is not view.trick.led is rival.suit
        can_ruff = rival.suit is view.trump and view.trick.led is not view.trump
        if self.scene.rival_end is End.WINS_TRUMPING or (can_ruff and above(view, rival) > 2):
            if rival.suit is self.card.suit:
                return "it is the harder to beat, when you trump or trumps are led"
            return "it can trump a later trick"
        helps_trumps = self.scene.gain(*view.hand.of(view.trump)) > self.scene.records[rival].wins
        if helps_trumps and rival.suit is not view.trump and not above(view, rival):
            return "it either wins or costs them a trump, which helps yours"
        if not view.rivals.of(rival.suit):
            return f"nobody else has {suits}, so it can win when you lead it"
        if any(not above(view, each) for each in self.beside(rival)) and not above(view, rival):
            return (
                f"each top {self.noun(rival.suit)} is a chance, and you may have to throw some away"
            )
        if above(view, rival) > 2 and self.scene.rival_end is End.WINS_FOLLOWING:
            return f"it can win if they lead a lower {self.noun(rival.suit)}"
        if above(view, rival) > 2 and is_scarce(view, rival.suit) and rival.suit is not view.trump:
            return f"it may win, since {why_it_may_win(self.scene, rival)}"
        if (is_ruffed or can_be_trumped_by(view, rival.suit)) and not self.scene.wins_now:
            return "it may win once their trumps have gone"
        if above(view, rival) and not above(view, top):
            return f"it may win too, once {top} has drawn theirs"
        if above(view, rival) > 2:
            return f"it can win once they run short of {suits}"
        gone = f"with {best} gone, " * bool(best and best.suit is rival.suit and best > rival)
        return f"{gone}{what_is_out(view, rival)}"

    def _let_down(self) -> Sentences:
        """Where the hand seems to have winners enough without the worse card: why it has not."""
        view, rival = self.view, self.rival
        rest = view.hand.without([self.card, *view.hand.of(rival.suit)])
        others = [each for each in rest if not above(view, each)]
        is_pair = others and not above(view, rival) and not view.trick.would_lead(self.card)
        if is_pair and view.tricks_needed == 1 and view.trump not in (others[-1].suit, rival.suit):
            yield Said(self._not_enough(others[-1]), 8)
        elif self.scene.let_down:
            seeming, end = self.scene.let_down
            yield Said(f"Do not count on {seeming}, which {let_down_words(view, seeming, end)}.", 8)

    def _not_enough(self, winner: Card) -> str:
        view, suit = self.view, winner.suit
        is_rarer = len(view.rivals.of(suit)) < len(view.rivals.of(self.rival.suit))
        short = shown_out(view, suit, view.opponents) or why_short(view, suit) * is_rarer
        if not short and (
            self.scene.records[winner].wins < SELDOM or self.rival.suit is view.trump
        ):
            return f"Do not count on {winner}: they may never lead {self.suit_of(winner)}."
        if short and self.scene.records[winner].wins < 0.5:
            return f"{winner} alone is not enough: {short}, so it may never get its turn."
        fails = "be trumped, or never led" if view.rivals.of(view.trump) else "never be led"
        return f"With {winner}, that gives you two chances, as either suit may {fails}."

    def _why_it_can_go(self) -> Sentences:
        """Why a card can be thrown from a suit that looks as good as the one that is kept."""
        view, card, rival, suits = self.view, self.card, self.rival, self.suit_of(self.card)
        if card.suit is rival.suit or view.trick.would_lead(card) or self._would_trump():
            return
        top, kept = view.hand.of(card.suit)[-1], view.hand.of(rival.suit)[-1]
        is_rarer = len(view.rivals.of(card.suit)) < len(view.rivals.of(rival.suit))
        short = why_short(view, card.suit) if is_rarer or not why_short(view, rival.suit) else ""
        if top != card and not (above(view, card) or above(view, rival) or short):
            yield f"{top} covers {suits}. Keep a winner in each suit, as they may lead either."
        elif top != card and not above(view, card):
            so = f"{short}, so " * bool(short)
            yield f"{card} is spare: {so}not all your {suits} will get their turn."
        elif top != card:
            is_bared = above(view, top) and not self.beside(card)[1:]
            if above(view, top) <= above(view, kept) and not is_bared and view.tricks_needed == 1:
                yield self._not_enough(top)
        elif (rest := self.beside(card)) and self.scene.gain(*rest) >= 0.5:
            yield f"You can spare {card}, as {rest[-1]} should still win a {self.noun(card.suit)}."
        elif not looks_a_winner(view, card):
            return
        elif short and self.scene.card_end in (End.TRUMPED, End.THROWN):
            fate = "be trumped" if self.scene.card_end is End.TRUMPED else "never get its turn"
            yield f"{card} is less use: {short}, so it may {fate}."
        elif above(view, card) > above(view, kept):
            yield f"{card} is less use, as it can fall to {self.beats}."
        elif above(view, card) and self.scene.card_end in (End.BEATEN, End.LED_AND_BEATEN):
            yield f"{card} is less use: {self.beats} seems to be in a hand, and not laid down."
        elif hides_better(view, rival, card) and not self.beside(card):
            beside = listed(guards(view, rival))
            yield f"{card} is bare, but with {beside} beside {rival} you can win or duck."
        elif self.scene.card_end is End.THROWN:
            likelier = f"seems likelier to lead {self.suit_of(rival)} than {suits}"
            seen = seen_short(view, self.scene.goes_to, card.suit)
            leader = SEAT_NAMES[self.scene.goes_to]
            yield f"{seen}, and leads next." if seen else f"{leader} leads next, and {likelier}."
