"""The site on the kinds of host that teachers use, imitated on loopback."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from sphinx_lessons.hosting.site.offline import fingerprint
from tests.browser.lesson_page import settle
from tests.hosting.static_host import Host, serving
from tests.slow.test_site import open_notebook_view, site, tablet
from tests.slow.test_site_visits import kept_for_offline

__all__ = ["site"]

LINKS = Path(__file__).parents[1] / "released/0.2.0/links.json"
DEAL = re.search(r"#deal=[\w.-]+", LINKS.read_text(encoding="utf-8"))[0]
RULES = "rules/sphinx.html"
SCOPES = """async () => {
    const {getRegistrations} = ServiceWorkerContainer.prototype;
    const all = await getRegistrations.call(navigator.serviceWorker);
    return all.map(({scope}) => scope).sort();
}"""


@pytest.mark.parametrize("for_unknown", ["404.html", "index.html"])
def test_a_wrong_address_leads_to_the_map_and_an_escaped_link_opens(browser, site, for_unknown):
    host = Host(site.folder, for_unknown=for_unknown)
    with serving(host), tablet(browser, host, service_workers="block") as page:
        page.goto(f"{host.url}no/such/lesson/")
        expect(page.get_by_role("heading")).to_have_text("There is no page at this address")
        expect(page.get_by_role("link")).to_have_attribute("href", f"{host.url}start-here/")

        link = f"{host.url}play-sphinx/{DEAL}"
        page.goto(link.replace("#", "%23"), wait_until="commit")
        page.wait_for_url(link, wait_until="commit")
        page.wait_for_url(f"{host.url}play-sphinx/")  # the table has taken it
        expect(page.get_by_role("group", name="Your hand")).to_be_visible()
        settle(page)
        assert not page.locator(".sl-error").all_inner_texts()


def test_where_the_host_drops_html_from_addresses_both_forms_open_offline(browser, site):
    with serving(Host(site.folder, drops_html=True)) as host, tablet(browser, host) as page:
        page.goto(host.url + RULES)
        assert page.url == f"{host.url}rules/sphinx"
        kept_for_offline(page)
        host.is_cut_off = True
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        for address in (RULES, "rules/sphinx", "rules/sphinx%23Scoring"):
            page.goto(host.url + address)
            expect(page.get_by_role("heading", name="The rules of Sphinx")).to_be_visible()
            kept_for_offline(page)
            expect(page.locator("#offline-trouble")).to_be_empty()


def test_a_file_that_the_host_has_changed_is_named(browser, site, tmp_path):
    folder = shutil.copytree(site.folder, tmp_path / "site")
    whole = (folder / "bootstrap.js").read_bytes()
    (folder / "bootstrap.js").write_bytes(whole.replace(b"\n", b"\r\n"))
    with serving(Host(folder)) as host, tablet(browser, host) as page:
        page.goto(host.url + RULES)
        expect(page.locator("footer")).to_contain_text("Does not work offline yet: bootstrap.js")
        expect(page.locator("#offline-ready")).to_be_hidden()
        (folder / "bootstrap.js").write_bytes(whole)
        page.reload()
        kept_for_offline(page)
        expect(page.locator("#offline-trouble")).to_be_empty()


def test_published_through_git_on_windows_every_file_keeps_its_fingerprint(site, tmp_path):
    folder = shutil.copytree(site.folder, tmp_path / "site")
    for command in ("init -q", "add --force .", "checkout-index --all --prefix=../host/"):
        subprocess.run(
            ["git", "-c", "core.autocrlf=true", *command.split()], cwd=folder, check=True
        )
    files = json.loads(Path(site.folder, "edition.json").read_bytes())["files"]
    assert {name: fingerprint(tmp_path / "host" / name) for name in files} == files


def test_it_shares_an_origin_with_another_jupyterlite_site(browser, site):
    with serving(Host(site.folder)) as host, tablet(browser, host) as page:
        host.beside = {"/": "<title>Another site</title>", "/service-worker.js": ""}
        page.goto(host.origin)
        page.evaluate("navigator.serviceWorker.register('service-worker.js').then(() => {})")
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        both = [f"{host.origin}/", host.url]
        open_notebook_view(page, host)
        assert page.evaluate(SCOPES) == both

        page.goto(host.url + RULES)
        kept_for_offline(page)
        # As the other site's JupyterLite would, from another tab.
        page.evaluate("navigator.serviceWorker.getRegistration().then((ours) => ours.unregister())")
        page.goto(host.origin)
        page.goto(host.url + RULES)
        kept_for_offline(page)
        assert page.evaluate(SCOPES) == both
        host.is_cut_off = True
        page.goto(f"{host.url}rules/death-match.html")
        expect(page.get_by_role("heading", level=1)).to_contain_text("Death Match")
