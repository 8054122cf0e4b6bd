"""No tap, link, second tab or import loses work. The scorer's own tests are in its files."""

import asyncio

import ipywidgets
import pytest

from sphinx_lessons import sphinx, widgets
from sphinx_lessons.course import progress
from sphinx_lessons.course.experiments.sphinx_9 import beginners_deal
from sphinx_lessons.course.progress import personal_bests, transfer
from sphinx_lessons.course.progress.evenings import EVENINGS
from sphinx_lessons.course.progress.saved_matches import MATCHES
from sphinx_lessons.errors import InputError
from sphinx_lessons.slices import finish
from sphinx_lessons.widgets.match import solo
from sphinx_lessons.widgets.match.opponents import read_opponents
from tests.clicks import click, scene
from tests.widgets.test_ask_the_coach import TWELVE, ending
from tests.widgets.test_class_codes import code, rows
from tests.widgets.test_reloading import restart, spell_rightly
from tests.widgets.test_sharing import SITE, moved


def test_ask_the_coach_keeps_its_typing_and_its_answer_for_each_learner():
    coach = widgets.AskTheCoach()
    assert not progress.has_work(progress.learner())
    coach.enter("type hand", "7D 9D")
    coach.enter("type hand", "7D 9D 1")
    restart()
    assert scene(widgets.AskTheCoach()) == scene(coach)
    coach = ending()
    coach.ask()
    restart()
    assert scene(widgets.AskTheCoach()) == scene(coach)
    assert scene(coach)["answer"]
    progress.start_afresh("Bo")
    assert (coach.advice, scene(coach)["entry"]["piles"][0]["text"]) == (None, "")


def test_a_hand_that_is_cleared_or_covered_by_a_link_is_brought_back():
    coach = ending()
    view, link = coach.view, coach.share(page=SITE)
    coach.enter("clear", None)
    coach.enter("clear", None)
    coach = widgets.AskTheCoach()
    coach.enter("bring back", None)
    assert (coach.view, scene(coach)["entry"]["canBringBack"]) == (view, False)

    for change in (("clear", None), ("ending", False), ("type hand", TWELVE)):
        coach.enter(*change)
    for _ in range(2):
        coach.open_link(link)
    coach.enter("bring back", None)
    assert coach.view.hand == sphinx.View.of_hand(TWELVE).hand
    coach.enter("bring back", None)
    assert coach.view == view


def test_the_days_result_is_shared_straight_after_the_last_card():
    table = moved(widgets.DealOfTheDay("2026-03-05"), 9)

    async def play_and_share():
        click(table, "play", table.deal.legal_cards[0].code)
        return click(table, "share", "", SITE)["share"]

    share = asyncio.run(play_and_share())
    assert share["title"] == "Share your result"
    assert "of 10 moves sound" in table.result and table.result in share["text"]


def test_a_tab_left_open_takes_back_no_move_of_the_days_deal():
    stale = moved(widgets.DealOfTheDay("2026-03-05"), 1)
    live = moved(widgets.DealOfTheDay("2026-03-05"), 2)
    click(stale, "play", stale.deal.legal_cards[-1].code)
    assert stale.deal == live.deal == widgets.DealOfTheDay("2026-03-05").deal


def test_retrying_a_mistake_begins_no_lesson():
    table = widgets.SphinxTable(beginners_deal(), review=True)
    assert table.retry(table.review().mistakes[0].advice.best.move)
    shown = scene(widgets.CourseMap())
    assert shown["carryOn"]["name"] == "Sphinx 1"
    assert {lesson["state"] for lesson in shown["tracks"][0]["lessons"]} == {"new"}


def test_a_match_that_is_opened_again_has_each_review_recorded_once(monkeypatch):
    recorded, novices = [], read_opponents("novice")
    monkeypatch.setattr(solo, "keep_mistakes", recorded.append)
    first = solo.SoloMatch(sphinx.Match.shuffled(5, 3), novices)
    for move in sphinx.play_out(first.deal, sphinx.Novice()).moves:
        first.move_on(first.match.move(move))
    again = solo.SoloMatch(first.match, novices)
    again.take_over(first)
    finish(again.carrying_on(pace=0))
    assert len(recorded) == 1


@pytest.mark.parametrize("kind", ["Scorer", "SphinxTable"])
def test_an_export_given_to_open_a_file_points_to_import(kind):
    widget, content = getattr(widgets, kind)(), transfer.export().to_bytes()
    for file in (
        ("backup.json", len(content), content),
        ("backup.json", len(content), content.decode().encode("utf-16")),
        ("sphinx-progress-Sam.json", 30_000_000),
    ):
        with pytest.raises(InputError, match="Press Import"):
            widget.upload(*file)


def test_death_match_keeps_its_cards_from_before_the_first_move():
    table = widgets.DeathMatchTable()
    restart()
    assert widgets.DeathMatchTable().view == table.view


def test_a_game_of_death_match_outlasts_a_new_deal_and_links():
    link = widgets.DeathMatchTable(seed=2, players=7).share()
    table = widgets.DeathMatchTable(games=3)
    table.lay_down()
    own = table.view
    assert "kept" in click(table, "new_game")["notice"]
    table.go_back()
    table.open_link(link)
    assert click(table, "lay_down")["notice"] == ""
    theirs = table.view
    assert "as it was earlier" in click(table, "open_link", link)["notice"]
    table = widgets.DeathMatchTable(games=3)
    assert (table.view, table.phase) == (theirs, "signal")
    assert scene(table)["setAside"][0] == {"words": "6 players, game 1 of 3, round 1"}
    table.go_back()
    assert table.view == own
    table.go_back()
    assert table.view == theirs


def test_a_game_of_death_match_is_not_put_back_by_a_tab_left_open():
    stale, live = widgets.DeathMatchTable(seed=79), widgets.DeathMatchTable(seed=79)
    live.lay_down()
    live.show(9)
    assert "another tab" in click(stale, "set_odds", True)["notice"]
    assert stale.signal == widgets.DeathMatchTable(seed=79).signal == 9


def imported(content):
    """Import a file as the panel at the foot of a page does, as the same person."""
    panel = widgets.SaveProgress()
    panel.import_file("backup.json", len(content), content)
    question = scene(panel)["learner"]["question"]
    if question and "same person" in question["words"]:
        panel.confirm()
    return panel


@pytest.fixture
def move_to(tmp_path, monkeypatch):
    """Go to another computer, taking an export from this one."""

    def move(computer):
        content = transfer.export().to_bytes()
        ipywidgets.Widget.close_all()
        monkeypatch.setenv("SPHINX_LESSONS_DIR", str(tmp_path / computer))
        return content

    move("home")
    return move


def test_every_widget_on_the_page_follows_an_import(move_to):
    def page():
        kinds = (widgets.Scorer, widgets.DealRecall, widgets.AskTheCoach, widgets.SphinxTable)
        picker = widgets.BidPicker(exercises="sphinx-1/spell")
        return [*(kind() for kind in kinds), widgets.DeathMatchTable(seed=79), picker]

    def state(scorer, recall, coach, table, game, picker):
        return scorer.match, recall.deal, coach.view, table.match, game.view, picker.quiz.index

    scorer, recall, coach, table, game, picker = before = page()
    scorer.start(["Ann", "Bo", "Cy"])
    for widget in (recall, coach):
        widget.enter("type hand", TWELVE)
    moved(table, 1)
    game.lay_down()
    spell_rightly(picker)
    picker.next_exercise()
    wanted, content = state(*before), move_to("school")
    after = page()
    imported(content)
    assert state(*after) == wanted
    assert scene(after[0])["evening"]["title"] == "Deal 1 of 9"


def test_an_import_leaves_a_game_that_is_being_played(move_to):
    moved(widgets.SphinxTable(opponents="novice"), 1)
    content = move_to("school")
    table = moved(widgets.SphinxTable(sphinx.Deal.shuffled(3), opponents="novice"), 2)
    deal = table.deal
    imported(content)
    assert table.deal == deal


def test_games_that_were_deleted_are_offered_back_and_one_played_on_is_not():
    scorer, recall = widgets.Scorer(), widgets.DealRecall()
    scorer.start(["Ann", "Bo", "Cy"])
    scorer.score((3, 4, 0), (3, 4, 2))
    recall.enter("type hand", TWELVE)
    lost = moved(widgets.SphinxTable(seed=1, opponents="novice"), 2).match
    moved(widgets.SphinxTable(seed=2, opponents="novice"), 1)
    match, backup = scorer.match, transfer.export().to_bytes()
    table = moved(widgets.SphinxTable(), 1)
    table.forget(list(MATCHES.all())[-1])
    scorer.forget(*EVENINGS.all())
    recall.new_deal()
    recall.forget(scene(recall)["earlier"][0]["key"])

    imported(backup).confirm(False)
    assert (len(MATCHES.all()), EVENINGS.all()) == (1, {})
    panel = imported(backup)
    detail = scene(panel)["learner"]["question"]["detail"]
    assert all(f"one {each}" in detail for each in ("score sheet", "saved game", "remembered deal"))
    panel.confirm()
    assert [each.match for each in MATCHES.all().values()] == [table.match, lost]
    assert (scorer.match, len(scene(recall)["earlier"])) == (match, 1)
    assert scene(imported(backup))["learner"]["news"] == "All of that file is already here."


@pytest.mark.parametrize(("at_home", "sheets"), [("tap", 1), ("score", 2), ("delete", 1)])
def test_a_later_file_takes_away_no_deal_and_no_best_score(move_to, at_home, sheets):
    widgets.Scorer().start(["Ann", "Bo", "Cy"])
    widgets.Scorer().score((3, 4, 0), (3, 4, 2))
    imported(move_to("pub"))
    widgets.Scorer().score((0, 0, 9), (0, 0, 9))
    personal_bests.offer("sprint", 20)
    pub = widgets.Scorer().match
    move_to("home")
    personal_bests.offer("sprint", 5)
    scorer = widgets.Scorer()
    scorer.enter("bids", 0, 1)
    if at_home == "score":
        scorer.score((1, 1, 1), (3, 3, 3))
    elif at_home == "delete":
        scorer.forget(*EVENINGS.all())
    content = move_to("pub")
    for _ in range(2):
        imported(content)
        matches = [each.match for each in EVENINGS.all().values()]
        assert (pub in matches, len(matches), personal_bests.best("sprint")) == (True, sheets, 20)


def test_a_deals_link_opened_again_carries_on_from_the_cards_played_since():
    link = widgets.SphinxTable(seed=3, opponents="novice").share("deal")
    table = widgets.SphinxTable(fit=True)
    table.open_link(link)
    deal = moved(table, 3).deal
    again = widgets.SphinxTable(fit=True)
    again.open_link(link)
    assert again.deal == deal


def unfinished(table):
    return click(table, "show_panel", "files")["panel"]["unfinished"]


def test_a_second_link_sets_an_unfinished_deal_aside():
    first, second = (widgets.SphinxTable(seed=n, opponents="novice").share("deal") for n in (3, 4))
    table = widgets.SphinxTable.from_link(first)
    deal = moved(table, 3).deal
    table.open_link(second)
    other = moved(table, 1).deal
    (listed,) = unfinished(table)
    assert listed["words"] == "One deal against Novice and Novice, at trick 3"
    click(table, "resume", listed["key"])
    assert table.deal == deal
    table.open_link(second)
    assert table.deal == other
    (listed,) = unfinished(widgets.SphinxTable())
    click(table, "forget", listed["key"])
    table.play_again()
    assert unfinished(widgets.SphinxTable()) == []


@pytest.mark.parametrize("is_over", [False, True])
def test_a_match_file_that_is_loaded_twice_is_listed_once(is_over, move_to, monkeypatch):
    monkeypatch.setattr(solo.SoloMatch, "_thinking_ahead", lambda *_, **__: iter(()))
    start = sphinx.Match.shuffled(3, 1)
    over = sphinx.Match(3, 1, (sphinx.play_out(start.deal, sphinx.Novice()),))
    played = over if is_over else moved(widgets.SphinxTable(start, opponents="novice"), 1).match
    content = sphinx.to_text(played).encode()
    move_to("school")
    table = widgets.SphinxTable(opponents="novice")
    for each in (table, table, widgets.SphinxTable(seed=4, opponents="novice")):
        each.upload("match.txt", len(content), content)
        assert [saved.match for saved in MATCHES.all().values()] == [each.match] == [played]


def test_names_typed_for_the_scorer_outlast_a_reload_until_the_match_starts():
    typed = {"players": ["Ann", "A", ""], "dealer": 2, "deals": 6}
    before = click(widgets.Scorer(), "fill_in", typed)
    assert scene(widgets.Scorer())["setup"]["form"] == before["setup"]["form"] == typed
    scorer = widgets.Scorer()
    scorer.start(["Ann", "Al", "Cy"])
    assert click(scorer, "leave")["setup"]["form"]["players"] == ["Ann", "Al", "Cy"]


@pytest.mark.parametrize("later", ["the file", "this computer"])
def test_an_import_hides_no_class_code_and_no_draft(move_to, later):
    def work(name):
        widgets.ClassReport().add_codes(str(code(name, "Work 55555", 4)))
        widgets.SetWork().change({"title": name, "questions": f"Who is {name}? = 1"})

    work("Ada")
    from_home = move_to("school")
    work("Bo")
    content = move_to("home") if later == "the file" else from_home
    desk = widgets.SetWork()
    for _ in range(2):
        imported(content)
        assert rows(widgets.ClassReport()).keys() == {"Ada", "Bo"}
        ((key, words),) = scene(desk)["earlier"]
        assert (desk.work.title, words) == ("Bo", "Draft: Ada")
    desk.reopen(key)
    assert (desk.work.questions, scene(desk)["earlier"]) == ("Who is Ada? = 1", [])


@pytest.mark.parametrize("typed", ["zoë oneil", "ZOË O’NEIL.", "Zoe\u0308  O'Neil"])
def test_a_name_typed_another_way_is_the_same_learners(move_to, typed):
    progress.rename("Zoë O'Neil")
    personal_bests.offer("event", 3)
    content = transfer.export().to_bytes()
    assert progress.learner_called(typed) == progress.learner()
    assert progress.learner_called("Zoe O'Neil") is None
    panel = widgets.SaveProgress()
    assert click(panel, "rename", typed)["learner"]["question"] is None
    assert transfer.possible_owner(transfer.read_export(content)) is None
    assert not transfer.take_in(transfer.read_export(content)).changed_learner
