"""How a table or a survey gets its picture, though it knows nothing of matplotlib."""

from collections.abc import Callable
from typing import Any, Generic, ParamSpec

P = ParamSpec("P")


class Drawing(Generic[P]):
    """A picture that a lower layer asks for. `hosts/pictures.py` says which function draws it."""

    load: Callable[[], None]  # Imports that file. It waits for the first picture, since it is slow.

    def drawn_by(self, draw: Callable[P, Any]) -> None:
        self._draw = draw

    def __call__(self, *arguments: P.args, **options: P.kwargs) -> Any:
        Drawing.load()
        return self._draw(*arguments, **options)
