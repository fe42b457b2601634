"""From a deal number to a table, the same one that PySolFC deals."""

import random

from .cards import SUITS, Card, suit_among
from .piles import Pile
from .rules import RulesData
from .state import S

# Below this number, PySolFC uses Microsoft FreeCell's shuffle. From here on, Python's generator.
_FIRST_LONG_NUMBER = 32_000
_BY_RANK = [Card(rank, suit) for rank in range(1, 14) for suit in SUITS]
_BY_SUIT = [
    Card(r, suit) for suit in ("clubs", "spades", "hearts", "diamonds") for r in range(1, 14)
]


def shuffled(number: int, decks: int = 1) -> list[Card]:
    """All the cards, in the order they are dealt."""
    if number < _FIRST_LONG_NUMBER:
        cards, x = _BY_RANK.copy() if decks == 1 else _BY_SUIT * decks, number
        for i in range(len(cards) - 1, 0, -1):
            x = (214013 * x + 2531011) & 0x7FFFFFFF
            j = (x >> 16) % (i + 1)
            cards[i], cards[j] = cards[j], cards[i]
    else:
        # Only random() is promised to stay the same in every Python; shuffle() is not.
        cards, fraction = _BY_SUIT * decks, random.Random(number).random
        for i in range(len(cards) - 1, 0, -1):
            j = int(fraction() * (i + 1))
            cards[i], cards[j] = cards[j], cards[i]
    cards.reverse()
    return cards


def lay_out(kind: type[S], rules: RulesData, number: int) -> S:
    """The table as it is dealt, before any finished suit goes home."""
    cards, layout = shuffled(number, rules.decks), rules.layout
    if rules.ranks < 13:
        cards = [card for card in cards if card.rank <= rules.ranks]
    if rules.suits < 4:
        cards = [Card(card.rank, suit_among(card.suit, rules.suits)) for card in cards]
    reserves = []
    for size in rules.reserves:
        first = 0 if layout.order == "last-round" else layout.cards + rules.cells_dealt
        pile, down = tuple(cards[first : first + size]), size - 1 if rules.reserves_hidden else 0
        reserves.append(Pile(pile[:down], pile[down:]))
        del cards[first : first + size]
    columns = []
    for places, (down, _) in zip(layout.places, rules.shape, strict=True):
        pile = tuple([cards[place] for place in places])
        columns.append(Pile(pile[:down], pile[down:]))
    rest, dealt = tuple(cards[layout.cards :]), rules.cells_dealt
    cells = rest[:dealt] + (None,) * (rules.cells - dealt)
    home = (0, 0, 0, 0) * rules.decks
    return kind(rules, tuple(columns), home, rest[dealt:], (), 0, False, cells, tuple(reserves))
