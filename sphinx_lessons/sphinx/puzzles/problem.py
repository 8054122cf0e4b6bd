"""What a puzzle asks, before anyone has proved the answer."""

from dataclasses import dataclass

from sphinx_lessons.cards import Cards, CardsLike, Suit
from sphinx_lessons.errors import IllegalMoveError, InputError
from sphinx_lessons.phrases import counted, listed
from sphinx_lessons.slices import Slices
from sphinx_lessons.sphinx.explain.safe_suits import safety_in
from sphinx_lessons.sphinx.rules.bidding import bid_of, spellings, suit_patterns
from sphinx_lessons.sphinx.rules.pack import TRICKS, read_cards
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES
from sphinx_lessons.sphinx.solver.goals import Aim, Goal
from sphinx_lessons.sphinx.solver.situation import Situation
from sphinx_lessons.sphinx.solving import Solver


@dataclass(frozen=True, repr=False)
class Problem:
    """You are South. If you hold twelve cards, three must first spell the goal as your bid."""

    start: Situation
    goal: Goal

    def __post_init__(self) -> None:
        if self.start.seat:
            raise InputError("A puzzle is played from South's seat.")
        if self.start.is_over:
            raise InputError("A puzzle needs some cards to play.")
        if self.goal.victim == 0:
            raise InputError("You are South, so the player to stop is West or East.")
        if self.goal.victim and not self.start.is_open:
            raise InputError("Stopping another player can be proved only with all cards face up.")
        if self.has_discard:
            self._require_spellable()
        elif self.start.has_lost(self.goal) or self.start.has_won(self.goal):
            won = self.start.tricks_won[self.goal.counted_seat(0)]
            raise InputError(
                f"With {counted(won, 'trick')} won and {self.start.tricks_left} to play, "
                f'"{self.goal}" is settled before a card is played.'
            )

    @property
    def hand(self) -> Cards:
        return self.start.hand

    @property
    def has_discard(self) -> bool:
        return self.start.has_discard

    @property
    def tricks_left(self) -> int:
        return min(self.start.tricks_left, TRICKS)

    @property
    def needed(self) -> int:
        return self.start.needed(self.goal)

    @property
    def spellings(self) -> tuple[Cards, ...]:
        return spellings(self.hand, self.goal.tricks) if self.has_discard else ()

    def after_discard(self, discards: CardsLike) -> Situation:
        """Where play starts. In a problem with no discard, give no cards."""
        three = read_cards(discards)
        if not self.has_discard:
            return self.start
        start = self.start.discard(three)
        if bid_of(three) != self.goal.tricks:
            raise IllegalMoveError(
                f"{listed(three)} spell {bid_of(three)}, but your bid is {self.goal.tricks}. "
                f"{self._spelling_words}"
            )
        return start

    def sure_discards(self, solver: Solver) -> Slices[tuple[Cards, ...]]:
        found, options = [], self.spellings
        for done, three in enumerate(options, start=1):
            if (yield from solver.can(self.after_discard(three), self.goal)):
                found.append(three)
            yield done / len(options)
        return tuple(found)

    def can_be_done(self, solver: Solver) -> Slices[bool]:
        for three in self.spellings or (Cards(),):
            if (yield from solver.can(self.after_discard(three), self.goal)):
                return True
        return False

    @property
    def after_best_ducking_discard(self) -> Situation:
        """Where play starts for a bid of zero: with the top three diamonds gone, if any go."""
        return self.after_discard(self.spellings[-1] if self.has_discard else "")

    @property
    def is_pure_ducking(self) -> bool:
        """Whether the safe-suit rule fits: no trick wanted, no trump held, and off lead."""
        start = self.start
        wants_none = start.must_duck(self.goal)
        kept = self.after_best_ducking_discard.hand
        return wants_none and start.leader != 0 and not (start.trick.cards or kept.of(start.trump))

    @property
    def unsafe_suits(self) -> tuple[Suit, ...]:
        """Where the safe-suit rule fits, the suits that fail it."""
        if not self.is_pure_ducking:
            return ()
        suits = safety_in(self.after_best_ducking_discard)
        return tuple(each.suit for each in suits if not each.is_safe)

    @property
    def question(self) -> str:
        """The task in words. The cards are for a picture to show."""
        goal, more = self.goal, self.needed
        won = goal.tricks - more
        if self.has_discard:
            return f"Can you discard for a bid of {goal.tricks}, and be sure to **{goal.words}**?"
        if goal.victim:
            name = SEAT_NAMES[goal.victim]
            return (
                f"{name} bid {goal.tricks} and has won {won or 'none'}. "
                f"Can you be sure to **make {name} miss**?"
            )
        if goal.aim is not Aim.EXACTLY:
            so_far = f"You have won {counted(won, 'trick')}. " if won else ""
            return f"{so_far}Can you be sure to **{goal.words}**{' in all' if won else ''}?"
        if more == self.tricks_left:
            task = "win all the rest" if more > 1 else "win the last trick"
        else:
            tricks = counted(more, "more trick" if won else "trick")
            task = f"win exactly {tricks}" if more else f"win {tricks}"
        so_far = f" and have won {won}" if won else ""
        return f"You bid {goal.tricks}{so_far}. Can you be sure to **{task}**?"

    @property
    def _spelling_words(self) -> str:
        patterns = ("".join(map(str, each)) for each in suit_patterns(self.goal.tricks))
        return f"It takes {listed(patterns, 'or')}."

    def _require_spellable(self) -> None:
        if self.goal.aim is not Aim.EXACTLY:
            raise InputError('With twelve cards the goal is your bid, such as "exactly 2".')
        if not self.spellings:
            raise InputError(
                f"This hand cannot even spell a bid of {self.goal.tricks}. {self._spelling_words}"
            )


def shape_of(problem: Problem) -> tuple[object, ...]:
    """Equal for one problem in disguise: where suits are swapped, or ranks slide in order."""
    start = problem.start
    places = dict.fromkeys(start.unseen, "?")
    places |= {card: str(seat) for seat, hand in enumerate(start.hands) for card in hand}
    places |= {card: "abc"[turn] for turn, card in enumerate(start.trick.cards)}

    def suit_shape(suit: Suit) -> tuple[bool, str, tuple[bool, ...]]:
        order = "".join(places[card] for card in sorted(places) if card.suit is suit)
        voids = tuple("?" in order and suit in shown for shown in start.voids)
        return suit is start.trump and bool(order), order, voids

    goal = problem.goal
    return goal.aim, goal.victim, problem.needed, start.leader, *sorted(map(suit_shape, Suit))
