"""What the sentences for every merit of a card have in common."""

from collections.abc import Iterator
from typing import TypeAlias

from sphinx_lessons.cards import Card, Suit
from sphinx_lessons.phrases import listed
from sphinx_lessons.sphinx.explain.cause_words import (
    Said,
    higher_than,
    shown_out,
    supposing,
    what_beats,
)
from sphinx_lessons.sphinx.explain.causes import End
from sphinx_lessons.sphinx.explain.lies import LieKind
from sphinx_lessons.sphinx.explain.need_words import aim_of, count_of
from sphinx_lessons.sphinx.explain.reasons import Reason
from sphinx_lessons.sphinx.explain.standing import (
    below,
    is_sure_to_win,
)
from sphinx_lessons.sphinx.explain.vocabulary import as_odds, suit_noun
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES

Sentences: TypeAlias = Iterator[str | Said]
WINNING_ENDS = (End.WINS_ON_LEAD, End.WINS_FOLLOWING, End.WINS_TRUMPING)
_BY_RANK = (LieKind.CAN_BEAT, LieKind.MUST_BEAT)


class MeritWording:
    """`aim` is what the player needs, and `count` adds where it will come from."""

    def __init__(self, reason: Reason) -> None:
        assert reason.scene
        self.kind, self.scene, self.view = reason.kind, reason.scene, reason.scene.view
        self.card, self.rival, self.other = self.scene.card, self.scene.rival, reason.cards[-1]
        self.aim, self.count = aim_of(self.scene), count_of(self.scene)
        self.left = SEAT_NAMES[self.view.opponents[0]]

    def sentences(self) -> Sentences:
        raise NotImplementedError

    def noun(self, suit: Suit) -> str:
        return suit_noun(suit, self.view.trump)

    def suit_of(self, card: Card) -> str:
        return f"{self.noun(card.suit)}s"

    def wins(self, card: Card) -> str:
        """The verb for a card that is played to win this trick."""
        if is_sure_to_win(self.view, card):
            return "wins"
        return "should win" if self.scene.win_chance >= 0.7 else "may win"

    def depending(self, *, is_counted_on: bool = True) -> Iterator[Said]:
        """The fact that the card itself needs; or else why a beatable card is counted on."""
        if not (ground := self.scene.ground):
            yield from self._unbeaten() if is_counted_on else ()
            return
        does = "win" if self.scene.wins_now else "lose"
        view, suit = self.view, self.card.suit
        is_exposed = view.rivals.of(view.trump) and shown_out(view, suit, view.opponents)
        is_unsure = self.scene.wins_now and suit is not view.trump and is_exposed
        does = f"{does}s" if ground.follows >= 0.8 and not is_unsure else f"may well {does}"
        if not self.scene.wins_now and ground.lie.kind not in _BY_RANK:
            does = "can be trumped"  # Nobody has to trump.
        yield Said(f"{self.card} {does} {supposing(ground.lie)}.", 7)

    def _unbeaten(self) -> Iterator[Said]:
        if not (unbeaten := self.scene.unbeaten):
            return
        card, share = unbeaten
        if card.suit is self.card.suit and not self.scene.wins_now:
            return  # The card that is to lose needs those higher ones.
        higher = higher_than(self.view, card)
        named = f"the higher {self.noun(card.suit)}s" if higher[2:] else listed(higher)
        were = "were" if higher[1:] else "was"
        if share >= 0.6:
            yield Said(f"{card} is top if {named} {were} laid down ({as_odds(share)}).", 5)
        elif self.scene.win_chance >= share + 0.25 and below(self.view, card) > 1:
            ducks = f"Anyone with {what_beats(self.view, card)} may duck, if their bid is reached."
            yield Said(ducks, 5)
        elif share >= 0.1:
            yield Said(f"{card} wins if {named} {were} laid down ({as_odds(share)}).", 7)
