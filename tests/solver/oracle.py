"""The truth about small games, from the engine alone, and games that are small enough."""

import random
from functools import reduce

import solitaire as sol
from solitaire.core.building import Pairs, Starters
from solitaire.core.cards import deck
from solitaire.core.judge import legal_steps
from solitaire.core.playing import after_step
from solitaire.core.rules import CHOICES
from tests.strategies import VETOES

FIRST_CHOICES = CHOICES | {"foundations": ("cards", "suits")}


def truth(start, max_positions):
    """Whether each position reachable from `start` can be won, by trying every legal move.

    If there are too many to list, only those that are known to be winnable are returned.
    """
    # Positions are slow to hash, so each is looked up once and then goes by its number.
    numbers, came_from, waiting = {start: 0}, [[]], [(start, 0)]
    while waiting and len(numbers) < max_positions:
        position, number = waiting.pop()
        for step in reversed(legal_steps(position)):
            following = after_step(position, step)
            reached = numbers.setdefault(following, len(numbers))
            if reached == len(came_from):
                came_from.append([])
                waiting.append((following, reached))
            came_from[reached].append(number)
    winnable = [number for position, number in numbers.items() if position.is_won]
    known = set(winnable)
    for number in winnable:
        earlier = set(came_from[number]) - known
        known |= earlier
        winnable += earlier
    return {position: n in known for position, n in numbers.items() if n in known or not waiting}


def wins(position, moves):
    return reduce(sol.Position.play, moves, position).is_won


def tight_rules(dice: random.Random, max_ranks=4, extras=(), **fixed):
    """Random rules with few columns, under which wins and losses are both common.

    Of the `extras`, the first is always used, and each other one a third of the time.
    """
    ranks = dice.randint(3, max_ranks)
    fields = {key: dice.choice(choices) for key, choices in FIRST_CHOICES.items()}
    # Half of the time a field keeps its usual value, so that each shortcut's condition often holds.
    usual = {"direction": "down", "foundations": "cards", "spaces": "kings"}
    fields |= {key: value for key, value in usual.items() if dice.random() < 0.5}
    if dice.random() < 0.2:
        cards, chance = deck(ranks), dice.choice([1, 2, 3]) / (4 * ranks)
        pairs = [(a, b) for a in cards for b in cards if a != b and dice.random() < chance]
        fields["build"] = Pairs(frozenset(pairs))
    for key in extras:
        if key == extras[0] or dice.random() < 1 / 3:
            fields |= _extra(dice, key, ranks)
    if (fields | fixed)["foundations"] != "cards":
        fields.pop("base", None)
    cards = 4 * ranks * fields.get("decks", 1)
    cards -= fields.get("cells_dealt", 0) + sum(fields.get("reserves", ()))
    # With no foundations, the four runs need a column each.
    fewest = 4 * fields.get("decks", 1) if fields["foundations"] == "none" else 2
    sizes = [0] * dice.randint(fewest, max(fewest, ranks) + 1)
    for _ in range(cards - dice.choice([0, 0, dice.randint(1, 2 * ranks)])):
        sizes[dice.randrange(len(sizes))] += 1
    down = [dice.randrange(size) if size else 0 for size in sizes]
    fields |= {
        "layout": sol.Layout(
            down, [size - hidden for size, hidden in zip(sizes, down, strict=True)]
        ),
        "wrap": dice.random() < 0.25,
        "take_back": dice.random() < 0.5,
        "draw": dice.randint(1, 3),
        "passes": dice.choice([None, None, 1, 2, 3]),
        "ranks": ranks,
    }
    return sol.Rules(**fields | fixed)


def _extra(dice, key, ranks):
    cells = dice.choice([1, 1, 2])
    return {
        "cells": {"cells": cells, "cells_dealt": dice.randint(0, cells)},
        "reserves": {
            "reserves": dice.choice([(1,), (3,), (4,), (1, 2), (2, 2)]),
            "reserves_hidden": dice.random() < 0.5,
        },
        "runs": {"foundations": "runs"},
        "none": {"foundations": "none"},
        "groups": {"groups": dice.randint(1, 3)},
        "spaces": {"spaces": Starters(frozenset(dice.sample(deck(ranks), 2 * ranks)))},
        "face_down": {"face_down": dice.randint(0, 2)},
        "decks": {"decks": 2},
        "suits": {"suits": dice.choice([2, 2, 1])},
        "base": {"base": dice.randint(2, ranks)},
        "redeals": {"redeals": dice.choice([1, 1, 2])},
        "allow": {"allow": dice.choice(VETOES)},
    }[key]


# Each of these meets the condition of some shortcuts that rules drawn at random seldom meet.
_PLAIN = {"direction": "down", "wrap": False, "foundations": "cards"}
KINDS = {
    "anything": {},
    "yukon": _PLAIN | {"build": "alternate-color", "groups": "any", "take_back": False},
    "no take-back": {"groups": "any", "foundations": "cards", "take_back": False},
    "klondike": _PLAIN | {"build": "alternate-color", "groups": "runs", "stock": "waste"},
    "easthaven": _PLAIN | {"build": "alternate-color", "groups": "runs", "stock": "rows"},
    "dnieper": {"build": "suit", "groups": "any", "foundations": "suits", "take_back": True},
    "australian": _PLAIN | {"groups": "any", "stock": "waste", "passes": 1},
}
_SMALL = ("reserves", "groups", "spaces", "face_down")
KINDS |= {
    "cells": {"extras": ("cells", *_SMALL, "runs")},
    "cells and twins": KINDS["klondike"] | {"extras": ("cells",)},
    "reserves": {"extras": _SMALL},
    "short groups": {"extras": ("groups", "spaces")},
    "own spaces": KINDS["yukon"] | {"extras": ("spaces", "face_down", "reserves")},
    "own spaces and twins": KINDS["klondike"] | {"extras": ("spaces", "reserves")},
    "runs": {"extras": ("runs", *_SMALL), "take_back": False},
    "yukon kings": KINDS["yukon"] | {"extras": ("none",), "foundations": "none"},
    "no foundations": {"extras": ("none", *_SMALL, "cells")},
}
KINDS |= {
    "base": {"extras": ("base", *_SMALL, "cells"), "foundations": "cards"},
    "base in yukon": KINDS["yukon"] | {"extras": ("base",)},
    "base in klondike": KINDS["klondike"] | {"extras": ("base",)},
}
# For the twin kernel.
TWIN_KINDS = {
    "decks": {"extras": ("decks", *_SMALL, "cells")},
    "suits": {"extras": ("suits", *_SMALL, "cells", "base")},
    "suits, no take-back": KINDS["no take-back"] | {"extras": ("suits", "base", "reserves")},
    "suits and a waste": {"extras": ("suits", "base"), "stock": "waste"},
    "suits, one pass": KINDS["australian"] | {"extras": ("suits",)},
    "whole suits": {"extras": ("suits", *_SMALL), "foundations": "suits", "take_back": False},
    "whole runs": {"extras": ("suits", *_SMALL), "foundations": "runs", "take_back": False},
    "twins, no foundations": {"extras": ("none", "suits", *_SMALL), "suits": 2},
    "redeals": {"extras": ("redeals", "suits", "base", *_SMALL, "cells")},
}
# No kernel knows these.
GENERAL_KINDS = {
    "allow": {"extras": ("allow", *_SMALL, "cells", "runs", "suits", "base")},
    "allow and redeals": {"extras": ("redeals", "cells"), "allow": VETOES[0]},
    "redeals, runs taken back": {"extras": ("redeals",), "foundations": "runs", "take_back": True},
    "runs taken back": {"extras": ("runs", *_SMALL), "take_back": True},
}

# Small enough to list every position of a deal in a moment.
TINY = sol.YUKON.but(ranks=3, layout=sol.Layout((1, 1, 2), (2, 3, 3)), spaces="none")
