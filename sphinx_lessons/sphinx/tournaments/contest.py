"""Running a tournament."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import Executor
from functools import partial
from itertools import combinations
from statistics import fmean

from sphinx_lessons.cards import Suit
from sphinx_lessons.errors import InputError, whole_number
from sphinx_lessons.progress_bar import progress_bar
from sphinx_lessons.seeding import Dice, read_seed
from sphinx_lessons.sphinx.bots.base import Bot
from sphinx_lessons.sphinx.rules.deal import Deal, deal_out
from sphinx_lessons.sphinx.tournaments.standings import Standings
from sphinx_lessons.sphinx.tournaments.umpire import fresh_copy, require_bot, umpired

MAX_BOTS = 12
MAX_DEALS = 1_000_000
QUIET_SECONDS = 0.5
_TRUMPS = (None, *Suit)


def tournament(
    bots: Sequence[Bot] | Mapping[str, Bot],
    *,
    deals: int = 100,
    seed: int | None = 0,
    executor: Executor | None = None,
    progress: bool = True,
    watched: bool = True,
) -> Standings:
    """Play every three of the bots on the same deals, each in every seat.

    Of two bots, each plays against two copies of the other. Any `concurrent.futures` executor
    gives the same result as none. `watched=False` lifts the limits on a move's time and memory.

    >>> from sphinx_lessons.sphinx.bots import Novice, RandomBot
    >>> tournament([RandomBot(), Novice()], deals=10, progress=False).ranking
    ['Novice', 'RandomBot']
    """
    entrants = dict(bots) if isinstance(bots, Mapping) else _named(bots)
    if not 2 <= len(entrants) <= MAX_BOTS:
        raise InputError(f"A tournament takes from 2 to {MAX_BOTS} bots, not {len(entrants)}.")
    for name, bot in entrants.items():
        require_bot(name, bot)
        fresh_copy(name, bot)  # before an executor trips over it
    numbers = range(whole_number(deals, "The number of deals", 2, MAX_DEALS))
    play = partial(_play_every_way, entrants, read_seed(seed), watched)
    results = executor.map(play, numbers) if executor else map(play, numbers)
    if progress:
        results = iter(
            progress_bar(
                results, desc="Playing", total=len(numbers), unit="deal", delay=QUIET_SECONDS
            )
        )
    rows = list(results)
    return Standings(
        {name: tuple(row[name][0] for row in rows) for name in entrants},
        {name: tuple(row[name][1] for row in rows) for name in entrants},
    )


def _named(bots: Sequence[Bot]) -> dict[str, Bot]:
    if not isinstance(bots, Iterable):
        raise InputError("Give the bots as a list, such as [MyBot(), sphinx.Novice()].")
    named, seen = {}, Counter[str]()
    for bot in bots:
        name = (bot if isinstance(bot, type) else type(bot)).__name__
        seen[name] += 1
        named[name if seen[name] == 1 else f"{name} {seen[name]}"] = bot
    return named


def _play_every_way(
    entrants: Mapping[str, Bot], seed: int, watched: bool, number: int
) -> dict[str, tuple[float, float]]:
    """Each bot's mean points and share of bids made, over all its plays of one deal."""
    hands = deal_out(Dice(seed, "tournament", number))
    deal = Deal.from_hands(hands, trump=_TRUMPS[number % len(_TRUMPS)])
    names = list(entrants)
    is_duel = len(names) == 2
    first, second = names[:2]
    tables = (
        [(first, second, second), (second, first, first)] if is_duel else combinations(names, 3)
    )
    outcomes = defaultdict(list)
    for table in tables:
        # Every other deal goes round the other way, so that nobody always sits on a bot's left.
        order = table[::-1] if number % 2 else table
        for turn in range(3):
            seated = order[turn:] + order[:turn]
            bots = [(name, fresh_copy(name, entrants[name])) for name in seated]
            result = umpired(deal, bots, watched=watched).result
            for seat, name in enumerate(seated):
                outcomes[name].append((result.scores[seat], result.made[seat]))
    return {
        name: (fmean(points for points, _ in plays), fmean(made for _, made in plays))
        for name, plays in outcomes.items()
    }
