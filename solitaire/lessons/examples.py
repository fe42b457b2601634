"""Real games, kept as a deal number and moves."""

import tomllib
from pathlib import Path

from ..game.history import Game
from ..game.position import Position, deal
from ..notation.move_text import read_moves
from ..wording.words import choose

EXAMPLES = tomllib.loads(Path(__file__).with_name("games.toml").read_text(encoding="utf-8"))


def game(name: str) -> Game:
    """A game from the lessons, such as "A Russian win"."""
    example = EXAMPLES[choose(name, EXAMPLES, "a game from the lessons")]
    played = Game(deal(example["game"], example["deal"]), example["deal"])
    for move in read_moves(example["moves"]):
        played.play(move)
    return played


def position(name: str) -> Position:
    """Where a game from the lessons stands after its last move."""
    return game(name).position
