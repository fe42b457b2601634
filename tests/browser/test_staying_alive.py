"""A table in JupyterLab is alive, or says that it is not."""

import pytest
from playwright.sync_api import expect

from tests.browser.lab import Lab, server

pytestmark = pytest.mark.browser

PUZZLE = 'sol.puzzle(sol.few_cards("russian", "8S", "8H", "<QC> 7H 2C"), "turn up a card")'


def test_tables_live_however_slowly_their_script_loads(lab):
    # anywidget allows a script two seconds. Here they are over at once, as on a very slow machine.
    lab.page.add_init_script(
        """const usual = AbortSignal.timeout;
        AbortSignal.timeout = ms => usual.call(AbortSignal, ms === 2000 ? 0 : ms);"""
    )
    lab.run(*[PUZZLE] * 3)
    for index in range(3):
        lab.board(index).make("7H>2")
        expect(lab.board(index).status).to_contain_text("Solved!")
    assert any("Failed to initialize model" in error for error in lab.script_errors)


def assert_it_has_stopped(board):
    expect(board.box).to_have_attribute("data-live", "false")
    board.settle()
    before = board.point("7H")
    board.drag("7H", 2)
    board.settle()
    assert board.point("7H") == pytest.approx(before, abs=1)
    expect(board.status).to_contain_text("Run All Cells")


def test_a_busy_kernel_a_restart_and_the_way_back(lab):
    lab.run('sol.play("russian", 1)', PUZZLE)
    board, puzzle = lab.board(0), lab.board(1)
    board.make("AH>6")
    kernel = "jupyterapp.shell.currentWidget.sessionContext.session.kernel"
    lab.page.evaluate(f"() => {{ {kernel}.requestExecute({{code: 'while True: pass'}}) }}")
    puzzle.drag("7H", 2)
    expect(puzzle.box).to_have_attribute("data-live", "false")
    expect(puzzle.box.locator(".sol-held")).to_have_count(0)
    lab.page.evaluate(f"() => {kernel}.interrupt()")
    expect(puzzle.status).to_contain_text("Solved!")
    puzzle.answered(lambda: puzzle.press("Reset"))

    lab.page.evaluate(f"() => {kernel}.restart()")
    assert_it_has_stopped(puzzle)
    lab.run_all()
    board.box.get_by_role("button", name="Continue your game").click()
    expect(board.card("AH")).to_have_attribute("data-pile", "6")


@pytest.mark.slow
def test_a_stopped_server(lab, tmp_path):
    with server(tmp_path) as address:
        own = Lab(lab.context.browser, address, tmp_path)
        own.run(PUZZLE)
        expect(own.board().box).to_have_attribute("data-live", "true")
    # Sooner or later JupyterLab says so too, in a dialog that covers the table.
    dialog = own.page.locator(".jp-Dialog")
    own.page.add_locator_handler(dialog, lambda: dialog.get_by_role("button").last.click())
    assert_it_has_stopped(own.board())
    own.context.close()


@pytest.mark.slow
def test_only_tables_that_are_shown_nowhere_are_closed(lab):
    lab.run(
        'import ipywidgets\nkept = sol.play("yukon", 1)\nkept',
        "ipywidgets.HBox([kept])",
        'ipywidgets.interact(lambda deal: sol.play("russian", deal), deal=(1, 9));',
    )
    expect(lab.board(2).status).to_contain_text("deal 5")

    def open_widgets_after(*deals):
        for deal in deals:
            lab.run_again(1)
            expect(lab.page.locator(".sol-felt")).to_have_count(3)
            lab.page.locator(".noUi-handle").press("ArrowRight")
            expect(lab.board(2).status).to_contain_text(f"deal {deal}")
        return int(lab.ask("import comm; print(len(comm.get_comm_manager().comms))"))

    # One more table, of three widgets, may still be waiting to be closed.
    assert open_widgets_after(6) + 3 >= open_widgets_after(7, 8, 9)
    lab.board(1).make("5C>7")
