"""The bank of tasks, as tools/mine_tasks.py wrote it: one line of JSON for each task."""

import json
import re
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from ..core.moves import Move
from ..game.catalog import GAMES, key_among
from ..game.position import Position
from ..game.rules import Rules
from .puzzles import BestMove

FOLDER = Path(__file__).with_name("banks")
RETIRED = FOLDER / "retired.jsonl"  # Tasks of earlier banks, which records may still name.
BANKED = ("russian", "yukon", "dnieper")
LEVELS = range(1, 6)
ARRANGEMENTS = 200  # Of the hidden cards, on which each move was judged.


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

        def by_move(key: str) -> dict[Move, Any]:
            return {position.checked(move): each for move, each in fields.get(key, {}).items()}

        return BestMove(
            position,
            tuple(map(position.checked, fields["answers"])),
            fields["why"],
            self.theme,
            self.level,
            fields.get("question", BestMove.question),
            winnable=by_move("winnable"),
            faults=by_move("faults"),
            line=_checked_line(position, fields.get("line", [])),
            merits=by_move("merits"),
            is_line="question" in fields,
        )


def _checked_line(position: Position, moves: list[str]) -> tuple[Move, ...]:
    line = []
    for typed in moves:
        line.append(position.checked(typed))
        position = position.play(line[-1])
    return tuple(line)


def as_line(task: BestMove, number: int) -> str:
    fields = {
        "id": task.id,
        "number": number,
        "level": task.level,
        "theme": task.theme,
        "position": task.position.to_text(),
        "answers": list(map(str, task.answers)),
        "why": task.why,
        "winnable": {str(move): share for move, share in task.winnable.items()},
        "faults": {str(move): words for move, words in task.faults.items()},
        "line": list(map(str, task.line)),
        "merits": {str(move): words for move, words in task.merits.items()},
    }
    fields |= {"question": task.question} if task.is_line else {}
    return json.dumps(fields, ensure_ascii=False, separators=(",", ":")) + "\n"


@cache
def entries(game: str) -> dict[str, Entry]:
    """By id."""
    lines = (FOLDER / f"{game}.jsonl").read_text(encoding="utf-8").splitlines()
    return {fields["id"]: Entry(game, fields) for fields in map(json.loads, lines)}


def entry_of(task: str) -> Entry | None:
    """A task of today's bank, or of an earlier one."""
    if not re.fullmatch("[0-9a-f]{12}", task):  # Any other id is a name.
        return None
    return next(
        (entries(game)[task] for game in BANKED if task in entries(game)), None
    ) or _retired().get(task)


@cache
def _retired() -> dict[str, Entry]:
    lines = RETIRED.read_text(encoding="utf-8").splitlines()
    return {fields["id"]: Entry(fields["game"], fields) for fields in map(json.loads, lines)}


@cache
def themes_in(game: str) -> list[str]:
    return sorted({entry.theme for entry in entries(game).values()})


def as_in_bank(task: BestMove) -> BestMove:
    """A set's file leaves out how each move fares. If the task is the bank's, that comes back."""
    for game in BANKED:
        if task.position.rules == GAMES[game] and (entry := entries(game).get(task.id)):
            return entry.task if entry.task == task else task
    return task
