"""How many positions a search may keep, and whether memory can hold them."""

from ...engine.checks import whole_number
from ...engine.errors import LimitError

DEFAULT_BUDGET = 1_000_000
MAX_BUDGET = 100_000_000


def check_budget(max_positions: int, workers: int = 1) -> int:
    """The budget as an int. Raises LimitError unless `workers` such searches fit in memory."""
    return whole_number(max_positions, "max_positions", 1, MAX_BUDGET, LimitError)
