"""The exact chance that a hand which you cannot see is a winning one.

A *way* is one choice of unseen cards to fill your unknown places. Ways are counted, not listed:
rank by rank, those that agree so far on their suits and on the sets they complete are merged.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations
from math import comb

from sphinx_lessons import cards
from sphinx_lessons.cards import FULL_PACK, RANKS, Cards, CardsLike, Suit
from sphinx_lessons.death_match.rules.circle import HAND_SIZE
from sphinx_lessons.death_match.rules.sets import OF_A_KIND, OF_A_SUIT, Goal
from sphinx_lessons.death_match.rules.view import View
from sphinx_lessons.errors import ImpossiblePositionError, InputError, whole_number

_SUIT_BITS = 3  # a way takes at most five cards, so its four suit counts pack into one integer
_FIRST_FAN_BIT = max(RANKS) + 1


@dataclass(frozen=True)
class Route:
    """One set that the hand may hold, and in how many of the possible ways it does."""

    goal: Goal
    held: Cards  # known to be in the hand
    unseen: Cards
    ways: int

    @property
    def needed(self) -> int:
        return max(0, self.goal.size - len(self.held))


@dataclass(frozen=True)
class Odds:
    """Where a winning chance comes from."""

    known: Cards
    unknown_count: int
    unseen: Cards
    ways: int  # that agree with all that the player knows
    winning_ways: int
    routes: tuple[Route, ...]  # likeliest first; one way may lie on several

    @property
    def chance(self) -> Fraction:
        return Fraction(self.winning_ways, self.ways)

    @property
    def ruled_out(self) -> int:
        """Ways that would have won automatically at some fan, and so cannot be the truth."""
        return comb(len(self.unseen), self.unknown_count) - self.ways

    @property
    def counted_twice(self) -> int:
        """How far the routes add up to more than `winning_ways`."""
        return sum(route.ways for route in self.routes) - self.winning_ways

    @property
    def summary(self) -> str:
        return f"{self.winning_ways:,} of {self.ways:,} ways win ({float(self.chance):.2%})"

    def __repr__(self) -> str:
        routes = "".join(f"\n  {route.goal}: {route.ways:,}" for route in self.routes)
        return self.summary + routes


def winning_chance(view: View) -> Fraction:
    """The share of winning hands among all the hands that this seat may be holding."""
    return count_odds(view).chance


def count_odds(view: View) -> Odds:
    """The winning chance, with the count behind it."""
    if not isinstance(view, View):
        raise InputError("The odds depend on what one player knows: give game.view(seat).")
    return _count(view.known_at_each_fan, view.unseen, view.unknown_count)


def odds_for(unseen: CardsLike = FULL_PACK, *, known: CardsLike = "", unknown: int = 5) -> Odds:
    """The odds with no game: you hold `known`, and `unknown` more cards from among `unseen`.

    >>> odds_for().winning_ways, odds_for().ways
    (175968, 2598960)
    """
    held, hidden = cards.parse(known), cards.parse(unseen).sorted()
    cards.parse((*held, *hidden))  # names a card that is both held and unseen
    size = whole_number(unknown, "The number of unknown cards", 0, min(HAND_SIZE, len(hidden)))
    odds = _count([held], hidden, size)
    if not odds.ways:
        raise ImpossiblePositionError("Every such hand would already have won automatically.")
    return odds


def _count(known_at_each_fan: Sequence[Cards], unseen: Cards, size: int) -> Odds:
    known = known_at_each_fan[-1]
    # With no card left to guess there is nothing to rule out, and the hand may have won already.
    fans = list(dict.fromkeys(known_at_each_fan)) if size else []
    ways = winning_ways = 0
    by_goal: Counter[int | Suit] = Counter()
    for sets, count in _outcomes(known, fans, unseen, size):
        ways += count
        winning_ways += count if sets else 0
        for of in sets:
            by_goal[of] += count
    goals = [Goal(of) for of in (*Suit, *reversed(RANKS)) if by_goal[of]]
    routes = [
        Route(goal, goal.among(known), goal.among(unseen), by_goal[goal.of]) for goal in goals
    ]
    routes.sort(key=lambda route: -route.ways)
    return Odds(known, size, unseen, ways, winning_ways, tuple(routes))


def _outcomes(
    known: Cards, fans: Sequence[Cards], unseen: Cards, size: int
) -> Iterator[tuple[list[int | Suit], int]]:
    """Each group of possible ways: the ranks and suits in which it makes a set, and its size."""
    lengths = [[len(hand.of(suit)) for suit in Suit] for hand in (known, *fans)]
    for packed, by_marks in _count_by_rank(known, fans, unseen, size).items():
        added = [packed >> _SUIT_BITS * suit.value & 7 for suit in Suit]
        long_now, *long_then = (
            [suit for suit, a, b in zip(Suit, held, added, strict=True) if a + b >= OF_A_SUIT]
            for held in lengths
        )
        automatic = sum(1 << _FIRST_FAN_BIT + fan for fan, suits in enumerate(long_then) if suits)
        for marks, count in by_marks.items():
            if not marks & automatic:
                yield [*(rank for rank in RANKS if marks >> rank & 1), *long_now], count


def _count_by_rank(
    known: Cards, fans: Sequence[Cards], unseen: Cards, size: int
) -> dict[int, dict[int, int]]:
    """Count the ways by their packed suit counts, then by their marks.

    The marks have a bit for each rank that the hand now holds three of, and one for each fan at
    which it held three of any rank.
    """
    now, *then = (Counter(card.rank for card in hand) for hand in (known, *fans))
    # By the number of cards taken so far: (suit counts, marks) -> ways.
    layers: list[dict[tuple[int, int], int]] = [{(0, 0): 1}, *({} for _ in range(size))]
    for rank in RANKS:
        on_offer = [1 << _SUIT_BITS * card.suit.value for card in unseen if card.rank == rank]
        grown: list[dict[tuple[int, int], int]] = [defaultdict(int) for _ in layers]
        for taken in range(min(size, len(on_offer)) + 1):
            short = OF_A_KIND - taken
            new_marks = (now[rank] >= short) << rank | sum(
                1 << _FIRST_FAN_BIT + fan for fan, held in enumerate(then) if held[rank] >= short
            )
            for new_suits in map(sum, combinations(on_offer, taken)):
                for layer, onward in zip(layers, grown[taken:], strict=False):
                    for (suits, marks), count in layer.items():
                        onward[suits + new_suits, marks | new_marks] += count
        layers = grown
    by_suits: dict[int, dict[int, int]] = defaultdict(dict)
    for (suits, marks), count in layers[size].items():
        by_suits[suits][marks] = count
    return by_suits
