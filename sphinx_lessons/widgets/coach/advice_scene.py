"""What the browser's `Advice` and `Readings` components draw."""

import functools
from collections.abc import Mapping, Sequence
from typing import TypedDict

from sphinx_lessons.cards import Card, Cards
from sphinx_lessons.phrases import percent
from sphinx_lessons.sphinx.coach import BidReading, Option, read_bids
from sphinx_lessons.sphinx.explain.vocabulary import with_names
from sphinx_lessons.sphinx.rules.bidding import BIDS
from sphinx_lessons.sphinx.rules.deal import Move
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES
from sphinx_lessons.sphinx.rules.view import View
from sphinx_lessons.widgets.coach.note_scene import CoachNote, CoachNoteScene

_LIKELIEST = 3


class OptionScene(TypedDict):
    move: str
    bid: int
    chance: float
    words: str
    points: str
    match: str | None  # the chance of winning it, where the advice goes by that
    grade: str


class AdviceScene(TypedDict):
    note: CoachNoteScene
    isBid: bool
    best: Sequence[Card]
    badges: Mapping[Move, str]
    options: Sequence[OptionScene]
    smallPrint: str


class LikelyBidScene(TypedDict):
    bid: int
    chance: float
    words: str


class ReadingScene(TypedDict):
    name: str
    likeliest: int
    bids: Sequence[LikelyBidScene]
    evidence: Sequence[str]


def cards_of(move: Move) -> Cards:
    return Cards([move]) if isinstance(move, Card) else move


def advice_scene(note: CoachNote) -> AdviceScene:
    """Until the plan is opened there are no figures, and only the move in the words is marked."""
    advice, about = note.advice, note.about
    is_bid, is_open = advice.view.is_bidding, note.shows_plan
    shown = list(advice.best_by_bid.values() if is_bid else advice)
    if about and advice.option(about) not in shown:
        shown.append(advice.option(about))
    reviewed = map(note.explanation.reviewed, shown if is_open else ())
    shown = sorted(reviewed, key=lambda option: option.cost)
    best = (
        [each for each in shown if each.as_good]
        if is_open and not is_bid
        else [note.explanation.better]
    )
    return {
        "note": note.scene(),
        "isBid": is_bid,
        "best": [card for option in best for card in cards_of(option.move)],
        "badges": {} if is_bid else {option.move: _chance_words(option) for option in shown},
        "options": [_option_scene(option, advice.is_for_match) for option in shown],
        "smallPrint": f"{advice.assumption} {advice.confidence}",
    }


def _chance_words(option: Option) -> str:
    return "sure" if option.certain else percent(option.chance)


def _option_scene(option: Option, is_for_match: bool) -> OptionScene:
    return {
        "move": str(option.move),
        "bid": option.bid,
        "chance": option.chance,
        "words": _chance_words(option),
        "points": f"{option.points:.1f}",
        "match": percent(option.match_chance or 0) if is_for_match else None,
        "grade": option.grade,
    }


@functools.lru_cache(maxsize=32)
def readings_scene(view: View, names: tuple[str, ...] = SEAT_NAMES) -> tuple[ReadingScene, ...]:
    """The likely bids on the left and on the right; none while bidding, or once they are shown."""
    if view.is_bidding or view.is_over:
        return ()
    return tuple(_reading_scene(reading, names) for reading in read_bids(view))


def _reading_scene(reading: BidReading, names: Sequence[str]) -> ReadingScene:
    chances = reading.chances
    likeliest = sorted(BIDS, key=chances.__getitem__, reverse=True)[:_LIKELIEST]
    return {
        "name": names[reading.seat],
        "likeliest": reading.likeliest,
        "bids": [
            {"bid": bid, "chance": chances[bid], "words": percent(chances[bid])}
            for bid in sorted(likeliest)
            if chances[bid] >= 0.01
        ],
        "evidence": [with_names(str(clue), names) for clue in reading.evidence],
    }
