"""From the engine's Position to the search's first node, by way of a string of bytes."""

from ...engine.position import Position
from .bits import wide
from .compiling import compiled
from .keys import LINK
from .playing import column_place, put, settle
from .records import FACE_DOWN, HOME, TALON, Game, Node, Search
from .tables import NUMBER
from .talon import cards_to_deal


def as_bytes(position: Position) -> bytes:
    """The counts of passes, waste and talon; the talon; then each column's counts and cards."""
    number = NUMBER.__getitem__
    talon = position.waste + position.stock
    data = [position.passes, len(position.waste), len(talon), *map(number, talon)]
    for down, up in position.columns:
        data += (len(down), len(up), *map(number, down + up))
    return bytes(data)


@compiled
def load(game: Game, search: Search, node: Node, data: bytes) -> None:
    node.links = node.uncovered = node.face_down = node.talon = node.fitted = 0
    node.parent = -1
    node.home = game.deck  # Until a card is found somewhere else.
    for card in range(52):
        node.place[card] = HOME
    node.passes = data[0] if game.passes else 0
    node.drawn, search.talon_size = data[1], data[2]
    for index in range(search.talon_size):
        card = search.talon[index] = wide(data[3 + index])
        node.talon |= 1 << card
        put(game, node, card, TALON)
    node.home ^= node.talon

    at = 3 + search.talon_size
    for column in range(game.columns):
        down, size = data[at], data[at] + data[at + 1]
        place = column_place(column, cards_to_deal(game, node))
        for index in range(size):
            card = wide(data[at + 2 + index])
            put(game, node, card, place)
            node.home ^= 1 << card
            node.uncovered |= 1 << card
            if index < down:
                node.face_down |= 1 << card
                node.links ^= LINK[card, FACE_DOWN]
            place = card
        at += 2 + wide(size)
    settle(game, search, node)
