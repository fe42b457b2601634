"""From a view to the search, and from the search back to moves."""

from collections.abc import Collection
from typing import Any

from ....core.moves import Move
from ....game.view import View
from ....solver.kernel.rule_tables import as_set
from ....solver.kernel.runtime import entry_point, floats, one_record, room_for, zeros
from ....solver.kernel.twins.loading import as_bytes, as_moves, as_number, load, tables_for
from ....solver.kernel.twins.records import Game, Node
from ..network import Weights, as_chance, weights_of, with_source_hash
from ..search import NO_PLAN, SLOTS
from .records import Sight
from .search import ROOM, WIN, best_plan, find_openings

UNITS = 48


def run(
    view: View, offered: Collection[Move], barred: Collection[Move], positions: int, goes_on: bool
) -> tuple[list[Move], float]:
    """It answers as `run` in ../running.py does, but the chance is only a rough one."""
    sights, nodes = _sight_of(view, offered, barred), room_for(Node, ROOM)
    sights[0].goes_on = goes_on
    room = floats([0.0] * UNITS), sights, nodes, zeros(SLOTS), zeros(ROOM + 1)
    end, odds = search_any_plans(
        tables_for(view.rules), weights_of("general"), *room, as_bytes(view), positions
    )
    if end == NO_PLAN:
        return [], 0.0
    return _way_to(view, nodes, end), 1.0 if odds == WIN else as_chance(odds)


def run_openings(
    view: View, offered: Collection[Move], longest: int
) -> tuple[dict[int, list[Move]], list[Move], bool]:
    """It answers as `run_openings` in ../running.py does."""
    nodes, firsts = room_for(Node, ROOM), zeros(len(view.columns))
    room = _sight_of(view, offered, ()), nodes, zeros(SLOTS), firsts
    best, is_complete = search_any_openings(tables_for(view.rules), *room, as_bytes(view), longest)
    lines = {column: _way_to(view, nodes, end) for column, end in enumerate(firsts, 1) if end}
    return lines, _way_to(view, nodes, best), bool(is_complete)


def _sight_of(view: View, offered: Collection[Move], barred: Collection[Move]) -> list[Sight]:
    sights, unseen = one_record(Sight), view.unseen
    sight = sights[0]
    sight.unseen, sight.unseen_count = as_set(view.rules, unseen), len(unseen)
    sight.offered_count, sight.barred_count = len(offered), len(barred)
    for numbers, moves in ((sight.offered, offered), (sight.barred, barred)):
        for index, move in enumerate(moves):
            numbers[index] = as_number(view, move)
    return sights


def _way_to(view: View, nodes: list[Node], end: int) -> list[Move]:
    numbers = []
    while end:
        numbers.append(int(nodes[end].move))
        end = nodes[end].parent
    return as_moves(view, numbers[::-1])


@entry_point
@with_source_hash
def search_any_plans(
    games: list[Game],
    weights: Weights,
    units: Any,
    sights: list[Sight],
    nodes: list[Node],
    seen: list[int],
    heap: list[int],
    data: bytes,
    positions: int,
) -> tuple[int, float]:
    load(games[0], sights[0].desk, nodes[0], data)
    return best_plan(games[0], weights, units, sights[0], nodes, seen, heap, positions)


@entry_point
@with_source_hash
def search_any_openings(
    games: list[Game],
    sights: list[Sight],
    nodes: list[Node],
    seen: list[int],
    firsts: list[int],
    data: bytes,
    longest: int,
) -> tuple[int, int]:
    load(games[0], sights[0].desk, nodes[0], data)
    return find_openings(games[0], sights[0], nodes, seen, firsts, longest)
