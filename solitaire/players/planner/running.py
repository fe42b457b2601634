"""From a view to the search, and from the search back to moves."""

from collections.abc import Collection
from functools import cache
from typing import Any

from ...core import moves as engine
from ...core.cards import DECK as CARDS
from ...core.moves import Move
from ...game.catalog import GAMES
from ...game.view import View
from ...solver.kernel.records import Game
from ...solver.kernel.rule_tables import numbers_for, tables_for
from ...solver.kernel.runtime import (
    compiled,
    copy_record,
    entry_point,
    floats,
    one_record,
    room_for,
    wide,
    zeros,
)
from .moves import play
from .network import UNITS, Weights, as_chance, weights_of, with_source_hash
from .openings import find_openings
from .postponing import trimmed
from .records import COLUMN, COLUMNS, DEAL, DECK, HOME, PLACES, Node, Scan
from .search import NO_PLAN, ROOM, SLOTS, best_plan, is_new

NUMBER = numbers_for(GAMES["russian"])

# The network learned from games in which no move was postponed. That wins more in Yukon, by this
# much in log-odds, as fitted on deals 5,000,001 to 5,000,800.
_GAIN = {"yukon": 0.18}


def run(
    game: str,
    view: View,
    offered: Collection[Move],
    barred: Collection[Move],
    positions: int,
    goes_on: bool,
) -> tuple[list[Move], float]:
    """The best plan that starts with an offered move, and its chance. Without one: [] and 0.

    It never passes through a position that a `barred` move leads to.
    """
    scans, nodes = _scan_with(offered, barred), room_for(Node, ROOM)
    scans[0].goes_on = goes_on
    room = floats([0.0] * UNITS), scans, nodes, zeros(SLOTS), zeros(ROOM)
    end, odds = search_plans(
        _tables(game), weights_of(game), *room, as_bytes(view), len(barred), positions
    )
    if end == NO_PLAN:
        return [], 0.0
    chance = 1.0 if nodes[end].home == DECK else as_chance(odds + _GAIN.get(game, 0))
    return _way_to(nodes, end), chance


def run_openings(
    game: str, view: View, offered: Collection[Move], longest: int
) -> tuple[dict[int, list[Move]], list[Move], bool]:
    """The way to open each column, the way to open most, and whether the search was complete."""
    scans, nodes, firsts = _scan_with(offered, ()), room_for(Node, ROOM), zeros(COLUMNS)
    best, is_complete = search_openings(
        _tables(game), scans, nodes, zeros(SLOTS), firsts, as_bytes(view), longest
    )
    lines = {column: _way_to(nodes, end) for column, end in enumerate(firsts, 1) if end}
    return lines, _way_to(nodes, best), bool(is_complete)


def _scan_with(offered: Collection[Move], barred: Collection[Move]) -> list[Scan]:
    scans = one_record(Scan)
    for index, move in enumerate([*offered, *barred]):
        scans[0].moves[index] = _number(move)
    scans[0].move_count = len(offered)
    return scans


def _way_to(nodes: list[Node], end: int) -> list[Move]:
    moves = []
    while end:
        moves.append(_move(int(nodes[end].move)))
        end = nodes[end].parent
    return moves[::-1]


@cache
def _tables(game: str) -> list[Game]:
    return tables_for(GAMES[game])


def _number(move: Move) -> int:
    if move.card is None:
        return DEAL
    return NUMBER[move.card] * PLACES + (HOME if move.goes_home else move.to - 1)


def _move(number: int) -> Move:
    card, target = divmod(number, PLACES)
    if number == DEAL:
        return engine.DEAL
    return Move(CARDS[card], engine.HOME if target == HOME else target + 1)


def as_bytes(view: View) -> bytes:
    """The stock's size; each foundation's; then for each column its two sizes and face-up cards."""
    numbers = [len(view.stock), *view.home]
    for down, up in view.columns:
        numbers += [len(down), len(up), *map(NUMBER.__getitem__, up)]
    return bytes(numbers)


@compiled
def load(node: Node, data: bytes) -> None:
    node.key, node.stock = 1, data[0]
    node.home = node.depth = node.dealt = 0
    node.reveals = False
    for suit in range(4):
        node.home |= (1 << wide(data[1 + suit])) - 1 << 13 * suit
    for card in range(52):
        node.place[card] = HOME
    node.unseen, at = DECK ^ node.home, 5
    for column in range(COLUMNS):
        node.down[column], node.last[column] = data[at], COLUMN + column
        for index in range(data[at + 1]):
            card = wide(data[at + 2 + index])
            node.place[card], node.last[column] = node.last[column], card
            node.unseen ^= 1 << card
        at += 2 + data[at + 1]


@entry_point
@with_source_hash
def search_plans(
    games: list[Game],
    weights: Weights,
    units: Any,
    scans: list[Scan],
    nodes: list[Node],
    seen: list[int],
    heap: list[int],
    data: bytes,
    barred: int,
    positions: int,
) -> tuple[int, float]:
    game, scan = games[0], scans[0]
    load(nodes[0], data)
    for index in range(scan.move_count, scan.move_count + barred):
        copy_record(nodes, wide(0), wide(1))
        play(game, nodes[1], wide(scan.moves[index]))
        is_new(seen, nodes[1].key)
    scan.offered_count = scan.move_count
    for index in range(scan.move_count):
        scan.offered[index] = scan.moves[index]
    end, odds = best_plan(game, weights, units, scan, nodes, seen, heap, positions)
    if end != NO_PLAN and not scan.goes_on:
        end = trimmed(game, scan, nodes, heap, end)
    return end, odds


@entry_point
@with_source_hash
def search_openings(
    games: list[Game],
    scans: list[Scan],
    nodes: list[Node],
    seen: list[int],
    firsts: list[int],
    data: bytes,
    longest: int,
) -> tuple[int, int]:
    load(nodes[0], data)
    return find_openings(games[0], scans[0], nodes, seen, firsts, longest)
