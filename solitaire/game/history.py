"""A game in progress: its start, its moves, and a cursor for undo and redo."""

from copy import copy
from os import PathLike
from typing import Any, NamedTuple

from ..core.autoplay import safe_home_move
from ..core.cards import Card
from ..core.errors import IllegalMoveError, LimitError, NotationError, SolitaireError
from ..core.limits import MAX_MOVES
from ..core.moves import Move, step_of
from ..core.piles import Kind
from ..core.playing import after
from ..notation.files import as_text, read_file, write_file
from ..notation.game_text import has_game, read_game, write_game
from ..notation.move_text import TypedMove, read_deal_number
from ..notation.position_text import refuse_stray_stock
from ..notation.toml_text import looks_like_toml, read_document
from ..wording.words import quoted
from .catalog import as_rules
from .position import Position, deal
from .rules import Rules, check_same, rules_from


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
        duplicate = copy(self)
        duplicate.turns = list(self.turns)
        return duplicate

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
            if move.card and step_of(before, move).source.kind is Kind.FOUNDATION:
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
        """Go to the position after `count` moves, and keep the rest for redo."""
        self.cursor = max(0, min(count, len(self.turns)))

    def to_text(self) -> str:
        """The whole game as text, which `Game.from_text` and the board's Open read."""
        automatic = {number for number, turn in enumerate(self.turns, 1) if turn.automatic}
        moves = [turn.move for turn in self.turns]
        return write_game(self.start, self.number, moves, automatic, self.cursor)

    @staticmethod
    def from_text(text: str | bytes, rules: Rules | str | None = None) -> "Game":
        """Read what `to_text` wrote. `rules` is as for `load_game`."""
        given = None if rules is None else as_rules(rules)
        game = _game_from(read_document(text), given)
        if given:
            check_same(game.start.rules, given)
        return game

    def save(self, path: str | PathLike[str]) -> None:
        """Write the game to a file, which `sol.load_game` opens."""
        write_file(path, self.to_text())

    def __repr__(self) -> str:
        deal = f" deal {self.number}" if self.number else ""
        return f"<{self.start.rules.name}{deal}, after {self.cursor} of {len(self.turns)} moves>"


def load_game(path: str | PathLike[str], rules: Rules | str | None = None) -> Game:
    """Open a game that `Game.save` or the board's Download wrote.

    A file holds no code, so a game with an `allow` function needs its `rules` again.
    """
    return Game.from_text(read_file(path, "a saved game"), rules)


def open_text(content: str | bytes, rules: Rules) -> Game:
    """Whatever a player pastes: a saved game, a variant (deal 1), or a position under `rules`."""
    text = as_text(content, what="a saved game, variant or position")
    if not looks_like_toml(text):
        position = Position.from_text(text, rules)
        refuse_stray_stock(position)
        return Game(position)
    document = read_document(text)
    if has_game(document):
        return _game_from(document, rules)
    return Game(deal(rules_from(document, rules), 1), 1)


def _game_from(document: dict[str, Any], given: Rules | None) -> Game:
    saved, rules = read_game(document), rules_from(document, given)
    try:
        start = (
            deal(rules, saved.number or 1)
            if saved.start is None
            else Position.from_text(saved.start, rules)
        )
    except NotationError as error:
        raise NotationError(f"In start: {error}") from None
    game = Game(start, saved.number)
    try:
        for number, move in enumerate(saved.moves, 1):
            game.play(move, automatic=number in saved.automatic)
    except IllegalMoveError as error:
        raise NotationError(f"Move {game.cursor + 1} of the file is illegal. {error}") from None
    game.go_to(saved.played)
    return game
