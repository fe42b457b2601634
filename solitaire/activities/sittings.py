"""The games that a board has in hand: the one on the table, those it left, and the last one."""

from collections import deque

from ..practice.last_game import FILE, keep_game, last_game
from .sitting import Sitting

_GAMES_KEPT = 20


class Sittings:
    def __init__(self, first: Sitting, remembers: bool) -> None:
        """If it `remembers`, it offers the game from before a reload, and keeps its own."""
        self.now, self._remembers = first, remembers
        self.left: deque[Sitting] = deque(maxlen=_GAMES_KEPT)
        kept = last_game() if remembers else None
        self.last = Sitting(kept[0], helped=kept[1]) if kept else None
        self.trouble, self._file = "", FILE

    def start_over(self, sitting: Sitting, file: str) -> None:
        """Have only this game in hand, and keep it in a file of its own."""
        self.now, self.last, self._remembers, self._file = sitting, None, True, file
        self.left.clear()

    @property
    def own(self) -> Sitting:
        """The player's own game, and not the copy of it in which the kit shows a win."""
        is_shown = self.now.is_copy and self.now.shown_from is not None
        return self.left[-1] if is_shown and self.left else self.now

    def switch_to(self, sitting: Sitting) -> bool:
        """Returns whether there was a game to set aside."""
        self.now.log("left")
        is_set_aside = self.now.is_worth_keeping
        if is_set_aside:
            self.left.append(self.now)
        self.now = sitting
        return is_set_aside

    def branch(self) -> Sitting:
        """Go on with a copy, so that the player's own line stays whole."""
        now = self.now
        if not now.is_copy:
            self.left.append(now)
        self.now = Sitting(now.game.copy(), shown_from=now.shown_from, helped=True, is_copy=True)
        return self.now

    def go_back(self) -> None:
        left = self.left.pop()
        if self.now.is_worth_keeping:
            self.left.appendleft(self.now)
        self.now = left

    def keep(self) -> None:
        """Write the game down, if it is the player's own and another board could go on with it."""
        now, start = self.own, self.own.game.start
        is_whole = not (start.partial or start.rules.allow)  # A file cannot hold a function.
        # A game with a file of its own displaces no other, so even help alone is noted.
        is_begun = now.is_worth_keeping or self._file != FILE
        if self._remembers and is_whole and is_begun and now.shown_from is None:
            try:
                keep_game(now.game, now.helped, self._file)
                self.trouble = ""
            except OSError:
                self.trouble = "This game cannot be kept for later. Choose More, then Download."
