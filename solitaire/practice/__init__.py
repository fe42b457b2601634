"""Tasks as data, sets of puzzles, and what the kit remembers for a learner."""

from .sets import PuzzleSet, load_set, puzzle_set

__all__ = ["PuzzleSet", "load_set", "puzzle_set"]
