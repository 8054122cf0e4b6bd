"""A visit to the site: one Python for all its pages, no connection, and a new edition."""

import json
import shutil

from playwright.sync_api import expect

from sphinx_lessons.hosting.site.offline import fingerprint
from tests.browser.lesson_page import (
    binary_1_on_the_map,
    check_lesson,
    follow_link,
    running_widgets,
    show_five_on_fingers,
    tap,
    widget_saying,
)
from tests.hosting.static_host import Host, serving
from tests.slow.test_site import open_notebook_view, run_in_notebook_view, site, tablet

__all__ = ["site"]


def kept_for_offline(page):
    expect(page.locator("#offline-ready")).to_be_attached()
    page.wait_for_selector(":root[data-offline-ready]", state="attached")


def test_links_back_and_forward_keep_one_python(browser, site):
    with tablet(browser, site, service_workers="block") as page:
        workers, fetched = [], []
        page.on("worker", lambda worker: workers.append(worker))
        page.context.on("request", lambda request: fetched.append(request.url))
        page.goto(f"{site.url}binary-1-five-fingers/")
        show_five_on_fingers(page)
        check_lesson(page)
        archives = {url.rpartition("/")[2].split("-")[0] for url in fetched if ".zip" in url}
        assert not archives & {"numpy", "networks", "solver", "notebook", "spare"}
        assert not archives & {"coach", "teaching", "tables"}

        follow_link(page, "start-here")
        expect(binary_1_on_the_map(page)).to_have_attribute("data-state", "begun")
        page.locator("a[href$='rules/sphinx.html']").first.tap()
        expect(page.get_by_role("heading", name="The rules of Sphinx")).to_be_focused()
        page.go_back()
        expect(binary_1_on_the_map(page)).to_be_visible()
        page.go_back()
        expect(page).to_have_title("Counting on five fingers · Sphinx lessons")
        check_lesson(page)
        page.go_forward()
        expect(binary_1_on_the_map(page)).to_be_visible()
        assert len(workers) == 1


def test_a_second_tab_sees_the_first_ones_answers(browser, site):
    with tablet(browser, site, service_workers="block") as page:
        other = page.context.new_page()
        other.goto(f"{site.url}binary-2-signalling/")
        check_lesson(other)
        page.goto(f"{site.url}binary-1-five-fingers/")
        show_five_on_fingers(page)
        follow_link(other, "start-here")
        expect(binary_1_on_the_map(other)).to_have_attribute("data-state", "begun")


def test_after_one_visit_the_whole_site_works_with_no_connection(browser, site):
    with serving(Host(site.folder)) as host, tablet(browser, host) as page:
        page.goto(f"{host.url}binary-1-five-fingers/")
        show_five_on_fingers(page)
        for lesson in ("binary-2-signalling", "sphinx-01-bidding"):
            follow_link(page, lesson)
            check_lesson(page)
        kept_for_offline(page)
        host.is_cut_off = True
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        page.reload()
        check_lesson(page)

        follow_link(page, "scorer")
        (scorer,) = running_widgets(page)
        for number, name in enumerate(("Ann", "Bo", "Cy"), start=1):
            scorer.get_by_role("textbox", name=f"Player {number}").fill(name)
        tap(scorer, "Start scoring")
        for number in "334402":
            tap(scorer.get_by_role("group", name="Keypad"), number)
        tap(scorer, "Score deal 1")
        expect(scorer).to_contain_text("Trumps: hearts")

        follow_link(page, "sphinx-04-zero-tricks")
        puzzle = widget_saying(page, "Can you be sure to win no tricks?")
        for name in ("Yes, I can be sure", "9 of hearts"):
            tap(puzzle, name)
        expect(puzzle).to_contain_text("✓ Right.")
        open_notebook_view(page, host)
        run_in_notebook_view(
            page,
            "from sphinx_lessons.course import attempts\nassert len(attempts.solved()) == 2",
        )
        page.goto(host.url)
        expect(binary_1_on_the_map(page)).to_have_attribute("data-state", "begun")


def test_a_new_edition_is_used_only_once_it_has_arrived_whole(browser, site, tmp_path):
    folder = shutil.copytree(site.folder, tmp_path / "site")
    lesson = "binary-1-five-fingers/index.html"

    def publish(*paths):
        edition = json.loads((folder / "edition.json").read_bytes())
        edition["files"] |= {path: fingerprint(folder / path) for path in paths}
        (folder / "edition.json").write_text(json.dumps(edition))

    def visit():
        page.goto(f"{host.url}binary-1-five-fingers/")
        kept_for_offline(page)
        return page.title()

    with serving(Host(folder)) as host, tablet(browser, host) as page:
        old_title = visit()
        show_five_on_fingers(page)
        (folder / lesson).write_text(
            (folder / lesson).read_text().replace("<title>", "<title>New ")
        )
        (folder / "extra.txt").write_text("the new edition's")
        publish(lesson, "extra.txt")
        (folder / "extra.txt").write_text("half uploaded")
        assert [visit(), visit()] == [old_title] * 2
        (folder / "extra.txt").write_text("the new edition's")
        assert [visit(), visit()] == [old_title, f"New {old_title}"]
        follow_link(page, "start-here")
        expect(binary_1_on_the_map(page)).to_have_attribute("data-state", "begun")
