"""A lesson as the map shows it, and the stops for lessons from outside the course."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, TypedDict
from urllib.parse import quote

from sphinx_lessons.course.own_lessons import lessons_here
from sphinx_lessons.course.progress.entries import Attempt
from sphinx_lessons.course.progress.outlines import OUTLINES
from sphinx_lessons.course.progress.tallies import lessons_tried, solved_in


class LessonScene(TypedDict):
    name: str
    number: str
    title: str
    notebook: str
    minutes: int
    needsCode: bool
    isOptional: bool
    state: Literal["new", "begun", "done"]
    done: int
    total: int | None
    isNext: bool


def own_lesson_scenes(history: Sequence[Attempt]) -> list[LessonScene]:
    """One is next only if it is unfinished, and is what the learner last worked on."""
    scenes: list[LessonScene] = []
    lessons = lessons_here()
    uses = Counter(lesson.title for lesson in lessons.values())
    for number, (notebook, lesson) in enumerate(lessons.items(), start=1):
        outline = OUTLINES.get(lesson.id)
        done = len(outline.exercises & solved_in(history)) if outline else 0
        total = len(outline.exercises) if outline else None
        is_open = total is not None and done < total
        scenes.append(
            {
                "name": f"Extra lesson {number}",
                "number": str(number),
                "title": f"{lesson.title} ({notebook})" if uses[lesson.title] > 1 else lesson.title,
                "notebook": quote(notebook),
                "minutes": lesson.minutes,
                "needsCode": False,
                "isOptional": False,
                "state": "begun" if is_open else "done" if outline else "new",
                "done": done,
                "total": total,
                "isNext": is_open and lessons_tried(history)[:1] == (lesson.id,),
            }
        )
    return scenes
