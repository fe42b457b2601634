"""The records that the compiled search works on.

A card is a number: its index in the engine's DECK. So `card + 1` is the next of its suit.
A field of type CARDS is a set of cards; see bits.py. The *talon* is the waste and the stock.
"""

from typing import Any, TypeAlias

import numpy as np

# Where a card can be. The places 0 to 51 mean "on that card".
COLUMN = 52  # COLUMN + n: first in column n, which the stock will still deal onto.
ANY_COLUMN = 104  # First in one of the other columns. Nothing tells those apart.
HOME = 105
TALON = 106  # In the stock or the waste.
FACE_DOWN = 107  # Not a place, but it too has its random numbers in zobrist.py.

DEAL = 254  # In a move, instead of a card: deal a row.
ACES = 1 | 1 << 13 | 1 << 26 | 1 << 39

ANY_GROUP, RUNS, SINGLE_CARDS = range(3)
GOING, WON, LOST, UNKNOWN = range(4)

MAX_MOVES = 52 * 54  # Every card to every column and home, and a deal.
STAGES = 53
SCORES = 160

CARDS = np.int64

# numba reads a record's fields as attributes, which type checkers cannot follow.
Game: TypeAlias = Any
Node: TypeAlias = Any
Scan: TypeAlias = Any
Sketch: TypeAlias = Any
Queue: TypeAlias = Any
Search: TypeAlias = Any
Array: TypeAlias = Any


def _record(**fields: Any) -> np.dtype:
    return np.dtype(list(fields.items()), align=True)


# The rules, as rule_tables.py writes them down.
GAME = _record(
    deck=CARDS,
    takes=(CARDS, 52),  # For each card, those that fit on it.
    fits=(CARDS, 52),  # For each card, those that it fits on.
    space_takes=CARDS,
    safe_after=(CARDS, 52),  # For each card, those that must be home before it can safely go.
    rivals=(CARDS, 52),  # For each card, those that can go to just the same places, itself too.
    ranks=np.int64,
    columns=np.int64,
    groups=np.int64,
    draw=np.int64,  # 0 if the stock deals rows.
    passes=np.int64,  # 0 if they are endless.
    whole_suits=np.bool_,
    take_back=np.bool_,
    suits_keep_apart=np.bool_,  # No card fits on a card of another suit.
    twins_alike=np.bool_,  # It does not matter which of the cards that it fits a card lies on.
)

# One position, and how the search came to it.
NODE = _record(
    links=np.int64,  # See zobrist.py.
    uncovered=CARDS,
    face_down=CARDS,
    home=CARDS,
    talon=CARDS,
    fitted=CARDS,  # The cards that lie on a face-up card that they fit.
    parent=np.int32,
    next_in_queue=np.int32,
    place=(np.uint8, 52),
    drawn=np.uint8,  # How many cards of the talon are in the waste.
    passes=np.uint8,
    moved=np.uint8,  # The move that led here: this card...
    moved_to=np.uint8,  # ...to this place.
)

# What a look along the columns of one position shows.
SCAN = _record(
    group=(CARDS, 52),  # For each card of a column, itself and all that cover it.
    run=(CARDS, 52),  # The part of that group that the rules let the card carry.
    cover=(np.uint8, 52),  # The card that lies directly on it, if it is covered.
    in_columns=CARDS,
    first_cards=CARDS,  # The most buried card of each column.
    movable=CARDS,
    dealt_spaces=np.int64,  # A bit for each space that the stock will still deal onto.
    other_spaces=np.int64,  # How many more spaces there are.
)

# A position of an easier game; see relaxation.py.
SKETCH = _record(key=np.int64, moved=CARDS, home=CARDS, clear=CARDS)

QUEUE = _record(
    diving=np.bool_,  # This turn goes to the latest stage.
    stage=np.int64,  # The stage that had the last of the other turns.
    stages=np.int64,  # A bit for each stage that has positions waiting.
    waiting=(np.int32, STAGES),  # How many each stage has.
    best=(np.int32, STAGES),  # For each stage, a score that none of them is below.
    newest=(np.int32, (STAGES, SCORES)),  # The last to come with each score, plus 1; 0 for none.
)

SEARCH = _record(
    positions=np.int64,
    max_positions=np.int64,
    remembered=np.int64,  # How many of the positions have their keys in the hash table.
    talon_size=np.int64,
    talon=(np.uint8, 52),  # The waste and then the stock, at the start. The order never changes.
    moves=(np.uint8, (MAX_MOVES, 2)),
    move_count=np.int64,
    scan=SCAN,
    queue=QUEUE,
)
