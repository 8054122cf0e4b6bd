"""The room's endless run of problems on the odds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypedDict

from sphinx_lessons.course import attempts
from sphinx_lessons.course.exercises.quiz import Quiz
from sphinx_lessons.course.progress.odds_plan import MINE, OddsForm
from sphinx_lessons.course.sphinx.odds import ChooseMove
from sphinx_lessons.sphinx.puzzles.best_plays import Topic, best_play_ids, read_topic
from sphinx_lessons.widgets.puzzle.feed import Feed, LeftOpen


class OddsFeedScene(TypedDict):
    topics: Sequence[tuple[str, str]]
    topic: str
    solved: int
    total: int
    secondGo: bool


@dataclass
class OddsFeed(Feed[ChooseMove]):
    topic: Topic | str | None = None

    @classmethod
    def on(cls, topic: Topic | str | None) -> "OddsFeed":
        is_mine = str(topic).strip().lower() == MINE
        return cls(MINE if is_mine else read_topic(topic) if topic else None)

    @classmethod
    def resumed(cls, place: Mapping[str, Any]) -> "OddsFeed":
        return replace(cls.on(place["topic"]), left_open=LeftOpen.read(place))

    @property
    def bookmarked(self) -> dict[str, Any]:
        """As JSON, for `resumed`."""
        return {"topic": self.topic_name, **self._open_puzzle}

    @property
    def topic_name(self) -> str:
        return self.topic.value if isinstance(self.topic, Topic) else self.topic or ""

    def moved_on(self) -> Quiz[ChooseMove] | None:
        """None once the learner's own mistakes, if only those are wanted, are all put right."""
        form = OddsForm.of(attempts.history())
        left = self.left_open and form.problem_called(self.left_open.name)
        problem = left or form.next_problem(self.topic, self._skipped)
        return self._served(problem, form.results.get(problem.id) is False) if problem else None

    def _name_of(self, exercise: ChooseMove) -> str:
        return exercise.id

    def scene(self) -> OddsFeedScene:
        form = OddsForm.of(attempts.history())
        own = MINE, f"Your own mistakes ({len(form.own_mistakes)})"
        return {
            "topics": [*((topic.value, topic.title) for topic in Topic), own],
            "topic": self.topic_name,
            "solved": form.solved,
            "total": len(best_play_ids()),
            "secondGo": self.is_second_go,
        }
