"""Where two moves part ways: how the worse one goes wrong, and with which card."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, TypeAlias

import numpy as np

from sphinx_lessons.cards import Card, Cards, Suit
from sphinx_lessons.seeding import float_sum
from sphinx_lessons.sphinx.coach.option import HOPELESS, Option
from sphinx_lessons.sphinx.coach.outcomes import Outcomes
from sphinx_lessons.sphinx.explain.causes import End, Passing
from sphinx_lessons.sphinx.simulation.masks import Flags, Floats, Ints

# The worse move wins too many or too few, lets an opponent off, or just takes fewer tricks;
# or it does well enough for points, and yet loses the match more often.
Harm: TypeAlias = Literal["over", "short", "spares", "tricks", "match"]

_LEAST_GAP = 0.04  # Between two shares of the layouts.
_AS_SAFE = 0.06  # Between two chances of making the bid.
_LEAST_BLAME = 0.15
_A_PART = 1 / 3  # Of the gap between the two chances.
_A_TRICK = 0.1  # A bid that is one lower is expected to win too many this much more often.
_WORTH_NAMING = 0.4  # points
_OUTWEIGHS = 30  # Points: about twice what making a bid is worth, as that is the plainer lesson.
_LONG_SHOT = 0.15
_UPSETS = 0.09  # In the chance of an opponent's bid.
_CLOSE = 1.0  # points
_FIRST_LOOK = 10  # An option's own figures count for as much as this many layouts.


@dataclass(frozen=True, eq=False)
class Contrast:
    """Two options, each with its playouts on the same layouts."""

    better: Option
    worse: Option
    good: Outcomes
    bad: Outcomes
    minds_score: bool = field(default=True, kw_only=True)

    def gap(self, more: Flags | Floats, less: Flags | Floats, errors: float = 1.5) -> float:
        """How much more often one thing happens than another: 0 unless the layouts confirm it."""
        differences = more.astype(np.float64) - less
        mean = self.good.share(differences)
        return mean if mean >= max(_LEAST_GAP, errors * self._error(differences)) else 0.0

    def _error(self, values: Floats) -> float:
        """The standard error of their mean."""
        spread = self.good.share((values - self.good.share(values)) ** 2)
        return float(np.sqrt(spread / self.good.layouts.worth))

    @cached_property
    def figures(self) -> tuple[Option, Option]:
        """The two options as these playouts have them: for a card, the closest look there is."""
        if self.good.view.is_bidding:
            return self.better, self.worse
        better, worse = _revalued(self.better, self.good), _revalued(self.worse, self.bad)
        if not self._is_for_points:
            return better, worse
        worse = replace(worse, points=min(worse.points, better.points))
        cost = better.cost + better.points - worse.points
        return better, replace(
            worse, cost=cost, noise=min(2 * self._error(self.gains), worse.noise)
        )

    def reviewed(self, option: Option) -> Option:
        """Any option, brought into line with `figures`."""
        for new in self.figures:
            if isinstance(new.move, Card) and option.move in self.good.equals(new.move):
                return replace(new, move=option.move)
        if not self._is_for_points or option.cost < self.better.cost:
            return option
        top = self.figures[0].points
        level = option.points + (top - self.better.points) * option.as_good
        return replace(option, points=min(level, top))

    @property
    def _is_for_points(self) -> bool:
        """Whether the two cards were ranked by their points, and not by the match."""
        behind, marked = self.worse.cost - self.better.cost, self.better.points - self.worse.points
        return not self.good.view.is_bidding and abs(behind - marked) < _WORTH_NAMING

    @property
    def lead(self) -> float:
        """The better move's chance of making the bid, less the worse one's."""
        return self.figures[0].chance - self.figures[1].chance

    @property
    def points_ahead(self) -> float:
        return self.figures[0].points - self.figures[1].points

    @property
    def is_close(self) -> bool:
        """Whether the gap that the marks found all but closes on these layouts."""
        marked = self.better.points - self.worse.points
        is_proved = self.better.certain or self.worse.impossible
        return (
            self._is_for_points and not is_proved and self.points_ahead < min(_CLOSE, 0.6 * marked)
        )

    @property
    def is_gamble(self) -> bool:
        """Whether the better move is the less likely to make the bid."""
        return -self.lead >= _AS_SAFE

    @property
    def is_safer(self) -> bool:
        return self.lead >= _AS_SAFE

    @cached_property
    def harm(self) -> Harm | None:
        """What accounts for most of the gap in points, if the playouts bear it out."""
        better, worse = self.better, self.worse
        if self.minds_score and better.wins_on_score(worse):
            return "match"
        if self.figures[0].chance < HOPELESS:
            return self._loss_of_tricks()
        is_long_shot = self.figures[0].chance < _LONG_SHOT
        if is_long_shot and 2 * self._tricks_gained > max(self.points_ahead, 0):
            return "tricks"
        if self.is_close:
            return None
        if not self.good.view.is_bidding:
            return self._harm_of_card() or (self._loss_of_tricks() if better.chance < 0.1 else None)
        # A discard is played out too few times to trust anything but its usual way of failing.
        bad, lift = self.bad, better.bid - worse.bid
        over, short = bad.share(bad.over), bad.share(bad.short)
        more_over, more_short = over - bad.share(self.good.over), short - bad.share(self.good.short)
        if max(more_over, more_short) < _LEAST_GAP and not lift:
            return None
        return "over" if more_over + _A_TRICK * lift > more_short else "short"

    @cached_property
    def _tricks_gained(self) -> float:
        more, fewer = (each.tricks_taken.sum(axis=1) / 2 for each in (self.good, self.bad))
        return 2 * self.gap(more, fewer)

    def _loss_of_tricks(self) -> Harm | None:
        return "tricks" if self._tricks_gained else None

    def _harm_of_card(self) -> Harm | None:
        good, bad, share = self.good, self.bad, self.good.share
        by_sharing = self.by_sharing
        helps_bid = (self.lead >= _LEAST_GAP / 2 or not self.worse.chance) and (
            good.made & ~bad.made
        ).any()
        is_own_affair = _OUTWEIGHS * self.lead * (2 if self.is_safer else 1) > by_sharing
        if by_sharing > _WORTH_NAMING and self.victim is not None and not is_own_affair:
            return "spares"
        over, short = share(bad.over) - share(good.over), share(bad.short) - share(good.short)
        if not helps_bid and short < _LEAST_BLAME:
            return None
        is_ever_over, is_ever_short = ((good.made & each).any() for each in (bad.over, bad.short))
        return "over" if is_ever_over and (over > short or not is_ever_short) else "short"

    @cached_property
    def by_sharing(self) -> float:
        """The points that the better move gains because fewer of the others make their bids."""
        lines = self.good, self.bad
        good, bad = (each.share(each.points, each.made) for each in lines)
        return (good - bad) * min(each.share(each.made) for each in lines)

    @cached_property
    def victim(self) -> int | None:
        """The opponent whose bid the better move wrecks more often, while the player's is made."""
        good, bad = self.good, self.bad
        upsets = {seat: self.upsets(seat) for seat in good.view.opponents}
        gaps = {
            seat: bad.share(bad.excess[:, seat] == 0, bad.made)
            - good.share(good.excess[:, seat] == 0, good.made)
            + float_sum(ways)
            for seat, ways in upsets.items()
            if min(float_sum(ways), max(ways)) >= _UPSETS
        }
        return max(gaps, key=gaps.__getitem__, default=None)

    def upsets(self, seat: int) -> tuple[float, float]:
        """How much more often an opponent goes over after the better move; and falls short."""
        good, bad, share = self.good.excess[:, seat], self.bad.excess[:, seat], self.good.share
        return share(good > 0) - share(bad > 0), share(good < 0) - share(bad < 0)

    @cached_property
    def partings(self) -> Flags:
        """The layouts on which the harm is done."""
        good, bad = self.good, self.bad
        match self.harm:
            case "over":
                return good.made & bad.over
            case "short":
                return good.made & bad.short
            case "spares":
                wrecked: Flags = good.excess[:, self.victim] != 0
                spared: Flags = bad.excess[:, self.victim] == 0
                return good.made & (bad.made | self.is_gamble) & wrecked & spared
            case "tricks":
                more: Flags = good.tricks_taken.sum(axis=1) > bad.tricks_taken.sum(axis=1)
                return more
            case "match":
                return good.match_chances > bad.match_chances + _LEAST_GAP
        return good.made & ~bad.made

    def usually(self, happens: Flags) -> bool:
        """Whether something happens on most of the layouts where the harm is done."""
        return self.good.share(happens, self.partings) >= 0.5

    @cached_property
    def gains(self) -> Floats:
        """The points that the better move gains on each layout."""
        return (self.good.points - self.bad.points).astype(np.float64)

    def usual_end(self, line: Outcomes, card: Card) -> End:
        """What most often becomes of a card in one of the lines, where the harm is done."""
        return End(self.usual(line.ends(card)))

    def usual_passing(self, line: Outcomes, card: Card) -> Passing:
        return Passing(self.usual(line.passings(card), line.wins(card)))

    def usual(self, values: Ints, given: Flags | bool = True) -> int:
        """The commonest of some values where the harm is done, and where `given` if ever."""
        weights = self.good.layouts.weights * (self.partings + 1e-6) * (given + 1e-9)
        return int(np.bincount(values, weights).argmax())

    @cached_property
    def pivot(self) -> Card | None:
        """The card whose trick is the one too many, or the one that is missing.

        Its suit is found first, since within a suit one card often wins in place of another.
        """
        if self.harm in (None, "spares", "match"):
            return None
        moves = self.good.move, self.bad.move

        def guilt(card: Card) -> tuple[float, int]:
            is_borne_out = self.accounts_for(self.good.view.hand.of(card.suit))
            blame = self._blame[card] + self.blame_of(card.suit) + 0.25 * (card in moves)
            return blame + is_borne_out, card.rank

        suspects = (card for card, blame in self._blame.items() if blame >= _LEAST_BLAME)
        return max(suspects, key=guilt, default=None)

    @cached_property
    def _blame(self) -> dict[Card, float]:
        side = self.bad if self.harm == "over" else self.good
        return {card: self.good.share(self.decides(card), self.partings) for card in side.hand}

    def blame_of(self, suit: Suit) -> float:
        """The tricks that a suit wins too many, or too few, where the harm is done."""
        return float_sum(blame for card, blame in self._blame.items() if card.suit is suit)

    def accounts_for(self, cards: Cards, margin: float = 1) -> bool:
        """Whether, over all the layouts, these cards' tricks are a fair part of the harm."""
        gap = self.good.share(self.good.made) - self.good.share(self.bad.made)
        return self.net(cards) >= max(margin * _LEAST_GAP, _A_PART * gap)

    def net(self, cards: Cards) -> float:
        """The tricks that these cards win too many, or too few, over all the layouts."""
        return float_sum(self._net.get(card, 0) for card in cards)

    @cached_property
    def culprit(self) -> Card | None:
        """Beside the worse card itself, the one whose suit does most of the harm."""
        # A trick that only moves from the worse card to another of its suit is no harm.
        hand = Cards(c for c, net in self._net.items() if c != self.bad.move or net < 0)
        suits = (hand.of(suit) for suit in Suit)
        worst = max(suits, key=self.net)
        return max(worst, key=self._net.__getitem__) if self.accounts_for(worst) else None

    @cached_property
    def _net(self) -> dict[Card, float]:
        return {card: self.good.share(self.decides(card)) for card in self._blame}

    def decides(self, card: Card) -> Floats:
        """On each layout: 1 where the card wins or loses as the harm says, -1 if the reverse."""
        wins = Outcomes.wins_in_earnest if self.harm == "over" else Outcomes.wins
        good, bad = (
            wins(each, card) if card in each.hand else np.zeros_like(each.made)
            for each in (self.good, self.bad)
        )
        gained: Floats = good.astype(np.float64) - bad
        return -gained if self.harm == "over" else gained


def _revalued(option: Option, line: Outcomes) -> Option:
    trust = line.layouts.worth / (line.layouts.worth + _FIRST_LOOK)
    chance = option.chance + trust * (line.share(line.made) - option.chance)
    points = option.points + trust * (line.share(line.points) - option.points)
    is_proved = option.certain or option.impossible
    return replace(option, chance=option.chance if is_proved else chance, points=points)
