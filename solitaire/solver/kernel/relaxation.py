"""Proofs that a game like Yukon is lost, by losing a *relaxation* of it: an easier game.

Yukon's positions are too many to list, mostly because of arrangements that hardly differ: which
red 9 holds which black 8. The relaxed game forgets where a card went, and only counts: a black 8
may move if there are more red 9s to go on than black 8s that have moved. Only the *strict* cards
are counted. Any other card may move once a place for it has been free, and it takes up no room.
A card of the stock or a reserve can be played from the start, and blocks nothing.

Every real win is a win here too, so a loss here is a real loss. A win here proves nothing.
`strict_sets` in rule_tables.py says which games this is for.
"""

from .bits import count, first, has, pop_first
from .deadlock import has_holder
from .loading import load
from .making_moves import next_for_home
from .records import (
    ACES,
    BY_CARDS,
    COLUMN,
    HOME,
    LOST,
    UNKNOWN,
    WON,
    Game,
    Node,
    RelaxedNode,
    Scan,
    Search,
)
from .runtime import compiled, copy_record, entry_point, wide
from .scanning import scan_columns
from .transpositions import remember
from .zobrist import LINK

# The search runs in one call, so these two keep it short enough to be interrupted.
MAX_RELAXED_NODES = 200_000
_MAX_TRIES = 1_000_000

# A line has at most two moves a card, and each position on it leaves at most 56 others waiting.
MAX_WAITING = 2 * 52 * 56 + 2


@entry_point
def search_relaxed_game(
    games: list[Game],
    searches: list[Search],
    nodes: list[Node],
    stack: list[RelaxedNode],
    seen: list[int],
    start: bytes,
    strict: int,
    max_positions: int,
) -> tuple[int, int]:
    """A depth-first search. Returns the relaxed game's verdict, and the count of positions."""
    game, real, scan = games[0], nodes[0], searches[0].scan
    load(game, searches[0], real, start)
    scan_columns(game, real, scan)
    _relax(game, real, scan, stack[0])
    _play_free_moves(game, real, scan, stack[0], strict)
    copy_record(stack, 0, 1)  # Index 0 holds the position being expanded.
    waiting, positions, tries = 1, 1, 0
    while waiting:
        copy_record(stack, waiting, 0)
        relaxed = stack[0]
        waiting -= 1
        if _is_won(game, scan, relaxed):
            return WON, positions
        if tries > _MAX_TRIES:
            return UNKNOWN, positions
        to_home = _may_go_home(game, scan, relaxed, strict)
        to_move = _may_move(game, scan, relaxed, strict, strict)
        while to_home or to_move:
            copy_record(stack, 0, waiting + 1)
            following = stack[waiting + 1]
            if to_home:
                card, to_home = pop_first(to_home)
                _send_home(real, following, card)
            else:
                card, to_move = pop_first(to_move)
                _move(real, following, card)
            _play_free_moves(game, real, scan, following, strict)
            tries += 1
            if remember(seen, following.key or 1):
                if positions >= max_positions:
                    return UNKNOWN, positions
                positions += 1
                waiting += 1
    return LOST, positions


@compiled
def _relax(game: Game, real: Node, scan: Scan, relaxed: RelaxedNode) -> None:
    """A card that already lies where it could have moved to counts as moved."""
    relaxed.key, relaxed.home, relaxed.moved = 0, real.home, real.home
    relaxed.clear = real.uncovered | game.deck & ~scan.in_columns & ~real.home
    cards = real.fitted | scan.first_cards & game.space_takes & ~real.face_down
    while cards:
        card, cards = pop_first(cards)
        _move(real, relaxed, card)


@compiled
def _is_won(game: Game, scan: Scan, relaxed: RelaxedNode) -> bool:
    """With no foundations, every card must have moved, except a King that starts a column."""
    if game.foundations == BY_CARDS:
        return relaxed.home == game.deck
    return scan.in_columns & ~relaxed.moved & ~(scan.first_cards & ACES << (game.ranks - 1)) == 0


@compiled
def _next_for_home(game: Game, relaxed: RelaxedNode) -> int:
    return next_for_home(game, relaxed.home) & relaxed.clear if game.foundations == BY_CARDS else 0


@compiled
def _spaces(game: Game, scan: Scan, relaxed: RelaxedNode) -> int:
    """How many columns have lost their first card. Cards that moved there are not counted."""
    return game.columns - count(scan.first_cards & ~relaxed.moved)


@compiled
def _room(game: Game, scan: Scan, relaxed: RelaxedNode, card: int, strict: int) -> int:
    """How many places are free for a strict card and its rivals."""
    places = count(game.fits[card] & relaxed.clear & ~relaxed.home)
    if has(game.space_takes, card):
        places += _spaces(game, scan, relaxed)
    return places - count(game.rivals[card] & strict & relaxed.moved & ~relaxed.home)


@compiled
def _may_move(game: Game, scan: Scan, relaxed: RelaxedNode, cards: int, strict: int) -> int:
    into_space = game.space_takes if _spaces(game, scan, relaxed) else 0
    cards &= scan.in_columns & ~relaxed.moved & (scan.movable | relaxed.clear)
    found = 0
    while cards:
        card, cards = pop_first(cards)
        holders = relaxed.clear
        if has(strict, card):
            if _room(game, scan, relaxed, card, strict) <= 0:
                continue
            holders &= ~relaxed.home
        if has(into_space, card) or has_holder(game, scan, card, holders, relaxed.moved):
            found |= 1 << card
    return found


@compiled
def _may_go_home(game: Game, scan: Scan, relaxed: RelaxedNode, strict: int) -> int:
    """A card may go home if the strict cards that fit on it still have enough places."""
    found = cards = _next_for_home(game, relaxed)
    while cards:
        card, cards = pop_first(cards)
        held = game.takes[card] & strict & relaxed.moved & ~relaxed.home
        if held and _room(game, scan, relaxed, first(held), strict) <= 0:
            found ^= 1 << card
    return found


@compiled
def _play_free_moves(game: Game, real: Node, scan: Scan, relaxed: RelaxedNode, strict: int) -> None:
    """Play every move that takes no place away from a strict card."""
    before = ~relaxed.key
    while relaxed.key != before:
        before = relaxed.key
        cards = _may_move(game, scan, relaxed, game.deck & ~strict, strict)
        while cards:
            card, cards = pop_first(cards)
            _move(real, relaxed, card)
        cards = _next_for_home(game, relaxed)
        while cards:
            card, cards = pop_first(cards)
            if not game.takes[card] & strict & ~relaxed.home:
                _send_home(real, relaxed, card)


@compiled
def _move(real: Node, relaxed: RelaxedNode, card: int) -> None:
    left = wide(real.place[card])
    relaxed.moved |= 1 << card
    relaxed.key ^= LINK[card + 52 * left]
    if left < COLUMN:
        relaxed.clear |= 1 << left


@compiled
def _send_home(real: Node, relaxed: RelaxedNode, card: int) -> None:
    if not has(relaxed.moved, card):
        _move(real, relaxed, card)
    relaxed.home |= 1 << card
    relaxed.key ^= LINK[card + 52 * HOME]
