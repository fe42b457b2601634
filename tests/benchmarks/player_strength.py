"""Measures the players' strength and cost for docs/players.md. Fails if a floor is missed.

python tests/benchmarks/player_strength.py [russian] [dnieper] [cost] [--jobs 1]

It also records the deals that each player won, which lesson 08 charts.
"""

import argparse
import json
import statistics
import time

import solitaire as sol
from solitaire.lessons.recorded import RECORD
from solitaire.solver.solving import warm_up
from solitaire.surveys.intervals import wilson
from solitaire.text.files import write_file

random, greedy, sampler = sol.players.random, sol.players.greedy, sol.players.sampler

# No deal from here on was used to tune a player.
FIRST = 1_000_001

# For each game: a player, how many deals it plays, and the floor for its win rate.
TRIALS = {
    "russian": [(random, 20_000, 0), (greedy, 20_000, 0.032), (sampler, 10_000, 0.044)],
    "dnieper": [(random, 500, 0), (greedy, 500, 0), (sampler, 500, 0.38)],
}


def strength(game: str, jobs: int | None) -> bool:
    """Print each player's win rate, and say whether all reach their floors."""
    print("\n| game | player | won | deals | rate | 95% interval | floor | seconds |")
    print("|---|---|--:|--:|--:|---|--:|--:|")
    held, surveys = True, {}
    for player, total, floor in TRIALS[game]:
        deals, began = range(FIRST, FIRST + total), time.monotonic()
        # A deal that is proved lost needs no playing: no player can win it.
        ceiling = sol.winnability(game, deals, jobs=jobs)
        hopeful = [number for number, verdict in ceiling.verdicts.items() if verdict != "lost"]
        survey = surveys[player] = sol.win_rate(game, player, hopeful, jobs=jobs)
        if ceiling.interrupted or survey.interrupted:
            raise KeyboardInterrupt
        rate, interval = survey.won / total, wilson(survey.won, total)
        held &= rate >= floor
        record(game, survey.who, total, survey.deals("won"))
        print(
            f"| {survey.rules.name} | {survey.who} | {survey.won:,} | {total:,} | {rate:.2%} "
            f"| {interval} | {f'{floor:.1%}' if floor else ''} | {time.monotonic() - began:.0f} |",
            flush=True,
        )
    print(
        f"\n{ceiling!r}\nLeaving out the lost deals: {surveys[sampler].versus(surveys[greedy])!r}"
    )
    return held


def record(game: str, player: str, total: int, won: list[int]) -> None:
    runs = {(run["game"], run["player"]): run for run in json.loads(RECORD.read_text())}
    runs[game, player] = {
        "game": game,
        "player": player,
        "first": FIRST,
        "deals": total,
        "won": won,
    }
    write_file(RECORD, "[\n" + ",\n".join(map(json.dumps, runs.values())) + "\n]\n")


def cost(jobs: int | None) -> None:
    print()
    for game, player, total, workers in [
        ("russian", greedy, 3_000, 1),
        ("dnieper", greedy, 200, 1),
        ("russian", sampler, 200, jobs),
        ("dnieper", sampler, 200, jobs),
    ]:
        began = time.monotonic()
        survey = sol.win_rate(game, player, range(FIRST, FIRST + total), jobs=workers)
        seconds = time.monotonic() - began
        print(f"{survey.label}: {total:,} games in {seconds:.1f} s, jobs={workers}", flush=True)
    for game in ("russian", "dnieper", "yukon", "klondike"):
        times = []
        for number in range(FIRST, FIRST + 5):
            for position in sol.players.play_out(sol.deal(game, number), greedy).positions[:40:10]:
                began = time.monotonic()
                sol.advise(position)
                times.append(time.monotonic() - began)
        print(
            f"advice in {game}: median {statistics.median(times):.2f} s, "
            f"longest {max(times):.2f} s, of {len(times)} positions"
        )


def main() -> int:
    parts = [*TRIALS, "cost"]
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    if strangers := set(options.parts) - set(parts):
        parser.error(f"no such part: {', '.join(sorted(strangers))}")

    warm_up()
    chosen = options.parts or parts
    held = [strength(game, options.jobs) for game in TRIALS if game in chosen]
    if "cost" in chosen:
        cost(options.jobs)
    return 0 if all(held) else 1


if __name__ == "__main__":
    raise SystemExit(main())
