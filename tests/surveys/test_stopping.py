"""Stop, dead workers, and other ways for a survey to end early."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from queue import Empty

import joblib
import pytest
from jupyter_client.manager import start_new_kernel

import solitaire as sol

greedy = sol.players.greedy
posix_only = pytest.mark.skipif(os.name != "posix", reason="signals a process group")

NOTEBOOK = """
import joblib, solitaire as sol
from solitaire.surveys import stopping
joblib.effective_n_jobs = lambda jobs: 2
stopping.STUCK_SECONDS, stopping._SEARCH_SECONDS = -1, 0.5
fatal = sol.deal("pocket", 9).view()

def mine(view):
    while view == fatal:
        open("stuck", "w").close()
    return sol.players.greedy(view)
"""


@pytest.fixture(autouse=True)
def two_cores(monkeypatch):
    monkeypatch.setattr(joblib, "effective_n_jobs", lambda jobs: 2)


def test_an_interrupt_leaves_every_player_the_same_finished_deals():
    fatal = sol.deal("russian", 41).view()

    def stopped(view):
        if view == fatal:
            raise KeyboardInterrupt
        return greedy(view)

    first, second = race = sol.race("russian", [greedy, stopped], range(1, 101), jobs=1)
    assert first.interrupted and second.interrupted and sol.last_stopped() == race
    assert first.rows() == sol.win_rate("russian", greedy, range(1, 41)).rows()
    assert second.verdicts == first.verdicts
    with pytest.raises(KeyboardInterrupt):  # With nothing done, there is nothing to keep.
        sol.win_rate("russian", stopped, [41], jobs=1)


@posix_only
def test_one_stop_ends_the_cell_keeps_the_result_and_names_the_loop(tmp_path):
    """The folder also holds a random.py, which workers must not take for Python's."""
    manager, client = start_new_kernel(cwd=str(tmp_path))

    def next_message():
        for _ in range(120):
            with suppress(Empty):
                return client.get_iopub_msg(timeout=1)
            assert manager.is_alive()
        pytest.fail("The kernel does not answer.")

    def run(code, stop=False):
        printed, cell = [], client.execute(code, stop_on_error=False)
        for _ in range(1200 * stop):
            if (tmp_path / "stuck").exists():
                break
            time.sleep(0.1)
        if stop:
            time.sleep(0.5)  # For the other worker to hand in the deals before.
            manager.interrupt_kernel()
        while True:
            message = next_message()
            content = message["content"]
            printed += [content.get("text", ""), content.get("ename", "")]
            if message["parent_header"].get("msg_id") == cell and "idle" in content.values():
                (tmp_path / "stuck").unlink(missing_ok=True)
                return "".join(printed)

    try:
        assert run(NOTEBOOK) == ""
        (tmp_path / "random.py").write_text("print('mine')")
        for jobs in (1, 2):
            survey = f"sol.win_rate('pocket', mine, range(1, 99), jobs={jobs})"
            said = run(f"first = {survey}; second = {survey}", stop=True)
            assert "deal 9" in said and "in mine" in said and said.endswith("Stopped")
            assert "Traceback" not in said and "could not start" not in said
            kept = "first is sol.last_stopped(), 0 < first.total < 9, 'second' in dir()"
            assert run(f"print({kept}, sol.win_rate('pocket', mine, [1]).total)") == (
                "True True False 1\n"
            )
    finally:
        client.stop_channels()
        manager.shutdown_kernel()


@posix_only
def test_stop_while_the_workers_start_prints_no_traceback():
    script = """
import joblib, os, signal, time, solitaire as sol
from joblib.externals.loky.process_executor import ProcessPoolExecutor as Pool
signal.signal(signal.SIGINT, signal.default_int_handler)
joblib.effective_n_jobs = lambda jobs: 2
start = Pool._adjust_process_count

def start_and_stop(pool):
    start(pool)
    time.sleep(0.2)  # The workers are now importing.
    os.killpg(0, signal.SIGINT)
    time.sleep(0.2)

Pool._adjust_process_count = start_and_stop
try:
    sol.win_rate("pocket", sol.players.greedy, range(1, 10**6), jobs=2)
except KeyboardInterrupt:
    print("stopped")
"""
    run = subprocess.run(
        [sys.executable, "-c", script], start_new_session=True, capture_output=True, text=True
    )
    assert (run.stdout, run.stderr) == ("stopped\n", "")


def killer(number, once=None):
    fatal = sol.deal("pocket", number).view()

    def player(view):
        if view == fatal and not (once and once.exists()):
            if once:
                once.touch()
            os.kill(os.getpid(), signal.SIGTERM)
        return sol.players.greedy(view)

    return player


def test_a_killed_worker_is_replaced(tmp_path):
    survey = sol.win_rate("pocket", killer(30, tmp_path / "once"), range(1, 61), jobs=2)
    assert (tmp_path / "once").exists()
    assert survey.verdicts == sol.win_rate("pocket", greedy, range(1, 61), jobs=1).verdicts


def test_a_deal_that_always_kills_its_worker_ends_the_survey_with_a_reason(capsys):
    survey = sol.win_rate("pocket", killer(30), range(1, 61), jobs=2)
    assert survey.interrupted and 0 < survey.total < 30
    assert f"deal {survey.total + 1} " in capsys.readouterr().err


def test_a_player_that_workers_cannot_load_plays_here(capsys):
    class Homebody:
        def __call__(self, view):
            return greedy(view)

        def __reduce__(self):
            return int, ("not a number",)

    assert sol.win_rate("pocket", Homebody(), range(1, 9), jobs=2).total == 8
    assert capsys.readouterr().err
