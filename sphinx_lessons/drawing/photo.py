"""A colour picture of a balloon over hills, at any resolution and colour depth."""

from dataclasses import dataclass
from functools import cache
from itertools import groupby

from sphinx_lessons.drawing.picture import PAPER, Picture, label

_WIDTH, _HEIGHT = 300, 200
_KEY_WIDTH = 84
_MOST_CODES_SHOWN = 8


@dataclass(frozen=True)
class Photo:
    """Each pixel is a place in `colours`."""

    rows: tuple[tuple[int, ...], ...]
    colours: tuple[str, ...]

    @property
    def alt(self) -> str:
        size = f"{len(self.rows[0])} by {len(self.rows)} pixels"
        return f"A balloon over green hills, {size}, in {len(self.colours)} colours"

    def drawn(self, x: float, y: float, width: float) -> str:
        paths = [""] * len(self.colours)
        for top, row in enumerate(self.rows):
            left = 0
            for colour, run in groupby(row):
                length = len(list(run))
                paths[colour] += f"M{left} {top}h{length}v1h-{length}z"
                left += length
        body = "".join(
            f'<path d="{path}" fill="{fill}"/>'
            for path, fill in zip(paths, self.colours, strict=True)
        )
        place = f"translate({x:g} {y:g}) scale({width / len(self.rows[0]):g})"
        return f'<g transform="{place}" shape-rendering="crispEdges">{body}</g>'

    def picture(self) -> Picture:
        """With a faint line round each pixel."""
        step = _WIDTH / len(self.rows[0])
        lines = [f"M{at * step:g} 0v{_HEIGHT}" for at in range(1, len(self.rows[0]))]
        lines += [f"M0 {at * step:g}h{_WIDTH}" for at in range(1, len(self.rows))]
        grid = f'<path d="{"".join(lines)}" stroke="#0003" stroke-width="{min(step / 20, 1):g}"/>'
        return Picture.of(self.drawn(0, 0, _WIDTH) + grid, _WIDTH, _HEIGHT, self.alt)

    def with_key(self, *, codes: bool = True) -> Picture:
        """Beside a patch of each colour and, while there is room, its bits."""
        count = len(self.colours)
        depth = (count - 1).bit_length()
        columns = 1 if count <= _MOST_CODES_SHOWN else 1 << (depth - 1) // 2
        side = min(25, _HEIGHT * columns / count, (_KEY_WIDTH - 12) / columns)
        body = self.drawn(0, 0, _WIDTH)
        for at, fill in enumerate(self.colours):
            x, y = _WIDTH + 12 + side * (at % columns), side * (at // columns)
            body += (
                f'<rect x="{x:g}" y="{y + 1:g}" width="{side - 2:g}" height="{side - 2:g}" '
                f'fill="{fill}" stroke="{PAPER}" stroke-width="0.7"/>'
            )
            if codes and columns == 1:
                body += label(x + 30, y + 19, f"{at:0{depth}b}", size=18, anchor="start")
        return Picture.of(body, _WIDTH + _KEY_WIDTH, _HEIGHT, self.alt)


@cache
def photo(wide: int, depth: int) -> Photo:
    """It is two pixels high for every three wide.

    >>> len(photo(12, 3).rows), len(photo(12, 3).colours)
    (8, 8)
    """
    # On the site NumPy is a download, which lessons without a photo do not wait for.
    from sphinx_lessons.drawing.balloon import pixels_and_colours

    return Photo(*pixels_and_colours(wide, depth))
