"""Turns Rules into the lookup tables that the search uses."""

from collections.abc import Iterable
from functools import cache

from ...core.cards import DECK, SUITS, Card
from ...core.piles import Gives
from ...core.rules import RulesData
from ...game.rules import Rules
from .records import ANY_GROUP, BY_CARDS, BY_RUNS, BY_SUITS, NO_HOME, RUNS, SINGLE_CARDS, Game
from .runtime import one_record

GROUPS = {Gives.ANY_GROUP: ANY_GROUP, Gives.RUNS: RUNS, Gives.LAST: SINGLE_CARDS}
FOUNDATIONS = {"cards": BY_CARDS, "suits": BY_SUITS, "runs": BY_RUNS, "none": NO_HOME}


def numbers_for(rules: RulesData) -> dict[Card, int]:
    """Each card's number, as records.py explains it."""
    return _numbers(rules.ranks, rules.base)


@cache
def _numbers(ranks: int, base: int) -> dict[Card, int]:
    def place(rank: int) -> int:
        return (rank - base) % ranks if rank <= ranks else rank - 1

    return {card: 13 * SUITS.index(card.suit) + place(card.rank) for card in DECK}


def as_set(rules: RulesData, cards: Iterable[Card]) -> int:
    numbers = numbers_for(rules)
    return sum({1 << numbers[card] for card in cards})


def tables_for(rules: Rules) -> list[Game]:
    """An array that holds one Game. Searches share it, and only read it."""
    tables = one_record(Game)
    game, cards, numbers = tables[0], rules.faces, numbers_for(rules)
    for card in cards:
        number = numbers[card]
        game.takes[number] = as_set(rules, rules.takes[card])
        game.fits[number] = as_set(rules, (onto for onto in cards if card in rules.takes[onto]))
        game.safe_after[number] = as_set(rules, _safe_after(rules, card))
    game.deck = as_set(rules, cards)
    game.space_takes = as_set(rules, rules.column_rule.starts.intersection(cards))
    places = {c: (game.fits[numbers[c]], game.space_takes >> numbers[c] & 1) for c in cards}
    for card in cards:
        game.rivals[numbers[card]] = as_set(rules, (c for c in cards if places[c] == places[card]))
    game.ranks = rules.ranks
    game.columns = rules.layout.columns
    game.cells, game.reserves = rules.cells, len(rules.reserves)
    game.groups, game.largest_group = GROUPS[rules.column_rule.gives], rules.column_rule.most
    game.draw = rules.draw if rules.stock == "waste" else 0
    game.passes = rules.passes or 0
    game.foundations = FOUNDATIONS[rules.foundations]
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
        chain += {*rules.takes[holder], *rules.home_before(holder)}.difference(chain)
    if any_group:
        return set(chain) - {card}
    # Where only runs move, a card that could go home has no need of a holder. That is Klondike's
    # "a Two is always safe". It fails in Yukon, where a covered Ace can move but not go home.
    return {before for holder in chain for before in rules.home_before(holder)[-1:]}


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
    cards = rules.faces
    if rules.take_back or rules.cells:
        return []  # The relaxed game has no such moves, so it would not be easier.
    if rules.groups != "any" or rules.foundations not in ("cards", "none"):
        return []
    families = [family for family in _families(rules) if 1 < len(family) < len(cards)]
    high_cards = [{c for c in cards if c.rank >= low} for low in range(rules.ranks - 3, 0, -2)]
    return [as_set(rules, chosen) for chosen in families[:4] + high_cards]


def _families(rules: Rules) -> list[set[Card]]:
    """Cards that build on one another. Yukon has two families: one has red 9s and black 8s."""
    families: list[set[Card]] = []
    for card, taken in rules.takes.items():
        linked = {card, *taken}
        joined = linked.union(*(family for family in families if family & linked))
        families = [family for family in families if not family & linked] + [joined]
    return families
