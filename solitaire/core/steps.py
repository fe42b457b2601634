"""Inside the engine a move names piles, since with several decks a card can be in two places."""

from typing import NamedTuple

from .piles import COLUMNS, WASTE, Place


class Group(NamedTuple):
    """The last `cards` cards of the pile at `place`. It also stands for the first of them."""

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


# Two special cases: only these steps have 0 cards.
DEAL_STEP = Step(WASTE, 0, WASTE)
REDEAL_STEP = Step(COLUMNS[0], 0, COLUMNS[0])
