"""What is said at a step of a replay: the plain facts, and the coach's word where it has one."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sphinx_lessons.cards import Card
from sphinx_lessons.slices import Slices
from sphinx_lessons.sphinx.coach.option import MISTAKES
from sphinx_lessons.sphinx.coach.real_choices import is_real_choice
from sphinx_lessons.sphinx.commentary import remarks
from sphinx_lessons.sphinx.explain.plan_changes import change_between
from sphinx_lessons.sphinx.explain.plans import Plan
from sphinx_lessons.sphinx.explain.remark_words import in_words
from sphinx_lessons.sphinx.explain.remarks import TACTICS, RemarkKind
from sphinx_lessons.sphinx.explain.vocabulary import Player, gap_in_points
from sphinx_lessons.sphinx.review import Decision
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES
from sphinx_lessons.widgets.coach.advice_cache import AdviceCache
from sphinx_lessons.widgets.coach.note_scene import CoachNote
from sphinx_lessons.widgets.replay.replay import Replay

_MOST_EXPLAINED = 3  # of the hidden mistakes, at the end of a deal


class Judgement(NamedTuple):
    title: str
    is_mistake: bool
    note: CoachNote


class Outlook(NamedTuple):
    """For the seat that is about to play: its plan, or how that has changed."""

    words: str
    marks: Mapping[Card, str]


class PastMistake(NamedTuple):
    step: int
    words: str


@dataclass(frozen=True)
class CoachTalk:
    judgement: Judgement | None = None
    outlook: Outlook | None = None
    past_mistakes: tuple[PastMistake, ...] = ()

    def with_facts(self, facts: Sequence[str]) -> Iterator[str]:
        """All that is said, in the order of time."""
        if self.judgement:
            yield f"**{self.judgement.title}** {self.judgement.note.opening}"
        yield from facts
        if self.outlook:
            yield self.outlook.words
        yield from (mistake.words for mistake in self.past_mistakes)


def facts(replay: Replay, *, has_coach: bool) -> tuple[str, ...]:
    """Nothing here is a guess or an opinion. The coach takes the tactics, and assumes the rules."""
    return tuple(
        in_words(remark, replay.seat)
        for remark in remarks(replay.seen, knows_rules=has_coach, infers=False)
        if not (remark.kind is RemarkKind.WON and remark.is_rule_known)
        and not (has_coach and remark.kind in TACTICS)
    )


class Commentator:
    """The coach beside one deal. It remembers its advice, so going back costs nothing."""

    def __init__(self) -> None:
        self._advice = AdviceCache()

    def watching(self, replay: Replay) -> Slices[CoachTalk]:
        """It explains real choices and mistakes, and its latest word stays until the next lead.

        A hidden mistake waits until the cards are known.
        """
        judgement = None
        for step in filter(replay.is_seen_choice, replay.steps_of_trick):
            if (yield from _is_worth_a_word((yield from self.deciding(replay, step)))):
                judgement = yield from self._judging(replay, step)
        outlook = yield from self._looking_ahead(replay)
        mistakes = (yield from self._looking_back(replay)) if replay.now.is_over else ()
        return CoachTalk(judgement, outlook, mistakes)

    def coaching(self, replay: Replay, since: int) -> Slices[CoachTalk]:
        """For a learner who took over at step `since`: on their latest card, whatever it was."""
        own = [step for step in replay.own_steps(replay.seat) if step > since]
        is_choice = own and replay.is_seen_choice(own[-1])
        judgement = (yield from self._judging(replay, own[-1])) if is_choice else None
        return CoachTalk(judgement, (yield from self._looking_ahead(replay)))

    def deciding(self, replay: Replay, step: int) -> Slices[Decision]:
        """The move that led to a step, judged by what its player knew."""
        before = replay.states[step - 1]
        advice = yield from self._advice.advising(before.view(before.to_move))
        return (yield from Decision.weighing(advice, replay.states[step].moves[-1]))

    def _judging(self, replay: Replay, step: int) -> Slices[Judgement]:
        decision = yield from self.deciding(replay, step)
        yield from decision.advice.explaining(decision.move)
        move, seat = "that bid" if decision.view.is_bidding else decision.move, decision.view.seat
        if decision.is_mistake:
            title = f"{'That bid' if decision.view.is_bidding else move} was {_graded(decision)}."
        else:
            title = f"Why {move}?" if decision.option.as_good else f"On {move}."
        if seat != replay.seat:
            title += f" To {SEAT_NAMES[seat]}:"
        elif decision.is_mistake:
            title += " Better:"
        note = CoachNote(decision.advice, decision.move, is_move_named=True)
        return Judgement(title, decision.is_mistake, note)

    def _looking_ahead(self, replay: Replay) -> Slices[Outlook | None]:
        now, seat = replay.now, replay.now.to_move
        if now.is_bidding or replay.seat not in (None, seat) or len(now.hands[seat]) < 2:
            return None
        to = "" if seat == replay.seat else f" To {SEAT_NAMES[seat]}:"
        played = replay.own_steps(seat)
        announced = yield from self._announcing(replay.at(played[0] - 1) if played else replay)
        if not played:
            whose = Player.at(seat, replay.seat).opening.whose
            return Outlook(f"**{whose} plan.** {announced}", announced.roles)
        plan = yield from self._planning(replay)
        earlier = (yield from self.deciding(replay, played[-1])).option.plan
        change = change_between(earlier, plan)
        if not (news := change and change.news_since(announced)):
            return None
        # Where no one card takes the place of another, the tricks are counted afresh.
        words = f"{news} {plan.gist}" if plan.need and not news.cards[1:] else str(news)
        marks = {card: role for card, role in plan.roles.items() if str(card) in words}
        return Outlook(f"**The plan changes.{to}** {words}", marks)

    def _announcing(self, replay: Replay) -> Slices[Plan]:
        """The plan before a seat's first card, in keeping with what was said of its bid."""
        plan = yield from self._planning(replay)
        if not plan.dangers:
            return plan
        bid = yield from self.deciding(replay, replay.step_of_bid(replay.now.to_move))
        return plan.following(bid.option.plan)

    def _planning(self, replay: Replay) -> Slices[Plan]:
        """The plan that goes with the card to come, if that is as good as the coach's."""
        advice = yield from self._advice.advising(replay.now.view(replay.now.to_move))
        yield None
        coming = replay.next_move and advice.option(replay.next_move)
        return (coming if coming and coming.as_good else advice.best).plan

    def _looking_back(self, replay: Replay) -> Slices[tuple[PastMistake, ...]]:
        mistakes = {}
        for step in filter(replay.is_choice, range(1, replay.step + 1)):
            decision = yield from self.deciding(replay, step)
            if decision.is_mistake:
                mistakes[step] = decision
        hidden = (step for step in mistakes if not replay.is_seen_choice(step))
        costliest = sorted(hidden, key=lambda step: -mistakes[step].cost)[:_MOST_EXPLAINED]
        found = []
        for step, mistake in mistakes.items():
            cause = (yield from _from_their_seat(mistake)) if step in costliest else ""
            found.append(PastMistake(step, f"{_in_hindsight(mistake, replay.seat)}{cause}"))
        return tuple(found)


def _in_hindsight(mistake: Decision, you: int | None) -> str:
    view, best = mistake.view, mistake.advice.best
    whose = Player.at(view.seat, you).opening.whose
    move = (
        f"discard of {mistake.move}"
        if view.is_bidding
        else f"{mistake.move} at {mistake.title.lower()}"
    )
    gain = f"{gap_in_points(mistake.cost)} more on average"
    return f"{whose} {move} was {_graded(mistake)}: {best.move} would score {gain}."


def _from_their_seat(mistake: Decision) -> Slices[str]:
    """What a hidden player held, and what the coach would have told them, if it knows a cause."""
    told, view = (yield from mistake.advice.explaining(mistake.move)), mistake.view
    attack = told.merit and told.merit.scene and told.merit.scene.attack
    if not told.merit or (attack and not attack.wreck):
        return ""
    name = SEAT_NAMES[view.seat]
    return f" {name} held {view.hand}. **To {name}:** {told.idea}"


def _graded(mistake: Decision) -> str:
    return f"{'an' if mistake.grade == 'inaccuracy' else 'a'} {mistake.grade}"


def _is_worth_a_word(decision: Decision) -> Slices[bool]:
    """A mistake is. So is a good bid, and a good card where there was a real choice."""
    advice = decision.advice
    if not decision.option.as_good:
        return decision.is_mistake
    if not any(option.grade in MISTAKES for option in advice):
        return False
    told = yield from advice.explaining(decision.move)
    return advice.view.is_bidding or bool(told.diagnosis and is_real_choice(told.diagnosis))
