"""Lines as students hand them in."""

import json
from pathlib import Path

from tests.activities.hands import line

DATA = Path(__file__).parents[1] / "data"
SAMPLE, SET = DATA / "format-1-handed-in.jsonl", DATA / "format-1-set.toml"


def did(kind, what, result, deal="", **more):
    """A line in format 1, which old copies of the kit still hand in."""
    return json.loads(line(kind, what, result, deal=str(deal), format=1, **more))


def task(what, *results, helped=False):
    return [did("task", what, each, helped=helped and each == "solved") for each in results]


def column(report, name, table="students"):
    return [row[name] for row in report.rows(table)]
