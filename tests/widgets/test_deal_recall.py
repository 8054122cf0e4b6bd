"""Tapping in a remembered deal, correcting it, and having it reviewed."""

import pytest

from sphinx_lessons import sphinx
from sphinx_lessons.course import progress
from sphinx_lessons.errors import InputError
from sphinx_lessons.widgets import DealRecall, SphinxTable
from tests.clicks import click, scene

HAND = "6D 7D QD 8S KS AS 6H 9H JH 7C 10C AC"
TEXT = f"""sphinx 1
deal
trumps: hearts
south: {HAND}
south discards: 6D QD 10C
trick 1: KS 9S 7S
trick 2: AC 6C 8C
"""


def sheet(recall):
    return scene(recall)["sheet"]


def written(recall):
    slots = (slot for trick in sheet(recall)["tricks"] for slot in trick if slot["card"])
    return " ".join(slot["card"] if slot["fits"] else f"({slot['card']})" for slot in slots)


def test_it_works_out_who_played_and_offers_only_what_is_possible():
    recall = DealRecall()
    click(recall, "go_to", "discards")
    assert "twelve cards" in str(recall.error)
    click(recall, "enter", "type hand", HAND)
    click(recall, "enter", "leader", 1)
    click(recall, "go_to", "tricks")
    assert "three cards" in str(recall.error)
    recall.discard("6D QD 10C")
    assert sheet(recall)["prompt"] == "Trick 1. What did **West** lead?"
    assert len(sheet(recall)["possible"]) == 24
    recall.play("9S 9C")
    assert sheet(recall)["possible"] == ["8S", "KS", "AS"]
    recall.play("8S 10S")
    assert [slot["player"] for slot in sheet(recall)["tricks"][1]] == ["West", "East", "You"]
    assert not [code for code in sheet(recall)["possible"] if code.endswith("S")]
    with pytest.raises(InputError, match="East has shown out of spades"):
        recall.play("JS")


def test_a_correction_keeps_the_later_cards():
    recall = DealRecall(TEXT)
    recall.correct(1)
    assert "**West** play, if not 9♠" in sheet(recall)["prompt"]
    recall.play("JS")
    assert written(recall) == "KS JS 7S AC 6C 8C"
    recall.correct(1)
    recall.play("7S")
    assert written(recall) == "KS 7S JS AC 6C 8C"
    # Now West trumps, and would lead to the second trick.
    recall.correct(1)
    recall.play("7H")
    assert written(recall) == "KS 7H JS (AC) (6C) (8C)"
    assert sheet(recall)["misfit"] == "It is West's turn, and A♣ is yours."
    recall.play("6C 8C")
    assert written(recall) == "KS 7H JS 6C 8C AC"
    recall.undo()
    recall.correct(3)
    recall.undo()
    assert written(recall) == "KS 7H JS"


def test_correcting_the_hand_keeps_the_tricks():
    recall = DealRecall(TEXT)
    recall.enter("tap hand", "QD")
    recall.enter("tap hand", "KD")
    recall.pick("KD")
    recall.go_to("tricks")
    assert recall.deal == sphinx.from_text(TEXT.replace("QD", "KD"))


def test_advice_on_the_next_move_and_a_review_without_the_other_hands():
    recall = DealRecall(TEXT)
    recall.ask()
    assert recall.advice.view == recall.deal.view()
    assert recall.advice.best.move.code in scene(recall)["answer"]["advice"]["best"]
    recall.edit()
    recall.open_review()
    assert [row["title"] for row in scene(recall)["review"]["decisions"]] == [
        "The bid",
        "Trick 1",
        "Trick 2",
    ]
    assert scene(recall)["review"]["faceUp"] is None
    assert scene(DealRecall())["review"] == scene(recall)["review"]


def test_a_reload_finds_the_deal_and_a_new_one_keeps_it():
    recall = DealRecall()
    recall.load_text(TEXT)
    recall.play("7D")
    deal, again = recall.deal, DealRecall()
    assert again.deal == deal
    again.new_deal()
    assert scene(DealRecall())["isBlank"]
    (kept,) = scene(again)["earlier"]
    assert "hearts are trumps, two tricks" in kept["words"]
    again.reopen(kept["key"])
    assert (DealRecall().deal, scene(again)["earlier"]) == (deal, [])
    progress.start_afresh("Sam")
    progress.start_afresh("Zoë")
    assert scene(again)["isBlank"]


def test_it_is_shared_by_link_and_the_table_says_where_it_belongs():
    recall = DealRecall(TEXT)
    assert DealRecall.from_link(recall.share(page="https://example.org/a.html")).deal == recall.deal
    with pytest.raises(InputError, match="What should I have done"):
        SphinxTable(TEXT)
    with pytest.raises(InputError, match="Give one deal, not a Match"):
        DealRecall(sphinx.Match.shuffled(1))


def test_cards_that_are_cleared_are_put_back_after_a_reload_and_a_new_card():
    recall = DealRecall(TEXT)
    recall.correct(1)
    recall.undo()
    recall = DealRecall()
    assert (written(recall), sheet(recall)["putBack"]) == ("KS", "Put back five cards")
    recall.play("JS")
    recall.put_back()
    assert (written(recall), sheet(recall)["putBack"]) == ("KS JS 7S AC 6C 8C", None)


def test_clearing_the_hand_loses_neither_the_cards_nor_the_deal():
    recall = DealRecall()
    recall.enter("type hand", HAND)
    recall.enter("clear", None)
    recall = DealRecall()
    recall.enter("bring back", None)
    recall.discard("6D QD 10C")
    deal = recall.deal
    assert "Earlier deals" in click(recall, "enter", "clear", None)["news"]
    recall.reopen(scene(recall)["earlier"][0]["key"])
    assert recall.deal == deal


def test_a_review_says_which_cards_it_leaves_out():
    recall = DealRecall(TEXT)
    assert click(recall, "open_review")["leftOut"] is None
    recall.correct(1)
    recall.play("7H")
    assert click(recall, "open_review")["leftOut"] == (
        "This review leaves out A♣ in trick 2 and the two cards after it. "
        "It is West's turn, and A♣ is yours."
    )


def test_a_link_opened_twice_makes_one_entry_and_hides_no_later_card():
    link = DealRecall(TEXT).share()
    DealRecall.from_link(link)
    recall = DealRecall.from_link(link)
    assert (scene(recall)["earlier"], scene(recall)["news"]) == ([], "")
    recall.play("7D")
    again = DealRecall.from_link(link)
    assert (again.deal, DealRecall().deal, scene(again)["earlier"]) == (
        recall.deal,
        recall.deal,
        [],
    )
    again.open_other_version()
    assert (again.deal, len(scene(again)["earlier"])) == (sphinx.from_text(TEXT), 1)


def test_a_tab_left_open_overwrites_nothing():
    live = DealRecall()
    live.load_text(TEXT)
    stale = DealRecall()
    live.play("7D 8D 9D")
    assert "another tab" in click(stale, "undo")["news"]
    assert stale.deal == live.deal == DealRecall().deal
