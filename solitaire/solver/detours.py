"""Shortens a winning line under any rules: a card that moves twice may need only one move.

A change is kept only if the engine allows each step, and it comes back to the old line.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ..core.judge import judge
from ..core.moves import Move, move_of, step_of
from ..core.piles import Place
from ..core.playing import after_step
from ..core.steps import Step
from ..game.position import Position


class _Carry(NamedTuple):
    """A step that counts the cards left behind, so it stays valid if the group changes size."""

    source: Place
    staying: int
    target: Place


class _Played(NamedTuple):
    before: Position
    step: Step
    after: Position


def without_detours(start: Position, moves: list[Move]) -> list[Move]:
    """A winning line that is no longer than `moves`."""
    line: list[_Played] = []
    for move in moves:
        step = step_of(start, move)
        line.append(_Played(start, step, start := after_step(start, step)))
    # From the end, since a later detour often hides an earlier one.
    for at in reversed(range(len(line))):
        while at < len(line) and _shorten(line, at):
            pass
    return [move_of(before, step) for before, step, _ in line]


def _shorten(line: list[_Played], at: int) -> bool:
    for carries, stop in _changes(line, at):
        replayed = _replay(line[at].before, carries)
        if replayed is not None:
            end = replayed[-1].after if replayed else line[at].before
            if end == line[stop].after:
                line[at : stop + 1] = replayed
                return True
    return False


def _changes(line: list[_Played], at: int) -> Iterator[tuple[list[_Carry | Step], int]]:
    """Shorter replacements for the steps from `at` up to the same card's next move."""
    first = _carry(line[at])
    between: list[_Carry | Step] = []
    if isinstance(first, Step):
        return
    lands = _size(line[at].before, first.target)
    for again in range(at + 1, len(line)):
        carry = _carry(line[again])
        if isinstance(carry, _Carry) and carry.source == first.target and carry.staying <= lands:
            if carry.staying == lands:
                straight = first._replace(target=carry.target)
                yield between, again
                yield [straight, *between], again
                yield [*between, straight], again
            return
        between.append(carry)


def _carry(played: _Played) -> _Carry | Step:
    """A deal or a redeal stays a Step."""
    source, cards, target = played.step
    return _Carry(source, _size(played.before, source) - cards, target) if cards else played.step


def _replay(position: Position, carries: list[_Carry | Step]) -> list[_Played] | None:
    line = []
    for carry in carries:
        if isinstance(carry, Step):
            step = carry
        else:
            step = Step(carry.source, _size(position, carry.source) - carry.staying, carry.target)
            is_first = all(position.first_alike(at) == at for at in (step.source, step.target))
            if not (is_first and 0 < step.cards <= len(position.pile(step.source).up)):
                return None
        if judge(position, step):
            return None
        line.append(_Played(position, step, position := after_step(position, step)))
    return line


def _size(position: Position, place: Place) -> int:
    return sum(map(len, position.pile(place)))
