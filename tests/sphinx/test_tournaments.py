from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pytest

from sphinx_lessons.errors import InputError
from sphinx_lessons.sphinx.bots import Novice, RandomBot
from sphinx_lessons.sphinx.tournaments import BotError, Estimate, tournament


class Crashes(RandomBot):
    def play(self, view):
        return view.legal_cards[99]


class Revokes(RandomBot):
    def play(self, view):
        return view.hand[0]


class ForgetsReturn(RandomBot):
    def discard(self, view):
        pass


class DiscardsTwo(RandomBot):
    def discard(self, view):
        return view.hand[:2]


class Remembers(RandomBot):
    def discard(self, view):
        assert not hasattr(self, "seen")
        self.seen = view.hand
        return super().discard(view)


def test_equal_bots_tie_exactly_as_each_takes_every_seat():
    standings = tournament([RandomBot()] * 3, deals=10, progress=False)
    assert standings.ranking == ["RandomBot", "RandomBot 2", "RandomBot 3"]
    assert standings.gap("RandomBot", "RandomBot 3") == (0, 0)
    assert standings.verdict.endswith("too close to call.")


def test_a_process_pool_gives_the_same_result():
    bots = {"a": Novice(), "b": RandomBot(1), "c": RandomBot(2), "d": RandomBot(3)}
    alone = tournament(bots, deals=6, seed=5, progress=False)
    with ProcessPoolExecutor(2, mp_context=get_context("spawn")) as pool:
        assert tournament(bots, deals=6, seed=5, executor=pool, progress=False) == alone
    assert tournament(bots, deals=6, seed=6, progress=False) != alone
    assert alone.verdict.startswith("a beats")


def test_no_bot_carries_cards_from_one_seat_to_the_next(capsys):
    assert len(tournament([Remembers(), RandomBot()], deals=3).deal_points["Remembers"]) == 3
    assert "0/3" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("bot", "message"),
    [
        (Crashes(), r"Crashes's play stopped with IndexError.*legal_cards\[99\].*\nIt was looking"),
        (Revokes(), "Revokes's play chose .*not allowed. You must follow"),
        (ForgetsReturn(), "discard gave nothing back"),
        (DiscardsTwo(), "exactly three cards"),
        (Novice, r"Put brackets after it to make a bot: Novice\(\)"),
        ("expert", "has no discard method"),
    ],
)
def test_a_faulty_bot_gets_a_clear_message(bot, message):
    with pytest.raises(BotError, match=message):
        tournament([bot, RandomBot()], deals=5, progress=False)


def test_limits():
    with pytest.raises(InputError, match="from 2 to 12 bots"):
        tournament([Novice()])
    with pytest.raises(InputError, match="number of deals"):
        tournament([Novice(), Novice()], deals=10**9)


def test_the_interval_is_students():
    assert Estimate.of([0, 2] * 10) == pytest.approx((1, 2.093 * 1.026 / 20**0.5), abs=0.003)


def test_a_name_stays_text():
    page = tournament({"<i>a": RandomBot(), "b": RandomBot(1)}, deals=2, progress=False)
    assert "<i>" not in page._repr_html_()
