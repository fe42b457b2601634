"""`sol.train`: one task after another, from the bank or from a teacher's set."""

import re
from collections.abc import Iterable
from os import PathLike

from ..coach.answers import rules_of
from ..core.errors import SolitaireError
from ..core.moves import Move
from ..game.catalog import GAMES
from ..game.position import Position
from ..game.rules import Rules
from ..notation.values import whole_number, yes_or_no
from ..practice.record import record
from ..practice.schedule import trained_last
from ..practice.set_text import AnyPuzzle
from ..practice.sets import PuzzleSet, load_set, puzzle_set
from ..practice.task_bank import LEVELS, bank_key, themes_in
from ..wording.words import choose
from .activity import Screen
from .card_table import CardTable
from .controls import Control, button, menu
from .drill import Drill
from .rounds import FromBank, FromSet, Round
from .set_menu import SetMenu

_SET_SOLVED = "You have solved the whole set. To hand it in, open Progress."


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
    key, puzzles = trained_last(record().attempts()), None
    if isinstance(game, PathLike) or (isinstance(game, str) and re.search(r"[./]\w", game)):
        puzzles = load_set(game)
    elif isinstance(game, Rules | str):
        key = bank_key(game)
    elif game is not None:
        puzzles = game if isinstance(game, PuzzleSet) else puzzle_set(game)
    if puzzles and (theme or level or drill):
        raise SolitaireError("A set is played as it stands: give no theme, level or drill.")
    if theme:
        theme = choose(theme, themes_in(key), f"a theme of the {GAMES[key].name} tasks")
    level = 0 if level is None else whole_number(level, "level", 1, LEVELS[-1], SolitaireError)
    return Trainer(FromBank(key, theme or "", level, yes_or_no(drill, "drill")), puzzles)


class Trainer(CardTable):
    """Each task is an activity of its own, which this one shows."""

    def __init__(self, bank: FromBank, puzzles: PuzzleSet | None) -> None:
        super().__init__()
        self._bank, self._set = bank, FromSet(puzzles) if puzzles else None
        self._set_menu = SetMenu(lambda: self.current, self.open_set, self._say)
        self._start((self._set or bank).next())

    @property
    def position(self) -> Position:
        """The task's table, as it stands before the answer."""
        return self._round.activity.position

    @property
    def current(self) -> AnyPuzzle | None:
        """The task on the table, as data. A drill has none."""
        activity = self._round.activity
        return None if isinstance(activity, Drill) else activity.data

    @property
    def solution(self) -> list[Move]:
        return list(self._round.activity.solution)

    @property
    def solved(self) -> bool:
        return self._round.activity.solved

    @property
    def puzzles(self) -> PuzzleSet | None:
        """The set that is being played, if any."""
        return self._set.puzzles if self._set else None

    def play(self, move: Move | str) -> None:
        self._round.activity.play(move)

    def show_me(self) -> None:
        self._round.activity.show_me()

    def next(self) -> None:
        """Go on to another task. Skipping one does not count against you."""
        self._start((self._set or self._bank).next(self._round))

    def open_set(self, puzzles: PuzzleSet) -> None:
        self._set = FromSet(puzzles)
        self._start(self._set.next())

    def link_sets_to(self, site_address: str) -> None:
        """The site calls this. A notebook has no address to make a link with."""
        self._set_menu.site_address = site_address

    def screen(self) -> Screen:
        return super().screen() | {
            "done": self._round.activity.task.tick if self._set else "",
            "warning": self._set_menu.trouble or record().trouble,
        }

    def controls(self) -> list[Control]:
        activity = self._round.activity
        is_over = activity.solved or activity.task.is_given_up
        choices = (self._set or self._bank).choices(self._start)
        choices += [button("leave", "Leave this set", self._leave_set)] if self._set else []
        return [
            *activity.controls(),
            button("next", "Next" if is_over else "Skip", self.next, look="primary" * is_over),
            menu(
                "choose",
                "Choose",
                *choices,
                button("rules", "Rules of this game", self._show_rules),
            ),
            self._set_menu.menu(),
        ]

    def _on_move(self, move: Move) -> None:
        self.play(move)

    def _show_rules(self) -> None:
        answer = rules_of(self.position.rules)
        self._say(answer.words, sheet=answer.sheet and vars(answer.sheet))

    def _leave_set(self) -> None:
        self._set = None
        self._start(self._bank.next())

    def _start(self, new: Round) -> None:
        def show(news: str = "", new_deal: bool = False) -> None:
            ending = _SET_SOLVED if self._set and self._set.is_solved else ""
            self.goal = f"{new.label}: {new.activity.goal.removeprefix('Goal: ')}"
            self._mirror(new.activity, news, ending, new_deal=new_deal)

        self._round, self.how_to = new, new.activity.how_to
        new.activity.on_screen = show
        show(new.news, new_deal=True)
