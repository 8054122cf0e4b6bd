"""A deal that can be stepped through, and branched off from: what TrickViewer shows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from sphinx_lessons.cards import Card, CardsLike, SuitLike
from sphinx_lessons.errors import whole_number
from sphinx_lessons.sphinx import notation
from sphinx_lessons.sphinx.bots.base import play_out
from sphinx_lessons.sphinx.bots.expert import Expert
from sphinx_lessons.sphinx.explain.vocabulary import Player
from sphinx_lessons.sphinx.rules.deal import Deal, Move
from sphinx_lessons.sphinx.rules.pack import TRICKS
from sphinx_lessons.sphinx.rules.seats import SeatLike, clockwise_from, read_seat
from sphinx_lessons.sphinx.rules.view import View

BIDDING_STEPS = 3
LAST_STEP = BIDDING_STEPS + 3 * TRICKS


def finished_deal(
    given: Deal | Sequence[CardsLike] | None, seed: int, trump: SuitLike | None, leader: SeatLike
) -> Deal:
    """Experts make whatever moves are missing, at sight, so that the deal is ready at once."""
    if given is None:
        given = Deal.shuffled(seed, trump=trump, leader=leader)
    elif not isinstance(given, Deal):
        given = Deal.from_hands(given, trump=trump, leader=leader)
    return play_out(given, Expert(seed, samples=0, wary=True))


@dataclass(frozen=True)
class Replay:
    """`states[step]` is on the table, seen from `seat`, or with all cards up if that is None."""

    states: tuple[Deal, ...]
    step: int
    seat: int | None

    @classmethod
    def read(cls, text: str) -> "Replay":
        game, place = notation.read_exactly(text, "deal", "replay")
        states = notation.deal_from(game).replay()
        step = whole_number(
            place.read("step", notation.read_number), "The step", 0, len(states) - 1
        )
        return cls(states, step, place.read("seat", read_seat, None))

    @property
    def text(self) -> str:
        seat = {} if self.seat is None else {"seat": str(self.seat)}
        place = notation.Record("replay", "", {"step": str(self.step), **seat})
        return notation.write_records([notation.deal_record(self.states[-1]), place])

    @property
    def now(self) -> Deal:
        return self.states[self.step]

    @property
    def last_step(self) -> int:
        return len(self.states) - 1

    @property
    def seen(self) -> Deal | View:
        return self.now if self.seat is None else self.now.view(self.seat)

    @property
    def next_move(self) -> Move | None:
        return self.states[self.step + 1].moves[-1] if self.step < self.last_step else None

    @property
    def steps_of_trick(self) -> range:
        """Those of the latest trick so far. A bid stands alone."""
        cards_before = (self.step - 1) % 3 if self.step > BIDDING_STEPS else 0
        return range(max(self.step - cards_before, 1), self.step + 1)

    def is_choice(self, step: int) -> bool:
        """Whether the move that led to a step was one of several."""
        before = self.states[step - 1]
        return before.is_bidding or len(before.legal_cards) > 1

    def is_seen_choice(self, step: int) -> bool:
        return self.is_choice(step) and self.seat in (None, self.states[step - 1].to_move)

    def own_steps(self, seat: int | None) -> list[int]:
        """The steps so far that show a card of that seat's, just played."""
        steps = range(BIDDING_STEPS + 1, self.step + 1)
        return [step for step in steps if self.states[step - 1].to_move == seat]

    def step_of_bid(self, seat: int) -> int:
        return clockwise_from(self.states[0].leader).index(seat) + 1

    @property
    def stage(self) -> str:
        if self.now.is_over:
            return "The score"
        if self.step <= BIDDING_STEPS:
            return "Bidding"
        return f"Trick {(self.step - BIDDING_STEPS + 2) // 3} of {TRICKS}"

    def last_move(self, *, tells_winner: bool = True) -> str:
        """The bare fact, for when there is nothing else to say."""
        leader = Player.at(self.now.leader, self.seat)
        if not self.step:
            return f"{leader.opening.does('bid')} first, and will lead to the first trick."
        before, move = self.states[self.step - 1], self.now.moves[-1]
        if not isinstance(move, Card):
            return "" if self.now.is_bidding else f"The bids are in, and {leader.does('lead')}."
        mover = Player.at(before.to_move, self.seat).opening
        played = f"{mover.does('play' if before.trick.cards else 'lead')} {move}"
        if self.now.trick.cards or not tells_winner:
            return f"{played}."
        if (winner := self.now.history[-1].winner) == before.to_move:
            return f"{played}, and {mover.verb('win')}."
        return f"{played}, and {Player.at(winner, self.seat).does('win')}."

    def at(self, step: int) -> "Replay":
        return replace(self, step=max(0, min(step, self.last_step)))

    def continued(self, deal: Deal) -> "Replay":
        """Move on to `deal`, in place of whatever came after the present step."""
        return replace(self, states=(*self.states[: self.step + 1], deal), step=self.step + 1)
