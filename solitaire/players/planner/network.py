"""The learned score: a neural network with one hidden layer. It gives the log-odds of a win.

The weights are rows of UNITS numbers: one row for each feature, then one for each stage of the
game, which weighs the units. All are small multiples of STEP. So every sum is exact, in any
order, and machine code and plain Python agree to the last bit.
"""

import json
from operator import mul
from pathlib import Path
from typing import Any

from ...solver.kernel.runtime import IS_COMPILED, compiled
from .features import FEATURES, STAGES
from .records import Scan

UNITS = 32
ROWS = FEATURES + STAGES
STEP = 1 / 256

Weights = Any  # The rows, as the kernel's `floats` gives them.


def weights_file(game: str) -> Path:
    """It lists the rows, in STEPs."""
    return Path(__file__).with_name(f"{game}.json")


def read_rows(game: str) -> list[list[float]]:
    rows = json.loads(weights_file(game).read_bytes())
    return [[steps * STEP for steps in row] for row in rows]


if IS_COMPILED:

    @compiled
    def log_odds(weights: Weights, units: Any, scan: Scan, stage: int) -> float:
        for unit in range(UNITS):
            units[unit] = 0
        for index in range(scan.feature_count):
            row = weights[scan.features[index]]
            for unit in range(len(units)):  # With a constant here, numba would not use SIMD.
                units[unit] += row[unit]
        total = 0.0
        for unit in range(UNITS):
            total += max(0.0, units[unit]) * weights[FEATURES + stage, unit]
        return total

else:

    def log_odds(weights: Weights, units: Any, scan: Scan, stage: int) -> float:
        rows = [weights[feature] for feature in scan.features[: scan.feature_count]]
        active = [max(0.0, total) for total in map(sum, zip(*rows, strict=True))]
        return sum(map(mul, active, weights[FEATURES + stage]))
