"""Run the notebooks and store their pictures: `uv run python tools/rebuild_notebooks.py [NAME…]`.

A notebook that has not changed comes out the same, byte for byte.
"""

import os
import sys
import tempfile
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from solitaire.command.editions import stamp
from solitaire.command.trust import record_checksums
from solitaire.save_hook import keep_pictures
from solitaire.solver.solving import warm_up
from solitaire.text.files import write_file

NOTEBOOKS = Path(__file__).parent.parent / "notebooks"
METADATA = {
    "kernelspec": {"name": "python3", "display_name": "Python 3 (ipykernel)", "language": "python"},
    "language_info": {"name": "python", "pygments_lexer": "ipython3"},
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
        client.execute(cwd=scratch, env=os.environ | {"TQDM_DISABLE": "1"})
    keep_pictures(notebook)
    notebook.metadata = nbformat.from_dict(METADATA)
    stamp(notebook)
    for number, cell in enumerate(notebook.cells, 1):
        cell.id = f"cell-{number}"
    write_file(path, nbformat.writes(notebook) + "\n")
    record_checksums(path)


if __name__ == "__main__":
    warm_up()  # Or its one-time notice would be stored in a lesson.
    for path in sorted(NOTEBOOKS.glob("*.ipynb")):
        if path.name.startswith(tuple(sys.argv[1:]) or ""):
            print(path.name, flush=True)
            rebuild(path)
