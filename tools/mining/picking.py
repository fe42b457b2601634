"""Choosing the bank from all the tasks that were found."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from solitaire.practice.puzzles import BestMove
from solitaire.practice.task_bank import LEVELS

from .judging import Moment

MOST_A_LEVEL = 90


class Found(NamedTuple):
    task: BestMove
    moment: Moment


def picked(by_deal: Iterable[list[Found]]) -> list[Found]:
    """By level. The trainer serves a level in this order, so its themes take turns."""
    found = [each for tasks in by_deal for each in _one_for_each_trap(tasks)]
    return [
        each
        for level in LEVELS
        for each in _varied(one for one in found if one.task.level == level)[:MOST_A_LEVEL]
    ]


def _one_for_each_trap(tasks: list[Found]) -> Iterable[Found]:
    """A wrong move may stay on offer for several turns. The hardest of those tables is kept."""
    kept: dict[object, Found] = {}
    for each in sorted(tasks, key=lambda each: -each.task.level):
        trap = each.moment.wrong[0]
        kept.setdefault(trap.card, each)
    return kept.values()


def _varied(found: Iterable[Found]) -> list[Found]:
    """Within a theme, a choice between just two moves comes last: a guess is right too often."""
    turns, counts = {}, Counter[str]()
    ordered = sorted(found, key=lambda each: len(each.moment.winnable) == 2)
    for each in ordered:
        counts[each.task.theme] += 1
        turns[each.task.id] = counts[each.task.theme]
    return sorted(ordered, key=lambda each: turns[each.task.id])
