"""How many positions a search may keep: what memory holds, and what a person will wait for."""

import sys
from typing import NamedTuple

from ..core.errors import LimitError
from ..game.rules import Rules
from ..notation.values import whole_number
from ..wording.words import counted
from .known_rules import kernel_understands, needs_twin_kernel
from .memory import free_memory

DEFAULT_BUDGET = 1_000_000
MAX_BUDGET = 100_000_000


class Costs(NamedTuple):
    """What one way of searching costs. docs/solver.md says how the bytes were measured."""

    bytes_a_position: int
    setting_up: int  # The cost of starting a search, counted in positions.
    interactive: int  # The positions of one search that a person waits for...
    interactive_in_all: int  # ...and of all the searches for one answer.


# A node, and up to four slots of the transposition table.
COMPILED = Costs(112 + 4 * 8, 250, DEFAULT_BUDGET, 10**12)
TWINS = Costs(400 + 4 * 8, 100, 250_000, 3_000_000)
# These run as plain Python, and take a few seconds at most. In a browser it is slower.
PLAIN = Costs(600, 10, 7_000, 10_000)
PLAIN_TWINS = Costs(1_000, 50, 3_000, 5_000)
_GENERAL = 10_000 if sys.platform == "emscripten" else 40_000
BEST_FIRST = Costs(1_000, 2, _GENERAL, _GENERAL)


def costs(rules: Rules | None = None) -> Costs:
    """The costs of the search that would be used for these rules. By default, the kernel's."""
    from .kernel.runtime import IS_COMPILED  # This loads numba, which is slow.

    if rules is not None and not kernel_understands(rules):
        return BEST_FIRST
    if rules is not None and needs_twin_kernel(rules):
        return TWINS if IS_COMPILED else PLAIN_TWINS
    return COMPILED if IS_COMPILED else PLAIN


def slowness(rules: Rules) -> int:
    """The cost of one position of this game, counted in positions of the one-deck kernel."""
    return 40 if not kernel_understands(rules) else 3 if needs_twin_kernel(rules) else 1


def interactive_budget(rules: Rules | None = None) -> int:
    """The budget for a search that a person waits for. It is lowered to what memory holds."""
    cost = costs(rules)
    # Half, so that it still fits when the search asks again.
    return max(1, int(min(cost.interactive, free_memory() / 2 / cost.bytes_a_position)))


def check_budget(max_positions: int, workers: int = 1, rules: Rules | None = None) -> int:
    """The budget as an int. Raises LimitError unless `workers` such searches fit in memory."""
    max_positions, size = as_budget(max_positions), costs(rules).bytes_a_position
    if max_positions * workers * size > (free := free_memory()):
        searches = "A search" if workers == 1 else f"Each of {workers:,} searches"
        most = counted(int(free // (workers * size)), "position")
        raise LimitError(
            f"{searches} of {max_positions:,} positions may need "
            f"{max_positions * size // 10**6:,} MB of memory, and {free // 10**6:,} MB are free. "
            f"That is room for {most}{'' if workers == 1 else ' each'}: lower max_positions."
        )
    return max_positions


def as_budget(positions: object, what: str = "max_positions", most: int = MAX_BUDGET) -> int:
    if isinstance(positions, float) and positions.is_integer():
        positions = int(positions)  # 1e6 is a usual way to write a million.
    return whole_number(positions, what, 1, most, LimitError)
