"""The one widget for every activity. web/notebook.js is its other end."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import anywidget
import ipywidgets
import traitlets

from ..activities.loop import Activity
from ..activities.protocol import Screen
from ..save_hook import OURS, WIDGET_VIEW
from ..scene.picture import DRAWING

_STATIC = Path(__file__).parent / "static"

# Widgets that the browser has stopped showing, as when a cell runs again. They are closed when
# the next one is made, and not at once, so that undoing a deleted cell still finds its table.
_unseen: set["Widget"] = set()


class _Line(ipywidgets.Widget):
    """The line to the browser.

    It is a plain widget because anywidget drops all messages to a widget whose script took over
    two seconds to load. On a slow machine, that would leave a table dead for good.
    """

    screen = traitlets.Unicode().tag(sync=True)  # As JSON, which is quick to compare and send.


class Widget(anywidget.AnyWidget):
    """It also shows as a picture, and it can be closed and shown again."""

    _esm = (_STATIC / "notebook.js").read_text(encoding="utf-8")
    _css = (_STATIC / "notebook.css").read_text(encoding="utf-8")
    line = traitlets.Instance(_Line).tag(sync=True, **ipywidgets.widget_serialization)
    beside = traitlets.Instance(ipywidgets.Widget, allow_none=True).tag(
        sync=True, **ipywidgets.widget_serialization
    )

    def __init__(self, activity: Activity, beside: "Widget | None" = None) -> None:
        """A workshop has its board `beside` it."""
        while _unseen:
            _unseen.pop().close()
        self.activity, self._displays = activity, 0
        self._is_beside = False
        if beside:
            beside._is_beside = True
        super().__init__(line=_Line(), beside=beside)
        self.line.on_msg(self._receive)
        activity.loop.on_screen = self._send_screen
        activity.loop.update()

    def _send_screen(self, screen: Screen) -> None:
        self.line.screen = json.dumps(screen, separators=(",", ":"))

    def _receive(self, _: object, message: object, buffers: object) -> None:
        match message:
            # The last view has gone. If only a box ever showed us, stay open: it may again.
            case {"do": "views", "open": 0, "made": int(made)} if made >= self._displays > 0:
                _unseen.update(() if self._is_beside else [self])
            case {"do": "views"}:
                _unseen.discard(self)
            case _:
                self.activity.loop.handle(message)

    @property
    def model_id(self) -> str:
        self.open()  # Whoever asks is about to show it, by itself or in a box.
        return super().model_id

    def open(self) -> None:
        _unseen.discard(self)
        if self.comm is None:
            for part in _parts(self):
                part.open()
            super().open()

    def close(self) -> None:
        """ipywidgets holds every widget until it is closed, so this closes its parts too."""
        if self.comm is not None:
            super().close()
            for part in _parts(self):
                part.close()
            # Closing a widget hides its way of showing itself, and keeps its id. Undo both, so
            # that it can open again as a new widget.
            for closed in (self, *_parts(self)):
                closed.__dict__.pop("_repr_mimebundle_", None)
                closed._model_id = None
            self._displays = 0

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, Any], dict[str, Any]]:
        data, metadata = self.activity.still()._repr_mimebundle_()
        metadata.pop(DRAWING, None)  # The site draws the live table instead.
        self.open()
        self._displays += 1
        # anywidget knows what each kind of notebook needs, Colab's metadata included.
        live: Any = super()._repr_mimebundle_()
        data[WIDGET_VIEW] = live[0][WIDGET_VIEW]
        return data, metadata | live[1] | {OURS: {"picture": True}}


def _parts(widget: ipywidgets.Widget) -> Iterator[ipywidgets.Widget]:
    """The widgets that a widget's state points at, the innermost first."""
    for name in ("layout", "line", "beside"):
        if widget.has_trait(name) and (part := getattr(widget, name)):
            yield from _parts(part)
            yield part
