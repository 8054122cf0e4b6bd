"""Questions for a reader who has only the tactics card, and `CardFollower`'s answers apart.

A card that can be followed leads its reader to 16 of the 20 bids, and 36 of the 40 cards.
"""

import argparse
import random
from pathlib import Path

from sphinx_lessons.cards import Cards, Suit
from sphinx_lessons.course.tactics_card import TacticsCard
from sphinx_lessons.sphinx import CardFollower, Deal, Expert, View, bid_of, play_out
from sphinx_lessons.sphinx.networks.lookahead import card_opinion

HANDS, POSITIONS = 20, 40
TRUMPS = (None, *Suit)
INSTRUCTIONS = """\
# Follow the card

Sphinx is a game of tricks for three, with 36 cards (6 to ace). You are dealt twelve and lay three
down: their suits add up to your bid. You then try to win exactly that many of the nine tricks.
Follow suit if you can; if not, play anything. The highest trump wins, or else the highest card of
the suit led.

Use only the card below: no code, and no judgement of your own. For each hand give the bid and the
three cards, as `H1: 4, 7♦ 9♠ J♣`. For each position give the card and the number of the rule, as
`P1: 9♠, rule 8`. Then list any words of the card that you could read in two ways.
"""


def by_suit(cards: Cards) -> str:
    return " | ".join(str(cards.of(suit).sorted()) for suit in Suit if cards.of(suit))


def trumps(view: View) -> str:
    return f"{view.trump.symbol} trumps" if view.trump else "No trumps"


def position(view: View) -> str:
    turn = f"On the table, in order: {Cards(view.trick.cards)}" if view.trick.cards else "You lead"
    return (
        f"{trumps(view)}. You bid {view.bid} and have won {view.bid - view.tricks_needed}. "
        f"You hold {by_suit(view.hand)}. {turn}. Unseen: {by_suit(view.unseen)}."
    )


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("questions", type=Path)
parser.add_argument("answers", type=Path)
parser.add_argument("--seed", type=int, default=0)
options = parser.parse_args()

bot, expert, dice = CardFollower(), Expert(samples=0), random.Random(options.seed)
asked: list[tuple[str, str, str]] = []
for number in range(HANDS):
    view = View.of_hand(Deal.shuffled(dice.getrandbits(30)).hands[0], trump=TRUMPS[number % 5])
    three = bot.discard(view)
    hand = f"{trumps(view)}. You hold {by_suit(view.hand)}."
    asked.append((f"H{number + 1}", hand, f"{bid_of(three)}, {three}"))
for number in range(POSITIONS):
    start = Deal.shuffled(dice.getrandbits(30), trump=TRUMPS[number % 5], leader=number % 3)
    states = play_out(start, [bot, expert, expert]).replay()
    views = [state.view(0) for state in states if state.to_move == 0][1:]
    # The network values one card of each run of equals, so two values mean a real choice.
    view = dice.choice([each for each in views[:-1] if len(card_opinion(each, "mixed").cards) > 1])
    rule, card = bot.rule_and_card(view)
    asked.append((f"P{number + 1}", position(view), f"{card}, {rule.title if rule else 'no rule'}"))

card_words = repr(TacticsCard()).replace("\n", "\n\n")
questions = "\n".join(f"- {name}: {question}" for name, question, _ in asked)
options.questions.write_text(
    f"{INSTRUCTIONS}\n## The card\n\n{card_words}\n\n## Questions\n\n{questions}\n", "utf-8"
)
options.answers.write_text("".join(f"{name}: {answer}\n" for name, _, answer in asked), "utf-8")
