"""The solver's verdict on one goal, with the reasons for it."""

from dataclasses import dataclass, field

from sphinx_lessons.cards import Card, Cards, CardsLike
from sphinx_lessons.phrases import listed, sentence
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES
from sphinx_lessons.sphinx.solver.defence import Refutation, refute
from sphinx_lessons.sphinx.solver.engine import Engine
from sphinx_lessons.sphinx.solver.goals import Aim, Goal
from sphinx_lessons.sphinx.solver.progress import watched
from sphinx_lessons.sphinx.solver.safe_suits import SuitSafety, safety_in
from sphinx_lessons.sphinx.solver.situation import Situation


@dataclass(frozen=True)
class Answer:
    """Each verdict is a proof, or None where the effort allowed ran out first."""

    situation: Situation
    goal: Goal
    guaranteed: bool | None
    cards: dict[Card, bool | None]  # each of your legal cards; empty unless it is your turn
    nodes: int = field(compare=False)  # positions searched

    @property
    def winning_cards(self) -> Cards:
        return Cards(card for card, wins in self.cards.items() if wins)

    @property
    def losing_cards(self) -> Cards:
        return Cards(card for card, wins in self.cards.items() if wins is False)

    @property
    def suits(self) -> tuple[SuitSafety, ...]:
        """The safe-suit rule, suit by suit, if you must win no more tricks and hold no trump."""
        situation = self._ruled_situation
        return () if situation is None else safety_in(situation)

    @property
    def reason(self) -> str:
        if self.guaranteed is None:
            return f"Not settled: {self.nodes:,} positions were too few to prove it either way."
        lines = self._why_yes() if self.guaranteed else self._why_not()
        return "\n".join(lines)

    def refutation(self, line: CardsLike = "") -> Refutation:
        """A layout and a play that beat `line`: your cards, in the order that you would try them."""
        engine = Engine()
        return watched(refute(engine, self.situation, self.goal, line), engine)

    @property
    def _needed(self) -> int:
        counted_seat = self.goal.counted_seat(self.situation.seat)
        return self.goal.tricks - self.situation.tricks_won[counted_seat]

    @property
    def _ruled_situation(self) -> Situation | None:
        """Where the rule is to be read: here, or just after a winning lead."""
        situation = self.situation
        if self._needed or self.goal.aim not in (Aim.EXACTLY, Aim.AT_MOST) or situation.is_over:
            return None
        if situation.is_my_turn and not situation.trick.cards and self.winning_cards:
            situation = situation.play(self.winning_cards[0])
        return None if situation.hand.of(situation.trump) else situation

    def _why_yes(self) -> list[str]:
        situation = self.situation
        against = "whatever the others play" if situation.is_open else "however the cards lie"
        lines = [f"Yes: you can {self.goal.words}, {against}."]
        if self.cards:
            lines.append(self._advice())
        suits = self.suits
        if suits and all(suit.is_safe for suit in suits):
            if self._ruled_situation is not situation:
                lines.append(f"Someone has to beat {self.winning_cards[0]}. After that:")
            lines += [suit.reason for suit in suits if suit.mine]
            lines.append("So at each turn, play your highest card that loses.")
        elif not situation.is_over:
            lines += self._sure_trumps()
            lines.append("Every reply has been tried, to the last trick, and none beats you.")
        return lines

    def _advice(self) -> str:
        verb = "play" if self.situation.trick.cards else "lead"
        if len(self.winning_cards) == len(self.cards) > 1:
            return f"You may {verb} any card that the rules allow."
        advice = sentence(f"{verb} {listed(self.winning_cards, 'or')}.")
        if self.losing_cards:
            advice += f" {listed(self.losing_cards)} can be beaten."
        return advice

    def _sure_trumps(self) -> list[str]:
        situation = self.situation
        others = (*situation.unseen, *situation.trick.cards)
        others += tuple(card for seat in situation.opponents for card in situation.hands[seat])
        rivals = Cards(others).of(situation.trump)
        tops = [own for own in situation.hand.of(situation.trump) if all(own > r for r in rivals)]
        if not tops or self.goal.aim is Aim.STOP:
            return []
        if len(tops) == 1:
            return [f"{tops[0]} is the top trump, so it is one trick whenever you play it."]
        return [f"{listed(tops)} are the top trumps, so each is a trick whenever you play it."]

    def _why_not(self) -> list[str]:
        situation, scorer = self.situation, self.goal.counted_seat(self.situation.seat)
        lines = [f"No: you cannot be sure to {self.goal.words}."]
        if self._needed < 0:
            return [*lines, "You have already won too many."]
        if situation.is_over:
            return [*lines, f"{SEAT_NAMES[scorer]} ended with {situation.tricks_won[scorer]}."]
        if self._needed > situation.tricks_left:
            return [*lines, "There are too few tricks left."]
        lines += [suit.reason for suit in self.suits if not suit.is_safe]
        return [*lines, "Every line can be beaten. Here is one.", self.refutation().reason]

    def __bool__(self) -> bool:
        return bool(self.guaranteed)

    def __repr__(self) -> str:
        return self.reason
