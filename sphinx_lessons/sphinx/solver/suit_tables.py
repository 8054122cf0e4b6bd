"""Facts about one suit, worked out once. See `search` for how a suit is written.

"0" is the counted seat's card. With open cards, "1" and "2" are the other seats'. With hidden
cards, "3" is an unseen card that either opponent may hold, and "1" or "2" one that only that seat
may hold, the other having shown out.
"""

from functools import cache

OWNERS = "012"
EITHER = "3"


@cache
def runs(suit: str, owner: str) -> tuple[tuple[int, int, str], ...]:
    """Each run of the owner's touching cards: its lowest and highest place, and what is left."""
    found = []
    low = suit.find(owner)
    while low >= 0:
        end = len(suit) - len(suit[low:].lstrip(owner))
        found.append((low, end - 1, suit[:low] + suit[low + 1 :]))
        low = suit.find(owner, end)
    return tuple(found)


def unbeaten(suit: str, owner: str, rivals: str) -> int:
    """How many of the owner's cards are left when each rival card takes one that is below it."""
    free = 0
    for card in suit:
        if card == owner:
            free += 1
        elif free and card in rivals:
            free -= 1
    return free


def is_safe(suit: str) -> bool:
    """The safe-suit rule: seat 0's nth lowest card is under the others' nth, while both last."""
    cover = 0
    for card in suit.rstrip("123"):
        cover += 1 if card == "0" else -1
        if cover < 0:
            return False
    return True
