"""The daily deal: a board that opens on the day's cards, and ends with a line to share."""

import datetime
from functools import partial

from ...core.errors import SolitaireError
from ...game.catalog import GAMES, RUSSIAN
from ...game.history import Game
from ...game.position import deal
from ...game.rules import Rules
from ...practice.daily import FIRST_DAY, as_date, daily_deal, daily_key
from ...practice.your_games import kept_games, played
from ...wording.words import counted
from ..controls import Control, button, choice, link, menu
from ..stills import Filmstrip, Frame
from .board import Board
from .menus import saving
from .play import Play

_SQUARES = 10


def daily(game: Rules | str = RUSSIAN, date: datetime.date | str | None = None) -> Board:
    """Today's deal, or another date's. It is the same for everyone, and it can be won."""
    key, asked = daily_key(game), None if date is None else as_date(date)
    board = Board(_fresh(key, as_date(asked)), partial(Daily, key=key, asked=asked))
    assert isinstance(board.occasion, Daily)
    board.occasion.choose_game(key)
    return board


def _fresh(key: str, day: datetime.date) -> Play:
    number = daily_deal(key, day)
    return Play(Game(deal(key, number), number), "daily", "daily")


class Daily:
    way_out = "Undo, and try another way."

    def __init__(self, board: Board, key: str, asked: datetime.date | None) -> None:
        self._board, self.key, self._asked = board, key, asked
        self._today = as_date(None)
        self._day = asked or self._today
        self._unfinished: datetime.date | None = None  # The day that midnight cut short.
        self.heading = ""
        board.page = "daily"

    def choose_game(self, game: Rules | str) -> None:
        """Go to the daily deal of another game. Each goes on from where it was left."""
        self.key, self._today = daily_key(game), as_date(None)
        self._open(self._asked or self._today)

    def _open(self, day: datetime.date, news: str = "") -> None:
        board, self._day, self._unfinished = self._board, day, None
        board.now, board.left = _fresh(self.key, day), []
        self.heading = f"Daily {board.rules.name}, {day:%B} {day.day}"
        words = "Everyone has these cards, and they can be won."
        if kept := self._own_games():
            board.now = kept
            words = f"You are back, after {counted(kept.game.cursor, 'move')}."
        board.begin(f"{news} {words}".strip())

    def _own_games(self) -> Play | None:
        """The player's latest game of this deal, and not a copy that was tried after a review."""
        kept = kept_games(self._board.now.game)
        own = next((each for each in kept if not each.value.get("copy_of")), None)
        return own and Play.reopened(own, self._board.rules)

    def catch_up(self) -> bool:
        if self._asked or self._today == as_date(None):
            return False
        day, now, self._today = self._day, self._board.now, as_date(None)
        self._open(self._today, "It is a new day.")
        self._unfinished = day if now.kept and not now.game.position.is_won else None
        return True

    def new_deal(self, number: object, rules: object) -> None:
        raise SolitaireError("The daily board has one deal a day. For others, use sol.play.")

    @property
    def share(self) -> str:
        """The result as one line. It names no card and no move, so it spoils nothing."""
        self.catch_up()
        own, site = self._board.now.original or self._board.now, self._board.loop.site
        line = f"Daily {self._board.rules.name} {self._day}: {_result(own)}."
        return f"{line} {site}daily/?game={self.key}" if site else line

    def menu(self) -> Control:
        keys, names = list(GAMES), [game.name for game in GAMES.values()]
        choose = lambda at: self.choose_game(keys[at])  # noqa: E731
        return menu(
            "today",
            "Daily",
            choice("game", "Game", choose, options=names, value=keys.index(self.key)),
            button("restart", "Restart this deal", self._board.restart),
            button("share", "Copy my result", self._copy),
            icon="new",
        )

    def ending(self) -> list[Control]:
        again = button("again", "Play again", self._board.restart, look="primary")
        if self._board.position.is_won:  # There is only one daily deal.
            again = link("again", "Play again", "play.ipynb")
        return [button("share result", "Share", self._copy), again]

    def files(self) -> list[Control]:
        return saving(self._board)

    def offers(self) -> list[Control]:
        offer, now, offers = partial(button, look="offer"), self._board.now, []
        if now.is_dead_end or now.game.position.is_won:
            offers.append(offer("share now", "Copy my result", self._copy))
        if self._unfinished and not now.game.turns:
            offers.append(
                offer("earlier", "Finish your last one", partial(self._open, self._unfinished))
            )
        if self._day != (self._asked or self._today):
            offers.append(offer("new day", "Today's deal", partial(self._open, self._today)))
        return offers

    def still(self) -> Filmstrip | None:
        """A notebook stores this, so it must not change with the date."""
        caption = f"Daily {self._board.rules.name}\nThis is an old deal, and not today's."
        example = Frame(_fresh(self.key, FIRST_DAY).game.start, caption)
        return None if self._asked else Filmstrip([example])

    def _copy(self) -> None:
        self._board.loop.hand_over(self.share, "Send this line to a friend. It gives no card away.")


def _result(own: Play) -> str:
    """The first win in the record, or else how far the game has come."""
    game, record = own.as_judged(), played(own.game)
    won = record if record and record.outcome != "not won" else None
    helped = won.helped if won else own.is_aided or bool(record and record.helped)
    if won or game.position.is_won:
        moves = (won and won.moves) or (game.cursor if game.position.is_won else "")
        how = "on a second try" if won and won.outcome != "won" else "with no help"
        length = f" in {moves} moves" if moves else ""
        return f"{'■' * _SQUARES} won{length}, {'with help' if helped else how}"
    if hidden := game.start.face_down:
        turned = hidden - game.position.face_down
        done, words = turned / hidden, f"{turned} of {hidden} cards turned up"
    else:
        home = game.position.cards_home
        done, words = home / 52, f"{counted(home, 'card')} home"
    filled = min(_SQUARES - 1, int(done * _SQUARES))
    return f"{'■' * filled}{'□' * (_SQUARES - filled)} {words}{', with help' * helped}"
