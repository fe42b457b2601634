"""Where a game has been, so that a player is never led back there."""

from collections.abc import Hashable

from ..core.cards import Card
from ..core.moves import Move
from ..core.playing import after
from ..game.history import Game
from ..game.position import Position
from ..game.table import Table

# What a card lies on: another card, or a word for anything else.
Seat = Card | str


class Trail:
    """The positions of one game so far. `position` is the latest."""

    def __init__(self, start: Position, number: int | None = None) -> None:
        self.start = self.position = start
        self.number = number
        self.moves: list[Move] = []
        self._earlier = {outline(start)}
        self._left: set[tuple[Card, Seat]] = set()  # Each card that has moved, and from where.
        self._suits_reopened: set[str] = set()
        # The shortcut in `_returns` needs one deck, no cells or reserves, and no runs going home.
        rules = start.rules
        self._by_seats = rules.decks == 1 and rules.foundations != "runs"
        self._by_seats &= not (rules.cells or rules.reserves)

    def follow(self, move: Move) -> None:
        """Play a legal move."""
        self.moves.append(move)
        if move.card and self._by_seats:
            seat = self._seat(move.card)
            self._left.add((move.card, seat))
            if seat == "home" and self.position.rules.foundations == "suits":
                self._suits_reopened.add(move.card.suit)
        self.position = after(self.position, move)
        self._earlier.add(outline(self.position))

    def game(self) -> Game:
        """The same moves as a Game, with the undo history that the board needs."""
        game = Game(self.start, self.number)
        for move in self.moves:
            game.play(move)
        return game

    def new_moves(self) -> list[Move]:
        """The legal moves that do not return to an earlier position."""
        return [move for move in self.position.legal_moves() if not self._returns(move)]

    def _returns(self, move: Move) -> bool:
        # Playing every move to check it would be slow. Most put a card where it has never been,
        # which `_left` shows. That fails for a whole suit, whose cards go home without moves.
        position, card = self.position, move.card if self._by_seats else None
        if card and not position.is_home(card) and card.suit not in self._suits_reopened:
            seat = "home" if move.goes_home else position.columns[move.to - 1].uncovered or "table"
            if seat == "table" and self._seat(card) == "table":
                if not order_matters(position):
                    return True
            elif (card, seat) not in self._left:
                return False
        return outline(after(position, move)) in self._earlier

    def _seat(self, card: Card) -> Seat:
        place = self.position.find(card)
        if place is None:
            return "home" if self.position.is_home(card) else "waste"
        (down, up), depth = self.position.columns[place[0]], place[1]
        return up[depth - 1] if depth else "face-down card" if down else "table"


def outline(table: Table) -> Hashable:
    """A key for spotting repeated positions. It uses only what a player sees."""
    columns = [(len(down), up) for down, up in table.columns]
    cells = table.cells
    if not order_matters(table):
        columns.sort()
        cells = tuple(sorted(filter(None, cells)))
    reserves = tuple([(len(down), up) for down, up in table.reserves])
    return tuple(columns), len(table.stock), table.waste, table.passes, cells, reserves, table.runs


def order_matters(table: Table) -> bool:
    """The order of the columns counts while a row is still to be dealt, or with an `allow` rule."""
    return bool(table.rules.allow or (table.stock and table.rules.stock == "rows"))
