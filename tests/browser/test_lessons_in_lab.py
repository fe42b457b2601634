"""The notebooks in real JupyterLab."""

import json

import pytest
from playwright.sync_api import expect

from solitaire.launch import LESSONS
from solitaire.save_hook import OURS, WIDGET_VIEW

pytestmark = pytest.mark.browser


def outputs(path):
    cells = json.loads(path.read_text(encoding="utf-8"))["cells"]
    return [output for cell in cells for output in cell.get("outputs", ())]


def run_lesson(lab, name):
    lab.open(name)
    expect(lab.page.locator(".jp-OutputArea img").first).to_be_attached()
    lab.run_all()
    boards = sum(OURS in output.get("metadata", {}) for output in outputs(LESSONS / name))
    expect(lab.page.locator('.sol-felt[data-live="true"]')).to_have_count(boards)
    expect(lab.page.locator('[data-mime-type$="stderr"], [data-mime-type$="error"]')).to_have_count(
        0
    )


def test_the_first_win_and_its_picture_the_next_day(lab):
    run_lesson(lab, "00-start-here.ipynb")
    puzzle = lab.board()
    puzzle.make("KS>F")
    expect(puzzle.status).to_contain_text("Solved!")
    lab.command("docmanager:save")
    lab.stop_kernels()
    lab.open("00-start-here.ipynb")
    expect(lab.page.locator(".jp-OutputArea img")).to_have_count(3)
    expect(lab.page.locator(".jp-OutputArea").filter(has_text="model not found")).to_have_count(0)


def test_saving_leaves_other_widgets_alone(lab):
    name = lab.run('sol.play("russian", 1)', "import ipywidgets\nipywidgets.IntSlider()")
    expect(lab.page.locator(".widget-slider")).to_have_count(1)
    lab.command("docmanager:save")
    ours, theirs = outputs(lab.lessons / name)
    assert (WIDGET_VIEW in ours["data"], WIDGET_VIEW in theirs["data"]) == (False, True)
    lab.board().make("AH>6")


def test_the_deal_slider_and_its_play_button(lab):
    run_lesson(lab, "01-the-deal.ipynb")
    stepper = lab.board()
    stepper.settle()
    stepper.box.get_by_role("slider").fill("24")
    expect(stepper.status).to_contain_text("Card 24")
    stepper.press("Play")
    expect(stepper.status).to_contain_text("Card 28")
    stepper.press("Play")
    expect(stepper.status).to_contain_text("Card 30")


def test_the_puzzles_of_lesson_02(lab):
    run_lesson(lab, "02-move-anything.ipynb")
    first, second = lab.board(1), lab.board(2)
    first.make("8H>3")
    expect(first.status).to_contain_text("8♥ cannot go on 9♠")
    first.make("8H>1")
    expect(first.status).to_contain_text("Solved!")
    second.settle()
    second.press("Show me")
    expect(second.status).to_contain_text("The kit showed you")


@pytest.mark.parametrize("name", ["03-russian-and-yukon", "04-dnieper", "05-the-family", "play"])
def test_run_all_brings_every_board_to_life(lab, name):
    run_lesson(lab, f"{name}.ipynb")
