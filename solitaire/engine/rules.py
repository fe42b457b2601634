"""The record that makes one game differ from another."""

import unicodedata
from dataclasses import KW_ONLY, dataclass, field, fields, replace
from functools import cached_property
from os import PathLike
from typing import Any

from .building import SUIT_RULES, Fit, Pairs, cards_taken, pairs_of
from .cards import Card
from .checks import whole_number, yes_or_no
from .errors import LimitError, RulesError
from .layout import Layout
from .limits import MAX_NAME, MAX_PASSES
from .typed import read_card
from .words import choose, quoted

CHOICES = {
    "build": tuple(SUIT_RULES),
    "direction": ("down", "up-or-down"),
    "groups": ("any", "runs", "none"),
    "spaces": ("kings", "any", "none"),
    "stock": ("rows", "waste"),
    "foundations": ("cards", "suits"),
}
_ALIASES = {
    "same suit": "suit",
    "by suit": "suit",
    "alternate colors": "alternate-color",
    "alternating color": "alternate-color",
    "alternating colors": "alternate-color",
    "same color": "color",
    "any other suit": "other-suit",
    "up and down": "up-or-down",
    "king": "kings",
    "whole suits": "suits",
}


@dataclass(frozen=True)
class Rules:
    """A game. Make one from another with `but`; docs/api.md explains each field.

    Two games are equal when all their fields but the name are.
    """

    layout: Layout
    _: KW_ONLY
    build: str | Fit = "suit"
    direction: str = "down"
    wrap: bool = False
    groups: str = "any"
    spaces: str = "kings"
    stock: str = "rows"
    draw: int = 1
    passes: int | None = None
    foundations: str = "cards"
    take_back: bool = False
    ranks: int = 13
    name: str = field(default="This game", compare=False)

    def __post_init__(self) -> None:
        for key in FIELDS:
            object.__setattr__(self, key, _checked(key, getattr(self, key)))
        if self.leftover < 0:
            raise RulesError(
                f"This layout needs {self.layout.cards} cards, but the deck has {4 * self.ranks}."
                + (" sol.POCKET is a ready game for a short deck." if self.ranks < 13 else "")
            )

    def but(self, **changes: Any) -> "Rules":
        """This game with some fields changed: `RUSSIAN.but(spaces="any")`."""
        changes = {choose(key, FIELDS, "a field of the rules"): to for key, to in changes.items()}
        changed = replace(self, **changes)
        if "name" in changes or changed == self or self.name.endswith(" variant"):
            return changed
        # Under the old name, a refusal would say untrue things about the old game.
        return replace(changed, name=f"{self.name[: MAX_NAME - 8]} variant")

    @property
    def leftover(self) -> int:
        """How many cards the layout leaves for the stock."""
        return 4 * self.ranks - self.layout.cards

    @cached_property
    def takes(self) -> dict[Card, tuple[Card, ...]]:
        """For each card, the cards that fit on it. Shared between games: do not change it."""
        return cards_taken(self.build, self.direction, self.wrap, self.ranks)

    def fits(self, card: Card | str, onto: Card | str) -> bool:
        """May `card` be built on `onto`?"""
        card = card if isinstance(card, Card) else read_card(card)
        onto = onto if isinstance(onto, Card) else read_card(onto)
        return card in self.takes.get(onto, ())

    def save(self, path: str | PathLike[str]) -> None:
        """Write these rules as a small TOML file, which `sol.load_rules` opens."""
        from .variant_file import save_rules

        save_rules(self, path)

    def __getstate__(self) -> dict[str, Any]:
        # Leaves the cached table out of what is sent to a worker.
        return {key: getattr(self, key) for key in FIELDS}

    def __str__(self) -> str:
        from .rule_sheet import rule_sheet

        return str(rule_sheet(self))

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        from .rule_sheet import rule_sheet

        return rule_sheet(self)._repr_mimebundle_()


FIELDS = tuple(each.name for each in fields(Rules))


def _checked(key: str, value: Any) -> Any:
    """One field's value in its standard form, or an error that says what is wrong with it."""
    if key == "build" and callable(value):
        return value if isinstance(value, Pairs) else pairs_of(value)
    if key in CHOICES:
        return choose(value, CHOICES[key], f"a choice for {key}", _ALIASES)
    if key in ("wrap", "take_back"):
        return yes_or_no(value, key)
    if key == "draw":
        return whole_number(value, "draw", 1, 52)
    if key == "ranks":
        return whole_number(value, "ranks", 3, 13)
    if key == "passes":
        if value is None or (isinstance(value, str) and value.strip().casefold() == "endless"):
            return None
        return whole_number(value, "passes (or None for endless)", 1, MAX_PASSES)
    if key == "name":
        return _checked_name(value)
    if not isinstance(value, Layout):
        raise RulesError(f"layout must be a sol.Layout(down=..., up=...), not {quoted(value)}.")
    return value


def _checked_name(name: object) -> str:
    if not isinstance(name, str) or not name.strip():
        raise RulesError(f"name must be some words in quotes, not {quoted(name)}.")
    if len(name) > MAX_NAME:
        raise LimitError(f"A name can have at most {MAX_NAME} characters.")
    if any(unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") for letter in name):
        raise RulesError("A name must be one line of ordinary text.")
    return name.strip()
