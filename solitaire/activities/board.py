"""The board, `sol.play`: a whole game, with undo, new deals, help and files."""

import random
import re
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from os import PathLike
from typing import Any

from ..core.dead_ends import DeadEndSearch
from ..core.errors import RulesError, SolitaireError
from ..core.moves import Move
from ..game.catalog import CATALOG, RUSSIAN
from ..game.history import Game, open_text
from ..game.kinship import key_of_game
from ..game.position import Position, deal
from ..game.rules import Rules
from ..game.view import View
from ..practice.last_game import keep_game, last_game
from ..scene.marks import Marks, arrows_for
from ..solver.hints import Guide, winnable_deal
from ..solver.review import review
from ..solver.solving import warm_up
from ..text.move_text import Moves, read_deal_number, read_moves
from ..text.rule_sheet import rule_sheet
from ..text.values import yes_or_no
from ..text.words import counted
from . import coach
from .activity import Screen
from .card_table import HOW_TO_MOVE, CardTable
from .chooser import game_chooser
from .coach import PEEK, Answer
from .controls import Control, button, check, heading, menu, text, upload
from .sitting import Sitting

_WIN_STEP_MS = 700
_GAMES_KEPT = 20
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
    return Board(game_of(game), autoplay)


def where_did_i_lose(game: "Board | Game") -> "Board":
    """A copy of a played game, rewound to the move that lost it. Looks at the hidden cards."""
    board = Board(game_of(game), offers_last_game=False)
    board._where_did_i_lose()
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

    def __init__(
        self,
        game: Game,
        autoplay: bool = True,
        *,
        in_workshop: bool = False,
        offers_last_game: bool = True,
    ) -> None:
        super().__init__()
        self._autoplay = yes_or_no(autoplay, "autoplay")
        self._fixed_rules = self._shows_moves = in_workshop
        self._now = Sitting(game)
        self._left: deque[Sitting] = deque(maxlen=_GAMES_KEPT)  # Games that gave way to another.
        kept = last_game() if offers_last_game and not in_workshop else None
        self._last = Sitting(kept[0], helped=kept[1]) if kept else None
        self._own_rules = RUSSIAN  # The latest game that is not in the catalog.
        self._guide = Guide()
        self._can_keep = True
        self._begin(self._now)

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
        game = self._now.game
        if self._left and game.cursor <= (0 if self._now.is_own else self._now.shown_from or 0):
            self._go_back()
        else:
            words = "Move undone." if game.cursor else "There is no move to undo."
            game.undo()
            self._refresh(words)

    def redo(self) -> None:
        first = self._now.game.cursor
        self._now.game.redo()
        self._refresh(self._now.story(first) or "There is no move to redo.")

    def restart(self) -> None:
        self._now.game.go_to(0)
        self._now.verdicts = []
        redo = " Redo brings your moves back." if self._now.game.turns else ""
        self._refresh(f"Back at the start.{redo}")

    def new_deal(
        self, number: int | str | None = None, *, rules: Rules | str | None = None
    ) -> None:
        """Deal again: this number or any, of this game or another."""
        self._switch_to(_dealt(rules or self.rules, number))

    def save(self, path: str | PathLike[str]) -> None:
        """Write the game to a file, which `sol.load_game` and the board's menu open."""
        self._now.game.save(path)

    def follow(self, rules: Rules) -> None:
        """Take up a workshop's rules. If only the name is new, the game goes on as it stood."""
        self._left.clear()  # Undo must not bring back rules that the switches do not show.
        if rules == self.rules:
            self._now.rename(rules)
            self._begin(self._now)
        else:
            self._begin(Sitting(_dealt(rules, self._now.game.number)))

    # The screen

    def screen(self) -> Screen:
        return super().screen() | {"moves": self._now.move_list()}

    def controls(self) -> list[Control]:
        game = self._now.game
        return [
            button(
                "undo", "Undo", self.undo, icon="undo", disabled=not (game.cursor or self._left)
            ),
            button("redo", "Redo", self.redo, icon="redo", disabled=game.cursor == len(game.turns)),
            menu("new", "New game", *self._ways_to_deal()),
            menu(
                "help",
                "Help",
                button("rules", "Rules of this game", self._show_rules),
                button("advice", "Fair advice", self._advise),
                check("legal", "Show all legal moves", self._shows_moves, self._show_moves),
                heading("These peek at the hidden cards"),
                button("hint", "Hint", lambda: self._peek(coach.hint)),
                button("winnable?", "Can it be won?", lambda: self._peek(coach.can_be_won)),
                button("win", "Show the win", self._show_the_win),
                button("review", "Where did I lose?", self._where_did_i_lose),
            ),
            menu("more", "More", *self._settings_and_files()),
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
            *([button("last", "Your last game", self._continue)] if self._last else []),
        ]

    def _settings_and_files(self) -> list[Control]:
        items = [
            check("autoplay", "Send safe cards home", self.autoplay, self._set_autoplay),
            heading("Save or open a game"),
            button("download", "Download", lambda: self._hand_over("download")),
            button("copy", "Copy as text", lambda: self._hand_over("copy")),
        ]
        if link_to := self.link_to:
            share = button("link", "Copy a link to this deal", lambda: self._share(link_to))
            items.insert(1, share)
        opening = [
            upload("upload", "Open a file…", self._open),
            text("paste", "Or paste a game or a position", "", self._open, lines=3, submit="Open"),
        ]
        return items if self._fixed_rules else items + opening

    def _offers(self) -> list[Control]:
        if not self._now.is_own and self._left:
            return [button("back", "Back to your own game", self._go_back, look="offer")]
        if self._last and not self._now.game.turns and not self._left:
            words = f"Continue your last game ({self._last.name})"
            return [button("continue", words, self._continue, look="offer")]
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
        if position.is_won:
            self._now.log("won")
            self._say(self._now.ending(), "good")
        else:
            self._look_ahead(DeadEndSearch(position), words.strip(), _FIRST_LOOK)

    def _look_ahead(self, search: DeadEndSearch, words: str, positions: int) -> None:
        def go_on() -> None:
            self._look_ahead(search, words, _LATER_LOOK)

        try:
            search.run(positions)
        except RulesError as error:  # The game's own `allow` function failed.
            return self._say(f"{words.replace(HOW_TO_MOVE, '').strip()} {error}".strip(), "bad")
        if search.is_dead_end:
            self._now.log("lost")
            ending = f"{coach.no_way_forward(self.position)} Undo, or deal again."
            self._say(f"{words.replace(HOW_TO_MOVE, '').strip()} {ending}".strip(), "bad")
        else:
            self._say(words or "Your move.", then=None if search.is_done else go_on)

    # What the player does

    def handle(self, message: object) -> None:
        now, turns, cursor = self._now, list(self._now.game.turns), self._now.game.cursor
        helped = now.helped
        super().handle(message)
        game = self._now.game
        changed = self._now is not now or game.cursor != cursor or game.turns != turns
        if (changed or now.helped != helped) and self._now.is_worth_keeping:
            self._keep(game)

    def _keep(self, game: Game) -> None:
        if self.rules.allow:
            return  # A file cannot hold its function, so another board could not go on with it.
        try:
            keep_game(game, self._now.helped)
        except OSError:
            if self._can_keep:
                self._can_keep = False
                warning = "This game cannot be kept for later. To keep it, choose More, Download."
                self._say(f"{self._status} {warning}", self._tone, then=self._next)

    def _obey(self, message: dict[str, Any]) -> None:
        match message:
            case {"do": "rewind", "count": int(count)}:
                self._now.game.go_to(count)
                moves = counted(self._now.game.cursor, "move")
                self._refresh(f"After {moves}. Play on from here, or redo.")
            case _:
                super()._obey(message)

    def _on_move(self, move: Move) -> None:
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

    def _begin(self, sitting: Sitting, note: str = HOW_TO_MOVE) -> None:
        self._now = sitting
        if key_of_game(self.rules) not in CATALOG:
            self._own_rules = self.rules
        self._refresh(f"{sitting.name}. {note}", new_deal=True)

    def _switch_to(self, game: Game, note: str = HOW_TO_MOVE, helped: bool = False) -> None:
        self._now.log("left")
        if self._now.is_worth_keeping:
            self._left.append(self._now)
            if not game.cursor:
                note += " Undo brings back the game that you left."
        self._begin(Sitting(game, helped=helped), note)

    def _go_back(self) -> None:
        left = self._left.pop()
        if self._now.is_worth_keeping:
            self._left.appendleft(self._now)
        self._begin(left, "You are back in the game that you left.")

    def _continue(self) -> None:
        if last := self._last:
            self._last = None
            moves = counted(last.game.cursor, "move")
            self._switch_to(last.game, f"You are back, after {moves}.", last.helped)

    def _open(self, content: str | bytes) -> None:
        game = open_text(content, self.rules)
        self._switch_to(game, f"Opened, with {counted(len(game.turns), 'move')}.")

    def _hand_over(self, how: str) -> None:
        name = re.sub(r"\W+", "-", self._now.name.lower().replace(", deal", "")) + ".toml"
        file = {"how": how, "name": name, "text": self._now.game.to_text()}
        words = "The saved game holds its rules and all its moves, undone ones too."
        if self.rules.allow:
            words += " It only names your allow function, so open it on a board with these rules."
        self._say(words, file=file)

    def _share(self, link_to: Callable[[Game], str]) -> None:
        file = {"how": "copy", "name": "", "text": link_to(self._now.game)}
        self._say("Send this link to a friend. It opens this deal, without your moves.", file=file)

    # Help

    def _show_rules(self) -> None:
        rules = rule_sheet(self.rules)
        sheet = {"heading": rules.heading, "rows": rules.rows, "scroll_to": True}
        self._say(f"The rules of {self.rules.name} are under the cards.", sheet=sheet)

    def _think(self) -> None:
        self._say("Thinking…", busy=True)
        warm_up(lambda words: self._say(words, busy=True))

    def _tell(self, answer: Answer) -> None:
        self._now.helped = True
        self._lay(self.position, answer.marks)
        self._say(answer.words, answer.tone, sheet=answer.sheet)

    def _advise(self) -> None:
        if self.position.is_won:
            return self._refresh()
        self._think()
        self._tell(coach.fair_advice(self.position, self._now.game.positions))

    def _win_from_here(self) -> list[Move]:
        """The solver's win. If there is none, the status line says what there is instead."""
        if self.position.is_won:
            self._refresh()
            return []
        self._think()
        found = coach.find_win(self._guide, self._now.game)
        if isinstance(found, Answer):
            self._tell(found)
            return []
        return found

    def _peek(self, ask: Callable[[Position, list[Move]], Answer]) -> None:
        if win := self._win_from_here():
            self._tell(ask(self.position, win))

    def _show_the_win(self) -> None:
        """The win is shown on a copy, so the player's own line stays whole."""
        if not (win := self._win_from_here()):
            return
        now, game = self._now, self.game
        for move in win:
            game.play(move)
        game.go_to(now.game.cursor)
        if now.is_own:
            self._left.append(now)
        first = game.cursor if now.shown_from is None else min(game.cursor, now.shown_from)
        now.helped = True
        self._now = Sitting(game, shown_from=first, is_own=False, helped=True)
        self._play_on(f"here is a win in {counted(len(win), 'move')}.")

    def _play_on(self, story: str) -> None:
        game = self._now.game

        def step() -> None:
            game.go_to(game.cursor + 1)
            self._play_on(self._now.story(game.cursor - 1))

        if self.position.is_won:
            return self._refresh()
        self._lay(self.position, Marks(arrows=arrows_for([game.turns[game.cursor].move])))
        words = f"{PEEK} {story} Click a move under the table to pause there."
        self._say(words, then=step, pause_ms=_WIN_STEP_MS)

    def _where_did_i_lose(self) -> None:
        self._think()
        now, played = self._now, self.game
        if "lost" in now.verdicts:  # Asked again after its own rewind, it judges the same game.
            played.go_to(max(played.cursor, len(now.verdicts) - 1))
        found, arrows = review(played), {}
        now.verdicts = list(found.verdicts)
        if found.mistake is not None:
            now.game.go_to(found.mistake)
            arrows = arrows_for([found.moves[found.mistake]], "bad")
            arrows |= arrows_for([found.better] if found.better else [])
        self._tell(Answer(f"{PEEK} {found.sentence}", marks=Marks(arrows=arrows)))

    def _deal_winnable(self) -> None:
        self._think()
        first = _any_number()
        if number := winnable_deal(self.rules, range(first, first + 100_000)):
            self._switch_to(_dealt(self.rules, number), f"{PEEK} this deal can be won.", True)
        else:
            self._say(f"{PEEK} the solver found no winnable deal in the time that it had.")
