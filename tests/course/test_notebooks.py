"""Every lesson, worked through. nbval checks the stored outputs; this checks the rest."""

import ast
import json
import random
import re
from itertools import pairwise

import pytest

import solitaire as sol
from solitaire.launch import LESSONS
from solitaire.lessons.tables import read_data
from solitaire.practice.contents import CONTENTS
from solitaire.save_hook import WIDGET_VIEW
from tests.activities.hands import attempts, drop
from tests.course.reading import CARDS, NOTEBOOKS, PYTHON, cells, prose, python_blocks, run

TASKS = {each["file"][:-6]: list(each["tasks"]) for each in json.loads(CONTENTS.read_text("utf-8"))}


def code(*names):
    return "\n".join(cell.source for name in names for cell in cells(name, "code"))


def solved():
    return [task for task, result in attempts("what", "result") if result == "solved"]


def solve(task):
    written = read_data("tasks.toml")[task.id]
    if written["kind"] == "question":
        task.play(written["answer"])
    elif written["kind"] == "deal_it_yourself":
        for row in range(1, 12):
            for column in range(row if row < 8 else 2, 8):
                task.play(column, face_up=row == column or row > 7)
    else:
        for move in task.solution:
            drop(task, move)
    assert task.solved


@pytest.mark.parametrize("name", sorted(NOTEBOOKS.keys() - PYTHON))
def test_each_cell_runs_by_itself_and_each_task_is_stored_unsolved_and_can_be_done(
    name, monkeypatch
):
    if name < "06":  # These lessons must never wait for the solver to compile.
        monkeypatch.setattr("solitaire.solver.solving.solver_for", None)
        monkeypatch.setattr("solitaire.activities.board.help.warm_up", None)
    for cell in cells(name, "code")[1:]:
        if getattr(made := run(cell.source, {"sol": sol}), "id", None):
            stored = cell.outputs[0].data["text/plain"]
            assert stored.startswith(repr(made)) and not re.search(r"<\w\w>|Talon: \w", stored)
            solve(made)
    assert solved() == TASKS[name]


def test_the_lessons_for_card_players_hold_no_answers_and_little_code():
    assert len(code(*CARDS).splitlines()) <= 300
    assert not re.search(r"why=|wrong=|lesson=|sol\.question\(|\.answer\(|notes=", code(*CARDS))
    assert all(word in code("11-write-a-task") for word in ("why=", "wrong=", "lesson="))


@pytest.mark.parametrize(("call", "file"), [("task", "tasks.toml"), ("story", "stories.toml")])
def test_each_task_and_story_is_in_one_lesson(call, file):
    used = re.findall(rf'lessons\.{call}\("(.+?)"', code(*NOTEBOOKS))
    assert sorted(used) == sorted(read_data(file))
    with pytest.raises(sol.SolitaireError, match=used[0]):
        getattr(sol.lessons, call)(used[0] + "x")


@pytest.mark.parametrize("name", CARDS + PYTHON)
def test_a_lesson_is_a_series_of_steps(name):
    steps = []
    for cell in NOTEBOOKS[name].cells:
        if "step" in cell.metadata:
            assert re.fullmatch("[a-z0-9-]+", cell.metadata.step) and cell.source.startswith("#")
            steps.append((cell.metadata.step, []))
        if steps and cell.cell_type == "code" and "import " not in cell.source:
            steps[-1][1].append(cell.source)
    assert len(dict(steps)) == len(steps) >= 5
    if name in CARDS:
        assert all(len(tables) <= 1 for _, tables in steps)
        last = [table for _, tables in steps for table in tables if "contents" not in table][-1]
        assert re.match(r"sol\.(play|lessons\.task)\(", last)
    else:  # A guess in words would have its answer in sight, in the next cell's output.
        assert "Guess" not in prose(name)


@pytest.mark.parametrize("name", PYTHON)
def test_each_exercise_waits_and_then_takes_its_folded_answer(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for cell in NOTEBOOKS[name].cells:
        if cell.cell_type == "markdown":
            for answer in python_blocks(cell.source):
                assert run(answer, dict(names)).right
        elif ".check(" in cell.source:
            assert run(cell.source, names).verdict == "Your turn"
        elif "lessons.task(" in cell.source:
            solve(run(cell.source, names))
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
    stored = "text/html" if name in ("progress", "teach") else "image/png"  # No cards to draw.
    assert any(stored in data for data in shown)
    assert not any(WIDGET_VIEW in data for data in shown)
    for link in re.findall(r"\]\(([^)]+)\)", prose(name)):
        assert (LESSONS / link).exists()


def test_each_lesson_says_what_it_teaches_and_leads_on_along_its_own_path():
    assert list(TASKS) == list(NOTEBOOKS)
    for path in (CARDS, PYTHON):
        for name, following in pairwise([*path, "practice"]):
            assert re.search(r"You will learn.*It takes\W+about \d+ minutes", prose(name))
            assert re.findall(r"\*\*Next:\*\* \[.*\((.*)\.ipynb", prose(name)) == [following]


def test_the_lessons_deals_can_be_won():
    boards = re.findall(r"sol\.play\(.*", code(*CARDS, "play"))
    assert len(boards) == 8
    for board in boards:
        start = run(board, {"sol": sol}).position
        assert start.play_all(sol.solve(start).moves).is_won


def test_the_first_game_is_won_whatever_a_newcomer_does():
    (board,) = re.findall(r"sol\.play\(.*", code("00-start-here"))
    start, dice = run(board, {"sol": sol}).position, random.Random(1)
    for _ in range(30):
        game = sol.Game(start)
        while not game.position.is_won:
            table = game.position
            game.play(
                dice.choice([m for m in table.legal_moves() if table.play(m) not in game.positions])
            )
            game.autoplay()
        assert sum(not turn.automatic for turn in game.turns) <= 25
