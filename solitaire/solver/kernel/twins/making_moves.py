"""What a move does to a position."""

from ..bits import has
from ..records import BY_RUNS, BY_SUITS, NO_HOME
from ..runtime import compiled, wide
from .records import DEAL, FIELD, NO_CARD, REDEAL, Desk, Game, Node


@compiled
def play(game: Game, desk: Desk, node: Node, move: int) -> None:
    """Make a move, and send home any suit or run that it finishes."""
    if move == DEAL:
        deal(game, node)
    elif move == REDEAL:
        _redeal(game, desk, node)
    else:
        source, count = move // FIELD**2 % FIELD, move // FIELD % FIELD
        if source == game.waste:
            for _ in range(count):
                deal(game, node)
            count = 1
        _carry(game, node, source, count, move % FIELD)
    settle(game, desk, node)


@compiled
def _carry(game: Game, node: Node, source: int, count: int, target: int) -> None:
    end = card = wide(node.last[source])
    for _ in range(count - 1):
        card = wide(node.under[card])
    left = node.last[source] = node.under[card]
    node.under[card], node.last[target] = node.last[target], end
    if source < game.first_cell and left != NO_CARD and left == node.hidden[source]:
        node.hidden[source] = node.under[left]  # It turns up.


@compiled
def deal(game: Game, node: Node) -> None:
    """Deal a row, or draw onto the waste, or turn the waste over."""
    waste, stock = game.waste, game.waste + 1
    if not node.stock:
        while node.last[waste] != NO_CARD:
            _carry(game, node, waste, wide(1), stock)
            node.stock += 1
        node.passes += game.passes > 0
        return
    for index in range(min(wide(node.stock), game.draw or game.columns)):
        _carry(game, node, stock, wide(1), waste if game.draw else index)
        node.stock -= 1


@compiled
def _redeal(game: Game, desk: Desk, node: Node) -> None:
    size = 0
    for column in range(game.columns - 1, -1, -1):  # Picked up backward, so the row ends first.
        card = wide(node.last[column])
        while card != NO_CARD:
            desk.row[size], size, card = card, size + 1, wide(node.under[card])
        node.last[column] = node.hidden[column] = NO_CARD
    for turn in range(min(size, game.laid_out)):
        card, column = wide(desk.row[size - 1 - turn]), wide(game.dealt_to[turn])
        node.under[card], node.last[column] = node.last[column], card
        # The uncovered card is always face up, so a card is hidden only once it is covered.
        if node.under[card] != NO_CARD and game.dealt_down[_turn_before(game, turn)]:
            node.hidden[column] = node.under[card]
    node.stock, node.passes, node.redeals = max(0, size - game.laid_out), 0, node.redeals + 1
    for index in range(node.stock):
        card = wide(desk.row[index])
        node.under[card], node.last[game.waste + 1] = node.last[game.waste + 1], card


@compiled
def _turn_before(game: Game, turn: int) -> int:
    """When the same column got its last card."""
    earlier = turn - 1
    while game.dealt_to[earlier] != game.dealt_to[turn]:
        earlier -= 1
    return earlier


@compiled
def settle(game: Game, desk: Desk, node: Node) -> None:
    if game.foundations != BY_SUITS and game.foundations != BY_RUNS:
        return
    for column in range(game.columns):
        while _king_of_run(game, desk, node, column) != NO_CARD:
            home = game.first_home
            while node.last[home] != NO_CARD:
                home += 1
            for _ in range(game.ranks):
                _carry(game, node, column, wide(1), home)


@compiled
def _king_of_run(game: Game, desk: Desk, node: Node, column: int) -> int:
    """The King of the finished run that ends a column, if it has one."""
    card = wide(node.last[column])
    for _ in range(game.ranks - 1):
        if card == NO_CARD:
            return NO_CARD
        cover, card = card, wide(node.under[card])
        if card == node.hidden[column] or not has(game.follows[desk.face[card]], desk.face[cover]):
            return NO_CARD
    return card


@compiled
def is_won(game: Game, desk: Desk, node: Node) -> bool:
    for pile in range(game.waste + 2):
        if node.last[pile] == NO_CARD or game.first_home <= pile < game.waste:
            continue
        if game.foundations != NO_HOME or pile >= game.columns:
            return False
        king = _king_of_run(game, desk, node, pile)
        if king == NO_CARD or node.under[king] != NO_CARD:
            return False
    return True


@compiled
def numbered_columns(game: Game, node: Node) -> int:
    """A column's number matters only while a row or a redeal can still reach it."""
    if node.redeals < game.redeals:
        return game.columns
    return 0 if game.draw else min(game.columns, wide(node.stock))


@compiled
def may_turn_over(game: Game, node: Node) -> bool:
    return game.passes == 0 or node.passes + 1 < game.passes


@compiled
def due_at(game: Game, desk: Desk, node: Node, home: int) -> int:
    """The face that a foundation takes next, as a set. It is empty if the foundation is full."""
    if node.last[home] == NO_CARD:
        return 1 << game.bases[home - game.first_home]
    face = wide(desk.face[node.last[home]])
    return 2 << face if face % 13 + 1 < game.ranks else 0
