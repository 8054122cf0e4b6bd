"""What the browser's `Table` component draws: a Sphinx table, built from what may be seen."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias, TypedDict

from sphinx_lessons.cards import Card, Cards, Suit
from sphinx_lessons.sphinx.rules.bidding import bid_of
from sphinx_lessons.sphinx.rules.deal import Deal
from sphinx_lessons.sphinx.rules.pack import DEALT_CARDS, DISCARDS
from sphinx_lessons.sphinx.rules.public_play import PublicPlay
from sphinx_lessons.sphinx.rules.scoring import Result
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES, SEATS, clockwise_from
from sphinx_lessons.sphinx.rules.trick import Trick
from sphinx_lessons.sphinx.rules.view import View

# A finished trick "stays" until the next lead, or is "unjudged" while its winner is asked for.
# In live play it is "resting" for a moment, and is then "gathered" and shown to one side.
FinishedTrick: TypeAlias = Literal["stays", "unjudged", "resting", "gathered"]


class TrumpScene(TypedDict):
    suit: Suit
    two: Card


class SeatScene(TypedDict):
    name: str
    hand: Sequence[Card | None]
    discards: Sequence[Card | None]
    bid: int | None
    revealed: bool
    note: str
    face: str | None
    guess: int | None
    won: int | None
    voids: Sequence[Suit]
    toMove: bool


class PlayedCardScene(TypedDict):
    card: Card
    place: int


class NamedCardScene(TypedDict):
    card: Card
    name: str


class LastTrickScene(TypedDict):
    plays: Sequence[NamedCardScene]
    winning: Card | None


class TableScene(TypedDict):
    seats: Sequence[SeatScene]
    trick: Sequence[PlayedCardScene]
    winning: Card | None
    trickIsOver: bool
    isGathered: bool
    lastTrick: LastTrickScene | None
    legal: Sequence[Card]
    trump: TrumpScene | None


class ScoreRowScene(TypedDict):
    name: str
    discards: Cards
    values: Sequence[int]
    bid: int
    tricks: int
    made: bool
    bonus: int
    score: int


class ScoreScene(TypedDict):
    rows: Sequence[ScoreRowScene]
    makers: int
    nextTrump: TrumpScene | None


class SeatCards(NamedTuple):
    """What lies in front of a seat. None is a card face down."""

    hand: Sequence[Card | None] = ()
    discards: Sequence[Card | None] = ()
    bid: int | None = None
    is_revealed: bool = False  # whether the discards are turned up for scoring
    note: str = ""
    likeliest_bid: int | None = None
    face: str | None = None  # as SVG


def seat_names(you: int | None, names: Sequence[str] = SEAT_NAMES) -> tuple[str, ...]:
    return tuple("You" if seat == you else names[seat] for seat in SEATS)


def seen_from(view: View) -> list[SeatCards]:
    """What one seat sees in front of each."""

    def holding(seat: int) -> SeatCards:
        is_mine, size = seat == view.seat, view.hand_sizes[seat]
        if view.shown_discards:
            return laid_open(view.shown_discards[seat])
        if is_mine:
            return SeatCards(view.hand, view.discards, view.bid)
        return SeatCards(face_down(size), face_down(DISCARDS if size < DEALT_CARDS else 0))

    return [holding(seat) for seat in SEATS]


def all_face_up(deal: Deal) -> list[SeatCards]:
    return [SeatCards(deal.hands[s], deal.discards[s], deal.bids[s], deal.is_over) for s in SEATS]


def face_down(count: int) -> list[Card | None]:
    return [None] * count


def laid_open(discards: Cards) -> SeatCards:
    """A seat at the end of a deal."""
    return SeatCards((), discards, bid_of(discards), is_revealed=True)


def table_scene(
    public: PublicPlay,
    holdings: Sequence[SeatCards],
    *,
    bottom: int = 0,
    names: Sequence[str] = SEAT_NAMES,
    to_move: int | None = None,
    legal: Sequence[Card] = (),
    finished_trick: FinishedTrick = "stays",
    shows_voids: bool = True,
    shows_tricks_won: bool = True,
) -> TableScene:
    """Every Sphinx table is built here. `holdings` and `names` go by seat."""
    order, trick = clockwise_from(bottom), public.latest_trick
    is_unjudged = finished_trick == "unjudged" and trick.is_complete
    won = [n - (is_unjudged and seat == trick.winner) for seat, n in enumerate(public.tricks_won)]
    taken_up = public.history if finished_trick in ("resting", "gathered") else ()
    if finished_trick == "resting" and trick.is_complete:
        taken_up = taken_up[:-1]
    return {
        "seats": [
            {
                "name": names[seat],
                "hand": holdings[seat].hand,
                "discards": holdings[seat].discards,
                "bid": holdings[seat].bid,
                "revealed": holdings[seat].is_revealed,
                "note": holdings[seat].note,
                "face": holdings[seat].face,
                "guess": holdings[seat].likeliest_bid,
                "won": won[seat] if shows_tricks_won else None,
                "voids": sorted(public.voids[seat]) if shows_voids else [],
                "toMove": seat == to_move and not is_unjudged,
            }
            for seat in order
        ],
        "trick": [{"card": card, "place": order.index(seat)} for seat, card in trick.plays],
        "winning": None if is_unjudged else trick.winning_card,
        "trickIsOver": trick.is_complete,
        "isGathered": trick.is_complete and finished_trick == "gathered",
        "lastTrick": _last_trick(taken_up[-1], names) if taken_up else None,
        "legal": legal,
        "trump": trump_scene(trick.trump),
    }


def table_from_seat(
    view: View,
    finished_trick: FinishedTrick = "stays",
    *,
    holdings: Sequence[SeatCards] | None = None,
    names: Sequence[str] = SEAT_NAMES,
    shows_legal: bool = True,
) -> TableScene:
    """The table as one seat sees it, with that seat at the bottom."""
    return table_scene(
        view.public,
        holdings or seen_from(view),
        bottom=view.seat,
        names=seat_names(view.seat, names),
        to_move=None if view.is_over else view.to_move,
        legal=view.legal_cards if shows_legal else (),
        finished_trick=finished_trick,
    )


def table_face_up(
    deal: Deal,
    finished_trick: FinishedTrick = "stays",
    *,
    you: int | None = None,
    holdings: Sequence[SeatCards] | None = None,
    names: Sequence[str] = SEAT_NAMES,
    shows_legal: bool = True,
) -> TableScene:
    """The table with every card showing."""
    return table_scene(
        deal.public,
        holdings or all_face_up(deal),
        bottom=you or 0,
        names=seat_names(you, names),
        to_move=None if deal.is_over else deal.to_move,
        legal=deal.legal_cards if shows_legal else (),
        finished_trick=finished_trick,
    )


def _last_trick(trick: Trick, names: Sequence[str]) -> LastTrickScene:
    return {
        "plays": [{"card": card, "name": names[seat]} for seat, card in trick.plays],
        "winning": trick.winning_card,
    }


def trump_scene(trump: Suit | None) -> TrumpScene | None:
    """The top of the pile of twos."""
    return {"suit": trump, "two": Card(trump, 2)} if trump else None


def score_scene(
    result: Result, discards: Sequence[Cards], names: Sequence[str], *, is_last: bool = False
) -> ScoreScene:
    """What the browser's `Scoring` component draws: the score, worked out."""
    return {
        "rows": [
            {
                "name": names[seat],
                "discards": discards[seat],
                "values": [card.suit.value for card in discards[seat]],
                "bid": result.bids[seat],
                "tricks": result.tricks[seat],
                "made": result.made[seat],
                "bonus": result.bonuses[seat],
                "score": result.scores[seat],
            }
            for seat in SEATS
        ],
        "makers": sum(result.made),
        "nextTrump": None if is_last else trump_scene(result.next_trump),
    }
