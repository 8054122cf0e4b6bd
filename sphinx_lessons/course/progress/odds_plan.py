"""Which problem on the odds a learner should meet next: a stored one, or a mistake of their own."""

from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from typing import TYPE_CHECKING

from sphinx_lessons.course.progress.bookmarks import Shelf
from sphinx_lessons.course.progress.entries import Attempt
from sphinx_lessons.course.progress.overview import is_earned
from sphinx_lessons.course.progress.puzzle_plan import REST
from sphinx_lessons.course.progress.tallies import tally
from sphinx_lessons.course.sphinx.odds import ChooseMove, FindBestPlay, as_cards
from sphinx_lessons.course.sphinx.puzzles import STANDALONE
from sphinx_lessons.errors import InputError
from sphinx_lessons.sphinx.notation import from_text, to_text
from sphinx_lessons.sphinx.puzzles.best_plays import LEAST_GAP, Topic, best_play, best_play_ids
from sphinx_lessons.sphinx.rules.remembered import RememberedDeal

if TYPE_CHECKING:
    from sphinx_lessons.sphinx.review import Review

MINE = "mine"  # in place of a topic

_STORED, _OWN = f"{STANDALONE}/odds/", f"{STANDALONE}/mistake/"
# The first are the easiest to see without a lesson.
_TOPIC_ORDER = (
    Topic.DUCK,
    Topic.THROW,
    Topic.LEAD,
    Topic.TRUMPS,
    Topic.BID,
    Topic.WRECK,
    Topic.READ,
    Topic.MATCH,
)


@dataclass(frozen=True)
class OwnMistake:
    text: str  # the deal as far as the decision. It is slow to read, so that waits for `deal`.

    @property
    def deal(self) -> RememberedDeal | None:
        """None if it is damaged."""
        with suppress(InputError):
            deal = from_text(self.text)
            if isinstance(deal, RememberedDeal) and not (deal.to_move or deal.is_over):
                return deal
        return None


_MISTAKES = Shelf("own-mistake", lambda data: OwnMistake(str(data["text"])), most=60)


def keep_mistakes(review: "Review") -> None:
    """Those that are clearly as costly as a stored problem's natural move."""
    for mistake in review.mistakes:
        # The score is kept only where it is the point, and without it the gap is in real points.
        view, gap = mistake.view, mistake.cost
        if not mistake.is_against_score:
            view, gap = view.scored(None), mistake.advice.best.points - mistake.option.points
        if gap >= LEAST_GAP and mistake.cost > 1.5 * mistake.option.noise:
            text = to_text(RememberedDeal.of_view(view))
            key = sha256(text.encode()).hexdigest()[:12]
            _MISTAKES.bookmark(key).keep({"text": text, "move": str(as_cards(mistake.move))})


def stored_problem(id: str) -> FindBestPlay:
    name = best_play(id).id
    return FindBestPlay.of(name, _STORED + name, "puzzle")


@dataclass(frozen=True)
class OddsForm:
    """Whether the latest sitting at each problem was right first time, the longest ago first."""

    results: dict[str, bool]
    sittings: int

    @classmethod
    def of(cls, history: Sequence[Attempt]) -> "OddsForm":
        return _form(history)

    @property
    def solved(self) -> int:
        return sum(won for id, won in self.results.items() if id.startswith(_STORED))

    @property
    def own_mistakes(self) -> dict[str, OwnMistake]:
        """Those not yet put right, by exercise id, the oldest first."""
        kept = reversed(_MISTAKES.all().items())
        return {_OWN + key: each for key, each in kept if not self.results.get(_OWN + key)}

    def problem_called(self, id: str) -> ChooseMove | None:
        """By exercise id. None if there is no longer such a problem."""
        if id.removeprefix(_STORED) in best_play_ids():
            return stored_problem(id.removeprefix(_STORED))
        if (mistake := self.own_mistakes.get(id)) and (deal := mistake.deal):
            note = "**From one of your own deals.** You went wrong here."
            return ChooseMove(id=id, kind="puzzle", note=note, seen=deal.view)
        return None

    def next_problem(self, topic: Topic | str | None, skip: Collection[str]) -> ChooseMove | None:
        """With no topic, every third is the learner's own. None if only those are asked for."""
        resting = {*list(self.results)[-REST:], *skip}
        own = self.own_mistakes if topic in (None, MINE) else {}
        ready = [id for id in own if id not in resting]
        if topic == MINE:
            ready = ready or sorted(own, key=lambda id: id in skip)
        if topic == MINE or (self.sittings + len(skip)) % REST == 0:
            for id in ready:
                if problem := self.problem_called(id):
                    return problem
        if topic == MINE:
            return None
        ids = dict.fromkeys(_STORED + id for id in best_play_ids(topic))
        met = [id for id in self.results if id in ids]
        practice = Counter(_topic_of(id) for id in (*self.results, *skip) if id in ids)
        fresh = sorted(
            (id for id in ids if id not in self.results),
            key=lambda id: (practice[_topic_of(id)], _TOPIC_ORDER.index(_topic_of(id))),
        )
        failed = (id for id in met if not self.results[id])
        name = next((id for id in (*failed, *fresh, *met) if id not in resting), next(iter(ids)))
        return stored_problem(name.removeprefix(_STORED))


@tally(OddsForm({}, 0))
def _form(before: OddsForm, later: Sequence[Attempt]) -> OddsForm:
    odds = (a for a in later if a.kind == "puzzle" and a.exercise.startswith((_STORED, _OWN)))
    firsts = [attempt for attempt in odds if attempt.try_number == 1]
    results = dict(before.results)
    for attempt in firsts:
        results.pop(attempt.exercise, None)
        results[attempt.exercise] = is_earned(attempt)
    return OddsForm(results, before.sittings + len(firsts))


def _topic_of(exercise_id: str) -> Topic:
    return Topic(exercise_id.removeprefix(_STORED).partition("-")[0])
