"""Findings in a player's words. A sentence about a card follows one that has named it."""

from sphinx_lessons.phrases import counted, listed
from sphinx_lessons.sphinx.explain.findings import Finding
from sphinx_lessons.sphinx.explain.findings import FindingKind as Kind
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES

_WORDS = {
    Kind.TAKES: "That takes this trick.",
    Kind.CASHES: "That takes this trick while you still can.",
    Kind.DRAWS_TRUMPS: "That wins, and draws trumps.",
    Kind.MAY_WIN: "They may let it win or not, and you have an answer to both.",
    Kind.DUCKS: "That loses this trick.",
    Kind.THROWN_AWAY: "That gets rid of it while you can.",
    Kind.LOSES_LEAD: "Someone has to beat it.",
    Kind.LOSES_LEAD_TO_FOLLOWER: (
        "Someone has to beat it: {name} must follow, and has no lower {suit}."
    ),
    Kind.LOSES_LEAD_TO_NUMBERS: (
        "Someone has to beat it: {higher} are out, and only six can be discards."
    ),
    Kind.LOSES_LEAD_TO_COUNT: (
        "It has to be beaten: {name} holds {held}, and {spare}. So {name} "
        "has a {suit}, and none that is out is lower."
    ),
    Kind.LOSES_LEAD_TO_VOIDS: (
        "Someone has to beat it: with the suits that they lack, one of them must hold a {suit}, "
        "and all those out are higher."
    ),
    Kind.LOSES_LEAD_TO_TRUMPER: (
        "It has to be beaten: {name} can hold nothing but higher {suit}s and trumps."
    ),
    Kind.FORCES_TRICK: "That forces this trick on {name}.",
    Kind.DENIES_TRICK: "That keeps this trick from {name}.",
    Kind.SPOILS_EITHER_WAY: "{name} may take this trick or not: neither saves the bid.",
    Kind.WINS_UNWANTED: "It wins the trick.",
    Kind.LET_WIN: "They can let it win.",
    Kind.LET_WIN_ALONE: "Nobody else has a {suit}, so they can let it win.",
    Kind.LET_WIN_OVER: "They can let it win, as {other} goes under it.",
    Kind.LET_WIN_BY_DISCARDS: (
        "Every other {suit} may be among the discards, and then they can let it win."
    ),
    Kind.LEAVES_OWN_SUIT_UNSAFE: "Without it, {unsafe}",
    Kind.LEAVES_SUIT_UNSAFE: "After that, {unsafe}",
    Kind.CAN_BE_TRUMPED: "It can be trumped.",
    Kind.NEED_NOT_WIN: "It need not win.",
    Kind.KEEPS_TRUMPS: "It leaves you {trumps}.",
    Kind.KEEPS_NO_EXIT: "It leaves you no card that is sure to lose the lead.",
    Kind.TOP_TRUMPS: "No trump can beat {any}, so {each} is a trick when you play it.",
}


def said(finding: Finding | None) -> str:
    """Nothing, where there is no finding."""
    if finding is None:
        return ""
    cards = finding.cards
    words: dict[str, object] = {
        "name": SEAT_NAMES[finding.seat],
        "trumps": counted(finding.count, "trump"),
        "held": counted(finding.count, "card"),
        "any": listed(cards, "or"),
        "each": "each" if cards[1:] else "it",
    }
    if cards:
        suit = cards[0].suit.singular
        higher = counted(finding.count, f"higher {suit}")
        words["spare"] = f"can have nothing but {suit}s"
        if cards[1:]:
            words["spare"] = f"outside {suit}s can have only {listed(cards[1:])}"
        words |= {"card": cards[0], "other": cards[-1], "suit": suit, "higher": higher}
    if finding.unsafe:
        words["unsafe"] = finding.unsafe.reason[0].lower() + finding.unsafe.reason[1:]
    return _WORDS[finding.kind].format_map(words)


def ending_said(finding: Finding, *, is_past: bool = True) -> str:
    """How play ended. In the present tense, it goes on from a colon."""

    def tense(past: str, present: str) -> str:
        return past if is_past else present

    name, cards = SEAT_NAMES[finding.seat], listed(finding.cards)
    if finding.kind is Kind.VICTIM_MAKES:
        how = f"winning with {cards}" if cards else "without winning another trick"
        how = how if finding.number else "without winning a trick"
        return f"{name} {tense('made', 'makes')} the bid, {how}."
    if finding.kind is Kind.TRICK_TOO_MANY:
        return f"{tense('Your', 'your')} {cards} {tense('won', 'wins')} a trick too many."
    ruffs = finding.kind is Kind.TRICK_TRUMPED
    how = tense("trumped", "trumps") if ruffs else tense("took", "takes")
    return f"{name}'s {cards} {how} a trick that you {tense('needed', 'need')}."
