"""What the browser draws of a puzzle: the table in play, or face up in a review."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from sphinx_lessons.cards import Card, Cards, Suit
from sphinx_lessons.course.sphinx.puzzles import STANDALONE, PuzzleExercise
from sphinx_lessons.sphinx.puzzles.proved_puzzle import Puzzle
from sphinx_lessons.sphinx.puzzles.run import Playback, Run
from sphinx_lessons.sphinx.rules.pack import DISCARDS, PACK, TRICKS
from sphinx_lessons.sphinx.rules.seats import SEATS
from sphinx_lessons.sphinx.rules.trick import Trick
from sphinx_lessons.sphinx.solver.goals import Aim
from sphinx_lessons.widgets.table.scene import (
    SeatCards,
    TableScene,
    face_down,
    seat_names,
    table_scene,
)

OWN_HAND = "your hand"

_NAMES = seat_names(0)


class PlaybackScene(TypedDict):
    title: str
    discards: str
    step: int
    steps: int
    wrong: Sequence[Card]
    next: Sequence[Card]
    ends: Sequence[int]  # the step at which each trick is complete


class UnseenRowScene(TypedDict):
    suit: Suit
    cards: Sequence[tuple[str, str]]  # each card's rank, and where it is


class UnseenScene(TypedDict):
    rows: Sequence[UnseenRowScene]
    words: str
    spoken: str


class DiagramRowScene(TypedDict):
    suit: Suit
    ranks: Sequence[str]


class TrickToldScene(TypedDict):
    plays: str
    winner: str


def table_in_play(run: Run) -> TableScene:
    """Hidden hands are backs: which cards they hold is not even decided."""
    now, must_discard = run.now, run.puzzle.has_discard and not run.discards

    def holding(seat: int) -> SeatCards:
        is_hidden = seat != 0 and not now.is_open
        return SeatCards(
            face_down(min(now.hand_sizes[seat], TRICKS)) if is_hidden else now.hands[seat],
            face_down(DISCARDS * is_hidden) if seat else run.discards,
            _bid_at(run.puzzle, seat),
            note="to lead" if must_discard and seat == now.leader else "",
        )

    return table_scene(
        now.public,
        [holding(seat) for seat in SEATS],
        names=_NAMES,
        to_move=None if run.stage == "over" or must_discard else now.to_move,
        legal=now.legal_cards if now.is_my_turn and not must_discard else (),
        shows_voids=not now.is_open,
    )


def table_in_review(review: Playback) -> TableScene:
    run, position = review.run, review.position
    discards = (run.discards, *review.layout.discards[1:])
    return table_scene(
        position.public,
        [SeatCards(position.hands[s], discards[s], _bid_at(run.puzzle, s)) for s in SEATS],
        names=_NAMES,
        to_move=None if position.is_over else position.to_move,
        shows_voids=False,
    )


def review_scene(review: Playback, is_solution: bool) -> PlaybackScene:
    run, opening = review.run, review.run.opening
    upcoming = review.plays[review.step : review.step + 1]
    first_ends = 3 - len(opening.trick.cards)
    hidden = Cards(card for three in review.layout.discards for card in three).sorted()
    if hidden:
        title = "One possible layout" if run.is_right else "The layout that beats it"
    else:
        title = "One winning line" if run.is_right else "How it was beaten"
    return {
        "title": title,
        "discards": f"Their discards: {hidden}." if hidden else "",
        "step": review.step,
        "steps": len(review.plays),
        "wrong": run.slip.move if run.slip else [],
        "next": [card for seat, card in upcoming if not seat and is_solution],
        "ends": [first_ends + 3 * number for number in range(len(run.now.history))],
    }


def unseen_scene(hand: Cards, unseen: Cards) -> UnseenScene:
    """The pack, a suit to a row: your cards among those that are still out."""

    def place(card: Card) -> str:
        return "mine" if card in hand else "out" if card in unseen else "gone"

    return {
        "rows": [
            {"suit": suit, "cards": [(card.index, place(card)) for card in PACK.of(suit)]}
            for suit in Suit
        ],
        "words": f"{len(unseen)} cards are out, and six of them are discards"
        if len(unseen) > 2 * DISCARDS
        else "The six that never came out were their discards",
        "spoken": ", ".join(card.name for card in unseen),
    }


def diagram_scene(hands: Sequence[Cards]) -> list[DiagramRowScene]:
    """Face-up hands by suit, as a card player would write them: West, you, East."""
    return [
        {"suit": suit, "ranks": [" ".join(c.index for c in hands[s].of(suit)) for s in (1, 0, 2)]}
        for suit in Suit
    ]


def tricks_told(tricks: Sequence[Trick]) -> list[TrickToldScene]:
    """Each finished trick, with the winning card in bold."""
    told: list[TrickToldScene] = []
    for trick in tricks:
        plays = [f"{_NAMES[seat]} {card}" for seat, card in trick.plays]
        best = (trick.winner - trick.leader) % 3
        plays[best] = f"**{plays[best]}**"
        told.append({"plays": ", ".join(plays), "winner": _NAMES[trick.winner]})
    return told


def label_of(exercise: PuzzleExercise, is_settled: bool) -> str:
    """A theme, and so an id, can give the answer away: they wait until it is known."""
    puzzle = exercise.puzzle
    if not puzzle.is_mined:
        is_named = exercise.id.startswith(f"{STANDALONE}/") and puzzle.id != OWN_HAND
        return f"{puzzle.id} · level {puzzle.level}" if is_named else ""
    return f"{puzzle.themes[0].title} · {puzzle.id}" if is_settled else f"Level {puzzle.level}"


def touch_of(run: Run) -> Literal["pick", "play"] | None:
    """The action that touching one of your cards takes now."""
    if run.stage in ("suit", "over"):
        return None
    if run.puzzle.has_discard and not run.discards:
        return "pick"
    return "play" if run.now.is_my_turn else None


def prompt_for(run: Run, picked: Cards) -> str:
    """What to do now."""
    now = run.now
    if run.stage == "suit":
        return "Prove it: which suit is not safe?"
    if run.stage == "discard":
        values = " + ".join(str(card.suit.value) for card in picked)
        spelt = sum(card.suit.value for card in picked)
        task = f"Pick three cards that spell {run.puzzle.goal.tricks} (♦ 0, ♠ 1, ♥ 2, ♣ 3)."
        return f"{task} So far: {values}{f' = {spelt}' if picked[1:] else ''}." if picked else task
    if run.stage == "over":
        return ""
    plays = ", ".join(f"{_NAMES[seat]} {card}" for seat, card in now.trick.plays)
    if not now.is_my_turn:
        return f"{_NAMES[now.to_move]} to {'play' if plays else 'lead'}."
    return f"{plays}. Your turn." if plays else "Your lead."


def _bid_at(puzzle: Puzzle, seat: int) -> int | None:
    goal = puzzle.goal
    is_bid = goal.aim in (Aim.EXACTLY, Aim.STOP) and seat == goal.counted_seat(0)
    return goal.tricks if is_bid else None
