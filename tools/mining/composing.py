"""Hill climbing: swap cards until one move of a table is clearly better than all the others.

Real games seldom offer such a choice, since most of their moves can be made in any order.
It takes thousands of swaps, so this is compiled, and works on the planner's own records.
"""

import math
from dataclasses import replace
from functools import cache
from random import Random

import numpy as np
from numba import njit

from solitaire import GAMES, Position
from solitaire.core.cards import DECK
from solitaire.core.piles import Pile
from solitaire.core.playing import settled
from solitaire.players.planner import network, records, running, search
from solitaire.players.planner.moves import find_moves
from solitaire.players.planner.openings import find_openings
from solitaire.players.planner.records import COLUMN, COLUMNS, DEAL
from solitaire.solver.kernel.rule_tables import tables_for
from solitaire.solver.kernel.runtime import floats, one_record, room_for, zeros

from .judging import MOST_MOVES

SWAPS = 4_500
LEAD, LEAST_LEAD = 0.45, 0.08  # In own chance. The climb stops at the first.
_POSITIONS = 20  # For the chance after one move.


def composed(game: str, start: Position, length: int, lures: int, dice: Random) -> Position | None:
    """The best move starts a line of this `length`, which turns up a card.

    With `lures` at 1, another move turns up a card at once. All the rest are dead ends.
    """
    data, places = np.array(list(running.as_bytes(start.view())), np.uint8), []
    at = 5  # The sizes of the stock and the foundations come first.
    for _, up in start.columns:
        places += range(at + 2, at + 2 + len(up))
        at += 2 + len(up)
    hidden = np.array([DECK.index(card) for card in start.view().unseen], np.uint8)
    lead = _climb(*_room(game), data, np.array(places), hidden, length, lures, dice.getrandbits(31))
    shown, rest = (iter([DECK[card] for card in cards]) for cards in (data[places], hidden))
    columns = tuple(
        Pile(tuple(next(rest) for _ in down), tuple(next(shown) for _ in up))
        for down, up in start.columns
    )
    position = replace(start, columns=columns, stock=tuple(rest))
    return position if lead >= LEAST_LEAD and settled(position) == position else None


@cache
def _room(game: str) -> tuple:
    scratch = (
        floats([0.0] * network.UNITS),
        one_record(records.Scan),
        room_for(records.Node, search.ROOM),
        zeros(search.SLOTS),
        zeros(search.ROOM),
    )
    return tables_for(GAMES[game]), network.weights_of(game), scratch


@njit
def _climb(games, weights, scratch, data, places, hidden, length, lures, seed):
    np.random.seed(seed)
    scratch[3][:] = 0
    score = -99.0
    for swap in range(SWAPS):
        one, other = (
            places[np.random.randint(len(places))],
            np.random.randint(len(places) + len(hidden)),
        )
        cards, at = (data, places[other]) if other < len(places) else (hidden, other - len(places))
        data[one], cards[at] = cards[at], data[one]
        new = _score(games[0], weights, scratch, data, length, lures, score)
        if new >= score:
            score = new
        else:
            data[one], cards[at] = cards[at], data[one]
        if score >= LEAD or (swap > SWAPS // 3 and score < 0.05):
            break
    return score


@njit
def _score(game, weights, scratch, data, length, lures, to_beat):
    """Below -1 until one move alone turns up the most cards. From there on, that move's lead."""
    _, scans, nodes, seen, heap = scratch
    scan, root = scans[0], nodes[0]
    running.load(root, data)
    find_moves(game, root, scan)
    moves = scan.moves[: scan.move_count].copy()
    if not 3 <= len(moves) <= MOST_MOVES:
        return -20.0 - abs(len(moves) - 4)
    spaces = ((root.last >= COLUMN) & (root.down == 0)).sum()
    if spaces > 1 or (spaces and _has_idle_move(game, root)):
        return -15.0
    cards, lengths, alive = np.zeros(len(moves), np.int64), np.full(len(moves), 99), 0
    for at, move in enumerate(moves):
        _start_with(root, scan, move)
        heap[:COLUMNS] = 0
        end, is_complete = find_openings(game, scan, nodes, seen, heap, length + 2)
        for column in range(COLUMNS):
            cards[at] += nodes[end].last[column] >= COLUMN and nodes[end].down[column] > 0
            if heap[column]:
                lengths[at] = min(lengths[at], nodes[heap[column]].depth)
        alive += move != DEAL and (cards[at] > 0 or not is_complete)
        if to_beat > -1 and alive > 1 + lures:
            return -2.0
    best = cards.argmax()
    flaws = (cards == cards[best]).sum() - 1 + min(2, abs(lengths[best] - length))
    flaws += lures and (lengths == 1).sum() == (lengths[best] == 1)
    if flaws := flaws + max(0, alive - 1 - lures):
        return -1.0 - flaws / 2
    chance, rival = _chance(game, weights, scratch, moves[best]), 0.0
    for at, move in enumerate(moves):
        if at != best and chance - rival >= to_beat:
            rival = max(rival, _chance(game, weights, scratch, move))
    return chance - rival


@njit
def _has_idle_move(game, root):
    """Could a whole column, or a finished suit's King, go in a space? That would be no mistake."""
    for card in range(52):
        column = np.int64(root.place[card]) - COLUMN
        if 0 <= column < COLUMNS and not root.down[column] and game.space_takes >> card & 1:
            return True
    return game.take_back and root.home != 0


@njit
def _start_with(root, scan, move):
    root.key = np.random.randint(1, 1 << 62)  # So `seen` needs no clearing.
    scan.moves[0], scan.move_count = move, 1


@njit
def _chance(game, weights, scratch, move):
    units, scans, nodes, seen, heap = scratch
    _start_with(nodes[0], scans[0], move)
    end, odds = search.best_plan(game, weights, units, scans[0], nodes, seen, heap, _POSITIONS)
    return 0.0 if end == search.NO_PLAN else 1 / (1 + math.exp(-odds))
