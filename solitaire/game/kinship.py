"""How the known games are related: who is whose parent, and which belong together."""

from collections.abc import Iterator
from typing import NamedTuple

from ..core.rules import FIELDS
from ..wording.changes import what_changes
from .catalog import CATALOG, GAMES, NAMED, PARENTS
from .rules import Rules

SHELVES = (
    "In the lessons",
    "Every card dealt",
    "With a stock",
    "With cells or reserves",
    "With several decks",
    "Your own",
)
_TAUGHT = [game.name for game in GAMES.values()][:6]


class Branch(NamedTuple):
    """A game in the family tree."""

    game: Rules
    depth: int
    changes: str  # From its parent.


def shelf_of(rules: Rules) -> str:
    if key_of_game(rules) is None:
        return "Your own"
    if rules.name in _TAUGHT:
        return "In the lessons"
    if rules.decks > 1:
        return "With several decks"
    if rules.cells or rules.reserves:
        return "With cells or reserves"
    return "With a stock" if rules.leftover else "Every card dealt"


def key_of_game(rules: Rules) -> str | None:
    """By name too: a variant can equal a known game and still have a name of its own."""
    return next((k for k, game in NAMED.items() if game.name == rules.name and game == rules), None)


def nearest_known(rules: Rules) -> Rules:
    """The known game that it is named after, or else the one that it differs from least."""

    def changes(game: Rules) -> tuple[bool, int]:
        is_parent = rules.name in (game.name, f"{game.name} variant")
        return not is_parent, sum(getattr(game, key) != getattr(rules, key) for key in FIELDS)

    return min(NAMED.values(), key=changes)


def parent_of(rules: Rules) -> Rules | None:
    """Russian is the root of the tree, and has none."""
    if key := key_of_game(rules):
        return None if key == "russian" else CATALOG[PARENTS.get(key, "russian")]
    return nearest_known(rules)


def branches(rules: Rules, depth: int = 0) -> Iterator[Branch]:
    """A game and all that descend from it, each after its parent. Small branches come first."""
    parent, key = parent_of(rules), key_of_game(rules)
    yield Branch(rules, depth, ", ".join(what_changes(parent, rules)) if parent and depth else "")
    children = [CATALOG[child] for child, its in PARENTS.items() if its == key]
    for branch in sorted((list(branches(child, depth + 1)) for child in children), key=len):
        yield from branch
