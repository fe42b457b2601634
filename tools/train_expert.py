"""Trains the expert's weights by self-play, and writes them to solitaire/players/planner/.

python tools/train_expert.py [russian] [yukon] [dnieper]

The method is TD(λ) with a replay buffer. Cards are drawn at random as they turn up, so no
numbered deal is ever played. The seed is fixed: the same command gives the same files.
"""

import argparse
import json
import math
import time
from typing import NamedTuple

import numpy as np
from numba import njit

import solitaire as sol
from solitaire.players.planner import network, search
from solitaire.players.planner.features import FEATURES, find_features
from solitaire.players.planner.moves import find_moves, finish_suits, play
from solitaire.players.planner.network import ROWS, STEP, UNITS
from solitaire.players.planner.records import COLUMN, COLUMNS, DECK, MAX_FEATURES, Node, Scan
from solitaire.players.planning import POSITIONS
from solitaire.solver.kernel.bits import count, first
from solitaire.solver.kernel.rule_tables import tables_for
from solitaire.solver.kernel.runtime import floats, one_record, room_for, zeros


class Phase(NamedTuple):
    rounds: int
    positions: int  # For each plan.
    trace: float  # The λ: how far a target trusts the game's end over the network's next guess.
    rate: float


# Short searches learn most for the time. The last rounds fit the chances to the real expert.
PHASES = [
    Phase(60, 30, 0.7, 0.002),
    Phase(100, 50, 0.6, 0.001),
    Phase(80, 70, 0.6, 0.0005),
    Phase(40, 120, 0.6, 0.0002),
    Phase(20, POSITIONS, 0.8, 0.00007),
]
SHARE_OF_ROUNDS = {"russian": 0.5, "yukon": 1, "dnieper": 0.8}
NEW_EXAMPLES = 20_000  # In each round.
REPLAYED = 60_000
KEPT = 300_000
LONGEST_GAME = 1_000  # In examples.
BATCH = 64

EXAMPLE = np.dtype(
    [("features", "int16", MAX_FEATURES), ("size", "int16"), ("stage", "int16"), ("target", "f4")]
)


@njit
def seed(number):
    np.random.seed(number)


@njit
def draw_onto(node, column):
    cards = node.unseen
    for _ in range(np.random.randint(count(cards))):
        cards &= cards - 1
    card = first(cards)
    node.unseen ^= 1 << card
    node.place[card], node.last[column] = node.last[column], card


@njit
def show_new_cards(game, node):
    for column in range(node.dealt):
        draw_onto(node, column)
    for column in range(COLUMNS):
        finish_suits(game, node, column)
        if node.last[column] >= COLUMN and node.down[column]:
            node.down[column] -= 1
            draw_onto(node, column)
    node.dealt, node.reveals = 0, False


@njit
def deal(node, down, up):
    node.home, node.unseen, node.dealt, node.reveals = 0, DECK, 0, False
    node.stock = 52 - down.sum() - up.sum()
    for column in range(COLUMNS):
        node.down[column], node.last[column] = down[column], COLUMN + column
        for _ in range(up[column]):
            draw_onto(node, column)


@njit
def note(game, node, scan, example):
    example.stage = find_features(game, node, scan)
    example.size = scan.feature_count
    example.features[:] = scan.features


@njit
def sigmoid(odds):
    return 1 / (1 + math.exp(-odds))


@njit
def play_game(game, weights, room, examples, slips, positions, trace):
    """Play from the first node, with random moves at the rate `slips`. Fill in the examples.

    Returns how many there are, and whether the game was won.
    """
    units, scans, nodes, seen, heap = room
    scan, root = scans[0], nodes[0]
    # For each example, what the next search said, and whether its plan was then left.
    said, left = np.zeros(LONGEST_GAME), np.zeros(LONGEST_GAME, np.bool_)
    size = waiting = won = 0
    while size < LONGEST_GAME - 3:
        root.key, root.depth = np.random.randint(1, 1 << 62), 0  # So `seen` needs no clearing.
        if root.unseen:
            note(game, root, scan, examples[size])
            size += 1
        find_moves(game, root, scan)
        end, odds = search.best_plan(game, weights, units, scan, nodes, seen, heap, positions)
        if end == search.NO_PLAN or nodes[end].home == DECK:
            won = int(end != search.NO_PLAN)
            said[waiting:size], left[waiting:size] = won, True
            break
        slipped = np.random.random() < slips
        said[waiting:size], left[waiting:size] = sigmoid(odds), slipped
        waiting = size
        if slipped:
            find_moves(game, root, scan)
            play(game, root, np.int64(scan.moves[np.random.randint(scan.move_count)]))
        else:
            nodes[0] = nodes[end]
        if root.reveals:
            note(game, root, scan, examples[size])
            size += 1
            show_new_cards(game, root)
    target = float(won)
    for index in range(size - 1, -1, -1):
        # A card's turning up and the position after it share a search, so they share a target.
        if index == size - 1 or said[index] != said[index + 1] or left[index]:
            target = said[index] if left[index] else trace * target + (1 - trace) * said[index]
        examples[index].target = target
    return size, won


@njit
def self_play(games, weights, room, down, up, examples, positions, trace):
    """Fill `examples`. Returns the wins and the count of those games that had no random move."""
    size = wins = played = 0
    of_game = np.empty(LONGEST_GAME, EXAMPLE)
    while size < len(examples):
        deal(room[2][0], down, up)
        slips = (0.0, 0.0, 0.2, 0.6)[np.random.randint(4)]
        more, won = play_game(games[0], weights, room, of_game, slips, positions, trace)
        more = min(more, len(examples) - size)
        examples[size : size + more] = of_game[:more]
        size += more
        if not slips:
            wins, played = wins + won, played + 1
    return wins, played


@njit(error_model="numpy")
def learn(weights, squares, examples, rate):
    """RMSprop on the cross-entropy, over examples picked at random."""
    units, slopes = np.zeros(UNITS, np.float32), np.zeros(UNITS, np.float32)
    gradient = np.zeros_like(weights)
    keep, rate, tiny = np.float32(0.999), np.float32(rate), np.float32(1e-3)
    for step in range(1, REPLAYED + 1):
        example = examples[np.random.randint(len(examples))]
        output = FEATURES + example.stage
        units[:] = 0
        for index in range(example.size):
            row = weights[example.features[index]]
            for unit in range(len(units)):
                units[unit] += row[unit]
        odds = 0.0
        for unit in range(UNITS):
            odds += max(0.0, units[unit]) * weights[output, unit]
        error = sigmoid(odds) - example.target
        for unit in range(UNITS):
            slopes[unit] = error * weights[output, unit] * (units[unit] > 0)
            gradient[output, unit] += error * max(0.0, units[unit])
        for index in range(example.size):
            row = gradient[example.features[index]]
            for unit in range(len(units)):
                row[unit] += slopes[unit]
        if step % BATCH == 0:
            flat, sums, means = weights.ravel(), gradient.ravel(), squares.ravel()
            for at in range(len(flat)):
                means[at] = (
                    keep * means[at] + (np.float32(1) - keep) * sums[at] * sums[at] + tiny**3
                )
                flat[at] -= rate * sums[at] / (np.sqrt(means[at]) + tiny)
                sums[at] = 0


def train(name):
    rules = sol.GAMES[name]
    down, up = np.array(rules.layout.down), np.array(rules.layout.up)
    nodes, seen, heap = room_for(Node, search.ROOM), zeros(search.SLOTS), zeros(search.ROOM)
    room = floats([0.0] * network.UNITS), one_record(Scan), nodes, seen, heap
    seed(1)
    weights = np.random.RandomState(1).normal(0, 0.03, (ROWS, UNITS)).astype(np.float32)
    weights[FEATURES:] = np.resize([0.2, -0.2], UNITS)
    squares = np.full_like(weights, 0.01)
    examples, made = np.zeros(KEPT, EXAMPLE), 0
    for phase in PHASES:
        wins = played = 0
        began = time.process_time()
        for _ in range(round(phase.rounds * SHARE_OF_ROUNDS[name])):
            new = examples[made % KEPT :][:NEW_EXAMPLES]
            won, games = self_play(
                tables_for(rules), weights, room, down, up, new, phase.positions, phase.trace
            )
            wins, played, made = wins + won, played + games, made + NEW_EXAMPLES
            learn(weights, squares, examples[:made], phase.rate)
        seconds = time.process_time() - began
        print(
            f"{name}, {phase}: won {wins / played:.1%} of {played:,}, {seconds:.0f} s", flush=True
        )
    return weights


def save(name, weights):
    rows = np.rint(weights / STEP).astype(int).tolist()
    network.weights_file(name).write_text(json.dumps(rows, separators=(",", ":")) + "\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=list(SHARE_OF_ROUNDS))
    for name in parser.parse_args().games:
        save(name, train(name))


if __name__ == "__main__":
    main()
