"""All that is said during a deal: whose turn it is, each move, and the coach's remarks."""

import functools
from collections.abc import Iterator, Mapping, Sequence
from typing import TypedDict

from sphinx_lessons.cards import Card
from sphinx_lessons.phrases import counted, listed, sentence
from sphinx_lessons.sphinx.coach import Advice
from sphinx_lessons.sphinx.commentary import remarks
from sphinx_lessons.sphinx.explain.match_words import needs_words
from sphinx_lessons.sphinx.explain.remark_words import in_words
from sphinx_lessons.sphinx.explain.remarks import RemarkKind
from sphinx_lessons.sphinx.explain.vocabulary import Player
from sphinx_lessons.sphinx.review import Decision
from sphinx_lessons.sphinx.rules.deal import Deal
from sphinx_lessons.sphinx.rules.match import Match
from sphinx_lessons.sphinx.rules.pack import trump_words
from sphinx_lessons.sphinx.rules.scoreboard import Scoreboard
from sphinx_lessons.sphinx.rules.scoring import BONUS
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES, SEATS, clockwise_from
from sphinx_lessons.sphinx.rules.view import View
from sphinx_lessons.widgets.coach.note_scene import CoachNote
from sphinx_lessons.widgets.table.scene import seat_names

_THE_AIM = (
    "The suits of three cards add up to your secret bid. Win **exactly** that many tricks with "
    f"the other nine, to share a bonus of {BONUS}."
)


class TalkLineScene(TypedDict):
    kind: str
    text: str


class TalkSectionScene(TypedDict):
    title: str
    lines: Sequence[TalkLineScene]


def _does(seat: int, verb: str, you: int, names: Sequence[str]) -> str:
    return Player.at(seat, you, names).opening.does(verb)


def turn_words(view: View, names: Sequence[str] = SEAT_NAMES) -> str:
    """What the learner has to do, and what they are playing for."""
    if view.bid is None:
        return f"**Pick three cards** to bid. {_does(view.leader, 'lead', view.seat, names)} first."
    led = view.trick.led
    if led is None:
        task = "**Your lead.**"
    elif view.hand.of(led):
        task = f"**Follow {led.plural}.**"
    else:
        task = f"**No {led.plural}: play any card.**"
    needed = view.tricks_needed
    if not 0 <= needed <= view.tricks_left:
        return f"{task} Your bid is lost: take tricks."
    return f"{task} You {'need' if needed else 'want'} {counted(needed, 'more trick')}."


def outcome_words(
    match: Match, is_single_deal: bool, you: int = 0, names: Sequence[str] = SEAT_NAMES
) -> str:
    result = match.deal.result
    verb = "made" if result.made[you] else "missed"
    words = f"You {verb} your bid, and score {result.scores[you]}."
    if is_single_deal or not match.is_over:
        return words
    winners, top = sorted(match.winners), max(match.totals)
    if len(winners) > 1:
        sharers = listed(seat_names(you, names)[seat] for seat in winners)
        return f"{words} **{sharers} share the match** with {top}."
    return f"{words} **{_does(winners[0], 'win', you, names)} the match** with {top}."


def rival_words(match: Match, you: int = 0, names: Sequence[str] = SEAT_NAMES) -> str | None:
    """Whose bid is most worth wrecking, going by the score sheet before this deal."""
    before = match.score_sheet[: len(match.deals) - 1]
    totals = [sum(scores[seat] for scores in before) for seat in SEATS]
    other, rival = sorted(clockwise_from(you)[1:], key=totals.__getitem__)
    if totals[rival] - totals[other] < BONUS // 3:
        return None
    gap, name = totals[rival] - totals[you], names[rival]
    where = f"{abs(gap)} {'ahead of' if gap > 0 else 'behind'} you" if gap else "level with you"
    return f"{name} is your main rival, {where}. If you can wreck only one bid, make it {name}'s."


def deal_talk(
    match: Match,
    you: int,
    coaching: str,
    advice: Mapping[View, Advice],
    names: tuple[str, ...] = SEAT_NAMES,
    score: Scoreboard | None = None,
) -> list[TalkSectionScene]:
    """The lines so far, under a heading for the bidding and for each trick."""
    deal = match.deal
    opening = f"{sentence(trump_words(deal.trump))}. {_does(deal.leader, 'bid', you, names)} first."
    lines = [_line("remark", opening)]
    if coaching != "off" and len(match.deals) == 1:
        lines.append(_line("remark", _THE_AIM))
    if score and not score.deals_left and len(match.deals) > 1:
        first, *rest = needs_words(score, you, names)
        lines += [_line("remark", each) for each in (f"**The last deal.** {first}", *rest)]
    elif coaching != "off" and (rival := rival_words(match, you, names)):
        lines.append(_line("remark", rival))
    sections: list[TalkSectionScene] = [{"title": "The bidding", "lines": lines}]
    states = deal.replay()
    for before, move, after in zip(states, deal.moves, states[1:], strict=False):
        if isinstance(move, Card) and not before.trick.cards:
            lines = []
            sections.append({"title": f"Trick {len(before.history) + 1}", "lines": lines})
        lines += _on_move(after, before.to_move, you, coaching, len(match.deals) > 1, names)
        if coaching == "always" and before.to_move == you:
            known = advice.get(before.view(you).scored(score))
            if known and (decision := Decision.of(known, move)).is_mistake:
                why = CoachNote(known, decision.move, names=names).opening
                lines.append(_line("verdict", f"**{sentence(decision.grade)}. Better:** {why}"))
    return sections


def _line(kind: str, text: str) -> TalkLineScene:
    return {"kind": kind, "text": text}


@functools.lru_cache(maxsize=64)
def _on_move(
    after: Deal, seat: int, you: int, coaching: str, knows_rules: bool, names: tuple[str, ...]
) -> tuple[TalkLineScene, ...]:
    with_remarks = coaching != "off"
    move, view = after.moves[-1], after.view(you)
    if not isinstance(move, Card):
        plain = [f"You bid {view.bid}." if seat == you else f"{names[seat]} has bid."]
    else:
        verb = "lead" if len(view.trick.cards) == 1 else "play"
        plain = [f"{_does(seat, verb, you, names)} {move}."]
        if not view.trick.cards and not with_remarks:
            plain.append(f"{_does(view.leader, 'win', you, names)} the trick.")
    remarked = _remarks(view, knows_rules, names) if with_remarks else ()
    said = [_line("remark", words) for words in remarked]
    # A remark that names the card makes the bare move needless.
    if said and (not isinstance(move, Card) or str(move) in said[0]["text"]):
        return tuple(said)
    return (*(_line("move", words) for words in plain), *said)


def _remarks(view: View, knows_rules: bool, names: Sequence[str]) -> Iterator[str]:
    for remark in remarks(view, knows_rules=knows_rules):
        if remark.kind is not RemarkKind.SECRET_BID:
            yield in_words(remark, view.seat, names)
