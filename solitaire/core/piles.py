"""Piles: where each one is, what it holds, and the rule that it plays by."""

from collections.abc import Mapping
from enum import Enum, StrEnum
from types import MappingProxyType
from typing import NamedTuple

from .cards import SUITS, Card
from .limits import MAX_COLUMNS


class Kind(StrEnum):
    COLUMN = "column"
    FOUNDATION = "foundation"
    WASTE = "waste"


class Place(NamedTuple):
    """Which pile: its kind, and its number among those of that kind, from 1."""

    kind: Kind
    number: int = 1


COLUMNS = tuple(Place(Kind.COLUMN, number) for number in range(1, MAX_COLUMNS + 1))
FOUNDATIONS = tuple(Place(Kind.FOUNDATION, number) for number in range(1, len(SUITS) + 1))
FOUNDATION_OF = dict(zip(SUITS, FOUNDATIONS, strict=True))
WASTE = Place(Kind.WASTE)


class Pile(NamedTuple):
    """Face-down and face-up cards, most buried first. A space has none."""

    down: tuple[Card, ...]
    up: tuple[Card, ...]

    @property
    def uncovered(self) -> Card | None:
        return self.up[-1] if self.up else None


class Gives(Enum):
    """What may leave a pile in one move."""

    NOTHING = "nothing"
    LAST = "its last card"
    RUNS = "a run"
    ANY_GROUP = "any group"


class PileRule(NamedTuple):
    """All that the judge knows of a pile. A column, a foundation and the waste are values of it."""

    starts: frozenset[Card] = frozenset()  # What may go on it when it is empty.
    takes: Mapping[Card, tuple[Card, ...]] = MappingProxyType({})  # What may go on each card.
    gives: Gives = Gives.NOTHING
    one_at_a_time: bool = False  # It takes no group.

    def fits(self, card: Card, onto: Card | None) -> bool:
        return card in (self.takes.get(onto, ()) if onto else self.starts)
