"""How the opponents play: to beat the goal if they can, and to set traps if they cannot."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from sphinx_lessons.cards import Card, Cards, CardsLike, Suit
from sphinx_lessons.errors import IllegalMoveError, InputError
from sphinx_lessons.phrases import counted, listed
from sphinx_lessons.slices import Slices
from sphinx_lessons.sphinx.rules.pack import read_cards
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES
from sphinx_lessons.sphinx.rules.trick import Trick
from sphinx_lessons.sphinx.solver.engine import Engine, OutOfEffort
from sphinx_lessons.sphinx.solver.goals import Aim, Goal
from sphinx_lessons.sphinx.solver.safe_suits import threats
from sphinx_lessons.sphinx.solver.situation import Layout, Situation

TRAP_EFFORT = 1200  # positions spent on looking for the most testing card
LINES_PER_CARD = 8


@dataclass(frozen=True)
class Refutation:
    """A real deal, and the play in it that beats the line that was tried."""

    layout: Layout
    tricks: tuple[Trick, ...]
    tricks_won: tuple[int, ...]  # at the end
    goal: Goal
    seat: int

    @property
    def reason(self) -> str:
        hands, discards = self.layout.position.hands, self.layout.discards
        hidden = [f"{SEAT_NAMES[s]} holds {hands[s]}" for s, three in enumerate(discards) if three]
        lines = [f"Suppose that {listed(hidden)}."] if hidden else []
        for trick in self.tricks:
            plays = ", ".join(f"{self._name(seat)} {card}" for seat, card in trick.plays)
            lines.append(f"{plays[0].upper()}{plays[1:]}: {self._wins(trick.winner)}.")
        scorer = self.goal.counted_seat(self.seat)
        lines.append(f"In all, {self._wins(scorer)} {counted(self.tricks_won[scorer], 'trick')}.")
        return "\n".join(lines)

    def _name(self, seat: int) -> str:
        return "you" if seat == self.seat else SEAT_NAMES[seat]

    def _wins(self, seat: int) -> str:
        return "you win" if seat == self.seat else f"{SEAT_NAMES[seat]} wins"

    def __repr__(self) -> str:
        return self.reason


def reply(engine: Engine, situation: Situation, goal: Goal) -> Slices[Card]:
    """The card for the opponent whose turn it is."""
    if situation.is_over or situation.is_my_turn:
        raise IllegalMoveError("It is not an opponent's turn.")
    options = _natural_order(situation, goal)
    if (yield from engine.can(situation, goal)):
        return (yield from _most_testing(engine, situation, goal, options))
    for card in options[:-1]:
        if not (yield from engine.can(situation.play(card), goal)):
            return card
    return options[-1]


def refute(engine: Engine, start: Situation, goal: Goal, line: CardsLike) -> Slices[Refutation]:
    """Play to the end, taking for you the first card of `line` that is legal at each turn."""
    tried, now = read_cards(line), start
    if missing := tried.without(start.hand):
        raise IllegalMoveError(f"A line is made of your own cards, and you have no {missing[0]}.")
    while not now.is_over:
        if now.is_my_turn:
            card = next((card for card in tried if card in now.legal_cards), None)
            if card is None and (yield from engine.can(now, goal)):
                break
            now = now.play(card or _natural_order(now, goal)[0])
        else:
            now = now.play((yield from reply(engine, now, goal)))
    if not now.is_over or goal.is_met(now.tricks_won, now.seat):
        raise InputError(f"Nothing beats that line: you can still {goal.words}.")
    tricks = now.history[len(start.history) :]
    return Refutation(now.layout(since=start), tricks, now.tricks_won, goal, start.seat)


def _most_testing(
    engine: Engine, situation: Situation, goal: Goal, options: list[Card]
) -> Slices[Card]:
    """The card after which most of your choices can go wrong, as far as a short look can tell."""
    choice, worst, effort = options[0], 0.0, engine.effort
    stop = engine.nodes + TRAP_EFFORT
    limit = stop if effort is None else min(stop, effort)
    pending = [
        (card, _decisions(situation.play(card), goal)) for card in _distinct(situation, options)
    ]
    if len(pending) == 1:
        return choice
    try:
        engine.effort = limit
        for _ in range(LINES_PER_CARD):
            for card, decisions in pending:
                for decision in islice(decisions, 1):
                    if engine.nodes >= limit:
                        return choice
                    danger = yield from _danger(engine, decision, goal)
                    if danger > worst:
                        choice, worst = card, danger
    except OutOfEffort:
        pass
    finally:
        engine.effort = effort
    return choice


def _decisions(situation: Situation, goal: Goal) -> Iterator[Situation]:
    """Your next turn after each lead that may come first, with the natural cards in between."""
    if situation.is_my_turn:
        yield situation
    elif not situation.is_over:
        options = _natural_order(situation, goal)
        for card in options[:1] if situation.trick.cards else _distinct(situation, options):
            yield from _decisions(situation.play(card), goal)


def _danger(engine: Engine, situation: Situation, goal: Goal) -> Slices[float]:
    """The share of your really different cards that lose, and more if the obvious one does."""
    options = _distinct(situation, _natural_order(situation, goal))
    if len(options) == 1:
        return 0.0
    losing = []
    for card in options:
        losing.append(not (yield from engine.can(situation.play(card), goal)))
    return sum(losing) / len(options) + losing[0] / 2


def _distinct(situation: Situation, options: list[Card]) -> list[Card]:
    """The first card from each run of touching cards."""
    own = situation.hands[situation.to_move] or situation.unseen
    others = [*situation.hand, *threats(situation), *situation.trick.cards]
    fences: dict[Suit, set[int]] = {suit: set() for suit in Suit}
    for card in others:
        fences[card.suit].add(card.rank)
    for card in own:
        fences[card.suit].discard(card.rank)
    firsts: dict[tuple[Suit, int], Card] = {}
    for card in options:
        firsts.setdefault((card.suit, sum(rank < card.rank for rank in fences[card.suit])), card)
    return list(firsts.values())


def _natural_order(situation: Situation, goal: Goal) -> list[Card]:
    """The legal cards as a player would think of them, so that a line is easy to follow."""
    trick, scorer = situation.trick, goal.counted_seat(situation.seat)
    needed = goal.tricks - situation.tricks_won[scorer]
    hungry = needed > 0 and goal.aim is not Aim.AT_MOST
    mine: Cards = situation.hand

    def awkwardness(card: Card) -> tuple[bool, bool, int, int]:
        off_suit = trick.led not in (None, card.suit)
        if not trick.cards:
            if situation.is_my_turn:
                return False, False, -card.rank if hungry else card.rank, 0
            above = [own for own in mine.of(card.suit) if own.rank > card.rank]
            below = len(mine.of(card.suit)) - len(above)
            if hungry:
                return bool(above), not below, card.rank, 0
            return not above, bool(below), below, card.rank
        takes = trick.would_lead(card)
        if situation.is_my_turn:
            return off_suit, takes != hungry, card.rank if hungry else -card.rank, 0
        return off_suit, takes != (hungry and trick.winner == scorer), card.rank, 0

    return sorted(situation.legal_cards, key=awkwardness)
