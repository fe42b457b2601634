"""Help with a game: fair advice, and the solver's answers, which come from peeking."""

from collections.abc import Iterable
from typing import NamedTuple

from ..core.dead_ends import is_dead_end
from ..core.moves import Move
from ..game.history import Game
from ..game.position import Position
from ..game.table import Table
from ..game.view import View
from ..players.suggestions import Suggestion, suggestions
from ..scene.marks import Marks, arrows_for
from ..solver.hints import Guide
from ..wording.grid import Grid
from ..wording.narration import as_noun
from ..wording.words import counted
from .advice import OWN_CHANCE, percent

PEEK = "Looking at the hidden cards:"
_MOVES_ADVISED = 4
_NO_MORE_ADVICE = (
    "The advice has run out: a long search found no way to get further. There may still be one."
)


class Answer(NamedTuple):
    words: str
    tone: str = ""
    marks: Marks | None = None
    sheet: Grid | None = None  # A table of words, to show under the cards.


def no_way_forward(table: Table) -> str:
    why = "the moves left only shuffle cards to and fro"
    return f"No way forward: {why if table.legal_moves() else 'no move is legal'}."


def fair_advice(table: Position | View, earlier: Iterable[Table]) -> Answer:
    """The best few moves, from the cards in sight."""
    if is_dead_end(table):
        return Answer(no_way_forward(table), "bad")
    best = suggestions(table, earlier, _MOVES_ADVISED)
    if not best:
        return Answer("This game is won." if table.is_won else _NO_MORE_ADVICE)
    words = f"Without peeking: try {as_noun(table, best[0].move)}."
    if all(each.own_chance == 0 for each in best):
        words += " No way to a new card or a win was found, so this is only a rule of thumb."
    elif (top := best[0].own_chance) and best[1:] and (best[1].own_chance or 0) >= 0.97 * top:
        words += " Another move is about as good."
    arrows = arrows_for([each.move for each in best], "faint") | {best[0].move: "plain"}
    return Answer(words, marks=Marks(arrows=arrows), sheet=_advice_sheet(table, best))


def _advice_sheet(table: Table, best: list[Suggestion]) -> Grid:
    if best[0].own_chance is None:
        plain = tuple((table.describe(move), why) for move, _, why in best)
        note = "The best move comes first. Your chance has not been measured for this game."
        return Grid(("Move", "Why"), plain, note=note)
    rows = tuple((table.describe(move), percent(chance or 0), why) for move, chance, why in best)
    return Grid(("Move", "Your chance", "Why"), rows, note=OWN_CHANCE)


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
