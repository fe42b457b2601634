"""A 64-bit key for each position, and the set of the keys already seen.

Each pair of a card and a place has a random number. A position's `links` is the XOR of its pairs,
so a move updates it in two steps. Positions that play alike get the same key on purpose.
"""

import random

import numpy as np

from .bits import first
from .compiling import compiled
from .records import ANY_GROUP, FACE_DOWN, Array, Game, Node

_fraction = random.Random(1).random  # The one method that is the same in every Python.


def _random_numbers(*shape: int) -> Array:
    halves = np.array([_fraction() * 2**32 for _ in range(2 * np.prod(shape))]).astype(np.int64)
    return (halves[::2] << 32 | halves[1::2]).reshape(shape)


LINK = _random_numbers(52, FACE_DOWN + 1)
_DRAWN = _random_numbers(53)
_PASSES = _random_numbers(256)
_FREE = 0


@compiled
def zobrist_hash(game: Game, node: Node) -> int:
    key = node.links ^ _DRAWN[node.drawn] ^ _PASSES[node.passes]
    if twins_are_alike(game, node):
        # Pretend that each card that is free to shift lies on the first of the cards that it fits.
        cards = node.fitted if game.groups == ANY_GROUP else _in_last_runs(node)
        while cards:
            card = first(cards)
            cards &= cards - 1
            key ^= LINK[card, node.place[card]] ^ LINK[card, first(game.fits[card])]
    return key or 1


@compiled
def twins_are_alike(game: Game, node: Node) -> bool:
    """A row from the stock would bury the twins, and then it matters which one holds a run."""
    return game.twins_alike and (game.draw > 0 or node.talon == 0)


@compiled
def _in_last_runs(node: Node) -> int:
    """The cards of the runs that end the columns, except the first card of each."""
    found, cards = 0, node.uncovered & node.fitted
    while cards:
        card = first(cards)
        found |= 1 << card
        cards &= cards - 1
        cards |= node.fitted & (1 << node.place[card])
    return found


@compiled
def remember(seen: Array, key: int) -> bool:
    """Add a key to a hash table whose size is a power of two. False if it was already there."""
    last = len(seen) - 1
    slot = key & last
    while seen[slot] != _FREE:
        if seen[slot] == key:
            return False
        slot = (slot + 1) & last
    seen[slot] = key
    return True
