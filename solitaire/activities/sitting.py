"""One game as it goes on a board, with what the board knows about it."""

from dataclasses import dataclass, field

from ..coach.review import GameReview
from ..game.history import Game
from ..game.rules import Rules
from ..practice.record import record
from ..wording.narration import what_happened
from ..wording.rule_sheet import the_win
from ..wording.words import counted, listed


@dataclass
class Sitting:
    game: Game
    verdicts: list[str] = field(
        default_factory=list
    )  # From "Where did I lose?": one for each position.
    shown_from: int | None = None  # The moves after this many are the kit's own win.
    review: GameReview | None = None
    is_copy: bool = False  # It branched off the game that was left last.
    helped: bool = False  # The player asked for advice, or peeked.
    by_hand: bool = False  # A move was made on the board, and not only from Python.
    logged: set[str] = field(default_factory=set)

    @property
    def name(self) -> str:
        number = self.game.number
        return self.game.start.rules.name + (f", deal {number}" if number else "")

    @property
    def is_worth_keeping(self) -> bool:
        return bool(self.game.turns) and (self.by_hand or not self.is_copy)

    def rename(self, rules: Rules) -> None:
        """Go on under the same rules with another name, with all that Undo and Redo would do."""
        old = self.game
        self.game = Game(old.start.under(rules), old.number)
        for turn in old.turns:
            self.game.play(turn.move, turn.automatic)
        self.game.go_to(old.cursor)

    def as_judged(self) -> Game:
        """The game to judge. Asked again after going back to a mistake, it is the same game."""
        game = self.game.copy()
        if self.review:
            game.go_to(len(self.review.chosen))
        elif "lost" in self.verdicts:
            game.go_to(max(game.cursor, len(self.verdicts) - 1))
        return game

    def graph(self) -> dict[str, object] | None:
        if not (review := self.review):
            return None
        return {
            "chances": [round(chance, 3) for chance in review.chances],
            "chosen": [round(chance, 3) for chance in review.chosen],
            "marks": [(each.number, bool(each.better)) for each in review.moments],
            "cursor": self.game.cursor,
        }

    def note_move(self, count: int) -> None:
        """The player has moved on from the position after `count` moves."""
        self.verdicts, self.review = [], None
        if self.shown_from is not None and count <= self.shown_from:
            self.shown_from = None

    def log(self, result: str) -> None:
        """Add this game to the learner's record. A game that has ended is not "left" too."""
        is_old_news = result in self.logged or (result == "left" and self.logged)
        if self.by_hand and not is_old_news:
            self.logged.add(result)
            record().add("game", self.game.start.rules.name, result, self.helped, self.game.number)

    def story(self, first: int) -> str:
        """What the turns from `first` on did: one move, and the automatic ones after it."""
        game = self.game
        turns = game.turns[first : game.cursor]
        if not turns:
            return ""
        before = game.turns[first - 1].position if first else game.start
        story = what_happened(before, turns[0].move, turns[0].position)
        if sent := [turn.move.card for turn in turns[1:]]:
            story += f" {listed(sent) if len(sent) < 5 else counted(len(sent), 'card')} went home."
        return story

    def ending(self) -> str:
        moves, won = counted(self.game.cursor, "move"), the_win(self.game.start.rules)
        if self.shown_from is None:
            return f"You won! {won}, in {moves}."
        return f"{won}, in {moves}. The kit found this win for you."

    def move_list(self) -> dict[str, object]:
        words = [f"{count}. {turn.words}" for count, turn in enumerate(self.game.turns, 1)]
        return {
            "words": ["Start", *words] if words else [],
            "verdicts": self.verdicts,
            "cursor": self.game.cursor,
        }
