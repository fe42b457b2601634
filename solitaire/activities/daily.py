"""`sol.daily`: a board with the day's deal on it, and a result to share."""

import datetime
from contextlib import suppress
from typing import TYPE_CHECKING

from ..core.errors import SolitaireError
from ..core.moves import Move
from ..game.catalog import GAMES, RUSSIAN
from ..game.display import plot
from ..game.history import Game
from ..game.position import deal
from ..game.rules import Rules
from ..practice.daily import FIRST_DAY, as_date, daily_deal, daily_key
from ..practice.daily_result import result_line
from ..practice.last_game import keep_game, kept_game
from ..practice.record import record
from ..wording.words import counted
from .board import Board
from .card_table import HOW_TO_MOVE
from .controls import Control, button, choice, menu
from .frames import Frame
from .sitting import Sitting

if TYPE_CHECKING:
    from ..plots.picture import Picture


def daily(game: Rules | str = RUSSIAN, date: datetime.date | str | None = None) -> "Daily":
    """Today's deal, or another date's. It is the same for everyone, and it can be won."""
    return Daily(daily_key(game), None if date is None else as_date(date))


class Daily(Board):
    address = ""  # Of the site's page. A notebook has none.
    _way_out = "Undo, and try another way."

    def __init__(self, key: str, date: datetime.date | None) -> None:
        self._asked_date, self.date, self.key = date, as_date(date), key
        super().__init__(self._new_game(), offers_last_game=False)
        self._fixed_rules = True
        self.choose_game(key)

    def choose_game(self, game: Rules | str) -> None:
        """Go to the daily deal of another game. Each goes on from where it was left."""
        self.key, self.date = daily_key(game), as_date(self._asked_date)
        # Looking at another date must not overwrite today's game.
        self._file = f"daily-{self.key}{'' if self.date == as_date(None) else '-other-day'}"
        sitting = Sitting(self._new_game())
        note = f"Everyone has these cards, and they can be won. {HOW_TO_MOVE}"
        if kept := self._kept(f"{self._file}.toml"):
            sitting, note = kept, f"You are back, after {counted(kept.game.cursor, 'move')}."
        self._games.start_over(sitting, f"{self._file}.toml")
        self.goal = f"Daily {self.rules.name}, {self.date:%B} {self.date.day}"
        self._refresh(note, new_deal=True)

    def new_deal(self, number: object = None, *, rules: object = None) -> None:
        raise SolitaireError("The daily board has one deal a day. For others, use sol.play.")

    @property
    def share(self) -> str:
        """The result as one line: the first win, or else how far the game has come."""
        best = self._kept(f"{self._file}-won.toml") or self._games.own
        line = result_line(self.date, best.game, best.helped, record().attempts())
        return f"{line} {self.address}?game={self.key}" if self.address else line

    def picture(self) -> "Picture":
        """A notebook stores this, so it must not change with the date."""
        if self._asked_date:
            return super().picture()
        example = deal(self.key, daily_deal(self.key, FIRST_DAY))
        frame = Frame(example, f"Daily {self.rules.name}\nThis is an old deal, and not today's.")
        picture: Picture = plot("stills.picture_of_stills", [frame], "A still picture")
        return picture

    def controls(self) -> list[Control]:
        keys, names = list(GAMES), [game.name for game in GAMES.values()]
        game = choice(
            "game", "Game", names, keys.index(self.key), lambda at: self.choose_game(keys[at])
        )
        today = menu(
            "today",
            "Daily",
            game,
            button("restart", "Restart this deal", self.restart),
            button("share", "Copy my result", self._copy),
        )
        controls = [today if each.name == "new" else each for each in super().controls()]
        if self._now is self._games.own and self._is_over:
            controls.append(button("share now", "Copy my result", self._copy, look="offer"))
        return controls

    def _new_game(self) -> Game:
        number = daily_deal(self.key, self.date)
        return Game(deal(self.key, number), number)

    def _kept(self, file: str) -> Sitting | None:
        """The game in a file, if it is of this day's deal."""
        kept = kept_game(file)
        is_this_deal = kept and kept[0].start == self._new_game().start
        return Sitting(kept[0], helped=kept[1]) if kept and is_this_deal else None

    def _on_move(self, move: Move) -> None:
        super()._on_move(move)
        # The first win has its own file, so that playing on or a review cannot change the result.
        own, file = self._games.own, f"{self._file}-won.toml"
        if own.game.position.is_won and not self._kept(file):
            with suppress(OSError):  # The board says that it cannot keep games.
                keep_game(own.game, own.helped, file)

    def _copy(self) -> None:
        line = self.share
        self._say(line.partition(" http")[0], file={"how": "copy", "name": "", "text": line})
