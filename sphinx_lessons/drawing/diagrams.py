"""Diagrams of digits on a wire, and of a file's size."""

from collections.abc import Mapping, Sequence

from sphinx_lessons.drawing.picture import GOLD, INK, PAPER, Picture, label

_WRONG = "#ff9d8f"


def wire(
    sent: Mapping[int, Sequence[int]], read: Mapping[int, Sequence[int]], noise: Sequence[float]
) -> Picture:
    """A panel for each number of levels. Noise is a share of the whole height."""
    body, alt = "", []
    for left, (levels, digits) in zip((48, 206), sent.items(), strict=True):
        band = 150 / levels
        body += label(left + 66, 14, f"{levels} levels", size=16)
        for level in range(levels):
            y = 172 - band * (level + 1)
            shade = "#ffffff2e" if level % 2 else "#00000033"
            body += f'<rect x="{left}" y="{y:g}" width="132" height="{band:g}" fill="{shade}"/>'
            body += label(left - 9, y + band / 2 + 4.5, str(level), size=13)
        for at, (digit, got, push) in enumerate(zip(digits, read[levels], noise, strict=True)):
            x, y = left + 18 + 32 * at, 172 - band * (digit + 0.5)
            ink = GOLD if got == digit else _WRONG
            body += (
                f'<path d="M{x - 7} {y:g}h14m-7 0v{-150 * push:g}" stroke="{PAPER}" fill="none"/>'
            )
            body += f'<circle cx="{x}" cy="{y - 150 * push:g}" r="5" fill="{ink}"/>'
            body += label(x, 192, str(digit), size=16)
            body += label(x, 213, str(got), size=16, fill=ink)
            if got != digit:
                body += f'<circle cx="{x}" cy="207.5" r="11" fill="none" stroke="{_WRONG}"/>'
        told, heard = (", ".join(map(str, each)) for each in (digits, read[levels]))
        alt.append(f"With {levels} levels, {told} is sent and {heard} is read")
    body += label(0, 192, "Sent", anchor="start") + label(0, 213, "Read", anchor="start")
    return Picture.of(body, 340, 220, ". ".join(alt))


def size_in_units(size: int, units: Sequence[str]) -> Picture:
    """A number of bytes, with each group of three digits under its unit. Bytes come first."""
    groups = f"{size:,}".split(",")[::-1]
    body, width = "", 85 * len(units)
    for at, unit in enumerate(units):
        x, is_top = width - 85 * (at + 1), at == len(groups) - 1
        body += label(x + 42, 20, unit, size=18)
        fill = GOLD if is_top else "#0003"
        body += f'<rect x="{x + 4}" y="30" width="77" height="52" rx="8" fill="{fill}"/>'
        if at < len(groups):
            body += label(
                x + 72, 67, groups[at], size=30, fill=INK if is_top else PAPER, anchor="end"
            )
        if at:
            arrow = f"M{x + 50} 88q35 22 70 0m-9 0h9l-4 8"
            body += f'<path d="{arrow}" fill="none" stroke="{GOLD}" stroke-width="2"/>'
            body += label(x + 85, 120, "× 1,000")
    return Picture.of(
        body, width, 128, f"{size:,} bytes. To go to the next smaller unit, multiply by 1,000."
    )
