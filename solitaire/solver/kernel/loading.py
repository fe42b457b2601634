"""From the engine's Position to the search's first node, by way of a string of bytes."""

from collections.abc import Callable
from itertools import chain
from operator import itemgetter

from ...core.dealing import shuffled
from ...game.position import Position, deal
from ...game.rules import Rules
from .making_moves import column_place, put, settle
from .records import CELL, FACE_DOWN, HOME, RESERVE, TALON, Game, Node, Search
from .rule_tables import numbers_for
from .runtime import compiled, wide
from .talon import cards_to_deal
from .zobrist import LINK


def as_bytes(position: Position) -> bytes:
    """The passes; the size of each pile; then the cards of each pile.

    The piles are the waste, the stock, the face-down and face-up parts of each column, the
    cells, and each reserve.
    """
    piles = [position.waste, position.stock, *chain.from_iterable(position.columns)]
    piles += [tuple(filter(None, position.cells)), *(down + up for down, up in position.reserves)]
    cards = map(numbers_for(position.rules).__getitem__, chain.from_iterable(piles))
    return bytes([position.passes, *map(len, piles), *cards])


def dealer(rules: Rules) -> Callable[[int], bytes]:
    """A function from a deal number to its bytes. Making a Position takes longer than a search."""
    if rules.cells_dealt or rules.reserves:
        return lambda number: as_bytes(deal(rules, number))
    layout, ranks, numbers = rules.layout, rules.ranks, numbers_for(rules)
    sizes = bytes([0, 0, rules.leftover, *chain(*rules.shape), 0])
    in_pile_order = itemgetter(*range(layout.cards, 4 * ranks), *chain(*layout.places))
    not_in_deck = bytes(number for card, number in numbers.items() if card.rank > ranks)

    def deal_as_bytes(number: int) -> bytes:
        cards = bytes(map(numbers.__getitem__, shuffled(number))).translate(None, not_in_deck)
        return sizes + bytes(in_pile_order(cards))

    return deal_as_bytes


@compiled
def load(game: Game, search: Search, node: Node, data: bytes) -> None:
    node.links = node.uncovered = node.face_down = node.talon = node.fitted = 0
    node.parent = -1
    node.home = game.deck  # Until a card is found somewhere else.
    for card in range(52):
        node.place[card] = HOME
    node.passes = data[0] if game.passes else 0
    node.drawn, search.talon_size = data[1], data[1] + data[2]
    aside = 3 + 2 * game.columns
    at = aside + 1 + game.reserves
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

    search.reserved = 0
    for pile in range(1 + game.reserves):
        covers = 0
        for index in range(wide(data[aside + pile]) - 1, -1, -1):
            card = wide(data[at + index])
            put(game, node, card, RESERVE if pile else CELL)
            node.home ^= 1 << card
            search.covered_by[card] = covers
            covers |= 1 << card
        at += data[aside + pile]
        search.reserved |= covers if pile else 0
    node.face_down |= search.reserved
    settle(game, search, node)
