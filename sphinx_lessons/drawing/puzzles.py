"""A still picture of a puzzle, for a notebook or a printed sheet."""

from collections.abc import Sequence

from sphinx_lessons.cards import Card, Suit
from sphinx_lessons.drawing.deals import table_picture
from sphinx_lessons.drawing.picture import INK, PAPER, RED, Picture, label
from sphinx_lessons.sphinx.puzzles.problem import Problem
from sphinx_lessons.sphinx.rules.pack import TRICKS
from sphinx_lessons.sphinx.rules.seats import SEATS

_WIDTH, _TABLE_HEIGHT, _LINE = 600, 400, 26


def puzzle_picture(puzzle: Problem) -> Picture:
    """The table and, in an ending with hidden hands, the cards that are still out."""
    start = puzzle.start
    hands: list[Sequence[Card | None]] = [
        start.hands[seat]
        if start.is_open or not seat
        else [None] * min(start.hand_sizes[seat], TRICKS)
        for seat in SEATS
    ]
    table = table_picture(hands, start.trick, [_note(puzzle, seat) for seat in SEATS])
    if start.is_open or puzzle.has_discard:
        return table
    heading, top, height = "Still out, six of them discards:", _TABLE_HEIGHT + 6, 3 * _LINE + 14
    parts = [
        table.svg,
        f'<rect y="{top}" width="{_WIDTH}" height="{height}" rx="12" fill="{PAPER}"/>',
        label(16, top + _LINE - 2, heading, fill=INK, anchor="start"),
    ]
    for suit in Suit:
        ranks = " ".join(card.index for card in start.unseen.of(suit)) or "none"
        x, y = 16 + _WIDTH / 2 * (suit.value % 2), top + _LINE * (2 + suit.value // 2)
        colour = RED if suit.is_red else INK
        parts.append(label(x, y, f"{suit} {ranks}", size=20, fill=colour, anchor="start"))
    alt = f"{table.alt} {heading} {start.unseen}."
    return Picture.of("".join(parts), _WIDTH, top + height, alt)


def _note(puzzle: Problem, seat: int) -> str:
    start = puzzle.start
    facts = [] if seat else ["you"]
    if any(start.tricks_won):
        facts.append(f"won {start.tricks_won[seat]}")
    if seat and start.voids[seat] and not start.is_open:
        facts.append(f"has no {''.join(map(str, sorted(start.voids[seat])))}")
    if seat == start.leader:
        facts.append("led" if start.trick.cards else "to lead")
    return "".join(f" · {fact}" for fact in facts)
