"""The former name of `solitaire.solver.hints`."""

from ..solver.hints import Guide, verdicts_after, winnable_deal

__all__ = ["Guide", "verdicts_after", "winnable_deal"]
