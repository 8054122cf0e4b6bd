"""Sphinx 4: the safe-suit rule as a picture, and a count of the hands that are sure of zero."""

from collections import Counter
from functools import lru_cache
from itertools import combinations
from math import comb

from sphinx_lessons.cards import Cards, CardsLike, Suit
from sphinx_lessons.drawing import plots
from sphinx_lessons.drawing.cards import placed
from sphinx_lessons.drawing.picture import FELT, GOLD, Chart, Picture, label
from sphinx_lessons.errors import InputError
from sphinx_lessons.rows import Finding, Row
from sphinx_lessons.sphinx.explain.safe_suits import SuitSafety
from sphinx_lessons.sphinx.rules.pack import DEALT_CARDS, DISCARDS, PACK, read_cards

TRUMPS = (None, *Suit)
HANDS = comb(len(PACK), DEALT_CARDS)


def pair_up(holding: CardsLike) -> Chart:
    """Your cards in one suit, each below the card that it must go under."""
    mine = read_cards(holding).sorted()
    if len({card.suit for card in mine}) != 1:
        raise InputError('Give some cards of one suit, such as "6H 8H QH".')
    suit = SuitSafety(mine[0].suit, mine, PACK.of(mine[0].suit).without(mine))
    width = 110 + 66 * max(len(mine), len(suit.unseen), 4)
    parts = [f'<rect width="{width}" height="250" rx="14" fill="{FELT}"/>']
    for y, caption, row in ((14, "Still out", suit.unseen), (126, "Yours", mine)):
        parts.append(label(14, y + 44, caption, anchor="start"))
        parts += [placed(card, 100 + 66 * at, y, 56) for at, card in enumerate(row)]
    for at, (own, other) in enumerate(suit.pairs):
        parts.append(label(128 + 66 * at, 115, "under" if own < other else "OVER", fill=GOLD))
    parts.append(label(width / 2, 234, "Safe" if suit.is_safe else "Not safe", size=18))
    pairs: tuple[Row, ...] = tuple(
        {"Yours": str(own), "Still out": str(other), "Under": own < other}
        for own, other in suit.pairs
    )
    return Chart(Picture.of("".join(parts), width, 250, "").svg, suit.reason, pairs)


def judge_holding(dealt: Cards, suit: Suit, trump: Suit | None) -> tuple[bool, bool]:
    """Of all the cards dealt in one suit: are they no danger, and do they hold a sure way off lead?

    A trump is always a danger, since the others can throw theirs away. A lead is sure to lose
    only if it is under every card that is out, and too many are out for all to be discards.
    """
    out = PACK.of(suit).without(dealt)
    if suit is Suit.DIAMONDS and len(dealt) < DISCARDS:
        return False, False
    kept = Cards(dealt[:-DISCARDS]) if suit is Suit.DIAMONDS else dealt
    is_exit = bool(kept) and len(out) > 2 * DISCARDS and kept[-1] < out[0]
    if suit is trump:
        return not kept, is_exit and len(kept) == 1
    return SuitSafety(suit, kept, out).is_safe, is_exit


def is_sure_zero(twelve: Cards, trump: Suit | None, on_lead: bool) -> bool:
    """The lesson's rule, for one hand."""
    suits = [judge_holding(twelve.sorted().of(suit), suit, trump) for suit in Suit]
    if on_lead:
        return all(map(any, suits)) and any(is_exit for _, is_exit in suits)
    return all(is_safe for is_safe, _ in suits)


def sure_hands(trump: Suit | None, on_lead: bool, holding: CardsLike = "") -> int:
    """How many hands with the cards in `holding` pass `is_sure_zero`, counted a suit at a time."""
    held = _read_holding(holding)
    ways = Counter({(0, False): 1})  # by the cards so far, and whether they hold an exit
    for suit in Suit:
        longer: Counter[tuple[int, bool]] = Counter()
        kinds = _holdings(suit, suit is trump, held.of(suit))
        for (length, is_safe, is_exit), holdings in kinds.items():
            if is_safe or (on_lead and is_exit):
                for (size, has_exit), count in ways.items():
                    longer[size + length, has_exit or is_exit] += count * holdings
        ways = longer
    return ways[DEALT_CARDS, True] + (0 if on_lead else ways[DEALT_CARDS, False])


def overall_share(holding: CardsLike = "") -> float:
    """With each of the five kinds of trumps alike, and the lead one time in three."""
    counts = (sure_hands(trump, seat == 0, holding) for trump in TRUMPS for seat in range(3))
    return sum(counts) / (3 * len(TRUMPS) * _hands_with(holding))


def rarity_chart(holding: CardsLike = "") -> Chart:
    """Of the hands that have the cards in `holding`, such as "6S 6H": all hands, if it is empty."""
    hands = _hands_with(holding)
    series = {
        name: [1e6 * sure_hands(trump, on_lead, holding) / hands for trump in TRUMPS]
        for name, on_lead in (("Someone else leads", False), ("You lead", True))
    }
    labels = [trump.plural if trump else "none" for trump in TRUMPS]
    return plots.bar_chart("Sure zeros in a million hands", labels, series, x_title="Trumps")


def rarity_in_words(holding: CardsLike = "") -> Finding:
    hands, held = _hands_with(holding), _read_holding(holding)
    shares = {
        "with no trumps, if someone else leads": sure_hands(None, False, held) / hands,
        "with no trumps, if you lead": sure_hands(None, True, held) / hands,
        "over all trumps and seats": overall_share(held),
    }
    which = f"hands with {held}" if held else "hands"
    lines = [f"Of all {hands:,} {which}, the share that can be sure of zero:"]
    for case, share in shares.items():
        odds = f"1 in {1 / share:,.0f}" if 0 < share < 0.1 else f"{share:.0%}"
        lines.append(f"  {odds} {case}")
    return Finding("\n".join(lines), tuple({"Case": c, "Share": s} for c, s in shares.items()))


def _read_holding(holding: CardsLike) -> Cards:
    held = read_cards(holding)
    if len(held) > DEALT_CARDS:
        raise InputError(f"A hand has twelve cards, and that is {len(held)}.")
    return held


def _hands_with(holding: CardsLike) -> int:
    known = len(_read_holding(holding))
    return comb(len(PACK) - known, DEALT_CARDS - known)


@lru_cache(maxsize=64)
def _holdings(suit: Suit, is_trump: bool, held: Cards) -> Counter[tuple[int, bool, bool]]:
    cards = PACK.of(suit)
    return Counter(
        (length, *judge_holding(Cards(dealt), suit, suit if is_trump else None))
        for length in range(len(cards) + 1)
        for dealt in combinations(cards, length)
        if set(held) <= set(dealt)
    )
