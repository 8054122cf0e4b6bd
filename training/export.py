"""Put a stage's latest weights into the package: ``python -m training.export RUN STAGE``."""

from pathlib import Path

import numpy as np

from sphinx_lessons.sphinx.networks import weights
from training.stages import command_line, latest


def main() -> None:
    options = command_line(__doc__).parse_args()
    folder = options.run / options.stage
    arrays = dict(np.load(latest(folder)))
    if options.stage == "plain":
        # Plain players are only ever imagined, with their bids already made.
        arrays = {name: values for name, values in arrays.items() if name.startswith("play.")}
    else:
        arrays |= {**np.load(folder / "belief.npz"), **np.load(folder / "sieve.npz")}
    shipped = {name: values.astype(np.float16) for name, values in arrays.items()}
    staged = Path(weights.__file__).with_name("staged.npz")
    np.savez_compressed(staged, version=weights.VERSION, **shipped)
    staged.replace(staged.with_stem(options.stage))


if __name__ == "__main__":
    main()
