"""The front door: both tracks, what is done, and what comes next."""

from collections.abc import Sequence
from typing import TypedDict

from sphinx_lessons.course import attempts
from sphinx_lessons.course.habits import Habit, costliest_habits
from sphinx_lessons.course.lessons import TRACKS, lesson_called
from sphinx_lessons.course.progress import overview
from sphinx_lessons.course.progress.overview import LessonStanding
from sphinx_lessons.course.progress.saved_matches import unfinished_match
from sphinx_lessons.course.progress.tallies import is_retry
from sphinx_lessons.drawing.emblems import emblem
from sphinx_lessons.drawing.picture import Picture
from sphinx_lessons.errors import InputError
from sphinx_lessons.phrases import counted, listed
from sphinx_lessons.widgets.progress.lesson_scene import LessonScene, own_lesson_scenes
from sphinx_lessons.widgets.progress.places import PlaceScene, more_places_scene, places_scene
from sphinx_lessons.widgets.progress.save_progress import SaveProgress, SaveProgressScene


class TrackScene(TypedDict):
    id: str
    title: str
    about: str
    game: str
    play: str
    emblem: Picture
    lessons: Sequence[LessonScene]
    match: str | None


class HabitScene(TypedDict):
    label: str
    cost: str
    advice: str
    practice: str
    notebook: str


class CourseMapScene(SaveProgressScene):
    carryOn: LessonScene | None
    tracks: Sequence[TrackScene]
    extras: Sequence[LessonScene]
    places: Sequence[PlaceScene]
    morePlaces: Sequence[PlaceScene]
    habits: Sequence[HabitScene]


class CourseMap(SaveProgress):
    """Every lesson with the learner's progress in it, and a way straight into both games.

    `track` is "sphinx" or "binary", to show that one alone.
    """

    bundle = "course-map"

    def __init__(self, track: str | None = None) -> None:
        self._tracks = list(TRACKS) if track is None else [str(track).strip().lower()]
        if self._tracks[0] not in TRACKS:
            known = listed((f'"{name}"' for name in TRACKS), "or")
            raise InputError(f"A track is {known}, not {track!r}.")
        super().__init__()

    def _scene(self) -> CourseMapScene:
        history = attempts.history()
        standings = self._on_show(overview.standings(history))
        upcoming = self._on_show(overview.next_lessons(history))
        has_sphinx = "sphinx" in self._tracks
        lessons = {each.lesson: _lesson_scene(each, each in upcoming) for each in standings}
        is_begun = any(each.state != "new" for each in standings) or (
            has_sphinx and any(map(is_retry, history))
        )
        extras = own_lesson_scenes(history)
        in_course = lessons[upcoming[0].lesson] if is_begun and upcoming else None
        return {
            **super()._scene(),
            "carryOn": next((each for each in extras if each["isNext"]), in_course),
            "extras": extras,
            "tracks": [
                {
                    "id": track.id,
                    "title": track.title,
                    "about": track.about,
                    "game": track.game,
                    "play": f"{track.table}.ipynb",
                    "emblem": emblem(track.id),
                    "lessons": [scene for each, scene in lessons.items() if each.track == track.id],
                    "match": unfinished_match() if track.id == "sphinx" else None,
                }
                for track in (TRACKS[name] for name in self._tracks)
            ],
            "places": places_scene(history) if has_sphinx else [],
            "morePlaces": more_places_scene() if has_sphinx else [],
            "habits": [_habit_scene(habit) for habit in costliest_habits()] if has_sphinx else [],
        }

    def _on_show(self, standings: Sequence[LessonStanding]) -> list[LessonStanding]:
        return [each for each in standings if each.lesson.track in self._tracks]

    def _summary(self) -> str:
        if len(self._tracks) == 1:
            return f"the {TRACKS[self._tracks[0]].title} track, and its game"
        return "the Sphinx and Binary tracks, the puzzle room, and both games"


def _lesson_scene(standing: LessonStanding, is_next: bool) -> LessonScene:
    lesson = standing.lesson
    return {
        "name": overview.short_name(lesson),
        "number": lesson.id.partition("-")[2],
        "title": lesson.title,
        "notebook": f"{lesson.notebook}.ipynb",
        "minutes": lesson.minutes,
        "needsCode": lesson.needs_code,
        "isOptional": lesson.is_optional,
        "state": standing.state,
        "done": standing.done,
        "total": standing.total,
        "isNext": is_next,
    }


def _habit_scene(habit: Habit) -> HabitScene:
    lesson = lesson_called(habit.lesson)
    return {
        "label": habit.label,
        "cost": f"About {habit.points:.1f} points a deal; seen in {counted(habit.times, 'deal')}",
        "advice": habit.advice,
        "practice": lesson.title,
        "notebook": f"{lesson.notebook}.ipynb",
    }
