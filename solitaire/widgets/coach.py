"""Help with a game: fair advice, and the solver's answers, which come from peeking."""

from typing import Any

import ipywidgets

from ..game.history import Game
from ..players.advice import advise_in_game
from ..scene.marks import Marks, arrows_for
from ..solver.hints import Guide
from ..solver.review import review
from ..solver.solving import Solution, warm_up
from ..text.words import counted
from .game_table import GameTable

PEEK = "Looking at the hidden cards:"
_WIN_STEP_MS = 700


class CoachedTable(GameTable):
    def __init__(self, game: Game, autoplay: bool) -> None:
        super().__init__(game, autoplay)
        self._guide = Guide()
        self._advice = ipywidgets.HTML()

    def _refresh(self, *args: Any, **options: Any) -> None:
        self._advice.value = ""  # Advice holds for one position only.
        super()._refresh(*args, **options)

    def _wake_solver(self) -> None:
        self._say("Thinking…")
        warm_up(self._say)

    def _advise(self) -> None:
        self._wake_solver()
        advice = advise_in_game(self.position, set(self._game.positions))
        if not advice:
            self._refresh("")
            return
        best = advice[0]
        alike = len(advice) > 1 and len({option.chance for option in advice}) == 1
        more = "Every move looks equally safe" if alike else "The other moves are rated"
        words = f"Without peeking: try {best.words}. {more} in the list under the table."
        self._refresh(words, Marks(arrows=arrows_for([best.move])))
        self._advice.value = advice._repr_mimebundle_()["text/html"]

    def _win_from_here(self) -> Solution | None:
        """The solver's win. If there is none, the status line says what there is instead."""
        if self.position.is_won:
            self._refresh("")
            return None
        self._wake_solver()
        found = self._guide.solution(self.position)
        if found.verdict == "won":
            return found
        if found.verdict == "unknown":
            searched = counted(found.positions, "position")
            self._say(f"{PEEK} unknown. The solver gave up after {searched}.")
        elif self.moves:
            self._say(f'{PEEK} this can no longer be won. Ask "Where did I lose?"', "bad")
        else:
            self._say(f"{PEEK} this deal cannot be won, however well you play.", "bad")
        return None

    def _hint(self) -> None:
        if found := self._win_from_here():
            words = f"{PEEK} {self.position.describe(found.moves[0])} keeps the win."
            self._refresh(words, Marks(arrows=arrows_for(found.moves[:1])))

    def _can_it_be_won(self) -> None:
        if found := self._win_from_here():
            self._say(
                f"{PEEK} yes, this can be won. One way takes {counted(len(found.moves), 'move')}."
            )

    def _show_the_win(self) -> None:
        if found := self._win_from_here():
            game = self.game
            for move in found.moves:
                game.play(move)
            game.go_to(self._game.cursor)
            self._game, self._verdicts = game, []
            self._play_on(f"here is a win in {counted(len(found.moves), 'move')}.")

    def _on_tick(self) -> None:
        self._game.redo()
        self._play_on(self._story(self._game.cursor - 1))

    def _play_on(self, story: str) -> None:
        game = self._game
        ahead = [turn.move for turn in game.turns[game.cursor : game.cursor + 1]]
        words = f"{PEEK} {story} Click a move under the table to pause there."
        self._refresh(words, Marks(arrows=arrows_for(ahead)), tick=_WIN_STEP_MS * bool(ahead))

    def _where_did_i_lose(self) -> None:
        self._wake_solver()
        # Asked again after its own rewind, it still judges the game as it was played.
        self._game.go_to(max(self._game.cursor, len(self._verdicts) - 1))
        found = review(self._game)
        self._verdicts, marks = list(found.verdicts), Marks()
        if found.mistake is not None:
            self._game.go_to(found.mistake)
            better = [found.better] if found.better else []
            marks = Marks(
                arrows=arrows_for([found.moves[found.mistake]], "bad") | arrows_for(better)
            )
        self._refresh(f"{PEEK} {found.sentence}", marks)
