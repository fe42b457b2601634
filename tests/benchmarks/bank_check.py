"""Judge the bank's tasks again, on arrangements of the hidden cards that mining never saw.

python -m tests.benchmarks.bank_check [GAME ...] [--arrangements 200]
"""

import argparse
from statistics import mean, median

from joblib import Parallel, delayed

import solitaire as sol
from tests.practice.fresh import leads


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=["russian", "yukon", "dnieper"])
    parser.add_argument("--arrangements", type=int, default=200)
    options = parser.parse_args()
    print("| Game | Tasks | By level | A blind guess | Lines | Median lead | Least | Widest tie |")
    for game in options.games:
        bank = sol.practice.bank(game)
        found = Parallel(n_jobs=-1)(delayed(leads)(task, options.arrangements) for task in bank)
        gaps, ties = zip(*found, strict=True)
        levels = [sum(task.level == level for task in bank) for level in range(1, 6)]
        cells = (
            sol.GAMES[game].name,
            len(bank),
            ", ".join(map(str, levels)),
            f"{mean(len(task.answers) / len(task.winnable) for task in bank):.0%}",
            sum(task.is_line for task in bank),
            *(f"{100 * share:.1f}" for share in (median(gaps), min(gaps), max(ties))),
        )
        print("|", " | ".join(map(str, cells)), "|", flush=True)


if __name__ == "__main__":
    main()
