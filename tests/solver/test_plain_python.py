"""With only the standard library, as in a browser, the same kernel gives the same answers."""

import subprocess
import sys

import pytest

import solitaire as sol

BARE = """
import sys
for name in "numpy numba matplotlib PIL ipywidgets anywidget psutil joblib tqdm".split():
    sys.modules[name] = None
"""

ANSWERS = """
import solitaire as sol
from solitaire.solver.solving import decide

found = [decide(sol.deal(game, 2), 600) for game in sol.CATALOG if sol.CATALOG[game].decks == 1]
# Past the first growth of each array, and on to the relaxed games.
found += [decide(sol.deal("yukon", 185), 20_000), sol.solve(sol.deal("klondike", 2)).moves]
small = sol.POCKET.but(ranks=4, layout=sol.Layout((0,) * 4, (4,) * 4))
players = [sol.players.random, sol.players.greedy, sol.players.sampler]
found.append(sol.race(small, players, [1, 2], jobs=JOBS).rows())
found.append(sol.win_rate("russian", sol.players.greedy, range(1, 20)))
found.append(sol.winnability("russian", range(1, 40)).rows())
found.append(sol.advise(sol.deal(small, 3)))
"""

BOARD = """
from itertools import count
import solitaire as sol
from solitaire.solver import hints, review, solving
from solitaire.solver.kernel import strategy

searched, Run = [], strategy.Run

def counting(*arguments):
    searched.append(Run(*arguments))
    return searched[-1]

strategy.Run = counting
hard = sol.deal("yukon", 91)
game = sol.players.play_out(hard, sol.players.greedy)
game.go_to(4)
for call in [
    lambda: hints.Guide().solution(hard),
    lambda: hints.verdicts_after(hard),
    lambda: hints.winnable_deal(sol.UKRAINIAN.but(groups="none"), count(1)),
    lambda: review.review(game),
]:
    searched.clear()
    call()
    assert 0 < sum(run.positions for run in searched) <= 1.01 * solving.interactive_budget()
print(solving.interactive_budget() < solving.DEFAULT_BUDGET)
"""


def run_bare(code):
    run = subprocess.run([sys.executable, "-c", BARE + code], capture_output=True, text=True)
    assert run.stderr == ""
    return run.stdout.strip()


def test_verdicts_counts_moves_and_advice_are_those_of_the_compiled_kernel():
    compiled = {"JOBS": 1}
    exec(ANSWERS, compiled)
    assert run_bare(f"JOBS = 2{ANSWERS}print(ascii(found))") == ascii(compiled["found"])


def test_each_kind_of_help_keeps_to_the_interactive_budget():
    smaller = "from solitaire.solver import budget as b; b.PLAIN = b.Costs(500, 10, 2000, 2000)"
    assert run_bare(smaller + BOARD) == "True"


@pytest.mark.parametrize("error", ["OSError", "ImportError", "AttributeError"])
def test_a_numba_that_cannot_load_is_done_without(error, tmp_path):
    (tmp_path / "numba.py").write_text(f"raise {error}('Could not load llvmlite.dll')")
    code = "import solitaire as sol; print(sol.solve(sol.deal('russian', 16)).positions)"
    positions = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path)
    assert int(positions) == sol.solve(sol.deal("russian", 16)).positions
