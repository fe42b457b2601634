"""From the search's path back to moves that the engine can play."""

from ...core.cards import Card
from ...core.moves import CELL, DEAL, HOME, Move
from ...game.position import Position
from . import records
from .rule_tables import numbers_for
from .running import Waypoint


def winning_line(start: Position, path: list[Waypoint]) -> list[Move]:
    """The moves along a path, including the draws and moves home that the search leaves out."""
    line = _Line(start)
    for index, point in enumerate(path):
        if index:
            line.follow(point)
        line.send_home({card for n, card in enumerate(line.cards) if point.home >> n & 1})
    return line.moves


class _Line:
    """Moves so far. The engine checks each one, so a line that gets to its end is a real win."""

    def __init__(self, start: Position) -> None:
        self.position = start
        self.numbers = numbers_for(start.rules)
        self.cards = sorted(self.numbers, key=self.numbers.__getitem__)
        self.moves: list[Move] = []

    def follow(self, point: Waypoint) -> None:
        if point.moved == records.DEAL:
            self._play(DEAL)
            return
        card, to = self.cards[point.moved], point.moved_to
        if to == records.HOME:
            for cover in self._group(card)[1:2]:
                self._move(cover, self._destination(self._first_holder(cover)))
        self._move(card, self._destination(to))

    def send_home(self, cards: set[Card]) -> None:
        while ready := [card for card in self._free_cards() if self._is_next(card, cards)]:
            self._move(ready[0], HOME)

    def _group(self, card: Card) -> tuple[Card, ...]:
        up = next((up for _, up in self.position.columns if card in up), (card,))
        return up[up.index(card) :]

    def _is_next(self, card: Card, cards: set[Card]) -> bool:
        before = self.position.rules.home_before(card)[-1:]
        return card in cards and all(map(self.position.is_home, before))

    def _free_cards(self) -> list[Card]:
        if self.position.rules.foundations != "cards":
            return []
        ends = [pile.up[-1] for pile in self.position.columns + self.position.reserves if pile.up]
        return [
            *ends,
            *filter(None, self.position.cells),
            *self.position.waste[::-1],
            *self.position.stock,
        ]

    def _first_holder(self, card: Card) -> int:
        ends = [column.up[-1] for column in self.position.columns if column.up]
        others = set(ends).difference(self._group(card))
        return min(self.numbers[end] for end in others if self.position.rules.fits(card, end))

    def _destination(self, place: int) -> int:
        columns = self.position.columns
        if place == records.HOME:
            return HOME
        if place == records.CELL:
            return CELL
        if place < records.COLUMN:
            return [column.uncovered for column in columns].index(self.cards[place]) + 1
        if place < records.ANY_COLUMN:
            return place - records.COLUMN + 1
        to_deal = len(self.position.stock) if self.position.rules.stock == "rows" else 0
        return next(n for n, column in enumerate(columns, 1) if n > to_deal and not column.up)

    def _move(self, card: Card, to: int) -> None:
        while card in self.position.stock or card in self.position.waste[:-1]:
            self._play(DEAL)
        self._play(Move(card, to))

    def _play(self, move: Move) -> None:
        self.position = self.position.play(move)
        self.moves.append(move)
