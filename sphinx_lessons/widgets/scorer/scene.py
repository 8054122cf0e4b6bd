"""What the scorer shows: the form for a new match, or the match in hand."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TypedDict

from sphinx_lessons.course.progress.evenings import Evening
from sphinx_lessons.phrases import counted, listed, written_date
from sphinx_lessons.sphinx.explain.match_words import needs_words
from sphinx_lessons.sphinx.notation import MAX_CHARACTERS
from sphinx_lessons.sphinx.rules.pack import TRICKS
from sphinx_lessons.sphinx.rules.scored_match import LONGEST_PLAYER_NAME, ScoredMatch
from sphinx_lessons.sphinx.rules.seats import SEATS
from sphinx_lessons.widgets.scorer.form import NewMatchForm
from sphinx_lessons.widgets.table.scene import TrumpScene, trump_scene
from sphinx_lessons.widgets.table.score_sheet import SheetScene, sheet_scene


class PastEveningScene(TypedDict):
    key: str
    when: str
    totals: str
    isOver: bool


class EveningSetupScene(TypedDict):
    form: NewMatchForm
    longestName: int
    maxBytes: int
    record: str | None
    past: Sequence[PastEveningScene]


class PlayerNumbersScene(TypedDict):
    name: str
    bid: int | None
    won: int | None
    left: int | None  # the tricks that the other two leave for this player
    score: str | None


class DealNumbersScene(TypedDict):
    deal: int
    isCorrection: bool
    players: Sequence[PlayerNumbersScene]
    miscount: str | None
    isWhole: bool
    waiting: str | None


class EveningScene(TypedDict):
    title: str
    words: str
    trump: TrumpScene | None
    gains: Sequence[str] | None  # from the last deal
    leaders: Sequence[int]
    needs: Sequence[str]  # before the last deal
    length: int
    undo: str | None  # the button's words
    numbers: DealNumbersScene | None
    sheet: SheetScene


def totals_words(match: ScoredMatch) -> str:
    ranked = sorted(SEATS, key=lambda seat: -match.totals[seat])
    return ", ".join(f"{match.players[seat]} {match.totals[seat]}" for seat in ranked)


def setup_scene(evenings: Mapping[str, Evening], typed: NewMatchForm | None) -> EveningSetupScene:
    """`evenings` are by key, the latest first. An untouched form has the latest's players."""
    matches = {key: evening.match for key, evening in evenings.items()}
    players = next((match.players for match in matches.values()), ("", "", ""))
    by_date = sorted(matches, key=lambda key: str(matches[key].date or ""), reverse=True)
    return {
        "form": typed or {"players": list(players), "dealer": 0, "deals": 9},
        "longestName": LONGEST_PLAYER_NAME,
        "maxBytes": MAX_CHARACTERS,
        "record": _record(players, list(matches.values())),
        "past": [_past(key, matches[key]) for key in by_date],
    }


def evening_scene(evening: Evening) -> EveningScene:
    match, deal = evening.match, evening.deal
    names, totals, last = match.players, match.totals, match.results[-1:]
    if evening.takes_numbers:
        title = (
            f"Correcting deal {deal}" if evening.correction else f"Deal {deal} of {match.length}"
        )
        words = f"{names[match.dealer_of(deal)]} deals, and {names[match.leader_of(deal)]} leads."
    else:
        winners = [names[seat] for seat in sorted(match.winners)]
        title = f"{listed(winners)} {'wins' if len(winners) == 1 else 'share the win'}"
        words = _when(match)
    deals = ((match.trump_in(n), result) for n, result in enumerate(match.results, start=1))
    return {
        "title": title,
        "words": words,
        "trump": trump_scene(match.trump_in(deal)),
        "gains": [f"+{points}" for points in last[0].scores] if last else None,
        "leaders": [seat for seat in SEATS if last and totals[seat] == max(totals)],
        "needs": _needs(match),
        "length": match.length,
        "undo": _undo_words(evening),
        "numbers": _numbers_scene(evening) if evening.takes_numbers else None,
        "sheet": sheet_scene(names, deals, totals, match.length),
    }


def _needs(match: ScoredMatch) -> list[str]:
    if not match.results or len(match.results) != match.length - 1:
        return []
    return needs_words(match.score_before(match.length), names=match.players)


def _numbers_scene(evening: Evening) -> DealNumbersScene:
    numbers = evening.numbers
    result, known = numbers.result, [won for won in numbers.tricks if won is not None]
    left = TRICKS - sum(known) if len(known) == len(SEATS) - 1 and not numbers.miscount else None

    def points(seat: int) -> str | None:
        if result and result.made[seat]:
            return f"✓ {result.tricks[seat]} + {result.bonuses[seat]} bonus = {result.scores[seat]}"
        return f"✗ no bonus: {result.scores[seat]}" if result else None

    return {
        "deal": evening.deal,
        "isCorrection": evening.correction is not None,
        "players": [
            {
                "name": evening.match.players[seat],
                "bid": numbers.bids[seat],
                "won": numbers.tricks[seat],
                "left": left if numbers.tricks[seat] is None else None,
                "score": points(seat),
            }
            for seat in SEATS
        ],
        "miscount": numbers.miscount,
        "isWhole": result is not None,
        "waiting": None if evening.correction else _waiting_words(evening),
    }


def _undo_words(evening: Evening) -> str | None:
    match, change = evening.match, evening.last_change
    if change is None:
        return f"Undo deal {len(match.results)}" if match.results else None
    if change.deal:
        return "Undo correction"
    return "Undo finish" if match.length < change.length else "Undo extra deals"


def _waiting_words(evening: Evening) -> str | None:
    first, last = evening.deal + 1, evening.deal + len(evening.waiting)
    if first > last:
        return None
    if first == last:
        return f"The numbers for deal {first} are kept, and come next."
    return f"The numbers for deals {first} to {last} are kept, and come next."


def _when(match: ScoredMatch) -> str:
    scored = len(match.results)
    stage = counted(scored, "deal") if match.is_over else f"{scored} of {match.length} deals"
    return f"{written_date(match.date)}, {stage}" if match.date else stage.capitalize()


def _past(key: str, match: ScoredMatch) -> PastEveningScene:
    return {
        "key": key,
        "when": _when(match),
        "totals": totals_words(match),
        "isOver": match.is_over,
    }


def _record(players: Sequence[str], matches: Sequence[ScoredMatch]) -> str | None:
    """How the finished matches between these three have gone, wherever they sat."""
    three = set(map(str.casefold, players))
    theirs = [m for m in matches if m.is_over and set(map(str.casefold, m.players)) == three]
    wins = Counter(match.players[seat].casefold() for match in theirs for seat in match.winners)
    ranked = sorted(players, key=lambda name: -wins[name.casefold()])
    words = ", ".join(f"{name} {wins[name.casefold()]}" for name in ranked)
    return f"Matches won: {words}." if len(theirs) > 1 else None
