"""Deal it yourself: the learner says where each card goes, and which way up."""

from collections.abc import Iterator

from ...core.errors import SolitaireError
from ...core.piles import Kind, Place
from ...game.catalog import RUSSIAN, as_rules
from ...game.rules import Rules
from ...notation.move_text import read_deal_number
from ...practice.puzzles import task_id
from ...scene.marks import Marks
from ...wording.words import counted
from ..controls import Control, button
from ..loop import Status
from ..stills import Filmstrip, Frame
from ..stories.hand_deal import HandDeal, Placing
from .screen import TaskScreen, Turn


def deal_it_yourself(
    rules: Rules | str = RUSSIAN, number: int | str = 1, *, name: str = ""
) -> TaskScreen:
    """Practice for dealing with real cards. A slip is explained."""
    return TaskScreen(Dealing(HandDeal(as_rules(rules), read_deal_number(number)), name))


class Dealing:
    label, is_question = "Goal", False

    def __init__(self, deal: HandDeal, name: str) -> None:
        self._deal, self.question = deal, f"Deal {deal.rules.name}"
        self.id = task_id(name, "deal", deal.rules.layout.down, deal.rules.layout.up)

    @property
    def solved(self) -> bool:
        return not self._to_come

    def start(self) -> Turn:
        self._to_come, self._face_up = list(self._deal.placings), self._deal.placings[0].face_up
        self._done: list[Placing] = []
        how_to = "Choose face up or face down, and then click the column for the first card."
        return self._turn(Status(how_to=how_to))

    def play(self, column: int, face_up: bool) -> Turn:
        """Put the next card on a column, or hear why it does not go there."""
        if self.solved:
            raise SolitaireError("The deal is done. Reset it to deal again.")
        card = self._placing_on(column)
        if face_up != card.face_up:
            raise SolitaireError(f"Right column, wrong way up. {self._which_way_up(card)}")
        self._to_come.remove(card)
        self._done.append(card)
        if self.solved:
            words = f"{self._deal.the_others} That is the whole deal. Now try it with real cards."
            turn = self._turn(Status(words.strip(), "good"))
            return turn._replace(result="solved", events=[self._deal.flight(card)])
        ending = f" Round {card.round} is done." if self._to_come[0].round > card.round else ""
        words = f"Card {len(self._done)} is dealt.{ending} Where does the next one go?"
        return self._turn(Status(words))._replace(events=[self._deal.flight(card)])

    def point(self, place: Place | None, _: object) -> Turn:
        if not place or place.kind is not Kind.COLUMN:
            return self._turn(Status("Choose one of the numbered columns."))
        return self.play(place.number, self._face_up)

    def show(self) -> Iterator[Turn]:
        for card in self._to_come[:1]:
            words = f"The next card goes on column {card.column}. {self._which_way_up(card)}"
            yield self._turn(Status(words))._replace(result="helped", helps=True)

    def controls(self, screen: TaskScreen) -> list[Control]:
        def hold(face_up: bool) -> None:
            self._face_up = face_up
            if not self.solved:
                words = f"The next card goes face {'up' if face_up else 'down'}."
                screen.apply(self._turn(Status(words, how_to="Click its column.")))

        return [
            button("down", "Face down", lambda: hold(False), pressed=not self._face_up),
            button("up", "Face up", lambda: hold(True), pressed=self._face_up),
            button("reset", "Reset", screen.reset),
            button("show", "Hint", screen.show_me, disabled=self.solved),
        ]

    def still(self) -> Filmstrip:
        caption = f"Goal: {self.question}\nYou place each card, face up or down."
        return Filmstrip([Frame(self._deal.table_after(self._done), caption, Marks(counts=True))])

    def _turn(self, status: Status) -> Turn:
        table = self._deal.table_after(self._done)
        return Turn(status, table, Marks(counts=True), "" if self.solved else "point")

    def _placing_on(self, column: int) -> Placing:
        """The last, face-up cards may go down in any order. Until then go left to right."""
        due = self._to_come[0]
        own = [card for card in self._to_come if card.column == column]
        if own and (own[0] == due or due.is_extra):
            return own[0]
        if not own:
            had = sum(card.column == column for card in self._done)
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

    def _which_way_up(self, card: Placing) -> str:
        down, _ = self._deal.rules.shape[card.column - 1]
        if not card.face_up:
            return f"Column {card.column} starts with {counted(down, 'card')} face down."
        if card.is_extra:
            return "All the cards that are left go face up."
        if down:
            return f"It has its {counted(down, 'face-down card')}, so this one goes face up."
        return f"Column {card.column} has no face-down cards, so this one goes face up."
