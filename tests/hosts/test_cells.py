"""A reader's cells on the site, with no browser."""

import json
import subprocess
import sys

import pytest

from solitaire.hosts.cell_needs import needed_by
from solitaire.hosts.cell_output import MAX_LINES
from solitaire.hosts.cells import CellHost
from solitaire.practice.learners import use_learners
from solitaire.scene.picture import DRAWING
from tests.course.reading import PYTHON, cells


class Page:
    def __init__(self):
        self.news, self.cells = [], {}
        self.host = CellHost("", lambda text, _: self.news.append(json.loads(text)), lambda _: None)

    def run(self, name, source=None):
        """Gives the names of the cells that ran. The last one's outputs are then in `shown`."""
        self.cells[name] = source or self.cells[name]
        up_to = list(self.cells.items())[: list(self.cells).index(name) + 1]
        due = json.loads(self.host.to_run(json.dumps(up_to)))
        for each in due:
            self.news.clear()
            self.host.run(each, self.cells[each], "null")
        self.shown = [each["output"] for each in self.news if "output" in each]
        return "".join(due)

    @property
    def text(self):
        return self.shown[-1]["data"]["text/plain"]


@pytest.fixture
def page(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    yield Page()
    use_learners(None)


@pytest.mark.parametrize(
    ("earlier", "source", "needed"),
    [
        (["a = 1", "b = slow()", "a = 2"], "a", [2]),
        (["a = 1", "a += 1"], "a", [0, 1]),
        (["a = []", "a.append(1)", "print(a)", "sol.chart(a)"], "a", [0, 1]),
        (["a = {}", "a[1] = 2"], "a", [0, 1]),
        (["a = [1]", "import random", "random.shuffle(a)"], "a", [0, 1, 2]),
        (["a = 1", "if b: a = 2"], "a", [0, 1]),
        (["k = 1", "def f(): return k"], "f()", [0, 1]),
        (["view = 1", "def f(view): return view"], "f(2)", [1]),
        (["game = 1", "all = [game for game in games]"], "game", [0]),
        (["n = slow()"], "for n in range(3): print(n)", []),
        (["answer = slow()"], "answer = 1\nanswer", []),
        (["from math import *"], "sqrt(2)", [0]),
        (["a = (", "b = ("], "a", [0]),
    ],
)
def test_which_cells_a_cell_needs(earlier, source, needed):
    assert needed_by(source, earlier) == needed


@pytest.mark.parametrize("name", PYTHON)
def test_each_cell_of_a_lesson_gets_every_name_that_it_reads(name):
    sources = [cell.source for cell in cells(name, "code")]
    for at, source in enumerate(sources):
        alone = "\n".join([*(sources[n] for n in needed_by(source, sources[:at])), source])
        command = [sys.executable, "-m", "ruff", "check", "--isolated", "--select", "F821", "-"]
        assert subprocess.run(command, input=alone.encode()).returncode == 0


def test_an_earlier_cell_runs_only_if_its_result_is_missing_or_outdated(page):
    page.cells = {"a": "n = 1", "b": "m = n + 1", "x": "1 / 0", "c": "m"}
    assert (page.run("c"), page.text) == ("abc", "2")
    assert page.run("c") == "c"
    page.run("a", "n = 5")
    assert (page.run("c"), page.text) == ("bc", "6")
    page.cells["a"] = "n = 7"
    assert (page.run("c"), page.text) == ("abc", "8")


@pytest.mark.parametrize(
    ("source", "line", "cause"),
    [
        ("x = 1\nx +", 2, "SyntaxError"),
        ("if 1:\nx = 1", 2, "IndentationError"),
        ("def g():\n    return 1 / 0\ng()", 2, "ZeroDivisionError"),
        ("\n\nf()", 3, "line 2 of another cell"),
        ("sol.deal('yukn', 1)", 1, '"yukon"'),
        ("raise SystemExit", 1, "SystemExit"),
        ("for n in range(999): display(n)", 1, "at most"),
    ],
)
def test_an_error_is_one_sentence_with_its_line(page, source, line, cause):
    page.run("a", "def f():\n    return nothing")
    page.run("b", source)
    words = page.shown[-1]["error"]
    assert page.shown[-1]["line"] == line and cause in words and "\n" not in words


def test_outputs_come_in_order_and_pictures_as_data(page):
    page.run(
        "a", "print(1, end='')\ndisplay(sol.YUKON)\nsol.win_rate('pocket', sol.players.greedy, [1])"
    )
    printed, rules, *progress, chart = page.shown
    assert printed == {"printed": "1"} and "<table" in rules["data"]["text/html"]
    assert [each["progress"] and each["progress"][0] for each in progress] == [1, None]
    assert list(chart["data"]) == ["text/plain"]
    assert json.loads(chart["metadata"][DRAWING])["panels"][0]["rows"][0]["label"] == "greedy"
    page.run("a", "1;")
    assert page.shown == []


def test_endless_printing_is_cut_off(page):
    page.run("a", "for n in range(10**5): print(n)")
    assert "".join(each["printed"] for each in page.shown).count("\n") <= MAX_LINES + 2


def test_a_saved_file_is_offered_once(page):
    page.run("a", "sol.YUKON.save('mine.toml')")
    assert page.shown[0]["file"][0] == "mine.toml"
    page.run("b", "sol.load_rules('mine.toml').name")
    assert len(page.shown) == 1


def test_a_board_follows_a_later_cell_wherever_it_is_shown(page):
    page.run("a", "board = sol.play('russian', 1)\nboard")
    page.run("b", "board")
    page.run("c", "board.play('8C>5')")
    moved = {each["table"] for each in page.news if each["screen"]["moves"]["cursor"] == 1}
    assert len(moved) == 2


def test_stop_ends_a_cell_of_several_surveys_and_no_later_cell(page):
    player = (
        "def halt(view):\n    if view == sol.deal('pocket', 3).view(): raise KeyboardInterrupt\n"
    )
    page.run("a", player + "    return view.legal_moves()[0]")
    page.run("b", "[sol.win_rate('pocket', halt, range(1, 9), jobs=1) for _ in range(2)]")
    assert "2 deals" in page.shown[-1]["error"]
    page.run("c", "sol.win_rate('pocket', halt, [1]).total")
    assert page.text == "1"
