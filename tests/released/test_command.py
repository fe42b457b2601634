"""The command's flags in 0.1.0, and the module that installed Jupyter configs name."""

import re
import subprocess
import sys
from importlib.metadata import entry_points
from pathlib import Path

from solitaire import save_hook


def solitaire(*words):
    return subprocess.check_output([sys.executable, "-m", "solitaire", *words], text=True)


def test_the_command_copies_what_the_folder_lacks():
    Path("mine").mkdir()
    Path("mine/play.ipynb").write_text("my work")
    solitaire("mine", "--copy-only", "--port", "9999")
    released = {path.stem for path in Path(__file__).with_name("lessons").iterdir()}
    assert released <= {path.stem for path in Path("mine").glob("*.ipynb")}
    assert Path("mine/play.ipynb").read_text() == "my work"


def test_the_command_is_installed_and_has_a_version():
    (script,) = entry_points(group="console_scripts", name="solitaire")
    assert callable(script.load())
    assert re.match(r"\d+\.\d+\.\d+", solitaire("--version"))


def test_the_save_hook():
    output = {
        "metadata": {save_hook.OURS: {}},
        "data": {save_hook.WIDGET_VIEW: {}, "image/png": ""},
    }
    save_hook.keep_pictures({"cells": [{"outputs": [output]}]})
    assert list(output["data"]) == ["image/png"]
    assert save_hook._jupyter_server_extension_points() == [{"module": "solitaire.save_hook"}]
