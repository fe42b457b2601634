"""The truth about small games, from the engine alone, and games that are small enough."""

import random
from collections import defaultdict
from functools import reduce

import solitaire as sol
from solitaire.core.building import Pairs
from solitaire.core.cards import deck
from solitaire.core.playing import after
from solitaire.core.rules import CHOICES

KERNEL_CHOICES = CHOICES | {"foundations": ("cards", "suits")}


def truth(start, max_positions):
    """Whether each position reachable from `start` can be won, by trying every legal move.

    If there are too many to list, only those that are known to be winnable are returned.
    """
    came_from = defaultdict(list, {start: []})
    waiting = [start]
    while waiting and len(came_from) < max_positions:
        position = waiting.pop()
        for move in reversed(position.legal_moves()):
            following = after(position, move)
            if following not in came_from:
                waiting.append(following)
            came_from[following].append(position)
    winnable = [position for position in came_from if position.is_won]
    known = dict.fromkeys(winnable, True)
    for position in winnable:
        for earlier in came_from[position]:
            if earlier not in known:
                known[earlier] = True
                winnable.append(earlier)
    return known if waiting else {position: position in known for position in came_from}


def wins(position, moves):
    return reduce(sol.Position.play, moves, position).is_won


def tight_rules(dice: random.Random, max_ranks=4, **fixed):
    """Random rules with few columns, under which wins and losses are both common."""
    ranks = dice.randint(3, max_ranks)
    fields = {key: dice.choice(choices) for key, choices in KERNEL_CHOICES.items()}
    # Half of the time a field keeps its usual value, so that each shortcut's condition often holds.
    usual = {"direction": "down", "foundations": "cards", "spaces": "kings"}
    fields |= {key: value for key, value in usual.items() if dice.random() < 0.5}
    if dice.random() < 0.2:
        cards, chance = deck(ranks), dice.choice([1, 2, 3]) / (4 * ranks)
        pairs = [(a, b) for a in cards for b in cards if a != b and dice.random() < chance]
        fields["build"] = Pairs(frozenset(pairs))
    sizes = [0] * dice.randint(2, ranks + 1)
    for _ in range(4 * ranks - dice.choice([0, 0, dice.randint(1, 2 * ranks)])):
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

# Small enough to list every position of a deal in a moment.
TINY = sol.YUKON.but(ranks=3, layout=sol.Layout((1, 1, 2), (2, 3, 3)), spaces="none")
