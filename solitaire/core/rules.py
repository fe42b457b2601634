"""The fields that make one game differ from another, and the piles' rules that follow."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, field, fields, replace
from functools import cached_property
from itertools import cycle, pairwise
from typing import Any, Self

from .building import SUIT_RULES, Fit, cards_taken
from .cards import SUITS, Card, deck
from .layout import LayoutData
from .piles import CELLS, FOUNDATIONS, RESERVES, WASTE, Gives, PileRule, Place

CHOICES = {
    "build": tuple(SUIT_RULES),
    "direction": ("down", "up-or-down"),
    "groups": ("any", "runs", "none"),
    "spaces": ("kings", "any", "none"),
    "stock": ("rows", "waste"),
    "foundations": ("cards", "suits", "runs", "none"),
}


@dataclass(frozen=True)
class RulesData:
    """The fields behind `sol.Rules`, which also checks them."""

    layout: LayoutData
    _: KW_ONLY
    build: str | Fit = "suit"
    direction: str = "down"
    wrap: bool = False
    groups: str | int = "any"
    spaces: str | Callable[[Card], object] = "kings"
    stock: str = "rows"
    draw: int = 1
    passes: int | None = None
    foundations: str = "cards"
    take_back: bool = False
    ranks: int = 13
    decks: int = 1
    cells: int = 0
    cells_dealt: int = 0
    reserves: tuple[int, ...] = ()
    reserves_hidden: bool = False
    face_down: int | None = None
    allow: Callable[[Any, Any], object] | None = None
    name: str = field(default="This game", compare=False)

    @property
    def cards(self) -> int:
        return 4 * self.ranks * self.decks

    @property
    def leftover(self) -> int:
        """How many cards the deal leaves for the stock."""
        return self.cards - self.layout.cards - self.cells_dealt - sum(self.reserves)

    @cached_property
    def shape(self) -> tuple[tuple[int, int], ...]:
        """Each column as it is dealt: how many cards are face down, and how many face up."""
        most = self.cards if self.face_down is None else self.face_down
        return tuple(
            (min(down, most), up + max(0, down - most))
            for down, up in zip(self.layout.down, self.layout.up, strict=True)
        )

    @cached_property
    def takes(self) -> dict[Card, tuple[Card, ...]]:
        """For each card, the cards that fit on it. Shared between games: do not change it."""
        return cards_taken(self.build, self.direction, self.wrap, self.ranks)

    @cached_property
    def without_allow(self) -> Self:
        return replace(self, allow=None)

    def is_finished(self, cards: tuple[Card, ...]) -> bool:
        """Do these cards read from a King down to an Ace, as the foundations want them?"""
        if [card.rank for card in cards] != list(range(self.ranks, 0, -1)):
            return False
        if self.foundations == "suits":
            return len({card.suit for card in cards}) == 1
        return all(card in self.takes[onto] for onto, card in pairwise(cards))

    @cached_property
    def column_rule(self) -> PileRule:
        cards = deck(self.ranks)
        if callable(self.spaces):
            starts = frozenset(filter(self.spaces, cards))
        else:
            kings = [card for card in cards if card.rank == self.ranks]
            starts = frozenset({"kings": kings, "any": cards, "none": ()}[self.spaces])
        if isinstance(self.groups, int):
            return PileRule(starts, self.takes, Gives.ANY_GROUP, most=self.groups)
        gives = {"any": Gives.ANY_GROUP, "runs": Gives.RUNS, "none": Gives.LAST}[self.groups]
        return PileRule(starts, self.takes, gives)

    @property
    def cell_places(self) -> tuple[Place, ...]:
        return CELLS[: self.cells]

    @cached_property
    def foundation_places(self) -> tuple[Place, ...]:
        return () if self.foundations == "none" else FOUNDATIONS[: 4 * self.decks]

    def foundations_for(self, card: Card) -> tuple[Place, ...]:
        """The foundations on which this card may end."""
        if self.foundations == "runs" or card.suit not in SUITS:
            return self.foundation_places
        return self.foundation_places[SUITS.index(card.suit) :: 4]

    @cached_property
    def other_piles(self) -> dict[Place, PileRule]:
        """Every pile that is not a column, with its rule."""
        only_gives = PileRule(gives=Gives.LAST)
        cell = PileRule(
            frozenset(deck(self.ranks)), gives=Gives.LAST, one_at_a_time=True, alike=True
        )
        piles = {WASTE: only_gives} if self.stock == "waste" else {}
        piles |= dict.fromkeys(self.cell_places, cell)
        piles |= dict.fromkeys(RESERVES[: len(self.reserves)], only_gives)
        return piles | dict(zip(self.foundation_places, cycle(self._foundation_rules())))

    @cached_property
    def earlier_alike(self) -> dict[Place, list[Place]]:
        """For each cell or foundation, the earlier piles that are interchangeable with it."""
        piles = [(place, rule) for place, rule in self.other_piles.items() if rule.alike]
        return {
            place: earlier
            for at, (place, rule) in enumerate(piles)
            if (earlier := [other for other, its in piles[:at] if its is rule])
        }

    def rule_of(self, place: Place) -> PileRule:
        return self.other_piles.get(place) or self.column_rule

    def _foundation_rules(self) -> list[PileRule]:
        """One for each suit, or one for all."""
        gives = Gives.LAST if self.take_back else Gives.NOTHING
        # A finished suit or run goes home by itself, so its foundation takes no card.
        closed = PileRule(gives=gives, one_at_a_time=True, alike=True)
        if self.foundations != "cards":
            return [closed._replace() for _ in SUITS] if self.foundations == "suits" else [closed]
        return [
            closed._replace(
                starts=frozenset({Card(1, suit)}),
                takes={Card(rank, suit): (Card(rank + 1, suit),) for rank in range(1, self.ranks)},
            )
            for suit in SUITS
        ]

    def __getstate__(self) -> dict[str, Any]:
        # Leaves the cached tables out of what is sent to a worker.
        return {each.name: getattr(self, each.name) for each in fields(self)}


FIELDS = tuple(each.name for each in fields(RulesData))
