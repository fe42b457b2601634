"""The steps of the build that need no Node."""

import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_output

from tools.website import output
from tools.website.lessons import Lesson


def table_cell(source, **metadata):
    shown = new_output("display_data", {"text/plain": ""}, metadata={"solitaire": {}})
    return new_code_cell(source, outputs=[shown], metadata=metadata)


def test_a_table_gets_only_the_cells_that_it_needs():
    cells = [
        new_code_cell("import math"),
        new_code_cell("n = 1\ndraw(n)"),
        new_code_cell("slow = survey()"),
        new_code_cell("n = n + 1"),
        table_cell("play(math.sqrt(n), lambda slow: slow)"),
        table_cell("play(1)", tags=["notebook-only"]),
    ]
    assert Lesson("01-a.ipynb", new_notebook(cells=cells)).tables() == {
        4: "import math\nn = 1\ndraw(n)\nn = n + 1\nplay(math.sqrt(n), lambda slow: slow)"
    }


def test_a_build_replaces_the_last_and_nothing_else(tmp_path):
    out = tmp_path / "out"
    for name in ("old", "new"):
        (tmp_path / name).mkdir()
        (tmp_path / name / f"{name}.html").touch()
        output.check(out)
        output.replace(out, tmp_path / name)
        (out / "CNAME").touch()
    assert output.files_in(out) == [".site-files", "CNAME", "new.html"]


def test_a_folder_of_other_files_is_refused(tmp_path):
    (tmp_path / "index.html").touch()
    with pytest.raises(FileExistsError):
        output.check(tmp_path)
