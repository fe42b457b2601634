"""A progress bar that leaves nothing behind, in a terminal or a notebook."""

import io
import sys
from html import escape
from typing import Any

from tqdm import tqdm

from .stopping import notebook_shell

_WORDS = "{desc}: {n:,} of {total:,} deals, {remaining} left"


def bar_for(total: int, label: str) -> tqdm | None:
    """A bar that counts deals, or None if nobody would see it, as in a log file."""
    options = {"total": total, "desc": label, "unit": " deals", "leave": False, "miniters": 1}
    if notebook_shell():
        return _NotebookBar(file=io.StringIO(), **options)
    if sys.stderr is not None and sys.stderr.isatty():
        return tqdm(delay=0.5, **options)
    return None


class _NotebookBar(tqdm):
    """Draws in one output, and empties it at the end.

    tqdm's own bars do not suit a saved notebook: the plain one is red text that differs on every
    run, and the widget turns into an error message when the notebook is opened again.
    """

    _output: Any = None

    def display(self, msg: str | None = None, pos: int | None = None) -> bool:
        if self._output is None:
            self._output = sys.modules["IPython"].display.display({}, raw=True, display_id=True)
        self._output.update({} if msg == "" else self._bundle(), raw=True)
        return True

    def _bundle(self) -> dict[str, str]:
        meter = self.format_dict | {"bar_format": _WORDS}
        words = self.format_meter(**meter).removesuffix(", ? left")
        bar = f'<progress value="{self.n}" max="{self.total}"></progress>'
        return {"text/plain": words, "text/html": f"{bar} {escape(words)}"}
