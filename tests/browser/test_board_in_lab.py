"""The board in real JupyterLab."""

import json
import re
import urllib.error
import urllib.request

import pytest
from playwright.sync_api import expect

import solitaire as sol

pytestmark = pytest.mark.browser


def test_the_server_is_local_wants_its_token_and_starts_on_the_first_lesson(lab):
    assert "/lab/tree/00-start-here.ipynb?token=" in lab.address
    with pytest.raises(urllib.error.HTTPError, match="403"):
        urllib.request.urlopen(f"{lab.root}/api/contents")
    (record,) = lab.lessons.parent.glob("jupyter_runtime_dir/jpserver-*.json")
    assert json.loads(record.read_text())["hostname"] == "localhost"


def test_mouse_keyboard_and_finger(lab):
    lab.run('board = sol.play("russian", 1)\nboard', 'sol.play("russian", 1)')
    board, other = lab.board(0), lab.board(1)
    expect(other.status).to_contain_text("deal 1")

    # A dragged card takes its group along, and its target lights up.
    board.drag("AH", 6, drop=False)
    expect(board.box.locator(".sol-held")).to_have_count(5)
    expect(board.box.locator(".sol-lit")).to_have_attribute("data-card", "2H")
    lab.page.mouse.up()
    expect(board.status).to_have_text("A♥ on 2♥, carrying 4 cards. 7♣ turned up.")
    expect(board.card("TC")).to_have_attribute("data-pile", "6")
    expect(other.card("TC")).to_have_attribute("data-pile", "3")

    # A refused group goes back, and the board says why.
    board.settle()
    before = board.point("QH")
    board.drag("QH", 1)
    expect(board.status).to_contain_text("Q♥ cannot go on 3♦: Russian builds by suit")
    board.settle()
    assert board.point("QH")[0] == pytest.approx(before[0], abs=1)
    board.press("Undo")
    expect(board.card("AH")).to_have_attribute("data-pile", "3")
    expect(board.card("7C")).to_have_count(0)

    board.click("8C")
    expect(board.status).to_have_text("8♣ on 9♣.")
    board.click("9C", times=2)  # The second click must not move the card under it.
    expect(board.status).to_have_text("9♣ on 10♣, carrying 1 card.")

    # The keyboard. JupyterLab must not take "m", "a" or "d" for itself.
    board.box.get_by_role("button", name="New game").press("Enter")
    board.box.get_by_role("button", name="Restart").press("Enter")
    expect(board.status).to_contain_text("Back at the start")
    board.box.get_by_role("button", name="More").focus()
    voice, keyboard = board.box.get_by_role("status"), lab.page.keyboard
    for key in ("Tab", "m", "ArrowRight"):
        keyboard.press(key)
    expect(voice).to_have_text("8 of clubs, column 2, 1 face down")
    keyboard.press("Enter")
    expect(voice).to_have_text("Picked up 8 of clubs. It can go to column 5.")
    keyboard.press("5")
    expect(voice).to_have_text("8 of clubs on 9 of clubs.")
    keyboard.press("d")
    expect(voice).to_contain_text("Russian has no stock")
    for key in ("ArrowUp", "a"):
        keyboard.press(key)
    expect(voice).to_contain_text("9 of clubs on 10 of clubs")
    keyboard.press("u")
    expect(voice).to_have_text("Move undone.")
    expect(lab.page.locator(".jp-CodeCell")).to_have_count(3)

    # A finger.
    board.settle()
    touch = lab.context.new_cdp_session(lab.page)
    start, end = board.point("AH"), board.point("2H")
    middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
    for kind, at in (("Start", [start]), ("Move", [middle]), ("Move", [end]), ("End", [])):
        points = [{"x": x, "y": y} for x, y in at]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    expect(board.status).to_contain_text("A♥ on 2♥")

    assert lab.ask("print(board.moves, board.errors)") == "[8C>5, AH>6] []"
    lab.ask('board.play("9C>6")')
    expect(board.card("9C")).to_have_attribute("data-pile", "6")


@pytest.mark.slow
def test_click_key_and_drag_give_the_same_reason(lab):
    lab.run('sol.play(sol.few_cards("russian", "7S 4H", "<QC> 2S 9H 3S", "<JC> 6S 9D"))')
    board = lab.board()
    board.press("More")
    board.answered(board.box.get_by_label("One tap moves a card").click)
    lab.page.keyboard.press("Escape")

    def answer_to(action):
        board.answered(lambda: board.click("9D", times=2))  # Some other words come between.
        board.answered(action)
        return board.status.inner_text()

    def by_keys(*keys):
        board.table.focus()
        for key in keys:
            lab.page.keyboard.press(key)

    keys = {
        ("6S", "7S"): "3 ArrowUp Enter ArrowLeft ArrowLeft ArrowUp Enter",
        ("2S", "3S"): "2 ArrowUp ArrowUp Enter 2",
    }
    for (card, onto), typed in keys.items():
        reasons = {
            answer_to(lambda c=card, o=onto: (board.click(c), board.click(o))),
            answer_to(lambda c=card, o=onto: board.drag(c, o)),
            answer_to(lambda t=typed: by_keys(*t.split())),
        }
        assert len(reasons) == 1
        assert reasons.pop().startswith(f"{card[0]}♠ cannot go on {onto[0]}♠")


@pytest.mark.slow
def test_a_game_is_won_with_the_mouse(lab):
    game = sol.lessons.game("A Dnieper win")
    lab.run('game = sol.lessons.game("A Dnieper win")\ngame.go_to(56)\nsol.play(game)')
    board = lab.board()
    for move in game.moves[56:]:
        board.make(move)
    expect(board.status).to_contain_text("You won!")
    assert board.table.evaluate("table => table.getAnimations({subtree: true}).length") >= 52


@pytest.mark.parametrize("size", [(1366, 660), (390, 720)])
def test_toolbar_status_and_a_new_deal_fit_the_window(lab, size):
    lab.page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    lab.run('sol.play("russian", 1)')
    board = lab.board()
    board.make("8C>1")
    window = lab.page.locator(".jp-WindowedPanel-outer").bounding_box()
    box = board.box.bounding_box()
    assert box["height"] <= window["height"]
    assert box["x"] + box["width"] <= size[0]
    buttons = [each.bounding_box() for each in board.box.locator(".sol-toolbar button").all()]
    assert len({button["y"] for button in buttons}) == (1 if size[0] < size[1] else 2)
    assert all(each["y"] + each["height"] <= box["y"] + box["height"] for each in buttons)
    assert buttons[-1]["x"] + buttons[-1]["width"] <= box["x"] + box["width"]


@pytest.mark.slow
def test_a_game_is_downloaded_and_opened_again(lab, tmp_path):
    name = "<img src=x> $1 or $2"
    lab.run(f'board = sol.play(sol.RUSSIAN.but(name="{name}"), 1)\nboard', 'sol.play("yukon", 9)')
    board, other = lab.board(0), lab.board(1)
    expect(board.status).to_contain_text(name)
    board.make("AH>6")
    board.make("9C>6")
    board.press("Undo")
    with lab.page.expect_download() as download:
        board.press("More", "Download")
    saved = download.value.path().read_text(encoding="utf-8")
    board.press("More", "Copy as text")
    expect(board.box.get_by_label("Text to copy")).to_have_value(saved)

    def upload(content):
        (tmp_path / "game.toml").write_bytes(content)
        with lab.page.expect_file_chooser() as chooser:
            other.press("Open a file…")
        chooser.value.set_files(tmp_path / "game.toml")

    other.press("More")
    upload(b"x" * 20_000_000)
    expect(other.box.locator(".sol-is-upload + .sol-problem")).to_contain_text("too long")
    upload(saved.encode("utf-16"))
    expect(other.status).to_contain_text(f"{name}, deal 1. Opened, with 2 moves.")
    other.press("Redo")
    expect(other.status).to_contain_text("9♣ on 10♣")
    other.press("More")
    other.box.locator("textarea").press_sequentially("my deal\n")
    lab.page.keyboard.insert_text(sol.deal("russian", 2).to_text().lower())
    expect(other.box.locator("textarea")).to_have_value(re.compile(r"^my deal\n8d"))
    other.press("Open")
    expect(other.card("8D")).to_have_attribute("data-pile", "1")


def test_the_solver_and_the_adviser_on_the_board(lab):
    lab.run('sol.play(sol.lessons.game("A lost game"))')
    board = lab.board()
    expect(board.status).to_contain_text("No way forward")
    board.press("Help", "Where did I lose?")
    expect(board.status).to_contain_text("until move 20")
    board.box.locator(".sol-chip-won").first.click()
    expect(board.status).to_contain_text("After 0 moves")
    board.press("Help", "Fair advice")
    expect(board.box.locator("table")).to_contain_text("%")
    board.press("Help", "Show the win")
    expect(board.box.locator('.sol-chip[aria-current="true"]')).to_contain_text("2. ")


def test_the_workshop(lab):
    lab.run("shop = sol.workshop()\nshop")
    form, board = lab.board(0).box, lab.board(1)
    expect(form).to_contain_text("This is Russian.")
    form.get_by_text("What the switches mean").click()
    expect(form.get_by_text("Which suits a card may go on")).to_be_visible()
    form.get_by_text("What the switches mean").click()
    form.get_by_label("build", exact=True).select_option("alternate-color")
    expect(form).to_contain_text("This is Yukon.")
    expect(form).to_contain_text("7♠ takes 6♦ or 6♥")
    board.make("5C>7")
    expect(board.status).to_contain_text("5♣ on 6♥")
    field = form.get_by_label("up", exact=True)
    for numbers, words in (("9 5 5 5 5 5 5", "needs 60 cards"), ("1 1 1 1 1 1 1", "it is yours")):
        field.fill(numbers)
        field.press("Enter")
        expect(form).to_contain_text(words)
    assert lab.ask("print(shop.rules.build, shop.rules.leftover)") == "alternate-color 24"
    lab.page.evaluate("() => jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    expect(lab.page.locator('.sol-felt[data-live="false"] .sol-toolbar[inert]')).to_have_count(2)


def test_the_real_table_asks_for_the_card_that_turned_up(new_lab):
    lab = new_lab()  # With a mouse. On a touch screen, the focus would bring up a keyboard.
    lab.run('sol.real_table(sol.deal("russian", 1))')
    table = lab.board()
    expect(table.status).to_contain_text("try")
    table.make("AH>6")
    expect(table.box.get_by_label("Turned up")).to_be_focused()
    lab.page.keyboard.type("7c\n")
    expect(table.card("7C")).to_have_attribute("data-pile", "3")
    table.press("Undo")
    expect(table.box.get_by_label("Turned up")).to_have_value("7C")
    lab.close()


def test_a_review_is_read_and_clicked(lab):
    lab.run('sol.review(sol.players.play_out(sol.deal("dnieper", 3), sol.players.random))')
    board = lab.board()
    expect(board.box.locator(".sol-graph-costly").first).to_be_visible(timeout=120_000)
    board.box.locator(".sol-offers").get_by_role("button", name="Move").first.click()
    expect(board.box.locator(".sol-cross")).to_have_count(1)
    board.box.locator(".sol-graph-plot").click(position={"x": 2, "y": 20})
    expect(board.box.locator('.sol-chip[aria-current="true"]')).to_have_text("Start ✓")
