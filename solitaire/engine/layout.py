"""How many cards each column is dealt, and in what order."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from .checks import whole_number
from .errors import LimitError, RulesError
from .limits import MAX_COLUMNS
from .words import choose, quoted

ORDERS = ("usual", "from-right", "rows")


@dataclass(frozen=True)
class Layout:
    """The face-down and face-up cards of each column, from the left.

    `order` only decides which table a deal number picks.
    """

    down: tuple[int, ...]
    up: tuple[int, ...]
    order: str = "usual"

    def __post_init__(self) -> None:
        object.__setattr__(self, "down", _counts(self.down, "down"))
        object.__setattr__(self, "up", _counts(self.up, "up"))
        object.__setattr__(self, "order", choose(self.order, ORDERS, "a dealing order"))
        if len(self.down) != len(self.up):
            raise RulesError(
                f"down lists {len(self.down)} columns and up lists {len(self.up)}: "
                "each column needs both numbers."
            )
        if not self.columns:
            raise RulesError("A layout needs at least one column.")
        for number, (down, up) in enumerate(zip(self.down, self.up, strict=True), 1):
            if down and not up:
                raise RulesError(
                    f"Column {number} has face-down cards, so it needs at least one face up."
                )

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
        if self.order == "rows":
            sizes = [down + up for down, up in zip(self.down, self.up, strict=True)]
            turns = [c for row in range(max(sizes)) for c in columns if sizes[c] > row]
        else:
            turns = [c for row in range(max(self.down)) for c in columns if self.down[c] > row]
            turns += [c for k in range(max(self.up), 0, -1) for c in columns if self.up[c] >= k]
        return tuple(
            tuple(place for place, turn in enumerate(turns) if turn == column)
            for column in range(self.columns)
        )


def _counts(given: object, what: str) -> tuple[int, ...]:
    if isinstance(given, str) or not isinstance(given, Iterable):
        raise RulesError(
            f"{what} needs a number for each column, such as (0, 1, 2), not {quoted(given)}."
        )
    counts = list(islice(given, MAX_COLUMNS + 1))
    if len(counts) > MAX_COLUMNS:
        raise LimitError(f"A layout can have at most {MAX_COLUMNS} columns.")
    return tuple(whole_number(count, f"Each number in {what}", 0, 999) for count in counts)
