import json
import shutil

import pytest
from ansible_collections.medic.htcondor.plugins.plugin_utils.reports.page import rendering as html
from ansible_collections.medic.htcondor.plugins.plugin_utils.reports.text import printable
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright
from reporting import HOSTILE, ROOT, audit, cause_and_symptom, finding, hostile_report

pytestmark = pytest.mark.needs_setup

POOL = {"cm1": "manager", "ep1": "bad_execute", "ep10": "bad_execute", "ep3": "blocked", "ep4": "down"}
FILES, COLLECTOR, NODE = "files.daemon_path", "collector.unreachable", "node.unreachable"


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), timeout=120_000)
        yield browser
        browser.close()


@pytest.fixture
def show(browser, tmp_path):
    """Opens a report. The page may log no error, open no dialog and load nothing."""
    troubles, contexts = [], []

    def open_report(report, address="", **options):
        path = tmp_path / "report.html"
        path.write_text(html.render(report), encoding="utf-8")
        contexts.append(browser.new_context(offline=True, permissions=["clipboard-read", "clipboard-write"], **options))
        page = contexts[-1].new_page()
        page.set_default_timeout(60_000)
        for event in ("console", "pageerror", "dialog"):
            page.on(event, troubles.append)
        page.on("request", lambda request: request.url.startswith(path.as_uri()) or troubles.append(request))
        page.goto(path.as_uri() + address)
        return page

    yield open_report
    for context in contexts:
        context.close()
    assert not troubles


def visible_checks(page):
    return page.locator("article:visible h3 code").all_text_contents()


def test_the_verdict_comes_first(show):
    page = show(audit(POOL))
    assert page.locator("h1, h2").all_text_contents() == ["Critical", "What to do", "Hosts", "What was checked"]
    assert "3 critical findings and 1 warning on 4 hosts." in page.inner_text("header")
    assert page.locator("#reachability tbody tr").first.inner_text().split() == ["ep3", "✓", "timed", "out"]


def test_a_healthy_pool(show):
    page = show(audit({"ep1": "healthy"}))
    assert (page.inner_text("h1"), page.locator("#filters").count()) == ("Healthy", 0)
    assert "execute point · 23.9.6" in page.inner_text("#map") and FILES in page.inner_text("#checked")


def test_filters(show):
    page = show(audit(POOL))
    page.get_by_role("checkbox", name="critical").uncheck()
    assert visible_checks(page) == [NODE]
    page.get_by_role("button", name="Reset").click()
    for query, checks in (("EP3", [COLLECTOR]), ("ep3, ep4", [COLLECTOR, NODE]), ("*0", [FILES]), ("[(", [])):
        page.fill("#host", query)
        assert visible_checks(page) == checks
    assert page.inner_text("#shown") == "0 of 3 entries match"
    for query, checks in (("ep[10-12] (3 hosts)", [FILES]), ("ep[2,3-4]", [COLLECTOR, NODE]), ("ep[11-13]", [])):
        page.fill("#host", query)
        assert visible_checks(page) == checks
    for query in ("ep[3:4]", "ep[3-4].pool.test ep4", "EP3.pool.test; ep4.example.org"):
        page.fill("#host", query)
        assert visible_checks(page) == [COLLECTOR, NODE]
    page.fill("#host", "ep?")
    assert page.locator(".members details:visible b").all_text_contents() == ["ep1"]
    page.fill("#host", "ep1")
    assert page.locator(".members details:visible b").all_text_contents() == ["ep1"]
    page.fill("#host", "")
    for query, checks in (("Timed OUT ssh", [NODE]), ("condor_user", [FILES]), ("startd cannot work", [FILES])):
        page.fill("#text", query)
        assert visible_checks(page) == checks
    page.fill("#text", "medic_fixes=path_owner")
    assert visible_checks(page) == [FILES]


def test_a_cell_of_the_map_leads_to_that_hosts_findings_of_that_family(show):
    mentions_another = finding("ep3", "collector.conf")
    page = show(audit({**POOL, "ep5": "healthy"}, [*cause_and_symptom("cm1", "ep5"), mentions_another]))
    page.locator("#map tr[data-hosts=ep3] td.critical a").first.press("Enter")
    expect(page.locator("article:visible h3 code")).to_have_text([COLLECTOR])
    page.click("#map tr[data-hosts=ep5] td.symptom")
    expect(page.locator("article:visible .hosts")).to_have_text(["cm1"])


def test_a_filtered_entry_has_the_command_for_those_hosts(show):
    report = audit({**POOL, "ep11": "bad_execute"})
    own = {finding["host"]: finding for finding in report["findings"] if finding["check"] == FILES}
    page = show(report)
    whole = page.inner_text(".fix code")
    page.fill("#host", "ep10")
    assert page.inner_text(".fix code") == own["ep10"]["fix"]["command"]
    page.fill("#host", "ep1 ep11")
    ids = f"{own['ep1']['id']},{own['ep11']['id']}"
    assert page.inner_text(".fix code").endswith(f"--limit ep1,ep11 -e medic_fixes=path_owner -e medic_findings={ids}")
    page.click("#reset")
    assert page.inner_text(".fix code") == whole


def test_a_view_and_a_finding_can_be_sent_as_links(show):
    report = audit(POOL, [finding("ep1", f"/srv/{number:03}", severity="info") for number in range(150)])
    page = show(report)
    page.fill("#host", "ep[3-4]")
    page.get_by_role("checkbox", name="critical").uncheck()
    assert visible_checks(show(report, f"#{page.url.partition('#')[2]}")) == [NODE]
    last = report["findings"][-1]
    expect(show(report, f"#finding-{last['id']}").locator(".linked")).to_be_in_viewport()
    page.goto(f"{page.url.partition('#')[0]}#finding-{last['id']}")
    expect(page.locator(".linked")).to_contain_text(last["subject"])


def test_evidence_has_dates_and_htcondors_spelling(show):
    evidence = {"heard": 1799118760.5, "free_bytes": 1799118760, "ad": {"Start": False, "Gpus": None, "Ids": [1, 2]}}
    page = show(audit({"ep1": "healthy"}, [finding("ep1", evidence=evidence)]))
    assert page.text_content("article pre").splitlines()[:3] == [
        "heard: 2027-01-05 03:12:40 UTC",
        "free_bytes: 1799118760",
        "ad: Start = false; Gpus = undefined; Ids = { 1, 2 }",
    ]


def recorded_report(name):
    return json.loads((ROOT / f"tests/recorded/reports/{name}.json").read_text())


def test_a_repair_shows_its_changes_first_and_the_undo_to_copy(show):
    report = recorded_report("remediate")
    page = show(report)
    assert page.locator("h2").first.inner_text() == "Changes"
    assert page.locator(".diff .added").first.inner_text() == "+condor:condor 0755"
    page.click("#work-1 .command button")
    expect(page.locator("#work-1 .command button")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == report["remediation"]["undo_command"]


def test_failed_work_on_healthy_hosts_is_not_green_and_its_command_can_be_copied(show):
    chapter = {"title": "Campaign c1", "lines": ["Once it is mended:", "  Run: ansible-playbook maintain.yml"]}
    page = show({**audit({"ep1": "healthy"}), "failure": "Maintenance has failed on ep1.", "chapters": [chapter]})
    assert (page.inner_text("h1"), page.get_attribute("header", "class")) == ("Failed", "critical")
    assert "Maintenance has failed on ep1." in page.inner_text("header")
    assert page.inner_text("#work-1 .command code") == "ansible-playbook maintain.yml"


def test_the_account_and_the_timeline_have_their_place(show):
    page = show(recorded_report("audit"))
    assert page.locator("h2").all_text_contents()[:3] == ["Cores and jobs", "What to do", "Hosts"]
    assert "2 idle jobs" in page.inner_text("#pools") and "Cost 2 jobs." in page.inner_text("#timeline")


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("audit", {}),
        ("remediate", {"color_scheme": "dark"}),
        ("smoke", {"viewport": {"width": 360, "height": 700}}),
    ],
)
def test_axe_finds_nothing(show, name, options):
    page = show(recorded_report(name), **options)
    page.evaluate("document.querySelectorAll('details').forEach((part) => (part.open = true))")
    assert [violation["id"] for violation in Axe().run(page).response["violations"]] == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_copying_the_command(show):
    page = show(audit(POOL))
    page.click(".fix button")
    expect(page.locator(".fix button")).not_to_have_text("Press Ctrl+C")
    assert page.evaluate("navigator.clipboard.readText()") == page.inner_text(".fix code")
    assert "--limit ep1,ep10 -e medic_fixes=path_owner" in page.inner_text(".fix code")


def test_node_text_stays_text_and_fits_a_phone(show):
    report = hostile_report()
    report["findings"][0]["summary"] += "/long" * 100
    page = show(report, viewport={"width": 360, "height": 700})
    assert (page.locator("img").count(), page.locator("script").count()) == (0, 1)
    assert page.text_content("main").count(printable(HOSTILE)) > 10
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_dark_on_screen_and_light_on_paper(show):
    page = show(audit(POOL), color_scheme="dark")
    redness_of_text = "getComputedStyle(document.body).color.match(/[0-9]+/)[0] / 255"
    assert page.evaluate(redness_of_text) > 0.8
    page.emulate_media(media="print")
    assert page.evaluate(redness_of_text) < 0.2
    assert not page.is_visible("#filters")


def test_a_long_report_holds_nothing_back_for_good(show):
    report = audit({"ep1": "healthy"}, [finding("ep1", f"/srv/{number:03}</noscript><img>") for number in range(150)])
    page = show(report)
    assert len(visible_checks(page)) == 100
    page.fill("#text", "/srv/149")
    assert len(visible_checks(page)) == 1
    page.fill("#text", "")
    page.emulate_media(media="print")
    assert len(visible_checks(page)) == 150
    page.emulate_media(media="screen")
    page.click("#more")
    assert len(visible_checks(page)) == 150
    assert page.locator("img").count() == 0
    assert len(visible_checks(show(report, java_script_enabled=False))) == 150


def test_a_long_map_shows_the_worst_rows_first(show):
    families = ["collector", "config", "files", "job", "node", "pool", "router"]
    report = audit({"ep1": "healthy"})
    report["findings"] = [
        {**finding(f"wn{number}", check=f"{family}.x"), "first_seen": report["started_at"]}
        for number in range(1, 128)
        for bit, family in enumerate(families)
        if number >> bit & 1
    ]
    page = show(report)
    assert page.locator("#map tbody tr:visible").count() == 100
    page.get_by_role("button", name="Show all 128 rows").click()
    assert page.locator("#map tbody th:visible").last.inner_text().startswith("ep1")
