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
    from sphinx_lessons.sphinx.coach.two_lines import PlayedLine, TwoLines

_ONE_LINE = "This is one way that the hidden cards might lie. Now look for a move that does better."


class LineSeatScene(TypedDict):
    name: str
    played: Card
    wins: bool
    isPlayedTelling: bool
    tally: str
    suits: Sequence[str]  # the cards that are left, with the telling ones in bold
    isTelling: bool  # whether the fact is about this seat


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
    fact: str  # what the choice turns on, if anything
    caveat: str
    firstTrick: int
    turningTrick: int | None
    lines: Sequence[PlayedLineScene]


def two_lines_scene(
    lines: TwoLines, names: Sequence[str] = SEAT_NAMES, *, hides_better: bool = False
) -> TwoLinesScene:
    """With `hides_better`, only what goes wrong after the worse move: the other is to be found."""
    view, point = lines.view, lines.turning_point
    sides = ((lines.better, True), (lines.worse, False))
    return {
        "setting": sentence(trump_words(view.trump)),
        "fact": with_names(lines.setting, names),
        "caveat": _ONE_LINE if hides_better else with_names(lines.caveat, names),
        "firstTrick": TRICKS - view.tricks_left + 1,
        "turningTrick": point.trick
        if point and not (hides_better and point.is_in_better)
        else None,
        "lines": [
            {
                "move": str(line.move),
                "isBetter": is_better,
                "isMade": line.result.made[view.seat],
                "result": _result_words(line, view.seat),
                "tricks": list(_tricks(lines, line, names, tells_point=not hides_better)),
            }
            for line, is_better in sides[hides_better:]
        ],
    }


def _result_words(line: PlayedLine, you: int) -> str:
    result = line.result
    excess = result.tricks[you] - result.bids[you]
    fate = f"{counted(abs(excess), 'trick')} {'over' if excess > 0 else 'short'}"
    return f"{sentence(fate) if excess else 'Made'}, scoring {result.scores[you]}"


def _tricks(
    lines: TwoLines, line: PlayedLine, names: Sequence[str], *, tells_point: bool
) -> Iterator[LineTrickScene]:
    """The words on the turning point speak of both lines."""
    you, point, telling = lines.view.seat, lines.turning_point, lines.telling
    if not (tells_point and point and point.is_in_better == (line is lines.better)):
        point = None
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
                    "isPlayedTelling": card in telling,
                    "tally": f"won {now.tricks_won[seat]}, bid {line.result.bids[seat]}",
                    "suits": _by_suit(now.hands[seat], telling),
                    "isTelling": bool(lines.lie and lines.lie.seat == seat),
                }
                for seat, card in trick.plays
            ],
            "words": f"{winner.does('win')} with {trick.winning_card}.",
            "turningPoint": with_names(point.words, names) if point and is_turning else None,
        }


def _by_suit(hand: Cards, telling: Cards) -> list[str]:
    def index(card: Card) -> str:
        return f"**{card.index}**" if card in telling else card.index

    held = (hand.of(suit)[::-1] for suit in Suit)
    return [" ".join((cards[0].suit.symbol, *map(index, cards))) for cards in held if cards]
