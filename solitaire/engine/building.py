"""Which card fits on which."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from itertools import permutations

from .cards import DECK, Card, deck
from .errors import RulesError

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

    def __call__(self, card: Card, onto: Card) -> bool:
        return (card, onto) in self.allowed

    def __repr__(self) -> str:
        return f"<{len(self.allowed)} pairs>"


def pairs_of(build: Fit) -> Pairs:
    """Ask a building function about every two cards, even those a short deck leaves out."""
    allowed, answered = set(), False
    for card, onto in permutations(DECK, 2):
        try:
            answer = build(card, onto)
            if answer:
                allowed.add((card, onto))
        except Exception as error:
            raise RulesError(
                f"The build function failed when given card={card} and onto={onto}: "
                f"{type(error).__name__}: {error}"
            ) from error
        answered |= answer is not None
    if not answered:
        raise RulesError("The build function never answers True or False. Does it lack a return?")
    return Pairs(frozenset(allowed))


@lru_cache(maxsize=64)
def cards_taken(
    build: str | Fit, direction: str, wrap: bool, ranks: int
) -> dict[Card, tuple[Card, ...]]:
    """For each card of the deck, the cards that fit on it."""
    steps = {1, 1 - ranks} if wrap else {1}
    if direction == "up-or-down":
        steps |= {-step for step in steps}

    def fits(card: Card, onto: Card) -> object:
        if callable(build):
            return build(card, onto)
        return onto.rank - card.rank in steps and SUIT_RULES[build](card, onto)

    cards = deck(ranks)
    return {onto: tuple(card for card in cards if fits(card, onto)) for onto in cards}
