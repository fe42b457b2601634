"""The switches that a learner sets once, for every table."""

from collections.abc import Callable
from functools import partial

from ..practice.learners import store
from .controls import Control, check

_SWITCHES = {  # Each with its label, and how it starts out.
    "tap to move": ("One tap moves a card", True),
    "autoplay": ("Send safe cards home", True),
    "legal moves": ("Show all legal moves", False),
    "four colors": ("Four-color suits", False),
    "large indices": ("Large ranks and suits", False),
}


def settings() -> dict[str, bool]:
    chosen = {each.key: not each.value.get("off") for each in reversed(store().kept("setting"))}
    return {name: chosen.get(name, usual) for name, (_, usual) in _SWITCHES.items()}


def set_switch(name: str, is_on: bool) -> None:
    store().set(name, {"off": "yes" * (not is_on)})


def switch(name: str, is_on: bool, act: Callable[[bool], object] | None = None) -> Control:
    return check(name, _SWITCHES[name][0], is_on, act or partial(set_switch, name))


def switches(*names: str) -> list[Control]:
    chosen = settings()
    return [switch(name, chosen[name]) for name in names]
