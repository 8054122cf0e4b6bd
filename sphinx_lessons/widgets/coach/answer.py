"""The coach's answer on one position, with a move of the asker's own to compare."""

from collections.abc import Sequence
from typing import TypedDict

from sphinx_lessons import cards
from sphinx_lessons.cards import CardLike, Cards
from sphinx_lessons.sphinx.coach import Advice
from sphinx_lessons.sphinx.rules.pack import DISCARDS
from sphinx_lessons.widgets.bidding.picking import PickedScene, picked_scene, toggle_pick
from sphinx_lessons.widgets.coach.advice_scene import (
    AdviceScene,
    ReadingScene,
    advice_scene,
    readings_scene,
)
from sphinx_lessons.widgets.coach.note_scene import CoachNote
from sphinx_lessons.widgets.table.scene import TableScene, table_from_seat


class CoachAnswerScene(TypedDict):
    table: TableScene
    advice: AdviceScene
    picked: PickedScene
    readings: Sequence[ReadingScene]


class CoachAnswer:
    def __init__(self, advice: Advice) -> None:
        self.advice, self.note, self.picked = advice, CoachNote(advice), Cards()

    def pick(self, card: CardLike) -> None:
        view, card = self.advice.view, cards.card(card)
        if view.is_bidding:
            self.picked = toggle_pick(self.picked, card, view.hand)
        else:
            self.advice.option(card)
            self.picked = Cards([card]).without(self.picked)
        is_whole = len(self.picked) == (DISCARDS if view.is_bidding else 1)
        self.note.turn_to(self.advice.option(self.picked).move if is_whole else None)

    def scene(self) -> CoachAnswerScene:
        view = self.advice.view
        return {
            "table": table_from_seat(view, "gathered"),
            "advice": advice_scene(self.note),
            "picked": picked_scene(self.picked),
            "readings": readings_scene(view),
        }
