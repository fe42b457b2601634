"""What loads, the pinned versions, and the command."""

import ast
import re
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest

from solitaire.launch import main

ROOT = Path(__file__).parents[2]


def test_importing_the_kit_and_playing_loads_nothing_heavy():
    code = """
import sys, solitaire as sol
sol.deal("russian", 1).play("AH>6").to_text()
print(*sys.modules.keys() & {"numba", "matplotlib", "ipywidgets", "numpy"}, end="|")
sol.play("russian", 1)
print(*sys.modules.keys() & {"numba", "matplotlib.pyplot"}, end="|")
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "||"


def test_binder_installs_the_tested_versions():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    tested = project["tool"]["uv"]["constraint-dependencies"]
    lines = (ROOT / "binder/requirements.txt").read_text().splitlines()
    assert {"-e .", *tested} <= set(lines)
    needed = {re.split("[<>]", need)[0] for need in project["project"]["dependencies"]}
    assert needed <= {pin.split("==")[0] for pin in tested}


def imported_packages():
    for path in ROOT.glob("solitaire/**/*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.split(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.split(".")[0]


def test_every_imported_package_is_declared_with_a_lower_bound():
    needs = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    declared = {need.split(">=")[0] for need in needs}
    providers = packages_distributions()
    ours = {"solitaire", "kernel_library"}  # The site's JavaScript makes the second.
    outside = set(imported_packages()) - {*ours, *sys.stdlib_module_names}
    needed = {providers.get(name, [name])[0].lower().replace("_", "-") for name in outside}
    assert needed - declared == set()
    assert "numba" in needed


@pytest.mark.parametrize(
    ("words", "for_lab"),
    [
        ("mine --port 9999", "--port 9999"),
        ("--port 9999 mine", "--port 9999"),
        ("--no-browser mine --port=9999", "--no-browser --port=9999"),
        ("--ServerApp.base_url /x mine", "--ServerApp.base_url /x"),
    ],
)
def test_other_options_go_to_jupyterlab(words, for_lab, tmp_path, monkeypatch):
    opened = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("JUPYTER_PATH", "")
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter"))
    monkeypatch.setattr("jupyterlab.labapp.LabApp.launch_instance", opened.extend)
    monkeypatch.setattr(sys, "argv", ["solitaire", *words.split()])
    main()
    ours = ("--LabApp.", "--ServerApp.root_dir", "--allow-root")
    assert [option for option in opened if not option.startswith(ours)] == for_lab.split()
    assert f"--ServerApp.root_dir={tmp_path / 'mine'}" in opened


def test_a_misspelled_option_of_ours_is_refused(capsys, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["solitaire", "--copyonly", "mine"])
    with pytest.raises(SystemExit):
        main()
    assert "--copyonly" in capsys.readouterr().err
