"""The games that the general planner learns from, and the ten that are kept for testing it."""

import random
import warnings
from dataclasses import replace

import solitaire as sol

HELD_OUT = [
    sol.RUSSIAN.but(spaces="any", name="Russian, any card in a space"),
    sol.RUSSIAN.but(suits=2, name="Russian in two suits"),
    sol.YUKON.but(take_back=True, name="Yukon with take-back"),
    sol.YUKON.but(base=5, spaces="any", name="Yukon from the 5, any card in a space"),
    sol.CATALOG["kiev"],
    sol.DNIEPER.but(cells=1, name="Dnieper with a cell"),
    *(sol.CATALOG[key] for key in ("alaska", "scorpion", "wasp", "russian-cell")),
]

# The three main games come up most, since most variants start from them.
_PARENTS = [sol.RUSSIAN, sol.YUKON, sol.DNIEPER] * 8 + [
    game for game in sol.CATALOG.values() if game.decks == 1 and game not in HELD_OUT
]
_CHANGES = {
    "build": ["suit", "color", "alternate-color", "other-suit"],
    "direction": ["down", "up-or-down"],
    "wrap": [False, True],
    "groups": ["any", "any", "runs", 4, 6],
    "spaces": ["kings", "any"],
    "stock": ["rows", "waste"],
    "foundations": ["cards", "suits", "runs", "none"],
    "take_back": [False, True],
    "cells": [1, 2],
    "face_down": [1, 3],
    "suits": [2],
    "base": [3, 7, 13],
    "redeals": [1, 2],
}


def training_games(count):
    """Known games with up to three rules changed. None plays as a held-out game does."""
    dice, games = random.Random(1), {}
    while len(games) < count:
        keys = dice.sample(sorted(_CHANGES), dice.choice([0, 1, 1, 2, 2, 3]))
        try:
            with warnings.catch_warnings(action="error"):  # A change with no effect is noted.
                game = dice.choice(_PARENTS).but(
                    **{key: dice.choice(_CHANGES[key]) for key in keys}
                )
        except (sol.RulesError, Warning):
            continue
        if all(_as_played(game) != _as_played(other) for other in HELD_OUT):
            games[game] = None
    return list(games)


def _as_played(game):
    """Without the fields that only say which table a number deals."""
    return replace(game, layout=replace(game.layout, order="usual"))
