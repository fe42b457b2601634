"""Practice, the daily deal and progress, on the site."""

import pytest
from playwright.sync_api import expect

import solitaire as sol
from tests.activities.hands import line
from tests.browser.lab import PATIENCE_MS
from tests.site.visitor import LAPTOP, PHONE

pytestmark = pytest.mark.browser


@pytest.mark.slow
def test_a_set_goes_from_teacher_to_student_and_comes_back_as_a_record(visit, tmp_path):
    task, tab = sol.practice.bank("yukon")[0], visit(**LAPTOP)
    tab.open("practice/?game=yukon").press("Sets", "Add this task")
    expect(tab.page.locator(".sol-status")).to_contain_text("1 task")
    picker = tab.open("teach/")
    picker.press("Hand out", "Copy the link")
    link = picker.box.get_by_label("Text to copy").input_value()

    student = visit(**LAPTOP)
    trainer = student.open(link.removeprefix(tab.address))
    trainer.press("Guest, with no name")
    trainer.make(task.answers[0])
    expect(trainer.status).to_contain_text(task.why)
    progress = student.open("progress/")
    expect(progress.box.get_by_role("row", name=task.theme)).to_contain_text("1 of 1")

    (tmp_path / "old.jsonl").write_text(line("game", "Russian", "won", deal="17", format=1))
    progress.box.locator('[type="file"]').set_input_files(tmp_path / "old.jsonl")
    won = sol.players.play_out(sol.deal("russian", 17), sol.players.expert).position.is_won
    expert = progress.box.get_by_role("row", name="Expert").get_by_role("cell").nth(1)
    expect(expert).to_have_text(str(int(won)), timeout=PATIENCE_MS)
    progress.press("Your record")
    progress.box.get_by_label("Your name").fill("Zoë")
    with student.page.expect_download() as download:
        progress.press("Download to hand in")
    download.value.save_as(tmp_path / "in" / download.value.suggested_filename)
    assert "Zoë" in repr(sol.class_report(tmp_path / "in"))


def test_the_daily_deal_is_that_of_the_visitor_s_own_date_and_outlasts_a_reload(visit):
    tab = visit(**PHONE, timezone_id="Pacific/Kiritimati")  # Often a day ahead of the server.
    board = tab.open("daily/?game=yukon")
    today = tab.page.evaluate("new Date().toLocaleDateString('sv')")
    move = sol.deal("yukon", sol.practice.daily_deal("yukon", today)).legal_moves()[0]
    board.tap(move)
    board = tab.reload()
    expect(board.box.locator(".sol-chip").nth(1)).to_contain_text(str(move.card))
    board.press("Daily", "Copy my result")
    assert today in board.box.get_by_label("Text to copy").input_value()
