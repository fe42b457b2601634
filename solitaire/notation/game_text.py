"""A game as a file: its variant's file, with a [game] section added."""

import textwrap
from typing import Any, NamedTuple

from ..core.errors import NotationError
from ..core.limits import MAX_MOVES
from ..core.moves import Move
from ..core.state import State
from ..wording.words import counted
from .move_text import TypedMove, read_deal_number, read_moves
from .position_text import write_table
from .toml_text import Block, write_settings
from .values import whole_number
from .variant_text import GAME_KEYS, settings_in, top_settings, write_rules


class SavedGame(NamedTuple):
    """A [game] section. It has a deal number, a start, or both."""

    number: int | None
    start: str | None
    moves: list[TypedMove]
    automatic: set[int]  # Which moves the board made, counted from 1.
    played: int


def write_game(
    start: State, number: int | None, moves: list[Move], automatic: set[int], played: int
) -> str:
    settings: dict[str, Any] = {"deal": str(number)} if number else {}
    settings |= {
        "start": write_table(start),
        "played": played,
        "automatic": textwrap.fill(" ".join(map(str, sorted(automatic)))),
        # The moves come last and cannot be left out, so a file that was cut short is noticed.
        "moves": textwrap.fill(" ".join(map(str, moves))),
    }
    settings |= {key: Block(text) for key, text in settings.items() if "\n" in str(text)}
    return f"{write_rules(start.rules)}\n[game]\n{write_settings(settings)}"


def has_game(document: dict[str, Any]) -> bool:
    return "game" in top_settings(document)


def read_game(document: dict[str, Any]) -> SavedGame:
    saved = settings_in(top_settings(document).get("game"), GAME_KEYS, "game")
    if "deal" not in saved and "start" not in saved:
        raise NotationError("The [game] section needs a deal number or a start position.")
    if not isinstance(saved.get("moves"), str):
        raise NotationError('The [game] section needs a line like moves = "8C>5 AH>F".')
    try:
        moves = list(read_moves(saved["moves"]))
    except NotationError as error:
        raise NotationError(f"In moves: {error}") from None
    played = whole_number(saved.get("played", len(moves)), "played", 0, MAX_MOVES, NotationError)
    if played > len(moves):
        raise NotationError(
            f"The file lists {counted(len(moves), 'move')}, but says played = {played}. "
            f"If you took moves out, change that line to played = {len(moves)}."
        )
    automatic = set(str(saved.get("automatic", "")).replace(",", " ").split())
    return SavedGame(
        read_deal_number(saved["deal"]) if "deal" in saved else None,
        saved.get("start"),
        moves,
        {number for number in range(1, len(moves) + 1) if str(number) in automatic},
        played,
    )
