"""What all our widgets share: a picture for when no kernel runs, and a tidy end."""

from collections.abc import Iterator
from html import escape
from typing import Any

import ipywidgets
from IPython.core.getipython import get_ipython

from ..drawing.picture import Picture
from ..save_hook import OURS, WIDGET_VIEW

STILL = "Run the cell to bring this picture to life."

# For each notebook cell, the run that it is on and the widgets which that run made.
_made_by: dict[str, tuple[str, list["KitWidget"]]] = {}


class KitWidget(ipywidgets.VBox):
    children: tuple[ipywidgets.Widget, ...]

    def __init__(self) -> None:
        super().__init__()
        self.add_class("sol-kit")
        self._cell, run = _running_cell()
        self._shown_elsewhere = False
        if self._cell:
            last_run, widgets = _made_by.get(self._cell, (run, []))
            if last_run != run:
                _retire(widgets)
            _made_by[self._cell] = run, [*widgets, self] if last_run == run else [self]

    def picture(self) -> Picture:
        """The widget as it stands, as a still picture."""
        raise NotImplementedError

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, Any], dict[str, Any]]:
        self._shown_elsewhere |= _running_cell()[0] != self._cell
        data, metadata = self.picture()._repr_mimebundle_()
        if self.comm:
            data[WIDGET_VIEW] = {"version_major": 2, "version_minor": 0, "model_id": self.model_id}
        return data, metadata | {OURS: {"picture": True}}

    def close(self) -> None:
        """Close the parts too: ipywidgets holds on to every widget until it is closed."""
        if self.comm is None:
            return
        parts = list(_parts(self))
        super().close()
        del self._repr_mimebundle_  # ipywidgets blanks it, but a picture can still be shown.
        for part in parts:
            part.close()


def _parts(widget: ipywidgets.Widget) -> Iterator[ipywidgets.Widget]:
    for child in getattr(widget, "children", ()):
        yield child
        yield from _parts(child)
    yield from (getattr(widget, name) for name in ("layout", "style") if widget.has_trait(name))


def _running_cell() -> tuple[str, str]:
    """The id of the cell being run and of this run of it; empty outside a notebook."""
    kernel = getattr(get_ipython(), "kernel", None)
    request = kernel.get_parent() if kernel else {}
    return request.get("metadata", {}).get("cellId", ""), request.get("msg_id", "")


def _retire(widgets: list[KitWidget]) -> None:
    """Free what an earlier run of a cell made, unless another cell still shows it."""
    shell: Any = get_ipython()
    for widget in widgets:
        if widget._shown_elsewhere:
            continue
        widget.close()
        # IPython also keeps every cell's result, as Out[7] and _7, and its picture.
        for count in [count for count, kept in shell.user_ns["Out"].items() if kept is widget]:
            for names in (shell.user_ns, shell.user_ns_hidden):
                names.pop(f"_{count}", None)
            del shell.user_ns["Out"][count]
            getattr(shell.history_manager, "outputs", {}).pop(count, None)


def row(*children: ipywidgets.Widget) -> ipywidgets.HBox:
    """Controls side by side, wrapping on a narrow screen."""
    return ipywidgets.HBox(children).add_class("sol-row")


def as_html(text: str, tag: str = "div", css: str = "") -> str:
    """Words for an HTML widget, which stay words whatever they hold."""
    return f'<{tag} class="mathjax_ignore {css}">{escape(text)}</{tag}>'
