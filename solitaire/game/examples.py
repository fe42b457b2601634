"""A few cards that show how a game builds and moves, made from its rules alone."""

from dataclasses import replace
from typing import NamedTuple

from ..core.cards import Card
from ..core.moves import CELL, Move
from ..wording.words import listed
from .position import Position, few_cards
from .rules import Rules


class Example(NamedTuple):
    table: Position
    legal: list[Move]
    words: str


def example_of(rules: Rules) -> Example:
    """A group that may move onto a card, and what goes in a space or a cell."""
    # Leave out the piles that would crowd such a small table.
    game = replace(rules, allow=None, reserves=(), cells=min(rules.cells, 1), cells_dealt=0)
    game = replace(game, foundations="none", base=1, redeals=0)
    middle = min(7, rules.ranks - 1)
    free = sorted(rules.faces, key=lambda card: (abs(card.rank - middle), card.suit != "spades"))

    def take(cards: list[Card]) -> list[Card]:
        """The first of these that is not on the table yet, if there is one."""
        found = [card for card in cards if card in free][:1]
        free[:] = [card for card in free if card not in found]
        return found

    (onto,) = take([card for card in free if set(rules.takes[card]) - {card}] or free)
    group = take([card for card in free if rules.fits(card, onto)])
    misfits = [card for card in free if not rules.fits(card, onto)]
    misfit = take(sorted(misfits, key=lambda card: card.rank != onto.rank - 1))
    starter = take([card for card in free[::-1] if card in rules.column_rule.starts])
    for _ in range(min(3, 1 if rules.groups == "none" else rules.column_rule.most) - 1):
        if group:
            in_order = rules.groups == "runs"
            group += take(
                [
                    c
                    for c in free[len(free) // 2 :: 9] + free
                    if rules.fits(c, group[-1]) == in_order
                ]
            )

    columns = [pile for pile in (group, [onto], starter) if pile] + [[]] * len(starter)
    table = few_cards(game, *(" ".join(card.code for card in pile) for pile in columns))
    target = columns.index([onto]) + 1
    legal = [Move(card, target) for card in group[:1]]
    legal += [Move(card, len(columns)) for card in starter]
    words = [f"{onto} takes no card."]
    if group:
        carrying = f", and {listed(group[1:])} ride along" if group[2:] else ""
        carrying = carrying or "".join(f", and {card} rides along" for card in group[1:])
        words = [f"{group[0]} goes on {onto}{carrying}."]
    words += [f"{card} would not fit there." for card in misfit]
    words += [f"{card} may go in the space." for card in starter]
    if rules.cells:
        legal.append(Move(onto, CELL))
        words.append(f"Any uncovered card, such as {onto}, may wait in a cell.")
    return Example(table, legal, " ".join(words))
