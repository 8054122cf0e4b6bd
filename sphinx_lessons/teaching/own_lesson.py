"""A lesson written in one notebook: `Lesson` holds its exercises, and `ask` makes one."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeAlias

from sphinx_lessons.cards import CardsLike, parse
from sphinx_lessons.course.exercises.exercise import Exercise, Mistake, Verdict
from sphinx_lessons.course.exercises.questions import Choice, ChoiceQuestion, WordedQuestion
from sphinx_lessons.course.own_lessons import MINUTES, PREFIX, heading
from sphinx_lessons.course.progress import outlines
from sphinx_lessons.errors import InputError
from sphinx_lessons.names import name_key
from sphinx_lessons.phrases import counted, listed, plain_text
from sphinx_lessons.seeding import Dice
from sphinx_lessons.teaching import own_questions
from sphinx_lessons.teaching.question_lines import QuestionLine

# Lines of `question = answer`, an exercise, or a list of either.
Exercises: TypeAlias = str | Exercise[Any] | Sequence[str | Exercise[Any]]


class Lesson(Mapping[str, tuple[Exercise[Any], ...]]):
    """A title, and sets of exercises by name. Show a set with `widgets.Question(lesson[name])`.

    Progress is stored under the title. To change that and keep progress, give the old one as `id`.

    >>> lesson = Lesson("Counting in eights", {"check": "What comes after 7, in eights? = 10"})
    >>> lesson, lesson["check"][0].answer
    (<Lesson: Counting in eights, with one exercise>, 10)
    """

    def __init__(
        self,
        title: str,
        sets: Mapping[str, Exercises],
        *,
        minutes: int = MINUTES,
        id: str | None = None,
    ) -> None:
        self.id, self.title, self.minutes = heading(title, minutes, id)
        if not isinstance(sets, Mapping):
            raise InputError('Name each set of exercises, as in {"check": "2 + 2? = 4"}.')
        self._sets = {name: self._read(name, given) for name, given in sets.items()}
        by_id: dict[str, Exercise[Any]] = {}
        for exercise in (each for run in self._sets.values() for each in run):
            if by_id.setdefault(exercise.id, exercise) is not exercise:
                raise InputError(f'This lesson has "{exercise.prompt}", or its id, twice.')
        self._counted = frozenset(key for key, each in by_id.items() if each.kind != "guess")
        if not 0 < len(self._counted) <= outlines.MOST_EXERCISES:
            raise InputError(
                f"A lesson has from 1 to {outlines.MOST_EXERCISES} exercises, apart from guesses."
            )
        outlines.announce(self.id, outlines.Outline(self.title, self._counted))

    def _read(self, name: str, given: Exercises) -> tuple[Exercise[Any], ...]:
        try:
            exercises = read_exercises(given)
        except InputError as error:
            raise InputError(f'In "{name}": {error}') from None
        return tuple(
            # A drill's questions share one id, and finish nothing. Here each is an exercise.
            replace(each, id=f"{self.id}/{_key(each)}", kind="exercise")
            if each.kind == "drill"
            else replace(each, id=f"{self.id}/{each.id.removeprefix(PREFIX + '/')}")
            for each in exercises
        )

    def __getitem__(self, name: str) -> tuple[Exercise[Any], ...]:
        if name not in self._sets:
            known = listed(f'"{each}"' for each in self._sets)
            raise KeyError(f'This lesson has no set called "{name}". It has {known}.')
        return self._sets[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._sets)

    def __len__(self) -> int:
        return len(self._sets)

    def __repr__(self) -> str:
        return f"<Lesson: {self.title}, with {counted(len(self._counted), 'exercise')}>"


def ask(
    question: str,
    answer: object,
    *,
    why: str = "",
    hints: str | Iterable[str] = (),
    mistakes: Mapping[Any, tuple[str, str]] | None = None,
    options: Iterable[object] = (),
    cards: Mapping[str, CardsLike] | None = None,
    guess: bool = False,
    id: str | None = None,
) -> WordedQuestion[Any]:
    """One question. Its answer is typed, and marked as in Set work, unless it has `options`.

    `mistakes` gives a wrong answer its name, for the class report, and a reply to the learner.
    `cards` are drawn above it, under their captions. A wrong `guess` is never held against anyone.

    >>> slip = {255: ("forgetting 0", "That is the largest. Did you count 0?")}
    >>> ask("How many numbers can a byte hold?", 256, mistakes=slip).check("255")
    Not yet. That is the largest. Did you count 0?
    """
    text, right = str(question).strip(), plain_text(str("" if answer is None else answer))
    if not text or not right:
        raise InputError("Give a question, and then its answer.")
    verdicts = {plain_text(str(wrong)): _verdict(told) for wrong, told in (mistakes or {}).items()}
    if isinstance(options, str):
        raise InputError('Give the options as a list, as in options=["Yes", "No"].')
    if labels := [plain_text(str(option)) for option in options]:
        made: WordedQuestion[Any] = _choice(text, right, labels, verdicts)
    else:
        made = own_questions.typed_question(QuestionLine(text, [right], ""), verdicts)
    if fitting := [wrong for wrong in verdicts if made.check(wrong)]:
        raise InputError(f'"{fitting[0]}" is a right answer, so it cannot be a mistake.')
    made = replace(
        made,
        why=str(why),
        nudges=(hints,) if isinstance(hints, str) else tuple(map(str, hints)),
        cards={str(caption): str(parse(held)) for caption, held in (cards or {}).items()},
        kind="guess" if guess else "exercise",
    )
    return replace(made, id=f"{PREFIX}/{id or _key(made)}")


def read_exercises(given: Exercises) -> list[Exercise[Any]]:
    """With each text read as lines of `question = answer`, as Set work reads them."""
    if not isinstance(given, str | Exercise | Sequence):
        raise InputError("Give lines of question = answer, or a list of exercises.")
    exercises: list[Exercise[Any]] = []
    for part in [given] if isinstance(given, str | Exercise) else given:
        if isinstance(part, str):
            # Seeded by the text, so that the options keep their order from one run to the next.
            questions = own_questions.read_questions(part, Dice(0, part))
            exercises += [replace(each, id=f"{PREFIX}/{_key(each)}") for each in questions]
        elif isinstance(part, Exercise):
            exercises.append(part)
        else:
            raise InputError(f"{part!r} is not an exercise.")
    if not exercises:
        raise InputError("There are no exercises to show.")
    return exercises


def _key(exercise: Exercise[Any]) -> str:
    """It follows what is asked and its answer, so a tick stays with its question in any order."""
    cards = exercise.cards if isinstance(exercise, WordedQuestion) else {}
    parts = [exercise.prompt, exercise.answer, *cards.values(), exercise.kind == "guess"]
    return hashlib.sha256("\n".join(plain_text(str(p)) for p in parts).encode()).hexdigest()[:12]


def _verdict(told: tuple[str, str]) -> Verdict:
    if not isinstance(told, tuple | list) or len(told) != 2 or not name_key(str(told[0])):
        raise InputError(
            'Give a mistake its name and a reply, as in {255: ("forgetting 0", "Count 0 too.")}.'
        )
    label, reply = plain_text(str(told[0])), str(told[1])
    return Mistake(PREFIX + label.casefold(), label).verdict(reply)


def _choice(
    text: str, right: str, labels: Sequence[str], verdicts: Mapping[str, Verdict]
) -> ChoiceQuestion:
    try:
        own_questions.check_options(labels)
    except InputError as error:
        raise InputError(f'In "{text}": {error}') from None
    if strays := [each for each in (right, *verdicts) if each not in labels]:
        raise InputError(f'"{strays[0]}" is not one of the options.')
    told = {label: verdicts.get(label, Verdict(False, "Try another.")) for label in labels}
    options = (
        Choice(label, correct=True) if label == right else Choice(label, v.message, v.mistake)
        for label, v in told.items()
    )
    return ChoiceQuestion(id="", text=text, why="", options=tuple(options))
