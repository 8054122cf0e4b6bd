"""The nine tricks as they are tapped in, and the pack to tap them from."""

from collections.abc import Sequence
from typing import TypedDict

from sphinx_lessons.cards import Card
from sphinx_lessons.phrases import counted, sentence
from sphinx_lessons.sphinx.rules.bidding import bid_of
from sphinx_lessons.sphinx.rules.pack import TRICKS, trump_words
from sphinx_lessons.sphinx.rules.remembered import RememberedDeal
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES, SEATS, clockwise_from
from sphinx_lessons.widgets.recall.recollection import Recollection
from sphinx_lessons.widgets.table.scene import seat_names

_NAMES = seat_names(0)


class SlotScene(TypedDict):
    card: Card | None
    player: str | None  # None until it is known who leads to the trick
    wins: bool
    fits: bool
    canCorrect: bool


class TrickSheetScene(TypedDict):
    tricks: Sequence[Sequence[SlotScene]]
    at: int  # the place that the next tap fills
    isCorrecting: bool
    prompt: str
    misfit: str | None
    standing: str
    mine: Sequence[str]
    unseen: Sequence[str]
    possible: Sequence[str]
    canAsk: bool
    putBack: str | None  # the button's words


def trick_sheet_scene(recollection: Recollection, at: int) -> TrickSheetScene:
    deal, now, played = recollection.deal, recollection.states[at], recollection.played
    fitting = len(deal.played)
    players = [
        _NAMES[seat]
        for trick in (*deal.history, deal.trick)
        for seat in clockwise_from(trick.leader)
    ]
    winners = [trick.winning_card for trick in deal.history]

    def slot(place: int) -> SlotScene:
        card = played[place] if place < len(played) else None
        return {
            "card": card,
            "player": players[place] if place < len(players) else None,
            "wins": card in winners,
            "fits": place < fitting,
            "canCorrect": place <= fitting,
        }

    return {
        "tricks": [[slot(3 * trick + turn) for turn in SEATS] for trick in range(TRICKS)],
        "at": at,
        "isCorrecting": at < len(played),
        "prompt": _prompt(now, played[at] if at < len(played) else None),
        "misfit": recollection.misfit if at == fitting else None,
        "standing": _standing(now),
        "mine": [card.code for card in now.hand],
        "unseen": [card.code for card in now.unseen],
        "possible": [card.code for card in now.possible_cards],
        "canAsk": now.to_move == 0 and not now.is_over,
        "putBack": f"Put back {counted(len(out), 'card')}"
        if (out := recollection.taken_out)
        else None,
    }


def _prompt(now: RememberedDeal, replaced: Card | None) -> str:
    if now.is_over:
        return "**That is the whole deal.** Tap a card in a trick to correct it."
    who = SEAT_NAMES[now.to_move] if now.to_move else "you"
    question = f"What did **{who}** {'play' if now.trick.cards else 'lead'}"
    return f"Trick {len(now.history) + 1}. {question}{f', if not {replaced}' if replaced else ''}?"


def _standing(now: RememberedDeal) -> str:
    won = counted(now.tricks_won[0], "trick")
    return f"{sentence(trump_words(now.trump))}. You bid {bid_of(now.discards)} and have {won}."
