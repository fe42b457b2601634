"""Self-play for Russian, Yukon and Dnieper, which have a network each."""

import numpy as np
from numba import njit

import solitaire as sol
from solitaire.players.planner import search
from solitaire.players.planner.features import FEATURES, STAGES, find_features
from solitaire.players.planner.moves import find_moves, finish_suits, play
from solitaire.players.planner.network import UNITS
from solitaire.players.planner.records import COLUMN, COLUMNS, DECK, MAX_FEATURES, Node, Scan
from solitaire.players.planning import POSITIONS
from solitaire.solver.kernel.bits import count, first
from solitaire.solver.kernel.rule_tables import tables_for
from solitaire.solver.kernel.runtime import floats, one_record, room_for, zeros

from .learning import LONGEST_GAME, Phase, example_type, set_targets, sigmoid, trained

# Short searches learn most for the time. The last rounds fit the chances to the real expert.
PHASES = [
    Phase(60, 30, 0.7, 0.002),
    Phase(100, 50, 0.6, 0.001),
    Phase(80, 70, 0.6, 0.0005),
    Phase(40, 120, 0.6, 0.0002),
    Phase(20, POSITIONS, 0.8, 0.00007),
]
SHARE_OF_ROUNDS = {"russian": 0.5, "yukon": 1, "dnieper": 0.8}
EXAMPLE = example_type(MAX_FEATURES)


@njit
def draw_onto(node, column):
    cards = node.unseen
    for _ in range(np.random.randint(count(cards))):
        cards &= cards - 1
    card = first(cards)
    node.unseen ^= 1 << card
    node.place[card], node.last[column] = node.last[column], card


@njit
def show_new_cards(game, node):
    for column in range(node.dealt):
        draw_onto(node, column)
    for column in range(COLUMNS):
        finish_suits(game, node, column)
        if node.last[column] >= COLUMN and node.down[column]:
            node.down[column] -= 1
            draw_onto(node, column)
    node.dealt, node.reveals = 0, False


@njit
def deal(node, down, up):
    node.home, node.unseen, node.dealt, node.reveals = 0, DECK, 0, False
    node.stock = 52 - down.sum() - up.sum()
    for column in range(COLUMNS):
        node.down[column], node.last[column] = down[column], COLUMN + column
        for _ in range(up[column]):
            draw_onto(node, column)


@njit
def note(game, node, scan, example):
    example.stage = find_features(game, node, scan)
    example.size = scan.feature_count
    example.features[:] = scan.features


@njit
def play_game(game, weights, room, examples, slips, positions, trace):
    """Play from the first node, with random moves at the rate `slips`. Fill in the examples.

    Returns how many there are, and whether the game was won.
    """
    units, scans, nodes, seen, heap = room
    scan, root = scans[0], nodes[0]
    # For each example, what the next search said, and whether its plan was then left.
    said, left = np.zeros(LONGEST_GAME), np.zeros(LONGEST_GAME, np.bool_)
    size = waiting = won = 0
    while size < LONGEST_GAME - 3:
        root.key, root.depth = np.random.randint(1, 1 << 62), 0  # So `seen` needs no clearing.
        if root.unseen:
            note(game, root, scan, examples[size])
            size += 1
        find_moves(game, root, scan)
        end, odds = search.best_plan(game, weights, units, scan, nodes, seen, heap, positions)
        if end == search.NO_PLAN or nodes[end].home == DECK:
            won = int(end != search.NO_PLAN)
            said[waiting:size], left[waiting:size] = won, True
            break
        slipped = np.random.random() < slips
        said[waiting:size], left[waiting:size] = sigmoid(odds), slipped
        waiting = size
        if slipped:
            find_moves(game, root, scan)
            play(game, root, np.int64(scan.moves[np.random.randint(scan.move_count)]))
        else:
            nodes[0] = nodes[end]
        if root.reveals:
            note(game, root, scan, examples[size])
            size += 1
            show_new_cards(game, root)
    set_targets(examples[:size], said, left, won, trace)
    return size, won


@njit
def self_play(games, weights, room, down, up, examples, positions, trace):
    """Fill `examples`. Returns the wins and the count of those games that had no random move."""
    size = wins = played = 0
    of_game = np.empty(LONGEST_GAME, EXAMPLE)
    while size < len(examples):
        deal(room[2][0], down, up)
        slips = (0.0, 0.0, 0.2, 0.6)[np.random.randint(4)]
        more, won = play_game(games[0], weights, room, of_game, slips, positions, trace)
        more = min(more, len(examples) - size)
        examples[size : size + more] = of_game[:more]
        size += more
        if not slips:
            wins, played = wins + won, played + 1
    return wins, played


def train(name):
    rules = sol.GAMES[name]
    down, up = np.array(rules.layout.down), np.array(rules.layout.up)
    nodes, seen, heap = room_for(Node, search.ROOM), zeros(search.SLOTS), zeros(search.ROOM)
    room = floats([0.0] * UNITS), one_record(Scan), nodes, seen, heap
    phases = [each._replace(rounds=round(each.rounds * SHARE_OF_ROUNDS[name])) for each in PHASES]

    def play_round(weights, examples, phase):
        games = tables_for(rules)
        return self_play(games, weights, room, down, up, examples, phase.positions, phase.trace)

    return trained(name, (FEATURES + STAGES, UNITS), EXAMPLE, phases, play_round)
