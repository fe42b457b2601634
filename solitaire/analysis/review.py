"""The former name of `solitaire.solver.review`."""

from ..solver.review import Review, review

__all__ = ["Review", "review"]
