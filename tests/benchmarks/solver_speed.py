"""How many deals the solver settles in a second: python -m tests.benchmarks.solver_speed

These are CPU times of one worker. They include dealing, and leave out compiling.
"""

import argparse
import time

import solitaire as sol
from solitaire.solver.solving import DEFAULT_BUDGET, warm_up

# How many deals, and how many positions each may take.
SIZES = {
    "russian": (20_000, DEFAULT_BUDGET),
    "dnieper": (500, DEFAULT_BUDGET),
    "easthaven": (200, DEFAULT_BUDGET),
    "yukon": (200, DEFAULT_BUDGET),
    "klondike3": (100, DEFAULT_BUDGET),
    sol.UKRAINIAN.but(suits=2, name="Ukrainian in two suits"): (30, 250_000),
    "double-yukon": (200, 250_000),
    "bim-bom": (20, 250_000),
    "double-ukrainian": (20, 250_000),
    "quadruple-yukon": (20, 250_000),
    sol.YUKON.but(allow=lambda view, move: True, name="Yukon with `allow`"): (10, 5_000),
}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, help="solve deals 1 to this, in every game")
    options = parser.parse_args()
    warm_up()
    sol.winnability(sol.POCKET, [1], progress=False)  # Imports what a survey needs.
    print("| Game | Deals | Deals a second | Positions a second |\n|---|--:|--:|--:|")
    for game, (count, budget) in SIZES.items():
        deals, began = range(1, (options.deals or count) + 1), time.process_time()
        survey = sol.winnability(game, deals, max_positions=budget, jobs=1, progress=False)
        seconds = time.process_time() - began
        positions = sum(row["positions"] for row in survey.rows())
        print(
            f"| {survey.rules.name} | {survey.total:,} | {rounded(survey.total / seconds)} "
            f"| {rounded(positions / seconds)} |",
            flush=True,
        )


def rounded(number):
    """To two significant digits, which is all that a timing is good for."""
    return f"{float(f'{number:.2g}'):,.10g}"


if __name__ == "__main__":
    main()
