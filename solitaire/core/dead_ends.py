"""Whether any moves can still turn up, bring out or send home a card. It never peeks."""

from collections.abc import Callable

from .search import BreadthFirst, position_key
from .state import State

MAX_POSITIONS = 10_000


def progress_from(start: State, cards_home: int) -> Callable[[State], bool]:
    """The test for a table that has got further than `start`, or has over `cards_home` home."""
    in_reserve, face_down = start.in_reserve, start.face_down
    unplayed = len(start.stock) + len(start.waste)
    unseen_stock = 0 if start.passes else len(start.stock)

    def is_progress(state: State) -> bool:
        return (
            state.cards_home > cards_home
            or state.is_won
            or state.redeals > start.redeals
            or state.in_reserve < in_reserve
            or state.face_down < face_down
            or len(state.stock) + len(state.waste) < unplayed
            # Drawing unseen cards counts, or the answer would be a peek into the stock.
            or len(state.stock) < unseen_stock
        )

    return is_progress


class DeadEndSearch:
    """It can be run a little at a time, so that no move waits for it."""

    def __init__(self, start: State) -> None:
        self.is_dead_end = False  # True only once that is certain.
        self.is_done = start.is_won
        self._is_progress = progress_from(start, start.cards_home)
        self._search = BreadthFirst(start, position_key)

    def run(self, positions: int = MAX_POSITIONS) -> bool:
        """Search up to `positions` more positions, and return `is_dead_end`."""
        if not self.is_done:
            for state in self._search.run(positions):
                if self._is_progress(state) or self._search.found > MAX_POSITIONS:
                    self.is_done = True
                    return False
            self.is_done = self.is_dead_end = self._search.is_done
        return self.is_dead_end


def is_dead_end(state: State) -> bool:
    return DeadEndSearch(state).run()
