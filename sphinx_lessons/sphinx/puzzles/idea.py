"""The idea of a proved puzzle: why the key works where the tempting move fails.

Both moves are played out many times. The pivot is the card whose trick comes and goes with the
choice, and the moral tells what becomes of it.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from sphinx_lessons.cards import Card, Cards
from sphinx_lessons.slices import Slices
from sphinx_lessons.sphinx.explain import findings
from sphinx_lessons.sphinx.explain.findings import FindingKind
from sphinx_lessons.sphinx.explain.morals import Moral, Point
from sphinx_lessons.sphinx.explain.morals import PointKind as Kind
from sphinx_lessons.sphinx.explain.safe_suits import safety_in
from sphinx_lessons.sphinx.explain.techniques import Technique
from sphinx_lessons.sphinx.puzzles.claims import proved_only
from sphinx_lessons.sphinx.puzzles.lines import Line, defeats, side_lost, side_won, successes
from sphinx_lessons.sphinx.puzzles.problem import Problem
from sphinx_lessons.sphinx.puzzles.purpose import Fork, safe_anyway
from sphinx_lessons.sphinx.puzzles.saboteur import Sabotage, either_way
from sphinx_lessons.sphinx.puzzles.story import (
    RUFFS,
    fate_of,
    first_ducked,
    is_gift,
    is_slip,
    story_of,
    trumped_winners,
)
from sphinx_lessons.sphinx.rules.pack import DISCARDS
from sphinx_lessons.sphinx.solver.engine import OutOfEffort
from sphinx_lessons.sphinx.solver.goals import Aim, Goal
from sphinx_lessons.sphinx.solver.situation import Situation
from sphinx_lessons.sphinx.solving import Solver

EFFORT = 60_000  # positions: past this, a puzzle has no moral
_NEAR = 0.2  # what a pivot gains by being touched by the very first trick


def after_moves(problem: Problem, moves: Cards) -> Situation:
    """`moves` is any discards, and then everyone's cards."""
    laid = DISCARDS * problem.has_discard
    now = problem.after_discard(moves[:laid])
    for card in moves[laid:]:
        now = now.play(card)
    return now


def idea_of(problem: Problem, line: Cards, trap: Cards) -> Slices[Moral | None]:
    """For a puzzle that can be done. `trap` follows `line` as far as its last move."""
    if not trap:
        return None
    with suppress(OutOfEffort):
        if problem.has_discard and len(trap) == DISCARDS:
            return (yield from _on_discard(problem, Cards(line[:DISCARDS]), trap))
        now, plan = after_moves(problem, Cards(trap[:-1])), line[len(trap) - 1 :]
        moral = yield from _on_card(now, problem.goal, plan, trap[-1])
        if moral and not moral.technique and problem.goal.victim is None:
            moral = yield from _with_order(moral, plan)
        is_start = len(trap) == 1 + DISCARDS * problem.has_discard
        return moral and (yield from proved_only(replace(moral, is_start=is_start)))
    return None


def _with_order(moral: Moral, plan: Sequence[Card]) -> Slices[Moral]:
    """Where the key only prepares another lead, its purpose shows in how that fails at once."""
    now, goal = moral.now, moral.goal
    if now.trick.cards or plan[0].suit is not now.trump:
        return moral
    exits = moral.plan.cards if moral.plan else ()
    sides = [c for c in plan if c in now.hand and c.suit is not now.trump]
    for card in dict.fromkeys((*exits, *sides)):
        if card in moral.tempting or (yield from Solver(EFFORT).can(now.play(card), goal)):
            continue
        other = yield from _on_card(now, goal, plan, card)
        if other and other.technique is Technique.DRAW_TRUMPS:
            purposes = [p for p in other.purposes if p.kind is not Kind.KEEPS_EXIT]
            if moral.plan:  # The card that is to be thrown is the one to name.
                purposes = [
                    replace(p, cards=moral.pivot) if p.kind is Kind.BARS_ENTRY else p
                    for p in purposes
                ]
            if other.defeat and other.defeat.fate.kind in RUFFS:
                purposes.append(Point(Kind.BARS_RUFF, cards=other.pivot))
            return replace(moral, technique=other.technique, purposes=(*purposes, *moral.purposes))
    return moral


def idea_of_near_miss(problem: Problem, line: Cards, swap: Cards) -> Slices[Moral | None]:
    """How the play that would work with `swap[1]`, which is `line`, fails with `swap[0]`."""
    swapped = dict(zip(swap, swap[::-1], strict=True))
    plan, goal = Cards(swapped.get(card, card) for card in line), problem.goal
    laid = DISCARDS * problem.has_discard
    now = problem.after_discard(plan[:laid])
    tried = Cards(plan[laid : laid + now.is_my_turn])
    lost, solver = now.play(tried[0]) if tried else now, Solver(EFFORT)
    with suppress(OutOfEffort):
        side = yield from side_lost(solver, lost, goal)
        lines = yield from defeats(solver, now, lost, side, plan[laid:])
        moral = Moral(now=now, goal=goal, tempting=tried)
        tops = findings.top_trumps(now, goal.victim) if goal.victim else None
        if tops and len(tops.cards) == now.needed(goal):
            return replace(
                moral, tempting=Cards(), fault=Point(Kind.HAS_TOPS, tops.seat, tops.cards)
            )
        return _told_by_defeat(moral, lines, swap[0])
    return None


def _told_by_defeat(moral: Moral, lines: Sequence[Line], suspect: Card | None) -> Moral | None:
    """With no winning lines to compare, the pivot is the card that most often goes wrong."""
    goal, now = moral.goal, moral.now
    is_over = goal.victim is not None or lines[0].end.needed(goal) < 0
    held = now.hands[goal.counted_seat(now.seat)]

    def blame(card: Card) -> tuple[bool, float, int]:
        share = _share(lines, lambda line: line.wins(card) == is_over)
        return card == suspect and share > 0.5, share, -card.rank if is_over else card.rank

    pivot = max(held, key=blame)
    line = _typical([line for line in lines if line.wins(pivot) == is_over], pivot)
    if line is None:
        return None
    named, ducked = pivot, first_ducked(line) if line.turns[pivot] else None
    if suspect and suspect in held and suspect.suit is pivot.suit:
        low, high = sorted((suspect, pivot))
        is_equal = not any(low < rival < high for rival in now.rivals.of(pivot.suit))
        named = (
            suspect if is_equal and now.must_duck(goal) and suspect not in moral.tempting else pivot
        )
    return replace(moral, pivot=Cards([named]), defeat=story_of(line, pivot, also=ducked))


def _on_discard(problem: Problem, key: Cards, tempting: Cards) -> Slices[Moral | None]:
    good, bad, goal = problem.after_discard(key), problem.after_discard(tempting), problem.goal
    moral = Moral(now=problem.start, goal=goal, key=key, tempting=tempting)
    kept = tempting.without(key)
    aside = safe_anyway(good, max(kept.without(kept.of(good.trump)) or kept, key=lambda c: c.rank))
    tops, trumps, out = findings.top_trumps(good), bad.hand.of(bad.trump), bad.rivals.of(bad.trump)
    if tops and len(tops.cards) == goal.tricks < len(trumps) and len(out) <= 2 * DISCARDS:
        spare = trumps.without(tops.cards)
        sure = Cards(card for card in spare if all(card > rival for rival in out))
        is_safe = all(suit.is_safe for suit in safety_in(good) if suit.suit is not good.trump)
        return replace(
            moral,
            technique=Technique.COUNT,
            purposes=(Point(Kind.KEEPS_TOPS, cards=tops.cards),),
            fault=Point(Kind.SPARE_TOPS, 0, sure)
            if sure
            else Point(Kind.SPARE_TRUMPS, 0, spare, len(out)),
            aside=Point(Kind.SIDES_SAFE) if is_safe else aside,
        )
    fault = findings.discard_fault(bad, good, goal.tricks)
    if fault and fault.kind is FindingKind.KEEPS_NO_EXIT:
        return replace(moral, technique=Technique.KEEP_EXIT, fault=fault, aside=aside)
    if fault and fault.unsafe:
        return replace(moral, technique=Technique.LAY_DOWN_DANGER, fault=fault, aside=aside)
    solver = Solver(EFFORT)
    lines = yield from defeats(solver, bad, bad, (yield from side_lost(solver, bad, goal)), ())
    return _told_by_defeat(replace(moral, now=bad), lines, max(key.without(tempting)))


def _on_card(
    now: Situation, goal: Goal, plan: Sequence[Card], tempting: Card
) -> Slices[Moral | None]:
    """`plan` is the main line, from the key on."""
    solver, key = Solver(EFFORT), plan[0]
    lost = yield from side_lost(solver, now.play(tempting), goal)
    won = yield from side_won(solver, now.play(key), goal)
    bad = yield from defeats(solver, now, now.play(tempting), lost, plan)
    good = yield from successes(solver, now, now.play(key), won, won if goal.victim else lost, bad)
    if trumping := _trumping(goal, key, tempting, good, bad):
        return trumping
    every_success = good
    # Whether the pivot's holder wins more tricks after the tempting card than after the key.
    if goal.victim is None:
        is_more = _share(bad, lambda line: line.end.needed(goal) < 0) >= 0.5
        bad = [line for line in bad if (line.end.needed(goal) < 0) == is_more]
    else:
        is_more = _share(good, lambda line: line.end.needed(goal) > 0) >= 0.5
        good = [line for line in good if (line.end.needed(goal) > 0) == is_more]
    forks: list[tuple[float, int, Fork]] = []
    for pivot in sorted(
        c for c, seat in bad[0].seats.items() if seat == goal.counted_seat(now.seat)
    ):
        if now.must_duck(goal):
            beaten = [line for line in bad if line.wins_first(pivot)]
        else:
            beaten = [line for line in bad if line.wins(pivot) == is_more]
        made = [line for line in good if line.wins(pivot) != is_more]
        made = [line for line in made if goal.victim or not is_gift(line, pivot)]
        forced = [line for line in made if not is_slip(line, pivot)]
        defeat, success = _typical(beaten, pivot), _typical(forced or made, pivot)
        if defeat and success:
            gap = len(beaten) / len(bad) + len(made) / len(good)
            fork = (Sabotage if goal.victim else Fork)(
                goal, key, tempting, pivot, success, defeat, tuple(made)
            )
            forks.append((gap + _NEAR * fork.is_near, -len(forks), fork))
    if not forks:
        return None
    moral = max(forks)[-1].moral()
    if goal.victim is None:
        return moral
    technique = {Aim.AT_MOST: Technique.STARVE, Aim.AT_LEAST: Technique.PUSH_OVER}.get(won.aim)
    if technique:
        return replace(moral, technique=technique)
    return either_way(moral, every_success, bad)


def _trumping(
    goal: Goal, key: Card, tempting: Card, good: Sequence[Line], bad: Sequence[Line]
) -> Moral | None:
    """Where the key draws trumps, which would otherwise often trump a winner that you need."""
    saved = {card for card in good[0].start.hand if any(line.wins(card) for line in good)}
    ruffs = [
        (line, card)
        for line in bad
        if line.end.needed(goal) > 0
        for card in [each for each in trumped_winners(line) if each in saved][:1]
    ]
    if goal.victim is not None or 4 * len(ruffs) < len(bad):
        return None
    line, pivot = min(ruffs, key=lambda ruff: ruff[0].turns[ruff[1]])
    moral = Fork(goal, key, tempting, pivot, good[0], line, tuple(good)).moral()
    return moral if moral.technique is Technique.DRAW_TRUMPS else None


def _share(lines: Sequence[Line], holds: Callable[[Line], bool]) -> float:
    return sum(map(holds, lines)) / len(lines)


def _typical(lines: Sequence[Line], pivot: Card) -> Line | None:
    """The one in which the pivot soonest meets its commonest fate."""
    kinds = [fate_of(line, pivot).kind for line in lines]
    ranks = [
        (-kinds.count(kind), line.turns[pivot]) for kind, line in zip(kinds, lines, strict=True)
    ]
    return lines[ranks.index(min(ranks))] if lines else None
