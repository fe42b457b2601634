"""A plain breadth-first search: slow, but simple."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from .judge import legal_steps
from .moves import Move, move_of
from .playing import after_step
from .state import S


class Found(NamedTuple):
    """`moves` reach the goal. If they are None, `complete` says whether the search finished."""

    moves: tuple[Move, ...] | None
    complete: bool = True


def shortest_way(
    start: S, reached: Callable[[S], object], max_positions: int, max_moves: int | None = None
) -> Found:
    """The fewest moves from `start` to a position that has `reached` the goal."""
    if reached(start):
        return Found(())
    seen = {start}
    queue: deque[tuple[S, tuple[Move, ...]]] = deque([(start, ())])
    while queue:
        position, line = queue.popleft()
        if max_moves is not None and len(line) >= max_moves:
            continue
        for step in legal_steps(position):
            following = after_step(position, step)
            if following in seen:
                continue
            longer = (*line, move_of(position, step))
            if reached(following):
                return Found(longer)
            if len(seen) >= max_positions:
                return Found(None, complete=False)
            seen.add(following)
            queue.append((following, longer))
    return Found(None)
