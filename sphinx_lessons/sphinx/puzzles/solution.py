"""A puzzle's solution, put together from the findings about it."""

from sphinx_lessons.cards import Cards, Suit
from sphinx_lessons.phrases import counted, listed, sentence
from sphinx_lessons.sphinx.explain import findings
from sphinx_lessons.sphinx.explain.finding_words import said
from sphinx_lessons.sphinx.explain.findings import FindingKind
from sphinx_lessons.sphinx.explain.safe_suits import safety_in
from sphinx_lessons.sphinx.explain.vocabulary import play_or_lead
from sphinx_lessons.sphinx.puzzles.idea import after_moves
from sphinx_lessons.sphinx.puzzles.problem import Problem
from sphinx_lessons.sphinx.rules.pack import DISCARDS
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES
from sphinx_lessons.sphinx.solver.goals import Goal
from sphinx_lessons.sphinx.solver.situation import Situation

FOLLOW_THE_RULE = "Every suit is safe, so each time play your highest card that loses."


def why_yes(problem: Problem, key: Cards, trap: Cards, line: Cards, moral: str) -> str:
    """The moral, with all that it leaves unsaid. An author's may say nothing of the first move."""
    goal, parts = problem.goal, ["**It can be done.**"]
    laid = DISCARDS if problem.has_discard else 1
    named = sorted((card for card in key if str(card) in moral), key=lambda c: moral.index(str(c)))
    first = line[:laid] if problem.has_discard else named[:1] or line[:1]
    if len(trap) == laid and all(str(card) in moral for card in (*first, *trap)):
        others = "" if problem.has_discard else _work_too(key.without(first))
        return f"{parts[0]}\n{moral} {others}".strip()
    start = problem.after_discard(key if problem.has_discard else "")
    if problem.has_discard:
        parts.append(f"Discard {listed(key)}.")
        exits = findings.exits(start) if start.is_my_turn else ()
        if safe := [card for card in exits if findings.is_sure_to_duck(start.play(card), goal)]:
            lead = advice(start, Cards(safe[:1]), goal)
            parts += [lead] * (f"Lead {safe[0]}" not in moral)
        elif goal.tricks:
            parts.append(_plan(start, goal))
    elif key:
        parts.append(advice(start, Cards(sorted(key, key=lambda c: c not in line[:1])), goal))
    if not start.is_my_turn and findings.is_sure_to_duck(start, goal):
        looks_risky = (s for s in safety_in(start) if s.pairs and s.mine[-1] > s.unseen[0])
        parts += [*(suit.reason for suit in looks_risky), FOLLOW_THE_RULE]
    elif not start.is_my_turn and not problem.has_discard:
        parts.append("Whatever they lead, you have an answer.")
    if not all(str(card) in moral for card in trap):
        parts.append(avoided(problem, key, trap))
    return f"{' '.join(filter(None, parts))}\n{moral}".strip()


def why_not(problem: Problem, near_miss: Cards, moral: str) -> str:
    parts = ["**There is no guarantee.** Every line can be beaten."]
    if problem.start.must_duck(problem.goal):
        start = problem.after_best_ducking_discard
        if start.is_my_turn and not start.trick.cards and not findings.exits(start):
            parts.append(_no_exit(start, problem.goal))
        if (trumps := start.hand.of(start.trump)) and not near_miss:
            parts.append(f"A trump is always a danger, and you hold {listed(trumps)}.")
        suits = [card.suit for card in near_miss] or list(Suit)
        parts += [s.reason for s in safety_in(start) if not s.is_safe and s.suit in suits]
    parts += [moral] * bool(moral)
    if near_miss:
        parts.append(
            f"It is close: swap your {near_miss[0]} for {near_miss[1]}, and it is certain."
        )
    return " ".join(parts)


def _no_exit(start: Situation, goal: Goal) -> str:
    lows = (held[0] for suit in Suit if (held := start.hand.of(suit)))
    low = min(lows, key=lambda card: sum(card > each for each in start.rivals.of(card.suit)))
    why = said(findings.fault_of(start, low, goal, Cards()))
    return f"No lead is sure to lose, not even {low}. {why}".strip()


def avoided(problem: Problem, key: Cards, trap: Cards) -> str:
    """The natural first move that fails, if the trap is one."""
    start, goal = problem.start, problem.goal
    if problem.has_discard and len(trap) == DISCARDS:
        fault = discard_fault(problem, trap, key)
        return f"The natural discard, {trap}, can be beaten. {fault}".strip()
    if not problem.has_discard and len(trap) == 1:
        fault = said(findings.fault_of(start, trap[0], goal, key))
        return f"The natural {trap[0]} fails. {fault}".strip()
    return ""


def line_told(problem: Problem, line: Cards, guaranteed: bool) -> str:
    """A trick to a line, with its winning card in bold."""
    end, told = after_moves(problem, line), []
    for number, trick in enumerate((*end.history, end.trick), start=1):
        best = trick.winning_card if trick.is_complete else None
        plays = (
            f"{SEAT_NAMES[seat] if seat else 'you'} {f'**{card}**' if card == best else card}"
            for seat, card in trick.plays
        )
        told += [f"{number}. {sentence(', '.join(plays))}"] * bool(trick.cards)
    title = (
        "Against one stubborn defence" if guaranteed else "Here is how the natural play is beaten"
    )
    laid = f", with {listed(line[:DISCARDS])} laid down" if problem.has_discard else ""
    return "\n".join([f"{title}{laid}:", *told]) if told else ""


def advice(now: Situation, right: Cards, goal: Goal) -> str:
    """Which cards to play, and what the first of them does."""
    first, *others = right
    if goal.victim:
        effect = findings.effect_on_victim(now, first, goal.victim)
    else:
        effect = findings.effect_of(now, first)
    parts = [f"{sentence(play_or_lead(now.trick))} {first}.", said(effect)]
    is_plain = effect.kind is not FindingKind.THROWN_AWAY
    loses = now.seat not in findings.possible_winners(now, first)
    if is_plain and loses and findings.is_sure_to_duck(now.play(first), goal):
        parts.append("Then every suit is safe.")
    if others:
        parts.append(_work_too(Cards(others)))
    return " ".join(parts)


def _work_too(others: Cards) -> str:
    return f"{listed(others)} {'work' if others[1:] else 'works'} too." if others else ""


def discard_fault(problem: Problem, three: Cards, right: Cards) -> str:
    start, better = problem.after_discard(three), problem.after_discard(right)
    return said(findings.discard_fault(start, better, problem.goal.tricks))


def suit_reason(problem: Problem, suit: Suit) -> str:
    """The safe-suit rule in one suit, after the best discard if there is one."""
    return safety_in(problem.after_best_ducking_discard)[suit.value].reason


def _plan(start: Situation, goal: Goal) -> str:
    trumps = start.hand.of(start.trump)
    sides = [suit for suit in safety_in(start) if suit.suit is not start.trump]
    if len(trumps) != goal.tricks or not all(suit.is_safe for suit in sides):
        return ""
    tricks = f"{listed(trumps)} for your {counted(goal.tricks, 'trick')}"
    return f"That leaves {tricks}, and every other suit safe."
