"""Both games as plain Python, with several people and no widget."""

import pytest

from sphinx_lessons import death_match
from sphinx_lessons.course.binary.help import Help
from sphinx_lessons.errors import IllegalMoveError
from sphinx_lessons.slices import finish
from sphinx_lessons.sphinx import Match
from sphinx_lessons.widgets.core.scene_json import as_json
from sphinx_lessons.widgets.death_match.activity import DeathMatchActivity
from sphinx_lessons.widgets.death_match.player import DeathMatchPlayer, Phase
from sphinx_lessons.widgets.death_match.scene import player_scene
from sphinx_lessons.widgets.match.activity import MatchActivity
from sphinx_lessons.widgets.match.opponents import Opponent
from sphinx_lessons.widgets.match.player import MatchPlayer


def test_west_and_east_play_a_deal_and_each_sees_only_their_own_cards():
    activity = MatchActivity(Match.shuffled(5, 1), {0: Opponent("Novice")}, {1: "Ann", 2: "Bo"})
    players = {seat: MatchPlayer(activity, seat) for seat in (1, 2)}
    finish(activity.carrying_on(pace=0))
    with pytest.raises(IllegalMoveError, match="Ann's turn"):
        players[2].discard(players[2].view.hand[:3])
    while not activity.deal.is_over:
        for player in players.values():
            _, art = as_json(player.scene())
            assert not {card.code for card in player.view.unseen} & set(art)
        mover = players[activity.deal.to_move]
        if mover.view.is_bidding:
            mover.discard(mover.view.hand[:3])
        else:
            assert not mover.scene()["play"]["canTakeBack"]
            mover.play(mover.view.legal_cards[0])
        finish(activity.carrying_on(pace=0))
    play = players[2].scene()["play"]
    seats = [(seat["name"], seat["note"]) for seat in play["table"]["seats"]]
    assert seats == [("You", ""), ("South", "Novice"), ("Ann", "")]
    assert f"score {activity.deal.scores[2]}." in play["result"]["words"]
    finish(players[1].open_review())
    assert players[1].scene()["review"]["decisions"][0]["move"] == str(activity.deal.discards[1])


def test_death_match_waits_for_everyone_and_then_shows_all_signals_at_once():
    bots = {seat: death_match.Careful(1) for seat in (0, 1, 3, 5)}
    activity = DeathMatchActivity(death_match.Game.shuffled(6, 3), bots)
    owl, pig = (DeathMatchPlayer(activity, seat, Help.NOTHING, False) for seat in (2, 4))
    owl.lay_down()
    assert (owl.phase, activity.waiting_for) == (Phase.FAN, [4])
    shown = {card["code"] for card in player_scene(pig)["circle"]["cards"]}
    assert not shown & {card.code for card in activity.game.hands[4]}
    assert shown >= {card.code for card in activity.game.hands[2]}
    pig.lay_down()
    owl.show(5)
    owl.ready()
    with pytest.raises(IllegalMoveError, match="wait for the others"):
        owl.show(7)
    assert (pig.phase, activity.steals) == (Phase.SIGNAL, ())
    activity.move_on()
    finish(activity.counting())
    signals = {steal.seat: steal.number for steal in activity.steals}
    assert (signals[2], signals[4]) == (5, 0)
    pig.read("Owl")
    assert player_scene(pig)["title"] == "Which card does Owl want?"
    assert pig.pick(pig.reading.place)
    for player in (owl, pig):
        player.show_arrows()
        player.pick_up()
    assert owl.view.round_number == 2
