"""Playing a deal with bots that may be faulty, and saying plainly what went wrong."""

import traceback
from collections.abc import Sequence

from sphinx_lessons.errors import InputError
from sphinx_lessons.sphinx.bots.base import Bot
from sphinx_lessons.sphinx.rules.deal import Deal


class BotError(InputError):
    """A bot raised an error, or made a move that the rules do not allow."""


def require_bot(name: str, bot: object) -> None:
    if isinstance(bot, type):
        raise BotError(f"{name} is a class. Put brackets after it to make a bot: {bot.__name__}()")
    for method in ("discard", "play"):
        if not callable(getattr(bot, method, None)):
            raise BotError(f"{name} has no {method} method. A bot needs discard and play.")


def umpired(deal: Deal, seated: Sequence[tuple[str, Bot]]) -> Deal:
    """Finish a deal with a named bot in each seat."""
    while not deal.is_over:
        (name, bot), view = seated[deal.to_move], deal.view(deal.to_move)
        method = "discard" if deal.is_bidding else "play"
        try:
            move = getattr(bot, method)(view)
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[1:]
            line = f" in `{place[0].line}`" if place and place[0].line else ""
            raise BotError(
                f"{name}'s {method} stopped with {type(error).__name__}: {error}{line}\n"
                f"It was looking at {view}"
            ) from error
        if move is None:
            raise BotError(f"{name}'s {method} gave nothing back. End it with `return`.")
        try:
            deal = getattr(deal, method)(move)
        except InputError as error:
            raise BotError(
                f"{name}'s {method} chose {move}, which is not allowed. {error}\n"
                f"It was looking at {view}"
            ) from None
    return deal
