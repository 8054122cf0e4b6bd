"""Which results make one row of a report, when a code has only a name to go by.

Results under one name share a row only while nothing suggests a second pupil of that name. Once
something does, each has a row of its own until the teacher says whose it is.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from sphinx_lessons.names import has_accents, name_key, unaccented_key
from sphinx_lessons.teaching.pupil import Pupil, joined_history
from sphinx_lessons.teaching.result_codes import ResultCode


@dataclass(frozen=True, eq=False)
class Part:
    """One code, or one pupil's files. The teacher's choices are stored under its id."""

    id: str
    pupil: Pupil

    @classmethod
    def of(cls, pupil: Pupil) -> "Part":
        first = pupil.history[0].id if pupil.history else pupil.files[0]
        return cls(f"{name_key(pupil.name)} {pupil.sender} {first}", pupil)

    @classmethod
    def of_code(cls, code: ResultCode) -> "Part":
        return cls(f"{name_key(code.name)} {code.code}", Pupil(code.name, "", (), (), (code,)))


@dataclass(eq=False)
class Row:
    parts: list[Part]
    is_chosen: bool = False  # by the teacher
    is_in_doubt: bool = False
    note: str = ""

    @cached_property
    def pupil(self) -> Pupil:
        pupils = sorted((part.pupil for part in self.parts), key=lambda each: not each.files)
        if len(pupils) == 1:
            return pupils[0]
        return Pupil(
            name=next((pupil.name for pupil in pupils if pupil.name), ""),
            sender=pupils[0].sender,
            files=tuple(sorted(path for pupil in pupils for path in pupil.files)),
            history=joined_history(pupil.history for pupil in pupils),
            codes=tuple(code for pupil in pupils for code in pupil.codes),
        )

    @property
    def is_possible(self) -> bool:
        """Whether all the parts agree on each question's mark."""
        marks: dict[str, bool] = {}
        return all(
            marks.setdefault(question, mark) == mark
            for part in self.parts
            for question, mark in part.pupil.marks.items()
        )


def rows_of(parts: Sequence[Part], choices: Mapping[str, str]) -> list[Row]:
    """Parts to which `choices` gives the same value are one pupil's."""
    chosen: dict[str, Row] = {}
    row_of: dict[Part, Row] = {}
    for part in parts:
        if part.id in choices:
            row_of[part] = chosen.setdefault(choices[part.id], Row([], is_chosen=True))
            row_of[part].parts.append(part)
        else:
            row_of[part] = Row([part])
    for alike in _by_name(parts):
        _gather(list(dict.fromkeys(row_of[part] for part in alike)), alike[0].pupil.name)
    return [row for row in dict.fromkeys(row_of.values()) if row.parts]


def _by_name(parts: Sequence[Part]) -> list[list[Part]]:
    """Hà and Hạ are two names. But once someone is just Ha, all three may be one."""
    unaccented: dict[str, list[Part]] = {}
    for part in parts:
        if part.pupil.name:
            unaccented.setdefault(unaccented_key(part.pupil.name), []).append(part)
    groups: dict[str, list[Part]] = {}
    for key, alike in unaccented.items():
        are_distinct = all(has_accents(part.pupil.name) for part in alike)
        for part in alike:
            groups.setdefault(name_key(part.pupil.name) if are_distinct else key, []).append(part)
    return list(groups.values())


def _gather(rows: list[Row], name: str) -> None:
    """Join the rows of one name, or else ask about them. A row that was joined is left empty."""
    loose = [row for row in rows if not row.is_chosen]
    parts = [part for row in rows for part in row.parts]
    if len(rows) == 1 or not loose or not any(part.pupil.codes for part in parts):
        return
    if len(rows) - len(loose) > 1 or not _are_of_one_pupil(parts):
        _join_by_answers(loose)
        _ask_about([row for row in rows if row.parts], name)
        return
    home = next((row for row in rows if row.is_chosen), rows[0])
    for row in rows:
        row.parts = parts if row is home else []
    spellings = {name_key(part.pupil.name): part.pupil.name for part in parts}
    if len(spellings) > 1 and not home.is_chosen:
        home.note = (
            f"{' and '.join(spellings.values())} are counted as one pupil. If they are two, tick "
            "that row and press Part."
        )


def _ask_about(rows: Sequence[Row], name: str) -> None:
    """A row whose marks disagree with every other's leaves nothing to ask."""
    loose = [row for row in rows if not row.is_chosen]
    for row in loose:
        others = (other for other in rows if other is not row)
        row.is_in_doubt = any(Row(row.parts + other.parts).is_possible for other in others)
    if any(row.is_in_doubt for row in loose):
        loose[0].note = (
            f"There may be more than one {name}, so each result has a row. Tick the rows that "
            "are one pupil's and press Join, or press Part to leave them apart."
        )
    elif len(loose) == len(rows):
        loose[0].note = f"There is more than one {name}, so each has a row."


def _join_by_answers(rows: Sequence[Row]) -> None:
    """A code goes with a file of the same sitting, if neither could go with any other."""
    filed = [row for row in rows if row.parts[0].pupil.files]
    pairs = [
        (file, code)
        for file in filed
        for code in rows
        if code not in filed and Row(file.parts + code.parts).is_possible
    ]
    papers = {code: code.parts[0].pupil.codes[0].paper_id for _, code in pairs}
    owners = Counter(code for _, code in pairs)
    sittings = Counter((file, papers[code]) for file, code in pairs)
    for file, code in pairs:
        has_sat = file.parts[0].pupil.marks.keys() & code.parts[0].pupil.marks.keys()
        if has_sat and owners[code] == sittings[file, papers[code]] == 1:
            file.parts, code.parts = file.parts + code.parts, []


def _are_of_one_pupil(parts: Sequence[Part]) -> bool:
    pupils = [part.pupil for part in parts]
    papers = [code.paper_id for pupil in pupils for code in pupil.codes]
    accented = {name_key(pupil.name) for pupil in pupils if has_accents(pupil.name)}
    return (
        len(set(papers)) == len(papers)
        and sum(bool(pupil.files) for pupil in pupils) < 2
        and len(accented) < 2
        and Row(list(parts)).is_possible
    )
