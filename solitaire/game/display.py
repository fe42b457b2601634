"""The only import from a higher layer. It lets an object ask `plots` to draw it."""

from importlib import import_module
from typing import Any


def plot(name: str, *arguments: Any, **options: Any) -> Any:
    """Call a function of `plots`, such as "figures.draw". matplotlib loads only then."""
    module, function = name.split(".")
    return getattr(import_module(f"solitaire.plots.{module}"), function)(*arguments, **options)
