"""What a move does to a position."""

from .bits import count, first, has, pop_first
from .records import (
    ACES,
    ANY_COLUMN,
    ANY_GROUP,
    BY_CARDS,
    BY_RUNS,
    BY_SUITS,
    CELL,
    COLUMN,
    DEAL,
    FACE_DOWN,
    HOME,
    NO_HOME,
    Game,
    Node,
    Search,
)
from .runtime import compiled, wide
from .talon import cards_to_deal, draw_out, free_in_reserves
from .zobrist import LINK


@compiled
def play(game: Game, search: Search, node: Node, card: int, to: int) -> None:
    """Make a move, and then any safe or automatic moves home."""
    node.moved, node.moved_to = card, to
    if card == DEAL:
        _deal_row(game, search, node)
    else:
        if to == HOME and has(search.scan.in_columns & ~node.uncovered, card):
            cover = wide(search.scan.cover[card])  # It first shifts to the card's twin.
            _move(game, search, node, cover, first(holders_for(game, search, node, cover)))
        _move(game, search, node, card, to)
    settle(game, search, node)


@compiled
def settle(game: Game, search: Search, node: Node) -> None:
    if game.foundations == BY_CARDS:
        _send_safe_cards(game, search, node)
    elif game.foundations == BY_SUITS:
        _send_finished_suits(game, search, node)
    elif game.foundations == BY_RUNS:
        _send_finished_runs(game, search, node)


@compiled
def is_won(game: Game, node: Node) -> bool:
    if game.foundations != NO_HOME:
        return node.home == game.deck
    aces = node.uncovered
    if aces != ACES:
        return False
    while aces:
        ace, aces = pop_first(aces)
        king = _king_of_run(game, node, ace)
        if king < 0 or node.place[king] < COLUMN:
            return False
    return True


@compiled
def next_for_home(game: Game, home: int) -> int:
    """The card that each foundation wants."""
    return (home << 1 | ACES) & ~home & game.deck


@compiled
def put(game: Game, node: Node, card: int, to: int) -> None:
    """Give a card a new place. Its group follows, since a card stores only what it lies on."""
    node.links ^= LINK[card + 52 * node.place[card]] ^ LINK[card + 52 * to]
    node.place[card] = to
    node.fitted &= ~(1 << card)
    if to < COLUMN:
        node.uncovered &= ~(1 << to)
        if has(game.fits[card] & ~node.face_down, to):
            node.fitted |= 1 << card


@compiled
def _move(game: Game, search: Search, node: Node, card: int, to: int) -> None:
    left = wide(node.place[card])
    if left < COLUMN:
        node.uncovered |= 1 << left
        if has(node.face_down, left):
            node.face_down ^= 1 << left
            node.links ^= LINK[left + 52 * FACE_DOWN]
    elif left > ANY_COLUMN:  # It comes from home, the talon, a cell or a reserve.
        node.uncovered |= 1 << card
        node.face_down &= ~(1 << card)
        node.home &= ~(1 << card)
        if has(node.talon, card):
            draw_out(game, search, node, card)
    if to == HOME:
        node.home |= 1 << card
    if to > ANY_COLUMN:
        node.uncovered &= ~(1 << card)
    put(game, node, card, to)


@compiled
def holders_for(game: Game, search: Search, node: Node, card: int) -> int:
    """The uncovered cards of other columns that a card of a column fits."""
    return game.fits[card] & node.uncovered & ~search.scan.group[card]


@compiled
def _deal_row(game: Game, search: Search, node: Node) -> None:
    """Deal onto the columns that have cards, and then onto the spaces."""
    size = count(node.talon)
    dealt = min(size, game.columns)
    top = search.talon_size - size
    ends, spaces = node.uncovered, (1 << dealt) - 1
    while ends:
        end, ends = pop_first(ends)
        card = end
        while node.place[card] < COLUMN:
            card = wide(node.place[card])
        column = node.place[card] - COLUMN
        if column < dealt:
            spaces ^= 1 << column
            put(game, node, card, column_place(column, size - dealt))  # It may lose its number.
            put(game, node, wide(search.talon[top + column]), end)
    for column in range(dealt):
        card = wide(search.talon[top + column])
        if has(spaces, column):
            put(game, node, card, column_place(column, size - dealt))
        node.talon ^= 1 << card
        node.uncovered |= 1 << card


@compiled
def column_place(column: int, to_deal: int) -> int:
    """A column keeps its number only while the stock has a card for it."""
    return COLUMN + column if column < to_deal else ANY_COLUMN


@compiled
def _send_finished_suits(game: Game, search: Search, node: Node) -> None:
    aces = node.uncovered & ACES
    while aces:
        ace, aces = pop_first(aces)
        card, king = ace, ace + game.ranks - 1
        while card < king and node.place[card] == card + 1 and not has(node.face_down, card + 1):
            card += 1
        if card == king:
            for card in range(ace, king + 1):
                _move(game, search, node, card, HOME)
            aces = node.uncovered & ACES


@compiled
def _send_finished_runs(game: Game, search: Search, node: Node) -> None:
    aces = node.uncovered & ACES
    while aces:
        card, aces = pop_first(aces)
        if _king_of_run(game, node, card) >= 0:
            for _ in range(game.ranks):
                onto = wide(node.place[card])
                _move(game, search, node, card, HOME)
                card = onto
            aces = node.uncovered & ACES


@compiled
def _king_of_run(game: Game, node: Node, card: int) -> int:
    """The King of the whole run that this Ace ends, or -1 if it ends none."""
    for rank in range(1, game.ranks):
        if not (has(node.fitted, card) and has(ACES << rank, wide(node.place[card]))):
            return -1
        card = wide(node.place[card])
    return card


@compiled
def _send_safe_cards(game: Game, search: Search, node: Node) -> None:
    """Send home each card that nothing could need in the columns. See `safe_after`."""
    if game.groups == ANY_GROUP and cards_to_deal(game, node):
        return  # Any card may yet be needed, to carry away what is dealt on it.
    cards = _ready_for_home(game, search, node)
    while cards:
        card, cards = pop_first(cards)
        if not game.safe_after[card] & ~node.home:
            _move(game, search, node, card, HOME)
            cards = _ready_for_home(game, search, node)


@compiled
def _ready_for_home(game: Game, search: Search, node: Node) -> int:
    wanted = next_for_home(game, node.home)
    free = node.uncovered | free_in_reserves(search, node, 0)
    # Playing from the waste changes what later draws show, unless they show every card anyway.
    if game.draw == 1 and game.passes == 0:
        free |= node.talon
    cards = wanted if game.cells else 0
    while cards:
        card, cards = pop_first(cards)
        if node.place[card] == CELL:
            free |= 1 << card
    return wanted & free
