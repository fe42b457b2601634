"""`sol.Layout`: how many cards each column is dealt."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from ..core.errors import LimitError, RulesError
from ..core.layout import ORDERS, LayoutData
from ..core.limits import MAX_COLUMNS, MAX_RESERVES
from ..notation.values import whole_number
from ..wording.words import choose, quoted


@dataclass(frozen=True)
class Layout(LayoutData):
    """The face-down and face-up cards of each column, from the left.

    `order` only decides which table a deal number picks.
    """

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


def reserve_sizes(given: object) -> tuple[int, ...]:
    """The cards of each reserve. One number is one reserve, and 0 or None is none."""
    if isinstance(given, str) or not isinstance(given, Iterable):
        size = whole_number(0 if given is None else given, "reserves, unless it is a list,", 0, 999)
        return (size,) if size else ()
    sizes = list(islice(given, MAX_RESERVES + 1))
    if len(sizes) > MAX_RESERVES:
        raise LimitError(f"A game can have at most {MAX_RESERVES} reserves.")
    return tuple(whole_number(size, "Each number in reserves", 1, 999) for size in sizes)


def _counts(given: object, what: str) -> tuple[int, ...]:
    if isinstance(given, str) or not isinstance(given, Iterable):
        raise RulesError(
            f"{what} needs a number for each column, such as (0, 1, 2), not {quoted(given)}."
        )
    counts = list(islice(given, MAX_COLUMNS + 1))
    if len(counts) > MAX_COLUMNS:
        raise LimitError(f"A layout can have at most {MAX_COLUMNS} columns.")
    return tuple(whole_number(count, f"Each number in {what}", 0, 999) for count in counts)
