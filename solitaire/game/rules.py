"""`sol.Rules`: a game, checked and ready to vary, show and save."""

import unicodedata
from dataclasses import dataclass, replace
from itertools import permutations
from numbers import Real
from os import PathLike
from typing import Any

from ..core.building import Fit, Pairs
from ..core.cards import DECK, Card
from ..core.errors import LimitError, RulesError
from ..core.limits import MAX_NAME, MAX_PASSES
from ..core.rules import CHOICES, FIELDS, RulesData
from ..text.field_words import FIELD_HINTS, idle_fields
from ..text.files import read_file, write_file
from ..text.move_text import read_card
from ..text.notes import note
from ..text.rule_sheet import rule_sheet
from ..text.toml_text import read_document
from ..text.values import whole_number, yes_or_no
from ..text.variant_text import read_fields, write_rules
from ..text.words import choose, counted, quoted
from .layout import Layout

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
class Rules(RulesData):
    """A game. Make one from another with `but`; docs/api.md explains each field.

    Two games are equal when all their fields but the name are.
    """

    layout: Layout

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
        changes = {
            choose(key, FIELDS, "a field of the rules", hints=FIELD_HINTS): value
            for key, value in changes.items()
        }
        changed = replace(self, **changes)
        for key, reason in idle_fields(changed).items():
            value = getattr(changed, key)
            # Putting an unused field back to its default is only tidying up.
            if value not in (getattr(self, key), getattr(RulesData, key)):
                note(f"{key}={quoted(value)} has no effect here: {reason}.")
        if "name" in changes or changed == self or self.name.endswith(" variant"):
            return changed
        # Under the old name, a refusal would say untrue things about the old game.
        return replace(changed, name=f"{self.name[: MAX_NAME - 8]} variant")

    def fits(self, card: Card | str, onto: Card | str) -> bool:
        """May `card` be built on `onto`?"""
        card = card if isinstance(card, Card) else read_card(card)
        onto = onto if isinstance(onto, Card) else read_card(onto)
        return card in self.takes.get(onto, ())

    def save(self, path: str | PathLike[str]) -> None:
        """Write these rules as a small TOML file, which `sol.load_rules` opens."""
        write_file(path, write_rules(self))

    def __str__(self) -> str:
        return str(rule_sheet(self))

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        return rule_sheet(self)._repr_mimebundle_()


def load_rules(path: str | PathLike[str]) -> Rules:
    """Open a variant that `Rules.save` wrote, or the rules of a saved game."""
    return read_rules(read_file(path))


def read_rules(content: str | bytes) -> Rules:
    return rules_from(read_document(content))


def rules_from(document: dict[str, Any]) -> Rules:
    layout, fields = read_fields(document)
    return Rules(Layout(**layout), **fields)


def _checked(key: str, value: Any) -> Any:
    """One field's value in its standard form, or an error that says what is wrong with it."""
    if key == "build" and callable(value):
        return value if isinstance(value, Pairs) else _pairs_of(value)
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


def _pairs_of(build: Fit) -> Pairs:
    """Ask a building function about every two cards, even those a short deck leaves out."""
    allowed, answered, odd = set(), False, []
    for card, onto in permutations(DECK, 2):
        try:
            answer = build(card, onto)
            if answer:
                allowed.add((card, onto))
                if not isinstance(answer, Real) and answer != True:  # noqa: E712 (NumPy has its own)
                    odd.append(answer)
        except Exception as error:
            raise RulesError(
                f"The build function failed when given card={card} and onto={onto}: "
                f"{type(error).__name__}: {error}"
            ) from error
        answered |= answer is not None
    if not answered:
        raise RulesError("The build function never answers True or False. Does it lack a return?")
    if odd:
        answer = "the three dots" if odd[0] is ... else quoted(odd[0])
        note(
            f"The build function answers with {answer}, not True or False. "
            f"Python takes that for True, so it allows {counted(len(allowed), 'pair')} of cards."
        )
    elif not allowed:
        note("The build function never answers True, so no card can go on another.")
    return Pairs(frozenset(allowed))
