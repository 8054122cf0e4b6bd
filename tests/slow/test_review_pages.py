"""What should I have done? and Am I improving?, by touch on a phone and by keyboard."""

import re

from playwright.sync_api import expect

from sphinx_lessons import cards, sphinx
from sphinx_lessons.course.experiments.sphinx_9 import beginners_deal
from tests.browser.test_access import AXE, FAINT_TEXT, SPILLS, VIOLATIONS

PHONE = {"width": 390, "height": 720}
A_LEARNER = """
from sphinx_lessons.course import progress
from sphinx_lessons.course.progress.played_deals import DealReport, Loss
for n in range(20):
    report = DealReport(True, 1, (Loss(False, "duck", 9),) * (n < 10), 3)
    progress.save("played-deal", str(n), {"report": report.written()})
table, bot = widgets.SphinxTable(seed=5, deals=1, opponents="novice"), sphinx.Novice()
table.discard(bot.discard(table.deal.view(0)))
while not table.deal.is_over:
    table.play(bot.play(table.deal.view(0)))
widgets.Improvement()"""


def faults_of_access(lab):
    lab.page.add_script_tag(path=AXE)
    return [
        fault for check in (VIOLATIONS, FAINT_TEXT, SPILLS) for fault in lab.page.evaluate(check)
    ]


def test_enter_a_remembered_deal_and_retry_its_mistake(lab):
    deal = beginners_deal()
    mine = sphinx.RememberedDeal.of_deal(deal.replay()[3 + 6])
    mistake = sphinx.review_deal(mine).mistakes[0]
    lab.page.set_viewport_size(PHONE)
    (recall,) = lab.lesson("what-should-i-have-done")
    pack, hand = (recall.get_by_role("group", name=name) for name in ("The pack", "Your hand"))

    def tap_cards(within, tapped):
        for card in tapped:
            lab.tap(within, re.compile(f"^{card.name}"))

    tap_cards(pack, mine.dealt)
    lab.tap(recall, deal.trump.plural if deal.trump else "None")
    lab.tap(recall, ("You", "West", "East")[deal.leader])
    lab.tap(recall, "Next")
    tap_cards(hand, mine.discards)
    lab.tap(recall, "Next")
    tap_cards(pack, mine.played)
    expect(pack.locator("button:not([aria-disabled])")).to_have_count(len(mine.possible_cards))
    assert faults_of_access(lab) == []

    lab.tap(recall, "Review")
    expect(recall.locator(".sl-review-notes")).to_contain_text(mistake.criticism)
    chosen, best = cards.parse(mistake.move), cards.parse(mistake.advice.best.move)
    if mistake.view.is_bidding:
        tap_cards(hand, [*chosen.without(best), *best.without(chosen)])
        lab.tap(recall, "Try")
    else:
        tap_cards(hand, best)
    expect(recall.locator(".sl-note.sl-right")).to_be_visible()
    assert recall.evaluate("(root) => root.scrollWidth <= root.clientWidth")


def test_give_the_match_score_and_leave_it_out_again(lab):
    lab.page.set_viewport_size(PHONE)
    (recall,) = lab.lesson("what-should-i-have-done")
    form = recall.get_by_role("group", name="Match score")

    def fill(**typed):
        for label, words in typed.items():
            form.get_by_label(label).fill(words)

    lab.tap(recall, "Match score")
    fill(You="125", West="56")
    expect(form.get_by_role("button", name="Use this score")).to_be_disabled()
    fill(East="-131", Deals="2")
    lab.tap(form, "Use this score")
    expect(recall.get_by_role("alert")).to_contain_text("A total")
    expect(form.get_by_label("You")).to_have_value("125")
    fill(East="131")
    assert not faults_of_access(lab)
    lab.tap(form, "Use this score")
    expect(recall).to_contain_text("The coach knows the score: 125–56–131.")

    (recall,) = lab.restart_kernel()
    lab.tap(recall, "Match score")
    expect(form.get_by_label("Deals after it")).to_have_value("2")
    lab.tap(form, "Leave it out")
    expect(recall).not_to_contain_text("The coach knows")
    expect(form.get_by_label("You")).to_have_value("")


def test_correct_a_card_by_keyboard_and_ask_what_to_play_after_a_restart(lab):
    (recall,) = lab.open("recall = widgets.DealRecall()\nrecall")
    hand = "6D 7D QD 8S KS AS 6H 9H JH 7C 10C AC"
    lab.python(f"[recall.enter('type hand', '{hand}'), recall.discard('6D QD 10C')]")
    lab.python("recall.play('KS 9S 7S')")
    lab.press(recall.get_by_role("group", name="The tricks"), re.compile("^9 of spades"))
    lab.press(recall.get_by_role("group", name="The pack"), "jack of spades")
    (recall,) = lab.restart_kernel()
    assert lab.python("str(recall.deal.played)") == "K♠ J♠ 7♠"
    lab.press(recall, "What now?")
    expect(recall.get_by_role("button", name=re.compile("advised")).first).to_be_visible()


def test_see_the_graphs_and_reopen_a_match(lab):
    lab.look("Dark", narrow=True)
    (page,) = lab.open(A_LEARNER)
    expect(page.locator(".sl-verdict")).to_contain_text("Yes.")
    lab.tap(page, re.compile("^Duck"))
    expect(page.get_by_role("img", name=re.compile("^Duck, by deals played"))).to_be_visible()
    lab.tap(page, re.compile("against Novice"))
    expect(page.get_by_role("columnheader", name="Expert")).to_be_visible()
    assert faults_of_access(lab) == []
    lab.tap(page, re.compile("^Review deal 1"))
    expect(page.get_by_role("group", name="Your decisions")).to_be_visible()
