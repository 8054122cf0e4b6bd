"""What an ending needs besides its cards: the bid, the tricks won and the trick on the table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypedDict

from sphinx_lessons.cards import Card, Cards
from sphinx_lessons.errors import InputError, whole_number
from sphinx_lessons.phrases import counted
from sphinx_lessons.sphinx.rules.bidding import read_bid
from sphinx_lessons.sphinx.rules.pack import PACK, TRICKS, read_cards
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES, clockwise_from, read_seat
from sphinx_lessons.sphinx.rules.view import View
from sphinx_lessons.widgets.coach.hand_entry import HandEntry


class EarlierPlayScene(TypedDict):
    label: str
    seat: int
    code: str


class EndingScene(TypedDict):
    bid: int
    won: Sequence[int]
    played: Sequence[EarlierPlayScene]
    pack: Sequence[tuple[str, str]]


@dataclass(frozen=True)
class EndingEntry:
    bid: int = 0
    won: tuple[int, ...] = (0, 0)  # by South and West
    played: Mapping[int, Card] = field(default_factory=dict)  # to the trick on the table, by seat

    @classmethod
    def read(cls, data: Mapping[str, Any]) -> "EndingEntry":
        you, west = (whole_number(won, "Tricks won", 0, TRICKS) for won in data["won"])
        played = {read_seat(seat): read_cards(code)[0] for seat, code in data["played"]}
        return cls(read_bid(data["bid"]), (you, west), played)

    def written(self) -> dict[str, Any]:
        played = [[seat, card.code] for seat, card in self.played.items()]
        return {"bid": self.bid, "won": list(self.won), "played": played}

    def view(self, entry: HandEntry) -> View:
        """It raises an error that says what is missing, or cannot be."""
        held = len(entry.hand)
        if not 0 < held <= TRICKS:
            raise InputError(f"In an ending you hold one to nine cards, not {held}.")
        if missing := [seat for seat in _before_you(entry) if seat not in self.played]:
            raise InputError(f"Say which card {SEAT_NAMES[missing[0]]} has played to this trick.")
        done, trick = TRICKS - held, self._trick(entry)
        if sum(self.won) > done:
            raise InputError(
                f"You hold {counted(held, 'card')}, so the tricks won add up to {done}, "
                f"but you and West have {sum(self.won)}."
            )
        return View.of_ending(
            entry.hand,
            entry.unseen.without(trick),
            bid=self.bid,
            tricks_won=(*self.won, done - sum(self.won)),
            trump=entry.trump,
            leader=entry.leader,
            trick=trick,
            voids=entry.voids,
        )

    def unlisted(self, entry: HandEntry) -> int:
        """How many cards on the table are left out of the unseen ones, where they may be listed."""
        listed = sum(card in entry.others.cards for card in self._trick(entry))
        return len(_before_you(entry)) - listed

    def scene(self, entry: HandEntry) -> EndingScene:
        return {
            "bid": self.bid,
            "won": self.won,
            "played": [
                {
                    "label": f"{SEAT_NAMES[seat]} {'played' if turn else 'led'}",
                    "seat": seat,
                    "code": self.played[seat].code if seat in self.played else "",
                }
                for turn, seat in enumerate(_before_you(entry))
            ],
            "pack": [(card.code, str(card)) for card in PACK],
        }

    def _trick(self, entry: HandEntry) -> Cards:
        return Cards(self.played[seat] for seat in _before_you(entry) if seat in self.played)


def _before_you(entry: HandEntry) -> Sequence[int]:
    order = clockwise_from(entry.leader)
    return order[: order.index(0)]
