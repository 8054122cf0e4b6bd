"""The form for a new match, kept as it is typed so that a reload loses no name."""

from collections.abc import Mapping
from typing import Any, TypedDict

from sphinx_lessons.course.progress.bookmarks import Shelf
from sphinx_lessons.errors import whole_number
from sphinx_lessons.sphinx.rules.scored_match import LONGEST_PLAYER_NAME
from sphinx_lessons.sphinx.rules.seats import by_seat, read_seat

KEY = "form"


class NewMatchForm(TypedDict):
    players: list[str]  # half typed, so two may be the same
    dealer: int
    deals: int


def read_form(data: Mapping[str, Any]) -> NewMatchForm:
    return {
        "players": [str(name)[:LONGEST_PLAYER_NAME] for name in by_seat(data["players"], "names")],
        "dealer": read_seat(data["dealer"]),
        "deals": whole_number(data["deals"], "The number of deals", 1),
    }


FORMS = Shelf("scorer-form", read_form)
