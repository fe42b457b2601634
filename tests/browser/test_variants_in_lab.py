"""Cells, several decks and sixteen columns, in real JupyterLab."""

import pytest
from playwright.sync_api import expect

import solitaire as sol

pytestmark = pytest.mark.browser

LAPTOP = {"width": 1366, "height": 660}


def choose(board, words, name):
    board.press("New game")
    board.box.get_by_label("Find a game").fill(words)
    board.box.locator(".sol-found button", has_text=name).first.click()
    expect(board.status).to_contain_text(name)


def test_cells_and_wide_tables(new_lab):
    lab = new_lab(viewport=LAPTOP)
    lab.run('board = sol.play("russian", 1, autoplay=False)\nboard')
    board, keyboard = lab.board(), lab.page.keyboard
    expect(board.status).to_contain_text("deal 1")

    choose(board, "2 cells", "Russian Cell")
    board.drag("3D", "cell2")
    expect(board.card("3D")).to_have_attribute("data-pile", "cell1")
    board.table.focus()
    keyboard.type("2c")
    expect(board.card("8C")).to_have_attribute("data-pile", "cell2")
    keyboard.type("3c")
    expect(board.status).to_contain_text("none is free")
    board.click("8C")
    expect(board.card("8C")).to_have_attribute("data-pile", "5")
    board.press("Rules")
    expect(board.box.get_by_role("cell", name="2 cells, empty")).to_be_visible()
    board.press("Close")

    # All sixteen columns show at once, and two digits name one.
    choose(board, "4 decks", "Quadruple Yukon")
    start = sol.deal("quadruple-yukon", 1)
    move = next(m for m in start.legal_moves() if min(m.to, start.source(m).number) > 9)
    board.settle()
    for column in ("1", "16"):
        expect(board.box.locator(f'.sol-pile[data-pile="{column}"]')).to_be_in_viewport(ratio=1)
    board.table.focus()
    keyboard.type(str(start.source(move).number))
    for _ in start.carried(move)[1:]:
        keyboard.press("ArrowUp")
    keyboard.press("Enter")
    board.answered(lambda: keyboard.type(str(move.to)))
    assert lab.ask("print(board.moves)") == str([move])
    lab.close()
