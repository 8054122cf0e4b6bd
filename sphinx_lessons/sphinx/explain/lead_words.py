"""The sentences that say what to lead, so as to win enough tricks."""

from sphinx_lessons.cards import Cards
from sphinx_lessons.phrases import listed, number_word, sentence
from sphinx_lessons.sphinx.explain.cause_words import (
    FIRST,
    Said,
    higher_than,
    shown_out,
    what_beats,
)
from sphinx_lessons.sphinx.explain.causes import End, Link, Passing
from sphinx_lessons.sphinx.explain.evidence_words import seen_short, why_it_may_win, why_trumped
from sphinx_lessons.sphinx.explain.merit_wording import (
    MOSTLY,
    SELDOM,
    MeritWording,
    Sentences,
)
from sphinx_lessons.sphinx.explain.standing import (
    above,
    below,
    can_be_trumped_by,
    faces_a_ruff,
    is_high,
)
from sphinx_lessons.sphinx.explain.tally import looks_a_winner, sure_winners


class LeadWords(MeritWording):
    def draws_trumps(self) -> Sentences:
        view, winner = self.view, self.other
        is_named = winner == self.rival or view.hand.of(winner.suit)[-1] == winner
        protected = winner if is_named else f"your {self.suit_of(winner)}"
        if not above(view, self.card):
            yield f"{self.aim}, so draw their trumps before you play {protected}."
        elif view.tricks_needed == view.tricks_left:
            hope = f"hope that nobody plays {self.beats}"
            yield f"{self.aim}, so {hope}, and draw trumps before you play {protected}."
        else:
            uses = f"this uses up their trumps, and so protects {protected}"
            yield f"{self.aim}. Even if it loses, {uses}."
        if self.scene.is_over or not self.scene.is_rival_trumped:
            risk = f"Otherwise a {self.noun(winner.suit)} may be trumped"
            yield Said(f"{risk}: {why_trumped(view, winner.suit)}.", 8, briefer=(f"{risk}.",))

    def starts_trumps(self) -> Sentences:
        yield f"{self.aim}. Start on trumps, and draw theirs before you open your other suits."
        yield (
            self.knock_on()
            if self.scene.knock_on
            else self.against(f"Keep {self.rival} for later.")
        )

    def delays_winner(self) -> Sentences:
        later = f"keep {self.rival} until they have used up more trumps"
        yield f"{self.aim}, so try {self.card} first, and {later}."

    def forces_trump(self) -> Sentences:
        view, card = self.view, self.card
        uses = f"{card} either wins or uses up a trump"
        yield f"{self.aim}. {sentence(why_trumped(view, card.suit))}, so {uses}."
        if self.scene.records[self.rival].wins >= MOSTLY and not faces_a_ruff(
            view, self.rival.suit
        ):
            yield f"Keep {self.rival} as your way back in."
        else:
            saved = self.rival if looks_a_winner(view, self.rival) else "your other cards"
            yield f"That gives {saved} a better chance to win."

    def offers_low_card(self) -> Sentences:
        card, rival = self.card, self.rival
        yield f"{self.aim}. They may trump this lead: {why_trumped(self.view, card.suit)}."
        tops = Cards(each for each in self.view.hand.of(rival.suit) if not above(self.view, each))
        kept = f"your top {self.suit_of(rival)}" if tops[1:] else rival
        if self.scene.win_chance > self.scene.rival_use:
            yield self.slips_through()._replace(is_against=False)
        else:
            safer = kept if self.scene.gain(*tops) > 0 else "your other cards"
            yield f"So offer them {card}: that may use up a trump, and makes {safer} safer."

    def cashes_winner(self) -> Sentences:
        view, scene, card, rival = self.view, self.scene, self.card, self.rival
        noun, small = self.noun(card.suit), [c for c in self.beside(card) if above(view, c)]
        if card.suit is view.trump and view.rivals.of(card.suit):
            so = f", so that {small[-1]} may win too" if small else ""
            yield f"{self.aim}. {card} is sure to win, and draws their trumps{so}."
        elif card.suit is view.trump:
            yield f"{self.aim}. {card} is sure to win, and they must throw cards away on it."
        elif not view.rivals.of(card.suit):
            yield f"{self.aim}. Nobody else has a {noun}, so {card} can win only if you lead it."
        elif scene.card_end is End.THROWN and scene.rival_wins_now and not above(view, rival):
            likelier = f"they seem likelier to lead {self.suit_of(rival)} than {noun}s"
            twins = [each for each in self.beside(card) if not above(view, each)]
            if void := shown_out(view, card.suit, view.opponents):
                likelier = f"{void}, so they may never be led to you"
            elif twins:
                likelier = f"with {twins[-1]}, you then have a way back in through both suits"
            yield f"{self.aim}. Cash {card}, and keep {rival} for later: {likelier}."
            return
        elif scene.card_end is End.TRUMPED:
            yield f"{self.aim}. Cash {card} now, before they throw their {noun}s and can trump it."
        else:
            yield f"{self.aim}. Cash {card} while you have the lead."
            yield Said(self.if_kept(), 8)
        yield from self._why_rival_waits()

    def keeps_the_lead(self) -> Sentences:
        if self.view.rivals.of(self.other.suit):
            yield f"{self.aim}. Winning first keeps you on lead, for a trick from {self.other}."
        else:
            yield f"{self.aim}. Cash {self.card}, and stay on lead to win with {self.other}."
        yield from self._why_rival_waits()

    def runs_winners(self) -> Sentences:
        last, suits = self.other, self.suit_of(self.card)
        yield f"{self.aim}. Play your {suits} first, and save {last} for later."
        beats = what_beats(self.view, last)
        yield f"Whoever cannot follow has to throw cards away, and may let {beats} go."

    def leads_high(self) -> Sentences:
        card, rival = self.card, self.rival
        if not above(self.view, card):
            catch = f"{rival} could lose to {self.between()}"
            if self.view.tricks_needed == 1 and not self.scene.is_lost:
                yield f"{self.aim}, so take it while you have the lead."
                yield f"{catch}, and then {card} may never get its turn."
                return
            catch += f", which {card} may catch"
            yield f"{self.aim}, so lead from the top: {catch}."
            return
        yield f"{self.aim}, so try your higher card first."
        if self.scene.card_end is End.THROWN:
            yield f"If {rival} loses to {self.between()}, {card} may never get its turn."
        else:
            yield f"Whoever has {self.beats} may want no trick, and duck it."
            yield f"{rival} is harder to duck under, and would cost you the lead."

    def tries_before_entry(self) -> Sentences:
        back_in = ", and bring you back in" * (self.view.tricks_needed > 1)
        view, suits, record = self.view, self.suit_of(self.card), self.scene.records[self.card]
        is_needed = record.is_needed >= MOSTLY and not self.beside(self.card)
        if is_needed and self.scene.gain(self.card) >= SELDOM:
            best = f"{self.card} must be one, and has its best chance now"
            yield f"{self.aim}. {best}: {self._why_now()}."
            yield f"{self.rival} can wait."
            return
        if 0 < (sure := len(sure_winners(view, view.hand))) < view.tricks_needed:
            can_count = f"and can count on only {number_word(sure)}"
            yield f"{self.aim}, {can_count}, so try for more in {suits} while you are on lead."
        else:
            yield f"{self.aim}. Try {self.card} while you are on lead."
        if self.fallback(self.rival).words:
            yield f"If it loses, {self.rival} can still win{back_in}."

    def _why_now(self) -> str:
        if self.scene.records[self.card].passing_now is Passing.DUCKED:
            return f"whoever has {self.beats} may still duck it"
        return why_it_may_win(self.scene, self.card, is_now=True)

    def tries_best_chance(self) -> Sentences:
        view, card = self.view, self.card
        higher, noun = higher_than(view, card), self.noun(card.suit)
        if view.tricks_needed == view.tricks_left and not self.scene.is_lost:
            yield f"{self.aim}, so {card} must get past {self.beats}."
            yield f"Try it now, while they may still have a lower {noun} to duck with."
            yield self.against(f"{self.rival} can wait.", 7)
            return
        if card.suit is view.trump and self.beside(card):
            yield f"{self.aim}. Start on trumps: they may duck {card}."
            if self.scene.win_chance < MOSTLY:
                yield "If not, that uses up a higher trump, and helps your other cards to win."
            return
        if card.suit is view.trump:
            yield f"{self.aim}, so try {card} now: whoever has {self.beats} may hold it back."
            yield self.fallback(self.rival)
            return
        if (
            view.tricks_needed == 1
            and not above(view, self.rival)
            and self.fallback(self.rival).words
            and not self.scene.is_rival_trumped
        ):
            yield f"{self.aim}, so give yourself two chances."
            yield Said(
                f"Even {card} may win if you lead it: {self._why_now()}.",
                briefer=(f"Even {card} may win if you lead it.",),
            )
            yield Said(f"If it loses, {self.rival} can still win later.", FIRST)
            return
        yield f"{self.aim}, so try {card} while you have the lead."
        if card.suit is self.rival.suit and self.scene.is_rival_trumped:
            yield self.slips_through()
            return
        if self.scene.card_end is End.LED_AND_BEATEN and self.scene.rival_wins_now:
            yield f"Whoever has {self.beats} may duck it now; later they may have no choice."
            return
        armed = shown_out(view, card.suit, can_be_trumped_by(view, card.suit))
        if armed and self.scene.gain(*view.hand.without([card])) >= SELDOM:
            yield f"{armed}, but if they trump it, that is one trump fewer."
        elif armed or higher[2:]:
            yield f"It may win: {why_it_may_win(self.scene, card, is_now=True)}."
        else:
            only = f"the only higher {noun}{'s' * len(higher[1:])}, {listed(higher)}"
            hope = f"{only}, may be laid down{' or held back' * bool(below(view, card))}."
            void = not view.rivals.of(view.trump) and shown_out(view, card.suit, view.opponents)
            yield Said(f"{void}, and {hope}" if void else sentence(hope), briefer=(sentence(hope),))
        if (
            self.scene.is_rival_trumped
            and not above(view, self.rival)
            and card.suit is not self.rival.suit
        ):
            yield self.against(
                f"{self.rival} may be trumped now: {why_trumped(view, self.rival.suit)}."
            )
            return
        if not above(view, self.rival):
            yield self.fallback(self.rival)
            return
        others = view.hand.without([card, *view.hand.of(self.rival.suit)])
        reserves = (each for each in others if above(view, each) <= 1)
        if reserve := min(reserves, key=lambda each: above(view, each), default=None):
            yield self.fallback(reserve, 7)
        yield from self._why_rival_waits()

    def sets_up(self) -> Sentences:
        yield f"{self.aim}. {self._setting_up()}"
        yield from self._why_rival_waits() if self.rival.suit is not self.card.suit else ()

    def throws_in(self) -> Sentences:
        view, scene, winner = self.view, self.scene, self.other
        suits, left = self.suit_of(winner), self.left
        can_duck = view.hand.of(winner.suit).without([self.card, winner])
        is_open = (
            can_duck and above(view, winner) and not shown_out(view, winner.suit, view.opponents)
        )
        seen = seen_short(view, view.opponents[1], self.card.suit) or seen_short(
            view, view.opponents[0], self.rival.suit
        )
        give = f"{self.aim}. Give the lead away"
        if (
            winner.suit is self.rival.suit
            and self.rival < winner
            and self.card.suit is not winner.suit
        ):
            yield f"{self.aim}. Leave {suits} for them to lead."
            yield f"{winner} needs your low {suits} to wait behind, until their higher ones fall."
        elif scene.otherwise is End.TRUMPED:
            yield f"{give}, and keep {winner} until they have used up more trumps."
        elif (
            (scene.goes_to, scene.rival_goes_to) == view.opponents and above(view, winner) and seen
        ):
            escape = f"{winner} can escape {what_beats(view, winner)}"
            yield f"{self.aim}. If {left} has the lead, you play last, and {escape}."
            yield f"{seen}, so {self.card} is the likelier to put {left} in."
        elif scene.end is End.WINS_FOLLOWING and is_open:
            last = f"if they lead {suits}, you may play last"
            yield f"{give}. Led, {winner} must get past both opponents; {last}."
        elif scene.end is End.WINS_ON_LEAD and above(view, winner):
            yield f"{give}, and save {winner} for the end: by then their {suits} may have gone."
        elif scene.end is End.WINS_TRUMPING:
            yield f"{give}, and wait for a chance to trump with {winner}."
        else:
            yield f"{give}: {winner} does better if they lead {suits} than if you do."

    def _setting_up(self) -> str:
        view, card, winner, suits = self.view, self.card, self.other, self.suit_of(self.card)
        higher, held = higher_than(view, winner), view.hand.of(card.suit)
        helped = winner if self.scene.gain(winner) > 0 else f"your other {self.suit_of(winner)}"
        if armed := shown_out(view, card.suit, can_be_trumped_by(view, card.suit)):
            safer = f"That gives {helped} a better chance."
            return f"{armed}, so if {card} loses, it may use up a trump. {safer}"
        if len(held) == 2 == view.tricks_left and card < winner and len(higher) == 1:
            return f"{card} may win or drive out {higher[0]}, and then {winner} is top."
        is_begun = any(trick.led is card.suit for trick in view.history)
        start = f"{'Go on with' if is_begun else 'Start on'} {suits}"
        if card.suit is view.trump and len(higher) >= len(held):
            how = "by trumping" if self.scene.end is End.WINS_TRUMPING else "later"
            return f"This draws one of their trumps, so {winner} is likelier to win {how}."
        if card.suit is view.trump and not above(view, card):
            return f"Draw their trumps from the top, and {winner} may win too."
        if not above(view, card):
            outlast = "some of theirs may be laid down, so your small ones can outlast the rest"
            return f"{start} from the top: {outlast}."
        if higher != higher_than(view, card):
            start += ", leading a low one" * (card < winner)
            return f"{start}: each round uses up theirs, and gives {helped} a better chance."
        if len(higher) == 1:
            return (
                f"{card} may win; or else {higher[0]} can be driven out, and then {winner} is top."
            )
        if len(higher) < len(held):
            return f"{start}: once {listed(higher)} have gone, {winner} is top."
        return f"{start}: this may drive out one higher card, and {winner} may get past the rest."

    def _why_rival_waits(self) -> Sentences:
        view, scene, rival = self.view, self.scene, self.rival
        if scene.is_rival_trumped and is_high(view, rival):
            return  # The fault says so.
        if scene.knock_on and scene.is_linked(Link.BARED, Link.NO_ENTRY):
            yield self.knock_on()
        elif not above(view, rival) and scene.records[rival].wins >= 0.5:
            is_entry = scene.rival_wins_later and 1 < view.tricks_needed < view.tricks_left
            yield self.against(
                f"{rival} can wait, {'as your way back in' if is_entry else 'in reserve'}."
            )
        elif not looks_a_winner(view, rival) and scene.records[rival].otherwise < SELDOM:
            yield self.against(f"{rival} would just give up the lead.", 7)
