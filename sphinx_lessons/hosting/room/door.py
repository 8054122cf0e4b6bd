"""The way in: who may wait at it, how many codes they may try, and who says that they are back."""

import secrets
from collections import Counter
from dataclasses import dataclass, field

from sphinx_lessons.errors import InputError
from sphinx_lessons.hosting.room import limits
from sphinx_lessons.hosting.room.guest import Guest
from sphinx_lessons.hosting.room.room import CODE_DIGITS, Room


@dataclass(eq=False)
class Claim:
    """Someone who has no key has given an absent player's name. Only the host can tell."""

    name: str
    namesakes: list[Guest]
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    granted: Guest | None = None


class Door:
    def __init__(self, room: Room) -> None:
        self._room = room
        self.claims: list[Claim] = []
        self._waiting = Counter[str]()
        self._wrong_in_all = limits.wrong_codes_in_all(room.around.clock)
        self._wrong: dict[str, limits.Allowance] = {}

    def arrive(self, address: str) -> bool:
        """Whether there is room for one more browser that has not joined."""
        inside = sum(guest.is_here for guest in self._room.guests.values())
        is_free = (
            inside + self._waiting.total() < limits.MOST_PAGES
            and self._waiting[address] < limits.MOST_AT_THE_DOOR_FROM_ONE_ADDRESS
        )
        self._waiting += Counter({address: int(is_free)})
        return is_free

    def leave(self, address: str) -> None:
        self._waiting -= Counter([address])

    def check_code(
        self, typed: object, link_pass: object, address: str, page: limits.Allowance
    ) -> None:
        """Past a limit the right code is refused too, or the refusal would tell them apart.

        Whoever has the link is not guessing, so others' wrong codes never hold them up.
        """
        room = self._room
        code = "".join(str(int(each)) for each in str(typed) if each.isdecimal())
        own = self._wrong.get(address) or limits.wrong_codes_from_one_address(room.around.clock)
        is_guess = len(code) == CODE_DIGITS and not _is_same(link_pass, room.link_pass)
        allowances = (page, own, self._wrong_in_all) if is_guess else ()
        if any(each.is_spent for each in allowances):
            raise InputError("Too many wrong codes. Scan the QR code, or try again in ten seconds.")
        if not _is_same(code, room.code):
            for each in allowances:
                each.take()
            self._wrong[address] = own
            raise InputError(
                f"That is not this room's code. It has {CODE_DIGITS} digits, and is on the "
                "host's screen."
            )

    def places_for(self, claim: Claim) -> list[Guest]:
        taken = {each.granted for each in self.claims}
        return [
            guest
            for guest in claim.namesakes
            if not guest.is_here and guest.id in self._room.guests and guest not in taken
        ]

    def answer(self, claim_id: object, guest_id: object) -> None:
        """Give that player's place, or with None refuse. A claim that has lapsed is passed over."""
        claim = next((each for each in self.claims if each.id == claim_id), None)
        if claim and guest_id is None:
            claim.namesakes = []
        elif claim:
            claim.granted = next((g for g in self.places_for(claim) if g.id == guest_id), None)


def _is_same(given: object, secret: str) -> bool:
    return secrets.compare_digest(str(given).encode(errors="replace"), secret.encode())
