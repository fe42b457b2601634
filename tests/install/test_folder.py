"""What the command says about the learner's folder, and which notebooks it signs."""

import shutil
import sys

import nbformat
import pytest
from nbformat.sign import NotebookNotary

from solitaire import launch
from solitaire.command import editions, trust
from solitaire.launch import LESSONS, main


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    def run():
        monkeypatch.setattr(sys, "argv", ["solitaire", str(tmp_path / "mine"), "--copy-only"])
        main()
        return capsys.readouterr().out

    return run


def write(path, source, stamped=True):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source)])
    if stamped:
        editions.stamp(notebook)
    path.parent.mkdir(exist_ok=True)
    nbformat.write(notebook, path)


def test_only_a_copy_of_an_older_lesson_is_named(command, tmp_path, monkeypatch):
    kit, mine = tmp_path / "kit", tmp_path / "mine"
    monkeypatch.setattr(launch, "LESSONS", kit)
    names = ["untouched", "edited", "older", "unstamped", "damaged"]
    for name in names:
        write(kit / f"{name}.ipynb", "new = 1\nnew")
    command()
    edited = nbformat.read(mine / "edited.ipynb", 4)
    edited.cells[0].update(source="my_answer = 9", execution_count=3)
    nbformat.write(edited, mine / "edited.ipynb")
    write(mine / "older.ipynb", "old = 1")
    write(mine / "unstamped.ipynb", "old = 1", stamped=False)
    (mine / "damaged.ipynb").write_bytes(b"\xff[")
    before = {path: path.read_bytes() for path in mine.iterdir()}
    said = command()
    assert [name for name in names if f"{name}.ipynb" in said] == ["older", "unstamped"]
    assert {path: path.read_bytes() for path in mine.iterdir()} == before


def test_a_file_that_shadows_a_module_is_named(command, tmp_path):
    assert len(command().splitlines()) == 1
    (tmp_path / "mine/joblib").mkdir()
    (tmp_path / "mine/json").mkdir()  # A plain folder never wins over a module.
    for name in ("solitaire.py", "random.py", "numpy.py", "joblib/__init__.py", "my_player.py"):
        (tmp_path / "mine" / name).touch()
    warnings = command().splitlines()[1:]
    assert [line.split('"')[1] for line in warnings] == ["joblib", "numpy", "random", "solitaire"]


def test_only_lessons_as_they_were_built_are_signed(tmp_path, monkeypatch):
    """If a lesson is missing here, run tools/rebuild_notebooks.py on it."""
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter"))
    checkout = shutil.copytree(LESSONS, tmp_path / "notebooks")
    monkeypatch.setattr(trust, "LESSONS", checkout)
    write(checkout / "foreign.ipynb", "import this")
    changed = checkout / "play.ipynb"
    changed.write_bytes(changed.read_bytes().replace(b"import ", b"import  "))
    windows = checkout / "00-start-here.ipynb"
    windows.write_bytes(windows.read_bytes().replace(b"\n", b"\r\n"))
    trust.sign_lessons()
    with NotebookNotary() as notary:
        unsigned = {
            path.name
            for path in checkout.glob("*.ipynb")
            if not notary.check_signature(nbformat.read(path, 4))
        }
    assert unsigned == {"foreign.ipynb", "play.ipynb"}
