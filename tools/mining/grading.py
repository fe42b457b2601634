"""Making a task of a table: its words, its theme, and whether it suits its level."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from solitaire import Move, Position, View
from solitaire.coach.faults import Fault, fault_of
from solitaire.coach.lines import merit_of
from solitaire.core.playing import after
from solitaire.players.openings import openings
from solitaire.players.scoring import effects_of_legal
from solitaire.players.simple import appeal, up_to_spaces
from solitaire.players.tips import TITLES
from solitaire.practice.puzzles import BestMove
from solitaire.wording.words import counted

from .judging import by_the_coach, judged

# For each level, how many moves lead to the card that the answer turns up.
LENGTHS = {1: (1, 1, 2), 2: (1, 2, 2), 3: (1, 2, 3), 4: (1, 2, 3), 5: (2, 2, 3)}
# For each level, how many wrong moves may turn up a card at once.
LURES = {1: (0,), 2: (0,), 3: (0, 1), 4: (0, 1, 1), 5: (1,)}
_PLAYED_OUT = range(2, 5)  # A line of this length can be a task of several moves.


class _Story(NamedTuple):
    lines: dict[Move, list[Move]]  # For each answer, the shortest way to a new card.
    faults: dict[Move, Fault]  # For each wrong move.


def as_task(position: Position, level: int, dice: Random) -> BestMove | None:
    """None unless the cards in sight show what each answer gains, and each wrong move spoils."""
    view = position.view()
    if not (moves := by_the_coach(position)):
        return None
    answers, wrong = moves
    if not _suits(view, level, answers[0], wrong[0]):
        return None
    if not (story := _story(view, answers, wrong, LENGTHS[level][-1])):
        return None
    # Level 1 has one idea: every wrong move but a deal fails in the same way.
    if level == 1 and len({fault.kind for fault in story.faults.values()} - {"deal"}) > 1:
        return None
    if not (moment := judged(position, answers, wrong)):
        return None
    alike = {up_to_spaces(view, move): move for move in answers + wrong}
    like = {move: alike[up_to_spaces(view, move)] for move in view.legal_moves()}
    key, line = answers[0], story.lines[answers[0]]
    right = sorted((move for move in like if like[move] in answers), key=lambda move: move != key)
    faults = {
        move: _sentence(view, move, story.faults[each]) + _tally(view, move, key)
        for each in wrong
        for move in like
        if like[move] == each
    }
    task = BestMove(
        position,
        tuple(right),
        why=f"{merit_of(view, line)} {faults[wrong[0]]}",
        theme=TITLES[dice.choice(_tips(view, line, wrong[0], story.faults[wrong[0]]))],
        level=level,
        winnable={move: round(moment.winnable[each], 2) for move, each in like.items()},
        faults=faults,
        line=tuple(line),
        merits={move: merit_of(view, _shortest_line(view, move, 99)) for move in right[1:]},
    )
    if level > 1 and len(right) == 1 and len(line) in _PLAYED_OUT and _is_forced(view, line):
        question = f"Find the best way to turn up a card, in {len(line)} moves"
        return replace(task, question=question, is_line=True)
    return task


def _suits(view: View, level: int, answer: Move, tempting: Move) -> bool:
    """At level 1 no wrong move looks better than the answer. At level 5 one does."""
    lure = appeal(view, tempting) - appeal(view, answer)
    return lure <= 0 if level == 1 else lure > 0 if level == 5 else True


def _shortest_line(view: View, first: Move, longest: int) -> list[Move]:
    return min(openings(view, [first], longest).lines.values(), key=len, default=[])


def _story(view: View, answers: list[Move], wrong: list[Move], longest: int) -> _Story | None:
    lines = {move: _shortest_line(view, move, longest) for move in answers}
    # Shifting a column only puts the choice off.
    if not all(lines.values()) or any(effects_of_legal(view, m).shifts_column for m in answers):
        return None
    faults = {}
    for move in wrong:
        if not (fault := fault_of(view, move, lines[answers[0]])):
            return None
        faults[move] = fault
    return _Story(lines, faults)


def _is_forced(view: View, line: list[Move]) -> bool:
    """After the first move, only the line's own moves turn up a card in time."""
    table = after(view, line[0])
    for done, step in enumerate(line[1:], 1):
        others = [move for move in table.legal_moves() if move != step]
        if openings(table, others, len(line) - done).lines:
            return False
        table = after(table, step)
    return True


def _sentence(view: View, move: Move, fault: Fault) -> str:
    """It names the move, since it is also read beside the answer's."""
    why, named = fault.why, view.describe(move)
    if move.is_deal or why.startswith((f"{move.card} now", f"{move.card} takes")):
        return why
    return f"Not {named}: {why[0].lower() + why[1:] if why[1].islower() else why}"


def _tally(view: View, move: Move, answer: Move) -> str:
    """A wrong move that turns up a card looks right, so say how far each of the two leads."""
    its, answers = openings(view, [move]), openings(view, [answer])
    if not (effects_of_legal(view, move).turns_up and its.is_certain and answers.cards > its.cards):
        return ""
    cards = counted(its.cards, "card")
    return f" As far as you can see it turns up {cards}, and the answer {answers.cards}."


def _tips(view: View, line: list[Move], tempting: Move, fault: Fault) -> list[str]:
    """The tips of the lessons that lead from the tempting move to the answer."""
    good, bad = effects_of_legal(view, line[0]), effects_of_legal(view, tempting)
    if bad.turns_up:
        return ["most hidden" if good.turns_up and good.face_down > bad.face_down else "wait"]
    is_by_suit = view.rules.build == "suit"
    tips = {
        "turn up": good.turns_up,
        "hold back": fault.kind == "home",
        "look up": fault.kind == "same column",
        "save space": fault.kind == "space" or good.empties_column,
        "tidy": bool(view.stock),
        "keep runs": bad.splits_run and not bad.goes_home and not good.splits_run,
        "go home": good.goes_home and not bad.goes_home,
        "free home": good.opens_home and not bad.opens_home,
        "uncover": len(line) == 2 and good.opens_build and is_by_suit,
        "prepare": len(line) == 2,
        "plan": len(line) > 2,
    }
    return [tip for tip, holds in tips.items() if holds]
