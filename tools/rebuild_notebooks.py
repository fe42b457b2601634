"""Run the notebooks and store their pictures: `uv run python tools/rebuild_notebooks.py [NAME…]`.

A notebook that has not changed comes out the same, byte for byte.
"""

import json
import os
import re
import sys
import tempfile
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from solitaire.command.editions import stamp
from solitaire.command.trust import record_checksums
from solitaire.lessons import task
from solitaire.lessons.checking import exercise_id
from solitaire.notation.files import write_file
from solitaire.practice.course import CONTENTS
from solitaire.practice.store import VARIABLE
from solitaire.save_hook import OURS, keep_pictures
from solitaire.solver.solving import warm_up

NOTEBOOKS = Path(__file__).parent.parent / "notebooks"
METADATA = {
    "kernelspec": {"name": "python3", "display_name": "Python 3 (ipykernel)", "language": "python"},
    "language_info": {"name": "python", "pygments_lexer": "ipython3"},
}


def entry(path: Path) -> dict[str, object]:
    """A lesson's line on the map of the course."""
    notebook, tasks = nbformat.read(path, as_version=4), {}
    title = notebook.cells[0].source.splitlines()[0].removeprefix("# ")
    place = title
    for cell in notebook.cells:
        if "step" in cell.metadata:
            place = f"{title}, {cell.source.splitlines()[0].lstrip('# ')}"
        if cell.cell_type == "code":
            for name in re.findall(r'\.check\("(.+?)"', cell.source):
                tasks[exercise_id(name)] = f'{title}, exercise "{name}"'
            for name in re.findall(r'lessons\.task\("(.+?)"', cell.source):
                tasks[name] = f"{place}: {task(name).activity.task.question}"
    ours = notebook.metadata[OURS]
    return {
        "file": path.name,
        "title": title,
        "about": ours["about"],
        "path": ours.get("path", ""),
        "tasks": tasks,
    }


def rebuild(path: Path) -> None:
    notebook = nbformat.read(path, as_version=4)
    with tempfile.TemporaryDirectory() as scratch:  # Some lessons write files.
        client = NotebookClient(
            notebook,
            kernel_name="python3",
            record_timing=False,
            store_widget_state=False,
            coalesce_streams=True,
        )
        client.execute(cwd=scratch, env=os.environ | {"TQDM_DISABLE": "1", VARIABLE: scratch})
    keep_pictures(notebook)
    notebook.metadata = nbformat.from_dict(METADATA | {OURS: notebook.metadata.get(OURS, {})})
    stamp(notebook)
    for number, cell in enumerate(notebook.cells, 1):
        cell.id = f"cell-{number}"
    write_file(path, nbformat.writes(notebook) + "\n")
    record_checksums(path)


def write_contents() -> None:
    lessons = [
        json.dumps(entry(path), ensure_ascii=False) for path in sorted(NOTEBOOKS.glob("*.ipynb"))
    ]
    write_file(CONTENTS, "[\n" + ",\n".join(lessons) + "\n]\n")


if __name__ == "__main__":
    write_contents()  # First, since the start page shows them.
    warm_up()  # Or its one-time notice would be stored in a lesson.
    for path in sorted(NOTEBOOKS.glob("*.ipynb")):
        if path.name.startswith(tuple(sys.argv[1:]) or ""):
            print(path.name, flush=True)
            rebuild(path)
