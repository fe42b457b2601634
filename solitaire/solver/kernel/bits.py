"""A set of cards is one integer, in which bit n stands for card n.

So `a | b` is the cards in either set, `a & b` those in both, `a & ~b` those only in the first,
and `cards &= cards - 1` drops the first card of a set.
"""

from collections.abc import Callable
from typing import Any, cast

from numba import boolean, int64
from numba.extending import intrinsic

from .compiling import compiled


def _lowest_one(context: Any, builder: Any, _: Any, arguments: Any) -> Any:
    return builder.cttz(arguments[0], context.get_constant(boolean, False))


def _highest_one(context: Any, builder: Any, _: Any, arguments: Any) -> Any:
    zeros = builder.ctlz(arguments[0], context.get_constant(boolean, False))
    return builder.sub(context.get_constant(int64, 63), zeros)


def _ones(context: Any, builder: Any, _: Any, arguments: Any) -> Any:
    return builder.ctpop(arguments[0])


def _instruction(emit: Callable[..., Any]) -> Callable[[int], int]:
    """An instruction of the processor, as a function that compiled code can call."""
    return cast(Callable[[int], int], intrinsic(lambda _, cards: (int64(int64), emit)))


first = _instruction(_lowest_one)  # The lowest card of a set that is not empty.
last = _instruction(_highest_one)  # The highest.
count = _instruction(_ones)  # How many cards a set has.

# A stored byte as a full integer. Without it, numba compiles a function once for each width.
wide = cast(Callable[[int], int], int64)


@compiled
def has(cards: int, card: int) -> bool:
    return cards >> card & 1 != 0
