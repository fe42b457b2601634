"""Whether a move is legal, and if not, why. `refusal` is the only judge.

Nothing here looks at a face-down card or into the stock, so no reason can give one away.
"""

from __future__ import annotations

from itertools import pairwise
from typing import TYPE_CHECKING

from .cards import SUITS, UNKNOWN, Card, rank_name
from .errors import IllegalMoveError
from .moves import DEAL, HOME, Move
from .rule_words import a_king, how_it_builds
from .words import counted, listed

if TYPE_CHECKING:
    from .table import Table


def refusal(table: Table, move: Move) -> str | None:
    """The rule that forbids a move, in a learner's words; None if the move is legal."""
    card = move.card
    if card is None:
        return _refuse_deal(table)
    if not 0 <= move.to <= len(table.columns):
        return f"There is no column {move.to}: they run from 1 to {len(table.columns)}."
    place = table.find(card)
    if place is None and (reason := _refuse_outside_columns(table, card, move.to)):
        return reason
    group = table.columns[place[0]].up[place[1] :] if place else (card,)
    if move.to == HOME:
        return _refuse_home(table, group)
    if place and place[0] == move.to - 1:
        return f"{card} is already in column {move.to}: a group never moves within its own column."
    return _refuse_group(table, group) or _refuse_landing(table, card, move.to)


def legal_moves(table: Table) -> list[Move]:
    """Every legal move, found as a player finds them: from what each column would take."""
    rules = table.rules
    wanted_by: dict[Card, list[int]] = {}
    cards: list[Card] = []
    spaces, may_go_home = [], list(table.waste[-1:])
    for number, column in enumerate(table.columns, 1):
        if column.up:
            cards += column.up
            may_go_home.append(column.up[-1])
            for card in rules.takes.get(column.up[-1], ()):
                wanted_by.setdefault(card, []).append(number)
        else:
            spaces.append(number)
    cards += table.waste[-1:]
    if rules.take_back:
        cards += [Card(rank, suit) for rank, suit in zip(table.home, SUITS, strict=True) if rank]

    # Wording a refusal is slow, so plainly hopeless moves are not even put to the judge.
    moves = [Move(card, HOME) for card in may_go_home if card.rank - 1 in table.home]
    for card in cards:
        if card in wanted_by:
            moves += [Move(card, number) for number in wanted_by[card]]
        if spaces and (rules.spaces == "any" or card.rank == rules.ranks):
            moves += [Move(card, number) for number in spaces]
    return [move for move in (*moves, DEAL) if refusal(table, move) is None]


def move_onto(table: Table, card: Card, onto: Card) -> Move:
    """The move that "card on onto" means."""
    place = table.find(onto)
    if place is None:
        if table.is_home(onto) and (card.suit, card.rank) == (onto.suit, onto.rank + 1):
            return Move(card, HOME)
        raise IllegalMoveError(f"{onto} is not face up in a column, so nothing can go on it.")
    if table.columns[place[0]].uncovered != onto:
        raise IllegalMoveError(f"{onto} is covered, and only an uncovered card can be built on.")
    return Move(card, place[0] + 1)


def _refuse_deal(table: Table) -> str | None:
    rules = table.rules
    if table.stock:
        return None
    if not table.waste:
        if not rules.leftover:
            return f"{rules.name} has no stock: every card is dealt at the start."
        return "The stock is used up."
    if rules.passes is not None and table.passes + 1 >= rules.passes:
        allowed = "one pass" if rules.passes == 1 else f"{rules.passes} passes"
        return f"The stock is used up: {rules.name} allows only {allowed} through it."
    return None


def _refuse_outside_columns(table: Table, card: Card, to: int) -> str | None:
    if card in table.waste:
        if card == table.waste[-1]:
            return None
        return f"{card} is covered in the waste: only its last card, {table.waste[-1]}, can move."
    if card == UNKNOWN or not table.is_home(card):
        return f"{card} is not face up on the table, and only face-up cards can move."
    if to == HOME:
        return f"{card} is already home."
    if not table.rules.take_back:
        return f"{card} is home, and {table.rules.name} never takes a card back from there."
    last = Card(table.home[SUITS.index(card.suit)], card.suit)
    if card != last:
        return f"{card} is covered on its foundation: only {last} can be taken back."
    return None


def _refuse_home(table: Table, group: tuple[Card, ...]) -> str | None:
    rules, card = table.rules, group[0]
    if rules.foundations == "suits":
        return (
            f"{card} cannot go home alone: in {rules.name} a whole suit goes home by itself, "
            f"once it lies in order from {rank_name(rules.ranks)} down to Ace."
        )
    if len(group) > 1:
        return f"{card} is covered by {group[1]}, and only an uncovered card can go home."
    wanted = table.home[SUITS.index(card.suit)] + 1
    if card.rank != wanted:
        return (
            f"{card} cannot go home yet: a foundation goes up from the Ace, "
            f"and {card.suit} need {Card(wanted, card.suit)} next."
        )
    return None


def _refuse_group(table: Table, group: tuple[Card, ...]) -> str | None:
    rules = table.rules
    if rules.groups == "none" and len(group) > 1:
        return (
            f"{group[0]} is covered by {counted(len(group) - 1, 'card')}: "
            f"{rules.name} moves only single, uncovered cards."
        )
    if rules.groups == "runs":
        for card, cover in pairwise(group):
            if not rules.fits(cover, card):
                return (
                    f"{group[0]} cannot move: {rules.name} moves a group only if it is a run, "
                    f"and {cover} does not fit {card}."
                )
    return None


def _refuse_landing(table: Table, card: Card, to: int) -> str | None:
    rules, onto = table.rules, table.columns[to - 1].uncovered
    if onto is None:
        if rules.spaces == "none":
            return f"{card} cannot go in a space: in {rules.name} a space stays empty."
        if rules.spaces == "kings" and card.rank != rules.ranks:
            return f"{card} cannot go in a space: in {rules.name} only {a_king(rules)} may."
        return None
    if rules.fits(card, onto):
        return None
    taken = rules.takes.get(onto, ())
    takes = f"only {listed(taken, 'or')}" if taken else "nothing"
    how = how_it_builds(rules) if taken or callable(rules.build) else "builds down"
    return f"{card} cannot go on {onto}: {rules.name} {how}, so {onto} takes {takes}."
