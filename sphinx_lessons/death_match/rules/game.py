"""A whole game of Death Match Cribbage, with every card known."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction

from sphinx_lessons import cards
from sphinx_lessons.cards import FULL_PACK, Cards, CardsLike
from sphinx_lessons.death_match.rules.circle import (
    HAND_SIZE,
    LARGEST_SIGNAL,
    others,
    read_players,
    read_seat,
    steals_of,
)
from sphinx_lessons.death_match.rules.sets import goals_met, has_both_sets
from sphinx_lessons.death_match.rules.table import (
    Ending,
    Line,
    Round,
    Stage,
    Table,
    seats_in_words,
)
from sphinx_lessons.death_match.rules.view import View
from sphinx_lessons.errors import (
    IllegalMoveError,
    ImpossiblePositionError,
    InputError,
    whole_number,
)
from sphinx_lessons.phrases import counted
from sphinx_lessons.seeding import Dice


@dataclass(frozen=True, kw_only=True, repr=False)
class Game(Table[Cards]):
    """A round is `declare`, then `steal`. Each returns a new game, and leaves this one as it was.

    >>> game = Game.shuffled(players=6, seed=1).declare(set())
    >>> game.steal({0: 7, 1: 2, 2: 1, 3: 0, 4: 0, 5: 0}).sizes  # seats 0 and 1 clash
    (5, 5, 6, 4, 5, 5)
    """

    never_seen: tuple[Cards, ...]  # by seat: the cards dealt to it that have never left its hand

    @classmethod
    def from_hands(cls, hands: Iterable[CardsLike]) -> "Game":
        """Start from five cards each, kept in the order given."""
        if isinstance(hands, str) or not isinstance(hands, Iterable):
            raise ImpossiblePositionError("Give a list of hands, one for each player.")
        given = list(hands)
        read_players(len(given))
        dealt = tuple(map(cards.parse, given))
        for seat, hand in enumerate(dealt):
            if len(hand) != HAND_SIZE:
                raise ImpossiblePositionError(
                    f"Everyone is dealt five cards, but seat {seat} has "
                    f"{counted(len(hand), 'card')}."
                )
        cards.parse(card for hand in dealt for card in hand)  # names a card that is dealt twice
        return cls(hands=dealt, never_seen=dealt)

    @classmethod
    def shuffled(cls, players: int = 6, seed: int | None = None) -> "Game":
        """One seed gives each seat the same hand everywhere, whatever the size of the table."""
        starts = range(0, read_players(players) * HAND_SIZE, HAND_SIZE)
        pack = Dice(seed, "death match").shuffled(FULL_PACK)
        return cls.from_hands(pack[start : start + HAND_SIZE] for start in starts)

    def circle(self, seat: int) -> Cards:
        """The cards that `seat` can name: number n is `circle[n - 1]`."""
        order = others(self.players, read_seat(seat, self.players))
        return Cards(card for other in order for card in self.hands[other])

    def share(self, seat: int) -> Fraction:
        """This seat's part of the win: each of k winners gets 1/k."""
        won = read_seat(seat, self.players) in self.winners
        return Fraction(1, len(self.winners)) if won else Fraction(0)

    def declare(self, seats: Iterable[int] = ()) -> "Game":
        """Settle all of this round's declarations together. Give no seats if nobody declares."""
        self._require(Stage.FAN, "This round's declarations are settled: now everyone steals.")
        if not isinstance(seats, Iterable) or isinstance(seats, str):
            raise InputError("Give the seats that declare as a set: {2}, or set() for nobody.")
        declared = self._seats_still_in(seats, "declare")
        right = frozenset(seat for seat in declared if goals_met(self.hands[seat]))
        game = replace(self, declared=declared, knocked_out=self.knocked_out | (declared - right))
        if right:
            return replace(game, winners=right, ending=Ending.DECLARED)
        if len(game.still_in) > 1:
            return game
        ending = Ending.LAST_ONE_IN if game.still_in else Ending.NOBODY_LEFT
        return replace(game, winners=frozenset(game.still_in), ending=ending)

    def steal(self, signals: Mapping[int, int]) -> "Game":
        """Take a number from each player still in, move the cards, and fan the hands again."""
        self._require(
            Stage.CIRCLE, "Declarations come before stealing. If nobody declares: declare(set())."
        )
        steals = steals_of(self.sizes, self._read_signals(signals))
        hands, never_seen = list(self.hands), list(self.never_seen)
        for steal in steals:
            if steal.place and steal.succeeded:
                owner = steal.place.seat
                card = self.hands[owner][steal.place.position]
                hands[owner] = hands[owner].without([card])
                never_seen[owner] = never_seen[owner].without([card])
                hands[steal.seat] = Cards((*hands[steal.seat], card))
        winners = frozenset(seat for seat in self.still_in if has_both_sets(hands[seat]))
        return Game(
            hands=tuple(hands),
            never_seen=tuple(never_seen),
            history=(*self.history, Round(self.hands, self.declared or frozenset(), steals)),
            knocked_out=self.knocked_out,
            winners=winners,
            ending=Ending.AUTOMATIC if winners else None,
        )

    def replay(self) -> tuple["Game", ...]:
        """Every state so far, from the deal to this one."""
        states = [Game.from_hands(self.fans[0])]
        for past in self.history:
            states.append(states[-1].declare(past.declared))
            states.append(states[-1].steal({steal.seat: steal.number for steal in past.steals}))
        if self.declared is not None:
            states.append(states[-1].declare(self.declared))
        return tuple(states)

    def view(self, seat: int) -> View:
        """What `seat` knows. Its hand is turned round once it is out, or the game is over."""
        seat = read_seat(seat, self.players)
        hidden = () if self.is_over or seat in self.knocked_out else self.never_seen[seat]

        def as_seen(hands: tuple[Cards, ...]) -> tuple[Line, ...]:
            own = tuple(None if card in hidden else card for card in hands[seat])
            return (*hands[:seat], own, *hands[seat + 1 :])

        return View(
            seat=seat,
            hands=as_seen(self.hands),
            history=tuple(Round(as_seen(r.hands), r.declared, r.steals) for r in self.history),
            declared=self.declared,
            knocked_out=self.knocked_out,
            winners=self.winners,
            ending=self.ending,
        )

    def _require(self, stage: Stage, otherwise: str) -> None:
        if self.is_over:
            raise IllegalMoveError(f"The game is over: {seats_in_words(self.winners)} won.")
        if self.stage is not stage:
            raise IllegalMoveError(otherwise)

    def _seats_still_in(self, seats: Iterable[int], move: str) -> frozenset[int]:
        given = frozenset(read_seat(seat, self.players) for seat in seats)
        if out := given & self.knocked_out:
            raise IllegalMoveError(f"A knocked-out player cannot {move}: {seats_in_words(out)}.")
        return given

    def _read_signals(self, signals: Mapping[int, int]) -> dict[int, int]:
        if not isinstance(signals, Mapping):
            raise InputError("Give each seat's number in a dictionary, as in {0: 7, 1: 12, ...}.")
        if silent := set(self.still_in) - self._seats_still_in(signals, "steal"):
            raise IllegalMoveError(
                f"Everyone still in shows a number, but there is none from "
                f"{seats_in_words(silent)}. A fist, 0, steals nothing."
            )
        return {
            seat: whole_number(signals[seat], f"Seat {seat}'s signal", 0, LARGEST_SIGNAL)
            for seat in self.still_in
        }

    def __repr__(self) -> str:
        return f"<Game: {self._summary()}>"

    def _repr_html_(self) -> str:
        from sphinx_lessons.drawing.circle import table_picture

        return table_picture(self).html
