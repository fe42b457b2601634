"""Buttons and fields as data, so that the notebook and the site draw the same ones."""

import base64
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from ..core.limits import MAX_FILE_BYTES


class Garbled(Exception):
    """A message that none of our own pages sends."""


@dataclass(frozen=True)
class Control:
    """The message `{"do": name, "value": ...}` works it. `act` is given that value."""

    kind: str
    name: str
    label: str
    act: Callable[[Any], object] | None = None
    details: dict[str, Any] = field(default_factory=dict)
    items: tuple["Control", ...] = ()  # Of a menu.

    def as_data(self) -> dict[str, Any]:
        items = {"items": [item.as_data() for item in self.items]} if self.items else {}
        return {"kind": self.kind, "name": self.name, "label": self.label, **self.details, **items}


def flattened(controls: Iterable[Control]) -> Iterator[Control]:
    for control in controls:
        yield control
        yield from control.items


def button(name: str, label: str, act: Callable[[], object], **details: Any) -> Control:
    """Details: `disabled`, `pressed`, an `icon`, and a `look` such as "primary"."""
    return Control("button", name, label, lambda _: act(), details)


def menu(name: str, label: str, *items: Control, **details: Any) -> Control:
    return Control("menu", name, label, details=details, items=items)


def link(name: str, label: str, href: str) -> Control:
    """A link to a notebook, which the site turns into one to its page."""
    return Control("link", name, label, details={"href": href})


def heading(label: str) -> Control:
    return Control("heading", label, label)


def check(name: str, label: str, value: bool, act: Callable[[bool], object]) -> Control:
    return Control("check", name, label, _taking(bool, act), {"value": value})


def choice(
    name: str,
    label: str,
    options: list[str],
    value: int,
    act: Callable[[int], object],
    **details: Any,
) -> Control:
    """Its value is an index into `options`."""
    details |= {"options": options, "value": value}
    return Control("choice", name, label, _taking(int, act, range(len(options))), details)


def slider(
    name: str, label: str, steps: range, value: int, act: Callable[[int], object]
) -> Control:
    details = {"min": steps[0], "max": steps[-1], "value": value}
    return Control("slider", name, label, _taking(int, act, steps), details)


def text(
    name: str, label: str, value: str, act: Callable[[str], object], **details: Any
) -> Control:
    """Details: `placeholder`, `disabled`, `lines`, the words of a `submit` button, and `live`
    for a field that is sent at each keystroke.
    """
    return Control("text", name, label, _taking(str, act), {"value": value, **details})


def upload(
    name: str, label: str, act: Callable[[bytes], object], limit: int = MAX_FILE_BYTES
) -> Control:
    """The file travels as base64. The page cuts it off one byte past `limit`."""

    def decode(value: str) -> None:
        try:
            content = base64.b64decode(value, validate=True)
        except ValueError:
            raise Garbled from None
        act(content)

    return Control("upload", name, label, _taking(str, decode), {"limit": limit})


def _taking(
    kind: type, act: Callable[[Any], object], among: range | None = None
) -> Callable[[object], object]:
    def checked(value: object) -> object:
        if type(value) is not kind or (among is not None and value not in among):
            raise Garbled
        return act(value)

    return checked
