"""Put the latest weights of a run into the package: ``python -m training.export FOLDER``."""

import argparse
from pathlib import Path

import numpy as np

from sphinx_lessons.sphinx.networks import weights


def latest(folder: Path) -> Path:
    """The newest playing and discarding weights of a run."""
    return max(folder.glob("round-*.npz"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    parts = latest(folder), folder / "belief.npz", folder / "sieve.npz"
    arrays = {name: values for part in parts for name, values in np.load(part).items()}
    shipped = {name: values.astype(np.float16) for name, values in arrays.items()}
    staged = Path(weights.__file__).with_name("staged.npz")
    np.savez_compressed(staged, version=weights.VERSION, **shipped)
    staged.replace(staged.with_name("weights.npz"))


if __name__ == "__main__":
    main()
