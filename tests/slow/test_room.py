"""The `host` command, with a real browser for the host and for each player."""

import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.room_pages import PHONE, RoomPage, devices, host_command, play
from tests.browser.test_access import AXE, FAINT_TEXT, VIOLATIONS

RUDE = "<img src=x> **A♥**"


def link(server):
    return re.search(r"Players join at (\S+)", server.printed)[1]


def faults(*pages):
    found = []
    for each in pages:
        each.page.evaluate(AXE.read_text(encoding="utf-8"))
        found += each.page.evaluate(VIOLATIONS) + each.page.evaluate(FAINT_TEXT)
        assert each.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    return found


def test_three_pupils_and_bots_finish_a_game_through_a_reload_and_a_restart(browser, tmp_path):
    with devices(browser) as device:
        with host_command(tmp_path) as server:
            host = device(server.address)
            assert "token" not in host.page.url
            ann, twin = (device(link(server)).join("Ann") for _ in range(2))
            rude = device(link(server), PHONE, color_scheme="dark").join(RUDE)
            pupils = [ann, twin, rude]
            expect(host.page.locator(".sl-roll bdi")).to_have_text(["Ann", "Ann (2)", RUDE])
            assert not faults(host, rude)
            host.press("Start Death Match")
            for each in pupils:
                each.page.wait_for_selector(".sl-circle")
            expect(ann.page.locator(".sl-mates")).to_contain_text(RUDE)

            def is_over():
                return all(each.table["phase"] == "over" for each in pupils)

            play(pupils, lambda: is_over() or ann.table["fingers"], daring=0, slips=0)
            play([ann], lambda: is_over() or ann.table["waiting"], slips=0)
            before = ann.room["you"], ann.table["circle"], ann.table["fingers"]
            ann.page.reload()
            expect(ann.page.get_by_text("Waiting for")).to_have_count(int(not is_over()))
            assert (ann.room["you"], ann.table["circle"], ann.table["fingers"]) == before
            assert not faults(host, ann, rude)
            play(pupils, lambda: is_over() or ann.table["phase"] == "arrows", slips=0)
            before = [(each.room["you"], each.table["scorecard"]["points"]) for each in pupils]

        expect(ann.page.locator("#loading-status")).to_contain_text("out of reach")
        with host_command(tmp_path, f"--port={urlsplit(server.address).port}") as again:
            assert again.address == server.address and "Carrying on with three" in again.printed
            for each in (host, *pupils):
                expect(each.page.locator("#loading-status")).to_be_empty()
            assert [(p.room["you"], p.table["scorecard"]["points"]) for p in pupils] == before
            play(pupils, is_over, reads=False, daring=0.6, slips=0)
            for each in pupils:
                expect(each.page.locator(".sl-title")).to_contain_text(re.compile("win"))
            host.press("Class report")
            expect(host.page.locator(".sl-class-table tbody tr")).to_have_count(3)


def test_two_friends_finish_a_deal_of_sphinx_and_each_gets_their_own_review(browser, tmp_path):
    with host_command(tmp_path) as server, devices(browser) as device:
        host = device(server.address)
        friends = [device(link(server), PHONE).join(name) for name in ("Ann", "Bo")]
        host.press("1", host.page.get_by_role("group", name="Deals"))
        host.press("Start Sphinx")
        for each in friends:
            each.page.wait_for_selector(".sl-table")
        play(friends, lambda: friends[0].match["dealIsOver"])
        bids = []
        for each in friends:
            expect(each.page.locator(".sl-match-result")).to_contain_text("the match")
            each.press("Review")
            decisions = each.page.get_by_role("group", name="Your decisions").get_by_role("button")
            expect(decisions).to_have_count(10)
            bids.append(set(each.match["review"]["decisions"][0]["move"].split()))
        assert len(bids[0] | bids[1]) == 6
        assert not faults(*friends)


def test_a_pupil_answers_the_exit_quiz_after_closing_the_tab(browser, tmp_path):
    with host_command(tmp_path) as server, devices(browser) as device:
        host = device(server.address)
        projector = RoomPage(host.page.context, f"{server.origin}/projector")
        first = device(link(server), PHONE).join("=Ann")
        expect(projector.page.get_by_role("listitem")).to_have_text(["=Ann"])
        host.press("Lock the room")
        host.press("Send the exit quiz")
        first.page.close()
        ann = RoomPage(first.page.context, server.origin)
        ann.button("Carry on as =Ann").tap()
        ann.page.get_by_label("Your answer").fill("8")
        ann.press("Check")
        expect(host.page.locator(".sl-roll")).to_contain_text("1 of 6")
        host.press("Class report")
        with host.page.expect_download() as download:
            host.press("Download CSV")
        assert "\n'=Ann,1,6," in download.value.path().read_text(encoding="utf-8-sig")
        assert not faults(host, projector, ann)


def test_at_a_table_of_ten_a_phone_shows_the_question_with_the_fingers(browser, tmp_path):
    with host_command(tmp_path) as server, devices(browser) as device:
        host = device(server.address)
        pupils = [device(link(server), PHONE).join("Christopher") for _ in range(2)]
        host.press("10", host.page.get_by_role("group", name="Table size"))
        host.press("Start Death Match")
        first = pupils[0]
        expect(first.page.locator(".sl-name").get_by_text("(2)")).to_be_attached()
        for phase in ("signal", "decode"):
            play(pupils, lambda: first.table["phase"] in (phase, "over"), daring=0, slips=0)  # noqa: B023
            for part in (".sl-prompt", ".sl-signal", ".sl-actions") * (not first.table["replay"]):
                expect(first.page.locator(part)).to_be_in_viewport(ratio=0.99)
            assert phase == "decode" or not faults(first)


def test_a_browser_that_changes_hands_has_one_seat_and_the_host_gives_the_other_back(
    browser, tmp_path
):
    with host_command(tmp_path) as server, devices(browser) as device:
        host = device(server.address)
        ann = device(link(server), PHONE).join("Ann")
        host.press("Start Death Match")
        ann.page.wait_for_selector(".sl-circle")
        seat = ann.room["you"]["seat"]
        ann.page.goto("about:blank")
        expect(host.page.locator(".sl-roll")).to_contain_text("away")
        spy = RoomPage(ann.page.context, link(server)).join("Spy")
        expect(spy.page.get_by_text("The games have begun")).to_be_visible()
        ann.page.go_back()
        expect(ann.page.get_by_text("no longer has a place")).to_be_visible()
        expect(ann.button("Carry on as Spy")).to_be_visible()

        back = device(link(server), PHONE).join("ann")
        back.page.evaluate("dispatchEvent(new Event('online'))")  # as when a phone wakes
        expect(back.page.get_by_text("Are you back")).to_be_visible()
        assert not faults(host, back)
        host.press("Give the place of Ann.*")
        back.page.wait_for_selector(".sl-circle")
        assert (back.room["you"]["name"], back.room["you"]["seat"]) == ("Ann", seat)
        host.press("Deal them in now")
        expect(back.page.locator(".sl-mates")).to_contain_text("Spy")
        host.press("Show animals for names")
        expect(back.page.locator(".sl-room")).not_to_contain_text("Spy")
