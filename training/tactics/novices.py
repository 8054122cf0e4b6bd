"""`Novice`, for many deals at once: the yardstick that a card is measured by."""

from functools import cache

import numpy as np

from sphinx_lessons.sphinx.bots.novice import PLAIN_CHANCE, TRUMP_CHANCE
from sphinx_lessons.sphinx.networks.features import all_discards
from sphinx_lessons.sphinx.simulation.masks import (
    NO_TRUMPS,
    WHOLE_PACK,
    Floats,
    Ints,
    Masks,
    by_suit,
)
from training.tactics.sight import Sight
from training.tactics.vocabulary import HIGHEST, LENGTH, LOWEST

_SUITS = np.arange(4)


@cache
def _tables() -> tuple[Floats, Floats, Floats, Ints]:
    """By kind of suit, unseen cards and held cards: each rank's chance, the sum, the variance.

    Also each rank's standing among the unseen cards, as a whole number that sorts as it does.
    """
    unseen, held, rank = np.ogrid[:512, :512, :9]
    above, depth = LENGTH[unseen >> rank + 1], LENGTH[held >> rank + 1]
    plain, trump = np.array(PLAIN_CHANCE)[above], np.array(TRUMP_CHANCE)[above]
    kinds = (
        plain * 0.85 * 0.65**depth,
        np.minimum(1, trump + 0.1 * depth),
        np.minimum(1, plain + 0.06 * np.maximum(0, depth - 1)),
    )
    chance = np.concatenate([(kind * (held >> rank & 1)).reshape(-1, 9) for kind in kinds])
    below, rivals = LENGTH[unseen & (1 << rank) - 1], LENGTH[unseen]
    standing = np.where(rivals, 840 * below // np.maximum(rivals, 1), 840) * 9 + rank
    total, variance = chance.sum(axis=1), (chance * (1 - chance)).sum(axis=1)
    return chance.astype(np.float32), total, variance.astype(np.float32), standing.ravel()


def _kinds(trump: Ints) -> Ints:
    kinds: Ints = np.where(trump[:, None] == NO_TRUMPS, 2, trump[:, None] == _SUITS) << 18
    return kinds


def novice_discards(dealt: Masks, trump: Ints, rng: np.random.Generator) -> Masks:
    _, total, variance, _ = _tables()
    threes = all_discards(dealt)
    known = _kinds(trump) | by_suit(WHOLE_PACK & ~dealt) << 9 | by_suit(dealt)
    gap, doubt = np.zeros(threes.shape), 1e-5 * rng.random(threes.shape)
    for suit in range(4):
        gone = (threes >> np.uint64(9 * suit)).astype(np.intp) & 511
        entry = known[:, suit, None] ^ gone
        gap += total[entry] - suit * LENGTH[gone]
        doubt += variance[entry]
    return threes[np.arange(len(dealt)), (gap**2 + doubt).argmin(axis=1)]


def novice_cards(sight: Sight) -> Ints:
    chance, total, _, standing = _tables()
    unseen, need, rows = by_suit(sight.unseen), sight.need, np.arange(len(sight.need))
    entry = _kinds(sight.trump) | unseen << 9 | by_suit(sight.hand)
    trump_bonus = (sight.trump[:, None] == _SUITS) << 13

    def extreme(pool: Masks, strongest: Ints | int, by_chance: bool = False) -> Ints:
        """The strongest card of each pool where `strongest` is 1, and the weakest at -1."""
        held, end = by_suit(pool), np.reshape(strongest, (-1, 1))
        rank = np.where(end > 0, HIGHEST[held], LOWEST[held])
        merit = (standing[9 * unseen + rank] + trump_bonus) * 4 + _SUITS
        if by_chance:
            merit += (chance[entry, rank] * 1e4).astype(np.intp) << 17
        suit = np.where(held, merit * end, -(2**40)).argmax(axis=1)
        cards: Ints = 9 * suit + rank.take(4 * rows + suit)
        return cards

    def chance_of(cards: Ints) -> Floats:
        return chance[entry.take(4 * rows + cards // 9), cards % 9]

    if not sight.on_table:
        side = sight.legal & ~sight.trumps
        leads = np.where(side, side, sight.legal)
        best = extreme(leads, 1, by_chance=True)
        waits = (need == 0) | (need > 0) & (need < sight.left) & (chance_of(best) < 0.6)
        return np.where(waits, extreme(leads, -1), best)
    winners, losers = sight.legal & sight.winning, sight.legal & ~sight.winning
    is_last, top_loser = sight.on_table == 2, extreme(losers, 1)
    has_spare = (need > 0) & (total[entry] @ np.ones(4) > need + 0.6)
    doubt = chance_of(top_loser)
    sheds = (losers != 0) & ((need == 0) | has_spare & (doubt > 0.3001) & (doubt < 0.8999))
    is_cheap = np.where(need == 0, not is_last, (is_last | ~sight.follows) & ~has_spare)
    other = extreme(np.where(winners, winners, losers), np.where(is_cheap | (winners == 0), -1, 1))
    return np.where(sheds, top_loser, other)
