"""A table of Death Match in a room: a teaching match, with a timer and stand-ins."""

from collections.abc import Iterator, Mapping
from typing import Any, TypedDict

from sphinx_lessons.course.binary.help import Help
from sphinx_lessons.death_match import Bot, Careful, Game, Reckless, seats
from sphinx_lessons.death_match.rules.table import Stage
from sphinx_lessons.hosting.room.clock import Job
from sphinx_lessons.hosting.room.guest import Guest
from sphinx_lessons.hosting.room.table import Action, SharedTable, Surroundings
from sphinx_lessons.phrases import counted, sentence
from sphinx_lessons.widgets.death_match.activity import DeathMatchActivity
from sphinx_lessons.widgets.death_match.player import DeathMatchPlayer, Phase
from sphinx_lessons.widgets.death_match.saved_game import (
    place_of_player,
    resumed_activity,
    seated_again,
)
from sphinx_lessons.widgets.death_match.scene import (
    DeathMatchScene,
    GameHelpScene,
    help_scene,
    player_scene,
)
from sphinx_lessons.widgets.death_match.scorecard import Scorecard, Tally

PLAYER_ACTIONS = frozenset(
    {"declare", "lay_down", "mark", "toggle", "show", "ready", "read", "pick", "no_card", "hint"}
    | {"show_arrows", "pick_up", "replay", "set_memory_aid", "set_odds"}
)
_READING_TIMES = 2  # the timer's length, as there are several signals to read
_STAND_IN_SECONDS = 2.0  # so that the callers see each step


class ClassGameScene(TypedDict):
    table: DeathMatchScene
    help: GameHelpScene
    waiting: bool
    missed: bool  # the last step was taken without them
    wonByBot: bool
    outcome: str | None  # of the match


class TimerScene(TypedDict):
    left: float
    length: int


class ClassTable(SharedTable):
    game = "Death Match"
    grace_seconds = 20

    _step: object  # the one that `step_began` times

    def __init__(self, number: int, around: Surroundings, size: int, games: int) -> None:
        super().__init__(number, around, size)
        self.games, self.played = games, 0
        self.players: dict[Guest, DeathMatchPlayer] = {}
        self._missed: set[Guest] = set()
        self._count: Job | None = None
        self._deal()

    @classmethod
    def read(
        cls, data: Mapping[str, Any], around: Surroundings, guests: Mapping[str, Guest]
    ) -> "ClassTable":
        table = cls(data["number"], around, data["size"], data["games"])
        table._seed, table.played = data["seed"], data["played"]
        people = {guests[each["guest"]]: each for each in data["people"]}
        table.seats = {guest: each["seat"] for guest, each in people.items()}
        table.ready = {guest for guest, each in people.items() if each["ready"]}
        dealt, moves = Game.shuffled(table.size, table._seed), data["people"][0]["place"]
        table.activity = resumed_activity(dealt, table._bots(), moves)
        for guest, each in people.items():
            seat = each["seat"]
            player = seated_again(table.activity, seat, each["place"], guest.answers)
            player.is_won_by_bot = each.get("won_by_bot", False)
            player.set_odds(each["odds"])
            table.players[guest] = player
            if each["chosen"] is not None:
                table.activity.chosen[seat] = each["chosen"]
        table.name_seats()
        return table

    def written(self) -> Mapping[str, Any]:
        people = [
            {
                "guest": guest.id,
                "seat": player.seat,
                "place": place_of_player(player),
                "odds": player.shows_odds,
                "won_by_bot": player.is_won_by_bot,
                "chosen": self.activity.chosen.get(player.seat),
                "ready": guest in self.ready,
            }
            for guest, player in self.players.items()
        ]
        match = {"size": self.size, "games": self.games, "played": self.played}
        return {"number": self.number, "seed": self._seed, "people": people, **match}

    @property
    def look(self) -> object:
        activity = self.activity
        return activity.game, activity.after_steals, activity.beat, self.cast

    @property
    def stage(self) -> str:
        game = self.activity.game
        if self.is_match_over:
            return "Match over"
        now = "over" if game.is_over else f"round {game.round_number}"
        return f"Game {self.played + 1} of {self.games}, {now}"

    @property
    def is_match_over(self) -> bool:
        return self.activity.game.is_over and self.played + 1 >= self.games

    @property
    def is_being_read(self) -> bool:
        return any(p.phase is Phase.DECODE and g.is_here for g, p in self.players.items())

    @property
    def waiting_for(self) -> list[Guest]:
        if self.activity.game.is_over:
            return [guest for guest in self.seats if guest not in self.ready]
        awaited = () if self.activity.is_counting else self.activity.waiting_for
        return [guest for guest, seat in self.seats.items() if seat in awaited]

    @property
    def jobs(self) -> Iterator[Job]:
        return iter([self._count] if self._count else [])

    @property
    def free_seats(self) -> list[int]:
        game = self.activity.after_steals
        finished = game.winners if game.is_over else game.knocked_out
        return [seat for seat in self.activity.bots if seat not in finished]

    def outcome(self, you: int | None = None) -> str | None:
        """Who has won the match, once it is over. Bots score no points."""
        if not self.is_match_over:
            return None
        if not (most := max(map(self.points_of, self.seats))):
            return "Nobody scored in this match."
        best = [seat for guest, seat in self.seats.items() if self.points_of(guest) == most]
        who = seats.does(best, "win" if len(best) == 1 else "share", you, self.activity.cast)
        return f"{sentence(who)} the match, with {counted(most, 'point')}!"

    def name_seats(self) -> None:
        before = set(self.activity.cast)
        super().name_seats()
        self.activity.names = dict(enumerate(self.cast))
        for turn in (player.turn for player in self.players.values()):
            said = turn.hint + ("" if turn.verdict is None else turn.verdict.message)
            if any(name in said for name in before - set(self.activity.cast)):
                turn.say()

    def points_of(self, guest: Guest) -> int:
        card = self.players[guest].scorecard
        return card.points if card else 0

    def moment_of(self, guest: Guest) -> object:
        return self.players[guest].moment

    def action_of(self, guest: Guest, name: str) -> Action | None:
        if name == "new_game":
            return lambda: self._get_ready(guest, self.activity.game.is_over)
        if name == "set_level":
            return lambda level: self.set_level(guest, Help.read(level))
        return getattr(self.players[guest], name) if name in PLAYER_ACTIONS else None

    def set_level(self, guest: Guest, level: Help) -> None:
        guest.level = level
        self.players[guest].set_level(level)

    def seat(self, guest: Guest, seat: int) -> None:
        self.seats[guest] = seat
        del self.activity.bots[seat]
        card = Scorecard(self.games, (Tally(),) * self.played)
        self._sit(guest, guest.level is Help.EVERYTHING, card)
        self.name_seats()

    def unseat(self, guest: Guest) -> None:
        self.activity.chosen.pop(self.seats.pop(guest), None)
        del self.players[guest]
        self.ready.discard(guest)
        self.activity.bots = self._bots()
        self.name_seats()

    def move_on(self) -> None:
        if self.activity.game.is_over:
            self._deal_again(0 if self.is_match_over else self.played + 1)
        elif not self.activity.is_counting:
            missed = set(() if self.activity.steals else self.waiting_for)
            self.activity.move_on()
            self._note_step()
            self._missed = missed

    def start_again(self) -> None:
        self._deal_again(0)

    def advance(self) -> None:
        self._note_step()
        if not self.has_company:
            self.step_began = self.around.clock.now
        elif not self.activity.is_counting:
            awaited, timer = self.waiting_for, self.timer()
            if all(map(self.is_gone, awaited)) and (not awaited or self._age >= _STAND_IN_SECONDS):
                self._stand_in(awaited)
            elif timer and not timer["left"]:
                self.move_on()

    def timer(self) -> TimerScene | None:
        if not self.around.timer or self.is_match_over or self.activity.is_counting:
            return None
        length = self.around.timer * (_READING_TIMES if self.activity.steals else 1)
        return {"left": round(max(0, length - self._age), 1), "length": length}

    def scene_of(self, guest: Guest) -> ClassGameScene:
        player = self.players[guest]
        return {
            "table": player_scene(player),
            "help": help_scene(player),
            "waiting": self._has_chosen(guest),
            "missed": guest in self._missed,
            "wonByBot": player.is_won_by_bot and self.activity.game.is_over,
            "outcome": self.outcome(player.seat),
        }

    @property
    def _age(self) -> float:
        return self.around.clock.now - self.step_began

    def _bot_name(self, seat: int) -> str:
        return seats.ANIMALS[seat]

    def _has_chosen(self, guest: Guest) -> bool:
        return guest in self.ready or self.seats[guest] in self.activity.chosen

    def _note_step(self) -> None:
        activity = self.activity
        if (step := (activity.game, activity.after_steals, activity.is_counting)) != self._step:
            self._step, self.step_began = step, self.around.clock.now
            if activity.is_counting:
                self._count = Job(activity.counting(), self.around.clock)
            elif not activity.steals:
                self._missed = set()

    def _stand_in(self, gone: list[Guest]) -> None:
        """A careful bot never gambles their place in the game, and earns them no points."""
        game, bot = self.activity.game, Careful(self._seed)
        is_choosing = not (game.is_over or self.activity.steals)
        absent = [self.players[g] for g in gone if is_choosing and self.seats[g] in game.still_in]
        choose = bot.declares if game.stage is Stage.FAN else bot.signal
        self.activity.chosen |= {each.seat: choose(game.view(each.seat)) for each in absent}
        self.move_on()
        for each in absent:
            each.is_won_by_bot = each.seat in self.activity.after_steals.winners

    def _bots(self) -> dict[int, Bot]:
        free = set(range(self.size)) - set(self.seats.values())
        return {seat: (Careful, Reckless)[seat % 2](self._seed) for seat in sorted(free)}

    def _deal(self) -> None:
        self._seed = self.around.new_seed()
        self.activity = DeathMatchActivity(Game.shuffled(self.size, self._seed), self._bots())
        self.name_seats()
        self.ready = set()
        self._step = self._count = None

    def _deal_again(self, played: int) -> None:
        self.played = played
        self._deal()
        for guest, before in list(self.players.items()):
            card = before.scorecard if self.played else Scorecard(self.games)
            self._sit(guest, before.memory_aid, card).set_odds(before.shows_odds)
        self.around.deal_in(self)
        self._note_step()

    def _sit(self, guest: Guest, memory_aid: bool, card: Scorecard | None) -> DeathMatchPlayer:
        self.players[guest] = DeathMatchPlayer(
            self.activity,
            self.seats[guest],
            guest.level,
            memory_aid,
            match=card,
            recorder=guest.answers,
        )
        return self.players[guest]
