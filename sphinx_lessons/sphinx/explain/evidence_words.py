"""What a player can see that bears on a suit or a card, each as a clause of a reason."""

from sphinx_lessons.cards import Card, Suit
from sphinx_lessons.phrases import counted, listed, sentence
from sphinx_lessons.sphinx.explain.cause_words import higher_than, shown_out, what_beats
from sphinx_lessons.sphinx.explain.causes import End, Passing, Scene
from sphinx_lessons.sphinx.explain.standing import (
    FEW_OUT,
    above,
    below,
    can_be_trumped_by,
    guards,
    hides_better,
)
from sphinx_lessons.sphinx.explain.vocabulary import suit_noun, with_verb
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES
from sphinx_lessons.sphinx.rules.view import View

GONE = {
    Passing.UNOPPOSED: "laid down",
    Passing.LAID_DOWN: "laid down",
    Passing.DRAWN: "gone by then",
    Passing.THROWN: "thrown away",
    Passing.DUCKED: "held back",
}


def how_few(view: View, suit: Suit) -> str:
    out, noun = len(view.rivals.of(suit)), suit_noun(suit, view.trump)
    if not out:
        return f"nobody else has {noun}s"
    return f"{'only ' * (out <= FEW_OUT)}{counted(out, noun)} {'is' if out == 1 else 'are'} out"


def what_is_out(view: View, card: Card) -> str:
    """How a card stands in its suit."""
    higher, noun = higher_than(view, card), suit_noun(card.suit, view.trump)
    if not higher:
        return f"it is the top {noun}"
    if len(higher) <= 2:
        return f"the only higher {noun}{'s are' if higher[1:] else ' is'} {listed(higher)}"
    return f"{counted(len(higher), f'higher {noun}')} are out"


def laid_down_words(scene: Scene, suit: Suit) -> str:
    """What the others' bids suggest, if it is that they are short of a suit."""
    return f"their play suggests that they have laid {suit.plural} down" * (suit in scene.laid_down)


def _has_thrown(view: View, seat: int, suit: Suit) -> bool:
    plays = ((trick.led, *play) for trick in view.history for play in trick.plays)
    thrown = (card.suit for led, by, card in plays if by == seat and card.suit is not led)
    return suit is not view.trump and suit in thrown


def seen_short(view: View, seat: int, suit: Suit) -> str:
    """What suggests that one opponent is short of a suit, if anything does."""
    threw = f"{SEAT_NAMES[seat]} has thrown a {suit.singular} away"
    return shown_out(view, suit, [seat]) or threw * _has_thrown(view, seat, suit)


def why_short(view: View, suit: Suit) -> str:
    """The same for the two of them."""
    if view.rivals.of(suit) and (void := shown_out(view, suit, view.opponents)):
        return void
    if len(view.rivals.of(suit)) <= FEW_OUT:
        return how_few(view, suit)
    if names := [SEAT_NAMES[seat] for seat in view.opponents if _has_thrown(view, seat, suit)]:
        return f"{with_verb(names, 'has', 'have')} thrown a {suit.singular} away"
    return ""


def why_trumped(view: View, suit: Suit) -> str:
    armed = shown_out(view, suit, can_be_trumped_by(view, suit))
    others = [SEAT_NAMES[seat] for seat in view.opponents if suit not in view.voids[seat]]
    if not armed and len(others) == 1:  # The one who has shown out has no trumps either.
        return f"{others[0]} may be short of {suit.plural}"
    if armed or len(view.rivals.of(suit)) <= FEW_OUT:
        return armed or why_short(view, suit)
    able = [seat for seat in view.opponents if view.trump not in view.voids[seat]]
    if seen := next(filter(None, (seen_short(view, seat, suit) for seat in able)), None):
        return f"{seen}, and may have no more"
    return f"{SEAT_NAMES[able[0]] if len(able) == 1 else 'someone'} may be short of {suit.plural}"


def why_it_may_win(scene: Scene, card: Card, *, is_now: bool = False) -> str:
    """What lets a small card take a trick: this one, or else a later one."""
    view, suit, record = scene.view, card.suit, scene.records[card]
    passing, noun = record.passing_now if is_now else record.passing, suit_noun(suit, view.trump)
    out, lower, short = len(view.rivals.of(suit)), below(view, card), why_short(view, suit)
    others = [SEAT_NAMES[seat] for seat in view.opponents if suit not in view.voids[seat]]
    if out and len(others) == 1:
        if lower and passing is Passing.DUCKED:
            return f"{short}, and {others[0]} may want no trick, and duck"
        ways = ["duck it"] * bool(lower) + ["have none"] * (out <= FEW_OUT + 1)
        return f"{short}, and {others[0]} may {listed(ways, 'or') if ways else 'run out'}"
    is_laid_down = passing in (Passing.LAID_DOWN, Passing.UNOPPOSED)
    if not (out and above(view, card)):
        return short or what_is_out(view, card)
    if is_laid_down and out > 2 and (bids := laid_down_words(scene, suit)):
        return bids
    if passing is Passing.DUCKED:
        want = "the others seem to want few tricks, and" if scene.is_underbid else "they"
        return f"{want} {'can' if scene.is_underbid else 'may'} duck under it"
    if out <= FEW_OUT:
        return f"{short}, and may be {GONE[passing]}"
    if passing is Passing.THROWN:
        return f"they may throw their higher {noun}s away"
    if passing is Passing.DRAWN:
        return f"they may run out of higher {noun}s"
    return f"the higher {noun}s may be laid down"


def let_down_words(view: View, card: Card, end: End) -> str:
    """How a card that looks like a winner may fail, without its subject."""
    out = len(view.rivals.of(card.suit))
    few = f" (only {counted(out, card.suit.singular)} out)" if 0 < out <= FEW_OUT else ""
    if end is End.TRUMPED:
        return f"may be trumped{few}"
    if higher_than(view, card):
        return f"can lose to {what_beats(view, card)}"
    return f"may {'be trumped, or ' * bool(view.rivals.of(view.trump))}never get its turn{few}"


def hiding_words(view: View, card: Card, rival: Card) -> str:
    """A sentence on why the rival is the better guarded of two cards, if it is."""
    more, lower = guards(view, rival), [each for each in view.hand.of(card.suit) if each < card]
    if hides_better(view, rival, card) and len(more) > len(lower):
        behind = counted(len(more), "low card") if more[2:] else listed(more)
        has = f"only {listed(lower)}" if lower else "none"
        return f"{rival} has {behind} to hide behind; {card} has {has}."
    out = len(view.rivals.of(rival.suit))
    if 0 < out <= len(more) and len(view.rivals.of(card.suit)) > len(lower) > 0:
        enough = f"{how_few(view, rival.suit)}, so {rival} can hide behind {listed(more)}"
        return f"{sentence(enough)}; {card.suit.plural} may be led until {card} has to win."
    low, rival_low = (view.hand.of(each.suit)[0] for each in (card, rival))
    if (
        rival_low == rival
        or below(view, rival_low) >= below(view, low)
        or not above(view, rival_low)
    ):
        return ""
    under = [each for each in view.hand.of(rival.suit) if each < rival]
    if len(under) > len(lower) > 0:
        behind = counted(len(under), "card")
        return f"{rival} has {behind} to hide behind; {card} has only {listed(lower)}."
    lower_still = f"which is lower than any of your {card.suit.plural}"
    return f"{rival} is safer, as it can hide behind {rival_low}, {lower_still}."
