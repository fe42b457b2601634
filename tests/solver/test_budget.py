import subprocess
import sys
from types import SimpleNamespace

import numpy as np
import psutil
import pytest

import solitaire as sol
from solitaire.solver import memory
from solitaire.solver.hints import Guide
from solitaire.solver.solving import (
    DEFAULT_BUDGET,
    MAX_BUDGET,
    check_budget,
    decide,
    interactive_budget,
    solve,
)

GB = 10**9


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """A machine with 64 GB free. Call it to give it control groups."""
    monkeypatch.setattr(psutil, "virtual_memory", lambda: SimpleNamespace(available=64 * GB))
    monkeypatch.setattr(memory, "_OWN_GROUPS", tmp_path / "own")
    monkeypatch.setattr(memory, "_GROUPS", tmp_path)

    def write(files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(f"{text}\n")

    return write


@pytest.mark.parametrize("search", [solve, decide])
@pytest.mark.parametrize("bad", [0, -1, 2.5, True, "many", None, [5], MAX_BUDGET + 1])
def test_a_bad_budget_is_refused(search, bad):
    with pytest.raises(sol.LimitError, match=r"max_positions must be .* to 100,000,000"):
        search(sol.deal(sol.RUSSIAN, 1), bad)


@pytest.mark.parametrize("budget", [np.int32(5000), 1e6])
def test_any_whole_number_is_a_budget(budget):
    assert solve(sol.deal(sol.RUSSIAN, 16), budget).verdict == "won"
    assert sol.winnability(sol.RUSSIAN, [16], max_positions=budget).won == 1


def test_the_boards_budget_shrinks_to_fit_the_memory(machine):
    assert interactive_budget() == DEFAULT_BUDGET
    machine({"own": "0::/", "memory.max": GB // 20, "memory.current": 0})
    assert interactive_budget() < DEFAULT_BUDGET
    assert Guide().solution(sol.deal(sol.RUSSIAN, 16)).verdict == "won"


def test_without_control_groups_the_machine_decides(machine):
    assert check_budget(MAX_BUDGET) == MAX_BUDGET
    with pytest.raises(sol.LimitError, match=r"Each of 8 searches .* 64,000 MB are free"):
        check_budget(MAX_BUDGET, workers=8)


@pytest.mark.parametrize(
    "files",
    [
        {"own": "0::/", "memory.max": 2 * GB, "memory.current": GB},
        {
            "own": "0::/pod/lab",
            "pod/lab/memory.max": "max",
            "pod/lab/memory.current": GB,
            "pod/memory.max": 2 * GB,
            "pod/memory.current": 2 * GB,
            "pod/memory.stat": f"anon {GB}\ninactive_file {GB}",
        },
        {
            "own": "5:cpu,cpuacct:/docker/a\n4:memory:/docker/a",
            "memory/memory.limit_in_bytes": 2 * GB,
            "memory/memory.usage_in_bytes": GB,
        },
    ],
    ids=["version 2", "a parent's limit, with cached files", "version 1"],
)
def test_a_container_limit_counts(machine, files):
    machine(files)
    assert memory.free_memory() == GB
    with pytest.raises(sol.LimitError, match=r"1,000 MB are free.*lower max_positions"):
        solve(sol.deal(sol.RUSSIAN, 1), 10_000_000)


UNDER_ULIMIT = """
import resource, psutil, solitaire as sol

class ForTheGeneralSearch(sol.Rules):
    pass

def refusal(rules):
    try:
        sol.solve(sol.deal(rules, 91), 500_000)
    except sol.LimitError as error:
        return "max_positions" in str(error)

easy = sol.deal("russian", 16)
sol.solve(easy)
limit = psutil.Process().memory_info().vms + 5_000_000
resource.setrlimit(resource.RLIMIT_AS, (limit, limit))
print(refusal(sol.YUKON), sol.solve(easy).verdict)
print(refusal(ForTheGeneralSearch(sol.YUKON.layout, build="alternate-color")))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces ulimit -v")
def test_a_search_that_runs_out_of_memory_says_what_to_lower_and_frees_it():
    said = subprocess.check_output([sys.executable, "-c", UNDER_ULIMIT], text=True)
    assert said.split() == ["True", "won", "True"]
