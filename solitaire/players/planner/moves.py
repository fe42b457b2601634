"""The moves of Russian, Yukon and Dnieper, as far as they can be played without peeking."""

from random import Random

from ...solver.kernel.bits import has, pop_first
from ...solver.kernel.making_moves import next_for_home
from ...solver.kernel.records import ACES, Game
from ...solver.kernel.runtime import compiled, constants, wide
from .records import ACE, ANY_COLUMN, COLUMN, COLUMNS, DEAL, HOME, PLACES, Node, Scan

_bits = Random(0).getrandbits
ZOBRIST = constants([_bits(62) for _ in range(DEAL + 1)])


@compiled
def look(game: Game, node: Node, scan: Scan) -> None:
    face_up = uncovered = holding = spaces = 0
    for column in range(COLUMNS):
        card, group = wide(node.last[column]), 0
        if card < COLUMN:
            uncovered |= 1 << card
        elif not node.down[column]:
            spaces += 1
        while card < COLUMN:
            group |= 1 << card
            scan.group[card] = group
            seat = wide(node.place[card])
            holding |= game.fits[card] & 1 << seat
            card = seat
        scan.column[column] = group
        face_up |= group
    scan.face_up, scan.uncovered, scan.holding, scan.spaces = face_up, uncovered, holding, spaces


@compiled
def find_moves(game: Game, node: Node, scan: Scan) -> None:
    """The legal moves, except those that shift a whole column or reopen a finished suit."""
    look(game, node, scan)
    scan.move_count = 0
    movable, space_tried = scan.face_up | _half_taken_back(game, node), False
    for column in range(COLUMNS):
        onto = wide(node.last[column])
        if onto < COLUMN:
            cards = game.takes[onto] & movable & ~scan.column[column]
        elif space_tried or node.down[column]:  # Then a card is turning up there.
            continue
        else:
            cards, space_tried = game.space_takes & movable, True
        while cards:
            card, cards = pop_first(cards)
            if onto < COLUMN or not _is_whole_column(node, card):
                _add(scan, card * PLACES + column)
    cards = 0 if game.whole_suits else next_for_home(game, node.home) & scan.uncovered
    while cards:
        card, cards = pop_first(cards)
        _add(scan, card * PLACES + HOME)
    if node.stock:
        _add(scan, wide(DEAL))


@compiled
def keep_obvious_move(game: Game, node: Node, scan: Scan) -> None:
    """Drop all moves but one, if it sends a card safely home or rebuilds a suit taken back."""
    for index in range(scan.move_count):
        card, target = divmod(wide(scan.moves[index]), PLACES)
        if target == HOME:
            obvious = not game.takes[card] & ~node.home
        else:
            obvious = has(node.home, card) and node.last[target] == card + 1
        if obvious:
            scan.moves[0], scan.move_count = scan.moves[index], 1
            return


@compiled
def play(game: Game, node: Node, move: int) -> None:
    if move == DEAL:
        node.dealt = min(wide(node.stock), COLUMNS)
        node.stock -= node.dealt
        node.key ^= ZOBRIST[DEAL]
        node.reveals = True
        return
    card, target = divmod(move, PLACES)
    source, end = -1, card
    if not has(node.home, card):
        source = _column_of(node, card)
        end = wide(node.last[source])
        _cut(node, source, card)
    if target == HOME:
        _put(node, card, target)
    else:
        _put(node, card, wide(node.last[target]))
        node.last[target] = end
        finish_suits(game, node, target)
    if source >= 0:
        finish_suits(game, node, source)


@compiled
def finish_suits(game: Game, node: Node, column: int) -> None:
    while game.whole_suits and node.last[column] < COLUMN and node.last[column] % 13 == ACE:
        ace = wide(node.last[column])
        for card in range(ace, ace + 12):
            if node.place[card] != card + 1:
                return
        _cut(node, column, ace + 12)
        for card in range(ace, ace + 13):
            _put(node, card, wide(HOME))


@compiled
def _half_taken_back(game: Game, node: Node) -> int:
    """The last card of each foundation whose whole suit has begun to come back."""
    return (next_for_home(game, node.home) & ~ACES) >> 1 if game.whole_suits else 0


@compiled
def _add(scan: Scan, move: int) -> None:
    scan.moves[scan.move_count] = move
    scan.move_count += 1


@compiled
def _is_whole_column(node: Node, card: int) -> bool:
    return COLUMN <= node.place[card] < ANY_COLUMN and not node.down[node.place[card] - COLUMN]


@compiled
def _column_of(node: Node, card: int) -> int:
    while card < COLUMN:
        card = wide(node.place[card])
    return card - COLUMN


@compiled
def _cut(node: Node, column: int, card: int) -> None:
    node.last[column] = node.place[card]
    if node.last[column] >= COLUMN and node.down[column]:
        node.reveals = True


@compiled
def _put(node: Node, card: int, place: int) -> None:
    node.key ^= _key(node, card)
    node.place[card] = place
    node.key ^= _key(node, card)
    node.home = node.home | 1 << card if place == HOME else node.home & ~(1 << card)


@compiled
def _key(node: Node, card: int) -> int:
    is_anywhere = not node.stock and _is_whole_column(node, card)
    return ZOBRIST[card * PLACES + (ANY_COLUMN if is_anywhere else wide(node.place[card]))]
