"""The sentences that say in what order to play a hand that has winners to spare."""

from sphinx_lessons.cards import Card
from sphinx_lessons.phrases import counted, listed, number_word, sentence
from sphinx_lessons.sphinx.explain.cause_words import (
    FIRST,
    Said,
    higher_than,
    shown_out,
    what_beats,
)
from sphinx_lessons.sphinx.explain.causes import A_FAIR_PART, End, Passing
from sphinx_lessons.sphinx.explain.evidence_words import (
    hiding_words,
    why_it_may_win,
    why_short,
    why_trumped,
)
from sphinx_lessons.sphinx.explain.merit_wording import (
    ALWAYS,
    MOSTLY,
    SELDOM,
    SHOULD_LOSE,
    MeritWording,
    Sentences,
)
from sphinx_lessons.sphinx.explain.need_words import is_exact
from sphinx_lessons.sphinx.explain.standing import (
    above,
    below,
    can_be_trumped_by,
    faces_a_ruff,
    guards,
    is_scarce,
)
from sphinx_lessons.sphinx.explain.tally import is_small, looks_a_winner

_STILL_OF_USE = 0.3


class TimingWords(MeritWording):
    def saves_winner(self) -> Sentences:
        yield self._one_too_many()
        yield self._losing_then()
        if not is_exact(self.scene):
            on_lead = "are on lead" if self.view.trick.cards else "stay on lead"
            yield self.against(f"Win now, and you {on_lead}, with a winner still to lose.", 7)

    def keeps_reserve(self) -> Sentences:
        view, rival = self.view, self.rival
        yield self.counting()
        if rival.suit is view.trump and not above(view, rival):
            hope = "see what else wins first"
            spares = self.scene.tally.doubtful.without([self.card])
            if spares and len(self.scene.tally.sure) >= view.tricks_needed:
                hope = f"hope to be rid of {listed(spares)}"
            if not self.scene.tally.doubtful and self.card.suit is view.trump:
                hope = "be rid of a spare trump"
            yield f"{self._lose()}, and {hope}: {rival} wins whenever you like."
        elif rival.suit is view.trump and self.scene.rival_use > ALWAYS and view.trick.cards:
            yield Said(f"{rival} will win later anyway, so be rid of {self.card} first.", FIRST)
        elif self.scene.rival_use > MOSTLY or (
            is_exact(self.scene) and rival in self.scene.tally.cards
        ):
            fault = self._if_rival_goes_first()
            in_time = " now, while they can still beat you" * (
                not (fault.words or view.trick.cards)
            )
            yield Said(f"{self._lose()}{in_time}: {rival} {self.waits(rival)}.", FIRST)
            yield fault
        elif not self.scene.tally.doubtful:
            yield self._losing_then()
        elif self.scene.rival_use < SELDOM:
            yield f"{self._lose()}, and {self._riddance(rival)} later."
            yield self._if_rival_goes_first()
        else:
            keep = f"{self._lose()}, and keep {rival} until you know if you need it."
            then = f"Then win with it, or {self._riddance('it')}."
            yield Said(f"{keep} {then}", FIRST, briefer=(keep,))

    def _if_rival_goes_first(self) -> Said:
        scene, rival = self.scene, self.rival
        if scene.knock_on:
            return self.knock_on(weight=FIRST)
        is_extra = scene.harm(rival) >= SELDOM and scene.harm_in(rival.suit) >= A_FAIR_PART
        return self.against(f"If {rival} wins this trick, you may take one too many." * is_extra)

    def shuns_low_lead(self) -> Sentences:
        is_beatable = not self.view.trick.cards and above(self.view, self.card) > 0
        need, trumps = self.view.tricks_needed, self.view.hand.of(self.view.trump)
        if self.card in trumps and len(trumps) > need and not is_exact(self.scene):
            enough = f"You need only {number_word(need)}, and have {counted(len(trumps), 'trump')}"
            how = f"while {self.beats} can beat it" if is_beatable else "and try to lose the lead"
            yield Said(f"{enough}, so spend one, {how}.", FIRST)
        else:
            yield self.counting()
            yield Said(f"{self._lose()}{f' to {self.beats}' * is_beatable}.", FIRST)
        yield self.low_as_it_is()

    def keeps_trump_to_lose(self) -> Sentences:
        spare = self.other
        yield self.counting(f", so {spare} must lose" * is_exact(self.scene))
        yield f"Stay off lead, and hope to lose {spare} to {what_beats(self.view, spare)}."
        yield self.against("Trump now, and you are on lead, with too many winners left.")

    def wins_without_danger(self) -> Sentences:
        view, rival = self.view, self.rival
        if above(view, rival):
            yield self.counting()
            yield self.low_as_it_is()
        else:
            yield self._one_too_many()
        now = f"{self.card} must win some time, so take it now"
        yield f"{now}, and {self._riddance(rival)} later."

    def wins_trumps_first(self) -> Sentences:
        yield self.counting(weight=8)
        trumps = self.view.hand.of(self.view.trump)
        is_in_doubt = any(self.scene.records[each].wins < ALWAYS for each in trumps)
        count = ", and see how many win" * is_in_doubt
        yield f"A trump cannot be thrown away, so play yours first{count}."
        if self.is_drawn_by_rival():
            yield self.knock_on(weight=FIRST)
        elif SELDOM < self.scene.rival_use < ALWAYS:
            yield f"Then win with {self.rival}, or throw it away."
        else:
            yield self.keeping_in_reserve()

    def keeps_guarded_winner(self) -> Sentences:
        view, card, rival = self.view, self.card, self.rival
        low = [each for each in self.beside(rival) if above(view, each)]
        beside = f"low {self.suit_of(rival)}" if low[1:] else low[0]
        cash = f"Cash {card} first." if self.beside(card) else f"{card} is bare, so cash it first."
        choice = f"With {beside} beside {rival}, you can win or duck there, as you need."
        if own := [each for each in self.beside(card) if above(view, each)]:
            has, fewer = counted(len(low), "low card"), f"{card} only {number_word(len(own))}"
            choice = f"{rival} is the easier to lose: it has {has} to hide behind, and {fewer}."
        yield self.counting()
        yield Said(f"{cash} {choice}", FIRST, briefer=(choice,))
        if self.is_drawn_by_rival():
            yield self.knock_on()

    def cashes_bare_winner(self) -> Sentences:
        yield self.counting()
        is_unled = not self.view.rivals.of(self.card.suit)
        lose = "throw away" if self.scene.rival_end is End.THROWN else "lose"
        keep = "can win or be lost later" if is_unled else f"is the easier to {lose} later"
        yield Said(f"Cash {self.card} first: {self.rival} {keep}.", FIRST)
        yield Said(self._why_easier(), FIRST)

    def unblocks(self) -> Sentences:
        rival = self.rival
        keep = f"keep {rival}, which can still lose to {what_beats(self.view, rival)}"
        yield self.counting()
        yield Said(
            f"Even {rival} {self.wins(rival)} now, so spend the higher card, and {keep}.", FIRST
        )

    def wins_early(self) -> Sentences:
        view, card, rival, exit_card = self.view, self.card, self.rival, self.scene.exit
        it = "It" if self.scene.tally.cards == (card,) else card
        take = f"Win with {card}"
        if card.suit is view.trump and not above(view, card):
            take = f"{it} must win some time, so take it"
        elif card.suit is view.trump and self.scene.records[card].otherwise >= MOSTLY:
            take = f"{it} cannot be thrown away, and would probably win later, so take it"
        yield self.counting()
        if not exit_card and (guarded := self.guarded()):
            yield Said(f"{take} now, and keep {rival} for {guarded} to hide behind.", FIRST)
            return
        if not exit_card and self.scene.rival_end is End.LED_AND_BEATEN:
            exit_card = rival
        is_one_of_some = (
            exit_card and exit_card != rival and exit_card in self.beside(exit_card)[1:]
        )
        way_out = f"a {self.noun(exit_card.suit)}" if exit_card and is_one_of_some else exit_card
        is_trump_exit = exit_card and exit_card.suit is card.suit is view.trump
        if exit_card and is_trump_exit and not view.trick.cards and below(view, exit_card) == 1:
            draws = f"{card} draws {view.rivals.of(card.suit)[0]}"
            yield Said(
                f"{draws}, so that {what_beats(view, exit_card)} has to take {exit_card}.", FIRST
            )
            yield self.low_as_it_is() if self.scene.rival_wins_now and above(view, rival) else ""
            return
        exits = f"{take} now, while you can still lose the lead with {way_out}."
        if not way_out:
            beat = "beat or trump" if view.rivals.of(view.trump)[2:] else "beat"
            exits = f"{take} now, while they can still {beat} your next lead."
        yield Said(exits, FIRST)
        if not (view.trick.cards or looks_a_winner(view, rival)) and self.scene.rival_wins_now:
            yield self.low_as_it_is()
        elif self._is_unled(card) and not (self._is_unled(rival) or above(view, rival)):
            yield Said(f"{card} wins only if you lead it; {rival} can win on their lead.", FIRST)
        elif self.is_drawn_by_rival() and not above(view, rival):
            yield self.knock_on(weight=FIRST)
        elif self.is_last_call() and self.scene.gain(card) >= SELDOM:
            unled = sentence(f"{self.suit_of(card)} may not be led again.")
            yield Said(self.if_kept(), 8, briefer=(unled,))
        elif self.scene.is_rival_trumped and not (view.trick.cards or above(view, rival)):
            yield self.against(f"{rival} is less sure: {why_trumped(view, rival.suit)}.")
        elif self._is_unled(rival):
            yield self.against(
                f"Nobody else has {self.suit_of(rival)}, so {rival} wins only if you lead it.",
                FIRST,
            )
        elif not (view.trick.cards or above(view, rival)):
            yield self.keeping_in_reserve()
        elif self.scene.knock_on:
            yield self.knock_on()
        elif exit_card == rival:
            has_twin = any(above(view, each) == above(view, rival) for each in self.beside(rival))
            gone = "you have one low card fewer" if has_twin else "that way out is gone"
            yield self.against(f"Spend {rival} instead, and {gone}.")
        elif (guarded := self.guarded()) and not view.trick.cards:
            yield self.against(f"Keep {rival} too, for {guarded} to hide behind.")

    def wins_with_doubtful(self) -> Sentences:
        view, card, exit_card, then = self.view, self.card, self.scene.exit, ", so use it"
        if exit_card and exit_card.suit is view.trump:
            then = f"; then lead {exit_card}, while {what_beats(view, exit_card)} can beat it"
        elif exit_card and above(view, exit_card) > 1:
            then = f", and {exit_card} can then lose the lead"
        yield self.counting()
        if not view.trick.cards:
            yield Said(f"{card} is in doubt and {self.rival} is not, so play {card} first.", FIRST)
            why = why_it_may_win(self.scene, card, is_now=True)
            yield Said(f"It should win now: {why}.", 9, briefer=("It should win now.",))
            yield Said("Then you know how many more you need.", FIRST)
            return
        yield Said(f"{card} {self.wins(card)} now{then}.", FIRST)
        has_twin = any(above(view, each) == above(view, card) for each in self.beside(card))
        if has_twin or not SELDOM < self.scene.records[card].otherwise < ALWAYS:
            yield self.knock_on(weight=9) if self.scene.knock_on else self._use_of_rival()
            return
        doubt = f"Kept, {card} might win or lose to {self.beats}"
        yield Said(f"{doubt}, and you would find out too late.", FIRST)
        if self.rival.suit is card.suit and not above(view, self.rival):
            yield Said(f"{self.rival} can wait.", 7)

    def _use_of_rival(self) -> Said:
        rival, use = self.rival, self.scene.rival_use
        if use < SELDOM:
            is_low = above(self.view, rival) > above(self.view, self.card)
            how = "is easier to lose with" if is_low else "can be thrown away"
            return self.against(f"{rival} {how} later.")
        then = "wins whenever you need it" if use > ALWAYS else "can then win or lose, as you need"
        return self.against(f"{rival} {then}.")

    def tries_doubtful(self) -> Sentences:
        rival = self.rival
        keep = f"Keep {rival}, to win with or throw away once you know."
        if rival.suit is self.view.trump:
            keep = f"{rival} wins whenever you like, so it can wait."
        elif not SELDOM <= self.scene.rival_use <= ALWAYS:
            keep = self.keeping_in_reserve().words
        yield self.counting()
        yield Said(f"{self._doubt()}, so find out first.", FIRST)
        yield self.knock_on(weight=FIRST) if self.is_drawn_by_rival() else self.against(keep, FIRST)

    def settles_doubtful(self) -> Sentences:
        view, rival, exit_card, guarded = self.view, self.rival, self.scene.exit, self.guarded()
        find_out = f"{self._doubt()}, so find out now"
        is_a_winner = looks_a_winner(view, rival) or rival in self.scene.tally.cards
        if is_a_winner and exit_card != rival and self.scene.rival_use < SELDOM:
            is_trump = self.card.suit is view.trump is not rival.suit
            later = self.never_a_trump()[:-1] if is_trump else f"{rival} can be lost later"
            then = later and f". {later}"
        elif is_a_winner and self.scene.rival_use > ALWAYS:
            then = ""
        elif is_a_winner and exit_card != rival and above(view, rival) <= 2:
            then = f". Then you know whether you want a trick from {rival}"
        elif exit_card == rival:
            then = f", while you still have {exit_card} to lose the lead with"
        else:
            use = f"for {guarded} to hide behind" if guarded else "to duck with"
            then = f", and keep {rival} {use}"
        yield self.counting()
        yield Said(f"{find_out}{then}.", FIRST)

    def _is_unled(self, card: Card) -> bool:
        """Whether, on lead, it is in a side suit that nobody else could lead."""
        view = self.view
        return not (view.trick.cards or view.rivals.of(card.suit) or card.suit is view.trump)

    def _doubt(self) -> str:
        view, card = self.view, self.card
        higher = higher_than(view, card)
        if 0 < len(higher) < 3 and any(above(view, c) == len(higher) for c in self.beside(card)):
            return f"How many {self.suit_of(card)} win depends on who has {listed(higher)}"
        if is_small(view, card) and self.scene.records[card].passing_now is Passing.DUCKED:
            return f"They may beat {card} or duck it"
        if higher:
            return f"{card} may win or lose to {self.beats}"
        short = why_short(view, card.suit)
        return f"{card} may win or be trumped{f' ({short})' * is_scarce(view, card.suit)}"

    def _lose(self) -> str:
        if not self.view.trick.cards:
            return (
                "Lose the lead" if self.scene.win_chance < SHOULD_LOSE else "Try to lose the lead"
            )
        return "Play low" if self.view.trick.would_lead(self.card) else "Let this trick go"

    def _losing_then(self) -> str:
        if self.scene.rival_use >= _STILL_OF_USE:
            know = "cash it or throw it away, once you know what else wins"
            if self.rival.suit is self.view.trump:
                know = "win with it once you know what else wins"
            return f"{self._lose()}, and keep {self.rival}: {know}."
        return f"{self._lose()}, and {self._riddance(self.rival)} later."

    def _one_too_many(self) -> Said:
        return self.counting(f", so {self.rival} is one too many" * is_exact(self.scene))

    def _riddance(self, name: object) -> str:
        view, rival = self.view, self.rival
        if above(view, rival) and (
            rival.suit is view.trump or self.scene.rival_end is not End.THROWN
        ):
            return f"lose {name} to {what_beats(view, rival)}"
        is_trumped = self.scene.rival_end is End.TRUMPED
        return f"get rid of {name}" if is_trumped else f"throw {name} away"

    def _why_easier(self) -> str:
        """What the player can see that makes one top card safer to keep than another."""
        view, card, rival, suits = self.view, self.card, self.rival, self.suit_of(self.rival)
        out, rival_out = (len(view.rivals.of(each.suit)) for each in (card, rival))
        rival_low = view.hand.of(rival.suit)[0]
        short = why_short(view, rival.suit)
        if not out:
            return f"Nobody else has {self.suit_of(card)}, so {card} wins only if you lead it."
        if (armed := can_be_trumped_by(view, rival.suit)) and not faces_a_ruff(view, card.suit):
            return f"{shown_out(view, rival.suit, armed)}, and may trump it."
        if not rival_out:
            caught = f"Kept, {card} may have to win a {self.noun(card.suit)} lead"
            return f"{caught}, but nobody has {suits} to lead."
        if self.is_drawn_by_rival():
            return self.knock_on().words
        if faces_a_ruff(view, rival.suit) and not faces_a_ruff(view, card.suit):
            return f"{sentence(short)}, so it may be trumped."
        if hiding := hiding_words(view, card, rival):
            return hiding
        if short and (rival_out < out or not why_short(view, card.suit)):
            return f"{sentence(short)}, so {suits} may never be led."
        if rival_out < out:
            fewer = counted(rival_out, self.noun(rival.suit))
            return f"With just {fewer} out, they are the less likely to be led."
        if rival_low != rival and above(view, rival_low) and not guards(view, card):
            return f"With {rival_low} beside it, you can win or duck, as you need."
        if (exit_card := self.scene.exit) and exit_card.suit is card.suit:
            return f"Then {exit_card} loses the lead, and you can throw on that suit."
        return f"Kept, {card} may have to win a {self.noun(card.suit)} lead."
