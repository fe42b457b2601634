"""Learn the Yukon family of solitaire. Start with `sol.play(sol.RUSSIAN, 16)`.

The names in `__all__` are the kit's public ones; docs/api.md explains them.
"""

from importlib import import_module
from typing import Any

from .engine.cards import Card
from .engine.dealing import deal
from .engine.errors import IllegalMoveError, LimitError, NotationError, RulesError, SolitaireError
from .engine.games import DNIEPER, EASTHAVEN, GAMES, KLONDIKE, POCKET, RUSSIAN, UKRAINIAN, YUKON
from .engine.history import Game
from .engine.layout import Layout
from .engine.moves import Move
from .engine.position import Position
from .engine.rules import Rules
from .engine.view import View

# These load on first use, because matplotlib, ipywidgets and numba are slow to import.
_LAZY = {
    "solve": "analysis.solving",
    "winnability": "analysis.surveys",
    "win_rate": "analysis.surveys",
    "draw": "drawing.figures",
    "play": "widgets.board",
}


def __getattr__(name: str) -> Any:
    if name == "players":
        return import_module(".analysis.players", __name__)
    if name in _LAZY:
        return getattr(import_module(f".{_LAZY[name]}", __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
