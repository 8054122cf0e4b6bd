"""What goes on the printed sheets about Sphinx."""

from collections.abc import Iterator
from typing import Any

from sphinx_lessons.cards import Cards, Suit
from sphinx_lessons.course.progress.overview import TAUGHT, short_name
from sphinx_lessons.course.tactics_card import TacticsCard
from sphinx_lessons.drawing.cards import row_picture
from sphinx_lessons.drawing.puzzles import puzzle_picture
from sphinx_lessons.seeding import Dice
from sphinx_lessons.sphinx.bots.novice import Novice
from sphinx_lessons.sphinx.puzzles.bank import is_stored, level_by_id, puzzle
from sphinx_lessons.sphinx.puzzles.themes import Theme
from sphinx_lessons.sphinx.rules.bidding import BIDS, bid_of, can_spell, spellings, suit_patterns
from sphinx_lessons.sphinx.rules.deal import Deal
from sphinx_lessons.sphinx.rules.pack import DEALT_CARDS, DISCARDS, PACK
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES

_PUZZLE_LEVELS = (1, 2, 3, 4)
_BANKED = 8  # of each theme and level


def _bid(three: Cards) -> dict[str, Any]:
    return {
        "picture": row_picture(three),
        "sum": " + ".join(str(card.suit.value) for card in three),
        "bid": bid_of(three),
    }


def _hands(dice: Dice) -> Iterator[Cards]:
    while True:
        yield Cards(dice.sample(PACK, DEALT_CARDS)).sorted()


def _unspellable(hand: Cards) -> list[int]:
    return [bid for bid in BIDS if not spellings(hand, bid)]


def _played_deal(dice: Dice, trump: Suit | None = None) -> Deal:
    """One in which some make their bids and some do not, so that it shows both."""
    bot = Novice()
    while True:
        deal = Deal.shuffled(dice.below(10**6), trump=trump)
        while not deal.is_over:
            view = deal.view(deal.to_move)
            deal = deal.discard(bot.discard(view)) if deal.is_bidding else deal.play(bot.play(view))
        if 0 < sum(deal.result.made) < len(SEAT_NAMES):
            return deal


def _scoring(deal: Deal) -> dict[str, Any]:
    return {"seats": SEAT_NAMES, "suits": list(Suit), "deal": deal, "result": deal.result}


def bidding_worksheet(dice: Dice) -> dict[str, Any]:
    hands = _hands(dice)
    to_spell: list[dict[str, Any]] = []
    while len(to_spell) < 2:
        hand, bid = next(hands), dice.between(2, 7)
        ways = [suits for suits in suit_patterns(bid) if can_spell(hand, suits)]
        if ways and bid not in (each["bid"] for each in to_spell):
            mixes = ["".join(suit.symbol for suit in suits) for suits in ways]
            to_spell.append({"hand": hand, "picture": row_picture(hand), "bid": bid, "ways": mixes})
    awkward = next(hand for hand in hands if len(_unspellable(hand)) >= 2)
    threes = [dice.choice(spellings(PACK, bid)) for bid in dice.sample(BIDS, 4)]
    return _scoring(_played_deal(dice)) | {
        "to_read": [_bid(Cards(dice.shuffled(three))) for three in threes],
        "to_spell": to_spell,
        "awkward": row_picture(awkward),
        "unspellable": _unspellable(awkward),
    }


def puzzle_sheet(dice: Dice) -> dict[str, Any]:
    """Picked by id, so that a seed keeps its puzzles when the bank grows."""
    themes, chosen = dice.shuffled(Theme), []
    for level in _PUZZLE_LEVELS:
        seeds = dice.shuffled(range(1, _BANKED + 1))
        ids = (f"{t.value}-{level}-{seed}" for t in themes if level in t.levels for seed in seeds)
        chosen.append(puzzle(next(id for id in ids if is_stored(id) and level_by_id(id) == level)))
        themes.append(themes.pop(themes.index(chosen[-1].themes[0])))
    return {"puzzles": [(each, puzzle_picture(each)) for each in chosen]}


def rules_example(dice: Dice) -> dict[str, Any]:
    deal = _played_deal(dice, dice.choice(list(Suit)))
    trumped = (t for t in deal.history if t.winning_card and t.winning_card.suit is not t.led)
    trick = next(trumped, deal.history[0])
    return _scoring(deal) | {
        "discards": _bid(Cards(dice.sample(PACK, DISCARDS))),
        "trick": trick,
        "trick_picture": row_picture(trick.cards),
    }


def tactics_card(dice: Dice) -> dict[str, Any]:
    return {
        "parts": TacticsCard().parts(),
        "lessons": {lesson.id: short_name(lesson) for lesson in TAUGHT},
        "spellings": [
            (bid, ["".join(suit.symbol for suit in mix) for mix in suit_patterns(bid)])
            for bid in BIDS
        ],
    }


def score_sheet(dice: Dice) -> dict[str, Any]:
    return _scoring(_played_deal(dice))
