"""A match of Sphinx in a room, with Expert in any empty seat."""

from collections.abc import Iterator, Mapping
from typing import Any, TypedDict

from sphinx_lessons.cards import Cards
from sphinx_lessons.course.progress.saved_matches import stage_of
from sphinx_lessons.errors import InputError
from sphinx_lessons.hosting.room.clock import Job
from sphinx_lessons.hosting.room.guest import Guest
from sphinx_lessons.hosting.room.table import (
    Action,
    CompanyScene,
    MateScene,
    SharedTable,
    Surroundings,
)
from sphinx_lessons.sphinx import notation
from sphinx_lessons.sphinx.rules.match import Match
from sphinx_lessons.sphinx.rules.seats import SEATS
from sphinx_lessons.widgets.coach.note_scene import CoachNote
from sphinx_lessons.widgets.core.name_tags import name_tags
from sphinx_lessons.widgets.match.activity import MatchActivity
from sphinx_lessons.widgets.match.opponents import Opponent
from sphinx_lessons.widgets.match.panels import SheetPanelScene, score_sheet
from sphinx_lessons.widgets.match.player import MatchPlayer, MatchScene

PLAYER_ACTIONS = frozenset(
    {"pick", "discard", "play", "hint", "take_back", "read_bids", "close_review", "look_at"}
    | {"retry", "show_answer", "next_mistake", "turn_up"}
)
NOTE_ACTIONS = {"show_me": CoachNote.show_lines, "show_plan": CoachNote.show_plan}
_EXPERT = Opponent("Expert")


class FriendsGameScene(TypedDict):
    match: MatchScene
    sheet: SheetPanelScene
    waiting: bool  # for the others to want the next deal
    reviewing: bool  # their review is still being worked out


class _FriendsMatch(MatchActivity):
    """A seat in both `friends` and `bots` is a person's, for whom Expert is standing in."""

    friends: frozenset[int] = frozenset()

    @property
    def people(self) -> list[int]:
        return sorted(self.friends)

    def note_at(self, seat: int) -> str:
        return ""


class FriendsTable(SharedTable):
    game = "Sphinx"
    grace_seconds = 60

    _play: Job | None
    _match: Match | None  # as it was when `_play` began
    _hurried: Match | None  # the position at which the host said to move on

    def __init__(self, number: int, around: Surroundings, match: Match, coaching: str) -> None:
        super().__init__(number, around, len(SEATS))
        self.coaching = coaching
        self.players: dict[Guest, MatchPlayer] = {}
        self._start_match(match)

    @classmethod
    def read(
        cls, data: Mapping[str, Any], around: Surroundings, guests: Mapping[str, Guest]
    ) -> "FriendsTable":
        if not isinstance(match := notation.from_text(data["match"]), Match):
            raise InputError("That is not a match.")
        table = cls(data["number"], around, match, data["coaching"])
        for each in data["people"]:
            table.seat(guest := guests[each["guest"]], each["seat"])
            for card in each["picked"]:
                table.players[guest].pick(card)
            if each["ready"]:
                table.ready.add(guest)
        return table

    def written(self) -> Mapping[str, Any]:
        people = [
            {
                "guest": guest.id,
                "seat": player.seat,
                "picked": [card.code for card in player.picked],
                "ready": guest in self.ready,
            }
            for guest, player in self.players.items()
        ]
        text = notation.to_text(self.activity.match)
        return {"number": self.number, "match": text, "coaching": self.coaching, "people": people}

    @property
    def look(self) -> object:
        activity = self.activity
        thoughts = len(activity.reviews), self.coaching != "off" and len(activity.advice)
        opening = [guest for guest, job in self._reviews.items() if not job.is_done]
        return activity.match, activity.is_trick_resting, self.cast, thoughts, opening

    @property
    def stage(self) -> str:
        match = self.activity.match
        return "Match over" if match.is_over else stage_of(match)

    @property
    def is_match_over(self) -> bool:
        return self.activity.match.is_over

    @property
    def waiting_for(self) -> list[Guest]:
        if self.activity.is_scored:
            return [guest for guest in self.seats if guest not in self.ready]
        return [guest for guest, seat in self.seats.items() if self.activity.is_turn_of(seat)]

    @property
    def jobs(self) -> Iterator[Job]:
        yield from self._reviews.values()
        if self._play and self.has_company:
            yield self._play

    @property
    def free_seats(self) -> list[int]:
        """Nobody takes over a bid that they did not make, or the score that came of it."""
        free = (seat for seat in SEATS if seat not in self.seats.values())
        return [seat for seat in free if not self.activity.match.deals[0].discards[seat]]

    def name_seats(self) -> None:
        super().name_seats()
        self.activity.names = dict(enumerate(self.cast))
        self.activity.friends = frozenset(self.seats.values())

    def points_of(self, guest: Guest) -> int:
        return self.activity.match.totals[self.seats[guest]]

    def company(self) -> CompanyScene:
        """Expert is in the match too, so its points are shown."""
        people, totals = super().company(), self.activity.match.totals
        bots: list[MateScene] = [
            {
                "seat": s,
                "name": self.cast[s],
                "tag": name_tags(self.cast)[s],
                "points": totals[s],
                "state": None,
            }
            for s in SEATS
            if s not in self.seats.values()
        ]
        return {"number": self.number, "stage": self.stage, "mates": [*people["mates"], *bots]}

    def moment_of(self, guest: Guest) -> object:
        # A stand-in's move ends a turn too, so a click from before it must not count after it.
        player = self.players[guest]
        own_cards = len(self.activity.match.deals), player.view.hand
        return player.moment, None if player.is_reviewing else own_cards

    def action_of(self, guest: Guest, name: str) -> Action | None:
        if name == "open_review":
            return lambda deal=None: self._open_review(guest, deal)
        if name in ("next_deal", "new_match"):  # the rematch is as long as this match
            return lambda *_: self._go_on(guest)
        if name in NOTE_ACTIONS:
            return lambda on=True: NOTE_ACTIONS[name](self.players[guest].note, on)
        return getattr(self.players[guest], name) if name in PLAYER_ACTIONS else None

    def seat(self, guest: Guest, seat: int) -> None:
        self.seats[guest] = seat
        self.name_seats()
        self.players[guest] = MatchPlayer(
            self.activity, seat, self.coaching, recorder=guest.answers
        )

    def unseat(self, guest: Guest) -> None:
        del self.seats[guest], self.players[guest]
        self.name_seats()
        self._reviews.pop(guest, None)
        self.ready.discard(guest)

    def move_on(self) -> None:
        if self.activity.is_scored:
            self._deal_again()
        elif not self.activity.deal.is_over:
            self._hurried = self.activity.match

    def start_again(self) -> None:
        self._start_match(Match.shuffled(self.around.new_seed(), self.activity.match.length))
        for guest, seat in list(self.seats.items()):
            self.seat(guest, seat)
        self.around.deal_in(self)

    def advance(self) -> None:
        if self.activity.is_scored and all(map(self.is_gone, self.waiting_for)):
            self._deal_again()
        activity = self.activity
        playing = {seat for guest, seat in self.seats.items() if not self.is_gone(guest)}
        if self._hurried is activity.match:
            playing -= {activity.deal.to_move}
        bots = {seat: _EXPERT for seat in SEATS if seat not in playing}
        if activity.match is not self._match or bots != activity.bots:
            if activity.match is not self._match:
                self.step_began = self.around.clock.now
            self._match, activity.bots = activity.match, bots
            self._play = Job(activity.carrying_on(pace=1), self.around.clock)
            for guest, seat in self.seats.items():
                if activity.deal.discards[seat]:
                    self.players[guest].picked = Cards()  # a stand-in may have bid for them

    def scene_of(self, guest: Guest) -> FriendsGameScene:
        return {
            "match": self.players[guest].scene(),
            "sheet": score_sheet(
                self.activity.match, self.seats[guest], names=self.activity.spoken_names
            ),
            "waiting": guest in self.ready,
            "reviewing": guest in self._reviews and not self._reviews[guest].is_done,
        }

    def _bot_name(self, seat: int) -> str:
        return _EXPERT.name

    def _open_review(self, guest: Guest, deal: int | None) -> None:
        self._reviews[guest] = Job(self.players[guest].open_review(deal), self.around.clock)

    def _go_on(self, guest: Guest) -> None:
        self._get_ready(guest, self.activity.deal.is_over)
        self._reviews.pop(guest, None)
        self.players[guest].close_review()

    def _deal_again(self) -> None:
        if self.is_match_over:
            self.start_again()
        else:
            self.ready = set()
            self.activity.move_on(self.activity.match.next_deal())

    def _start_match(self, match: Match) -> None:
        self.activity, self.ready = _FriendsMatch(match, {}), set()
        self._reviews: dict[Guest, Job] = {}
        self._play = self._match = self._hurried = None
