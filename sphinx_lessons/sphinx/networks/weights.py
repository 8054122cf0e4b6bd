"""The trained weights that come with the package: a set for each kind of company."""

from functools import cache
from importlib.resources import files
from typing import Literal

import numpy as np

from sphinx_lessons.sphinx.networks.layers import Layers

VERSION = 2

# Strong networks have met only their like. Mixed ones have mostly met plain players, who look
# after their own bid and read nobody else's.
Company = Literal["strong", "mixed"]


def trained(name: Company | Literal["plain"] = "strong") -> Layers:
    """A shipped set of networks."""
    return _loaded(name)  # A cache here would load the default twice, named and unnamed.


@cache
def _loaded(name: str) -> Layers:
    with files(__package__).joinpath(f"{name}.npz").open("rb") as file, np.load(file) as stored:
        if stored["version"] != VERSION:
            raise RuntimeError(f"{name}.npz is version {stored['version']}, not {VERSION}.")
        return Layers({layer: stored[layer].astype(np.float32, "C") for layer in stored.files})
