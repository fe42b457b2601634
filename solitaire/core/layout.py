"""How many cards each column is dealt, and in what order."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

ORDERS = ("usual", "from-right", "rows", "down-first", "last-round")


@dataclass(frozen=True)
class LayoutData:
    """The numbers behind `sol.Layout`, which also checks them."""

    down: tuple[int, ...]
    up: tuple[int, ...]
    order: str = "usual"

    @property
    def columns(self) -> int:
        return len(self.down)

    @property
    def cards(self) -> int:
        return sum(self.down) + sum(self.up)

    @cached_property
    def places(self) -> tuple[tuple[int, ...], ...]:
        """For each column, which cards of the shuffled deck it gets (0 is dealt first)."""
        columns = list(range(self.columns))
        if self.order == "from-right":
            columns.reverse()
        sizes = [down + up for down, up in zip(self.down, self.up, strict=True)]

        def rows(counts: Sequence[int]) -> list[int]:
            return [c for row in range(max(counts)) for c in columns if counts[c] > row]

        if self.order == "rows":
            turns = rows(sizes)
        elif self.order == "down-first":
            turns = rows(self.down) + rows(self.up)
        elif self.order == "last-round":
            turns = rows([size - 1 for size in sizes]) + [c for c in columns if sizes[c]]
        else:
            turns = rows(self.down)
            turns += [c for k in range(max(self.up), 0, -1) for c in columns if self.up[c] >= k]
        return tuple(
            tuple(place for place, turn in enumerate(turns) if turn == column)
            for column in range(self.columns)
        )
