"""The fields that make one game differ from another, and the piles' rules that follow."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, field, fields, replace
from functools import cached_property
from itertools import pairwise
from typing import Any, Self

from .building import SUIT_RULES, Fit, cards_taken
from .cards import SUITS, Card, deck, suit_among
from .layout import LayoutData
from .piles import CELLS, FOUNDATIONS, RESERVES, WASTE, Gives, Pile, PileRule, Place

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
    suits: int = 4
    base: int = 1
    redeals: int = 0
    allow: Callable[[Any, Any], object] | None = None
    name: str = field(default="This game", compare=False)

    @property
    def cards(self) -> int:
        return 4 * self.ranks * self.decks

    @cached_property
    def faces(self) -> tuple[Card, ...]:
        """Each different card of the game."""
        return deck(self.ranks, self.suits)

    @cached_property
    def copies(self) -> int:
        """How often each card is there. More decks make twins, and so do fewer suits."""
        return self.decks * 4 // self.suits

    @property
    def leftover(self) -> int:
        """How many cards the deal leaves for the stock."""
        return self.cards - self.layout.cards - self.cells_dealt - sum(self.reserves)

    @property
    def has_stock(self) -> bool:
        """A redeal leaves cards over too, if cells or reserves have added to the columns."""
        return bool(self.leftover or (self.redeals and (self.cells_dealt or self.reserves)))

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
        return cards_taken(self.build, self.direction, self.wrap, self.ranks, self.suits)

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
        cards = self.faces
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
        return self._foundations_by_suit.get(card.suit, ())

    def suit_of(self, foundation: Place) -> str:
        return suit_among(SUITS[(foundation.number - 1) % 4], self.suits)

    @cached_property
    def _foundations_by_suit(self) -> dict[str, tuple[Place, ...]]:
        places = self.foundation_places
        return {
            suit: tuple(place for place in places if self.suit_of(place) == suit)
            for suit in SUITS[-self.suits :]
        }

    @cached_property
    def home_order(self) -> dict[str, tuple[Card, ...]]:
        """Each suit as it goes home: up from the base, and from the King on to the Ace."""
        ranks = [*range(self.base, self.ranks + 1), *range(1, self.base)]
        return {suit: tuple(Card(rank, suit) for rank in ranks) for suit in SUITS[-self.suits :]}

    def home_before(self, card: Card) -> tuple[Card, ...]:
        """The cards that lie under this one on its foundation."""
        return self.home_order[card.suit][: (card.rank - self.base) % self.ranks]

    @cached_property
    def foundation_piles(self) -> list[list[Pile]]:
        """The first four foundations, as they look at each height."""
        orders = [self.home_order[self.suit_of(place)] for place in FOUNDATIONS[:4]]
        return [[Pile((), order[:height]) for height in range(self.ranks + 1)] for order in orders]

    @cached_property
    def other_piles(self) -> dict[Place, PileRule]:
        """Every pile that is not a column, with its rule."""
        only_gives = PileRule(gives=Gives.LAST)
        cell = PileRule(frozenset(self.faces), gives=Gives.LAST, one_at_a_time=True, alike=True)
        piles = {WASTE: only_gives} if self.stock == "waste" else {}
        piles |= dict.fromkeys(self.cell_places, cell)
        piles |= dict.fromkeys(RESERVES[: len(self.reserves)], only_gives)
        by_suit = self._foundation_rules()
        return piles | {place: by_suit[self.suit_of(place)] for place in self.foundation_places}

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

    def _foundation_rules(self) -> dict[str, PileRule]:
        """Each suit has its own, unless a run of any suits may go on any foundation."""
        gives = Gives.LAST if self.take_back else Gives.NOTHING
        # A finished suit or run goes home by itself, so its foundation takes no card.
        closed = PileRule(gives=gives, one_at_a_time=True, alike=True)
        if self.foundations == "runs":
            return dict.fromkeys(SUITS, closed)
        if self.foundations != "cards":
            return {suit: closed._replace() for suit in SUITS}
        return {
            suit: closed._replace(
                starts=frozenset(order[:1]), takes={onto: (card,) for onto, card in pairwise(order)}
            )
            for suit, order in self.home_order.items()
        }

    def __getstate__(self) -> dict[str, Any]:
        # Leaves the cached tables out of what is sent to a worker.
        return {each.name: getattr(self, each.name) for each in fields(self)}


FIELDS = tuple(each.name for each in fields(RulesData))
