"""The board's Help menu: fair advice and review, and the answers that come from peeking."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from ...coach import answers
from ...coach.answers import LAST_STAGE, PEEK, Answer
from ...core.moves import Move
from ...game.position import Position
from ...game.rules import Rules
from ...players.planning import can_plan
from ...players.suggestions import warm_up_advice
from ...scene.marks import Marks, arrows_for
from ...solver.hints import Guide
from ...solver.solving import warm_up
from ...wording.rule_sheet import rule_sheet
from ...wording.words import counted
from ..controls import Control, Dialog, button, heading
from ..loop import Job, Loop, Status

if TYPE_CHECKING:
    from .board import Board

_WIN_STEP_MS = 700


def rules_button(loop: Loop, rules: Rules) -> Control:
    def show() -> None:
        sheet = replace(rule_sheet(rules), heading=())
        loop.dialog = Dialog(f"The rules of {rules.name}", sheet=sheet)

    return button("rules", "Rules", show, icon="rules")


class Help:
    def __init__(self, board: "Board") -> None:
        self._board, self._loop, self._guide = board, board.loop, Guide()
        self._hinted: tuple[Position | None, int] = None, 0  # The last hint's table and stage.
        self._hint_words = ""

    def fair(self) -> list[Control]:
        return [
            button("advice", "Fair advice", self._counted(self._advise)),
            button("review", "Review my game", self._counted(self._board.reviewing.review)),
        ]

    def peeking(self) -> list[Control]:
        def can_be_won() -> None:
            if win := self._win_from_here():
                self._board.tell(answers.can_be_won(win))

        return [
            heading("These peek at the hidden cards"),
            button("hint", "Hint", self._counted(self._hint)),
            button("winnable?", "Can it be won?", self._counted(can_be_won)),
            button("win", "Show the win", self._counted(self._show_the_win)),
            button(
                "lost?", "Where did I lose?", self._counted(self._board.reviewing.where_did_i_lose)
            ),
        ]

    def offers(self) -> list[Control]:
        """A hint comes in stages, and this asks for the next."""
        position, stage = self._hinted
        is_on_show = self._loop.status.words == self._hint_words
        if position != self._board.position or stage >= LAST_STAGE or not is_on_show:
            return []
        return [button("more hint", "Tell me more", self._hint, look="offer")]

    def _hint(self) -> None:
        if win := self._win_from_here():
            position, stage = self._hinted
            stage = min(stage + 1, LAST_STAGE) if position == self._board.position else 1
            stage = LAST_STAGE if win[0].is_deal else stage
            answer = answers.hint(self._board.position, win[0], stage)
            self._hinted, self._hint_words = (self._board.position, stage), answer.words
            self._board.tell(answer)

    def _counted(self, give_help: Callable[[], object]) -> Callable[[], None]:
        """Help goes into the record once it is given. Help that was stopped does not."""

        def give() -> None:
            now = self._board.now
            give_help()
            if not now.game.position.is_won or now.kept:
                now.note_help()

        return give

    def look_back(self) -> None:
        """The fair review, in the games that have one. In others, the one that peeks."""
        is_fair = can_plan(self._board.now.game.start.view())
        reviewing = self._board.reviewing
        self._counted(reviewing.review if is_fair else reviewing.where_did_i_lose)()

    def _advise(self) -> None:
        game = self._board.now.game
        if game.position.is_won:
            return self._board.refresh()
        with self._loop.thinking() as say:
            warm_up_advice(game.position, say)
            answer = answers.fair_advice(game.position, game.positions)
        self._board.tell(answer)

    def _win_from_here(self) -> list[Move]:
        """The solver's win. If there is none, the status line says what there is instead."""
        if self._board.position.is_won:
            self._board.refresh()
            return []
        with self._loop.thinking() as say:
            warm_up(say, self._board.rules)
            found = answers.find_win(self._guide, self._board.now.game)
        if isinstance(found, Answer):
            self._board.tell(found)
            return []
        return found

    def _show_the_win(self) -> None:
        if win := self._win_from_here():
            self._board.now = shown = self._board.now.copy()
            first = shown.game.cursor
            for move in win:
                shown.game.play(move)
            shown.game.go_to(first)
            shown.shown_from = first if shown.shown_from is None else min(first, shown.shown_from)
            self._board.tell(Answer(PEEK))
            self._loop.work(None)
            self._loop.show(self._play_through(f"here is a win in {counted(len(win), 'move')}."))

    def _play_through(self, words: str) -> Job:
        now = self._board.now
        game, status = now.game, Status(words, news=PEEK)
        story, events = now.since(game.cursor)
        while not game.position.is_won:
            marks = Marks(arrows=arrows_for([game.turns[game.cursor].move]))
            self._loop.cards.lay(game.position, marks)
            self._loop.say(status, events=events)
            yield _WIN_STEP_MS
            game.go_to(game.cursor + 1)
            story, events = now.since(game.cursor - 1)
            status = Status(
                news=PEEK, story=story, how_to="Click a move in the list to pause there."
            )
        self._board.refresh(since=game.cursor - 1)
