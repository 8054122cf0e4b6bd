"""How a card stands against those that the others may hold, as far as one seat can tell."""

from sphinx_lessons.cards import Card, Cards, Suit
from sphinx_lessons.sphinx.explain.count import unseen_above
from sphinx_lessons.sphinx.rules.view import View

FEW_OUT = 4  # unseen cards of a suit


def above(view: View, card: Card) -> int:
    """How many unseen cards of its suit beat a card."""
    return unseen_above(card, view.rivals)


def below(view: View, card: Card) -> int:
    return sum(other.suit is card.suit and other.rank < card.rank for other in view.rivals)


def is_high(view: View, card: Card) -> bool:
    """Whether a player would fear, or hope, that it may win: a trump, or in its suit's top half."""
    return card.suit is view.trump or above(view, card) <= below(view, card)


def is_low(view: View, card: Card) -> bool:
    """Whether it can be counted on to duck: at most a quarter of its rivals are lower."""
    return above(view, card) >= max(3 * below(view, card), 1)


def guards(view: View, card: Card) -> Cards:
    """The player's low cards that a higher one of their suit can hide behind."""
    lower = (each for each in view.hand.of(card.suit) if each < card)
    return Cards(each for each in lower if above(view, each) > below(view, each))


def guarded_by(view: View, card: Card, others: Cards) -> Card | None:
    """The highest of some cards of its suit, if a low card ducks a lead that none of them can."""
    if not others or below(view, card) == below(view, others[-1]) or others[-1] < card:
        return None
    is_lowest = below(view, card) < below(view, others[0])
    # Where the suit can go several rounds, a second low card is a guard too.
    is_pair = is_high(view, others[-1]) and len(view.rivals.of(card.suit)) > 2
    return others[-1] if (is_lowest or is_pair) and above(view, card) > below(view, card) else None


def is_scarce(view: View, suit: Suit) -> bool:
    """Whether the table has seen that the others are short of a suit."""
    is_void = any(suit in view.voids[seat] for seat in view.opponents)
    return is_void or len(view.rivals.of(suit)) <= FEW_OUT


def faces_a_ruff(view: View, suit: Suit) -> bool:
    """Whether anyone can see that a side suit may be trumped."""
    is_nearly_gone = suit is not view.trump and len(view.rivals.of(suit)) <= 2
    return bool(can_be_trumped_by(view, suit) or (is_nearly_gone and view.rivals.of(view.trump)))


def can_be_trumped_by(view: View, suit: Suit) -> tuple[int, ...]:
    """The opponents who have shown out of a side suit, and may have a trump."""
    if suit is view.trump or not view.rivals.of(view.trump):
        return ()
    return tuple(
        s for s in view.opponents if suit in view.voids[s] and view.trump not in view.voids[s]
    )


def hides_better(view: View, card: Card, than: Card) -> bool:
    """Of cards in two side suits, whether the first has the more guards."""
    are_alike = len({card.suit, than.suit, view.trump}) == 3
    return are_alike and len(guards(view, card)) > len(guards(view, than))


def runs(view: View, hand: Cards) -> list[Cards]:
    """A hand as runs of equals: cards of one suit with no card in play between them."""
    in_play = Cards(filter(None, (*view.unseen, view.trick.winning_card)))
    found: dict[object, list[Card]] = {}
    for card in hand.sorted():
        beaten = sum(other.rank < card.rank for other in in_play.of(card.suit))
        found.setdefault((card.suit, beaten), []).append(card)
    return [Cards(run) for run in found.values()]


def is_sure_to_win(view: View, card: Card) -> bool:
    """Whether no unseen card that a later seat may hold could beat `card`."""
    trick = view.trick.plus(card)
    later = view.opponents[: 3 - len(trick.cards)]
    return trick.winning_card == card and not any(
        trick.would_lead(other)
        for other in view.unseen
        if any(other.suit not in view.voids[seat] for seat in later)
    )
