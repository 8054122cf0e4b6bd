"""Problems that rest on the odds: a moment of a real deal at which the natural move is wrong."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import Enum
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from sphinx_lessons.cards import Cards
from sphinx_lessons.errors import InputError
from sphinx_lessons.phrases import listed, read_number
from sphinx_lessons.sphinx.explain.techniques import Technique
from sphinx_lessons.sphinx.explain.vocabulary import play_or_lead
from sphinx_lessons.sphinx.notation.games import remembered_from, remembered_record
from sphinx_lessons.sphinx.notation.records import Record, read_records, write_records
from sphinx_lessons.sphinx.notation.values import write_cards
from sphinx_lessons.sphinx.rules.pack import read_cards
from sphinx_lessons.sphinx.rules.remembered import RememberedDeal
from sphinx_lessons.sphinx.rules.view import View

LEAST_GAP = 4.0  # points by which the best move beats the natural one
AS_GOOD = 1.5  # points behind the best, within which a move is right too

_POINTS_IN_A_MATCH = 36  # In a level last deal, a point adds about 1 in 36 to the chance of it.
_OWN_KEYS = ("natural", "worth", "wins", "layouts", "technique", "moral")


class Topic(Enum):
    """Its value is permanent: ids start with it."""

    BID = "bid"
    LEAD = "lead"
    TRUMPS = "trumps"
    DUCK = "duck"
    THROW = "throw"
    READ = "read"
    WRECK = "wreck"
    MATCH = "match"

    @property
    def title(self) -> str:
        return _TITLES[self]


_TITLES = {
    Topic.BID: "Bids",
    Topic.LEAD: "Leads",
    Topic.TRUMPS: "Using trumps",
    Topic.DUCK: "Win or duck",
    Topic.THROW: "Which card to let go",
    Topic.READ: "Reading a bid",
    Topic.WRECK: "Sabotage",
    Topic.MATCH: "Playing to the score",
}


class Worth(NamedTuple):
    points: float
    chance: float  # of making the bid
    match_chance: float | None = None  # where the problem gives the score


@dataclass(frozen=True, kw_only=True, repr=False)
class BestPlay:
    """A move is one card or three discards. `worths` has every card, or the leading discards.

    Each was played out on the same `layouts` of the hidden cards, so they are odds, not proofs.
    Where the deal has a score, they go by the match, and the natural move is the best for points.
    """

    id: str
    deal: RememberedDeal
    natural: Cards
    worths: Mapping[Cards, Worth]
    layouts: int
    technique: Technique | None = None
    moral: str = ""

    @property
    def topic(self) -> Topic:
        return Topic(self.id.partition("-")[0])

    @property
    def view(self) -> View:
        return self.deal.view()

    @property
    def best(self) -> Cards:
        return max(self.worths, key=self._value)

    def cost(self, move: Cards) -> float:
        return self._value(self.best) - self._value(move)

    def _value(self, move: Cards) -> float:
        points, _, match_chance = self.worths[move]
        return points if match_chance is None else _POINTS_IN_A_MATCH * match_chance

    @property
    def right(self) -> tuple[Cards, ...]:
        return tuple(move for move in self.worths if self.cost(move) < AS_GOOD)

    def __repr__(self) -> str:
        task = "bid" if self.deal.is_bidding else play_or_lead(self.deal.trick)
        return f"<BestPlay {self.id}: you hold {self.deal.hand}. What do you {task}?>"

    def _repr_html_(self) -> str:
        return self.deal._repr_html_()


def read_topic(topic: Topic | str) -> Topic:
    """Read a topic from its short name or its title."""
    typed = str(topic).strip().lower()
    for known in Topic:
        if topic is known or typed in (known.value, known.title.lower()):
            return known
    names = listed(known.value for known in Topic)
    raise InputError(f'There is no topic "{str(topic)[:40]}". The topics are {names}.')


def best_play_ids(topic: Topic | str | None = None) -> tuple[str, ...]:
    start = "" if topic is None else f"{read_topic(topic).value}-"
    return tuple(id for id in _records() if id.startswith(start))


def best_play_bank(topic: Topic | str | None = None) -> tuple[BestPlay, ...]:
    """The stored problems on a topic, or all of them."""
    return tuple(map(_stored, best_play_ids(topic)))


def is_best_play_id(id: str) -> bool:
    topic, _, number = id.strip().lower().partition("-")
    return number.isdecimal() and topic in [each.value for each in Topic]


def best_play(id: str) -> BestPlay:
    """The stored problem with an id.

    >>> best_play("lead-1").topic.title
    'Leads'
    """
    name = str(id).strip().lower()
    if name not in _records():
        topic = read_topic(name.partition("-")[0])
        last = best_play_ids(topic)[-1]
        raise InputError(
            f'There is no problem "{name[:40]}". They run from {topic.value}-1 to {last}.'
        )
    return _stored(name)


def write_best_plays(problems: Iterable[BestPlay]) -> str:
    return write_records(map(_record_of, problems))


def _record_of(problem: BestPlay) -> Record:
    worths = (
        f"{write_cards(move)} {points:.1f} {chance:.0%}"
        for move, (points, chance, _) in problem.worths.items()
    )
    wins = (each.match_chance for each in problem.worths.values())
    own = (
        write_cards(problem.natural),
        ", ".join(worths),
        ", ".join(f"{each:.0%}" for each in wins if each is not None),
        str(problem.layouts),
        problem.technique.value if problem.technique else "",
        problem.moral,
    )
    fields = remembered_record(problem.deal).fields | dict(zip(_OWN_KEYS, own, strict=True))
    return Record("problem", problem.id, {key: text for key, text in fields.items() if text})


def _read_worths(text: str) -> dict[Cards, Worth]:
    parts = (each.rsplit(maxsplit=2) for each in text.split(","))
    return {
        read_cards(move): Worth(float(points), _read_percent(chance))
        for move, points, chance in parts
    }


def _read_percent(text: str) -> float:
    return int(text.rstrip("%")) / 100


@cache
def _records() -> dict[str, Record]:
    text = (files("sphinx_lessons.seeds") / "best-plays.txt").read_text(encoding="utf-8")
    return {record.name: record for record in read_records(text, ("problem",))}


@cache
def _stored(name: str) -> BestPlay:
    record = _records()[name]
    played = {key: text for key, text in record.fields.items() if key not in _OWN_KEYS}
    worths = record.read("worth", _read_worths)
    if wins := record.fields.get("wins"):
        pairs = zip(worths.items(), map(_read_percent, wins.split(",")), strict=True)
        worths = {move: worth._replace(match_chance=each) for (move, worth), each in pairs}
    return BestPlay(
        id=name,
        deal=remembered_from(replace(record, fields=played)),
        natural=record.read("natural", read_cards),
        worths=worths,
        layouts=record.read("layouts", read_number),
        technique=record.read("technique", Technique, None),
        moral=record.fields.get("moral", ""),
    )
