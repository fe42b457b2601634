"""`sol.Rules`: a game, checked and ready to vary, show and save."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, replace
from os import PathLike
from typing import Any
from urllib.parse import urlencode

from ..core.building import Pairs, Starters
from ..core.cards import Card, rank_name
from ..core.errors import LimitError, NotationError, RulesError
from ..core.limits import MAX_CELLS, MAX_DECKS, MAX_NAME, MAX_PASSES, MAX_REDEALS
from ..core.rules import CHOICES, FIELDS, RulesData
from ..notation.addresses import read_site
from ..notation.files import read_file, write_file
from ..notation.move_text import read_card, read_deal_number
from ..notation.toml_text import read_document
from ..notation.values import whole_number, yes_or_no
from ..notation.variant_text import read_fields, write_rules
from ..wording.field_words import FIELD_HINTS, idle_fields
from ..wording.notes import note
from ..wording.rule_sheet import allow_name, allow_words, rule_sheet
from ..wording.words import choose, listed, quoted
from .functions import checked_allow, pairs_of, starters_of
from .layout import Layout, reserve_sizes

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
    "whole runs": "runs",
}
_RANGES = {
    "draw": (1, 52),
    "ranks": (3, 13),
    "decks": (1, MAX_DECKS),
    "cells": (0, MAX_CELLS),
    "cells_dealt": (0, MAX_CELLS),
    "redeals": (0, MAX_REDEALS),
}


@dataclass(frozen=True)
class Rules(RulesData):
    """A game. Make one from another with `but`; docs/api.md explains each field.

    Two games are equal if they differ only in name.
    """

    layout: Layout

    def __post_init__(self) -> None:
        for key in FIELDS:
            object.__setattr__(self, key, _checked(key, getattr(self, key)))
        if callable(self.build):
            pairs = (
                self.build if isinstance(self.build, Pairs) else pairs_of(self.build, self.copies)
            )
            object.__setattr__(self, "build", pairs.for_copies(self.copies))
        if self.cells_dealt > self.cells:
            raise RulesError(
                f"cells_dealt={self.cells_dealt} needs that many cells, but cells={self.cells}."
            )
        if self.base > self.ranks:
            raise RulesError(
                f"base={self.base} starts a foundation with a {rank_name(self.base)}, "
                f"but a deck of {self.ranks} ranks has none."
            )
        if self.base != 1 and self.foundations != "cards":
            raise RulesError(
                f'base={self.base} needs foundations="cards": with {quoted(self.foundations)}, '
                "no foundation starts with a single card."
            )
        if self.leftover < 0:
            raise RulesError(self._too_few_cards())

    def _too_few_cards(self) -> str:
        have = f"the deck has {self.cards}" if self.decks == 1 else f"the decks have {self.cards}"
        if self.layout.cards > self.cards:
            hint = " sol.POCKET is a ready game for a short deck." if self.ranks < 13 else ""
            return f"This layout needs {self.layout.cards} cards, but {have}.{hint}"
        return (
            f"The columns take {self.layout.cards} cards, and the cells and reserves "
            f"{self.cells_dealt + sum(self.reserves)} more, but {have}. "
            'Give a layout with fewer cards, as "yukonic-plague" does, or more decks.'
        )

    def but(self, **changes: Any) -> "Rules":
        """This game with some fields changed: `RUSSIAN.but(spaces="any")`."""
        changes = {
            choose(key, FIELDS, "a field of the rules", hints=FIELD_HINTS): value
            for key, value in changes.items()
        }
        if "cells" in changes and "cells_dealt" not in changes:
            # The cards of cells that are taken away go to the stock.
            changes["cells_dealt"] = min(self.cells_dealt, _checked("cells", changes["cells"]))
        changed = replace(self, **changes)
        for key, reason in idle_fields(changed).items():
            value = getattr(changed, key)
            # Putting an unused field back to its default is only tidying up.
            if value not in (getattr(self, key), getattr(RulesData, key)):
                note(f"{key}={quoted(value)} has no effect here: {reason}.")
        if any(self.takes.values()) and not any(changed.takes.values()) and changed.suits == 1:
            note('With one suit, no card fits another here. Add build="suit".')
        if "name" in changes or changed == self or self.name.endswith(" variant"):
            return changed
        # Messages name the game. With the old name, they would be wrong about that game.
        return replace(changed, name=f"{self.name[: MAX_NAME - 8]} variant")

    def fits(self, card: Card | str, onto: Card | str) -> bool:
        """May `card` be built on `onto`?"""
        card = card if isinstance(card, Card) else read_card(card)
        onto = onto if isinstance(onto, Card) else read_card(onto)
        return card in self.takes.get(onto, ())

    def save(self, path: str | PathLike[str]) -> None:
        """Write these rules as a small TOML file, which `sol.load_rules` opens."""
        write_file(path, write_rules(self))

    def link(self, site_address: str, number: int | str | None = None) -> str:
        """A link that opens this game on the kit's site: with this deal, or with any."""
        if self.allow:
            raise RulesError(
                f"A link holds no code, so it cannot hold {allow_words(self)}. "
                "Share the cell that makes the game instead."
            )
        deal = {} if number is None else {"deal": read_deal_number(number)}
        return f"{read_site(site_address)}play/?{urlencode({'variant': write_rules(self), **deal})}"

    def __str__(self) -> str:
        return str(rule_sheet(self))

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        return rule_sheet(self)._repr_mimebundle_()


def load_rules(path: str | PathLike[str], allow: Callable[..., object] | None = None) -> Rules:
    """Open a variant that `Rules.save` wrote, or the rules of a saved game.

    A file holds no code, so a game with an `allow` function needs that function again.
    """
    return read_rules(read_file(path, "a saved variant"), allow)


def read_rules(content: str | bytes, allow: Callable[..., object] | None = None) -> Rules:
    rules, function = _rules_and_allow_name(read_document(content))
    if function is None and allow is not None:
        raise NotationError(
            "This file has no allow function. Open it, and then use but(allow=...)."
        )
    if function is not None and allow is None:
        raise NotationError(
            f"{_missing_allow_message(rules, function)} sol.load_rules(path, allow=your_function)."
        )
    return _with_allow(rules, function, allow)


def rules_from(document: dict[str, Any], given: Rules | None = None) -> Rules:
    """The rules of a file. An `allow` function that it names is taken from the `given` rules."""
    rules, function = _rules_and_allow_name(document)
    if function is None:
        return rules
    if given is None or given.allow is None:
        raise NotationError(
            f"{_missing_allow_message(rules, function)} sol.load_game(path, rules=your_rules)."
        )
    check_same(replace(rules, allow=given.allow), given)
    return _with_allow(rules, function, given.allow)


def check_same(saved: Rules, given: Rules) -> None:
    if saved != given:
        keys = [key for key in FIELDS[:-1] if getattr(saved, key) != getattr(given, key)]
        raise NotationError(f"The file's rules differ from {given.name} in {listed(keys)}.")


def _rules_and_allow_name(document: dict[str, Any]) -> tuple[Rules, str | None]:
    """A file's rules without `allow`, and the name of that function."""
    layout, fields = read_fields(document)
    function = fields.pop("allow", None)
    return Rules(Layout(**layout), **fields), None if function is None else str(function)


def _missing_allow_message(rules: Rules, function: str) -> str:
    return (
        f"{rules.name} has a rule of its own, the function {quoted(function)}, and a file holds "
        "no code. Run the cell that makes it, and then open the file with"
    )


def _with_allow(rules: Rules, function: str | None, allow: Callable[..., object] | None) -> Rules:
    whole = replace(rules, allow=allow)
    if allow and allow_name(whole) != function:
        note(
            f"The file names the function {quoted(function)}. {allow_name(whole)} takes its place."
        )
    return whole


def _checked(key: str, value: Any) -> Any:
    """One field's value in its standard form, or an error that says what is wrong with it."""
    if key == "build" and callable(value):
        return value
    if key == "spaces" and callable(value):
        return value if isinstance(value, Starters) else starters_of(value)
    if key == "groups" and (hasattr(value, "__index__") or str(value).strip().isdecimal()):
        return whole_number(value, "groups, if it is a number,", 1, 52 * MAX_DECKS)
    if key in CHOICES:
        others = {"groups": ["a number"], "spaces": ["a function of a card"]}.get(key, [])
        offer = listed([*map(quoted, CHOICES[key]), *others], "or") if others else ""
        return choose(value, CHOICES[key], f"a choice for {key}", _ALIASES, offer=offer)
    if key in ("wrap", "take_back", "reserves_hidden"):
        return yes_or_no(value, key)
    if key in _RANGES:
        return whole_number(value, key, *_RANGES[key])
    if key == "suits":
        if (suits := whole_number(value, key, 1, 4)) == 3:
            raise RulesError(
                "suits must be 4, 2 or 1: the deck keeps its size, so 3 cannot share it."
            )
        return suits
    if key == "base":
        rank = Card(value, "spades").rank if isinstance(value, str) else value  # "Queen" is 12.
        return whole_number(rank, "base, the rank that starts a foundation,", 1, 13)
    if key == "face_down":
        return None if value is None else whole_number(value, key, 0, 52 * MAX_DECKS)
    if key == "reserves":
        return reserve_sizes(value)
    if key == "allow":
        return None if value is None else checked_allow(value)
    if key == "passes":
        if value is None or (isinstance(value, str) and value.strip().casefold() == "endless"):
            return None
        return whole_number(value, 'passes, unless it is "endless",', 1, MAX_PASSES)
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
