"""Proving what a moral says of the later play: that you can play so, against every defence."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace

from sphinx_lessons.cards import Card, Cards
from sphinx_lessons.slices import Slices
from sphinx_lessons.sphinx.explain.findings import top_trumps
from sphinx_lessons.sphinx.explain.morals import Moral, Point
from sphinx_lessons.sphinx.explain.morals import PointKind as Kind
from sphinx_lessons.sphinx.puzzles.lines import Line
from sphinx_lessons.sphinx.puzzles.story import fate_of
from sphinx_lessons.sphinx.solver.engine import OutOfEffort
from sphinx_lessons.sphinx.solver.goals import Aim, Goal
from sphinx_lessons.sphinx.solver.options import distinct_options
from sphinx_lessons.sphinx.solver.situation import Situation
from sphinx_lessons.sphinx.solving import Solver

# After a trick: the claim is kept, broken or still open, or is kept if this goal is sure.
Verdict = bool | Goal | None

_MOST_ENDINGS = 1500  # past this, a claim is not made
_EFFORT = 200_000


def claims_in(moral: Moral) -> Iterator[Point]:
    points = (*moral.purposes, *moral.ways, moral.plan, moral.aside)
    return (point for point in points if point and point.kind in _JUDGES)


def proving(moral: Moral, claim: Point) -> Slices[bool | None]:
    """Whether the goal can always be met in the way claimed. None, if that is too hard to tell."""
    try:
        return (yield from _Proof(moral, claim).holds(moral.now.play(moral.key[0])))
    except OutOfEffort:
        return None


@dataclass
class _Proof:
    moral: Moral
    claim: Point
    solver: Solver = field(default_factory=lambda: Solver(_EFFORT))
    known: dict[object, bool] = field(default_factory=dict)

    def holds(self, now: Situation) -> Slices[bool]:
        """The goal itself is sure at `now`."""
        if now.trick.cards:
            return (yield from self._goes_on(now))
        line = Line(self.moral.now, now)
        verdict = _JUDGES[self.claim.kind](line, self.claim, self.moral)
        if isinstance(verdict, Goal):
            return (yield from self.solver.can(now, verdict))
        if verdict is not None or now.is_over:
            return bool(verdict)
        won = tuple(map(line.wins, self._named))
        key = now.hands, now.unseen, now.voids, now.leader, now.tricks_won, won
        if key not in self.known:
            if len(self.known) >= _MOST_ENDINGS:
                raise OutOfEffort
            yield 0
            self.known[key] = yield from self._goes_on(now)
        return self.known[key]

    @property
    def _named(self) -> tuple[Card, ...]:
        return (*self.claim.cards, *self.moral.pivot)

    def _goes_on(self, now: Situation) -> Slices[bool]:
        goal, legal = self.moral.goal, now.legal_cards
        # A card that the claim names is not the equal of one that touches it.
        suits = {card.suit for card in self._named if card in legal}
        for card in dict.fromkeys(
            (*distinct_options(now, goal), *(card for card in legal if card.suit in suits))
        ):
            after = now.play(card)
            if not now.is_my_turn:
                if not (yield from self.holds(after)):
                    return False
            elif (yield from self.solver.can(after, goal)) and (yield from self.holds(after)):
                return True
        return not now.is_my_turn


def _all_win(line: Line, claim: Point, moral: Moral) -> Verdict:
    left = Cards(card for card in claim.cards if not line.wins(card))
    if any(card in line.turns for card in left):
        return False
    tops = top_trumps(line.end, claim.seat)
    return None if left.without(tops.cards if tops else ()) else True


def _trumps_win(line: Line, claim: Point, moral: Moral) -> Verdict:
    trumps, tops = moral.now.hands[claim.seat].of(moral.now.trump), top_trumps(line.end, claim.seat)
    sure = sum(map(line.wins, trumps)) + len(tops.cards if tops else ())
    return sure >= moral.now.needed(moral.goal) or None


def _all_drawn(line: Line, claim: Point, moral: Moral) -> Verdict:
    trick, end = line.tricks[-1], line.end
    if trick.led is not end.trump:
        return False
    if not end.rivals.of(end.trump) or all(end.trump in end.voids[s] for s in end.opponents):
        return True
    return False if trick.winner else None


def _thrown_later(line: Line, claim: Point, moral: Moral) -> Verdict:
    (card,) = claim.cards
    return fate_of(line, card).kind is Kind.THROWN if card in line.turns else None


def _stranded(line: Line, claim: Point, moral: Moral) -> Verdict:
    trick, suit = line.tricks[-1], moral.pivot[0].suit
    if trick.leader == claim.seat and trick.led is suit and line.tricks[1:]:
        return False
    return not line.end.hands[claim.seat].of(suit) or None


def _thrown(line: Line, claim: Point, moral: Moral) -> Verdict:
    (pivot,), exit = moral.pivot, next((t for t in line.tricks if t.winner), None)
    if claim.cards:
        named = moral.now.hand.of(claim.cards[0].suit) if claim.cards[1:] else claim.cards
        if exit and exit.cards[0] not in named:
            return False
        if claim.number and line.tricks[1:] and not line.tricks[1].winner:
            return False
    return _thrown_later(line, replace(claim, cards=(pivot,)), moral)


def _exits_after_drawing(line: Line, claim: Point, moral: Moral) -> Verdict:
    trick = line.tricks[-1]
    if not trick.winner:
        return None if trick.led is trick.trump else False
    out = moral.now.rivals.of(trick.trump)
    return trick.cards[0] in claim.cards and all(
        card in line.turns and card not in trick.cards for card in out
    )


def _made_up_for(line: Line, claim: Point, moral: Moral) -> Verdict:
    """If the pivot wins, the trump that was left takes one of yours."""
    (pivot,), (trump,) = moral.pivot, claim.cards
    if pivot in line.turns and not line.wins(pivot):
        return True
    if line.wins(trump) and dict(line.trick_of(trump).plays)[0].suit is trump.suit:
        return True
    return False if pivot in line.turns and trump in line.turns else None


def _levered(line: Line, claim: Point, moral: Moral) -> Verdict:
    (card, beater), goal = claim.cards, moral.goal
    if card not in line.turns:
        return None
    if line.wins(card):
        return replace(goal, aim=Aim.AT_LEAST, tricks=goal.tricks + 1)
    if fate_of(line, card).kind is Kind.THROWN:
        return True
    return (
        line.wins(beater)
        and line.turns[beater] == line.turns[card]
        and (replace(goal, aim=Aim.AT_MOST, tricks=goal.tricks - 1))
    )


def _stuck(line: Line, claim: Point, moral: Moral) -> Verdict:
    winners = [trick.winner for trick in line.tricks]
    if claim.seat in winners[:-1]:
        return winners[-1] == claim.seat
    return line.end.is_over or None


_JUDGES: dict[Kind, Callable[[Line, Point, Moral], Verdict]] = {
    Kind.COUNTED: _all_win,
    Kind.TRUMPS_ENOUGH: _trumps_win,
    Kind.STARTS_DRAWING: _all_drawn,
    Kind.THROW_PLAN: _thrown,
    Kind.EXIT_PLAN: _exits_after_drawing,
    Kind.LEAVES_TRUMP: _made_up_for,
    Kind.LEVER: _levered,
    Kind.STUCK: _stuck,
    Kind.STRANDED: _stranded,
    Kind.THROWN_LATER: _thrown_later,
}


def proved_only(moral: Moral) -> Slices[Moral]:
    """With something less, or nothing, in place of each claim that is not proved."""
    for claim in claims_in(moral):
        if not (verdict := (yield from proving(moral, claim))):
            return (yield from proved_only(_without(moral, claim, is_false=verdict is False)))
    if not moral.plan and any(each.kind is Kind.BARS_ENTRY for each in moral.purposes):
        plan = Point(Kind.EXIT_PLAN, 0, moral.tempting)
        return replace(moral, plan=plan) if (yield from proving(moral, plan)) else moral
    return moral


def _without(moral: Moral, claim: Point, *, is_false: bool) -> Moral:
    if claim is moral.plan:
        return replace(moral, plan=Point(Kind.THROW_PLAN) if claim.cards else None)
    if claim is moral.aside:
        return replace(moral, aside=None)
    if claim in moral.ways:
        either = replace(claim, kind=Kind.EITHER_WAY)
        return replace(moral, ways=tuple(either if way is claim else way for way in moral.ways))
    if claim.kind is Kind.LEAVES_TRUMP:
        return replace(moral, purposes=tuple(each for each in moral.purposes if each is not claim))
    # What their trumps could do is no reason for a round that leaves them one.
    others = (each for each in moral.purposes if each.kind is Kind.LEAVES_BEATER)
    return replace(moral, purposes=(*_one_round(moral, is_false and moral.now.is_open), *others))


def _one_round(moral: Moral, is_enough: bool) -> list[Point]:
    """What a round of trumps does to a player who has two."""
    now, (key,) = moral.now, moral.key
    mine, *theirs = (len(hand.of(now.trump)) for hand in now.hands)
    once = Point(Kind.DRAWS_ONCE, number=is_enough and mine >= max(theirs))
    steps = moral.defeat.steps if moral.defeat else ()
    for seat in now.opponents:
        if len(held := now.hands[seat].of(now.trump).sorted()) != 2:
            continue
        uses = {step.kind for step in steps if step.cards and step.cards[0] in held}
        if {Kind.RUFFS, Kind.PUTS_IN} <= uses:
            return [once, Point(Kind.LEAVES_ONE, seat)]
        if between := [c for c in now.hand.of(now.trump) if held[0] < c < held[1] < key]:
            return [Point(Kind.ASKS, seat, (held[1], max(between)))]
    return [once]
