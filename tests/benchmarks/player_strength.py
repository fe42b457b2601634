"""Measures the players' strength and cost for docs/players.md. Fails if a floor is missed.

python tests/benchmarks/player_strength.py [russian] [dnieper] [yukon] [cost] [--jobs 1]
    [--players expert greedy]

It also records the Russian and Dnieper deals that each player won, which lesson 08 charts.
"""

import argparse
import json
import statistics
import time

import solitaire as sol
from solitaire.activities.coach import fair_advice
from solitaire.lessons.recorded import RECORD
from solitaire.solver.solving import warm_up
from solitaire.surveys.intervals import wilson
from solitaire.text.files import write_file

random, greedy, sampler = sol.players.random, sol.players.greedy, sol.players.sampler
expert = sol.players.expert

# No deal from here on was used to tune a player.
FIRST = 1_000_001

# For each game: a player, how many deals it plays, and the floor for its win rate.
TRIALS = {
    "russian": [
        (random, 20_000, 0),
        (greedy, 20_000, 0.032),
        (sampler, 10_000, 0.044),
        (expert, 20_000, 0.05),
    ],
    "dnieper": [(random, 500, 0), (greedy, 500, 0), (sampler, 500, 0.38), (expert, 1_000, 0.48)],
    "yukon": [(greedy, 400, 0), (expert, 400, 0.52)],
}
RECORDED = ("russian", "dnieper")


def strength(game: str, names: list[str] | None, jobs: int | None) -> bool:
    """Print each player's win rate, and say whether all reach their floors."""
    print("\n| game | player | won | deals | rate | 95% interval | floor | seconds |")
    print("|---|---|--:|--:|--:|---|--:|--:|")
    held, surveys = True, {}
    for player, total, floor in TRIALS[game]:
        if names and player.__name__ not in names:
            continue
        deals, began = range(FIRST, FIRST + total), time.monotonic()
        # A deal that is proved lost needs no playing: no player can win it.
        ceiling = sol.winnability(game, deals, jobs=jobs)
        hopeful = [number for number, verdict in ceiling.verdicts.items() if verdict != "lost"]
        survey = surveys[player] = sol.win_rate(game, player, hopeful, jobs=jobs)
        if ceiling.interrupted or survey.interrupted:
            raise KeyboardInterrupt
        rate, interval = survey.won / total, wilson(survey.won, total)
        held &= rate >= floor
        if game in RECORDED:
            record(game, survey.who, total, survey.deals("won"))
        print(
            f"| {survey.rules.name} | {survey.who} | {survey.won:,} | {total:,} | {rate:.2%} "
            f"| {interval} | {f'{floor:.1%}' if floor else ''} | {time.monotonic() - began:.0f} |",
            flush=True,
        )
    if surveys:
        print(f"\n{ceiling!r}")
    for player in (sampler, expert):
        if player in surveys and greedy in surveys:
            print(f"Leaving out the lost deals: {surveys[player].versus(surveys[greedy])!r}")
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


def cost(names: list[str] | None, jobs: int | None) -> None:
    print()
    for game, player, total, workers in [
        ("russian", greedy, 3_000, 1),
        ("dnieper", greedy, 200, 1),
        ("russian", expert, 200, 1),
        ("dnieper", expert, 100, 1),
        ("yukon", expert, 100, 1),
        ("russian", sampler, 200, jobs),
        ("dnieper", sampler, 200, jobs),
    ]:
        if names and player.__name__ not in names:
            continue
        began = time.monotonic()
        survey = sol.win_rate(game, player, range(FIRST, FIRST + total), jobs=workers)
        seconds = time.monotonic() - began
        print(f"{survey.label}: {total:,} games in {seconds:.1f} s, jobs={workers}", flush=True)
    for game in ("russian", "dnieper", "yukon", "klondike"):
        times = []
        fair_advice(sol.deal(game, FIRST), [])  # The first call loads the search.
        for number in range(FIRST, FIRST + 5):
            positions = sol.players.play_out(sol.deal(game, number), greedy).positions
            for count in range(0, len(positions), 10):
                began = time.monotonic()
                fair_advice(positions[count], positions[:count])
                times.append(time.monotonic() - began)
        print(
            f"Fair advice in {game}: median {statistics.median(times):.2f} s, "
            f"longest {max(times):.2f} s, of {len(times)} positions"
        )


def main() -> int:
    parts = [*TRIALS, "cost"]
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--players", nargs="+", metavar="NAME")
    options = parser.parse_args()
    if strangers := set(options.parts) - set(parts):
        parser.error(f"no such part: {', '.join(sorted(strangers))}")

    warm_up()
    chosen = options.parts or parts
    held = [strength(game, options.players, options.jobs) for game in TRIALS if game in chosen]
    if "cost" in chosen:
        cost(options.players, options.jobs)
    return 0 if all(held) else 1


if __name__ == "__main__":
    raise SystemExit(main())
