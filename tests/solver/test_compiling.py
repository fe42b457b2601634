"""The compiled search is cached. The cache is never stale, and never in the way."""

import errno
import os
import runpy
import subprocess
import sys

import pytest
from numba.core.caching import IndexDataCacheFile

from solitaire.solver.kernel import native

SOURCE = """
from solitaire.solver.kernel.runtime import entry_point

@entry_point
def double(number):
    return 2 * number
"""


@pytest.fixture
def compiles(tmp_path, monkeypatch):
    """Loads a tiny kernel afresh, uses it, and tells whether that meant compiling it."""
    (tmp_path / "tiny.py").write_text(SOURCE)
    monkeypatch.setattr(native, "__file__", str(tmp_path / "native.py"))
    monkeypatch.setattr("numba.config.CACHE_DIR", "")

    def load():
        notices = []
        with native.announcing(lambda: notices.append("compiling")):
            assert runpy.run_path(str(tmp_path / "tiny.py"), run_name="os")["double"](21) == 42
        return bool(notices)

    return load


def test_a_new_process_loads_the_real_search_when_it_is_needed_and_does_not_compile():
    code = """
import sys, solitaire as sol
from solitaire.solver import hints, review
guide = hints.Guide()
assert not {"numba", "psutil"} & set(sys.modules)
print(guide.solution(sol.deal("russian", 16)).verdict)
"""
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (run.stdout, run.stderr) == ("won\n", "")


def test_the_cache_lasts_until_any_file_of_the_kernel_changes(compiles, tmp_path):
    assert compiles()
    os.utime(tmp_path / "tiny.py", (10**9, 10**9))  # A container image does not keep file times.
    assert not compiles()
    (tmp_path / "part.py").write_text("# A file that holds no entry point.\n")
    assert compiles()


@pytest.mark.parametrize("kind", ["nbi", "nbc"])
@pytest.mark.parametrize("kept", [0, 40])
def test_a_damaged_cache_is_replaced(compiles, tmp_path, kind, kept):
    compiles()
    (file,) = tmp_path.rglob(f"*.{kind}")
    file.write_bytes(file.read_bytes()[:kept])
    assert compiles()
    assert not compiles()


@pytest.mark.parametrize("kind", ["nbi", "nbc"])
@pytest.mark.parametrize("share", [0.1, 0.4, 0.7, 0.999])
def test_a_cache_with_one_wrong_bit_is_replaced(compiles, tmp_path, kind, share):
    compiles()
    (file,) = tmp_path.rglob(f"*.{kind}")
    content = bytearray(file.read_bytes())
    content[int(share * len(content))] ^= 1
    file.write_bytes(content)
    assert compiles()
    assert not compiles()


def test_a_full_disk_only_costs_a_compile_each_time(compiles, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(IndexDataCacheFile, "_open_for_write", full)
    assert compiles()
    assert compiles()
