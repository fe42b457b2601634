"""A question: type a number, make a choice, or click a card."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from html import escape
from typing import Any

from ...core.cards import UNKNOWN, Card
from ...core.errors import SolitaireError
from ...game.mark_options import MARKS, read_marks
from ...game.table import Table
from ...practice.answer_key import AnswerKey
from ...practice.items import Question
from ...wording.grid import StillWords
from ...wording.words import choose, quoted
from ..controls import Control, button, text
from ..loop import Status
from ..stills import Filmstrip, Frame, Still
from .moves import answer_picture
from .screen import TaskScreen, Turn


def question(
    ask: str,
    answer: object,
    *,
    choices: Sequence[str] = (),
    table: Table | None = None,
    why: str = "",
    wrong: Mapping[Any, str] | None = None,
    hint: str = "",
    guess: bool = False,
    marks: Mapping[str, Any] | None = None,
    after: Mapping[str, Any] | None = None,
    name: str = "",
) -> TaskScreen:
    """A question that explains a wrong answer.

    answer: a number; one of the `choices`; or a card of the `table`, to click. A list allows any.
    why: what to say once it is answered.
    wrong: a sentence for each wrong answer that you expect. `hint` is for all the others.
    guess: there is one try, and then the answer shows.
    marks: options of `sol.draw` for the table. `after` has those for when it is answered, and
        may give another `table`.
    name: what a record knows it by. With a name, you can reword it and no tick is lost.
    """
    if not isinstance(table, Table | None):
        raise SolitaireError("table must be a position, such as sol.few_cards(...) gives.")
    for option, given in (("wrong", wrong), ("marks", marks), ("after", after)):
        if not isinstance(given, Mapping | None):
            raise SolitaireError(
                f"{option} must be a dict, in curly brackets, not {quoted(given)}."
            )
    words = AnswerKey(
        str(ask), answer, choices, table, str(why or ""), wrong or {}, str(hint or ""), bool(guess)
    )
    if table is None and (marks or after):
        raise SolitaireError("marks and after need a table to mark.")
    return TaskScreen(Ask(Question(words, table, marks or {}, name), after))


def _frame(options: dict[str, Any]) -> Frame:
    if not isinstance(table := options.pop("table"), Table):
        raise SolitaireError(f"table must be a position or a view, not {quoted(table)}.")
    marks = {choose(key, MARKS, "an option of sol.draw"): to for key, to in options.items()}
    return Frame(table, "", read_marks(table, **marks))


class Ask:
    """A question on the screen. `after` has the options of its table once it is answered."""

    is_question = True

    def __init__(self, data: Question, after: Mapping[str, Any] | None = None) -> None:
        self.data, self.id, self._key = data, data.id, data.key
        key, table = data.key, data.position
        self.label, self.question = "Guess" if key.guess else "", key.ask
        shown = after or ({"highlight": key.right} if key.kind == "card" else data.marks)
        self._before = table and _frame({"table": table, **data.marks})
        self._after = table and _frame({"table": table, **shown})
        self._is_pointed_at = key.kind == "card" and bool(table)

    def start(self) -> Turn:
        self.solved = self._is_over = False
        typed = "Type a number." if self._key.kind == "number" else "Type a card, such as 7H."
        how_to = "Click a card." if self._is_pointed_at else typed
        return self._turn(Status(how_to="Choose one." if self._key.choices else how_to))

    def play(self, answer: object) -> Turn:
        key, given = self._key, self._key.read(answer)
        if self._is_over:
            raise SolitaireError("This question is answered. Reset it to try again.")
        self.solved, objection, shown = key.is_right(given), key.objection(given), key.shown(given)
        self._is_over = self.solved or key.guess  # A guess is done once it is made.
        if self.solved:
            status = Status(key.why, "good", news="Right!")
        elif key.guess:
            status = Status(f"{objection} {key.solution}".strip(), news=f"You guessed {shown}.")
        else:
            no = "That is not it." if key.choices else f"Not {shown}."
            status = Status(f"{objection} Try again.".strip(), "bad", news=no)
        result = "solved" if self._is_over else "missed"
        return self._turn(status)._replace(result=result, answer=shown)

    def point(self, _: object, card: Card) -> Turn:
        return self._turn(Status("Choose a face-up card.")) if card == UNKNOWN else self.play(card)

    def show(self) -> Iterator[Turn]:
        result, self._is_over = "" if self._is_over else "missed", True
        yield self._turn(Status(self._key.solution))._replace(result=result, helps=True)

    def answer(self, title: str = "") -> Any:
        """The question with its answer, for an answer key."""
        key = self._key
        if self._after:
            return answer_picture(title, self._after._replace(caption=f"{key.ask}\n{key.solution}"))
        ask = f"{title}: {key.ask}" if title else key.ask
        html = f"<p><b>{escape(ask)}</b> {escape(key.solution)}</p>"
        return StillWords(f"{ask}\n{key.solution}", html)

    def controls(self, screen: TaskScreen) -> list[Control]:
        key = self._key
        if self._is_over:
            return [button("reset", "Reset", screen.reset)]
        controls = [
            button(f"choice {at}", each, partial(screen.play, each), look="answer")
            for at, each in enumerate(key.choices)
        ]
        if not key.choices and not self._is_pointed_at:
            controls.append(text("typed", "Your answer", screen.play, submit="Check"))
        return controls if key.guess else [*controls, button("show", "Show me", screen.show_me)]

    def still(self) -> Still:
        heading, choices = f"{self.label}: " * bool(self.label) + self.question, self._key.choices
        if self._before:
            caption = f"{heading}\n{' / '.join(choices)}".strip()
            return Filmstrip([self._before._replace(caption=caption)])
        items = "".join(f"<li>{escape(each)}</li>" for each in choices)
        html = f"<p><b>{escape(heading)}</b></p>" + (f"<ul>{items}</ul>" if items else "")
        return StillWords("\n- ".join([heading, *choices]), html)

    def _turn(self, status: Status) -> Turn:
        frame = self._after if self._is_over else self._before
        turn = Turn(status, hand="point" if self._is_pointed_at and not self._is_over else "")
        return turn._replace(table=frame.table, marks=frame.marks) if frame else turn
