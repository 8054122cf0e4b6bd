import pytest

from sphinx_lessons.death_match import Game
from sphinx_lessons.seeding import Dice


@pytest.fixture
def random_states():
    """Every state of a game of random steals and rare declarations."""

    def play(players, seed, rounds=6):
        game, dice = Game.shuffled(players, seed), Dice(seed, "random play")
        while not game.is_over and game.round_number <= rounds:
            game = game.declare({seat for seat in game.still_in if dice.below(25) == 0})
            if not game.is_over:
                game = game.steal({s: dice.below(len(game.circle(s)) + 2) for s in game.still_in})
        return game.replay()

    return play
