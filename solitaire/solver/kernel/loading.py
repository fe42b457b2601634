"""From the engine's Position to the search's first node, by way of a string of bytes."""

from collections.abc import Callable
from itertools import chain
from operator import itemgetter

from ...core.dealing import shuffled
from ...game.position import Position
from ...game.rules import Rules
from .making_moves import column_place, put, settle
from .records import FACE_DOWN, HOME, TALON, Game, Node, Search
from .rule_tables import NUMBER
from .runtime import compiled, wide
from .talon import cards_to_deal
from .zobrist import LINK


def as_bytes(position: Position) -> bytes:
    """The passes; the size of each pile; then the cards of each pile.

    The piles are the waste, the stock, and the face-down and face-up parts of each column.
    """
    piles = [position.waste, position.stock, *chain.from_iterable(position.columns)]
    cards = map(NUMBER.__getitem__, chain.from_iterable(piles))
    return bytes([position.passes, *map(len, piles), *cards])


def dealer(rules: Rules) -> Callable[[int], bytes]:
    """A function from a deal number to its bytes. Making a Position takes longer than a search."""
    layout, ranks = rules.layout, rules.ranks
    sizes = bytes([0, 0, rules.leftover, *chain(*zip(layout.down, layout.up, strict=True))])
    in_pile_order = itemgetter(*range(layout.cards, 4 * ranks), *chain(*layout.places))
    not_in_deck = bytes(number for card, number in NUMBER.items() if card.rank > ranks)

    def deal_as_bytes(number: int) -> bytes:
        cards = bytes(map(NUMBER.__getitem__, shuffled(number))).translate(None, not_in_deck)
        return sizes + bytes(in_pile_order(cards))

    return deal_as_bytes


def talon_size(data: bytes) -> int:
    return data[1] + data[2]


@compiled
def load(game: Game, search: Search, node: Node, data: bytes) -> None:
    node.links = node.uncovered = node.face_down = node.talon = node.fitted = 0
    node.parent = -1
    node.home = game.deck  # Until a card is found somewhere else.
    for card in range(52):
        node.place[card] = HOME
    node.passes = data[0] if game.passes else 0
    node.drawn, search.talon_size = data[1], data[1] + data[2]
    at = 3 + 2 * game.columns
    for index in range(search.talon_size):
        card = search.talon[index] = wide(data[at])
        at += 1
        put(game, node, card, TALON)
        node.talon |= 1 << card
        node.home ^= 1 << card

    for column in range(game.columns):
        down, up = data[3 + 2 * column], data[4 + 2 * column]
        place = column_place(column, cards_to_deal(game, node))
        for index in range(down + up):
            card = wide(data[at])
            at += 1
            put(game, node, card, place)
            node.home ^= 1 << card
            node.uncovered |= 1 << card
            if index < down:
                node.face_down |= 1 << card
                node.links ^= LINK[card + 52 * FACE_DOWN]
            place = card
    settle(game, search, node)
