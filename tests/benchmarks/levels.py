"""Do easy, medium and hard hold for other players? python -m tests.benchmarks.levels"""

import solitaire as sol
from solitaire.players.difficulty import LEVELS

FIRST = 1_000_001
DEALS = {"russian": 4_000, "yukon": 400, "dnieper": 400}

if __name__ == "__main__":
    print("| Game | Level | Deals | Random wins | Greedy wins | Expert wins |")
    players = [sol.players.random, sol.players.greedy, sol.players.expert]
    for game, count in DEALS.items():
        levels = {n: sol.difficulty(sol.deal(game, n)).level for n in range(FIRST, FIRST + count)}
        for level in LEVELS:
            deals = [number for number, its in levels.items() if its == level]
            rates = " | ".join(f"{each.rate:.0%}" for each in sol.race(game, players, deals))
            print(f"| {game.title()} | {level} | {len(deals)} | {rates} |", flush=True)
