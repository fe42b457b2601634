"""A teacher's own tasks: a question, and a position from a game of their own."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from functools import lru_cache

from ...core.errors import SolitaireError
from ...game.catalog import RUSSIAN
from ...game.history import Game, open_text
from ...game.links import read_link
from ...game.position import Position
from ...practice.answer_key import AnswerKey
from ...practice.items import Question
from ...practice.puzzles import BestMove, reach_goal
from ...practice.set_text import AnyPuzzle
from ...practice.your_games import kept_games
from ...scene.geometry import scene_of
from ...solver.solving import warm_up
from ..board.menus import title_of
from ..controls import Control, button, entry, slider, text
from ..loop import Loop
from .form import Form

_GAMES_LISTED = 20
_GOALS = ("turn up a card", "turn up 2 cards", "make a space", "finish a suit", "win")
_ASKS = {
    "move": "Find the best move",
    **{goal: goal.capitalize() for goal in _GOALS},
    "question": "A question of your own",
}


class Writing:
    def __init__(self, loop: Loop, add: Callable[[AnyPuzzle], None]) -> None:
        self._loop, self._add, self._form = loop, add, Form()
        self._pasted: Game | None = None
        self._moves: dict[Game, int] = {}  # How far into each game the slider stands.

    def question(self, table: Position | None = None) -> tuple[list[Control], list[Control]]:
        form = self._form
        fields = [
            form.text("ask", "Question", lines=2),
            form.text("choices", "Choices, one a line. Leave empty for a number.", lines=3),
            form.text("answer", "The right answer", placeholder="12, 1/4, 25%, or a choice"),
            form.text("why", "What to say once it is answered"),
            button("add question", "Add", lambda: self._add_question(table), look="primary"),
        ]
        return [], [entry("question form", "", *fields, is_wide=True)]

    def _add_question(self, table: Position | None) -> None:
        ask, typed, answer, why = (self._form[key] for key in ("ask", "choices", "answer", "why"))
        if not ask.strip() or not answer.strip():
            raise SolitaireError("Type the question, and its right answer.")
        choices = [line.strip() for line in typed.splitlines() if line.strip()]
        key = AnswerKey(" ".join(ask.split()), answer, choices, table, why.strip(), {}, "", False)
        self._add(Question(key, table))
        self._form.update(dict.fromkeys(("ask", "choices", "answer", "why"), ""))

    def position(self) -> tuple[list[Control], list[Control]]:
        form, games = self._form, self._games()
        paste = text("paste", "Or paste its link or its text", self._paste, lines=2, submit="Open")
        if not games:
            words = "Play a game first, and it will be listed here."
            return [paste], [entry("no games", words, is_wide=True)]
        which = form.choice("own game", "Game", games)
        game: Game = form["own game"]
        count = self._moves.get(game, len(game.turns))
        table = [game.start, *(turn.position for turn in game.turns)][count]
        fields = [
            slider("after", "After move", range(len(game.turns) + 1), count, self._slide(game)),
            form.choice("asks", "Ask", _ASKS),
        ]
        shown = entry("position", "", *fields, scene=asdict(scene_of(table.view())))
        if form["asks"] == "question":
            return [which, paste], [shown, self.question(table)[1][0]._replace(details={})]
        moves = {move: table.describe(move) for move in table.legal_moves()}
        if not moves:
            return [which, paste], [shown, entry("no moves", "No move is legal here.")]
        best = [form.choice("best", "The best move", moves)] if form["asks"] == "move" else []
        why = form.text("why", "What to say once it is solved")
        add = button("add position", "Add", lambda: self._add_position(table), look="primary")
        return [which, paste], [shown, entry("position form", "", *best, why, add)]

    def _slide(self, game: Game) -> Callable[[int], None]:
        return lambda count: self._moves.update({game: count})

    def _games(self) -> dict[Game, str]:
        games = {self._pasted: "The one that you pasted"} if self._pasted else {}
        for kept in kept_games()[:_GAMES_LISTED]:
            with suppress(SolitaireError):  # It has an `allow` function, or is damaged.
                games[_opened(kept.value.get("text", ""))] = title_of(kept)
        return games

    def _paste(self, typed: str) -> None:
        is_link = typed.strip().startswith("http")
        game = read_link(typed.strip().partition("?")[2]) if is_link else open_text(typed, RUSSIAN)
        if not isinstance(game, Game):
            raise SolitaireError("That link has no cards. Copy a link to a deal or to a moment.")
        self._pasted = self._form["own game"] = game

    def _add_position(self, table: Position) -> None:
        asks, why = self._form["asks"], self._form["why"].strip()
        if asks == "move":
            self._add(BestMove(table, (self._form["best"],), why))
        else:
            with self._loop.thinking() as say:
                warm_up(say, table.rules)
                puzzle = reach_goal(table, asks, lesson=why)
            self._add(puzzle)
        self._form["why"] = ""


@lru_cache(maxsize=2 * _GAMES_LISTED)
def _opened(saved: str) -> Game:
    return Game.from_text(saved)
