"""Why a move is played, in a player's words."""

from collections.abc import Sequence
from functools import reduce

from ..core.moves import Move
from ..core.playing import after
from ..core.search import position_key
from ..game.view import View
from ..wording.words import counted, listed
from .scoring import effects


def reason(view: View, move: Move, then: Sequence[Move] = ()) -> str:
    """What a move does, and what it prepares. `then` has the moves that are meant to follow."""
    does = f"It {listed(_deeds(view, move))}."
    if not then or move.is_redeal:
        return does
    following = after(view, move)
    next_but_one = after(following, then[0])
    if not next_but_one.waiting and position_key(next_but_one) == position_key(view):
        return f"{does} The best next move only takes it back."
    aim = _aim(following, then)
    # Look for a move of the plan that this one makes possible. Compare moves by their words,
    # because the same Move can put its card on another card once a column has changed.
    before = {view.describe(each) for each in view.legal_moves()}
    now = {each: following.describe(each) for each in following.legal_moves()}
    table = following
    for step in then:
        words = table.describe(step)
        if step.card and now.get(step) == words and words not in before:
            link = "to" if len(then) == 1 else "on the way to"
            return f"{does} That prepares {words}, {link} {aim[len(then) > 1]}."
        table = after(table, step)
    return f"{does} The plan is to {aim[0]} {_when(then)}."


def _aim(view: View, plan: Sequence[Move]) -> tuple[str, str]:
    """What a plan ends in, as a verb and as a noun: "win" and "a win"."""
    end = reduce(after, plan, view)
    if end.is_won:
        return "win", "a win"
    if plan[-1].is_redeal:
        return "redeal", "the redeal"
    if plan[-1].is_deal and view.rules.stock == "rows":
        return "deal", "a tidier table for the deal"
    if plan[-1].is_deal:
        return "draw", "the next draw"
    for number, (was, now) in enumerate(zip(view.columns, end.columns, strict=True), 1):
        if was.down != now.down:
            return f"turn up a card in column {number}", f"a new card in column {number}"
    if end.waiting:
        return "turn up a card of the reserve", "a new card in the reserve"
    return "tidy the table", "a tidier table"


def _when(plan: Sequence[Move]) -> str:
    return "next" if len(plan) == 1 else f"in {counted(len(plan), 'more move')}"


def _deeds(view: View, move: Move) -> list[str]:
    """What a move does, good things first."""
    does = effects(view, move)
    if move.is_redeal:
        return ["lays the columns out afresh", "uses up a redeal"]
    if does.deals:
        if view.rules.stock == "rows":
            return ["brings out new cards", "buries the columns' uncovered cards"]
        return ["draws from the stock" if view.stock else "starts another pass"]
    finishes = {"suits": "finishes a suit", "runs": "finishes a run"}
    home = finishes.get(view.rules.foundations, "sends a card home")
    possible = [
        (does.turns_up, f"turns up a card in a column with {does.face_down} face down"),
        (does.goes_home, home),
        (does.empties_column, "makes a space"),
        (does.opens_home, f"frees {does.uncovers} to go home"),
        (does.opens_build and not does.opens_home, f"uncovers {does.uncovers} to build on"),
        (does.from_waste, "plays from the waste"),
        (does.from_reserve, "plays from a reserve"),
        (does.frees_cell, "frees a cell"),
        (move.goes_to_cell, "uses up a cell"),
        (does.fills_space, "uses up a space"),
        (does.splits_run and not does.goes_home, "splits cards that already fit"),
        (does.takes_back, "takes a card back from home"),
        (does.shifts_column, "only shifts a column"),
    ]
    return [words for holds, words in possible if holds] or ["joins two cards that fit"]
