"""A set of cards is one integer, in which bit n stands for card n."""

from collections.abc import Callable
from typing import Any

from numba import boolean, int64
from numba.extending import intrinsic

from .compiling import compiled


@intrinsic
def _trailing_zeros(_: Any, cards: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], context.get_constant(boolean, False))

    return int64(int64), emit


@intrinsic
def _ones(_: Any, cards: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return int64(int64), emit


# Each is a single instruction of the processor.
first: Callable[[int], int] = _trailing_zeros  # The lowest card of a set that is not empty.
count: Callable[[int], int] = _ones  # How many cards a set has.


@compiled
def has(cards: int, card: int) -> bool:
    return cards >> card & 1 != 0
