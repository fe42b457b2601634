"""What a cell on the site shows. web/site/output.js draws each of these."""

import io
import traceback
from collections.abc import Callable
from pprint import pformat
from time import monotonic
from typing import Any, Self

from ..core.errors import SolitaireError

Output = dict[str, Any]
Show = Callable[[Output], None]

MAX_LINES, MAX_LETTERS = 2_000, 200_000
_FOR_JUPYTER = ("matplotlib", "numpy", "pandas", "solitaire.plots", "solitaire.classroom")


def bundle_of(thing: Any) -> Output:
    """The forms that Jupyter would ask a thing for. The page draws a picture from its data."""
    data: dict[str, Any] = {}
    metadata: dict[str, Any] = {}
    if hasattr(type(thing), "_repr_mimebundle_"):
        found = thing._repr_mimebundle_(include=None, exclude=["image/png"])
        data, metadata = found if isinstance(found, tuple) else (found, {})
    elif hasattr(type(thing), "_repr_html_"):
        data = {"text/html": thing._repr_html_()}
    text = data.get("text/plain") or pformat(thing, sort_dicts=False, compact=True)
    cut = "…" * (len(text) > MAX_LETTERS)
    return {"data": data | {"text/plain": text[:MAX_LETTERS] + cut}, "metadata": metadata}


def error_in(cell: str, error: BaseException) -> Output:
    """One sentence, and the line of this cell that led to it."""
    places = [(each.filename, each.lineno) for each in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno))
    line = next((line for file, line in reversed(places) if file == file_of(cell)), None)
    words = f"Line {line}: {_sentence(error)}" if line else _sentence(error)
    file, deepest = next((p for p in reversed(places) if p[0].startswith("<cell ")), ("", 0))
    if file not in ("", file_of(cell)):
        words += f" That was in line {deepest} of another cell."
    return {"error": words, "line": line}


def file_of(cell: str) -> str:
    return f"<cell {cell}>"


def _sentence(error: BaseException) -> str:
    match error:
        case KeyboardInterrupt():
            words = str(error) or "Stopped"
        case SolitaireError():
            words = str(error)
        case ModuleNotFoundError(name=str(name)) if name.startswith(_FOR_JUPYTER):
            words = "This needs a library that a browser lacks. It works in a Jupyter notebook"
        case EOFError():
            words = "A cell here cannot ask for input(). Put the value in the code"
        case _:
            # Python's own last line, which may add "Did you mean...?"
            lines = traceback.TracebackException.from_exception(error).format_exception_only()
            words = next((line for line in lines if line[:1] != " "), "").strip()
    words = words[:1_000] + "." * (not words.endswith((".", "?", "!")))
    return " ".join([words, *map(str, getattr(error, "__notes__", ()))])


class Printed(io.TextIOBase):
    """Stands in for `sys.stdout`. An endless loop may print for ever, so there is a limit."""

    def __init__(self, show: Show) -> None:
        self._show, self._waiting, self._lines, self._letters = show, "", 0, 0

    def write(self, text: str) -> int:
        if self._lines < MAX_LINES and self._letters < MAX_LETTERS:
            self._waiting += text[: MAX_LETTERS - self._letters]
            self._letters += len(text)
            self._lines += text.count("\n")
            if self._lines >= MAX_LINES or self._letters >= MAX_LETTERS:
                self._waiting += "\n… The rest is not shown.\n"
            if "\n" in text or "\n" in self._waiting[-1:]:
                self.flush()
        return len(text)

    def flush(self) -> None:
        if self._waiting:
            text, self._waiting = self._waiting, ""
            self._show({"printed": text})


class Bar:
    """A survey's progress. It has the few methods of tqdm's bar that a survey calls."""

    def __init__(self, show: Show, total: int, label: str) -> None:
        self._show, self._total, self._label = show, total, label
        self._done, self._began, self._shown = 0, monotonic(), 0.0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._show({"progress": None})

    def set_description_str(self, label: str) -> None:
        self._label = label

    def update(self) -> None:
        self._done += 1
        if (now := monotonic()) - self._shown > 0.1:
            self._shown, left = now, (now - self._began) * (self._total / self._done - 1)
            words = f"{self._label}: {self._done:,} of {self._total:,} deals"
            words += f", {left:,.0f} s left" if now - self._began > 1 else ""
            self._show({"progress": [self._done / self._total, words]})
