"""Words by which a teacher knows a task. A record has only its id."""

import json
import re
from collections.abc import Iterable, Iterator
from functools import cache

from ..command.places import LESSONS
from ..game.catalog import GAMES
from ..practice.sets import PuzzleSet
from ..practice.task_bank import BANKED, Entry, entries
from ..save_hook import OURS
from .checking import task_of


def task_names(wanted: Iterable[str], puzzles: PuzzleSet) -> dict[str, str]:
    names = lesson_tasks() | {
        puzzle.id: f"{puzzles.title or 'The set'}, puzzle {number}: {puzzle.question}"
        for number, puzzle in enumerate(puzzles, 1)
    }
    return {task: names.get(task) or _name_in_bank(task) or f"Task {task}" for task in wanted}


def in_bank(task: str) -> Entry | None:
    return next(filter(None, (entries(game).get(task) for game in BANKED)), None)


def _name_in_bank(task: str) -> str:
    if not (entry := in_bank(task)):
        return ""
    return f"{GAMES[entry.game].name} practice, level {entry.level}: {entry.theme} ({task[:4]})"


@cache
def lesson_tasks() -> dict[str, str]:
    """Each under the heading that it has in the kit's own notebooks."""
    return dict(pair for path in sorted(LESSONS.glob("*.ipynb")) for pair in _in(path.read_bytes()))


def _in(notebook: bytes) -> Iterator[tuple[str, str]]:
    cells = json.loads(notebook)["cells"]
    lesson = cells[0]["source"][0].removeprefix("# ").strip()
    for cell in (cell for cell in cells if cell["cell_type"] == "code"):
        for name in re.findall(r'\.check\("(.+?)"', "".join(cell["source"])):
            yield task_of(name).id, f'{lesson}, exercise "{name}"'
        for output in cell["outputs"]:
            if task := output.get("metadata", {}).get(OURS, {}).get("task"):
                asked = re.sub("^(Goal|Guess): ", "", output["data"]["text/plain"][0].strip())
                heading = cell["metadata"].get("answer", "").lower()
                yield task, f"{lesson}, {heading}: {asked}" if heading else f"{lesson}: {asked}"
