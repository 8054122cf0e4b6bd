"""Sphinx 6: leading a high trump, and the five top trumps."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from sphinx_lessons import cards
from sphinx_lessons.cards import ACE, Card, Cards, CardsLike, Suit, SuitLike
from sphinx_lessons.course.experiments.evidence import (
    DEALS,
    TRIALS,
    Found,
    Trump,
    chance_of_making,
    estimate,
    expert_deals,
    is_trump,
    plot_shares,
    read_deals,
)
from sphinx_lessons.drawing.picture import Chart
from sphinx_lessons.drawing.plots import bar_chart
from sphinx_lessons.errors import InputError
from sphinx_lessons.sphinx.coach import advise
from sphinx_lessons.sphinx.explain.answer import Answer
from sphinx_lessons.sphinx.networks import self_play
from sphinx_lessons.sphinx.rules.bidding import bid_of
from sphinx_lessons.sphinx.rules.deal import Deal
from sphinx_lessons.sphinx.rules.pack import read_cards, read_trump
from sphinx_lessons.sphinx.rules.view import View
from sphinx_lessons.sphinx.solver.goals import Goal
from sphinx_lessons.sphinx.solver.situation import Situation
from sphinx_lessons.sphinx.solving import solve

# The nine cards kept, the discards, and the leads to compare.
Holding: TypeAlias = tuple[CardsLike, CardsLike, CardsLike]

# Hearts are trumps.
DOUBTFUL_QUEEN = "6D 10D 6H 7H 8H QH KH AH QC", "10S KS 10C", ("A♥", "Q♣", "6♦")
SIDE_WINNERS = "6D 8D KD AD QH KH AH 9C QC", "9D 6S JC", ("A♥", "A♦", "9♣")
_HAND_NAMES = ("First hand", "Second hand", "Third hand", "Fourth hand")
_SIDE_CARDS = "A7 K8 986"


def trumps_that_fall(deals: int = DEALS, trump: Trump = "any") -> dict[str, Found]:
    """When a top-three trump is led to one of the first three tricks."""
    played = expert_deals(deals, trump)
    if not is_trump(played).any():
        raise InputError('With no trumps, none can be led. Choose a suit, or "any".')
    trumps, ranks = (part.reshape(-1, 9, 3)[:, :3] for part in (is_trump(played), played.cards % 9))
    fallen = trumps[trumps[..., 0] & (ranks[..., 0] >= 6)][:, 1:].sum(axis=1)
    return {name: estimate(fallen == n) for n, name in enumerate(("neither", "one", "both"))}


def plot_trumps_that_fall(deals: int = DEALS, trump: Trump = "any") -> Chart:
    title = "An early lead of the ace, king or queen of trumps"
    return plot_shares(
        title, trumps_that_fall(deals, trump), x_title="Opponents who must give up a trump"
    )


def first_leads(holding: Holding, trump: Trump = "hearts", deals: int = TRIALS) -> dict[str, Found]:
    """How often South makes the bid after each first lead."""
    if isinstance(holding, str) or len(holding) != 3:
        raise InputError("Give each hand as (the nine cards kept, the discards, the leads to try).")
    nine, three, leads = map(read_cards, holding)
    fixed = {"hand": (*nine, *three), "discard": three, "trump": read_trump(trump)}
    return {str(lead): chance_of_making(deals, first_card=lead, **fixed) for lead in leads}


def plot_first_leads(*hands: Holding, trump: Trump = "hearts", deals: int = TRIALS) -> Chart:
    """Each hand is the nine cards kept, the discards, and the leads to compare."""
    if len(hands) > len(_HAND_NAMES):
        raise InputError("Give four hands at most.")
    chances = [first_leads(hand, trump, deals) for hand in hands or (DOUBTFUL_QUEEN, SIDE_WINNERS)]
    if len(set(map(len, chances))) > 1 or not chances[0]:
        raise InputError("Give each hand the same number of leads to compare, at least one.")
    names = _lead_names(list(zip(*chances, strict=True)), read_trump(trump))
    by_lead = zip(*(hand.values() for hand in chances), strict=True)
    return bar_chart(
        "How often the bid is made, by first lead",
        _HAND_NAMES[: len(chances)],
        dict(zip(names, by_lead, strict=True)),
        x_name="Hand",
        percent=True,
        y_range=(0, 1),
    )


def _lead_names(groups: Sequence[tuple[str, ...]], trump: Suit | None) -> list[str]:
    """A name for each group of leads: their kind if that tells them apart, or else the cards."""

    def kind(lead: Card) -> str:
        if lead.suit is trump:
            return "Ace of trumps" if lead.rank == ACE else "Lower trump"
        return "High side card" if lead.rank > 10 else "Low side card"

    kinds = [{kind(cards.card(lead)) for lead in group} for group in groups]
    if all(len(each) == 1 for each in kinds) and len(set().union(*kinds)) == len(kinds):
        return [each.pop() for each in kinds]
    return [", ".join(group) for group in groups]


def doubtful_queen_deal() -> Deal:
    """The first hand, with the other cards shuffled, just after the bids."""
    nine, three, _ = DOUBTFUL_QUEEN
    deals = self_play(1, hand=f"{nine} {three}", discard=three, trump="hearts", leader=0)
    return deals.deal(0).replay()[3]


def five_top_trumps(trump: SuitLike, side_cards: str = _SIDE_CARDS) -> Cards:
    """A K Q J 10 of trumps, with `side_cards` as the ranks of the other suits, lowest suit first.

    >>> five_top_trumps("hearts", "AK - 109876")
    K♦ A♦ 10♥ J♥ Q♥ K♥ A♥ 6♣ 7♣ 8♣ 9♣ 10♣
    """
    trump = cards.suit(trump)
    sides = str(side_cards).upper().replace("10", "T").replace(",", " ").split()
    ranks = "".join(sides).replace("-", "")
    if len(sides) != 3 or len(ranks) != 7 or not set(ranks) <= set("6789TJQKA"):
        raise InputError(
            f'Give seven ranks in three suits, such as "{_SIDE_CARDS}", with "-" for an empty suit.'
        )
    suits = [trump, *(suit for suit in Suit if suit is not trump)]
    holdings = zip(suits, ("AKQJT", *sides), strict=True)
    hand = [rank + suit.code for suit, held in holdings for rank in held if rank != "-"]
    return read_cards(hand).sorted()


def prove_five_tricks(trump: SuitLike = "spades", at_least: int = 5) -> Answer:
    """The solver's verdict on the five top trumps, with West to lead."""
    hand, trump = five_top_trumps(trump), cards.suit(trump)
    *_, king_and_eight, low = (hand.of(suit) for suit in Suit if suit is not trump)
    start = Situation.after_discard(hand, (*king_and_eight, low[0]), trump=trump, leader=1)
    return solve(start, Goal.at_least(at_least))


_PLANS: dict[str, Callable[[Cards, Suit], bool]] = {
    "Keep all five": lambda three, trump: not three.of(trump),
    "Lay down A, 10": lambda three, trump: three.of(trump) == (Card(trump, 10), Card(trump, ACE)),
    "Bid eight": lambda three, trump: bid_of(three) == 8,
}


def plans_for_five_trumps(
    side_cards: str = _SIDE_CARDS, deals: int = 200
) -> dict[str, list[Found]]:
    """Points a deal, by trump suit, for the discards that the coach likes best within each plan."""
    deals = read_deals(deals)
    points: dict[str, list[Found]] = {plan: [] for plan in _PLANS}
    for trump in Suit:
        hand = five_top_trumps(trump, side_cards)
        options = [cards.parse(o.move).sorted() for o in advise(View.of_hand(hand, trump=trump))]
        for plan, fits in _PLANS.items():
            if three := next((three for three in options if fits(three, trump)), None):
                played = self_play(deals, hand=hand, discard=three, trump=trump, leader=0)
                points[plan].append(estimate(played.scores[:, 0], digits=1))
            else:
                points[plan].append(None)
    return points


def plot_plans_for_five_trumps(side_cards: str = _SIDE_CARDS, deals: int = 200) -> Chart:
    """A plan that the hand cannot spell has no bar."""
    return bar_chart(
        "Points a deal with the five top trumps",
        [f"{suit} {suit.plural}" for suit in Suit],
        plans_for_five_trumps(side_cards, deals),
        x_title="Trumps",
        digits=1,
    )
