"""The stock and the waste, and the reserves.

Drawing changes nothing in the columns, so it can wait until a drawn card is played. The search
therefore never just draws: "draw until this card shows, and play it" is one move.
"""

from .bits import count, has, pop_first
from .records import Game, Node, Search
from .runtime import compiled, wide


@compiled
def cards_to_deal(game: Game, node: Node) -> int:
    """How many cards are still to be dealt onto the columns."""
    return 0 if game.draw else count(node.talon)


@compiled
def may_turn_over(game: Game, node: Node) -> bool:
    return game.passes == 0 or node.passes + 1 < game.passes


@compiled
def buried_in_waste(game: Game, search: Search, node: Node, gone: int) -> int:
    """In the last pass, the cards that stay covered in the waste when those `gone` have left."""
    buried = last = 0
    if not may_turn_over(game, node):
        drawn = node.drawn
        for index in range(search.talon_size):
            card = wide(search.talon[index])
            if drawn and has(node.talon, card):
                drawn -= 1
                if not has(gone, card):
                    buried |= last
                    last = 1 << card
    return buried


@compiled
def within_reach(game: Game, search: Search, node: Node) -> int:
    """The cards that drawing alone can make playable."""
    if not game.draw or not node.talon:
        return 0
    again = may_turn_over(game, node)
    size, depth, reached = count(node.talon), 0, 0
    for index in range(search.talon_size):
        card = wide(search.talon[index])
        if has(node.talon, card):
            depth += 1
            if _shows(game, wide(node.drawn), depth, size) or (
                again and _shows(game, 0, depth, size)
            ):
                reached |= 1 << card
    return reached


@compiled
def free_in_reserves(search: Search, node: Node, gone: int) -> int:
    """The cards of the reserves that can be played when those `gone` have left."""
    cards = search.reserved & node.face_down
    free, staying = 0, cards & ~gone
    while cards:
        card, cards = pop_first(cards)
        if not search.covered_by[card] & staying:
            free |= 1 << card
    return free


@compiled
def draw_out(game: Game, search: Search, node: Node, card: int) -> None:
    """Draw until `card` shows, and take it from the waste."""
    size, depth = count(node.talon), 1
    for index in range(search.talon_size):
        if search.talon[index] == card:
            break
        depth += has(node.talon, wide(search.talon[index]))
    if game.passes and not _shows(game, wide(node.drawn), depth, size):
        node.passes += 1
    node.talon ^= 1 << card
    node.drawn = depth - 1
    if not game.passes and (node.drawn % game.draw == 0 or depth == size):
        node.drawn = 0  # With endless passes, just the same cards are within reach from there.


@compiled
def _shows(game: Game, drawn: int, depth: int, size: int) -> bool:
    """With `drawn` of `size` cards in the waste, will the card at `depth` show in this pass?"""
    return depth == size or (depth >= drawn and (depth - drawn) % game.draw == 0)
