"""Running uv and other commands, for the tests that install the kit."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def find_uv():
    """Without uv the test is skipped, except in CI, where it fails."""
    uv = os.environ.get("UV") or shutil.which("uv")
    if not uv:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("This test needs uv.")
    return uv


def succeed(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done
