import os
import random
import threading
from itertools import count

import joblib
import pytest
from distributed import Client, LocalCluster

import solitaire as sol
from solitaire.surveys import workers

# As in a notebook: defined in __main__, and leaning on a helper and on Python's shared dice.
CELL = """
import random
import solitaire as sol

def score(view, move):
    return sol.players.effects(view, move).turns_up + random.random()

def mine(view):
    return max(view.legal_moves(), key=lambda move: score(view, move))
"""
ODD = sol.POCKET.but(build=lambda card, onto: onto.rank - card.rank == 2 and card.suit != onto.suit)


def from_a_cell(source=CELL):
    names = {"__name__": "__main__"}
    exec(source, names)
    return names["mine"]


@pytest.fixture
def cores(monkeypatch):
    """Two workers are allowed, however few cores run the tests."""
    monkeypatch.setattr(joblib, "effective_n_jobs", lambda jobs: 2)


def test_any_number_of_workers_gives_the_same_result(cores):
    mine = from_a_cell()
    alone = sol.race(ODD, [mine, sol.players.random], range(1, 41), jobs=1)
    solved = sol.winnability(ODD, range(1, 101), jobs=1)
    assert sol.race(ODD, [mine, sol.players.random], range(1, 41), jobs=2) == alone
    with joblib.parallel_config(backend="multiprocessing"):
        assert sol.winnability(ODD, range(1, 101), jobs=2) == solved


def test_workers_take_rules_that_are_functions_from_a_cell(cores):
    mine = from_a_cell("def mine(view, move):\n    return move.to != 2")
    rules = sol.POCKET.but(spaces=lambda card: card.color == "red")
    alone, shared = (sol.sweep(rules, "allow", [None, mine], range(1, 21), jobs=n) for n in (1, 2))
    assert alone == shared
    assert alone[None].won > alone[mine].won


@pytest.fixture
def processes(tmp_path_factory):
    """Runs a survey, and gives the processes that played in it."""

    def processes(jobs):
        folder = tmp_path_factory.mktemp("processes")

        def signing(view):
            (folder / str(os.getpid())).touch()
            return view.legal_moves()[0]

        sol.win_rate("pocket", signing, range(1, 31), jobs=jobs)
        return {int(path.name) for path in folder.iterdir()}

    return processes


def test_workers_are_called_in_only_for_a_long_job(processes, cores, monkeypatch):
    ticks = count()
    monkeypatch.setattr(workers, "perf_counter", lambda: next(ticks) / 10)  # 0.1 s a deal.
    assert processes(jobs=None) == {os.getpid()}
    monkeypatch.setattr(workers, "perf_counter", lambda: next(ticks))  # 1 s a deal.
    assert processes(jobs=None) > {os.getpid()}
    assert os.getpid() not in processes(jobs=2)


def test_only_the_cores_really_available_are_used(processes, monkeypatch):
    monkeypatch.setenv("LOKY_MAX_CPU_COUNT", "1")  # joblib reads a container's quota the same way.
    monkeypatch.setattr(workers, "LONG_SECONDS", -1)
    monkeypatch.setattr(workers, "TRIAL_SECONDS", -1)
    assert all(processes(jobs) == {os.getpid()} for jobs in (None, -1, 1, 64))


def test_the_first_failing_deal_is_reported_from_workers_too(cores):
    mine = from_a_cell("def mine(view):\n    return view.legal_moves()[view.cards_home > 8]")
    reports = []
    for jobs in (1, 2):
        with pytest.raises(sol.players.PlayerError, match="IndexError") as caught:
            sol.win_rate("pocket", mine, range(1, 301), jobs=jobs)
        reports.append((str(caught.value), caught.value.game.position))
    assert reports[0] == reports[1]


def test_a_player_that_cannot_be_sent_plays_here(cores):
    lock = threading.Lock()

    def mine(view):
        with lock:
            return random.choice(view.legal_moves())

    assert sol.win_rate("pocket", mine, range(1, 31), jobs=2) == sol.win_rate(
        "pocket", mine, range(1, 31), jobs=1
    )


def test_the_same_calls_run_on_a_dask_cluster():
    # Dask's own threads draw on Python's shared dice, so here a player needs the view's.
    mine = from_a_cell(CELL.replace("random.random()", "sol.players.dice(view).random() * move.to"))
    expected = sol.win_rate("pocket", mine, range(1, 41))
    settings = {"n_workers": 2, "threads_per_worker": 2, "dashboard_address": "127.0.0.1:0"}
    with (
        LocalCluster(host="127.0.0.1", **settings) as cluster,
        Client(cluster) as client,
        joblib.parallel_config(backend="dask"),
    ):
        assert workers.worker_count(None) == 4
        found = sol.win_rate("pocket", mine, range(1, 41))
        done = client.run(lambda dask_worker: dask_worker.state.executed_count)
    assert found == expected
    assert found.won and found.lost
    assert all(done.values())
