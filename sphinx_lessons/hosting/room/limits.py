"""How much a room takes from anyone."""

from sphinx_lessons.hosting.room.clock import Clock

MOST_PLAYERS = 400
LONGEST_NAME = 24
LONGEST_MESSAGE = 2_000  # in bytes, from a player
LONGEST_HOST_MESSAGE = 64_000
MOST_SOCKETS = 500  # Windows cannot watch more than 512
MOST_PAGES = 450  # in the room or at its door. The other sockets load pages, and serve the host.
MOST_AT_THE_DOOR_FROM_ONE_ADDRESS = 200


class Allowance:
    """So many goes at once, which grow back at a steady rate.

    >>> goes = Allowance(Clock(), 2, per_second=0.001)
    >>> goes.take(), goes.take(), goes.take()
    (True, True, False)
    """

    def __init__(self, clock: Clock, most: int, per_second: float) -> None:
        self._seconds = clock.source  # which a pause does not stop
        self._most, self._per_second = most, per_second
        self._left, self._counted_at = float(most), self._seconds()

    @property
    def is_spent(self) -> bool:
        now = self._seconds()
        self._left = min(self._most, self._left + (now - self._counted_at) * self._per_second)
        self._counted_at = now
        return self._left < 1

    def take(self) -> bool:
        if self.is_spent:
            return False
        self._left -= 1
        return True


def messages(clock: Clock) -> Allowance:
    return Allowance(clock, 60, per_second=20)


def refused_messages(clock: Clock) -> Allowance:
    """A browser that goes on sending after this many refusals is cut off."""
    return Allowance(clock, 100, per_second=1)


def wrong_codes_from_one_page(clock: Clock) -> Allowance:
    return Allowance(clock, 10, per_second=1 / 6)


def wrong_codes_from_one_address(clock: Clock) -> Allowance:
    """A whole school may be behind one."""
    return Allowance(clock, 300, per_second=1 / 2)


def wrong_codes_in_all(clock: Clock) -> Allowance:
    return Allowance(clock, 600, per_second=1)
