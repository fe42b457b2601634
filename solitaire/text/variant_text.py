"""A variant as a file. docs/formats.md describes it."""

from typing import Any

from ..core.building import Pairs
from ..core.cards import DECK
from ..core.errors import NotationError
from ..core.rules import FIELDS, RulesData
from .move_text import read_card, read_cards
from .toml_text import FORMAT, section, write_settings
from .words import plain

_PLAIN_FIELDS = ("name", *(key for key in FIELDS if key not in ("name", "layout")))
KEYS = (*FIELDS, "takes", "game")


def write_rules(rules: RulesData) -> str:
    settings = {"format": FORMAT} | {key: getattr(rules, key) for key in _PLAIN_FIELDS}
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


def read_fields(document: dict[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """The arguments of the Layout, and the other arguments of the Rules, that a file states."""
    settings = section(document, KEYS, "variant")
    fields = {key: settings[key] for key in _PLAIN_FIELDS if key in settings}
    layout = section(settings.get("layout"), ("down", "up", "order"), "layout")
    for key in ("down", "up"):
        if key not in layout:
            raise NotationError(f"The [layout] section needs a line like {key} = [1, 1, 1].")
    by_pairs = plain(str(fields.get("build"))) == "pairs"
    if by_pairs != ("takes" in settings) or not isinstance(settings.get("takes", {}), dict):
        raise NotationError('build = "pairs" and a [takes] section go together: one is missing.')
    if by_pairs:
        takes = settings["takes"].items()
        pairs = {(card, read_card(onto)) for onto, cards in takes for card in read_cards(cards)}
        fields["build"] = Pairs(frozenset((card, onto) for card, onto in pairs if card != onto))
    return layout, fields
