"""A position as a list of facts, such as "a 7 that lies on a face-down card can move soon".

Each possible fact has a number. No fact names a suit or a column, so what is learned about one
holds for all. After any change here, train the weights again: tools/train_expert.py.
"""

from itertools import accumulate

from ...solver.kernel.bits import count, first, has, last, pop_first
from ...solver.kernel.making_moves import next_for_home
from ...solver.kernel.records import Game
from ...solver.kernel.runtime import compiled, wide
from .moves import look
from .outlook import LATER, NEVER, WAITS, find_waits
from .records import COLUMN, COLUMNS, KING, SUIT, Node, Scan

# What a card lies on.
ON_FITTING, ON_HIGHER, ON_LOWER, ON_FACE_DOWN, ON_TABLE = range(5)
# Where a card that it fits is.
GONE, UNSEEN, UNCOVERED, TAKEN, COVERED, UNDER_IT, OVER_IT = range(7)

STAGES = 12

# The first number of each kind of fact.
_SIZES = [
    13 * 5 * WAITS * 3,  # CARD
    3 * 7 * 7 * 2,  # HOLDERS
    13 * 7 * 3,  # HIDDEN_CARD
    13 * 3 * 2 * 2,  # COLUMN_END
    7 * (WAITS + 1) * 2 * 3,  # COLUMN_START
    7 * 8,  # BREAKS
    14 * 4,  # FOUNDATION
    22,  # FACE_DOWN
    STAGES * 4,  # SPACES
    STAGES * 5,  # OPENINGS
    3 * 4,  # STUCK
]
(
    CARD,
    HOLDERS,
    HIDDEN_CARD,
    COLUMN_END,
    COLUMN_START,
    BREAKS,
    FOUNDATION,
    FACE_DOWN,
    SPACES,
    OPENINGS,
    STUCK,
    FEATURES,
) = accumulate(_SIZES, initial=0)


@compiled
def find_features(game: Game, node: Node, scan: Scan) -> int:
    """Fill in `scan.features`, and return the stage of the game."""
    look(game, node, scan)
    find_waits(game, node, scan)
    scan.feature_count = 0
    dealing = 2 if node.dealt else 1 if node.stock else 0
    face_down = openings = stuck = 0
    for column in range(COLUMNS):
        down, start = wide(node.down[column]), wide(WAITS * 2)
        face_down += down
        if scan.column[column]:
            _note_column_end(game, node, scan, column)
            card, never = _note_cards(game, node, scan, column, dealing)
            start = scan.wait[card] * 2 + (card % 13 == KING)
            openings += down > 0 and scan.wait[card] <= LATER
            stuck += never
        _note(scan, COLUMN_START + (down * (WAITS + 1) * 2 + start) * 3 + dealing)

    cards = node.unseen
    while cards:
        card, cards = pop_first(cards)
        holders = game.fits[card]
        holder = (
            UNCOVERED if holders & scan.uncovered else UNSEEN if holders & node.unseen else GONE
        )
        if holder == GONE and holders & scan.face_up:
            holder = COVERED if holders & scan.face_up & ~scan.holding else TAKEN
        _note(scan, HIDDEN_CARD + (card % 13 * 7 + holder) * 3 + dealing)

    for ace in range(0, 52, 13):
        height = count(node.home & SUIT << ace)
        _note(scan, FOUNDATION + height * 4 + min(3, count(node.unseen & SUIT << ace)))

    if game.whole_suits and dealing:
        stage = 4 + (node.stock + 6) // 7 + (4 if node.dealt else -1)
    else:
        stage = min(3, face_down // 5)
    _note(scan, FACE_DOWN + face_down)
    _note(scan, SPACES + stage * 4 + min(3, scan.spaces))
    _note(scan, OPENINGS + stage * 5 + (1 + min(3, openings) if node.reveals else 0))
    _note(scan, STUCK + dealing * 4 + min(3, stuck))
    return stage


@compiled
def _note_cards(game: Game, node: Node, scan: Scan, column: int, dealing: int) -> tuple[int, int]:
    """Returns the column's first face-up card, and how many of its cards are stuck out of order."""
    down, cards = wide(node.down[column]), scan.column[column]
    due = next_for_home(game, node.home)
    seat = card = wide(node.last[column])
    breaks = stuck = 0
    while seat < COLUMN:
        card, seat = seat, wide(node.place[seat])
        rank, wait, under = card % 13, wide(scan.wait[card]), cards & ~scan.group[card]
        if seat >= COLUMN:
            lies = ON_FACE_DOWN if down else ON_TABLE
        elif has(game.fits[card], seat):
            lies = ON_FITTING
        else:
            lies = ON_HIGHER if seat % 13 >= rank else ON_LOWER
        if game.whole_suits:
            detail = dealing
        else:  # Does it bury a lower card of its suit, or else one that could go home?
            detail = 2 if under & (1 << card) - (1 << card - rank) else 1 if under & due else 0
        _note(scan, CARD + ((rank * 5 + lies) * WAITS + wait) * 3 + detail)
        if lies == ON_FITTING:
            continue

        holders, one, other = game.fits[card], wide(GONE), dealing
        if holders:
            one = _holder_state(node, scan, card, under, first(holders))
        if holders & holders - 1:
            other = _holder_state(node, scan, card, under, last(holders))
            one, other = min(one, other), max(one, other)
        _note(scan, HOLDERS + ((max(0, lies - ON_LOWER) * 7 + one) * 7 + other) * 2 + (down > 0))
        if lies != ON_TABLE:
            breaks += 1
            stuck += wait == NEVER
    _note(scan, BREAKS + down * 8 + min(7, breaks))
    return card, stuck


@compiled
def _note_column_end(game: Game, node: Node, scan: Scan, column: int) -> None:
    card = wide(node.last[column])
    hidden = count(game.takes[card] & node.unseen)
    in_sight = game.takes[card] & scan.face_up & ~scan.column[column] != 0
    _note(scan, COLUMN_END + ((card % 13 * 3 + hidden) * 2 + in_sight) * 2 + (column < node.dealt))


@compiled
def _holder_state(node: Node, scan: Scan, card: int, under: int, holder: int) -> int:
    if not has(scan.face_up, holder):
        return UNSEEN if has(node.unseen, holder) else GONE
    if has(scan.group[card], holder):
        return OVER_IT
    if has(under, holder):
        return UNDER_IT
    return (
        UNCOVERED
        if has(scan.uncovered, holder)
        else TAKEN
        if has(scan.holding, holder)
        else COVERED
    )


@compiled
def _note(scan: Scan, feature: int) -> None:
    scan.features[scan.feature_count] = feature
    scan.feature_count += 1
