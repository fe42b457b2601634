"""Deal it yourself: the learner says where each card goes, and which way up."""

from ..core.errors import SolitaireError
from ..game.catalog import RUSSIAN, as_rules
from ..game.rules import Rules
from ..notation.move_text import read_deal_number
from ..practice.tasks import Task
from ..scene.marks import Marks
from ..wording.words import counted
from .activity import Screen
from .card_table import CardTable
from .controls import Control, button
from .frames import Frame
from .hand_deal import HandDeal, Turn


def deal_it_yourself(rules: Rules | str = RUSSIAN, number: int | str = 1) -> "Dealer":
    """Practice for dealing with real cards. A slip is explained."""
    return Dealer(HandDeal(as_rules(rules), read_deal_number(number)))


class Dealer(CardTable):
    task: Task
    playable = False
    how_to = "Choose face up or face down, and then click the column for the first card."

    def __init__(self, deal: HandDeal) -> None:
        super().__init__()
        self._deal, self.goal = deal, f"Goal: Deal {deal.rules.name}"
        self.task = Task("deal", deal.rules.layout.down, deal.rules.layout.up)
        self.reset()

    @property
    def solved(self) -> bool:
        return not self._to_come

    def play(self, column: int, face_up: bool) -> None:
        """Put the next card on a column, or hear why it does not go there."""
        if self.solved:
            raise SolitaireError("The deal is done. Reset it to deal again.")
        turn = self._turn_on(column)
        if face_up != turn.face_up:
            raise SolitaireError(f"Right column, wrong way up. {self._which_way_up(turn)}")
        self._to_come.remove(turn)
        self._done.append(turn)
        if self.solved:
            self.task.log("solved")
            words = f"{self._deal.the_others} That is the whole deal. Now try it with real cards."
            return self._draw(words.strip(), "good")
        following = self._to_come[0]
        ending = f" Round {turn.round} is done." if following.round > turn.round else ""
        self._draw(f"Card {len(self._done)} is down.{ending} Where does the next one go?")

    def reset(self) -> None:
        self._to_come, self._face_up = list(self._deal.turns), self._deal.turns[0].face_up
        self._done: list[Turn] = []
        self.task.begin_again()
        self._draw(self.how_to)

    def show_me(self) -> None:
        if not self.solved:
            self.task.helped, turn = True, self._to_come[0]
            self._draw(f"The next card goes on column {turn.column}. {self._which_way_up(turn)}")

    def controls(self) -> list[Control]:
        return [
            button("down", "Face down", lambda: self._hold(False), pressed=not self._face_up),
            button("up", "Face up", lambda: self._hold(True), pressed=self._face_up),
            button("reset", "Reset", self.reset),
            button("show", "Hint", self.show_me, disabled=self.solved),
        ]

    def screen(self) -> Screen:
        return super().screen() | {"hand": "" if self.solved else "point"}

    def stills(self) -> list[Frame]:
        return [
            Frame(self._table, f"{self.goal}\nYou place each card, face up or down.", self._marks)
        ]

    def _hold(self, face_up: bool) -> None:
        self._face_up = face_up
        if not self.solved:
            way = "up" if face_up else "down"
            self._say(f"The next card goes face {way}. Click its column.")

    def _on_point(self, key: object, depth: object) -> None:
        if not str(key).isdigit():
            return self._say("Click one of the numbered columns.")
        self.play(self._place(key).number, self._face_up)

    def _turn_on(self, column: int) -> Turn:
        """The last, face-up cards may go down in any order. Until then go left to right."""
        due = self._to_come[0]
        own = [turn for turn in self._to_come if turn.column == column]
        if own and (own[0] == due or due.is_extra):
            return own[0]
        if not own:
            had = sum(turn.column == column for turn in self._done)
            why = f"Column {column} is finished: it gets only {counted(had, 'card')}."
        elif own[0].round == due.round:
            why = "You skipped a column. A round goes from left to right."
        elif own[0].is_extra and not any(
            t.round == due.round for t in self._done if t.column == column
        ):
            why = f"Column {column} has its face-up card, so this round passes it by."
        else:
            why = f"Column {column} has had its card in round {due.round}."
        raise SolitaireError(f"{why} The next card goes on column {due.column}.")

    def _which_way_up(self, turn: Turn) -> str:
        down, _ = self._deal.rules.shape[turn.column - 1]
        if not turn.face_up:
            return f"Column {turn.column} starts with {counted(down, 'card')} face down."
        if turn.is_extra:
            return "All the cards that are left go face up."
        if down:
            return f"It has its {counted(down, 'face-down card')}, so this one goes face up."
        return f"Column {turn.column} has no face-down cards, so this one goes face up."

    def _draw(self, words: str, tone: str = "") -> None:
        self._lay(self._deal.table_after(self._done), Marks(counts=True))
        self._say(words, tone)
