"""Learn the Yukon family of solitaire. Start with `sol.play(sol.RUSSIAN, 16)`.

The names in `__all__` are the kit's public ones; docs/api.md explains them.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .core.cards import Card
from .core.errors import IllegalMoveError, LimitError, NotationError, RulesError, SolitaireError
from .core.moves import Move
from .game.catalog import (
    CATALOG,
    DNIEPER,
    EASTHAVEN,
    GAMES,
    KLONDIKE,
    POCKET,
    RUSSIAN,
    UKRAINIAN,
    YUKON,
)
from .game.family import family
from .game.history import Game, load_game
from .game.layout import Layout
from .game.position import Position, deal, few_cards
from .game.rules import Rules, load_rules
from .game.view import View
from .scene.picture import Picture

if TYPE_CHECKING:
    from . import lessons as lessons
    from . import players as players
    from . import practice as practice
    from .classroom.report import class_report as class_report
    from .classroom.worksheet import worksheet as worksheet
    from .coach.advice import advise as advise
    from .game.pictures import compare as compare
    from .game.pictures import draw as draw
    from .game.pictures import family_tree as family_tree
    from .game.pictures import side_by_side as side_by_side
    from .hosts.calls import daily as daily
    from .hosts.calls import deal_by_hand as deal_by_hand
    from .hosts.calls import deal_it_yourself as deal_it_yourself
    from .hosts.calls import find_every_move as find_every_move
    from .hosts.calls import play as play
    from .hosts.calls import progress as progress
    from .hosts.calls import puzzle as puzzle
    from .hosts.calls import question as question
    from .hosts.calls import real_table as real_table
    from .hosts.calls import replay as replay
    from .hosts.calls import review as review
    from .hosts.calls import slow_move as slow_move
    from .hosts.calls import teach as teach
    from .hosts.calls import train as train
    from .hosts.calls import trap as trap
    from .hosts.calls import where_did_i_lose as where_did_i_lose
    from .hosts.calls import workshop as workshop
    from .players.difficulty import difficulty as difficulty
    from .plots.rules_card import rules_card as rules_card
    from .solver.solving import solve as solve
    from .surveys.comparisons import chart as chart
    from .surveys.experiments import race as race
    from .surveys.experiments import report as report
    from .surveys.experiments import sweep as sweep
    from .surveys.experiments import what_matters as what_matters
    from .surveys.experiments import win_rate as win_rate
    from .surveys.experiments import winnability as winnability
    from .surveys.stopping import last_stopped as last_stopped

# These load on first use, because matplotlib, ipywidgets and numba are slow to import.
_LAZY_MODULES = {"players": "players", "lessons": "lessons", "practice": "practice"}
_LAZY = {
    "advise": "coach.advice",
    "difficulty": "players.difficulty",
    "solve": "solver.solving",
    "last_stopped": "surveys.stopping",
    "race": "surveys.experiments",
    "report": "surveys.experiments",
    "sweep": "surveys.experiments",
    "what_matters": "surveys.experiments",
    "win_rate": "surveys.experiments",
    "winnability": "surveys.experiments",
    "chart": "surveys.comparisons",
    "compare": "game.pictures",
    "draw": "game.pictures",
    "family_tree": "game.pictures",
    "rules_card": "plots.rules_card",
    "side_by_side": "game.pictures",
    "worksheet": "classroom.worksheet",
    "class_report": "classroom.report",
    "play": "hosts.calls",
    "where_did_i_lose": "hosts.calls",
    "find_every_move": "hosts.calls",
    "question": "hosts.calls",
    "deal_it_yourself": "hosts.calls",
    "review": "hosts.calls",
    "puzzle": "hosts.calls",
    "trap": "hosts.calls",
    "real_table": "hosts.calls",
    "deal_by_hand": "hosts.calls",
    "replay": "hosts.calls",
    "slow_move": "hosts.calls",
    "workshop": "hosts.calls",
    "teach": "hosts.calls",
    "train": "hosts.calls",
    "daily": "hosts.calls",
    "progress": "hosts.calls",
}

__all__ = [
    "CATALOG",
    "DNIEPER",
    "EASTHAVEN",
    "GAMES",
    "KLONDIKE",
    "POCKET",
    "RUSSIAN",
    "UKRAINIAN",
    "YUKON",
    "Card",
    "Game",
    "IllegalMoveError",
    "Layout",
    "LimitError",
    "Move",
    "NotationError",
    "Position",
    "Rules",
    "RulesError",
    "SolitaireError",
    "View",
    "deal",
    "family",
    "few_cards",
    "load_game",
    "load_rules",
]  # fmt: skip
__all__ += [*_LAZY, *_LAZY_MODULES]


def _paint(picture: Picture, ax: Any) -> Any:
    from .plots.painter import paint

    return paint(picture, ax)


Picture.paint = _paint


def __getattr__(name: str) -> Any:
    if name in _LAZY_MODULES:
        return import_module(f".{_LAZY_MODULES[name]}", __name__)
    if name in _LAZY:
        return getattr(import_module(f".{_LAZY[name]}", __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted(__all__)
