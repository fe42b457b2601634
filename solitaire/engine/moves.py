"""A move: a card and where it goes, or a deal from the stock."""

from typing import NamedTuple

from .cards import Card

HOME = 0


class Move(NamedTuple):
    """`card`, with its group, goes `to` a column (numbered from 1) or HOME. A deal has no card."""

    card: Card | None
    to: int

    @property
    def is_deal(self) -> bool:
        return self.card is None

    @property
    def goes_home(self) -> bool:
        return self.card is not None and self.to == HOME

    def __repr__(self) -> str:
        if self.card is None:
            return "deal"
        return f"{self.card.code}>{'F' if self.to == HOME else self.to}"


DEAL = Move(None, HOME)
