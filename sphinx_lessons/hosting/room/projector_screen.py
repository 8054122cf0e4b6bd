"""What the whole room may see: how to join, the leaders, or one table with its cards face down."""

from collections.abc import Sequence
from typing import TypedDict

from sphinx_lessons.death_match import seats
from sphinx_lessons.death_match.rules.table import Stage
from sphinx_lessons.hosting.room.class_table import ClassTable, TimerScene
from sphinx_lessons.hosting.room.guest import Guest
from sphinx_lessons.hosting.room.invitation import Invitation, InvitationScene
from sphinx_lessons.hosting.room.room import Room
from sphinx_lessons.hosting.room.screen import Screen, Wire
from sphinx_lessons.hosting.room.sent_work import SentWorkScene
from sphinx_lessons.hosting.room.table import CompanyScene
from sphinx_lessons.phrases import sentence
from sphinx_lessons.widgets.circle.scene import CircleScene
from sphinx_lessons.widgets.death_match.scene import onlookers_circle

_MOST_LEADERS, _MOST_NAMES = 5, 60


class LeaderScene(TypedDict):
    name: str
    points: int


class ProjectedRoomScene(TypedDict):
    count: int
    names: Sequence[str]  # the latest to join, until the games begin
    leaders: Sequence[LeaderScene]
    work: SentWorkScene | None
    locked: bool
    paused: bool
    company: CompanyScene | None
    timer: TimerScene | None


class ProjectedTableScene(TypedDict):
    circle: CircleScene
    title: str
    lastGame: str | None  # once the title is the match's
    beat: int | None


class ProjectedStageScene(TypedDict):
    invitation: InvitationScene
    table: ProjectedTableScene | None


class ProjectorScreen(Screen):
    def __init__(self, wire: Wire, room: Room, invitation: Invitation) -> None:
        super().__init__(wire, room)
        self._invitation = invitation

    @property
    def table(self) -> ClassTable | None:
        table = self._room.tables.get(self._room.shown or 0)
        return table if isinstance(table, ClassTable) and not self._room.work else None

    def _look(self) -> object:
        table = self.table
        return self._invitation.link, table and (table.look, table.is_being_read)

    def _room_scene(self) -> ProjectedRoomScene:
        room, table = self._room, self.table
        here = [guest.name for guest in room.guests.values() if guest.is_here]
        scores: list[LeaderScene] = [
            {"name": _leader_name(own, guest), "points": points}
            for guest, own in room.seating.items()
            if isinstance(own, ClassTable) and (points := own.points_of(guest))
        ]
        return {
            "count": len(here),
            "names": [] if room.tables or room.around.hides_names else here[-_MOST_NAMES:],
            "leaders": sorted(scores, key=lambda each: -each["points"])[:_MOST_LEADERS],
            "work": room.work.scene(room.guests.values()) if room.work else None,
            "locked": room.is_locked,
            "paused": room.is_paused,
            "company": table.company() if table else None,
            "timer": table.timer() if table else None,
        }

    def _stage_scene(self) -> ProjectedStageScene:
        return {
            "invitation": self._invitation.scene(),
            "table": _table_scene(self.table) if self.table else None,
        }


def _leader_name(table: ClassTable, guest: Guest) -> str:
    name = table.cast[table.seats[guest]]
    return f"{name}, table {table.number}" if table.around.hides_names else name


def _table_scene(table: ClassTable) -> ProjectedTableScene:
    circle = onlookers_circle(table.activity, is_being_read=table.is_being_read)
    title, outcome = _title(table), table.outcome()
    return {
        "circle": circle,
        "title": outcome or title,
        "lastGame": outcome and title,
        "beat": table.activity.beat,
    }


def _title(table: ClassTable) -> str:
    activity, game = table.activity, table.activity.game
    if game.is_over:
        winners = seats.does(game.winners, "win", None, activity.cast)
        return f"{sentence(winners)}!" if game.winners else "Nobody wins."
    if activity.is_counting:
        return "Fingers ready…"
    if activity.steals:
        return "Read the signals" if table.is_being_read else "Who gets what"
    return "Declare, or steal?" if game.stage is Stage.FAN else "Set your fingers, in secret"
