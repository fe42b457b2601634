"""What a legal move does to the table."""

from dataclasses import replace
from typing import TypeVar

from .cards import SUITS, Card
from .moves import HOME, Move
from .table import Column, Table

T = TypeVar("T", bound=Table)


def after(table: T, move: Move) -> T:
    """The table after a move. The move must be legal: `Position.play` is the one that checks."""
    card = move.card
    if card is None:
        return settled(_deal_row(table) if table.rules.stock == "rows" else _draw(table))
    columns, home, waste = list(table.columns), list(table.home), table.waste
    group: tuple[Card, ...] = (card,)
    if place := table.find(card):
        index, depth = place
        group = columns[index].up[depth:]
        columns[index] = _cut(columns[index], depth)
    elif card in waste:
        waste = waste[:-1]
    else:
        home[SUITS.index(card.suit)] -= 1
    if move.to == HOME:
        home[SUITS.index(card.suit)] += 1
    else:
        down, up = columns[move.to - 1]
        columns[move.to - 1] = Column(down, up + group)
    return settled(
        type(table)(
            table.rules,
            tuple(columns),
            tuple(home),
            table.stock,
            waste,
            table.passes,
            table.partial,
        )
    )


def settled(table: T) -> T:
    """The table once every finished suit has gone home, in games that send whole suits."""
    if table.rules.foundations != "suits":
        return table
    ranks = table.rules.ranks
    for index, column in enumerate(table.columns):
        if len(column.up) < ranks or column.up[-1].rank != 1:
            continue
        suit = column.up[-1].suit
        if column.up[-ranks:] == tuple(Card(rank, suit) for rank in range(ranks, 0, -1)):
            columns, home = list(table.columns), list(table.home)
            columns[index] = _cut(column, len(column.up) - ranks)
            home[SUITS.index(suit)] = ranks
            return settled(replace(table, columns=tuple(columns), home=tuple(home)))
    return table


def _cut(column: Column, keep: int) -> Column:
    """A column with only `keep` face-up cards left. An uncovered card turns up at once."""
    if keep:
        return Column(column.down, column.up[:keep])
    return Column(column.down[:-1], column.down[-1:])


def _deal_row(table: T) -> T:
    columns = tuple(
        Column(down, up + table.stock[index : index + 1])
        for index, (down, up) in enumerate(table.columns)
    )
    return replace(table, columns=columns, stock=table.stock[len(columns) :])


def _draw(table: T) -> T:
    if table.stock:
        draw = table.rules.draw
        return replace(table, stock=table.stock[draw:], waste=table.waste + table.stock[:draw])
    # With endless passes the count stops at 1, so that positions can repeat.
    passes = table.passes + 1 if table.rules.passes else 1
    return replace(table, stock=table.waste, waste=(), passes=passes)
