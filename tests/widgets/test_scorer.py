import time

import pytest

from sphinx_lessons import sphinx, widgets
from sphinx_lessons.course import progress
from sphinx_lessons.course.progress import transfer
from sphinx_lessons.errors import InputError
from tests.clicks import click, scene


@pytest.fixture
def scorer():
    scorer = widgets.Scorer()
    click(scorer, "start", ["Ann", " Bo", "Cy"], 2, 3)
    return scorer


def enter(scorer, bids, tricks):
    for column, three in (("bids", bids), ("tricks", tricks)):
        for seat, number in enumerate(three):
            click(scorer, "enter", column, seat, number)
    return scene(scorer)["evening"]["numbers"]


def test_bonuses_totals_trumps_and_dealer_come_out(scorer):
    assert scene(scorer)["evening"]["words"] == "Cy deals, and Ann leads."
    assert enter(scorer, (3, 4, 0), (3, 4))["players"][2]["left"] == 2
    scores = [each["score"] for each in enter(scorer, (), (3, 4, 2))["players"]]
    assert scores == ["✓ 3 + 15 bonus = 18", "✓ 4 + 15 bonus = 19", "✗ no bonus: 2"]
    evening = click(scorer, "score")["evening"]
    assert evening["sheet"]["totals"] == [18, 19, 2]
    assert evening["trump"]["suit"]["name"] == "hearts"
    assert (evening["title"], evening["words"]) == ("Deal 2 of 3", "Ann deals, and Bo leads.")


@pytest.mark.parametrize(
    ("tricks", "words"), [((5, 5), "10, which is 1 too many"), ((3, 2, 2), "7, which is 2 too few")]
)
def test_tricks_that_are_not_nine_are_caught_and_nothing_is_lost(scorer, tricks, words):
    numbers = enter(scorer, (1, 2, 3), tricks)
    assert words in numbers["miscount"]
    assert click(scorer, "score")["evening"]["numbers"] == numbers
    assert words in str(scorer.error)


def test_a_double_tap_scores_and_undoes_once(scorer):
    scorer.score((0, 0, 9), (0, 0, 9))
    enter(scorer, (3, 4, 0), (3, 4, 2))
    for action, deals in (("score", 2), ("undo", 1)):
        epoch = scorer._frame["epoch"]
        for _ in range(2):
            click(scorer, action, epoch=epoch)
        assert (len(scorer.match.results), scorer.error) == (deals, None)
    assert [each["won"] for each in scene(scorer)["evening"]["numbers"]["players"]] == [3, 4, 2]


def test_a_correction_survives_a_reload_and_leaves_the_deal_in_play(scorer):
    scorer.score((3, 4, 0), (3, 4, 2))
    half_done = enter(scorer, (7,), ())
    scorer.correct(1)
    scorer.enter("bids", "cy", 2)
    reloaded = widgets.Scorer()
    assert scene(reloaded) == scene(scorer)
    evening = click(reloaded, "score")["evening"]
    assert (evening["sheet"]["totals"], evening["numbers"]) == ([13, 14, 12], half_done)
    assert evening["trump"]["suit"]["name"] == "clubs"


def test_past_evenings_are_kept_and_their_names_offered(scorer, monkeypatch):
    scorer.score((3, 4, 0), (3, 4, 2))
    assert click(scorer, "set_length", 1)["evening"]["title"] == "Bo wins"
    scorer.start(["Bo", "Ann", "Cy"], deals=1)
    scorer.score((4, 4, 0), (4, 4, 1))
    assert scene(scorer)["evening"]["title"] == "Bo and Ann share the win"

    next_week = time.time() + 7 * 24 * 3600
    monkeypatch.setattr(time, "time", lambda: next_week)
    later = widgets.Scorer()
    setup = scene(later)["setup"]
    assert setup["form"]["players"] == ["Bo", "Ann", "Cy"]
    assert setup["record"] == "Matches won: Bo 2, Ann 1, Cy 0."
    first = setup["past"][1]
    assert first["totals"] == "Bo 19, Ann 18, Cy 2"
    later.reopen(first["key"])
    assert widgets.Scorer().match.totals == (18, 19, 2)
    later.forget(first["key"])
    assert len(click(later, "leave")["setup"]["past"]) == 1


DEALS = [((3, 4, 0), (3, 4, 2)), ((0, 0, 9), (0, 0, 9)), ((2, 2, 2), (3, 3, 3))]


def scored(scorer, deals=DEALS):
    for deal in deals:
        scorer.score(*deal)
    return scorer.match


def past():
    return click(widgets.Scorer(), "leave")["setup"]["past"]


def test_deals_that_undo_takes_off_wait_their_turn_even_when_an_earlier_one_is_changed(scorer):
    whole = scored(scorer)
    for _ in DEALS:
        click(scorer, "undo")
    scorer = widgets.Scorer()
    assert "deals 2 to 3 are kept" in scene(scorer)["evening"]["numbers"]["waiting"]
    click(scorer, "enter", "bids", 2, 2)
    for _ in DEALS:
        click(scorer, "score")
    assert scorer.match == whole.corrected(1, (3, 4, 2), (3, 4, 2))


def test_finishing_playing_on_and_correcting_are_each_undone():
    scorer = widgets.Scorer()
    scorer.start(["Ann", "Bo", "Cy"])
    scored(scorer, DEALS[:2])
    enter(scorer, (7,), ())
    before = scene(scorer)["evening"]
    scorer.set_length(2)
    scorer.set_length(5)
    scorer.correct(1)
    scorer.score((1, 1, 1), (1, 1, 7))
    scorer = widgets.Scorer()
    assert scene(scorer)["evening"]["undo"] == "Undo correction"
    assert click(scorer, "undo")["evening"]["numbers"]["players"][2]["won"] == 7
    assert click(scorer, "correct", None)["evening"]["undo"] == "Undo extra deals"
    assert click(scorer, "undo")["evening"]["undo"] == "Undo finish"
    assert click(scorer, "undo")["evening"] == before
    assert (before["title"], before["undo"]) == ("Deal 3 of 9", "Undo deal 2")


def test_a_tab_left_open_catches_up_and_its_tap_does_nothing(scorer):
    scored(scorer, DEALS[:1])
    stale, live = widgets.Scorer(), scored(scorer, DEALS[1:])
    assert "another tab" in click(stale, "undo")["news"]
    assert (stale.match, widgets.Scorer().match, len(past())) == (live, live, 1)


def test_an_earlier_link_opens_the_live_match_even_after_a_correction(scorer):
    scored(scorer, DEALS[:1])
    link = scorer.share()
    scored(scorer, DEALS[1:2])
    for bids in ((3, 4, 0), (3, 4, 2)):
        scorer.correct(1)
        scorer.score(bids, (3, 4, 2))
        opened = widgets.Scorer.from_link(link)
        assert "as it was earlier" in scene(opened)["news"]
        assert (opened.match, widgets.Scorer().match) == (scorer.match, scorer.match)
    assert len(past()) == 1


def test_later_links_bring_one_entry_up_to_date(scorer):
    links = [(scored(scorer, [deal]), scorer.share()) for deal in DEALS]
    progress.start_afresh("Bo")
    for match, link in links:
        assert widgets.Scorer.from_link(link).match == match
    assert len(past()) == 1


def test_a_link_to_a_finished_match_leaves_tonights_as_the_one_that_a_reload_opens(scorer):
    finished, link = scored(scorer), scorer.share()
    scorer.start(["Di", "Ed", "Flo"])
    live = scored(scorer, DEALS[:1])
    opened = widgets.Scorer.from_link(link)
    assert (opened.match, widgets.Scorer().match) == (finished, live)
    assert "Other matches" in scene(opened)["news"]


def test_a_match_travels_by_file_and_by_link_and_is_listed_once(scorer, tmp_path):
    scorer.score((3, 4, 0), (3, 4, 2))
    scorer.save(path := tmp_path / "thursday.txt")
    match, link = scorer.match, scorer.share("", "https://example.org/scorer/")
    progress.start_afresh("Bo")
    assert scene(scorer)["setup"]["past"] == []
    assert widgets.Scorer.from_link(link).match == widgets.Scorer(path).match == match
    assert len(click(scorer, "leave")["setup"]["past"]) == 1
    with pytest.raises(InputError, match="Open it in the scorer"):
        widgets.SphinxTable(path)
    with pytest.raises(InputError, match="opens at the table"):
        widgets.Scorer(sphinx.to_text(sphinx.Match.shuffled(1)))


def test_a_backup_made_between_an_undo_and_new_numbers_adds_no_second_sheet(scorer):
    scored(scorer, DEALS[:2])
    scorer.undo()
    scorer.undo()
    scored(scorer, DEALS[2:])
    backup = transfer.export()
    scored(scorer, DEALS[:1])
    assert not transfer.take_in(backup, same_person=True).anything_new
