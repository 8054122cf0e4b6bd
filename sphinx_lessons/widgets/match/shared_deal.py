"""A deal as a link carries it: as far as it had got, with its opponents and its review."""

from dataclasses import dataclass

from sphinx_lessons.course.progress.bookmarks import InHand, Shelf
from sphinx_lessons.errors import whole_number
from sphinx_lessons.links import Link
from sphinx_lessons.sphinx import notation
from sphinx_lessons.sphinx.rules.deal import Deal
from sphinx_lessons.sphinx.rules.pack import TRICKS
from sphinx_lessons.widgets.core.sharing import Offer

KIND = "deal"
DEAL_IN_HAND = InHand("deal-in-hand")
_SEATS = ("west", "east")
_TABLE = "opponents"


@dataclass(frozen=True)
class SharedDeal:
    deal: Deal
    opponents: tuple[str, ...]
    review_at: int | None = None  # the decision at which the review is open; 0 is the bid

    @classmethod
    def read(cls, text: str) -> "SharedDeal":
        game, table = notation.read_exactly(text, KIND, _TABLE)
        deal = notation.deal_from(game)
        at = table.read("review", _read_decision, None) if deal.is_over else None
        return cls(deal, tuple(table.read(seat, str) for seat in _SEATS), at)

    def is_carried_on_by(self, other: "SharedDeal") -> bool:
        """Whether the other is this very game, played on and not yet finished."""
        is_in_play = other.opponents == self.opponents and not other.deal.is_over
        return is_in_play and self.deal in other.deal.replay()

    @property
    def text(self) -> str:
        fields = dict(zip(_SEATS, self.opponents, strict=True))
        if self.review_at is not None:
            fields["review"] = str(self.review_at)
        table = notation.Record(_TABLE, "", fields)
        return notation.write_records([notation.deal_record(self.deal), table])

    @property
    def offer(self) -> Offer:
        if self.review_at is not None:
            title, about = "Share this review", "It opens at this decision."
        elif self.deal.is_over:
            title, about = "Share this result", "It opens at the score, ready to be reviewed."
        elif self.deal.discards[0]:
            title, about = "Share this position", "They play on from here, in your seat."
        else:
            title, about = "Share this deal", "They play your cards against the same opponents."
        return Offer(title, Link(KIND, self.text), "play-sphinx", "SphinxTable", about)


# Single deals that something else took the place of before they were finished.
SET_ASIDE = Shelf("deal-set-aside", lambda data: SharedDeal.read(data["text"]), most=5)


def set_aside(shared: SharedDeal) -> None:
    """Keep it, in place of any earlier stage of the same game."""
    same = (key for key, each in SET_ASIDE.all().items() if each.is_carried_on_by(shared))
    SET_ASIDE.bookmark(next(same, None)).keep({"text": shared.text})


def _read_decision(text: str) -> int:
    return whole_number(notation.read_number(text), "The decision", 0, TRICKS)
