"""Playing a deal with bots that may be faulty, and saying plainly what went wrong."""

from collections.abc import Sequence
from copy import deepcopy

from sphinx_lessons.errors import InputError
from sphinx_lessons.runaway.bots import BotError, ask
from sphinx_lessons.sphinx.bots.base import Bot
from sphinx_lessons.sphinx.rules.deal import Deal
from sphinx_lessons.sphinx.rules.scoreboard import Scoreboard

__all__ = ["BotError", "fresh_copy", "require_bot", "umpired", "umpired_turn"]


def require_bot(name: str, bot: object) -> None:
    if isinstance(bot, type):
        raise BotError(f"{name} is a class. Put brackets after it to make a bot: {bot.__name__}()")
    for method in ("discard", "play"):
        if not callable(getattr(bot, method, None)):
            raise BotError(f"{name} has no {method} method. A bot needs discard and play.")


def fresh_copy(name: str, bot: Bot) -> Bot:
    """A bot that cannot remember these cards from another seat."""
    try:
        return deepcopy(bot)
    except (Exception, SystemExit) as error:
        raise BotError(
            f"{name} cannot be copied, and each seat needs a fresh copy. Keep open files, "
            f"generators and modules out of `self`. {type(error).__name__}: {error}"
        ) from error


def umpired_turn(
    deal: Deal, name: str, bot: Bot, *, watched: bool = True, score: Scoreboard | None = None
) -> Deal:
    view = deal.view(deal.to_move).scored(score)
    method = "discard" if deal.is_bidding else "play"
    move = ask(name, bot, method, view, watched=watched)
    if move is None:
        raise BotError(f"{name}'s {method} gave nothing back. End it with `return`.")
    try:
        return deal.discard(move) if deal.is_bidding else deal.play(move)
    except (InputError, TypeError) as error:
        raise BotError(
            f"{name}'s {method} chose {move}, which is not allowed. {error}\n"
            f"It was looking at {view}"
        ) from None


def umpired(deal: Deal, seated: Sequence[tuple[str, Bot]], *, watched: bool = True) -> Deal:
    """Finish a deal with a named bot in each seat."""
    while not deal.is_over:
        deal = umpired_turn(deal, *seated[deal.to_move], watched=watched)
    return deal
