"""The records that the search works on.

A card is a number: 13 for each suit before its own, and 1 for each card that goes home before it.
So `card + 1` follows it on its foundation. With the Ace as the base, that is its index in DECK.
The *talon* is the waste and the stock.
"""

from dataclasses import dataclass, fields
from operator import attrgetter
from typing import Annotated

# Where a card can be. The places 0 to 51 mean "on that card".
COLUMN = 52  # COLUMN + n: first in column n, which the stock will still deal onto.
ANY_COLUMN = 104  # First in one of the other columns. Nothing tells those apart.
HOME = 105
TALON = 106  # In the stock or the waste.
CELL = 107  # In any of the cells, which are alike.
RESERVE = 108
FACE_DOWN = 109  # Not a place, but it too has its random numbers in zobrist.py.

DEAL = 254  # In a move, instead of a card: deal a row.
ACES = 1 | 1 << 13 | 1 << 26 | 1 << 39

ANY_GROUP, RUNS, SINGLE_CARDS = range(3)
BY_CARDS, BY_SUITS, BY_RUNS, NO_HOME = range(4)  # How cards go home.
WON, LOST, UNKNOWN, GOING = range(4)

MAX_MOVES = 52 * 54  # Every card to every other column, a cell and home; and a deal.
STAGES = 53
SCORES = 160

# Each type also says how machine code stores it, and for an array, its size.
Cards = Annotated[int, "int64"]  # A set of cards; see bits.py.
Number = Annotated[int, "int64"]
Index = Annotated[int, "int32"]
Byte = Annotated[int, "uint8"]
Flag = Annotated[bool, "bool"]
CardsByCard = Annotated[list[int], "int64", 52]
ByteByCard = Annotated[bytearray, "uint8", 52]


@dataclass(slots=True)
class Game:
    """The rules as lookup tables. rule_tables.py fills them in."""

    deck: Cards
    takes: CardsByCard  # For each card, those that fit on it.
    fits: CardsByCard  # For each card, those that it fits on.
    space_takes: Cards
    safe_after: CardsByCard  # For each card, those that must be home before it can safely go.
    rivals: CardsByCard  # For each card, those that can go to just the same places, itself too.
    ranks: Number
    columns: Number
    cells: Number
    reserves: Number
    groups: Number
    largest_group: Number
    foundations: Number
    draw: Number  # 0 if the stock deals rows.
    passes: Number  # 0 if they are endless.
    whole_suits: Flag  # Short for foundations == BY_SUITS.
    take_back: Flag
    suits_keep_apart: Flag  # No card fits on a card of another suit.
    twins_alike: Flag  # It does not matter which twin (9♥ or 9♦) a card lies on.


@dataclass(slots=True)
class Node:
    """One position, and how the search came to it."""

    links: Number  # See zobrist.py.
    uncovered: Cards
    face_down: Cards  # The cards of the reserves count too: they have yet to come out.
    home: Cards
    talon: Cards
    fitted: Cards  # The cards that lie on a face-up card that they fit.
    parent: Index
    next_in_queue: Index
    place: ByteByCard
    drawn: Byte  # How many cards of the talon are in the waste.
    passes: Byte
    moved: Byte  # The move that led here: this card...
    moved_to: Byte  # ...to this place.

    def copy(self) -> "Node":
        node = Node(*_fields_of_node(self))
        node.place = self.place.copy()
        return node


_fields_of_node = attrgetter(*[field.name for field in fields(Node)])


@dataclass(slots=True)
class Scan:
    """Facts about one position's columns; see scanning.py."""

    group: CardsByCard  # For each card of a column, itself and all that cover it.
    run: CardsByCard  # The part of that group that the rules let the card carry.
    cover: ByteByCard  # The card that lies directly on it, if it is covered.
    in_columns: Cards
    in_cells: Cards
    first_cards: Cards  # The most buried card of each column.
    movable: Cards
    dealt_spaces: Number  # A bit for each space that the stock will still deal onto.
    other_spaces: Number  # How many more spaces there are.


@dataclass(slots=True)
class RelaxedNode:
    """A position of a relaxed game; see relaxation.py."""

    key: Number
    moved: Cards
    home: Cards
    clear: Cards

    def copy(self) -> "RelaxedNode":
        return RelaxedNode(self.key, self.moved, self.home, self.clear)


@dataclass(slots=True)
class Queue:
    """A bucket queue of the positions not yet expanded; see frontier.py."""

    turn: Number  # All but turn 0 go to the latest stage.
    stage: Number  # The stage that had the last of the other turns.
    stages: Number  # A bit for each stage that has positions waiting.
    waiting: Annotated[list[int], "int32", STAGES]  # How many each stage has.
    best: Annotated[list[int], "int32", STAGES]  # A lower bound on each stage's scores.
    # For each stage and score, the index of the newest position, plus 1; 0 for none.
    newest: Annotated[list[int], "int32", STAGES * SCORES]


@dataclass(slots=True)
class Search:
    positions: Number
    max_positions: Number
    remembered: Number  # How many of the positions are in the transposition table.
    talon_size: Number
    talon: ByteByCard  # The waste and then the stock, at the start. The order never changes.
    reserved: Cards  # The cards of the reserves, at the start.
    covered_by: CardsByCard  # For each of those, the cards of its reserve that must leave first.
    move_cards: Annotated[bytearray, "uint8", MAX_MOVES]
    move_places: Annotated[bytearray, "uint8", MAX_MOVES]
    move_count: Number
    scan: Scan
    queue: Queue
