"""Turns Rules into the lookup tables that the search uses."""

from collections.abc import Iterable

from ...core.cards import DECK, Card, deck
from ...core.piles import Gives
from ...game.rules import Rules
from .records import ANY_GROUP, BY_CARDS, BY_RUNS, BY_SUITS, NO_HOME, RUNS, SINGLE_CARDS, Game
from .runtime import one_record

NUMBER = {card: number for number, card in enumerate(DECK)}
_GROUPS = {Gives.ANY_GROUP: ANY_GROUP, Gives.RUNS: RUNS, Gives.LAST: SINGLE_CARDS}
_FOUNDATIONS = {"cards": BY_CARDS, "suits": BY_SUITS, "runs": BY_RUNS, "none": NO_HOME}


def as_set(cards: Iterable[Card]) -> int:
    return sum({1 << NUMBER[card] for card in cards})


def tables_for(rules: Rules) -> list[Game]:
    """An array that holds one Game. Searches share it, and only read it."""
    tables = one_record(Game)
    game, cards = tables[0], deck(rules.ranks)
    for card in cards:
        number = NUMBER[card]
        game.takes[number] = as_set(rules.takes[card])
        game.fits[number] = as_set(onto for onto in cards if card in rules.takes[onto])
        game.safe_after[number] = as_set(_safe_after(rules, card))
    game.deck = as_set(cards)
    game.space_takes = as_set(rules.column_rule.starts.intersection(cards))
    places = {c: (game.fits[NUMBER[c]], game.space_takes >> NUMBER[c] & 1) for c in cards}
    for card in cards:
        game.rivals[NUMBER[card]] = as_set(c for c in cards if places[c] == places[card])
    game.ranks = rules.ranks
    game.columns = rules.layout.columns
    game.cells, game.reserves = rules.cells, len(rules.reserves)
    game.groups, game.largest_group = _GROUPS[rules.column_rule.gives], rules.column_rule.most
    game.draw = rules.draw if rules.stock == "waste" else 0
    game.passes = rules.passes or 0
    game.foundations = _FOUNDATIONS[rules.foundations]
    game.whole_suits = game.foundations == BY_SUITS
    game.take_back = rules.take_back
    game.suits_keep_apart = all(c.suit == onto.suit for onto in cards for c in rules.takes[onto])
    game.twins_alike = _twins_are_alike(rules)
    return tables


def _safe_after(rules: Rules, card: Card) -> set[Card]:
    """The cards that must be home before `card` can follow at no cost.

    A card is kept in the columns only to hold others, so those have to be home first.
    """
    any_group = rules.column_rule.gives is Gives.ANY_GROUP
    if any_group and not rules.take_back:
        return set(rules.takes[card])
    # What is home may come back to hold something else, so follow the chain to its end.
    # It includes the lower cards of a suit, since the higher ones bury them on the foundation.
    chain = [card]
    for holder in chain:
        lower = [Card(rank, holder.suit) for rank in range(1, holder.rank)]
        chain += {*rules.takes[holder], *lower}.difference(chain)
    if any_group:
        return set(chain) - {card}
    # Where only runs move, a card that could go home has no need of a holder. That is Klondike's
    # "a Two is always safe". It fails in Yukon, where a covered Ace can move but not go home.
    return {Card(holder.rank - 1, holder.suit) for holder in chain if holder.rank > 1}


def _twins_are_alike(rules: Rules) -> bool:
    """Twins take just the same cards, as 9♥ and 9♦ do. True if either may hold a run.

    A run can shift to an uncovered twin and back, since ranks fall along a run and so the twin
    is never in the run itself. In Yukon it may be: there, which twin it is can decide the game.
    """
    return (
        rules.groups == "runs"
        and rules.foundations == "cards"
        and rules.build in ("alternate-color", "color", "any")
        and rules.direction == "down"
        and not rules.wrap
        and not rules.cells  # Only the twin that is uncovered can go to one.
    )


def inexact_tables_for(rules: Rules) -> list[Game] | None:
    """Tables that treat twins as alike, for games like Yukon, where that is nearly true."""
    tables = tables_for(rules)
    has_twins = any(int(holders).bit_count() > 1 for holders in tables[0].fits)
    if not has_twins or tables[0].groups != ANY_GROUP or rules.foundations == "suits":
        return None
    tables[0].twins_alike = True
    return tables


def strict_sets(rules: Rules) -> list[int]:
    """The strict cards of each relaxed game that is worth a try; see relaxation.py."""
    cards = deck(rules.ranks)
    if rules.take_back or rules.cells:
        return []  # The relaxed game has no such moves, so it would not be easier.
    if rules.groups != "any" or rules.foundations not in ("cards", "none"):
        return []
    families = [family for family in _families(rules) if 1 < len(family) < len(cards)]
    high_cards = [{c for c in cards if c.rank >= low} for low in range(rules.ranks - 3, 0, -2)]
    return [as_set(chosen) for chosen in families[:4] + high_cards]


def _families(rules: Rules) -> list[set[Card]]:
    """Cards that build on one another. Yukon has two families: one has red 9s and black 8s."""
    families: list[set[Card]] = []
    for card, taken in rules.takes.items():
        linked = {card, *taken}
        joined = linked.union(*(family for family in families if family & linked))
        families = [family for family in families if not family & linked] + [joined]
    return families
