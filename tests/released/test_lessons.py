"""The lessons of 0.1.0. The command never overwrites a copy, so these are users' programs."""

import re
from pathlib import Path

import pytest

import solitaire as sol
from tests.course.reading import run

LESSONS = sorted(Path(__file__).with_name("lessons").glob("*.txt"))

# What the cells that end in plain Python values gave, in order.
VALUES = {
    "07": ["([AH>F, AS>F, AD>F, AC>3], False)", "('unknown', 300)", "('won', 41)"],
    "08": ["0.1162", "0.0064"],
    "09": ["True"],
}
PUZZLES = {"00": 3, "02": 10, "03": 4, "04": 6, "06": 4}


@pytest.fixture(autouse=True)
def _short_surveys(monkeypatch):
    """The same calls, on only their first deals."""

    def shortened(survey, most):
        def call(*arguments, **options):
            *others, deals = arguments
            return survey(*others, deals[:most], **options)

        return call

    for name, most in {"winnability": 12, "win_rate": 60, "race": 60}.items():
        monkeypatch.setattr(sol, name, shortened(getattr(sol, name), most))


@pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)
def test_a_lesson_runs_and_its_tasks_can_be_done(path):
    cells = re.findall(r"(?s)# %% (\w+)\n(.*?)(?=# %% |\Z)", path.read_text(encoding="utf-8"))
    names, values, puzzles = {}, [], 0
    for kind, source in cells:
        if kind == "answer":
            feedback = run(source, dict(names))
            assert feedback.right, feedback
            continue
        result = run(source, names)
        if "sol.lessons.check" in source:
            assert not result.right
        elif type(result) in (tuple, float, bool):
            values.append(repr(result))
        elif re.search(r"sol\.(puzzle|trap|find_every_move)\(", source):
            assert not result.solved
            for move in result.solution:
                result.play(move)
            assert result.solved
            puzzles += 1
    assert "sol" in names
    assert values == VALUES.get(path.stem[:2], [])
    assert puzzles == PUZZLES.get(path.stem[:2], 0)
