"""The three sets of networks: whom each learns against, and by what schedule.

A run is a folder, with a folder in it for each set. The strong set starts from nothing, and the
others from the strong set.
"""

import argparse
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from sphinx_lessons.sphinx.networks.layers import Layers
from sphinx_lessons.sphinx.simulation.masks import uniform
from training.rivals import Beginners, PlainPlayers, Seating

FORGETFUL = 0.06  # The share of decisions made with no memory of who played what.


@dataclass(frozen=True)
class Stage:
    rounds: int
    shuffles: int
    rate: float
    rivals: tuple[float, float, float]  # The shares of tables with no rival, one and two.
    forgetful: float = FORGETFUL


STAGES = {
    "strong": Stage(rounds=7400, shuffles=256, rate=0.002, rivals=(1, 0, 0)),
    "plain": Stage(rounds=350, shuffles=320, rate=0.0015, rivals=(0, 0, 1), forgetful=1),
    "mixed": Stage(rounds=2600, shuffles=320, rate=0.0008, rivals=(0.05, 0.2, 0.75)),
}


def command_line(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("run", type=Path, help="the folder of the whole run")
    parser.add_argument("stage", choices=STAGES)
    return parser


def latest(folder: Path) -> Path:
    """The newest playing and discarding weights in a stage's folder."""
    return max(folder.glob("round-*.npz"))


@cache
def _plain_players(run: Path) -> PlainPlayers:
    return PlainPlayers(Layers(dict(np.load(latest(run / "plain")))))


def seat(run: Path, stage: str, bits: np.random.BitGenerator, tables: int) -> Seating:
    """Seat the stage's rivals at random."""
    numbers = np.searchsorted(np.cumsum(STAGES[stage].rivals)[:2], uniform(bits, tables, 1))
    taken = uniform(bits, tables, 3).argsort(axis=1) < numbers
    return Seating(_plain_players(run) if stage == "mixed" else Beginners(), taken)
