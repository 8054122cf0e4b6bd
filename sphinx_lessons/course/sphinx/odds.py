"""Exercises at a real table, where the other hands are hidden: moves, plans and readings."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, reduce
from typing import TYPE_CHECKING

from sphinx_lessons.cards import Cards, CardsLike, SuitLike
from sphinx_lessons.course.exercises.exercise import Answer, Exercise, Kind, Mistake, Verdict
from sphinx_lessons.course.habits import HABITS
from sphinx_lessons.errors import InputError
from sphinx_lessons.phrases import counted, listed, percent
from sphinx_lessons.slices import Slices, finish
from sphinx_lessons.sphinx.explain.match_words import DO_THE_SUMS, score_words
from sphinx_lessons.sphinx.explain.techniques import Technique
from sphinx_lessons.sphinx.explain.vocabulary import how_often, play_or_lead, with_verb
from sphinx_lessons.sphinx.puzzles.best_plays import BestPlay, Topic, best_play
from sphinx_lessons.sphinx.rules.bidding import bid_of, read_bid
from sphinx_lessons.sphinx.rules.deal import Move
from sphinx_lessons.sphinx.rules.pack import read_cards
from sphinx_lessons.sphinx.rules.position import require_legal
from sphinx_lessons.sphinx.rules.remembered import RememberedDeal
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES, SeatLike
from sphinx_lessons.sphinx.rules.view import View

if TYPE_CHECKING:  # Otherwise imported on use: the coach brings numpy and its networks.
    from sphinx_lessons.sphinx.coach import Advice, BidReading
    from sphinx_lessons.sphinx.review import Decision

MISREADS_PLAY = Mistake("misreads-play", "Misreads what a play says about a bid")
MISREADS_HAND = Mistake("misreads-hand", "Takes a card for what it is not in the plan")

_AS_LIKELY = 0.75  # of the likeliest bid's chance


def as_cards(move: Move) -> Cards:
    return move if isinstance(move, Cards) else Cards([move])


@dataclass(frozen=True, kw_only=True)
class SeatedExercise(Exercise[Answer]):
    """`seen` gives South's view when it is first wanted. `note` comes before the question."""

    seen: Callable[[], View] = field(compare=False, repr=False)
    note: str = ""

    @cached_property
    def view(self) -> View:
        return self.seen()

    @property
    @abstractmethod
    def question(self) -> str: ...

    @property
    def prompt(self) -> str:
        score = score_words(self.view.score) if self.view.score else ""
        return "\n".join(filter(None, (self.note, score, self.question))).strip()


@dataclass(frozen=True, kw_only=True)
class ChooseMove(SeatedExercise[CardsLike]):
    """A bid or a card. Any that the coach would not call a mistake is right.

    `played` is the move that Expert made, with `annotation` on it.
    """

    played: Move | None = None
    annotation: str = ""
    _advice: list["Advice"] = field(default_factory=list, init=False, compare=False, repr=False)

    def consulting(self) -> Slices["Advice"]:
        from sphinx_lessons.sphinx.coach import advising

        if not self._advice:
            self._advice.append((yield from advising(self.view)))
        return self._advice[0]

    @property
    def is_consulted(self) -> bool:
        return bool(self._advice)

    @property
    def advice(self) -> "Advice":
        return finish(self.consulting())

    @property
    def question(self) -> str:
        view, need = self.view, self.view.tricks_needed
        if view.is_bidding:
            first = f"{SEAT_NAMES[view.leader]} leads" if view.leader else "You lead"
            return f"{first} to the first trick. **Which three cards do you lay down?**"
        wants = f"need {counted(need, 'more trick')}" if need else "want no more tricks"
        if not 0 <= need <= view.tricks_left:
            wants = "cannot make it"
        return f"You bid {view.bid}, and {wants}. **What do you {play_or_lead(view.trick)}?**"

    @property
    def technique(self) -> Technique | None:
        return self.advice.explanation().technique

    @property
    def hints(self) -> tuple[str, ...]:
        view, best = self.view, self.answer
        if view.is_bidding:
            pointers = [f"The best bid is {bid_of(best)}.", f"One of the three is {best[-1]}."]
        elif len({card.suit for card in view.legal_cards}) > 1:
            pointers = [f"Look at your {best[0].suit.plural}."]
        else:
            pointers = []
        ideas = [self.technique.idea] if self.technique else []
        plan = "Name the cards that are to win your tricks. Could any other win one?"
        return DO_THE_SUMS if view.score else plan, *ideas, *pointers

    @property
    def answer(self) -> Cards:
        return as_cards(self.played or self.advice.best.move)

    @property
    def solution(self) -> str:
        return f"**{self.answer}.** {self.annotation or self.advice.explain(self.answer)}"

    def read_move(self, given: CardsLike) -> Cards:
        if self.view.is_bidding:
            return as_cards(self.advice.option(given).move)
        return Cards([require_legal(str(read_cards(given)), self.view.hand, self.view.trick)])

    def check(self, answer: CardsLike) -> Verdict:
        move = self.read_move(answer)
        tried = self._decision(move)
        if tried.is_mistake and move != self.answer:
            return self._mistake(tried).verdict(tried.criticism)
        if not self.played:
            return Verdict(True, tried.explanation)
        if move == self.answer:
            return Verdict(True, f"So did Expert. {self.annotation}")
        return Verdict(True, f"The coach finds no fault with {move}. Expert chose {self.solution}")

    def _decision(self, move: Cards) -> "Decision":
        from sphinx_lessons.sphinx.review import Decision

        return Decision.of(self.advice, move)

    def _mistake(self, tried: "Decision") -> Mistake:
        """A stored problem's large sample may fault a move that the coach's quick one does not."""
        return HABITS[tried.habit or "against-the-odds"].mistake


@dataclass(frozen=True, kw_only=True)
class FindBestPlay(ChooseMove):
    """A stored problem, judged by its own large sample and not by the coach's quick one."""

    source: str

    @classmethod
    def of(cls, source: str, id: str, kind: Kind = "exercise") -> "FindBestPlay":
        return cls(id=id, kind=kind, source=source, seen=lambda: best_play(source).view)

    @property
    def problem(self) -> BestPlay:
        return best_play(self.source)

    @property
    def technique(self) -> Technique | None:
        return self.problem.technique

    @property
    def hints(self) -> tuple[str, ...]:
        first, *rest = super().hints
        if self.problem.topic in (Topic.READ, Topic.WRECK):
            first = "Go through the tricks so far. Who still wants tricks, and who has enough?"
        return first, *rest

    @property
    def answer(self) -> Cards:
        return self.problem.best

    @property
    def solution(self) -> str:
        problem, equals = self.problem, self.problem.right[1:]
        is_said = equals and not self.view.is_bidding
        also = f" {with_verb(equals)} as good as {problem.best}." if is_said else ""
        return f"{self._reason(problem.best)}{also}"

    def check(self, answer: CardsLike) -> Verdict:
        move, problem = self.read_move(answer), self.problem
        if move in problem.right:
            return Verdict(True, self._reason(move))
        tried = self._decision(move)
        if move not in problem.worths:  # a discard that was not among the leaders
            if not tried.is_mistake:
                return Verdict(True, f"That is nearly as good as {self.solution}")
            return self._mistake(tried).verdict(tried.criticism)
        if problem.topic is Topic.MATCH:
            fault = tried.fault if self.is_coach_agreed else ""
            odds = f"{move} wins the match {self._wins(move)} of the time. You can do better."
            return HABITS["ignoring-the-score"].mistake.verdict(f"{fault} {odds}".strip())
        odds = (
            f"{move} makes your bid {how_often(problem.worths[move].chance)}, and scores about "
            f"{problem.cost(move):.0f} points less than the best."
        )
        return self._mistake(tried).verdict(
            f"{tried.fault if self.is_coach_agreed else ''} {odds}".strip()
        )

    @property
    def is_coach_agreed(self) -> bool:
        """Whether the coach's quick look finds the same best move, and so can speak for it."""
        return as_cards(self.advice.best.move) in self.problem.right

    def _wins(self, move: Cards) -> str:
        return percent(self.problem.worths[move].match_chance or 0)

    def _reason(self, move: Cards) -> str:
        problem = self.problem
        title = f"**{problem.technique.title}.** " if problem.technique else ""
        same = "" if move == problem.best else f"{move} is as good as {problem.best}. "
        if problem.topic is Topic.MATCH:
            return (
                f"{same}{problem.moral} {problem.natural} scores more on average, but wins the "
                f"match {self._wins(problem.natural)} of the time, against {self._wins(move)}."
            )
        gap = f"{problem.cost(problem.natural):.0f} points a deal more than {problem.natural}"
        return f"{same}{title}{problem.moral} On average, {problem.best} scores {gap}."


@dataclass(frozen=True, kw_only=True)
class InferBid(SeatedExercise[int]):
    """The likeliest bid is right, and so is one nearly as likely. `bid` is the true one."""

    seat: int
    bid: int
    annotation: str = ""

    @cached_property
    def reading(self) -> "BidReading":
        from sphinx_lessons.sphinx.coach import read_bids

        return next(each for each in read_bids(self.view) if each.seat == self.seat)

    @property
    def question(self) -> str:
        return f"Go through the tricks so far. **What has {SEAT_NAMES[self.seat]} bid?**"

    @property
    def hints(self) -> tuple[str, ...]:
        name, won = SEAT_NAMES[self.seat], self.view.tricks_won[self.seat]
        return (
            f"{name} has won {counted(won, 'trick')}. Do the latest plays look for more?",
            *map(str, self.reading.evidence[-2:-1]),
        )

    @property
    def answer(self) -> int:
        return self.reading.likeliest

    @property
    def solution(self) -> str:
        return f"**{self.answer}.**\n{self._reason}"

    @property
    def _reason(self) -> str:
        clues = self.annotation or " ".join(map(str, self.reading.evidence))
        often = how_often(self.reading.chances[self.answer])
        truth = f"In this deal {SEAT_NAMES[self.seat]} had bid {self.bid}."
        return f"{clues} Play like that means a bid of {self.answer} {often}. {truth}"

    def check(self, answer: int) -> Verdict:
        chances, said = self.reading.chances, read_bid(answer)
        if chances[said] >= _AS_LIKELY * max(chances):
            return Verdict(True, self._reason)
        name, won = SEAT_NAMES[self.seat], self.view.tricks_won[self.seat]
        if said > won + self.view.tricks_left:
            meaning = "is already too far behind to make it"
        elif said > won:
            meaning = f"still needs {counted(said - won, 'trick')}"
        else:
            meaning = "wants no more tricks" if said == won else "has already won too many"
        rarely = chances[said] <= 0.05
        often = "hardly ever fits" if rarely else f"fits only {how_often(chances[said])}"
        return MISREADS_PLAY.verdict(f"Then {name} {meaning}. With play like this, that {often}.")


@dataclass(frozen=True, kw_only=True)
class PickCards(SeatedExercise[CardsLike]):
    """Cards of your hand that play one part in the plan. Those in `arguable` may go either way.

    `replies` says why a card is not one of them.
    """

    text: str
    cards: str
    why: str
    nudges: tuple[str, ...]
    arguable: str = ""
    is_one_enough: bool = False
    replies: Mapping[str, str] = field(default_factory=dict)

    @property
    def question(self) -> str:
        return self.text

    @property
    def hints(self) -> tuple[str, ...]:
        return self.nudges

    @property
    def answer(self) -> Cards:
        return read_cards(self.cards)

    @property
    def solution(self) -> str:
        return f"**{listed(self.answer)}.** {self.why}"

    def check(self, answer: CardsLike) -> Verdict:
        picked = read_cards(answer)
        if not picked or picked.without(self.view.hand):
            raise InputError("Pick one or more cards from your hand.")
        extra = picked.without((*self.answer, *read_cards(self.arguable)))
        missing = self.answer.without(picked)
        if not extra and (self.is_one_enough or not missing):
            return Verdict(True, self.why)
        replies = {read_cards(card)[0]: reply for card, reply in self.replies.items()}
        if extra:
            return MISREADS_HAND.verdict(f"Not {extra[0]}. {replies.get(extra[0], '')}".strip())
        return MISREADS_HAND.verdict(f"So far, so good. Find {counted(len(missing), 'more card')}.")


def position(
    dealt: str, trump: SuitLike | None, leader: SeatLike, discards: str, played: str = ""
) -> Callable[[], View]:
    """South's view after some cards, given in the order that they were played."""

    def seen() -> View:
        deal = RememberedDeal.of_hand(dealt, trump=trump, leader=leader).discard(discards)
        return reduce(RememberedDeal.play, read_cards(played), deal).view()

    return seen


def odds_exercises(lesson: str, *ids: str) -> tuple[FindBestPlay, ...]:
    """A lesson's run of stored problems."""
    return tuple(FindBestPlay.of(id, f"{lesson}/{id}") for id in ids)
