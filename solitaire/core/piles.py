"""Piles: where each one is, what it holds, and the rule that it plays by."""

from collections.abc import Mapping
from enum import Enum, StrEnum
from types import MappingProxyType
from typing import NamedTuple

from .cards import Card
from .limits import MAX_CELLS, MAX_COLUMNS, MAX_DECKS, MAX_RESERVES


class Kind(StrEnum):
    COLUMN = "column"
    FOUNDATION = "foundation"
    WASTE = "waste"
    CELL = "cell"
    RESERVE = "reserve"


# Looking up an enum member is slow, so the inner loops use these names.
COLUMN, FOUNDATION = Kind.COLUMN, Kind.FOUNDATION


class Place(NamedTuple):
    """Which pile: its kind, and its number among those of that kind, from 1."""

    kind: Kind
    number: int = 1


COLUMNS = tuple(Place(Kind.COLUMN, number) for number in range(1, MAX_COLUMNS + 1))
CELLS = tuple(Place(Kind.CELL, number) for number in range(1, MAX_CELLS + 1))
RESERVES = tuple(Place(Kind.RESERVE, number) for number in range(1, MAX_RESERVES + 1))
# One for each of SUITS in turn, deck after deck.
FOUNDATIONS = tuple(Place(Kind.FOUNDATION, number) for number in range(1, 4 * MAX_DECKS + 1))
WASTE = Place(Kind.WASTE)


class Pile(NamedTuple):
    """Face-down and face-up cards, most buried first. A space has none."""

    down: tuple[Card, ...]
    up: tuple[Card, ...]

    @property
    def uncovered(self) -> Card | None:
        return self.up[-1] if self.up else None


EMPTY = Pile((), ())


class Gives(Enum):
    """What may leave a pile in one move."""

    NOTHING = "nothing"
    LAST = "its last card"
    RUNS = "a run"
    ANY_GROUP = "any group"


NOTHING, LAST, RUNS = Gives.NOTHING, Gives.LAST, Gives.RUNS


class PileRule(NamedTuple):
    """All that the judge knows of a pile.

    Columns, foundations, cells, reserves and the waste differ only in these fields.
    """

    starts: frozenset[Card] = frozenset()  # What may go on it when it is empty.
    takes: Mapping[Card, tuple[Card, ...]] = MappingProxyType({})  # What may go on each card.
    gives: Gives = Gives.NOTHING
    one_at_a_time: bool = False  # It takes no group.
    most: int = 52 * MAX_DECKS  # The largest group that it gives.
    alike: bool = False  # Piles with this rule are interchangeable. No card moves between them.

    def fits(self, card: Card, onto: Card | None) -> bool:
        return card in (self.takes.get(onto, ()) if onto else self.starts)
