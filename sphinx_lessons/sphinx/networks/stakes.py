"""What moves do to the chance of winning the match, and what that chance is worth in points."""

from typing import NamedTuple

import numpy as np

from sphinx_lessons.cards import Suit
from sphinx_lessons.sphinx.networks import critic
from sphinx_lessons.sphinx.networks.lookahead import Trial
from sphinx_lessons.sphinx.rules.match_odds import chance_from_leads, maker_odds, spread_of
from sphinx_lessons.sphinx.rules.pack import TRICKS
from sphinx_lessons.sphinx.rules.scoreboard import Scoreboard
from sphinx_lessons.sphinx.rules.scoring import BONUS
from sphinx_lessons.sphinx.rules.seats import clockwise_from
from sphinx_lessons.sphinx.rules.view import View
from sphinx_lessons.sphinx.simulation.masks import Floats, Ints

# The points that the whole match is worth, by the deals left. Any earlier, playing for points is
# as good, and the networks judge points more finely than a few layouts judge the match.
_PULLS = (600.0, 150.0, 60.0, 25.0)
_BID_TRUST = 0.5  # A bid's chance of the match comes from a model, and a card's from playouts.
_DECIDED, _OPEN = 0.01, 0.04  # how far some move leaves the match from won, and some from lost
_LEAST_DOUBT = 0.1
_LEFT_SHARES = np.array([0.1, 0.37, 0.63, 0.9])  # of the tricks that a bidder leaves to the others

_MADE, _BONUSES = critic.MAKERS > 0, critic.POINTS[:8].astype(np.float64)
_SETS_BY_TRUMP = {suit: np.flatnonzero(_MADE.sum(axis=1) == suit.value) for suit in Suit}


class Stakes(NamedTuple):
    """`pull` is the points that the match is worth, and `slope` the chance that a point buys."""

    pull: float = 0.0
    slope: float = 0.0
    is_open: bool = False

    @classmethod
    def of(cls, view: View, chances: Floats) -> "Stakes":
        """From the chance of the match after each move. A decided match is worth nothing more."""
        left, best = _score_of(view).deals_left, float(chances.max())
        doubt = min(best, 1 - float(chances.min()))
        openness = min(max((doubt - _DECIDED) / (_OPEN - _DECIDED), 0), 1)
        pull = _PULLS[left] * openness if left < len(_PULLS) else 0.0
        best = min(max(best, _LEAST_DOUBT), 1 - _LEAST_DOUBT)
        slope = best * (1 - best) / spread_of(left + 1)
        return cls(pull * (_BID_TRUST if view.is_bidding else 1), slope, openness > 0)

    def worth(self, points: Floats, chances: Floats) -> Floats:
        """Gaps in it are in points: real ones, or as many as would buy that chance of the match."""
        return (points + self.pull * chances) / (1 + self.pull * self.slope)


def is_at_stake(view: View) -> bool:
    """Whether the match is near enough to its end for the score to bear on a move."""
    return view.score is not None and view.score.deals_left < len(_PULLS)


def _score_of(view: View) -> Scoreboard:
    assert view.score
    return view.score


def _chances(view: View, seat: int, sets: Floats, tricks: Floats) -> Floats:
    """`sets` has the chance of each set of makers, and `tricks` what each seat then wins."""
    score, scores = _score_of(view), tricks + _BONUSES
    left, right = (
        lead + scores[..., seat] - scores[..., other]
        for lead, other in zip(score.leads(seat), clockwise_from(seat)[1:], strict=True)
    )
    after = np.empty_like(left)
    for trump, rows in _SETS_BY_TRUMP.items():
        leads = left[..., rows], right[..., rows]
        after[..., rows] = chance_from_leads(*leads, score.deals_left, trump)
    chances: Floats = (sets * after).sum(axis=-1)
    return chances


def after_results(view: View, won: Ints, bids: Ints) -> Floats:
    """The chance of the match after each of some finished deals."""
    sets = ((won == bids)[:, None] == _MADE).all(axis=2)
    return _chances(view, view.seat, sets.astype(np.float64), won[:, None].astype(np.float64))


def on_layouts(view: View, trial: Trial, seat: int) -> Floats:
    """A seat's chance of the match, by card and then by layout."""
    tricks = np.where(_MADE, trial.bids[:, None], np.rint(trial.forecasts[:, :, None, 8:]))
    return _chances(view, seat, trial.forecasts[:, :, :8], tricks)


def after_cards(view: View, trial: Trial, layouts: Floats, points: Floats) -> Floats:
    """The mean of `on_layouts`, moved by as much as `points` differ from the layouts' own."""
    chances, seen = (np.average(part, 1, trial.weights) for part in (layouts, trial.scores))
    slopes = chances * (1 - chances) / spread_of(_score_of(view).deals_left + 1)
    moved: Floats = np.clip(chances + slopes * (points - seen), 0, 1)
    return moved


def after_bids(view: View, bids: Ints, chance: Floats, points: Floats, seat: int) -> Floats:
    """A seat's chance of the match after each bid, from the bid's own chance and points.

    The others fare as they usually do, except that a bid which scores more than usual when it is
    made must more often be made alone.
    """
    me, left, right = clockwise_from(view.seat)
    usual, is_mine = np.array([share for _, share in maker_odds(view.trump)]), _MADE[:, me]
    if_made, if_missed = (usual * side / (usual @ side) for side in (is_mine, ~is_mine))
    is_alone, bonuses = _BONUSES[:, me] == BONUS, _BONUSES[:, me]
    if_shared = if_made * ~is_alone / (if_made @ ~is_alone)
    surplus = (points - bids) / np.maximum(chance, 0.25) - if_made @ bonuses
    lift = surplus * np.minimum(2 * chance, 1) ** 2 / (BONUS - if_shared @ bonuses)
    alone = np.clip(if_made @ is_alone + lift, 0.02, 0.9)[:, None]
    made = alone * is_alone + (1 - alone) * if_shared
    missed_with = (points - chance * (bids + made @ bonuses)) / np.maximum(1 - chance, 0.01)
    missed_with = np.clip(chance * bids + (1 - chance) * missed_with, 0, TRICKS)
    mine = np.where(is_mine, bids[:, None], missed_with[:, None])[:, None]
    tricks = np.empty((len(bids), len(_LEFT_SHARES), *_MADE.shape))
    tricks[..., me] = mine
    tricks[..., left] = np.rint((TRICKS - mine) * _LEFT_SHARES[:, None])
    tricks[..., right] = TRICKS - mine - tricks[..., left]
    sets = chance[:, None] * made + (1 - chance[:, None]) * if_missed
    chances: Floats = _chances(view, seat, sets[:, None], tricks).mean(axis=1)
    return chances
