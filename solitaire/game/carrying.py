"""Carrying a table's cards over to other rules. No card is lost on the way."""

from dataclasses import replace
from functools import reduce
from typing import TypeVar

from ..core.errors import RulesError
from ..core.piles import EMPTY, Pile
from ..core.playing import settled, with_foundation
from ..core.state import S, State
from ..wording.words import counted
from .rules import Rules

T = TypeVar("T")


def carried_over(table: S, rules: Rules) -> S:
    _check_deck_and_columns(table, rules)
    if rules.stock == "waste":
        stock, waste = table.stock, table.waste
        passes = min(table.passes, rules.passes - 1 if rules.passes else 1)
    else:
        stock, waste, passes = table.waste + table.stock, (), 0
    most = rules.cards if rules.face_down is None else rules.face_down
    bare = replace(
        table,
        rules=rules,
        columns=tuple(Pile(down[:most], down[most:] + up) for down, up in table.columns),
        home=(0, 0, 0, 0) * rules.decks,
        stock=stock,
        waste=waste,
        passes=passes,
        cells=_resized(table.cells, rules.cells, None, "cell", rules),
        reserves=_resized(table.reserves, len(rules.reserves), EMPTY, "reserve", rules),
        runs=(),
        redeals=min(table.redeals, rules.redeals),
    )
    home = [up for place in table.rules.foundation_places if (up := table.pile(place).up)]
    if home and rules.foundations == "none":
        raise RulesError(f"This table has cards at home, and {rules.name} has no foundations.")
    if home and rules.base != table.rules.base:
        raise RulesError(
            f"This table has cards at home, and {rules.name} starts its foundations "
            "with another rank."
        )
    if rules.foundations != "runs" and any(card.suit != up[0].suit for up in home for card in up):
        raise RulesError(f"A run of mixed suits is home, and {rules.name} collects only suits.")
    return settled(reduce(with_foundation, home, bare))


def _check_deck_and_columns(table: State, rules: Rules) -> None:
    if rules.ranks != table.rules.ranks:
        raise RulesError(
            f"This table has a deck of {table.rules.ranks} ranks, "
            f"and {rules.name} plays with {rules.ranks}."
        )
    if rules.suits != table.rules.suits:
        raise RulesError(
            f"This table has {counted(table.rules.suits, 'suit')}, "
            f"and {rules.name} plays with {rules.suits}."
        )
    # A partial table leaves cards out, so it may as well leave out more decks.
    if rules.decks < table.rules.decks or (rules.decks > table.rules.decks and not table.partial):
        raise RulesError(
            f"This table has {counted(table.rules.decks, 'deck')}, "
            f"and {rules.name} plays with {rules.decks}."
        )
    if rules.layout.columns != len(table.columns) and not table.partial:
        raise RulesError(
            f"This table has {len(table.columns)} columns, "
            f"and {rules.name} plays on {rules.layout.columns}."
        )


def _resized(piles: tuple[T, ...], count: int, empty: T, noun: str, rules: Rules) -> tuple[T, ...]:
    """Add or remove empty cells or reserves, until there are `count` of them."""
    if len(piles) > count:
        piles = tuple(pile for pile in piles if pile != empty)
    if len(piles) > count:
        raise RulesError(
            f"This table has cards in {counted(len(piles), noun)}, "
            f"and {rules.name} has {count or 'none'}."
        )
    return piles + (empty,) * (count - len(piles))
