"""Learn the Yukon family of solitaire. Start with `sol.play(sol.RUSSIAN, 16)`.

The names in `__all__` are the kit's public ones; docs/api.md explains them.
"""

from importlib import import_module
from typing import Any

from .core.cards import Card
from .core.errors import IllegalMoveError, LimitError, NotationError, RulesError, SolitaireError
from .core.moves import Move
from .game.catalog import DNIEPER, EASTHAVEN, GAMES, KLONDIKE, POCKET, RUSSIAN, UKRAINIAN, YUKON
from .game.family import family
from .game.history import Game, load_game
from .game.layout import Layout
from .game.position import Position, deal, few_cards
from .game.rules import Rules, load_rules
from .game.view import View

# These load on first use, because matplotlib, ipywidgets and numba are slow to import.
_LAZY_MODULES = {"players": "players", "lessons": "lessons"}
_LAZY = {
    "advise": "players.advice",
    "solve": "solver.solving",
    "last_stopped": "surveys.stopping",
    "race": "surveys.experiments",
    "win_rate": "surveys.experiments",
    "winnability": "surveys.experiments",
    "chart": "plots.charts",
    "compare": "plots.comparison",
    "draw": "plots.figures",
    "side_by_side": "plots.figures",
    "play": "widgets.board",
    "where_did_i_lose": "widgets.board",
    "find_every_move": "widgets.drill",
    "puzzle": "widgets.puzzles",
    "trap": "widgets.puzzles",
    "real_table": "widgets.real_table",
    "deal_by_hand": "widgets.stepper",
    "replay": "widgets.stepper",
    "slow_move": "widgets.stepper",
    "workshop": "widgets.workshop",
}

__all__ = [
    "DNIEPER", "EASTHAVEN", "GAMES", "KLONDIKE", "POCKET", "RUSSIAN", "UKRAINIAN", "YUKON",
    "Card", "Game", "IllegalMoveError", "Layout", "LimitError", "Move", "NotationError",
    "Position", "Rules", "RulesError", "SolitaireError", "View",
    "deal", "family", "few_cards", "load_game", "load_rules",
]  # fmt: skip
__all__ += [*_LAZY, *_LAZY_MODULES]


def __getattr__(name: str) -> Any:
    if name in _LAZY_MODULES:
        return import_module(f".{_LAZY_MODULES[name]}", __name__)
    if name in _LAZY:
        return getattr(import_module(f".{_LAZY[name]}", __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted(__all__)
