"""The game in progress, kept as an ordinary saved game so that a reload does not lose it."""

from ..core.errors import SolitaireError
from ..game.history import Game, load_game
from .folder import data_folder

FILE = "last-game.toml"


def keep_game(game: Game) -> None:
    """Raises OSError if the game cannot be written."""
    data_folder().mkdir(parents=True, exist_ok=True)
    game.save(data_folder() / FILE)


def last_game() -> Game | None:
    """The kept game, if there is one that can be read and is not over."""
    try:
        game = load_game(data_folder() / FILE)
    except SolitaireError:
        return None
    return None if game.position.is_won or not game.turns else game
