"""Which card fits on which."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache

from .cards import Card, deck

Fit = Callable[[Card, Card], object]

SUIT_RULES: dict[str, Fit] = {
    "suit": lambda card, onto: card.suit == onto.suit,
    "alternate-color": lambda card, onto: card.color != onto.color,
    "color": lambda card, onto: card.color == onto.color,
    "other-suit": lambda card, onto: card.suit != onto.suit,
    "any": lambda card, onto: True,
}


@dataclass(frozen=True)
class Pairs:
    """A building function reduced to the (card, onto) pairs that it allows.

    Unlike a function, pairs can be compared, saved and sent to another process.
    """

    allowed: frozenset[tuple[Card, Card]]
    # Pairs of a card and its own copy. They matter only in a game with twins.
    unused: frozenset[tuple[Card, Card]] = field(default=frozenset(), compare=False)

    def for_copies(self, copies: int) -> "Pairs":
        pairs = self.allowed | self.unused
        self_pairs = frozenset((card, onto) for card, onto in pairs if card == onto and copies == 1)
        return Pairs(pairs - self_pairs, self_pairs)

    def __call__(self, card: Card, onto: Card) -> bool:
        return (card, onto) in self.allowed

    def __repr__(self) -> str:
        return f"<{len(self.allowed)} pairs>"


@dataclass(frozen=True)
class Starters:
    """A `spaces` function reduced to the cards that it lets into a space."""

    allowed: frozenset[Card]

    def __call__(self, card: Card) -> bool:
        return card in self.allowed

    def __repr__(self) -> str:
        return f"<{len(self.allowed)} cards>"


@lru_cache(maxsize=64)
def cards_taken(
    build: str | Fit, direction: str, wrap: bool, ranks: int, suits: int
) -> dict[Card, tuple[Card, ...]]:
    """For each card of the deck, the cards that fit on it."""
    steps = {1, 1 - ranks} if wrap else {1}
    if direction == "up-or-down":
        steps |= {-step for step in steps}

    def fits(card: Card, onto: Card) -> object:
        if callable(build):
            return build(card, onto)
        return onto.rank - card.rank in steps and SUIT_RULES[build](card, onto)

    cards = deck(ranks, suits)
    return {onto: tuple(card for card in cards if fits(card, onto)) for onto in cards}
