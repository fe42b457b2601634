"""How long the players and Fair advice take: python -m tests.benchmarks.player_speed"""

import argparse
import time
from statistics import median

import solitaire as sol
from solitaire.coach.answers import fair_advice
from tests.benchmarks.player_strength import FIRST

GAMES = ("russian", "dnieper", "klondike")
DEALS = {"greedy": 100, "expert": 40, "sampler": 5}
ADVISED_DEALS, EVERY = 3, 10  # Advice is asked for at every tenth move of greedy's games.


def milliseconds(work, *arguments, **options):
    began = time.process_time()
    work(*arguments, **options)
    return 1000 * (time.process_time() - began)


def per_game(game, name, count):
    deals, player = range(FIRST, FIRST + count), getattr(sol.players, name)
    return milliseconds(sol.win_rate, game, player, deals, jobs=1, progress=False) / count


def advice_times(game, count):
    for number in range(FIRST, FIRST + count):
        positions = sol.players.play_out(sol.deal(game, number), sol.players.greedy).positions
        for at in range(0, len(positions), EVERY):
            yield milliseconds(fair_advice, positions[at], positions[:at])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, help="play this many, with every player")
    count = parser.parse_args().deals
    for name in DEALS:
        per_game("russian", name, 1)  # Loads the compiled code.
    print("| Milliseconds | A game by greedy | By expert | By sampler | Fair advice | At worst |")
    print("|---|--:|--:|--:|--:|--:|")
    for game in GAMES:
        times = [per_game(game, name, count or usual) for name, usual in DEALS.items()]
        advice = list(advice_times(game, count or ADVISED_DEALS))
        cells = " | ".join(f"{each:,.0f}" for each in (*times, median(advice), max(advice)))
        print(f"| {sol.CATALOG[game].name} | {cells} |", flush=True)


if __name__ == "__main__":
    main()
