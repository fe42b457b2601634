"""Every page of the built site."""

import re
from urllib.parse import urljoin, urlsplit

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from tests.site.visitor import FAULTS, LAPTOP, PHONE, ROOT, some_slow
from tools.website.lessons import read_lessons

pytestmark = pytest.mark.browser
LESSONS = read_lessons()
each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.file)

PLACES = """() => [...document.querySelectorAll("live-table, body > footer")].map(
    (element) => Math.round(element.getBoundingClientRect().bottom + scrollY))"""


def html_of(site, lesson):
    text = (site / lesson.folder / "index.html").read_text(encoding="utf-8")
    return BeautifulSoup(text, "html.parser")


@pytest.mark.parametrize("lesson", some_slow(LESSONS), ids=lambda lesson: lesson.file)
def test_a_page_comes_alive_in_place_and_has_no_fault(visit, address, lesson):
    # The pages take turns, so that both sizes and both themes are seen.
    turn = LESSONS.index(lesson)
    tab = visit(**(LAPTOP if turn % 3 == 2 else PHONE), color_scheme=("light", "dark")[turn % 2])
    page, asked, held = tab.page, [], []
    page.context.on("request", lambda request: asked.append(request.url))
    page.context.route("**/worker-*.js", lambda route: held.append(route))
    page.goto(address + lesson.folder + "?page" * (lesson.number in ("03", "09")))
    tables = page.locator("live-table").count()
    assert page.locator(".waking").count() == tables
    assert page.locator('[data-live="true"]').count() == 0
    for dot in reversed(page.locator(".dots a:visible").all()):  # A step is drawn when it shows.
        dot.click()
        expect(dot).to_have_attribute("aria-current", "step")
    expect(page.locator("live-table:not(:has(.sol-felt))")).to_have_count(0)
    before = page.evaluate(PLACES)

    with page.expect_request("**/*.wasm"):  # So the worker's requests are seen too.
        page.context.unroute("**/worker-*.js")  # This lets Python start.
    tab.awake()
    assert page.locator('[data-live="true"]').count() >= tables
    assert page.evaluate(PLACES) == before
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert [url for url in asked if not url.startswith((address, "blob:", "data:"))] == []
    page.evaluate((ROOT / "web/node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
    page.get_by_text("Lessons", exact=True).first.click()
    assert page.evaluate(FAULTS) == []


@each_lesson
def test_code_shows_only_in_the_python_lessons(site, lesson):
    page = html_of(site, lesson)
    assert not page.select(".notebook-only")
    code = [cell.source for cell in lesson.notebook.cells if cell.cell_type == "code"]
    assert [each.text for each in page.select(".sol-cell .code")] == code * lesson.shows_code
    assert len(page.select("live-table:has(.still)")) == len(lesson.tables()) > 0
    assert not page.select("main img:not(noscript img, .still img)")  # No picture is dead.
    assert not re.search("install|Binder", " ".join(each.text for each in page.select(".step")))


def test_every_link_and_picture_leads_somewhere(site):
    for lesson in LESSONS:
        for element in html_of(site, lesson).select("[href], [src]"):
            to = urlsplit(urljoin(f"/kit/{lesson.folder}", element.get("href") or element["src"]))
            if not to.scheme:
                path = site.parent / to.path[1:]
                assert path.is_file() or (path / "index.html").is_file(), (lesson.file, to.path)


def test_the_lessons_can_be_read_without_javascript(visit, address):
    page = visit(**PHONE, java_script_enabled=False).page
    page.goto(address)
    page.locator('[rel="next"]').click()
    expect(page.locator("h1")).to_have_text(LESSONS[1].title)
    still = page.locator("live-table img").first
    still.scroll_into_view_if_needed()
    expect(still).to_be_visible()
    expect(still).not_to_have_js_property("naturalWidth", 0)
    page.get_by_text("The answer", exact=True).first.click()
    assert "28. That is 7 + 6" in page.locator("details[open]").inner_text()
    page.get_by_text("Lessons", exact=True).first.click()
    page.locator(".lessons a").nth(3).click()
    expect(page.locator("h1")).to_have_text(LESSONS[3].title)


def test_a_phone_stacks_a_pair_of_tables(visit):
    tab = visit(**PHONE)
    tab.open("05-the-family/#russian")
    first, second = (each.bounding_box() for each in tab.page.locator("#russian .sol-panel").all())
    assert first["y"] + first["height"] < second["y"] and first["width"] > 300
    assert tab.page.locator('#russian [data-card="9H"]').count() == 2
