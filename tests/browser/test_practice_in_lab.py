"""Practice, the daily deal and progress, in real JupyterLab."""

import pytest
from playwright.sync_api import expect

import solitaire as sol
from tests.practice.handed_in import SAMPLE

pytestmark = pytest.mark.browser

# JupyterLab's own styles reach into a widget, and can push a part of it over the edge.
CUT_OFF = """felt => [...felt.querySelectorAll("*")]
    .filter(part => !part.closest(".sol-table"))
    .filter(part => part.getBoundingClientRect().right > felt.getBoundingClientRect().right + 1)
    .map(part => part.className || part.tagName)"""


def test_a_solved_task_shows_in_progress_which_leads_on_to_the_daily_deal(lab):
    task = sol.practice.bank("yukon")[0]
    lab.start("practice.ipynb")
    trainer = lab.board()
    trainer.make(task.answers[0])
    expect(trainer.status).to_contain_text(task.why)
    assert trainer.box.evaluate(CUT_OFF) == []

    lab.start("progress.ipynb", button="▶ Show my progress", stored=".jp-RenderedHTML")
    progress = lab.board()
    expect(progress.box.get_by_role("row", name=task.theme)).to_contain_text("1 of 1")
    assert progress.box.evaluate(CUT_OFF) == []
    progress.box.get_by_role("link", name="Daily deal").click()
    expect(lab.page.get_by_role("heading", name="Daily deal").first).to_be_visible()


def test_a_teacher_hands_out_a_lesson_and_reads_a_report(lab):
    lab.start("teach.ipynb", stored=".jp-RenderedHTML")
    page = lab.board()
    page.press("Use lesson 3", "Hand out")
    page.box.get_by_label("Your site's address").fill("https://example.org/kit/")
    page.press("Show a QR code")
    expect(lab.page.locator(".sol-qr")).to_contain_text("practice/#set=unit-3")
    lab.page.locator(".sol-qr").get_by_role("button", name="Close").click()
    page.press("Report")
    page.box.locator("input[multiple]").set_input_files(SAMPLE)
    expect(page.box.get_by_role("row", name="Zoë Adams").first).to_be_visible()
    assert page.box.evaluate(CUT_OFF) == []
