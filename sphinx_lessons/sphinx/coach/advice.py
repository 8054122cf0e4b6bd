"""What the coach hands back: every option with its value, the plan, and the reasons."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from html import escape
from typing import overload

from sphinx_lessons import cards
from sphinx_lessons.cards import Cards, CardsLike
from sphinx_lessons.errors import IllegalMoveError
from sphinx_lessons.phrases import listed, percent
from sphinx_lessons.slices import Slices, finish
from sphinx_lessons.sphinx.coach.bid_study import BidStudy
from sphinx_lessons.sphinx.coach.explanation import Explanation, explaining
from sphinx_lessons.sphinx.coach.option import Option
from sphinx_lessons.sphinx.coach.reading import BidReading, read_bids
from sphinx_lessons.sphinx.coach.steering import Steering
from sphinx_lessons.sphinx.coach.study import Study
from sphinx_lessons.sphinx.coach.two_lines import TwoLines, two_lines_of
from sphinx_lessons.sphinx.explain.plans import Plan
from sphinx_lessons.sphinx.rules.bidding import bid_of
from sphinx_lessons.sphinx.rules.deal import Deal, Move
from sphinx_lessons.sphinx.rules.pack import read_cards
from sphinx_lessons.sphinx.rules.position import Position, require_legal
from sphinx_lessons.sphinx.rules.seats import SEATS
from sphinx_lessons.sphinx.rules.view import View


@dataclass(frozen=True, repr=False)
class Advice(Sequence[Option]):
    """Every option, best first. `samples` is the number of layouts that each was played out on."""

    view: View
    options: tuple[Option, ...]
    samples: int
    study: Study = field(compare=False)

    assumption = "The coach assumes two strong opponents, each playing for their own points."

    def __len__(self) -> int:
        return len(self.options)

    @overload
    def __getitem__(self, index: int) -> Option: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Option, ...]: ...
    def __getitem__(self, index: int | slice) -> Option | tuple[Option, ...]:
        return self.options[index]

    @property
    def best(self) -> Option:
        return self.options[0]

    @property
    def equal_best(self) -> tuple[Option, ...]:
        """The best option, and all that are known to be close to it."""
        return tuple(option for option in self.options if option.as_good)

    @property
    def best_by_bid(self) -> dict[int, Option]:
        """The best way to spell each bid that the hand can spell, lowest bid first."""
        return dict(sorted({option.bid: option for option in reversed(self.options)}.items()))

    @property
    def is_for_match(self) -> bool:
        """Whether the chance of the match bears on the order, and not points alone."""
        return bool(self.study.stakes.pull)

    @property
    def plan(self) -> Plan:
        """The plan after the best move."""
        return self.best.plan

    @cached_property
    def match_chances(self) -> tuple[float, ...] | None:
        """Each seat's chance of the match after the best move, as far as this seat can tell."""
        if (own := self.best.match_chance) is None:
            return None
        others = {seat: self.study.match_chance_of(seat, self.best) for seat in self.view.opponents}
        scale = (1 - own) / (sum(others.values()) or 1)
        return tuple(others[seat] * scale if seat in others else own for seat in SEATS)

    @cached_property
    def readings(self) -> tuple[BidReading, ...]:
        """The likely bids on the left and on the right; none while bidding."""
        return () if self.view.is_bidding else read_bids(self.view)

    @property
    def confidence(self) -> str:
        """How the figures were reached, and how far to trust them."""
        source = (
            f"from playing each card out on at least {self.samples} likely layouts"
            if self.samples
            else "learnt from millions of practice deals"
        )
        words = f"Its figures are estimates, {source}."
        if noise := max(option.noise for option in self.options[:2]):
            words += f" A gap of less than about {noise:.1f} points is too close to call."
        if self.is_for_match:
            words += " The match is at stake, so it ranks moves by the chance of winning that."
        if any(option.certain for option in self.options):
            words += ' Where it says "certain", the solver has proved it against any opponents.'
        return words

    def option(self, move: CardsLike) -> Option:
        """The option for a card, or for three discards in any order."""
        wanted: Move
        if self.view.is_bidding:
            wanted = read_cards(move).sorted()
            bid_of(wanted)
            if missing := wanted.without(self.view.hand):
                raise IllegalMoveError(f"You have no {listed(missing, 'or')} to discard.")
        else:
            given = str(cards.parse(move) or "")
            wanted = require_legal(given, self.view.hand, self.view.trick)
        return next(option for option in self.options if option.move == wanted)

    def explanation(
        self, move: CardsLike | None = None, *, against: CardsLike | None = None
    ) -> Explanation:
        """`explain`, as data. A good move can be set `against` a worse one of your choice."""
        return finish(self.explaining(move, against=against))

    def explaining(
        self, move: CardsLike | None = None, *, against: CardsLike | None = None
    ) -> Slices[Explanation]:
        """`explanation` in slices. The playouts that it needs are made only once."""
        rival = None if against is None else self.option(against)
        return explaining(self.study, self.best if move is None else self.option(move), rival)

    def explain(self, move: CardsLike | None = None) -> str:
        """Why the best move is best; or how `move` compares with it, and why."""
        return str(self.explanation(move))

    def two_lines(
        self, move: CardsLike | None = None, *, against: CardsLike | None = None
    ) -> TwoLines:
        """The two moves that `explain` compares, played out on a layout that shows the cause."""
        told = self.explanation(move, against=against)
        if diagnosis := finish(told.settling()):
            return two_lines_of(diagnosis)
        return self._lines(told.better, told.worse or self._foil(told.better))

    def steering(self, move: CardsLike | None = None) -> Steering:
        """The range of tricks that the nine cards kept by a discard can be steered within."""
        three = (self.best if move is None else self.option(move)).move
        if not (isinstance(self.study, BidStudy) and isinstance(three, Cards)):
            raise IllegalMoveError("The range is worked out for a bid, before the first lead.")
        return finish(self.study.steering(three))

    def _lines(self, better: Option, worse: Option) -> TwoLines:
        diagnosis = finish(self.study.comparing(better, worse))
        return two_lines_of(finish(self.study.settling(diagnosis)))

    def _foil(self, option: Option) -> Option:
        """Where no move is clearly worse: the best other bid, or the card that is least like it."""
        if not self.view.is_bidding:
            return self.best if option.cost == self[-1].cost else self[-1]
        return next((each for each in self.options if each.bid != option.bid), self[-1])

    def demonstrate(self, move: CardsLike) -> tuple[Deal | Position, Deal | Position]:
        """One typical layout, played to the end after the best move, and after this one.

        They are deals, unless the view is of an ending whose first tricks are not on record.
        """
        lines = self._lines(self.best, self.option(move))
        return lines.finished(lines.better), lines.finished(lines.worse)

    def _match_cell(self, option: Option) -> str:
        return f"<td>{percent(option.match_chance or 0)}</td>" if self.is_for_match else ""

    def __repr__(self) -> str:
        return f"<Advice on {len(self)} options>"

    def _repr_html_(self) -> str:
        shown = self.best_by_bid.values() if self.view.is_bidding else self.options
        told = self.explanation()
        rows = "".join(
            f"<tr><td>{option.move}</td><td>{option.bid}</td><td>{option.odds}</td>"
            f"<td>{option.points:.1f}</td>{self._match_cell(option)}<td>{option.grade}</td></tr>"
            for option in sorted(map(told.reviewed, shown), key=lambda option: option.cost)
        )
        titles = ("Move", "Bid", "Made", "Points", *["Match won"] * self.is_for_match, "Grade")
        heads = "".join(f"<th>{title}</th>" for title in titles)
        notes = escape(f"{self.assumption} {self.confidence}")
        return (
            f"<p>{escape(str(told))}</p><table><thead><tr>{heads}</tr></thead>"
            f"<tbody>{rows}</tbody></table><p><small>{notes}</small></p>"
        )
