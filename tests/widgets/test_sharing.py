"""What one learner shares, another opens exactly."""

import time

import pytest

from sphinx_lessons import sphinx, widgets
from sphinx_lessons.course import progress
from sphinx_lessons.links import Link, LinkError, read_link
from tests.clicks import cards_sent, click, scene

SITE = "https://example.org/cards/start-here/"


def shared(widget, what="", page=SITE):
    """The text to copy. Whoever opens it next is someone else."""
    text = click(widget, "share", what, page)["share"]["text"]
    widget.close()
    progress.start_afresh(f"Friend {len(progress.learners())}")
    return text


def moved(table, moves):
    for _ in range(moves):
        view = table.deal.view(0)
        table.discard(view.hand[:3]) if view.is_bidding else table.play(view.legal_cards[0])
    return table


def test_a_hand_that_is_being_bid_opens_for_someone_else_to_bid():
    hand = "6D 7D 8S 9S 10S 6H 7H AH 6C 7C QC AC"
    for kind in (widgets.BidPicker, widgets.AskTheCoach):
        sharer = kind(hand, trump="hearts", leader="West")
        link = sharer.share(page="https://example.org/cards/sphinx-05-choosing-a-bid/")
        assert link.startswith("https://example.org/cards/what-should-i-have-done/#")
        opened = widgets.DealRecall.from_link(link)
        assert opened.deal.view() == sphinx.View.of_hand(hand, trump="hearts", leader="West")


def test_a_deal_opens_from_its_start_against_the_same_opponents():
    table = moved(widgets.SphinxTable(seed=3, opponents=("novice", "wary expert")), 2)
    link = shared(table, "deal")
    assert link.startswith("https://example.org/cards/play-sphinx/#deal=1.")
    theirs = widgets.SphinxTable.from_link(link)
    assert theirs.deal == table.deal.replay()[0]
    assert "against Novice and Wary Expert" in repr(theirs)
    assert cards_sent(theirs) == {card.code for card in theirs.deal.hands[0]}


def test_a_position_opens_as_it_stood_survives_a_reload_and_leaves_the_match(monkeypatch):
    table = moved(widgets.SphinxTable(seed=3, opponents="novice"), 2)
    link = shared(table, "position")
    theirs = moved(widgets.SphinxTable(fit=True), 1)
    match = theirs.match
    click(theirs, "open_link", link, epoch=-1)
    assert theirs.deal == table.deal
    assert moved(theirs, 1).deal == widgets.SphinxTable(fit=True).deal
    tomorrow = time.time() + 24 * 3600
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    assert widgets.SphinxTable(fit=True).match == match


def test_a_review_opens_at_its_decision():
    deal = sphinx.play_out(sphinx.Deal.shuffled(7), sphinx.Novice())
    table = widgets.SphinxTable(deal, review=True)
    review = click(table, "look_at", 4)["review"]
    theirs = widgets.SphinxTable()
    click(theirs, "load_text", shared(table, "position"))
    assert scene(theirs)["review"] == review


@pytest.mark.parametrize(
    "options", [{"puzzles": "zero-2-1"}, {"hand": "6D 7D 8D 6S 7S 8S 6H 7H 8H 6C 7C 8C"}]
)
def test_a_puzzle_opens_unanswered_and_survives_a_reload(options):
    table = widgets.PuzzleTable(**options)
    link = shared(table)
    assert "answer" not in read_link(link).text
    for theirs in (widgets.PuzzleTable.from_link(link), widgets.PuzzleTable()):
        assert (theirs.puzzle.start, theirs.puzzle.goal) == (table.puzzle.start, table.puzzle.goal)
        assert theirs.puzzle.is_mined == table.puzzle.is_mined
        assert scene(theirs)["board"]["stage"] == "claim"
    theirs.open_tab("train")
    assert scene(widgets.PuzzleTable())["tab"] == "train"


@pytest.mark.parametrize("seat", ["West", None])
def test_a_replay_opens_at_its_step_from_its_seat(seat):
    viewer = widgets.TrickViewer(seed=7, step=8, seat=seat, coach=False)
    theirs = widgets.TrickViewer.from_link(shared(viewer))
    assert scene(theirs)["table"] == scene(viewer)["table"]
    for each in (viewer, theirs):
        each.set_coach(False)
        each.go_to(30)
    assert theirs.deal == viewer.deal


def test_a_game_of_death_match_opens_as_it_stood():
    table = widgets.DeathMatchTable(players=7, seed=2, level=3)
    table.lay_down()
    table.show(9)
    theirs = widgets.DeathMatchTable.from_link(shared(table))
    assert (theirs.view, theirs.signal) == (table.view, 9)
    assert widgets.DeathMatchTable().view == table.view


def test_a_notebook_gets_a_line_of_code_that_runs():
    table = widgets.PuzzleTable("zero-2-1")
    share = click(table, "share", "", None)["share"]
    assert share["isCode"] and share["qr"] is None
    names = {}
    exec(share["text"].replace("; ", "; opened = "), names)
    assert names["opened"].puzzle == table.puzzle


@pytest.mark.parametrize(
    ("widget", "kind"),
    [
        ("SphinxTable", "deal"),
        ("PuzzleTable", "puzzle"),
        ("DeathMatchTable", "death-match"),
        ("Scorer", "scores"),
        ("TrickViewer", "replay"),
        ("DealOfTheDay", "daily-deal"),
        ("PuzzleOfTheDay", "daily-puzzle"),
    ],
)
def test_a_bad_link_gets_a_message_and_changes_nothing(widget, kind):
    opened = getattr(widgets, widget)()
    before = scene(opened)
    cut_short = Link(kind, "sphinx 1").fragment[:-4]
    nonsense = [Link(kind, text).fragment for text in ("print(1)", "{}", "[]", "sphinx 1", "")]
    for link in (*nonsense, Link("other", "").fragment, cut_short):
        assert click(opened, "open_link", link) == before
        assert opened._frame["error"]
    assert isinstance(opened.error, LinkError)
    assert "damaged" in opened._frame["error"]
