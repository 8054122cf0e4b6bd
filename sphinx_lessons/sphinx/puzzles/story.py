"""What becomes of one card in a line, and the few earlier plays that bring that about."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from sphinx_lessons.cards import Card, Cards
from sphinx_lessons.sphinx.explain.morals import Point, Story
from sphinx_lessons.sphinx.explain.morals import PointKind as Kind
from sphinx_lessons.sphinx.puzzles.lines import Line
from sphinx_lessons.sphinx.rules.trick import Trick

RUFFS = (Kind.TRUMPED, Kind.TRUMPED_BY_VOID)
_MOST_STEPS = 2


def beaters(line: Line, pivot: Card) -> Cards:
    """The higher cards of its suit that the other two may hold at the start."""
    start, owner = line.start, line.seats[pivot]
    others = Cards((*start.hand, *start.rivals)).without(start.hands[owner])
    return Cards(card for card in others.of(pivot.suit).sorted() if card > pivot)


def fate_of(line: Line, pivot: Card) -> Point:
    trick, owner, start = line.trick_of(pivot), line.seats[pivot], line.start
    lead, best = trick.cards[0], trick.winning_card
    assert best is not None
    if best != pivot:
        if pivot.suit not in (trick.led, trick.trump):
            return Point(Kind.THROWN, trick.leader, (lead,))
        if best.suit is pivot.suit:
            return Point(Kind.BEATEN, trick.winner, (best,))
        is_void = pivot.suit in start.voids[trick.winner] or (
            start.is_open and not start.hands[trick.winner].of(pivot.suit)
        )
        held = start.hands[trick.winner].without(_played_before(line, pivot))
        is_forced = start.is_open and len(held) == len(held.of(trick.trump))
        kind = Kind.TRUMPED_BY_VOID if is_void else Kind.TRUMPED
        return Point(kind, trick.winner, (best,), is_forced)
    higher = beaters(line, pivot)
    is_top = not higher.without(_played_before(line, pivot))
    late = Cards(card for card in higher if line.turns.get(card))
    if pivot.suit is trick.trump and line.turns[pivot] and is_top and (owner or not late):
        return Point(Kind.WINS_SURE, owner, late)
    if lead == pivot:
        return _winning_lead(line, pivot)
    if lead in start.trick.cards:
        return Point(Kind.WINS_NOW, owner)
    if pivot.suit is not trick.led:
        return Point(Kind.WINS_TRUMPING, trick.leader, (lead,))
    earlier = _played_before(line, pivot)
    guards = (c for c in earlier.of(pivot.suit) if line.seats[c] == owner and c < lead)
    return Point(Kind.WINS_LED_TO, trick.leader, (lead, *guards))


def story_of(
    line: Line,
    pivot: Card,
    watched: Collection[Card] = (),
    *,
    also: Point | None = None,
) -> Story:
    """`watched` are cards that matter in the other line: if one goes early here, that is told.

    `also` is a step that is told in any case.
    """
    fate, trick, owner = fate_of(line, pivot), line.trick_of(pivot), line.seats[pivot]
    found = (_steps_to_win if line.wins(pivot) else _steps_to_lose)(line, pivot, fate, watched)
    steps: dict[tuple[Card, ...], Point] = {}
    for step in found:
        # What the losing side does of its own free will is no part of the cause.
        is_forced = (
            not step.cards or line.first_move in step.cards or step.kind is Kind.MADE_TO_TRUMP
        )
        if step.seat or is_forced:
            steps.setdefault(step.cards[:1], step)
    for fall in [step for step in steps.values() if step.kind is Kind.FALLS]:
        steps.pop(fall.cards[1:], None)  # that the higher card wins goes without saying
    order = list(line.seats)
    chosen = list(steps.values())[:_MOST_STEPS]
    if also and all(step.cards[:1] != also.cards[:1] for step in chosen):
        chosen.append(also)
    for link in _links(line, pivot, tuple(chosen)) if line.start.is_open else ():
        if all(link.cards[0] not in step.cards for step in chosen):
            chosen.append(link)
    told = sorted(chosen, key=lambda step: order.index(step.cards[0]) if step.cards else len(order))
    told = [_overtrump(line, step) or step for step in told]
    told = [replace(s, number=line.turns[s.cards[0]]) if s.cards else s for s in told]
    held = line.start.hands[owner]
    so_far = replace(trick, cards=Cards(trick.cards[: trick.cards.index(pivot)]))
    legal = so_far.legal_from(held.without(_played_before(line, pivot)))
    is_forced = len(set(map(so_far.would_lead, legal))) == 1
    suit_held, can_stop = len(held.of(trick.led)), bool(owner) and _can_stop(line, pivot)
    return Story(tuple(told), fate, line.turns[pivot], is_forced, suit_held, can_stop)


def _can_stop(line: Line, pivot: Card) -> bool:
    """Whether you let another player's pivot win a later trick, when you could beat it."""
    trick, held = line.trick_of(pivot), line.start.hand.without(_played_before(line, pivot))
    so_far = replace(trick, cards=Cards(trick.cards[: -trick.leader % 3]))
    is_after = line.wins(pivot) and pivot in so_far.cards and line.turns[pivot] > 0
    return is_after and any(map(so_far.would_lead, so_far.legal_from(held)))


def ruff_in(trick: Trick) -> Point | None:
    """That an opponent wins the trick by trumping."""
    best = trick.winning_card
    is_ruff = best is not None and trick.winner and best.suit is not trick.led
    return Point(Kind.RUFFS, trick.winner, (best, trick.cards[0])) if best and is_ruff else None


def _links(line: Line, pivot: Card, steps: Collection[Point]) -> Iterator[Point]:
    """The plays without which the steps could not be followed from the diagram."""
    first, owner = line.tricks[0], line.seats[pivot]
    for step in steps:
        if step.kind is Kind.PUTS_IN and step.seat and (at := line.turns[step.cards[0]]):
            entry = line.tricks[at - 1]
            assert entry.winning_card is not None
            yield ruff_in(entry) or _going(line, entry.winning_card)
        if step.kind in (Kind.USES_UP_ON, Kind.MADE_TO_TRUMP) and first.leader == 0:
            looming = _overtrump(line, step)
            seat = (looming or step).seat
            held = line.start.hands[seat].of(first.led)
            if seat and len(held) == 1 and line.trick_of(step.cards[0]).led is first.led:
                yield Point(Kind.RUNS_OUT, seat, held)
    if line.wins(pivot) and line.trick_of(pivot).leader == owner and pivot.suit is not first.trump:
        for card in beaters(line, pivot):
            trick = line.trick_of(card)
            if line.turns[card] < line.turns[pivot] and line.seats[card]:
                ruff = ruff_in(trick) if trick.cards[0] == card else None
                yield ruff or _going(line, card)


def _overtrump(line: Line, step: Point) -> Point | None:
    """Why you trump high, where the last player could overtrump a low one."""
    if step.kind is not Kind.MADE_TO_TRUMP:
        return None
    card, earlier = step.cards[0], _played_before(line, step.cards[0])
    trick, hands = line.trick_of(card), [hand.without(earlier) for hand in line.start.hands]
    last, low = trick.plays[-1][0], min(hands[0].of(card.suit))
    can_beat = any(low < trump < card for trump in hands[last].of(card.suit))
    is_looming = last and can_beat and not hands[last].of(trick.led)
    return Point(Kind.OVERTRUMP_LOOMS, last, (*step.cards, low)) if is_looming else None


def is_gift(line: Line, pivot: Card) -> bool:
    """Whether the pivot wins only as a card that could beat it is thrown away, or held back."""
    thrown = (
        _going(line, card) for card in beaters(line, pivot) if card in _played_before(line, pivot)
    )
    is_ducked = fate_of(line, pivot).kind is Kind.WINS_DUCKED
    return line.wins(pivot) and (is_ducked or any(step.kind is Kind.THROWS for step in thrown))


def is_left_top(line: Line, pivot: Card) -> bool:
    """Whether a card that could beat the pivot is dropped under a higher one, with no need."""
    return any(
        line.turns[low] > line.turns[card] and _going(line, card).kind is Kind.FALLS
        for card in beaters(line, pivot)
        if card in _played_before(line, pivot)
        for low in line.start.hands[line.seats[card]].of(pivot.suit)
        if low < card
    )


def is_slip(line: Line, pivot: Card) -> bool:
    """Whether the pivot loses only as an opponent throws or trumps it with no need."""
    fate, owner = fate_of(line, pivot), line.seats[pivot]
    if fate.kind is Kind.THROWN:
        return bool(owner) and any(t.winner == owner for t in line.tricks[: line.turns[pivot]])
    return fate.kind in RUFFS and bool(fate.seat) and not fate.number


def beater_gone(line: Line, pivot: Card) -> Point | None:
    """How the cards that could have beaten the pivot are got rid of, on other suits."""
    leader, higher, is_trump = (
        line.trick_of(pivot).leader,
        beaters(line, pivot),
        pivot.suit is line.start.trump,
    )
    gone = [
        c
        for c in _played_before(line, pivot)
        if c in higher and line.trick_of(c).led is not pivot.suit
    ]
    for seat in (
        (3 - line.seats[pivot] - leader, *[leader] * is_trump) if line.start.is_open else ()
    ):
        if spent := tuple(card for card in gone if line.seats[card] == seat):
            if is_trump and not spent[1:]:
                return Point(Kind.USES_UP_ON, seat, (*spent, line.trick_of(spent[0]).cards[0]))
            return Point(Kind.USES_UP if is_trump else Kind.THROWS, seat, spent)
    return None


def exit_taken(line: Line, pivot: Card, exits: Cards) -> Point | None:
    """That an opponent leads the suit of one of your `exits`, before your pivot wins."""
    for exit in exits.without(exits.of(pivot.suit)):
        trick = line.trick_of(exit)
        is_drawn = 0 != trick.leader == trick.winner and trick.led is exit.suit
        if is_drawn and 0 < line.turns[exit] < line.turns[pivot]:
            return Point(Kind.TAKES_EXIT, trick.leader, (trick.cards[0], exit))
    return None


def first_ducked(line: Line) -> Point | None:
    """That your first lead wins only as an opponent, who could beat it, plays under it."""
    trick, hands = line.tricks[0], line.start.hands
    for seat, card in trick.plays[1:] if trick.leader == trick.winner == 0 else ():
        if any(held > trick.cards[0] for held in hands[seat].of(trick.led)):
            return Point(Kind.DUCKS, seat, (card,))
    return None


def trumped_winners(line: Line) -> list[Card]:
    """Your cards that are trumped when no higher one of their suit is left."""
    return [
        card
        for card, seat in line.seats.items()
        if seat == 0
        and fate_of(line, card).kind in RUFFS
        and not beaters(line, card).without(_played_before(line, card))
    ]


def exit_before(line: Line, pivot: Card) -> Card | None:
    """The card with which you first give the lead away, ahead of the pivot's trick."""
    exits = (t.cards[0] for t in line.tricks[1 : line.turns[pivot]] if t.leader == 0 != t.winner)
    return next(exits, None)


def _played_before(line: Line, pivot: Card) -> Cards:
    return Cards(card for card in line.seats if line.turns[card] < line.turns[pivot])


def _winning_lead(line: Line, pivot: Card) -> Point:
    start, owner, trick = line.start, line.seats[pivot], line.trick_of(pivot)
    earlier = _played_before(line, pivot)
    others = Cards((*start.hand, *start.rivals)).without(start.hands[owner]).of(pivot.suit)
    left, higher = others.without(earlier), beaters(line, pivot).without(earlier)
    under = [(seat, card) for seat, card in trick.plays[1:] if card.suit is pivot.suit]
    if not left:
        return Point(Kind.WINS_LONG if others else Kind.WINS_ALONE, owner)
    if not higher:
        gone = beaters(line, pivot)
        return Point(Kind.WINS_SET_UP if gone else Kind.WINS_TOP, owner, gone)
    for seat, card in under:
        if not start.is_open or any(each in start.hands[seat] for each in higher):
            return Point(Kind.WINS_DUCKED, seat, (card,))
    return Point(Kind.WINS_BY_DISCARDS, owner, left)


def _going(line: Line, card: Card) -> Point:
    """How a card leaves its hand."""
    trick, seat = line.trick_of(card), line.seats[card]
    if line.wins(card):
        return Point(Kind.GETS_IN, seat, (card,))
    if card.suit not in (trick.led, trick.trump):
        return Point(Kind.THROWS, seat, (card,))
    assert trick.winning_card is not None
    return Point(Kind.FALLS, seat, (card, trick.winning_card))


def _steps_to_win(
    line: Line, pivot: Card, fate: Point, watched: Collection[Card]
) -> Iterator[Point]:
    """The most telling first."""
    owner, at, earlier = line.seats[pivot], line.turns[pivot], _played_before(line, pivot)
    first_move = line.first_move
    gone = [_going(line, card) for card in earlier if card in watched and line.seats[card] != owner]
    higher = [_going(line, card) for card in earlier if card in beaters(line, pivot)]
    higher = [step for step in higher if step.cards[0] != first_move or step.kind is Kind.FALLS]
    at_once = [step for step in higher if not line.turns[step.cards[0]]]
    if fate.kind in (Kind.WINS_LED_TO, Kind.WINS_TRUMPING, Kind.WINS_SURE):
        # Only a card that the first move itself draws, or lets go, is part of the cause.
        yield from (
            step
            for step in (*gone, *at_once)
            if not line.turns[step.cards[0]]
            and (step.kind is Kind.THROWS or first_move in step.cards[1:])
            and step.cards[0] != first_move
        )
        return
    yield from (*(step for step in gone if step.cards[0] != first_move), *(at_once or higher[-1:]))[
        :1
    ]
    if line.trick_of(pivot).leader == owner and pivot.suit is not line.start.trump:
        entries = [t for t in line.tricks[:at] if t.winner == owner != t.leader]
        if entries and entries[-1].cards[0] not in (first_move, *line.start.trick.cards):
            yield Point(Kind.PUTS_IN, entries[-1].leader, (entries[-1].cards[0],))
        elif entries and owner:
            yield _going(line, entries[-1].winning_card or pivot)
        elif at and all(t.winner == owner for t in line.tricks[:at]) and not (higher or gone):
            yield Point(Kind.KEEPS_LEAD, owner)
    yield from at_once


def _steps_to_lose(
    line: Line, pivot: Card, fate: Point, watched: Collection[Card]
) -> Iterator[Point]:
    owner, earlier = line.seats[pivot], _played_before(line, pivot)
    first_move = line.first_move
    for card in earlier:
        if card in watched and card != first_move:
            if line.seats[card] != owner and (step := _going(line, card)).cards[1:] == (
                first_move,
            ):
                yield step
            elif not owner and line.wins(card) and card.suit is not line.trick_of(card).led:
                ruff = Point(Kind.MADE_TO_TRUMP, owner, (card, line.trick_of(card).cards[0]))
                yield from [ruff] * (fate.kind is Kind.BEATEN)
    if fate.kind is Kind.TRUMPED and line.start.is_open:
        held = [card for card in earlier.of(pivot.suit) if line.seats[card] == fate.seat]
        if thrown := tuple(card for card in held if line.trick_of(card).led is not card.suit):
            yield Point(Kind.THROWS, fate.seat, thrown)
    first = line.tricks[0].winning_card
    if first in earlier and line.tricks[0].winner == line.trick_of(pivot).leader != 0:
        assert first is not None
        yield from [_going(line, first)] * (first not in line.start.trick.cards)
