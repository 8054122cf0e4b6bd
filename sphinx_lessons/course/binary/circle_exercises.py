"""Exercises on a Death Match circle: signal a card, find the card named, and spot a clash."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from sphinx_lessons import fingers
from sphinx_lessons.course.binary import circle_mistakes as mistakes
from sphinx_lessons.course.binary.finger_exercises import how_to_show
from sphinx_lessons.course.binary.help import Help
from sphinx_lessons.course.exercises.exercise import Answer, Exercise, Verdict
from sphinx_lessons.death_match import seats
from sphinx_lessons.death_match.rules.circle import Place, Steal, number_of, place_of, steals_of
from sphinx_lessons.death_match.rules.table import Line
from sphinx_lessons.errors import whole_number
from sphinx_lessons.fingers import worked_out
from sphinx_lessons.phrases import counted, listed, ordinal, sentence


def _adding_up(number: int) -> str:
    """A sentence of its own, or nothing where there is no sum to do."""
    return f"{worked_out(number)}. " if number.bit_count() > 1 else ""


def facing_outward(lines: Sequence[Line], you: int) -> tuple[Line, ...]:
    """The lines as you see them, with your own face down."""
    return tuple((None,) * len(line) if seat == you else line for seat, line in enumerate(lines))


@dataclass(frozen=True, kw_only=True)
class CircleExercise(Exercise[Answer]):
    """`lines` are everyone's cards, clockwise, with None for one that lies face down."""

    lines: tuple[Line, ...]
    level: Help = Help.EVERYTHING
    you: int = 0
    cast: tuple[str, ...] = field(default=seats.ANIMALS, compare=False)

    @property
    def sizes(self) -> tuple[int, ...]:
        return tuple(map(len, self.lines))

    @property
    def seen(self) -> tuple[Line, ...]:
        return facing_outward(self.lines, self.you)

    def hands_for(self, seat: int) -> int:
        """The second hand comes out when a seat faces more than 31 cards."""
        return fingers.hands_needed(mistakes.circle_size(self.sizes, seat))

    def card_words(self, place: Place) -> str:
        card = self.seen[place.seat][place.position]
        owner = self._whose(place.seat)
        return f"{owner} {card or f'{ordinal(place.position + 1)} card'}"

    def _name(self, seat: int) -> str:
        return seats.name(seat, self.you, self.cast)

    def _whose(self, seat: int) -> str:
        return seats.whose(seat, self.you, self.cast)

    def _where_to_start(self, seat: int) -> str:
        first = place_of(self.sizes, seat, 1)
        start = f" Number 1 is {self.card_words(first)}." if first else ""
        return f"Start on {self._whose(seat)} left, and go clockwise.{start}"

    def _line_starts(self, seat: int, place: Place) -> str:
        first = number_of(self.sizes, seat, Place(place.seat, 0))
        return f"{sentence(self._whose(place.seat))} line starts at number {first}."


@dataclass(frozen=True, kw_only=True)
class SignalCard(CircleExercise[int | None]):
    """Show the marked card's number. None is the answer that the fingers cannot reach it."""

    place: Place
    hands: int | None = None  # by default, as many as the circle needs

    @property
    def hand_count(self) -> int:
        return self.hands or self.hands_for(self.you)

    @property
    def number(self) -> int:
        return number_of(self.sizes, self.you, self.place)

    @property
    def prompt(self) -> str:
        seat = f"Now you are in {seats.whose(self.you, None)} seat. " if self.you else ""
        return f"{seat}Signal the card with the star: **{self.card_words(self.place)}**."

    @property
    def hints(self) -> tuple[str, ...]:
        biggest = 1 << self.number.bit_length() - 1
        last = f"Raise the {biggest} first: it is the biggest value that is not too big."
        if biggest == self.number:
            last = "One finger is enough for that."
        if self.answer is None:
            last = f"All your fingers together make {fingers.largest(self.hand_count)}."
        counting = (self._where_to_start(self.you), self._line_starts(self.you, self.place))
        numbered = self.level is Help.EVERYTHING
        return (*(() if numbered else counting), f"The card is number {self.number}. {last}")

    @property
    def answer(self) -> int | None:
        return self.number if self.number <= fingers.largest(self.hand_count) else None

    @property
    def solution(self) -> str:
        if self.answer is None:
            return (
                f"It is card **{self.number}**, and one hand stops at "
                f"{worked_out(fingers.largest())}. Five fingers cannot reach it."
            )
        return f"It is card **{self.number}**. {how_to_show(self.number)}"

    def check(self, answer: int | None) -> Verdict:
        if answer is not None:
            whole_number(answer, "A signal", 0, fingers.largest(self.hand_count))
        if answer == self.answer:
            if answer is None:
                return Verdict(True, self.solution)
            card = self.card_words(self.place)
            return Verdict(True, f"{_adding_up(answer)}Number {answer} is {card}.")
        if answer is None:
            return mistakes.MISCOUNTED.verdict(
                f"You can reach it: your fingers go up to {fingers.largest(self.hand_count)}."
            )
        if self.answer is None and answer == fingers.largest(self.hand_count):
            return Verdict(
                False, f"Every finger is up, and {answer} is still too small for the star."
            )
        return mistakes.judge_signal(
            self.sizes,
            self.you,
            self.number,
            answer,
            cast=self.cast,
            hands=self.hand_count,
            numbered=self.level is Help.EVERYTHING,
        )


@dataclass(frozen=True, kw_only=True)
class ReadSignal(CircleExercise[Place | None]):
    """Pick the card that `seat` names. None is the answer that the signal names no card."""

    seat: int
    number: int
    in_digits: bool = False  # to practise the counting by itself

    @property
    def prompt(self) -> str:
        who = self._name(self.seat)
        if self.in_digits:
            return f"Which card is **number {self.number}** for **{who}**?"
        return f"Which card {'do' if self.seat == self.you else 'does'} **{who}** want?"

    @property
    def hints(self) -> tuple[str, ...]:
        adding = () if self.in_digits else (f"The fingers make {worked_out(self.number)}.",)
        if self.answer is None:
            size = mistakes.circle_size(self.sizes, self.seat)
            return (*adding, f"The cards are numbered from 1 to {size}.")
        return (*adding, self._where_to_start(self.seat), self._line_starts(self.seat, self.answer))

    @property
    def answer(self) -> Place | None:
        return place_of(self.sizes, self.seat, self.number)

    @property
    def solution(self) -> str:
        adding = "" if self.in_digits else _adding_up(self.number)
        if self.answer is not None:
            who = self._name(self.seat)
            return f"{adding}For {who}, number {self.number} is **{self.card_words(self.answer)}**."
        if self.number == 0:
            return "A fist is 0, and the cards start at 1, so it names **no card**."
        size = mistakes.circle_size(self.sizes, self.seat)
        return f"{adding}The last card is number {size}, so {self.number} names **no card**."

    def check(self, answer: Place | None) -> Verdict:
        if answer == self.answer:
            return Verdict(True, self.solution)
        return mistakes.judge_pick(
            self.sizes,
            self.seat,
            self.number,
            answer,
            you=self.you,
            cast=self.cast,
            hands=None if self.in_digits else self.hands_for(self.seat),
            numbered=self.level is Help.EVERYTHING,
        )


@dataclass(frozen=True, kw_only=True)
class SpotClash(CircleExercise[frozenset[int]]):
    """Pick the players who clash, if any do."""

    signals: Mapping[int, int]

    @property
    def steals(self) -> tuple[Steal, ...]:
        return steals_of(self.sizes, self.signals)

    @property
    def prompt(self) -> str:
        return "Who **clashes**? Tick everyone who names the same card as someone else."

    @property
    def hints(self) -> tuple[str, ...]:
        numbers = (
            f"{seats.does([s.seat], 'show', self.you, self.cast)} {s.number}" for s in self.steals
        )
        return (
            "Do one player at a time. Add up the fingers. Then count from that player's left.",
            f"{sentence(listed(numbers))}.",
            self._wants(self.steals[0]),
        )

    @property
    def answer(self) -> frozenset[int]:
        return frozenset(steal.seat for steal in self.steals if steal.clashed)

    @property
    def solution(self) -> str:
        who = (
            seats.does(self.answer, "clash", self.you, self.cast)
            if self.answer
            else "nobody clashes"
        )
        return f"**{sentence(who)}.** {' '.join(map(self._wants, self.steals))}"

    def check(self, answer: frozenset[int]) -> Verdict:
        if answer == self.answer:
            return Verdict(True, self.solution)
        wrongly = sorted(answer - self.answer)
        for seat in wrongly:
            alike = [s for s in answer if self.signals.get(s) == self.signals.get(seat)]
            if len(alike) > 1:
                who = sentence(seats.names(alike, self.you, self.cast))
                return mistakes.SAME_NUMBER.verdict(
                    f"{who} show the same number, but each counts from a different seat. "
                    "A clash is the same card, not the same number."
                )
        if wrongly:
            who = self._name(wrongly[0])
            return mistakes.MISCOUNTED.verdict(f"Nobody else wants the same card as {who}.")
        return mistakes.MISSED_CLASH.verdict(
            f"You have missed {counted(len(self.answer - answer), 'player')}. Different numbers "
            "from different seats can name the same card."
        )

    def _wants(self, steal: Steal) -> str:
        card = self.card_words(steal.place) if steal.place else "no card"
        return f"For {self._name(steal.seat)}, number {steal.number} is {card}."
