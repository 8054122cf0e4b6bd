"""Which of a class's files and codes are whose, and what to call each pupil."""

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from sphinx_lessons.course.attempts import Attempt
from sphinx_lessons.names import name_key, unaccented_key
from sphinx_lessons.phrases import listed
from sphinx_lessons.teaching.namesakes import Part, Row, rows_of
from sphinx_lessons.teaching.pupil import Pupil, joined_history
from sphinx_lessons.teaching.result_codes import ResultCode


@dataclass(frozen=True, eq=False)
class Copy:
    """One export, as it was handed in."""

    name: str
    sender: str
    path: str
    history: tuple[Attempt, ...]
    ids: frozenset[str]  # of all its entries

    @property
    def signature(self) -> tuple[str, str]:
        return name_key(self.name), self.sender.casefold()


class Register:
    """A name alone never joins two files, and shared entries never join two names.

    A code has only its name to go by, so `namesakes` places it, with the teacher's `choices`.
    """

    def __init__(
        self, copies: Sequence[Copy], codes: Sequence[ResultCode], choices: Mapping[str, str]
    ) -> None:
        common = os.path.commonprefix([copy.path for copy in copies])  # noqa: RUF071
        self._cut = common.rfind("/") + 1  # the folders that all are in tell nobody apart
        families = [
            {self._joined(own): own for own in _by_person(family)} for family in _families(copies)
        ]
        parts = [
            *(Part.of(each) for family in families for each in family),
            *map(Part.of_code, codes),
        ]
        rows = rows_of(parts, choices)
        self.rows: dict[Pupil, Row] = {row.pupil: row for row in rows}
        self._row_of = {part.pupil: row.pupil for row in rows for part in row.parts}
        self.names = _shown_names(sorted(self.rows, key=_in_register))
        self.sharers: dict[Pupil, list[Pupil]] = {pupil: [] for pupil in self.rows}
        for family in families:
            kin = self._rows_with(family)
            for pupil in kin:
                self.sharers[pupil] += [each for each in kin if each is not pupil]
        self.notes = sorted(note for family in families for note in self._notes(family))
        self.notes += dict.fromkeys(row.note for row in rows if row.note)

    def _rows_with(self, family: dict[Pupil, list[Copy]]) -> list[Pupil]:
        return sorted({self._row_of[pupil] for pupil in family}, key=_in_register)

    def _joined(self, copies: list[Copy]) -> Pupil:
        return Pupil(
            name=min((copy.name for copy in copies if copy.name), default=""),
            sender=min((copy.sender for copy in copies if copy.sender), default=""),
            files=self._paths(copies),
            history=joined_history(copy.history for copy in copies),
        )

    def _paths(self, copies: list[Copy]) -> tuple[str, ...]:
        return tuple(sorted({copy.path[self._cut :] for copy in copies}))

    def _notes(self, family: dict[Pupil, list[Copy]]) -> list[str]:
        notes = [
            f"{path} has no name. It is counted as {self.names[self._row_of[pupil]]}'s, with whom "
            "it shares work."
            for pupil, copies in family.items()
            if pupil.name
            for path in self._paths([copy for copy in copies if not copy.name])
        ]
        if len(kin := self._rows_with(family)) > 1:
            names = listed(self.names[pupil] for pupil in kin)
            notes.append(
                f"{names} handed in some of the same work, and it counts in each row. One pupil "
                "may have changed their name, or carried on from another's answers."
            )
        return notes


def _families(copies: Sequence[Copy]) -> list[list[Copy]]:
    """The copies that are linked by entries in common."""
    first_with: dict[str, Copy] = {}
    family_of: dict[Copy, list[Copy]] = {}
    for copy in copies:
        kin = {first_with.setdefault(entry, copy) for entry in copy.ids} - {copy}
        family = [*{each for other in kin for each in family_of[other]}, copy]
        family_of.update(dict.fromkeys(family, family))
    return list({id(family): family for family in family_of.values()}.values())


def _by_person(family: list[Copy]) -> list[list[Copy]]:
    """A copy that lacks a name or a sender goes with the only person whom it can fit."""
    signatures = {copy.signature for copy in family}
    fullest = [a for a in signatures if not any(a != b and _fits(a, b) for b in signatures)]
    people: dict[tuple[str, str], list[Copy]] = {}
    for copy in family:
        fitting = [each for each in fullest if _fits(copy.signature, each)]
        people.setdefault(fitting[0] if len(fitting) == 1 else copy.signature, []).append(copy)
    return list(people.values())


def _fits(partial: tuple[str, str], full: tuple[str, str]) -> bool:
    return all(part in ("", whole) for part, whole in zip(partial, full, strict=True))


def _shown_names(pupils: list[Pupil]) -> dict[Pupil, str]:
    """Where a name is missing or shared, the sender or the path tells pupils apart."""
    names = Counter(name_key(pupil.name) for pupil in pupils)
    senders = Counter((name_key(pupil.name), pupil.sender) for pupil in pupils)
    shown, uses = {}, Counter[str]()
    for pupil in pupils:
        words = pupil.name
        if not words or names[name_key(words)] > 1:
            is_telling = pupil.sender and senders[name_key(words), pupil.sender] == 1
            where = pupil.sender if is_telling else listed(pupil.files) or pupil.codes[0].code
            words = f"{words or 'No name'} ({where})"
        uses[words] += 1
        shown[pupil] = words if uses[words] == 1 else f"{words} ({uses[words]})"
    return shown


def _in_register(pupil: Pupil) -> tuple[object, ...]:
    """Émile stands among the Es, and the nameless come last."""
    plain = "".join(unaccented_key(letter) or letter for letter in pupil.name)
    return not pupil.name, plain, pupil.files, [each.id for each in pupil.history[:1]]
