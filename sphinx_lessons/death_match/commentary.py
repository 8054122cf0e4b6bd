"""What is worth saying at the table, from one seat's view: first as data, then in words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from sphinx_lessons.cards import RANKS, Card, Cards, Suit
from sphinx_lessons.death_match import seats
from sphinx_lessons.death_match.odds import winning_chance
from sphinx_lessons.death_match.rules.circle import Steal
from sphinx_lessons.death_match.rules.sets import Goal, goals_met, goals_one_short
from sphinx_lessons.death_match.rules.table import Ending, Line, Table
from sphinx_lessons.death_match.rules.view import View, known_in
from sphinx_lessons.phrases import listed, sentence


class Kind(Enum):
    TAKES = auto()
    CLASH = auto()
    NO_CARD = auto()
    LOST = auto()
    KNOCKED_OUT = auto()
    SURE = auto()
    CERTAIN = auto()
    HOLDS = auto()
    ONE_SHORT = auto()
    THREAT = auto()
    PLAN = auto()
    DECLARED = auto()
    AUTOMATIC = auto()
    LAST_ONE_IN = auto()
    NOBODY_LEFT = auto()
    UNCLAIMED = auto()


@dataclass(frozen=True)
class Remark:
    kind: Kind
    seats: tuple[int, ...] = ()
    card: Card | None = None
    owner: int | None = None  # of the card
    goals: tuple[Goal, ...] = ()


def on_signals(table: Table[Line], steals: Iterable[Steal], you: int = 0) -> list[Remark]:
    """Who gets what, given the table from before the cards move. Your own come first."""
    steals, remarks = tuple(steals), []
    for steal in steals:
        if steal.place is None:
            remarks.append(Remark(Kind.NO_CARD, (steal.seat,)))
            continue
        owner, position = steal.place
        rivals = tuple(other.seat for other in steals if other.place == steal.place)
        kind = Kind.CLASH if steal.clashed else Kind.TAKES
        remarks.append(Remark(kind, rivals, table.hands[owner][position], owner))
    return sorted(
        dict.fromkeys(remarks),
        key=lambda r: (you not in r.seats, r.owner != you, r.kind is not Kind.CLASH),
    )


def on_losses(view: View) -> list[Remark]:
    """The cards just stolen from the viewer, which it can now see."""
    return [
        Remark(Kind.LOST, (steal.seat,), last.card_named(steal), view.seat)
        for last in view.history[-1:]
        for steal in last.steals
        if steal.succeeded and steal.place and steal.place.seat == view.seat
    ]


def on_prospects(view: View) -> list[Remark]:
    """What a player with a good memory would have in mind at a fan."""
    if sure := goals_met(view.known):
        return [Remark(Kind.SURE, (view.seat,), goals=sure)]
    if winning_chance(view) == 1:
        return [Remark(Kind.CERTAIN, (view.seat,))]
    sets = {s: goals_met(known_in(view.hands[s])) for s in view.still_in if s != view.seat}
    holders = [Remark(Kind.HOLDS, (seat,), goals=held) for seat, held in sets.items() if held]
    remarks = []
    for seat in sorted(view.still_in, key=lambda seat: seat != view.seat):
        if sets.get(seat):
            continue
        collected = view.known_to(seat)
        on_offer = Cards(c for s, x in enumerate(view.hands) if s != seat for c in known_in(x))
        if goals := tuple(goal for goal in goals_one_short(collected) if goal.among(on_offer)):
            kind = Kind.ONE_SHORT if seat == view.seat else Kind.THREAT
            remarks.append(Remark(kind, (seat,), goals=goals))
    own = [remark for remark in remarks if remark.kind is Kind.ONE_SHORT]
    return [*own, *holders, *remarks[len(own) :]][: max(3, len(own) + len(holders))]


def on_plans(view: View) -> list[Remark]:
    """For a beginner who is not near a set: one that the fewest steals would make certain."""

    def steals_needed(goal: Goal) -> int:
        return goal.size - len(goal.among(view.known))

    goals = [*map(Goal, reversed(RANKS)), *map(Goal, Suit)]
    possible = [goal for goal in goals if len(goal.among(view.circle)) >= steals_needed(goal)]
    best = min(possible, key=lambda g: (steals_needed(g), -len(g.among(view.circle))), default=None)
    if best is None or steals_needed(best) < 2 or winning_chance(view) == 1:
        return []
    return [Remark(Kind.PLAN, (view.seat,), goals=(best,))]


def on_declarations(table: Table[Line]) -> list[Remark]:
    """Who has just been knocked out and, if the game is over, how it was won."""
    out = tuple(sorted((table.declared or frozenset()) & table.knocked_out))
    remarks = [Remark(Kind.KNOCKED_OUT, out)] if out else []
    if table.ending is None:
        return remarks
    if table.ending is Ending.NOBODY_LEFT:
        return [*remarks, Remark(Kind.NOBODY_LEFT)]
    for seat in sorted(table.winners):
        held = goals_met(known_in(table.hands[seat]))
        remarks.append(Remark(Kind[table.ending.name], (seat,), goals=held))
    for seat in table.still_in:
        if seat not in table.winners and (missed := goals_met(known_in(table.hands[seat]))):
            remarks.append(Remark(Kind.UNCLAIMED, (seat,), goals=missed))
    return remarks


def in_words(remark: Remark, you: int = 0, cast: Sequence[str] = seats.ANIMALS) -> str:
    def do(verb: str) -> str:
        return seats.does(remark.seats, verb, you, cast)

    who, goals = seats.names(remark.seats, you, cast), listed(remark.goals)
    owner = "" if remark.owner is None else seats.whose(remark.owner, you, cast)
    card = f"{owner} {remark.card}" if remark.card else f"one of {owner} cards"
    near = listed(goal.words(goal.size - 1) for goal in remark.goals)
    words = {
        Kind.TAKES: f"{do('take')} {card}.",
        Kind.CLASH: f"{do('clash')} over {card}, so it stays.",
        Kind.NO_CARD: f"{do('name')} no card.",
        Kind.LOST: f"{who} took {card}.",
        Kind.KNOCKED_OUT: f"{who} declared with no set, and {do('are').split()[-1]} knocked out!",
        Kind.SURE: f"you have stolen {goals}. That is a set: declare!",
        Kind.CERTAIN: "whichever cards you hold, they make a set. That is certain: declare!",
        Kind.HOLDS: f"be careful: {do('have')} {goals}, and would win by declaring.",
        Kind.ONE_SHORT: f"you know that you hold {near}. One more makes a set.",
        Kind.THREAT: f"be careful: {do('have')} collected {near}.",
        Kind.PLAN: f"an idea: collect {goals}, one card at a time. There are enough on the table.",
        Kind.DECLARED: f"{who} declared, and {do('have').split()[-1]} {goals}.",
        Kind.AUTOMATIC: f"{do('have')} {goals}. Both sets at once win with no need to declare.",
        Kind.LAST_ONE_IN: f"{do('are')} the last player in the game.",
        Kind.NOBODY_LEFT: "everyone is knocked out.",
        Kind.UNCLAIMED: f"{who} had {goals}, and never declared!",
    }
    return sentence(words[remark.kind])
