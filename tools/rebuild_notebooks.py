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
from solitaire.lessons.checking import exercise_id
from solitaire.notation.files import write_file
from solitaire.practice.progress import CONTENTS
from solitaire.practice.store import VARIABLE
from solitaire.save_hook import OURS, keep_pictures
from solitaire.solver.solving import warm_up

NOTEBOOKS = Path(__file__).parent.parent / "notebooks"
METADATA = {
    "kernelspec": {"name": "python3", "display_name": "Python 3 (ipykernel)", "language": "python"},
    "language_info": {"name": "python", "pygments_lexer": "ipython3"},
}


def write_answers(notebook: nbformat.NotebookNode) -> None:
    """After the cell tagged "answers", put one for each task: the task's own code, and `.answer()`.

    A task is a code cell with an "answer" in its metadata, which is the heading for its answer.
    """
    cells = [cell for cell in notebook.cells if "answer" not in cell.metadata.get("tags", ())]
    answers = []
    for cell in cells:
        if heading := cell.metadata.get("answer"):
            hidden = {"tags": ["answer"], "jupyter": {"source_hidden": True}}
            code = cell.source.split("\n", 1)[1]  # Without its comment, which shows when collapsed.
            source = f"# {heading}\n{code}.answer({json.dumps(heading, ensure_ascii=False)})"
            answers.append(nbformat.v4.new_code_cell(source, metadata=hidden))
    for at, cell in enumerate(cells, 1):
        if "answers" in cell.metadata.get("tags", ()):
            notebook.cells = cells[:at] + answers + cells[at:]


def entry(path: Path) -> dict[str, object]:
    """A lesson's line in the list of lessons."""
    notebook, tasks = nbformat.read(path, as_version=4), {}
    title = notebook.cells[0].source.splitlines()[0].removeprefix("# ")
    for cell in (cell for cell in notebook.cells if cell.cell_type == "code"):
        for name in re.findall(r'\.check\("(.+?)"', cell.source):
            tasks[exercise_id(name)] = f'{title}, exercise "{name}"'
        place = ", ".join(filter(None, (title, cell.metadata.get("answer", "").lower())))
        marks = [output.get("metadata", {}).get(OURS, {}) for output in cell.outputs]
        tasks |= {mark["task"]: f"{place}: {mark.get('asks')}" for mark in marks if "task" in mark}
    about = notebook.metadata[OURS]["about"]
    return {"file": path.name, "title": title, "about": about, "tasks": tasks}


def rebuild(path: Path) -> None:
    notebook = nbformat.read(path, as_version=4)
    write_answers(notebook)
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
    write_contents()  # The start page shows the titles. The tasks are known only afterward.
    warm_up()  # Or its one-time notice would be stored in a lesson.
    for path in sorted(NOTEBOOKS.glob("*.ipynb")):
        if path.name.startswith(tuple(sys.argv[1:]) or ""):
            print(path.name, flush=True)
            rebuild(path)
    write_contents()
