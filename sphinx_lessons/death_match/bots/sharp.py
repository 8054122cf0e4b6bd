"""A bot that reasons about its own unseen cards, and about what the others are after."""

from collections import Counter, defaultdict
from collections.abc import Callable

from sphinx_lessons.cards import Card, Cards, Suit
from sphinx_lessons.death_match.bots.base import SeededBot
from sphinx_lessons.death_match.bots.careful import best_to_collect
from sphinx_lessons.death_match.odds import winning_chance
from sphinx_lessons.death_match.rules.sets import Goal, goals_met, goals_one_short, has_both_sets
from sphinx_lessons.death_match.rules.view import View, known_in
from sphinx_lessons.seeding import Dice

_SAMPLES = 48
_DECLARES_AT = 0.6
_DECLARES_UNDER_THREAT_AT = 0.35
_WORTH_OF_A_NEAR_SET = 0.3  # beside 1 for a set
_WORTH_OF_CERTAINTY = 0.1  # for each card of the set that it knows it holds
_WORTH_OF_A_BREAK = 0.8
_WORTH_OF_WHIM = 0.04  # or two sharp bots would make the same clash for ever


class Sharp(SeededBot):
    """Remembers what it lost, breaks up rivals' sets, avoids clashes and declares on the odds."""

    def declares(self, view: View) -> bool:
        chance = winning_chance(view)
        collected = [view.known_to(rival) for rival in _rivals(view)]
        if any(map(goals_met, collected)):
            return chance > 0  # a rival is about to win, so there is nothing to lose
        threatened = any(map(goals_one_short, collected))
        return chance >= (_DECLARES_UNDER_THREAT_AT if threatened else _DECLARES_AT)

    def signal(self, view: View) -> int:
        if self._is_restless(view):
            return self._any_card(view)
        dice = self._dice(view, "steal")
        gain, breaks, left_alone = _gains(view, dice), _breaks(view), _chances_of_no_clash(view)
        worth = [
            (gain(card) + _WORTH_OF_A_BREAK * breaks[card] + _WORTH_OF_WHIM * dice.fraction())
            * left_alone[card]
            for card in view.circle
        ]
        return worth.index(max(worth)) + 1 if worth else 0


def _rivals(view: View) -> list[int]:
    return [seat for seat in view.still_in if seat != view.seat]


def _goals_of(card: Card) -> tuple[int, Suit]:
    return card.rank, card.suit


def _possible_hands(view: View, dice: Dice) -> list[Cards]:
    """Samples of its own hand, none of which would have won automatically at any fan."""
    known, fans, unseen = view.known, dict.fromkeys(view.known_at_each_fan), view.unseen
    hands = []
    for _ in range(_SAMPLES):
        pool = list(unseen)
        guess = [pool.pop(dice.below(len(pool))) for _ in range(view.unknown_count)]
        if not any(has_both_sets((*fan, *guess)) for fan in fans if len(fan) + len(guess) > 5):
            hands.append(Cards((*known, *guess)))
    return hands or [known]


def _gains(view: View, dice: Dice) -> Callable[[Card], float]:
    """How much each card would add to its own hand."""
    hands = _possible_hands(view, dice)
    # Bit i is set if sample i is won already, is one card from this set, or is two cards from it.
    won = 0
    one_off: dict[int | Suit, int] = defaultdict(int)
    two_off: dict[int | Suit, int] = defaultdict(int)
    for bit, hand in enumerate(hands):
        for of, count in Counter(of for card in hand for of in _goals_of(card)).items():
            short = Goal(of).size - count
            won |= (short <= 0) << bit
            one_off[of] |= (short <= 1) << bit
            two_off[of] |= (short <= 2) << bit
    certain = Counter(of for card in view.known for of in _goals_of(card))

    def gain(card: Card) -> float:
        wins = won | one_off[card.rank] | one_off[card.suit]
        nears = sum((two_off[of] & ~wins).bit_count() for of in _goals_of(card)) / 2
        sure = max(certain[of] for of in _goals_of(card))
        likely = (wins.bit_count() + _WORTH_OF_A_NEAR_SET * nears) / len(hands)
        return likely + _WORTH_OF_CERTAINTY * sure

    return gain


def _breaks(view: View) -> dict[Card, float]:
    """The cards whose loss would spoil a set that a rival is one steal from knowing it has.

    Spoiling one set is worth little while other rivals are as close.
    """
    threats = [
        goal.among(collected)
        for collected in map(view.known_to, _rivals(view))
        for goal in goals_one_short(collected)
        if goal.among(view.circle.without(collected))
    ]
    return defaultdict(float, {card: 1 / len(threats) for held in threats for card in held})


def _chances_of_no_clash(view: View) -> dict[Card, float]:
    """Supposing that each rival collects towards a set."""
    chances: dict[Card, float] = defaultdict(lambda: 1.0)
    for rival in _rivals(view):
        lines = (line for seat, line in enumerate(view.hands) if seat != rival)
        wanted = best_to_collect(view.known_to(rival), [c for x in lines for c in known_in(x)])
        for card in wanted:
            chances[card] *= 1 - 0.9 / len(wanted)
    return chances
