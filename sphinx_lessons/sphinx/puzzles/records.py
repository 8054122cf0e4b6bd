"""Puzzles in the project's notation: the bank's, and sets that people write by hand."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from sphinx_lessons import cards
from sphinx_lessons.cards import Cards
from sphinx_lessons.errors import InputError
from sphinx_lessons.phrases import listed, read_number
from sphinx_lessons.slices import Slices, finish
from sphinx_lessons.sphinx.explain.techniques import Technique
from sphinx_lessons.sphinx.notation.files import PathName, load_records
from sphinx_lessons.sphinx.notation.records import (
    NotationError,
    Record,
    read_records,
    write_records,
)
from sphinx_lessons.sphinx.notation.values import write_cards, write_trump
from sphinx_lessons.sphinx.puzzles.problem import Problem
from sphinx_lessons.sphinx.puzzles.proved_puzzle import Puzzle
from sphinx_lessons.sphinx.puzzles.themes import Theme, read_level, read_theme
from sphinx_lessons.sphinx.rules.pack import (
    DEALT_CARDS,
    TRICKS,
    read_cards,
    read_trump,
    require_distinct,
)
from sphinx_lessons.sphinx.rules.public_play import read_trick, read_tricks_won
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES, read_seat
from sphinx_lessons.sphinx.solver.engine import OutOfEffort
from sphinx_lessons.sphinx.solver.goals import Goal
from sphinx_lessons.sphinx.solver.situation import Situation
from sphinx_lessons.sphinx.solving import Solver

KINDS = ("puzzle",)
MAX_PUZZLES = 1_000
MAX_EFFORT = 1_000_000  # positions for one puzzle: about half a minute

_HANDS = ("south", "west", "east")
_WON = ("south won", "west won", "east won")
_VOIDS = ("west voids", "east voids")
_PLACES = (*_HANDS, "unseen", "table")
_MEASURED = ("trap", "line", "near miss", "technique", "difficulty")
_ANSWER = ("answer", "key", "themes", "level", "note", "moral", *_MEASURED)


def read_puzzles(text: str) -> tuple[Puzzle, ...]:
    """Read a set and prove each puzzle in it. An error names the line."""
    return finish(proving_all(read_records(text, KINDS)))


def load_puzzles(path: PathName) -> tuple[Puzzle, ...]:
    """`read_puzzles`, from a file."""
    return finish(proving_all(load_records(path, KINDS)))


def write_puzzles(puzzles: Iterable[Puzzle]) -> str:
    """The text that `read_puzzles` reads back."""
    return write_records(map(_record_of, puzzles))


def proving_all(records: Sequence[Record]) -> Slices[tuple[Puzzle, ...]]:
    if not records:
        raise NotationError('There are no puzzles here. Each starts with a line "puzzle".')
    if len(records) > MAX_PUZZLES:
        raise NotationError(f"A set may have {MAX_PUZZLES:,} puzzles at most.")
    named: dict[str, Record] = {}
    for number, record in enumerate(records, start=1):
        name = record.name or f"number {number}"
        if named.setdefault(name, record) is not record:
            problem = f'The puzzle on line {named[name].line} is already called "{name}".'
            raise NotationError(problem, record.line)
    # Every slip of the keyboard is reported before the slow part starts.
    problems = [problem_from(record) for record in records]
    puzzles: list[Puzzle] = []
    for (name, record), each in zip(named.items(), problems, strict=True):
        proof = _proving(name, record, each)
        while True:
            try:
                next(proof)
            except StopIteration as done:
                puzzles.append(done.value)
                break
            yield len(puzzles) / len(records)
        yield len(puzzles) / len(records)
    return tuple(puzzles)


def stored_puzzle(record: Record) -> Puzzle:
    """Take a record's answer on trust, as for the bank, whose answers the tests prove."""
    problem = problem_from(record)
    return Puzzle(
        problem.start,
        problem.goal,
        id=record.name,
        is_mined=True,
        guaranteed=record.read("answer", _read_answer),
        key=record.read("key", read_cards, Cards()),
        trap=record.read("trap", read_cards, Cards()),
        line=record.read("line", read_cards, Cards()),
        technique=record.read("technique", Technique, None),
        near_miss=record.read("near miss", read_cards, Cards()),
        themes=record.read("themes", _read_themes),
        level=record.read("level", read_number),
        difficulty=record.read("difficulty", read_number),
        note=record.fields.get("note", ""),
        moral=record.fields.get("moral", ""),
    )


def problem_from(record: Record) -> Problem:
    record.allow("goal", "trumps", "leader", *_PLACES, *_WON, *_VOIDS, *_ANSWER)
    goal = record.read("goal", Goal.parse)
    start = start_from(record)
    with record.blame("goal"):
        return Problem(start, goal)


def start_from(record: Record) -> Situation:
    trump, leader = record.read("trumps", read_trump), record.read("leader", read_seat)
    south = record.read("south", read_cards)
    held = {key: record.read(key, read_cards) for key in record.fields if key in _PLACES}
    for number, key in enumerate(held, start=1):
        with record.blame(key):
            require_distinct(*list(held.values())[:number])
    if len(south) > TRICKS:
        if len(south) != DEALT_CARDS:
            with record.blame("south"):
                raise InputError(f"South has {len(south)} cards. Give twelve, or nine at most.")
        _refuse(record, (*_PLACES[1:], *_WON, *_VOIDS), "before the discard")
        return Situation.dealt(south, trump=trump, leader=leader)
    table, won = held.get("table", Cards()), [0, 0, 0]
    for seat, key in enumerate(_WON):
        won[seat] = record.read(key, read_number, 0)
        with record.blame(key):
            read_tricks_won(won, len(south))
    with record.blame("table"):
        read_trick(table, leader, trump)
    if "unseen" in held:
        _refuse(record, _HANDS[1:], 'with an "unseen" line')
        voids = [record.read(key, cards.suits, ()) for key in _VOIDS]
        with record.blame("unseen"):
            return Situation.blind(
                south,
                held["unseen"],
                trump=trump,
                leader=leader,
                voids=voids,
                trick=table,
                tricks_won=won,
            )
    if not held.keys() & _HANDS[1:]:
        raise NotationError('Give the other cards: "west:" and "east:", or "unseen:".', record.line)
    _refuse(record, _VOIDS, "with the cards face up")
    hands = [record.read(key, read_cards) for key in _HANDS]
    with record.blame():
        return Situation.open(hands, trump=trump, leader=leader, trick=table, tricks_won=won)


def _refuse(record: Record, keys: Iterable[str], when: str) -> None:
    for key in keys:
        if key in record.fields:
            raise NotationError(f'A puzzle has no "{key}" {when}.', record.field_lines[key])


def _proving(name: str, record: Record, problem: Problem) -> Slices[Puzzle]:
    solver = Solver(MAX_EFFORT)
    note, moral = (record.fields.get(key, "") for key in ("note", "moral"))
    try:
        puzzle = yield from Puzzle.proving(solver, name, problem, note=note, moral=moral)
        if record.read("answer", _read_answer, puzzle.guaranteed) != puzzle.guaranteed:
            with record.blame("answer"):
                raise InputError(
                    f"That answer is wrong. {' '.join(puzzle.reason.replace('**', '').split())}"
                )
        if key := record.read("key", read_cards, Cards()):
            with record.blame("key"):
                puzzle = yield from _with_key(solver, puzzle, key)
    except OutOfEffort:
        problem_words = f"This puzzle is not settled after {MAX_EFFORT:,} positions. Shorten it."
        raise NotationError(problem_words, record.line) from None
    return replace(
        puzzle,
        themes=record.read("themes", _read_themes, ()) or puzzle.themes,
        level=record.read("level", lambda text: read_level(read_number(text)), puzzle.level),
    )


def _with_key(solver: Solver, puzzle: Puzzle, key: Cards) -> Slices[Puzzle]:
    if puzzle.has_discard:
        if not (yield from solver.can(puzzle.after_discard(key), puzzle.goal)):
            raise InputError(f"Discarding {listed(key)} can be beaten.")
        return replace(puzzle, key=key.sorted())
    if not puzzle.start.is_my_turn:
        raise InputError("The key is South's first card, but an opponent is to play.")
    if wrong := key.without(puzzle.key):
        right = f"It takes {listed(puzzle.key, 'or')}." if puzzle.key else "No card does."
        raise InputError(f"{listed(wrong)} will not guarantee the goal. {right}")
    return puzzle


def _read_answer(text: str) -> bool:
    word = text.strip(" .!").lower()
    if word not in ("yes", "no"):
        raise InputError('The answer is "yes" or "no".')
    return word == "yes"


def _read_themes(text: str) -> tuple[Theme, ...]:
    return tuple(read_theme(part) for part in re.split("[,;.]", text) if part.strip())


def start_fields(start: Situation) -> dict[str, str]:
    """What `start_from` reads back."""
    fields = {
        "trumps": write_trump(start.trump),
        "leader": SEAT_NAMES[start.leader],
        "table": write_cards(start.trick.cards),
        **{key: write_cards(hand) for key, hand in zip(_HANDS, start.hands, strict=True)},
    }
    if not start.has_discard:
        fields["unseen"] = write_cards(start.unseen)
        for key, suits in zip(_VOIDS, start.voids[1:], strict=True):
            fields[key] = "" if start.is_open else ", ".join(s.plural for s in sorted(suits))
        fields |= {key: str(won) for key, won in zip(_WON, start.tricks_won, strict=True) if won}
    needed = _HANDS if start.is_open else _HANDS[:1]  # even if the last card is on the table
    return {key: value for key, value in fields.items() if value or key in needed}


def _record_of(puzzle: Puzzle) -> Record:
    answer = {
        "answer": "yes" if puzzle.guaranteed else "no",
        "key": write_cards(puzzle.key),
        "trap": write_cards(puzzle.trap),
        "line": write_cards(puzzle.line),
        "technique": puzzle.technique.value if puzzle.technique else "",
        "near miss": write_cards(puzzle.near_miss),
        "themes": ", ".join(theme.value for theme in puzzle.themes),
        "level": str(puzzle.level),
        "difficulty": str(puzzle.difficulty),
        "note": puzzle.note,
        "moral": puzzle.moral,
    }
    fields = {"goal": str(puzzle.goal), **start_fields(puzzle.start)}
    return Record("puzzle", puzzle.id, fields | {k: v for k, v in answer.items() if v})
