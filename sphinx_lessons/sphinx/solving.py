"""The solver, and the plain calls that ask it one question each."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import combinations

from sphinx_lessons.cards import Card, Cards, CardsLike, SuitLike
from sphinx_lessons.slices import Slices, watched
from sphinx_lessons.sphinx.explain.answer import Answer
from sphinx_lessons.sphinx.explain.refutation import Refutation, refute
from sphinx_lessons.sphinx.rules.bidding import bid_of, spellings
from sphinx_lessons.sphinx.rules.pack import DISCARDS
from sphinx_lessons.sphinx.rules.public_play import Voids
from sphinx_lessons.sphinx.rules.seats import SeatLike
from sphinx_lessons.sphinx.solver import defence
from sphinx_lessons.sphinx.solver.engine import Engine, OutOfEffort
from sphinx_lessons.sphinx.solver.goals import Goal
from sphinx_lessons.sphinx.solver.situation import Situation, SituationLike


class Solver(Engine):
    """Every method is sliced work. One solver shares its memo between all its questions.

    With an `effort`, it searches about that many positions in all, then raises `OutOfEffort`.
    """

    def solve(self, state: SituationLike, goal: Goal | str | int) -> Slices[Answer]:
        """The verdict, and one for each of your cards. It never raises `OutOfEffort`."""
        situation, aim, before = Situation.of(state), Goal.parse(goal), self.nodes
        cards: dict[Card, bool | None] = {}
        if situation.is_my_turn:
            cards = dict.fromkeys(situation.legal_cards)
        guaranteed, example = None, None
        with suppress(OutOfEffort):
            guaranteed = yield from self.can(situation, aim)
        if guaranteed is False:
            cards = dict.fromkeys(cards, False)
            with suppress(OutOfEffort):
                example = yield from self.refute(situation, aim)
        else:
            for done, card in enumerate(cards, start=1):
                with suppress(OutOfEffort):
                    cards[card] = yield from self.can(situation.play(card), aim)
                yield done / len(cards)
            guaranteed = any(cards.values()) or guaranteed
        return Answer(situation, aim, guaranteed, cards, example, self.nodes - before)

    def reply(self, situation: Situation, goal: Goal) -> Slices[Card]:
        """An opponent's card: one that beats the goal if any does, or else the most testing."""
        return defence.reply(self, situation, goal)

    def refute(self, situation: Situation, goal: Goal, line: CardsLike = "") -> Slices[Refutation]:
        """A layout and a play that beat `line`: your cards, in the order that you would try."""
        return refute(self, situation, goal, line)

    def sure_discards(
        self,
        twelve: CardsLike,
        *,
        trump: SuitLike | None = None,
        leader: SeatLike = 0,
        bid: int | None = None,
    ) -> Slices[tuple[Cards, ...]]:
        """Every three cards whose bid is then certain."""
        dealt = Situation.dealt(twelve, trump=trump, leader=leader)
        hand = dealt.hand
        options = list(combinations(hand, DISCARDS) if bid is None else spellings(hand, bid))
        found = []
        for done, three in enumerate(options, start=1):
            if (yield from self.can(dealt.discard(three), Goal.exactly(bid_of(three)))):
                found.append(Cards(three))
            yield done / len(options)
        return tuple(found)


def solving(
    state: SituationLike, goal: Goal | str | int, *, effort: int | None = None
) -> Slices[Answer]:
    """`solve`, in slices that a widget can drive."""
    return Solver(effort).solve(state, goal)


def solve(state: SituationLike, goal: Goal | str | int, *, effort: int | None = None) -> Answer:
    """Can the goal be guaranteed against both opponents, with which cards, and why?

    `effort` limits the positions searched, so the same question always gets the same answer.

    >>> ending = Situation.open(["AS 6H", "KS 7H", "QS 8H"], leader=0)
    >>> solve(ending, "exactly 1").winning_cards
    A♠ 6♥
    """
    return watched(solving(state, goal, effort=effort))


def open_guarantee(
    hands: Sequence[CardsLike],
    *,
    trump: SuitLike | None = None,
    leader: SeatLike = 0,
    seat: SeatLike = 0,
    trick: CardsLike = "",
) -> set[int]:
    """The numbers of further tricks that `seat` can force exactly, with all cards face up.

    >>> open_guarantee(["AS 6H", "KS 7H", "QS 8H"], leader=0)
    {1}
    """
    return _counts(Situation.open(hands, trump=trump, leader=leader, seat=seat, trick=trick))


def blind_guarantee(
    mine: CardsLike,
    unseen: CardsLike,
    *,
    trump: SuitLike | None = None,
    leader: SeatLike = 0,
    voids: Voids = ("", ""),
    trick: CardsLike = "",
) -> set[int]:
    """The numbers of further tricks that South can force exactly, however the cards lie.

    `unseen` is both opponents' cards and their six discards. `voids` is the suits that West and
    East have shown out of.

    >>> blind_guarantee("6D 6S", "JD QD KD AD JS QS AS 10H KH 10C", leader=1)
    {0}
    >>> blind_guarantee("6D 6S", "JD QD KD AD JS QS AS 10H KH 10C", leader=0)
    set()
    """
    return _counts(
        Situation.blind(mine, unseen, trump=trump, leader=leader, voids=voids, trick=trick)
    )


def sure_discards(
    twelve: CardsLike,
    *,
    trump: SuitLike | None = None,
    leader: SeatLike = 0,
    bid: int | None = None,
) -> tuple[Cards, ...]:
    """Every three of South's cards whose bid is then certain: for one bid, or for any.

    >>> sure_discards("6D 7D 8D 6S 7S 8S 6H 7H 8H 6C 7C 8C", leader=1, bid=0)
    (6♦ 7♦ 8♦,)
    """
    return watched(Solver().sure_discards(twelve, trump=trump, leader=leader, bid=bid))


def _counts(situation: Situation) -> set[int]:
    return watched(Solver().counts(situation))
