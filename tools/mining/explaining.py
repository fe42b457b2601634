"""Why a task's answer is better, in words. Every claim is worked out from the cards in sight."""

from functools import lru_cache
from typing import NamedTuple

from solitaire import Card, Move, View
from solitaire.core.dead_ends import is_dead_end
from solitaire.core.judge import legal_steps
from solitaire.core.moves import step_of
from solitaire.core.playing import after
from solitaire.core.search import BreadthFirst
from solitaire.core.steps import Step
from solitaire.players.scoring import effects_of_legal
from solitaire.wording.words import counted, listed

_SEARCH = 3_000
_LONGEST_LINE = 3  # Moves that a sentence spells out, after the first.


class Reach(NamedTuple):
    """The most cards that a move leads to turning up, with no deal and no help from new cards."""

    cards: int
    line: tuple[Move, ...]  # The fewest moves that do it, that move first.
    is_certain: bool  # The search saw every line.


@lru_cache(maxsize=100)
def reach(view: View, first: Move) -> Reach:
    start = after(view, first)
    best = Reach(view.face_down - start.face_down, (first,), True)
    if first.is_deal:
        return best
    search = BreadthFirst(start, steps=_steps_but_the_deal)
    for table in search.run():
        if search.found > _SEARCH:
            return best._replace(is_certain=False)
        if (cards := view.face_down - table.face_down) > best.cards:
            best = Reach(cards, (first, *search.way_to(table)), True)
    return best


def _steps_but_the_deal(view: View) -> list[Step]:
    return [step for step in legal_steps(view) if step.cards]


def merit(view: View, answer: Move) -> str:
    """What the answer achieves, as a sentence. Empty if nothing in sight shows it."""
    words, does = view.describe(answer), effects_of_legal(view, answer)
    cards, line, _ = reach(view, answer)
    turned = "a card" if cards == 1 else counted(cards, "card")
    if len(line) == 1 and cards:
        return f"{words} turns up a card."
    if 1 < len(line) <= _LONGEST_LINE + 1:
        return f"{words}, then {listed(_in_words(view, line)[1:])}, turns up {turned}."
    if cards:
        following = listed(_in_words(view, line)[1:_LONGEST_LINE])
        return (
            f"{words}, then {following}, starts a line of {len(line)} moves that turns up {turned}."
        )
    if does.empties_column:
        return f"{words} makes a space."
    if does.opens_home:
        return f"{words} frees the {does.uncovers} to go home."
    if does.opens_build:
        return f"{words} uncovers the {does.uncovers}, which another card needs."
    return ""


def _in_words(view: View, line: tuple[Move, ...]) -> list[str]:
    words = []
    for move in line:
        words.append(view.describe(move))
        view = after(view, move)
    return words


class Fault(NamedTuple):
    kind: str
    words: str  # To follow the wrong move's name.


def fault(view: View, wrong: Move, answer: Move) -> Fault | None:
    """What a wrong move spoils, if the cards in sight show it."""
    following, blocked = after(view, wrong), _blocking(view, wrong, answer)
    lost, kept = reach(view, wrong), reach(view, answer)
    # If each move rules the other out, that is no reason to prefer one of them.
    is_kept = view.describe(wrong) in _in_words(view, kept.line)
    if blocked and (is_kept or not _blocking(view, answer, wrong)):
        return blocked
    if not following.waiting and is_dead_end(following):
        return Fault("dead end", "is a dead end: no card could turn up after it")
    if lost.is_certain and lost.cards < kept.cards and not wrong.is_deal:
        if not lost.cards:
            return Fault("less reach", "leaves no way in sight to turn up a card")
        only = counted(lost.cards, "new card")
        return Fault("less reach", f"leads to only {only}, as far as you can see")
    good, bad = effects_of_legal(view, answer), effects_of_legal(view, wrong)
    if good.turns_up and bad.turns_up and good.face_down > bad.face_down:
        words = f"digs where less is hidden: {counted(bad.face_down, 'card')}, not {good.face_down}"
        return Fault("less hidden", words)
    return None


def _blocking(view: View, wrong: Move, answer: Move) -> Fault | None:
    """How the wrong move rules the answer out."""
    card, following = answer.card, after(view, wrong)
    if card is None or card == wrong.card or following.is_home(card):
        return None
    if answer.goes_home:
        is_covered = following.columns[_column_of(following, card)].up[-1] != card
        return Fault("covers", f"covers the {card}, which could go home") if is_covered else None
    landing = view.pile(step_of(view, answer).target).up
    if not landing:
        is_used = all(column.up for column in following.columns)
        return Fault("covers", f"fills the space that the {card} needs") if is_used else None
    target = landing[-1]
    if following.is_home(target):
        return Fault("sends home", f"takes away the card that the {card} needs")
    if _column_of(following, card) == (column := _column_of(following, target)):
        words = f"blocks {card} on {target}: it brings both cards into one column"
        return Fault("same column", words)
    if following.columns[column].up[-1] == target:
        return None
    if wrong.is_deal:
        return Fault("covers", f"covers the {target}, which the {card} needs")
    return Fault("covers", f"takes the place that the {card} needs")


def _column_of(view: View, card: Card) -> int:
    return next(at for at, column in enumerate(view.columns) if card in column.up)
