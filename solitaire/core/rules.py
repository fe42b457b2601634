"""The fields that make one game differ from another, and the piles' rules that follow."""

from dataclasses import KW_ONLY, dataclass, field, fields
from functools import cached_property
from typing import Any

from .building import SUIT_RULES, Fit, cards_taken
from .cards import SUITS, Card, deck
from .layout import LayoutData
from .piles import FOUNDATIONS, WASTE, Gives, PileRule, Place

CHOICES = {
    "build": tuple(SUIT_RULES),
    "direction": ("down", "up-or-down"),
    "groups": ("any", "runs", "none"),
    "spaces": ("kings", "any", "none"),
    "stock": ("rows", "waste"),
    "foundations": ("cards", "suits"),
}


@dataclass(frozen=True)
class RulesData:
    """The fields behind `sol.Rules`, which also checks them."""

    layout: LayoutData
    _: KW_ONLY
    build: str | Fit = "suit"
    direction: str = "down"
    wrap: bool = False
    groups: str = "any"
    spaces: str = "kings"
    stock: str = "rows"
    draw: int = 1
    passes: int | None = None
    foundations: str = "cards"
    take_back: bool = False
    ranks: int = 13
    name: str = field(default="This game", compare=False)

    @property
    def leftover(self) -> int:
        """How many cards the layout leaves for the stock."""
        return 4 * self.ranks - self.layout.cards

    @cached_property
    def takes(self) -> dict[Card, tuple[Card, ...]]:
        """For each card, the cards that fit on it. Shared between games: do not change it."""
        return cards_taken(self.build, self.direction, self.wrap, self.ranks)

    @cached_property
    def column_rule(self) -> PileRule:
        cards = deck(self.ranks)
        kings = [card for card in cards if card.rank == self.ranks]
        return PileRule(
            starts=frozenset({"kings": kings, "any": cards, "none": ()}[self.spaces]),
            takes=self.takes,
            gives={"any": Gives.ANY_GROUP, "runs": Gives.RUNS, "none": Gives.LAST}[self.groups],
        )

    @cached_property
    def other_piles(self) -> dict[Place, PileRule]:
        """Every pile that is not a column, with its rule."""
        piles = {WASTE: PileRule(gives=Gives.LAST)} if self.stock == "waste" else {}
        return piles | dict(zip(FOUNDATIONS, map(self._foundation_rule, SUITS), strict=True))

    def rule_of(self, place: Place) -> PileRule:
        return self.other_piles.get(place) or self.column_rule

    def _foundation_rule(self, suit: str) -> PileRule:
        gives = Gives.LAST if self.take_back else Gives.NOTHING
        if self.foundations == "suits":
            return PileRule(gives=gives, one_at_a_time=True)  # A finished suit goes by itself.
        takes = {Card(rank, suit): (Card(rank + 1, suit),) for rank in range(1, self.ranks)}
        return PileRule(frozenset({Card(1, suit)}), takes, gives, one_at_a_time=True)

    def __getstate__(self) -> dict[str, Any]:
        # Leaves the cached tables out of what is sent to a worker.
        return {each.name: getattr(self, each.name) for each in fields(self)}


FIELDS = tuple(each.name for each in fields(RulesData))
