"""The board: a whole game, with undo, new deals, help and files."""

import random
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from os import PathLike
from typing import Protocol

from ...coach.answers import Answer, no_way_forward
from ...core.dead_ends import DeadEndSearch
from ...core.errors import RulesError, SolitaireError
from ...core.moves import Move
from ...game.catalog import as_rules
from ...game.history import Game
from ...game.position import Position, deal
from ...game.rules import Rules
from ...game.table import Table
from ...notation.move_text import Moves, read_deal_number, read_moves
from ...notation.values import yes_or_no
from ...players.difficulty import first_deal
from ...practice.record import Kept
from ...practice.your_games import has_played, kept_games, unfinished
from ...scene.marks import Marks, arrows_for
from ...wording.words import counted
from ..controls import Control, Dialog, button, heading, menu
from ..gestures import HOW_TO_MOVE, HOW_TO_TAP
from ..loop import SOON, Job, Loop, Status
from ..protocol import Event, Parts
from ..settings import set_switch, settings, switch, switches
from ..stills import Filmstrip, Still
from .help import Help, rules_button
from .play import Play, with_move
from .reviewing import Reviewing

_MOVES_NAMED = 30
# Positions searched for a way forward: before a move is shown, and then at each tick.
_FIRST_LOOK, _LATER_LOOK = 8, 100


class Occasion(Protocol):
    """Where a board's games come from: free play, or the daily deal."""

    heading: str
    way_out: str  # What to do at a dead end.

    def menu(self) -> Control: ...
    def files(self) -> list[Control]: ...
    def offers(self) -> list[Control]: ...
    def ending(self) -> list[Control]: ...
    def new_deal(self, number: int | str | None, rules: Rules | str | None) -> None: ...
    def still(self) -> Still | None: ...
    def catch_up(self) -> bool: ...


def dealt(rules: Rules | str, number: int | str | None = None) -> Play:
    """A numbered deal. Only one that the board picks by itself counts as random."""
    if number is None:
        return replace(dealt(rules, any_number()), dealt="random")
    number = read_deal_number(number)
    return Play(Game(deal(rules, number), number))


def first_dealt(rules: Rules | str) -> Play:
    """Any deal. For someone who has never played this game, an easy one."""
    rules = as_rules(rules)
    return dealt(rules, None if has_played(rules) else first_deal(rules))


def any_number() -> int:
    return random.SystemRandom().randint(1, 999_999)


class Board:
    """One game at a time, played with the mouse, the keyboard or Python."""

    def __init__(
        self,
        first: Play,
        occasion: Callable[["Board"], Occasion],
        autoplay: bool | None = None,
        loop: Loop | None = None,
    ) -> None:
        """The trainer shows a set's deals on a board in its own `loop`."""
        self.loop: Loop = loop or Loop(self)
        self.loop.cards.on_move, self.loop.cards.on_rewind = self.move, self._rewind
        self.loop.cards.is_task = False
        self.now = first
        self.left: list[Play] = []  # Undo brings back a game that was left by mistake.
        self.page = ""  # Set on the site's Play and Daily pages.
        self.shows_moves = settings()["legal moves"]
        self.help, self.reviewing = Help(self), Reviewing(self)
        self._autoplay = None if autoplay is None else yes_or_no(autoplay, "autoplay")
        self.occasion = occasion(self)
        self.begin()

    # What the player does

    def move(self, move: Move) -> None:
        """A move that was made on the board."""
        if self.reviewing.takes(move):
            return
        count, game = self.now.game.cursor, with_move(self.now.game, move, self.autoplay)
        if self.now.is_judged and count < self.now.as_judged().cursor:
            self.now = self.now.copy()  # Trying again leaves the reviewed game as it is.
        self.now.page = self.now.page or self.page
        self.now.move_by_hand(game)
        self.refresh(since=count, by_hand=True)

    def undo(self) -> None:
        """Undo a move. If you start a new game by mistake, this brings back the old one."""
        if self._follows_other_tab():
            return
        now = self.now
        if now.original and now.game.cursor <= (now.shown_from or 0):
            self._go_back()
        elif self.left and not now.game.cursor:
            self.now = self.left.pop()
            self.begin("You are back in the game that you left.")
        else:
            words = "Move undone." if now.game.cursor else "There is no move to undo."
            now.game.undo()
            self._went(words)

    def redo(self) -> None:
        if self._follows_other_tab():
            return
        count = self.now.game.cursor
        self.now.game.redo()
        self._went("There is no move to redo." * (count == self.now.game.cursor), since=count)

    def restart(self) -> None:
        if self._follows_other_tab():
            return
        self.now.was_restarted = True
        self.now.game.go_to(0)
        self.now.end_review()
        self._went(
            "Back at the start." + " Redo brings the moves back." * bool(self.now.game.turns)
        )

    def _rewind(self, count: int) -> None:
        if self._follows_other_tab():
            return
        if self.now.review and 0 <= count < len(self.now.review.estimates):
            return self.reviewing.explain(count)
        self.now.game.go_to(count)
        self._went(f"After {counted(self.now.game.cursor, 'move')}. Play on from here, or redo.")

    def _went(self, words: str, since: int | None = None) -> None:
        self.now.is_dead_end = False
        self.now.save()
        self.refresh(words, since=since)

    # What Python does

    @property
    def game(self) -> Game:
        """A copy of the game so far, with its undo history."""
        return self.now.game.copy()

    @property
    def position(self) -> Position:
        return self.now.game.position

    @property
    def moves(self) -> list[Move]:
        """The moves that led to the position, automatic ones included."""
        return self.now.game.moves

    @property
    def rules(self) -> Rules:
        return self.now.game.start.rules

    @property
    def autoplay(self) -> bool:
        """Whether safe cards go home by themselves after a move made on the board."""
        if self._autoplay is None:
            return settings()["autoplay"]
        return self._autoplay

    @autoplay.setter
    def autoplay(self, wanted: bool) -> None:
        self._autoplay = yes_or_no(wanted, "autoplay")
        self.loop.update()

    def play(self, *moves: Moves) -> None:
        """Play exactly these moves, with no autoplay. If one is refused, none is played."""
        game = self.game
        for given in moves:
            for move in read_moves(given):
                game.play(move)
        if self.now.is_judged and self.now.kept:
            self.now = self.now.copy()
        self.now.go_on_to(game)
        self.now.is_aided = True
        self._went("", since=max(game.cursor - 1, 0))

    def new_deal(
        self, number: int | str | None = None, *, rules: Rules | str | None = None
    ) -> None:
        """Deal again: this number or any, of this game or another."""
        self.occasion.new_deal(number, rules)

    def save(self, path: str | PathLike[str]) -> None:
        """Write the game to a file, which `sol.load_game` and the board's menu open."""
        self.now.game.save(path)

    # Changing games

    @property
    def own(self) -> Play:
        """The game that the player is in: not a copy in which only the kit has moved."""
        return self.now if self.now.kept else self.now.original or self.now

    def begin(self, words: str = "") -> None:
        self.refresh(words, is_new=True)

    def switch_to(self, play: Play, words: str = "") -> None:
        own = self.own
        if own.game.turns:
            self.left = [*self.left[-20:], own]
            if not (play.game.cursor or own.game.position.is_won):
                words += " Undo brings back the game that you left."
        self.now = play
        self.begin(words.strip())

    def reopen(self, kept: Kept) -> None:
        """Go on with a game from the store."""
        play = Play.reopened(kept, self.rules)
        self.switch_to(play, f"You are back, after {counted(play.game.cursor, 'move')}.")

    def resume(self) -> None:
        """If a game of the deal on the table was left unfinished, go on with that."""
        if not self.now.game.turns and (kept := unfinished(kept_games(self.now.game))):
            with suppress(SolitaireError):  # Then the deal simply starts again.
                self.reopen(kept)

    def _go_back(self) -> None:
        assert self.now.original
        self.now = self.now.original
        self.begin("You are back in your own game.")

    def catch_up(self, is_idle: bool) -> bool:
        if self.occasion.catch_up():
            return True
        own, self.left = self.own, [each for each in self.left if not each.is_erased()]
        if own.is_erased():
            self.now = Play(Game(own.game.start, own.game.number), "chosen", own.page)
            self.begin("Your record no longer has this game, so it starts again.")
            return True
        if is_idle and self.page and not own.kept:
            self.resume()
        return is_idle and self._follows_other_tab()

    def _follows_other_tab(self) -> bool:
        """A move on an outdated table starts a line of its own. Anything else catches up first."""
        if newer := self.own.newer():
            self.now = Play.reopened(newer, self.rules)
            self.begin("This game went on in another tab.")
        return bool(newer)

    # The screen

    def refresh(
        self,
        words: str = "",
        *,
        since: int | None = None,
        is_new: bool = False,
        by_hand: bool = False,
    ) -> None:
        """Show the position and what the moves `since` a count did, and say if the game is over."""
        now, marks = self.now, None
        with suppress(RulesError):  # Looking ahead meets the same fault, and reports it.
            if self.shows_moves and (moves := self.position.legal_moves()):
                named = [self.position.describe(move) for move in moves[:_MOVES_NAMED]]
                more = f", and {len(moves) - len(named)} more" if moves[_MOVES_NAMED:] else ""
                words = f"{words} Legal moves: {', '.join(named)}{more}.".strip()
                marks = Marks(arrows=arrows_for(moves))
        story, events = ("", []) if since is None else now.since(since)
        status = Status(words or "Your move." * (not story and not is_new), story=story)
        if is_new:
            how_to = HOW_TO_TAP if settings()["tap to move"] else HOW_TO_MOVE
            status = replace(
                status,
                news="" if self.occasion.heading else f"{now.name}.",
                how_to=how_to * (not now.game.cursor),
            )
        self.loop.dialog = None
        if self.position.is_won:
            status = Status(now.ending(), "good")
            self._sum_up("You won!", by_hand and now.shown_from is None)
        self._lay(self.position, marks, is_new)
        self.loop.status = status
        search = self._look_ahead(by_hand)
        self.loop.work(search if next(search, 0) else None)
        self.loop.say(self.loop.status, events=events)
        self.loop.finish()

    def _look_ahead(self, by_hand: bool) -> Job:
        """Search for a way forward, a little at a time. If there is none, say so."""
        search, positions = DeadEndSearch(self.position), _FIRST_LOOK
        try:
            while not search.run(positions):
                if search.is_done:
                    return
                yield SOON
                positions = _LATER_LOOK
            self.now.note_dead_end()
            self._sum_up("No way forward", by_hand, button("take back", "Undo", self.undo))
            outlook = f"{no_way_forward(self.position)} {self.occasion.way_out}"
        except RulesError as error:  # The game's own `allow` function failed.
            outlook = str(error)
        self.loop.status = replace(self.loop.status, outlook=outlook, how_to="", tone="bad")

    def _sum_up(self, title: str, is_news: bool, *more: Control) -> None:
        if is_news:
            review = button("look back", "Review", self.help.look_back)
            controls = [heading(self.now.summary()), *more, review, *self.occasion.ending()]
            self.loop.dialog = Dialog(title, controls, is_summary=True)

    def tell(
        self, answer: Answer, table: Table | None = None, events: Sequence[Event] = ()
    ) -> None:
        """With a `table`, that is shown in place of the game's own, and only to look at."""
        self.loop.dialog, table = None, table or self.position
        if answer.tone == "bad" or table != self.loop.cards.table:
            self.loop.work(None)  # The search has no news left, or is about another table.
        self._lay(table, answer.marks)
        self.loop.say(Status(answer.words, answer.tone), answer.sheet, events=events)

    def _lay(self, table: Table, marks: Marks | None, is_new: bool = False) -> None:
        self.reviewing.study = None
        self.loop.cards.on_move = self.move if table is self.position else None
        self.loop.cards.lay(table, marks, is_new)

    def controls(self) -> list[Control]:
        now, game = self.now, self.now.game
        can_undo = game.cursor or self.left or now.original
        legal = switch("legal moves", self.shows_moves, self._show_moves)
        autoplay = switch("autoplay", self.autoplay, self._choose_autoplay)
        tap, *looks = switches("tap to move", "four colors", "large indices")
        back = button("back", "Back to your own game", self._go_back, look="offer")
        return [
            button("undo", "Undo", self.undo, icon="undo", disabled=not can_undo),
            button("redo", "Redo", self.redo, icon="redo", disabled=game.cursor == len(game.turns)),
            self.occasion.menu(),
            menu("help", "Help", *self.help.fair(), legal, *self.help.peeking(), icon="help"),
            rules_button(self.loop, self.rules),
            menu(
                "more",
                "More",
                tap,
                autoplay,
                *looks,
                *self.occasion.files(),
                icon="more",
            ),
            *(
                self.help.offers()
                or self.reviewing.offers()
                or ([back] if now.original else self.occasion.offers())
            ),
        ]

    def parts(self) -> Parts:
        return {"heading": self.occasion.heading, "layout": "game", **self.now.parts()}

    def still(self) -> Still:
        return self.occasion.still() or Filmstrip([self.loop.frame(self.occasion.heading)])

    def _choose_autoplay(self, wanted: bool) -> None:
        set_switch("autoplay", wanted)
        self._autoplay = None

    def _show_moves(self, wanted: bool) -> None:
        self.shows_moves = wanted
        set_switch("legal moves", wanted)
        self.refresh()
