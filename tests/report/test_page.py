"""The page in the system's Chromium. Every test also fails on a console error or a network request."""

from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect, sync_playwright

from benchmarks.browser import launch_chromium
from qualikit.report import page_samples, page_tables, write_report
from tests.report.stores import divergent, write_store
from tests.stats.synthetic import sample

PATIENCE = 120_000
MARKUP = "</script><!--<img src=x onerror=alert(1)>{a|b}"


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture
def visit(browser):
    page = browser.new_page()
    page.set_default_timeout(PATIENCE)
    faults = []
    page.on("console", lambda message: faults.append(message.text))
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("request", lambda request: request.url.endswith("/report.html") or faults.append(request.url))

    def go(folder, width=1366):
        page.set_viewport_size({"width": width, "height": 768})
        page.goto((folder / "report.html").as_uri())
        return page

    yield go
    page.close()
    assert faults == []


def column(page, table, label):
    labels = page.locator(f"{table} th").all_text_contents()
    return page.locator(f"{table} td:nth-child({labels.index(label) + 1})").all_text_contents()


def test_the_first_screen_answers_the_three_questions_and_charts_save_as_svg(visit, run):
    page = visit(run)
    expect(page.locator(".answer .subject")).to_have_text(["thorough", "tidy", "Yes"])
    for name in ("rankings", "correctness-against-quality"):
        expect(page.locator(f"[data-figure={name}] svg")).to_be_in_viewport(ratio=1)
    with page.expect_download() as download:
        page.get_by_role("button", name="Save The two rankings as SVG").click()
    assert "87.5% · rank 1" in "".join(ElementTree.parse(download.value.path()).getroot().itertext())
    expect(page.locator("#reversals")).to_contain_text("debug-print")
    expect(page.locator("#reversals .listing")).to_have_count(2)


def test_filter_sort_and_open_a_sample_by_keyboard(visit, run):
    page = visit(run)
    for name, value in (
        ("model", "thorough"),
        ("language", "ruby"),
        ("difficulty", "hard"),
        ("verdict", "wrong_answer"),
    ):
        page.select_option(f"#filter-{name}", value)
    wanted = {"model": "thorough", "language": "ruby", "difficulty": "hard", "verdict": "wrong_answer"}
    expected = sorted((row for row in divergent() if wanted.items() <= row.items()), key=lambda row: -row["quality"])
    page.locator("#samples").get_by_role("button", name="Quality").press("Enter")
    assert column(page, "#samples", "Sample") == [row["sample_id"] for row in expected]
    assert column(page, "[data-table=correctness]", "Arm") == ["thorough"]
    expect(page.locator("[data-table=correctness] select")).to_have_value("language:ruby")

    page.locator(f"#samples [data-sample='{next(r for r in expected if 'findings' in r)['sample_id']}']").press("Enter")
    dialog = page.get_by_role("dialog")
    expect(dialog.locator(".line.marked")).to_have_text("print(numbers)")
    expect(dialog.locator(".line.marked + .note")).to_contain_text("Remove this print.")
    expect(dialog.locator(".keyword").first).to_contain_text("def")
    for evidence in ("SECRET_DIAGNOSTIC", "SECRET_INPUT", "SECRET_EXPECTED", "SECRET_ACTUAL", "SECRET_REPLY"):
        expect(dialog).to_contain_text(evidence)
    page.keyboard.press("Escape")
    expect(dialog).to_be_hidden()
    page.get_by_role("button", name="Clear").press("Enter")
    expect(page.locator("#samples [role=status]")).to_have_text("20 of 360 rows.")


def test_a_figure_leads_to_its_samples(visit, run):
    page = visit(run)
    page.locator("[data-table=rule_shares]").get_by_role("button", name="thorough").click()
    expect(page.locator("#samples h2")).to_be_in_viewport()
    expect(page.locator("#samples [role=status]")).to_have_text("20 of 96 rows.")
    page.locator("[data-figure=pass-by-language] svg text").filter(has_text="%").first.click(force=True)
    expect(page.locator(".chips button")).to_have_text(["arm: thorough ×", "language: Python ×"])  # noqa: RUF001


def test_markup_stays_text_and_the_page_fits_a_phone(visit, tmp_path):
    rows = divergent(MARKUP, "__proto__", code=f"x = 1\ny = '{MARKUP}'\n", diagnostic=MARKUP, message=MARKUP)
    rows = [row | {"task_id": MARKUP + row["task_id"], "topics": MARKUP} for row in rows]
    write_report(write_store(tmp_path, rows))
    page = visit(tmp_path, width=375)
    expect(page.locator("h1")).to_contain_text(MARKUP)
    page.select_option("#filter-model", MARKUP)
    page.select_option("#filter-verdict", "wrong_answer")
    page.locator("[data-figure=pass-by-language] svg text").filter(has_text="%").first.hover(force=True)
    expect(page.locator("[data-figure=pass-by-language] .chart span")).to_contain_text(MARKUP)
    assert page.evaluate("document.documentElement.scrollWidth") == 375
    page.locator("#samples [data-sample]").first.click()
    for part in ("h2", ".listing", "pre"):
        expect(page.get_by_role("dialog").locator(part).first).to_contain_text(MARKUP)
    assert page.locator("img").count() == 0


def test_a_large_run_embeds_a_stated_selection_of_every_kind(visit, tmp_path, monkeypatch):
    monkeypatch.setattr(page_samples, "_EVIDENCE_BYTES", 3_000)
    monkeypatch.setattr(page_tables, "_TABLE_BYTES", 2_000)
    rows = [sample("lone", task, task != 77 or "time_limit", topics=f"topic {task}") for task in range(90)]
    write_report(write_store(tmp_path, rows))
    page = visit(tmp_path)
    verdicts = column(page, "#samples", "Verdict")
    assert set(verdicts) == {"accepted", "time limit"}
    expect(page.locator("#samples .lead")).to_contain_text(f"holds {len(verdicts)} of the 90 samples")
    expect(page.locator("[data-table=corpus] [role=status]")).to_contain_text("of the CSV's 92 rows")
    expect(page.locator("#divergence")).to_contain_text("no pair to compare")
