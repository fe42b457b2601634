"""Cells, several decks and sixteen columns, in real JupyterLab."""

import pytest
from playwright.sync_api import expect

import solitaire as sol

pytestmark = pytest.mark.browser

LAPTOP, PHONE = {"width": 1366, "height": 660}, {"width": 390, "height": 720}


def choose(board, words, name):
    board.press("New game")
    board.box.get_by_label("Find a game").fill(words)
    board.box.locator(".sol-found button", has_text=name).first.click()
    expect(board.status).to_contain_text(name)
    board.page.keyboard.press("Escape")


def test_cells_and_wide_tables_on_a_laptop_and_a_phone(new_lab):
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
    board.click("9C")
    expect(board.card("8C")).to_have_attribute("data-pile", "5")
    board.press("Help", "Rules of this game")
    expect(board.box.get_by_role("cell", name="2 cells, empty")).to_be_in_viewport()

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

    # On a phone they scroll under a finger, even one that starts on a card.
    lab = new_lab(viewport=PHONE, has_touch=True, is_mobile=True)
    lab.run('board = sol.play("quadruple-yukon", 1, autoplay=False)\nboard')
    board = lab.board()
    cloth = board.box.locator(".sol-cloth")
    expect(cloth).to_have_attribute("data-scrolls", "true")
    last = board.box.locator('.sol-card[data-pile="6"]').last
    last.scroll_into_view_if_needed()
    box = last.bounding_box()
    touch = lab.context.new_cdp_session(lab.page)
    for kind, left in [("Start", 0), *(("Move", 20 * step) for step in range(1, 11))]:
        points = [{"x": box["x"] + 20 - left, "y": box["y"] + 20}]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(board.box.locator('.sol-pile[data-pile="1"]')).not_to_be_in_viewport()
    for column, cards in ((start.source(move).number, len(start.carried(move))), (move.to, 1)):
        card = board.box.locator(f'.sol-card[data-pile="{column}"]').nth(-cards)
        assert card.bounding_box()["width"] >= 40
        card.tap(position={"x": 20, "y": 10})
    expect(board.status).to_contain_text(start.describe(move))
    lab.close()
