"""TD(λ) with a replay buffer."""

import math
import time
from typing import NamedTuple

import numpy as np
from numba import njit

from solitaire.players.planner.features import STAGES


class Phase(NamedTuple):
    rounds: int
    positions: int  # For each plan.
    trace: float  # The λ: how far a target trusts the game's end over the network's next guess.
    rate: float


NEW_EXAMPLES = 20_000  # In each round.
REPLAYED = 60_000
KEPT = 300_000
LONGEST_GAME = 1_000  # In examples.
BATCH = 64


def example_type(most_features):
    features = ("features", "int16", most_features)
    return np.dtype([features, ("size", "int16"), ("stage", "int16"), ("target", "f4")])


@njit
def seed(number):
    np.random.seed(number)


@njit
def sigmoid(odds):
    return 1 / (1 + math.exp(-odds))


@njit
def set_targets(examples, said, left, won, trace):
    """`said` has what the next search said of each example, and `left` if its plan was left."""
    size = len(examples)
    target = float(won)
    for index in range(size - 1, -1, -1):
        # A card's turning up and the position after it share a search, so they share a target.
        if index == size - 1 or said[index] != said[index + 1] or left[index]:
            target = said[index] if left[index] else trace * target + (1 - trace) * said[index]
        examples[index].target = target


@njit(error_model="numpy")
def learn(weights, squares, examples, rate):
    """RMSprop on the cross-entropy, over examples picked at random."""
    units, slopes = np.zeros_like(weights[0]), np.zeros_like(weights[0])
    gradient = np.zeros_like(weights)
    keep, rate, tiny = np.float32(0.999), np.float32(rate), np.float32(1e-3)
    for step in range(1, REPLAYED + 1):
        example = examples[np.random.randint(len(examples))]
        output = len(weights) - STAGES + example.stage
        units[:] = 0
        for index in range(example.size):
            row = weights[example.features[index]]
            for unit in range(len(units)):
                units[unit] += row[unit]
        odds = 0.0
        for unit in range(len(units)):
            odds += max(0.0, units[unit]) * weights[output, unit]
        error = sigmoid(odds) - example.target
        for unit in range(len(units)):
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


def trained(name, shape, kind, phases, self_play):
    """Weights of this `shape`. `self_play(weights, examples, phase)` fills in new examples."""
    seed(1)
    weights = np.random.RandomState(1).normal(0, 0.03, shape).astype(np.float32)
    weights[-STAGES:] = np.resize([0.2, -0.2], shape[1])
    squares = np.full_like(weights, 0.01)
    examples, made = np.zeros(KEPT, kind), 0
    for phase in phases:
        wins = played = 0
        began = time.process_time()
        for _ in range(phase.rounds):
            won, games = self_play(weights, examples[made % KEPT :][:NEW_EXAMPLES], phase)
            wins, played, made = wins + won, played + games, made + NEW_EXAMPLES
            learn(weights, squares, examples[:made], phase.rate)
        seconds = time.process_time() - began
        print(
            f"{name}, {phase}: won {wins / played:.1%} of {played:,}, {seconds:.0f} s", flush=True
        )
    return weights
