"""The records that the search works on.

A *card* is one piece of cardboard, numbered as it was loaded. Its *face* is what it shows: a
number as in ../records.py, so `face + 1` follows it home. Each pile is a linked list of cards.
"""

from dataclasses import dataclass, fields
from operator import attrgetter
from typing import Annotated

from ....core.limits import MAX_CELLS, MAX_COLUMNS, MAX_DECKS, MAX_RESERVES
from ..records import STAGES, Byte, Cards, Flag, Index, Number

MAX_CARDS = 52 * MAX_DECKS
MAX_PILES = MAX_COLUMNS + MAX_RESERVES + MAX_CELLS + 4 * MAX_DECKS + 2
MAX_MOVES = MAX_CARDS * (MAX_COLUMNS + 2) + 1

NO_CARD = 255
UNSEEN = 52  # The face of a card that a player has not seen. It fits nothing.

# A move is one number, with a face, a source pile, a count and a target pile in it. The count is
# the size of the group. For a card of the stock or waste, it is how often to draw first.
FIELD = 1 << 12
DEAL, REDEAL = -1, -2

SCORES = 1024

FacesByFace = Annotated[list[int], "int64", UNSEEN + 1]
ByteByCard = Annotated[bytearray, "uint8", MAX_CARDS]


@dataclass(slots=True)
class Game:
    """The rules as lookup tables. loading.py fills them in."""

    takes: FacesByFace  # For each face, those that fit on it.
    fits: FacesByFace  # For each face, those that it fits on.
    follows: FacesByFace  # For each face, those that may lie on it in a finished run.
    safe_after: FacesByFace  # For each face, those that must all be home before it can safely go.
    space_takes: Cards
    bases: Annotated[list[int], "int64", 4 * MAX_DECKS]  # The face that starts each foundation.
    ranks: Number
    copies: Number
    cards: Number
    # The piles are numbered: columns, reserves, cells, foundations, the waste, and the stock.
    columns: Number
    first_cell: Number
    first_home: Number
    waste: Number
    groups: Number
    largest_group: Number
    foundations: Number
    draw: Number  # 0 if the stock deals rows.
    passes: Number  # 0 if they are endless.
    redeals: Number
    take_back: Flag
    laid_out: Number  # How many cards the columns get in a deal.
    dealt_to: ByteByCard  # The column that gets each of those, in turn...
    dealt_down: ByteByCard  # ...and 1 if it lies face down.


@dataclass(slots=True)
class Node:
    """One position, and how the search came to it."""

    key: Number  # Its hash.
    move: Number
    parent: Index
    next_in_queue: Index
    depth: Index
    under: ByteByCard  # The card that each card lies on.
    last: Annotated[bytearray, "uint8", MAX_PILES]  # Each pile's uncovered card.
    # The last face-down card of each column and reserve.
    hidden: Annotated[bytearray, "uint8", MAX_COLUMNS + MAX_RESERVES]
    stock: Byte  # How many cards it has.
    passes: Byte
    redeals: Byte

    def copy(self) -> "Node":
        node = Node(*_fields_of_node(self))
        node.under, node.last, node.hidden = self.under.copy(), self.last.copy(), self.hidden.copy()
        return node


_fields_of_node = attrgetter(*[field.name for field in fields(Node)])


@dataclass(slots=True)
class Outlook:
    """What could happen if no move ever spoiled another; see deadlock.py."""

    wait: ByteByCard  # The round in which each card can leave its place.
    is_clear: ByteByCard  # It can be uncovered in a column.
    is_done: ByteByCard  # It can go home, or take its place in a finished run.
    clear: Cards  # The faces of the clear cards...
    clear_twice: Cards  # ...and those that two of them have.
    wanted: Cards  # The faces that fit on a clear card.
    into_space: Cards
    due: Cards  # The faces that a foundation can take.
    done: Cards  # The faces of the cards that are done, and can move.
    changes: Number


@dataclass(slots=True)
class Desk:
    """The cards' faces, and room to work on one position."""

    face: Annotated[bytearray, "uint8", NO_CARD + 1]  # NO_CARD has the face UNSEEN.
    row: ByteByCard  # Cards that have been picked up.
    moves: Annotated[list[int], "int64", MAX_MOVES]
    move_count: Number
    # What `size_up` found.
    score: Number
    to_come: Number
    coarse_key: Number
    # The uncovered card of each column that `note_columns` saw, and that column's four figures.
    noted: Annotated[bytearray, "uint8", MAX_COLUMNS]
    has_notes: Flag
    figures: Annotated[list[int], "int64", 4 * MAX_COLUMNS]
    outlook: Outlook


@dataclass(slots=True)
class Queue:
    """As in ../records.py, with room for higher scores."""

    turn: Number
    stage: Number
    stages: Number
    waiting: Annotated[list[int], "int32", STAGES]
    best: Annotated[list[int], "int32", STAGES]
    newest: Annotated[list[int], "int32", STAGES * SCORES]


NEAR_COPY_SLOTS = 1 << 17


@dataclass(slots=True)
class Search:
    positions: Number
    remembered: Number  # How many of the positions are in the transposition table.
    cards_a_stage: Number
    credit: Number  # For tests of deadlock, which are slow; see search.py.
    near_copies: Annotated[bytearray, "uint8", NEAR_COPY_SLOTS]  # A count for each coarse key.
    desk: Desk
    queue: Queue
