"""Self-play for the general planner. Each game is of another variant."""

import numpy as np
from numba import njit

import solitaire as sol
from solitaire.core.cards import UNKNOWN
from solitaire.core.piles import Pile
from solitaire.players.planner.features import STAGES
from solitaire.players.planner.general import search
from solitaire.players.planner.general.features import FEATURES, find_features
from solitaire.players.planner.general.records import MAX_FEATURES, Sight
from solitaire.players.planner.general.running import UNITS
from solitaire.players.planner.search import NO_PLAN, SLOTS
from solitaire.players.planning import POSITIONS
from solitaire.solver.kernel.rule_tables import numbers_for
from solitaire.solver.kernel.runtime import floats, one_record, room_for, zeros
from solitaire.solver.kernel.twins.finding_moves import list_moves
from solitaire.solver.kernel.twins.loading import as_bytes, load, tables_for
from solitaire.solver.kernel.twins.making_moves import play, settle
from solitaire.solver.kernel.twins.records import NO_CARD, REDEAL, UNSEEN, Node

from .learning import Phase, example_type, set_targets, sigmoid, trained
from .variants import training_games

GAMES = 300
LONGEST_GAME = 300  # In examples. A game that gets nowhere counts as lost.
PHASES = [
    Phase(50, 20, 0.7, 0.002),
    Phase(120, 30, 0.6, 0.001),
    Phase(100, 40, 0.6, 0.0005),
    Phase(50, 60, 0.6, 0.0002),
    Phase(15, POSITIONS // 2, 0.7, 0.00007),
]
EXAMPLE = example_type(MAX_FEATURES)


@njit
def show_new_cards(game, sight, node, unseen):
    """Give a face to each card that has come into sight. `unseen` counts the faces left."""
    desk, is_shown = sight.desk, True
    while is_shown:
        is_shown = False
        for pile in range(game.waste + 1):
            card = node.last[pile]
            while card != NO_CARD and (pile >= game.first_cell or card != node.hidden[pile]):
                if desk.face[card] == UNSEEN:
                    face = np.searchsorted(np.cumsum(unseen), np.random.randint(unseen.sum()) + 1)
                    desk.face[card], is_shown = face, True
                    unseen[face] -= 1
                card = node.under[card]
        settle(game, desk, node)  # A finished suit may uncover another card.
    sight.unseen, sight.unseen_count = 0, unseen.sum()
    for face in np.nonzero(unseen)[0]:
        sight.unseen |= 1 << face


@njit
def forget(game, sight, node, unseen):
    """After a redeal, the face-down cards and the stock are unseen again."""
    for pile in range(game.columns + 1):
        card = node.hidden[pile] if pile < game.columns else node.last[game.waste + 1]
        while card != NO_CARD:
            if sight.desk.face[card] != UNSEEN:
                unseen[sight.desk.face[card]] += 1
                sight.desk.face[card] = UNSEEN
            card = node.under[card]


@njit
def note(game, sight, node, example):
    example.stage = find_features(game, sight, node)
    example.size = sight.feature_count
    example.features[:] = sight.features


@njit
def offer_every_move(game, sight, node):
    desk = sight.desk
    list_moves(game, desk, node)
    sight.offered_count = min(desk.move_count, len(sight.offered))
    sight.offered[: sight.offered_count] = desk.moves[: sight.offered_count]


@njit
def play_game(game, weights, room, unseen, examples, slips, positions, trace):
    """As `play_game` in tuned.py."""
    units, sights, nodes, seen, heap = room
    sight, root = sights[0], nodes[0]
    said, left = np.zeros(LONGEST_GAME), np.ones(LONGEST_GAME, np.bool_)
    size = waiting = won = 0
    while size < LONGEST_GAME - 3:
        show_new_cards(game, sight, root, unseen)
        root.move = root.depth = seen[:] = 0
        note(game, sight, root, examples[size])
        size += 1
        offer_every_move(game, sight, root)
        end, odds = search.best_plan(game, weights, units, sight, nodes, seen, heap, positions)
        if end == NO_PLAN or odds == search.WIN:
            won = int(end != NO_PLAN)
            said[waiting:size] = won
            break
        if not sight.unseen and nodes[end].move >= 0:  # Its odds are only the network's own.
            nodes[0], size = nodes[end], size - 1
            continue
        slipped = np.random.random() < slips
        said[waiting:size], left[waiting:size] = sigmoid(odds), slipped
        waiting = size
        if slipped:
            root.move = sight.offered[np.random.randint(sight.offered_count)]
            if root.move >= 0:
                play(game, sight.desk, root, root.move)
        else:
            nodes[0] = nodes[end]
        note(game, sight, root, examples[size])
        size += 1
        if root.move < 0:
            play(game, sight.desk, root, root.move)
        if root.move == REDEAL:
            forget(game, sight, root, unseen)
    set_targets(examples[:size], said, left, won, trace)
    return size, won


@njit
def self_play(games, blanks, faces, weights, room, examples, positions, trace):
    """Fill `examples`. Returns the wins and the count of those games that had no random move."""
    size = wins = played = 0
    of_game = np.empty(LONGEST_GAME, EXAMPLE)
    while size < len(examples):
        which = np.random.randint(len(games))
        load(games[which], room[1][0].desk, room[2][0], blanks[which])
        slips = (0.0, 0.0, 0.15, 0.4)[np.random.randint(4)]
        unseen = faces[which].copy()
        more, won = play_game(games[which], weights, room, unseen, of_game, slips, positions, trace)
        more = min(more, len(examples) - size)
        examples[size : size + more] = of_game[:more]
        size += more
        if not slips:
            wins, played = wins + won, played + 1
    return wins, played


def blank(rules):
    """A new deal in which no card has a face yet."""
    view = sol.deal(rules, 1).view()
    piles = {place: Pile(down, (UNKNOWN,) * len(up)) for place, (down, up) in view.piles() if up}
    return as_bytes(view.with_piles(piles)).ljust(300, b"\0")


def train():
    variants = training_games(GAMES)
    games = np.concatenate([tables_for(rules) for rules in variants])
    games = games.astype(tables_for(variants[0]).dtype)
    blanks = np.array([list(blank(rules)) for rules in variants], np.uint8)
    faces = np.zeros((GAMES, UNSEEN), np.int64)
    for counts, rules in zip(faces, variants, strict=True):
        counts[[numbers_for(rules)[card] for card in rules.faces]] = rules.copies
    nodes, heap = room_for(Node, search.ROOM), zeros(search.ROOM + 1)
    room = floats([0.0] * UNITS), one_record(Sight), nodes, zeros(SLOTS), heap

    def play_round(weights, examples, phase):
        return self_play(games, blanks, faces, weights, room, examples, *phase[1:3])

    return trained("general", (FEATURES + STAGES, UNITS), EXAMPLE, PHASES, play_round)
