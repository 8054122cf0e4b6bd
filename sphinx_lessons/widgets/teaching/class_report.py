"""Take a class's result codes and exported files, and see who did what."""

import contextlib
import os
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypedDict

from sphinx_lessons.course import progress
from sphinx_lessons.course.progress.bookmarks import Shelf
from sphinx_lessons.course.progress.transfer import MAX_BYTES
from sphinx_lessons.errors import InputError
from sphinx_lessons.links import is_link, read_link
from sphinx_lessons.phrases import counted, listed
from sphinx_lessons.rows import Row
from sphinx_lessons.slices import Slices
from sphinx_lessons.teaching import handed_in, report_forms
from sphinx_lessons.teaching.pasted_codes import read_paste
from sphinx_lessons.teaching.pupil import Pupil
from sphinx_lessons.teaching.report import Report
from sphinx_lessons.teaching.report_forms import ReportScene
from sphinx_lessons.teaching.result_codes import ResultCode
from sphinx_lessons.teaching.set_work import WORK_BEGUN, WORK_SET, Work, keep_work
from sphinx_lessons.widgets.core.base import action
from sphinx_lessons.widgets.core.upload import UploadWidget

MOST_LINES = 1_000


class _Collected(NamedTuple):
    lines: Sequence[str] = ()
    choices: Mapping[str, str] = {}  # as `Report.choices`

    @classmethod
    def read(cls, data: Mapping[str, Any]) -> "_Collected":
        choices = {part: str(row) for part, row in data.get("rows", {}).items()}
        return cls([str(line) for line in data["codes"]], choices)


_CODES = Shelf("class-codes", _Collected.read)


class CodeNewsScene(TypedDict):
    """What became of the last lines that were given."""

    round: int
    count: int  # of all the codes in the report
    added: str
    refused: Sequence[str]
    slips: Sequence[str]


class RowPickScene(TypedDict):
    canPart: bool
    inDoubt: bool


class ClassReportScene(ReportScene):
    codes: CodeNewsScene
    picks: Sequence[RowPickScene]  # for each row
    maxBytes: int


class ClassReport(UploadWidget):
    """`paths` are exported files, or folders or zips of them, to start with.

    Files are not stored. Codes are kept in your progress until you clear the report.
    """

    bundle = "class-report"

    def __init__(self, *paths: str | os.PathLike[str]) -> None:
        self.report = Report(Path(path).expanduser() for path in paths)
        self._waiting: deque[Iterator[handed_in.Found | handed_in.LeftOut]] = deque()
        self._rounds, self._collected = 0, _Collected()
        self._open()
        super().__init__()

    @action
    def add_codes(self, text: str) -> None:
        """Take every name and code in the text. A link to set work gives that work its title."""
        lines = [line for line in text.splitlines() if line.strip()]
        if len(lines) > MOST_LINES:
            raise InputError(f"Give at most {MOST_LINES:,} lines at a time.")
        self._follow_other_tabs()
        added, refused = [], {}
        for line in filter(is_link, map(str.strip, lines)):
            try:
                added.append(self._take_link(line))
            except InputError as error:
                refused[line] = str(error)
        others = [line for line in lines if not is_link(line.strip())]
        codes, slips = read_paste(others, self.report.papers_known)
        news = [(code.name, self.report.take_code(code)) for code in codes]
        added += [name if is_new else f"{name} (here already)" for name, is_new in news]
        self._keep_codes()
        again = sum(not is_new for _, is_new in news)
        tally = counted(len(codes), "code") + f" ({again} here already)" * bool(again)
        self._tell(listed(added) if len(added) < 6 else tally, refused | slips)

    @action
    def join(self, rows: Sequence[str]) -> None:
        """Say that these rows, each given by its name in the table, are one pupil's."""
        pupils = self._pupils_in(rows)
        self.report.join(pupils)
        self._keep_codes()
        self._tell("", {})

    @action
    def part(self, rows: Sequence[str]) -> None:
        """Give each code in these rows a row of its own."""
        pupils = self._pupils_in(rows)
        self.report.part(pupils)
        self._keep_codes()
        self._tell("", {})

    @action
    def add_files(self, files: Sequence[tuple[str, int]], *contents: bytes) -> None:
        """Take each file's path and size, then each one's content."""
        for (path, size), content in zip(files, contents, strict=True):
            self._waiting.append(handed_in.uploaded(str(path), self._whole(content, size), size))
        self._work(self._reading(), "Reading the files")

    @action
    def refresh(self) -> None:
        """Catch up with codes and set work from other tabs."""
        self._open()

    @action
    def cancel(self) -> None:
        """Stop reading. The files that were read stay in the report."""
        super().cancel()
        self._waiting.clear()
        self._tabulate()

    @action
    def clear(self) -> None:
        """Forget the files and codes on show. A code that another tab has just added stays."""
        progress.reload()
        shown, kept = set(self._collected.lines), _CODES.get("codes") or _Collected()
        if kept.lines or kept.choices:
            _CODES.bookmark("codes").keep({"codes": [x for x in kept.lines if x not in shown]})
        self._follow_learner()

    @action
    def download(self, form: str) -> None:
        """Have the browser download the report, as "html" or "csv"."""
        self._send_file(f"class-report.{form}", report_forms.written_as(self.report, form))

    def __iter__(self) -> Iterator[Row]:
        """The rows of the CSV, as `pandas.DataFrame(report)` wants them."""
        return iter(self.report)

    def _pupils_in(self, rows: Sequence[str]) -> list[Pupil]:
        self._follow_other_tabs()
        called = {name: pupil for pupil, name in self.report.names.items()}
        if isinstance(rows, str) or not called.keys() >= set(rows):
            self._tell("", {})
            raise InputError("Give a list of rows that are in the report now.")
        return [called[name] for name in rows]

    def _follow_learner(self) -> None:
        self.report, self._collected = Report(), _Collected()
        self._open()
        self.cancel()

    def _follow_import(self) -> None:
        self._open()

    def _take_link(self, line: str) -> str:
        if (link := read_link(line)).kind != "work":
            raise InputError("That link is not to set work.")
        work = Work.read(link.text)
        keep_work(WORK_SET, work)
        self.report.know_work(link.text)
        return f"the title {work.paper.title}"

    def _open(self) -> None:
        self._follow_other_tabs()
        self._tell("", {})

    def _follow_other_tabs(self) -> None:
        progress.reload()
        for work in (WORK_SET.all() | WORK_BEGUN.all()).values():
            self.report.know_work(work.written())
        # What is stored is the whole truth, so that a code cleared in one tab is gone from all.
        if (kept := _CODES.get("codes") or _Collected()) != self._collected:
            codes = []
            for line in kept.lines:
                with contextlib.suppress(InputError):
                    codes.append(ResultCode.read(line))
            self.report.replace_codes(codes, kept.choices)
            self._collected = kept

    def _keep_codes(self) -> None:
        lines = list(dict.fromkeys([*self._collected.lines, *map(str, self.report.codes)]))
        self._collected = _Collected(lines, dict(self.report.choices))
        if lines or self.report.choices:
            _CODES.bookmark("codes").keep({"codes": lines, "rows": dict(self.report.choices)})

    def _tell(self, added: str, refused: dict[str, str]) -> None:
        self._rounds += 1
        self._news: CodeNewsScene = {
            "round": self._rounds,
            "count": len(self.report.codes),
            "added": added,
            "refused": list(refused),
            "slips": list(refused.values()),
        }
        self._tabulate()

    def _tabulate(self) -> None:
        self._layout = report_forms.layout(self.report)
        rows = map(self.report.row_of, self.report.pupils)
        self._picks: list[RowPickScene] = [
            {"canPart": len(row.parts) > 1, "inDoubt": row.is_in_doubt} for row in rows
        ]

    def _reading(self) -> Slices[None]:
        total = len(self._waiting)
        while self._waiting:
            # A zip keeps its place in the queue, as more files may arrive while it is being read.
            if file := next(self._waiting[0], None):
                self.report.take(file)
            else:
                self._waiting.popleft()
            yield 1 - len(self._waiting) / total
        self._tabulate()

    def _scene(self) -> ClassReportScene:
        return {**self._layout, "codes": self._news, "picks": self._picks, "maxBytes": MAX_BYTES}

    def _summary(self) -> str:
        return counted(len(self._layout["rows"]), "learner")
