"""A set of cards is one integer, a *bitboard*, in which bit n stands for card n.

So `a | b` is the cards in either set, `a & b` those in both, and `a & ~b` those only in the first.
"""

from .runtime import compiled, instruction


@compiled
def has(cards: int, card: int) -> bool:
    return cards >> card & 1 != 0


@instruction
def count(cards: int) -> int:
    return cards.bit_count()


@instruction
def first(cards: int) -> int:
    """The lowest card of a set that is not empty."""
    return (cards & -cards).bit_length() - 1


@instruction
def last(cards: int) -> int:
    return cards.bit_length() - 1


@instruction
def pop_first(cards: int) -> tuple[int, int]:
    """The lowest card of a set that is not empty, and the rest of the set."""
    rest = cards & (cards - 1)
    return (cards ^ rest).bit_length() - 1, rest
