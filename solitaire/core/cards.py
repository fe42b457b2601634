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


_RANKS = {
    spelling.lower(): rank
    for rank in range(1, 14)
    for spelling in (str(rank), RANK_LETTERS[rank], rank_name(rank))
}


class _Face(NamedTuple):
    rank: int
    suit: str


class Card(_Face):
    """A card: `rank` is 1 (Ace) to 13 (King), and `suit` is a word such as "spades"."""

    __slots__ = ()

    def __new__(cls, rank: int | str, suit: str) -> Self:
        """Other spellings, as in Card("Q", "Hearts") or Card(7, "♥"), make the same card."""
        number = _RANKS.get(rank.strip().lower(), rank) if isinstance(rank, str) else rank
        suit = _SPELLINGS.get(str(suit).strip(" \ufe0e\ufe0f").lower(), suit)
        return super().__new__(cls, number, suit)  # type: ignore[arg-type]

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
        if self.rank not in range(14) or self.suit not in SUIT_SIGNS:
            return f"Card({self.rank!r}, {self.suit!r})"  # No deck has it: show what was typed.
        return RANK_LETTERS[self.rank].replace("T", "10") + SUIT_SIGNS[self.suit]


DECK = tuple(Card(rank, suit) for suit in SUITS for rank in range(1, 14))

# In a View, this stands for every card that the player has not seen.
UNKNOWN = Card(0, "unknown")


def deck(ranks: int, suits: int = 4) -> tuple[Card, ...]:
    """Each different card of a deck that has this many ranks and suits."""
    return tuple(card for card in DECK if card.rank <= ranks and card.suit in SUITS[-suits:])


def suit_among(suit: str, suits: int) -> str:
    """What a suit becomes in a deck of 2 suits, hearts and spades, or of spades alone."""
    if suit in SUITS[-suits:]:
        return suit
    return "hearts" if suit == "diamonds" and suits == 2 else "spades"
