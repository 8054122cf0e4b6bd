"""The form in which a deal is tapped in: your cards, your discards, and then the tricks."""

from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias, TypedDict, cast, get_args

from sphinx_lessons import cards
from sphinx_lessons.cards import CardLike, Cards, CardsLike
from sphinx_lessons.errors import whole_number
from sphinx_lessons.phrases import counted
from sphinx_lessons.sphinx.rules.view import View
from sphinx_lessons.widgets.bidding.picking import PickedScene, picked_scene
from sphinx_lessons.widgets.coach.hand_entry import HandEntryScene
from sphinx_lessons.widgets.match.settings import one_of
from sphinx_lessons.widgets.recall.recollection import Recollection
from sphinx_lessons.widgets.recall.trick_sheet import TrickSheetScene, trick_sheet_scene
from sphinx_lessons.widgets.table.scene import TableScene, table_from_seat

Step: TypeAlias = Literal["cards", "discards", "tricks"]
_STEPS = get_args(Step)


class DiscardsScene(TypedDict):
    table: TableScene
    picked: PickedScene


class TappingScene(TypedDict):
    step: Step
    hasHand: bool
    hasBid: bool
    isBlank: bool
    entry: HandEntryScene
    discards: DiscardsScene | None
    sheet: TrickSheetScene | None


def read_step(given: object) -> Step:
    return cast(Step, one_of(_STEPS, given, "A step"))


@dataclass(frozen=True)
class Tapping:
    """A deal, and the step of the form that is on show. Each change gives a new `Tapping`."""

    recollection: Recollection = field(default_factory=Recollection)
    step: Step = "cards"
    correcting: int | None = None  # the place of the card that the next one will replace

    @classmethod
    def of(cls, recollection: Recollection, step: Step = "tricks") -> "Tapping":
        """At `step`, or at an earlier one if that is not filled in yet."""
        reached = _STEPS[recollection.has_hand + recollection.has_bid]
        return cls(recollection, min(step, reached, key=_STEPS.index))

    @property
    def at(self) -> int:
        """The place in the play that the next card fills, counting from 0."""
        return self._fitting if self.correcting is None else self.correcting

    @property
    def view(self) -> View:
        """What you knew at the move that the form is asking for."""
        now = self.recollection
        return (now.states[self.at] if self.step == "tricks" else now.opening).view()

    @property
    def own_move(self) -> Cards:
        """Whatever has been tapped in for that move."""
        now = self.recollection
        return Cards(now.played[self.at :][:1]) if self.step == "tricks" else now.discards

    @property
    def left_out(self) -> str | None:
        """What a review must say, if some of the cards no longer fit."""
        now = self.recollection
        if not now.misfit:
            return None
        card, later = now.played[self._fitting], len(now.played) - self._fitting - 1
        rest = f" and the {counted(later, 'card')} after it" if later else ""
        trick = self._fitting // 3 + 1
        return f"This review leaves out {card} in trick {trick}{rest}. {now.misfit}"

    def at_step(self, step: Step) -> "Tapping":
        if step != "cards":
            self.recollection.require(bid=step == "tricks")
        return Tapping(self.recollection, step)

    def entered(self, what: str, value: object) -> "Tapping":
        return Tapping(self.recollection.with_entry(what, value), "cards")

    def picked(self, card: CardLike) -> "Tapping":
        return Tapping(self.recollection.with_pick(card), "discards")

    def discarded(self, three: CardsLike) -> "Tapping":
        laid = self.recollection.opening.discard(three).discards
        return Tapping(replace(self.recollection, discards=laid), "tricks")

    def played(self, played: CardsLike) -> "Tapping":
        recollection = self.recollection
        for at, card in enumerate(cards.parse(played), start=self.at):
            recollection = recollection.with_card(at, card)
        return Tapping(recollection, "tricks")

    def corrected_at(self, at: int) -> "Tapping":
        at = whole_number(at, "The card to correct", 0, self._fitting)
        is_called_off = at in (self.correcting, self._fitting)
        return Tapping(self.recollection, "tricks", None if is_called_off else at)

    def undone(self) -> "Tapping":
        last = len(self.recollection.played) - 1
        return Tapping(self.recollection.up_to(max(min(self.at, last), 0)), "tricks")

    def put_back(self) -> "Tapping":
        return Tapping.of(self.recollection.put_back())

    def scene(self, *, is_on_show: bool) -> TappingScene:
        now, step = self.recollection, self.step if is_on_show else None
        return {
            "step": self.step,
            "hasHand": now.has_hand,
            "hasBid": now.has_bid,
            "isBlank": now.is_blank,
            "entry": now.entry.scene(),
            "discards": _discards_scene(now) if step == "discards" else None,
            "sheet": trick_sheet_scene(now, self.at) if step == "tricks" else None,
        }

    @property
    def _fitting(self) -> int:
        return len(self.recollection.states) - 1


def _discards_scene(recollection: Recollection) -> DiscardsScene:
    table = table_from_seat(recollection.opening.view())
    return {"table": table, "picked": picked_scene(recollection.discards)}
