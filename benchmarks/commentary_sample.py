"""Print the trick viewer's commentary on fresh deals, to be read cold as a card player would.

python benchmarks/commentary_sample.py --seed 1
"""

import argparse

from sphinx_lessons.cards import Suit
from sphinx_lessons.sphinx import SEAT_NAMES
from sphinx_lessons.sphinx.rules.pack import trump_words
from sphinx_lessons.widgets import TrickViewer
from sphinx_lessons.widgets.replay.replay import LAST_STEP


def print_deal(viewer: TrickViewer) -> None:
    """What the learner is shown at each step, and then, for the reader alone, all the cards."""
    print(
        f"{trump_words(viewer.deal.trump)}. {SEAT_NAMES[viewer.deal.leader]} bids and leads first."
    )
    before: tuple[str, ...] = ()
    for step in range(LAST_STEP + 1):
        viewer.go_to(step)
        shown = viewer._frame["scene"]["replay"]
        print(f"[{step}] {shown['stage'].rpartition(' · ')[2]}. {shown['move']}")
        if not viewer.deal.is_over and viewer.seat in (None, viewer.deal.to_move):
            seat = viewer.deal.to_move
            print(f"      ({SEAT_NAMES[seat]} is to move, and holds {viewer.deal.hands[seat]})")
        for line in viewer.commentary:
            if line not in before:  # the coach's word stays up until the next lead
                print(f"    {line}")
        before = viewer.commentary
    deal = viewer.deal
    for seat, name in enumerate(SEAT_NAMES):
        kept, three = deal.dealt[seat].without(deal.discards[seat]), deal.discards[seat]
        print(
            f"{name} kept {kept}, bid {deal.bids[seat]} with {three}, won {deal.tricks_won[seat]}."
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=4)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--all", action="store_true", help="turn every card up")
    options = parser.parse_args()
    for seed in range(options.seed, options.seed + options.deals):
        print(f"\n## Deal {seed}\n")
        trump, seat = (None, *Suit)[seed % 5], None if options.all else 0
        print_deal(TrickViewer(seed=seed, trump=trump, leader=seed % 3, seat=seat))


if __name__ == "__main__":
    main()
