"""The game in progress, kept as an ordinary saved game so that a reload does not lose it."""

from ..core.errors import SolitaireError
from ..game.history import Game
from ..text.files import read_file, write_file
from .folder import data_folder

FILE = "last-game.toml"
_HELPED = "# Played with help.\n"


def keep_game(game: Game, helped: bool) -> None:
    """Raises OSError if the game cannot be written."""
    data_folder().mkdir(parents=True, exist_ok=True)
    write_file(data_folder() / FILE, (_HELPED if helped else "") + game.to_text())


def last_game() -> tuple[Game, bool] | None:
    """The kept game and whether it had help, if there is one that can be read and is not over."""
    try:
        text = read_file(data_folder() / FILE)
        game = Game.from_text(text)
    except SolitaireError:
        return None
    return None if game.position.is_won or not game.turns else (game, text.startswith(_HELPED))
