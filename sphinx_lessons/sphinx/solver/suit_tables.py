"""Facts about one suit, worked out once. See `search` for how a suit is written.

"0" is the counted seat's card. With open cards, "1" and "2" are the other seats'. With hidden
cards, "3" is an unseen card that either opponent may hold, and "1" or "2" one that only that seat
may hold, the other having shown out.
"""

from functools import cache

OWNERS = "012"
EITHER = "3"
TRICK = 20  # likely tricks are counted in twentieths
UNSAFE = 1024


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


@cache
def is_safe(suit: str) -> bool:
    """The safe-suit rule: seat 0's nth lowest card is under the others' nth, while both last."""
    cover = 0
    for card in suit.rstrip("123"):
        cover += 1 if card == "0" else -1
        if cover < 0:
            return False
    return True


@cache
def side_facts(suit: str) -> int:
    """Seat 0's likely tricks, plus `UNSAFE` if the suit is not safe: one sum covers four suits."""
    top = suit[-1:-4:-1].ljust(3)
    likely = 20 * (top[0] == "0") + 11 * (top[1] == "0") + 5 * (top[2] == "0")
    return likely if is_safe(suit) else likely + UNSAFE


@cache
def trump_facts(suit: str, hidden: bool) -> tuple[int, int, bool, int]:
    """Seat 0's certain tricks, its certain losses, whether its trumps can never land it with
    more than those, and its likely tricks."""
    mine, least = suit.count("0"), unbeaten(suit, "0", "123")
    lost = 0 if hidden else max(unbeaten(suit, "1", "0"), unbeaten(suit, "2", "0"))
    return least, lost, mine in (0, len(suit)), 11 * least + 12 * mine
