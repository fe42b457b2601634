"""The control that chooses among the games: in groups, and with words to search by."""

from collections.abc import Callable
from functools import cache

from ..game.catalog import CATALOG, RUSSIAN
from ..game.kinship import SHELVES, key_of_game, shelf_of
from ..game.rules import Rules
from ..wording.changes import what_changes
from .controls import Control, choice


def game_chooser(
    name: str, label: str, current: Rules, act: Callable[[Rules], object], *others: Rules
) -> Control:
    """It offers the catalog, and after it those of `others` that are not in it."""
    entries = _catalog() + [_entry(game) for game in others if key_of_game(game) not in CATALOG]
    games = [game for game, _, _ in entries]
    return choice(
        name,
        label,
        [game.name for game in games],
        [(game.name, game) for game in games].index((current.name, current)),
        lambda at: act(games[at]),
        groups=[shelf for _, shelf, _ in entries],
        about=[about for _, _, about in entries],
    )


@cache
def _catalog() -> list[tuple[Rules, str, str]]:
    def order(entry: tuple[Rules, str, str]) -> tuple[int, str]:
        shelf = SHELVES.index(entry[1])
        return shelf, entry[0].name if shelf else ""  # The lessons' games keep their order.

    return sorted(map(_entry, CATALOG.values()), key=order)


def _entry(game: Rules) -> tuple[Rules, str, str]:
    """Each game is told by how it differs from Russian, so that any rule can be searched for."""
    changes = what_changes(RUSSIAN, game)
    return game, shelf_of(game), ", ".join(changes) or "any group moves, builds by suit"
