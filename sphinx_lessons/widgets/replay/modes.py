"""The two ways to be at a replayed deal: watching it, and playing on from some step of it."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from sphinx_lessons.cards import CardLike
from sphinx_lessons.errors import IllegalMoveError
from sphinx_lessons.slices import Pause, Slices
from sphinx_lessons.sphinx.bots.expert import Expert
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES
from sphinx_lessons.widgets.replay.commentator import CoachTalk, Commentator, facts
from sphinx_lessons.widgets.replay.replay import BIDDING_STEPS, Replay

_CARD_SECONDS = 0.8
_SECONDS_A_WORD = 0.22
_STEPS_AHEAD = 3


class AtReplay:
    """`is_asking` says whether a question is waiting, which silences all commentary."""

    def __init__(self, replay: Replay, has_coach: bool, is_asking: Callable[[], bool]) -> None:
        self.replay, self.has_coach, self.is_asking = replay, has_coach, is_asking
        self.is_autoplaying = False
        self._commentator = Commentator()
        self._talks: dict[Replay, CoachTalk] = {}

    @property
    def facts(self) -> tuple[str, ...]:
        return () if self.is_asking() else facts(self.replay, has_coach=self.has_coach)

    @property
    def talk(self) -> CoachTalk:
        """The coach's part. It is empty until it has been worked out."""
        is_heard = self.has_coach and not self.is_asking()
        return self._talks.get(self.replay, CoachTalk()) if is_heard else CoachTalk()

    def carrying_on(self, arrive_at: Callable[[Replay], None]) -> Slices[None]:
        """All that follows a step unasked: the coach's word, the bots' cards, autoplay."""
        while True:
            yield from self._preparing(self.replay)
            if (following := (yield from self._following())) is None:
                self.is_autoplaying = False
                return
            yield from self._preparing(following)
            arrive_at(following)

    def thinking_ahead(self) -> Slices[None]:
        """The coach works while the learner reads, so that the next clicks are answered at once."""
        yield Pause(0)
        for steps in range(1, _STEPS_AHEAD + 1):
            yield from self._preparing(self.replay.at(self.replay.step + steps))

    def _talking(self, replay: Replay) -> Slices[CoachTalk]:
        raise NotImplementedError

    def _preparing(self, replay: Replay) -> Slices[None]:
        if self.has_coach and replay not in self._talks:
            self._talks[replay] = yield from self._talking(replay)

    def _following(self) -> Slices[Replay | None]:
        replay = self.replay
        if not self.is_autoplaying or replay.step == replay.last_step or self.is_asking():
            return None
        earlier = list(self._talks.get(replay.at(replay.step - 1), CoachTalk()).with_facts(()))
        yield _reading(line for line in self.talk.with_facts(self.facts) if line not in earlier)
        return replay.at(replay.step + 1)


class Watching(AtReplay):
    def thinking_ahead(self) -> Slices[None]:
        """Hidden choices are judged too, ready for the end of the deal."""
        yield from super().thinking_ahead()
        for step in filter(self.replay.is_choice, range(1, self.replay.step + 1)):
            if self.has_coach:
                yield from self._commentator.deciding(self.replay, step)

    def _talking(self, replay: Replay) -> Slices[CoachTalk]:
        return self._commentator.watching(replay)


class PlayingOn(AtReplay):
    """The learner has the seat that they were watching, or else the one to move."""

    def __init__(self, watched: Watching, seed: int) -> None:
        if watched.replay.now.is_over:
            raise IllegalMoveError("The deal is over. Step back to a card that you would change.")
        start = watched.replay.at(max(watched.replay.step, BIDDING_STEPS))
        seat = start.now.to_move if start.seat is None else start.seat
        cut = replace(start, states=start.states[: start.step + 1], seat=seat)
        super().__init__(cut, watched.has_coach, watched.is_asking)
        self.watched, self._commentator = watched, watched._commentator
        self._since, self._expert = start.step, Expert(seed)

    @property
    def is_your_turn(self) -> bool:
        return self.replay.now.to_move == self.replay.seat and not self.replay.now.is_over

    def after(self, card: CardLike) -> Replay:
        now = self.replay.now
        if not self.is_your_turn and not now.is_over:
            raise IllegalMoveError(f"It is {SEAT_NAMES[now.to_move]}'s turn.")
        self._since = min(self._since, self.replay.step)
        return self.replay.continued(now.play(card))

    def _talking(self, replay: Replay) -> Slices[CoachTalk]:
        return self._commentator.coaching(replay, self._since)

    def _following(self) -> Slices[Replay | None]:
        replay, now = self.replay, self.replay.now
        if replay.step < replay.last_step or now.is_over or self.is_your_turn:
            return (yield from super()._following())
        yield _reading(self.facts)
        return replay.continued(now.play((yield from self._expert.playing(now.view(now.to_move)))))


def _reading(lines: Iterable[str]) -> Pause:
    return Pause(_CARD_SECONDS + _SECONDS_A_WORD * sum(len(line.split()) for line in lines))
