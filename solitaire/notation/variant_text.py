"""A variant as a file. docs/formats.md describes it."""

from collections.abc import Iterable
from typing import Any

from ..core.building import Pairs, Starters
from ..core.cards import DECK
from ..core.errors import NotationError
from ..core.rules import FIELDS, RulesData
from ..wording.field_words import FIELD_HINTS
from ..wording.rule_sheet import allow_name
from ..wording.words import plain
from .move_text import read_card, read_cards
from .toml_text import section, write_settings

_PLAIN_FIELDS = ("name", *(key for key in FIELDS if key not in ("name", "layout")))
# A field that format 1 lacks is written only when it is used. This is the format that it needs.
_NEW_FIELDS = {
    **dict.fromkeys(("decks", "cells", "cells_dealt", "reserves", "reserves_hidden"), 2),
    **dict.fromkeys(("face_down", "allow"), 2),
    **dict.fromkeys(("suits", "base", "redeals"), 3),
}
_LAYOUT_KEYS = ("down", "up", "order")
GAME_KEYS = ("deal", "start", "played", "automatic", "moves")
# In TOML, a line belongs to the last [section] before it, wherever a person meant it to go.
_BELONGS = {
    **dict.fromkeys(("format", *_PLAIN_FIELDS), "Move that line up, above the first [section]."),
    **dict.fromkeys(_LAYOUT_KEYS, "Move that line to just under [layout]."),
    **dict.fromkeys(GAME_KEYS, "Move that line to just under [game]."),
}


def _format_of(rules: RulesData) -> int:
    """The lowest format that can state these rules, so that older kits open what they can play."""
    is_old = (
        isinstance(rules.groups, str)
        and isinstance(rules.spaces, str)
        and rules.foundations in ("cards", "suits")
        and rules.layout.order in ("usual", "from-right", "rows")
    )
    used = [key for key in _NEW_FIELDS if getattr(rules, key) != getattr(RulesData, key)]
    return max([1 if is_old else 2, *map(_NEW_FIELDS.__getitem__, used)])


def write_rules(rules: RulesData) -> str:
    settings: dict[str, Any] = {"format": _format_of(rules)}
    for key in _PLAIN_FIELDS:
        if key not in _NEW_FIELDS or getattr(rules, key) != getattr(RulesData, key):
            settings[key] = getattr(rules, key)
    if rules.allow:
        settings["allow"] = allow_name(rules)
    if callable(rules.spaces):
        settings["spaces"] = [card.code for card in DECK if rules.spaces(card)]
    settings["passes"] = rules.passes or "endless"
    takes = ""
    if callable(build := rules.build):
        settings["build"] = "pairs"
        pairs = {
            onto.code: " ".join(card.code for card in DECK if build(card, onto)) for onto in DECK
        }
        takes = "\n[takes]\n" + write_settings(pairs)
    layout = {key: getattr(rules.layout, key) for key in ("order", "down", "up")}
    # The layout comes last and cannot be left out, so a file that was cut short is noticed.
    return f"{write_settings(settings)}{takes}\n[layout]\n{write_settings(layout)}"


def settings_in(given: object, keys: Iterable[str], what: str) -> dict[str, Any]:
    """One section's settings. For a key of another section, the error says where it goes."""
    return section(given, keys, what, FIELD_HINTS | _BELONGS)


def top_settings(document: dict[str, Any]) -> dict[str, Any]:
    return settings_in(document, (*FIELDS, "takes", "game"), "variant")


def read_fields(document: dict[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """The arguments of the Layout, and the other arguments of the Rules, that a file states.

    `allow` is only the name of a function.
    """
    settings = top_settings(document)
    fields = {key: settings[key] for key in _PLAIN_FIELDS if key in settings}
    layout = settings_in(settings.get("layout"), _LAYOUT_KEYS, "layout")
    for key in ("down", "up"):
        if key not in layout:
            raise NotationError(f"The [layout] section needs a line like {key} = [1, 1, 1].")
    by_pairs = plain(str(fields.get("build"))) == "pairs"
    if by_pairs != ("takes" in settings) or not isinstance(settings.get("takes", {}), dict):
        raise NotationError('build = "pairs" and a [takes] section go together: one is missing.')
    if by_pairs:
        takes = settings["takes"].items()
        for key, _ in takes:
            if key.casefold() in _BELONGS:
                raise NotationError(f'"{key}" is not a card of [takes]. {_BELONGS[key.casefold()]}')
        pairs = {(card, read_card(onto)) for onto, cards in takes for card in read_cards(cards)}
        fields["build"] = Pairs(frozenset(pairs))
    if isinstance(fields.get("spaces"), list):
        fields["spaces"] = Starters(frozenset(read_cards(fields["spaces"])))
    return layout, fields
