"""A worksheet as data, for the browser to print. The browser has a font for every alphabet."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from ..scene.fit import Fan
from ..scene.geometry import scene_of
from .paper_tasks import HOW_TO_WRITE, paper_task, rule_line

_STEP = 38  # From one card of a column to the next, so that its rank and suit show.
_LEGEND = "Hollow suits (♡ ♢) are red, and solid suits (♣ ♠) are black. Gray cards are face down."


def printed(title: str, puzzles: Iterable[object], has_key: bool) -> dict[str, Any]:
    """web/table/paper.js draws it."""
    tasks = [paper_task(each) for each in puzzles]
    games = {task.table.rules.name: task.table.rules for task in tasks if task.table}
    notes = [f"{name}. {rule_line(rules)}" for name, rules in games.items()]
    return {
        "title": title or "Solitaire",
        "notes": notes + [f"{_LEGEND} {HOW_TO_WRITE}"] * bool(games),
        "tasks": [
            {
                "question": task.heading,
                "scene": task.table and asdict(scene_of(task.table, task.marks, Fan(_STEP))),
                "choices": task.choices,
                "blanks": task.blanks,
            }
            for task in tasks
        ],
        "key": [[task.answer, task.heading, task.why] for task in tasks if has_key],
    }
