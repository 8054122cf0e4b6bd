"""The pages that are not lessons, as the course map offers them."""

import datetime
from collections.abc import Collection, Sequence
from typing import TypedDict

from sphinx_lessons.course import daily
from sphinx_lessons.course.progress import overview
from sphinx_lessons.course.progress.entries import Attempt
from sphinx_lessons.drawing.icons import icon
from sphinx_lessons.drawing.picture import Picture


class PlaceScene(TypedDict):
    notebook: str
    title: str
    about: str
    isDone: bool
    icon: Picture


def places_scene(history: Sequence[Attempt]) -> list[PlaceScene]:
    solved = overview.puzzles_solved(history)
    puzzles = f"You have solved {solved}" if solved else "Beat perfect play"
    return [
        _daily("deal", "The same cards for all", daily.days_dealt()),
        _daily("puzzle", "One a day, to share", daily.days_puzzled(history)),
        _place("puzzle-room", "The puzzle room", puzzles, "puzzles"),
        _place("play-together", "Play together", "On phones, or with cards", "together"),
        _place("for-teachers", "For teachers", "Plans, slides and homework", "teachers"),
        _place("ask-the-engine", "For Python users", "Ask the engine", "python"),
    ]


def more_places_scene() -> list[PlaceScene]:
    """Those that a newcomer has no use for yet."""
    return [
        _place("am-i-improving", "Am I improving?", "Skill apart from luck", "graph"),
        _place("scorer", "Scorer", "For a real table", "scorer"),
        _place(
            "what-should-i-have-done", "What should I have done?", "Review a real deal", "review"
        ),
        _place("replay", "Watch a deal", "With commentary", "watch"),
        _place("binary", "The binary track alone", "For a class", "binary"),
    ]


def _place(
    notebook: str, title: str, about: str, picture: str, is_done: bool = False
) -> PlaceScene:
    return {
        "notebook": f"{notebook}.ipynb",
        "title": title,
        "about": about,
        "isDone": is_done,
        "icon": icon(picture),
    }


def _daily(what: str, about: str, days_done: Collection[str]) -> PlaceScene:
    run = daily.days_running(days_done, datetime.date.today())
    words = f"{run} days running" if run > 1 else "Done for today" if run else about
    title = f"{what.capitalize()} of the day"
    return _place(f"{what}-of-the-day", title, words, f"daily {what}", bool(run))
