"""The Zobrist hash: a 64-bit key for each position.

Each pair of a card and a place has a random number. A position's `links` is the XOR of its pairs,
so a move updates it in two steps. Positions that play alike get the same key on purpose.
"""

import random

from .bits import first, pop_first
from .records import ANY_GROUP, FACE_DOWN, Game, Node
from .runtime import compiled, constants

_fraction = random.Random(1).random  # The one method that is the same in every Python.


def random_numbers(size: int) -> list[int]:
    """Signed 64-bit numbers."""
    return [int(_fraction() * 2**32 - 2**31) << 32 | int(_fraction() * 2**32) for _ in range(size)]


LINK = constants(random_numbers(52 * (FACE_DOWN + 1)))  # At card + 52 * place.
_DRAWN = constants(random_numbers(53))
_PASSES = constants(random_numbers(256))


@compiled
def zobrist_hash(game: Game, node: Node) -> int:
    key = node.links ^ _DRAWN[node.drawn] ^ _PASSES[node.passes]
    if twins_are_alike(game, node):
        # Pretend that each card that is free to shift lies on the first of the cards that it fits.
        cards = node.fitted if game.groups == ANY_GROUP else _in_last_runs(node)
        while cards:
            card, cards = pop_first(cards)
            key ^= LINK[card + 52 * node.place[card]] ^ LINK[card + 52 * first(game.fits[card])]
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
        card, cards = pop_first(cards)
        found |= 1 << card
        cards |= node.fitted & (1 << node.place[card])
    return found
