"""The pictures that stand in for a live table when no kernel runs: one frame, or a filmstrip."""

from dataclasses import replace

from ..activities.frames import Frame
from ..game.view import view_of
from .figures import Panel, picture_of
from .picture import Picture


def picture_of_stills(frames: list[Frame], footer: str = "") -> Picture:
    # Views are drawn, so that not even the picture's text gives a hidden card away.
    panels = [
        Panel(table if marks and marks.ghosts else view_of(table), marks, caption)
        for table, caption, marks, _ in frames
    ]
    picture = picture_of(panels, footer if len(frames) == 1 else "")
    # A lesson stores dozens of these, and has to stay small enough for GitHub to show.
    return replace(picture, dpi=120 if len(frames) == 1 else 100)
