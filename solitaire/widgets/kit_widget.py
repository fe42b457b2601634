"""What all our widgets share: a picture for when no kernel runs, and a tidy end."""

from collections.abc import Iterator
from html import escape
from typing import Any

import ipywidgets
from IPython.core.getipython import get_ipython

from ..plots.picture import Picture
from ..save_hook import OURS, WIDGET_VIEW

STILL = "Run the cell to bring this picture to life."

# For each open widget: the notebook cells that made or show it, and which run of the cell did.
_used_by: dict["KitWidget", dict[str, str]] = {}


class KitWidget(ipywidgets.VBox):
    children: tuple[ipywidgets.Widget, ...]

    def __init__(self) -> None:
        super().__init__()
        self.add_class("sol-kit")
        _note_use(self)

    def picture(self) -> Picture:
        """The widget as it stands, as a still picture."""
        raise NotImplementedError

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, Any], dict[str, Any]]:
        data, metadata = self.picture()._repr_mimebundle_()
        if self.comm:
            _note_use(self)
            data[WIDGET_VIEW] = {"version_major": 2, "version_minor": 0, "model_id": self.model_id}
        return data, metadata | {OURS: {"picture": True}}

    def close(self) -> None:
        """Close the parts too: ipywidgets holds on to every widget until it is closed."""
        if self.comm is None:
            return
        _used_by.pop(self, None)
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


def _note_use(widget: KitWidget) -> None:
    """Note that the running cell uses a widget, and free those that only its earlier runs used."""
    kernel = getattr(get_ipython(), "kernel", None)
    request = kernel.get_parent() if kernel else {}
    if not (cell := request.get("metadata", {}).get("cellId")):
        return
    run = _used_by.setdefault(widget, {})[cell] = request["msg_id"]
    for other, cells in list(_used_by.items()):
        if cells.get(cell, run) != run:
            del cells[cell]
            if not cells:
                other.close()
                _forget_result(other)


def disown(part: KitWidget) -> None:
    """Leave a widget's closing to the one that holds it."""
    _used_by.pop(part, None)


def _forget_result(widget: KitWidget) -> None:
    """IPython keeps every cell's result, as Out[7] and _7, and its picture too."""
    shell: Any = get_ipython()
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
