"""The shape of the networks, written once for numpy and for the trainer's tensors."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from sphinx_lessons.sphinx.networks.bits import distinct, inputs
from sphinx_lessons.sphinx.networks.features import CARD_WIDTH, SUITS, Choices, Sight, Spellings
from sphinx_lessons.sphinx.networks.products import multiply
from sphinx_lessons.sphinx.simulation.masks import NO_TRUMPS, SUIT_OF, Floats, Ints, Masks

# A numpy array when playing, and a tensor when training.
Values = Any

# A maker's bonus is learnt as a distance from the usual one, in steps of about its spread.
USUAL_BONUS, _BONUS_SPREAD = 16, 4

SHAPES = {
    "play.suit1": (64, 96),
    "play.suit2": (96, 64),
    "play.whole1": (320, 192),
    "play.whole2": (192, 192),
    "play.whole3": (192, 192),
    "play.bids": (192, 20),
    "play.context": (192, 96),
    "play.card1": (64 + CARD_WIDTH, 96),
    "play.card2": (96, 64),
    "play.out": (64, 4),
    "discard.suit1": (64, 96),
    "discard.suit2": (96, 96),
    "discard.suit3": (96, 128),
    "discard.bid": (10, 128),
    "discard.whole1": (128, 80),
    "discard.whole2": (80, 48),
    "discard.out": (48, 3),
}


class Layers:
    """Named dense layers and the few operations that join them."""

    def __init__(self, weights: Mapping[str, Values]) -> None:
        self.weights = weights

    def linear(self, name: str, values: Values) -> Values:
        result = multiply(values, self.weights[name])
        result += self.weights[name + ".bias"]
        return result

    def relu(self, values: Values) -> Values:
        # A negative float's bits are a negative integer's, and integers need no care over NaN.
        # numpy is quicker against a row of zeros than against a lone 0.
        as_integers = values.view(f"i{values.itemsize}")
        np.maximum(as_integers, np.zeros(values.shape[1], as_integers.dtype), out=as_integers)
        return values

    def sigmoid(self, values: Values) -> Values:
        return 0.5 + 0.5 * np.tanh(0.5 * values)

    def join(self, *parts: Values) -> Values:
        return np.concatenate(parts, axis=1)

    def take(self, values: Values, rows: Ints) -> Values:
        return values.take(rows, axis=0)

    def constant(self, values: Values) -> Values:
        return values

    def dense(self, name: str, values: Values) -> Values:
        return self.relu(self.linear(name, values))

    def read(self, words: Masks, width: int = 64) -> Values:
        return self.constant(inputs(words, width).reshape(len(words), -1))


class Shared(NamedTuple):
    """Values worked out once for each distinct input. `rows` gives each input's row of them."""

    values: Values
    rows: Ints


def understand(net: Layers, seen: Sight, part: str = "play") -> tuple[Shared, Shared]:
    """A summary of each suit, by one set of weights for all four, and of the whole view.

    Layouts of one deal have most of their suits in common, and many whole views.
    """
    words = seen.suits.reshape(-1)
    some, suit_rows = distinct(words)
    suits = net.dense(f"{part}.suit2", net.dense(f"{part}.suit1", net.read(words[some])))
    tables, table_rows = distinct(*seen.suits.T, *seen.whole.T)
    trump = seen.trump[tables]
    trumps = net.take(suits, suit_rows[4 * tables + trump % 4])
    trumps = trumps * net.constant((trump != NO_TRUMPS).astype(np.float32)[:, None])
    fours = net.take(suits, suit_rows[4 * tables + SUITS[:, None]].reshape(-1))
    pooled = fours.reshape(4, len(tables), -1).sum(0)
    whole = net.dense(f"{part}.whole1", net.join(pooled, trumps, net.read(seen.whole[tables])))
    whole = whole + net.dense(f"{part}.whole2", whole)
    whole = whole + net.dense(f"{part}.whole3", whole)
    return Shared(suits, suit_rows), Shared(whole, table_rows)


def judge_cards(net: Layers, suits: Shared, whole: Shared, cards: Choices) -> Values:
    """For each card: three columns for `outlook`, and a preference to add to its points."""
    own_suit = suits.rows[4 * cards.rows + SUIT_OF[cards.cards]]
    some, kinds = distinct(own_suit, cards.words)
    card = net.join(net.take(suits.values, own_suit[some]), net.read(cards.words[some], CARD_WIDTH))
    hidden = net.take(net.linear("play.card1", card), kinds)
    hidden += net.take(net.linear("play.context", whole.values), whole.rows[cards.rows])
    return net.linear("play.out", net.dense("play.card2", net.relu(hidden)))


def sum_up_discards(net: Layers, options: Spellings) -> Values:
    """For each discard, in one long column: a summary of its four suits and its bid."""
    suits = net.dense("discard.suit2", net.dense("discard.suit1", net.read(options.words)))
    suits = net.linear("discard.suit3", suits)
    bids = net.linear("discard.bid", net.constant(np.eye(10, dtype=np.float32)))
    hidden = net.take(bids, options.bids.reshape(-1))
    for holding in options.holdings.reshape(-1, 4).T:
        hidden += net.take(suits, holding)
    return net.relu(hidden)


def conclude_discards(net: Layers, summaries: Values) -> Values:
    """For each summary: three columns for `outlook`."""
    hidden = net.dense("discard.whole2", net.dense("discard.whole1", summaries))
    return net.linear("discard.out", hidden)


def judge_discards(net: Layers, options: Spellings) -> Values:
    """For each discard, in one long column: three columns for `outlook`."""
    return conclude_discards(net, sum_up_discards(net, options))


def outlook(net: Layers, judged: Values, bids: Ints) -> tuple[Values, Values]:
    """The chance of making the bid, and the points expected: tricks, plus the likely bonus."""
    chance = net.sigmoid(judged[:, 0])
    tricks = net.constant(bids.astype(np.float32)) + judged[:, 1]
    return chance, tricks + chance * (USUAL_BONUS + _BONUS_SPREAD * judged[:, 2])


def softmax(logits: Floats) -> Floats:
    """Rows of log odds as chances."""
    odds = np.exp(logits - logits.max(axis=1, keepdims=True), dtype=np.float64)
    chances: Floats = odds / odds.sum(axis=1, keepdims=True)
    return chances
