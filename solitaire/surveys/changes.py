"""The games that are one rule away from a game, and deal the same cards to the same places."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from ..core.limits import MAX_CELLS
from ..game.rules import Rules
from ..solver.known_rules import kernel_understands
from ..wording.field_words import idle_fields

_WORDS: dict[str, dict[object, str]] = {
    "build": {
        "suit": "build by suit",
        "alternate-color": "build by alternate color",
        "color": "build by color",
        "other-suit": "build on any other suit",
        "any": "build on any suit",
    },
    "direction": {"down": "build only down", "up-or-down": "build up or down"},
    "wrap": {True: "a King goes on an Ace", False: "no King goes on an Ace"},
    "groups": {
        "any": "any group moves",
        3: "at most three cards move",
        "runs": "only runs move",
        "none": "only single cards move",
    },
    "spaces": {
        "kings": "only Kings fill spaces",
        "any": "any card fills a space",
        "none": "nothing fills a space",
    },
    "stock": {"rows": "the stock deals rows", "waste": "the stock goes to a waste"},
    "draw": {1: "draw one card", 3: "draw three cards"},
    "passes": {1: "one pass", 2: "two passes", None: "endless passes"},
    "foundations": {
        "cards": "single cards go home",
        "suits": "only whole suits go home",
        "runs": "only whole runs go home",
        "none": "nothing goes home",
    },
    "take_back": {True: "cards may leave home", False: "cards stay home"},
    "face_down": {0: "every card face up", None: "cards dealt face down"},
    "allow": {None: "without your own rule"},
}


class Change(NamedTuple):
    field: str
    value: object
    words: str
    rules: Rules  # The game with this change.

    @property
    def code(self) -> str:
        """What goes in the brackets of `but`."""
        return f"{self.field}={self.value!r}".replace("'", '"')


def one_rule_changes(rules: Rules) -> list[Change]:
    changes = []
    for field, value, words in _candidates(rules):
        changed = replace(rules, **{field: value})  # type: ignore[arg-type]
        # One change that needs the general search would take longer than all the others together.
        is_slow = kernel_understands(rules) and not kernel_understands(changed)
        if _makes_a_difference(field, rules, changed) and not is_slow:
            changes.append(Change(field, value, words, rules.but(**{field: value})))
    return changes


def _candidates(rules: Rules) -> Iterator[tuple[str, object, str]]:
    for field, choices in _WORDS.items():
        for value, words in choices.items():
            yield field, value, words
    if rules.cells < MAX_CELLS:
        yield "cells", rules.cells + 1, "one more cell" if rules.cells else "one free cell"
    if rules.cells > rules.cells_dealt:
        yield "cells", rules.cells - 1, "one cell fewer"


def _makes_a_difference(field: str, rules: Rules, changed: Rules) -> bool:
    if changed == rules or field in idle_fields(rules):
        return False
    if field == "face_down":
        return changed.shape != rules.shape
    if field == "foundations" and rules.build == "suit":  # Then a whole run is a whole suit.
        return changed.foundations != ("suits" if rules.foundations == "runs" else "runs")
    return True
