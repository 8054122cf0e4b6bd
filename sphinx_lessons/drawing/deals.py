"""Still pictures of a Sphinx table."""

from collections.abc import Sequence

from sphinx_lessons.cards import Card, Cards
from sphinx_lessons.drawing.cards import placed, row
from sphinx_lessons.drawing.picture import FELT, GOLD, Picture, label
from sphinx_lessons.phrases import sentence
from sphinx_lessons.sphinx.rules.deal import Deal
from sphinx_lessons.sphinx.rules.pack import trump_words
from sphinx_lessons.sphinx.rules.position import Position
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES, SEATS, clockwise_from
from sphinx_lessons.sphinx.rules.trick import Trick
from sphinx_lessons.sphinx.rules.view import View

_WIDTH, _HEIGHT = 600, 400
# For the seats at the bottom, left and right: the middle of the hand, and the trick's card.
_HAND_PLACES = ((300, 276), (152, 40), (448, 40))
_TRICK_PLACES = ((274, 180), (226, 136), (322, 136))


def table_picture(
    hands: Sequence[Sequence[Card | None]], trick: Trick, notes: Sequence[str], bottom: int = 0
) -> Picture:
    parts = [f'<rect width="{_WIDTH}" height="{_HEIGHT}" rx="18" fill="{FELT}"/>']
    words = [sentence(trump_words(trick.trump))]
    played = dict(trick.plays)
    for place, seat in enumerate(clockwise_from(bottom)):
        hand, (x, y) = hands[seat], _HAND_PLACES[place]
        width, step = (52, 19) if place else (62, 40)
        caption = f"{SEAT_NAMES[seat]}{notes[seat]}"
        parts += [
            row(hand, x - (width + step * (len(hand) - 1)) / 2, y, width, step),
            label(x, 28 if place else 386, caption),
        ]
        words.append(f"{caption}: {Cards(c for c in hand if c) if all(hand) else 'hidden'}")
        if seat in played:
            parts.append(placed(played[seat], *_TRICK_PLACES[place], 52))
    two = Card(trick.trump, 2) if trick.trump else None
    parts += [
        row([None, None, None, two], 46, 146, 48, 3),
        label(75, 236, f"Trumps: {trick.trump.plural}" if trick.trump else "No trumps", fill=GOLD),
    ]
    if trick.cards:
        words.append(f"On the table: {trick.cards}")
    return Picture.of("".join(parts), _WIDTH, _HEIGHT, ". ".join(words) + ".")


def _notes(bids: Sequence[int | None], won: Sequence[int], to_move: int | None) -> list[str]:
    return [
        ("" if bids[seat] is None else f" · bid {bids[seat]}")
        + (f" · won {won[seat]}" if any(won) else "")
        + (" · next" if seat == to_move else "")
        for seat in SEATS
    ]


def position_picture(position: Position) -> Picture:
    to_move = None if position.is_over else position.to_move
    return table_picture(
        position.hands, position.trick, _notes([None] * 3, position.tricks_won, to_move)
    )


def deal_picture(deal: Deal) -> Picture:
    """Every hand face up; once the deal is over, the discards in their place."""
    if deal.is_over:
        notes = _notes(deal.bids, deal.tricks_won, None)
        scored = [f"{note} · scores {n}" for note, n in zip(notes, deal.scores, strict=True)]
        return table_picture(deal.discards, deal.trick, scored)
    return table_picture(deal.hands, deal.trick, _notes(deal.bids, deal.tricks_won, deal.to_move))


def view_picture(view: View) -> Picture:
    hands: list[Sequence[Card | None]] = [
        view.hand if seat == view.seat else [None] * view.hand_sizes[seat] for seat in SEATS
    ]
    bids = [view.bid if seat == view.seat else None for seat in SEATS]
    notes = _notes(bids, view.tricks_won, None if view.is_over else view.to_move)
    return table_picture(view.shown_discards or hands, view.trick, notes, view.seat)
