"""Help with a game: fair advice, and the solver's answers, which come from peeking."""

from collections.abc import Iterable, Sequence
from itertools import count
from typing import Literal, NamedTuple

from ..core.cards import Card
from ..core.dead_ends import is_dead_end
from ..core.moves import Move, step_of
from ..core.piles import Kind
from ..core.steps import Group
from ..game.history import Game
from ..game.position import Position
from ..game.table import Table
from ..game.view import View
from ..players.links import links_of
from ..players.suggestions import Suggestion, best_of, checked_view, rank_moves
from ..scene.marks import Marks, arrows_for
from ..solver.hints import Guide
from ..wording.grid import Grid
from ..wording.narration import as_noun
from ..wording.words import counted, listed
from .advice import OWN_CHANCE, percent
from .lines import gain_of, in_words

PEEK = "Looking at the hidden cards:"
LAST_STAGE = 3  # Of a hint.
_MOVES_ADVISED, _PLAN_SHOWN = 4, 5
_NO_MORE_ADVICE = (
    "The advice has run out: a long search found no way to get further. There may still be one."
)


class Answer(NamedTuple):
    words: str
    tone: Literal["", "good", "bad"] = ""
    marks: Marks | None = None
    sheet: Grid | None = None  # A table of words, to show under the cards.


def no_way_forward(table: Table) -> str:
    why = "the moves left only shuffle cards to and fro"
    return f"No way forward: {why if table.legal_moves() else 'no move is legal'}."


def fair_advice(table: Position | View, earlier: Iterable[Table]) -> Answer:
    """The best few moves, from the cards in sight."""
    if is_dead_end(table):
        return Answer(no_way_forward(table), "bad")
    ranked = rank_moves(checked_view(table), earlier)
    best = best_of(ranked, _MOVES_ADVISED)
    if not best:
        return Answer("This game is won." if table.is_won else _NO_MORE_ADVICE)
    line = ranked.line(best[0].move)
    words = f"Without peeking: try {as_noun(table, line[0])}{_what_follows(ranked.view, line)}."
    if ranked.plans and not any(ranked.worth(each.move) for each in best):
        words += " No way to a new card or a win was found, so this is only a rule of thumb."
    elif (top := best[0].own_chance) and best[1:] and (best[1].own_chance or 0) >= 0.97 * top:
        words += " Another move is about as good."
    arrows = arrows_for([each.move for each in best], "faint") | {best[0].move: "plain"}
    marks = plan_marks(ranked.view, line) if line[1:] else Marks(arrows=arrows)
    return Answer(words, marks=marks, sheet=_advice_sheet(table, best))


def _what_follows(view: View, line: list[Move]) -> str:
    then, gain = in_words(view, line)[1:_PLAN_SHOWN], gain_of(view, line).words
    more = [f"{len(line) - _PLAN_SHOWN} more"] * (len(line) > _PLAN_SHOWN)
    return (f", then {listed(then + more)}" if then else "") + (gain and f", {gain}")


def plan_marks(table: Table, line: Sequence[Move], first: int = 1) -> Marks:
    """Arrows for the first few moves of a line, numbered from `first`."""
    line = line[:_PLAN_SHOWN]
    ontos = (onto if isinstance(onto, Card) else None for _, onto in links_of(table, line))
    plan = tuple(zip(count(first), line, ontos))
    return Marks(arrows=arrows_for(line[:1]), plan=plan)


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


def hint(position: Position, move: Move, stage: int) -> Answer:
    """First the pile, then the card, and then the move."""
    if stage >= LAST_STAGE:
        words = f"{PEEK} {as_noun(position, move)} keeps the win."
        return Answer(words, marks=Marks(arrows=arrows_for([move])))
    place, cards, _ = step_of(position, move)
    if stage > 1:
        return Answer(f"{PEEK} move {move.card}.", marks=Marks(highlight=(Group(place, cards),)))
    is_column = place.kind is Kind.COLUMN
    pile = f"column {place.number}" if is_column else f"the {place.kind}"
    shown = range(1, len(position.pile(place).up) + 1) if is_column else [1]
    marks = Marks(highlight=tuple(Group(place, count) for count in shown))
    return Answer(f"{PEEK} a move from {pile} keeps the win.", marks=marks)


def can_be_won(win: list[Move]) -> Answer:
    return Answer(f"{PEEK} yes, this can be won. One way takes {counted(len(win), 'move')}.")
