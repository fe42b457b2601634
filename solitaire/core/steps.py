"""A move as the engine says it: by places. With several decks, a card is no address."""

from typing import NamedTuple

from .piles import WASTE, Place


class Group(NamedTuple):
    """The last `cards` cards of the pile at `place`. It points at one card: the first of them."""

    place: Place
    cards: int


class Step(NamedTuple):
    """The last `cards` cards of the pile at `source` go on the pile at `target`."""

    source: Place
    cards: int
    target: Place

    @property
    def group(self) -> Group:
        return Group(self.source, self.cards)


DEAL_STEP = Step(WASTE, 0, WASTE)  # Dealing is a case of its own: it carries no card of a pile.
