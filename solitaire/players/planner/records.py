"""The records that the planner works on. They cannot store a hidden card.

A card is a number: its index in DECK. So `card + 1` is the next of its suit.
"""

from dataclasses import dataclass, fields
from operator import attrgetter
from typing import Annotated

from ...solver.kernel.records import Byte, ByteByCard, Cards, CardsByCard, Flag, Number

COLUMNS = 7
DECK = (1 << 52) - 1
SUIT = (1 << 13) - 1
ACE, KING = 0, 12  # As `card % 13`.

# Where a card can be. The places 0 to 51 mean "on that card".
COLUMN = 52  # COLUMN + n: the first face-up card of column n.
ANY_COLUMN = COLUMN + COLUMNS  # Only in a hash: a column whose number does not matter.
HOME = 60
PLACES = 64

# A move is one number: card * PLACES + target. The target is a column, from 0, or HOME.
DEAL = 52 * PLACES
MAX_MOVES = 52 * (COLUMNS + 1) + 1

MAX_FEATURES = 160

ByteByColumn = Annotated[bytearray, "uint8", COLUMNS]


@dataclass(slots=True)
class Node:
    """What a player sees of one position, and how the search came to it."""

    key: Number  # A Zobrist hash.
    home: Cards
    unseen: Cards
    parent: Number
    move: Number
    depth: Number
    place: ByteByCard
    last: ByteByColumn  # Each column's uncovered card; COLUMN + n if it has no face-up card.
    down: ByteByColumn  # A card that is just turning up still counts as face down.
    stock: Byte
    dealt: Byte  # How many cards are just being dealt.
    reveals: Flag  # A card is turning up or being dealt, and has not been seen yet.

    def copy(self) -> "Node":
        node = Node(*_fields_of_node(self))
        node.place, node.last = self.place.copy(), self.last.copy()
        return node


_fields_of_node = attrgetter(*[field.name for field in fields(Node)])


@dataclass(slots=True)
class Scan:
    """Facts about one position, filled in by `look`."""

    face_up: Cards
    uncovered: Cards
    holding: Cards  # The cards that are covered by one that fits them.
    spaces: Number
    group: CardsByCard  # For each face-up card, itself and all that cover it.
    column: Annotated[list[int], "int64", COLUMNS]  # The face-up cards of each.
    wait: ByteByCard  # How soon each face-up card could move; see outlook.py.
    features: Annotated[list[int], "int16", MAX_FEATURES]
    feature_count: Number
    goes_on: Flag  # The search may go on past a card that is turning up. See `best_plan`.
    moves: Annotated[list[int], "int16", MAX_MOVES]
    move_count: Number
    offered: Annotated[list[int], "int16", MAX_MOVES]  # The moves that a plan may start with.
    offered_count: Number
