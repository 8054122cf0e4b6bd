"""Running the searches in slices, within limits on memory and effort."""

import sys
from contextlib import suppress

from sphinx_lessons.cards import Card, Cards
from sphinx_lessons.errors import InputError, whole_number
from sphinx_lessons.slices import Slices
from sphinx_lessons.sphinx.solver.blind_search import BlindSearch, ReachSearch
from sphinx_lessons.sphinx.solver.encoding import start_of
from sphinx_lessons.sphinx.solver.goals import Aim, Goal
from sphinx_lessons.sphinx.solver.open_search import OpenSearch
from sphinx_lessons.sphinx.solver.search import TARGETS, Memo, Paused, Search, Start
from sphinx_lessons.sphinx.solver.situation import Situation

MEMO_LIMIT = 1_000_000  # positions, of under 200 bytes each
SLICE = 500  # positions between pauses: about 15 ms
QUESTION_COST = 4  # setting up a question takes as long as searching this many positions
_QUESTIONS_IN_A_SLICE = 20  # as posing each also costs its asker something
_REACH = Aim.STOP, None  # with hidden cards, nobody else is ever to be stopped


class OutOfEffort(Exception):
    """The question was not settled within the effort allowed."""


class Engine:
    """Settles yes-or-no questions, and remembers what it found for the next ones."""

    def __init__(self, effort: int | None = None, *, memo_limit: int = MEMO_LIMIT) -> None:
        self.effort = None if effort is None else whole_number(effort, "The effort", 0)
        self.memo_limit = whole_number(memo_limit, "The memo limit", 10 * SLICE)
        self.nodes = 0  # positions searched so far
        self._next_pause, self._questions = SLICE, 0
        self._searches: dict[tuple[Aim, int | None], Search] = {}

    def can(self, situation: Situation, goal: Goal, *, stop: int | None = None) -> Slices[bool]:
        """Whether the goal can be guaranteed from here. It gives up once `nodes` is `stop`."""
        counted = goal.counted_seat(situation.seat)
        if goal.victim == situation.seat:
            raise InputError("Choose another player to stop: that seat is your own.")
        if goal.victim is not None and not situation.is_open:
            raise InputError("Stopping another player can be proved only with all cards face up.")
        target = situation.needed(goal)
        if target < 0:
            return goal.is_met(situation.tricks_won, situation.seat)
        search = self._search_for(situation, goal.aim, counted)
        return bool((yield from self._run(search, start_of(situation, counted), 1 << target, stop)))

    def might(self, situation: Situation, tricks: int, *, stop: int | None = None) -> Slices[bool]:
        """Whether any layout and any play at all, however kind, end with exactly that total."""
        target = tricks - situation.tricks_won[situation.seat]
        if target < 0:
            return False
        search = self._searches.get(_REACH) or self._searches.setdefault(_REACH, ReachSearch())
        start = start_of(situation, situation.seat)
        return not (yield from self._run(search, start, 1 << target, stop))

    def try_to_prove(self, situation: Situation, tricks: int, effort: int) -> Slices[bool | None]:
        """True if a total is certain and False if it is impossible, as far as `effort` shows."""
        with suppress(OutOfEffort):
            if not (yield from self.might(situation, tricks, stop=self.nodes + effort // 4)):
                return False
        with suppress(OutOfEffort):
            if (yield from self.can(situation, Goal.exactly(tricks), stop=self.nodes + effort)):
                return True
        return None

    def counts(self, situation: Situation) -> Slices[set[int]]:
        """Each number of further tricks that can be guaranteed exactly."""
        every = (2 << situation.tricks_left) - 1
        search = self._search_for(situation, Aim.EXACTLY, situation.seat)
        found = yield from self._run(search, start_of(situation, situation.seat), every)
        return {count for count in range(TARGETS) if found >> count & 1}

    def winning_cards(self, situation: Situation, goal: Goal) -> Slices[Cards]:
        """The cards that keep the guarantee: none unless it is your turn."""
        found: list[Card] = []
        for card in situation.legal_cards if situation.is_my_turn else ():
            if (yield from self.can(situation.play(card), goal)):
                found.append(card)
        return Cards(found)

    @property
    def remembered(self) -> int:
        """The number of positions in the memo."""
        return sum(map(len, self._memo_tables()))

    def _search_for(self, situation: Situation, aim: Aim, counted: int) -> Search:
        chooser = (situation.seat - counted) % 3 if situation.is_open else None
        search = self._searches.get((aim, chooser))
        if search is None:
            search = BlindSearch(aim) if chooser is None else OpenSearch(aim, chooser)
            self._searches[aim, chooser] = search
        return search

    def _run(self, search: Search, start: Start, want: int, stop: int | None = None) -> Slices[int]:
        self.nodes += QUESTION_COST
        self._questions += 1
        if self._questions % _QUESTIONS_IN_A_SLICE == 0:
            yield None
        limit = min((each for each in (self.effort, stop) if each is not None), default=sys.maxsize)
        while True:
            if self.nodes >= self._next_pause:
                self._trim_memo()
                self._next_pause = self.nodes + SLICE
                yield None
            search.allowance = allowed = min(self._next_pause, limit) - self.nodes
            try:
                return search.run(start, want)
            except Paused:
                pass
            finally:
                self.nodes += allowed - search.allowance
            if self.nodes >= limit:
                raise OutOfEffort

    def _memo_tables(self) -> list[Memo]:
        return [
            memo for search in self._searches.values() for level in search.memos for memo in level
        ]

    def _trim_memo(self) -> None:
        # The largest table is of short endings, which are quick to solve again.
        while self.remembered > self.memo_limit:
            max(self._memo_tables(), key=len).clear()
