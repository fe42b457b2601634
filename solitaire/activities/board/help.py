"""The board's Help menu: fair advice and review, and the answers that come from peeking."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from ...coach import answers
from ...coach.answers import PEEK, Answer
from ...coach.review import GameReview, could_not_be_known, review_game
from ...core.moves import Move
from ...game.position import Position
from ...game.rules import Rules
from ...players.planning import tuned_game
from ...players.suggestions import warm_up_advice
from ...scene.marks import Marks, arrows_for
from ...solver.hints import Guide
from ...solver.review import review as find_losing_move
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

    def fair(self) -> list[Control]:
        return [
            button("advice", "Fair advice", self._counted(self._advise)),
            button("review", "Review my game", self._counted(self.review)),
        ]

    def peeking(self) -> list[Control]:
        def peek(ask: Callable[[Position, list[Move]], Answer]) -> None:
            if win := self._win_from_here():
                self._board.tell(ask(self._board.position, win))

        return [
            heading("These peek at the hidden cards"),
            button("hint", "Hint", self._counted(partial(peek, answers.hint))),
            button("winnable?", "Can it be won?", self._counted(partial(peek, answers.can_be_won))),
            button("win", "Show the win", self._counted(self._show_the_win)),
            button("lost?", "Where did I lose?", self._counted(self.where_did_i_lose)),
        ]

    def moments(self) -> list[Control]:
        """A button for each mistake, and each case of bad luck, of the review on show."""
        review = self._board.now.review
        marked = {m.number: m for m in review.bad_luck + review.mistakes} if review else {}
        return [
            button(
                f"moment {number}",
                f"{'Move' if moment.better else 'Bad luck'} {number}",
                partial(self.explain, number - 1),
                look="offer",
            )
            for number, moment in sorted(marked.items())
        ]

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
        is_fair = tuned_game(self._board.now.game.start.view())
        self._counted(self.review if is_fair else self.where_did_i_lose)()

    def _advise(self) -> None:
        game = self._board.now.game
        if game.position.is_won:
            return self._board.refresh()
        with self._loop.thinking() as say:
            warm_up_advice(game.position, say)
            answer = answers.fair_advice(game.position, game.positions)
        self._board.tell(answer)

    def review(self) -> GameReview:
        now = self._board.now
        with self._loop.thinking() as say:
            warm_up_advice(now.game.position, say)
            found = review_game(now.as_judged(), say)
        if found.chances:
            now.review, now.verdicts = found, []
        self._board.tell(Answer(found.summary))
        return found

    def explain(self, count: int) -> None:
        """Go to where a reviewed game stood after `count` moves, and say what the review saw."""
        now = self._board.now
        assert now.review
        now.game.go_to(count)
        moment, arrows = now.review.moment_at(now.game.cursor), {}
        if moment and moment.better:
            arrows = arrows_for([moment.move], "bad") | arrows_for([moment.better])
        elif moment:
            arrows = arrows_for([moment.move], "faint")
        words = now.review.words_at(now.game.cursor)
        retry = " Make a move to try again from here." if moment and moment.better else ""
        self._board.tell(Answer(words + retry, marks=Marks(arrows=arrows)))

    def where_did_i_lose(self) -> None:
        now, arrows = self._board.now, {}
        with self._loop.thinking() as say:
            warm_up(say)
            found = find_losing_move(now.as_judged())
            words, at = found.sentence, found.mistake
            if at is not None:
                warm_up_advice(found.positions[at], say)
                if could_not_be_known(found.positions[: at + 1], found.moves[at], found.better):
                    words += " You could not have known: on the cards in sight, it was no mistake."
        now.review, now.verdicts = None, list(found.verdicts)
        if at is not None:
            now.game.go_to(at)
            arrows = arrows_for([found.moves[at]], "bad")
            arrows |= arrows_for([found.better] if found.better else [])
        self._board.tell(Answer(f"{PEEK} {words}", marks=Marks(arrows=arrows)))

    def _win_from_here(self) -> list[Move]:
        """The solver's win. If there is none, the status line says what there is instead."""
        if self._board.position.is_won:
            self._board.refresh()
            return []
        with self._loop.thinking() as say:
            warm_up(say)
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
