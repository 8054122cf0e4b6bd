"""The sentences that say what the better of two cards does."""

from collections.abc import Iterator

from sphinx_lessons.cards import Card, Cards, Suit
from sphinx_lessons.phrases import counted, listed
from sphinx_lessons.sphinx.explain.cause_words import (
    FEW_OUT,
    Said,
    higher_than,
    let_down_words,
    shown_out,
    supposing,
    what_beats,
    what_is_out,
    why_trumped,
)
from sphinx_lessons.sphinx.explain.causes import End, Passing, Safety
from sphinx_lessons.sphinx.explain.lies import LieKind
from sphinx_lessons.sphinx.explain.need_words import aim_of, count_of
from sphinx_lessons.sphinx.explain.plans import Role
from sphinx_lessons.sphinx.explain.reasons import Reason
from sphinx_lessons.sphinx.explain.reasons import ReasonKind as Kind
from sphinx_lessons.sphinx.explain.sabotage_words import sabotage_sentences
from sphinx_lessons.sphinx.explain.standing import (
    above,
    below,
    guards,
    hides_better,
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
    Kind.GUARDS_DANGER: "{count}. Keep {rival} as a guard: without it, {guarded} may have to win "
    "when {other_suits} are led.",
    Kind.EMPTIES_SUIT: "{count}. Once your {suits} are gone, you can throw {other} away on one. "
    "{rival} can wait, to lose with later.",
    Kind.KEEPS_EXIT: "{count}. Keep your low {rival} as an exit, to lose the lead with after you "
    "win.",
    Kind.UNBLOCKS: "{count}. Even {rival} {wins} this trick, so spend the higher card, and keep "
    "{rival} to lose with.",
    Kind.DRAWS_LOW_CARDS: "{count}. This draws their low {suits}, so that they cannot duck under "
    "{other} later.",
    Kind.WINS_EARLY: "{count}. {take} now, while {exit} can still lose the lead.",
    Kind.WINS_WITH_DOUBTFUL: "{aim}, and {card} {wins} now. Kept, it might win or {doubt}, so you "
    "could not count on it.",
    Kind.TRIES_DOUBTFUL: "{aim}. {card} may win or {doubt}, so find out first. Keep {rival}, to "
    "win with if it loses, or to {lose_rival} if it wins.",
    Kind.SETTLES_DOUBTFUL: "{aim}. {card} may win or {doubt}, so find out now, while you "
    "still have {rival} to {steer}.",
    Kind.TRIES_BEFORE_ENTRY: "{aim}. Try {card} while you are on lead. If it loses, {rival} can "
    "still win, and bring you back in.",
    Kind.PLAYS_HIGH: "{aim}, so try your higher card: {card_stands}, while {rival} also loses to "
    "{between}.",
    Kind.CAPTURES: "{aim}. {rival} would fall under {other}. Beat {other} with {card}, and "
    "{rival} is left with {left_above} above it.",
    Kind.WINS_CHEAPLY: "{aim}. {card} {wins} this one, and leaves {rival} to win another.",
    Kind.WINS_THE_LEAD: "{aim}. Winning gives you the lead, so that you can lead {other} and make "
    "a trick of it.",
    Kind.KEEPS_THE_LEAD: "{aim}. Winning first keeps you on lead, for a trick from {other}.",
    Kind.RUNS_WINNERS: "{aim}. Run your {suits} first: to make room, they may throw "
    "{beats_other} away, and leave {other} to win.",
    Kind.SAVES_TRUMP_TO_DRAW: "{aim}. Keep your trumps for drawing theirs. If you spend {rival}, "
    "they may be left with one to trump {other}.",
    Kind.DRAWS_TRUMPS: "{aim}, so draw their trumps before you play {protected}.",
    Kind.SAVES_TRUMP_TO_RUFF: "{aim}. Keep {rival} to trump with, when they have to follow suit.",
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
_SURPRISES = {
    Passing.UNOPPOSED: "they may have none left",
    Passing.LAID_DOWN: "the higher ones may be laid down",
    Passing.DRAWN: "the higher ones go on earlier rounds",
    Passing.THROWN: "they may throw the higher ones away",
    Passing.DUCKED: "they may duck",
}
_WITH_THREATS = (Kind.SHEDS_HIGH_CARD, Kind.SHEDS_IN_TIME, Kind.THROWS_HIGH_CARD)
_BY_RANK = (LieKind.CAN_BEAT, LieKind.MUST_BEAT)
_KEEPING_LOW = (Kind.SAVES_LOW_CARD, Kind.GUARDS_DANGER, Kind.KEEPS_EXIT)
_DOUBTFUL = (Kind.TRIES_DOUBTFUL, Kind.SETTLES_DOUBTFUL, Kind.WINS_WITH_DOUBTFUL)
_LOSING = (Kind.SAVES_WINNER, Kind.SETS_UP, Kind.THROWS_IN)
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
        self.aim, self.count = aim_of(self.scene), count_of(self.scene)

    def sentences(self) -> Iterator[str | Said]:
        match self.reason.kind:
            case Kind.PUSHES_NOW | Kind.PUSHES_LATER | Kind.STARVES_NOW | Kind.STARVES_LATER:
                yield from sabotage_sentences(self.reason)
                return
            case Kind.LEADS_EXIT | Kind.LIKELY_LOSES:
                yield self._exit()
            case Kind.SHEDS_HIGH_CARD | Kind.THROWS_HIGH_CARD | Kind.SHEDS_IN_TIME:
                yield from self._shedding()
            case Kind.KEEPS_TOP_CARD:
                yield self._saving()
            case Kind.WINS_WITHOUT_DANGER if self.scene.is_optional and not self.scene.tricks:
                yield f"{self.count}. {self._trying_first()}"
                yield Said(f"If not, {self._riddance()}.", 7)
            case Kind.SAVES_WINNER if self._is_low_lead():
                yield f"{self.count}, so lose the lead."
                yield f"Low as it is, {self.rival} may win: {self._few_left(self.rival.suit)}."
                return
            case Kind.TAKES_NEEDED_TRICK:
                yield from self._taking_in_time()
            case Kind.SAVES_WINNER:
                yield from self._losing_early()
            case Kind.SAVES_TRUMP_TO_RUFF if not self.view.trick.would_lead(self.rival):
                later = f"{self.rival} can trump another"
                yield f"{self.aim}. {self.card} {self._wins()} this one, and {later}."
            case Kind.DRAWS_TRUMPS if above(self.view, self.card):
                protects = f"uses up their trumps, and so protects {self._protected()}"
                yield f"{self.aim}. Even if it loses, this {protects}."
            case Kind.PLAYS_HIGH if self.view.trick.cards:
                left, beaters = SEAT_NAMES[self.view.opponents[0]], listed(self._between(), "or")
                risk = f"{left} plays after you, and could beat {self.rival} with {beaters}"
                yield f"{self.aim}, so play high: {risk}."
            case Kind.SETS_UP:
                yield from self._setting_up()
            case Kind.KEEPS_ENTRY | Kind.THROWS_IN:
                yield f"{self.aim}. {self._waiting()}."
            case Kind.SAVES_LOW_CARD if self._goes_under():
                under = f"Drop {self.card} under {self.view.trick.winning_card}"
                yield f"{self.count}. {under}, and keep {self.rival} to duck with next time."
            case kind:
                yield _WORDS[kind].format_map(self._fields())
        yield from self._afterthoughts()
        if not (ground := self.scene.ground):
            yield from () if self.reason.kind in (*_DOUBTFUL, *_LOSING) else self._unbeaten()
        elif self.reason.kind is not Kind.LEADS_EXIT:
            does = "win" if self.scene.wins_now else "lose"
            does = f"{does}s" if ground.follows >= 0.8 else f"may well {does}"
            if not self.scene.wins_now and ground.lie.kind not in _BY_RANK:
                does = "can be trumped"  # Nobody has to trump.
            yield Said(f"{self.card} {does} {supposing(ground.lie)}.", 7)

    def _afterthoughts(self) -> Iterator[Said]:
        """What a learner would ask next about the other of the two cards."""
        view, scene, card, rival, kind = (
            self.view,
            self.scene,
            self.card,
            self.rival,
            self.reason.kind,
        )
        if kind in (Kind.KEEPS_TOP_CARD, Kind.GUARDS_WINNER):
            yield from self._spare()
        if kind is Kind.LEADS_EXIT and card.suit is view.trump is not rival.suit:
            yield Said(f"You can throw {rival} away later, but never a trump.", 6, is_against=True)
        if scene.surprise and kind in _WITH_THREATS:
            suit, passing = scene.surprise
            yield Said(f"Even a {suit.singular} may win, as {_SURPRISES[passing]}.", 8)
        if scene.let_down:
            seeming, end = scene.let_down
            yield Said(f"Do not count on {seeming}, which {let_down_words(view, seeming, end)}.", 9)
        if kind is Kind.WINS_EARLY and scene.exit == rival:
            yield Said(f"Spend {rival} first, and that exit is gone.", 7, is_against=True)
        elif kind is Kind.WINS_EARLY and scene.is_rival_trumped and is_high(view, rival):
            yield Said(f"{rival} would probably be trumped.", 7, is_against=True)
        if kind is Kind.WINS_WITHOUT_DANGER:
            if not (is_high(view, rival) or view.trick.cards):
                yield Said(f"Low as it is, it may win: {self._few_left(rival.suit)}.", 8)
            elif card.suit is view.trump and not above(view, card):
                yield Said(f"{card} must win some time anyway.", 7)
            elif card.suit is view.trump and rival.suit is not view.trump:
                yield Said(f"A trump cannot be thrown, so play {card} first.", 8)
            elif card.suit is rival.suit and card not in scene.tricks:
                yield Said(f"Try the lower {self._noun(card.suit)} first, as it may lose.", 8)
            elif hides_better(view, rival, card) and scene.end is End.THROWN:
                yield Said(self._hiding(), 9)
        if kind in _KEEPING_LOW and view.trick.would_lead(card) and scene.win_chance <= 0.3:
            if view.trick.cards and above(view, card):
                left = SEAT_NAMES[view.opponents[0]]
                yield Said(f"{left} should beat {card}, with {what_beats(view, card)}.", 8)
            elif above(view, card) > 2:
                yield Said(f"{card} should lose, as {what_is_out(view, card)}.", 7)
            elif above(view, card):
                yield Said(f"{card} can lose to {what_beats(view, card)}.", 7)

    def _is_low_lead(self) -> bool:
        is_low = not (is_high(self.view, self.rival) or self.view.trick.cards)
        return is_low and self.scene.pivot == self.rival and self.rival not in self.scene.tricks

    def _few_left(self, suit: Suit) -> str:
        out = counted(len(self.view.rivals.of(suit)), self._noun(suit))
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

    def _fields(self) -> dict[str, object]:
        view, higher = self.view, higher_than(self.view, self.rival)
        return {
            "aim": self.aim,
            "count": self.count,
            "card": self.card,
            "rival": self.rival,
            "other": self.other,
            "guarded": self.other
            if is_high(view, self.other) or self.other == view.hand.of(self.other.suit)[-1]
            else f"a higher {self._noun(self.other.suit)}",
            "suits": f"{self._noun(self.card.suit)}s",
            "rival_suits": f"{self._noun(self.rival.suit)}s",
            "other_suits": f"{self._noun(self.other.suit)}s",
            "card_stands": what_is_out(view, self.card),
            "between": listed(self._between(), "or"),
            "left_above": f"only {listed(higher)}" if higher else "nothing",
            "beats_other": what_beats(view, self.other),
            "left": SEAT_NAMES[view.opponents[0]],
            "wins": self._wins(),
            "take": self._taking(),
            "protected": self._protected(),
            "exit": self.scene.exit or "a low card",
            "doubt": f"lose to {what_beats(view, self.card)}"
            if above(view, self.card)
            else "be trumped",
            "lose_rival": "lose" if self.rival.suit is view.trump else "throw away",
            "riddance": self._riddance(),
            "steer": "lose the lead with if it wins"
            if above(view, self.rival) > below(view, self.rival)
            else "steer with",
        }

    def _protected(self) -> object:
        return (
            f"your {self._noun(self.other.suit)}s" if above(self.view, self.other) else self.other
        )

    def _taking(self) -> str:
        card = self.card
        if card.suit is self.view.trump and not above(self.view, card):
            it = "It" if self.scene.tricks == (card,) else card
            return f"{it} must win some time, so take it"
        return f"Win with {card}" if self.scene.win_chance >= 0.8 else f"Try {card}"

    def _wins(self) -> str:
        weaker = self.rival if self.reason.kind is Kind.UNBLOCKS else self.card
        if is_sure_to_win(self.view, weaker):
            return "wins"
        return "should win" if self.scene.win_chance >= 0.7 else "may win"

    def _noun(self, suit: Suit) -> str:
        return suit_noun(suit, self.view.trump)

    def _riddance(self, card: object = "it") -> str:
        way = "let them beat {}" if above(self.view, self.rival) else "try to throw {} away"
        return _RIDDANCE.get(self.scene.end or End.LED_AND_BEATEN, way).format(card)

    def _between(self) -> Cards:
        return higher_than(self.view, self.rival).without(higher_than(self.view, self.card))[-2:]

    def _goes_under(self) -> bool:
        trick = self.view.trick
        return self.card.suit is self.rival.suit is trick.led and not trick.would_lead(self.card)

    def _taking_in_time(self) -> Iterator[str | Said]:
        view, card, scene = self.view, self.card, self.scene
        noun, out = self._noun(card.suit), len(view.rivals.of(card.suit))
        if view.trick.led not in (None, card.suit) and above(view, card):
            yield f"{self.aim}. Trumping makes a trick of {card}."
            yield Said(f"Kept, it may fall to {what_beats(view, card)} when trumps are led.", 7)
            return
        if card.suit is view.trump and not above(view, card):
            yield f"{self.aim}, so take this one."
        elif view.trick.cards or above(view, card) == 0 or scene.win_chance >= 0.8:
            yield f"{self.aim}, so take this one while you can."
        else:
            yield f"{self.aim}, so try {card} while you have the lead."
        if not (out or view.trick.cards):
            yield Said(f"Nobody else has a {noun}, so {card} can win only if you lead it.", 7)
        elif scene.card_end is End.THROWN:
            few = f"with only {counted(out, noun)} out, " * (0 < out <= FEW_OUT)
            yield Said(f"Kept, it may go to waste: {few}{noun}s may not be led to you.", 7)
        elif scene.card_end is End.TRUMPED:
            yield Said(f"Kept, it may be trumped: {why_trumped(view, card.suit)}.", 7)
        elif above(view, card) and len(view.trick.cards) == 2:
            falls = f"kept, it may fall to {what_beats(view, card)}"
            yield Said(f"Playing last, {card} cannot be beaten; {falls}.", 7)
        elif above(view, card) and view.trick.cards:
            left = SEAT_NAMES[view.opponents[0]]
            yield Said(f"Now only {left} can beat {card}; later, either of them might.", 7)
        if scene.rival_wins_now and scene.rival_wins_later:
            yield Said(f"{self.rival} can wait, as your way back in.", 8, is_against=True)
        elif card.suit is self.rival.suit and not view.trick.would_lead(self.rival):
            yield Said(f"{self.rival} cannot beat {view.trick.winning_card}.", 6, is_against=True)

    def _setting_up(self) -> Iterator[str | Said]:
        view, card, winner = self.view, self.card, self.other
        higher, suits = higher_than(view, winner), f"{self._noun(card.suit)}s"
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
        suits, is_entry = f"{self._noun(winner.suit)}s", self.reason.kind is Kind.KEEPS_ENTRY
        wait = f"{self.rival} can win later, so keep it" if is_entry else "Give the lead away"
        if scene.otherwise is End.TRUMPED:
            if is_entry:
                return f"{wait}: win now, and you have to lead {winner} while it can be trumped"
            return f"{wait}, and keep {winner} for later, when their trumps may be gone"
        left, right = (SEAT_NAMES[seat] for seat in view.opponents)
        if not is_entry and (scene.goes_to, scene.rival_goes_to) == tuple(view.opponents):
            last = f"so that you play last and {winner} is safer"
            return f"Give the lead to {left}, {last}. {self.rival} would let {right} in"
        if scene.end is End.WINS_FOLLOWING and above(view, winner):
            sees = f"you see whether {what_beats(view, winner)} is played before you risk {winner}"
            return f"{wait}, and let them lead {suits}: then {sees}"
        if scene.end is End.WINS_FOLLOWING or not is_entry:
            return f"{wait}, and let them lead {suits} to {winner}"
        if above(view, winner) and scene.passing is not Passing.DUCKED:
            gone = what_beats(view, winner) if above(view, winner) == 1 else "their higher ones"
            has = "has" if above(view, winner) == 1 else "have"
            return f"{wait} as a way back in, to lead your {suits} once {gone} {has} gone"
        return f"{wait} as a way back in, to lead {winner}"

    def _unbeaten(self) -> Iterator[Said]:
        if not (unbeaten := self.scene.unbeaten):
            return
        card, share = unbeaten
        if card.suit is self.card.suit and not self.scene.wins_now:
            return  # The card that is to lose needs those higher ones.
        higher = higher_than(self.view, card)
        named = f"the higher {self._noun(card.suit)}s" if higher[2:] else listed(higher)
        were = "were" if higher[1:] else "was"
        if share >= 0.6:
            yield Said(f"{card} is top if {named} {were} laid down ({as_odds(share)}).", 5)
        elif self.scene.win_chance >= share + 0.25 and below(self.view, card) > 1:
            ducks = f"Anyone with {what_beats(self.view, card)} may duck, if they have enough."
            yield Said(ducks, 5)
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
            return f"{self.aim}, and {what}: {out}{ducks}."
        return f"{self.aim}, and {card} may be trumped: {why_trumped(view, card.suit)}."

    def _losing_early(self) -> Iterator[str]:
        scene, rival = self.scene, self.rival
        lose = "Let this trick go" if self.view.trick.cards else "Lose the lead"
        is_reserve = scene.is_optional or (scene.pivot == rival and scene.end in _WINS)
        if is_reserve and (rival in scene.tricks or not scene.tricks):
            yield f"{self.count}."
            keep = f"{lose}, and keep {rival} until you know if you need it."
            yield self._trying_first() if scene.win_chance >= 0.25 else keep
        elif rival in scene.tricks:
            yield f"{self.count}, and can wait."
            is_thrown = self.view.trick.led not in (None, self.card.suit)
            yield "Use this trick to shed a card." if is_thrown else f"Lose {self.card} first."
        elif scene.pivot == rival and scene.end not in _WINS:
            yield f"{self.count}, so {rival} is one too many."
            yield f"{lose}, and {self._riddance(rival)} later."
        else:
            yield f"{self.count}. {lose} while you can."

    def _shedding(self) -> Iterator[str | Said]:
        scene, card, kind = self.scene, self.card, self.reason.kind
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
            suit = f"shorten your {card.suit.plural}, before the small ones become winners"
            how = suit if is_length else f"be rid of {it} while you can"
        else:
            beats = f"{what_beats(self.view, card)} can beat it"
            how = f"lose {it} while {beats if above(self.view, card) else 'it may be trumped'}"
        if scene.threats:
            yield f"{self.count}, so {how}."
        elif is_named:
            yield f"{self.count}. Your {self._noun(card.suit)}s are the danger: {how}."
        else:
            yield f"{self.count}, so {card} is a danger: {how}."
        if safe := self._safety():
            is_plain = card.suit is self.rival.suit or scene.safety is Safety.IS_NEEDED
            yield Said(safe, 6 if is_plain else 9, is_against=True)

    def _safety(self) -> str | None:
        view, rival = self.view, self.rival
        match self.scene.safety:
            case Safety.STEERS:
                highest, noun = view.hand.of(rival.suit)[-1], self._noun(rival.suit)
                return (
                    f"With {rival} beside {highest}, you can win a {noun} or duck it, as you need."
                )
            case Safety.IS_NEEDED if (
                rival not in self.scene.tricks and rival.suit is not self.card.suit
            ):
                return f"Keep {rival} for a later trick."
            case Safety.CAN_BE_THROWN:
                return f"You can throw {rival} away later, but never a trump."
            case Safety.IS_LOW:
                return f"{rival} is low enough to duck with later."
            case Safety.IS_GUARDED:
                return self._hiding()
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
            return f"{self.aim}. {self.card} {self._wins()} this one, so save {rival}: {why}."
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
