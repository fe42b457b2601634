"""On each system that docs/playing.md lists, `uv run` finds a wheel of every package."""

import sys

import pytest

from tests.install.commands import ROOT, find_uv, succeed

PYTHONS = ["3.11", "3.12", "3.13", "3.14", "3.15"]
# Each system's Pythons, and those of them that get numba.
SYSTEMS = {
    "x86_64-manylinux_2_28": (PYTHONS, PYTHONS),
    "aarch64-manylinux_2_28": (PYTHONS, PYTHONS),
    "x86_64-pc-windows-msvc": (PYTHONS, PYTHONS),
    "aarch64-pc-windows-msvc": (PYTHONS[1:], PYTHONS[1:-1]),
    "aarch64-apple-darwin": (PYTHONS, PYTHONS),
    "x86_64-apple-darwin": (PYTHONS, []),
}


def uv(*words):
    return succeed(find_uv(), *words, "--python", sys.executable, cwd=ROOT).stderr


@pytest.fixture(scope="module")
def lock(tmp_path_factory):
    """The versions that `uv run` installs. The file lists their wheels, so checking is offline."""
    path = tmp_path_factory.mktemp("platforms") / "pylock.toml"
    uv("export", "--no-emit-project", "--output-file", path)
    return path


@pytest.mark.parametrize("system", SYSTEMS)
def test_nothing_needs_compiling(system, lock, tmp_path):
    pythons, with_numba = SYSTEMS[system]
    for python in pythons:
        machine = "--python-platform", system, "--python-version", python, "--target", tmp_path
        plan = uv("pip", "install", "--dry-run", "--offline", "--no-build", "-r", lock, *machine)
        assert "jupyterlab==" in plan
        assert ("numba==" in plan) == (python in with_numba), python
