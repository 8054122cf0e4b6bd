from hypothesis import settings
from hypothesis.stateful import run_state_machine_as_test

from tests.room_machine import RoomMachine


def test_points_seats_and_answers_hold_through_long_runs_of_actions():
    run_state_machine_as_test(
        RoomMachine, settings=settings(max_examples=50, stateful_step_count=60)
    )
    assert all(
        RoomMachine.met[each] for each in ("points", "places given back", "answers held back")
    )
