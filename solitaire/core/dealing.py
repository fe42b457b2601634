"""From a deal number to a table, the same one that PySolFC deals."""

import random

from .cards import SUITS, Card
from .piles import Pile
from .rules import RulesData
from .state import S

# PySolFC shuffles as Microsoft FreeCell did below this number, and with Python's generator from it.
_FIRST_LONG_NUMBER = 32_000
_BY_RANK = [Card(rank, suit) for rank in range(1, 14) for suit in SUITS]
_BY_SUIT = [
    Card(r, suit) for suit in ("clubs", "spades", "hearts", "diamonds") for r in range(1, 14)
]


def shuffled(number: int) -> list[Card]:
    """All 52 cards, in the order they are dealt."""
    if number < _FIRST_LONG_NUMBER:
        cards, x = _BY_RANK.copy(), number
        for i in range(51, 0, -1):
            x = (214013 * x + 2531011) & 0x7FFFFFFF
            j = (x >> 16) % (i + 1)
            cards[i], cards[j] = cards[j], cards[i]
    else:
        # Only random() is promised to stay the same in every Python; shuffle() is not.
        cards, fraction = _BY_SUIT.copy(), random.Random(number).random
        for i in range(51, 0, -1):
            j = int(fraction() * (i + 1))
            cards[i], cards[j] = cards[j], cards[i]
    cards.reverse()
    return cards


def lay_out(kind: type[S], rules: RulesData, number: int) -> S:
    """The cards as they fall, before any finished suit goes home."""
    cards = shuffled(number)
    if rules.ranks < 13:
        cards = [card for card in cards if card.rank <= rules.ranks]
    columns = []
    for places, down in zip(rules.layout.places, rules.layout.down, strict=True):
        pile = tuple([cards[place] for place in places])
        columns.append(Pile(pile[:down], pile[down:]))
    return kind(rules, tuple(columns), stock=tuple(cards[rules.layout.cards :]))
