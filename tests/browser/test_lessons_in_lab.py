"""The notebooks in real JupyterLab."""

import pytest
from playwright.sync_api import expect

from solitaire.save_hook import WIDGET_VIEW
from tests.browser.lab import outputs

pytestmark = pytest.mark.browser
LAPTOP = {"width": 1366, "height": 660}


def test_the_first_puzzle_and_what_is_left_of_it_the_next_day(lab):
    lab.page.set_viewport_size(LAPTOP)
    lab.start("00-start-here.ipynb")
    expect(lab.board().box).to_be_in_viewport(ratio=1)
    lab.board().make("7H>2")
    expect(lab.board().status).to_contain_text("Solved!")
    lab.command("docmanager:save")
    lab.stop_kernels()
    lab.start("00-start-here.ipynb")  # It opens with pictures, and not with dead widgets.
    expect(lab.board(0).box.locator(".sol-done")).to_be_visible()
    expect(lab.board(1).box.locator(".sol-done")).to_be_hidden()
    contents = lab.board(4).box
    expect(contents.get_by_role("link", name="Start here")).to_contain_text("1 of 3")
    contents.get_by_role("link", name="Continue").click()
    expect(lab.page.get_by_role("heading", name="01 The deal").first).to_be_visible()


@pytest.mark.slow
def test_saving_leaves_other_widgets_alone(lab):
    name = lab.run('sol.play("russian", 1)', "import ipywidgets\nipywidgets.IntSlider()")
    expect(lab.page.locator(".widget-slider")).to_have_count(1)
    lab.command("docmanager:save")
    ours, theirs = outputs(lab.lessons / name)
    assert (WIDGET_VIEW in ours["data"], WIDGET_VIEW in theirs["data"]) == (False, True)
    lab.board().make("AH>6")


def test_every_kind_of_table_fits_a_laptop_with_its_message_and_controls(lab):
    lab.page.set_viewport_size(LAPTOP)
    cells = (
        'sol.lessons.task("games/long-column")',
        'sol.lessons.task("dnieper/wrapped-run")',
        'sol.lessons.story("games/russian-win")',
        "sol.lessons.watch_search([(None, sol.deal(sol.POCKET, 31))])",
        "sol.workshop(sol.RUSSIAN)",
        "sol.lessons.contents()",
    )
    lab.run(*cells)
    expect(lab.page.locator('.sol-host:has([data-live="true"])')).to_have_count(len(cells))
    for table in lab.page.locator(".sol-felt").all():
        table.evaluate("table => table.scrollIntoView({block: 'center'})")
        for part in (table, *table.locator(".sol-status:visible, .sol-toolbar:visible").all()):
            expect(part).to_be_in_viewport(ratio=0.99)


@pytest.mark.slow
def test_a_guess_a_slider_and_dealing_by_hand(lab):
    lab.start("01-the-deal.ipynb")
    guess, stepper, dealer = map(lab.board, (2, 3, 9))
    guess.press("28")
    expect(guess.box).to_have_attribute("data-tone", "good")
    stepper.box.get_by_role("slider").fill("26")
    expect(stepper.status).to_contain_text("Card 26")
    stepper.press("Play")
    expect(stepper.status).to_contain_text("Klondike")
    dealer.answered(lambda: dealer.press("Face down"))
    dealer.answered(lambda: dealer.click("1"))
    expect(dealer.box).to_have_attribute("data-tone", "bad")
    dealer.answered(lambda: dealer.press("Face up"))
    dealer.click("1")
    expect(dealer.card("3D")).to_have_attribute("data-pile", "1")


def test_a_card_is_clicked_a_number_is_typed_and_a_puzzle_is_shown(lab):
    tasks = (f'sol.lessons.task("move/{name}")' for name in ("top-card", "only-the-first-fits"))
    lab.run(*tasks, 'sol.question("How many?", 28)')
    guess, puzzle, question = map(lab.board, range(3))
    guess.click("8H")
    question.box.get_by_label("Your answer").press_sequentially("twenty-eight\n")
    for answered in (guess, question):
        expect(answered.box).to_have_attribute("data-tone", "good")
    puzzle.press("Show me")
    expect(puzzle.card("4C")).to_be_visible()
