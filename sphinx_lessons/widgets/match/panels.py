"""The panels that open under the table, one at a time."""

from collections.abc import Callable, Sequence
from typing import Literal, TypeAlias, TypedDict

from sphinx_lessons.course.habits import costliest_habits, deals_reviewed
from sphinx_lessons.course.lessons import lesson_called
from sphinx_lessons.course.progress.saved_matches import MATCHES, SavedMatch
from sphinx_lessons.phrases import counted, listed
from sphinx_lessons.sphinx.rules.match import Match
from sphinx_lessons.sphinx.rules.scoring import Result
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES
from sphinx_lessons.widgets.match.files import MAX_BYTES, finished_part, saved_files
from sphinx_lessons.widgets.match.ladder import RUNGS, face_of
from sphinx_lessons.widgets.match.opponents import Opponent
from sphinx_lessons.widgets.match.shared_deal import SET_ASIDE, SharedDeal
from sphinx_lessons.widgets.match.solo import SOUTH, SoloMatch
from sphinx_lessons.widgets.table.scene import seat_names
from sphinx_lessons.widgets.table.score_sheet import SheetScene, sheet_scene


class SheetPanelScene(TypedDict):
    name: Literal["sheet"]
    sheet: SheetScene
    expert: Sequence[int | None]  # its score with your cards, by deal; empty if none is known


class HabitCostScene(TypedDict):
    label: str
    advice: str
    points: str
    times: int
    lesson: str
    link: str


class HabitsPanelScene(TypedDict):
    name: Literal["habits"]
    deals: int
    habits: Sequence[HabitCostScene]


class OpponentScene(TypedDict):
    name: str
    about: str
    face: str | None


class NewMatchPanelScene(TypedDict):
    name: Literal["new"]
    roster: Sequence[OpponentScene]
    opponents: Sequence[str]
    deals: int


class SavedMatchScene(TypedDict):
    key: str
    words: str


class FilesPanelScene(TypedDict):
    name: Literal["files"]
    canDownload: bool
    inPlay: bool
    lastDeal: int
    maxBytes: int
    files: Sequence[str]
    unfinished: Sequence[SavedMatchScene]
    finished: Sequence[SavedMatchScene]


def score_sheet(
    match: Match, you: int, expert: Sequence[Result | None] = (), names: Sequence[str] = SEAT_NAMES
) -> SheetPanelScene:
    deals = ((deal.trump, deal.result) for deal in match.deals if deal.is_over)
    return {
        "name": "sheet",
        "sheet": sheet_scene(seat_names(you, names), deals, match.totals, match.length),
        "expert": [each.scores[you] if each else None for each in expert] if any(expert) else [],
    }


def _habits(_: SoloMatch) -> HabitsPanelScene:
    return {
        "name": "habits",
        "deals": deals_reviewed(),
        "habits": [
            {
                "label": habit.label,
                "advice": habit.advice,
                "points": f"{habit.points:.1f}",
                "times": habit.times,
                "lesson": lesson_called(habit.lesson).title,
                "link": f"{lesson_called(habit.lesson).notebook}.ipynb",
            }
            for habit in costliest_habits()
        ],
    }


def _new_match(solo: SoloMatch) -> NewMatchPanelScene:
    offered = {each.name: each for each in (*map(Opponent, RUNGS), *solo.opponents)}
    return {
        "name": "new",
        "roster": [
            {"name": name, "about": each.about, "face": face_of(name)}
            for name, each in offered.items()
        ],
        "opponents": [opponent.name for opponent in solo.opponents],
        "deals": 9 if solo.is_single_deal else solo.match.length,
    }


def match_words(saved: SavedMatch) -> str:
    stage = saved.stage
    if saved.is_over:
        place = ("First", "Second", "Third")[sum(t > saved.totals[SOUTH] for t in saved.totals)]
        stage = f"{place} after {counted(saved.length, 'deal')}"
    totals = "–".join(map(str, saved.totals))
    return f"{stage} against {listed(saved.opponents)}, {totals}"


def _listed_match(key: str, saved: SavedMatch) -> SavedMatchScene:
    return {"key": key, "words": match_words(saved)}


def _listed_deal(key: str, shared: SharedDeal) -> SavedMatchScene:
    trick = len(shared.deal.history) + 1
    return {"key": key, "words": f"One deal against {listed(shared.opponents)}, at trick {trick}"}


def _files(solo: SoloMatch) -> FilesPanelScene:
    others = [each for each in MATCHES.all().items() if not solo.autosave.holds(each[0])]
    return {
        "name": "files",
        "canDownload": finished_part(solo.game) is not None,
        "inPlay": not solo.deal.is_over,
        "lastDeal": 0 if solo.is_single_deal else len(solo.match.score_sheet),
        "maxBytes": MAX_BYTES,
        "files": list(saved_files()),
        "unfinished": [
            *(_listed_deal(key, shared) for key, shared in SET_ASIDE.all().items()),
            *(_listed_match(key, saved) for key, saved in others if not saved.is_over),
        ],
        "finished": [_listed_match(key, saved) for key, saved in others if saved.is_over],
    }


PanelScene: TypeAlias = SheetPanelScene | HabitsPanelScene | NewMatchPanelScene | FilesPanelScene

PANELS: dict[str, Callable[[SoloMatch], PanelScene]] = {
    "sheet": lambda solo: score_sheet(solo.match, SOUTH, solo.expert_results(), solo.spoken_names),
    "habits": _habits,
    "new": _new_match,
    "files": _files,
}
