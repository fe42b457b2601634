"""Help with a game: fair advice, and the solver's answers, which come from peeking."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from ..core.dead_ends import is_dead_end
from ..core.moves import Move
from ..game.history import Game
from ..game.position import Position
from ..game.table import Table
from ..game.view import View
from ..players.advice import advise_in_game, percent
from ..scene.marks import Marks, arrows_for
from ..solver.hints import Guide
from ..text.narration import as_noun
from ..text.words import counted

PEEK = "Looking at the hidden cards:"
_MOVES_ADVISED = 4


class Answer(NamedTuple):
    words: str
    tone: str = ""
    marks: Marks | None = None
    sheet: dict[str, Any] | None = None  # A table of words, to show under the cards.


def no_way_forward(table: Table) -> str:
    why = "the moves left only shuffle cards to and fro"
    return f"No way forward: {why if table.legal_moves() else 'no move is legal'}."


def fair_advice(table: Position | View, earlier: Iterable[Table]) -> Answer:
    """The best few moves, from the cards in sight."""
    if is_dead_end(table):
        return Answer(no_way_forward(table), "bad")
    advice = advise_in_game(table, earlier)
    if advice.leads_nowhere:
        return Answer("No way forward: every move leads back to where you have been.", "bad")
    best = advice.best(_MOVES_ADVISED)
    words = f"Without peeking: try {as_noun(table, best[0].move)}."
    if not any(option.chance for option in advice):
        words += " No win was found after any move, so this is only a rule of thumb."
    arrows = arrows_for([option.move for option in best], "faint") | {best[0].move: "plain"}
    rows = [(option.words, percent(option.chance), option.reason) for option in best]
    sheet = {"heading": ["Move", "Chance", "Why"], "rows": rows, "note": best.meaning}
    return Answer(words, marks=Marks(arrows=arrows), sheet=sheet)


def find_win(guide: Guide, game: Game) -> list[Move] | Answer:
    """The solver's win from where a game stands, or what there is to say instead."""
    found = guide.solution(game.position)
    if found.verdict == "won":
        return found.moves
    if found.verdict == "unknown":
        searched = counted(found.positions, "position")
        return Answer(f"{PEEK} the solver does not know. It gave up after {searched}.")
    if game.moves:
        return Answer(f'{PEEK} this can no longer be won. Ask "Where did I lose?"', "bad")
    return Answer(f"{PEEK} this deal cannot be won, however well you play.", "bad")


def hint(position: Position, win: list[Move]) -> Answer:
    words = f"{PEEK} {as_noun(position, win[0])} keeps the win."
    return Answer(words, marks=Marks(arrows=arrows_for(win[:1])))


def can_be_won(_: Position, win: list[Move]) -> Answer:
    return Answer(f"{PEEK} yes, this can be won. One way takes {counted(len(win), 'move')}.")
