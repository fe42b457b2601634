"""Where every card lies."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Self, TypeVar

from .cards import Card
from .piles import COLUMN, COLUMNS, EMPTY, FOUNDATION, Kind, Pile, Place
from .rules import RulesData
from .steps import Group, Step


@dataclass(frozen=True, repr=False)
class State:
    """A state never changes: a move makes a new one.

    Only `pile` and `with_piles` know how each kind of pile is stored.
    """

    rules: RulesData
    columns: tuple[Pile, ...]
    # How many cards each foundation has, in the order of SUITS. Each further deck adds four
    # numbers, and a suit's highest foundation comes first.
    home: tuple[int, ...] = (0, 0, 0, 0)
    stock: tuple[Card, ...] = ()  # The next card first.
    waste: tuple[Card, ...] = ()  # The playable card last.
    passes: int = 0  # Times the waste was turned over; stops at 1 when passes are endless.
    partial: bool = False  # A lesson left cards out.
    cells: tuple[Card | None, ...] = ()
    reserves: tuple[Pile, ...] = ()
    # With foundations="runs", what is home, Ace first. A run mixes suits, so `home` cannot say.
    runs: tuple[tuple[Card, ...], ...] = ()
    redeals: int = 0  # How many have been used.

    def __hash__(self) -> int:
        # Searches hash states all the time, and never mix rules.
        return hash((self.columns, self.home, len(self.stock), self.waste, self.cells))

    def pile(self, place: Place) -> Pile:
        kind, number = place
        if kind is COLUMN:
            return self.columns[number - 1]
        if kind is FOUNDATION:
            if number <= len(self.runs):
                return Pile((), self.runs[number - 1])
            return self.rules.foundation_piles[(number - 1) % 4][self.home[number - 1]]
        if kind is Kind.WASTE:
            return Pile((), self.waste)
        if kind is Kind.RESERVE:
            return self.reserves[number - 1]
        card = self.cells[number - 1]
        return Pile((), (card,)) if card else EMPTY

    def with_piles(self, changed: Mapping[Place, Pile]) -> Self:
        columns, home, waste = list(self.columns), self.home, self.waste
        cells, reserves, runs = self.cells, self.reserves, self.runs
        for (kind, number), pile in changed.items():
            if kind is COLUMN:
                columns[number - 1] = pile
            elif kind is Kind.WASTE:
                waste = pile.up
            elif kind is Kind.CELL:
                cells = (*cells[: number - 1], pile.uncovered, *cells[number:])
            elif kind is Kind.RESERVE:
                reserves = (*reserves[: number - 1], pile, *reserves[number:])
            elif self.rules.foundations == "runs":
                runs = (*runs[: number - 1], pile.up, *runs[number:])
            else:
                home = (*home[: number - 1], len(pile.up), *home[number:])
        # Foundations are interchangeable. Sorting them makes equal positions compare equal.
        if self.rules.copies > 1 and home is not self.home:
            home = _highest_first(self.rules, home)
        if runs:
            runs = tuple(sorted(filter(None, runs)))
        return type(self)(
            self.rules, tuple(columns), home, self.stock, waste, self.passes, self.partial,
            cells, reserves, runs, self.redeals,
        )  # fmt: skip

    def piles(self) -> list[tuple[Place, Pile]]:
        """Every pile, the columns first."""
        others = [(place, self.pile(place)) for place in self.rules.other_piles]
        return [*zip(COLUMNS, self.columns, strict=False), *others]

    def first_alike(self, place: Place) -> Place:
        """The first cell or foundation that holds the same cards as this one."""
        for other in self.rules.earlier_alike.get(place, ()):
            if self.pile(other) == self.pile(place):
                return other
        return place

    def groups_of(self, card: Card) -> list[Group]:
        """Where each face-up copy of a card lies."""
        found = []
        for place, (_, up) in zip(COLUMNS, self.columns, strict=False):
            if card in up:
                if self.rules.copies == 1:
                    return [Group(place, len(up) - up.index(card))]
                found.append((place, up))
        found += [(at, up) for at in self.rules.other_piles if card in (up := self.pile(at).up)]
        return [
            Group(place, len(up) - depth)
            for place, up in found
            for depth, other in enumerate(up)
            if other == card
        ]

    def cards_of(self, group: Group) -> tuple[Card, ...]:
        return self.pile(group.place).up[-group.cards :]

    def vetoes(self, steps: Iterable[Step]) -> dict[Step, str]:
        """The steps that the game's `allow` function refuses, each with its sentence or "".

        The function needs a View, so the classes in `game/` implement this.
        """
        raise NotImplementedError

    def forgetting(self) -> Self:
        """The table after cards have gone face down. Only a View has anything to forget."""
        return self

    def unvetoed(self) -> Self:
        """The same table, with the game's `allow` function removed."""
        return replace(self, rules=self.rules.without_allow)

    @property
    def is_won(self) -> bool:
        if self.stock or self.waste or any(self.cells) or self.in_reserve:
            return False
        if self.rules.foundations == "none":
            return all(not down and self.rules.is_finished(up) for down, up in self.columns if up)
        return not any(column.up for column in self.columns)

    @property
    def cards_home(self) -> int:
        return sum(map(len, self.runs)) if self.runs else sum(self.home)

    @property
    def at_home(self) -> Counter[Card]:
        """How many copies of each card are home."""
        return Counter(card for at in self.rules.foundation_places for card in self.pile(at).up)

    def heights(self, card: Card) -> list[int]:
        """How many cards lie on each foundation of this card's suit, the highest first."""
        return [self.home[place.number - 1] for place in self.rules.foundations_for(card)]

    @property
    def redeals_left(self) -> int:
        return self.rules.redeals - self.redeals

    @property
    def face_down(self) -> int:
        """How many cards lie face down in the columns."""
        return sum([len(column.down) for column in self.columns])

    @property
    def in_reserve(self) -> int:
        """How many cards the reserves hold."""
        return sum([len(down) + len(up) for down, up in self.reserves]) if self.reserves else 0


def _highest_first(rules: RulesData, home: tuple[int, ...]) -> tuple[int, ...]:
    heights = list(home)
    for first, *_ in rules.home_order.values():
        at = [place.number - 1 for place in rules.foundations_for(first)]
        for index, height in zip(at, sorted([home[i] for i in at], reverse=True), strict=True):
            heights[index] = height
    return tuple(heights)


S = TypeVar("S", bound=State)  # A move keeps a Position a Position, and a View a View.
