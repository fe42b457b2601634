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
from website.lessons import Lesson, read_lessons

from solitaire import POCKET, deal
from solitaire.command.editions import stamp
from solitaire.command.trust import record_checksums
from solitaire.lessons import task
from solitaire.lessons.checking import exercise_id
from solitaire.notation.files import write_file
from solitaire.players.suggestions import warm_up_advice
from solitaire.practice.contents import CONTENTS
from solitaire.practice.learners import VARIABLE
from solitaire.save_hook import OURS, keep_pictures
from solitaire.solver.solving import warm_up

NOTEBOOKS = Path(__file__).parent.parent / "notebooks"
METADATA = {
    "kernelspec": {"name": "python3", "display_name": "Python 3 (ipykernel)", "language": "python"},
    "language_info": {"name": "python", "pygments_lexer": "ipython3"},
}


def entry(lesson: Lesson) -> dict[str, object]:
    """A lesson's line on the map of the course."""
    cells, tasks = lesson.notebook.cells, {}
    title = cells[0].source.splitlines()[0].removeprefix("# ")
    for step in lesson.steps():
        for source in (cells[at].source for at in step.work if cells[at].cell_type == "code"):
            for name in re.findall(r'\.check\("(.+?)"', source):
                tasks[exercise_id(name)] = f'{title}, exercise "{name}"'
            for name in re.findall(r'lessons\.task\("(.+?)"', source):
                tasks[name] = f"{title}, {step.title}: {task(name).activity.task.question}"
    return {
        "file": lesson.file,
        "title": title,
        "about": lesson.notebook.metadata[OURS]["about"],
        "path": lesson.path,
        "tasks": tasks,
        "steps": {step.id: [step.title, step.task] for step in lesson.steps()},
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
    lessons = [json.dumps(entry(each), ensure_ascii=False) for each in read_lessons()]
    write_file(CONTENTS, "[\n" + ",\n".join(lessons) + "\n]\n")


if __name__ == "__main__":
    write_contents()  # First, since the start page shows them.
    # Or a one-time notice of compiling would be stored in a lesson.
    warm_up()
    warm_up_advice(deal(POCKET, 1))
    for path in sorted(NOTEBOOKS.glob("*.ipynb")):
        if path.name.startswith(tuple(sys.argv[1:]) or ""):
            print(path.name, flush=True)
            rebuild(path)
