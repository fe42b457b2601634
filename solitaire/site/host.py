"""The host of one page's activities. web/site/worker.js is the other end, and speaks JSON."""

import json
from collections.abc import Callable
from functools import partial

from ..activities.activity import Activity
from ..activities.board import Board
from ..game.history import Game
from ..lessons.course import CONTENTS
from ..practice.record import record
from .links import write_link
from .tables import linked_board, parts_of, run_cells


class Host:
    def __init__(self, play_address: str, post: Callable[[str, bool], object]) -> None:
        """`post` takes each new screen, and whether long work follows it."""
        self._play_address, self._post = play_address, post
        self._tables: dict[int, list[Activity]] = {}

    def open(self, table: int, source: str, for_fingers: bool, query: str | None = None) -> str:
        """Set a table up, and post its first screens. Returns what is wrong with `query`."""
        activity, problem = run_cells(source), ""
        if query is not None:
            activity, problem = linked_board(query, activity)
        self._tables[table] = parts_of(activity)
        for part, each in enumerate(self._tables[table]):
            if isinstance(each, Board):
                each.link_to = self._link_to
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
        return f"{self._play_address}?{write_link(game)}"

    def _show(self, table: int, part: int) -> None:
        activity = self._tables[table][part]
        screen = activity.screen()
        news = {"table": table, "part": part, "screen": screen}
        if isinstance(activity, Board):
            news["query"] = write_link(activity.game)
        self._post(json.dumps(news, separators=(",", ":")), bool(screen.get("busy")))
