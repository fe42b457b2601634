"""Saving and opening a game: its variant file, with a [game] section added."""

import textwrap
from os import PathLike
from typing import Any

from .checks import whole_number
from .dealing import deal
from .errors import IllegalMoveError, NotationError
from .files import as_text, read_file
from .history import Game
from .notation import refuse_stray_stock
from .position import Position
from .rules import Rules
from .toml_text import looks_like_toml, read_document, section, write_settings
from .typed import read_deal_number, read_moves
from .variant_file import KEYS, rules_from, write_rules


def write_game(game: Game) -> str:
    automatic = [number for number, turn in enumerate(game.turns, 1) if turn.automatic]
    settings: dict[str, Any] = {"deal": str(game.number)} if game.number else {}
    settings |= {
        "start": game.start.to_text(),
        "played": game.cursor,
        "automatic": textwrap.fill(" ".join(map(str, automatic))),
        # Last and required, so that a file that was cut short is noticed.
        "moves": textwrap.fill(" ".join(str(turn.move) for turn in game.turns)),
    }
    return f"{write_rules(game.start.rules)}\n[game]\n{write_settings(settings)}"


def read_game(content: str | bytes) -> Game:
    return _game_from(section(read_document(content), KEYS, "game"))


def open_text(content: str | bytes, rules: Rules) -> Game:
    """Whatever a player pastes: a saved game, a variant (deal 1), or a position under `rules`."""
    text = as_text(content)
    if not looks_like_toml(text):
        position = Position.from_text(text, rules)
        refuse_stray_stock(position)
        return Game(position)
    settings = section(read_document(text), KEYS, "game")
    return _game_from(settings) if "game" in settings else Game(deal(rules_from(settings), 1), 1)


def _game_from(settings: dict[str, Any]) -> Game:
    saved = section(settings.get("game"), ("deal", "start", "played", "automatic", "moves"), "game")
    game = _unplayed(rules_from(settings), saved)
    if not isinstance(saved.get("moves"), str):
        raise NotationError('The [game] section needs a line like moves = "8C>5 AH>F".')
    automatic = set(str(saved.get("automatic", "")).replace(",", " ").split())
    try:
        # Read them all first: too long a list is then refused before any is played.
        for number, move in enumerate(list(read_moves(saved["moves"])), 1):
            game.play(move, automatic=str(number) in automatic)
    except IllegalMoveError as error:
        raise NotationError(f"Move {game.cursor + 1} of the file is illegal. {error}") from None
    except NotationError as error:
        raise NotationError(f"In moves: {error}") from None
    game.go_to(
        whole_number(saved.get("played", game.cursor), "played", 0, game.cursor, NotationError)
    )
    return game


def _unplayed(rules: Rules, saved: dict[str, Any]) -> Game:
    number = read_deal_number(saved["deal"]) if "deal" in saved else None
    if "start" not in saved:
        if number is None:
            raise NotationError("The [game] section needs a deal number or a start position.")
        return Game(deal(rules, number), number)
    try:
        start = Position.from_text(saved["start"], rules)
    except NotationError as error:
        raise NotationError(f"In start: {error}") from None
    return Game(start, number)


def load_game(path: str | PathLike[str]) -> Game:
    """Open a game that `Game.save` or the board's Download wrote."""
    return read_game(read_file(path))
