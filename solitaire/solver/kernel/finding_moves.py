"""The moves worth trying in a position."""

from .bits import count, has, pop_first
from .making_moves import holders_for, next_for_home
from .records import ACES, ANY_COLUMN, BY_CARDS, CELL, COLUMN, DEAL, HOME, Game, Node, Search
from .runtime import compiled, wide
from .talon import cards_to_deal, free_in_reserves, within_reach
from .zobrist import twins_are_alike


@compiled
def list_moves(game: Game, search: Search, node: Node) -> None:
    """List them in `search`. The position must have been scanned."""
    scan = search.scan
    search.move_count = 0
    if cards_to_deal(game, node):
        _add(search, DEAL, 0)
    drawn = within_reach(game, search, node) | free_in_reserves(search, node, 0)
    taken_back = _worth_taking_back(game, node)
    movable = scan.movable | scan.in_cells | drawn | taken_back

    # On a tie, the last move listed is tried first. A cell is a last resort.
    if count(scan.in_cells) < game.cells:
        _add_all(search, node.uncovered | drawn | taken_back, CELL)

    spaces = scan.dealt_spaces
    while spaces:
        column, spaces = pop_first(spaces)
        _add_all(search, movable & game.space_takes, COLUMN + column)
    if scan.other_spaces:
        _add_all(search, movable & game.space_takes, ANY_COLUMN)

    ends = node.uncovered
    while ends:
        onto, ends = pop_first(ends)
        cards = movable & game.takes[onto]
        while cards:
            card, cards = pop_first(cards)
            if not (has(scan.in_columns, card) and has(scan.group[card], onto)):
                _add(search, card, onto)

    if game.foundations == BY_CARDS:
        free = node.uncovered | scan.in_cells | drawn | _freed_by_a_twin(game, search, node)
        _add_all(search, free & next_for_home(game, node.home), HOME)


@compiled
def _worth_taking_back(game: Game, node: Node) -> int:
    if not game.take_back:
        return 0
    kings = ACES << (game.ranks - 1)
    last_cards = node.home & (kings | ~(node.home >> 1))
    # If no card fits another suit, a finished suit could only be used like a space. That gains
    # nothing, unless its King can carry off dealt cards that no space would take.
    if game.suits_keep_apart and (game.space_takes == game.deck or not cards_to_deal(game, node)):
        return last_cards & ~kings
    return last_cards


@compiled
def _freed_by_a_twin(game: Game, search: Search, node: Node) -> int:
    """Cards that can go home once their run shifts to a twin. A shift alone keeps the same hash."""
    freed = 0
    if twins_are_alike(game, node):
        cards = search.scan.movable & ~node.uncovered & next_for_home(game, node.home)
        while cards:
            card, cards = pop_first(cards)
            cover = wide(search.scan.cover[card])
            if has(node.fitted, cover) and holders_for(game, search, node, cover):
                freed |= 1 << card
    return freed


@compiled
def _add_all(search: Search, cards: int, to: int) -> None:
    while cards:
        card, cards = pop_first(cards)
        _add(search, card, to)


@compiled
def _add(search: Search, card: int, to: int) -> None:
    search.move_cards[search.move_count] = card
    search.move_places[search.move_count] = to
    search.move_count += 1
