import asyncio
import json

import pytest

from sphinx_lessons.slices import Pause
from sphinx_lessons.sphinx import Deal, Novice, play_out
from sphinx_lessons.widgets.core.base import Widget, action
from sphinx_lessons.widgets.replay.trick_viewer import TrickViewer
from tests.clicks import click, drawn, scene


class Counter(Widget):
    bundle = "question"

    def __init__(self):
        self.count, self.round = 0, 0
        super().__init__()

    @action
    def add(self, amount):
        self.count += amount

    @action
    def next_round(self):
        self.round += 1

    @action
    def count_slowly(self, times, then=1):
        self._work(self._counting(times, then), "Counting")

    def _counting(self, times, then):
        for _ in range(times):
            yield Pause(0)
            self.count += 1
        self.count //= then

    def _moment(self):
        return self.round

    def _scene(self):
        return {"count": self.count, "share": 1 / (self.count + 1)}


async def idle(widget):
    while widget.is_busy:
        await asyncio.sleep(0)


def test_a_click_on_an_old_position_is_dropped():
    counter = Counter()
    click(counter, "next_round", epoch=0)
    assert click(counter, "add", 1, epoch=0)["count"] == 0
    assert click(counter, "add", 1, epoch=1)["count"] == 1


@pytest.mark.parametrize(("amount", "error"), [("one", TypeError), (-1, ZeroDivisionError)])
def test_a_fault_in_a_handler_or_a_scene_is_shown_and_reaches_tests(amount, error):
    counter = Counter()
    with pytest.raises(error):
        click(counter, "add", amount)
    assert error.__name__ in counter._frame["error"]
    click(counter, "add", 1)
    assert counter._frame["error"] is None


@pytest.mark.parametrize("name", ["close", "_scene", "missing"])
def test_the_browser_can_call_only_actions(name):
    counter = Counter()
    click(counter, name)
    assert counter._frame["error"] == f'Counter has no action "{name}".'


def test_long_work_runs_in_slices_after_a_click_and_at_once_from_python():
    async def use():
        counter = Counter()
        assert click(counter, "count_slowly", 3)["count"] == 0
        assert counter._frame["work"]["label"] == "Counting"
        await idle(counter)
        assert (scene(counter)["count"], counter._frame["work"]) == (3, None)
        counter.count_slowly(3)
        assert scene(counter)["count"] == 6

    asyncio.run(use())


def test_a_click_is_not_answered_until_its_work_has_something_to_show():
    class Quiet(Counter):
        @action
        def count_quietly(self):
            self._work(self._counting(2, 1))

    async def clicking():
        counter, frames = Quiet(), []
        counter.observe(lambda change: frames.append(change.new), "_frame")
        counter._handle_custom_msg({"action": "count_quietly", "epoch": 0, "token": "t"}, [])
        await idle(counter)
        return [(frame["scene"]["count"], frame["answered"]) for frame in frames]

    assert asyncio.run(clicking()) == [(0, None), (1, "t"), (2, "t")]


def test_a_view_that_opens_at_any_moment_draws_the_latest_frame_from_fewer_bytes():
    viewer, sent, wholes = TrickViewer(play_out(Deal.shuffled(5), Novice())), [], []
    viewer.observe(lambda change: sent.append(change.new), viewer.trait_names(sync=True))
    for move in (*range(30), 3, 3, 29, 0, -1):
        click(viewer, "go_to", move)
        frame, art = drawn(viewer)
        assert frame == viewer._frame and viewer._art.items() <= art.items()
        wholes.append([viewer._frame, viewer._art])
    assert viewer._keyframe["edition"] > 1
    assert len(json.dumps(sent)) < len(json.dumps(wholes)) / 2


def test_work_ahead_waits_for_other_work_and_shows_nothing_even_if_it_fails():
    class Foreseeing(Counter):
        def _foreseeing(self):
            foreseen.append(self.count)
            yield None
            raise ValueError("This is for the click that needs it to show.")

    async def use():
        counter = Foreseeing()
        click(counter, "count_slowly", 3)
        await idle(counter)
        frame = counter._frame
        while counter._foresight.job:
            await asyncio.sleep(0)
        assert foreseen == [3] and counter._frame == frame and counter.error is None

    foreseen = []
    asyncio.run(use())


def test_long_work_can_be_cancelled_and_its_faults_are_shown():
    async def use():
        counter = Counter()
        click(counter, "count_slowly", 10**9)
        while not counter.count:
            await asyncio.sleep(0)
        stopped_at = click(counter, "cancel")["count"]
        await counter._task
        assert counter.count == stopped_at
        click(counter, "count_slowly", 1, 0)
        await idle(counter)
        assert "ZeroDivisionError" in counter._frame["error"]

    asyncio.run(use())
