"""How many of the mistakes in a review get a reason: python -m tests.benchmarks.reasons"""

from joblib import Parallel, delayed

import solitaire as sol
from solitaire.coach.review import review_game
from tools.training.variants import HELD_OUT

FIRST = 1_000_001
DEALS = {"russian": 600, "yukon": 60, "dnieper": 100}
VARIANTS = (2, 1, 6, 8, 9)  # Of HELD_OUT. Each gets 30 deals.
LONGEST = 150  # Moves. A random game can wander for thousands.


def reviewed(game, player, number):
    played = sol.players.play_out(sol.deal(game, number), player)
    played.go_to(min(played.cursor, LONGEST))
    review = review_game(played)
    return [bool(each.why) for each in review.mistakes], bool(review.mistakes + review.others)


if __name__ == "__main__":
    print("| Game | Player | Games | With a decision named | Mistakes | With a reason |")
    games = {sol.GAMES[key]: deals for key, deals in DEALS.items()}
    for game, deals in (games | {HELD_OUT[at]: 30 for at in VARIANTS}).items():
        for player in (sol.players.random, sol.players.greedy):
            jobs = (delayed(reviewed)(game, player, FIRST + n) for n in range(deals))
            found, named = zip(*Parallel(n_jobs=-1)(jobs), strict=True)
            reasons = [each for mistakes in found for each in mistakes]
            share = f"{sum(reasons) / len(reasons):.0%}"
            row = game.name, player.__name__, deals, sum(named), len(reasons), share
            print("|", " | ".join(map(str, row)), "|", flush=True)
