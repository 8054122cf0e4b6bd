"""A match, or a single deal, at a table where any seat may be a person's or a bot's."""

import time
from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from sphinx_lessons.errors import IllegalMoveError, InputError, whole_number
from sphinx_lessons.phrases import unmarked
from sphinx_lessons.slices import Pause, Slices
from sphinx_lessons.sphinx.coach import picking
from sphinx_lessons.sphinx.review import Review, reviewing
from sphinx_lessons.sphinx.rules.deal import Deal, Move
from sphinx_lessons.sphinx.rules.match import Match
from sphinx_lessons.sphinx.rules.scoreboard import Scoreboard
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES, SEATS
from sphinx_lessons.sphinx.rules.view import View
from sphinx_lessons.widgets.coach.advice_cache import AdviceCache
from sphinx_lessons.widgets.match.opponents import Opponent

T = TypeVar("T")

# In seconds, with a bot's thinking counted in.
_BID_PAUSE, _CARD_PAUSE, _TRICK_PAUSE = 0.4, 0.6, 1.1


class MatchActivity:
    """What the whole table shares. A `MatchPlayer` acts for one seat, and has its scene.

    `bots` and the people's `names` go by seat. Run `carrying_on` after each action.
    """

    def __init__(
        self,
        game: Deal | Match,
        bots: Mapping[int, Opponent],
        names: Mapping[int, str] | None = None,
    ) -> None:
        self.is_single_deal = isinstance(game, Deal)
        self.match = game if isinstance(game, Match) else Match(0, 1, (game,))
        self.bots, self.names = dict(bots), dict(names or {})
        self.advice = AdviceCache()
        self.first_picks: dict[View, Move] = {}  # the best move, which is known before the rest
        self.reviews: dict[tuple[Deal, int], Review] = {}
        self._gathered = self.deal

    @property
    def game(self) -> Deal | Match:
        return self.deal if self.is_single_deal else self.match

    @property
    def deal(self) -> Deal:
        return self.match.deal

    def score_in(self, deal: Deal) -> Scoreboard | None:
        """The score before one of the match's deals. A single deal is played for points."""
        if self.is_single_deal:
            return None
        return self.match.score_before(self.match.deals.index(deal) + 1)

    def view(self, seat: int, earlier: Deal | None = None) -> View:
        """What a seat knows, score and all: now, or at an `earlier` state of this deal."""
        return (earlier or self.deal).view(seat).scored(self.score_in(self.deal))

    @property
    def people(self) -> list[int]:
        return [seat for seat in SEATS if seat not in self.bots]

    @property
    def is_trick_resting(self) -> bool:
        """Whether a finished trick still lies in the middle, to be looked at."""
        deal = self.deal
        return bool(deal.history) and not deal.trick.cards and deal != self._gathered

    @property
    def is_scored(self) -> bool:
        return self.deal.is_over and not self.is_trick_resting

    @property
    def spoken_names(self) -> tuple[str, ...]:
        """A person goes by their name, and a bot by its seat."""
        typed = (unmarked(self.names.get(seat, "")) for seat in SEATS)
        return tuple(name or seat for name, seat in zip(typed, SEAT_NAMES, strict=True))

    def note_at(self, seat: int) -> str:
        """What follows a seat's spoken name on the table: which bot it is."""
        return self.bots[seat].name if seat in self.bots else ""

    def face_at(self, seat: int) -> str | None:
        return None

    def is_turn_of(self, seat: int) -> bool:
        return self.deal.to_move == seat and not self.deal.is_over

    def require_turn(self, seat: int) -> None:
        # Checked before the rules are, whose errors would speak of the other player's cards.
        if self.deal.is_over:
            raise IllegalMoveError("This deal is over.")
        if not self.is_turn_of(seat):
            raise IllegalMoveError(f"It is {self.spoken_names[self.deal.to_move]}'s turn.")

    def finished_deal(self, number: int | None = None) -> Deal:
        """Counting from 1; by default, the last."""
        finished = len(self.match.score_sheet)
        if not finished:
            raise InputError("No deal is finished yet.")
        number = finished if number is None else whole_number(number, "The deal", 1, finished)
        return self.match.deals[number - 1]

    def move_on(self, match: Match) -> None:
        """Every change to the game comes through here."""
        self.match = match

    def note_advice(self, seat: int) -> None:
        """The seat to move has been shown the coach's advice."""

    def expert_words(self) -> str | None:
        """How Expert fared with the cards of the deal just scored, where that is worked out."""
        return None

    def rewind(self, deal: Deal) -> None:
        self.move_on(replace(self.match, deals=(*self.match.deals[:-1], deal)))
        self._gathered = deal

    def carrying_on(self, pace: float) -> Slices[None]:
        """All that happens until a person is next needed. It may be stopped and begun again."""
        while True:
            if self.is_trick_resting:
                yield from _lasting(
                    _TRICK_PAUSE * pace, self._thinking_ahead(is_waited_for=not pace)
                )
                self._gathered = self.deal
            deal = self.deal
            if deal.is_over or deal.to_move not in self.bots:
                yield Pause(0)
                return (yield from self._thinking_ahead(is_waited_for=not pace))
            seconds = (_BID_PAUSE if deal.is_bidding else _CARD_PAUSE) * pace
            moving = self.bots[deal.to_move].moving(
                deal, self.match.seed + deal.to_move, self.score_in(deal)
            )
            self.move_on(self.match.move((yield from _lasting(seconds, moving))))

    def reviewing(self, deal: Deal, seat: int) -> Slices[Review]:
        return self._reviewing(deal, seat, self.score_in(deal))

    def _reviewing(self, deal: Deal, seat: int, score: Scoreboard | None) -> Slices[Review]:
        if (deal, seat) not in self.reviews:
            work = reviewing(deal, seat, score=score, coach=self.advice.advising)
            self.reviews[deal, seat] = yield from work
        return self.reviews[deal, seat]

    def _thinking_ahead(self, is_waited_for: bool) -> Slices[None]:
        """The coach works while people think, so that hints and the review come at once."""
        for seat in self.people:
            if self.is_turn_of(seat):
                thinking = self.advice.advising if is_waited_for else self._preparing_hint
                yield from thinking(self.view(seat))
            elif self.deal.is_over:
                yield from self.reviewing(self.deal, seat)

    def _preparing_hint(self, view: View) -> Slices[None]:
        if view in self.advice:
            return
        if not view.is_bidding:
            self.first_picks = {view: (yield from picking(view))}
            yield Pause(0)
        yield from self.advice.advising(view, with_words=True)


def _lasting(seconds: float, work: Slices[T]) -> Slices[T]:
    """Show the table, do the work, and wait out whatever is left of the time."""
    until = time.monotonic() + seconds
    yield Pause(0)
    result = yield from work
    yield Pause(max(until - time.monotonic(), 0))
    return result
