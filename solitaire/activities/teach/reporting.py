"""The class's report, from files that are dropped on the page."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from ...classroom.arrivals import File, unpacked
from ...classroom.folder import ClassFolder
from ...classroom.report import ClassReport
from ...classroom.report_tables import COLUMNS
from ...core.errors import LimitError, SolitaireError
from ...practice import draft
from ...practice.record import MAX_RECORD_BYTES
from ...practice.sets import PuzzleSet
from ...scene.picture import Picture
from ...wording.grid import Grid
from ...wording.words import counted
from ..controls import Control, button, entry, files
from ..loop import Loop, Status
from .form import Form


class Reporting:
    """The files stay in memory, and are never stored."""

    def __init__(self, loop: Loop) -> None:
        self._loop, self._form = loop, Form()
        self._clear()

    def entries(self) -> list[Control]:
        drop = files("files", "Drop files, a folder or a zip here", self._take, MAX_RECORD_BYTES)
        if not self._report:
            return [entry("drop", "", drop, is_wide=True)]
        table = self._form.choice("table", "Table", {each: each.capitalize() for each in COLUMNS})
        return [
            entry("drop", "", drop, is_wide=True),
            entry(
                "tables",
                "",
                table,
                button("csv", "Download as CSV", self._download),
                button("clear", "Start again", self._start_again),
                is_wide=True,
            ),
        ]

    def _clear(self) -> None:
        self._files: list[File] = []
        self._arriving: list[File] = []
        self._report: ClassReport | None = None
        self.sheets: list[Grid] = []
        self.chart: Picture | None = None

    def _start_again(self) -> None:
        self._clear()
        self._loop.say(Status("The report is empty again."))

    def _take(self, path: str, content: bytes, left: int) -> None:
        """Later files add to the earlier ones, even if they have the same names."""
        taken = {each.path for each in self._files + self._arriving}
        copies = (f"{count}/{path}" if count > 1 else path for count in range(1, len(taken) + 2))
        path = next(each for each in copies if each not in taken)
        self._arriving.append(File(path, len(content), partial(bytes, content)))
        if left:
            return self._loop.say(Status(f"Reading… {counted(left, 'file')} to go."), *self.sheets)
        new, self._arriving = self._arriving, []
        if any(each.size > MAX_RECORD_BYTES and each.path.lower().endswith(".zip") for each in new):
            raise LimitError(f"Here a zip can have {MAX_RECORD_BYTES:,} bytes. Unpack it first.")
        with self._loop.thinking():
            folder = ClassFolder(unpacked(self._files + new))
            # Hand-ins of today name their set. For others, the teacher's own is the best guess.
            own = PuzzleSet(()) if folder.codes or not draft.ids() else draft.as_set()
            report = ClassReport(folder, own, None)
        self._files, self._report, self.chart = self._files + new, report, None
        with suppress(SolitaireError):
            self.chart = report.chart()
        (title, (about,)), *parts = report.parts()
        self.sheets = [sheet for heading, each in parts for sheet in _as_sheets(heading, each)]
        self._loop.say(Status(f"{title}. {about}"), *self.sheets)

    def _download(self) -> None:
        assert self._report
        name = f"{self._form['table']}.csv"
        self._loop.hand_over(self._report.csv(name[:-4]), f"Your browser is saving {name}.", name)


def _as_sheets(heading: str, parts: list[str | Grid]) -> list[Grid]:
    """The heading is the first one's caption, and each sentence is a note under a table."""
    sheets = [] if isinstance(parts[0], Grid) else [Grid((), ())]
    for part in parts:
        if isinstance(part, Grid):
            sheets.append(part)
        else:
            sheets[-1] = replace(sheets[-1], note=f"{sheets[-1].note}\n{part}".strip())
    return [replace(sheets[0], caption=heading), *sheets[1:]]
