"""Every lesson, worked through. nbval checks the stored outputs; this checks the rest."""

import re
from itertools import pairwise

import pytest

import solitaire as sol
from solitaire.activities.drill import Drill
from solitaire.activities.puzzle import Puzzle
from solitaire.launch import LESSONS
from solitaire.lessons.checking import Feedback
from solitaire.save_hook import WIDGET_VIEW
from tests.activities.hands import drop, let_it_play, press
from tests.course.reading import NOTEBOOKS, NUMBERED, cells, prose, python_blocks, run


def solve(puzzle):
    assert not puzzle.solved
    for move in puzzle.solution:
        drop(puzzle, move)
    assert puzzle.status.startswith("Solved!")
    press(puzzle, "Reset")
    assert not puzzle.solved
    press(puzzle, "Show me")
    let_it_play(puzzle)
    assert puzzle.solved


@pytest.mark.parametrize("name", NUMBERED)
def test_a_lesson_with_every_cell_run_twice_and_every_task_done(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    if name < "06":
        # These lessons must never wait for the solver to compile.
        monkeypatch.setattr("solitaire.solver.solving._solver", None)
        monkeypatch.setattr("solitaire.activities.board.warm_up", None)
    names, puzzles, asked, answered = {}, 0, 0, 0
    for cell in NOTEBOOKS[name].cells:
        if cell.cell_type == "markdown":
            for answer in python_blocks(cell.source):
                assert cell.source.startswith("<details>")
                feedback = run(answer, dict(names))
                assert feedback.right, feedback
                answered += 1
            continue
        first, result = repr(run(cell.source, names)), run(cell.source, names)
        assert repr(result) == first
        if isinstance(getattr(result, "activity", None), Puzzle | Drill):
            solve(result)
            puzzles += 1
        elif isinstance(result, Feedback):
            assert result.verdict == "Your turn"
            asked += 1
    assert asked == answered
    assert puzzles + asked >= (8 if name.startswith("02") else 3)


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_notebook_reads_unrun(name):
    code = cells(name, "code")
    assert code[0].source == "import solitaire as sol"
    assert "widgets" not in NOTEBOOKS[name].metadata
    shown = [output.get("data", {}) for cell in code for output in cell.outputs]
    assert any("image/png" in data for data in shown)
    assert not any(WIDGET_VIEW in data for data in shown)
    for link in re.findall(r"\]\(([^)]+)\)", prose(name)):
        assert (LESSONS / link).exists()


def test_each_lesson_says_what_it_teaches_and_leads_to_the_next():
    assert len(NOTEBOOKS) == 11
    for name, following in pairwise(NOTEBOOKS):
        assert re.search(r"You will learn.*It takes\W+about \d+ minutes", prose(name))
        assert f"({following}.ipynb)" in NOTEBOOKS[name].cells[-1].source
        assert f"({following}.ipynb)" in prose("00-start-here")


def test_the_deals_called_winnable_are():
    lists = re.findall(r"Winnable (\w+) deals:\*\* ([\d, ]+)", "\n".join(map(prose, NOTEBOOKS)))
    assert len(lists) >= 4
    for game, numbers in [*lists, ("russian", "44")]:
        for number in numbers.split(","):
            start = sol.deal(game, number)
            assert start.play_all(sol.solve(start).moves).is_won
