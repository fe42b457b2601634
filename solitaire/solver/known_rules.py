"""Which games the two kernels understand.

A kernel would ignore an unknown rule, and so give the verdict for a different game. So they
get only the games that are listed here. Any other goes to best_first.py.
"""

from collections.abc import Container
from dataclasses import fields

from ..core.building import Pairs, Starters
from ..game.layout import Layout
from ..game.rules import Rules


class _Exactly:
    """Every value of one class. A subclass might mean something new."""

    def __init__(self, kind: type) -> None:
        self.kind = kind

    def __contains__(self, value: object) -> bool:
        return type(value) is self.kind


# For each field of Rules, the values that a kernel can play by.
UNDERSTOOD: dict[str, list[Container[object]]] = {
    "layout": [_Exactly(Layout)],
    "build": [("suit", "color", "alternate-color", "other-suit", "any"), _Exactly(Pairs)],
    "direction": [("down", "up-or-down")],
    "wrap": [(False, True)],
    "groups": [("any", "runs", "none"), _Exactly(int)],
    "spaces": [("kings", "any", "none"), _Exactly(Starters)],
    "stock": [("rows", "waste")],
    "draw": [range(1, 53)],
    "passes": [(None,), range(1, 256)],
    "foundations": [("cards", "suits", "runs", "none")],
    "take_back": [(False, True)],
    "ranks": [range(3, 14)],
    "decks": [range(1, 5)],
    "cells": [_Exactly(int)],
    "cells_dealt": [_Exactly(int)],
    "reserves": [_Exactly(tuple)],
    "reserves_hidden": [(False, True)],
    "face_down": [(None,), _Exactly(int)],
    "suits": [(4, 2, 1)],
    "base": [range(1, 14)],
    "redeals": [range(256)],
    "allow": [(None,)],
    "name": [_Exactly(str)],
}


def kernel_understands(rules: Rules) -> bool:
    """A subclass never counts: it can change the game without a new field."""
    if rules.foundations == "runs" and rules.take_back:
        return False  # A kernel knows which cards are home, but not in which run.
    return type(rules) is Rules and all(
        any(getattr(rules, field.name) in values for values in UNDERSTOOD.get(field.name, []))
        for field in fields(rules)
    )


def needs_twin_kernel(rules: Rules) -> bool:
    """Of the games that a kernel understands, these go to kernel/twins/."""
    return rules.copies > 1 or rules.redeals > 0


def is_one_deck_kernels(rules: Rules) -> bool:
    return kernel_understands(rules) and not needs_twin_kernel(rules)
