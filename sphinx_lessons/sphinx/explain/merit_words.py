"""The sentences that say what the better of two cards does."""

from collections.abc import Iterator

from sphinx_lessons.cards import Card, Cards, Suit
from sphinx_lessons.phrases import counted, listed, number_word, sentence
from sphinx_lessons.sphinx.explain.cause_words import (
    Said,
    higher_than,
    supposing,
    what_beats,
    what_is_out,
)
from sphinx_lessons.sphinx.explain.causes import End, Safety
from sphinx_lessons.sphinx.explain.lies import LieKind
from sphinx_lessons.sphinx.explain.plans import Role
from sphinx_lessons.sphinx.explain.reasons import Reason
from sphinx_lessons.sphinx.explain.reasons import ReasonKind as Kind
from sphinx_lessons.sphinx.explain.sabotage_words import sabotage_sentences
from sphinx_lessons.sphinx.explain.standing import (
    above,
    below,
    guards,
    is_high,
    is_sure_to_win,
    runs,
)
from sphinx_lessons.sphinx.explain.vocabulary import as_odds, suit_noun
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES

# `aim` is what the player needs, and `count` adds where it will come from.
_WORDS = {
    Kind.STAYS_UNDER: "{aim}, and {card} cannot win this one.",
    Kind.MAY_BE_BEATEN: "{aim}, so give {left} the best chance to beat you.",
    Kind.WINS_WITHOUT_DANGER: "{count}, so {other} is a danger: {riddance} later.",
    Kind.SAVES_LOW_CARD: "{count}. Keep your low {rival}, to duck with when {rival_suits} are led.",
    Kind.GUARDS_DANGER: "{count}. Keep {rival} as a guard: without it, {other} may have to win "
    "when {other_suits} are led.",
    Kind.EMPTIES_SUIT: "{count}. Once your {suits} are gone, you can throw {other} away on one.",
    Kind.KEEPS_EXIT: "{count}. Keep your low {rival} as an exit, to lose the lead with after you "
    "win.",
    Kind.UNBLOCKS: "{count}. Even {rival} {wins} this trick, so spend the higher card, and keep "
    "{rival} to lose with.",
    Kind.DRAWS_LOW_CARDS: "{count}. This draws their low {suits}, so that they cannot duck under "
    "{other} later.",
    Kind.WINS_EARLY: "{count}. {take} now, while you have {exit} to lose the lead with afterwards.",
    Kind.WINS_WITH_DOUBTFUL: "{aim}, and {card} {wins} now. Kept, it might win or {doubt}, so you "
    "could not count on it.",
    Kind.TRIES_DOUBTFUL: "{aim}. {card} may win or {doubt}, so find out first. Keep {rival}, to "
    "win with if it loses, or to {lose_rival} if it wins.",
    Kind.SETTLES_DOUBTFUL: "{aim}. {card} may win or {doubt}, so find out now. Keep {rival} to "
    "{steer} with once you know.",
    Kind.TRIES_BEFORE_ENTRY: "{aim}. Try {card} while you are on lead. If it loses, {rival} can "
    "still win, and bring you back in.",
    Kind.TAKES_NEEDED_TRICK: "{aim}, so take this one while you can.",
    Kind.PLAYS_HIGH: "{aim}, so go up with your higher card to win this one.",
    Kind.WINS_CHEAPLY: "{aim}. {card} {wins} this one, and leaves {rival} to win another.",
    Kind.WINS_THE_LEAD: "{aim}. Winning gives you the lead, so that you can lead {other} and make "
    "a trick of it.",
    Kind.KEEPS_THE_LEAD: "{aim}. Winning first keeps you on lead, for a trick from {other}.",
    Kind.RUNS_WINNERS: "{aim}. Play your winners first: they may throw {beats_other} away, and "
    "leave {other} to win.",
    Kind.KEEPS_ENTRY: "{aim}. {rival} can win later, so keep it as a way back in, to lead {other}.",
    Kind.SAVES_TRUMP_TO_DRAW: "{aim}. Keep your trumps for drawing theirs. If you spend {rival}, "
    "they may be left with one to trump {other}.",
    Kind.DRAWS_TRUMPS: "{aim}, so draw their trumps before you play {protected}.",
    Kind.SAVES_TRUMP_TO_RUFF: "{aim}. Keep {rival} to trump with, when they have to follow suit.",
    Kind.SETS_UP: "{aim}. This may drive out {beats_card}, so that {other} wins a later round.",
    Kind.THROWS_IN: "{aim}. Give the lead away, and let them lead {other_suits}: {other} has a "
    "better chance when you play after them.",
    Kind.GUARDS_WINNER: "{aim}. Keep {rival} to play under {beats_other}, so that {other} wins "
    "the next round.",
    Kind.EMPTIES_SUIT_TO_TRUMP: "{aim}. Once your {suits} are gone, you can trump one with "
    "{other}.",
}
_RIDDANCE = {
    End.THROWN: "throw {} away",
    End.TRUMPED: "let them trump {}",
    End.BEATEN: "drop {} under a higher card",
}
_BY_RANK = (LieKind.CAN_BEAT, LieKind.MUST_BEAT)
_KEEPING_LOW = (Kind.SAVES_LOW_CARD, Kind.GUARDS_DANGER, Kind.KEEPS_EXIT)
_DOUBTFUL = (Kind.TRIES_DOUBTFUL, Kind.SETTLES_DOUBTFUL, Kind.WINS_WITH_DOUBTFUL)
_WINS = (End.WINS_ON_LEAD, End.WINS_FOLLOWING, End.WINS_TRUMPING)


def merit_sentences(merit: Reason) -> list[Said]:
    return [Said(each) if isinstance(each, str) else each for each in _Merit(merit).sentences()]


def marks_of(merit: Reason) -> dict[Card, Role]:
    """The part that a merit gives to each card of the hand."""
    scene, kind = merit.scene, merit.kind
    assert scene
    if kind in _DOUBTFUL:
        return {scene.card: "doubtful"}
    marks: dict[Card, Role] = {}
    if scene.pivot:
        marks[scene.pivot] = "winner" if scene.end in _WINS else "danger"
    marks |= {
        each: "doubtful" for each in scene.threats if isinstance(each, Card) and each != scene.card
    }
    marks |= dict.fromkeys(scene.tricks, "winner")
    if kind in (Kind.KEEPS_EXIT, Kind.LEADS_EXIT):
        marks[scene.rival if kind is Kind.KEEPS_EXIT else scene.card] = "exit"
    return marks


class _Merit:
    def __init__(self, reason: Reason) -> None:
        assert reason.scene
        self.reason, self.scene, self.view = reason, reason.scene, reason.scene.view
        self.card, self.rival, self.other = self.scene.card, self.scene.rival, reason.cards[-1]
        self.need = self.view.tricks_needed

    def sentences(self) -> Iterator[str | Said]:
        match self.reason.kind:
            case Kind.PUSHES_NOW | Kind.PUSHES_LATER | Kind.STARVES_NOW | Kind.STARVES_LATER:
                yield from sabotage_sentences(self.reason)
                return
            case Kind.LEADS_EXIT | Kind.LIKELY_LOSES:
                yield self._exit()
            case Kind.SAVES_WINNER:
                yield from self._losing_early()
            case Kind.SHEDS_HIGH_CARD | Kind.THROWS_HIGH_CARD | Kind.SHEDS_IN_TIME:
                yield from self._shedding()
            case Kind.KEEPS_TOP_CARD:
                yield self._saving()
            case Kind.WINS_WITHOUT_DANGER if self.scene.is_optional and not self.scene.tricks:
                yield f"{self._count()}. Keep {self.rival} until you know if you need it."
                yield Said(f"If not, {self._riddance()}.", 7)
            case Kind.TAKES_NEEDED_TRICK if self._is_small_ruff():
                yield f"{self._aim()}."
                yield f"Trumping makes a trick of {self.card}, though it is not the top trump."
            case kind:
                yield _WORDS[kind].format_map(self._fields())
        if self.reason.kind in (Kind.KEEPS_TOP_CARD, Kind.GUARDS_WINNER):
            yield from self._spare()
        if self.reason.kind is Kind.WINS_EARLY and self.scene.is_rival_trumped:
            yield Said(f"{self.rival} would probably be trumped.", 8, is_against=True)
        is_low_danger = self.scene.pivot == self.rival and not is_high(self.view, self.rival)
        if self.reason.kind in (Kind.SAVES_WINNER, Kind.WINS_WITHOUT_DANGER) and is_low_danger:
            yield from self._low_danger()
        is_losing_lead = not (self.view.trick.cards or self.scene.win_chance > 0.3)
        if self.reason.kind in _KEEPING_LOW and is_losing_lead and above(self.view, self.card) > 2:
            yield Said(f"{self.card} should lose, as {what_is_out(self.view, self.card)}.", 7)
        if not (ground := self.scene.ground):
            yield from () if self.reason.kind in _DOUBTFUL else self._unbeaten()
        elif self.reason.kind is not Kind.LEADS_EXIT:
            does = "win" if self.scene.wins_now else "lose"
            does = f"{does}s" if ground.follows >= 0.8 else f"may well {does}"
            if not self.scene.wins_now and ground.lie.kind not in _BY_RANK:
                does = "can be trumped"  # Nobody has to trump.
            yield Said(f"{self.card} {does} {supposing(ground.lie)}.", 8)

    def _fields(self) -> dict[str, object]:
        view = self.view
        return {
            "aim": self._aim(),
            "count": self._count(),
            "card": self.card,
            "rival": self.rival,
            "other": self.other,
            "suits": f"{self._noun(self.card.suit)}s",
            "rival_suits": f"{self._noun(self.rival.suit)}s",
            "other_suits": f"{self._noun(self.other.suit)}s",
            "beats_card": what_beats(view, self.card),
            "beats_other": what_beats(view, self.other),
            "left": SEAT_NAMES[view.opponents[0]],
            "wins": self._wins(),
            "take": self._taking(),
            "protected": f"your {self._noun(self.other.suit)}s"
            if above(view, self.other)
            else self.other,
            "exit": self.scene.exit or "low cards",
            "doubt": f"lose to {what_beats(view, self.card)}"
            if above(view, self.card)
            else "be trumped",
            "lose_rival": "lose" if self.rival.suit is view.trump else "throw away",
            "riddance": self._riddance(),
            "steer": "lose the lead"
            if above(view, self.rival) > below(view, self.rival)
            else "steer",
        }

    def _taking(self) -> str:
        card = self.card
        if card.suit is self.view.trump and not above(self.view, card):
            it = "It" if self.scene.tricks == (card,) else card
            return f"{it} must win some time, so take it"
        return f"Take a trick with {card}" if self.scene.win_chance >= 0.8 else f"Try {card}"

    def _wins(self) -> str:
        weaker = self.rival if self.reason.kind is Kind.UNBLOCKS else self.card
        if is_sure_to_win(self.view, weaker):
            return "wins"
        return "should win" if self.scene.win_chance >= 0.7 and weaker == self.card else "may win"

    def _noun(self, suit: Suit) -> str:
        return suit_noun(suit, self.view.trump)

    def _riddance(self, card: object = "it") -> str:
        return _RIDDANCE.get(self.scene.end or End.LED_AND_BEATEN, "let them beat {}").format(card)

    def _aim(self) -> str:
        view = self.view
        if self.scene.is_lost:
            return "The bid is lost, and each trick is a point"
        if not self.need:
            return "You want no more tricks"
        if self.need == view.tricks_left:
            return "You need every trick"
        more = "more " if view.tricks_won[view.seat] else ""
        return f"You need {counted(self.need, f'{more}trick')}"

    def _count(self) -> str:
        scene, need = self.scene, number_word(self.need)
        if scene.tricks:
            is_sure = not (scene.by_suit or any(above(self.view, card) for card in scene.tricks))
            are = ("is" if self.need == 1 else "are") if is_sure else "should be"
            more = "more " if self.view.tricks_won[self.view.seat] else ""
            wanted = "the one trick" if self.need == 1 else f"the {need} tricks"
            return sentence(
                f"{self._group(scene.tricks)} {are} {wanted} you {'still ' * bool(more)}need"
            )
        if not self.need:
            return self._aim()
        threats = [
            f"your {self._noun(each)}s" if isinstance(each, Suit) else each
            for each in scene.threats
        ]
        return f"You need only {need}, but {listed(threats) or 'you'} may win more"

    def _group(self, cards: Cards) -> str:
        """Cards by name; but by their suit where they are many, or stand for any of it."""
        view, words = self.view, list[object]()
        for suit in sorted({card.suit for card in cards}, key=lambda s: (s is not view.trump, s)):
            some = cards.of(suit)
            if some[1:] and some == view.hand.of(suit) and (suit is view.trump or some[2:]):
                words.append(f"your {self._noun(suit)}s")
            elif some[2:] or suit in self.scene.by_suit:
                words.append(f"{number_word(len(some))} of your {self._noun(suit)}s")
            else:
                words += some[::-1]
        return listed(words)

    def _unbeaten(self) -> Iterator[Said]:
        if not (unbeaten := self.scene.unbeaten):
            return
        card, share = unbeaten
        higher = higher_than(self.view, card)
        named = f"the higher {self._noun(card.suit)}s" if higher[2:] else listed(higher)
        were = "were" if higher[1:] else "was"
        if share >= 0.6:
            yield Said(sentence(f"{named} {were} probably laid down."), 7)
        elif self.scene.win_chance >= share + 0.25 and below(self.view, card) > 1:
            yield Said(f"Anyone with {what_beats(self.view, card)} may well duck.", 7)
        elif share >= 0.1:
            yield Said(f"It wins if {named} {were} laid down ({as_odds(share)}).", 7)

    def _exit(self) -> str:
        view, card, noun = self.view, self.card, self._noun(self.card.suit)
        if self.reason.kind is Kind.LEADS_EXIT:
            higher, lower = above(view, card), below(view, card)
            out = f"{counted(higher, f'higher {noun}')} {'is' if higher == 1 else 'are'} out"
            ducks = ", and only one lower" if lower == 1 else ""
            stands = f"{card} {'is easily' if higher > 2 else 'can be'} beaten"
            what = stands if lower else f"anyone with a {noun} must beat {card}"
            return f"{self._aim()}, and {what}: {out}{ducks}."
        void = [SEAT_NAMES[seat] for seat in view.opponents if card.suit in view.voids[seat]]
        why = f"{listed(void)} {'have' if void[1:] else 'has'} no {noun}s"
        if not void:
            why = f"with {counted(len(view.rivals.of(card.suit)), noun)} out, someone may have none"
        return f"{self._aim()}, and {card} may be trumped: {why}."

    def _losing_early(self) -> Iterator[str]:
        scene, rival = self.scene, self.rival
        lose = "Let this trick go" if self.view.trick.cards else "Lose the lead"
        if scene.is_optional and (rival in scene.tricks or not scene.tricks):
            yield f"{self._count()}."
            yield f"{lose}, and keep {rival} until you know if you need it."
        elif rival in scene.tricks:
            yield f"{self._count()}, now or later."
            yield "Win now, and you are on lead with your losers still to lose."
        elif scene.pivot == rival:
            yield f"{self._count()}, so {rival} is one too many."
            yield f"{lose}, and {self._riddance(rival)} later."
        else:
            yield f"{self._count()}. {lose} while you can."

    def _shedding(self) -> Iterator[str | Said]:
        scene, card, kind = self.scene, self.card, self.reason.kind
        has_equal = any(card in run and run[1:] for run in runs(self.view, self.view.hand))
        is_named = bool(scene.threats) or scene.pivot != card or (has_equal and not scene.tricks)
        it = card if scene.threats else "one" if is_named else "it"
        if kind is Kind.SHEDS_HIGH_CARD:
            how = f"lose {it} safely under {self.other}"
        elif kind is Kind.THROWS_HIGH_CARD:
            how = f"be rid of {it} while you can"
        else:
            is_exit = scene.rival_wins_now and not self.view.trick.cards
            play = f"lose the lead with {it}" if is_exit else f"play {it}"
            beats = f"{what_beats(self.view, card)} can still beat it"
            how = f"{play} while {beats if above(self.view, card) else 'it may still be trumped'}"
        if scene.threats:
            yield f"{self._count()}, so {how}."
        elif is_named:
            yield f"{self._count()}. Your {self._noun(card.suit)}s are the danger: {how}."
        else:
            yield f"{self._count()}, so {card} is a danger: {how}."
        if safe := self._safety():
            yield Said(safe, 6 if card.suit is self.rival.suit else 9, is_against=True)

    def _safety(self) -> str | None:
        view, card, rival = self.view, self.card, self.rival
        match self.scene.safety:
            case Safety.IS_NEEDED if not (rival in self.scene.tricks or self.scene.threats):
                return f"You need {rival} for a later trick."
            case Safety.IS_LOW:
                return f"{rival} is low enough to duck with later."
            case Safety.IS_GUARDED:
                fewer = guards(view, card)
                has = f"only {listed(fewer)}" if fewer else "no low card"
                return (
                    f"{rival} has {listed(guards(view, rival))} to hide behind; {card} has {has}."
                )
            case Safety.IS_NEVER_LED if out := len(view.rivals.of(rival.suit)):
                few = f"{'only ' * (out < 4)}{counted(out, self._noun(rival.suit))}"
                return f"Kept, {rival} is less risk: with {few} out, its suit may never be led."
            case Safety.IS_NEVER_LED:
                return f"{rival} is safe off lead, as nobody has {rival.suit.plural} to lead."
            case Safety.IS_TRUMPED:
                return f"{rival} is safer, as it is likely to be trumped."
        return None

    def _saving(self) -> str:
        view, rival, best = self.view, self.rival, self.view.trick.winning_card
        if self.scene.end is End.WINS_TRUMPING:
            why = "it can trump a later trick"
        elif not view.rivals.of(rival.suit):
            why = f"nobody else has {self._noun(rival.suit)}s, so it can win when you lead it"
        elif above(view, rival) > 2:
            why = f"it can win once they run short of {self._noun(rival.suit)}s"
        elif best and best.suit is rival.suit and best > rival:
            why = f"with {best} gone, {what_is_out(view, rival)}"
        else:
            why = what_is_out(view, rival)
        if self.scene.wins_now:
            return f"{self._aim()}. {self.card} {self._wins()} this one, so save {rival}: {why}."
        return f"{self._aim()}, so save {rival} for later: {why}."

    def _low_danger(self) -> Iterator[Said]:
        if not self.view.trick.cards and not self.scene.is_optional:
            yield Said(f"Low as it is, it wins if they have no {self._noun(self.rival.suit)}s.", 6)

    def _is_small_ruff(self) -> bool:
        return self.view.trick.led not in (None, self.card.suit) and above(self.view, self.card) > 0

    def _spare(self) -> Iterator[Said]:
        """Why a card that looks like a winner can go instead."""
        view, card = self.view, self.card
        if above(view, card) or view.trick.would_lead(card) or card.suit is self.rival.suit:
            return
        out, top = len(view.rivals.of(card.suit)), view.hand.of(card.suit)[-1]
        if top != card:
            yield Said(f"{top} already wins if {card.suit.plural} are led.", 8)
        elif self.scene.card_end is End.THROWN and out <= 3:
            few = f"with {'only ' * bool(out)}{counted(out, card.suit.singular)} out"
            yield Said(f"{card} may never be led to, {few}.", 8)
        elif self.scene.card_end is End.TRUMPED:
            yield Said(f"{card} would probably be trumped.", 8)
