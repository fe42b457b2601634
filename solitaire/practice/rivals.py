"""How the kit's players do on a learner's own deals. A browser is slow, so results are kept."""

from collections.abc import Iterable
from contextlib import suppress

from ..core.errors import SolitaireError
from ..game.catalog import GAMES, NAMED
from ..game.position import deal
from ..notation.files import read_file
from ..notation.move_text import read_deal_number
from ..players import expert, greedy, play_out, random
from ..players.planning import TUNED
from .folder import data_folder, keep_file
from .games import PlayedGame

FILE = "players.txt"
EDITION = "1"  # Raise it when a player changes, and old results are played again.
LATEST = 200  # Deals of each game.
PLAYERS = {"random": random, "greedy": greedy, "expert": expert}

_KEYS = {rules.name: key for key, rules in NAMED.items()}


def comparable(games: Iterable[PlayedGame]) -> dict[str, list[PlayedGame]]:
    """The latest numbered deals of each known game. One with help is neither a win nor a loss."""
    found: dict[str, list[PlayedGame]] = {}
    for game in games:
        with suppress(SolitaireError):  # A typed table has no number.
            if game.name in _KEYS and not game.helped and read_deal_number(game.deal):
                found.setdefault(game.name, []).append(game)
    return {name: played[-LATEST:] for name, played in found.items()}


def players_of(name: str) -> list[str]:
    """In a game that it has not learned, the expert is only greedy again."""
    is_tuned = any(NAMED[_KEYS[name]] == GAMES[key] for key in TUNED)
    return [player for player in PLAYERS if is_tuned or player != "expert"]


class Rivals:
    def __init__(self) -> None:
        self._won: dict[str, bool] = {}
        with suppress(SolitaireError):  # With no file, or a bad one, the games are played again.
            for line in read_file(data_folder() / FILE).splitlines():
                what, _, result = line.rpartition(" ")
                if result in ("won", "lost"):
                    self._won[what] = result == "won"

    def result(self, player: str, game: PlayedGame) -> bool | None:
        """Whether it won that deal. None if it has not played it yet."""
        return self._won.get(_named(player, game))

    def play(self, player: str, game: PlayedGame) -> None:
        start = deal(NAMED[_KEYS[game.name]], read_deal_number(game.deal))
        self._won[_named(player, game)] = play_out(start, PLAYERS[player]).position.is_won
        lines = [f"{what} {'won' if won else 'lost'}\n" for what, won in self._won.items()]
        with suppress(OSError):
            keep_file(FILE, "".join(lines[-10_000:]))


def _named(player: str, game: PlayedGame) -> str:
    return f"{EDITION} {player} {_KEYS[game.name]} {game.deal}"
