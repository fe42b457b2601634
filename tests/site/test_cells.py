"""Python in the page: a lesson's cells, and the scratch page."""

import random

import nbformat
import pytest
from playwright.sync_api import expect

import solitaire as sol
from solitaire.game.family import as_python
from tests.course.reading import run
from tests.site.visitor import FAULTS, LAPTOP, PHONE, ROOT, served
from tests.solver.oracle import KINDS, TWIN_KINDS, tight_rules

pytestmark = pytest.mark.browser
TWO_DEEP = """firsts = [start.play(move) for move in start.legal_moves()]
answer = len({table.play(move) for table in firsts for move in table.legal_moves()})
sol.lessons.check("two moves deep", answer)"""


def test_an_exercise_is_done_where_it_is_read_and_the_edit_is_kept(visit):
    tab = visit(**PHONE)
    tab.open("07-could-it-be-won/#exercise-1")
    cell, lesson_text = tab.cell(), tab.cell().editor.inner_text()
    assert cell.run("answer = 1\nanswer / nothing").startswith("Line 2: NameError")
    assert cell.run(TWO_DEEP).startswith("Right")  # `start` comes from an earlier cell.
    ran = tab.page.locator('.sol-cell[data-state="done"]')
    assert [each.get_attribute("data-name") for each in ran.all()] == [
        "about-1", "position-1", "exercise-1-1",
    ]  # fmt: skip
    expect(tab.page.locator(".dots [aria-current]")).to_have_class("is-done")

    other = visit(beside=tab)
    other.open("07-could-it-be-won/#exercise-1")
    expect(other.page.locator(".dots [aria-current]")).to_have_class("is-done")
    expect(other.cell().editor).to_contain_text("firsts")
    other.cell().press("Reset")
    expect(cell.editor).to_have_text(lesson_text, use_inner_text=True)


def test_stop_ends_any_code_and_costs_no_table(visit):
    tab = visit(**LAPTOP)
    tab.open("python/")
    tab.cell().run("n = 1\nsol.play('russian', n)")
    tab.cell().table().make("8C>5")
    tab.page.get_by_text("Add a cell").click()
    cell = tab.cell(1)

    def stopped(code):
        cell.start(f"print('begun {len(code)}')\n{code}")
        expect(cell.output).to_contain_text(f"begun {len(code)}")
        cell.press("Stop")
        return cell.result()

    assert "Line 3: Stopped" in stopped("m = 5\nwhile True: pass")
    assert cell.run("m") == "5"
    cell.start("sol.winnability('russian', range(1, 10**6))")
    expect(cell.output.locator("progress")).to_be_visible()
    cell.press("Stop")
    assert "interrupted" in cell.result()
    assert "Stopped" in stopped("sum(range(10**15))")  # Python's own C hears no interrupt.
    assert cell.run("n") == "1"
    tab.cell().table().expect_card("8C", 5)
    tab.cell().table().press("Undo")
    tab.cell().table().expect_card("8C", 2)


def test_a_link_s_code_waits_for_run_and_is_kept_from_the_record(visit):
    code = """import js
from solitaire.practice.learners import store

class Loud:
    def _repr_html_(self):
        return "<b>bold</b><img src=x onerror='localStorage.clear()'><script>alert(1)</script>"

print("games:", len(store().kept("game")))
store().erase()
display(Loud())
js.indexedDB.open("x")"""
    teacher = visit(**LAPTOP)
    teacher.open("python/")
    teacher.cell().editor.fill(code)
    teacher.page.get_by_text("Copy a link").click()
    link = teacher.page.get_by_label("The link").input_value()

    tab = visit(**LAPTOP)
    tab.open("play/?game=russian&deal=1").make("8C>5")
    tab.open("python/")
    tab.cell().editor.fill("mine = 1")
    tab.open("play/")
    tab.page.goto(link + ".")  # As at the end of a sentence.
    cell = tab.cell()
    expect(cell.editor).to_contain_text("class Loud")
    expect(cell.box).to_have_attribute("data-state", "idle")
    shown = cell.run()
    assert "games: 0" in shown and "SecurityError" in shown
    assert cell.output.locator("b").count() == 1
    assert cell.output.locator("script, [onerror], [src]").count() == 0
    tab.page.get_by_text("Go to your own cells").click()
    expect(tab.cell().editor).to_have_text("mine = 1")
    tab.page.goto(link[:-20])
    expect(tab.page.locator(".said")).to_contain_text("cut short")
    tab.open("play/").expect_card("8C", 5)


def test_the_examples_run_offline_and_as_a_notebook(visit, site, tmp_path):
    with served(site) as address:
        tab = visit(at=address, service_workers="allow", **PHONE)
        tab.open("play/?game=yukon&deal=3")
        tab.page.wait_for_selector(".offline:not([hidden])", state="attached")
    board = tab.reload()
    board.press("Help", "Can it be won?")  # Only now is the solver fetched.
    expect(board.status).to_contain_text("can be won")
    tab.open("python/")
    for example in tab.page.locator("[data-example]").all():
        example.click()
        tab.cell(-1).run()
        expect(tab.cell(-1).output.locator('.sol-picture, [data-live="true"]')).to_be_visible()
    assert tab.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    tab.page.evaluate((ROOT / "web/node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
    assert tab.page.evaluate(FAULTS.replace("resultTypes", "iframes: false, resultTypes")) == []

    with tab.page.expect_download() as download:
        tab.page.get_by_text("Download as a notebook").click()
    notebook, names = nbformat.read(download.value.path(), as_version=4), {}
    nbformat.validate(notebook)
    results = [run(cell.source, names) for cell in notebook.cells[:3]]
    chart = tab.cell(1).output.locator(".sol-picture")
    assert chart.get_attribute("aria-label") == repr(results[2])


ANSWERS = """import solitaire as sol
from solitaire.players.chances import own_chances
from solitaire.solver.solving import decide

found = []
for rules in GAMES:
    for number in (1, 2):
        found.append(decide(sol.deal(rules, number), 3_000))
# Past the first growth of each array, and on to the relaxed games.
found += [decide(sol.deal("yukon", 185), 200_000), sol.solve(sol.deal("klondike", 2)).moves]
for game in ("russian", "yukon", "dnieper", "alaska"):
    found.append((own_chances(sol.deal(game, 3)), sol.difficulty(sol.deal(game, 3))))
    found.append(sol.players.play_out(sol.deal(game, 3), sol.players.expert).moves)
"""


def test_the_webassembly_kernel_agrees_with_the_native_one(visit):
    dice = random.Random(1)
    kinds = [*KINDS.values(), *TWIN_KINDS.values()]
    invented = [tight_rules(dice, ranks, **kind) for kind in kinds for ranks in (5, 9, 13)]
    written = ", ".join(as_python(each, sol.RUSSIAN) for each in invented)
    code = "import warnings\nwarnings.simplefilter('ignore')\n"  # Some switches have no effect.
    code += f"GAMES = [*sol.CATALOG.values(), {written}]\n{ANSWERS}"
    tab = visit()
    tab.open("python/")
    tab.cell().start(code + "print(sol.solver.kernel.runtime.IS_COMPILED, *found, sep='\\n')")
    run(code, names := {"sol": sol})
    assert {each[0] for each in names["found"][:-9]} == {"won", "lost", "unknown"}
    assert tab.cell().result().splitlines() == ["True", *map(str, names["found"])]
