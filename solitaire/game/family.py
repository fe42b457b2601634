"""The known games side by side, and how to write a variant of one in Python."""

import json

from ..core.rules import FIELDS
from ..text.grid import Grid
from ..text.rule_sheet import how_it_builds
from .catalog import GAMES, NAMED
from .rules import Rules

# The games that have a name of their own in the package, such as sol.RUSSIAN.
_CONSTANTS = ("russian", "yukon", "dnieper", "ukrainian", "easthaven", "klondike", "pocket")


def family() -> Grid:
    """All the known games, a row each."""
    heading = ("Game", "Down + up", "Builds", "Moves", "Spaces", "Stock", "Home", "Take-back")
    rows = [
        (
            game.name,
            f"{sum(game.layout.down)} + {sum(game.layout.up)}",
            how_it_builds(game).removeprefix("builds ") + ", wraps" * game.wrap,
            {"any": "any group", "runs": "runs", "none": "single cards"}[game.groups],
            {"any": "any card", "kings": "Kings", "none": "nothing"}[game.spaces],
            _stock_in_brief(game),
            {"cards": "card by card", "suits": "whole suits"}[game.foundations],
            "yes" if game.take_back else "no",
        )
        for game in GAMES.values()
    ]
    return Grid(heading, tuple(rows))


def as_python(rules: Rules, parent: Rules) -> str:
    """The line of Python that makes `rules` from a known game."""
    key = next(key for key, game in NAMED.items() if game == parent)
    has_constant = key in _CONSTANTS
    changes = []
    for field in FIELDS:
        value = getattr(rules, field)
        if value == getattr(parent, field):
            continue
        if field == "name" and value == f"{parent.name} variant":
            continue
        if field == "layout":
            order = f', order="{value.order}"' * (value.order != "usual")
            changes.append(f"layout=sol.Layout(down={value.down}, up={value.up}{order})")
        elif callable(value):
            changes.append("build=my_build")  # Pairs have no short spelling.
        else:
            text = json.dumps(value, ensure_ascii=False) if isinstance(value, str) else value
            changes.append(f"{field}={text}")
    start = f"sol.{key.upper()}" if has_constant else f'sol.GAMES["{key}"]'
    return f"{start}.but({', '.join(changes)})" if changes else start


def _stock_in_brief(rules: Rules) -> str:
    if not rules.leftover:
        return "none"
    if rules.stock == "rows":
        return "dealt in rows"
    return f"draw {rules.draw}" + ", one pass" * (rules.passes == 1)
