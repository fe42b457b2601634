"""What a worksheet says about a task: its question, its answer, and its game's rule."""

from math import ceil
from typing import NamedTuple

from ..core.cards import Card
from ..core.moves import Move
from ..core.piles import Kind
from ..game.mark_options import read_marks
from ..game.position import Position
from ..game.rules import Rules
from ..game.view import View, view_of
from ..practice.items import Deals, LessonStep, Question
from ..practice.puzzles import BestMove, EveryMove, ReachGoal
from ..practice.sets import as_puzzle
from ..scene.marks import Marks
from ..wording.rule_sheet import how_to_deal, rule_sheet
from ..wording.words import counted, listed

HOW_TO_WRITE = "Write a move in words (which card goes where), or draw an arrow."
_MOVES_A_LINE, _MOST_LINES = 3, 5
_MOST_MOVES = 120  # Of one answer in the key, so that it fits on a page.


class PaperTask(NamedTuple):
    table: View | None  # A view has no hidden card to give away.
    question: str
    blanks: tuple[str, ...]  # The label of each line to write on.
    answer: str
    why: str = ""
    needs_hidden_cards: bool = False
    about: str = ""  # Its theme and level. They would be a hint, so only the key has them.
    choices: tuple[str, ...] = ()
    marks: Marks | None = None

    @property
    def heading(self) -> str:
        return f"{self.table.rules.name}: {self.question}" if self.table else self.question


def paper_task(task: object) -> PaperTask:
    if isinstance(drill := getattr(task, "data", task), EveryMove):
        moves = [drill.position.describe(move) for move in drill.position.legal_moves()]
        question = f"Find every legal move ({len(moves)} in all)"
        return PaperTask(drill.position.view(), question, _blanks(len(moves)), f"{listed(moves)}.")
    puzzle = as_puzzle(task)
    if isinstance(puzzle, BestMove):
        return _best_move(puzzle)
    if isinstance(puzzle, ReachGoal):
        return _reach_goal(puzzle)
    if isinstance(puzzle, Question):
        return _question(puzzle)
    # The rest are done at a screen, or with real cards. The sheet has a line for the result.
    if isinstance(puzzle, LessonStep):
        return PaperTask(
            None, f'On the site, do the step "{puzzle.question}"', ("Done:",), "No answer."
        )
    blank = "Games won:" if isinstance(puzzle, Deals) else "Your count:"
    return PaperTask(None, puzzle.question, (blank,), "Each student has their own result.")


def _question(puzzle: Question) -> PaperTask:
    key, table, question = puzzle.key, puzzle.position, puzzle.question
    marks = read_marks(table, **puzzle.marks) if table else None
    if table and marks and (marked := [*marks.highlight, *filter(None, [marks.lift])]):
        cards = (each if isinstance(each, Card) else table.cards_of(each)[0] for each in marked)
        question += f" (Marked: {listed(cards)}.)"  # Paper has no color to mark them with.
    answer = f"{listed(map(key.shown, key.right), 'or')}."
    blanks, view = () if key.choices else ("Answer:",), view_of(table) if table else None
    marks = marks and Marks(arrows=marks.arrows, labels=marks.labels, counts=marks.counts)
    return PaperTask(view, question, blanks, answer, key.why, choices=(*key.choices,), marks=marks)


def rule_line(rules: Rules) -> str:
    """As much of the rule sheet as it takes to find a move."""
    sentences = {row[0]: row[1] for row in rule_sheet(rules).rows}
    topics = [
        "Building",
        "Moving",
        "Spaces",
        "Cells",
        "Reserves",
        "Redeals",
        "Own rule",
        "Going home",
    ]
    stock = [f"Stock: {how_to_deal(rules)}"] if rules.leftover else []
    return " ".join([*(sentences[topic] for topic in topics if topic in sentences), *stock])


def _best_move(task: BestMove) -> PaperTask:
    moves = listed((_with_its_column(task.position, move) for move in task.answers), "or")
    about = ", ".join(filter(None, (task.theme, f"level {task.level}" if task.level else "")))
    table, blanks = task.position.view(), ("Move:", "Why:")
    return PaperTask(table, task.question, blanks, f"{moves}.", task.why, about=about)


def _with_its_column(position: Position, move: Move) -> str:
    """A teacher who marks thirty sheets should not have to hunt for the card."""
    source, words = position.source(move), position.describe(move)
    if source and source.kind is Kind.COLUMN and not move.at:
        return f"{words} (from column {source.number})"
    return words


def _reach_goal(task: ReachGoal) -> PaperTask:
    moves = _moves_in_sight(task.position, task.solution)
    is_blind, left = len(moves) < len(task.solution), len(task.solution) - _MOST_MOVES
    if is_blind:
        moves.append("go on with the cards that turn up")
    if len(moves) > _MOST_MOVES:
        moves[_MOST_MOVES:] = [counted(left, "more move")]
    question = task.question
    if task.says and task.moves:  # On a screen, the table would enforce the limit.
        question += f" (at most {counted(task.moves, 'move')})"
    answer = f"{', then '.join(moves)}."
    why = f"{task.why} Any other way to the goal counts too."
    blanks = _blanks(task.moves or len(task.solution))
    return PaperTask(task.position.view(), question, blanks, answer, why, is_blind)


def _moves_in_sight(start: Position, moves: tuple[Move, ...]) -> list[str]:
    """The moves in words, as far as the first that would name a card that was hidden."""
    words, position = [], start
    hidden = _hidden(start)
    for move in moves:
        named = {move.card}
        if move.card and not (move.goes_home or move.goes_to_cell):
            named.add(position.columns[move.to - 1].uncovered)
        # With two decks, a card in sight may have a hidden twin that has not turned up yet.
        if any(hidden.count(card) > _hidden(position).count(card) for card in named if card):
            break
        words.append(position.describe(move))
        position = position.play(move)
    return words


def _hidden(position: Position) -> list[Card]:
    return [*position.stock, *(card for _, pile in position.piles() for card in pile.down)]


def _blanks(moves: int) -> tuple[str, ...]:
    lines = min(max(2, ceil(moves / _MOVES_A_LINE)), _MOST_LINES)
    return ("Moves:", *[""] * (lines - 1))
