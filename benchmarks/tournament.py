"""The bots against one another: python benchmarks/tournament.py [--deals N] [--dask]"""

import argparse

from sphinx_lessons.sphinx.bots import CardFollower, Expert, Novice, RandomBot, Spoiler
from sphinx_lessons.sphinx.tournaments import tournament


def against_the_novice(deals: int) -> None:
    for bot in (RandomBot(), Spoiler(), CardFollower(), Expert(samples=0)):
        name = type(bot).__name__
        standings = tournament([bot, Novice()], deals=deals, seed=2, progress=False)
        made = (f"{standings.made(each).value:.0%}" for each in (name, "Novice"))
        print(f"{name}: {standings.gap(name, 'Novice')} points a deal; bids made", *made)


def on_a_dask_cluster() -> None:
    from distributed import Client  # pip install distributed

    bots = [CardFollower(), Novice(), Spoiler()]
    with Client(n_workers=2, host="127.0.0.1", dashboard_address=None) as client:
        spread = tournament(bots, deals=60, executor=client.get_executor(), progress=False)
    print(spread)
    print("Same as in one process:", spread == tournament(bots, deals=60, progress=False))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--dask", action="store_true", help="try a local Dask cluster instead")
    options = parser.parse_args()
    if options.dask:
        on_a_dask_cluster()
    else:
        against_the_novice(options.deals)
