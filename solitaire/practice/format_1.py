"""What a line of a record in format 1 means today."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from ..game.catalog import NAMED
from .daily import is_daily

_KEYS = {rules.name: key for key, rules in NAMED.items()}
# Format 1 does not say how a deal was picked. These are the deals of its lessons' boards.
_IN_LESSONS = {"russian": ("16", "33", "44", "74"), "yukon": ("3",), "dnieper": ("1",)}


def upgraded(kind: str, what: str, deal: str) -> dict[str, Any]:
    """The fields of an attempt that format 1 lacks, or spells in another way."""
    if kind == "task":
        return {"what": named_id(what)}
    game = _KEYS.get(what, f"named {what}")
    if kind != "game":
        return {"game": game}
    if is_daily(game, deal):
        return {"game": game, "dealt": "daily"}
    is_chosen = not deal or deal in _IN_LESSONS.get(game, ())
    return {"game": game, "dealt": "chosen" if is_chosen else "random"}


def named_id(task: str) -> str:
    """The lessons' tasks had ids made from their wording. Each of those has a name now."""
    return _names().get(task, task)


@cache
def _names() -> dict[str, str]:
    return dict(json.loads(Path(__file__).with_name("task_names.json").read_bytes()))
