"""Mine the bank of tasks from real games: `uv run python tools/mine_tasks.py [GAME…]`.

It takes over an hour of CPU time, and gives the same bank each time.
"""

import sys

from joblib import Parallel, delayed
from mining.grading import as_task
from mining.judging import moments
from mining.picking import Found, picked

from solitaire.notation.files import write_file
from solitaire.practice.task_bank import FOLDER, as_line

FIRST_DEAL = 2_000_001
DEALS = {"russian": 148_000, "yukon": 23_000, "dnieper": 19_000}


def tasks_in(game: str, number: int) -> list[Found]:
    tasks = ((moment, as_task(moment)) for moment in moments(game, number))
    return [Found(task, moment) for moment, task in tasks if task]


def mine(game: str) -> None:
    numbers = range(FIRST_DEAL, FIRST_DEAL + DEALS[game])
    by_deal = Parallel(n_jobs=-1)(delayed(tasks_in)(game, number) for number in numbers)
    bank = picked(by_deal)
    write_file(FOLDER / f"{game}.jsonl", "".join(as_line(task, at.deal) for task, at in bank))
    print(f"{game}: {len(bank)} tasks, of {sum(map(len, by_deal))} found")


if __name__ == "__main__":
    for game in sys.argv[1:] or DEALS:
        mine(game)
