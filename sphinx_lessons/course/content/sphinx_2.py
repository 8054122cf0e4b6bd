"""Sphinx 2: tricks and trumps."""

from sphinx_lessons.cards import parse
from sphinx_lessons.course.exercises.exercise import Mistake
from sphinx_lessons.course.exercises.questions import Choice, ChoiceQuestion
from sphinx_lessons.course.sphinx.odds import PickCards, position
from sphinx_lessons.course.sphinx.tricks import HIGHEST_RANK, MUST_TRUMP, LegalCards, WhoWins
from sphinx_lessons.sphinx.rules.pack import read_trump
from sphinx_lessons.sphinx.rules.trick import Trick

KEEPS_DANGER = Mistake("keeps-danger-card", "Ducks with a low card, and keeps the dangerous one")
WINS_PAST_BID = Mistake("wins-past-the-bid", "Takes a trick after reaching the bid")

_TWO_ACES = position("7D 10D AD 7S 10S JS AS 8H QH 6C 7C 8C", None, "South", "10D 10S JS")


def _legal(name: str, hand: str, played: str, trump: str | None) -> LegalCards:
    cards = parse(played)
    trick = Trick(-len(cards) % 3, read_trump(trump), cards)  # so that South is next
    return LegalCards(id=f"sphinx-2/{name}", hand=parse(hand), trick=trick)


def _winner(name: str, played: str, trump: str | None, leader: int) -> WhoWins:
    return WhoWins(id=f"sphinx-2/{name}", trick=Trick(leader, read_trump(trump), parse(played)))


SETS = {
    "guess": (
        ChoiceQuestion(
            id="sphinx-2/seven-beats-ace",
            kind="guess",
            text="Three players play one card each, in this order. Which card wins?",
            cards={"First": "7D", "Second": "AS", "Third": "6D"},
            options=(
                Choice("7♦", correct=True),
                Choice("A♠", "It is the highest, but it is of the wrong suit.", HIGHEST_RANK),
                Choice("6♦", "It is of the right suit, but another diamond is higher."),
            ),
            why="The first card sets the suit. The highest card **of that suit** wins.",
        ),
    ),
    "follow": (
        _legal("follow", "8D QD 7H KH 9C AC", "10H", None),
        _legal("follow-first", "6D JD 8S QS 7C KC", "9S AC", None),
        _legal("void", "7D AD 9H 6C JC", "KS 8S", None),
    ),
    "guess-trumps": (
        ChoiceQuestion(
            id="sphinx-2/must-trump",
            kind="guess",
            text="Clubs are trumps. A♥ is led, and you have no hearts. **Must** you play a trump?",
            cards={"Led": "AH", "Your hand": "KD 9S 6C"},
            options=(
                Choice("Yes", "Some card games say so, but not this one.", MUST_TRUMP),
                Choice("No", correct=True),
            ),
            why="6♣ would beat the ace, but you may throw K♦ or 9♠ instead. In a game where one "
            "trick too many is as bad as one too few, that choice matters.",
        ),
    ),
    "winner": (
        _winner("small-trump", "AH KH 6C", "clubs", 1),
        _winner("no-trump-played", "9S KD 10S", "hearts", 2),
        _winner("overtrump", "AD 8S JS", "spades", 0),
        _winner("trump-led", "7H AS KC", "hearts", 1),
    ),
    "choose": (
        ChoiceQuestion(
            id="sphinx-2/shed",
            text="You have won exactly your bid, and want **no more tricks**. You play last, "
            "with no trumps. Which card?",
            cards={"The trick": "9S QS", "Your hand": "6S JS KS"},
            options=(
                Choice("6♠", "It loses this trick, but leaves you two high spades.", KEEPS_DANGER),
                Choice("J♠", correct=True),
                Choice("K♠", "That wins the trick, and your bid is lost.", WINS_PAST_BID),
            ),
            nudges=("Two of your cards lose this trick. Which would you rather keep for later?",),
            why="Play the highest card that still loses, and keep 6♠ to lose another trick.",
        ),
    ),
    "plan": (
        PickCards(
            id="sphinx-2/plan-winners",
            kind="guess",
            seen=_TWO_ACES,
            text="You bid 2, there are no trumps, and you lead. **Pick your winners.**",
            cards="AD AS",
            replies={"QH": "The king and the ace beat it."},
            nudges=(),
            why="Nothing can beat an ace that is led at no trumps. Those are your two tricks.",
        ),
        PickCards(
            id="sphinx-2/plan-danger",
            kind="guess",
            seen=_TWO_ACES,
            text="Which other card is the likeliest to win a third trick? **Pick your danger.**",
            cards="QH",
            replies=dict.fromkeys(("AD", "AS"), "That is one of the two tricks that you want."),
            nudges=(),
            why="Only two hearts beat it. Shed it when one of them is played.",
        ),
        PickCards(
            id="sphinx-2/plan-exit",
            kind="guess",
            seen=_TWO_ACES,
            text="After both aces you will still have the lead. **Pick an exit** to lose it with.",
            cards="6C",
            arguable="7C 8C",
            is_one_enough=True,
            replies={
                "7D": "6♦ may go under it.",
                "7S": "6♠ may go under it.",
                "8H": "6♥ and 7♥ may go under it.",
                "QH": "It may well win.",
            },
            nudges=(),
            why="You hold the three lowest clubs, so anyone with a club has to beat you.",
        ),
    ),
    "check": (
        _legal("check-may-not-trump", "9D KD 7S AS 8H QH", "QD 6H", "hearts"),
        _winner("check-ace", "KC 6C AC", "diamonds", 2),
        _legal("check-need-not-trump", "6D QD 9S 8C AC", "JH", "clubs"),
        _winner("check-off-suit", "6S AH KD", None, 0),
        _legal("check-lead", "7D 10S AS 9H KC", "", "spades"),
        _winner("check-two-trumps", "QH 10D 7D", "diamonds", 1),
    ),
}
