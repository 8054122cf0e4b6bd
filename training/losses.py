"""How far each network is from its lessons."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch.nn import functional

from sphinx_lessons.sphinx.networks import critic
from sphinx_lessons.sphinx.networks.features import Spellings
from sphinx_lessons.sphinx.networks.layers import (
    Layers,
    Values,
    judge_cards,
    judge_discards,
    outlook,
    understand,
)
from training.selfplay import ALTERNATIVES, CardLesson, CriticLesson, DiscardLesson


def stacked(parts: Sequence[Any]) -> Any:
    """Named tuples of arrays, joined field by field."""
    if isinstance(parts[0], np.ndarray):
        return np.concatenate(parts)
    return type(parts[0])(*(stacked(fields) for fields in zip(*parts, strict=True)))


def rows_of(lesson: Any, rows: Any) -> Any:
    """Some rows of every array in a named tuple."""
    if isinstance(lesson, np.ndarray):
        return lesson[rows]
    return type(lesson)(*(rows_of(field, rows) for field in lesson))


def card_batches(lessons: list[CardLesson], batches: int) -> list[CardLesson]:
    """Share decisions out so that each batch spans all stages of the play."""
    whole = stacked(lessons)
    offsets = np.cumsum([0] + [len(lesson.bids) for lesson in lessons])
    rows = whole.options.rows + offsets[:-1].repeat([len(lesson.points) for lesson in lessons])
    result = []
    for batch in range(batches):
        tables, cards = slice(batch, None, batches), rows % batches == batch
        options = rows_of(whole.options, cards)._replace(rows=rows[cards] // batches)
        seen, bids = rows_of(whole.seen, tables), whole.bids[tables]
        result.append(CardLesson(seen, options, bids, whole.chance[cards], whole.points[cards]))
    return result


def discard_batches(lesson: DiscardLesson, batches: int) -> list[DiscardLesson]:
    """Share hands out, each batch with only the suit holdings that it uses."""
    options, result = lesson.options, []
    for hands in np.array_split(np.arange(len(options.bids)), batches):
        used, holdings = np.unique(options.holdings[hands], return_inverse=True)
        some = Spellings(
            options.discards[hands], options.bids[hands], holdings, options.words[used]
        )
        values = (column.reshape(-1, ALTERNATIVES + 1)[hands].ravel() for column in lesson[1:])
        result.append(DiscardLesson(some, *values))
    return result


def _chance_loss(logits: Values, chance: Any) -> Values:
    return functional.binary_cross_entropy_with_logits(logits, torch.from_numpy(chance))


def card_loss(net: Layers, lesson: CardLesson, temperature: float) -> tuple[Values, float]:
    """The player's loss, and the points that its choices give up by the critic's account."""
    suits, whole = understand(net, lesson.seen)
    judged = judge_cards(net, suits, whole, lesson.options)
    rows, tables = lesson.options.rows, len(lesson.bids)
    points = outlook(net, judged, lesson.bids[rows, 0])[1]
    slots = np.arange(len(rows)) - np.searchsorted(rows, np.arange(tables))[rows]
    places = torch.from_numpy(rows * 9 + slots)

    def spread(values: Values, padding: float = 0) -> Values:
        return torch.full((tables * 9,), float(padding)).index_copy(0, places, values).view(-1, 9)

    target = torch.from_numpy(lesson.points)
    log_policy = spread(points.detach() + judged[:, 3], -1000).log_softmax(1)
    policy, worth = log_policy.exp(), spread(target)
    gain = (policy * (worth - temperature * log_policy)).sum(1).mean()

    # Most of an error is the layout's luck, which a decision's options share.
    error = points - target
    shared = spread(error).sum(1) / torch.from_numpy(np.bincount(rows)).float()
    own = error - net.take(shared, rows)
    bids = functional.cross_entropy(
        net.linear("play.bids", net.take(*whole)).view(-1, 10),
        torch.from_numpy(lesson.bids[:, 1:].ravel()),
    )
    loss = (
        -gain
        + 0.1 * own.square().mean()
        + 0.01 * shared.square().mean()
        + _chance_loss(judged[:, 0], lesson.chance)
        + 0.5 * bids
    )
    return loss, float((worth.max(1).values - (policy * worth).sum(1)).mean().detach())


def discard_loss(net: Layers, lesson: DiscardLesson) -> Values:
    judged = judge_discards(net, lesson.options)
    points = outlook(net, judged, lesson.options.bids.ravel())[1]
    error = (points - torch.from_numpy(lesson.points)).view(-1, ALTERNATIVES + 1)
    shared = error.mean(1, keepdim=True)
    return (
        0.1 * (error - shared).square().mean()
        + 0.03 * shared.square().mean()
        + 4 * _chance_loss(judged[:, 0], lesson.chance)
    )


def critic_loss(net: Layers, lesson: CriticLesson) -> Values:
    logits, tricks = critic.judge(net, lesson.position)
    target = torch.from_numpy(lesson.forecast)
    makers = -(target[:, :8] * logits.log_softmax(1)).sum(1).mean()
    return makers + 0.5 * functional.mse_loss(tricks, target[:, 8:])
