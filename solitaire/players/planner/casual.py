"""The casual player, who rates deals: it goes by greedy's rules of thumb, with an unsteady hand.

It plays on the twin kernel's piles, for speed. It never looks at a face-down card or the stock.
"""

from ...game.position import Position
from ...solver.kernel.bits import has
from ...solver.kernel.records import BY_CARDS
from ...solver.kernel.runtime import (
    compiled,
    copy_record,
    entry_point,
    one_record,
    room_for,
    wide,
    zeros,
)
from ...solver.kernel.twins.finding_moves import draws_first, keep_safe_move, list_moves
from ...solver.kernel.twins.loading import as_bytes, load, tables_for
from ...solver.kernel.twins.making_moves import due_at, is_won, may_turn_over, play
from ...solver.kernel.twins.records import DEAL, FIELD, MAX_MOVES, NO_CARD, Desk, Game, Node
from ...solver.kernel.twins.sizing_up import size_up
from ..repeats import MAX_IDLE_MOVES
from .network import with_source_hash
from .search import SLOTS, is_new

NOISE = 32  # Each move's appeal gets up to this much more, at random.
_GONE = -1_000
_START, _NOW, _NEXT = range(3)  # The three nodes that it needs.


def wins(position: Position, first: int, last: int) -> int:
    """How many of the tries with these numbers win. A try goes the same way on any machine."""
    room = one_record(Desk), room_for(Node, 3), zeros(SLOTS), zeros(MAX_MOVES)
    return play_casually(tables_for(position.rules), *room, as_bytes(position), first, last)[0]


@entry_point
@with_source_hash
def play_casually(
    games: list[Game],
    desks: list[Desk],
    nodes: list[Node],
    seen: list[int],
    appeals: list[int],
    data: bytes,
    first: int,
    last: int,
) -> tuple[int, int]:
    """Returns the wins and the tries."""
    load(games[0], desks[0], nodes[_START], data)
    won = 0
    for number in range(first, last + 1):
        for slot in range(len(seen)):
            seen[slot] = 0
        won += _play_once(games[0], desks[0], nodes, seen, appeals, number)
    return won, last + 1 - first


@compiled
def _play_once(
    game: Game, desk: Desk, nodes: list[Node], seen: list[int], appeals: list[int], number: int
) -> bool:
    copy_record(nodes, wide(_START), wide(_NOW))
    size_up(game, desk, nodes[_NOW])
    is_new(seen, nodes[_NOW].key)
    dice, idle, least = number * 1_000_003, 0, 1_000_000
    while not is_won(game, desk, nodes[_NOW]):
        _list_fair_moves(game, desk, nodes[_NOW])
        in_sight = _in_sight(game, desk, nodes[_NOW])
        for index in range(desk.move_count):
            dice = (214013 * dice + 2531011) & 0x7FFFFFFF  # As in core/dealing.py.
            appeal = _appeal(game, desk, nodes[_NOW], desk.moves[index], in_sight)
            appeals[index] = appeal + (dice >> 16) % NOISE
        if idle == MAX_IDLE_MOVES or not _take_best(game, desk, nodes, seen, appeals):
            return False
        left = _left_to_do(game, desk, nodes[_NOW])
        idle, least = 0 if left < least else idle + 1, min(left, least)
    return True


@compiled
def _list_fair_moves(game: Game, desk: Desk, node: Node) -> None:
    """The solver would draw and play in one move, which looks into the stock."""
    list_moves(game, desk, node)
    size = 0
    for index in range(desk.move_count):
        if not draws_first(game, desk.moves[index]):
            desk.moves[size], size = desk.moves[index], size + 1
    may_start_again = node.last[game.waste] != NO_CARD and may_turn_over(game, node)
    if game.draw and (node.stock or may_start_again):
        desk.moves[size], size = DEAL, size + 1
    desk.move_count = size
    keep_safe_move(game, desk, node)


@compiled
def _take_best(
    game: Game, desk: Desk, nodes: list[Node], seen: list[int], appeals: list[int]
) -> bool:
    """Make the most appealing move that leads somewhere new. False if there is none."""
    for _ in range(desk.move_count):
        best = 0
        for index in range(desk.move_count):
            best = index if appeals[index] > appeals[best] else best
        copy_record(nodes, wide(_NOW), wide(_NEXT))
        play(game, desk, nodes[_NEXT], desk.moves[best])
        size_up(game, desk, nodes[_NEXT])
        if is_new(seen, nodes[_NEXT].key) or desk.moves[best] == DEAL:
            copy_record(nodes, wide(_NEXT), wide(_NOW))
            return True
        appeals[best] = _GONE
    return False


@compiled
def _appeal(game: Game, desk: Desk, node: Node, move: int, in_sight: int) -> int:
    """Much as in ../simple.py."""
    if move < 0:
        return 0
    source, target = move // FIELD**2 % FIELD, move % FIELD
    goes_home, into_space = target >= game.first_home, node.last[target] == NO_CARD
    appeal = 14 if goes_home else -14 if target >= game.columns else 4 if into_space else 10
    if source >= game.columns:
        return appeal + (12 if source < game.first_home else -50 if source < game.waste else 0)
    seat = wide(node.last[source])
    for _ in range(move // FIELD % FIELD):
        seat = wide(node.under[seat])
    if seat == NO_CARD:
        return appeal + (-44 if target < game.columns and into_space else 6)
    if seat == node.hidden[source]:
        return appeal + 20 + _size(node, seat)
    face = wide(desk.face[seat])
    if has(game.takes[face], move // FIELD**3) and not goes_home:
        return appeal - 30
    for home in range(game.first_home, game.waste if game.foundations == BY_CARDS else 0):
        if has(due_at(game, desk, node, home), face):
            return appeal + 15
    return appeal + 15 * (game.takes[face] & in_sight != 0)


@compiled
def _in_sight(game: Game, desk: Desk, node: Node) -> int:
    faces = 0
    for column in range(game.columns):
        card = wide(node.last[column])
        while card != node.hidden[column]:
            faces, card = faces | 1 << desk.face[card], wide(node.under[card])
    return faces


@compiled
def _left_to_do(game: Game, desk: Desk, node: Node) -> int:
    """It falls when a card comes out or goes home, and with each redeal."""
    left = 1_000 * (game.redeals - wide(node.redeals)) + desk.to_come
    for home in range(game.first_home, game.waste):
        left -= _size(node, wide(node.last[home]))
    return left


@compiled
def _size(node: Node, card: int) -> int:
    """This card and all that lie under it."""
    size = 0
    while card != NO_CARD:
        size, card = size + 1, wide(node.under[card])
    return size
