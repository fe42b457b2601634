"""Choosing a level's tasks from those that were found."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from solitaire.players import effects
from solitaire.practice.puzzles import BestMove

A_LEVEL = 64


class Found(NamedTuple):
    task: BestMove
    number: int  # It seeds the dice that made the task.


def picked(found: Iterable[Found]) -> list[Found]:
    """The trainer serves a level in this order, so its themes take turns.

    A choice of Kings for a space is the easiest task to compose, so those count as one theme.
    """
    turns, counts = {}, Counter[str]()
    for each in found:
        position, answer = each.task.position, each.task.answers[0]
        kind = "Kings" if effects(position, answer).fills_space else each.task.theme
        counts[kind] += 1
        turns[each.task.id] = counts[kind], each.number, each
    return [each for *_, each in sorted(turns.values(), key=lambda turn: turn[:2])][:A_LEVEL]
