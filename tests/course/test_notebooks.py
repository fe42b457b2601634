"""Every lesson, worked through. nbval checks the stored outputs; this checks the rest."""

import ast
import json
import re
from itertools import pairwise

import pytest

import solitaire as sol
from solitaire.launch import LESSONS
from solitaire.practice.progress import CONTENTS
from solitaire.save_hook import OURS, WIDGET_VIEW
from tests.activities.hands import attempts, drop
from tests.course.reading import NOTEBOOKS, cells, prose, python_blocks, run

NO_PYTHON = [name for name, lesson in NOTEBOOKS.items() if not lesson.metadata[OURS]["python"]]
TASKS = {each["file"][:-6]: list(each["tasks"]) for each in json.loads(CONTENTS.read_text("utf-8"))}


def solved():
    return [task for task, result in attempts("what", "result") if result == "solved"]


def solve(task, source, stored_answer):
    if "sol.question(" in source:
        task.play(re.search(r"The answer: (.+?)\.( |$)", stored_answer, re.MULTILINE)[1])
    elif hasattr(task, "solution"):
        for move in task.solution:
            drop(task, move)
    else:
        for row in range(1, 12):
            for column in range(row if row < 8 else 2, 8):
                task.play(column, face_up=row == column or row > 7)
    assert task.solved


@pytest.mark.parametrize("name", NO_PYTHON)
def test_each_cell_runs_by_itself_and_each_task_is_done_as_its_answer_says(name, monkeypatch):
    if name < "06":  # These lessons must never wait for the solver to compile.
        monkeypatch.setattr("solitaire.solver.solving._solver", None)
        monkeypatch.setattr("solitaire.activities.board.help.warm_up", None)
    code = cells(name, "code")[1:]
    answers = [cell for cell in code if "answer" in cell.metadata.get("tags", ())]
    stored = iter(cell.outputs[0].data["text/plain"] for cell in answers)
    for cell in code:
        assert "..." not in cell.source
        assert "\n" not in cell.source or cell.metadata["jupyter"]["source_hidden"]
        if cell not in answers and getattr(made := run(cell.source, {"sol": sol}), "id", None):
            assert not re.search(r"<\w\w>|Talon: \w", cell.outputs[0].data["text/plain"])
            solve(made, cell.source, None if "deal_it" in cell.source else next(stored))
    assert solved() == TASKS[name]


@pytest.mark.parametrize("name", sorted(NOTEBOOKS.keys() - NO_PYTHON))
def test_each_exercise_waits_and_then_takes_its_folded_answer(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for cell in NOTEBOOKS[name].cells:
        if cell.cell_type == "markdown":
            for answer in python_blocks(cell.source):
                assert run(answer, dict(names)).right
        elif ".check(" in cell.source:
            assert run(cell.source, names).verdict == "Your turn"
        else:  # nbval runs every cell. Here it is enough to run what an answer may build on.
            for statement in map(ast.unparse, ast.parse(cell.source).body):
                if re.match(r"import |from |def |start =", statement):
                    run(statement, names)
    assert solved() == TASKS[name] != []


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_notebook_reads_unrun(name):
    code = cells(name, "code")
    assert code[0].source == "import solitaire as sol"
    assert "solitaire:start-lesson" in NOTEBOOKS[name].cells[1].source
    assert (LESSONS / f"{name}.ipynb").stat().st_size < 1_200_000  # For GitHub's viewer.
    assert "widgets" not in NOTEBOOKS[name].metadata
    shown = [output.get("data", {}) for cell in code for output in cell.outputs]
    stored = "text/html" if name == "progress" else "image/png"  # It has no cards to draw.
    assert any(stored in data for data in shown)
    assert not any(WIDGET_VIEW in data for data in shown)
    for link in re.findall(r"\]\(([^)]+)\)", prose(name)):
        assert (LESSONS / link).exists()


def test_each_lesson_says_what_it_teaches_and_leads_to_the_next():
    assert list(TASKS) == list(NOTEBOOKS)
    lessons = [name for name in NOTEBOOKS if name[0].isdigit()]
    assert all(f"({name}.ipynb)" in prose("00-start-here") for name in list(NOTEBOOKS)[1:])
    for name, following in pairwise([*lessons, "practice"]):
        assert re.search(r"You will learn.*It takes\W+about \d+ minutes", prose(name))
        assert f"({following}.ipynb)" in prose(name)


def test_the_deals_called_winnable_are():
    lists = re.findall(r"Winnable (\w+) deals:\*\* ([\d, ]+)", "\n".join(map(prose, NOTEBOOKS)))
    assert len(lists) >= 4
    for game, numbers in [*lists, ("russian", "44")]:
        for number in numbers.split(","):
            start = sol.deal(game, number)
            assert start.play_all(sol.solve(start).moves).is_won
