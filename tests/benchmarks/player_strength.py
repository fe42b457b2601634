"""How often each player wins, all on the same deals, and how many of those deals can be won.

python -m tests.benchmarks.player_strength [GAME ...] [--players expert greedy] [--record]
"""

import argparse
import json

import solitaire as sol
from solitaire.lessons.recorded import RECORD
from solitaire.notation.files import write_file
from solitaire.surveys.intervals import wilson

FIRST = 1_000_001  # No deal from here on was used to tune a player.
DEALS = {"russian": 10_000, "yukon": 2_000, "dnieper": 500}
PLAYERS = ("random", "greedy", "sampler", "expert")
TOO_SLOW = {("yukon", "sampler")}
RECORDED = ("russian", "dnieper")


def finished(survey):
    if survey.interrupted:
        raise KeyboardInterrupt
    return survey


def print_row(game, who, won, interval):
    total = DEALS[game]
    print(
        f"| {sol.CATALOG[game].name}, {total:,} deals | {who} | {won:,} | {won / total:.1%} "
        f"| {interval} |",
        flush=True,
    )


def measure(game, names, jobs):
    """Print a game's rows, and return the deals that each player won."""
    deals = range(FIRST, FIRST + DEALS[game])
    ceiling = finished(sol.winnability(game, deals, jobs=jobs))
    # No player can win a deal that is proved lost, so those are not played.
    playable = sorted(ceiling.deals("won") + ceiling.deals("unknown"))
    wins = {}
    for name in names:
        if (game, name) not in TOO_SLOW:
            survey = finished(sol.win_rate(game, getattr(sol.players, name), playable, jobs=jobs))
            wins[name] = survey.deals("won")
            print_row(game, name, survey.won, wilson(survey.won, len(deals)))
    undecided = f", {ceiling.unknown} undecided" if ceiling.unknown else ""
    print_row(game, f"every card seen{undecided}", ceiling.won, ceiling.interval)
    return wins


def print_pairs(game, wins):
    for name in ("sampler", "expert"):
        if name in wins and "greedy" in wins:
            theirs, greedys = set(wins[name]), set(wins["greedy"])
            print(
                f"{game}: {len(theirs - greedys)} deals are won by {name} and not by greedy, "
                f"and {len(greedys - theirs)} the other way round."
            )


def record(game, wins):
    runs = {(run["game"], run["player"]): run for run in json.loads(RECORD.read_text())}
    for name, won in wins.items():
        runs[game, name] = {
            "game": game,
            "player": name,
            "first": FIRST,
            "deals": DEALS[game],
            "won": won,
        }
    write_file(RECORD, "[\n" + ",\n".join(map(json.dumps, runs.values())) + "\n]\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", metavar="GAME", help=", ".join(DEALS))
    parser.add_argument("--players", nargs="+", choices=PLAYERS, default=PLAYERS)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--record", action="store_true", help="save the wins for lesson 08")
    options = parser.parse_args()
    if unknown := set(options.games) - set(DEALS):
        parser.error(f"no such game: {', '.join(sorted(unknown))}")

    print("| Game | Player | Won | Rate | 95% interval |\n|---|---|--:|--:|---|")
    results = {g: measure(g, options.players, options.jobs) for g in options.games or DEALS}
    print()
    for game, wins in results.items():
        print_pairs(game, wins)
        if options.record and game in RECORDED:
            record(game, wins)


if __name__ == "__main__":
    main()
