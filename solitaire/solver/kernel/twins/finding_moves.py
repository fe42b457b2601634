"""The moves worth trying in a position."""

from ..bits import has
from ..records import ANY_GROUP, BY_CARDS, RUNS
from ..runtime import compiled, wide
from .making_moves import due_at, may_turn_over, numbered_columns
from .records import DEAL, FIELD, NO_CARD, REDEAL, UNSEEN, Desk, Game, Node


@compiled
def list_moves(game: Game, desk: Desk, node: Node) -> None:
    """List them in `desk`. As in ../talon.py, drawing is part of the move that plays the card."""
    desk.move_count = 0
    if node.stock and not (game.draw and desk.face[node.last[game.waste + 1]] != UNSEEN):
        _add(desk, DEAL)
    elif node.redeals < game.redeals and not node.stock and node.last[game.waste] == NO_CARD:
        _add(desk, REDEAL)

    wanted = 0  # The faces that some column takes.
    for column in range(game.columns):
        end = node.last[column]
        wanted |= game.space_takes if end == NO_CARD else game.takes[desk.face[end]]
    for pile in range(game.columns, game.waste if game.take_back else game.first_home):
        _add_single(game, desk, node, wanted, wide(node.last[pile]), pile, wide(1))
    if game.draw:
        _add_drawn(game, desk, node, wanted)
    for column in range(game.columns):
        card, count = wide(node.last[column]), wide(1)
        _add_single(game, desk, node, wanted, card, column, count)
        while card != NO_CARD and may_carry(game, desk, count, card, wide(node.under[card])):
            card, count = wide(node.under[card]), count + 1
            if card == node.hidden[column] or card == NO_CARD:
                break
            if has(wanted, desk.face[card]):
                _add_to_columns(game, desk, node, card, column, count)


@compiled
def may_carry(game: Game, desk: Desk, count: int, cover: int, card: int) -> bool:
    """May `card` move with the `count` cards that lie on it, if the first of those may?"""
    if game.groups == RUNS:
        return has(game.takes[desk.face[card]], desk.face[cover])
    return game.groups == ANY_GROUP and count < game.largest_group


@compiled
def _add_drawn(game: Game, desk: Desk, node: Node, wanted: int) -> None:
    """The moves of each card that drawing alone can make playable."""
    drawn, card = 0, wide(node.last[game.waste])
    _add_single(game, desk, node, wanted, card, game.waste, drawn)
    if node.stock and desk.face[node.last[game.waste + 1]] == UNSEEN:
        return
    while card != NO_CARD:
        drawn, card = drawn + 1, wide(node.under[card])
    size, card = drawn + wide(node.stock), wide(node.last[game.waste])
    for index in range(drawn):
        desk.row[drawn - 1 - index], card = card, wide(node.under[card])
    card = wide(node.last[game.waste + 1])
    for index in range(drawn, size):
        desk.row[index], card = card, wide(node.under[card])

    draws, depth = 0, drawn
    while depth < size:
        draws, depth = draws + 1, min(size, depth + game.draw)
        _add_single(game, desk, node, wanted, wide(desk.row[depth - 1]), game.waste, draws)
    if may_turn_over(game, node):
        draws, depth = draws + 1, game.draw
        while depth < size:
            draws += 1
            if depth < drawn or (depth - drawn) % game.draw:  # This pass does not show it.
                _add_single(game, desk, node, wanted, wide(desk.row[depth - 1]), game.waste, draws)
            depth += game.draw


@compiled
def _add_single(
    game: Game, desk: Desk, node: Node, wanted: int, card: int, source: int, count: int
) -> None:
    """The moves of one card with nothing on it. On a tie, the last move listed is tried first."""
    face = wide(desk.face[card])
    if face == UNSEEN:
        return
    if not game.first_cell <= source < game.first_home:
        for cell in range(game.first_cell, game.first_home):
            if node.last[cell] == NO_CARD:
                _add(desk, _move(face, source, count, cell))
                break
    if has(wanted, face):
        _add_to_columns(game, desk, node, card, source, count)
    if game.foundations == BY_CARDS and not game.first_home <= source < game.waste:
        for home in range(game.first_home, game.waste):
            if has(due_at(game, desk, node, home), face):
                _add(desk, _move(face, source, count, home))
                break


@compiled
def _add_to_columns(game: Game, desk: Desk, node: Node, card: int, source: int, count: int) -> None:
    face, numbered = wide(desk.face[card]), numbered_columns(game, node)
    # The spaces without a number are alike. A whole column that has none gains nothing there.
    has_tried_space = numbered <= source < game.columns and node.under[card] == NO_CARD
    for column in range(game.columns):
        if node.last[column] != NO_CARD:
            fits = column != source and has(game.fits[face], desk.face[node.last[column]])
        else:
            fits = has(game.space_takes, face) and (column < numbered or not has_tried_space)
            has_tried_space |= column >= numbered
        if fits:
            _add(desk, _move(face, source, count, column))


@compiled
def draws_first(game: Game, move: int) -> bool:
    return move >= 0 and move // FIELD**2 % FIELD == game.waste and move // FIELD % FIELD > 0


@compiled
def keep_safe_move(game: Game, desk: Desk, node: Node) -> None:
    """Drop all moves but one, if it sends home a card that core/autoplay.py calls safe."""
    if game.foundations != BY_CARDS or node.redeals < game.redeals:
        return
    if game.groups == ANY_GROUP and node.stock and not game.draw:
        return
    missing = 0  # The faces that some foundation still lacks.
    for home in range(game.first_home, game.waste):
        due = due_at(game, desk, node, home)
        missing |= -due & ((1 << game.ranks) - 1 << game.bases[home - game.first_home])
    for index in range(desk.move_count):
        move = desk.moves[index]
        if move < 0 or not game.first_home <= move % FIELD < game.waste:
            continue
        source, draws = move // FIELD**2 % FIELD, move // FIELD % FIELD
        # Playing from the waste changes what later draws show, unless they show every card.
        is_free = source != game.waste or (game.draw == 1 and not (draws and game.passes))
        if is_free and not game.safe_after[move // FIELD**3] & missing:
            desk.moves[0], desk.move_count = move, 1
            return


@compiled
def _move(face: int, source: int, count: int, target: int) -> int:
    return ((face * FIELD + source) * FIELD + count) * FIELD + target


@compiled
def _add(desk: Desk, move: int) -> None:
    desk.moves[desk.move_count] = move
    desk.move_count += 1
