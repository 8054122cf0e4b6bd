"""A class's exported files and result codes, read together: who did what, and what went wrong."""

import contextlib
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from sphinx_lessons.course.attempts import Attempt
from sphinx_lessons.course.lessons import Lesson
from sphinx_lessons.course.own_lessons import PREFIX
from sphinx_lessons.course.progress import overview
from sphinx_lessons.course.progress.entries import UNREADABLE, Item, new_id
from sphinx_lessons.course.progress.outlines import OUTLINES, Outline
from sphinx_lessons.errors import InputError
from sphinx_lessons.names import may_be_one_name
from sphinx_lessons.phrases import plain_text
from sphinx_lessons.teaching import handed_in
from sphinx_lessons.teaching.namesakes import Row
from sphinx_lessons.teaching.paper_columns import PaperColumn, paper_columns
from sphinx_lessons.teaching.pasted_codes import read_codes
from sphinx_lessons.teaching.pupil import Pupil, mistake_label
from sphinx_lessons.teaching.register import Copy, Register
from sphinx_lessons.teaching.report_table import table_of
from sphinx_lessons.teaching.result_codes import ResultCode
from sphinx_lessons.teaching.set_work import WORK_BEGUN, Work


@dataclass(frozen=True)
class CommonMistake:
    label: str
    pupils: tuple[Pupil, ...]  # whoever made it most comes first
    times: int


class Report:
    """Files that share an entry are one pupil's, unless they are under different names.

    A loop over a report, or `pandas.DataFrame(report)`, gives the rows of its CSV.
    """

    def __init__(self, paths: Iterable[Path] = ()) -> None:
        self.problems: list[str] = []  # a sentence for each file that was left out
        self._copies: list[Copy] = []
        self.codes: list[ResultCode] = []
        self.choices: dict[str, str] = {}  # by part: the row that the teacher put it in
        self._names_by_code: dict[str, list[str]] = {}
        self.papers_known: set[str] = set()  # those that a code is likely to be for
        self._work: dict[str, Work] = {}  # by its text
        self._outlines: dict[str, tuple[float, Outline]] = {}  # the latest, by the lesson's id
        self._register: Register | None = None
        for path in paths:
            self.add_path(path)

    def add_path(self, path: Path) -> None:
        """Read a file or a zip, or everything in a folder and below it."""
        for each in handed_in.on_disk(path):
            self.take(each)

    def add(self, file_name: str, content: bytes, size: int = 0) -> None:
        """`size` stands in for the content of a file that was too large to fetch."""
        for each in handed_in.uploaded(file_name, content, size):
            self.take(each)

    def add_code(self, line: str) -> bool:
        """Take each name and code on a line. False if they were all here already."""
        codes, slip = read_codes(line, self.papers_known)
        news = [self.take_code(code) for code in codes]
        if slip:
            raise InputError(slip)
        return any(news)

    def take_code(self, code: ResultCode) -> bool:
        """False if it was here already."""
        names = self._names_by_code.setdefault(code.code, [])
        if any(may_be_one_name(name, code.name) for name in names):
            return False
        names.append(code.name)
        self.codes.append(code)
        self.papers_known.add(code.paper_id)
        self._register = None
        return True

    def replace_codes(self, codes: Iterable[ResultCode], choices: Mapping[str, str]) -> None:
        self.codes, self._names_by_code, self.choices = [], {}, dict(choices)
        self._register = None
        for code in codes:
            self.take_code(code)

    def join(self, pupils: Sequence[Pupil]) -> None:
        """Say that these rows are one pupil's."""
        rows = [self.row_of(pupil) for pupil in pupils]
        if not Row([part for row in rows for part in row.parts]).is_possible:
            raise InputError("Those rows have different marks on one paper, so are two pupils.")
        self.choices |= dict.fromkeys((part.id for row in rows for part in row.parts), new_id())
        self._register = None

    def part(self, pupils: Sequence[Pupil]) -> None:
        """Give each code in these rows, and each one's files, a row of its own."""
        self.choices |= {part.id: new_id() for each in pupils for part in self.row_of(each).parts}
        self._register = None

    def row_of(self, pupil: Pupil) -> Row:
        return self._registered().rows[pupil]

    def know_work(self, text: str) -> None:
        """Give set work its title and topics, from what `Work.written` wrote."""
        if text not in self._work:
            work = Work.read(text)
            _ = work.paper
            self._work[text] = work
            self.papers_known.add(work.paper.id)

    def take(self, file: handed_in.Found | handed_in.LeftOut) -> None:
        if isinstance(file, handed_in.LeftOut):
            words = plain_text(f"{file.path} was left out, as {file.why}.")
            if words not in self.problems:
                self.problems.append(words)
            return
        path, name, entries = plain_text(file.path), file.export.name, file.export.entries
        for entry in entries:
            if isinstance(entry, Item) and entry.topic == WORK_BEGUN.topic:
                with contextlib.suppress(InputError, LookupError, TypeError):
                    self.know_work(entry.data["work"])
            elif isinstance(entry, Item) and entry.topic == OUTLINES.topic:
                self._know_outline(entry)
        history = tuple(entry for entry in entries if isinstance(entry, Attempt))
        ids = frozenset(entry.id for entry in entries) or frozenset([f"{path}\n{name}"])
        self._copies.append(Copy(name, handed_in.sender(path), path, history, ids))
        self._register = None

    def _know_outline(self, item: Item) -> None:
        is_latest = item.key not in self._outlines or item.time > self._outlines[item.key][0]
        if is_latest and item.key.startswith(PREFIX):
            with contextlib.suppress(*UNREADABLE):
                self._outlines[item.key] = item.time, OUTLINES.read(item.data)

    def __iter__(self) -> Iterator[dict[str, object]]:
        headings, rows = table_of(self)
        return (dict(zip(headings, row, strict=True)) for row in rows)

    @property
    def pupils(self) -> list[Pupil]:
        return list(self._registered().names)

    @property
    def names(self) -> dict[Pupil, str]:
        """What to call each pupil. No two are called the same."""
        return self._registered().names

    @property
    def sharers(self) -> dict[Pupil, list[Pupil]]:
        """For each pupil, the other rows that hold some of the same entries."""
        return self._registered().sharers

    @property
    def notes(self) -> list[str]:
        """A sentence wherever one row may be two people, or two rows one."""
        return self._registered().notes

    def _registered(self) -> Register:
        self._register = self._register or Register(self._copies, self.codes, self.choices)
        return self._register

    @property
    def papers(self) -> list[PaperColumn]:
        return paper_columns(self.pupils, [work.paper for work in self._work.values()])

    @property
    def lessons(self) -> list[Lesson]:
        """Those that anyone has begun."""
        begun = {lesson for pupil in self.pupils for lesson in pupil.lessons}
        return [lesson for lesson in overview.TAUGHT if lesson in begun]

    @property
    def own_lessons(self) -> dict[str, Outline]:
        """Lessons from outside the course, by id, each as the latest pupil to open it found it."""
        return {key: outline for key, (_, outline) in sorted(self._outlines.items())}

    @property
    def common_mistakes(self) -> list[CommonMistake]:
        """The one made by most pupils comes first."""
        made: dict[str, Counter[Pupil]] = {}
        labels: dict[str, str] = {}
        for pupil in self.pupils:
            for mistake, count in pupil.mistakes:
                made.setdefault(mistake.id, Counter())[pupil] = count
                if mistake.id not in labels:
                    labels[mistake.id] = mistake_label(mistake)
        common = [
            CommonMistake(labels[key], tuple(who for who, _ in by.most_common()), by.total())
            for key, by in made.items()
        ]
        return sorted(common, key=lambda each: (-len(each.pupils), -each.times, each.label))
