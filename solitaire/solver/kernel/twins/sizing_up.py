"""One walk over a position gives its hash and its heuristic score.

The hash is of faces, so positions that differ only in which twin lies where get the same key.
Each pile has a hash of its own. Piles that are alike add theirs up, so their order is lost.
"""

from ..bits import count, has
from ..records import BY_RUNS
from ..runtime import compiled, constants, wide
from ..zobrist import random_numbers
from .making_moves import may_turn_over, numbered_columns
from .records import MAX_PILES, NO_CARD, REDEAL, UNSEEN, Desk, Game, Node

# Every number is cut to 62 bits, so machine code and Python's long integers agree.
_MASK = (1 << 62) - 1
_SUIT = (1 << 13) - 1
_ODD = 0x2545F4914F6CDD1D
_FACE = constants([number & _MASK for number in random_numbers(UNSEEN + 1)])
_PILE = constants([number & _MASK for number in random_numbers(MAX_PILES + 2)])


@compiled
def size_up(game: Game, desk: Desk, node: Node) -> None:
    """Set the node's `key`, and the desk's `score`, `to_come` and `coarse_key`."""
    desk.score = desk.to_come = 0
    key = _mixed(_PILE[MAX_PILES] + node.passes + 256 * wide(node.redeals))
    for pile in range(game.columns, game.waste + 2):
        key = key + _other_pile(game, desk, node, pile) & _MASK
    desk.coarse_key = key
    numbered = numbered_columns(game, node)
    for column in range(game.columns):
        if node.last[column] == NO_CARD:
            continue
        if desk.has_notes and desk.noted[column] == node.last[column] and node.move != REDEAL:
            at, noted = 4 * column, desk.figures
            own, score, down, coarse = noted[at], noted[at + 1], noted[at + 2], noted[at + 3]
        else:
            own, score, down, coarse = _column(game, desk, node, column)
        key = key + _mixed(own + _PILE[column if column < numbered else MAX_PILES + 1]) & _MASK
        desk.score, desk.to_come = desk.score + score, desk.to_come + down
        desk.coarse_key = desk.coarse_key + coarse & _MASK
    node.key = key or 1


@compiled
def note_columns(game: Game, desk: Desk, parent: Node) -> None:
    """A move changes few columns, so `size_up` can take the others from the position before."""
    desk.has_notes = True
    for column in range(game.columns):
        desk.noted[column], figures = parent.last[column], _column(game, desk, parent, column)
        for index in range(4):
            desk.figures[4 * column + index] = figures[index]


@compiled
def _column(game: Game, desk: Desk, node: Node, column: int) -> tuple[int, int, int, int]:
    """Its hash, score, face-down cards and coarse key. The score counts what is out of order."""
    card, covering, is_up = wide(node.last[column]), 0, True
    key, score, down, coarse = 0, 3, 0, 0
    while card != NO_CARD:
        face, under = wide(desk.face[card]), wide(node.under[card])
        key = (key + _FACE[face]) * _ODD & _MASK
        key ^= key >> 31
        # The cards on it that are of its suit, and have to go home after it. Each counts once.
        blocking = covering & _SUIT << face - face % 13 & -2 << face
        score, covering = score + count(blocking), covering ^ blocking | 1 << face
        if not is_up:
            down += 1
        elif under == node.hidden[column] or not has(game.fits[face], desk.face[under]):
            score += 2 * (under != NO_CARD or not _may_stay(game, face))
            coarse = coarse + _mixed(_FACE[face] + desk.face[under]) & _MASK
            if under == node.hidden[column]:
                is_up, key = False, key ^ _ODD >> 1
        card = under
    return key, score, down, coarse


@compiled
def _may_stay(game: Game, face: int) -> bool:
    """A King is in order at the start of a column."""
    return face % 13 == game.ranks - 1


@compiled
def _other_pile(game: Game, desk: Desk, node: Node, pile: int) -> int:
    card, key, size = wide(node.last[pile]), 0, 0
    if game.first_home <= pile < game.waste:
        desk.score += (13 if card == NO_CARD else 12 - desk.face[card] % 13) // 2
        if game.foundations != BY_RUNS:  # Its last card says what the others are.
            return _mixed(_FACE[desk.face[card]] + _PILE[game.first_home])
    while card != NO_CARD:
        key = _mixed(key + _FACE[desk.face[card]])
        card, size = wide(node.under[card]), size + 1
    if pile >= game.waste:
        desk.to_come += size
        if pile == game.waste and not may_turn_over(game, node):
            desk.score += 6 * size  # In the last pass, drawing past a card buries it.
            desk.to_come += size // 2
        # With endless passes, one card a draw, any card is at hand wherever it lies.
        return 0 if game.draw == 1 and not game.passes else _mixed(key + _PILE[pile])
    if pile < game.first_cell:
        desk.to_come += size
        return _mixed(key + _PILE[pile])
    is_cell = pile < game.first_home
    desk.score += 3 * size * is_cell
    return _mixed(key + _PILE[game.first_cell if is_cell else game.first_home])


@compiled
def _mixed(key: int) -> int:
    key = (key & _MASK) * _ODD & _MASK
    key = (key ^ key >> 29) * _ODD & _MASK
    return key ^ key >> 32
