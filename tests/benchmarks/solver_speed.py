"""Measures the solver against its targets: python tests/benchmarks/solver_speed.py BASELINE

BASELINE is a built yardstick: a plain depth-first solver in C++ that is no part of this project.
It is run as `BASELINE GAME MAX_POSITIONS`, reads a deal a line as `as_line` writes them, and
prints a line a deal that starts with "won", "lost" or "unknown".

Times are CPU times of one thread, without compiling. The exit status is 1 if a floor is missed.
"""

import argparse
import resource
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from statistics import median

import solitaire as sol

BUDGET = 2_000_000
BASELINE_BUDGET = 100_000_000  # Enough for it to decide every deal that is timed.

# The deals, and the floor and the aim for how many times as fast as the baseline a survey is.
RACES = {"russian": (20_000, 6, 10), "dnieper": (500, 14, 14)}
MAX_SOLVE_MS = 6  # What KPat takes for a typical Yukon deal.

# The deals, and the floor and the aim for the percentage that is left undecided.
HARD_GAMES = {"yukon": (200, 8, 1), "klondike3": (300, 12, 3), "easthaven": (200, 12, 3)}


def as_line(position):
    columns = [
        " ".join([f"<{card.code}>" for card in down] + [card.code for card in up])
        for down, up in position.columns
    ]
    return " | ".join(columns) + " # " + " ".join(card.code for card in position.stock) + "\n"


def timed(work, clock=time.process_time):
    began = clock()
    return work(), clock() - began


def child_time():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def grade(meets_floor, meets_aim):
    return "MISSES THE FLOOR" if not meets_floor else "meets the aim" if meets_aim else "floor only"


def survey(game, count):
    deals = range(1, count + 1)
    return timed(lambda: sol.winnability(game, deals, max_positions=BUDGET, jobs=1, progress=False))


def race(baseline, game, count, floor, aim):
    ours, took = survey(game, count)
    command = [baseline, game, str(BASELINE_BUDGET)]
    lines = "".join(as_line(sol.deal(game, number)) for number in ours.numbers)
    output, yardstick = timed(
        lambda: subprocess.run(command, input=lines, capture_output=True, text=True, check=True),
        child_time,
    )
    theirs = [line.split()[0] for line in output.stdout.splitlines()]
    differing = sum(a != b for a, b in zip(ours.verdicts.values(), theirs, strict=True))
    times = yardstick / took
    holds = times >= floor and not differing and not ours.unknown
    print(
        f"{game} 1-{count:,}: {ours.won:,} won, {ours.unknown} undecided, {differing} differ from "
        f"the baseline. Baseline {yardstick:.2f} s, survey {took:.2f} s: {times:.1f} times as "
        f"fast. {grade(holds, times >= aim)}"
    )
    return holds


def one_deal():
    deals = [sol.deal(sol.YUKON, number) for number in range(1, 102)]
    solving = 1000 * median(timed(partial(sol.solve, deal))[1] for deal in deals)
    in_all = 1000 * median(timed(lambda deal=deal: sol.solve(deal).moves)[1] for deal in deals)
    holds = solving < MAX_SOLVE_MS
    print(
        f"sol.solve, median of yukon 1-101: {solving:.1f} ms, or {in_all:.1f} ms with its moves. "
        f"{grade(holds, holds)}"
    )
    return holds


def coverage(game, count, floor, aim):
    found, took = survey(game, count)
    won, lost, unknown = found.won, found.lost, found.unknown
    percent = 100 * unknown / count
    print(
        f"{game} 1-{count:,}: {won} won, {lost} lost, {unknown} undecided ({percent:.1f}%) "
        f"in {took:.1f} s. {grade(percent <= floor, percent <= aim)}"
    )
    return percent <= floor


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("baseline", type=Path)
    baseline = parser.parse_args().baseline.resolve()
    if not baseline.is_file():
        parser.error(f"there is no program at {baseline}")
    sol.winnability(sol.POCKET, [1])  # Loads the solver.
    held = [race(baseline, game, *targets) for game, targets in RACES.items()]
    held.append(one_deal())
    held += [coverage(game, *targets) for game, targets in HARD_GAMES.items()]
    return 0 if all(held) else 1


if __name__ == "__main__":
    sys.exit(main())
