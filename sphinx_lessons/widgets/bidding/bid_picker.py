"""Twelve cards: pick three, and watch their suits add up to a bid."""

from collections.abc import Iterable, Sequence
from math import comb, prod
from typing import Literal, TypeAlias, TypedDict

from sphinx_lessons import cards
from sphinx_lessons.cards import Card, CardLike, Cards, CardsLike, Suit, SuitLike
from sphinx_lessons.course.exercises.exercise import Verdict
from sphinx_lessons.course.sphinx.bidding import ReadBid, SpellBid, bidding_drill, shortage, written
from sphinx_lessons.course.sphinx.choosing import ChooseBid, what_would_you_bid
from sphinx_lessons.errors import IllegalMoveError, InputError
from sphinx_lessons.phrases import counted, read_number
from sphinx_lessons.slices import Slices
from sphinx_lessons.sphinx.coach import Advice, advising
from sphinx_lessons.sphinx.rules.bidding import BIDS, bid_of, can_spell, spellings, suit_patterns
from sphinx_lessons.sphinx.rules.deal import Deal
from sphinx_lessons.sphinx.rules.pack import DISCARDS, trump_words
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES, SeatLike
from sphinx_lessons.sphinx.rules.view import View
from sphinx_lessons.widgets.bidding.picking import read_picked, toggle_pick
from sphinx_lessons.widgets.coach.advice_scene import cards_of
from sphinx_lessons.widgets.coach.note_actions import NoteActions
from sphinx_lessons.widgets.coach.note_scene import CoachNote, CoachNoteScene
from sphinx_lessons.widgets.coach.shared_hand import hand_offer
from sphinx_lessons.widgets.core.base import action
from sphinx_lessons.widgets.core.exercise_widget import ExerciseWidget
from sphinx_lessons.widgets.core.quiz_scene import QuizScene, quiz_scene
from sphinx_lessons.widgets.core.sharing import Offer, ShareScene, SharingWidget
from sphinx_lessons.widgets.core.traits import ValueWidget, alias, trait
from sphinx_lessons.widgets.table.scene import TrumpScene, trump_scene

BidExercise: TypeAlias = SpellBid | ReadBid | ChooseBid

_TASKS: dict[type, Literal["spell", "read", "choose"]] = {
    SpellBid: "spell",
    ReadBid: "read",
    ChooseBid: "choose",
}


class SuitPatternScene(TypedDict):
    suits: str
    name: str
    ways: int
    picked: bool


class BidWaysScene(TypedDict):
    bid: int
    patterns: Sequence[SuitPatternScene]


class ChosenBidScene(TypedDict):
    bid: int
    chance: float
    certain: bool


class BidChanceScene(ChosenBidScene):
    cards: Cards
    written: str
    points: float
    best: bool


class BidAdviceScene(TypedDict):
    bars: Sequence[BidChanceScene]
    chosen: ChosenBidScene | None
    note: CoachNoteScene | None
    caveat: str


class SeatingScene(TypedDict):
    trump: TrumpScene | None
    leader: int
    lead: str


class LaidCardScene(TypedDict):
    card: Card
    value: int | None


class SuitValueScene(TypedDict):
    suit: Suit
    value: int


class BidPickerScene(TypedDict):
    quiz: QuizScene | None
    task: Literal["spell", "read", "choose"] | None
    hand: Cards | None
    picked: Sequence[LaidCardScene]
    sum: int | None
    key: Sequence[SuitValueScene] | None
    ways: Sequence[BidWaysScene] | None
    coach: bool
    table: SeatingScene | None
    advice: BidAdviceScene | None
    share: ShareScene | None


class BidPicker(ExerciseWidget[BidExercise], NoteActions, SharingWidget, ValueWidget):
    """Explore the bids in a hand: your own twelve cards, or South's in deal number `seed`.

    With `coach=True` it also shows each bid's chances, given `trump` and `leader`.

    >>> picker = BidPicker("6D 7D 8S 9S 10S 6H 7H AH 6C 7C QC AC")
    >>> picker.pick("6C 7C 6D")
    >>> picker.bid, picker.possible_bids
    (6, (1, 2, 3, 4, 5, 6, 7, 8, 9))
    """

    bundle = "bid-picker"

    def __init__(
        self,
        hand: CardsLike | None = None,
        *,
        seed: int = 42,
        trump: SuitLike | None = None,
        leader: SeatLike = 0,
        coach: bool = False,
        exercises: str | Iterable[BidExercise] | None = None,
    ) -> None:
        dealt = Deal.shuffled(seed).hands[0] if hand is None else hand
        self._view = View.of_hand(dealt, trump=trump, leader=leader)
        self._seed, self._coach = seed, coach
        self._picked = Cards()
        self._note: CoachNote | None = None  # the latest
        self._advice: Advice | None = None
        super().__init__(exercises, SpellBid, ReadBid, ChooseBid)
        if coach:
            self.set_coach(True)

    @classmethod
    def drill(cls, seed: int | None = None) -> "BidPicker":
        """Spell and read bids, without end."""
        return cls(exercises=bidding_drill(seed))

    @classmethod
    def what_would_you_bid(cls, seed: int | None = None) -> "BidPicker":
        """Choose a bid for one fresh hand after another, graded by the coach."""
        return cls(exercises=what_would_you_bid(seed))

    @trait(set_by="set_hand")
    def hand(self) -> Cards:
        """The twelve cards."""
        return self._view.hand

    @trait(set_by="pick")
    def picked(self) -> Cards:
        """The cards laid down: three at most."""
        return self._picked

    @trait()
    def remaining(self) -> Cards:
        """The cards still in the hand."""
        return self.hand.without(self._picked)

    @trait()
    def bid(self) -> int | None:
        """What the picked cards spell. None until there are three."""
        return bid_of(self._picked) if len(self._picked) == DISCARDS else None

    @trait()
    def possible_bids(self) -> tuple[int, ...]:
        """Every bid that the hand can spell."""
        return tuple(bid for bid in BIDS if spellings(self.hand, bid))

    @trait()
    def advice(self) -> Advice | None:
        """The coach's view of this hand, while the coach is on."""
        return self._advice if self._coach else None

    value = alias(bid)

    @action
    def toggle(self, card: CardLike) -> None:
        """Lay a card down, or take it back."""
        self.pick(toggle_pick(self._picked, card, self._own_hand()))

    @action
    def pick(self, three: CardsLike) -> None:
        """Lay down just these cards: three at most."""
        self._picked = read_picked(three, self._own_hand())
        self._forget_verdict()

    @action
    def spell(self, suits: str) -> None:
        """Lay down the lowest cards of three suits, such as "CCD"."""
        pattern = cards.suits_in_order(suits)
        if not can_spell(self.hand, pattern):
            raise IllegalMoveError(
                f"You cannot lay down {written(pattern)}: you have {shortage(self.hand, pattern)}."
            )
        self.pick(self.hand.of(suit)[pattern[:at].count(suit)] for at, suit in enumerate(pattern))

    @action
    def set_hand(self, hand: CardsLike) -> None:
        self._set_view(View.of_hand(hand, trump=self._view.trump, leader=self._view.leader))
        self._picked = Cards()

    @action
    def new_hand(self) -> None:
        """Take South's cards from the next numbered deal."""
        self.set_hand(Deal.shuffled(self._seed + 1).hands[0])
        self._seed += 1

    @action
    def set_table(self, trump: SuitLike | None, leader: SeatLike) -> None:
        self._set_view(View.of_hand(self.hand, trump=trump, leader=leader))

    @action
    def set_coach(self, on: bool) -> None:
        if self.quiz:
            raise InputError("The coach keeps quiet during an exercise. Ask for a hint instead.")
        self._coach = bool(on)
        if on and self._advice is None:
            self._work(self._ask_coach(), "The coach is thinking")

    @action
    def check(self) -> Verdict:
        """Answer the exercise with the three cards picked."""
        if isinstance(self.exercise, ReadBid):
            raise InputError("Answer with the bid that these cards spell.")
        if self.bid is None:
            raise InputError(f"Pick {counted(DISCARDS - len(self._picked), 'more card')} first.")
        return self._open_quiz.submit(self._picked)

    @action
    def impossible(self) -> Verdict:
        """Answer that the hand cannot spell the bid."""
        if not isinstance(self._open_quiz.exercise, SpellBid):
            raise InputError('"Impossible" is an answer only when you are asked to spell a bid.')
        self._picked = Cards()
        return self._open_quiz.submit(None)

    @action
    def answer(self, bid: int | str) -> Verdict:
        """Answer with the bid that the discards spell."""
        if not isinstance(self._open_quiz.exercise, ReadBid):
            raise InputError("Answer this one by picking three cards.")
        return self._open_quiz.submit(read_number(bid))

    def _own_hand(self) -> Cards:
        if isinstance(self.exercise, ReadBid):
            raise IllegalMoveError("These are West's cards. Answer with the bid that they spell.")
        return self.hand

    def _set_view(self, view: View) -> None:
        if self.quiz:
            raise InputError("The cards cannot change during an exercise.")
        self._view, self._advice = view, None
        self.set_coach(self._coach)

    def _ask_coach(self) -> Slices[None]:
        view = self._view
        advice = yield from advising(view)
        yield from advice.explaining()
        if view == self._view:
            self._advice = advice

    def _begin(self, exercise: BidExercise) -> None:
        self._picked = exercise.discards if isinstance(exercise, ReadBid) else Cards()
        if isinstance(exercise, SpellBid):
            self._view = View.of_hand(exercise.hand)
        elif isinstance(exercise, ChooseBid):
            self._view = exercise.view

    def _show_answer(self, exercise: BidExercise) -> None:
        if not isinstance(exercise, ReadBid):
            self._picked = exercise.answer or Cards()

    def _offer(self, what: str) -> Offer:
        self._own_hand()
        return hand_offer(self._view)

    def _moment(self) -> object:
        return super()._moment(), self.hand

    def _scene(self) -> BidPickerScene:
        exercise, view = self.exercise, self._view
        is_settled = self.quiz is None or self.quiz.is_settled
        is_choosing = isinstance(exercise, ChooseBid)
        shows_sum = is_settled or is_choosing or getattr(exercise, "shows_sum", False)
        advice = self._shown_advice
        return {
            "quiz": quiz_scene(self.quiz) if self.quiz else None,
            "task": _TASKS.get(type(exercise)),
            "hand": None if isinstance(exercise, ReadBid) else self.remaining,
            "picked": [
                {"card": card, "value": card.suit.value if shows_sum else None}
                for card in self._picked
            ],
            "sum": sum(card.suit.value for card in self._picked) if shows_sum else None,
            "key": [{"suit": suit, "value": suit.value} for suit in Suit] if shows_sum else None,
            "ways": None if exercise or self._coach else [self._ways(bid) for bid in BIDS],
            "coach": self._coach,
            "table": {
                "trump": trump_scene(view.trump),
                "leader": view.leader,
                "lead": f"{SEAT_NAMES[view.leader]} leads" if view.leader else "You lead",
            }
            if self._coach or is_choosing
            else None,
            "advice": self._advice_scene(advice) if advice else None,
            "share": self._share,
        }

    def _ways(self, bid: int) -> BidWaysScene:
        picked = sorted(card.suit for card in self._picked)
        patterns: list[SuitPatternScene] = [
            {
                "suits": written(pattern),
                "name": ", ".join(suit.singular for suit in pattern),
                "ways": prod(comb(len(self.hand.of(s)), pattern.count(s)) for s in Suit),
                "picked": sorted(pattern) == picked,
            }
            for pattern in suit_patterns(bid)
        ]
        return {"bid": bid, "patterns": patterns}

    def _advice_scene(self, advice: Advice) -> BidAdviceScene:
        chosen = None if self.bid is None else advice.option(self._picked)
        bars: list[BidChanceScene] = [
            {
                "bid": bid,
                "cards": cards_of(option.move),
                "written": str(option.move),
                "chance": option.chance,
                "points": option.points,
                "best": option.as_good,
                "certain": option.certain,
            }
            for bid, option in sorted(advice.best_by_bid.items())
        ]
        return {
            "bars": bars,
            "chosen": {"bid": chosen.bid, "chance": chosen.chance, "certain": chosen.certain}
            if chosen
            else None,
            "note": self._open_note().scene() if chosen else None,
            "caveat": f"{advice.assumption} {advice.confidence}",
        }

    @property
    def _shown_advice(self) -> Advice | None:
        if isinstance(self.exercise, ChooseBid) and self._open_quiz.is_settled:
            return self.exercise.advice
        return self.advice

    def _open_note(self) -> CoachNote:
        advice = self._shown_advice
        if advice is None or self.bid is None:
            raise InputError("Pick three cards first, with the coach on.")
        if self._note is None or self._note.advice is not advice:
            self._note = CoachNote(advice, is_bid_made=True)
        self._note.turn_to(self._picked.sorted())
        return self._note

    def _summary(self) -> str:
        if isinstance(self.exercise, ReadBid):
            return f"What bid is {self._picked}?"
        facts = [str(self.remaining)]
        if self._coach or isinstance(self.exercise, ChooseBid):
            facts.append(f"{trump_words(self._view.trump)}, {SEAT_NAMES[self._view.leader]} leads")
        if self._picked:
            facts.append(f"picked {self._picked}")
        if self.exercise:
            facts.append(self.exercise.prompt)
        return "; ".join(facts)
