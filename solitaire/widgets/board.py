"""The live board, `sol.play`: a game with controls to deal, ask for help, save and open."""

import random
import re
from os import PathLike
from typing import Any

import ipywidgets

from ..core.errors import SolitaireError
from ..game.catalog import GAMES, RUSSIAN
from ..game.history import Game, open_text
from ..game.position import Position, deal
from ..game.rules import Rules
from ..game.view import View
from ..solver.hints import winnable_deal
from ..text.move_text import read_deal_number
from ..text.words import counted
from .coach import PEEK, CoachedTable
from .felt import SaveBox
from .game_table import game_of
from .kit_widget import row


def play(
    game: "Rules | str | Position | Game | Board" = RUSSIAN,
    number: int | str | None = None,
    *,
    autoplay: bool = True,
) -> "Board":
    """A board to play on: a numbered deal (any, if no number), a position, or a saved game."""
    if isinstance(game, View):
        raise SolitaireError("A view has unknown cards. Play it with sol.real_table(view).")
    if isinstance(game, str) and "\n" in game.strip():
        raise SolitaireError("Read position text first, with sol.Position.from_text(text, rules).")
    if not isinstance(game, Position | Game | Board):
        return Board(_dealt(game, number), autoplay)
    if number is not None:
        raise SolitaireError("A position or a saved game has its cards already: give no number.")
    return Board(game_of(game), autoplay)


def where_did_i_lose(game: "Board | Game") -> "Board":
    """A copy of a played game, rewound to the move that lost it. Looks at the hidden cards."""
    board = Board(game_of(game))
    board._where_did_i_lose()
    return board


def _any_number() -> int:
    return random.SystemRandom().randint(1, 999_999)


def _dealt(game: Rules | str, number: int | str | None) -> Game:
    number = _any_number() if number is None else read_deal_number(number)
    return Game(deal(game, number), number)


class Board(CoachedTable):
    """One game, played with the mouse, the keyboard or Python."""

    def __init__(self, game: Game, autoplay: bool = True, fixed_rules: bool = False) -> None:
        super().__init__(game, autoplay)
        self._fixed_rules = fixed_rules
        self._left: Game | None = None  # The last game with moves in it that gave way to another.
        self._games = list(GAMES.values())
        self._chooser = ipywidgets.Dropdown(description="Game")
        self._chooser.observe(self._on_choose, "index")
        self._chooser.layout.display = "none" if fixed_rules else None
        # Text, not IntText: JavaScript would round the larger deal numbers.
        self._number = ipywidgets.Text(description="Deal", continuous_update=False)
        self._number.observe(self._on_number, "value")
        self._save_box = SaveBox()
        self._save_box.on_msg(lambda _, *sent: self._guarded(lambda: self._on_save_box(*sent)))
        self._save_box.layout.display = self._chooser.layout.display
        button = self._button
        self.children = (
            row(
                self._chooser,
                self._number,
                button("New random deal", self.new_deal),
                self._autoplay,
            ),
            row(
                self._undo,
                self._redo,
                button("Restart", self.restart),
                button("Fair advice", self._advise, "Rate each move without peeking"),
                self._all_moves,
            ),
            row(
                ipywidgets.Label("Peek:"),
                button("Hint", self._hint),
                button("Can it be won?", self._can_it_be_won),
                button("Show the win", self._show_the_win),
                button("Where did I lose?", self._where_did_i_lose),
                button("Winnable deal", self._deal_winnable, "Deal me a winnable game"),
            ),
            self._felt,
            self._advice,
            self._save_box,
        )
        self._begin(game)

    def new_deal(
        self, number: int | str | None = None, *, rules: Rules | str | None = None
    ) -> None:
        """Deal again: this number or any, of this game or another."""
        self._begin(_dealt(rules or self.rules, number))

    def save(self, path: str | PathLike[str]) -> None:
        """Write the game to a file, which `sol.load_game` and the Upload button open."""
        self._game.save(path)

    def undo(self) -> None:
        """Undo a move; with none to undo, go back to the game that was left for this one."""
        if self._game.cursor or not self._left:
            super().undo()
        else:
            left, self._left = self._left, None
            self._begin(left, "Back in your last game.")

    def _can_undo(self) -> bool:
        return bool(self._game.cursor or self._left)

    def _begin(
        self, game: Game, note: str = "Drag a card, or click it and then its target."
    ) -> None:
        if game is not self._game and self._game.turns and not self._fixed_rules:
            self._left = self._game
            note += " Undo goes back to your last game."
        self._game, self._verdicts = game, []
        # By name too: a variant can equal a known game and still have its own name.
        wanted = self.rules, self.rules.name
        if wanted not in [(known, known.name) for known in self._games]:
            self._games[len(GAMES) :] = [self.rules]
        self._chooser.unobserve(self._on_choose, "index")
        self._chooser.options = [(known.name, at) for at, known in enumerate(self._games)]
        self._chooser.value = [(known, known.name) for known in self._games].index(wanted)
        self._chooser.observe(self._on_choose, "index")
        self._number.value = str(game.number or "")
        name = self.rules.name + (f", deal {game.number}" if game.number else "")
        self._refresh(f"{name}. {note}", fresh=True)

    def _deal_winnable(self) -> None:
        self._wake_solver()
        first = _any_number()
        if number := winnable_deal(self.rules, range(first, first + 100_000)):
            self._begin(_dealt(self.rules, number), f"{PEEK} this deal can be won.")
        else:
            self._say(f"{PEEK} unknown. The solver found no winnable deal in the time it had.")

    def _on_choose(self, change: Any) -> None:
        self._guarded(lambda: self.new_deal(self._game.number, rules=self._games[change.new]))

    def _on_number(self, change: Any) -> None:
        if change.new != str(self._game.number or ""):
            self._guarded(lambda: self.new_deal(change.new))
            self._number.value = str(self._game.number or "")

    def _on_save_box(self, message: object, buffers: list[memoryview]) -> None:
        if message == {"do": "open"}:
            game = open_text(b"".join(buffers), self.rules)
            self._begin(game, f"Opened, with {counted(len(game.turns), 'move')}.")
        elif message in ({"do": "download"}, {"do": "copy"}):
            name = re.sub(r"\W+", "-", f"{self.rules.name} {self._game.number or 'game'}".lower())
            self._save_box.send({"text": self._game.to_text(), "name": f"{name}.toml"})
            self._say("The saved game holds its rules and all its moves, undone ones too.")
