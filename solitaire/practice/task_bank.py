"""The bank of tasks, as tools/mine_tasks.py wrote it: one line of JSON for each task."""

import json
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from ..core.moves import Move
from ..game.catalog import GAMES, key_among
from ..game.position import Position
from ..game.rules import Rules
from .puzzles import BestMove

FOLDER = Path(__file__).with_name("banks")
BANKED = ("russian", "yukon", "dnieper")
LEVELS = range(1, 6)
ARRANGEMENTS = 400  # Of the hidden cards, on which each move was judged.


def bank(game: Rules | str) -> tuple[BestMove, ...]:
    """All the tasks for "russian", "yukon" or "dnieper", the easiest level first."""
    return tuple(entry.task for entry in entries(bank_key(game)).values())


def bank_key(game: Rules | str) -> str:
    return key_among(BANKED, game, "The bank has tasks for")


class Entry:
    """A line of the bank. Reading its cards takes time in a browser, so that waits for `task`."""

    def __init__(self, game: str, fields: dict[str, Any]) -> None:
        self.game, self._fields = game, fields
        self.id: str = fields["id"]
        self.level: int = fields["level"]
        self.theme: str = fields["theme"]

    @cached_property
    def task(self) -> BestMove:
        fields = self._fields
        position = Position.from_text(fields["position"], GAMES[self.game])
        return BestMove(
            position,
            tuple(map(position.checked, fields["answers"])),
            fields["why"],
            self.theme,
            self.level,
            winnable={position.checked(move): share for move, share in fields["winnable"].items()},
            faults={position.checked(move): words for move, words in fields["faults"].items()},
            line=_checked_line(position, fields["line"]),
        )


def _checked_line(position: Position, moves: list[str]) -> tuple[Move, ...]:
    line = []
    for typed in moves:
        line.append(position.checked(typed))
        position = position.play(line[-1])
    return tuple(line)


def as_line(task: BestMove, deal: int) -> str:
    fields = {
        "id": task.id,
        "deal": deal,
        "level": task.level,
        "theme": task.theme,
        "position": task.position.to_text(),
        "answers": list(map(str, task.answers)),
        "why": task.why,
        "winnable": {str(move): share for move, share in task.winnable.items()},
        "faults": {str(move): words for move, words in task.faults.items()},
        "line": list(map(str, task.line)),
    }
    return json.dumps(fields, ensure_ascii=False, separators=(",", ":")) + "\n"


@cache
def entries(game: str) -> dict[str, Entry]:
    """By id."""
    lines = (FOLDER / f"{game}.jsonl").read_text(encoding="utf-8").splitlines()
    return {fields["id"]: Entry(game, fields) for fields in map(json.loads, lines)}


@cache
def themes_in(game: str) -> list[str]:
    return sorted({entry.theme for entry in entries(game).values()})


def as_in_bank(task: BestMove) -> BestMove:
    """A set's file leaves out how each move fares. If the task is the bank's, that comes back."""
    for game in BANKED:
        if task.position.rules == GAMES[game] and (entry := entries(game).get(task.id)):
            return entry.task if entry.task == task else task
    return task
