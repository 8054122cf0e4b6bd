"""A whole game of Death Match against bots."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from typing import Any

from sphinx_lessons import seeding
from sphinx_lessons.cards import CardsLike
from sphinx_lessons.course import progress
from sphinx_lessons.course.binary.help import Help
from sphinx_lessons.course.exercises.exercise import Verdict
from sphinx_lessons.course.progress import personal_bests
from sphinx_lessons.course.progress.bookmarks import Shelf
from sphinx_lessons.death_match import Bot, Careful, Game, Reckless, Sharp, View, seats
from sphinx_lessons.death_match.rules.circle import read_players
from sphinx_lessons.errors import InputError, whole_number
from sphinx_lessons.links import Link, LinkError
from sphinx_lessons.phrases import listed
from sphinx_lessons.widgets.circle.scene import PlaceLike
from sphinx_lessons.widgets.core.base import action
from sphinx_lessons.widgets.core.sharing import Offer, ShareScene, SharingWidget
from sphinx_lessons.widgets.core.traits import trait
from sphinx_lessons.widgets.death_match.activity import DeathMatchActivity
from sphinx_lessons.widgets.death_match.player import DeathMatchPlayer, Phase
from sphinx_lessons.widgets.death_match.saved_game import place_of_player, resumed_player
from sphinx_lessons.widgets.death_match.scene import (
    DeathMatchScene,
    GameHelpScene,
    help_scene,
    player_scene,
)
from sphinx_lessons.widgets.death_match.scorecard import Scorecard
from sphinx_lessons.widgets.death_match.set_aside import SetAside, SetAsideScene, is_further

_OPPONENTS = {
    "mixed": (Reckless, Careful),
    "reckless": (Reckless,),
    "careful": (Careful,),
    "sharp": (Sharp,),
}


class GameSettingsScene(GameHelpScene):
    players: int
    opponents: str | None
    choices: Sequence[str]
    games: int  # 0 for a game with no points


class DeathMatchTableScene(DeathMatchScene):
    settings: GameSettingsScene
    best: int | None
    fits: bool
    canShare: bool
    notice: str
    setAside: Sequence[SetAsideScene]
    share: ShareScene | None


@dataclass
class _Table:
    """A game, and the choices round it that outlast it."""

    you: DeathMatchPlayer
    seed: int
    opponents: str | Sequence[Bot]
    next_players: int
    next_opponents: str | Sequence[Bot]
    next_match: Scorecard | None

    @classmethod
    def read(cls, data: Mapping[str, Any]) -> "_Table":
        seed, players = whole_number(data["seed"], "A seed", 0), data["players"]
        dealt = Game.shuffled(players, seed)
        bots = _read_opponents(data["opponents"], players - 1, seed)
        you = resumed_player(dealt, dict(enumerate(bots, 1)), 0, data["place"])
        you.set_odds(data["odds"])
        return cls(
            you,
            seed,
            _read_kind(data["opponents"]),
            read_players(data["next_players"]),
            _read_kind(data["next_opponents"]),
            _new_match(data.get("next_games")),
        )

    def written(self) -> dict[str, Any]:
        return {
            "seed": self.seed,
            "players": self.you.view.players,
            "opponents": self.opponents,
            "odds": self.you.shows_odds,
            "next_players": self.next_players,
            "next_opponents": self.next_opponents,
            "next_games": self.next_match and self.next_match.games,
            "place": place_of_player(self.you),
        }


_LINK = "death-match"
# By the options that a table is opened with, so that each table in a lesson has its own.
_TABLES = Shelf("death-match", _Table.read, most=50)


class DeathMatchTable(SharingWidget):
    """You are seat 0, and steal only by setting fingers.

    `level` 1 numbers every card and sums your fingers, 2 numbers the first card of each line, and
    3 gives no help. `memory_aid` shows face-down cards that you have seen; it starts on at level 1.
    `opponents` is "mixed", "reckless", "careful", "sharp", or a bot for each other seat.
    `games` makes it a teaching match of that length, with points for signals made and read.
    `game` is a game to play on from, or the hands to deal. With no `game` and no bots of your own,
    it carries on where you left a table with the same options, unless `resume` is False.
    With `fit`, it is as tall as the window.
    """

    bundle = "death-match-table"

    _table: _Table

    def __init__(
        self,
        game: Game | Iterable[CardsLike] | None = None,
        *,
        players: int = 6,
        level: int = 1,
        opponents: str | Sequence[Bot] = "mixed",
        memory_aid: bool | None = None,
        odds: bool = False,
        games: int | None = None,
        seed: int | None = None,
        resume: bool = True,
        fit: bool = False,
    ) -> None:
        given = game if game is None or isinstance(game, Game) else Game.from_hands(game)
        help_level = Help.read(level)
        has_aid = help_level is Help.EVERYTHING if memory_aid is None else bool(memory_aid)

        def fresh() -> _Table:
            number = seeding.read_seed(seed)
            dealt = given or Game.shuffled(players, number)
            return _seated(
                dealt, number, opponents, help_level, has_aid, bool(odds), _new_match(games)
            )

        self._fresh, self._resumes, self._fits = fresh, resume, bool(fit)
        self._key, self._is_shuffled = None, seed is None
        if given is None and isinstance(opponents, str):
            options = seed, players, int(help_level), _read_kind(opponents), has_aid, bool(odds)
            self._key = " ".join(map(str, (*options, games) if games else options))
        self._set_aside = SetAside(self._key or "")
        self._open()
        super().__init__()

    @trait()
    def view(self) -> View:
        """All that you know."""
        return self._you.view

    @trait()
    def game(self) -> Game:
        """The whole game, once it is over."""
        return self._you.finished_game

    @trait()
    def scorecard(self) -> Scorecard | None:
        """Your points, in a teaching match."""
        return self._you.scorecard

    @trait()
    def phase(self) -> Phase:
        """ "fan", "signal", "count", "decode", "arrows" or "over"."""
        return self._you.phase

    @trait(set_by="show")
    def signal(self) -> int:
        """The number on your fingers."""
        return self._you.turn.signal

    @trait()
    def signal_to_read(self) -> tuple[int, int] | None:
        """The seat whose signal is being read, and its number."""
        steal = self._you.reading
        return (steal.seat, steal.number) if steal else None

    @action
    def declare(self) -> None:
        self._you.declare()

    @action
    def lay_down(self) -> None:
        """Do not declare. The bots still may."""
        self._you.lay_down()

    @action
    def mark(self, card: PlaceLike) -> None:
        """Put the star on the card that you want."""
        self._you.mark(card)

    @action
    def toggle(self, finger: int) -> None:
        """Raise or lower a finger. The thumb is finger 0."""
        self._you.toggle(finger)

    @action
    def show(self, number: int) -> None:
        """Set all the fingers at once."""
        self._you.show(number)

    @action
    def ready(self) -> Verdict | None:
        """Count to three and reveal every signal, unless your fingers miss your star."""
        verdict = self._you.ready()
        if self.phase is Phase.COUNT:
            self._work(self._you.activity.counting())
        return verdict

    @action
    def read(self, seat: int | str) -> None:
        """Choose whose signal to read next."""
        self._you.read(seat)

    @action
    def pick(self, card: PlaceLike) -> Verdict:
        """Say which card the signal being read names."""
        return self._you.pick(card)

    @action
    def no_card(self) -> Verdict:
        """Say that the signal being read names no card."""
        return self._you.no_card()

    @action
    def hint(self) -> str:
        return self._you.hint()

    @action
    def show_arrows(self) -> None:
        self._you.show_arrows()

    @action
    def pick_up(self) -> None:
        """Move the stolen cards, and fan them again."""
        self._you.pick_up()

    @action
    def replay(self, step: int) -> None:
        """Show a step of the finished game with every card up, counting from 0."""
        self._you.replay(step)

    @action
    def new_game(self, players: int | None = None, opponents: str | None = None) -> None:
        """Deal again; by default, as chosen with `set_next_game`. A match goes on to its end."""
        table, you = self._table, self._you
        seed = seeding.Dice(table.seed, "next game").below(1_000_000)
        game = Game.shuffled(table.next_players if players is None else players, seed)
        rivals = opponents or table.next_opponents
        card, planned = you.scorecard, table.next_match
        goes_on = card and planned and card.games == planned.games and not card.is_full
        helps = you.level, you.memory_aid, you.shows_odds
        following = _seated(game, seed, rivals, *helps, card if goes_on else planned)
        self._change_to(following, is_done_with=bool(goes_on) and self.phase is Phase.OVER)
        self._keep_best(card)

    @action
    def go_back(self, number: int = 0) -> None:
        """Return to a game that a link or a new deal cut short. 0 is the latest."""
        self._change_to(_Table.read(self._set_aside.take(number)))

    @action
    def set_next_game(
        self, players: int | None = None, opponents: str | None = None, games: int | None = None
    ) -> None:
        """Choose the next players, and a match of `games` (0 for no points). This game goes on."""
        table = self._table
        table.next_match, table.next_players, table.next_opponents = (
            table.next_match if games is None else _new_match(games),
            table.next_players if players is None else read_players(players),
            table.next_opponents if opponents is None else _read_kind(opponents),
        )

    @action
    def set_level(self, level: int) -> None:
        self._you.set_level(level)

    @action
    def set_memory_aid(self, on: bool) -> None:
        self._you.set_memory_aid(on)

    @action
    def set_odds(self, on: bool) -> None:
        self._you.set_odds(on)

    @property
    def _you(self) -> DeathMatchPlayer:
        return self._table.you

    def _follow_learner(self) -> None:
        self.cancel()
        self._open()

    def _open(self) -> None:
        fresh = self._fresh()  # even if unused, as it checks the options
        kept = _TABLES.get(self._key) if self._key and self._resumes else None
        self._table, self._news = kept or fresh, ""
        self._place = _TABLES.shared_place(self._key)
        if self._is_shuffled and self._is_from_a_seed and self._resumes and not kept:
            self._place.keep(fresh.written())  # or a reload would deal other cards

    def _follow_import(self) -> None:
        self._follow_news()

    def _follow_news(self) -> bool:
        if not (self._resumes and self._is_from_a_seed and (table := self._place.news())):
            return False
        self.cancel()
        self._table = table
        self._tell("This game was played on in another tab. This is how it stands now.")
        return True

    def _change_to(self, table: _Table, *, is_done_with: bool = False) -> None:
        """The game on the table is set aside, unless there is nothing in it to come back for."""
        card = self.scorecard
        is_finished = self.phase is Phase.OVER and (card is None or card.is_full)
        is_wanted = self._is_from_a_seed and not (is_finished or is_done_with)
        is_kept = is_wanted and self._set_aside.keep(self._table.written())
        self.cancel()
        self._table = table
        self._tell("Your last game is kept, under **Settings**." if is_kept else "")

    def _tell(self, news: str) -> None:
        """It is shown until the game moves on."""
        self._news, self._news_moment = news, self._moment()

    def _keep_place(self) -> None:
        if self._is_from_a_seed:
            self._place.keep(self._table.written())
        if self.phase is Phase.OVER:
            self._keep_best(self.scorecard)

    def _keep_best(self, card: Scorecard | None) -> None:
        if card and card.is_full:
            personal_bests.offer(_event(card), card.points)

    @property
    def _is_from_a_seed(self) -> bool:
        return self._key is not None and isinstance(self._table.opponents, str)

    def _offer(self, what: str) -> Offer:
        if not self._is_from_a_seed:
            raise LinkError("A game with hands or bots of your own has no link.")
        link = Link(_LINK, json.dumps(self._table.written(), separators=(",", ":")))
        about = "They play on from here, in your seat."
        return Offer("Share this game", link, "play-death-match", "DeathMatchTable", about)

    def _follow(self, link: Link) -> None:
        if link.kind != _LINK:
            return super()._follow(link)
        try:
            table = _Table.read(json.loads(link.text))
        except progress.UNREADABLE as error:
            raise LinkError("This link does not hold a game that can be played.") from error
        is_in_play = self._is_from_a_seed and self.phase is not Phase.OVER
        if is_in_play and is_further(self._table.written(), table.written()):
            self._tell("That link is to this game as it was earlier. This is how it stands now.")
        else:
            self._change_to(table)

    def _moment(self) -> object:
        return self._you.moment

    def _scene(self) -> DeathMatchTableScene:
        table, you = self._table, self._you
        return {
            **player_scene(you),
            "fits": self._fits,
            "canShare": self._is_from_a_seed,
            "notice": self._news if self._news and self._news_moment == self._moment() else "",
            "setAside": self._set_aside.scene() if self._key else [],
            "share": self._share,
            "best": personal_bests.best(_event(you.match)) if you.match else None,
            "settings": {
                **help_scene(you),
                "players": table.next_players,
                "opponents": table.next_opponents
                if isinstance(table.next_opponents, str)
                else None,
                "choices": list(_OPPONENTS),
                "games": table.next_match.games if table.next_match else 0,
            },
        }

    def _summary(self) -> str:
        view = self.view
        stage = f"won by {seats.names(view.winners) or 'nobody'}" if view.is_over else self.phase
        out = f"; out: {seats.names(view.knocked_out)}" if view.knocked_out else ""
        hand = " ".join(str(card or "?") for card in view.hand) or "no cards"
        card = self.scorecard
        match = f"game {len(card.played)} of {card.games}, " if card else ""
        return (
            f"{view.players} players, level {self._you.level}, {match}round {view.round_number}, "
            f"{stage}; you hold {hand}{out}"
        )


def _seated(
    game: Game,
    seed: int,
    opponents: str | Sequence[Bot],
    level: Help,
    aid: bool,
    odds: bool,
    match: Scorecard | None,
) -> _Table:
    bots = _read_opponents(opponents, game.players - 1, seed)
    rivals = _read_kind(opponents) if isinstance(opponents, str) else bots
    activity = DeathMatchActivity(game, dict(enumerate(bots, 1)))
    you = DeathMatchPlayer(activity, 0, level, aid, match=match)
    you.set_odds(odds)
    return _Table(you, seed, rivals, game.players, rivals, match and Scorecard(match.games))


def _new_match(games: int | None) -> Scorecard | None:
    return Scorecard(games) if games else None


def _event(card: Scorecard) -> str:
    return f"death-match/{card.games}"


def _read_kind(opponents: str) -> str:
    if (kind := str(opponents).strip().lower()) not in _OPPONENTS:
        raise InputError(f'There are no "{opponents}" bots. Choose {listed(_OPPONENTS, "or")}.')
    return kind


def _read_opponents(opponents: str | Sequence[Bot], count: int, seed: int) -> Sequence[Bot]:
    if isinstance(opponents, str):
        kinds = _OPPONENTS[_read_kind(opponents)]
        return [kind(seed) for kind in islice(cycle(kinds), count)]
    bots = list(opponents) if isinstance(opponents, Iterable) else []
    if len(bots) != count or not all(isinstance(bot, Bot) for bot in bots):
        raise InputError(f"Give a list with a bot for each of the {count} other seats.")
    return bots
