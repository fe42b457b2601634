"""Tasks as data, sets of puzzles, and what the kit remembers for a learner."""

from .daily import daily_deal
from .puzzles import BestMove, ReachGoal
from .sets import PuzzleSet, load_set, puzzle_set, unit_lesson
from .task_bank import bank

__all__ = [
    "BestMove",
    "PuzzleSet",
    "ReachGoal",
    "bank",
    "daily_deal",
    "load_set",
    "puzzle_set",
    "unit_lesson",
]
