"""Buttons and fields as data, so that the notebook and the site draw the same ones."""

import base64
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Unpack

from ..core.limits import MAX_FILE_BYTES
from ..wording.grid import Grid
from . import protocol
from .protocol import Details


class Garbled(Exception):
    """A message that none of our own pages sends."""


class Control(NamedTuple):
    """The message `{"do": name, "value": ...}` works it. `act` is given that value."""

    kind: Any
    name: str
    label: str
    details: Details
    act: Callable[[Any], object] | None = None
    items: tuple["Control", ...] = ()

    def as_data(self) -> protocol.Control:
        items = [item.as_data() for item in self.items]
        kind, name, label, details, *_ = self
        return {"kind": kind, "name": name, "label": label, "details": details, "items": items}


class Dialog(NamedTuple):
    """Controls that lie over the table until one is used, or the player closes them."""

    title: str
    controls: Sequence[Control] = ()
    sheet: Grid | None = None
    is_summary: bool = False


def button(name: str, label: str, act: Callable[[], object], **details: Unpack[Details]) -> Control:
    return Control("button", name, label, details, lambda _: act())


def menu(name: str, label: str, *items: Control, **details: Unpack[Details]) -> Control:
    return Control("menu", name, label, details, items=items)


def entry(name: str, label: str, *items: Control, **details: Unpack[Details]) -> Control:
    """A box in a list, with words, perhaps a table, and controls of its own."""
    return Control("entry", name, label, details, items=items)


def link(name: str, label: str, notebook: str) -> Control:
    return Control("link", name, label, {"href": notebook})


def heading(label: str) -> Control:
    return Control("heading", label, label, {})


def check(name: str, label: str, is_on: bool, act: Callable[[bool], object]) -> Control:
    return Control("check", name, label, {"value": is_on}, _taking(bool, act))


def choice(
    name: str, label: str, act: Callable[[int], object], **details: Unpack[Details]
) -> Control:
    return Control(
        "choice", name, label, details, _taking(int, act, range(len(details["options"])))
    )


def slider(name: str, label: str, steps: range, at: int, act: Callable[[int], object]) -> Control:
    details: Details = {"min": steps[0], "max": steps[-1], "value": at}
    return Control("slider", name, label, details, _taking(int, act, steps))


def text(
    name: str, label: str, act: Callable[[str], object], **details: Unpack[Details]
) -> Control:
    details.setdefault("value", "")
    return Control("text", name, label, details, _taking(str, act))


def picker(name: str, label: str, cards: list[str], act: Callable[[str], object]) -> Control:
    return Control("picker", name, label, {"cards": cards}, _taking(str, act))


def upload(
    name: str, label: str, act: Callable[[bytes], object], limit: int = MAX_FILE_BYTES
) -> Control:
    """The file travels as base64. The page cuts it off one byte past `limit`."""

    take = _taking(str, lambda value: act(_decoded(value)))
    return Control("upload", name, label, {"limit": limit}, take)


def files(name: str, label: str, act: Callable[[str, bytes, int], object], limit: int) -> Control:
    """Files or a folder, chosen or dropped. `act` gets each path and content, and how many follow.

    Each file has a message of its own: that count, its path and its base64, on three lines.
    """

    def take(value: str) -> None:
        left, _, rest = value.partition("\n")
        path, _, content = rest.rpartition("\n")
        if not left.isdecimal() or len(left) > 9:
            raise Garbled
        act(path, _decoded(content), int(left))

    return Control("files", name, label, {"limit": limit}, _taking(str, take))


def _decoded(value: str) -> bytes:
    try:
        return base64.b64decode(value, validate=True)
    except ValueError:
        raise Garbled from None


def _taking(
    kind: type, act: Callable[[Any], object], among: range | None = None
) -> Callable[[object], object]:
    def checked(value: object) -> object:
        if type(value) is not kind or (among is not None and value not in among):
            raise Garbled
        return act(value)

    return checked
