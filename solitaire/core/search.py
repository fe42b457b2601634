"""The breadth-first search, and what counts as the same position."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Generic, NamedTuple

from .judge import legal_steps
from .moves import Move, move_of
from .playing import after_step
from .state import S, State
from .steps import Step


def position_key(state: State) -> Hashable:
    """Equal for two tables of one game that a player would call the same. It never peeks."""
    columns = [(len(down), up) for down, up in state.columns]
    cells = state.cells
    if not order_matters(state):
        columns.sort()
        cells = cells and tuple(sorted(filter(None, cells)))
    reserves = tuple([(len(down), up) for down, up in state.reserves])
    talon = len(state.stock), state.waste, state.passes, state.redeals
    return tuple(columns), talon, cells, reserves, state.runs


def order_matters(state: State) -> bool:
    """The order of the columns counts before a row or a redeal, and with an `allow` rule."""
    rules = state.rules
    return bool(rules.allow or state.redeals_left or (state.stock and rules.stock == "rows"))


class BreadthFirst(Generic[S]):
    """Finds the positions that `start` leads to, the nearest first, and each `key` once."""

    def __init__(
        self,
        start: S,
        key: Callable[[S], Hashable] = lambda position: position,
        steps: Callable[[S], Iterable[Step]] = legal_steps,
        max_moves: int | None = None,
    ) -> None:
        self._key, self._steps, self._max_moves = key, steps, max_moves
        self._came_from: dict[Hashable, tuple[S, Step] | None] = {key(start): None}
        self._waiting: deque[tuple[S, int]] = deque([(start, 0)])

    @property
    def found(self) -> int:
        """How many positions have been found, counting the start."""
        return len(self._came_from)

    @property
    def is_done(self) -> bool:
        return not self._waiting

    def run(self, positions: int | None = None) -> Iterator[S]:
        """Try the moves of this many more positions, or of all, and yield each new position.

        After a loop over this has run to its end, another call goes on from there.
        """
        tried = 0
        while self._waiting and tried != positions:
            tried += 1
            position, depth = self._waiting.popleft()
            if depth == self._max_moves:
                continue
            for step in self._steps(position):
                following = after_step(position, step)
                way = position, step
                # A key is slow to hash, and setdefault hashes it only once.
                if self._came_from.setdefault(self._key(following), way) is way:
                    self._waiting.append((following, depth + 1))
                    yield following

    def way_to(self, position: S) -> tuple[Move, ...]:
        """The fewest moves from the start to a position that has been found."""
        moves = []
        while way := self._came_from[self._key(position)]:
            position, step = way
            moves.append(move_of(position, step))
        return tuple(reversed(moves))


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
    search = BreadthFirst(start, max_moves=None if max_moves is None else max(0, max_moves))
    for position in search.run():
        if reached(position):
            return Found(search.way_to(position))
        if search.found > max_positions:
            return Found(None, complete=False)
    return Found(None)
