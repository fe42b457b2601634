"""The rule workshop: flip switches, and play the game that they make."""

import re
from typing import Any

import ipywidgets

from ..core.errors import RulesError, SolitaireError
from ..core.layout import ORDERS
from ..core.rules import CHOICES, FIELDS
from ..game.catalog import NAMED, RUSSIAN, as_rules, known_game
from ..game.family import as_python
from ..game.history import Game
from ..game.layout import Layout
from ..game.position import deal
from ..game.rules import Rules
from ..plots.picture import Picture
from ..text.grid import Grid
from ..text.move_text import read_deal_number
from ..text.rule_sheet import rule_sheet
from ..text.words import quoted
from .board import Board
from .kit_widget import KitWidget, as_html, disown, row

_OPTIONS: dict[str, tuple[object, ...]] = {
    **CHOICES,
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


def _option(value: object) -> tuple[str, object]:
    return "my_build" if callable(value) else "endless" if value is None else str(value), value


def _numbers(text: str, what: str) -> tuple[int, ...]:
    words = re.findall(r"[^\s,;()\[\]]+", text)
    for word in words:
        if not re.fullmatch("[0-9]{1,3}", word):
            raise RulesError(
                f"{what} needs a number for each column, and {quoted(word)} is not one."
            )
    return tuple(map(int, words))


class Workshop(KitWidget):
    def __init__(self, rules: Rules, number: int) -> None:
        super().__init__()
        self.board = Board(Game(deal(rules, number), number), fixed_rules=True)
        self.board._all_moves.value = True
        disown(self.board)
        self._parent = ipywidgets.Dropdown(
            description="Start from", options=[(game.name, game) for game in NAMED.values()]
        )
        self._parent.value = _nearest_known(rules)
        self._switches = {
            key: ipywidgets.Dropdown(description=key) for key in FIELDS if key in _OPTIONS
        } | {"order": ipywidgets.Dropdown(description="order", options=ORDERS)}
        self._texts = {
            key: ipywidgets.Text(description=key, continuous_update=False)
            for key in ("down", "up", "name")
        }
        self._verdict, self._sheet = ipywidgets.HTML(), ipywidgets.HTML()
        self._setting = False
        self._set_switches(rules)
        self._parent.observe(lambda change: self._set_switches(change.new), "value")
        controls = [*self._switches.values(), *self._texts.values()]
        for control in controls:
            control.observe(self._follow, "value")
        switches = ipywidgets.Box(controls).add_class("sol-switches")
        meanings = Grid(("",), tuple(_HELP.items())).to_html()
        legend = ipywidgets.HTML(
            f"<details><summary>What the switches mean</summary>{meanings}</details>"
        )
        bench = ipywidgets.VBox([row(self._parent), switches, legend, self._verdict, self._sheet])
        self.children = bench, self.board
        self.add_class("sol-workshop")

    @property
    def rules(self) -> Rules:
        """The game that the switches make; while they make none, the last one that they did."""
        return self.board.rules

    def picture(self) -> Picture:
        return self.board.picture()

    def __repr__(self) -> str:
        return self._line

    def _set_switches(self, rules: Rules) -> None:
        self._setting = True  # Half-set switches make no game, so do not follow them yet.
        for key, usual in _OPTIONS.items():
            value = getattr(rules, key)
            self._switches[key].options = [_option(each) for each in dict.fromkeys((*usual, value))]
            self._switches[key].index = list(dict.fromkeys((*usual, value))).index(value)
        self._switches["order"].value = rules.layout.order
        for key in ("down", "up"):
            self._texts[key].value = " ".join(map(str, getattr(rules.layout, key)))
        parent = self._parent.value.name
        self._texts["name"].value = (
            "" if rules.name in (parent, f"{parent} variant") else rules.name
        )
        self._setting = False
        self._follow()

    def _read_switches(self) -> Rules:
        fields: dict[str, Any] = {key: switch.value for key, switch in self._switches.items()}
        down, up = (_numbers(self._texts[key].value, key) for key in ("down", "up"))
        fields["layout"] = Layout(down, up, fields.pop("order"))
        if name := self._texts["name"].value.strip():
            fields["name"] = name
        return self._parent.value.but(**fields)

    def _follow(self, _: object = None) -> None:
        if not self._setting:
            self.board._guarded(self._update)

    def _update(self) -> None:
        try:
            rules = self._read_switches()
        except SolitaireError as error:
            problem = f"{error} Until that is mended, the board keeps the last game that worked."
            self._verdict.value = as_html(problem, css="sol-problem")
            return
        known = known_game(rules)
        name = (
            f"This is {known.name}." if known else "This is none of the known games: it is yours."
        )
        self._line = as_python(rules, self._parent.value)
        line = as_html(self._line, "code")
        self._verdict.value = f"{as_html(name, 'b')}<br>In Python: {line}"
        if known and not self._texts["name"].value.strip():
            rules = rules.but(name=known.name)
        self._sheet.value = rule_sheet(rules).to_html()
        for key in ("direction", "wrap"):
            self._switches[key].disabled = callable(rules.build)
        self._switches["stock"].disabled = not rules.leftover
        for key in ("draw", "passes"):
            self._switches[key].disabled = rules.stock != "waste" or not rules.leftover
        moves = self.board.moves if rules == self.rules else []  # Only the name has changed.
        self.board.new_deal(self.board.game.number, rules=rules)
        if moves:
            self.board.play(moves)
