"""The sentences that say which card to keep for a later trick, and why another can go."""

from sphinx_lessons.phrases import listed
from sphinx_lessons.sphinx.explain.cause_words import FIRST, Said, what_beats
from sphinx_lessons.sphinx.explain.causes import End, Link
from sphinx_lessons.sphinx.explain.evidence_words import (
    seen_short,
    what_is_out,
    why_it_may_win,
    why_short,
)
from sphinx_lessons.sphinx.explain.merit_wording import SELDOM, Sentences
from sphinx_lessons.sphinx.explain.more_wording import MoreWording
from sphinx_lessons.sphinx.explain.standing import (
    above,
    can_be_trumped_by,
    guards,
    hides_better,
    is_scarce,
)
from sphinx_lessons.sphinx.explain.tally import looks_a_winner


class KeepingWords(MoreWording):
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

    def saves_trumps_to_steer(self) -> Sentences:
        yield f"{self.aim}, but need not take this one."
        yield "Throw a loser, and keep your trumps to win the lead with when it suits you."
        if self.scene.culprit and self.scene.culprit.suit is not self.view.trump:
            yield f"That gives your {self.suit_of(self.scene.culprit)} a better chance."

    def loses_cheaply(self) -> Sentences:
        yield f"{self.aim}, so you must lose exactly one."
        view, card, culprit = self.view, self.card, self.scene.culprit
        is_drawing = card.suit is view.trump and view.rivals.of(card.suit) and not view.trick.cards
        if is_drawing and self.scene.gain(*view.hand.without(view.hand.of(card.suit))) > 0:
            yield f"Lose it in trumps: {card} draws theirs, and makes your other winners safer."
            return
        if self.scene.is_trumped and not view.trick.cards:
            yield f"Make them spend a trump on {card}, and your other winners are safer."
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
        view, rival, winner = self.view, self.rival, self.other
        beats, scene = what_beats(view, winner), self.scene
        is_counted = view.tricks_needed > 1 and scene.records[winner].wins >= 0.5
        yield f"{self.aim}, and {winner} {'should be one of them' if is_counted else 'is a hope'}."
        can_be_trumped = winner.suit is not view.trump and view.rivals.of(view.trump)
        if scene.is_linked(Link.BARED) or not (above(view, winner) or can_be_trumped):
            yield f"So keep {rival} back."
            yield self.knock_on(weight=FIRST)._replace(is_against=False)
            return
        risk, hope = "it may be trumped", "use up their trumps"
        if above(view, winner):
            risk, hope = f"{beats} can beat it", f"let {beats} go"
        if view.trick.cards:
            yield Said(f"Win with {rival} now, and you must lead while {risk}.", FIRST)
            yield Said(f"Wait, and they may {hope}.", FIRST)
        else:
            yield Said(f"For now {risk}, so give them time to {hope}.", FIRST)
            yield f"Keep {rival} to win the lead back with." * (scene.records[rival].wins >= 0.5)

    def keeps_top_card(self) -> Sentences:
        card, rival, why = self.card, self.rival, self._what_it_can_do()
        view, top = self.view, self.view.hand.of(rival.suit)[-1]
        is_a_guard = self.scene.gain(*self.beside(rival)) > self.scene.records[rival].wins
        if self.scene.wins_now:
            yield f"{self.aim}. {card} {self.wins(card)} this one, so save {rival}: {why}."
            yield from self.why_not_lower() if card.suit is not view.trick.led else ()
        elif is_a_guard and top not in (card, rival) and above(view, rival):
            yield f"{self.aim}, and want all your {self.suit_of(top)} for that."
            held = view.hand.of(rival.suit).without([card, rival])
            gains = max(held, key=self.scene.gain)
            yield f"With {rival} to lose a round with, {gains} is likelier to win."
            return
        else:
            yield f"{self.aim}, so save {rival} for later: {why}."
        if view.trick.cards and view.trick.would_lead(card) and not self.scene.wins_now:
            yield f"{card} may be beaten, but that uses up {self.beats}."
            return
        yield from list(self.let_down()) or self._why_it_can_go()

    def guards_winner(self) -> Sentences:
        beats = what_beats(self.view, self.other)
        under = f"play under {beats}"
        later = f"so that {self.other} can win a later round"
        if self.view.trick.cards:
            has_another = self.beside(self.rival)[0] < self.other
            keep = f"all your low {self.suit_of(self.rival)}" if has_another else self.rival
            yield f"{self.aim}. Keep {keep} to {under}, {later}."
            if self._would_trump() and self.scene.records[self.rival].otherwise < 0.5:
                yield self.against(f"{self.left} would probably over-trump it now.")
        else:
            suits = self.suit_of(self.rival)
            if self.scene.win_chance >= 0.5:
                yield f"{self.aim}. Leave {suits} until later: they may let {beats} go by then."
                return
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
        if is_ruffed and not above(view, rival):
            return "this trick has been trumped, so it would be wasted now"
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
            yield f"{card} is spare, as {top} is just as good."
        elif top != card:
            is_bared = above(view, top) and not self.beside(card)[1:]
            if above(view, top) <= above(view, kept) and not is_bared and view.tricks_needed == 1:
                yield self.not_enough(top)
        elif (rest := self.beside(card)) and self.scene.gain(*rest) >= 0.5:
            yield f"You can spare {card}, as {rest[-1]} should still win a {self.noun(card.suit)}."
        elif not looks_a_winner(view, card):
            return
        elif short and self.scene.card_end in (End.TRUMPED, End.THROWN):
            fate = "be trumped" if self.scene.card_end is End.TRUMPED else "never get its turn"
            yield f"{card} is less use: {short}, so it may {fate}."
        elif self.scene.records[card].otherwise >= self.scene.records[rival].wins:
            return
        elif above(view, card) > above(view, kept):
            yield f"{card} is less use, as it can fall to {self.beats}."
        elif above(view, card) and self.scene.card_end in (End.BEATEN, End.LED_AND_BEATEN):
            yield f"{card} is less use: {self.beats} seems to be in a hand, and not laid down."
        elif hides_better(view, rival, card) and not self.beside(card):
            beside = listed(guards(view, rival))
            yield f"{card} is bare, but with {beside} beside {rival} you can win or duck."
        elif self.scene.card_end is End.THROWN:
            seen = seen_short(view, self.scene.goes_to, card.suit)
            yield seen and f"{seen}, and leads next."
