"""The learned score: a neural network with one hidden layer. It gives the log-odds of a win.

The weights are rows, with a number for each unit: one row for each feature, then one for each
stage of the game, which weighs the units. All are small multiples of STEP. So every sum is exact,
in any order, and machine code and plain Python agree to the last bit.
"""

import json
import math
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from operator import mul
from pathlib import Path
from typing import Any

from ...solver.kernel.runtime import IS_COMPILED, compiled, floats
from .features import STAGES

UNITS = 32
STEP = 1 / 256

Weights = Any  # The rows, as the kernel's `floats` gives them.


def weights_file(game: str) -> Path:
    """It lists the rows, in STEPs."""
    return Path(__file__).with_name(f"{game}.json")


@cache
def weights_of(game: str) -> Weights:
    rows = json.loads(weights_file(game).read_bytes())
    return floats([[steps * STEP for steps in row] for row in rows])


def as_chance(odds: float) -> float:
    """Rounded, since the last bit of `exp` differs between machines. Only a win is certain."""
    return min(max(round(1 / (1 + math.exp(-odds)), 4), 0.0001), 0.9999)


def with_source_hash(function: Callable[..., Any]) -> Callable[..., Any]:
    """`entry_point` names its cache by a hash of the solver's files. This adds the planner's."""
    sources = sorted(Path(__file__).parent.rglob("*.py"))
    function.__qualname__ += sha256(b"".join(map(Path.read_bytes, sources))).hexdigest()[:12]
    return function


if IS_COMPILED:

    @compiled
    def log_odds(weights: Weights, units: Any, scan: Any, stage: int) -> float:
        for unit in range(len(units)):
            units[unit] = 0
        for index in range(scan.feature_count):
            row = weights[scan.features[index]]
            for unit in range(len(units)):  # With a constant, numba would not use SIMD.
                units[unit] += row[unit]
        total = 0.0
        for unit in range(len(units)):
            total += max(0.0, units[unit]) * weights[len(weights) - STAGES + stage, unit]
        return total

else:

    def log_odds(weights: Weights, units: Any, scan: Any, stage: int) -> float:
        rows = [weights[feature] for feature in scan.features[: scan.feature_count]]
        active = [max(0.0, total) for total in map(sum, zip(*rows, strict=True))]
        return sum(map(mul, active, weights[stage - STAGES]))
