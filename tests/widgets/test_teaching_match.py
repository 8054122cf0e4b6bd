"""Points for signals made and read, over several games."""

import pytest

from sphinx_lessons.course import attempts
from sphinx_lessons.course.binary.help import Help
from sphinx_lessons.death_match import Careful, Game
from sphinx_lessons.death_match.rules.circle import place_of
from sphinx_lessons.errors import InputError
from sphinx_lessons.slices import finish
from sphinx_lessons.widgets.death_match.activity import DeathMatchActivity
from sphinx_lessons.widgets.death_match.death_match_table import DeathMatchTable
from sphinx_lessons.widgets.death_match.player import DeathMatchPlayer
from sphinx_lessons.widgets.death_match.scorecard import Scorecard, Tally
from tests.clicks import scene


def at_the_signal(**options):
    table = DeathMatchTable(**{"games": 2, "opponents": "careful", "seed": 25, **options})
    table.lay_down()
    table.mark(place_of(table.view.sizes, 0, 7))
    return table


def signal(table, number):
    table.show(number)
    table.ready()


def read_one(table):
    place = place_of(table.view.sizes, *table.signal_to_read)
    return table.pick(place) if place else table.no_card()


def play_out(table, *, slips=False, reads=True):
    while table.phase != "over":
        if table.phase == "fan":
            table.lay_down()
        elif table.phase == "signal":
            table.mark(place_of(table.view.sizes, 0, 1))
            if slips:
                signal(table, 2)
            signal(table, 1)
        elif table.phase == "decode":
            read_one(table) if reads else table.show_arrows()
        else:
            table.pick_up()


@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_clean_signal_scores_three_and_each_clean_reading_one(level):
    table = at_the_signal(level=level)
    signal(table, 7)
    assert scene(table)["scorecard"]["gained"] == 3
    table.no_card()
    read_one(table)
    assert table.scorecard.points == 3
    read_one(table)
    table.hint()
    read_one(table)
    assert table.scorecard.total == Tally(1, 1, 3, 1)
    assert table.scorecard.points == 4


def test_no_new_star_level_or_reload_wipes_out_a_slip():
    table = at_the_signal()
    signal(table, 6)
    table.mark(place_of(table.view.sizes, 0, 6))
    table.set_level(2)
    table = DeathMatchTable(games=2, opponents="careful", seed=25)
    signal(table, 6)
    assert table.scorecard.points == 1


def test_points_carry_over_and_the_best_match_is_kept():
    table = at_the_signal()
    play_out(table)
    first = table.scorecard.points
    assert not scene(table)["scorecard"]["over"]
    table.new_game()
    table = DeathMatchTable(games=2, opponents="careful", seed=25)
    assert (scene(table)["scorecard"]["game"], table.scorecard.points) == (2, first)
    play_out(table)
    best = table.scorecard.points
    assert scene(table)["scorecard"]["over"]
    table.new_game()
    assert (table.scorecard.points, scene(table)["best"]) == (0, best)
    assert best > first > 0


def test_signalling_badly_beats_declaring_blind():
    blind = clumsy = 0
    for seed in range(6):
        table = DeathMatchTable(games=1, seed=seed, resume=False)
        table.declare()
        blind += table.scorecard.points
        table = DeathMatchTable(games=1, seed=seed, level=3, resume=False)
        play_out(table, slips=True, reads=False)
        clumsy += table.scorecard.points
    assert clumsy > 2 * blind


def test_a_match_is_chosen_in_the_settings_and_its_length_is_checked():
    table = DeathMatchTable(seed=1)
    assert scene(table)["scorecard"] is None
    table.set_next_game(games=3)
    table.new_game()
    assert table.scorecard.games == 3
    with pytest.raises(InputError, match="from 1 to 9"):
        DeathMatchTable(games=10)


def test_a_guest_s_attempts_go_to_their_own_recorder():
    activity = DeathMatchActivity(Game.shuffled(6, 25), {s: Careful(1) for s in range(1, 6)})
    log = attempts.AttemptLog()
    guest = DeathMatchPlayer(activity, 0, Help.NOTHING, False, match=Scorecard(), recorder=log)
    guest.lay_down()
    guest.mark(place_of(guest.view.sizes, 0, 3))
    guest.show(3)
    guest.ready()
    finish(activity.counting())
    assert (guest.scorecard.points, len(log.history()), attempts.history()) == (3, 1, ())
