"""The picture that stands in for a live table when no kernel runs."""

from ..activities.frames import Frame
from .figures import Panel, picture_of
from .picture import Picture

FOOTER = "A still picture. Run the cell to play."


def picture_of_stills(frames: list[Frame]) -> Picture:
    return picture_of([Panel(each.table, each.marks, each.caption) for each in frames], FOOTER)
