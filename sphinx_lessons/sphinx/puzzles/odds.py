"""Where nothing can be guaranteed: the move with the best chance, and that chance."""

from itertools import accumulate, product
from math import comb

from sphinx_lessons.cards import Card, Cards
from sphinx_lessons.phrases import listed
from sphinx_lessons.seeding import Dice
from sphinx_lessons.slices import Slices
from sphinx_lessons.sphinx.coach import advising, weighing_chance
from sphinx_lessons.sphinx.explain.vocabulary import how_often, play_or_lead
from sphinx_lessons.sphinx.puzzles.instinct import choices, natural_cards, natural_discards
from sphinx_lessons.sphinx.puzzles.problem import Problem
from sphinx_lessons.sphinx.rules.pack import TRICKS
from sphinx_lessons.sphinx.rules.view import View
from sphinx_lessons.sphinx.solver.goals import Aim
from sphinx_lessons.sphinx.solver.situation import Situation
from sphinx_lessons.sphinx.solving import Solver

PLAYOUTS = 60  # for each card: enough for "so many times in 10"
_NO_DIFFERENCE = 0.03  # between two chances, where the plainer discard is the better advice
_SOLVED_BLIND = 3  # tricks left, from which a playout with hidden cards looks for a proof
_GOOD_PLAYERS = "Against good players who each want their own bid"


def best_odds(solver: Solver, problem: Problem) -> Slices[str]:
    """A sentence that gives an estimate, and says whom it is against."""
    start = problem.start
    # The coach is never shown another's cards, and plays for an exact bid.
    if start.is_open or problem.goal.aim is not Aim.EXACTLY:
        return (yield from _against_chance(solver, problem))
    view = _view_of(problem)
    if not problem.has_discard and not start.is_my_turn:
        chance = yield from weighing_chance(view)
        return f"{_GOOD_PLAYERS}, it works {how_often(chance)}."
    advice = yield from advising(view)
    options = (option for option in advice if option.bid == problem.goal.tricks)
    best = max(options, key=lambda option: option.chance)
    if problem.has_discard:
        natural = advice.option(natural_discards(problem)[0])
        best = natural if best.chance - natural.chance < _NO_DIFFERENCE else best
    return f"{_best_try(start, best.move)} {_GOOD_PLAYERS}, it works {how_often(best.chance)}."


def _best_try(start: Situation, move: Card | Cards) -> str:
    doing = (
        f"{play_or_lead(start.trick)} {move}"
        if isinstance(move, Card)
        else f"discard {listed(move)}"
    )
    return f"Your best try is to {doing}."


def _view_of(problem: Problem) -> View:
    start = problem.start
    if problem.has_discard:
        return View.of_hand(start.hand, trump=start.trump, leader=start.leader)
    # An ending may leave out who won the earlier tricks, so share those between the others.
    south, west, east = start.tricks_won
    untold = TRICKS - start.tricks_left - south - west - east
    return View.of_ending(
        start.hand,
        start.unseen,
        bid=problem.goal.tricks,
        tricks_won=(south, west + untold // 2, east + untold - untold // 2),
        trump=start.trump,
        leader=start.leader,
        trick=start.trick.cards,
        voids=start.voids[1:],
    )


def _against_chance(solver: Solver, problem: Problem) -> Slices[str]:
    start, dice = problem.start, Dice(0, "odds")
    firsts = [run[0] for run in choices(start)] if start.is_my_turn else [None]
    made = dict.fromkeys(firsts, 0)
    for _ in range(PLAYOUTS):
        hands = random_hands(start, dice)
        for card in firsts:
            now = start.play(card) if card else start
            made[card] += yield from _plays_out(solver, problem, now, hands, dice)
    best = max(firsts, key=made.__getitem__)
    odds = f"Against opponents who play at random, it works {how_often(made[best] / PLAYOUTS)}."
    return f"{_best_try(start, best)} {odds}" if best else odds


def _plays_out(
    solver: Solver, problem: Problem, now: Situation, hands: tuple[Cards, ...], dice: Dice
) -> Slices[bool]:
    goal, held = problem.goal, list(hands)
    while not now.has_won(goal) and not now.has_lost(goal):
        if not now.is_my_turn:
            card = dice.choice(now.trick.legal_from(held[now.to_move]))
            held[now.to_move] = held[now.to_move].without([card])
        elif (now.is_open or now.tricks_left <= _SOLVED_BLIND) and (
            yield from solver.can(now, goal)
        ):
            return True
        else:
            card = natural_cards(now, goal)[0]
        now = now.play(card)
    yield None
    return now.has_won(goal)


def random_hands(start: Situation, dice: Dice) -> tuple[Cards, ...]:
    """All three hands, with each way to fill the hidden ones that fits the voids equally likely."""
    if start.is_open:
        return start.hands
    _, west, east = start.hand_sizes
    only_west, only_east, either = (
        dice.shuffled(
            card
            for card in start.unseen
            if tuple(card.suit not in out for out in start.voids[1:]) == holders
        )
        for holders in ((True, False), (False, True), (True, True))
    )
    # Each split is how many cards West and East hold of the suits that the other lacks.
    ways = {
        (w, e): comb(len(only_west), w)
        * comb(len(only_east), e)
        * comb(len(either), west - w + east - e)
        * comb(west - w + east - e, west - w)
        for w, e in product(range(west + 1), range(east + 1))
    }
    ticket = dice.below(sum(ways.values()))
    w, e = next(
        split for split, n in zip(ways, accumulate(ways.values()), strict=True) if ticket < n
    )
    return (
        start.hand,
        Cards(only_west[:w] + either[: west - w]),
        Cards(only_east[:e] + either[west - w :][: east - e]),
    )
