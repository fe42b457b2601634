"""Runs a reader's cells on the site. web/site/cell-worker.js is the other end.

A cell is the reader's own code, so it runs in a sandbox, apart from the page and its tables.
"""

import ast
import base64
import json
import linecache
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout, suppress
from functools import partial
from importlib import import_module
from itertools import count
from pathlib import Path
from typing import Any

from ..activities.board.board import Board
from ..activities.board.real_table import RealTable
from ..core.errors import LimitError, SolitaireError
from ..practice.learners import store
from ..surveys.stopping import site_cell
from .calls import Shown
from .cell_needs import needed_by
from .cell_output import Bar, Output, Printed, bundle_of, error_in, file_of
from .site import Host, parts_of

MAX_SHOWN = 100
_MAX_FILES, _MAX_FILE_BYTES = 10, 20_000_000


class CellHost(Host):
    def __init__(
        self, address: str, post: Callable[[str, bool], object], on_busy: Callable[[bool], object]
    ) -> None:
        super().__init__(address, post, on_busy)
        self._names: dict[str, Any] = {"__name__": "__main__", "display": self._display}
        self._names["sol"] = import_module("solitaire")
        self._ran: dict[
            str, tuple[str, int]
        ] = {}  # Each cell's last whole run: its text, and when.
        self._tables_of: dict[str, list[int]] = {}
        self._clock = count()
        self._cell, self._shown, self._memos = "", 0, ""

    def to_run(self, cells: str) -> str:
        """Takes each cell's name and text, up to the one to run. Gives the names to run, in order.

        A cell that is needed runs if it is new or changed, or if one that it needs has run since.
        """
        names, sources = zip(*json.loads(cells), strict=True)
        last = len(names) - 1
        due: list[int] = []
        for at in needed_by(sources[last], sources[:last]):
            source, when = self._ran.get(names[at], (None, 0))
            if source != sources[at] or any(
                before in due or self._ran[names[before]][1] > when
                for before in needed_by(sources[at], sources[:at])
            ):
                due.append(at)
        return json.dumps([names[at] for at in (*due, last)])

    def run(self, cell: str, source: str, memos: str) -> bool:
        """True if it ran to its end. With a list of `memos`, its boards go on with their games."""
        self._ran.pop(cell, None)
        for table in self._tables_of.pop(cell, ()):
            del self._tables[table]
        self._cell, self._shown, self._memos = cell, 0, memos
        self._printed, files = Printed(self._output), _files()
        try:
            with (
                redirect_stdout(self._printed),
                redirect_stderr(self._printed),
                site_cell(partial(Bar, self._output)),
            ):
                if (result := self._execute(source)) is not None:
                    self._display(result)
            self._ran[cell] = source, next(self._clock)
        except BaseException as error:  # Even `exit()` only ends the cell.
            self._printed.flush()
            self._output(error_in(cell, error))
        self._printed.flush()
        for path in [path for path, _ in sorted(_files() - files)][:_MAX_FILES]:
            self._output({"file": [path.name, base64.b64encode(path.read_bytes()).decode()]})
        return cell in self._ran

    def _execute(self, source: str) -> object:
        """As in Jupyter, the result is that of the last line, unless a semicolon ends it."""
        file = file_of(self._cell)
        linecache.cache[file] = len(source), None, source.splitlines(keepends=True), file
        module = ast.parse(source, file)
        last = module.body[-1] if module.body else None
        if not isinstance(last, ast.Expr) or source.rstrip().endswith(";"):
            exec(compile(module, file, "exec"), self._names)
            return None
        exec(compile(ast.Module(module.body[:-1], []), file, "exec"), self._names)
        return eval(compile(ast.Expression(last.value), file, "eval"), self._names)

    def _display(self, *things: object) -> None:
        self._printed.flush()
        for thing in things:
            self._shown += 1
            if self._shown > MAX_SHOWN:
                raise LimitError(f"A cell can show at most {MAX_SHOWN} things.")
            if isinstance(thing, Shown):
                self._show_table(thing.activity)
            else:
                self._output(bundle_of(thing))

    def _show_table(self, activity: Any) -> None:
        tables, parts = self._tables_of.setdefault(self._cell, []), parts_of(activity)
        if (memos := json.loads(self._memos)) is not None:
            _go_on(parts[-1], next(iter(memos[len(tables) :]), ""))
        tables.append(table := next(self._clock))
        self._output({"table": table, "parts": len(parts)})
        self.set_up(table, activity)

    def _output(self, output: Output) -> None:
        self._post(json.dumps({"cell": self._cell, "output": output}, default=str), True)


def _go_on(activity: object, memo: str) -> None:
    """With the game that the table had before, or else with an unfinished one of its deal."""
    if isinstance(activity, Board) and (kept := store().kept("game", memo.partition(" ")[2])):
        with suppress(SolitaireError):
            activity.reopen(kept[0])
    elif isinstance(activity, Board | RealTable):
        activity.resume()


def _files() -> set[tuple[Path, int]]:
    """Those that cells have saved, each with its time. The page offers new ones as downloads."""
    found = {path: path.stat() for path in Path().iterdir() if path.is_file()}
    return {(path, it.st_mtime_ns) for path, it in found.items() if it.st_size <= _MAX_FILE_BYTES}
