"""A paper that the host has sent to the whole room. The games wait until it is collected."""

from collections.abc import Iterable, Mapping
from typing import Any, TypedDict

from sphinx_lessons.hosting.room.guest import Guest
from sphinx_lessons.teaching.papers import FIXED, Paper
from sphinx_lessons.teaching.set_work import WORK_BEGUN, Work
from sphinx_lessons.widgets.teaching.sitting import Sitting


class SentWorkScene(TypedDict):
    title: str
    done: int
    outOf: int


class SentWork:
    """How far each guest has got is in their answers, so it lasts through a restart."""

    def __init__(self, source: Paper | Work) -> None:
        self._work = source if isinstance(source, Work) else None
        self.paper = source.paper if isinstance(source, Work) else source
        self._sittings: dict[Guest, Sitting] = {}
        self._results: dict[Guest, tuple[int, tuple[int, int]]] = {}

    @classmethod
    def read(cls, data: Mapping[str, Any]) -> "SentWork":
        return cls(Work.read(data["work"]) if data["work"] else FIXED[data["kind"]](data["number"]))

    def written(self) -> dict[str, Any]:
        text = self._work and self._work.written()
        return {"kind": self.paper.kind, "number": self.paper.number, "work": text}

    def sitting_of(self, guest: Guest) -> Sitting:
        if guest not in self._sittings:
            if self._work:  # a report takes the title and topics from this
                kept = {"version": WORK_BEGUN.version, "work": self._work.written()}
                guest.answers.put(WORK_BEGUN.topic, self.paper.id, kept)
            self._sittings[guest] = Sitting(self.paper, guest.name, guest.answers)
        self._sittings[guest].name = guest.name
        return self._sittings[guest]

    def answered_by(self, guest: Guest) -> tuple[int, int]:
        """How many questions, and out of how many."""
        if guest not in self._results or self._results[guest][0] != guest.answers.count:
            result = self.paper.result(guest.answers.history())
            self._results[guest] = guest.answers.count, (result.answered, len(result.marks))
        return self._results[guest][1]

    def is_done_by(self, guest: Guest) -> bool:
        answered, asked = self.answered_by(guest)
        return answered == asked

    def scene(self, guests: Iterable[Guest]) -> SentWorkScene:
        done = [self.is_done_by(each) for each in guests if each.is_here or self.is_done_by(each)]
        return {"title": self.paper.title, "done": sum(done), "outOf": len(done)}
