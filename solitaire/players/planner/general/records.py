"""What the planner keeps beside the twin kernel's records."""

from dataclasses import dataclass
from typing import Annotated

from ....core.limits import MAX_COLUMNS
from ....solver.kernel.records import Cards, Flag, Number
from ....solver.kernel.twins.records import Desk

MAX_FEATURES = 3 * 52 + 3 * MAX_COLUMNS + 40
MAX_OFFERED = 52 * (MAX_COLUMNS + 2) + 1

Moves = Annotated[list[int], "int64", MAX_OFFERED]


@dataclass(slots=True)
class Sight:
    """What the player knows, and room to work on one position."""

    unseen: Cards  # The faces of which some card has not been seen.
    unseen_count: Number
    offered: Moves  # The moves that a plan may start with...
    offered_count: Number
    barred: Moves  # ...and those to positions that it must not pass through.
    barred_count: Number
    goes_on: Flag  # The search may go on past a card that is turning up.
    # Faces in the columns, filled in by `find_features`.
    uncovered: Cards
    free: Cards  # Covered by a card that does not fit.
    holding: Cards  # Covered by a card that fits.
    at_hand: Cards  # In a cell, a reserve, the waste or a stock that has been seen.
    in_column: Annotated[list[int], "int64", MAX_COLUMNS]
    features: Annotated[list[int], "int16", MAX_FEATURES]
    feature_count: Number
    desk: Desk
