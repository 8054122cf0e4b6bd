"""Mining puzzles. A theme, a level and a seed name one puzzle."""

from contextlib import suppress
from dataclasses import replace

from sphinx_lessons.cards import JACK, Cards
from sphinx_lessons.seeding import Dice
from sphinx_lessons.slices import Slices, finish
from sphinx_lessons.sphinx.explain.moral_words import moral_said
from sphinx_lessons.sphinx.puzzles.candidates import candidates, neighbours
from sphinx_lessons.sphinx.puzzles.difficulty import Survey, level_of, survey
from sphinx_lessons.sphinx.puzzles.idea import idea_of_near_miss
from sphinx_lessons.sphinx.puzzles.instinct import choices, natural_cards, natural_discards
from sphinx_lessons.sphinx.puzzles.problem import Problem
from sphinx_lessons.sphinx.puzzles.proved_puzzle import Puzzle, themes_of
from sphinx_lessons.sphinx.puzzles.themes import Theme, read_level, read_theme
from sphinx_lessons.sphinx.solver.engine import OutOfEffort
from sphinx_lessons.sphinx.solving import Solver

PROOF_EFFORT = 4_000  # positions: a puzzle that takes more would keep its player waiting
SURVEY_EFFORT = 25_000
PATIENCE = 80_000  # positions searched before settling for a yes with the cards face up
DEALING_COST = 10

# The last level at which hidden cards leave enough that is certain to make a puzzle.
_HIDDEN_UP_TO = {
    Theme.ZERO: 4,
    Theme.EXACTLY: 4,
    Theme.ALL_THE_REST: 2,
    Theme.LOSE_THE_LEAD: 4,
    Theme.DISCARD: 5,
    Theme.DRAW_TRUMPS: 3,
    Theme.SABOTAGE: 0,
}


def generate_puzzle(theme: Theme | str, level: int, seed: int | None = None) -> Puzzle:
    """A new puzzle, proved and measured. It takes a second or so."""
    return finish(generating(theme, level, seed))


def generating(theme: Theme | str, level: int, seed: int | None = None) -> Slices[Puzzle]:
    """`generate_puzzle`, in slices that a widget can drive."""
    theme = read_theme(theme)
    dice, is_open, near_miss = _plan(theme, read_level(level, theme), seed)
    name = f"{theme.value}-{level}-{dice.seed}"
    spent = 0
    while True:
        if spent > PATIENCE:
            is_open, near_miss = True, False
        for problem in candidates(theme, level, is_open, dice):
            solver, found = Solver(PROOF_EFFORT), None
            with suppress(OutOfEffort):
                found = yield from _sift(solver, name, problem, theme, level)
                if found and near_miss:
                    found = yield from _near_miss(found, dice)
            if found:
                themes = tuple(dict.fromkeys((theme, *found.themes)))
                return replace(found, themes=themes, is_mined=True)
            spent += solver.nodes + DEALING_COST
        yield None


def seeks_near_miss(theme: Theme, level: int, seed: int) -> bool:
    """Whether a seed sets out to make a puzzle whose answer is no."""
    return _plan(theme, level, seed)[2]


def _plan(theme: Theme, level: int, seed: int | None) -> tuple[Dice, bool, bool]:
    """A seed's dice, and their first two choices: cards face up? and a near miss?"""
    dice = Dice(seed, "puzzle", theme.value, level)
    is_open = level > _HIDDEN_UP_TO[theme] or dice.below(6) < (1 if theme is Theme.ZERO else 3)
    is_open &= theme is not Theme.DISCARD
    near_miss = dice.below(8) < (3 if theme is Theme.ZERO else 1)
    # A long ending that cannot be done gives nothing to find: it would be a guess.
    near_miss &= level == 1 or (not is_open and (level <= 3 or theme is Theme.ZERO))
    return dice, is_open, near_miss


def _sift(
    solver: Solver, name: str, problem: Problem, theme: Theme, level: int
) -> Slices[Puzzle | None]:
    """The puzzle in a problem, if there is one."""
    if not (yield from problem.can_be_done(solver)):
        return None
    solver.effort = SURVEY_EFFORT
    if not (yield from _opens_well(solver, problem, theme, level)):
        return None
    found = yield from survey(solver, problem)
    fits = theme in themes_of(problem, found) and level_of(found.difficulty) == level
    if fits and found.trap and _is_lively(found, theme, level):
        return (yield from Puzzle.explaining(name, problem, found))
    return None


def _opens_well(solver: Solver, problem: Problem, theme: Theme, level: int) -> Slices[bool]:
    """A first move must be neither forced nor obvious."""
    start, goal = problem.start, problem.goal
    if theme is Theme.DISCARD:
        for three in natural_discards(problem):
            if not (yield from solver.can(problem.after_discard(three), goal)):
                return len(problem.spellings) > 3
        return False
    if problem.has_discard:  # a hand of sixes and sevens asks nothing
        return max(card.rank for card in problem.hand.without(problem.spellings[-1])) >= JACK
    if not start.is_my_turn:  # face up, a yes can hang on a lucky lie, with nothing to find
        return not problem.unsafe_suits and problem.is_pure_ducking
    runs, winning = choices(start), (yield from solver.winning_cards(start, goal))
    right = sum(run[0] in winning for run in runs)
    if 2 * right > len(runs) or len(runs) < (2 if level == 1 or start.trick.cards else 3):
        return False
    first, second = (card not in winning for card in natural_cards(start, goal))
    if theme is Theme.SABOTAGE and level > 1:
        return first and second
    is_hidden_slam = theme is Theme.ALL_THE_REST and not start.is_open
    return first or (second and (theme in (Theme.ZERO, Theme.DRAW_TRUMPS) or is_hidden_slam))


def _is_lively(found: Survey, theme: Theme, level: int) -> bool:
    """Past the first levels, one good card and then a walk home is not enough."""
    surprises = (0, 0, 1, 1, 1 if theme in (Theme.DRAW_TRUMPS, Theme.DISCARD) else 2)[level - 1]
    is_surprising = theme is Theme.ZERO or found.surprises >= surprises
    return is_surprising and found.decisions >= (1, 2, 2, 3, 3)[level - 1]


def _near_miss(twin: Puzzle, dice: Dice) -> Slices[Puzzle | None]:
    """A no that is one step in rank from a yes. It takes as much thought, so keeps its level."""
    for changed, swap in neighbours(twin, dice):
        solver = Solver(PROOF_EFFORT)
        if len(changed.unsafe_suits) < 2 and not (yield from changed.can_be_done(solver)):
            return (yield from as_near_miss(twin, changed, swap))
    return None


def as_near_miss(twin: Puzzle, changed: Problem, swap: Cards) -> Slices[Puzzle]:
    line = (yield from survey(Solver(), changed)).line
    moral = moral_said((yield from idea_of_near_miss(changed, twin.line, swap)))
    none = Cards()
    return replace(
        twin,
        start=changed.start,
        guaranteed=False,
        key=none,
        trap=none,
        line=line,
        near_miss=swap,
        technique=None,
        moral=moral,
    )
