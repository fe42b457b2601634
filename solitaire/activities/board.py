"""The board, `sol.play`: a whole game, with undo, new deals, help and files."""

import random
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from os import PathLike
from typing import Any

from ..coach.answers import PEEK, Answer, no_way_forward
from ..core.dead_ends import DeadEndSearch
from ..core.errors import RulesError, SolitaireError
from ..core.moves import Move
from ..game.catalog import CATALOG, RUSSIAN
from ..game.history import Game
from ..game.kinship import key_of_game
from ..game.position import Position, deal
from ..game.rules import Rules
from ..game.view import View
from ..notation.move_text import Moves, read_deal_number, read_moves
from ..notation.values import yes_or_no
from ..practice.record import record
from ..scene.marks import Marks, arrows_for
from ..solver.hints import winnable_deal
from ..wording.words import counted
from .activity import Screen
from .board_files import opening, saving
from .board_help import BoardHelp
from .card_table import HOW_TO_MOVE, CardTable
from .chooser import game_chooser
from .controls import Control, button, check, menu, text
from .sitting import Sitting
from .sittings import Sittings

_MOVES_NAMED = 30
# Positions searched for a way forward: before a move is shown, and then at each tick.
_FIRST_LOOK, _LATER_LOOK = 8, 100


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
    shown_from = game._games.now.shown_from if isinstance(game, Board) else None
    return Board(game_of(game), autoplay, shown_from=shown_from)


def where_did_i_lose(game: "Board | Game") -> "Board":
    """A copy of a played game, rewound to the move that lost it. Looks at the hidden cards."""
    board = Board(game_of(game), offers_last_game=False)
    board._help.where_did_i_lose()
    return board


def game_of(source: "Board | Game | Position") -> Game:
    """A game of one's own to play on, so that running a cell twice changes nothing."""
    if isinstance(source, Board):
        return source.game
    return source.copy() if isinstance(source, Game) else Game(source)


def _any_number() -> int:
    return random.SystemRandom().randint(1, 999_999)


def _dealt(game: Rules | str, number: int | str | None) -> Game:
    number = _any_number() if number is None else read_deal_number(number)
    return Game(deal(game, number), number)


class Board(CardTable):
    """One game, played with the mouse, the keyboard or Python."""

    link_to: Callable[[Game], str] | None = None  # The site sets this. A notebook has no address.
    _way_out = "Undo, or deal again."  # Of a dead end.

    def __init__(
        self,
        game: Game,
        autoplay: bool = True,
        *,
        in_workshop: bool = False,
        offers_last_game: bool = True,
        shown_from: int | None = None,
    ) -> None:
        super().__init__()
        self._autoplay = yes_or_no(autoplay, "autoplay")
        self._fixed_rules = self._shows_moves = in_workshop
        first = Sitting(game, shown_from=shown_from, helped=shown_from is not None)
        self._games = Sittings(first, remembers=offers_last_game and not in_workshop)
        self._help = BoardHelp(self._games, self._tell, self._refresh)
        self._own_rules = RUSSIAN  # The latest game that is not in the catalog.
        self._search: DeadEndSearch | None = None  # While it is unfinished.
        self._begin()

    @property
    def game(self) -> Game:
        """A copy of the game so far, with its undo history."""
        return self._now.game.copy()

    @property
    def position(self) -> Position:
        return self._now.game.position

    @property
    def moves(self) -> list[Move]:
        """The moves that led to the position, automatic ones included."""
        return self._now.game.moves

    @property
    def rules(self) -> Rules:
        return self._now.game.start.rules

    @property
    def autoplay(self) -> bool:
        """Whether safe cards go home by themselves after a move made on the board."""
        return self._autoplay

    @autoplay.setter
    def autoplay(self, wanted: bool) -> None:
        self._autoplay = yes_or_no(wanted, "autoplay")
        self._repeat()

    def play(self, *moves: Moves) -> None:
        """Play exactly these moves, with no autoplay. If one is refused, none is played."""
        game = self.game
        for given in moves:
            for move in read_moves(given):
                game.play(move)
        self._now.note_move(self._now.game.cursor)
        self._now.game = game
        self._refresh(self._now.story(max(game.cursor - 1, 0)))

    def undo(self) -> None:
        """Undo a move. If you start a new game by mistake, this brings back the old one."""
        now = self._games.now
        first = now.shown_from or 0 if now.is_copy else 0
        if self._games.left and now.game.cursor <= first:
            self._go_back()
        else:
            words = "Move undone." if now.game.cursor else "There is no move to undo."
            now.game.undo()
            self._refresh(words)

    def redo(self) -> None:
        first = self._now.game.cursor
        self._now.game.redo()
        self._refresh(self._now.story(first) or "There is no move to redo.")

    def restart(self) -> None:
        self._now.game.go_to(0)
        self._now.verdicts, self._now.review = [], None
        redo = " Redo brings the moves back." if self._now.game.turns else ""
        self._refresh(f"Back at the start.{redo}")

    def new_deal(
        self, number: int | str | None = None, *, rules: Rules | str | None = None
    ) -> None:
        """Deal again: this number or any, of this game or another."""
        self._switch_to(Sitting(_dealt(rules or self.rules, number)))

    def save(self, path: str | PathLike[str]) -> None:
        """Write the game to a file, which `sol.load_game` and the board's menu open."""
        self._now.game.save(path)

    def follow(self, rules: Rules) -> None:
        """Take up a workshop's rules. If only the name is new, the game goes on as it stood."""
        self._games.left.clear()  # Undo must not bring back rules that the switches do not show.
        if rules == self.rules:
            self._now.rename(rules)
        else:
            self._games.now = Sitting(_dealt(rules, self._now.game.number))
        self._begin()

    @property
    def _now(self) -> Sitting:
        return self._games.now

    # The screen

    def screen(self) -> Screen:
        now = self._now
        warning = self._games.trouble or (record().trouble if now.logged else "")
        return super().screen() | {
            "moves": now.move_list(),
            "graph": now.graph(),
            "warning": warning,
        }

    def controls(self) -> list[Control]:
        now, game = self._now, self._now.game
        can_undo = game.cursor or self._games.left
        legal = check("legal", "Show all legal moves", self._shows_moves, self._show_moves)
        autoplay = check("autoplay", "Send safe cards home", self.autoplay, self._set_autoplay)
        files = saving(now, self._say, self.link_to)
        files += [] if self._fixed_rules else opening(now, self._switch_to)
        return [
            button("undo", "Undo", self.undo, icon="undo", disabled=not can_undo),
            button("redo", "Redo", self.redo, icon="redo", disabled=game.cursor == len(game.turns)),
            menu("new", "New game", *self._ways_to_deal()),
            menu("help", "Help", *self._help.fair(), legal, *self._help.peeking()),
            menu("more", "More", autoplay, *files),
            *self._offers(),
        ]

    def _ways_to_deal(self) -> list[Control]:
        number = self._now.game.number

        def deal_under(rules: Rules) -> None:
            self.new_deal(number, rules=rules)

        chooser = game_chooser("game", "Game", self.rules, deal_under, self._own_rules)
        return [
            *([] if self._fixed_rules else [chooser]),
            # Text, since JavaScript would round the larger deal numbers.
            text("number", "Deal number", str(number or ""), self.new_deal, submit="Deal"),
            button("random", "Random deal", self.new_deal),
            button("winnable", "Winnable deal (peeks)", self._deal_winnable),
            button("restart", "Restart this deal", self.restart),
            *([button("last", "Your last game", self._continue)] if self._games.last else []),
        ]

    def _offers(self) -> list[Control]:
        now, left, last = self._now, self._games.left, self._games.last
        offer = partial(button, look="offer")
        if now.review:
            marked = {
                each.number: each for each in reversed(now.review.mistakes + now.review.bad_luck)
            }
            return [
                offer(
                    f"moment {number}",
                    f"{'Move' if moment.better else 'Bad luck'} {number}",
                    partial(self._help.explain, number - 1),
                )
                for number, moment in sorted(marked.items())
            ]
        if now.is_copy and left:
            return [offer("back", "Back to your own game", self._go_back)]
        if last and not now.game.turns and not left:
            return [offer("continue", f"Continue your last game ({last.name})", self._continue)]
        return []

    def _refresh(self, words: str = "", *, new_deal: bool = False) -> None:
        """Show the position, and say so if the game is over."""
        position, marks = self.position, None
        with suppress(RulesError):  # Looking ahead meets the same fault, and reports it.
            if self._shows_moves and (moves := position.legal_moves()):
                named = [position.describe(move) for move in moves[:_MOVES_NAMED]]
                more = f", and {len(moves) - len(named)} more" if moves[_MOVES_NAMED:] else ""
                words += f" Legal moves: {', '.join(named)}{more}."
                marks = Marks(arrows=arrows_for(moves))
        self._lay(position, marks, new_deal=new_deal)
        self._search, self._is_over = DeadEndSearch(position), position.is_won
        if position.is_won:
            self._now.log("won")
            self._say(self._now.ending(), "good")
        elif not self._look_ahead(_FIRST_LOOK, words):
            self._say(words.strip() or "Your move.")

    def _look_ahead(self, positions: int, words: str) -> bool:
        """Search on for a way forward. If there is bad news, say it after `words`."""
        search, self._search, news = self._search, None, ""
        try:
            if search and search.run(positions):
                self._now.log("lost")
                self._is_over = True
                news = f"{no_way_forward(self.position)} {self._way_out}"
            else:
                self._search = search
        except RulesError as error:  # The game's own `allow` function failed.
            news = str(error)
        if news:
            self._say(f"{words.replace(HOW_TO_MOVE, '').strip()} {news}".strip(), "bad")
        return bool(news)

    def _say(self, status: str, tone: str = "", **more: Any) -> None:
        """Whatever is said, an unfinished search for a way forward goes on after it."""

        def go_on() -> None:
            if not self._look_ahead(_LATER_LOOK, status):
                self._say(status, tone, **more)

        if self._search and not self._search.is_done and not more.keys() & {"then", "busy"}:
            super()._say(status, tone, then=go_on, **more)
        else:
            super()._say(status, tone, **more)

    def _tell(self, answer: Answer, **more: Any) -> None:
        if answer.tone == "bad" or self.position != self._table:
            self._search = None  # It has no news left to bring, or is about another table.
        self._lay(self.position, answer.marks)
        self._say(answer.words, answer.tone, sheet=answer.sheet and vars(answer.sheet), **more)

    # What the player does

    def handle(self, message: object) -> None:
        def state() -> object:
            now = self._now
            return id(now), now.helped, now.game.cursor, list(now.game.turns)

        before, trouble = state(), self._games.trouble
        super().handle(message)
        if state() != before:  # Only now, so that the move is on its way to the screen first.
            self._games.keep()
        if self._games.trouble != trouble:
            self._repeat()

    def _obey(self, message: dict[str, Any]) -> None:
        match message:
            case {"do": "rewind", "count": int(count)}:
                review = self._now.review
                if review and 0 <= count < len(review.chances):
                    return self._help.explain(count)
                self._now.game.go_to(count)
                moves = counted(self._now.game.cursor, "move")
                self._refresh(f"After {moves}. Play on from here, or redo.")
            case _:
                super()._obey(message)

    def _on_move(self, move: Move) -> None:
        move = self.position.checked(move)
        if self._now.review and self._now.game.cursor < len(self._now.review.chosen):
            self._games.branch()  # A retry leaves the reviewed game to go back to.
        game, first = self._now.game, self._now.game.cursor
        game.play(move)
        if self.autoplay:
            game.autoplay()
        self._now.note_move(first)
        self._now.by_hand = True
        self._refresh(self._now.story(first))

    def _set_autoplay(self, wanted: bool) -> None:
        self.autoplay = wanted

    def _show_moves(self, wanted: bool) -> None:
        self._shows_moves = wanted
        self._refresh()

    # Changing games

    def _begin(self, note: str = HOW_TO_MOVE) -> None:
        if key_of_game(self.rules) not in CATALOG:
            self._own_rules = self.rules
        self._refresh(f"{self._now.name}. {note}", new_deal=True)

    def _switch_to(self, sitting: Sitting, note: str = HOW_TO_MOVE) -> None:
        if self._games.switch_to(sitting) and not sitting.game.cursor:
            note += " Undo brings back the game that you left."
        self._begin(note)

    def _go_back(self) -> None:
        self._games.go_back()
        self._begin("You are back in the game that you left.")

    def _continue(self) -> None:
        last, self._games.last = self._games.last, None
        if last:
            self._switch_to(last, f"You are back, after {counted(last.game.cursor, 'move')}.")

    def _deal_winnable(self) -> None:
        self._help.think()
        first = _any_number()
        if number := winnable_deal(self.rules, range(first, first + 100_000)):
            dealt = Sitting(_dealt(self.rules, number), helped=True)
            self._switch_to(dealt, f"{PEEK} this deal can be won.")
        else:
            self._say(f"{PEEK} the solver found no winnable deal in the time that it had.")
