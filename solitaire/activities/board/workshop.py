"""The rule workshop: flip switches, and play the game that they make."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from ...core.errors import RulesError, SolitaireError
from ...core.layout import ORDERS
from ...core.rules import CHOICES, FIELDS
from ...game.catalog import POCKET, RUSSIAN, as_rules, known_game
from ...game.family import as_python
from ...game.history import Game
from ...game.kinship import nearest_known
from ...game.layout import Layout
from ...game.rules import Rules
from ...notation.move_text import read_deal_number
from ...solver.solving import warm_up
from ...wording.field_words import idle_fields
from ...wording.grid import Grid
from ...wording.rule_sheet import rule_sheet
from ...wording.words import quoted
from ..controls import Control, choice, text
from ..loop import SOON, Job, Loop, Status, as_sheet
from ..protocol import Parts
from ..stills import Still
from .board import Board, dealt
from .chooser import game_chooser
from .menus import FreePlay
from .odds import Odds

_OPTIONS: dict[str, tuple[object, ...]] = {
    **CHOICES,
    "groups": (*CHOICES["groups"], 2, 3, 4, 5, 6),
    "order": ORDERS,
    "wrap": (False, True),
    "take_back": (False, True),
    "draw": (1, 2, 3, 4, 5),
    "passes": (None, 1, 2, 3, 4, 5),
    "ranks": tuple(range(13, 2, -1)),
    "decks": (1, 2, 3, 4),
    "cells": tuple(range(7)),
    "cells_dealt": tuple(range(7)),
    "reserves_hidden": (False, True),
    "face_down": (None, *range(7)),
    "suits": (4, 2, 1),
    "base": tuple(range(1, 14)),
    "redeals": (0, 1, 2, 3),
    "allow": (None,),
}
_HELP = {
    "build": "Which suits a card may go on",
    "direction": "Whether a card goes on the next higher rank only, or on either neighbor",
    "wrap": "Whether King and Ace are neighbors",
    "groups": "What may move: any group, only runs, none but single cards, or so many at most",
    "spaces": "What may go in an empty column",
    "stock": "Whether leftover cards are dealt in rows on the columns, or drawn onto a waste",
    "draw": "How many cards each draw puts on the waste",
    "passes": "How many times you may go through the stock",
    "foundations": "Whether cards go home one by one, as whole suits, as whole runs, or not at all",
    "take_back": "Whether a card may come back from home",
    "ranks": "How many cards each suit has",
    "decks": "How many decks are shuffled together",
    "cells": "How many cells there are. Each holds any one card",
    "cells_dealt": "How many of the cells the deal fills",
    "reserves_hidden": "Whether only a reserve's last card is face up",
    "face_down": "The most face-down cards that a column may have",
    "suits": "How many suits there are. With fewer, the deck keeps its size, and cards have twins",
    "base": "The rank that starts a foundation: 1 is the Ace, and 13 the King",
    "redeals": "How many times you may pick up the columns and deal them again",
    "allow": "A rule of your own. Give it in Python: sol.workshop(sol.RUSSIAN.but(allow=...))",
    "reserves": "The cards of each reserve: a pile that only gives. They come out of the stock",
    "order": "The order of dealing: it changes only which table a deal number gives",
    "down": "The face-down cards of each column",
    "up": "The face-up cards of each column",
    "name": "What to call your game",
}


def workshop(rules: Rules | str = RUSSIAN, number: int | str = 1) -> "Workshop":
    """Switches for every rule, with the odds, the rules and a board that follow. See `.rules`."""
    return Workshop(as_rules(rules), read_deal_number(number))


def _label(key: str, value: object) -> str:
    if value is None:
        return {"passes": "endless", "face_down": "as dealt"}.get(key, "none")
    return "your own" if callable(value) else str(value)


def _numbers(text: str, what: str) -> tuple[int, ...]:
    words = re.findall(r"[^\s,;()\[\]]+", text)
    for word in words:
        if not re.fullmatch("[0-9]{1,3}", word):
            raise RulesError(
                f"{what} needs a number for each {'pile' if what == 'reserves' else 'column'}, "
                f"and {quoted(word)} is not one."
            )
    return tuple(map(int, words))


class Workshop:
    """Its screen is the form. The cards are on `board`, an activity of its own."""

    def __init__(self, rules: Rules, number: int) -> None:
        self.loop = Loop(self)
        self.board = Board(dealt(rules, number), partial(FreePlay, has_fixed_rules=True))
        self.board.shows_moves = True
        self._parent = nearest_known(rules)
        self._odds = Odds()
        self._set_switches(rules)

    @property
    def rules(self) -> Rules:
        """The game that the switches make; while they make none, the last one that they did."""
        return self.board.rules

    def controls(self) -> list[Control]:
        idle = idle_fields(self.rules)
        switches = [
            choice(
                key,
                key,
                partial(self._choose, key),
                options=[_label(key, option) for option in options],
                value=options.index(self._set[key]),
                disabled=key in idle or len(options) == 1,
                help=_HELP[key],
            )
            for key, options in self._options.items()
        ]
        boxes = [
            text(key, key, partial(self._change, key), value=self._set[key], help=_HELP[key])
            for key in ("down", "up", "reserves", "name")
        ]
        parent = game_chooser("parent", "Start from", self._parent, self._start_from, POCKET)
        return [parent, *switches, *boxes]

    def parts(self) -> Parts:
        return {"layout": "form", "python": self.python, "odds": as_sheet(self._odds_now)}

    def still(self) -> Still:
        return self.board.still()

    def catch_up(self, is_idle: bool) -> bool:
        return False

    def _start_from(self, parent: Rules) -> None:
        self._parent = parent
        self._set_switches(parent)

    def _set_switches(self, rules: Rules) -> None:
        parent, layout = self._parent.name, rules.layout
        self._set: dict[str, Any] = {key: getattr(rules, key) for key in FIELDS if key in _OPTIONS}
        self._set["order"] = layout.order
        self._options = {
            key: list(dict.fromkeys((*_OPTIONS[key], value))) for key, value in self._set.items()
        }
        self._options["cells_dealt"] = list(range(max(6, rules.cells) + 1))
        self._set |= {key: " ".join(map(str, getattr(layout, key))) for key in ("down", "up")}
        self._set["reserves"] = " ".join(map(str, rules.reserves))
        self._set["name"] = "" if rules.name in (parent, f"{parent} variant") else rules.name
        self._follow()

    def _choose(self, key: str, index: int) -> None:
        self._change(key, self._options[key][index])

    def _change(self, key: str, value: object) -> None:
        self._set[key] = value
        if key == "cells":  # As in `but`, a cell that is taken away gets no card.
            self._set["cells_dealt"] = min(self._set["cells_dealt"], self._set["cells"])
        self._follow()

    def _read_switches(self) -> Rules:
        fields = dict(self._set)
        down, up = (_numbers(fields.pop(key), key) for key in ("down", "up"))
        layout, name = Layout(down, up, fields.pop("order")), fields.pop("name").strip()
        fields["reserves"] = tuple(filter(None, _numbers(fields["reserves"], "reserves")))
        rules = Rules(layout, **fields)
        known = known_game(rules)
        return rules.but(name=name or (known.name if known else f"{self._parent.name} variant"))

    def _follow(self) -> None:
        try:
            rules = self._read_switches()
        except SolitaireError as error:
            words = f"{error} Until that is mended, the board keeps the last game that worked."
            return self.loop.say(Status(words, "bad"), *self.loop.sheets)
        self.python = as_python(rules, self._parent)
        self._deal_under(rules)
        known = known_game(rules)
        words = (
            f"This is {known.name}." if known else "This is none of the known games: it is yours."
        )
        sheets = self._odds.sheets(rules, self._parent)
        self._odds_now = next(sheets)
        self.loop.work(self._measure(sheets))
        self.loop.say(Status(words), rule_sheet(rules))

    def _measure(self, sheets: Iterator[Grid]) -> Job:
        status = self.loop.status
        with self.loop.thinking("") as say:
            for rules in (self.rules, self._parent):
                warm_up(say, rules)
        self.loop.status = status
        for sheet in sheets:
            self._odds_now = sheet
            yield SOON

    def _deal_under(self, rules: Rules) -> None:
        board, old = self.board, self.board.now.game
        board.left.clear()  # Undo must not bring back rules that the switches do not show.
        if rules == board.rules:  # Only the name is new, so the game goes on as it stood.
            board.now.game = game = Game(old.start.under(rules), old.number)
            for turn in old.turns:
                game.play(turn.move, turn.automatic)
            game.go_to(old.cursor)
        else:
            board.now = dealt(rules, old.number)
        board.begin()
