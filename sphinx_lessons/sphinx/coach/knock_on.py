"""What the choice between two cards does to a third, and the step in the play that links them."""

from collections.abc import Iterator

import numpy as np

from sphinx_lessons.cards import Card, Cards
from sphinx_lessons.sphinx.coach.contrast import Contrast
from sphinx_lessons.sphinx.coach.outcomes import Outcomes, Small
from sphinx_lessons.sphinx.explain.causes import End, KnockOn, Link, Passing
from sphinx_lessons.sphinx.explain.standing import above
from sphinx_lessons.sphinx.rules.pack import bit_of
from sphinx_lessons.sphinx.simulation.masks import Flags, trump_number

_WORTH_TELLING, _MAIN, _OWN, _PLENTY = 0.08, 0.1, 0.15, 0.3  # of a trick
_FAR_MORE = 1.4
_LINKS = 0.45  # Of the layouts on which the third card's trick costs the bid.


def knock_on_in(contrast: Contrast) -> KnockOn | None:
    """For the card that does most of the harm. That can be the better one, kept to win too many."""
    good, bad, card = contrast.good, contrast.bad, contrast.culprit
    if card is None or contrast.harm not in ("over", "short") or card == bad.move:
        return None
    assert isinstance(good.move, Card) and isinstance(bad.move, Card)
    suit, moves = good.hand.of(card.suit), (good.move, bad.move)
    others = Cards([card]) if card == good.move else suit.without(moves)
    harm = min(contrast.net(others), contrast.net(suit.without([bad.move])))
    if harm < _WORTH_TELLING or (card == good.move and (contrast.harm == "short" or harm < _OWN)):
        return None
    direct = max(
        contrast.net(Cards([move]) if move in suit else good.hand.of(move.suit)) for move in moves
    )
    trace = _Trace(contrast, card, contrast.partings & (sum(map(contrast.decides, others)) > 0))
    ways = trace.to_winning() if contrast.harm == "over" else trace.to_losing()
    link = next((link for link, flags in ways if good.share(flags, trace.where) >= _LINKS), None)
    if link is None:
        return None
    is_main = card != good.move and harm >= max(_MAIN, min(_FAR_MORE * direct, _PLENTY))
    is_shared = contrast.net(others.without([card])) >= 0.6 * contrast.net(Cards([card]))
    return KnockOn(card, link, trace.end, is_main, is_shared)


class _Trace:
    """Each link that the cards allow, the most telling first, with the layouts that show it."""

    def __init__(self, contrast: Contrast, third: Card, where: Flags) -> None:
        self.good, self.bad, self.view = contrast.good, contrast.bad, contrast.good.view
        assert isinstance(self.good.move, Card) and isinstance(self.bad.move, Card)
        self.card, self.rival, self.third, self.where = self.good.move, self.bad.move, third, where
        self.end, self.otherwise = (
            End(contrast.usual(line.ends(third), where & (contrast.decides(third) > 0)))
            for line in (self.bad, self.good)
        )
        self.wins, self.rival_wins = (line.tricks_taken[:, 0] for line in (self.good, self.bad))
        self.kept = self.good.fate(self.rival)
        self.is_guard = third.suit is self.rival.suit and self.rival < third

    def to_winning(self) -> Iterator[tuple[Link, Flags]]:
        view, third, rival, kept = self.view, self.third, self.rival, self.kept
        is_beatable, is_own = above(view, third) > 0, third in self.good.equals(self.card)
        if (is_beatable and third.suit is view.trump) or self.otherwise is End.TRUMPED:
            is_saved = ~self._costs_a_trump(self.good) | is_own
            yield Link.TRUMP_SPENT, self.bad.fate(rival).is_trumped & is_saved
        if self.is_guard and self.end is End.WINS_FOLLOWING:
            yield Link.UNGUARDED, ~kept.is_led & ~kept.wins
        if is_beatable and not view.trick.cards and rival.suit is third.suit is not self.card.suit:
            yield Link.DRAWN, ~self.bad.fate(rival).is_unopposed
        if is_beatable and third.suit is rival.suit is self.card.suit and not view.trick.cards:
            yield Link.DRAWN, self.rival_wins & (~self.wins | is_own)
        if is_beatable:
            yield Link.THROWN, self._loses_a_stopper(self.bad) & ~self._loses_a_stopper(self.good)
        if is_beatable and is_own and not view.trick.cards:
            yield Link.THROWN, self.rival_wins & (self.bad.passings(third) == Passing.THROWN.value)
        if self.end is End.WINS_ON_LEAD:
            yield Link.NO_EXIT, kept.is_led & ~kept.wins
            if view.trick.cards:
                yield Link.ON_LEAD, self.rival_wins & ~self.wins
            if self.good.share(self.wins) >= 0.5:
                yield Link.WINS_LATE, self.wins & ~self.rival_wins
        if (
            not view.hand.of(self.card.suit)[1:]
            and self.otherwise is End.THROWN
            and third != self.card
        ):
            yield Link.NO_VOID, self.good.fate(third).on(self.card.suit)

    def to_losing(self) -> Iterator[tuple[Link, Flags]]:
        view, third, kept = self.view, self.third, self.kept
        fate, failure = self.good.fate(third), self.bad.fate(third)
        is_beaten = self.end in (End.BEATEN, End.LED_AND_BEATEN)
        left = view.hand.of(third.suit).without([self.rival])
        if is_beaten and third.suit is self.rival.suit and len(left) <= above(view, third):
            yield Link.BARED, failure.on(third.suit)
        if self.end is End.TRUMPED or (is_beaten and third.suit is view.trump):
            yield Link.TRUMPS_LEFT, self._costs_a_trump(self.good) & ~self._costs_a_trump(self.bad)
        if self.end is End.THROWN:
            yield Link.OFF_LEAD, self.wins & ~self.rival_wins & fate.is_led
            yield Link.NO_ENTRY, kept.wins & ~kept.is_led & fate.is_led & (kept.trick < fate.trick)
        if above(view, third):
            yield (
                Link.UNSQUEEZED,
                self._loses_a_stopper(self.good) & ~self._loses_a_stopper(self.bad),
            )
        if self.end in (End.LED_AND_BEATEN, End.TRUMPED):
            yield Link.MUST_LEAD, failure.is_led & (~fate.is_led | (fate.trick > failure.trick))

    def _costs_a_trump(self, line: Outcomes) -> Flags:
        """Whether an opponent plays a trump to this trick that could beat the third card."""
        theirs, least = (
            self._answers(line),
            bit_of(self.third) * (self.third.suit is self.view.trump),
        )
        costs: Flags = ((theirs // 9 == trump_number(self.view.trump)) & (theirs >= least)).any(
            axis=0
        )
        return costs

    def _loses_a_stopper(self, line: Outcomes) -> Flags:
        """Whether an opponent throws a higher card of the third one's suit on this trick."""
        theirs, suit = self._answers(line), self.third.suit
        is_higher = ((theirs // 9 == suit.value) & (theirs > bit_of(self.third))).any(axis=0)
        is_thrown = (line.cards[:, 0, 0] // 9 != suit.value) & (suit is not self.view.trump)
        loses: Flags = is_higher & is_thrown
        return loses

    def _answers(self, line: Outcomes) -> Small:
        """What the opponents play to this trick, a row for each."""
        return np.stack([line.played_by(seat)[:, 0] for seat in self.view.opponents])
