"""The fields of a form, which remember what was chosen and typed."""

from collections.abc import Callable, Mapping
from typing import Any, Unpack

from ..controls import Control, choice, text
from ..protocol import Details


class Form(dict[str, Any]):
    """Making a field gives it its first value, so read it only after that."""

    def __init__(self, on_change: Callable[[], object] = lambda: None) -> None:
        self._on_change = on_change

    def choice(self, name: str, label: str, options: Mapping[Any, str]) -> Control:
        keys = list(options)
        if self.get(name, self) not in keys:
            self[name] = keys[0]

        def choose(at: int) -> None:
            self[name] = keys[at]
            self._on_change()

        at = keys.index(self[name])
        return choice(name, label, choose, options=list(options.values()), value=at)

    def text(self, name: str, label: str, **details: Unpack[Details]) -> Control:
        details["value"] = self.setdefault(name, "")
        return text(name, label, lambda typed: self.update({name: typed}), **details)
