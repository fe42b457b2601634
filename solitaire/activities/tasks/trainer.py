"""`sol.train`: one task after another, from the bank or from a teacher's set."""

import re
from collections.abc import Iterable
from functools import partial
from os import PathLike
from typing import Any

from ...classroom.handing_in import note_assigned
from ...core.errors import SolitaireError
from ...game.catalog import GAMES
from ...game.rules import Rules
from ...notation.values import whole_number, yes_or_no
from ...practice.items import Deals
from ...practice.learners import learners, store
from ...practice.set_text import AnyPuzzle
from ...practice.sets import PuzzleSet, load_set, puzzle_set, set_from_code
from ...practice.task_bank import LEVELS, bank_key
from ...wording.grid import StillWords
from ...wording.words import choose
from ..board.assigned import Assigned
from ..board.board import Board
from ..board.help import rules_button
from ..controls import Control, Dialog, button, heading, menu
from ..loop import Loop
from ..protocol import Parts
from ..settings import switches
from ..stills import Filmstrip, Still
from ..who import WHO, ask_who, hand_in_control, working
from .moves import FindAll
from .screen import TaskScreen
from .set_menu import set_menu
from .sources import AnyTask, FromBank, FromSet, Round, themes_for, unsolved_in


def train(
    game: Rules | str | PathLike[str] | Iterable[object] | None = None,
    *,
    theme: str = "",
    level: int | None = None,
    drill: bool = False,
) -> "Trainer":
    """Tasks without end, for "russian", "yukon" or "dnieper". With no game, the one trained last.

    theme: only the tasks on this tip of the lesson "Play better".
    level: from 1 to 5. Left out, it follows your results.
    drill: find every move, in place of the best one.

    In place of a game, give a set of puzzles, its file or link, or a list of tasks.
    """
    bank, puzzles = FromBank.as_last_chosen(), None
    if isinstance(game, PathLike) or (isinstance(game, str) and re.search(r"[./]\w", game)):
        puzzles = load_set(game)
    elif isinstance(game, Rules | str):
        bank = FromBank(bank_key(game))
    elif game is not None:
        puzzles = game if isinstance(game, PuzzleSet) else puzzle_set(game)
    if theme or level is not None or yes_or_no(drill, "drill"):
        if puzzles:
            raise SolitaireError("A set is played as it stands: give no theme, level or drill.")
        key, what = bank.game, f"a theme of the {GAMES[bank.game].name} tasks"
        level = 0 if level is None else whole_number(level, "level", 1, LEVELS[-1], SolitaireError)
        bank = FromBank(key, theme and choose(theme, themes_for(key), what), level, bool(drill))
    return Trainer(bank, puzzles)


class Trainer:
    def __init__(self, bank: FromBank, puzzles: PuzzleSet | None) -> None:
        self.loop = Loop(self)
        self.bank, self._set = bank, FromSet(puzzles) if puzzles else None
        self._games: Assigned | None = None
        self.start((self._set or bank).next())

    @property
    def task(self) -> AnyTask | Board:
        return self._games.board if self._games else self._screen.task  # type: ignore[return-value]

    @property
    def current(self) -> AnyPuzzle | None:
        """The task on the table, as data. A drill has none."""
        task = self._round.task
        return task if isinstance(task, Deals) else None if isinstance(task, FindAll) else task.data

    @property
    def puzzles(self) -> PuzzleSet | None:
        """The set that is being played, if any."""
        return self._set.puzzles if self._set else None

    @property
    def is_asking(self) -> bool:
        """Is it still waiting to hear who is working?"""
        return bool(self.loop.dialog and self.loop.dialog.title == WHO)

    def play(self, *answer: Any) -> None:
        (self._games.board if self._games else self._screen).play(*answer)

    def show_me(self) -> None:
        if self._games:
            raise SolitaireError("This is a whole game. Its Help menu can show the win.")
        self._screen.show_me()

    def next(self) -> None:
        """Go on to another task. Skipping one does not count against you."""
        self.start((self._set or self.bank).next(self._round))

    def open_set(self, puzzles: PuzzleSet, asks_who: bool = True) -> None:
        """It is kept, so that it can be finished after a reload or on another day."""
        if asks_who:  # Until there is an answer, nothing may go into the last student's record.
            learners().switch_to(learners().guest)
        store().set("open set", {"title": puzzles.title, "code": puzzles.code})
        store().set("open set's tasks", puzzles.places)
        self._set = FromSet(puzzles)
        self.start(self._set.next())
        if asks_who:
            self._ask_who()

    def go_on_with_set(self) -> None:
        if code := store().setting("open set").get("code"):
            self.open_set(set_from_code(code), asks_who=False)

    def _ask_who(self) -> None:
        assert self._set
        ask_who(self.loop, partial(self.open_set, self._set.puzzles, asks_who=False))
        self.loop.update()

    def controls(self) -> list[Control]:
        if self.is_asking:
            return []
        if self._games:
            return self._games.board.controls()
        task, table = self._screen.task, self.loop.cards.table
        is_ticked = self._set and self._round.tries.tick()
        is_over = task.solved or self._screen.is_given_up or is_ticked
        return [
            *self._screen.controls(),
            button(
                "next", "Next" if is_over else "Skip", self.next, look="primary" if is_over else ""
            ),
            *([rules_button(self.loop, table.rules)] if table else []),
            self._choose_menu(),
            *([] if self._set else [set_menu(self.loop, self.current, self.open_set)]),
            *self._offers(),
        ]

    def _choose_menu(self) -> Control:
        settings = [heading("Settings"), *switches("four colors", "large indices")]
        if not self._set:
            return menu("choose", "Choose", *self.bank.choices(self.start), *settings, icon="new")
        return menu(
            "choose",
            "Set",
            *self._set.choices(self.start),
            hand_in_control(self.loop, self._set.puzzles),
            button("who", "Who is working…", self._ask_who, about=working()),
            button("leave", "Leave this set", self._leave_set),
            *([] if self._games else settings),
            icon="new",
        )

    def parts(self) -> Parts:
        parts = self._games.board.parts() if self._games else self._screen.parts()
        name, task = self._set and learners().name, self._round.task
        label = f"{name} · {self._round.label}" if name else self._round.label
        parts["heading"] = (": " if self.loop.cards.table else "\n").join((label, task.question))
        parts["done"] = self._round.tries.tick() if self._set else ""
        parts["layout"] = "game" if self.loop.cards.table else "question"
        return parts

    def still(self) -> Still:
        if not self.loop.cards.table:
            return StillWords.of(self.parts()["heading"])
        return Filmstrip([self.loop.frame(self.parts()["heading"])])

    def catch_up(self, is_idle: bool) -> bool:
        """The next student must not find the last one's answer on the table."""
        if self._learner == learners().current and not self._round.tries.is_erased():
            return bool(self._games and self._games.board.catch_up(is_idle))
        self._set = self._set and FromSet(self._set.puzzles)
        self._lay_out((self._set or self.bank).next())  # An erased record has to stay empty.
        return True

    def _offers(self) -> list[Control]:
        if self._set:
            is_done = not self._set.unsolved()
            return [button("finish", "Hand in", self._offer_to_hand_in, look="offer")] * is_done
        kept = store().setting("open set")
        if not kept or not unsolved_in(store().setting("open set's tasks")):
            return []
        title = kept.get("title", "")
        return [
            button("go on", "Continue your set", self.go_on_with_set, look="offer", about=title)
        ]

    def _offer_to_hand_in(self) -> None:
        about = heading("The file has your name and your work on this set, and nothing else.")
        control = hand_in_control(self.loop, self.puzzles)._replace(name="hand in now")
        self.loop.dialog = Dialog("Hand in your work", [about, control])

    def _leave_set(self) -> None:
        self._set = None
        self.start(self.bank.next())

    def start(self, new: Round) -> None:
        if self._set:
            note_assigned(self._set.puzzles)
        self._lay_out(new)

    def _lay_out(self, new: Round) -> None:
        self._round, self._learner, loop = new, learners().current, self.loop
        loop.work(None)
        loop.dialog, loop.cards.on_rewind, loop.cards.on_point = None, None, None
        self._games, loop.cards.is_task = None, True
        with loop.quietly():  # A screen half way through would show the old task's controls.
            if isinstance(new.task, Deals):
                self._games = Assigned(new.task, new.tries, loop, self._choose_menu, self.next)
            else:
                self._screen = TaskScreen(new.task, new.tries, loop)
                self._screen.outlook = self._ending
                self._screen.begin(new.news)

    def _ending(self) -> str:
        return "You have done the whole set." if self._set and not self._set.unsolved() else ""
