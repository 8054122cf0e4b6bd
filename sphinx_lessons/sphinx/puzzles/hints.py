"""Hints for whatever a run has to decide now, from a nudge to the answer."""

from sphinx_lessons.cards import Cards
from sphinx_lessons.phrases import counted, listed
from sphinx_lessons.slices import Slices
from sphinx_lessons.sphinx.explain.finding_words import said
from sphinx_lessons.sphinx.explain.findings import fault_of
from sphinx_lessons.sphinx.explain.vocabulary import play_or_lead
from sphinx_lessons.sphinx.puzzles import solution
from sphinx_lessons.sphinx.puzzles.instinct import natural_cards
from sphinx_lessons.sphinx.puzzles.proved_puzzle import Puzzle
from sphinx_lessons.sphinx.puzzles.run import Run
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES
from sphinx_lessons.sphinx.solver.goals import Goal
from sphinx_lessons.sphinx.solver.situation import Situation
from sphinx_lessons.sphinx.solving import Solver

_PAIR_THEM = (
    "In each suit, pair your lowest card with the lowest that is still out, your second lowest "
    "with the second, and so on."
)
_HOPELESS = "No choice here is sure. Play on to see how they beat it, or start again."


def opening_hints(puzzle: Puzzle) -> tuple[str, ...]:
    """For the question of whether it can be done."""
    if puzzle.is_pure_ducking:
        look = _PAIR_THEM
    elif puzzle.start.is_open:
        look = "Both opponents work against you, and they can see your cards too."
    else:
        look = (
            "Picture the worst. One opponent may hold a whole suit and the other none of it, and "
            "any six of the unseen cards may be discards."
        )
    if puzzle.guaranteed:
        last = "It can be done."
    elif puzzle.near_miss:
        last = f"Your {puzzle.near_miss[0]} is the trouble."
    else:
        last = "It cannot be guaranteed."
    return (*(theme.idea for theme in puzzle.themes[:1]), look, last)


def hints_for(solver: Solver, run: Run) -> Slices[tuple[str, ...]]:
    puzzle = run.puzzle
    if run.stage == "claim":
        return opening_hints(puzzle)
    if run.stage == "suit":
        return _PAIR_THEM, f"Look at {puzzle.unsafe_suits[0].plural}."
    if run.stage == "over" or run.awaits_reply:
        return ()
    if run.slip:
        return (f"The guarantee went with {listed(run.slip.move)}. Play on to see why.",)
    if not puzzle.guaranteed:
        return (_HOPELESS,)
    if run.stage == "discard":
        suits = "".join(str(card.suit) for card in puzzle.key)
        return f"Spell it with {suits}.", f"Start with {puzzle.key[-1]}.", f"Discard {puzzle.key}."
    return _card_hints(run, (yield from solver.winning_cards(run.now, puzzle.goal)))


def _card_hints(run: Run, right: Cards) -> tuple[str, ...]:
    now, goal = run.now, run.puzzle.goal
    legal, verb = now.legal_cards, play_or_lead(now.trick)
    if len(right) == len(legal):
        return (f"You cannot go wrong here: {verb} any card that the rules allow.",)
    amount = counted(len(right), "card").split()[0]
    nudge = f"Of the cards that you may {verb}, {amount} will do. {_aim(now, goal)}"
    pointer = f"Look at {right[0].suit.plural}." if len({c.suit for c in legal}) > 1 else ""
    if failing := Cards(natural_cards(now, goal)).without(right):
        fault = said(fault_of(now, failing[0], goal, right))
        pointer = " ".join(filter(None, (f"{failing[0]} will not.", fault, pointer)))
    steps = nudge, pointer, solution.advice(now, right, goal)
    return tuple(filter(None, steps))


def _aim(now: Situation, goal: Goal) -> str:
    more, left = now.needed(goal), now.tricks_left
    if goal.victim:
        name = SEAT_NAMES[goal.victim]
        if not more:
            return f"{name} wants no more tricks: which of their cards could be made to win?"
        return f"{name} wants {counted(more, 'more trick')}: can you allow fewer, or force more?"
    if not more and not now.trick.cards:
        return "Which card must someone beat, and which will you need for ducking later?"
    if not more:
        return "Which cards will you need for ducking later, and which are a danger?"
    if more == left:
        return "Which of your cards are not yet winners, and what would make them so?"
    return f"Which will be your {counted(more, 'winner')}, and how will you lose the others?"
