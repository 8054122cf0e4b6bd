"""A view holds all that its seat has seen, and nothing more."""

import pickle
from dataclasses import replace

import pytest

from sphinx_lessons import cards
from sphinx_lessons.death_match import Game

FISTS = dict.fromkeys(range(6), 0)


def played_again(state, swap):
    """The same moves on a deal in which some cards have changed places."""
    game = Game.from_hands([swap.get(card, card) for card in hand] for hand in state.fans[0])
    for past in state.history:
        game = game.declare(past.declared).steal({s.seat: s.number for s in past.steals})
        if game.is_over:
            return game
    return game if state.declared is None else game.declare(state.declared)


@pytest.mark.parametrize("players", range(6, 11))
def test_in_mid_play_unseen_cards_can_change_places_without_changing_the_view(
    players, random_states
):
    compared = 0
    for state in random_states(players, seed=players):
        for seat in () if state.is_over else state.still_in[:3]:
            view = state.view(seat)
            twin = played_again(state, dict(zip(view.unseen, view.unseen[::-1], strict=True)))
            if not twin.is_over:
                assert twin.view(seat) == view
                assert hash(twin.view(seat)) == hash(view)
                assert twin.view(seat)._repr_html_() == view._repr_html_()
                compared += twin != state
    assert compared >= 6


def test_a_view_knows_exactly_the_cards_ever_seen_in_another_hand(random_states):
    for state in random_states(7, seed=2):
        for seat in () if state.is_over else state.still_in:
            seen = {c for fan in state.fans for s in range(7) if s != seat for c in fan[s]}
            view = state.view(seat)
            assert view.hand == tuple(c if c in seen else None for c in state.hands[seat])
            assert set(view.unseen) == set(cards.FULL_PACK) - seen
            assert view.circle == state.circle(seat)


def test_a_view_remembers_what_was_stolen_and_what_was_lost():
    game = Game.shuffled(6, seed=1)
    taken, lost = game.hands[1][0], game.hands[0][2]
    view = game.declare().steal(FISTS | {0: 1, 5: 3}).view(0)
    assert view.hand == (None, None, None, None, taken)
    assert (view.known, view.lost) == ((taken,), (lost,))
    assert view.known_at_each_fan == ((lost,), (taken,))
    assert (view.known_to(5), view.known_to(4)) == ((lost,), ())


def test_a_clash_over_your_card_does_not_show_it_to_you():
    view = Game.shuffled(6, seed=1).declare().steal(FISTS | {4: 6, 5: 1}).view(0)
    fought_over = [view.history[0].card_named(s) for s in view.history[0].steals if s.clashed]
    assert (fought_over, view.known) == ([None, None], ())


def test_views_differ_when_only_the_past_does():
    game = Game.shuffled(6, seed=1).declare()
    quiet, clash = game.steal(FISTS).view(0), game.steal(FISTS | {0: 6, 1: 1}).view(0)
    assert quiet != clash
    assert replace(quiet, history=()) == replace(clash, history=())


def test_your_hand_is_turned_round_when_you_are_out_or_the_game_is_over():
    game = Game.shuffled(6, seed=1)
    assert game.declare({0}).view(0).hand == game.hands[0]
    assert game.declare(range(1, 6)).view(0).hand == game.hands[0]


def test_neither_text_nor_picture_nor_a_copy_gives_a_hidden_card_away():
    game = Game.shuffled(6, seed=1)
    view = pickle.loads(pickle.dumps(game.view(0)))
    assert repr(view) == "<View: seat 0 holds ? ? ? ? ?; 6 players, round 1; hands fanned>"
    assert "you ? ? ? ? ?; Fox" in view._repr_html_()
    assert f"Dog {game.hands[0]}" in game._repr_html_()
