"""The one widget for every activity. It carries messages in, and screens out."""

import json
from pathlib import Path
from typing import Any

import anywidget
import ipywidgets
import traitlets

from ..activities.activity import Activity
from ..save_hook import OURS
from .pictured import Pictured

_STATIC = Path(__file__).parent / "static"

# Widgets that the browser has stopped showing, as when a cell runs again. They are closed when
# the next one is made, and not at once, so that undoing a deleted cell still finds its table.
_unseen: set[Pictured] = set()


class _Line(ipywidgets.Widget):
    """The line to the browser.

    It is a plain widget because anywidget drops all messages to a widget whose script took over
    two seconds to load. On a slow machine, that would leave a table dead for good.
    """

    screen = traitlets.Unicode().tag(sync=True)  # As JSON, which is quick to compare and send.


class Host(Pictured, anywidget.AnyWidget):
    """Shows an activity, and stands in for it: `board.undo()` is `board.activity.undo()`."""

    _esm = (_STATIC / "notebook.js").read_text(encoding="utf-8")
    _css = (_STATIC / "notebook.css").read_text(encoding="utf-8")
    line = traitlets.Instance(_Line).tag(sync=True, **ipywidgets.widget_serialization)

    def __init__(self, activity: Activity) -> None:
        while _unseen:
            _unseen.pop().close()
        self.activity = activity
        self.whole: Pictured = self  # What to close when the table is shown no more.
        super().__init__(line=_Line(screen=self._screen()))
        self.line.on_msg(self._receive)
        activity.on_screen = self._send_screen

    def picture(self) -> Any:
        return self.activity.picture()

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, Any], dict[str, Any]]:
        data, metadata = super()._repr_mimebundle_()
        if task := self.activity.task:
            metadata[OURS]["task"] = task.id  # From these, the list of lessons is made.
        return data, metadata

    def open(self) -> None:
        _unseen.discard(self.whole)
        super().open()

    def _screen(self) -> str:
        return json.dumps(self.activity.screen(), separators=(",", ":"))

    def _send_screen(self) -> None:
        self.line.screen = self._screen()

    def _receive(self, _: object, message: object, buffers: object) -> None:
        match message:
            # One that was only ever shown in a box stays open: the box may be shown again.
            case {"do": "views", "open": 0, "made": int(made)} if made >= self.whole.displays > 0:
                _unseen.add(self.whole)
            case {"do": "views"}:
                _unseen.discard(self.whole)
            case _:
                self.activity.handle(message)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name == "activity":
            raise AttributeError(name)
        return getattr(self.activity, name)

    def __setattr__(self, name: str, value: object) -> None:
        is_the_activitys = isinstance(getattr(type(vars(self).get("activity")), name, 0), property)
        if is_the_activitys:
            setattr(self.activity, name, value)
        else:
            super().__setattr__(name, value)

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *(name for name in dir(self.activity) if name[0] != "_")]

    def __repr__(self) -> str:
        return repr(self.activity)
