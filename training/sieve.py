"""Train the network that sifts layouts: ``python -m training.sieve RUN STAGE``.

It learns to pick the real layout out from among some that the stage's belief network has drawn.
"""

import numpy as np
import torch

from sphinx_lessons.slices import finish
from sphinx_lessons.sphinx.networks import belief, sieve
from sphinx_lessons.sphinx.networks.layers import Layers
from sphinx_lessons.sphinx.simulation.masks import Floats, uniform
from training import company
from training.rivals import Seating
from training.stages import command_line, latest, seat
from training.tensors import Trainable

DEALS, DECOYS = 1024, 3
MOMENTS = 2  # From each deal.
BATCH, PASSES = 256, 4


def line_ups(
    net: Layers, bits: np.random.BitGenerator, seating: Seating, plies: list[int]
) -> Floats:
    """For each deal after each number of plays: clues to the real layout, then to its decoys."""
    story, found = company.play(net, bits, seating), []
    each = np.arange(DEALS)
    for ply in plies:
        real, rows = story[ply].before, each.repeat(DECOYS)
        seats = company.watchers(real, bits)
        decoys = belief.imagine(net, real, seats, DECOYS, bits)
        both = (
            finish(sieve.clues(net, real, each, seats, story[:ply])),
            finish(sieve.clues(net, decoys, rows, seats[rows], story[:ply])),
        )
        found.append(np.concatenate([part.reshape(DEALS, -1) for part in both], axis=1))
    return np.concatenate(found)


def main() -> None:
    parser = command_line(__doc__)
    parser.add_argument("--rounds", type=int, default=54, help="rounds of 1,024 deals")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    torch.set_num_threads(1)
    torch.manual_seed(options.seed)
    folder = options.run / options.stage
    known = Layers({**np.load(latest(folder)), **np.load(folder / "belief.npz")})
    bits, net = np.random.PCG64(options.seed), Trainable(sieve.SHAPES)
    plies = (np.arange(options.rounds * MOMENTS) * 13 % 27).reshape(-1, MOMENTS).tolist()
    seating = seat(options.run, options.stage, bits, DEALS)
    lessons = np.concatenate([line_ups(known, bits, seating, some) for some in plies])
    width = sieve.SHAPES["sieve.hand1"][0]
    for number in range(PASSES):
        batches = np.array_split(uniform(bits, len(lessons)).argsort(), len(lessons) // BATCH)
        log = []
        for step, rows in enumerate(batches):
            odds = sieve.judge(net, lessons[rows].reshape(-1, width)).view(-1, DECOYS + 1)
            loss = -odds.log_softmax(1)[:, 0].mean()
            net.learn(loss, 0.004 * (1 - (number + step / len(batches)) / PASSES))
            log.append(loss.item())
        print(f"pass {number + 1}: surprise {np.mean(log):.4f}", flush=True)
    np.savez(folder / "sieve.npz", **net.arrays())


if __name__ == "__main__":
    main()
