"""What the toys that have a picture show, for each of their buttons."""

from sphinx_lessons.course.binary.bits.mat import MatScene, mat_of
from sphinx_lessons.course.binary.bits.sizes import UNITS
from sphinx_lessons.drawing import diagrams
from sphinx_lessons.drawing.photo import photo
from sphinx_lessons.phrases import counted

# The most that each wire moves a signal, as a share of the whole range.
WIRES = {"Perfect wire": 0.0, "Real wire": 0.07, "Bad wire": 0.2}
_NOISE = (1.0, -0.5, -0.9, 0.6)
_SENT = {10: (3, 7, 5, 2), 2: (0, 1, 1, 0)}

_DEPTHS, _DEPTH_WIDE = (1, 2, 3, 4, 6), 48
DEPTH_NAMES = [f"{depth} bit{'s' * (depth > 1)}" for depth in _DEPTHS]

_GRIDS, _GRID_DEPTH = (6, 12, 24, 48), 4
GRID_NAMES = [f"{wide} × {wide * 2 // 3}" for wide in _GRIDS]

# An example of each, as so many of a unit.
FILES = {
    "A word": (5, 0),
    "A page": (2, 1),
    "A photo": (3, 2),
    "A film": (4, 3),
}


def wire(choice: int) -> MatScene:
    noise = [[*WIRES.values()][choice] * each for each in _NOISE]
    read = {
        levels: [int(digit + 0.5 + levels * push) for digit, push in zip(sent, noise, strict=True)]
        for levels, sent in _SENT.items()
    }
    wrong = {
        levels: sum(a != b for a, b in zip(sent, read[levels], strict=True))
        for levels, sent in _SENT.items()
    }
    caption = "\n".join(f"Errors with {levels} levels: **{n}**" for levels, n in wrong.items())
    return mat_of(picture=diagrams.wire(_SENT, read, noise), caption=caption)


def depth(choice: int) -> MatScene:
    bits = _DEPTHS[choice]
    shown = photo(_DEPTH_WIDE, bits)
    twos = f"{' × '.join('2' * bits)} = " * (bits > 1)
    caption = f"Each pixel has {counted(bits, 'bit')}.\n{twos}**{len(shown.colours)}** colours"
    return mat_of(picture=shown.with_key(), caption=caption)


def resolution(choice: int) -> MatScene:
    shown = photo(_GRIDS[choice], _GRID_DEPTH)
    wide, high = len(shown.rows[0]), len(shown.rows)
    caption = (
        f"{wide} pixels wide, {high} pixels high\n{wide} × {high} = **{wide * high:,}** pixels"
    )
    return mat_of(picture=shown.picture(), caption=caption)


def units(choice: int) -> MatScene:
    name, (size, unit) = [*FILES.items()][choice]
    lines = [f"{name}: about **{size} {UNITS[unit][0]}**"]
    lines += [f"= {size * 1000 ** (unit - at):,} {UNITS[at][0]}" for at in reversed(range(unit))]
    lines += ["\N{NO-BREAK SPACE}"] * (len(UNITS) - len(lines))  # so that the buttons stay still
    signs = ["bytes", *(sign for _, sign in UNITS[1:])]
    return mat_of(
        picture=diagrams.size_in_units(size * 1000**unit, signs), caption="\n".join(lines)
    )
