"""The known games. Each is its parent, plus its differences."""

from collections.abc import Collection
from dataclasses import replace
from types import MappingProxyType
from typing import Any

from ..core.errors import SolitaireError
from ..wording.words import choose, listed
from .layout import Layout
from .rules import Rules

RUSSIAN = Rules(Layout((0, 1, 2, 3, 4, 5, 6), (1, 5, 5, 5, 5, 5, 5)), name="Russian")

_games = {"russian": RUSSIAN}
PARENTS: dict[str, str] = {}  # By likeness, not by history.


def _game(key: str, parent: str, name: str = "", **changes: Any) -> Rules:
    PARENTS[key] = parent
    _games[key] = replace(_games[parent], name=name or key.replace("-", " ").title(), **changes)
    return _games[key]


def _stairs(columns: int) -> tuple[int, ...]:
    """0, 1, 2 and so on."""
    return tuple(range(columns))


# fmt: off
YUKON = _game("yukon", "russian", build="alternate-color")
_game("alaska", "russian", direction="up-or-down")
_game("moosehide", "russian", build="other-suit")
_game("odessa", "russian", layout=Layout((3,) * 7, (3, 5, 5, 5, 5, 5, 3), "last-round"))
_game("geoffrey", "russian",
      layout=Layout((0, 0, 0, 0, 4, 4, 4, 4), (7, 7, 7, 7, 2, 2, 2, 2), "rows"))
_game("queensland", "russian",
      layout=Layout(_stairs(7), (5, 5, 5, 4, 4, 4, 4), "down-first"), spaces="any")
_game("brisbane", "queensland", build="any")
_game("rushdike", "russian", layout=Layout(_stairs(7), (1,) * 7, "from-right"))
_game("russian-point", "rushdike", layout=Layout((0, 2, 4, 6, 4, 2, 0), (1,) * 7))
_game("russian-cell", "russian", cells=2)
_game("panopticon", "russian-cell",
      layout=Layout((1, 2, 3, 4, 4, 3, 2, 1), (5, 4, 3, 2, 2, 3, 4, 5), "rows"),
      cells=4, cells_dealt=4, take_back=True)
_game("double-russian", "russian", "Double Russian Solitaire",
      decks=2, layout=Layout((*_stairs(9), 8), (6,) * 10))
_game("triple-russian", "double-russian", "Triple Russian Solitaire",
      decks=3, layout=Layout(_stairs(13), (6,) * 13))

_game("australian", "russian", layout=Layout((0,) * 7, (4,) * 7),
      stock="waste", passes=1, take_back=True)
_game("canberra", "australian", passes=2)
_game("tasmanian", "australian", "Tasmanian Patience", draw=3, passes=None)
_game("raw-prawn", "australian", spaces="any")
_game("outback", "australian", "Outback Patience", decks=2, layout=Layout((0,) * 8, (7,) * 8))
_game("bim-bom", "outback", layout=Layout((0,) * 8, (5,) * 8), spaces="any")

_game("roslin", "yukon", direction="up-or-down")
_game("yukon-cells", "yukon", cells=2)
_game("yukon-kings", "yukon", foundations="none")
_game("yukonic-plague", "yukon",
      layout=Layout((0, 2, 2, 2, 2, 2, 2), (1, 2, 3, 4, 5, 6, 6), "last-round"), reserves=13)
_game("chinese-discipline", "yukon",
      layout=Layout((0, 0, 0, 3, 4, 5, 6), (7, 7, 7, 4, 3, 2, 1), "rows"))
_game("chinese", "chinese-discipline", "Chinese Solitaire", spaces="any")
_game("queenie", "rushdike", build="alternate-color", face_down=0)
KLONDIKE = _game("klondike", "yukon", layout=Layout(_stairs(7), (1,) * 7, "from-right"),
                 groups="runs", stock="waste", take_back=True)
_game("klondike3", "klondike", "Klondike draw 3", draw=3)
EASTHAVEN = _game("easthaven", "klondike", layout=Layout((2,) * 7, (1,) * 7),
                  spaces="any", stock="rows")
_game("double-yukon", "yukon", decks=2, layout=Layout((*_stairs(9), 8), (6,) * 10))
_game("triple-yukon", "double-yukon", decks=3, layout=Layout(_stairs(13), (6,) * 13))
_game("quadruple-yukon", "triple-yukon",
      decks=4, layout=Layout(_stairs(16), (1,) + (6,) * 12 + (5,) * 3))
_game("lexington-harp", "double-yukon", layout=Layout(_stairs(8), (1,) * 8), spaces="any")
_game("brunswick", "lexington-harp", face_down=0)
_game("mississippi", "lexington-harp", layout=Layout(_stairs(7), (1,) * 7))
_game("griffon", "mississippi", face_down=0)
_game("sanibel", "double-yukon", layout=Layout((3,) * 10, (7,) * 10),
      spaces="any", stock="waste", passes=1)
_game("hawaiian", "double-yukon", layout=Layout((0,) * 10, (5,) * 10, "last-round"),
      reserves=54, reserves_hidden=True, spaces="any", take_back=True)

UKRAINIAN = _game("ukrainian", "russian", foundations="suits")
_game("double-ukrainian", "ukrainian", "Double Russian Spider",
      decks=2, layout=Layout((*_stairs(9), 8), (6,) * 10))
_game("kiev", "ukrainian", layout=Layout((3,) * 7, (1,) * 7), spaces="any")
DNIEPER = _game("dnieper", "kiev", wrap=True, take_back=True)
_game("sevastopol", "kiev", layout=Layout((2, 3, 2, 3, 2, 3, 2), (1,) * 7))

_game("scorpion", "ukrainian", layout=Layout((3, 3, 3, 3, 0, 0, 0), (4, 4, 4, 4, 7, 7, 7), "rows"))
_game("wasp", "scorpion", spaces="any")
_game("scorpion2", "scorpion", "Scorpion II",
      layout=Layout((3, 3, 3, 0, 0, 0, 0), (4, 4, 4, 7, 7, 7, 7), "rows"))
_game("wasp2", "scorpion2", "Wasp II", spaces="any")
_game("scorpion-tail", "scorpion", build="alternate-color", foundations="runs")
_game("scorpion-head", "scorpion",
      layout=Layout((0, 0, 0, 4, 4, 4, 4), (8, 8, 8, 3, 3, 3, 3), "rows"), cells=4)
_game("applegate", "scorpion", layout=Layout((0, 2, 2, 2, 2, 2, 2), (7, 5, 5, 5, 5, 5, 5), "rows"),
      reserves=(1, 1, 1), wrap=True, foundations="none")
_game("three-blind-mice", "scorpion",
      layout=Layout((0,) * 7 + (3,) * 3, (5,) * 7 + (2,) * 3, "rows"),
      reserves=(1, 1))
_game("farmers-wife", "three-blind-mice", "Farmer's Wife",
      build="alternate-color", foundations="runs")
_game("how-they-run", "three-blind-mice", reserves=(), cells=2, cells_dealt=2)
_game("ten-across", "how-they-run",
      layout=Layout((0, 1, 2, 3, 4, 4, 3, 2, 1, 0), (5, 4, 3, 2, 1, 1, 2, 3, 4, 5), "rows"))
_game("double-scorpion", "scorpion", decks=2,
      layout=Layout((4,) * 5 + (0,) * 5, (6,) * 5 + (10,) * 5, "rows"))
_game("triple-scorpion", "double-scorpion",
      decks=3, layout=Layout((5,) * 5 + (0,) * 8, (7,) * 5 + (12,) * 8, "rows"))

_FIRST = (
    "russian", "yukon", "dnieper", "ukrainian", "easthaven", "klondike", "klondike3", "kiev",
    "sevastopol", "alaska", "moosehide", "scorpion", "wasp", "australian",
)
# fmt: on

GAMES = MappingProxyType({key: _games[key] for key in _FIRST})
CATALOG = MappingProxyType({**GAMES, **_games})

# Russian with 20 cards: small enough to search by hand.
POCKET = RUSSIAN.but(name="Pocket Russian", ranks=5, layout=Layout((0, 1, 2, 3), (2, 4, 4, 4)))

NAMED = {**CATALOG, "pocket": POCKET}  # Every game that a name can stand for.
_ALIASES = {"Russian Spider": "ukrainian"} | {
    name + ending: key
    for key, game in NAMED.items()
    for name in (key, game.name)
    for ending in ("", " solitaire", " patience")
}
_OFFER = ", ".join(f'"{key}"' for key in GAMES) + ", or any other in sol.CATALOG"


def as_rules(game: Rules | str, offer: str = _OFFER) -> Rules:
    """Look up a name such as "Russian Solitaire". A Rules object is returned unchanged."""
    if isinstance(game, Rules):
        return game
    return NAMED[choose(game, NAMED, "a game that the kit knows", _ALIASES, offer=offer)]


def key_among(keys: Collection[str], game: Rules | str, offer: str) -> str:
    """Which of these known games is meant. `offer` starts the sentence that lists them."""
    rules = as_rules(game)
    for key in keys:
        if NAMED[key] == rules:
            return key
    raise SolitaireError(f"{offer} {listed(NAMED[key].name for key in keys)}, not {rules.name}.")


def known_game(rules: Rules) -> Rules | None:
    """The known game that plays just like `rules`, if there is one."""
    alike = (game for game in NAMED.values() if game.shape == rules.shape)
    return next((game for game in alike if _gameplay_key(game) == _gameplay_key(rules)), None)


def _gameplay_key(rules: Rules) -> tuple[object, ...]:
    """The fields that affect play. It leaves out the name, the dealing order and unused fields."""
    waste = (rules.draw, rules.passes) if rules.has_stock and rules.stock == "waste" else None
    hidden = rules.reserves_hidden and max(rules.reserves, default=0) > 1
    table = (rules.decks, waste, rules.cells, rules.cells_dealt, rules.reserves, hidden)
    take_back = rules.take_back and rules.foundations != "none"
    home = rules.foundations, rules.base, take_back
    return table, rules.column_rule, home, rules.redeals, rules.allow
