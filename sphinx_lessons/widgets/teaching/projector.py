"""A large view for the front of a classroom: a question on any skill, and then its answer."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, cycle
from typing import Any, TypedDict

from sphinx_lessons import fingers, seeding
from sphinx_lessons.course.binary.circle_exercises import ReadSignal, SignalCard
from sphinx_lessons.course.binary.finger_exercises import ReadFingers, ShowNumber
from sphinx_lessons.course.binary.help import Help
from sphinx_lessons.course.binary.skills import SKILLS
from sphinx_lessons.course.exercises.exercise import Exercise
from sphinx_lessons.course.lessons import lesson_called
from sphinx_lessons.course.progress.bookmarks import Shelf
from sphinx_lessons.death_match.rules.circle import number_of, read_players
from sphinx_lessons.errors import InputError, whole_number
from sphinx_lessons.phrases import listed
from sphinx_lessons.teaching.class_questions import ClassQuestions, activity_of, skill_of, with_help
from sphinx_lessons.teaching.own_questions import read_questions
from sphinx_lessons.teaching.papers import MOST_QUESTIONS
from sphinx_lessons.teaching.slides import WAYS, Slide, Way
from sphinx_lessons.widgets.circle.scene import PlaceLike, read_place
from sphinx_lessons.widgets.core.base import action
from sphinx_lessons.widgets.core.traits import trait
from sphinx_lessons.widgets.fingers.scene import toggled
from sphinx_lessons.widgets.teaching.race import Race, RaceScene
from sphinx_lessons.widgets.teaching.slide_scene import SlideScene
from sphinx_lessons.widgets.teaching.slide_show import SlideShow

_OWN = "own"  # the activity, while a teacher's questions are on show
_RACES = Shelf("team-race", Race.read)  # by the teams that a projector opens with
_TYPED = Shelf("projector-questions", lambda kept: str(kept["text"]))


class ActivityGroupScene(TypedDict):
    lesson: str
    activities: Sequence[tuple[str, str]]


class ProjectorScene(SlideScene):
    activity: str
    menu: Sequence[ActivityGroupScene]
    way: Way
    canGoBack: bool
    level: int
    hands: int | None
    players: int | None
    ownExample: str | None
    ownQuestions: str
    race: RaceScene | None


def _menu() -> list[ActivityGroupScene]:
    lessons: dict[str, list[tuple[str, str]]] = {}
    for skill in SKILLS.values():
        title = lesson_called(skill.lesson).title
        lessons.setdefault(title, []).append((activity_of(skill), skill.title))
    return [{"lesson": title, "activities": each} for title, each in lessons.items()]


class Projector(SlideShow):
    """The class answers together, on fingers or whiteboards. No answer is recorded.

    `activity` is any skill's id, or "signal" (read a hand), "number" (show it), "star" (signal a
    marked card) or "card" (which card is named?). `number` is your own number, or several, to ask
    first. `questions` are your own, written as for set work. `way` is "ask", "steps" (a worked
    example) or "vote". `level` is the help, from 1 to 3. With 2 to 6 `teams` it is a race, which
    a reload does not lose.
    """

    bundle = "projector"
    _coming: Iterator[Exercise[Any]]
    _slides: list[Slide]

    def __init__(
        self,
        activity: str = "signal",
        *,
        number: int | str | Iterable[int] | None = None,
        questions: str | None = None,
        way: Way = "ask",
        hands: int = 1,
        players: int = 6,
        level: int = 1,
        teams: int = 0,
        seed: int | None = None,
    ) -> None:
        fingers.places(hands)
        self._dice = seeding.Dice(seed, "projector")
        self._source = ClassQuestions(
            skill_of(activity), Help.read(level), hands, read_players(players)
        )
        opening = Race.of(teams) if teams else None
        self._bookmark = _RACES.bookmark(str(teams))
        self._race = _RACES.get(str(teams)) or opening
        self._way, self._count = _read_way(way), 0
        self._typed = _TYPED.get("last") or ""
        self._before: Exercise[Any] | None = None
        if questions is not None:
            self._start_questions(questions)
        else:
            self._start([] if number is None else self._own_numbers(number))
        super().__init__()

    @trait()
    def activity(self) -> str:
        """What is being asked: "own", for your own questions."""
        return _OWN if self._is_own else activity_of(self._source.skill)

    @trait()
    def is_revealed(self) -> bool:
        """Whether the answer is on show."""
        return self._slide.is_answered

    @trait()
    def answer(self) -> str:
        """What `reveal` shows the class, in words."""
        question = self._question
        if isinstance(question, ReadFingers | ShowNumber):
            bits = fingers.written(question.number, question.hands)
            return f"{bits} is {fingers.worked_out(question.number)}"
        return question.solution

    @action
    def reveal(self) -> None:
        self._at = len(self._slides) - 1

    @action
    def next(self) -> None:
        """Put up another question of the same kind."""
        self._before = self._question
        self._put_up(next(self._coming))

    @action
    def forward(self) -> None:
        """What a clicker does: the next step, the answer, or the next question."""
        if self._slide.is_answered:
            self.next()
        else:
            self._at += 1

    @action
    def back(self) -> None:
        """A step back, as far as the question before. Its teams have had their steps."""
        if self._at:
            self._at -= 1
        elif self._before and not self._race:
            self._coming = chain([self._question], self._coming)
            self._put_up(self._before)
            self._before = None
            self.reveal()

    @action
    def choose(self, activity: str) -> None:
        self._source = replace(self._source, skill=skill_of(activity))
        self._start()

    @action
    def show(self, number: int | str | Iterable[int]) -> None:
        """Ask about a denary number of your own, or several in turn."""
        self._start(self._own_numbers(number))

    @action
    def ask(self, questions: str) -> None:
        """Ask your own questions in turn: `question = answer`, or `question = right | wrong`."""
        self._start_questions(questions)
        _TYPED.bookmark("last").keep({"text": questions})

    @action
    def toggle(self, finger: int) -> None:
        """Change the signal by one finger. The thumb is finger 0."""
        question = self._question
        if not isinstance(question, ReadFingers | ShowNumber):
            raise InputError('A finger can be changed only in "signal" and "number".')
        self._put_up(replace(question, number=toggled(question.number, finger, question.hands)))

    @action
    def pick(self, card: PlaceLike) -> None:
        """Ask about a card of your own choice."""
        question = self._question
        if not isinstance(question, SignalCard | ReadSignal):
            raise InputError('A card can be chosen only in the "star" and "card" activities.')
        place = read_place(question.lines, card)
        if isinstance(question, SignalCard):
            number_of(question.sizes, question.you, place)  # refuses the signaller's own card
            self._put_up(replace(question, place=place))
        else:
            self._put_up(replace(question, number=number_of(question.sizes, question.seat, place)))

    @action
    def set_way(self, way: Way) -> None:
        """Put the same question in another way: "ask", "steps" or "vote"."""
        self._way = _read_way(way)
        self._lay_out(self._question)

    @action
    def set_level(self, level: int) -> None:
        """Give more help or less, on the same question. With less, later numbers are harder."""
        self._source, at = replace(self._source, level=Help.read(level)), self._at
        self._drill = self._source.endless(self._dice)
        self._lay_out(self._question)
        self._at = at

    @action
    def use_hands(self, hands: int) -> None:
        fingers.places(hands)
        self._source = replace(self._source, hands=hands)
        self._start()

    @action
    def seat_players(self, players: int) -> None:
        self._source = replace(self._source, players=read_players(players))
        self._start()

    @action
    def race(self, teams: int) -> None:
        """Start a team race. With no teams, end it."""
        self._race = Race.of(teams) if teams else None

    @action
    def score(self, team: int) -> None:
        """Give this question to a team, counting from 0, or take it back."""
        if self._race is None or not self._slide.is_answered:
            raise InputError("Teams score in a race, once the answer is revealed.")
        self._race = self._race.toggle(team)

    def _keep_place(self) -> None:
        if self._race is None:
            self._bookmark.drop()
        else:
            self._bookmark.keep({"steps": list(self._race.steps)})

    def _own_numbers(self, numbers: int | str | Iterable[int]) -> list[Exercise[Any]]:
        each = (
            numbers if isinstance(numbers, Iterable) and not isinstance(numbers, str) else [numbers]
        )
        return self._source.own(", ".join(map(str, each)), self._dice)

    def _start(self, own: Sequence[Exercise[Any]] = ()) -> None:
        self._drill = self._source.endless(self._dice)
        self._is_own, self._before = False, None
        # A change of level puts in another drill, and must leave a teacher's numbers waiting.
        self._coming = chain(own, iter(lambda: next(self._drill), None))
        self._put_up(next(self._coming))

    def _start_questions(self, text: str) -> None:
        questions = read_questions(text, self._dice)
        whole_number(len(questions), "How many questions you give", 1, MOST_QUESTIONS)
        self._is_own, self._before, self._typed = True, None, text
        self._coming = cycle(questions)
        self._put_up(next(self._coming))

    def _put_up(self, question: Exercise[Any]) -> None:
        self._count += 1
        self._race = self._race and self._race.next_question()
        self._lay_out(question)

    def _lay_out(self, question: Exercise[Any]) -> None:
        self._question, self._at = question, 0
        helped = with_help(question, self._source.level)
        # The options keep their order, whatever is changed about this question.
        self._slides = WAYS[self._way](helped, seeding.Dice(self._dice.seed, str(self._count)))

    @property
    def _slide(self) -> Slide:
        return self._slides[self._at]

    def _moment(self) -> object:
        return self._before, self._source.skill

    def _scene(self) -> ProjectorScene:
        source, is_skill = self._source, not self._is_own
        return {
            **self._slide_scene(),
            "activity": self.activity,
            "menu": _menu(),
            "way": self._way,
            "canGoBack": bool(self._at or (self._before and not self._race)),
            "level": source.level,
            "hands": source.hands if is_skill and source.is_on_the_hands else None,
            "players": source.players if is_skill and source.is_on_the_circle else None,
            "ownExample": source.own_example if is_skill else None,
            "ownQuestions": self._typed,
            "race": self._race.scene() if self._race else None,
        }

    def _summary(self) -> str:
        return self._slide.heading + f" {self.answer}" * self._slide.is_answered


def _read_way(way: Way) -> Way:
    if way not in WAYS:
        known = listed((f'"{name}"' for name in WAYS), "or")
        raise InputError(f'There is no way called "{way}". Choose {known}.')
    return way


class TeamRace(Projector):
    """The projector, with a race between `teams` under it."""

    def __init__(
        self,
        teams: int = 4,
        activity: str = "number",
        *,
        number: int | str | Iterable[int] | None = None,
        questions: str | None = None,
        level: int = 2,
        seed: int | None = None,
    ) -> None:
        super().__init__(
            activity, number=number, questions=questions, teams=teams, level=level, seed=seed
        )
