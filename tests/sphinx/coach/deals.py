"""Advice on a deal that is written out in a test."""

from sphinx_lessons.sphinx import advise, notation


def deal_text(trumps, leader, dealt, discards, tricks):
    """South's cards alone, with the tricks on one line: "KS JD 8S / 7S"."""
    lines = ["sphinx 1", "deal", f"trumps: {trumps}", f"leader: {leader}", f"south: {dealt}"]
    played = filter(None, tricks.split(" / "))
    numbered = [f"trick {number}: {cards}" for number, cards in enumerate(played, start=1)]
    return "\n".join([*lines, f"south discards: {discards}", *numbered])


def advice_on(text):
    return advise(notation.from_text(text).view(0))
