"""What the browser draws under a replayed deal: the controls and the commentary."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from sphinx_lessons.cards import Card
from sphinx_lessons.widgets.coach.advice_scene import ReadingScene, readings_scene
from sphinx_lessons.widgets.coach.note_scene import CoachNoteScene
from sphinx_lessons.widgets.replay.modes import AtReplay, PlayingOn


class JudgementScene(TypedDict):
    title: str
    isMistake: bool
    note: CoachNoteScene


class PastMistakeScene(TypedDict):
    step: int
    words: str


class ReplayScene(TypedDict):
    step: int
    last: int
    stage: str
    move: str
    remarks: Sequence[str]
    judgement: JudgementScene | None
    outlook: str | None
    pastMistakes: Sequence[PastMistakeScene]
    marks: Mapping[Card, str]
    seat: int | None
    autoplay: bool
    asks: bool
    coach: bool
    readings: Sequence[ReadingScene]
    numbered: bool
    takenOver: bool
    yourTurn: bool
    over: bool


def replay_scene(mode: AtReplay, number: int | None, asks: bool) -> ReplayScene:
    replay, talk, seat = mode.replay, mode.talk, mode.replay.seat
    is_your_turn = isinstance(mode, PlayingOn) and mode.is_your_turn
    judgement: JudgementScene | None = None
    marks = dict(talk.outlook.marks) if talk.outlook else {}
    if said := talk.judgement:
        judgement = {"title": said.title, "isMistake": said.is_mistake, "note": said.note.scene()}
        if said.note.shows_plan or not is_your_turn:  # or they would be taken for a hint
            marks = {**judgement["note"]["marks"], **marks}
    held = [card for hand in replay.now.hands for card in hand]
    reads = mode.has_coach and not mode.is_asking()
    return {
        "step": replay.step,
        "last": replay.last_step,
        "stage": replay.stage if number is None else f"Deal {number} · {replay.stage}",
        "move": replay.last_move(tells_winner=not mode.is_asking()),
        "remarks": mode.facts,
        "judgement": judgement,
        "outlook": talk.outlook.words if talk.outlook else None,
        "pastMistakes": [{"step": step, "words": words} for step, words in talk.past_mistakes],
        "marks": {card: role for card, role in marks.items() if card in held},
        "seat": seat,
        "autoplay": mode.is_autoplaying,
        "asks": asks,
        "coach": mode.has_coach,
        "readings": readings_scene(replay.now.view(seat)) if reads and seat is not None else (),
        "numbered": number is not None,
        "takenOver": isinstance(mode, PlayingOn),
        "yourTurn": is_your_turn,
        "over": replay.now.is_over,
    }
