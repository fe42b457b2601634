"""The wheel, installed in a clean environment away from the checkout."""

import os
import subprocess
import sys

import pytest

from tests.install.commands import ROOT, find_uv, succeed


def run(*command, cwd):
    return succeed(*command, cwd=cwd).stdout


@pytest.fixture(scope="module")
def scripts(tmp_path_factory):
    uv = find_uv()
    place = tmp_path_factory.mktemp("installed")
    run(uv, "build", "--out-dir", place, ROOT, cwd=place)
    run(uv, "venv", "--python", sys.executable, "env", cwd=place)
    pins = (ROOT / "binder/requirements.txt").read_text().replace("-e .", "")
    (place / "pins.txt").write_text(pins)
    (wheel,) = place.glob("*.whl")
    run(uv, "pip", "install", "--python", "env", "-c", "pins.txt", wheel, cwd=place)
    return place / "env" / ("Scripts" if os.name == "nt" else "bin")


def test_the_command_copies_and_never_overwrites(scripts, tmp_path):
    command, folder = scripts / "solitaire", tmp_path / "my class"
    count = len(list(ROOT.glob("notebooks/*.ipynb")))
    assert f"Copied {count} notebooks" in run(command, folder, "--copy-only", cwd=tmp_path)
    (folder / "play.ipynb").write_text("my work")
    (folder / "04-dnieper.ipynb").unlink()
    assert f"kept the {count - 1}" in run(command, "--copy-only", folder, cwd=tmp_path)
    assert (folder / "play.ipynb").read_text() == "my work"
    original = ROOT / "notebooks/04-dnieper.ipynb"
    assert (folder / original.name).read_text("utf-8") == original.read_text("utf-8")


def test_the_wheel_has_the_lab_extension_and_signs_its_lessons(scripts, tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path))
    code = """
from nbformat import read, sign
from solitaire.command import places, trust
trust.sign_lessons()
print(sign.NotebookNotary().check_signature(read(places.LESSONS / "play.ipynb", 4)))
print(*(path.name for path in places.LAB_FILES.rglob("*.js")))
"""
    assert run(scripts / "python", "-c", code, cwd=tmp_path).split() == ["True", "start.js"]


def test_help_version_and_a_bad_folder(scripts, tmp_path):
    command = scripts / "solitaire"
    assert "--copy-only" in run(command, "--help", cwd=tmp_path)
    assert run(command, "--version", cwd=tmp_path).count(".") == 2
    (tmp_path / "file").touch()
    refused = subprocess.run([command, "file"], cwd=tmp_path, capture_output=True, text=True)
    assert refused.stderr.startswith("solitaire: cannot put the lessons in file")


def test_the_wheel_has_the_board_the_lessons_and_the_save_hook(scripts, tmp_path):
    code = """
import solitaire as sol
from jupyter_server.extension.config import ExtensionConfigManager
from jupyter_core.paths import jupyter_config_path
board = sol.play(sol.lessons.game("A Russian win"))
settings = ExtensionConfigManager(read_config_path=jupyter_config_path())
print(board.status[:8], sol.draw(board).png()[1:4], settings.enabled("solitaire.save_hook"))
"""
    assert run(scripts / "python", "-c", code, cwd=tmp_path).strip() == "You won! b'PNG' True"
