"""The board's Help menu: fair advice and review, and the answers that come from peeking."""

from collections.abc import Callable

from ..coach import answers as coach
from ..coach.answers import PEEK, Answer
from ..coach.review import could_not_be_known, review_game
from ..core.moves import Move
from ..game.position import Position
from ..players.suggestions import warm_up_advice
from ..scene.marks import Marks, arrows_for
from ..solver.hints import Guide
from ..solver.review import review
from ..solver.solving import warm_up
from ..wording.words import counted
from .controls import Control, button, heading
from .sittings import Sittings

_WIN_STEP_MS = 700


class BoardHelp:
    def __init__(
        self, games: Sittings, tell: Callable[..., object], refresh: Callable[[], object]
    ) -> None:
        """`tell` shows an Answer. `refresh` shows the position with the board's usual words."""
        self._games, self._tell, self._refresh = games, tell, refresh
        self._guide = Guide()

    def fair(self) -> list[Control]:
        return [
            button("rules", "Rules of this game", self._show_rules),
            button("advice", "Fair advice", self._advise),
            button("review", "Review my game", self.review),
        ]

    def peeking(self) -> list[Control]:
        return [
            heading("These peek at the hidden cards"),
            button("hint", "Hint", lambda: self._peek(coach.hint)),
            button("winnable?", "Can it be won?", lambda: self._peek(coach.can_be_won)),
            button("win", "Show the win", self._show_the_win),
            button("lost?", "Where did I lose?", self.where_did_i_lose),
        ]

    def think(self, fairly: bool = False) -> None:
        def say(words: str) -> None:
            self._tell(Answer(words), busy=True)

        say("Thinking…")
        if fairly:
            warm_up_advice(self._games.now.game.position, say)
        else:
            warm_up(say)

    def _help(self, answer: Answer) -> None:
        self._games.now.helped = True
        self._tell(answer)

    def _show_rules(self) -> None:
        self._tell(coach.rules_of(self._games.now.game.start.rules))

    def _advise(self) -> None:
        game = self._games.now.game
        if game.position.is_won:
            self._refresh()
        else:
            self.think(fairly=True)
            self._help(coach.fair_advice(game.position, game.positions))

    def review(self) -> None:
        self.think(fairly=True)
        now = self._games.now
        found = review_game(now.as_judged())
        now.review, now.verdicts = found if found.chances else None, []
        self._help(Answer(found.summary))

    def explain(self, count: int) -> None:
        """Go to where a reviewed game stood after `count` moves, and say what the review saw."""
        now = self._games.now
        assert now.review
        now.game.go_to(count)
        moment, arrows = now.review.moment_at(now.game.cursor), {}
        if moment and moment.better:
            arrows = arrows_for([moment.move], "bad") | arrows_for([moment.better])
        elif moment:
            arrows = arrows_for([moment.move], "faint")
        words = now.review.words_at(now.game.cursor)
        retry = " Make a move to try again from here." if moment and moment.better else ""
        self._tell(Answer(words + retry, marks=Marks(arrows=arrows)))

    def _win_from_here(self) -> list[Move]:
        """The solver's win. If there is none, the status line says what there is instead."""
        game = self._games.now.game
        if game.position.is_won:
            self._refresh()
            return []
        self.think()
        found = coach.find_win(self._guide, game)
        if isinstance(found, Answer):
            self._help(found)
            return []
        return found

    def _peek(self, ask: Callable[[Position, list[Move]], Answer]) -> None:
        if win := self._win_from_here():
            self._help(ask(self._games.now.game.position, win))

    def _show_the_win(self) -> None:
        if not (win := self._win_from_here()):
            return
        self._games.now.helped = True
        shown = self._games.branch()
        game, first = shown.game, shown.game.cursor
        for move in win:
            game.play(move)
        game.go_to(first)
        shown.shown_from = first if shown.shown_from is None else min(first, shown.shown_from)
        self._play_on(f"here is a win in {counted(len(win), 'move')}.")

    def _play_on(self, story: str) -> None:
        now, game = self._games.now, self._games.now.game

        def step() -> None:
            game.go_to(game.cursor + 1)
            self._play_on(now.story(game.cursor - 1))

        if game.position.is_won:
            self._refresh()
        else:
            words = f"{PEEK} {story} Click a move under the table to pause there."
            marks = Marks(arrows=arrows_for([game.turns[game.cursor].move]))
            self._tell(Answer(words, marks=marks), then=step, pause_ms=_WIN_STEP_MS)

    def where_did_i_lose(self) -> None:
        self.think()
        now = self._games.now
        found, arrows = review(now.as_judged()), {}
        now.review, now.verdicts, words = None, list(found.verdicts), found.sentence
        if found.mistake is not None:
            now.game.go_to(found.mistake)
            arrows = arrows_for([found.moves[found.mistake]], "bad")
            arrows |= arrows_for([found.better] if found.better else [])
            self.think(fairly=True)
            if could_not_be_known(now.game.positions, found.moves[found.mistake], found.better):
                words += " You could not have known: on the cards in sight, it was no mistake."
        self._help(Answer(f"{PEEK} {words}", marks=Marks(arrows=arrows)))
