"""Free play: the menus that start a game, open a kept one, or save this one."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from ...coach.answers import PEEK, Answer
from ...coach.review import GameReview
from ...coach.review_chart import review_chart
from ...core.errors import SolitaireError
from ...game.catalog import CATALOG, RUSSIAN
from ...game.history import Game, open_text
from ...game.kinship import key_of_game
from ...game.links import write_link
from ...game.position import Position
from ...game.rules import Rules
from ...game.view import View
from ...players.difficulty import LEVELS, can_rate, deal_of_level, warm_up_rating
from ...practice.games import as_value
from ...practice.learners import store
from ...practice.record import Kept
from ...practice.your_games import kept_games, played, unfinished
from ...scene.picture import Picture
from ...solver.hints import winnable_deal
from ...solver.solving import warm_up
from ...wording.names import file_name
from ...wording.words import counted
from ..controls import Control, Dialog, button, heading, link, menu, text, upload
from .board import Board, any_number, dealt, first_dealt
from .chooser import game_chooser
from .play import Play

_GAMES_LISTED = 20  # At a time.
_LEVEL_WORDS = {
    "easy": "An easy deal: a casual player usually wins it.",
    "medium": "A medium deal: a casual player wins it now and then.",
    "hard": "A hard deal: it can be won, but a casual player seldom does.",
}


def play(
    game: "Rules | str | Position | Game | Board" = RUSSIAN,
    number: int | str | None = None,
    *,
    autoplay: bool | None = None,
) -> Board:
    """A board to play on: a numbered deal (any, if no number), a position, or a saved game.

    autoplay: send safe cards home. Left out, it is as you last set it on a board.
    """
    if isinstance(game, View):
        raise SolitaireError("A view has unknown cards. Play it with sol.real_table(view).")
    if isinstance(game, str) and "\n" in game.strip():
        raise SolitaireError("Read position text first, with sol.Position.from_text(text, rules).")
    if not isinstance(game, Position | Game | Board):
        first = first_dealt(game) if number is None else dealt(game, number)
        return Board(first, FreePlay, autoplay)
    if number is not None:
        raise SolitaireError("A position or a saved game has its cards already: give no number.")
    first = _opened(game_of(game))
    first.shown_from = game.now.shown_from if isinstance(game, Board) else None
    return Board(first, FreePlay, autoplay)


def review(game: Board | Game) -> Board:
    """Your own chance move by move, and each mistake with its reason. Those never peek."""
    board = _for_judging(game)
    assert isinstance(board.occasion, FreePlay)
    board.occasion.reviewed = Reviewed(board.reviewing.review(), board.game)
    return board


def where_did_i_lose(game: Board | Game) -> Board:
    """A copy of a played game, rewound to the move that lost it. Looks at the hidden cards."""
    board = _for_judging(game)
    board.reviewing.where_did_i_lose()
    return board


def _for_judging(game: Board | Game) -> Board:
    board = Board(_opened(game_of(game)), FreePlay)
    if played(board.game):  # It is the learner's own, and not one of a lesson's examples.
        board.now.note_help()
    return board


def game_of(source: Board | Game | Position) -> Game:
    """A game of one's own to play on, so that running a cell twice changes nothing."""
    if isinstance(source, Board):
        return source.game
    return source.copy() if isinstance(source, Game) else Game(source)


def _opened(game: Game) -> Play:
    return Play(game, is_aided=bool(game.turns))  # Nobody knows who made those moves.


class Reviewed(NamedTuple):
    """What `sol.review` found. A notebook stores it as a chart."""

    review: GameReview
    game: Game

    @property
    def text(self) -> str:
        return "\n".join([self.review.summary, *(each.words for each in self.review.moments)])

    def _repr_mimebundle_(self, **options: Any) -> Any:
        chart = review_chart(self.review, self.game)
        return Picture(chart, self.text, dpi=130)._repr_mimebundle_(**options)


class FreePlay:
    heading, way_out = "", "Undo, or start a new game."

    def __init__(self, board: Board, has_fixed_rules: bool = False) -> None:
        self._board, self._has_fixed_rules = board, has_fixed_rules
        self._own_rules = board.rules  # The latest game that is not in the catalog.
        self._typed: int | None = None
        self._level: tuple[Play, str] | None = None  # The last deal that was asked for by level.
        self.reviewed: Reviewed | None = None

    def new_deal(self, number: int | str | None = None, rules: Rules | str | None = None) -> None:
        self._board.switch_to(dealt(rules or self._board.rules, number))

    def menu(self) -> Control:
        board, number = self._board, self._board.now.game.number
        if key_of_game(board.rules) not in CATALOG:
            self._own_rules = board.rules

        def deal_under(rules: Rules) -> None:
            # In a lesson, or with a number that was typed, the point is to compare the games.
            is_wanted = number == self._typed or not (board.page or board.now.dealt == "random")
            board.switch_to(dealt(rules, number) if is_wanted and number else first_dealt(rules))
            store().set("game", {"key": key_of_game(rules) or ""})

        def deal_number(typed: str) -> None:
            self.new_deal(typed)
            self._typed = board.now.game.number

        chooser = game_chooser(
            "game", "Game", board.rules, deal_under, self._own_rules, with_pictures=True
        )
        games = button("games", "Your games", partial(list_games, board))
        levels = [
            button(each, f"{each.title()} deal", partial(self._deal_level, each), look="third")
            for each in LEVELS
        ]
        return menu(
            "new",
            "New game",
            *(levels if can_rate(board.rules) else []),
            button("random", "Random deal", self.new_deal),
            button("winnable", "Winnable deal (peeks)", self._deal_winnable),
            button("restart", "Restart this deal", board.restart),
            *([] if self._has_fixed_rules else [games, chooser]),
            # Text, since JavaScript would round the larger deal numbers.
            text("number", "Deal number", deal_number, value=str(number or ""), submit="Deal"),
            icon="new",
        )

    def ending(self) -> list[Control]:
        board = self._board
        again: Callable[[], None] = self._deal_winnable
        if self._level and self._level[0] is board.own:
            again = partial(self._deal_level, self._level[1])
        elif board.now.dealt == "random":
            again = self.new_deal
        return [
            button("share", "Share", self._share),
            button("again", "Play again", again, look="primary"),
        ]

    def _share(self) -> None:
        now, site = self._board.now, self._board.loop.site
        result = "Won" if now.game.position.is_won else "Stuck"
        challenge = f" Your turn: {site}play/?{write_link(now.game)}" if site else ""
        self._board.loop.hand_over(f"{result}: {now.summary()}.{challenge}", "Send it to a friend.")

    def files(self) -> list[Control]:
        opening = [
            upload("upload", "Open a file…", self._open),
            text("paste", "Or paste a game or a position", self._open, lines=3, submit="Open"),
        ]
        real = link("real", "Advice for a game with real cards", "real-table.ipynb")
        return saving(self._board) + ([] if self._has_fixed_rules else [*opening, real])

    def offers(self) -> list[Control]:
        board = self._board
        is_in_a_lesson = board.loop.site and not board.page
        if board.now.game.turns or board.left or self._has_fixed_rules or is_in_a_lesson:
            return []
        others = (
            each
            for each in store().kept("game")
            if each.value.get("dealt") != "daily" and not each.value.get("needs_code")
        )
        if not (last := unfinished(kept_games(board.now.game)) or unfinished(others)):
            chosen = CATALOG.get(store().setting("game").get("key", ""))
            if not chosen or chosen == board.rules:
                return []
            deal_it = partial(board.switch_to, first_dealt(chosen))
            return [button("chosen", f"Play {chosen.name}", deal_it, look="offer")]
        reopen = partial(board.reopen, last)
        return [
            button("continue", "Continue your game", reopen, look="offer", about=title_of(last))
        ]

    def still(self) -> Reviewed | None:
        return self.reviewed if self.reviewed and self.reviewed.review.estimates else None

    def catch_up(self) -> bool:
        return False

    def _open(self, content: str | bytes) -> None:
        game = open_text(content, self._board.rules)
        opened = _opened(game)
        moves = as_value(game, "", "")["moves"]
        own = (each for each in kept_games(game) if each.value.get("moves", "").startswith(moves))
        if moves and (kept := next(own, None)):  # It is the player's own game, as it once stood.
            opened = Play.reopened(kept, game.start.rules)
            opened.game.go_to(game.cursor)
        self._board.switch_to(opened, f"Opened, with {counted(len(game.turns), 'move')}.")

    def _deal_level(self, level: str) -> None:
        board, first = self._board, any_number()
        with board.loop.thinking() as say:
            warm_up_rating(board.rules, say)
            number = deal_of_level(board.rules, level, range(first, first + 100_000))
        if not number:
            words = f"A short search found no {level} deal. They are rare in this game."
            return board.tell(Answer(words))
        self._level = dealt(board.rules, number), level
        board.switch_to(self._level[0], _LEVEL_WORDS[level])

    def _deal_winnable(self) -> None:
        board, first = self._board, any_number()
        with board.loop.thinking() as say:
            warm_up(say, board.rules)
            number = winnable_deal(board.rules, range(first, first + 100_000))
        if number:
            board.switch_to(dealt(board.rules, number), f"{PEEK} this deal can be won.")
        else:
            board.tell(Answer(f"{PEEK} the solver found no winnable deal in the time that it had."))


def saving(board: Board) -> list[Control]:
    loop, now = board.loop, board.now

    def hand_over(name: str = "") -> None:
        done = "The saved game holds its rules and all its moves, undone ones too."
        if board.rules.allow:
            done += " It only names your allow function, so open it on a board with these rules."
        loop.hand_over(now.game.to_text(), done, name)

    def share() -> None:
        done = "Send this link to a friend. It opens this deal, without your moves."
        loop.hand_over(f"{loop.site}play/?{write_link(now.game)}", done)

    def share_moment() -> None:
        done = "It opens this deal with your moves. Ask a friend what they would do."
        loop.hand_over(f"{loop.site}play/?{write_link(now.game, with_moves=True)}", done)

    def download() -> None:
        hand_over(file_name(f"{board.rules.name} {now.game.number or ''}".lower(), ".toml"))

    links = [
        button("link", "Copy a link to this deal", share),
        button("moment", "Copy a link to this moment", share_moment, disabled=not now.game.cursor),
    ]
    return [
        heading("Share, save or open a game" if loop.site else "Save or open a game"),
        *(links if loop.site else []),
        button("download", "Download", download),
        button("copy", "Copy as text", hand_over),
    ]


def list_games(board: Board, count: int = _GAMES_LISTED) -> None:
    """Show Your games. Any of them can be played on, or reviewed."""
    games = kept_games()

    def row(at: int, kept: Kept) -> Control:
        value = kept.value
        state = {"won": "Won", "lost": "At a dead end"}.get(value.get("result", ""), "In progress")
        moves = counted(len(value.get("moves", "").split()), "move")
        about = [state, moves, "a second try" * bool(value.get("copy_of")), value.get("day")]
        reopen = partial(board.reopen, kept)
        return button(f"game {at}", title_of(kept), reopen, about=" · ".join(filter(None, about)))

    rows = [row(at, kept) for at, kept in enumerate(games[:count])]
    if games[count:]:
        rows.append(button("older", "Older games…", partial(list_games, board, 2 * count)))
    empty = heading("A game is kept here from its first move.")
    board.loop.dialog = Dialog("Your games", rows or [empty])


def title_of(kept: Kept) -> str:
    name, deal = kept.value.get("what", ""), kept.value.get("deal", "")
    if kept.value.get("dealt") == "daily":
        return f"Daily {name}"
    return f"{name}, deal {deal}" if deal.isdecimal() else name
