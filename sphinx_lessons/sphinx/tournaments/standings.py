"""A tournament's result, with its uncertainty."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean, stdev
from typing import NamedTuple

from sphinx_lessons.errors import InputError
from sphinx_lessons.phrases import listed
from sphinx_lessons.rows import Row


class Estimate(NamedTuple):
    """A mean, and the half-width of its 95% confidence interval."""

    value: float
    margin: float

    @classmethod
    def of(cls, samples: Sequence[float]) -> "Estimate":
        # Student's t, to first order: the normal 1.96 is too narrow for a handful of deals.
        width = 1.96 + 2.4 / (len(samples) - 1)
        return cls(fmean(samples), width * stdev(samples) / len(samples) ** 0.5)

    def __repr__(self) -> str:
        return f"{self.value:.1f} ± {self.margin:.1f}"


@dataclass(frozen=True)
class Standings:
    """For each bot and each deal, its mean over all the seats that it took in that deal.

    The plays of one deal share their cards, so a deal is what counts as one sample.
    """

    deal_points: Mapping[str, tuple[float, ...]]
    deal_made: Mapping[str, tuple[float, ...]]

    @property
    def ranking(self) -> list[str]:
        return sorted(self.deal_points, key=lambda name: -fmean(self.deal_points[name]))

    def points(self, name: str) -> Estimate:
        """Points a deal."""
        return Estimate.of(self.deal_points[self._known(name)])

    def made(self, name: str) -> Estimate:
        """The share of its bids that a bot made."""
        return Estimate.of(self.deal_made[self._known(name)])

    def gap(self, name: str, other: str) -> Estimate:
        """The points a deal by which one bot beats another, on the same cards."""
        ours, theirs = (self.deal_points[self._known(each)] for each in (name, other))
        return Estimate.of([a - b for a, b in zip(ours, theirs, strict=True)])

    @property
    def verdict(self) -> str:
        first, second = self.ranking[:2]
        gap = self.gap(first, second)
        if gap.value > gap.margin:
            return f"{first} beats {second} by {gap} points a deal."
        return f"{first} leads {second} by {gap} points a deal: too close to call."

    def __iter__(self) -> Iterator[Row]:
        """A row for each bot, the best first, as `pandas.DataFrame(standings)` wants them."""
        for name in self.ranking:
            points, made = self.points(name), self.made(name)
            yield {
                "bot": name,
                "points": points.value,
                "points_margin": points.margin,
                "made": made.value,
                "made_margin": made.margin,
                "deals": len(self.deal_points[name]),
            }

    def _known(self, name: str) -> str:
        if name not in self.deal_points:
            raise InputError(f'No bot is called "{name}". They are {listed(self.deal_points)}.')
        return name

    def __repr__(self) -> str:
        rows = (
            f"{name}: {self.points(name)} points a deal, {self.made(name).value:.0%} of bids made"
            for name in self.ranking
        )
        return "\n".join([*rows, self.verdict])

    def _repr_html_(self) -> str:
        from sphinx_lessons.drawing.standings import standings_html

        return standings_html(self)
