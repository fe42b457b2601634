"""The 52 cards."""

from typing import NamedTuple, Self

SUITS = ("clubs", "diamonds", "hearts", "spades")
SUIT_LETTERS = dict(zip(SUITS, "CDHS", strict=True))
SUIT_SIGNS = dict(zip(SUITS, "♣♦♥♠", strict=True))
RANK_LETTERS = "0A23456789TJQK"  # Indexed by rank; 0 stands for an empty foundation.
_COLORS = dict(zip(SUITS, ("black", "red", "red", "black"), strict=True))
_SPELLINGS = {
    spelling: suit for suit in SUITS for spelling in (suit, suit[:-1], suit[0], SUIT_SIGNS[suit])
}
_RANK_WORDS = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}


def rank_name(rank: int) -> str:
    """A rank as it is said: "Ace", "7", "King"."""
    return _RANK_WORDS.get(rank, str(rank))


class _Face(NamedTuple):
    rank: int
    suit: str


class Card(_Face):
    """A card: `rank` is 1 (Ace) to 13 (King), and `suit` is a word such as "spades"."""

    __slots__ = ()

    def __new__(cls, rank: int, suit: str) -> Self:
        return super().__new__(cls, rank, _SPELLINGS.get(str(suit).strip().lower(), suit))

    @property
    def color(self) -> str:
        """The word "red" or "black"; for a card that has not been seen, "unknown"."""
        return _COLORS.get(self.suit, "unknown")

    @property
    def code(self) -> str:
        """The card in position text: "TH"."""
        return RANK_LETTERS[self.rank] + SUIT_LETTERS[self.suit] if self.rank else "??"

    @property
    def name(self) -> str:
        """The card as it is said: "10 of hearts"."""
        return f"{rank_name(self.rank)} of {self.suit}" if self.rank else "unknown card"

    def __repr__(self) -> str:
        """The card as its corner shows it: "10♥"."""
        if not self.rank:
            return "??"
        return RANK_LETTERS[self.rank].replace("T", "10") + SUIT_SIGNS.get(self.suit, "?")


DECK = tuple(Card(rank, suit) for suit in SUITS for rank in range(1, 14))

# In a View, this stands for every card that the player has not seen.
UNKNOWN = Card(0, "unknown")


def deck(ranks: int) -> tuple[Card, ...]:
    """The cards of a deck that has this many ranks."""
    return tuple(card for card in DECK if card.rank <= ranks)
