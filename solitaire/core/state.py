"""Where every card lies."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self, TypeVar

from .cards import SUITS, Card
from .piles import COLUMNS, Kind, Pile, Place
from .rules import RulesData

# Each foundation as it looks at each height.
_FOUNDATIONS = [
    [Pile((), tuple(Card(rank, suit) for rank in range(1, height + 1))) for height in range(14)]
    for suit in SUITS
]


@dataclass(frozen=True, repr=False)
class State:
    """A state never changes: a move makes a new one.

    Only `pile` and `with_piles` know how each kind of pile is stored.
    """

    rules: RulesData
    columns: tuple[Pile, ...]
    home: tuple[int, ...] = (0, 0, 0, 0)  # The rank each suit has reached, in the order of SUITS.
    stock: tuple[Card, ...] = ()  # The next card first.
    waste: tuple[Card, ...] = ()  # The playable card last.
    passes: int = 0  # Times the waste was turned over; stops at 1 when passes are endless.
    partial: bool = False  # A lesson left cards out.

    def __hash__(self) -> int:
        # Searches hash states all the time, and never mix rules.
        return hash((self.columns, self.home, len(self.stock), self.waste))

    def pile(self, place: Place) -> Pile:
        kind, number = place
        if kind is Kind.COLUMN:
            return self.columns[number - 1]
        if kind is Kind.FOUNDATION:
            return _FOUNDATIONS[number - 1][self.home[number - 1]]
        return Pile((), self.waste)

    def with_piles(self, changed: Mapping[Place, Pile]) -> Self:
        columns, home, waste = list(self.columns), list(self.home), self.waste
        for (kind, number), pile in changed.items():
            if kind is Kind.COLUMN:
                columns[number - 1] = pile
            elif kind is Kind.FOUNDATION:
                home[number - 1] = len(pile.up)
            else:
                waste = pile.up
        return type(self)(
            self.rules, tuple(columns), tuple(home), self.stock, waste, self.passes, self.partial
        )

    def piles(self) -> list[tuple[Place, Pile]]:
        """Every pile, the columns first."""
        others = [(place, self.pile(place)) for place in self.rules.other_piles]
        return [*zip(COLUMNS, self.columns, strict=False), *others]

    def locate(self, card: Card) -> tuple[Place, int] | None:
        """A face-up card's pile, and the size of its group."""
        for place, (_, up) in zip(COLUMNS, self.columns, strict=False):
            if card in up:
                return place, len(up) - up.index(card)
        for place in self.rules.other_piles:
            if card in (up := self.pile(place).up):
                return place, len(up) - up.index(card)
        return None

    def group(self, card: Card) -> tuple[Card, ...]:
        """A card together with every card that covers it in a column."""
        up = next((up for _, up in self.columns if card in up), (card,))
        return up[up.index(card) :]

    @property
    def is_won(self) -> bool:
        return not (self.stock or self.waste or any(column.up for column in self.columns))

    @property
    def cards_home(self) -> int:
        return sum(self.home)

    @property
    def face_down(self) -> int:
        """How many cards lie face down in the columns."""
        return sum([len(column.down) for column in self.columns])


S = TypeVar("S", bound=State)  # A move keeps a Position a Position, and a View a View.
