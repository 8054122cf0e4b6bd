"""Mine the problems in which the score changes the answer into seeds/best-plays.txt.

An ending is played out once on a few layouts. Those results are then set against many scores, to
find one at which the card that scores most is not the card that wins the match.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import count

import numpy as np

from sphinx_lessons.cards import Cards
from sphinx_lessons.course.sphinx.odds import as_cards
from sphinx_lessons.seeding import Dice
from sphinx_lessons.sphinx.coach import advise
from sphinx_lessons.sphinx.explain.standing import runs
from sphinx_lessons.sphinx.networks import self_play
from sphinx_lessons.sphinx.networks.stakes import after_results
from sphinx_lessons.sphinx.puzzles.best_plays import AS_GOOD, BestPlay, Topic, Worth, best_play_bank
from sphinx_lessons.sphinx.rules import RememberedDeal, View
from sphinx_lessons.sphinx.simulation.masks import Floats
from tools.mine_best_plays import GLANCE, LAYOUTS, Trial, explained, save, tried

WANTED, MOST_OF_A_KIND = 20, 13
LEAST_GAP, CLEAR_GAP = 0.25, 0.1  # in the chance of the match: to the natural card, and to any
_SCORES_TRIED = 40
_MOVES = range(15, 27)  # Tricks 5 to 8, where a person can do the sums.


def wins(view: View, trial: Trial) -> Floats:
    chances = after_results(view, trial.won.reshape(-1, 3), trial.bids.reshape(-1, 3))
    by_move: Floats = chances.reshape(trial.points.shape).mean(axis=1)
    return by_move


def gap(view: View, trial: Trial) -> float:
    """By how much one card clearly wins the match more often than the best for points."""
    chances, points = wins(view, trial), trial.points.mean(axis=1)
    second, first = np.sort(chances)[-2:]
    is_telling = first - second >= CLEAR_GAP and points.max() - points[chances.argmax()] >= AS_GOOD
    return float(first - chances[points.argmax()]) * is_telling


def problem_at(deal: RememberedDeal) -> BestPlay | None:
    view, dice = deal.view(), Dice(0, str(deal.dealt))
    equals = runs(view, view.legal_cards)
    if len(equals) < 2:
        return None
    moves = [Cards(run[:1]) for run in equals]
    glance = tried(view, moves, GLANCE, 1)
    if np.ptp(glance.points.mean(axis=1)) < AS_GOOD:
        return None
    totals = ([85 + dice.below(45) for _ in range(3)] for _ in range(_SCORES_TRIED))
    scored = (deal.with_score(each, deals_left=0) for each in totals)
    deal = max(scored, key=lambda each: gap(view.scored(each.score), glance))
    if gap(view := deal.view(), glance) < LEAST_GAP + CLEAR_GAP:
        return None
    if gap(view, trial := tried(view, moves, LAYOUTS, 2)) < LEAST_GAP:
        return None
    rows = zip(
        trial.points.mean(axis=1),
        trial.made[:, :, 0].mean(axis=1),
        wins(view, trial),
        equals,
        strict=True,
    )
    ranked = sorted(rows, key=lambda row: -row[2])
    worths = {Cards([card]): Worth(*map(float, row)) for *row, run in ranked for card in run}
    natural = max(worths, key=lambda move: worths[move].points)
    found = BestPlay(id="match", deal=deal, natural=natural, worths=worths, layouts=LAYOUTS)
    is_agreed = (
        as_cards(advise(view).best.move) in found.right
        and advise(view.scored(None)).option(found.best).is_worse
    )
    told = explained(found) if is_agreed else None
    return told if told and "probably" in told.moral else None


def kind_of(problem: BestPlay) -> int:
    """Whether the answer risks the player's own bid (-1), guards it (1), or turns on another's."""
    gain = problem.worths[problem.best].chance - problem.worths[problem.natural].chance
    return int(np.sign(gain)) * (abs(gain) > 0.2)


def problems(first_seed: int) -> Iterator[BestPlay]:
    """At most one from each deal."""
    for seed in count(9000 * first_seed):
        deals = self_play(100, seed=seed)
        for row in range(len(deals)):
            states = deals.deal(row).replay()
            views = (states[n].view(states[n].to_move) for n in _MOVES)
            found = (problem_at(RememberedDeal.of_view(view)) for view in views)
            if problem := next(filter(None, found), None):
                yield problem


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.mine_match_plays", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    bank, source = list(best_play_bank()), problems(parser.parse_args().seed)
    dealt = {each.deal.dealt for each in bank}
    kinds = Counter(kind_of(each) for each in bank if each.topic is Topic.MATCH)
    while kinds.total() < WANTED:
        problem = next(source)
        if kinds[kind_of(problem)] < MOST_OF_A_KIND and problem.deal.dealt not in dealt:
            kinds[kind_of(problem)] += 1
            bank.append(replace(problem, id=f"match-{kinds.total()}"))
            save(bank)
            print(bank[-1].id, kind_of(problem), problem.moral, flush=True)


if __name__ == "__main__":
    main()
