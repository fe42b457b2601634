"""The known games side by side, and how to write a variant of one in Python."""

import ast
import inspect
import json
from contextlib import suppress
from itertools import product

from ..core.building import SUIT_RULES, Pairs, Starters
from ..core.cards import DECK
from ..core.rules import FIELDS
from ..wording.grid import Grid
from ..wording.rule_sheet import allow_name, how_it_builds
from ..wording.words import plain
from .catalog import GAMES, NAMED, known_game
from .layout import Layout
from .rules import Rules

# The games that have a name of their own in the package, such as sol.RUSSIAN.
_CONSTANTS = ("russian", "yukon", "dnieper", "ukrainian", "easthaven", "klondike", "pocket")
_SUIT_TESTS = {
    "any": "",
    "suit": "card.suit == onto.suit and ",
    "alternate-color": "card.color != onto.color and ",
    "color": "card.color == onto.color and ",
    "other-suit": "card.suit != onto.suit and ",
}


def family() -> Grid:
    """The games of `sol.GAMES`, a row each."""
    heading = ("Game", "Down + up", "Builds", "Moves", "Spaces", "Stock", "Home", "Take-back")
    rows = [
        (
            game.name,
            f"{sum(game.layout.down)} + {sum(game.layout.up)}",
            how_it_builds(game).removeprefix("builds ") + ", wraps" * game.wrap,
            {"any": "any group", "runs": "runs", "none": "single cards"}[str(game.groups)],
            {"any": "any card", "kings": "Kings", "none": "nothing"}[str(game.spaces)],
            _stock_in_brief(game),
            {"cards": "card by card", "suits": "whole suits"}[game.foundations],
            "yes" if game.take_back else "no",
        )
        for game in GAMES.values()
    ]
    return Grid(heading, tuple(rows))


def as_python(rules: Rules, parent: Rules) -> str:
    """The line of Python that makes `rules` from a known game, under its `right_name`."""
    key = next(key for key, game in NAMED.items() if game == parent)
    parent, name = NAMED[key], right_name(rules)
    changes = [
        f"{field}={_allow_source(rules) if field == 'allow' else _source(getattr(rules, field))}"
        for field in FIELDS
        if field != "name" and getattr(rules, field) != getattr(parent, field)
    ]
    if name != (f"{parent.name} variant" if changes else parent.name):
        changes.append(f"name={_source(name)}")
    shelf = "GAMES" if key in GAMES else "CATALOG"
    start = f"sol.{key.upper()}" if key in _CONSTANTS else f'sol.{shelf}["{key}"]'
    return f"{start}.but({', '.join(changes)})" if changes else start


def has_own_name(rules: Rules) -> bool:
    """Did someone name it? A known game's name does not count, with or without "variant"."""
    return plain(rules.name.removesuffix(" variant")) not in {
        plain(name) for name in (Rules.name, *(game.name for game in NAMED.values()))
    }


def right_name(rules: Rules) -> str:
    """The name to show. An unnamed variant that plays just like a known game gets its name."""
    known = known_game(rules)
    return known.name if known and not has_own_name(rules) else rules.name


def _allow_source(rules: Rules) -> str:
    """The `allow` function's name. For a lambda, its source, if Python can find it."""
    name = allow_name(rules) if rules.allow else "None"
    if name.isidentifier() or rules.allow is None:
        return name
    with suppress(OSError, TypeError, SyntaxError):
        lines, _ = inspect.findsource(rules.allow)
        found = [
            node
            for node in ast.walk(ast.parse("".join(lines)))
            if isinstance(node, ast.Lambda)
            and node.lineno == rules.allow.__code__.co_firstlineno
            and tuple(arg.arg for arg in node.args.args) == rules.allow.__code__.co_varnames[:2]
        ]
        if len(found) == 1:
            return ast.unparse(found[0])
    return "your_function"


def _source(value: object) -> str:
    if isinstance(value, Layout):
        order = f', order="{value.order}"' if value.order != "usual" else ""
        return f"sol.Layout(down={value.down}, up={value.up}{order})"
    if isinstance(value, Pairs):
        return f"lambda card, onto: {_fit_source(value)}"
    if isinstance(value, Starters):
        return f'lambda card: card.code in "{" ".join(c.code for c in DECK if value(c))}"'
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str) else repr(value)


def _fit_source(pairs: Pairs) -> str:
    """A building function's own source is not kept, so write one that allows the same pairs."""
    gaps = sorted({onto.rank - card.rank for card, onto in pairs.allowed})
    spaced = [(card, onto) for card, onto in product(DECK, DECK) if onto.rank - card.rank in gaps]
    for build, test in _SUIT_TESTS.items():
        if pairs.allowed | pairs.unused == {pair for pair in spaced if SUIT_RULES[build](*pair)}:
            return f"{test}onto.rank - card.rank in {gaps}"
    takes = {onto.code: " ".join(c.code for c in DECK if pairs(c, onto)) for onto in DECK}
    table = json.dumps({onto: cards for onto, cards in takes.items() if cards})
    return f'card.code in {table}.get(onto.code, "")'


def _stock_in_brief(rules: Rules) -> str:
    if not rules.leftover:
        return "none"
    if rules.stock == "rows":
        return "dealt in rows"
    return f"draw {rules.draw}" + ", one pass" * (rules.passes == 1)
