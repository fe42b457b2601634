"""An intent is the aim of a move, such as "8♣ on 9♣". It ignores column numbers and drawing.

Unlike Moves, intents still make sense when others before them are dropped or reordered.
"""

from collections.abc import Iterable
from typing import NamedTuple

from ..core.cards import Card
from ..core.moves import CELL, DEAL, HOME, Move, judge_move
from ..core.playing import after
from ..game.position import Position


class Intent(NamedTuple):
    """`card` goes on a card, HOME, to a CELL, or into the space of that number. A deal has none."""

    card: Card | None
    to: Card | int


class Taken(NamedTuple):
    moves: list[Move]
    position: Position  # After those moves.


def intents_of(position: Position, moves: Iterable[Move]) -> list[Intent]:
    intents = []
    for move in moves:
        if move.card or position.rules.stock == "rows":
            onto = position.columns[move.to - 1].uncovered if move.to > 0 else None
            intents.append(Intent(move.card, onto or move.to))
        position = after(position, move)
    return intents


def take(position: Position, intent: Intent) -> Taken | None:
    """The moves that carry out an intent (an empty list if it is done). None if impossible."""
    card, moves = intent.card, []
    if card and _is_done(position, card, intent.to):
        return Taken([], position)
    to = _column(position, intent)
    if to is None:
        return None
    if card and position.rules.stock == "waste":
        turns = 0
        while card in position.stock or card in position.waste[:-1]:
            turns += not position.stock
            if turns > 1 or judge_move(position, DEAL):
                return None
            position = after(position, DEAL)
            moves.append(DEAL)
    move = Move(card, to)
    return None if judge_move(position, move) else Taken([*moves, move], after(position, move))


def winning_moves(position: Position, intents: Iterable[Intent]) -> list[Move] | None:
    """The moves that do these intents, if they win."""
    moves = []
    for intent in intents:
        if position.is_won:
            break
        taken = take(position, intent)
        if taken is None:
            return None
        moves += taken.moves
        position = taken.position
    return moves if position.is_won else None


def _is_done(position: Position, card: Card, to: Card | int) -> bool:
    if to == HOME:
        return position.is_home(card)
    if to == CELL:
        return card in position.cells
    place = position.find(card)
    if place is None:
        return False
    down, up = position.columns[place[0]]
    if place[1]:
        return up[place[1] - 1] == to
    # Which space a card is in matters only while rows are still to be dealt.
    rows_left = position.stock and position.rules.stock == "rows"
    return not down and isinstance(to, int) and (to == place[0] + 1 or not rows_left)


def _column(position: Position, intent: Intent) -> int | None:
    """Where the intent leads now. Another space will do, or another card that fits."""
    card, to = intent
    if card is None or to == HOME:
        return HOME
    if to == CELL:
        return CELL
    ends = [column.uncovered for column in position.columns]
    if isinstance(to, int):
        return to if ends[to - 1] is None else ends.index(None) + 1 if None in ends else None
    if to in ends:
        return ends.index(to) + 1
    fitting = (n for n, end in enumerate(ends, 1) if end and position.rules.fits(card, end))
    return next(fitting, None)
