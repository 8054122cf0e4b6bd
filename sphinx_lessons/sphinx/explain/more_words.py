"""The sentences that say how the better card wins a trick that is needed."""

from collections.abc import Iterator

from sphinx_lessons.phrases import counted, listed
from sphinx_lessons.sphinx.explain.cause_words import (
    FEW_OUT,
    Said,
    higher_than,
    let_down_words,
    shown_out,
    what_beats,
    what_is_out,
    why_trumped,
)
from sphinx_lessons.sphinx.explain.causes import End, Passing
from sphinx_lessons.sphinx.explain.merit_wording import MeritWording, Sentences
from sphinx_lessons.sphinx.explain.reasons import ReasonKind as Kind
from sphinx_lessons.sphinx.explain.standing import (
    above,
)
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES

_WORDS = {
    Kind.TRIES_BEFORE_ENTRY: "Try {card} while you are on lead. If it loses, {rival} can still "
    "win, and bring you back in.",
    Kind.CAPTURES: "{rival} would fall under {other}. Beat {other} with {card}, and {rival} is "
    "left with {left_above} above it.",
    Kind.WINS_CHEAPLY: "{card} {wins} this one, and leaves {rival} to win another.",
    Kind.WINS_THE_LEAD: "Winning gives you the lead, so that you can lead {other} and make a "
    "trick of it.",
    Kind.KEEPS_THE_LEAD: "Winning first keeps you on lead, for a trick from {other}.",
    Kind.RUNS_WINNERS: "Run your {suits} first: to make room, they may throw {beats_other} away, "
    "and leave {other} to win.",
    Kind.SAVES_TRUMP_TO_DRAW: "Keep your trumps for drawing theirs. If you spend {rival}, they "
    "may be left with one to trump {other}.",
    Kind.SAVES_TRUMP_TO_RUFF: "Keep {rival} to trump with, when they have to follow suit.",
    Kind.GUARDS_WINNER: "Keep {rival} to play under {beats_other}, so that {other} can win a "
    "later round.",
    Kind.EMPTIES_SUIT_TO_TRUMP: "Once your {suits} are gone, you can trump one with {other}.",
}


class MoreWords(MeritWording):
    def sentences(self) -> Sentences:
        view, card, rival = self.view, self.card, self.rival
        match self.kind:
            case Kind.KEEPS_TOP_CARD:
                yield self._saving()
            case Kind.TAKES_NEEDED_TRICK:
                yield from self._taking_in_time()
            case Kind.SAVES_TRUMP_TO_RUFF if not view.trick.would_lead(rival):
                later = f"{rival} can trump another"
                yield f"{self.aim}. {card} {self.wins(card)} this one, and {later}."
            case Kind.DRAWS_TRUMPS:
                yield self._drawing_trumps()
            case Kind.PLAYS_HIGH:
                yield self._playing_high()
            case Kind.SETS_UP:
                yield from self._setting_up()
            case Kind.KEEPS_ENTRY | Kind.THROWS_IN:
                yield f"{self.aim}. {self._waiting()}."
            case kind:
                higher = higher_than(view, rival)
                yield f"{self.aim}. " + _WORDS[kind].format(
                    card=card,
                    rival=rival,
                    other=self.other,
                    suits=self.suit_of(card),
                    wins=self.wins(card),
                    beats_other=what_beats(view, self.other),
                    left_above=f"only {listed(higher)}" if higher else "nothing",
                )
        if self.kind in (Kind.KEEPS_TOP_CARD, Kind.GUARDS_WINNER):
            yield from self._spare()
        if self.scene.let_down:
            seeming, end = self.scene.let_down
            yield f"Do not count on {seeming}, which {let_down_words(view, seeming, end)}."
        yield from self.depending(is_counted_on=self.kind not in (Kind.SETS_UP, Kind.THROWS_IN))

    def _drawing_trumps(self) -> str:
        view, winner = self.view, self.other
        protected = f"your {self.suit_of(winner)}" if above(view, winner) else winner
        if above(view, self.card):
            protects = f"uses up their trumps, and so protects {protected}"
            return f"{self.aim}. Even if it loses, this {protects}."
        return f"{self.aim}, so draw their trumps before you play {protected}."

    def _playing_high(self) -> str:
        view, card, rival = self.view, self.card, self.rival
        between = listed(higher_than(view, rival).without(higher_than(view, card))[-2:], "or")
        if view.trick.cards:
            risk = f"{self.left} plays after you, and could beat {rival} with {between}"
            return f"{self.aim}, so play high: {risk}."
        stands = f"{what_is_out(view, card)}, while {rival} also loses to {between}"
        return f"{self.aim}, so try your higher card: {stands}."

    def _taking_in_time(self) -> Sentences:
        view, card, scene = self.view, self.card, self.scene
        noun, out = self.noun(card.suit), len(view.rivals.of(card.suit))
        if view.trick.led not in (None, card.suit) and above(view, card):
            yield f"{self.aim}. Trumping makes a trick of {card}."
            yield Said(f"Kept, it may fall to {what_beats(view, card)} when trumps are led.", 7)
            return
        if not view.trick.cards and card.suit is self.rival.suit and card < self.rival:
            yield f"{self.aim}. Risk a low {noun} first, and keep {self.rival} for later."
            return
        if card.suit is view.trump and not above(view, card):
            yield f"{self.aim}, so take this one."
        elif view.trick.cards or above(view, card) == 0 or scene.win_chance >= 0.8:
            yield f"{self.aim}, so take this one while you can."
        else:
            yield f"{self.aim}, so try {card} while you have the lead."
        is_at_risk_now = not view.trick.cards and shown_out(view, card.suit, view.opponents)
        if not (out or view.trick.cards):
            yield Said(f"Nobody else has a {noun}, so {card} can win only if you lead it.", 7)
        elif scene.card_end is End.THROWN:
            few = f"with only {counted(out, noun)} out, " * (0 < out <= FEW_OUT)
            yield Said(f"Kept, it may go to waste: {few}{noun}s may not be led to you.", 7)
        elif scene.card_end is End.TRUMPED and not is_at_risk_now:
            yield Said(f"Kept, it may be trumped: {why_trumped(view, card.suit)}.", 7)
        elif above(view, card) and len(view.trick.cards) == 2:
            falls = f"kept, it may fall to {what_beats(view, card)}"
            yield Said(f"Playing last, {card} cannot be beaten; {falls}.", 7)
        elif above(view, card) and view.trick.cards:
            yield Said(f"Now only {self.left} can beat {card}; later, either of them might.", 7)
        if scene.rival_wins_now and scene.rival_wins_later:
            yield Said(f"{self.rival} can wait, as your way back in.", 8, is_against=True)
        elif card.suit is self.rival.suit and not view.trick.would_lead(self.rival):
            yield Said(f"{self.rival} cannot beat {view.trick.winning_card}.", 6, is_against=True)

    def _setting_up(self) -> Sentences:
        view, card, winner = self.view, self.card, self.other
        higher, suits = higher_than(view, winner), f"{self.noun(card.suit)}s"
        if higher != higher_than(view, card):
            uses = f"each round uses up theirs, and gives {winner} a better chance"
            yield f"{self.aim}. Start on {suits} with a low one: {uses}."
        elif len(higher) == 1:
            yield f"{self.aim}. Only {higher[0]} beats {winner}: drive it out, and {winner} is top."
        elif len(higher) < len(view.hand.of(card.suit)):
            yield f"{self.aim}. Start on {suits}: once {listed(higher)} have gone, {winner} is top."
        else:
            yield f"{self.aim}. Start on {suits}: once they run out of higher ones, {winner} wins."
        if self.scene.rival_wins_later and self.rival.suit is not card.suit:
            yield Said(f"{self.rival} can wait, as your way back in.", 8, is_against=True)
        elif self.scene.otherwise is End.THROWN:
            yield Said(f"Wait, and {suits} may never be led.", 8)

    def _waiting(self) -> str:
        """A winner is kept back, or the lead is given away, for the sake of another card."""
        view, scene, winner = self.view, self.scene, self.other
        suits, is_entry = f"{self.noun(winner.suit)}s", self.kind is Kind.KEEPS_ENTRY
        wait = f"{self.rival} can win later, so keep it" if is_entry else "Give the lead away"
        if scene.otherwise is End.TRUMPED:
            if is_entry:
                return f"{wait}: win now, and you have to lead {winner} while it can be trumped"
            return f"{wait}, and keep {winner} for later, when their trumps may be gone"
        left, right = (SEAT_NAMES[seat] for seat in view.opponents)
        if not is_entry and (scene.goes_to, scene.rival_goes_to) == tuple(view.opponents):
            last = f"so that you play last and {winner} is safer"
            return f"Give the lead to {left}, {last}. {self.rival} would let {right} in"
        has_choice = view.hand.of(winner.suit).without([self.card])[1:]
        if scene.end is End.WINS_FOLLOWING and above(view, winner) and has_choice:
            sees = f"you see whether {what_beats(view, winner)} is played before you risk {winner}"
            return f"{wait}, and let them lead {suits}: then {sees}"
        if scene.end is End.WINS_FOLLOWING or not is_entry:
            return f"{wait}, and let them lead {suits} to {winner}"
        can_give_one = view.tricks_needed < view.tricks_left - 1
        if above(view, winner) and scene.passing is not Passing.DUCKED and can_give_one:
            gone = what_beats(view, winner) if above(view, winner) == 1 else "their higher ones"
            has = "has" if above(view, winner) == 1 else "have"
            return f"{wait} as a way back in, to lead your {suits} once {gone} {has} gone"
        return f"{wait} as a way back in, to lead {winner}"

    def _saving(self) -> str:
        view, rival, best = self.view, self.rival, self.view.trick.winning_card
        if self.scene.end is End.WINS_TRUMPING:
            why = "it can trump a later trick"
        elif not view.rivals.of(rival.suit):
            why = f"nobody else has {self.noun(rival.suit)}s, so it can win when you lead it"
        elif above(view, rival) > 2:
            why = f"it can win once they run short of {self.noun(rival.suit)}s"
        elif best and best.suit is rival.suit and best > rival:
            why = f"with {best} gone, {what_is_out(view, rival)}"
        else:
            why = what_is_out(view, rival)
        if self.scene.wins_now:
            return (
                f"{self.aim}. {self.card} {self.wins(self.card)} this one, so save {rival}: {why}."
            )
        if view.trick.cards and view.trick.would_lead(self.card):
            return f"{self.aim}. Try for one with {self.card}, with {rival} in reserve: {why}."
        return f"{self.aim}, so save {rival} for later: {why}."

    def _spare(self) -> Iterator[Said]:
        """Why a card that looks like a winner can go instead."""
        view, card = self.view, self.card
        if above(view, card) or view.trick.would_lead(card) or card.suit is self.rival.suit:
            return
        out, top = len(view.rivals.of(card.suit)), view.hand.of(card.suit)[-1]
        if top != card:
            yield Said(f"{top} already wins if {card.suit.plural} are led.", 8)
        elif self.scene.card_end is End.THROWN:
            few = f"only {counted(out, card.suit.singular)} out" * (0 < out <= FEW_OUT)
            why = shown_out(view, card.suit, view.opponents) or few
            yield Said(f"{card} may never be led to{f' ({why})' * bool(why)}.", 8)
        elif self.scene.card_end is End.TRUMPED:
            yield Said(f"{card} would probably be trumped.", 8)
