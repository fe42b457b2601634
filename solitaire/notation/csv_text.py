"""Tables as files that a spreadsheet opens."""

import csv
import io
from collections.abc import Iterable, Mapping
from os import PathLike

from .files import write_file


def write_csv(
    path: str | PathLike[str], heading: Iterable[str], rows: Iterable[Mapping[str, object]]
) -> None:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(_as_text, heading))
    writer.writerows(map(_as_text, row.values()) for row in rows)
    # Without the byte order mark, Excel does not take the file for UTF-8.
    write_file(path, "\ufeff" + text.getvalue())


def _as_text(cell: object) -> object:
    """A spreadsheet would run a name such as "=1+1" as a formula; an apostrophe stops it."""
    if not isinstance(cell, str):
        return cell
    # In much of Europe, Excel starts a new cell at each semicolon.
    return ";".join(
        f"'{part}" if part.lstrip(' \t\r\n"').startswith(("=", "+", "-", "@")) else part
        for part in cell.split(";")
    )
