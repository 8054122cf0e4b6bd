"""The learner at South against two bots: a match that is kept in their progress as it goes."""

from collections.abc import Sequence
from contextlib import suppress

from sphinx_lessons.course import progress
from sphinx_lessons.course.improvement import Trend
from sphinx_lessons.course.progress.odds_plan import keep_mistakes
from sphinx_lessons.course.progress.played_deals import DealLog, expert_results
from sphinx_lessons.course.progress.saved_matches import MATCHES, Autosave, SavedMatch
from sphinx_lessons.errors import InputError
from sphinx_lessons.slices import Pause, Slices
from sphinx_lessons.sphinx.notation import to_text
from sphinx_lessons.sphinx.rules.deal import Deal
from sphinx_lessons.sphinx.rules.match import Match
from sphinx_lessons.sphinx.rules.scoreboard import Scoreboard
from sphinx_lessons.sphinx.rules.scoring import Result
from sphinx_lessons.sphinx.rules.seats import SEAT_NAMES
from sphinx_lessons.widgets.coach.advice_cache import AdviceCache
from sphinx_lessons.widgets.match.activity import MatchActivity
from sphinx_lessons.widgets.match.expert_replay import ExpertReplay, expert_words
from sphinx_lessons.widgets.match.files import GameLike, read_game
from sphinx_lessons.widgets.match.ladder import (
    RUNGS,
    StepScene,
    face_of,
    names_at_table,
    suggested_step,
)
from sphinx_lessons.widgets.match.opponents import ROSTER, Opponent, OpponentLike, read_opponents
from sphinx_lessons.widgets.match.settings import Settings
from sphinx_lessons.widgets.match.shared_deal import SharedDeal

SOUTH = 0


class SoloMatch(MatchActivity):
    """`by_seats` is for a game that others played, so that the bots do not lend it their names."""

    def __init__(
        self,
        game: Deal | Match,
        opponents: Sequence[Opponent],
        autosave: Autosave | None = None,
        *,
        by_seats: bool = False,
    ) -> None:
        super().__init__(game, dict(enumerate(opponents, start=1)))
        self.opponents = tuple(opponents)
        if not by_seats:
            self.names = dict(enumerate(names_at_table(self.opponent_names)))
        self.autosave = autosave or Autosave()
        self._is_touched = False
        self._unrecorded: dict[Deal, tuple[list[str], Scoreboard | None]] = {}  # opponents, score
        self._replays: dict[Deal, ExpertReplay] = {}
        for deal in (each for each in self.match.deals if each.is_over):  # cut short by a reload?
            if (log := DealLog(deal)).lacks_report or log.lacks_expert(self.opponent_names):
                self._sum_up_later(deal)

    @property
    def opponent_names(self) -> list[str]:
        return [opponent.name for opponent in self.opponents]

    @property
    def names_in_links(self) -> tuple[str, ...]:
        """A link to a game that others played must not name the ladder's bots either."""
        pairs = zip(self.opponent_names, self.spoken_names[1:], strict=True)
        return tuple(seat if name in RUNGS and not self.names else name for name, seat in pairs)

    def note_at(self, seat: int) -> str:
        return "" if self.face_at(seat) else super().note_at(seat)

    def face_at(self, seat: int) -> str | None:
        return face_of(self.bots[seat].name) if self.names and seat in self.bots else None

    def step(self) -> StepScene | None:
        """Whom to play next, once the match is over and its last deal has been reviewed."""
        is_done = self.match.is_over and self.is_scored and not self._unrecorded
        has_own_bot = any(each.own_bot for each in self.opponents)
        if not is_done or self.is_single_deal or has_own_bot or not self.names:
            return None
        return suggested_step(self.opponent_names, Trend.of_learner())

    def keep(self) -> None:
        if not self.is_single_deal:
            self.autosave.keep(self.match, self.opponent_names)

    def leave(self) -> None:
        """A match that is left before its first bid is not worth a place in the list."""
        if len(self.match.deals) == 1 and not self.deal.discards[SOUTH]:
            self.autosave.drop()

    def take_over(self, before: "SoloMatch") -> None:
        """Go on with the reviews and Expert's replays that the last game had not finished."""
        if before.autosave.is_current:
            self._unrecorded = self._unrecorded | before._unrecorded
            self._replays |= {d: r for d, r in before._replays.items() if not r.is_finished}
            self.advice = before.advice if self._unrecorded else AdviceCache()

    def move_on(self, match: Match) -> None:
        # Merely opening a table, at which the bots bid first, saves nothing.
        self._is_touched |= (
            not self.deal.is_bidding or self.is_turn_of(SOUTH) or bool(self.deal.discards[SOUTH])
        )
        if self.is_turn_of(SOUTH) and len(match.deal.moves) > len(self.deal.moves):
            DealLog(self.deal).note_move(self._decision)
        super().move_on(match)
        if self.deal.is_over:
            self._sum_up_later(self.deal)
        if self._is_touched:
            self.keep()

    def note_advice(self, seat: int) -> None:
        DealLog(self.deal).note_advice(self._decision)

    def expert_results(self) -> list[Result | None]:
        """For each finished deal, how Expert fared with South's cards, where that is known."""
        deals = [deal for deal in self.match.deals if deal.is_over]
        stored = expert_results(deals, self.opponent_names)
        replays = map(self._replays.get, deals)
        return [now.result if now else was for now, was in zip(replays, stored, strict=True)]

    def expert_words(self) -> str | None:
        if (replay := self._replays.get(self.deal)) and not replay.is_finished:
            return "Expert is playing your cards…"
        result = self.expert_results()[-1]
        return expert_words(result) if result else None

    @property
    def _decision(self) -> int:
        return 0 if self.deal.is_bidding else 1 + len(self.deal.history)

    def _sum_up_later(self, deal: Deal) -> None:
        score = self.score_in(deal)
        self._unrecorded.setdefault(deal, (self.opponent_names, score))
        self._replays[deal] = ExpertReplay(deal, self.opponents, self.match.seed, score)

    def _thinking_ahead(self, is_waited_for: bool) -> Slices[None]:
        while self._unrecorded:
            deal, (opponents, score) = next(iter(self._unrecorded.items()))
            review = yield from self._reviewing(deal, SOUTH, score)
            if self.autosave.is_current:
                DealLog(deal).finish(review, deal.scores[SOUTH], opponents)
                keep_mistakes(review)
            del self._unrecorded[deal]
        yield from super()._thinking_ahead(is_waited_for)
        if not self.is_trick_resting:  # the score and the coach's verdict are not kept waiting
            for replay in [each for each in self._replays.values() if not each.is_finished]:
                yield Pause(0)
                yield from replay.playing()


def first_match(
    game: GameLike | None,
    opponents: OpponentLike | Sequence[OpponentLike] | None,
    seed: int | None,
    deals: int | None,
    resume: bool,
) -> SoloMatch:
    """The game or the seed that was asked for; else the latest match in hand that fits."""
    seated = read_opponents(Settings.remembered().opponents if opponents is None else opponents)
    if game is not None:
        if seed is not None or deals is not None:
            raise InputError("A game has its own cards and length, so give no seed or deals.")
        game = read_game(game)
        return SoloMatch(game, seated, by_seats=game.is_over and opponents is None)
    fresh = Match.shuffled(seed, 9 if deals is None else deals)
    if resume and seed is None:
        progress.reload()
        names = tuple(opponent.name for opponent in seated)
        for key, saved in MATCHES.all().items():
            is_known = all(name in ROSTER for name in saved.opponents)
            fits = is_known if opponents is None else saved.opponents == names
            if fits and saved.is_in_hand and deals in (None, saved.length):
                with suppress(InputError):  # a damaged one stays listed, and says why when opened
                    return resumed(key, saved, seated)
    return SoloMatch(fresh, seated)


def saved_or_new(game: Deal | Match, seated: Sequence[Opponent]) -> SoloMatch:
    """A match that is saved already, just as it stands, is resumed and so is not listed twice."""
    if isinstance(game, Match) and game.deals[0].discards[SOUTH]:
        text = to_text(game)
        for key, saved in MATCHES.all().items():
            if saved.text == text:
                return resumed(key, saved, seated)
    return SoloMatch(game, seated, by_seats=game.is_over)


def resumed(key: str, saved: SavedMatch, seated: Sequence[Opponent]) -> SoloMatch:
    return SoloMatch(saved.match, named(saved.opponents, seated), Autosave((key, saved)))


def from_shared(shared: SharedDeal, seated: Sequence[Opponent]) -> SoloMatch:
    by_seats = shared.deal.is_over and any(name in SEAT_NAMES for name in shared.opponents)
    return SoloMatch(shared.deal, named(shared.opponents, seated), by_seats=by_seats)


def named(names: Sequence[str], seated: Sequence[Opponent]) -> tuple[Opponent, ...]:
    """Opponents by name. A bot of the learner's own that is not here leaves its seat as it is."""
    known = {name: Opponent(name) for name in ROSTER} | {each.name: each for each in seated}
    return tuple(
        now if name == now.name else known.get(name, now)
        for name, now in zip(names, seated, strict=True)
    )
