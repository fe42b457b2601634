import os
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

ROOT = Path(__file__).parents[2]
OWN_KERNEL = """
import nbclient, nbformat

def test_it():
    cell = nbformat.v4.new_code_cell("import os; os._exit(7)")
    nbclient.execute(nbformat.v4.new_notebook(cells=[cell]))
"""


@pytest.mark.skipif(os.name != "posix", reason="kills by a signal")
def test_a_failed_test_gives_its_dead_kernels_exit_code(tmp_path):
    shutil.copy(ROOT / "conftest.py", tmp_path)
    shutil.copytree(ROOT / "tests/kernels", tmp_path / "tests/kernels")
    (tmp_path / "test_own_kernel.py").write_text(OWN_KERNEL)
    cell = nbformat.v4.new_code_cell("import os; os.kill(os.getpid(), 9)")
    nbformat.write(nbformat.v4.new_notebook(cells=[cell]), tmp_path / "killed.ipynb")
    command = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", "--tb=short"]
    command += ["killed.ipynb", "test_own_kernel.py"]
    # Left alone, nbval would wait over half an hour for the dead kernel's reply.
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=600)
    assert "2 failed" in run.stdout
    assert [run.stdout.count(f"exit code {code}") for code in (-9, 7)] == [1, 1]
