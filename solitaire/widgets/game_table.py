"""A whole game on a live table: moves, undo, autoplay and the list of moves."""

from typing import Any

import ipywidgets

from ..core.dead_ends import is_dead_end
from ..core.moves import Move
from ..game.history import Game
from ..game.position import Position
from ..game.rules import Rules
from ..scene.marks import Marks, arrows_for
from ..text.move_text import Moves, read_moves
from ..text.narration import what_happened
from ..text.values import yes_or_no
from ..text.words import counted, listed
from .live_table import LiveTable


def game_of(source: "GameTable | Game | Position") -> Game:
    """A game of one's own to play on, so that running a cell twice changes nothing."""
    if isinstance(source, GameTable):
        return source.game
    return source.copy() if isinstance(source, Game) else Game(source)


class GameTable(LiveTable):
    def __init__(self, game: Game, autoplay: bool) -> None:
        super().__init__()
        self._game = game
        self._verdicts: list[str] = []  # From "Where did I lose?": one for each position.
        self._autoplay = ipywidgets.Checkbox(
            yes_or_no(autoplay, "autoplay"), description="Send safe cards home", indent=False
        )
        self._all_moves = ipywidgets.Checkbox(description="Show all legal moves", indent=False)
        self._all_moves.observe(lambda _: self._guarded(lambda: self._refresh("")), "value")
        self._undo, self._redo = self._button("Undo", self.undo), self._button("Redo", self.redo)

    @property
    def game(self) -> Game:
        """A copy of the game so far, with its undo history."""
        return self._game.copy()

    @property
    def position(self) -> Position:
        return self._game.position

    @property
    def moves(self) -> list[Move]:
        """The moves that led to the position, automatic ones included."""
        return self._game.moves

    @property
    def rules(self) -> Rules:
        return self._game.start.rules

    @property
    def autoplay(self) -> bool:
        """Whether safe cards go home by themselves after a move made on the board."""
        return self._autoplay.value

    @autoplay.setter
    def autoplay(self, wanted: bool) -> None:
        self._autoplay.value = yes_or_no(wanted, "autoplay")

    def play(self, *moves: Moves) -> None:
        """Play exactly these moves, with no autoplay. If one is refused, none is played."""
        game = self._game.copy()
        for given in moves:
            for move in read_moves(given):
                game.play(move)
        self._game, self._verdicts = game, []
        self._refresh(self._story(max(game.cursor - 1, 0)))

    def undo(self) -> None:
        undone = self._game.cursor
        self._game.undo()
        self._refresh("Move undone." if undone else "There is no move to undo.")

    def redo(self) -> None:
        first = self._game.cursor
        self._game.redo()
        self._refresh(self._story(first) or "There is no move to redo.")

    def restart(self) -> None:
        self._game.go_to(0)
        self._refresh(
            "Back at the start." + " Redo brings your moves back." * bool(self._game.turns)
        )

    def _can_undo(self) -> bool:
        return self._game.cursor > 0

    def _on_move(self, move: Move) -> None:
        first = self._game.cursor
        self._game.play(move)
        if self.autoplay:
            self._game.autoplay()
        self._verdicts = []
        self._refresh(self._story(first))

    def _on_rewind(self, count: int) -> None:
        self._game.go_to(count)
        self._refresh(f"After {counted(self._game.cursor, 'move')}. Play on from here, or redo.")

    def _story(self, first: int) -> str:
        """What the turns from `first` on did: one move, and the automatic ones after it."""
        turns = self._game.turns[first : self._game.cursor]
        if not turns:
            return ""
        story = what_happened(self._game.positions[first], turns[0].move, turns[0].position)
        sent = [turn.move.card for turn in turns[1:]]
        if sent:
            story += f" {listed(sent) if len(sent) < 5 else counted(len(sent), 'card')} went home."
        return story

    def _refresh(
        self, words: str, marks: Marks | None = None, fresh: bool = False, tick: int = 0
    ) -> None:
        """Show the position. Marks answer a question, so nothing is added to that answer."""
        game, position, tone = self._game, self.position, ""
        if position.is_won:
            words, tone = f"You won! Every card is home, in {counted(game.cursor, 'move')}.", "good"
        elif marks is None:
            moves = position.legal_moves()
            if is_dead_end(position):
                why = (
                    "the moves left only shuffle cards to and fro" if moves else "no move is legal"
                )
                words, tone = f"{words} No way forward: {why}. Undo, or deal again.", "bad"
            if self._all_moves.value and moves:
                words += f" Legal moves: {', '.join(map(position.describe, moves))}."
                marks = Marks(arrows=arrows_for(moves))
        self._undo.disabled = not self._can_undo()
        self._redo.disabled = game.cursor == len(game.turns)
        self._show(
            position,
            words.strip() or "Your move.",
            tone=tone,
            marks=marks,
            playable=True,
            strip=self._strip(),
            fresh=fresh,
            tick=tick,
        )

    def _strip(self) -> dict[str, Any]:
        words = [f"{count}. {turn.words}" for count, turn in enumerate(self._game.turns, 1)]
        return {
            "words": ["Start", *words] if words else [],
            "verdicts": self._verdicts,
            "cursor": self._game.cursor,
        }
