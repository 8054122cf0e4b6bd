"""Six opponents, evenly spaced in strength. Each below the top lacks a technique, and none slips.

benchmarks/ladder.py measures the steps.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

from sphinx_lessons.cards import KING, Card, Cards, Suit
from sphinx_lessons.sphinx.bots.base import Bot, cards_to_choose_from, hand_to_bid_with
from sphinx_lessons.sphinx.bots.card_follower import CardFollower
from sphinx_lessons.sphinx.bots.expert import Expert
from sphinx_lessons.sphinx.bots.novice import Novice
from sphinx_lessons.sphinx.explain.count import spellings
from sphinx_lessons.sphinx.explain.instinct import first_thoughts
from sphinx_lessons.sphinx.networks import imagination, policy
from sphinx_lessons.sphinx.networks.weights import trained
from sphinx_lessons.sphinx.rules.bidding import bid_of
from sphinx_lessons.sphinx.rules.pack import PACK
from sphinx_lessons.sphinx.rules.view import View


@dataclass(frozen=True)
class Blend:
    """A bot that bids in one way, and plays in another."""

    bidding: Callable[[View], Cards]
    playing: Callable[[View], Card]

    def discard(self, view: View) -> Cards:
        return self.bidding(view)

    def play(self, view: View) -> Card:
        return self.playing(view)


def bid_aces_and_kings(view: View) -> Cards:
    """Bid as near as it can to a trick for each ace and king kept, and lay down low cards.

    >>> bid_aces_and_kings(View.of_hand("6D 7D QD 8S KS AS 6H 9H JH 7C TC AC", trump="hearts"))
    6♦ 7♦ 7♣
    """
    hand = hand_to_bid_with(view)

    def misfit(three: Cards) -> tuple[int, int]:
        honours = sum(card.rank >= KING for card in hand.without(three))
        return abs(bid_of(three) - honours), sum(card.rank for card in three)

    def lowest_like(three: Cards) -> Cards:
        return Cards(c for suit in Suit for c in hand.of(suit).sorted()[: len(three.of(suit))])

    return min(map(lowest_like, spellings(hand)), key=misfit).sorted()


def play_first_thought(view: View) -> Card:
    """Try for every trick until the bid is reached, and only then start ducking."""
    legal = cards_to_choose_from(view)
    return first_thoughts(legal, view.trick, view.unseen, hungry=view.tricks_needed != 0)[0]


def play_own_hand(view: View) -> Card:
    """The plain network's card. It is not told who played what, so it cannot read a bid."""
    cards_to_choose_from(view)
    table = imagination.table_of(view)
    unread = replace(table, remembers=table.remembers & False)
    return PACK[int(policy.best_cards(trained("plain"), unread)[0])]


@dataclass(frozen=True)
class Rung:
    """`bot` makes the player from a seed. `points_lost` is about what its mistakes cost a deal."""

    name: str
    about: str
    bot: Callable[[int], Bot]
    points_lost: float


LADDER = (
    Rung(
        "Mouse",
        "Bids a trick for each ace and king, and grabs tricks with no plan for stopping.",
        lambda _: Blend(bid_aces_and_kings, play_first_thought),
        5.3,
    ),
    Rung(
        "Hare",
        "Bids sensibly, but leads a trump only when it has nothing else.",
        lambda _: Blend(CardFollower().discard, Novice().play),
        4.2,
    ),
    Rung(
        "Dog",
        "Plays by rules of thumb, but hangs on to trumps that it does not need.",
        lambda _: CardFollower(without=["lose-early"]),
        3.4,
    ),
    Rung(
        "Bear",
        "Bids well and plays its own hand well, but never guesses your bid.",
        lambda _: Blend(Expert(wary=True).discard, play_own_hand),
        2.5,
    ),
    Rung(
        "Fox",
        "Guesses your bid and wrecks it when that pays, but bids by rule of thumb.",
        lambda _: Blend(CardFollower().discard, Expert(samples=0).play),
        1.6,
    ),
    Rung(
        "Owl",
        "Bids well, guesses your bid, looks ahead, and expects you to play well.",
        lambda seed: Expert(seed, wary=True),
        0.5,
    ),
)
