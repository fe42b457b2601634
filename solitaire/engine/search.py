"""A plain search on the public engine: slow, but with nothing to get wrong."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from .moves import Move
from .playing import after
from .position import Position


class Found(NamedTuple):
    """`moves` reach the goal; without them, `complete` tells "impossible" from "gave up"."""

    moves: tuple[Move, ...] | None
    complete: bool = True


def shortest_way(
    start: Position,
    reached: Callable[[Position], object],
    max_positions: int,
    max_moves: int | None = None,
) -> Found:
    """The fewest moves from `start` to a position that has `reached` the goal."""
    if reached(start):
        return Found(())
    seen = {start}
    queue: deque[tuple[Position, tuple[Move, ...]]] = deque([(start, ())])
    while queue:
        position, line = queue.popleft()
        if max_moves is not None and len(line) >= max_moves:
            continue
        for move in position.legal_moves():
            following = after(position, move)
            if following in seen:
                continue
            if reached(following):
                return Found((*line, move))
            if len(seen) >= max_positions:
                return Found(None, complete=False)
            seen.add(following)
            queue.append((following, (*line, move)))
    return Found(None)


def is_stuck(position: Position, max_positions: int = 200) -> bool:
    """True only when it is certain that no moves can turn up, bring out or send home a card."""

    def progress(other: Position) -> bool:
        return (
            other.is_won
            or other.cards_home > position.cards_home
            or other.face_down < position.face_down
            or len(other.stock + other.waste) < len(position.stock + position.waste)
            # Drawing unseen cards counts, or the answer would be a peek into the stock.
            or (not position.passes and len(other.stock) < len(position.stock))
        )

    return shortest_way(position, progress, max_positions) == Found(None, complete=True)
