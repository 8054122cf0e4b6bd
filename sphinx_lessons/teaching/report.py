"""A class's exported files, read together: who did what, and which mistakes are common."""

import time
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from sphinx_lessons.course import overview
from sphinx_lessons.course.attempts import Attempt
from sphinx_lessons.course.exercise import Mistake
from sphinx_lessons.course.lessons import Lesson
from sphinx_lessons.course.progress import transfer
from sphinx_lessons.course.progress.store import plain_text
from sphinx_lessons.errors import InputError
from sphinx_lessons.phrases import sentence
from sphinx_lessons.teaching import exit_quiz

_LONGEST_LABEL = 120


@dataclass(frozen=True, eq=False)
class Pupil:
    name: str
    files: tuple[str, ...]
    history: tuple[Attempt, ...]  # oldest first

    @cached_property
    def quiz(self) -> exit_quiz.QuizResult | None:
        return exit_quiz.latest_result(self.history)

    @cached_property
    def lessons(self) -> dict[Lesson, overview.LessonStanding]:
        """Only those that were begun."""
        return {s.lesson: s for s in overview.standings(self.history) if s.state != "new"}

    @cached_property
    def first_tries(self) -> tuple[int, int]:
        """How many exercises and puzzles were right at the first try, and how many were tried."""
        first = overview.first_tries(self.history).values()
        return sum(map(overview.is_earned, first)), len(first)

    @cached_property
    def drills(self) -> tuple[int, int]:
        """The same for drill questions."""
        first = [each for each in self.history if each.kind == "drill" and each.try_number == 1]
        return sum(map(overview.is_earned, first)), len(first)

    @cached_property
    def puzzles(self) -> int:
        return overview.puzzles_solved(self.history)

    @cached_property
    def mistakes(self) -> list[tuple[Mistake, int]]:
        return overview.mistakes_made(self.history)

    @property
    def commonest_mistake(self) -> str:
        return _label(self.mistakes[0][0]) if self.mistakes else ""

    @property
    def last_active(self) -> str:
        if not self.history:
            return ""
        return time.strftime("%Y-%m-%d", time.localtime(self.history[-1].time))


@dataclass(frozen=True)
class CommonMistake:
    label: str
    pupils: tuple[Pupil, ...]  # whoever made it most comes first
    times: int


class Report:
    """Files that share an answer are one pupil's. A name alone never joins two files."""

    def __init__(self, paths: Iterable[Path] = ()) -> None:
        self.problems: list[str] = []  # a sentence for each file that was left out
        self._pupils: set[Pupil] = set()
        self._owners: dict[str, Pupil] = {}  # by the id of each of their attempts
        for path in paths:
            self.add_path(path)

    def add_path(self, path: Path) -> None:
        """Read a file, or every JSON file in a folder and its subfolders."""
        try:
            if not path.is_dir():
                with path.open("rb") as file:
                    self.add(str(path), file.read(transfer.MAX_BYTES + 1))
                return
            found = sorted(
                each
                for each in path.rglob("*")
                if each.suffix.lower() == ".json"
                and not any(part.startswith(".") for part in each.relative_to(path).parts)
            )
        except OSError as error:
            self._leave_out(str(path), f"it cannot be opened ({error.strerror})")
            return
        if not found:
            self._leave_out(str(path), "it is a folder with no .json file in it")
        for each in found:
            self.add_path(each)

    def add(self, file_name: str, content: bytes, size: int = 0) -> None:
        """`size` stands in for the content of a file that was too large to fetch."""
        try:
            transfer.check_size(size)
            export = transfer.read_export(content)
        except InputError as error:
            self._leave_out(file_name, str(error))
            return
        history = [entry for entry in export.entries if isinstance(entry, Attempt)]
        pupil = _joined([Pupil(export.name, (plain_text(Path(file_name).name),), tuple(history))])
        same = {self._owners[each.id] for each in history if each.id in self._owners}
        if not history:
            same = {each for each in self._pupils if not each.history and each.name == pupil.name}
        if same:
            pupil = _joined([*sorted(same, key=_in_register), pupil])
        self._pupils = self._pupils - same | {pupil}
        self._owners.update(dict.fromkeys((each.id for each in pupil.history), pupil))

    @property
    def pupils(self) -> list[Pupil]:
        return sorted(self._pupils, key=_in_register)

    @property
    def lessons(self) -> list[Lesson]:
        """Those that anyone has begun."""
        begun = {lesson for pupil in self._pupils for lesson in pupil.lessons}
        return [lesson for lesson in overview.TAUGHT if lesson in begun]

    @property
    def common_mistakes(self) -> list[CommonMistake]:
        """The one made by most pupils comes first."""
        made: dict[str, Counter[Pupil]] = {}
        labels: dict[str, str] = {}
        for pupil in self.pupils:
            for mistake, count in pupil.mistakes:
                made.setdefault(mistake.id, Counter())[pupil] = count
                labels.setdefault(mistake.id, _label(mistake))
        common = [
            CommonMistake(labels[key], tuple(who for who, _ in by.most_common()), by.total())
            for key, by in made.items()
        ]
        return sorted(common, key=lambda each: (-len(each.pupils), -each.times, each.label))

    def _leave_out(self, file_name: str, why: str) -> None:
        words = plain_text(f"{file_name} was left out, as {why}.")
        if words not in self.problems:
            self.problems.append(words)


def _joined(copies: list[Pupil]) -> Pupil:
    """The name is the one in the file with the latest answer."""
    attempts = {each.id: each for copy in copies for each in copy.history}
    history = tuple(sorted(attempts.values(), key=lambda each: each.time))
    latest = max(
        reversed(copies),
        key=lambda copy: (bool(copy.name), max((each.time for each in copy.history), default=0)),
    )
    files = sorted({name for copy in copies for name in copy.files})
    return Pupil(latest.name, tuple(files), history)


def _in_register(pupil: Pupil) -> tuple[object, ...]:
    """Émile stands among the Es, and the nameless come last."""
    letters = unicodedata.normalize("NFKD", pupil.name.casefold())
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return not pupil.name, plain, pupil.files, [each.id for each in pupil.history[:1]]


def _label(mistake: Mistake) -> str:
    return sentence(plain_text((mistake.label or mistake.id)[:_LONGEST_LABEL]))
