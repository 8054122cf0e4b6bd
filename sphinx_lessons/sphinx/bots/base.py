"""What every bot is, and playing a deal out with bots."""

from collections.abc import Sequence
from typing import Protocol

from sphinx_lessons.cards import Card, Cards
from sphinx_lessons.errors import IllegalMoveError
from sphinx_lessons.sphinx.rules.deal import Deal
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES, by_seat
from sphinx_lessons.sphinx.rules.view import View


class Bot(Protocol):
    """A player. Its choice follows from its seed and its view alone."""

    def discard(self, view: View) -> Cards: ...

    def play(self, view: View) -> Card: ...


def hand_to_bid_with(view: View) -> Cards:
    if view.bid is not None:
        raise IllegalMoveError(f"{SEAT_NAMES[view.seat]} has already bid.")
    return view.hand


def cards_to_choose_from(view: View) -> Cards:
    if not view.legal_cards:
        raise IllegalMoveError(f"It is not {SEAT_NAMES[view.seat]}'s turn to play a card.")
    return view.legal_cards


def take_turn(deal: Deal, bot: Bot) -> Deal:
    view = deal.view(deal.to_move)
    return deal.discard(bot.discard(view)) if deal.is_bidding else deal.play(bot.play(view))


def play_out(deal: Deal, bots: Bot | Sequence[Bot]) -> Deal:
    """Finish a deal with one bot for each seat, or the same bot in all three."""
    seated = by_seat(bots, "bots") if isinstance(bots, Sequence) else (bots,) * 3
    while not deal.is_over:
        deal = take_turn(deal, seated[deal.to_move])
    return deal
