"""What one game changes in another, in a few words."""

from ..core.cards import rank_name
from ..core.rules import RulesData
from .rule_sheet import allow_words, how_it_builds, space_takers
from .words import counted

_GOING_HOME = {
    "cards": "cards go home one by one",
    "suits": "whole suits go home",
    "runs": "whole runs go home",
    "none": "nothing goes home",
}
_MOVING = {"any": "any group moves", "runs": "only runs move", "none": "only single cards move"}
_SPACES = {
    "kings": "only Kings in spaces",
    "any": "any card in a space",
    "none": "spaces stay empty",
}


def what_changes(old: RulesData, new: RulesData) -> list[str]:
    """A phrase for each difference: "2 cells", "builds by color"."""
    before, after = _phrases(old), _phrases(new)
    changes = [words for topic, words in after.items() if words and words != before[topic]]
    same_counts = all(before[topic] == after[topic] for topic in ("columns", "face down", "stock"))
    if same_counts and old.shape != new.shape:
        changes.append("columns of " + " ".join(f"{down}+{up}" for down, up in new.shape))
    return changes


def _phrases(rules: RulesData) -> dict[str, str]:
    hidden, reserves = sum(down for down, _ in rules.shape), rules.reserves
    cells = counted(rules.cells, "cell") if rules.cells else "no cells"
    if len(reserves) == 1:
        reserve = f"a {'hidden ' * rules.reserves_hidden}reserve of {reserves[0]}"
    else:
        reserve = f"{len(reserves) or 'no'} reserves"
    return {
        "decks": counted(rules.decks, "deck"),
        "ranks": f"{rules.ranks} ranks",
        "suits": counted(rules.suits, "suit"),
        "columns": counted(rules.layout.columns, "column"),
        "face down": f"{hidden} face down" if hidden else "columns all face up",
        "build": how_it_builds(rules),
        "wrap": "building wraps" if rules.wrap else "no wrapping",
        "groups": _MOVING.get(str(rules.groups), f"at most {rules.groups} cards move"),
        "spaces": _SPACES.get(str(rules.spaces))
        or f"{space_takers(rules) or 'nothing'} in a space",
        "cells": cells + (f" ({rules.cells_dealt} filled)" if rules.cells_dealt else ""),
        "reserves": reserve,
        "stock": _stock(rules),
        "foundations": _GOING_HOME[rules.foundations],
        "base": f"foundations start from the {rank_name(rules.base)}",
        "redeals": counted(rules.redeals, "redeal") if rules.redeals else "no redeal",
        "take back": "take-back" if rules.take_back else "no take-back",
        "allow": allow_words(rules) if rules.allow else "",
    }


def _stock(rules: RulesData) -> str:
    if not rules.leftover:
        return "no stock"
    if rules.stock == "rows":
        return f"a stock of {rules.leftover} in rows"
    passes = {None: "endless passes", 1: "one pass"}.get(rules.passes, f"{rules.passes} passes")
    return f"a waste (draw {rules.draw}, {passes})"
