"""Every activity works with the standard library alone, as it must on the site."""

import subprocess
import sys

CODE = """
import sys
absent = "numpy numba matplotlib PIL ipywidgets anywidget psutil joblib tqdm"
sys.modules |= dict.fromkeys(absent.split())
import solitaire as sol
from tests.activities.hands import drop, let_it_play, press, screen

board = sol.play("russian", 16)
drop(board, "JH>6")
press(board, "Show the win")
let_it_play(board)
puzzle, trap = sol.puzzle("Partial: yes\\n3S\\n2S", "put 2S on 3S"), sol.trap(
    sol.lessons.position("Which King")
)
drill = sol.find_every_move(sol.deal("russian", 1))
for task in (puzzle, trap, drill):
    for move in task.solution:
        drop(task, move)
stepper, shop = sol.replay(board), sol.workshop()
press(stepper, "Later")
press(shop, "build", "alternate-color")
real = sol.real_table(sol.deal("pocket", 31))
let_it_play(real)
lost = sol.where_did_i_lose(sol.lessons.game("A lost game"))
print(board.position.is_won, puzzle.solved, trap.solved, drill.solved, shop.rules.name)
print(len(screen(real)["sheets"][0]["rows"]) > 1, len(lost.moves))
"""


def test_activities_need_no_library():
    printed = subprocess.check_output([sys.executable, "-c", CODE], text=True)
    assert printed.split() == ["True"] * 4 + ["Yukon", "True", "19"]
