"""What the browser's `TwoLines` component draws: two moves, played out a trick at a time."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, TypedDict

from sphinx_lessons.cards import Card, Cards, Suit
from sphinx_lessons.phrases import counted, sentence
from sphinx_lessons.sphinx.explain.vocabulary import Player, with_names
from sphinx_lessons.sphinx.rules.pack import TRICKS, trump_words
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES
from sphinx_lessons.widgets.table.scene import seat_names

if TYPE_CHECKING:  # The puzzle table names these scenes, and opens without numpy.
    from sphinx_lessons.sphinx.coach.two_lines import PlayedLine, TurningPoint, TwoLines

_ONE_LINE = "This is one way that the hidden cards might lie. Now look for a move that does better."


class LineSeatScene(TypedDict):
    name: str
    played: Card
    wins: bool
    tally: str
    suits: Sequence[str]  # the cards that are left


class LineTrickScene(TypedDict):
    seats: Sequence[LineSeatScene]  # in the order of play
    words: str
    turningPoint: str | None


class PlayedLineScene(TypedDict):
    move: str
    isBetter: bool
    isMade: bool
    result: str
    tricks: Sequence[LineTrickScene]


class TwoLinesScene(TypedDict):
    setting: str
    caveat: str
    firstTrick: int
    turningTrick: int | None
    lines: Sequence[PlayedLineScene]


def two_lines_scene(
    lines: TwoLines, names: Sequence[str] = SEAT_NAMES, *, hides_better: bool = False
) -> TwoLinesScene:
    """With `hides_better`, only what goes wrong after the worse move: the other is to be found."""
    view, point = lines.view, lines.turning_point
    told = None if hides_better else point  # its words speak of both lines
    return {
        "setting": sentence(trump_words(view.trump)),
        "caveat": _ONE_LINE if hides_better else with_names(lines.caveat, names),
        "firstTrick": TRICKS - view.tricks_left + 1,
        "turningTrick": point.trick if point and (told or not point.is_in_better) else None,
        "lines": [
            {
                "move": str(line.move),
                "isBetter": side,
                "isMade": line.result.made[view.seat],
                "result": _result_words(line, view.seat),
                "tricks": list(
                    _tricks(
                        line, view.seat, told if told and told.is_in_better == side else None, names
                    )
                ),
            }
            for line, side in ((lines.better, True), (lines.worse, False))[hides_better:]
        ],
    }


def _result_words(line: PlayedLine, you: int) -> str:
    result = line.result
    excess = result.tricks[you] - result.bids[you]
    fate = f"{counted(abs(excess), 'trick')} {'over' if excess > 0 else 'short'}"
    return f"{sentence(fate) if excess else 'Made'}, scoring {result.scores[you]}"


def _tricks(
    line: PlayedLine, you: int, point: TurningPoint | None, names: Sequence[str]
) -> Iterator[LineTrickScene]:
    now = line.start
    for trick in line.tricks:
        for card in trick.cards[len(now.trick.cards) :]:
            now = now.play(card)
        winner = Player.at(trick.winner, you, names).opening
        is_turning = point is not None and point.trick == sum(now.tricks_won)
        yield {
            "seats": [
                {
                    "name": seat_names(you, names)[seat],
                    "played": card,
                    "wins": seat == trick.winner,
                    "tally": f"won {now.tricks_won[seat]}, bid {line.result.bids[seat]}",
                    "suits": _by_suit(now.hands[seat]),
                }
                for seat, card in trick.plays
            ],
            "words": f"{winner.does('win')} with {trick.winning_card}.",
            "turningPoint": with_names(point.words, names) if point and is_turning else None,
        }


def _by_suit(hand: Cards) -> list[str]:
    held = (hand.of(suit)[::-1] for suit in Suit)
    return [" ".join((cards[0].suit.symbol, *(c.index for c in cards))) for cards in held if cards]
