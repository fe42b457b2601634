"""The game in progress, kept as an ordinary saved game so that a reload does not lose it."""

from ..core.errors import SolitaireError
from ..game.history import Game
from ..notation.files import read_file
from .folder import data_folder, keep_file

FILE = "last-game.toml"
_HELPED = "# Played with help.\n"


def keep_game(game: Game, helped: bool, file: str = FILE) -> None:
    """Raises OSError if the game cannot be written."""
    keep_file(file, (_HELPED if helped else "") + game.to_text())


def kept_game(file: str) -> tuple[Game, bool] | None:
    """The kept game and whether it had help, if there is one that can be read."""
    try:
        text = read_file(data_folder() / file)
        return Game.from_text(text), text.startswith(_HELPED)
    except SolitaireError:
        return None


def last_game() -> tuple[Game, bool] | None:
    """The last game on any board, unless it is over."""
    kept = kept_game(FILE)
    return kept if kept and kept[0].turns and not kept[0].position.is_won else None
