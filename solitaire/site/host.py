"""The host of one page's activities. web/site/worker.js is the other end, and speaks JSON."""

import json
from collections.abc import Callable
from functools import partial

from ..activities.activity import Activity
from ..activities.board import Board
from ..activities.daily import Daily
from ..activities.trainer import Trainer
from ..game.history import Game
from ..lessons.course import CONTENTS
from ..practice.record import record
from .links import write_link
from .tables import ending_of, follow_link, parts_of, run_cells


class Host:
    def __init__(self, address: str, post: Callable[[str, bool], object]) -> None:
        """`address` is the site's. `post` takes each screen, and whether long work follows it."""
        self._address, self._post = address, post
        self._tables: dict[int, list[Activity]] = {}

    def open(self, table: int, source: str, for_fingers: bool, query: str | None = None) -> str:
        """Set a table up, and post its first screens. Returns what is wrong with `query`."""
        activity, problem = run_cells(source), ""
        if query is not None:
            activity, problem = follow_link(query, activity)
        self._tables[table] = parts_of(activity)
        for part, each in enumerate(self._tables[table]):
            if isinstance(each, Daily):
                each.address = f"{self._address}daily/"
            elif isinstance(each, Board):
                each.link_to = self._link_to
            elif isinstance(each, Trainer):
                each.link_sets_to(self._address)
            _ = each.status  # Finishes the opening work, so that the table has its full height.
            if for_fingers and each.screen().get("hand"):
                each.handle({"do": "fit", "for_fingers": True})
            each.on_screen = partial(self._show, table, part)
            each.on_screen()
        return problem

    def handle(self, table: int, part: int, message: str) -> None:
        self._tables[table][part].handle(json.loads(message))

    def progress(self) -> str:
        """For each lesson's file: how many of its tasks are done, and how many it has."""
        solved = record().solved()
        lessons = json.loads(CONTENTS.read_text(encoding="utf-8"))
        tasks = {lesson["file"]: lesson["tasks"] for lesson in lessons}
        return json.dumps(
            {file: [sum(task in solved for task in ids), len(ids)] for file, ids in tasks.items()}
        )

    def _link_to(self, game: Game) -> str:
        return f"{self._address}play/?{write_link(game)}"

    def _show(self, table: int, part: int) -> None:
        activity = self._tables[table][part]
        screen = activity.screen()
        news = {"table": table, "part": part, "screen": screen, "ending": ending_of(activity)}
        self._post(json.dumps(news, separators=(",", ":")), bool(screen.get("busy")))
