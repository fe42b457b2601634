"""Mine the bank of tasks: `uv run python tools/mine_tasks.py [GAME…]`.

It gives the same bank each time. A task that leaves the bank goes to banks/retired.jsonl.
"""

import json
import sys
from itertools import count
from random import Random

from joblib import Parallel, delayed
from mining.composing import composed
from mining.grading import LENGTHS, LURES, as_task
from mining.picking import A_LEVEL, Found, picked
from mining.tables import first_table

from solitaire.notation.files import write_file
from solitaire.practice.task_bank import BANKED, FOLDER, LEVELS, RETIRED, as_line

FOUND = 2 * A_LEVEL  # Some to spare, for a better mix of themes.
_BATCH, _BATCHES = 25, 8
_PATIENCE = 8  # After this many rounds of batches, a level does without the spare tasks.
_KEPT_OF_RETIRED = ("id", "level", "theme", "position", "answers", "why")


def task_in(game: str, level: int, number: int) -> Found | None:
    dice = Random(f"{game} {level} {number}")
    start, length = first_table(game, level, dice), dice.choice(LENGTHS[level])
    position = composed(game, start, length, dice.choice(LURES[level]), dice)
    task = position and as_task(position, level, dice)
    return task and Found(task, number)


def _batch(game: str, level: int, first: int) -> list[Found]:
    return list(filter(None, (task_in(game, level, n) for n in range(first, first + _BATCH))))


def mine(game: str, level: int) -> list[Found]:
    found: list[Found] = []
    starts = count(1, _BATCH)
    for rounds in count(1):
        jobs = (delayed(_batch)(game, level, next(starts)) for _ in range(_BATCHES))
        found += [each for batch in Parallel(n_jobs=-1)(jobs) for each in batch]
        if len(found) >= (FOUND if rounds < _PATIENCE else A_LEVEL):
            break
    print(f"{game}, level {level}: {next(starts) - 1:,} tables", flush=True)
    return picked(found[:FOUND])


def retire(game: str, bank: list[Found]) -> None:
    """Records name tasks by their ids, so the kit has to go on knowing each one."""
    new = {each.task.id for each in bank}
    known = {each["id"]: each for each in map(json.loads, RETIRED.read_bytes().splitlines())}
    for fields in map(json.loads, (FOLDER / f"{game}.jsonl").read_bytes().splitlines()):
        known[fields["id"]] = {"game": game} | {key: fields[key] for key in _KEPT_OF_RETIRED}
    left = (fields for key, fields in known.items() if key not in new)
    lines = (json.dumps(each, ensure_ascii=False, separators=(",", ":")) + "\n" for each in left)
    write_file(RETIRED, "".join(lines))


if __name__ == "__main__":
    for game in sys.argv[1:] or BANKED:
        bank = [each for level in LEVELS for each in mine(game, level)]
        retire(game, bank)
        write_file(FOLDER / f"{game}.jsonl", "".join(as_line(*each) for each in bank))
