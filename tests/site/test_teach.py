"""A class on the site: a link, two students at one computer, paper, and the report."""

import io
import zipfile

import pytest
from playwright.sync_api import expect

from tests.site.visitor import LAPTOP, PHONE

pytestmark = pytest.mark.browser

DROP = """(felt, bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "class.zip"));
    felt.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def sit_down(tab, link, name):
    tab.page.goto("about:blank")
    trainer = tab.open(link)
    trainer.box.get_by_label("Your name").fill(name)
    trainer.press("Start")
    expect(trainer.box.locator(".sol-goal")).to_contain_text(name)
    return trainer


def test_a_lesson_goes_out_as_a_link_and_comes_back_as_a_report(visit):
    teacher = visit(**LAPTOP)
    page = teacher.open("teach/")
    page.press("Use lesson 2", "Hand out", "Show a QR code")
    link = teacher.page.locator(".sol-qr svg").get_attribute("aria-label")
    teacher.page.get_by_role("button", name="Close").click()

    computer, packed = visit(**PHONE), io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, answer, reply in (("Ann", "1/13", "Right"), ("王 <b>", "1/52", "one King")):
            trainer = sit_down(computer, link.removeprefix(teacher.address), name)
            trainer.box.get_by_label("Your answer").fill(answer)
            trainer.press("Check")
            expect(trainer.status).to_contain_text(reply)
            trainer = computer.reload()
            trainer.press("Set")
            with computer.page.expect_download() as download:
                trainer.box.get_by_role("button", name="Download to hand in").click()
            archive.write(download.value.path(), download.value.suggested_filename)

    page.press("Report")
    expect(page.box.get_by_role("button", name="Choose files…")).to_be_visible()
    page.box.evaluate(DROP, list(packed.getvalue()))
    expect(page.status).to_contain_text("2 students")
    expect(page.box.get_by_role("row", name="1/52")).to_contain_text("王 <b>")
    expect(page.box.get_by_text("1 of 2", exact=True)).to_be_visible()  # In the chart.


def test_a_step_of_a_set_is_done_in_its_lesson_and_leads_back(visit):
    tab = visit(**PHONE)
    sit_down(tab, "practice/#set=unit-1", "Ann").box.get_by_role("link", name="Open the").click()
    tab.page.wait_for_url("**/*#first-move")
    tab.awake().tap("7H>2")
    tab.page.get_by_role("link", name="To your set").click()
    tab.page.wait_for_url("**/practice/*")
    expect(tab.awake().box.locator(".sol-goal")).to_contain_text("2 of 8")


def test_only_the_worksheet_is_printed(visit):
    tab = visit(**LAPTOP)
    page = tab.open("teach/")
    tab.page.evaluate("() => { window.print = () => (window.printed = true) }")
    page.press("Use lesson 3")
    page.box.get_by_label("Title").fill("確率 <i>")
    page.press("Hand out", "Print the worksheet")
    tab.page.wait_for_function("window.printed")
    tab.page.emulate_media(media="print")
    expect(tab.page.get_by_role("heading")).to_have_text(["確率 <i>", "Answer key: 確率 <i>"])
    expect(tab.page.locator(".sol-paper svg")).to_have_count(3)
    expect(page.box).to_be_hidden()
