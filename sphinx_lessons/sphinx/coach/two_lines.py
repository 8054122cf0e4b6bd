"""Two moves played out on one typical layout, to show where they part ways."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from sphinx_lessons.cards import Card, Cards
from sphinx_lessons.sphinx.coach.contrast import Contrast
from sphinx_lessons.sphinx.coach.outcomes import Outcomes
from sphinx_lessons.sphinx.coach.study import Diagnosis
from sphinx_lessons.sphinx.explain.lies import Lie, LieKind
from sphinx_lessons.sphinx.explain.vocabulary import how_often
from sphinx_lessons.sphinx.networks.imagination import has_history
from sphinx_lessons.sphinx.rules.deal import Deal, Move
from sphinx_lessons.sphinx.rules.pack import PACK, TRICKS, cards_in
from sphinx_lessons.sphinx.rules.position import Position
from sphinx_lessons.sphinx.rules.scoring import Result
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES, SEATS
from sphinx_lessons.sphinx.rules.trick import Trick
from sphinx_lessons.sphinx.rules.view import View
from sphinx_lessons.sphinx.simulation.masks import Flags


class PlayedLine(NamedTuple):
    """The rest of a deal after one move. `start` is as the move is chosen, or after the bids."""

    move: Move
    start: Position
    end: Position
    discards: tuple[Cards, ...]
    result: Result

    @property
    def tricks(self) -> tuple[Trick, ...]:
        return self.end.history[len(self.start.history) :]


class TurningPoint(NamedTuple):
    trick: int  # counting from 1, as players do
    is_in_better: bool  # which line it happens in
    words: str


@dataclass(frozen=True, repr=False)
class TwoLines:
    """`share` is how often the lines part like this, and `reverse` how often the other way."""

    view: View
    better: PlayedLine
    worse: PlayedLine
    turning_point: TurningPoint | None  # None if they came to the same on every layout
    share: float
    reverse: float
    caveat: str
    lie: Lie | None = None  # the fact that the choice turns on, which is so on this layout

    @property
    def telling(self) -> Cards:
        """The hidden cards of this layout that bear the fact out."""
        lie, start = self.lie, self.better.start
        if lie is None:
            return Cards()
        hidden = [start.hands[seat] for seat in lie.seats]
        if lie.kind is LieKind.CANNOT_BEAT and lie.of_both:
            hidden = [self.better.discards[seat] for seat in lie.seats]
        return Cards(card for cards in hidden for card in cards if card in lie.cards)

    @property
    def setting(self) -> str:
        """The fact, as a sentence about this layout."""
        return f"Here {self.lie}, as happens {how_often(self.lie.share)}." if self.lie else ""

    def finished(self, line: PlayedLine) -> Deal | Position:
        """A whole deal; but an ending has no record of its first tricks, so it stays a position."""
        if not (self.view.is_bidding or has_history(self.view)):
            return line.end
        plays = line.end.public.plays
        dealt = (
            Cards((*line.discards[seat], *(card for by, card in plays if by == seat))).sorted()
            for seat in SEATS
        )
        return Deal(tuple(dealt), line.end.public.first_leader, line.discards, line.end)

    def __repr__(self) -> str:
        return f"<Two lines: {self.better.move} and {self.worse.move}>"


def two_lines_of(diagnosis: Diagnosis) -> TwoLines:
    contrast, lie = diagnosis.contrast, diagnosis.lie_to_show
    good, bad, partings = contrast.good, contrast.bad, contrast.partings
    holds = lie.holds_in(good.layouts.hands, good.layouts.bids) if lie else np.ones_like(partings)
    row = _typical(contrast, holds)
    better, worse = _line(good, row), _line(bad, row)
    share, reverse = good.share(partings), good.share(bad.made & ~good.made)
    point = _turning_point(contrast, row, better, worse) if partings[row] else None
    caveat = "This is just one way that the hidden cards might lie."
    if point:
        caveat += f" The two moves part ways like this {_seldom(share)}."
    elif not reverse:
        caveat += " The two moves came to much the same on every layout that was tried."
    if reverse >= 0.05:
        caveat += f" It goes the other way, and only {bad.move} makes it, {how_often(reverse)}."
    return TwoLines(
        good.view, better, worse, point, share, reverse, caveat, lie if holds[row] else None
    )


def _seldom(share: float) -> str:
    return how_often(share) if share > 0.05 else "less than 1 time in 20"


def _typical(contrast: Contrast, holds: Flags) -> int:
    """A likely layout that shows the usual harm, and on which the two lines are otherwise alike."""
    good, bad, culprit = contrast.good, contrast.bad, contrast.pivot
    shows_culprit = contrast.decides(culprit) > 0 if culprit else 0
    by_one = np.abs(bad.excess[:, good.view.seat]) <= 1
    alike = (good.winners == bad.winners).mean(axis=1) + (good.cards == bad.cards).mean(axis=(1, 2))
    likely = good.layouts.weights / good.layouts.weights.max()
    return int(
        np.argmax(
            100 * contrast.partings + 50 * holds + 10 * shows_culprit + 4 * by_one + alike + likely
        )
    )


def _line(played: Outcomes, row: int) -> PlayedLine:
    view, layouts = played.view, played.layouts
    end = start = Position(view.public, tuple(cards_in(int(mask)) for mask in layouts.hands[row]))
    for bit in played.cards[row].ravel()[len(view.trick.cards) :]:
        end = end.play(PACK[bit])
    discards = tuple(cards_in(int(mask)) for mask in layouts.discards[row])
    result = Result(tuple(layouts.bids[row].tolist()), end.tricks_won)
    return PlayedLine(played.move, start, end, discards, result)


def _turning_point(
    contrast: Contrast, row: int, better: PlayedLine, worse: PlayedLine
) -> TurningPoint:
    good, bad, view = contrast.good, contrast.bad, contrast.good.view
    first = TRICKS - view.tricks_left + 1
    if contrast.harm == "spares" and contrast.victim is not None:
        return _victim_fails(contrast.victim, better, worse, first)
    if contrast.harm == "match":
        return _match_turns(view, better, worse, first)
    is_over = bool(bad.over[row]) and contrast.harm != "tricks"
    winner, loser = (bad, good) if is_over else (good, bad)
    changed = [
        card
        for card in winner.hand
        if winner.wins(card)[row] and not (card in loser.hand and loser.wins(card)[row])
    ]
    if not changed or contrast.better.bid != contrast.worse.bid:  # It is the bid that is wrong.
        return _bid_fails(view.seat, worse, first, is_in_better=False)
    card = contrast.pivot if contrast.pivot in changed else changed[-1]
    assert card is not None
    wins_at = first + int(winner.fate(card).trick[row])
    if card not in loser.hand:
        words = f"{card} wins, and after {loser.move} it has been laid down."
        return TurningPoint(wins_at, not is_over, words)
    at = int(loser.fate(card).trick[row])
    fate = _how_lost(card, (better if is_over else worse).tricks[at])
    if is_over:
        words = f"{card} wins. In the other line it {fate}, at trick {first + at}."
        return TurningPoint(wins_at, False, words)
    return TurningPoint(
        first + at, False, f"{card} {fate}. In the other line it wins trick {wins_at}."
    )


def _match_turns(view: View, better: PlayedLine, worse: PlayedLine, first: int) -> TurningPoint:
    """Where a rival's bid fails in the better line alone, or else your own in the worse."""
    assert view.score
    for seat in (view.score.rival_of(view.seat), *view.opponents):
        if worse.result.made[seat] and not better.result.made[seat]:
            return _victim_fails(seat, better, worse, first)
    if better.result.made[view.seat] and not worse.result.made[view.seat]:
        return _bid_fails(view.seat, worse, first, is_in_better=False)
    return TurningPoint(TRICKS, True, "This result leaves you better placed in the match.")


def _how_lost(card: Card, trick: Trick) -> str:
    best = trick.winning_card
    assert best is not None
    if best.suit is card.suit:
        return (
            f"is beaten by {best}"
            if trick.cards.index(best) > trick.cards.index(card)
            else f"falls under {best}"
        )
    return f"is trumped by {best}" if card.suit is trick.led else "is thrown away"


def _victim_fails(seat: int, better: PlayedLine, worse: PlayedLine, first: int) -> TurningPoint:
    if better.result.tricks[seat] > better.result.bids[seat]:
        return _bid_fails(seat, better, first, is_in_better=True)
    for at, (with_it, without) in enumerate(zip(worse.tricks, better.tricks, strict=True)):
        if with_it.winner == seat != without.winner:
            words = f"{SEAT_NAMES[seat]} is kept from a trick, and ends short of the bid."
            return TurningPoint(first + at, True, words)
    return _bid_fails(seat, better, first, is_in_better=True)


def _bid_fails(seat: int, line: PlayedLine, first: int, is_in_better: bool) -> TurningPoint:
    """The trick that puts a bid out of reach."""
    need = line.result.bids[seat] - line.start.tricks_won[seat]
    whose = f"{SEAT_NAMES[seat]}'s" if is_in_better else "your"
    for number, trick in enumerate(line.tricks, start=first):
        need -= trick.winner == seat
        if need < 0:
            words = f"{trick.winning_card} wins one more than {whose} bid."
            return TurningPoint(number, is_in_better, words)
        if need > TRICKS - number:
            break
    return TurningPoint(number, is_in_better, f"Too few tricks are left for {whose} bid.")
