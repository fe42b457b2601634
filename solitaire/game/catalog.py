"""The known games. Each is only a value of Rules."""

from types import MappingProxyType

from ..text.words import choose
from .layout import Layout
from .rules import Rules

_STAIRS = (0, 1, 2, 3, 4, 5, 6)
_ONE_EACH = (1,) * 7

RUSSIAN = Rules(Layout(_STAIRS, (1, 5, 5, 5, 5, 5, 5)), name="Russian")
YUKON = RUSSIAN.but(name="Yukon", build="alternate-color")
UKRAINIAN = RUSSIAN.but(name="Ukrainian", foundations="suits")
_KIEV = UKRAINIAN.but(name="Kiev", layout=Layout((3,) * 7, _ONE_EACH), spaces="any")
DNIEPER = _KIEV.but(name="Dnieper", wrap=True, take_back=True)
KLONDIKE = YUKON.but(
    name="Klondike",
    layout=Layout(_STAIRS, _ONE_EACH, "from-right"),
    groups="runs",
    stock="waste",
    take_back=True,
)
EASTHAVEN = KLONDIKE.but(
    name="Easthaven", layout=Layout((2,) * 7, _ONE_EACH), spaces="any", stock="rows"
)
_SCORPION = UKRAINIAN.but(
    name="Scorpion", layout=Layout((3, 3, 3, 3, 0, 0, 0), (4, 4, 4, 4, 7, 7, 7), "rows")
)

GAMES = MappingProxyType(
    {
        "russian": RUSSIAN,
        "yukon": YUKON,
        "dnieper": DNIEPER,
        "ukrainian": UKRAINIAN,
        "easthaven": EASTHAVEN,
        "klondike": KLONDIKE,
        "klondike3": KLONDIKE.but(name="Klondike draw 3", draw=3),
        "kiev": _KIEV,
        "sevastopol": _KIEV.but(name="Sevastopol", layout=Layout((2, 3, 2, 3, 2, 3, 2), _ONE_EACH)),
        "alaska": RUSSIAN.but(name="Alaska", direction="up-or-down"),
        "moosehide": RUSSIAN.but(name="Moosehide", build="other-suit"),
        "scorpion": _SCORPION,
        "wasp": _SCORPION.but(name="Wasp", spaces="any"),
        "australian": RUSSIAN.but(
            name="Australian",
            layout=Layout((0,) * 7, (4,) * 7),
            stock="waste",
            passes=1,
            take_back=True,
        ),
    }
)

# Russian with 20 cards: small enough to search by hand.
POCKET = RUSSIAN.but(name="Pocket Russian", ranks=5, layout=Layout((0, 1, 2, 3), (2, 4, 4, 4)))

NAMED = {**GAMES, "pocket": POCKET}  # Every game that a name can stand for.
_ALIASES = {"Russian Spider": "ukrainian"} | {
    name + ending: key
    for key, game in NAMED.items()
    for name in (key, game.name)
    for ending in ("", " solitaire", " patience")
}


def as_rules(game: Rules | str) -> Rules:
    """Rules as they are, or the known game that a name such as "Russian Solitaire" means."""
    if isinstance(game, Rules):
        return game
    return NAMED[choose(game, NAMED, "a game that the kit knows", _ALIASES)]


def known_game(rules: Rules) -> Rules | None:
    """The known game that plays just like `rules`, if there is one."""
    return next((game for game in NAMED.values() if _essence(game) == _essence(rules)), None)


def _essence(rules: Rules) -> tuple[object, ...]:
    """All that matters in play: not the name, the dealing order or an unused field."""
    waste = (rules.draw, rules.passes) if rules.leftover and rules.stock == "waste" else None
    table = (rules.layout.down, rules.layout.up, waste)
    return table, rules.takes, rules.groups, rules.spaces, rules.foundations, rules.take_back
