"""What a puzzle's key is for: the part of the defeat that it undoes, and the technique in that."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from sphinx_lessons.cards import Card, Cards
from sphinx_lessons.sphinx.explain import findings
from sphinx_lessons.sphinx.explain.morals import Moral, Point, Story
from sphinx_lessons.sphinx.explain.morals import PointKind as Kind
from sphinx_lessons.sphinx.explain.safe_suits import safety_in
from sphinx_lessons.sphinx.explain.techniques import Technique
from sphinx_lessons.sphinx.puzzles.instinct import choices
from sphinx_lessons.sphinx.puzzles.lines import Line
from sphinx_lessons.sphinx.puzzles.story import (
    RUFFS,
    beater_gone,
    beaters,
    exit_before,
    exit_taken,
    fate_of,
    is_gift,
    is_left_top,
    story_of,
)
from sphinx_lessons.sphinx.solver.goals import Goal
from sphinx_lessons.sphinx.solver.situation import Situation

_USUALLY = 0.6  # of the lines
_BEATEN = (Kind.BEATEN, *RUFFS)
_LED_AND_WINS = (
    Kind.WINS_ALONE,
    Kind.WINS_LONG,
    Kind.WINS_BY_DISCARDS,
    Kind.WINS_DUCKED,
    Kind.WINS_TOP,
    Kind.WINS_SET_UP,
)


def safe_anyway(now: Situation, card: Card) -> Point | None:
    """That a card which looks dangerous is in a suit that passes the safe-suit rule."""
    suit = safety_in(now)[card.suit.value]
    looks_high = not suit.unseen or card > suit.unseen[0]
    is_safe = suit.is_safe and looks_high and card.suit is not now.trump
    return Point(Kind.SAFE_ANYWAY, 0, (card,), len(suit.unseen)) if is_safe else None


@dataclass(frozen=True)
class Fork:
    """`pivot` wins a trick in just one of `success` and `defeat`. `made` is all the successes."""

    goal: Goal
    key: Card
    tempting: Card
    pivot: Card
    success: Line
    defeat: Line
    made: tuple[Line, ...]

    @property
    def now(self) -> Situation:
        return self.defeat.start

    @property
    def is_near(self) -> bool:
        """Whether the first trick of either line already bears on the pivot."""
        told = (step for step in self._defeat_story.steps if step.kind is not Kind.GETS_IN)
        is_at_once = not min(line.turns[self.pivot] for line in (self.success, self.defeat))
        return (
            is_at_once
            or self.pivot.suit in (self.key.suit, self.tempting.suit)
            or any(step.cards and not self.defeat.turns[step.cards[0]] for step in told)
        )

    def moral(self) -> Moral:
        moral = self._outline(())
        is_over = self.defeat.wins(self.pivot)
        technique, purposes = self._against_too_many() if is_over else self._against_too_few()
        if technique is Technique.UNBLOCK and self.defeat.wins(self.key):
            moral = replace(moral, pivot=moral.key, defeat=story_of(self.defeat, self.key))
        if caught := next((each for each in purposes if each.kind is Kind.KEEPS_CATCHER), None):
            moral = replace(moral, defeat=None, fault=replace(caught, kind=Kind.OUTLASTS))
        is_exit = technique is Technique.LOSE_THE_LEAD
        is_vague = purposes == [Point(Kind.KEEPS_WINNER)] or not (purposes or is_exit)
        if is_vague or any(each.kind is Kind.BARS_ENTRY for each in purposes):
            moral = replace(moral, plan=self._throw_plan)
        if not purposes and (guarded := self._guarded):
            fall = fate_of(self.defeat, guarded)
            purposes = [replace(fall, kind=Kind.KEEPS_COVER), Point(Kind.STOPS, 0, (guarded,))]
            step = Point(Kind.FALLS, 0, (guarded, *fall.cards)) if guarded != self.pivot else None
            moral = replace(moral, defeat=story_of(self.defeat, self.pivot, also=step))
        must_duck = self.now.must_duck(self.goal)
        is_lost = self._is_lead and self._loses(self.key)
        if is_lost and must_duck and self._loses(self.tempting):
            is_same_suit = self.pivot.suit is self.key.suit
            purposes = [each for each in purposes if each.kind is not Kind.LOSES_NOW]
            purposes = purposes or [self._low_drawn or self._danger_first] * is_same_suit
            purposes = purposes or [*filter(None, (self._stripping_to_trumps, self._beaters_left))]
            moral = replace(moral, both_lose=True, plan=None if purposes else self._throw_plan)
        elif is_lost and (must_duck or not purposes or self._is_like_key(self.pivot)):
            moral = replace(moral, effect=findings.effect_of(self.now, self.key))
            purposes = [each for each in purposes if each.kind not in (Kind.LOSES_NOW, Kind.SHEDS)]
        winners = Cards(card for card in self.now.hand if self.defeat.wins(card))
        if is_over and 1 < len(winners) == self.now.needed(self.goal) + 1:
            others = winners.without(winners.of(self.pivot.suit))
            given = (c for c in others if is_gift(self.defeat, c) or is_left_top(self.defeat, c))
            gift = next((Point(Kind.GIVEN, 0, (card,)) for card in given), None)
            moral = replace(moral, tally=winners, gift=gift)
        gives_trick = any(each.kind is Kind.LEAVES_TRUMP for each in purposes)
        aside = None if gives_trick else self._aside
        return replace(moral, technique=technique, purposes=tuple(purposes), aside=aside)

    def _outline(self, purposes: Iterable[Point]) -> Moral:
        return Moral(
            now=self.now,
            goal=self.goal,
            key=Cards([self.key]),
            tempting=Cards([self.tempting]),
            pivot=Cards([self.pivot]),
            purposes=tuple(purposes),
            defeat=self._defeat_story,
        )

    @cached_property
    def _defeat_story(self) -> Story:
        line, pivot, also = self.defeat, self.pivot, None
        if self.goal.victim is None and line.wins(pivot):
            if line.trick_of(pivot).leader:
                also = beater_gone(line, pivot) if self._is_lead else None
            elif self._is_lead and pivot.suit is not self.now.trump:
                also = exit_taken(line, pivot, findings.exits(self.now))
        return story_of(line, pivot, [self.key, *self._killers], also=also)

    @property
    def _danger_first(self) -> Point:
        """With the player who has to beat the key, where all hands show."""
        for seat in self.now.opponents if self.now.is_open else ():
            if (held := self.now.hands[seat].of(self.key.suit)) and min(held) > self.key:
                return Point(Kind.DANGER_FIRST, seat)
        return Point(Kind.DANGER_FIRST)

    @property
    def _low_drawn(self) -> Point | None:
        """Where the key leaves you more of its suit, but takes the card that they would lead."""
        fate, held = self._defeat_story.fate, self.now.hand.of(self.key.suit)
        is_only = self.now.hands[fate.seat].of(self.key.suit) == fate.cards[:1]
        is_drawn = fate.kind is Kind.WINS_LED_TO and is_only and fate.cards[0] < min(held)
        return Point(Kind.DRAWS_LOW, fate.seat, fate.cards[:1]) if is_drawn and held[1:] else None

    @property
    def _killers(self) -> Cards:
        """The card that beats the pivot after the key, if one does."""
        fate = fate_of(self.success, self.pivot)
        return Cards(fate.cards if fate.kind in _BEATEN else ())

    @property
    def _throw_plan(self) -> Point | None:
        """That the pivot is to be thrown away. An exit is named only if every success uses it."""
        if not self._usually(lambda line: fate_of(line, self.pivot).kind is Kind.THROWN):
            return None
        exits = [exit_before(line, self.pivot) for line in self.made]
        cards = Cards(sorted({card for card in exits if card}))
        if not (self._wins(self.key) and all(exits)) or cards != cards.of(cards[0].suit):
            return Point(Kind.THROW_PLAN)
        is_next = not cards[1:] and all(line.turns[cards[0]] == 1 for line in self.made)
        return Point(Kind.THROW_PLAN, 0, cards, is_next)

    @property
    def _guarded(self) -> Card | None:
        """The one card above the tempting one, if it falls to its only beater once that goes."""
        now, suit = self.now, self.tempting.suit
        held = now.hand.of(suit).sorted()
        if self._is_lead or suit in (now.trick.led, self.key.suit) or held[:-1] != (self.tempting,):
            return None
        is_needed = self.defeat.end.needed(self.goal) > 0
        falls = fate_of(self.defeat, held[-1]).kind is Kind.BEATEN
        is_second = len(beaters(self.defeat, held[-1])) == 1
        return held[-1] if is_needed and falls and is_second else None

    @property
    def _stripping_to_trumps(self) -> Point | None:
        """Where a player must trump the pivot, who in the defeat throws the key's suit on it."""
        fate = fate_of(self.success, self.pivot)
        if not (self._is_lead and fate.kind in RUFFS and fate.number and fate.seat):
            return None
        thrown = dict(self.defeat.trick_of(self.pivot).plays)[fate.seat]
        return Point(Kind.STRIPS_TO_TRUMPS, fate.seat) if thrown.suit is self.key.suit else None

    @property
    def _beaters_left(self) -> Point | None:
        """Where the tempting lead costs them a card that could beat the pivot."""
        first = self.defeat.tricks[0].cards
        is_spent = any(card in first for card in beaters(self.defeat, self.pivot))
        is_drawn = is_spent and self.tempting.suit is self.pivot.suit
        return Point(Kind.LEAVES_BEATERS, 0, (self.pivot,)) if is_drawn else None

    @property
    def _aside(self) -> Point | None:
        now = self.now
        if now.must_duck(self.goal):
            is_throw = not self._is_lead and self.tempting.suit is not self.key.suit
            if not is_throw:
                return None
            return safe_anyway(now.play(self.key), self.tempting) or self._can_wait
        counted = self._counted if self.defeat.wins(self.pivot) else None
        return counted if counted and self.tempting in (self.pivot, *counted.cards) else None

    @property
    def _can_wait(self) -> Point | None:
        """Why the tempting card is less pressing to throw than the key."""
        now, tempting = self.now, self.tempting

        def guard(card: Card) -> Card | None:
            lowest, rivals = min(now.hand.of(card.suit)), now.rivals.of(card.suit)
            return lowest if lowest != card and rivals and lowest < min(rivals) else None

        if (low := guard(tempting)) and not guard(self.key):
            return Point(Kind.HIDES, 0, (low, tempting))
        return Point(Kind.THROWN_LATER, 0, (tempting,)) if now.rivals.of(tempting.suit) else None

    @property
    def _counted(self) -> Point | None:
        """The cards beside the pivot that win in every success, if they make up the bid."""
        others = self.now.hand.without([self.pivot])
        winners = Cards(card for card in others if all(line.wins(card) for line in self.made))
        is_bid = 0 < len(winners) == self.now.needed(self.goal)
        # A card that is as good as one of them would make the count look wrong.
        runs = (run.without([self.pivot]) for run in map(Cards, choices(self.now)))
        is_bid &= all(run.without(winners) in (run, ()) for run in runs)
        return Point(Kind.COUNTED, 0, winners) if is_bid else None

    @property
    def _is_lead(self) -> bool:
        return not self.now.trick.cards

    def _loses(self, card: Card) -> bool:
        return self.now.seat not in findings.possible_winners(self.now, card)

    def _wins(self, card: Card) -> bool:
        return findings.possible_winners(self.now, card) == {self.now.seat}

    def _is_like_key(self, card: Card) -> bool:
        return any(self.key in run and card in run for run in choices(self.now))

    def _usually(self, holds: Callable[[Line], bool]) -> bool:
        return sum(map(holds, self.made)) >= _USUALLY * len(self.made)

    def _step(self, *kinds: Kind) -> Point | None:
        return next((step for step in self._defeat_story.steps if step.kind in kinds), None)

    def _drawing(self, card: Card) -> Point | None:
        """How the key deals with an opponent's trump, if it is a trump lead that wins."""
        now, trump = self.now, self.now.trump
        if not (self._is_lead and self.key.suit is trump is card.suit and self._wins(self.key)):
            return None
        out = now.rivals.of(trump).sorted()
        if len(out) == 1 or (now.is_open and all(len(now.hands[s].of(trump)) < 2 for s in (1, 2))):
            return Point(Kind.DRAWS, self.defeat.seats[card], out)
        if now.hands[seat := self.defeat.seats[card]].of(trump) == (card,):
            return Point(Kind.DRAWS, seat, (card,))
        return Point(Kind.STARTS_DRAWING)

    def _voiding(self, kind: Kind) -> bool:
        """Whether the key is the last of its suit, and the pivot is usually played to that suit."""
        is_last = self.now.hand.of(self.key.suit) == (self.key,) and self.key != self.pivot
        return is_last and self._usually(
            lambda line: (
                fate_of(line, self.pivot).kind is kind
                and line.trick_of(self.pivot).led is self.key.suit
            )
        )

    def _against_too_many(self) -> tuple[Technique | None, list[Point]]:
        key, tempting, pivot, now = self.key, self.tempting, self.pivot, self.now
        fate, must_duck = self._defeat_story.fate, now.must_duck(self.goal)
        losing = Technique.LOSE_THE_LEAD if must_duck else Technique.LOSE_EARLY
        is_guard = fate.kind is Kind.WINS_LED_TO and tempting in fate.cards[1:]
        kind = Kind.KEEPS_GUARDS if fate.cards[2:] else Kind.KEEPS_GUARD
        guard = [Point(kind, fate.seat, fate.cards[:1])] * is_guard
        if self._is_like_key(pivot) and self._loses(key):
            if not self._is_lead:
                return Technique.SHED, [Point(Kind.SHEDS), *(guard or self._loser_kept)]
            return losing, [Point(Kind.LOSES_NOW), *guard]
        if guard:
            return Technique.KEEP_GUARD, guard
        if pivot == tempting and self._loses(key):
            is_duck = must_duck and not self._is_lead
            return Technique.DUCK if is_duck else losing, [Point(Kind.SHEDS)]
        if pivot == tempting and self._wins(key) and self._loser_kept:
            return Technique.UNBLOCK, self._loser_kept
        put_in = self._step(Kind.PUTS_IN)
        if put_in and (drawing := self._drawing(put_in.cards[0])):
            return Technique.DRAW_TRUMPS, [drawing, Point(Kind.BARS_ENTRY, 0, (pivot,))]
        fall = self._step(Kind.FALLS)
        if (
            fall
            and fall.cards[1] == tempting
            and fall.cards[0] in (*beaters(self.defeat, pivot), *self._killers)
        ):
            if self._is_like_key(pivot) and not self._wins(key):
                return losing, [Point(Kind.LOSES_NOW)]
            technique = losing if self._loses(key) else None
            kinds = [Kind.LEAVES_UNDRAWN, Kind.LEAVES_TRUMP]
            kinds = [Kind.LEAVES_BEATER] if fall.cards[0].suit is pivot.suit else kinds
            return technique, [Point(kind, fall.seat, fall.cards[:1]) for kind in kinds]
        if fate.kind is Kind.WINS_DUCKED and self._is_lead and key.suit is pivot.suit:
            low = fate.cards[0]
            if key > pivot and self._usually(lambda line: line.turns.get(low) == 0):
                technique = Technique.DRAW_TRUMPS if key.suit is now.trump else None
                return technique, [Point(Kind.STRIPS, fate.seat, (low,))]
        if fate.kind in _LED_AND_WINS and self._exit_kept:
            return Technique.KEEP_EXIT, self._exit_kept
        thrown = fate_of(self.success, pivot)
        is_on_key = thrown.kind is Kind.THROWN and thrown.cards[0].suit is key.suit
        if self._voiding(Kind.THROWN) or (is_on_key and now.hand.of(key.suit) == (key,)):
            return Technique.MAKE_VOID, [Point(Kind.VOIDS_TO_THROW)]
        if self._loses(key) and (self.defeat.wins(tempting) or (must_duck and self._is_lead)):
            if self._is_lead:
                return losing, []
            return Technique.SHED, [Point(Kind.SHEDS)]
        return None, []

    @property
    def _loser_kept(self) -> list[Point]:
        rivals = self.now.rivals.of(self.key.suit).sorted()
        is_same_suit = self.key.suit is self.tempting.suit
        between = Cards(c for c in rivals if is_same_suit and self.tempting < c < self.key)
        return [Point(Kind.KEEPS_LOSER, cards=between)] * bool(between)

    @property
    def _exit_kept(self) -> list[Point]:
        def is_exit(line: Line) -> bool:
            return line.trick_of(self.tempting).leader == 0 and not line.wins(self.tempting)

        is_kept = self._is_lead and is_exit(self.defeat) and self._usually(is_exit)
        return [Point(Kind.KEEPS_EXIT)] * (is_kept and self._wins(self.key))

    @property
    def _catch(self) -> Point | None:
        """A card above the key that falls only if every higher card of yours is led."""
        now, suit = self.now, self.key.suit
        mine = now.hand.of(suit).without([self.key])
        for seat in sorted(now.opponents, key=lambda s: now.hands[s].of(suit)[-1:], reverse=True):
            held = now.hands[seat].of(suit).sorted()
            left = len(held) - (suit is now.trick.led and not now.trick.has_played(seat))
            higher = Cards(card for card in mine if held and card > held[-1])
            is_needed = suit is now.trump or len(mine) > len(higher)
            if (
                self.tempting in higher
                and left == len(higher)
                and is_needed
                and held[-1] > self.key
            ):
                return Point(Kind.KEEPS_CATCHER, seat, (held[-1], *higher))
        return None

    def _against_too_few(self) -> tuple[Technique | None, list[Point]]:
        key, tempting, pivot, now = self.key, self.tempting, self.pivot, self.now
        fate = self._defeat_story.fate
        villain = fate.cards[0]
        if key.suit is tempting.suit and key < tempting and self._wins(key) and not self._is_lead:
            must_follow = key.suit is not now.trick.led and bool(now.hands[1].of(now.trick.led))
            enough = Point(Kind.UNBEATABLE, 1, number=must_follow)
            enough = Point(Kind.ENOUGH) if now.trick.cards[1:] else enough
            if key.suit in (villain.suit, pivot.suit) and (catch := self._catch):
                return Technique.WIN_CHEAPLY, [enough, catch]
            return Technique.WIN_CHEAPLY, [enough, Point(Kind.KEEPS_WINNER)]
        if fate.kind is not Kind.THROWN and (drawing := self._drawing(villain)):
            return Technique.DRAW_TRUMPS, [drawing]
        if self._is_like_key(pivot) and self._wins(key):
            return Technique.TAKE_IT_NOW, [Point(Kind.TAKES)]
        if pivot == tempting and not self._is_lead:
            technique = Technique.SAVE_TRUMPS if pivot.suit is now.trump else Technique.KEEP_WINNER
            return technique, [Point(Kind.KEEPS_WINNER)]
        if fate.kind is Kind.BEATEN and tempting.suit is pivot.suit is not key.suit:
            is_led_at = self.defeat.trick_of(pivot).leader != 0
            if tempting < pivot and is_led_at and len(now.hand.of(pivot.suit)) == 2:
                return Technique.KEEP_GUARD, [Point(Kind.KEEPS_COVER, fate.seat, (villain,))]
        first = self.success.tricks[0].winning_card
        if self._is_lead and first and first in beaters(self.success, pivot) and self._loses(key):
            return Technique.SET_UP, [Point(Kind.SETS_UP, self.success.seats[first], (first,))]
        if self._voiding(Kind.WINS_TRUMPING):
            return Technique.MAKE_VOID, [Point(Kind.VOIDS_TO_TRUMP)]
        return None, []
