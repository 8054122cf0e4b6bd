"""The tactics card. `sphinx.CardFollower` plays by these words and no others.

`training/tactics/cards.py` holds the rules of play as data, to measure them.
"""

from dataclasses import dataclass
from html import escape
from itertools import groupby

from sphinx_lessons.course.lessons import LESSONS
from sphinx_lessons.errors import InputError
from sphinx_lessons.sphinx.explain import count
from sphinx_lessons.sphinx.explain.techniques import Technique

BIDDING, LEADING, FOLLOWING = "Bidding", "Leading", "Following"
HOW_TO_PLAY = (
    "Use the first rule that fits, or your lowest card. Trumps rank highest; between equals, "
    "choose your shorter suit. Bid lost? You need every trick."
)
WORST_SUIT = "Your worst suit is the one whose lowest card is highest."
_ENOUGH = "Bid reached, or unbeatable trumps will reach it?"
_PLAY = (
    (LEADING, Technique.DRAW_TRUMPS, "Need every trick? Lead your highest, trumps first."),
    (
        LEADING,
        Technique.LOSE_EARLY,
        "More trumps than tricks needed? Lead your highest beatable trump.",
    ),
    (LEADING, Technique.LOSE_THE_LEAD, f"{_ENOUGH} Lead your lowest card."),
    (LEADING, Technique.DOUBTFUL_FIRST, "Lead your worst non-trump suit's highest card."),
    (FOLLOWING, Technique.SHED, f"{_ENOUGH} Play the highest losing card in your worst suit."),
    (FOLLOWING, Technique.UNBLOCK, "Need one? Beat the table with your highest card."),
    (FOLLOWING, Technique.WIN_CHEAPLY, "Play your lowest card that beats the table."),
    (
        FOLLOWING,
        Technique.KEEP_EXIT,
        "Two or more to lose? Play your highest non-trump below a king.",
    ),
)


@dataclass(frozen=True)
class Tactic:
    """One rule: the part of the card that it is in, its words, and the lesson that teaches it."""

    number: int
    part: str
    title: str
    advice: str
    lesson: str


_WORDS = (
    *((BIDDING, title, advice, Technique.COUNT.lesson) for title, advice in count.RULES),
    *((part, technique.title, advice, technique.lesson) for part, technique, advice in _PLAY),
)
TACTICS = tuple(Tactic(number, *words) for number, words in enumerate(_WORDS, 1))


class TacticsCard:
    """The whole card, or the card as far as the lesson `up_to`.

    That lesson's rules are marked as new, and earlier ones are given by title.

    >>> [rule.title for rule in TacticsCard(up_to="sphinx-4").new]
    ['Shed the danger card']
    """

    def __init__(self, up_to: str | None = None) -> None:
        track = [lesson.id for lesson in LESSONS if lesson.id.startswith("sphinx-")]
        first = min(track.index(rule.lesson) for rule in TACTICS)
        if up_to is not None and up_to not in track[first:]:
            raise InputError(
                f"up_to must be a Sphinx lesson from {track[first]!r} on, not {up_to!r}."
            )
        taught = track if up_to is None else track[: track.index(up_to) + 1]
        self.rules = tuple(rule for rule in TACTICS if rule.lesson in taught)
        self.new = tuple(rule for rule in self.rules if rule.lesson == up_to)

    def parts(self) -> list[tuple[str, str, list[Tactic]]]:
        """Each part's introduction (if any), heading and rules."""
        shown = self.new or self.rules
        needing = [rule.part for rule in shown if "worst" in rule.advice]
        introductions = dict.fromkeys(needing[:1], WORST_SUIT)
        if self.rules == TACTICS and not self.new:
            introductions = {LEADING: f"{HOW_TO_PLAY} {WORST_SUIT}"}
        return [
            (introductions.get(part, ""), part, list(rules))
            for part, rules in groupby(self.rules, key=lambda rule: rule.part)
        ]

    def _words(self, rule: Tactic) -> tuple[str, str]:
        if rule in self.new:
            return f"{rule.title} (new).", rule.advice
        return f"{rule.title}.", "" if self.new else rule.advice

    def __repr__(self) -> str:
        lines = []
        for introduction, heading, rules in self.parts():
            lines += [introduction, heading]
            lines += [f"{rule.number}. {' '.join(self._words(rule))}".strip() for rule in rules]
        return "\n".join(filter(None, lines))

    def _repr_html_(self) -> str:
        html = ""
        for introduction, heading, rules in self.parts():
            html += f"<p>{escape(introduction)}</p>" if introduction else ""
            html += f"<p><i>{heading}</i></p><ol>{''.join(map(self._item, rules))}</ol>"
        return f"<blockquote>{html}</blockquote>"

    def _item(self, rule: Tactic) -> str:
        title, advice = map(escape, self._words(rule))
        words = f"<b>{title}</b> {advice}" if advice else title
        return f'<li value="{rule.number}">{words}</li>'
