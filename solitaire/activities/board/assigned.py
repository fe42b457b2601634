"""The deals that a set asks a student to play, and their tally."""

from collections.abc import Callable
from typing import Literal

from ...core.errors import SolitaireError
from ...game.rules import Rules
from ...practice.games import PlayedGame, games_of
from ...practice.items import Deals
from ...practice.learners import store
from ...practice.tasks import Tries
from ...practice.your_games import played
from ..controls import Control, button
from ..loop import Loop
from .board import Board, dealt
from .play import Play


class Assigned:
    """It is the board's occasion. `menu` and `go_on` come from the trainer."""

    way_out = "Undo, or go on."

    def __init__(
        self,
        deals: Deals,
        tries: Tries,
        loop: Loop,
        menu: Callable[[], Control],
        go_on: Callable[[], object],
    ) -> None:
        self._deals, self._tries, self.menu, self._go_on = deals, tries, menu, go_on
        self.heading = deals.question
        Board(self._next_deal(), self._take, loop=loop)
        self.board.resume()
        self.board.now.where = tries.where

    def _take(self, board: Board) -> "Assigned":
        self.board = board
        return self

    @property
    def tally(self) -> str:
        games = self._games()
        won = sum(game.outcome != "not won" for game in games)
        return f"Won {won} of {len(games)}" if games and not self._deals.number else ""

    def _games(self) -> list[PlayedGame]:
        return games_of(each for each in store().attempts() if each.where == self._tries.where)

    def _next_deal(self) -> Play:
        """A game that a reload cut short goes on, so that leaving a bad deal gains nothing."""
        mine = [a for a in store().attempts() if a.kind == "game" and a.where == self._tries.where]
        if self._deals.number or not mine or mine[-1].result == "left":
            play = dealt(self._deals.rules, self._deals.number)
        else:
            play = dealt(self._deals.rules, mine[-1].deal)
            play.dealt = "random"
        play.where = self._tries.where
        return play

    def _is_last(self) -> bool:
        number = str(self.board.own.game.number)
        return len({number, *(game.deal for game in self._games())}) >= self._deals.games

    def finish_game(self) -> None:
        """The game counts as it stands, even if it had no move."""
        own, is_last = self.board.own, self._is_last()
        own.where = self._tries.where
        own.log("left")
        if not is_last:
            self.board.now, self.board.left = self._next_deal(), []
            return self.board.begin(f"{self.tally} so far. Here is your next deal.")
        games = self._games() if not self._deals.number else [played(own.game)]
        won = sum(bool(game and game.outcome != "not won") for game in games)
        self._tries.log("solved", f"{won} of {len(games)}")
        self._go_on()

    def _finish(self, name: str, look: Literal["offer", "primary"]) -> Control:
        is_over = self.board.position.is_won or self.board.now.is_dead_end
        label = "Give up" if not is_over else "Next" if self._is_last() else "Next deal"
        return button(name, label, self.finish_game, look=look)

    def offers(self) -> list[Control]:
        return [self._finish("finish", "offer")]

    def ending(self) -> list[Control]:
        return [self._finish("finish now", "primary")]

    def files(self) -> list[Control]:
        return [button("restart", "Restart this deal", self.board.restart)]

    def new_deal(self, number: int | str | None, rules: Rules | str | None) -> None:
        raise SolitaireError("A set chooses its own deals.")

    def still(self) -> None:
        return None

    def catch_up(self) -> bool:
        return False
