"""The sentences that say how the better card avoids a trick too many."""

from sphinx_lessons.cards import Suit
from sphinx_lessons.phrases import counted, listed
from sphinx_lessons.sphinx.explain.cause_words import (
    Said,
    shown_out,
    what_beats,
    what_is_out,
    why_trumped,
)
from sphinx_lessons.sphinx.explain.causes import End, Passing, Safety
from sphinx_lessons.sphinx.explain.merit_wording import WINNING_ENDS, MeritWording, Sentences
from sphinx_lessons.sphinx.explain.reasons import ReasonKind as Kind
from sphinx_lessons.sphinx.explain.standing import (
    above,
    below,
    guards,
    hides_better,
    is_high,
    runs,
)

_RIDDANCE = {
    End.THROWN: "throw {} away",
    End.TRUMPED: "let them trump {}",
    End.BEATEN: "drop {} under a higher card",
}
_SURPRISES = {
    Passing.UNOPPOSED: "they may have none left",
    Passing.LAID_DOWN: "the higher ones may be laid down",
    Passing.DRAWN: "the higher ones go on earlier rounds",
    Passing.THROWN: "they may throw the higher ones away",
    Passing.DUCKED: "they may duck",
}


class FewerWords(MeritWording):
    def sentences(self) -> Sentences:
        card, rival = self.card, self.rival
        match self.kind:
            case Kind.LEADS_EXIT | Kind.LIKELY_LOSES:
                yield from self._exit()
                return
            case Kind.SAVES_WINNER if self._is_low_lead():
                yield f"{self.count}, so lose the lead."
                yield f"Low as it is, {rival} may win: {self._few_left(rival.suit)}."
                return
            case Kind.SAVES_WINNER:
                yield from self._losing_early()
            case Kind.STAYS_UNDER:
                yield f"{self.aim}, and {card} cannot win this one."
            case Kind.MAY_BE_BEATEN:
                yield f"{self.aim}, so give {self.left} the best chance to beat you."
            case Kind.SHEDS_HIGH_CARD | Kind.THROWS_HIGH_CARD | Kind.SHEDS_IN_TIME:
                yield from self._shedding()
            case Kind.WINS_WITHOUT_DANGER:
                yield from self._winning_without_danger()
            case Kind.WINS_EARLY:
                yield from self._winning_early()
            case Kind.UNBLOCKS:
                spend = f"so spend the higher card, and keep {rival} to lose with"
                yield f"{self.count}. Even {rival} {self.wins(rival)} this trick, {spend}."
            case Kind.DRAWS_LOW_CARDS:
                why = f"so that they cannot duck under {self.other} later"
                yield f"{self.count}. This draws their low {self.suit_of(card)}, {why}."
            case Kind.EMPTIES_SUIT:
                throw = f"you can throw {self.other} away on one"
                yield f"{self.count}. Once your {self.suit_of(card)} are gone, {throw}."
                yield Said(f"{rival} can wait, to lose with later.", 8, is_against=True)
            case _:
                yield from self._keeping_low()
        yield from self.depending(is_counted_on=self.kind is not Kind.SAVES_WINNER)

    def _exit(self) -> Sentences:
        view, card, noun = self.view, self.card, self.noun(self.card.suit)
        if self.kind is Kind.LIKELY_LOSES and card.suit is self.rival.suit:
            yield f"{self.aim}. Any {noun} may be trumped, so spend {card}, and keep {self.rival}."
            return
        if self.kind is Kind.LIKELY_LOSES:
            yield f"{self.aim}, and {card} may be trumped: {why_trumped(view, card.suit)}."
            return
        higher, lower = above(view, card), below(view, card)
        out = f"{counted(higher, f'higher {noun}')} {'is' if higher == 1 else 'are'} out"
        ducks = ", and only one lower" if lower == 1 else ""
        stands = f"{card} {'is easily' if higher > 2 else 'can be'} beaten"
        what = stands if lower else f"anyone with a {noun} must beat {card}"
        yield f"{self.aim}, and {what}: {out}{ducks}."
        if card.suit is view.trump is not self.rival.suit:
            yield Said(self._never_a_trump(), 6, is_against=True)

    def _keeping_low(self) -> Sentences:
        view, card, rival, danger = self.view, self.card, self.rival, self.other
        trick, when = view.trick, f"when {self.suit_of(rival)} are led"
        if self.kind is Kind.GUARDS_DANGER:
            is_plain = is_high(view, danger) or danger == view.hand.of(danger.suit)[-1]
            guarded = danger if is_plain else f"a higher {self.noun(danger.suit)}"
            keep = f"Keep {rival} as a guard: without it, {guarded} may have to win {when}"
        elif self.kind is Kind.KEEPS_EXIT:
            keep = f"Keep your low {rival} as an exit, to lose the lead with after you win"
        elif card.suit is rival.suit is trick.led and not trick.would_lead(card):
            keep = (
                f"Drop {card} under {trick.winning_card}, and keep {rival} to duck with next time"
            )
        else:
            keep = f"Keep your low {rival}, to duck with {when}"
        yield f"{self.count}. {keep}."
        if self.kind is Kind.KEEPS_EXIT and is_high(view, card) and not self.scene.wins_now:
            yield f"Kept, {card} might win one too many."
        if not (trick.would_lead(card) and above(view, card)) or self.scene.win_chance > 0.3:
            return
        if trick.cards:
            yield Said(f"{self.left} should beat {card}, with {what_beats(view, card)}.", 8)
        elif above(view, card) > 2:
            yield Said(f"{card} should lose, as {what_is_out(view, card)}.", 7)
        else:
            yield Said(f"{card} can lose to {what_beats(view, card)}.", 7)

    def _winning_without_danger(self) -> Sentences:
        view, scene, card, rival = self.view, self.scene, self.card, self.rival
        is_a_try = scene.is_optional and not scene.tricks
        if is_a_try:
            yield f"{self.count}. {self._trying_first()}"
            yield Said(f"If not, {self._riddance()}.", 7)
        else:
            yield f"{self.count}, so {rival} is a danger: {self._riddance()} later."
        if not (is_high(view, rival) or view.trick.cards):
            yield Said(f"Low as it is, it may win: {self._few_left(rival.suit)}.", 8)
        elif card.suit is view.trump and not above(view, card):
            yield Said(f"{card} must win some time anyway.", 7)
        elif card.suit is view.trump is not rival.suit and not is_a_try:
            yield Said(f"A trump cannot be thrown, so play {card} now.", 8)
        elif card.suit is rival.suit and card not in scene.tricks and not is_a_try:
            yield Said(f"Try the lower {self.noun(card.suit)} first, as it may lose.", 8)
        elif hides_better(view, rival, card) and scene.end is End.THROWN:
            yield self._hiding()

    def _winning_early(self) -> Sentences:
        view, scene, card, rival = self.view, self.scene, self.card, self.rival
        take = f"Win with {card}" if scene.win_chance >= 0.8 else f"Try {card}"
        if card.suit is view.trump and not above(view, card):
            take = f"{'It' if scene.tricks == (card,) else card} must win some time, so take it"
        exit_card = scene.exit or "a low card"
        yield f"{self.count}. {take} now, while {exit_card} can still lose the lead."
        if scene.exit == rival:
            yield Said(f"Spend {rival} first, and that exit is gone.", 7, is_against=True)
        elif scene.is_rival_trumped and is_high(view, rival):
            yield Said(f"{rival} would probably be trumped.", 7, is_against=True)

    def _losing_early(self) -> Sentences:
        view, scene, card, rival = self.view, self.scene, self.card, self.rival
        lose = "Let this trick go" if view.trick.cards else "Lose the lead"
        is_feared = scene.pivot == rival and scene.end not in WINNING_ENDS
        is_reserve = scene.is_optional or (scene.pivot == rival and not is_feared)
        if is_reserve and (rival in scene.tricks or not scene.tricks):
            others = f"{self.aim}, and {rival} may not be your only winner"
            keep = f"{lose}, and keep {rival} until you know if you need it."
            yield f"{others if scene.tricks else self.count}."
            yield self._trying_first() if scene.win_chance >= 0.25 else keep
        elif rival in scene.tricks:
            is_thrown, is_last = (
                view.trick.led not in (None, card.suit),
                len(view.hand.of(card.suit)) == 1,
            )
            shed = f"empty your {card.suit.plural}" if is_last else "shed a card"
            yield f"{self.count}, and can wait."
            yield f"Use this trick to {shed}." if is_thrown else f"Lose {card} first."
        elif is_feared:
            yield f"{self.count}, so {rival} is one too many."
            yield f"{lose}, and {self._riddance(rival)} later."
        else:
            lose = f"Lose {card}" if not view.trick.cards and is_high(view, card) else lose
            yield f"{self.count}. {lose} while you can, and keep {rival} to steer with."

    def _shedding(self) -> Sentences:
        scene, card, kind = self.scene, self.card, self.kind
        has_equal = any(card in run and run[1:] for run in runs(self.view, self.view.hand))
        is_named = bool(scene.threats) or scene.pivot != card or (has_equal and not scene.tricks)
        it = card if scene.threats else "one" if is_named else "it"
        if kind is Kind.SHEDS_HIGH_CARD:
            how = f"lose {it} safely under {self.other}"
        elif kind is Kind.THROWS_HIGH_CARD:
            is_length = (
                scene.threats
                and card != self.view.hand.of(card.suit)[-1]
                and not is_high(self.view, card)
            )
            shorten = f"shorten your {card.suit.plural}, before the small ones become winners"
            how = shorten if is_length else f"be rid of {it} while you can"
        else:
            beats = f"{what_beats(self.view, card)} can beat it"
            how = f"lose {it} while {beats if above(self.view, card) else 'it may be trumped'}"
        if scene.threats:
            yield f"{self.count}, so {how}."
        elif is_named:
            yield f"{self.count}. Your {self.noun(card.suit)}s are the danger: {how}."
        else:
            yield f"{self.count}, so {card} is a danger: {how}."
        if safe := self._safety():
            is_plain = card.suit is self.rival.suit or scene.safety is Safety.IS_NEEDED
            yield Said(safe, 6 if is_plain else 9, is_against=True)
        if scene.surprise:
            suit, passing = scene.surprise
            held = self.view.hand.of(suit)
            low = f"Your {suit.plural}" if held[1:] else f"Even {held}"
            yield Said(f"{low} can win, as {_SURPRISES[passing]}.", 8)

    def _safety(self) -> str | None:
        view, rival = self.view, self.rival
        match self.scene.safety:
            case Safety.STEERS:
                highest, noun = view.hand.of(rival.suit)[-1], self.noun(rival.suit)
                return (
                    f"With {rival} beside {highest}, you can win a {noun} or duck it, as you need."
                )
            case Safety.IS_NEEDED if (
                rival not in self.scene.tricks and rival.suit is not self.card.suit
            ):
                return f"Keep {rival} for a later trick."
            case Safety.CAN_BE_THROWN:
                return self._never_a_trump()
            case Safety.IS_LOW:
                return f"{rival} is low enough to duck with later."
            case Safety.IS_GUARDED:
                return self._hiding()
            case Safety.IS_NEVER_LED if out := len(view.rivals.of(rival.suit)):
                few = f"{'only ' * (out < 4)}{counted(out, self.noun(rival.suit))}"
                return f"Kept, {rival} is less risk: with {few} out, its suit may never be led."
            case Safety.IS_NEVER_LED:
                return f"{rival} is safe off lead, as nobody has {rival.suit.plural} to lead."
            case Safety.IS_TRUMPED:
                return f"{rival} is safer, as it is likely to be trumped."
        return None

    def _is_low_lead(self) -> bool:
        is_low = not (is_high(self.view, self.rival) or self.view.trick.cards)
        is_feared = self.scene.pivot == self.rival and self.rival not in self.scene.tricks
        return is_low and is_feared and self.scene.rival_wins_now

    def _few_left(self, suit: Suit) -> str:
        out = counted(len(self.view.rivals.of(suit)), self.noun(suit))
        few = f"with {out} out, they may have none that beats it"
        return shown_out(self.view, suit, self.view.opponents) or few

    def _trying_first(self) -> str:
        return f"Try {self.card} first, and keep {self.rival} until you know if you need it."

    def _hiding(self) -> str:
        view, card, rival = self.view, self.card, self.rival
        fewer, more = guards(view, card), guards(view, rival)
        has = f"only {listed(fewer)}" if fewer else "no low card"
        behind = counted(len(more), "low card") if more[2:] else listed(more)
        return f"{rival} has {behind} to hide behind; {card} has {has}."

    def _riddance(self, card: object = "it") -> str:
        way = "let them beat {}" if above(self.view, self.rival) else "try to throw {} away"
        return _RIDDANCE.get(self.scene.end or End.LED_AND_BEATEN, way).format(card)

    def _never_a_trump(self) -> str:
        return f"You can throw {self.rival} away later, but never a trump."
