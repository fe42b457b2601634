"""Keeping a player, and the advice, from going round in circles."""

from collections import Counter
from collections.abc import Callable, Iterable

from ..core.cards import Card
from ..core.dead_ends import MAX_POSITIONS, progress_from
from ..core.moves import Move, step_of
from ..core.piles import Kind
from ..core.playing import after
from ..core.search import BreadthFirst, order_matters, position_key
from ..game.history import Game
from ..game.position import Position
from ..game.table import Table
from ..game.view import View

# Groups can be shuffled between spaces almost for ever without repeating a position, so there is
# a limit on moves in a row without progress. Going through a stock twice takes fewer.
MAX_IDLE_MOVES = 120

# What a card lies on: another card, or a word for anything else.
Seat = Card | str


class Progress:
    """Counts the moves since a card turned up, left the stock, or set a record for cards home."""

    def __init__(self, start: Table) -> None:
        self._records = self._measures(start)
        self._redeals = start.redeals
        self.idle_moves = 0

    def add(self, table: Table) -> None:
        if table.redeals > self._redeals:  # The cards are face down again, so start afresh.
            self._records, self._redeals, self.idle_moves = self._measures(table), table.redeals, 0
            return
        records = tuple(map(max, self._records, self._measures(table)))
        self.idle_moves = self.idle_moves + 1 if records == self._records else 0
        self._records = records

    @property
    def most_home(self) -> int:
        return self._records[0]

    @staticmethod
    def _measures(table: Table) -> tuple[int, ...]:
        unplayed = len(table.stock) + len(table.waste) + table.in_reserve
        return table.cards_home, -table.face_down, -unplayed


class Trail:
    """A player's game so far, which knows the moves that lead back. `position` is the latest."""

    def __init__(self, start: Position, number: int | None = None) -> None:
        self.start = self.position = start
        self.number = number
        self.moves: list[Move] = []
        self.progress = Progress(start)
        self._earlier = {position_key(start)}
        self._left: set[tuple[Card, Seat]] = set()  # Each card that has moved, and from where.
        self._suits_reopened: set[str] = set()
        # The shortcut in `_returns` cannot follow twins, cells, reserves, redeals or runs.
        rules = start.rules
        self._by_seats = rules.copies == 1 and rules.foundations != "runs"
        self._by_seats &= not (rules.cells or rules.reserves or rules.redeals)

    def follow(self, move: Move) -> None:
        """Play a legal move."""
        self.moves.append(move)
        if move.card and self._by_seats:
            seat = self._seat(move.card)
            self._left.add((move.card, seat))
            if seat == "home" and self.position.rules.foundations == "suits":
                self._suits_reopened.add(move.card.suit)
        self.position = after(self.position, move)
        self.progress.add(self.position)
        self._earlier.add(position_key(self.position))

    def game(self) -> Game:
        """The same moves as a Game, with the undo history that the board needs."""
        game = Game(self.start, self.number)
        for move in self.moves:
            game.play(move)
        return game

    def new_moves(self) -> list[Move]:
        """The legal moves that do not return to an earlier position."""
        return [move for move in self.position.legal_moves() if not self._returns(move)]

    def _returns(self, move: Move) -> bool:
        # Playing every move to check it would be slow. A move that puts a card on a seat that it
        # has never left must lead somewhere new. A suit that was taken back is an exception,
        # because its cards left their seats for home without any move.
        position, card = self.position, move.card if self._by_seats else None
        if card and not position.is_home(card) and card.suit not in self._suits_reopened:
            seat = "home" if move.goes_home else position.columns[move.to - 1].uncovered or "table"
            if seat == "table" and self._seat(card) == "table":
                if not order_matters(position):
                    return True
            elif (card, seat) not in self._left:
                return False
        return position_key(after(position, move)) in self._earlier

    def _seat(self, card: Card) -> Seat:
        place = self.position.find(card)
        if place is None:
            return "home" if self.position.is_home(card) else "waste"
        (down, up), depth = self.position.columns[place[0]], place[1]
        return up[depth - 1] if depth else "face-down card" if down else "table"


class Repeats:
    """Which moves the advice passes over, given the tables that came `earlier` in the game.

    Some other move is always left, unless this is a dead end or the search for a way out gives up.
    A player who makes only the other moves comes to an end.
    """

    def __init__(self, view: View, earlier: Iterable[Table]) -> None:
        tables = list(earlier)
        here = position_key(view)
        if not tables or position_key(tables[-1]) != here:
            tables.append(view)
        self._view, self._visits = view, Counter(map(position_key, tables))
        progress = Progress(tables[0])
        for table in tables[1:]:
            progress.add(table)

        following = {move: after(view, move) for move in view.legal_moves()}
        keys = {move: position_key(table) for move, table in following.items()}
        # Going back is sometimes right. Allowing it once for each position cannot make a loop.
        unworn = {move for move, key in keys.items() if key != here and self._visits[key] < 2}
        is_new: Callable[[View], bool]
        if progress.idle_moves < MAX_IDLE_MOVES:
            is_new = self._is_unvisited
            self.moves = {
                move
                for move, table in following.items()
                if keys[move] in self._visits and not self._is_worth_returning_to(table)
            }
            self.second_tries = self.moves & unworn  # For when no other move has a chance.
        else:
            # The game has wandered for so long that only progress counts as new.
            is_new = progress_from(view, progress.most_home)
            self.moves = {move for move, table in following.items() if not is_new(table)}
            self.second_tries = set()

        self.mending = next((move for move in keys if move in unworn and _mends(view, move)), None)
        self.moves -= {self.mending}
        if len(self.moves) == len(following):
            self.moves -= set(_way_out(view, is_new)[:1])

    def _is_unvisited(self, table: View) -> bool:
        return table.is_won or position_key(table) not in self._visits

    def _is_worth_returning_to(self, table: View) -> bool:
        """A card that was taken back may go home again, if some move from there is untried."""
        return table.is_won or (
            table.cards_home > self._view.cards_home
            and any(self._is_unvisited(after(table, move)) for move in table.legal_moves())
        )


def _mends(view: View, move: Move) -> bool:
    """Is this the next take-back of a half-returned suit, which can go home again only whole?"""
    if view.rules.foundations != "suits" or not move.card or move.to <= 0:
        return False
    fits = view.columns[move.to - 1].uncovered == (move.card.rank + 1, move.card.suit)
    return fits and step_of(view, move).source.kind is Kind.FOUNDATION


def _way_out(view: View, is_new: Callable[[View], bool]) -> tuple[Move, ...]:
    """The shortest way to a new table or, if there is none, to the most cards home."""
    search, most_home = BreadthFirst(view, position_key), view
    for table in search.run():
        if is_new(table):
            return search.way_to(table)
        if search.found > MAX_POSITIONS:
            return ()
        if table.cards_home > most_home.cards_home:
            most_home = table
    return search.way_to(most_home)
