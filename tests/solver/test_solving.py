"""What `solve` promises beyond a true verdict."""

import _thread
import dataclasses
import pickle
import signal
import subprocess
import sys
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import accumulate

import pytest

import solitaire as sol
from solitaire.solver.budget import COMPILED
from solitaire.solver.detours import without_detours
from solitaire.solver.hints import verdicts_after
from solitaire.solver.kernel import running
from solitaire.solver.solving import DEFAULT_BUDGET, decide, solve
from solitaire.solver.tidying import tidied
from tests.solver.oracle import wins

WINNABLE, LOST = sol.deal(sol.RUSSIAN, 16), sol.deal(sol.RUSSIAN, 1)
HARD = sol.deal(sol.YUKON, 91)


def test_a_solution_is_frozen_and_can_be_kept():
    found = solve(WINNABLE)
    kept = pickle.loads(pickle.dumps(found))
    assert (kept, kept.moves, kept.start) == (found, found.moves, WINNABLE)
    assert f"{len(found.moves)} moves" in repr(found)
    with pytest.raises(dataclasses.FrozenInstanceError):
        found.verdict = "lost"


def test_a_verdict_is_and_prints_as_a_plain_word():
    verdict = solve(LOST).verdict
    assert {"lost": 1}[verdict] and f"{verdict} {[verdict]}" == "lost ['lost']"


HELD = """
import tracemalloc, solitaire as sol
sol.solve(sol.deal(sol.YUKON, 185), 20_000)  # What loads only once is not the search's memory.
tracemalloc.start()
found = sol.solve(sol.deal(sol.YUKON, 25), 200_000)
print(*tracemalloc.get_traced_memory())
assert found.start.play_all(found.moves).is_won
"""


def test_a_solution_holds_none_of_the_searchs_memory():
    # tracemalloc counts the whole process, so other tests' threads must not be in it.
    held, peak = map(int, subprocess.check_output([sys.executable, "-c", HELD]).split())
    assert held < peak / 100


def test_a_won_game_needs_no_moves():
    found = solve(WINNABLE.play_all(solve(WINNABLE).moves), 1)
    assert (found.verdict, found.moves) == ("won", [])


@pytest.mark.parametrize("budget", [1, 2, 4096, 4097, 19_999, 20_000, 70_000])
def test_an_unknown_uses_exactly_its_budget(budget):
    assert decide(HARD, budget) == ("unknown", budget)


@pytest.mark.parametrize("position", [WINNABLE, sol.deal(sol.DNIEPER, 4)])
def test_the_positions_reported_are_just_enough(position):
    verdict, positions = decide(position)
    assert decide(position, positions) == (verdict, positions)
    assert decide(position, positions - 1) == ("unknown", positions - 1)


def test_threads_do_not_disturb_each_other():
    deals = [sol.deal(sol.DNIEPER, number) for number in range(1, 40)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(decide, deals)) == list(map(decide, deals))


def test_a_long_search_can_be_interrupted_and_leaves_nothing_behind(monkeypatch):
    before, advance, counts = solve(WINNABLE), running.advance, [0]

    def stop_soon(*arguments):
        verdict, positions = advance(*arguments)
        counts.append(positions)
        if positions > 400_000:
            _thread.interrupt_main()
        return verdict, positions

    monkeypatch.setattr(running, "advance", stop_soon)
    signal.signal(signal.SIGINT, signal.default_int_handler)  # A shell's background job ignores it.
    with pytest.raises(KeyboardInterrupt):
        solve(HARD, 2_000_000)
    assert counts[-1] < 600_000
    assert solve(WINNABLE) == before


def test_memory_stays_within_what_the_budget_check_expects():
    budget = 600_000  # Just past a doubling of the hash table.
    tracemalloc.start()
    try:
        assert decide(sol.deal("klondike3", 54), budget)[0] == "unknown"
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert 0.8 < peak / (budget * COMPILED.bytes_a_position) <= 1
    assert DEFAULT_BUDGET * COMPILED.bytes_a_position < 500 * 10**6


@pytest.mark.parametrize("search", [solve, decide, verdicts_after])
@pytest.mark.parametrize(
    ("table", "cause"),
    [
        (LOST.view(), "View hides"),
        (sol.Position.from_text("Partial: yes\nAS\n2S", sol.RUSSIAN), "partial"),
        (sol.RUSSIAN.name, "needs a position"),
        (None, "needs a position"),
    ],
)
def test_only_whole_positions_are_taken(search, table, cause):
    with pytest.raises(sol.SolitaireError, match=cause):
        search(table)


@pytest.mark.parametrize(
    "game", ["yukon", "dnieper", "alaska", "klondike3", "easthaven", "panopticon"]
)
def test_a_winning_line_has_no_loop_and_no_move_to_spare(game):
    start = sol.deal(game, 2)
    moves = solve(start).moves
    positions = list(accumulate(moves, sol.Position.play, initial=start))
    assert len(set(positions)) == len(positions)
    for at in range(len(moves)):
        with suppress(sol.IllegalMoveError):
            assert not wins(positions[at], moves[at + 1 :])


@pytest.mark.parametrize("tidy", [tidied, without_detours])
def test_tidying_removes_detours(tidy):
    start = sol.Position.from_text(
        "Foundations: C-K D-K H-Q S-J\n<QS> KS\nKH\n:\n:\n:\n:\n:", sol.YUKON
    )
    game = sol.Game(start)
    for move in ["KH>5", "KS>3", "KS>4", "QS>5", "QS>F", "KH>6", "KH>F", "KS>F"]:
        game.play(move)
    moves = tidy(start, game.moves)
    assert wins(start, moves)
    assert len(moves) == 4
