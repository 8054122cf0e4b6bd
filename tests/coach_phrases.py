"""What must happen in the playouts, for each thing that the coach may say of a card's fate.

The rules read the finished words, so they hold whichever reason happens to use a phrase.
"""

import re

from sphinx_lessons.cards import card as read_card
from sphinx_lessons.sphinx.explain.causes import End

CARD = r"((?:10|[6-9JQKA])[♦♠♥♣])"


class Fates:
    """Equal cards stand in for each other, so each share is for the best of a run."""

    def __init__(self, contrast):
        self.good, self.bad = contrast.good, contrast.bad
        self.now = self.good.takes(self.good.move)

    def wins(self, card, line=None):
        return max((line or self.good).takes(each) for each in self.good.equals(card))

    def ever_wins(self, card):
        lower = [each for each in self.good.hand.of(card.suit) if each <= card]
        return max(sum(map(line.takes, lower)) for line in (self.good, self.bad))

    def extra(self, card):
        """How many more tricks its suit wins in the one line than in the other."""
        suit = self.good.hand.of(card.suit).without([self.bad.move])
        return abs(sum(self.bad.takes(each) - self.good.takes(each) for each in suit))

    def ends(self, card, line, *ends):
        run = self.good.equals(card)
        return max(sum(line.share(line.ends(c) == end.value) for end in ends) for c in run)

    def exits(self, card):
        fates = map(self.good.fate, self.good.equals(card))
        return max(self.good.share(fate.is_led & ~fate.wins) for fate in fates)


RULES = {
    "{} (?:can wait|wins whenever)": lambda f, c: (
        f.wins(c) >= 0.4 or f.ends(c, f.good, End.THROWN) >= 0.2
    ),
    "(?:Keep {} as your way back in|Keep {} to win)": lambda f, c: f.wins(c) >= 0.2,
    "{} can wait, as your way back in": lambda f, c: f.wins(c) >= 0.4,
    "save {} for later": lambda f, c: f.wins(c) >= 0.04,
    "If it loses, you still have {}": lambda f, c: f.now < 0.9 and f.wins(c) >= 0.04,
    "(?:throw {} away later|{} can be thrown|{} is probably spare)": lambda f, c: (
        f.ends(c, f.good, End.THROWN) >= 0.15
    ),
    "{} may win (?:later )?(?:too|a trick too many)": lambda f, c: f.extra(c) >= 0.05,
    "(?:[Ee]ven|Kept,) {} may win": lambda f, c: f.ever_wins(c) >= 0.08,
    "(?:as it is, {} may win|{} may well win)": lambda f, c: f.bad.takes(c) >= 0.1,
    "{} (?:could|may|might) be trumped": lambda f, c: (
        max(f.ends(c, line, End.TRUMPED) for line in (f.good, f.bad)) >= 0.06
    ),
    "{} would just give up the lead": lambda f, c: f.bad.takes(c) <= 0.2,
    "(?:lose the lead with {}|Keep {} to lose the lead|{} can then lose the lead)": lambda f, c: (
        f.exits(c) >= 0.08
    ),
    "{} should (?:win|be the one trick)": lambda f, c: f.wins(c) >= 0.45,
    "{} should lose": lambda f, c: f.good.takes(c) <= 0.35,
    "{} is (?:a danger|one too many)": lambda f, c: f.ever_wins(c) >= 0.05,
    "Keep {}, which is (?:low enough|easier to lose)": lambda f, c: f.good.takes(c) <= 0.5,
    "(?:Lead {}[.].*?(?:Lose the lead|Give the lead away|for them to lead))": lambda f, c: (
        f.now < 0.5
    ),
    "Do not count on {}": lambda f, c: f.bad.takes(c) <= 0.85,
}
_PATTERNS = {re.compile(phrase.replace("{}", CARD)): rule for phrase, rule in RULES.items()}


def untrue_phrases(told):
    """Those of a card's explanation."""
    if told.diagnosis is None or told.harm == "match":
        return []
    contrast, words = told.diagnosis.contrast, told.idea
    fates = Fates(contrast)
    return [
        found[0]
        for pattern, holds in _PATTERNS.items()
        for found in pattern.finditer(words)
        if (card := read_card(next(filter(None, found.groups())))) in contrast.good.hand
        if not holds(fates, card)
    ]
