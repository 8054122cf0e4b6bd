"""Deals and matches, finished or not. Reading one plays it again, so every move is checked."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import TypeAlias, TypeVar

from sphinx_lessons.cards import Cards
from sphinx_lessons.errors import IllegalMoveError, InputError
from sphinx_lessons.phrases import read_number
from sphinx_lessons.sphinx.notation.files import PathName, load_records, save_records
from sphinx_lessons.sphinx.notation.records import (
    NotationError,
    Record,
    read_records,
    write_records,
)
from sphinx_lessons.sphinx.notation.scores import (
    is_scored_match,
    scored_match_from,
    scored_match_records,
)
from sphinx_lessons.sphinx.notation.values import write_cards, write_trump
from sphinx_lessons.sphinx.rules.bidding import bid_of
from sphinx_lessons.sphinx.rules.deal import Deal
from sphinx_lessons.sphinx.rules.match import Match
from sphinx_lessons.sphinx.rules.pack import (
    PACK,
    TRICKS,
    read_cards,
    read_dealt_hand,
    read_trump,
    require_distinct,
)
from sphinx_lessons.sphinx.rules.remembered import RememberedDeal
from sphinx_lessons.sphinx.rules.scoreboard import Scoreboard
from sphinx_lessons.sphinx.rules.scored_match import ScoredMatch
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES, clockwise_from, read_seat

D = TypeVar("D", Deal, RememberedDeal)
Written: TypeAlias = Deal | RememberedDeal | Match | ScoredMatch

_KINDS = ("deal", "match")
_HANDS = tuple(name.lower() for name in SEAT_NAMES)
_DISCARDS = tuple(f"{name} discards" for name in _HANDS)
_TRICKS = tuple(f"trick {number}" for number in range(1, TRICKS + 1))
_DEAL_KEYS = ("trumps", "leader", *_HANDS, *_DISCARDS, *_TRICKS)
_SCORE_KEYS = ("totals", "deals left")


def deal_record(deal: Deal, name: str = "") -> Record:
    fields = _setting(deal)
    for seat in clockwise_from(deal.leader):
        if deal.discards[seat]:
            fields[_DISCARDS[seat]] = write_cards(deal.discards[seat])
    return Record("deal", name, fields | _trick_fields(deal))


def deal_from(record: Record) -> Deal:
    """Read a deal that gives either its three hands or a seed."""
    record.allow("seed", *_DEAL_KEYS)
    trump, leader = record.read("trumps", read_trump, None), record.read("leader", read_seat, 0)
    if "seed" in record.fields:
        deal = Deal.shuffled(record.read("seed", read_number), trump=trump, leader=leader)
        _require_setting(record, deal, "seed")
        return _played(record, deal)
    hands = []
    for key in _HANDS:
        hands.append(record.read(key, read_dealt_hand))
        with record.blame(key):
            require_distinct(*hands)
    return _played(record, Deal.from_hands(hands, trump=trump, leader=leader))


def remembered_record(deal: RememberedDeal) -> Record:
    fields = {
        "trumps": write_trump(deal.trump),
        "leader": SEAT_NAMES[deal.public.first_leader],
        _HANDS[0]: write_cards(deal.dealt),
    }
    if deal.score:
        fields["totals"] = " ".join(map(str, deal.score.totals))
        fields["deals left"] = str(deal.score.deals_left)
    if deal.discards:
        fields[_DISCARDS[0]] = write_cards(deal.discards)
    return Record("deal", "", fields | _trick_fields(deal))


def remembered_from(record: Record) -> RememberedDeal:
    """Read a deal that gives South's hand alone: all twelve cards, or the nine that were kept."""
    record.allow(*_DEAL_KEYS, *_SCORE_KEYS)
    three, held = record.read(_DISCARDS[0], read_cards, Cards()), record.read(_HANDS[0], read_cards)
    with record.blame(_HANDS[0]):
        dealt = read_dealt_hand((*held, *three.without(held)) if len(held) == TRICKS else held)
    # South's place in the first trick tells who led to it.
    first = record.read(_TRICKS[0], read_cards, Cards())
    place = next((place for place, card in enumerate(first) if card in dealt), len(first))
    leader = record.read("leader", read_seat, -place % 3)
    if "leader" not in record.fields and place == len(first) == 1:
        raise NotationError('Say who led, as in "leader: West".', record.field_lines[_TRICKS[0]])
    deal = RememberedDeal.of_hand(
        dealt, trump=record.read("trumps", read_trump, None), leader=leader
    )
    with record.blame(_DISCARDS[0]):
        deal = _with_tricks(record, deal.discard(three) if three else deal)
    # The others' discards are shown too late to bear on a review, so they are only checked.
    for key in _DISCARDS[1:]:
        if theirs := record.read(key, read_cards, ()):
            with record.blame(key):
                bid_of(theirs)
                require_distinct(theirs, PACK.without(deal.unseen))
    return replace(deal, score=_score_from(record))


def read_totals(text: str) -> list[int]:
    """Numbers with spaces, commas, dashes or slashes between them."""
    return [read_number(part) for part in re.split(r"[\s,;/]+|(?<=\d)[-–](?=\d)", text) if part]


def _score_from(record: Record) -> Scoreboard | None:
    if not record.fields.keys() & _SCORE_KEYS:
        return None
    totals, left = record.read("totals", read_totals), record.read("deals left", read_number)
    with record.blame("deals left"):
        Scoreboard.of((0, 0, 0), left)
    with record.blame("totals"):
        return Scoreboard.of(totals, left)


def match_records(match: Match, name: str = "") -> tuple[Record, ...]:
    leader = SEAT_NAMES[match.deals[0].leader]
    heading = {"seed": str(match.seed), "deals": str(match.length), "leader": leader}
    deals = (deal_record(deal, str(number)) for number, deal in enumerate(match.deals, start=1))
    return Record("match", name, heading), *deals


def match_from(records: Sequence[Record]) -> Match:
    """Read a match record, and the records of its deals so far."""
    heading, *deals = records
    heading.allow("seed", "deals", "leader")
    seed, leader = heading.read("seed", read_number), heading.read("leader", read_seat, 0)
    with heading.blame("deals"):
        match = Match.shuffled(seed, heading.read("deals", read_number, 9), leader=leader)
    for number, record in enumerate(deals):
        if record.kind != "deal":
            raise NotationError(f"Only deals may follow a match, not a {record.kind}.", record.line)
        record.allow(*_DEAL_KEYS)
        if number:
            with record.blame():
                match = match.next_deal()
        _require_setting(record, match.deal, "match")
        match = replace(match, deals=(*match.deals[:-1], _played(record, match.deal)))
    return match


def to_text(game: Written) -> str:
    """A deal or a match in the notation. It shows every card, hidden ones too."""
    return write_records(_records_of(game))


def from_text(text: str) -> Written:
    """Read one deal or one match. A deal with only South's hand is a `RememberedDeal`,
    and a match with only bids and tricks is a `ScoredMatch`.

    >>> from_text("sphinx 1\\ndeal\\nseed: 42\\ntrumps: hearts") == Deal.shuffled(42, trump="H")
    True
    """
    return _game_from(read_records(text, _KINDS))


def save(game: Written, path: PathName, *, overwrite: bool = False) -> None:
    save_records(_records_of(game), path, overwrite=overwrite)


def load(path: PathName) -> Written:
    return _game_from(load_records(path, _KINDS))


def read_text_or_file(given: PathName) -> Written:
    """Several lines are the notation itself, and one is a file's name."""
    return from_text(given) if isinstance(given, str) and "\n" in given else load(given)


def _records_of(game: Written) -> tuple[Record, ...]:
    if isinstance(game, RememberedDeal):
        return (remembered_record(game),)
    if isinstance(game, ScoredMatch):
        return scored_match_records(game)
    if not isinstance(game, Deal | Match):
        raise InputError(f"Give a Deal or a Match to write down, not {type(game).__name__}.")
    return match_records(game) if isinstance(game, Match) else (deal_record(game),)


def _game_from(records: Sequence[Record]) -> Written:
    if not records:
        raise NotationError('There is no "deal" or "match" here.')
    if records[0].kind == "match":
        return scored_match_from(records) if is_scored_match(records) else match_from(records)
    if len(records) > 1:
        problem = 'Give one deal, or put a "match" record before several.'
        raise NotationError(problem, records[1].line)
    is_whole = records[0].fields.keys() & {"seed", *_HANDS[1:]}
    return deal_from(records[0]) if is_whole else remembered_from(records[0])


def _trick_fields(deal: Deal | RememberedDeal) -> dict[str, str]:
    tricks = zip(_TRICKS, (*deal.history, deal.trick), strict=False)
    return {key: write_cards(trick.cards) for key, trick in tricks if trick.cards}


def _setting(deal: Deal) -> dict[str, str]:
    hands = dict(zip(_HANDS, map(write_cards, deal.dealt), strict=True))
    return {"trumps": write_trump(deal.trump), "leader": SEAT_NAMES[deal.leader], **hands}


def _require_setting(record: Record, deal: Deal, source: str) -> None:
    """Where a seed decides the deal, whatever is also written out must agree with it."""
    agrees = {
        "trumps": record.read("trumps", read_trump, deal.trump) == deal.trump,
        "leader": record.read("leader", read_seat, deal.leader) == deal.leader,
    }
    for key, hand in zip(_HANDS, deal.dealt, strict=True):
        agrees[key] = record.read(key, read_dealt_hand, hand) == hand
    for key, fits in agrees.items():
        if not fits:
            problem = f'This does not fit the {source}, which gives "{key}: {_setting(deal)[key]}".'
            raise NotationError(problem, record.field_lines.get(key))


def _played(record: Record, deal: Deal) -> Deal:
    for seat in clockwise_from(deal.leader):
        if three := record.read(_DISCARDS[seat], read_cards, ()):
            with record.blame(_DISCARDS[seat]):
                if deal.to_move != seat:
                    first = SEAT_NAMES[deal.to_move]
                    raise IllegalMoveError(f"{first} discards before {SEAT_NAMES[seat]}.")
                deal = deal.discard(three)
    return _with_tricks(record, deal)


def _with_tricks(record: Record, deal: D) -> D:
    for finished, key in enumerate(_TRICKS):
        if cards := record.read(key, read_cards, ()):
            with record.blame(key):
                if len(deal.history) < finished:
                    raise IllegalMoveError(
                        f"Trick {len(deal.history) + 1} needs three cards first."
                    )
                if len(cards) > 3:
                    raise IllegalMoveError(f"A trick has three cards, not {len(cards)}.")
                for card in cards:
                    deal = deal.play(card)
    return deal
