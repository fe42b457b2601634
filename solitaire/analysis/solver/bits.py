"""A set of cards is one integer, in which bit n stands for card n.

So `a | b` is the cards in either set, `a & b` those in both, `a & ~b` those only in the first,
and `cards &= cards - 1` drops the first card of a set.
"""

from collections.abc import Callable
from typing import Any, cast

from numba import boolean, int64
from numba.extending import intrinsic

from .compiling import compiled


def _instruction(emit: Callable[..., Any]) -> Callable[[int], int]:
    """One LLVM instruction, as a function that compiled code can call."""
    return cast(Callable[[int], int], intrinsic(lambda _, cards: (int64(int64), emit)))


# The lowest card of a set that is not empty.
first = _instruction(
    lambda context, code, _, args: code.cttz(*args, context.get_constant(boolean, 0))
)

# How many cards a set has.
count = _instruction(lambda context, code, _, args: code.ctpop(*args))

# A stored byte as a full integer. Without it, numba compiles a function once for each width.
wide = cast(Callable[[int], int], int64)


@compiled
def has(cards: int, card: int) -> bool:
    return cards >> card & 1 != 0
