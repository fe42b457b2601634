"""Making a task of a moment: its words, its theme and its level."""

from solitaire import Move, View
from solitaire.players.scoring import effects_of_legal
from solitaire.players.simple import appeal, up_to_spaces
from solitaire.players.tips import TITLES
from solitaire.practice.puzzles import BestMove

from .explaining import Fault, fault, merit, reach
from .judging import Moment

_TOO_FAR_TO_SEE = 10  # Moves.


def as_task(moment: Moment) -> BestMove | None:
    """None if it is of a kind that teaches nothing."""
    view, tempting = moment.position.view(), moment.wrong[0]
    # Shifting a column only puts the choice off, and would count as an answer.
    if any(effects_of_legal(view, move).shifts_column for move in moment.answers):
        return None
    # The answer to explain is the one that the tempting move spoils.
    key = max(moment.answers, key=lambda move: _clarity(fault(view, tempting, move)))
    faults = {move: found for move in moment.wrong if (found := fault(view, move, key))}
    if tempting not in faults or not (good := merit(view, key)):
        return None
    if faults[tempting].kind == "less reach" and len(reach(view, key).line) > _TOO_FAR_TO_SEE:
        return None
    if not (tip := _tip(view, key, tempting, faults[tempting])):
        return None
    judged = {up_to_spaces(view, move): move for move in moment.winnable}
    alike = {move: judged[up_to_spaces(view, move)] for move in view.legal_moves()}
    answers = [move for move, like in alike.items() if like in moment.answers]
    return BestMove(
        moment.position,
        tuple(sorted(answers, key=lambda move: move != key)),
        why=f"{good} {_sentence(view, tempting, faults[tempting])}",
        theme=TITLES[tip],
        level=_level(view, moment, key),
        winnable={move: round(moment.winnable[like], 2) for move, like in alike.items()},
        faults={
            move: _sentence(view, move, found)
            for wrong, found in faults.items()
            for move in alike
            if alike[move] == wrong
        },
        line=reach(view, key).line,
    )


def _clarity(found: Fault | None) -> int:
    return 0 if not found else 1 if found.kind in ("dead end", "less reach", "less hidden") else 2


def _sentence(view: View, move: Move, found: Fault) -> str:
    is_blocking = found.kind in ("same column", "covers", "sends home")
    granted = (
        "turns up a card, but " if is_blocking and effects_of_legal(view, move).turns_up else ""
    )
    return f"{'A deal' if move.is_deal else view.describe(move)} {granted}{found.words}."


def _tip(view: View, key: Move, tempting: Move, found: Fault) -> str | None:
    """The first tip of "Play better" that leads from the tempting move to the answer."""
    good, bad = effects_of_legal(view, key), effects_of_legal(view, tempting)
    tips = {
        "look up": found.kind == "same column",
        "hold back": found.kind == "sends home",
        "most hidden": found.kind == "less hidden",
        "turn up": good.turns_up and not bad.turns_up,
        "save space": good.empties_column or (bad.fills_space and not good.fills_space),
        "tidy": bad.deals,
        "keep runs": bad.splits_run and not bad.goes_home and not good.splits_run,
        "go home": good.goes_home and not bad.goes_home,
        "free home": good.opens_home and not bad.opens_home,
        "uncover": good.opens_build and not bad.opens_build and not bad.turns_up,
        "prepare": len(reach(view, key).line) > 1,
    }
    return next((tip for tip, holds in tips.items() if holds), None)


def _level(view: View, moment: Moment, key: Move) -> int:
    """1 and 2: the most tempting move is right. 3: it is a tie. 4 and 5: it is wrong."""
    lure = appeal(view, moment.wrong[0]) - appeal(view, moment.answers[0])
    if lure < 0:
        return 1 if effects_of_legal(view, moment.answers[0]).turns_up else 2
    if lure == 0:
        return 3
    return 5 if len(reach(view, key).line) > 3 else 4
