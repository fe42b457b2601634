"""Best-first search for plans, as ../search.py explains them, and for ways to open columns.

A deal, a draw of new cards and a redeal end a plan. They are noted, and not made.
"""

from typing import Any

from ....solver.kernel.records import BY_CARDS
from ....solver.kernel.runtime import compiled, copy_record, wide
from ....solver.kernel.twins.deadlock import is_deadlocked
from ....solver.kernel.twins.finding_moves import draws_first, keep_safe_move, list_moves
from ....solver.kernel.twins.making_moves import is_won, play
from ....solver.kernel.twins.records import DEAL, FIELD, NO_CARD, REDEAL, UNSEEN, Game, Node
from ....solver.kernel.twins.sizing_up import size_up
from ..network import Weights, log_odds
from ..openings import A_CARD
from ..search import (
    MAX_POSITIONS,
    MOVE_COST,
    NO_PLAN,
    NO_PLAN_FACTOR,
    POINTS,
    is_new,
    pop_largest,
    push,
)
from .features import find_features
from .records import Sight

ROOM = 2 * MAX_POSITIONS  # With nothing hidden, the search for a win may fill it.
WIN = 100.0  # In log-odds.
_LAST_RESORT = 10 * POINTS  # A redeal is still there after any card that can turn up first.


@compiled
def best_plan(
    game: Game,
    weights: Weights,
    units: Any,
    sight: Sight,
    nodes: list[Node],
    seen: list[int],
    heap: list[int],
    positions: int,
) -> tuple[int, float]:
    """Plan from `nodes[0]`. Returns the node at the plan's end, or NO_PLAN, and its log-odds."""
    desk = sight.desk
    if not sight.unseen:
        end = _toward_a_win(game, sight, nodes, seen, heap)
        if end != NO_PLAN and is_won(game, desk, nodes[end]):
            return end, WIN
        if nodes[0].redeals == game.redeals:
            return end, log_odds(weights, units, sight, find_features(game, sight, nodes[0]))
        for slot in range(len(seen)):
            seen[slot] = 0

    _begin(game, sight, nodes, seen)
    best, best_score, best_odds = NO_PLAN, 0, 0.0
    parent, size = wide(0), wide(1)
    heap[0] = 0
    while True:
        keep_safe_move(game, desk, nodes[parent])
        for index in range(min(desk.move_count, ROOM - size)):
            if not _follow(game, sight, nodes, seen, parent, size, desk.moves[index]):
                continue
            node = nodes[size]
            if desk.to_come == 0 and is_won(game, desk, node):
                return size, WIN
            shown = _turning(game, sight, node) + (node.move < 0)
            if parent and shown > 1 and _turning(game, sight, nodes[parent]):
                continue
            odds = log_odds(weights, units, sight, find_features(game, sight, node))
            score = int(odds * POINTS) - MOVE_COST * wide(node.depth)
            score -= _LAST_RESORT * (node.move == REDEAL)
            if not shown or (sight.goes_on and node.move >= 0):
                push(heap, score * ROOM + size)
            if shown and (best == NO_PLAN or score > best_score):
                best, best_score, best_odds = size, score, odds
            size += 1
        limit = min(MAX_POSITIONS, positions * NO_PLAN_FACTOR) if best == NO_PLAN else positions
        if not heap[0] or size >= limit:
            return best, best_odds
        parent = pop_largest(heap) % ROOM
        _list_moves(game, sight, nodes[parent])


@compiled
def _toward_a_win(
    game: Game, sight: Sight, nodes: list[Node], seen: list[int], heap: list[int]
) -> int:
    """A win, or else the tidiest position that the search came to. NO_PLAN if there is no hope."""
    desk = sight.desk
    _begin(game, sight, nodes, seen)
    size_up(game, desk, nodes[0])
    best, best_score = NO_PLAN, _nearness(game, sight, nodes[0])
    parent, size = wide(0), wide(1)
    heap[0] = 0
    while True:
        keep_safe_move(game, desk, nodes[parent])
        if desk.move_count > 1 and is_deadlocked(game, desk, nodes[parent]):
            desk.move_count = 0
        for index in range(min(desk.move_count, ROOM - size)):
            move = desk.moves[index]
            if move >= 0 and _follow(game, sight, nodes, seen, parent, size, move):
                if desk.to_come == 0 and is_won(game, desk, nodes[size]):
                    return size
                score = _nearness(game, sight, nodes[size])
                push(heap, score * ROOM + size)
                if score > best_score:
                    best, best_score = size, score
                size += 1
        if not heap[0] or size == ROOM:
            return best if heap[0] else NO_PLAN
        parent = pop_largest(heap) % ROOM
        _list_moves(game, sight, nodes[parent])


@compiled
def _nearness(game: Game, sight: Sight, node: Node) -> int:
    """How near a win the position is that was just sized up. Each card at home counts for much."""
    desk, at_home = sight.desk, 0
    for home in range(game.first_home, game.waste):
        if node.last[home] != NO_CARD:
            at_home += desk.face[node.last[home]] % 13 + 1
    return 2 * at_home - desk.score - 2 * desk.to_come


@compiled
def find_openings(
    game: Game, sight: Sight, nodes: list[Node], seen: list[int], firsts: list[int], longest: int
) -> tuple[int, int]:
    """It answers as ../openings.py does. No line draws from the stock."""
    desk, most = sight.desk, 0
    for column in range(game.columns):
        most += _worth(sight, nodes[0], column)
    _begin(game, sight, nodes, seen)
    best = best_worth = 0
    parent, size = wide(0), wide(1)
    while True:
        for index in range(min(desk.move_count, ROOM - size)):
            move = desk.moves[index]
            if move < 0 or draws_first(game, move):
                continue
            if _follow(game, sight, nodes, seen, parent, size, move):
                worth = 0
                for column in range(game.columns):
                    if _is_turning(sight, nodes[size], column):
                        worth += _worth(sight, nodes[size], column)
                        firsts[column] = firsts[column] or size
                if worth > best_worth:
                    best, best_worth = size, worth
                size += 1
        parent += 1
        if (parent == size and size < ROOM) or best_worth == most:
            return best, 1
        if size >= MAX_POSITIONS or nodes[parent].depth == longest:
            return best, 0
        _list_moves(game, sight, nodes[parent])


@compiled
def _worth(sight: Sight, node: Node, column: int) -> int:
    card, down = wide(node.last[column]), 0
    while card != NO_CARD:
        down += sight.desk.face[card] == UNSEEN
        card = wide(node.under[card])
    return A_CARD + down if down else 0


@compiled
def _begin(game: Game, sight: Sight, nodes: list[Node], seen: list[int]) -> None:
    """Mark the start and the barred positions as seen, and list the offered moves."""
    desk = sight.desk
    size_up(game, desk, nodes[0])
    is_new(seen, nodes[0].key)
    for index in range(sight.barred_count):
        _follow(game, sight, nodes, seen, wide(0), wide(1), sight.barred[index])
    # Through a stock that has been seen, "deal" stands for each move that starts by drawing.
    list_moves(game, desk, nodes[0])
    is_seen = game.draw > 0 and not (desk.move_count and desk.moves[0] == DEAL)
    size = 0
    for offered in range(sight.offered_count):
        if is_seen and sight.offered[offered] == DEAL:
            for index in range(desk.move_count):
                if draws_first(game, desk.moves[index]):
                    desk.moves[size], size = desk.moves[index], size + 1
    for offered in range(sight.offered_count):
        if not (is_seen and sight.offered[offered] == DEAL):
            desk.moves[size], size = sight.offered[offered], size + 1
    desk.move_count = size


@compiled
def _list_moves(game: Game, sight: Sight, node: Node) -> None:
    """All but those that reopen a finished suit or run, which seldom gains anything."""
    desk, size = sight.desk, 0
    list_moves(game, desk, node)
    if game.take_back and game.foundations != BY_CARDS:
        for index in range(desk.move_count):
            move = desk.moves[index]
            is_back = move >= 0 and game.first_home <= move // FIELD**2 % FIELD < game.waste
            if not (is_back and move // FIELD**3 % 13 == game.ranks - 1):
                desk.moves[size], size = move, size + 1
        desk.move_count = size


@compiled
def _follow(
    game: Game, sight: Sight, nodes: list[Node], seen: list[int], parent: int, at: int, move: int
) -> bool:
    """Put the position after a move in `nodes[at]`. False if it has been seen before."""
    copy_record(nodes, parent, at)
    node = nodes[at]
    node.parent, node.move, node.depth = parent, move, node.depth + 1
    if move >= 0:
        play(game, sight.desk, node, move)
    size_up(game, sight.desk, node)
    return is_new(seen, node.key if move >= 0 else node.key ^ -move)


@compiled
def _turning(game: Game, sight: Sight, node: Node) -> int:
    """How many cards are turning up, in columns and reserves."""
    turning = 0
    for pile in range(game.first_cell):
        turning += _is_turning(sight, node, pile)
    return turning


@compiled
def _is_turning(sight: Sight, node: Node, pile: int) -> bool:
    return node.last[pile] != NO_CARD and sight.desk.face[node.last[pile]] == UNSEEN
