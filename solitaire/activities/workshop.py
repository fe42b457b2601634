"""The rule workshop: flip switches, and play the game that they make."""

import re
from functools import partial
from typing import Any

from ..core.errors import RulesError, SolitaireError
from ..core.layout import ORDERS
from ..core.rules import CHOICES, FIELDS
from ..game.catalog import NAMED, RUSSIAN, as_rules, known_game
from ..game.family import as_python
from ..game.history import Game
from ..game.layout import Layout
from ..game.position import deal
from ..game.rules import Rules
from ..text.field_words import idle_fields
from ..text.move_text import read_deal_number
from ..text.rule_sheet import rule_sheet
from ..text.words import quoted
from .activity import Activity, Screen
from .board import Board
from .controls import Control, choice, text

_OPTIONS: dict[str, tuple[object, ...]] = {
    **CHOICES,
    "order": ORDERS,
    "wrap": (False, True),
    "take_back": (False, True),
    "draw": (1, 2, 3, 4, 5),
    "passes": (None, 1, 2, 3, 4, 5),
    "ranks": tuple(range(13, 2, -1)),
}
_HELP = {
    "build": "Which suits a card may go on",
    "direction": "Whether a card goes on the next higher rank only, or on either neighbor",
    "wrap": "Whether King and Ace are neighbors",
    "groups": "What may move: any group, only runs, or none but single cards",
    "spaces": "What may go in an empty column",
    "stock": "Whether leftover cards are dealt in rows on the columns, or drawn onto a waste",
    "draw": "How many cards each draw puts on the waste",
    "passes": "How many times you may go through the stock",
    "foundations": "Whether cards go home one by one, or only as whole suits",
    "take_back": "Whether a card may come back from home",
    "ranks": "How many cards each suit has",
    "order": "The order of dealing: it changes only which table a deal number gives",
    "down": "The face-down cards of each column",
    "up": "The face-up cards of each column",
    "name": "What to call your game",
}


def workshop(rules: Rules | str = RUSSIAN, number: int | str = 1) -> "Workshop":
    """Switches for every rule, with a rule sheet and a board that follow. Read `.rules` after."""
    return Workshop(as_rules(rules), read_deal_number(number))


def _nearest_known(rules: Rules) -> Rules:
    def changes(game: Rules) -> tuple[bool, int]:
        is_parent = rules.name in (game.name, f"{game.name} variant")
        return not is_parent, sum(getattr(game, key) != getattr(rules, key) for key in FIELDS)

    return min(NAMED.values(), key=changes)


def _label(value: object) -> str:
    return "your own" if callable(value) else "endless" if value is None else str(value)


def _numbers(text: str, what: str) -> tuple[int, ...]:
    words = re.findall(r"[^\s,;()\[\]]+", text)
    for word in words:
        if not re.fullmatch("[0-9]{1,3}", word):
            raise RulesError(
                f"{what} needs a number for each column, and {quoted(word)} is not one."
            )
    return tuple(map(int, words))


class Workshop(Activity):
    """Its screen is the form. The cards are on `board`, an activity of its own."""

    def __init__(self, rules: Rules, number: int) -> None:
        super().__init__()
        self.board = Board(Game(deal(rules, number), number), in_workshop=True)
        self._parent = _nearest_known(rules)
        self._set_switches(rules)

    @property
    def rules(self) -> Rules:
        """The game that the switches make; while they make none, the last one that they did."""
        return self.board.rules

    def __repr__(self) -> str:
        return self._python

    def controls(self) -> list[Control]:
        games, rules = list(NAMED.values()), self.rules
        switches = [
            choice(
                key,
                key,
                list(map(_label, options)),
                options.index(self._set[key]),
                partial(self._choose, key),
                disabled=key in idle_fields(rules),
                help=_HELP[key],
            )
            for key, options in self._options.items()
        ]
        boxes = [
            text(key, key, self._set[key], partial(self._change, key), help=_HELP[key])
            for key in ("down", "up", "name")
        ]
        names, at = [game.name for game in games], games.index(self._parent)
        parent = choice("parent", "Start from", names, at, lambda at: self._start_from(games[at]))
        return [parent, *switches, *boxes]

    def screen(self) -> Screen:
        sheet = rule_sheet(self.rules)
        return super().screen() | {
            "form": True,
            "python": self._python,
            "sheet": {"heading": sheet.heading, "rows": sheet.rows},
        }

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
        self._set |= {key: " ".join(map(str, getattr(layout, key))) for key in ("down", "up")}
        self._set["name"] = "" if rules.name in (parent, f"{parent} variant") else rules.name
        self._follow()

    def _choose(self, key: str, index: int) -> None:
        self._change(key, self._options[key][index])

    def _change(self, key: str, value: object) -> None:
        self._set[key] = value
        self._follow()

    def _read_switches(self) -> Rules:
        fields = dict(self._set)
        down, up = (_numbers(fields.pop(key), key) for key in ("down", "up"))
        layout, name = Layout(down, up, fields.pop("order")), fields.pop("name").strip()
        rules = Rules(layout, **fields)
        known = known_game(rules)
        return rules.but(name=name or (known.name if known else f"{self._parent.name} variant"))

    def _follow(self) -> None:
        try:
            rules = self._read_switches()
        except SolitaireError as error:
            words = f"{error} Until that is mended, the board keeps the last game that worked."
            return self._say(words, "bad")
        self._python = as_python(rules, self._parent)
        self.board.follow(rules)
        known = known_game(rules)
        self._say(
            f"This is {known.name}." if known else "This is none of the known games: it is yours."
        )
