"""How a trick has changed the plan. Only a change with a cause on the table is worth a word."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from sphinx_lessons.cards import Card, Cards
from sphinx_lessons.phrases import listed, number_word
from sphinx_lessons.sphinx.explain.facts import Fact
from sphinx_lessons.sphinx.explain.plans import Plan, SuitTrick
from sphinx_lessons.sphinx.explain.standing import above
from sphinx_lessons.sphinx.explain.vocabulary import with_verb


class ChangeKind(Enum):
    """`cards[0]` is the cause, and the rest are the cards whose part has changed."""

    UNCOUNTED_WIN = auto()  # the rest were counted, and are not now
    WINNER_LOST = auto()  # the rest were not counted, and are now
    DOUBTFUL_WON = auto()  # the rest are now dangers; `number` tricks are wanted
    DOUBTFUL_LOST = auto()  # the rest are left to find the trick
    NOW_WINNER = auto()  # cards[0] has fallen, which leaves no unseen card above cards[1]
    NOW_DANGER = auto()


@dataclass(frozen=True)
class PlanChange(Fact[ChangeKind]):
    def news_since(self, announced: Plan) -> "PlanChange | None":
        """As much as is a change to someone who has heard only that plan, and none in between."""
        cause, rest = self.cards[0], Cards(self.cards[1:])
        uncounted = rest.without(announced.counted)
        match self.kind:
            case ChangeKind.UNCOUNTED_WIN:
                sources = *announced.likely, *announced.hopes
                by_suit = (each.suit for each in sources if isinstance(each, SuitTrick))
                is_hoped = cause in announced.counted or cause.suit in by_suit
                is_news, rest = not is_hoped, rest.without(uncounted)
            case ChangeKind.WINNER_LOST:
                is_news, rest = cause in announced.counted, Cards()  # Its stand-in is a guess.
            case ChangeKind.DOUBTFUL_WON:
                rest = rest.without(uncounted)
                is_news = cause in announced.doubtful and bool(rest)
            case ChangeKind.DOUBTFUL_LOST:
                rest = rest.without(announced.winners)
                is_news = cause in announced.counted and bool(rest)
                rest = rest.without(uncounted)  # A new hope needs the whole count round it.
            case ChangeKind.NOW_WINNER:
                is_news = rest[0] not in announced.winners
            case ChangeKind.NOW_DANGER:
                is_news = rest[0] not in announced.dangers
        return replace(self, cards=(cause, *rest)) if is_news else None

    def __str__(self) -> str:
        cause, *rest = self.cards
        match self.kind:
            case ChangeKind.UNCOUNTED_WIN:
                result = f", so you no longer want one from {listed(rest, 'or')}" if rest else ""
                return f"{cause} won a trick that you had not counted{result}."
            case ChangeKind.WINNER_LOST:
                result = f", so look to {listed(rest, 'or')} instead" if rest else ""
                return f"You were counting on {cause}, and it lost{result}."
            case ChangeKind.DOUBTFUL_WON:
                left = f"need only {number_word(self.count)}" if self.count else "want no"
                dangers = with_verb(rest, "is now a danger", "are now dangers")
                return f"{cause} has won, and you {left} more, so {dangers}."
            case ChangeKind.DOUBTFUL_LOST:
                result = f", so look to {listed(rest, 'or')} for that trick" if rest else ""
                return f"{cause} has lost{result}."
        suit = cause.suit.singular
        role = "winner" if self.kind is ChangeKind.NOW_WINNER else "danger"
        return f"With {cause} gone, nobody else has a {suit} above {rest[0]}: it is now a {role}."


def change_between(earlier: Plan, now: Plan) -> PlanChange | None:
    """What has happened to the plan that went with the seat's last card."""
    before = earlier.view
    is_next = before.seat == now.view.seat and before.hand.without(now.view.hand) == (earlier.move,)
    if not is_next or "lost" in (earlier.outlook, now.outlook):
        return None
    return _own_card(earlier, now) or _promotion(earlier, now)


def _own_card(earlier: Plan, now: Plan) -> PlanChange | None:
    card, seat = earlier.move, now.view.seat
    assert isinstance(card, Card)
    has_won = now.view.tricks_won[seat] > earlier.view.tricks_won[seat]
    counted = now.counted
    if has_won and card not in earlier.counted:
        return PlanChange(ChangeKind.UNCOUNTED_WIN, seat, (card, *earlier.counted.without(counted)))
    if not has_won and card in earlier.winners:
        return PlanChange(ChangeKind.WINNER_LOST, seat, (card, *counted.without(earlier.counted)))
    if card in earlier.doubtful and (has_won or earlier.wins_now is not False):
        others = [c for c in earlier.doubtful if c in (now.dangers if has_won else counted)]
        others = [card for card in others if not (has_won and now.counted_equals(card))]
        trick = now.view.trick
        is_doomed = any(c.suit is trick.led and not trick.would_lead(c) for c in others)
        if not has_won and (is_doomed or earlier.from_doubtful > 1):
            return None
        kind = ChangeKind.DOUBTFUL_WON if has_won else ChangeKind.DOUBTFUL_LOST
        return PlanChange(kind, seat, (card, *others), now.need) if others else None
    return None


def _promotion(earlier: Plan, now: Plan) -> PlanChange | None:
    fallen = earlier.view.unseen.without((*now.view.unseen, *now.view.trick.cards))
    for card, role in now.roles.items():
        gone = [other for other in fallen.of(card.suit) if other > card]
        is_new = role in ("winner", "danger") and earlier.roles.get(card) != role
        # Of several top cards, it is no news which are to win and which are spare.
        higher = (each for each in now.view.hand.of(card.suit) if each > card)
        is_spare = any(each not in now.counted for each in higher) or (
            role == "danger" and now.counted_equals(card)
        )
        if gone and is_new and not is_spare and not above(now.view, card):
            kind = ChangeKind.NOW_WINNER if role == "winner" else ChangeKind.NOW_DANGER
            return PlanChange(kind, now.view.seat, (max(gone), card))
    return None
