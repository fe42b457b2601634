"""A widget that also shows as a picture, and that can be closed and shown again."""

from collections.abc import Iterator
from typing import Any

import anywidget
import ipywidgets

from ..activities.activity import Still
from ..save_hook import OURS, WIDGET_VIEW


class Pictured(ipywidgets.DOMWidget):
    """ipywidgets holds every widget until it is closed, so this one closes its parts too."""

    def __init__(self, **traits: Any) -> None:
        self.displays = 0
        super().__init__(**traits)

    def picture(self) -> Still:
        """The widget as it stands, as a still picture."""
        raise NotImplementedError

    @property
    def model_id(self) -> str:
        self.open()  # Whoever asks is about to show it, by itself or in a box.
        return super().model_id

    def open(self) -> None:
        if self.comm is None:
            for part in _parts(self):
                part.open()
            super().open()

    def close(self) -> None:
        if self.comm is not None:
            super().close()
            for part in _parts(self):
                part.close()
            # ipywidgets blanks the first of these, and would open again under the old id.
            for closed in (self, *_parts(self)):
                closed.__dict__.pop("_repr_mimebundle_", None)
                closed._model_id = None
            self.displays = 0

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, Any], dict[str, Any]]:
        data, metadata = self.picture()._repr_mimebundle_()
        self.open()
        self.displays += 1
        # anywidget knows what each kind of notebook needs, Colab's metadata included.
        live: Any = anywidget.AnyWidget._repr_mimebundle_(self)
        data[WIDGET_VIEW] = live[0][WIDGET_VIEW]
        return data, metadata | live[1] | {OURS: {"picture": True}}


def _parts(widget: ipywidgets.Widget) -> Iterator[ipywidgets.Widget]:
    """The widgets that a widget's state points at, the innermost first."""
    for name in ("layout", "style", "line", "children"):
        value = getattr(widget, name) if widget.has_trait(name) else ()
        for part in value if isinstance(value, tuple) else (value,):
            yield from _parts(part)
            yield part
