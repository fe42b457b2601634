"""The lessons' tasks. They are data, so that no answer shows in a notebook's source."""

from ..hosts import calls
from ..wording.words import choose
from .tables import read_data, read_options


def task(name: str) -> calls.Task:
    """A task from the lessons, such as "move/knot". Its `.answer()` is a picture for a teacher."""
    tasks = read_data("tasks.toml")
    name = choose(name, tasks, "a task from the lessons")
    options = read_options(tasks[name])
    kind = options.pop("kind")
    if kind != "question" and "table" in options:
        options["position"] = options.pop("table")
    made: calls.Task = getattr(calls, kind)(**options, name=name)
    return made
