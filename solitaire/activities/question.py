"""A question: type a number, make a choice, or click a card."""

from collections.abc import Mapping, Sequence
from functools import partial
from html import escape
from typing import TYPE_CHECKING, Any

from ..core.cards import UNKNOWN
from ..core.errors import SolitaireError
from ..game.mark_options import read_marks
from ..game.table import Table
from ..practice.tasks import Task
from ..wording.grid import StillWords
from ..wording.words import choose, quoted
from .activity import Activity, Screen, Still
from .answer_key import AnswerKey
from .card_table import CardTable
from .controls import Control, button, text
from .frames import Frame

if TYPE_CHECKING:
    from ..plots.picture import Picture

_MARKS = "highlight", "lift", "targets", "arrows", "labels", "ghosts", "counts"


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
) -> "Question":
    """A question that explains a wrong answer.

    answer: a number; one of the `choices`; or a card of the `table`, to click. A list allows any.
    why: what to say once it is answered.
    wrong: a sentence for each wrong answer that you expect. `hint` is for all the others.
    guess: there is one try, and then the answer shows.
    marks: options of `sol.draw` for the table. `after` has those for when it is answered, and
        may give another `table`.
    """
    if not isinstance(table, Table | None):
        raise SolitaireError("table must be a position, such as sol.few_cards(...) gives.")
    for name, given in (("wrong", wrong), ("marks", marks), ("after", after)):
        if not isinstance(given, Mapping | None):
            raise SolitaireError(f"{name} must be a dict, in curly brackets, not {quoted(given)}.")
    words = AnswerKey(
        str(ask), answer, choices, table, str(why or ""), wrong or {}, str(hint or ""), bool(guess)
    )
    if table is None:
        if marks or after:
            raise SolitaireError("marks and after need a table to mark.")
        return Question(words)
    before = _frame({"table": table, **(marks or {})})
    shown = {"highlight": words.right} if words.kind == "card" and not after else marks or {}
    return TableQuestion(words, before, _frame({"table": table, **(after or shown)}))


def _frame(options: dict[str, Any]) -> Frame:
    if not isinstance(table := options.pop("table"), Table):
        raise SolitaireError(f"table must be a position or a view, not {quoted(table)}.")
    marks = {choose(key, _MARKS, "an option of sol.draw"): to for key, to in options.items()}
    return Frame(table, "", read_marks(table, **marks))


class Question(Activity):
    task: Task

    def __init__(self, words: AnswerKey, *about: object) -> None:
        super().__init__()
        self._words, self.task = words, Task("question", words.ask, *words.choices, *about)
        self.goal = f"Guess: {words.ask}" if words.guess else words.ask
        self.how_to = {
            "number": "Type a number.",
            "choice": "Choose one.",
            "card": "Click a card." if isinstance(self, CardTable) else "Type a card, such as 7H.",
        }[words.kind]
        self.reset()

    def play(self, answer: object) -> None:
        """Give an answer, as the learner would."""
        words, given = self._words, self._words.read(answer)
        if self._is_over:
            raise SolitaireError("This question is answered. Reset it to try again.")
        self.solved, objection = words.is_right(given), words.objection(given)
        no = "That is not it." if words.kind == "choice" else f"Not {words.shown(given)}."
        if words.guess:
            no = f"You guessed {words.shown(given)}."
        if self.solved or words.guess:
            self.task.log("solved")  # A guess is done once it is made.
            told = ["Right!", words.why] if self.solved else [no, objection, words.solution]
            self._tell(" ".join(filter(None, told)), "good" if self.solved else "", is_over=True)
        else:
            self.task.log("missed")
            self._tell(" ".join(filter(None, (no, objection, "Try again."))), "bad")

    def reset(self) -> None:
        self.solved = False
        self.task.begin_again()
        self._tell(self.how_to)

    def show_me(self) -> None:
        self.task.give_up()
        self._tell(self._words.solution, is_over=True)

    def picture(self) -> Still:
        items = "".join(f"<li>{escape(each)}</li>" for each in self._words.choices)
        html = f"<p><b>{escape(self.goal)}</b></p>" + (f"<ul>{items}</ul>" if items else "")
        return StillWords(repr(self), html)

    def __repr__(self) -> str:
        return "\n- ".join([self.goal, *self._words.choices])

    def answer(self, title: str = "") -> Still:
        """The question with its answer, for an answer key."""
        ask = f"{title}: {self._words.ask}" if title else self._words.ask
        solution = self._words.solution
        return StillWords(f"{ask}\n{solution}", f"<p><b>{escape(ask)}</b> {escape(solution)}</p>")

    def controls(self) -> list[Control]:
        words = self._words
        if self._is_over:
            return [button("reset", "Reset", self.reset)]
        controls = [
            button(f"choice {at}", each, partial(self.play, each), look="answer")
            for at, each in enumerate(words.choices)
        ]
        if words.kind == "number" or (words.kind == "card" and not isinstance(self, CardTable)):
            controls.append(text("typed", "Your answer", "", self.play, submit="Check"))
        return controls if words.guess else [*controls, button("show", "Show me", self.show_me)]

    def screen(self) -> Screen:
        return super().screen() | {"asks": True}

    def _tell(self, words: str, tone: str = "", is_over: bool = False) -> None:
        self._is_over = is_over
        self._say(words, tone)


class TableQuestion(Question, CardTable):
    """A question about some cards."""

    playable = False

    def __init__(self, words: AnswerKey, before: Frame, after: Frame) -> None:
        self._before, self._after = before, after
        super().__init__(words, before.table.to_text())

    def stills(self) -> list[Frame]:
        choices = " / ".join(self._words.choices)
        return [self._before._replace(caption=f"{self.goal}\n{choices}".strip())]

    def picture(self) -> "Picture":
        return CardTable.picture(self)

    def answer(self, title: str = "") -> Still:
        caption = f"{self._words.ask}\n{self._words.solution}"
        return self._answer_key(title, self._after._replace(caption=caption))

    def screen(self) -> Screen:
        is_pointing = self._words.kind == "card" and not self._is_over
        return super().screen() | {"hand": "point" if is_pointing else ""}

    def _on_point(self, key: object, depth: object) -> None:
        card = UNKNOWN if depth is None or key == "stock" else self._card_at(key, depth)
        if card == UNKNOWN:
            return self._say("Click a face-up card.")
        self.play(card)

    def _tell(self, words: str, tone: str = "", is_over: bool = False) -> None:
        frame = self._after if is_over else self._before
        self._lay(frame.table, frame.marks)
        super()._tell(words, tone, is_over)
