from hypothesis import settings
from hypothesis.stateful import run_state_machine_as_test

from tests.room_machine import RoomMachine


def test_points_seats_and_answers_hold_through_actions_in_any_order():
    run_state_machine_as_test(
        RoomMachine, settings=settings(max_examples=5, stateful_step_count=25)
    )
