"""Showing how far a survey has come."""

from contextlib import AbstractContextManager, nullcontext
from typing import Any


class _NoBar:
    def update(self) -> None:
        pass

    def set_description_str(self, words: str) -> None:
        pass


def progress_bar(total: int, label: str, shown: bool) -> AbstractContextManager[Any]:
    """A bar that counts deals, if tqdm is installed. TQDM_DISABLE=1 turns it off."""
    try:
        from .bars import bar_for
    except ImportError:
        shown = False
    bar = bar_for(total, label) if shown else None
    return nullcontext(_NoBar()) if bar is None else bar
