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
from pathlib import Path

import solitaire as sol
from solitaire.solver.solving import decide, warm_up

BUDGET = 2_000_000
BASELINE_BUDGET = 100_000_000  # Enough for it to decide every deal that is timed.

RACES = {"russian": 20_000, "dnieper": 500}
SPEED_FLOOR, SPEED_AIM = 3, 10  # The floor counts our dealing too; the aim is for the search alone.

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


def race(baseline, game, count):
    rules = sol.GAMES[game]
    deals, dealing = timed(lambda: [sol.deal(rules, n) for n in range(1, count + 1)])
    ours, searching = timed(lambda: [decide(deal, BUDGET)[0] for deal in deals])
    command, lines = [baseline, game, str(BASELINE_BUDGET)], "".join(map(as_line, deals))
    output, yardstick = timed(
        lambda: subprocess.run(command, input=lines, capture_output=True, text=True, check=True),
        child_time,
    )
    theirs = [line.split()[0] for line in output.stdout.splitlines()]
    differing = sum(a != b for a, b in zip(ours, theirs, strict=True))
    in_all, alone = yardstick / (dealing + searching), yardstick / searching
    holds = in_all >= SPEED_FLOOR and not differing and "unknown" not in ours
    print(
        f"{game} 1-{count:,}: {ours.count('won'):,} won, {ours.count('unknown')} undecided, "
        f"{differing} differ from the baseline. Baseline {yardstick:.2f} s, dealing "
        f"{dealing:.2f} s, search {searching:.2f} s: {in_all:.1f} times as fast with dealing, "
        f"{alone:.1f} without. {grade(holds, alone >= SPEED_AIM)}"
    )
    return holds


def coverage(game, count, floor, aim):
    verdicts, took = timed(
        lambda: [decide(sol.deal(game, n), BUDGET)[0] for n in range(1, count + 1)]
    )
    won, lost, unknown = map(verdicts.count, ("won", "lost", "unknown"))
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
    warm_up()
    held = [race(baseline, game, count) for game, count in RACES.items()]
    held += [coverage(game, *targets) for game, targets in HARD_GAMES.items()]
    return 0 if all(held) else 1


if __name__ == "__main__":
    sys.exit(main())
