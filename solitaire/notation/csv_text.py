"""Tables as files that a spreadsheet opens."""

import csv
import io
import re
from collections.abc import Iterable, Mapping
from os import PathLike

from .files import write_file

_EXCEL_DIGITS = 15  # It rounds a number that has more.
# Text that it would turn into a number or a date: 007, 123e45678901, 1/2, 50%.
_LIKE_A_NUMBER = re.compile(r"[.,]?\d[\d.,:/ -]*+([eE][-+]?\d+|%)?")
_DAY = re.compile(r"\d{4}-\d\d-\d\d")  # This one is meant as a date.


def write_csv(
    path: str | PathLike[str], heading: Iterable[str], rows: Iterable[Mapping[str, object]]
) -> None:
    write_file(path, csv_text(heading, rows))


def csv_text(heading: Iterable[str], rows: Iterable[Mapping[str, object]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(_as_text, heading))
    writer.writerows(map(_as_text, row.values()) for row in rows)
    # Without the byte order mark, Excel does not take the file for UTF-8.
    return "\ufeff" + text.getvalue()


def _as_text(cell: object) -> object:
    """An apostrophe goes before whatever a spreadsheet would run, or change."""
    if isinstance(cell, int) and len(str(cell).strip("-0")) > _EXCEL_DIGITS:
        return f"'{cell}"
    if not isinstance(cell, str):
        return cell
    # In much of Europe, Excel starts a new cell at each semicolon.
    return ";".join(f"'{part}" if _is_at_risk(part) else part for part in cell.split(";"))


def _is_at_risk(text: str) -> bool:
    text = text.lstrip(' \t\r\n"').rstrip()
    if text.startswith(("=", "+", "-", "@")):  # A formula.
        return True
    return bool(_LIKE_A_NUMBER.fullmatch(text)) and not _DAY.fullmatch(text)
