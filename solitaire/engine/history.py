"""A game in progress: its start, its moves, and a cursor for undo and redo."""

from copy import copy
from os import PathLike
from typing import NamedTuple

from .autoplay import safe_home_move
from .cards import Card
from .dealing import deal
from .errors import LimitError, SolitaireError
from .limits import MAX_MOVES
from .moves import Move
from .playing import after
from .position import Position
from .typed import TypedMove, read_deal_number
from .words import quoted


class Turn(NamedTuple):
    move: Move
    words: str  # "8♣ on 9♣"
    position: Position  # After the move.
    automatic: bool  # Made by autoplay, and so undone together with the move before it.


class Game:
    """`turns` holds every move, undone ones included; the first `cursor` of them are played."""

    def __init__(self, start: Position, number: int | None = None) -> None:
        if not isinstance(start, Position):
            raise SolitaireError(f"A game starts from a position, not from {quoted(start)}.")
        self.start = start
        self.number = None if number is None else read_deal_number(number)
        if self.number and start != deal(start.rules, self.number):
            raise SolitaireError(
                f"The start position is not deal {self.number}. Give only one of the two."
            )
        self.turns: list[Turn] = []
        self.cursor = 0

    @property
    def positions(self) -> list[Position]:
        """The start, and the position after each move played."""
        return [self.start, *(turn.position for turn in self.turns[: self.cursor])]

    @property
    def position(self) -> Position:
        return self.turns[self.cursor - 1].position if self.cursor else self.start

    @property
    def moves(self) -> list[Move]:
        return [turn.move for turn in self.turns[: self.cursor]]

    def copy(self) -> "Game":
        twin = copy(self)
        twin.turns = list(self.turns)
        return twin

    def play(self, move: TypedMove | str, automatic: bool = False) -> None:
        """Play a move, which replaces any undone ones. A refused move changes nothing."""
        move = self.position.checked(move)
        if self.cursor >= MAX_MOVES:
            raise LimitError(f"A game can have at most {MAX_MOVES:,} moves.")
        words = self.position.describe(move)
        self.turns[self.cursor :] = [Turn(move, words, after(self.position, move), automatic)]
        self.cursor += 1

    def autoplay(self) -> None:
        """Send home every card that can safely go, except those that the player took back."""
        if not safe_home_move(self.position):
            return
        spared = self._taken_back()
        while self.cursor < MAX_MOVES and (move := safe_home_move(self.position, spared)):
            self.play(move, automatic=True)

    def _taken_back(self) -> set[Card]:
        cards = set()
        for before, move in zip(self.positions, self.moves, strict=False):
            if move.card and before.is_home(move.card):
                cards.add(move.card)
            elif move.card and move.goes_home:
                cards.discard(move.card)
        return cards

    def undo(self) -> None:
        """Take back the player's last move, with the automatic ones that followed it."""
        while self.cursor:
            self.cursor -= 1
            if not self.turns[self.cursor].automatic:
                return

    def redo(self) -> None:
        self.go_to(self.cursor + 1)
        while self.cursor < len(self.turns) and self.turns[self.cursor].automatic:
            self.cursor += 1

    def go_to(self, count: int) -> None:
        """Stand after the first `count` moves, and keep the rest for redo."""
        self.cursor = max(0, min(count, len(self.turns)))

    def to_text(self) -> str:
        """The whole game as text, which `Game.from_text` and the board's Open read."""
        from .game_file import write_game

        return write_game(self)

    @staticmethod
    def from_text(text: str | bytes) -> "Game":
        from .game_file import read_game

        return read_game(text)

    def save(self, path: str | PathLike[str]) -> None:
        """Write the game to a file, which `sol.load_game` opens."""
        from .files import write_file

        write_file(path, self.to_text())

    def __repr__(self) -> str:
        deal = f" deal {self.number}" if self.number else ""
        return f"<{self.start.rules.name}{deal}, after {self.cursor} of {len(self.turns)} moves>"
