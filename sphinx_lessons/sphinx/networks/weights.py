"""The trained weights that come with the package."""

from functools import cache
from importlib.resources import files

import numpy as np

from sphinx_lessons.sphinx.networks.layers import Layers

VERSION = 2


@cache
def trained() -> Layers:
    """The shipped networks."""
    with files(__package__).joinpath("weights.npz").open("rb") as file, np.load(file) as stored:
        if stored["version"] != VERSION:
            raise RuntimeError(f"weights.npz is version {stored['version']}, not {VERSION}.")
        return Layers({name: stored[name].astype(np.float32) for name in stored.files})
