"""Rules, written down as the tables that drive the search."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from ...engine.cards import DECK, Card, deck
from ...engine.rules import Rules
from .records import ANY_GROUP, GAME, RUNS, SINGLE_CARDS, Array

NUMBER = {card: number for number, card in enumerate(DECK)}


def as_set(cards: Iterable[Card]) -> int:
    return sum({1 << NUMBER[card] for card in cards})


@lru_cache(maxsize=64)
def tables_for(rules: Rules) -> Array:
    """An array that holds one GAME record. Searches share it, and only read it."""
    tables = np.zeros(1, GAME)
    game, cards = tables[0], deck(rules.ranks)
    for card in cards:
        number = NUMBER[card]
        game["takes"][number] = as_set(rules.takes[card])
        game["fits"][number] = as_set(onto for onto in cards if rules.fits(card, onto))
        game["safe_after"][number] = as_set(_safe_after(rules, card))
        game["twin"][number] = NUMBER[_twins(rules, card)[0]]
    kings = [card for card in cards if card.rank == rules.ranks]
    game["deck"] = as_set(cards)
    game["space_takes"] = {"any": as_set(cards), "kings": as_set(kings), "none": 0}[rules.spaces]
    game["ranks"] = rules.ranks
    game["columns"] = rules.layout.columns
    game["groups"] = {"any": ANY_GROUP, "runs": RUNS, "none": SINGLE_CARDS}[rules.groups]
    game["draw"] = rules.draw if rules.stock == "waste" else 0
    game["passes"] = rules.passes or 0
    game["whole_suits"] = rules.foundations == "suits"
    game["take_back"] = rules.take_back
    game["suits_keep_apart"] = all(c.suit == onto.suit for onto in cards for c in rules.takes[onto])
    game["has_twins"] = _has_twins(rules)
    return tables


def _safe_after(rules: Rules, card: Card) -> set[Card]:
    """The cards that must be home before `card` can follow at no cost.

    A card is kept in the columns only to hold others, so those have to be home first.
    """
    if rules.groups == "any" and not rules.take_back:
        return set(rules.takes[card])
    # What is home may come back to hold something else, so follow the chain to its end.
    # It includes the lower cards of a suit, since the higher ones bury them on the foundation.
    chain = [card]
    for holder in chain:
        lower = [Card(rank, holder.suit) for rank in range(1, holder.rank)]
        chain += {*rules.takes[holder], *lower}.difference(chain)
    if rules.groups == "any":
        return set(chain) - {card}
    # Where only runs move, a card that could go home has no need of a holder. That is Klondike's
    # "a Two is always safe". It fails in Yukon, where a covered Ace can move but not go home.
    return {Card(holder.rank - 1, holder.suit) for holder in chain if holder.rank > 1}


def _twins(rules: Rules, card: Card) -> list[Card]:
    """The cards that take just what `card` takes, as 9♥ and 9♦ do in Klondike."""
    return [other for other, taken in rules.takes.items() if taken == rules.takes[card]]


def _has_twins(rules: Rules) -> bool:
    """Can a run always be shifted from one twin to another, and nowhere else but a space?

    If so, it does not matter which twin a run lies on; see keys.py.
    """
    return (
        rules.groups == "runs"
        and rules.foundations == "cards"
        and rules.build in ("alternate-color", "color", "any")
        and rules.direction == "down"
        and not rules.wrap
    )
