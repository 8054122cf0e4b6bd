"""Sphinx 3: a match among novices, and its score sheet."""

from sphinx_lessons.drawing.picture import FELT, INK, PAPER, RED, Chart, Picture, label
from sphinx_lessons.phrases import listed
from sphinx_lessons.rows import Row
from sphinx_lessons.sphinx.bots.base import play_out
from sphinx_lessons.sphinx.bots.novice import Novice
from sphinx_lessons.sphinx.rules.match import Match
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES

_COLUMNS, _ROW = (40, 125, 230, 330, 430), 28


def novice_match(seed: int, deals: int = 9) -> Match:
    match = Match.shuffled(seed, deals=deals)
    while True:
        for move in play_out(match.deal, Novice(seed)).moves:
            match = match.move(move)
        if match.is_over:
            return match
        match = match.next_deal()


def score_sheet(seed: int, deals: int = 9) -> Chart:
    """A match among three novices. A tick marks a bid that was made."""
    match = novice_match(seed, deals)
    points: list[Row] = []
    rows: list[tuple[str, ...]] = [("Deal", "Trumps", *SEAT_NAMES)]
    for number, deal in enumerate(match.deals, start=1):
        trump = f"{deal.trump} {deal.trump.plural}" if deal.trump else "none"
        scores = dict(zip(SEAT_NAMES, deal.scores, strict=True))
        points.append({"Deal": number, "Trumps": trump.split()[-1], **scores})
        results = zip(deal.scores, deal.result.made, strict=True)
        rows.append((str(number), trump, *(f"{n} ✓" if made else str(n) for n, made in results)))
    rows.append(("", "Total", *map(str, match.totals)))
    height = _ROW * len(rows)
    parts = [f'<rect width="490" height="{height}" rx="8" fill="{PAPER}"/>']
    for at, row in enumerate(rows):
        is_edge = at in (0, len(rows) - 1)
        fill = FELT if is_edge else "#f1ecdc" if at % 2 == 0 else PAPER
        parts.append(f'<rect y="{at * _ROW}" width="490" height="{_ROW}" fill="{fill}"/>')
        for x, words in zip(_COLUMNS, row, strict=True):
            ink = PAPER if is_edge else RED if words[:1] in ("♦", "♥") else INK
            parts.append(label(x, at * _ROW + 19, words, fill=ink))
    lines = "; ".join(", ".join(filter(None, row)) for row in rows)
    winners = listed(SEAT_NAMES[seat] for seat in sorted(match.winners))
    sheet = Picture.of("".join(parts), 490, height, f"A score sheet: {lines}. Won by {winners}.")
    return Chart(sheet.svg, sheet.alt, tuple(points))
