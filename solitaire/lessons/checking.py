"""Checking a learner's answer. No wrong answer raises, so that Run All goes on."""

import inspect
import linecache
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from html import escape
from pathlib import Path
from types import FunctionType
from typing import Any

from ..core.errors import SolitaireError
from ..practice.puzzles import task_id
from ..practice.tasks import Tries
from ..wording.words import choose
from .exercises import EXERCISES, Stopped, Unfinished

_COLORS = {"Right": "#2e9e5b", "Not yet": "#d9822b", "Your turn": "#8a93a0", "Stopped": "#8a93a0"}


@dataclass(frozen=True)
class Feedback:
    verdict: str  # One of the keys of _COLORS.
    words: str

    @property
    def right(self) -> bool:
        return self.verdict == "Right"

    def __repr__(self) -> str:
        return f"{self.verdict}. {self.words}"

    def _repr_html_(self) -> str:
        style = f"border-left: 5px solid {_COLORS[self.verdict]}; padding: 6px 10px"
        words = f"<b>{self.verdict}.</b> {escape(self.words)}"
        return f'<div class="mathjax_ignore" style="{style}">{words}</div>'


def check(exercise: str, answer: object) -> Feedback:
    """Say whether `answer` is right, and if not, why. `...` stands for no answer yet."""
    name = choose(exercise, EXERCISES, "an exercise")
    feedback = _judged(EXERCISES[name], answer)
    if result := {"Right": "solved", "Not yet": "missed"}.get(feedback.verdict):
        typed = str(answer) if isinstance(answer, int | float | str) else ""
        Tries(exercise_id(name)).log(result, typed, code=_code_of(answer))
    return feedback


def _code_of(answer: object) -> str:
    """The cell that asked for the check. A function from an earlier cell comes before it."""
    file = sys._getframe(2).f_code.co_filename
    cell, earlier = "".join(linecache.getlines(file)), ""
    if Path(file).is_file():  # It is a whole program, and no cell.
        cell = ""
    with suppress(OSError, TypeError):
        earlier = inspect.getsource(answer) if isinstance(answer, FunctionType) else ""
    return (cell if earlier.strip() in cell else f"{earlier}\n{cell}").strip()


def exercise_id(exercise: str) -> str:
    return task_id("", "exercise", choose(exercise, EXERCISES, "an exercise"))


def _judged(judge: Callable[[Any], str], answer: object) -> Feedback:
    try:
        if answer is ...:
            raise Unfinished
        return Feedback("Right", judge(answer))
    except Unfinished:
        return Feedback(
            "Your turn", "Put your answer in place of the three dots, and run the cell."
        )
    except Stopped:
        return Feedback("Stopped", "Your answer was not checked. Run the cell again to check it.")
    except SolitaireError as error:
        return Feedback("Not yet", str(error))
    except Exception as error:
        return Feedback("Not yet", f"Trying your answer raised {type(error).__name__}: {error}")
