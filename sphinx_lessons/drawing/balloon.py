"""The view that a photo shows, reduced to so many pixels and colours."""

import numpy as np
from numpy.typing import NDArray


def pixels_and_colours(
    wide: int, depth: int
) -> tuple[tuple[tuple[int, ...], ...], tuple[str, ...]]:
    high = wide * 2 // 3
    true = _scene(wide, high).reshape(-1, 3)
    groups = _alike(true, 1 << depth)
    groups.sort(key=lambda group: int(true[group].sum()) // len(group))
    pixels = np.zeros(len(true), dtype=int)
    for at, group in enumerate(groups):
        pixels[group] = at
    means = (true[group].sum(axis=0) // len(group) for group in groups)
    return (
        tuple(map(tuple, pixels.reshape(high, wide).tolist())),
        tuple("#" + bytes(mean.tolist()).hex() for mean in means),
    )


def _scene(wide: int, high: int) -> NDArray[np.int64]:
    """Red, green and blue at the middle of each pixel, in a view that is 3 by 2."""
    x, y = np.meshgrid((np.arange(wide) + 0.5) * 3 / wide, (np.arange(high) + 0.5) * 2 / high)
    view = np.zeros((high, wide, 3))

    def paint(
        where: NDArray[np.bool_],
        start: tuple[int, ...],
        end: tuple[int, ...],
        by: NDArray[np.float64],
    ) -> None:
        view[where] = start + np.clip(by[where], 0, 1)[:, None] * np.subtract(end, start)

    sun = (x - 2.5) ** 2 + (y - 0.42) ** 2
    paint(y > 0, (90, 165, 245), (215, 238, 255), y / 1.9 + 0.1 / (0.2 + 2 * sun))
    paint(sun < 0.07, (255, 240, 120), (255, 205, 40), sun / 0.07)
    paint(y > 1.35 + 0.2 * (x - 2.4) ** 2, (95, 185, 70), (35, 115, 55), (y - 1.35) / 0.6)
    paint(y > 1.66 + 0.1 * (x - 0.4) ** 2, (45, 135, 60), (15, 80, 45), (y - 1.66) / 0.4)
    across = abs(x - 1.125)
    half = np.where(y < 0.9, np.sqrt(np.maximum(0.25 - (y - 0.62) ** 2, 0)), 0.414 - (y - 0.9))
    balloon = (across < half) & (y < 1.2)
    paint(balloon, (245, 55, 55), (150, 15, 45), x - 0.6)
    paint(balloon & (across < 0.3 * half), (255, 225, 70), (245, 165, 30), y)
    paint((abs(across - 0.1) < 0.035) & (y >= 1.2) & (y < 1.34), (70, 50, 40), (70, 50, 40), y)
    paint((across < 0.14) & (abs(y - 1.42) < 0.09), (140, 85, 40), (90, 50, 25), (x - 0.96) / 0.3)
    return view.astype(np.int64)


def _alike(colours: NDArray[np.int64], count: int) -> list[NDArray[np.intp]]:
    """Sort pixels into groups, by cutting the most mixed group in two again and again."""

    def rated(group: NDArray[np.intp]) -> tuple[int, int, NDArray[np.intp]]:
        spreads = ((colours[group] - colours[group].sum(axis=0) // len(group)) ** 2).sum(axis=0)
        return int(spreads.max()), int(spreads.argmax()), group

    groups = [rated(np.arange(len(colours)))]
    while len(groups) < count:
        groups.sort(key=lambda each: each[0])
        if not groups[-1][0]:
            break
        _, channel, group = groups.pop()
        values = colours[group, channel]
        is_low = values <= values.sum() // len(values)
        groups += [rated(group[is_low]), rated(group[~is_low])]
    return [group for _, _, group in groups]
