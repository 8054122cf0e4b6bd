"""Why a discard lays down what a learner would keep: an ace, a top trump or every trump."""

from collections.abc import Iterable

from sphinx_lessons.cards import ACE, QUEEN, Card, Cards
from sphinx_lessons.phrases import listed
from sphinx_lessons.sphinx.explain.cause_words import Said
from sphinx_lessons.sphinx.explain.count import spellings
from sphinx_lessons.sphinx.explain.standing import above, below
from sphinx_lessons.sphinx.explain.vocabulary import with_verb
from sphinx_lessons.sphinx.rules.bidding import bid_of
from sphinx_lessons.sphinx.rules.view import View

_FIRST = 10  # the weight of what a learner will ask about before anything else
_HIGH_BID = 5


def sacrifice_words(view: View, three: Cards, agreed: Iterable[Card]) -> Said:
    """Cards that are `agreed` already get no word, unless only the spelling needs them."""
    kept, bid = view.hand.without(three), bid_of(three)
    if (trumps := three.of(view.trump).without(agreed)) and not kept.of(view.trump):
        return _every_trump(view, trumps)
    tops = Cards(c for c in three if c.rank >= (QUEEN if c.suit is view.trump else ACE))
    if bid >= _HIGH_BID and (needed := Cards(c for c in tops if _must_go(view, c, bid))):
        return Said(f"{with_verb(needed, 'goes', 'go')} only to spell {bid}.", _FIRST)
    if not (tops := tops.without(agreed)):
        return Said("", 0)
    if not bid:
        return Said(f"{listed(tops)} would be hard to lose with.", 7)
    goes = with_verb(tops, "goes", "go")
    if not any(kept.of(card.suit) for card in tops):
        empty = listed(dict.fromkeys(card.suit.plural for card in tops))
        if kept.of(view.trump):
            return Said(f"Even {goes}, so that you can trump {empty}.", 7)
        return Said(f"Even {goes}, so that you can throw spare winners on {empty}.", 8)
    if tops.of(view.trump):
        return Said(f"{goes} too, as a spare high trump is hard to lose with.", 7)
    return Said(f"{goes} too, or you may win more than {bid}.", 7)


def _every_trump(view: View, trumps: Cards) -> Said:
    why = "neither sure to win nor easy to lose"
    if sure := Cards(card for card in trumps if not above(view, card)):
        trumps, why = sure, f"{'tricks' if sure[1:] else 'a trick'} that you cannot refuse"
    weight = _FIRST if trumps[-1].rank >= QUEEN else 9 * (below(view, trumps[-1]) > 0)
    return Said(f"{with_verb(trumps)} {why}, so lay down every trump.", weight)


def _must_go(view: View, card: Card, bid: int) -> bool:
    """Whether every way to spell the bid takes the whole of this card's suit."""
    ways = (each for each in spellings(view.hand) if bid_of(each) == bid)
    return all(len(way.of(card.suit)) == len(view.hand.of(card.suit)) for way in ways)
