"""The compiled search is cached, and the cache is never stale."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import solitaire

SOLVE = "import solitaire as sol; print(sol.solve(sol.deal('russian', 16)).verdict)"

# Stops at the notice, so that the test does not wait for a second compile.
NOTICE = "import sys; from solitaire.solver.solving import warm_up; warm_up(sys.exit)"


def test_the_first_compile_is_announced_and_lasts_until_any_part_changes(tmp_path):
    package = tmp_path / "solitaire"
    shutil.copytree(
        Path(solitaire.__file__).parent, package, ignore=shutil.ignore_patterns("__pycache__")
    )
    settings = {key: value for key, value in os.environ.items() if not key.startswith("NUMBA")}

    def run(code):
        return subprocess.run(
            [sys.executable, "-c", code],
            cwd=tmp_path,
            env=settings | {"NUMBA_CPU_NAME": "generic"},
            capture_output=True,
            text=True,
        )

    first = run(SOLVE)
    assert (first.stdout, first.stderr.count("Compiling the solver")) == ("won\n", 1)

    # The layers of a container image do not keep exact file times.
    for source in package.rglob("*.py"):
        os.utime(source, (10**9, 10**9))
    second = run(SOLVE)
    assert (second.stdout, second.stderr) == ("won\n", "")

    with (package / "solver" / "kernel" / "deadlock.py").open("a") as part:
        part.write("# A change in a file that holds no entry point.\n")
    assert "Compiling the solver" in run(NOTICE).stderr
