"""Whether any moves can still turn up, bring out or send home a card. It never peeks."""

from collections import deque
from collections.abc import Hashable

from .judge import legal_steps
from .playing import after_step
from .state import State

MAX_POSITIONS = 10_000


class DeadEndSearch:
    """A breadth-first search that can be run a little at a time, so that no move waits for it."""

    def __init__(self, start: State) -> None:
        self.start = start
        self.is_dead_end = False  # True only once that is certain.
        self._seen = {_position_key(start)}
        self._waiting = deque([] if start.is_won else [start])

    @property
    def is_done(self) -> bool:
        return not self._waiting

    def run(self, positions: int = MAX_POSITIONS) -> bool:
        """Search up to `positions` more positions, and return `is_dead_end`."""
        while self._waiting and positions:
            positions -= 1
            state = self._waiting.popleft()
            for step in legal_steps(state):
                following = after_step(state, step)
                if self._is_progress(following) or len(self._seen) >= MAX_POSITIONS:
                    self._waiting.clear()
                    return False
                if (key := _position_key(following)) not in self._seen:
                    self._seen.add(key)
                    self._waiting.append(following)
            self.is_dead_end = not self._waiting
        return self.is_dead_end

    def _is_progress(self, state: State) -> bool:
        start = self.start
        return (
            state.cards_home > start.cards_home
            or state.is_won
            or state.in_reserve < start.in_reserve
            or state.face_down < start.face_down
            or len(state.stock + state.waste) < len(start.stock + start.waste)
            # Drawing unseen cards counts, or the answer would be a peek into the stock.
            or (not start.passes and len(state.stock) < len(start.stock))
        )


def _position_key(state: State) -> Hashable:
    """A key that ignores the order of columns and cells, unless the game has an `allow` rule."""
    if state.rules.allow:
        return state
    # A row that is dealt counts as progress, so the order of the columns never matters here.
    piles = tuple(sorted(state.columns)), tuple(sorted(filter(None, state.cells)))
    return piles, state.home, state.runs, state.waste, state.passes


def is_dead_end(state: State) -> bool:
    return DeadEndSearch(state).run()
