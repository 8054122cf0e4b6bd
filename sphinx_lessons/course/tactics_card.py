"""The one-page tactics card. `sphinx.CardFollower` plays by these rules and no others."""

from dataclasses import dataclass
from html import escape


@dataclass(frozen=True)
class Tactic:
    title: str
    advice: str
    lesson: str


TACTICS = (
    Tactic(
        "Count your trumps",
        "Ace and king are 1½ tricks each, queen and jack 1, lower trumps ½. "
        "Add ½ for each trump after the third.",
        "sphinx-6",
    ),
    Tactic(
        "Count the other suits",
        "Each ace or king is ½ a trick. With no trumps, an ace is 1 and a king ½. "
        "Nothing lower counts.",
        "sphinx-5",
    ),
    Tactic(
        "Bid the nine that you keep",
        "Find three discards that spell the count of what is left: ♦ 0, ♠ 1, ♥ 2, ♣ 3.",
        "sphinx-5",
    ),
    Tactic(
        "Lay down the doubtful cards",
        "Discard nines to kings that are not trumps, highest first. When there are trumps, "
        "empty another suit if you can.",
        "sphinx-5",
    ),
    Tactic(
        "Short of your bid? Take the trick",
        "Win with your cheapest card if you are last or trumping, and otherwise with your highest.",
        "sphinx-7",
    ),
    Tactic(
        "Lead high, and save your trumps",
        "While you need tricks, lead your highest card outside trumps. Trumps will win later.",
        "sphinx-6",
    ),
    Tactic(
        "Cannot win it? Tidy up",
        "Follow with your highest card that is not the top one left. If you cannot follow, "
        "throw your lowest.",
        "sphinx-7",
    ),
    Tactic(
        "Bid reached? Shed",
        "Play the highest card that still loses. If none does, play low and hope to be beaten.",
        "sphinx-4",
    ),
    Tactic(
        "Bid reached? Lose the lead",
        "Lead the card that the greatest share of its suit's unseen cards can beat.",
        "sphinx-7",
    ),
    Tactic(
        "Bid lost? Wreck theirs",
        "A lead of a six usually means 'I have enough', so leave that trick with its leader. "
        "Take all the others: each is a point.",
        "sphinx-8",
    ),
)


class TacticsCard:
    """The card, as a notebook shows it."""

    def __repr__(self) -> str:
        return "\n".join(f"{n}. {rule.title}. {rule.advice}" for n, rule in enumerate(TACTICS, 1))

    def _repr_html_(self) -> str:
        rules = (f"<li><b>{escape(rule.title)}.</b> {escape(rule.advice)}</li>" for rule in TACTICS)
        return f"<blockquote><ol>{''.join(rules)}</ol></blockquote>"
