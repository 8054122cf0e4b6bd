"""How far a learner has got with a review, kept for an hour so that a reload finds it."""

import hashlib
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from sphinx_lessons import cards
from sphinx_lessons.cards import Cards
from sphinx_lessons.course.progress.bookmarks import Shelf, is_just_now
from sphinx_lessons.sphinx import notation
from sphinx_lessons.sphinx.rules.deal import Deal
from sphinx_lessons.sphinx.rules.remembered import RememberedDeal


@dataclass(frozen=True)
class Effort:
    """What has been done about one mistake."""

    tries: tuple[Cards, ...] = ()
    hints: int = 0
    is_answered: bool = False  # whether the answer was asked for


@dataclass(frozen=True)
class ReviewPlace:
    at: int
    is_face_up: bool = False
    efforts: Mapping[int, Effort] = field(default_factory=dict)

    @classmethod
    def read(cls, data: Mapping[str, Any]) -> "ReviewPlace | None":
        efforts = {
            int(at): Effort(tuple(map(cards.parse, tries)), int(hints), bool(is_answered))
            for at, tries, hints, is_answered in data["efforts"]
        }
        place = cls(int(data["at"]), bool(data["faceUp"]), efforts)
        return place if is_just_now(data["time"]) else None

    def written(self) -> dict[str, Any]:
        efforts = [
            [at, list(map(str, effort.tries)), effort.hints, effort.is_answered]
            for at, effort in self.efforts.items()
        ]
        return {"at": self.at, "faceUp": self.is_face_up, "efforts": efforts, "time": time.time()}


REVIEW_PLACES = Shelf("review-place", ReviewPlace.read, most=20)


def review_key(deal: Deal | RememberedDeal) -> str:
    return hashlib.sha256(notation.to_text(deal).encode()).hexdigest()[:16]
