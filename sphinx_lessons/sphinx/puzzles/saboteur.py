"""What a saboteur's key does to the victim's hand, that the tempting card does not."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import mode

from sphinx_lessons.cards import Card, Cards
from sphinx_lessons.sphinx.explain.findings import possible_winners
from sphinx_lessons.sphinx.explain.morals import Moral, Point
from sphinx_lessons.sphinx.explain.morals import PointKind as Kind
from sphinx_lessons.sphinx.puzzles.lines import Line
from sphinx_lessons.sphinx.puzzles.purpose import Fork
from sphinx_lessons.sphinx.puzzles.story import RUFFS, fate_of, ruff_in, story_of

_SPENDING = (Kind.UNBLOCKS, Kind.VOIDS_TO_SPEND)  # which do not fit a choice that is kept open
_OFTEN = 0.3  # of the lines


class Sabotage(Fork):
    """The pivot is the victim's."""

    def moral(self) -> Moral:
        purposes = tuple(self._pushing() if self._is_push else self._starving())
        moral = self._outline(purposes or tuple(self._by_the_way()))
        if step := next(filter(None, map(self._step_for, purposes)), None):
            moral = replace(moral, defeat=story_of(self.defeat, self.pivot, also=step))
        aside = self._victims_winners if self._is_push else self._covers(purposes)
        return replace(moral, aside=aside)

    @property
    def _victim(self) -> int:
        return self.defeat.seats[self.pivot]

    @property
    def _theirs(self) -> Cards:
        """The victim's cards of the key's suit."""
        return self.now.hands[self._victim].of(self.key.suit).sorted()

    @property
    def _is_push(self) -> bool:
        return self.success.wins(self.pivot)

    def _pushing(self) -> Iterator[Point]:
        key, pivot, victim, escape = self.key, self.pivot, self._victim, self._defeat_story.fate
        lows = Cards(card for card in self._theirs if card < key)
        hurry = [Point(Kind.BEFORE_THROW, victim)] * (
            escape.kind is Kind.THROWN and pivot.suit is key.suit
        )
        is_forced = possible_winners(self.now, key) == {victim}
        if is_forced and key.suit is pivot.suit is (self.now.trick.led or key.suit):
            is_ruffed = escape.kind in RUFFS and self.now.hands[escape.seat].of(key.suit)
            hurry += [Point(Kind.BEFORE_RUFF, escape.seat)] * bool(is_ruffed)
            yield from (*hurry, Point(Kind.FORCES_TRICK, victim))
        elif escape.kind is Kind.BEATEN and self._is_like_key(escape.cards[0]):
            yield Point(Kind.SPENDS, victim)
        elif self._is_lead and key.suit is pivot.suit and key > pivot:
            yield Point(Kind.UNBLOCKS, victim)
        elif self._is_lead and key.suit is pivot.suit and lows:
            yield from (*hurry, Point(Kind.UNGUARDS, victim, lows))
        elif self._is_lead and len(lows) == 1 and self._is_exit(lows[0]):
            yield Point(Kind.DRAWS_EXIT, victim, lows, max(self._theirs) > key)
        elif drawing := list(self._drawing_one()):
            yield from drawing
        elif self._usually(lambda line: line.trick_of(pivot).cards[0] == self.tempting):
            yield Point(Kind.KEEPS_TO_LEAD, victim)
        elif spent := self._spent_by_trumping:
            yield Point(Kind.VOIDS_TO_SPEND, victim, (spent,))
        elif self._is_lead and is_forced:
            yield Point(Kind.FORCES_TRICK, victim)
        elif self._is_lead and self._theirs and not lows:
            other = sum(self.now.opponents) - victim
            is_void = not self.now.hands[other].of(key.suit)
            yield from [Point(Kind.FORCES_RESCUE, other)] if is_void else hurry

    def _starving(self) -> Iterator[Point]:
        key, tempting, pivot, victim = self.key, self.tempting, self.pivot, self._victim
        killers = self._my_killers
        if key in killers and not self.success.turns[pivot]:
            yield Point(Kind.BEATS_NOW, victim)
            return
        yield from (drawing := list(self._drawing_one()))
        if tempting in killers:
            is_ruff = tempting.suit is not pivot.suit
            is_last = self.now.hand.of(pivot.suit) == (key,)
            yield from [Point(Kind.EMPTIES)] * (is_ruff and is_last)
            yield Point(Kind.KEEPS_TO_TRUMP if is_ruff else Kind.KEEPS_TO_BEAT, victim, (pivot,))
        elif self._is_voiding:
            yield Point(Kind.VOIDS_TO_BEAT, victim)
        elif cover := self._cover_for(killers):
            yield cover
        elif stripping := self._stripping_to_trumps:
            yield stripping
        elif self._is_lead and tempting.suit is pivot.suit is not key.suit and not drawing:
            is_harmless = self._theirs and max(self._theirs) < key
            yield from [Point(Kind.IS_HARMLESS, victim)] * bool(is_harmless)
            yield Point(Kind.LEAVES_SUIT, victim, (pivot,))

    def _by_the_way(self) -> Iterator[Point]:
        """How a key that does no harm of its own denies them what the tempting lead allows."""
        first = self.defeat.tricks[0]
        for seat, card in first.plays if self._is_lead else ():
            is_thrown = card.suit is self.pivot.suit not in (first.led, first.trump)
            is_a_gain = self._is_push or seat != self._victim
            if is_thrown and is_a_gain and self.now.hands[seat].of(self.key.suit):
                yield Point(Kind.MUST_FOLLOW, seat, (card,))
                return

    def _drawing_one(self) -> Iterator[Point]:
        """Where the key draws someone's only trump, and what that trump could do."""
        now, victim = self.now, self._victim
        seats = sorted(now.opponents, key=lambda seat: (seat == victim) == self._is_push)
        for seat in seats if self._is_lead and self.key.suit is now.trump else ():
            if len(held := now.hands[seat].of(now.trump)) == 1:
                yield Point(Kind.FORCES_OUT, seat, held)
                escape = fate_of(self.defeat, self.tempting)
                if seat != victim and self._is_push:
                    yield Point(Kind.BARS_RESCUE, seat)
                elif escape.kind in RUFFS and escape.cards == held:
                    yield Point(Kind.BARS_RUFF, seat, (self.tempting,))
                return

    def _is_exit(self, card: Card) -> bool:
        """Whether the victim gets off lead with it in the defeat, before the pivot is played."""
        line = self.defeat
        is_in_time = line.turns[card] < line.turns[self.pivot]
        return is_in_time and line.trick_of(card).cards[0] == card and not line.wins(card)

    def _step_for(self, purpose: Point) -> Point | None:
        """The play in the defeat that a purpose prevents."""
        line, key = self.defeat, self.key
        if purpose.kind is Kind.DRAWS_EXIT:
            return Point(Kind.EXITS, purpose.seat, purpose.cards)
        if purpose.kind is Kind.BARS_RUFF and line.turns[self.pivot]:
            return ruff_in(line.trick_of(self.tempting))
        trick = line.trick_of(key)
        is_in_the_way = line.wins(key) and line.turns[key] < line.turns[self.pivot]
        if purpose.kind is Kind.UNBLOCKS and is_in_the_way and trick.leader:
            return Point(Kind.LEADS_TO_YOU, trick.leader, (trick.cards[0], key))
        return None

    @property
    def _spent_by_trumping(self) -> Card | None:
        """A trump that you get out of the pivot's way on the key's suit, only after the key."""

        def ruffs(line: Line) -> Iterator[Card]:
            trumps = self.now.hand.of(self.now.trump)
            return (card for card in trumps if line.trick_of(card).led is self.key.suit)

        is_cover = self.pivot.suit is self.now.trump is not self.key.suit
        if not is_cover or self._defeat_story.fate.kind is not Kind.BEATEN or [*ruffs(self.defeat)]:
            return None
        return min((card for line in self.made for card in ruffs(line)), default=None)

    @property
    def _my_killers(self) -> Cards:
        """Your cards that take the pivot's trick, in one success or another."""
        tricks = (line.trick_of(self.pivot) for line in self.made)
        tops = (
            t.winning_card for t in tricks if not t.winner and self.pivot.suit in (t.led, t.trump)
        )
        return Cards(dict.fromkeys(filter(None, tops)))

    @property
    def _is_voiding(self) -> bool:
        """Whether you trump the pivot's trick after the key, and else have to follow to it."""
        suit, lost = self.key.suit, self.defeat.trick_of(self.pivot)
        tricks = (line.trick_of(self.pivot) for line in self.made)
        return (
            lost.led is suit is not self.now.trump
            and dict(lost.plays)[0].suit is suit
            and any(
                t.led is suit and not t.winner and dict(t.plays)[0].suit is not suit for t in tricks
            )
        )

    def _cover_for(self, killers: Cards) -> Point | None:
        """Where the tempting card guards the one that beats the pivot."""
        for killer in killers.of(self.tempting.suit):
            fate = fate_of(self.defeat, killer)
            if self.tempting < killer and fate.kind is Kind.BEATEN:
                return Point(Kind.KEEPS_COVER, fate.seat, fate.cards)
        return None

    def _covers(self, purposes: Sequence[Point]) -> Point | None:
        """What stops the victim's winners, unless a purpose has said: pairs, yours and theirs."""
        kinds, now, victim = {each.kind for each in purposes}, self.now, self._victim
        if Kind.LEAVES_SUIT in kinds:
            pairs: list[Card] = []
            for suit in dict.fromkeys((self.pivot.suit, now.trump)):
                mine, theirs = (hand.of(suit) for hand in (now.hand, now.hands[victim]))
                if mine and theirs and max(mine) > max(theirs):
                    pairs += [max(mine), max(theirs)]
            is_stranded = not pairs or pairs[0].suit is not self.pivot.suit
            return (
                Point(Kind.STRANDED, victim)
                if is_stranded
                else Point(Kind.COVERS, victim, tuple(pairs))
            )
        killers = self._my_killers.of(self.pivot.suit)
        if killers and kinds <= {
            Kind.FORCES_OUT,
            Kind.BARS_RUFF,
            Kind.BARS_RESCUE,
            Kind.KEEPS_COVER,
        }:
            return Point(Kind.COVERS, victim, (max(killers), self.pivot))
        return None

    @property
    def _victims_winners(self) -> Point | None:
        """What makes up the victim's bid, so that the pivot's trick is one too many."""
        victim, need, trump = self._victim, self.now.needed(self.goal), self.now.trump
        held = Cards(c for c, seat in self.success.seats.items() if seat == victim)
        others = held.without([self.pivot]).sorted()
        sure = Cards(card for card in others if all(line.wins(card) for line in self.made))
        if 0 < need <= len(sure):
            return Point(
                Kind.COUNTED, victim, Cards(sorted(sure, key=lambda c: c.suit is trump)[-need:])
            )
        trumps = others.of(trump) if self.pivot.suit is not trump else ()
        if need and all(sum(map(line.wins, trumps)) >= need for line in self.made):
            return Point(Kind.TRUMPS_ENOUGH, victim)
        return None


def either_way(moral: Moral, good: Sequence[Line], bad: Sequence[Line]) -> Moral:
    """Where the defence chooses between too many tricks and too few: how you answer each."""
    now, goal, (key,) = moral.now, moral.goal, moral.key
    victim = goal.counted_seat(now.seat)
    overs = [line for line in good if line.end.needed(goal) < 0]
    shorts = [line for line in good if line.end.needed(goal) > 0]
    if not (overs and shorts):
        return moral
    if lever := _lever(now.hands[victim], overs, shorts):
        winners = possible_winners(now, key)
        if victim not in winners or winners == {victim}:
            return replace(moral, ways=(lever,), aside=None)
        kept = tuple(each for each in moral.purposes if each.kind not in _SPENDING)
        is_ruff = not now.hands[victim].of(now.trick.led or key.suit)
        choice = Point(Kind.CHOOSES_NOW, victim, number=is_ruff)
        moral = replace(moral, purposes=kept, ways=(choice, lever))
        if all(line.turns[lever.cards[0]] < line.turns[key] for line in bad):
            moral = replace(moral, defeat=None, fault=replace(lever, kind=Kind.CHOOSES_LAST))
    elif now.needed(goal) == 1 and all(_is_stuck(line, victim) for line in overs):
        drawn = [e for e in moral.purposes if e.kind is Kind.FORCES_OUT and e.seat != victim]
        purposes = (*moral.purposes, *(Point(Kind.BARS_RESCUE, each.seat) for each in drawn))
        moral = replace(moral, purposes=purposes, ways=(Point(Kind.STUCK, victim),))
    return replace(moral, aside=None) if moral.ways else moral


def _lever(held: Cards, overs: Sequence[Line], shorts: Sequence[Line]) -> Point | None:
    """The victim's card that you let win to push them over, and beat to hold them short."""

    def beaters(card: Card) -> list[Card]:
        fates = (fate_of(line, card) for line in shorts if line.turns[card])
        return [f.cards[0] for f in fates if f.kind in (Kind.BEATEN, *RUFFS) and not f.seat]

    def shares(card: Card) -> tuple[float, float]:
        return sum(line.wins(card) for line in overs) / len(overs), len(beaters(card)) / len(shorts)

    card = max(held, key=lambda card: (min(shares(card)), sum(shares(card))))
    if min(shares(card)) < _OFTEN:
        return None
    return Point(Kind.LEVER, overs[0].seats[card], (card, mode(beaters(card))))


def _is_stuck(line: Line, victim: int) -> bool:
    """Whether the victim's first trick is followed at once by a second."""
    winners = [trick.winner for trick in line.tricks]
    return winners[winners.index(victim) + 1] == victim
