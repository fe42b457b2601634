"""The control that chooses a game. The taught ones are on show, and the rest are a search away."""

from collections.abc import Callable
from functools import cache

from ...game.catalog import CATALOG, RUSSIAN
from ...game.kinship import SHELVES, key_of_game, shelf_of
from ...game.rules import Rules
from ...wording.changes import what_changes
from ..controls import Control, choice
from ..protocol import Featured

# What each is like, and how often it is won. A test holds the rates to docs/figures.md.
_TAUGHT = {
    "yukon": ("Any group moves, red on black. Start here.", "A strong player wins 63%"),
    "russian": ("Yukon, but built by suit. Very hard.", "A strong player wins 5%"),
    "dnieper": ("By suit, with a stock. Skill pays.", "A strong player wins 50%"),
    "klondike": ("The classic. Only runs move.", "92% of deals can be won"),
    "easthaven": ("Klondike, with the stock dealt in rows.", "82% of deals can be won"),
    "ukrainian": ("Russian, but only whole suits go home.", "0.06% of deals can be won"),
}


def game_chooser(
    name: str,
    label: str,
    current: Rules,
    act: Callable[[Rules], object],
    *others: Rules,
    with_pictures: bool = False,
) -> Control:
    """It offers the catalog, and after it those of `others` that are not in it."""
    entries = _catalog() + [_entry(game) for game in others if key_of_game(game) not in CATALOG]
    games = [game for game, _, _ in entries]
    return choice(
        name,
        label,
        lambda at: act(games[at]),
        options=[game.name for game in games],
        value=[(game.name, game) for game in games].index((current.name, current)),
        groups=[shelf for _, shelf, _ in entries],
        keywords=[about for _, _, about in entries],
        featured=_featured() if with_pictures else [],
    )


@cache
def _featured() -> list[Featured]:
    names = [game.name for game, _, _ in _catalog()]
    return [
        Featured(
            option=names.index(CATALOG[key].name),
            line=line,
            odds=odds,
            columns=list(CATALOG[key].shape),
            has_stock=bool(CATALOG[key].leftover),
        )
        for key, (line, odds) in _TAUGHT.items()
    ]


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
