"""Checks that an own chance is how often the expert wins. Fails if any fifth of the range is off.

python -m tests.benchmarks.calibration [russian] [dnieper] [yukon] [--first 1000001]

Four players take turns to play a deal. Now and then the chance of the move just played is noted,
and the expert plays on from there. A game gives at most one such trial in each fifth.
"""

import argparse
import statistics
from random import Random

import solitaire as sol
from solitaire.players import dice, expert, greedy, play_out, random
from solitaire.players.chances import own_chance_after
from solitaire.solver.solving import decide
from solitaire.surveys.intervals import wilson

DEALS = {"russian": 4_240, "dnieper": 380, "yukon": 2_000}
NOTED = 1 / 8  # Of the moves.
TOLERANCE = 0.05


def careless(view):
    return (random if dice(view).random() < 0.3 else greedy)(view)


def trials(game, number):
    """For each fifth that the game reaches: the chance given, and whether the expert then won."""
    played = play_out(sol.deal(game, number), (expert, greedy, careless, random)[number % 4])
    found, coin = {}, Random(number)
    # Which moves are noted must not depend on what comes later, or it would leak hidden cards.
    for position, move in zip(played.positions, played.moves, strict=False):
        if coin.random() < NOTED:
            said = own_chance_after(position.view(), move)
            fifth = min(4, int(5 * said))
            if fifth not in found:
                found[fifth] = said, expert_wins(position.play(move))
    return found


def expert_wins(position):
    return decide(position, 2_000)[0] != "lost" and play_out(position, expert).position.is_won


def check(game, first):
    games = [trials(game, number) for number in range(first, first + DEALS[game])]
    held = True
    for fifth in range(5):
        chances, wins = zip(*[each[fifth] for each in games if fifth in each], strict=True)
        said, won = statistics.mean(chances), statistics.mean(wins)
        interval = wilson(sum(wins), len(wins))
        held &= abs(said - won) <= TOLERANCE or interval.low <= said <= interval.high
        print(
            f"| {game.title()} | {20 * fifth}–{20 * fifth + 20}% | {len(wins):,} "
            f"| {said:.1%} | {won:.1%} | {interval} |",
            flush=True,
        )
    return held


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=list(DEALS))
    parser.add_argument("--first", type=int, default=1_000_001)
    options = parser.parse_args()
    print("| Game | Range | Trials | Said | Won | 95% interval |\n|---|---|--:|--:|--:|---|")
    held = [check(game, options.first) for game in options.games]
    return 0 if all(held) else 1


if __name__ == "__main__":
    raise SystemExit(main())
