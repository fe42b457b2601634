"""The former name of `solitaire.solver.solving`."""

from ..solver.solving import Solution, check_budget, decide, solve, warm_up

__all__ = ["Solution", "check_budget", "decide", "solve", "warm_up"]
