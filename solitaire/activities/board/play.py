"""One game as it goes on a board. It keeps itself in the store, and writes the record."""

from dataclasses import dataclass, field
from datetime import date

from ...coach.hindsight import Hindsight
from ...coach.review import GameReview
from ...core.autoplay import finishing_moves
from ...core.errors import NotationError
from ...core.moves import Move
from ...game.history import Game, open_text
from ...game.rules import Rules
from ...practice.games import as_value
from ...practice.learners import store
from ...practice.record import Kept
from ...practice.your_games import keep_game, log_game, played
from ...wording.narration import what_happened
from ...wording.rule_sheet import the_win
from ...wording.words import counted, listed
from ..events import events_of
from ..protocol import Event, Parts

_LONG_LINE = 10  # If a move replaces this many undone ones, the old line stays in Your games.


@dataclass(eq=False)
class Play:
    game: Game
    dealt: str = "chosen"  # Or "random", or "daily".
    page: str = ""  # The site's page that goes on with it: "play", "daily" or none.
    kept: Kept | None = None  # Its latest version in the store. It has one after a move by hand.
    original: "Play | None" = None  # The player's own game, if this is a copy to try things in.
    is_aided: bool = False  # Some of its moves were made for the player.
    shown_from: int | None = None  # The moves after this many are the kit's own win.
    review: GameReview | None = None
    hindsight: Hindsight | None = None  # The review that peeks.
    studied: set[int] = field(default_factory=set)  # The mistakes whose answer has been shown.
    is_dead_end: bool = False
    was_restarted: bool = False
    where: str = ""  # The place in a set for which it is played.

    @classmethod
    def reopened(cls, kept: Kept, rules: Rules) -> "Play":
        """`rules` are needed only for a game with an `allow` function, which text cannot hold."""
        value = kept.value
        if "text" not in value:
            raise NotationError("That game is damaged, and cannot be opened.")
        play = cls(open_text(value["text"], rules), value.get("dealt", ""), value.get("page", ""))
        play.kept, play.is_aided = kept, bool(value.get("aided"))
        play.shown_from = int(shown) if (shown := value.get("shown_from", "")).isdecimal() else None
        for own in store().kept("game", value.get("copy_of", ""))[:1]:
            play.original = None if own.value.get("copy_of") else cls.reopened(own, rules)
        return play

    @property
    def name(self) -> str:
        number = self.game.number
        return self.game.start.rules.name + (f", deal {number}" if number else "")

    @property
    def is_judged(self) -> bool:
        """A review is on show, so going back is only looking."""
        return bool(self.review or self.hindsight)

    def as_judged(self) -> Game:
        """The game up to where it stood when the review began, whichever move is on the table."""
        game = self.game.copy()
        if self.review:
            game.go_to(len(self.review.chosen))
        elif self.hindsight:
            game.go_to(len(self.hindsight.found.moves))
        return game

    def copy(self) -> "Play":
        """To go on in, so that the player's own line stays whole."""
        own, shown_from = self.original or self, self.shown_from
        return Play(self.game.copy(), self.dealt, self.page, None, own, True, shown_from)

    def go_on_to(self, game: Game) -> None:
        """Take up `game`, which is this one with more moves."""
        if self.shown_from is not None and self.game.cursor <= self.shown_from:
            self.shown_from = None
        self.game, self.is_dead_end = game, False
        self.end_review()

    def end_review(self) -> None:
        self.review, self.hindsight, self.studied = None, None, set()

    # The record, and the store

    def is_erased(self) -> bool:
        return bool(self.kept and not store().kept("game", self.kept.key) and not store().trouble)

    def newer(self) -> Kept | None:
        """The version that another tab has made of this game, if any."""
        versions = store().kept("game", self.kept.key) if self.kept else []
        return versions[0] if versions and self.kept not in versions else None

    def move_by_hand(self, game: Game) -> None:
        undone = self.game.turns[self.game.cursor :]
        if not self.kept or (self.was_restarted and not self.game.cursor):
            self.log("started")
        elif self.kept.value.get("day") != str(date.today()):
            self.log("resumed")  # Today counts toward the streak.
        self.was_restarted = False
        self.go_on_to(game)
        is_worth_keeping = len(undone) >= _LONG_LINE or any(t.position.is_won for t in undone)
        self._keep(None if is_worth_keeping else self.kept)
        if game.position.is_won and self.shown_from is None:
            self.log("won")

    def note_help(self) -> None:
        before = played(self.game)
        if not before or not (before.helped or before.outcome != "not won"):
            log_game(self.game, self.dealt, "helped", True, self.where)

    def note_dead_end(self) -> None:
        self.is_dead_end = True
        if self.kept and self.kept.value.get("result") == "" and not self.is_judged:
            self.log("lost")
            self.save()

    def log(self, result: str) -> None:
        log_game(self.game, self.dealt, result, self.is_aided, self.where)

    def save(self) -> None:
        """Bring the kept game up to date, as after Undo."""
        if self.kept and not self.is_judged:
            self._keep(self.kept)

    def _keep(self, last: Kept | None) -> None:
        own = self.original and self.original.kept
        value = as_value(self.game, self.dealt, self.page, self.is_dead_end) | {
            "aided": "yes" * self.is_aided,
            "shown_from": "" if self.shown_from is None else str(self.shown_from),
            "copy_of": own.key if own else "",
        }
        if not last or any(last.value.get(key) != each for key, each in value.items()):
            self.kept = keep_game(value, last)

    # In words

    def since(self, count: int) -> tuple[str, list[Event]]:
        """What the turns after the first `count` did: one move, and the automatic ones after it."""
        positions, turns = self.game.positions[count:], self.game.turns[count : self.game.cursor]
        if not turns:
            return "", []
        story = what_happened(positions[0], turns[0].move, turns[0].position)
        if sent := [turn.move.card for turn in turns[1:] if turn.move.card]:
            story += f" {listed(sent) if len(sent) < 5 else counted(len(sent), 'card')} went home."
        steps = zip(positions, turns, strict=False)
        return story, [e for before, t in steps for e in events_of(before, t.move, t.position)]

    def ending(self) -> str:
        moves, won = counted(self.game.cursor, "move"), the_win(self.game.start.rules)
        if self.shown_from is None:
            return f"You won! {won}, in {moves}."
        return f"{won}, in {moves}. The kit found this win for you."

    def summary(self) -> str:
        game, record = self.game, played(self.game)
        parts = [self.name, counted(game.cursor, "move")]
        if not game.position.is_won:
            turned = game.start.face_down - game.position.face_down
            parts.append(f"{turned} of {game.start.face_down} cards turned up")
        elif record and not record.helped:
            parts.append("no help" if record.outcome == "won" else "at a second try")
        else:
            parts.append("with help")
        return " · ".join(parts)

    def parts(self) -> Parts:
        game = self.game
        words = [f"{count}. {turn.words}" for count, turn in enumerate(game.turns, 1)]
        words = ["Start", *words] if words else []
        verdicts: list[str] = list(self.hindsight.found.verdicts) if self.hindsight else []
        parts: Parts = {
            "moves": {"words": words, "verdicts": verdicts, "cursor": game.cursor},
            "is_over": game.position.is_won,
        }
        if review := self.review:
            parts["graph"] = {
                "chances": [round(chance, 3) for chance in review.estimates],
                "chosen": [round(chance, 3) for chance in review.chosen],
                "marks": [
                    (each.number, bool(each.better)) for each in review.mistakes + review.bad_luck
                ],
                "is_rough": not review.is_calibrated,
                "peek": self.hindsight.brief if self.hindsight else "",
                "cursor": game.cursor,
            }
        return parts


def with_move(game: Game, move: Move, autoplay: bool) -> Game:
    """A copy of a game, one move on. A move that is refused raises an error."""
    game = game.copy()
    game.play(move)
    if autoplay:
        game.autoplay()
        for last in finishing_moves(game.position):
            game.play(last, automatic=True)
    return game
