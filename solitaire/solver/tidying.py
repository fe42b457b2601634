"""Takes the pointless moves out of a winning line, since people will watch it.

It is a local search: change the line a little, replay it on the engine, and keep the change if
the line still wins and is shorter.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ..core.cards import Card
from ..core.moves import HOME, Move
from ..core.playing import after
from ..game.position import Position
from .intents import Intent, Taken, intents_of, take


class _Change(NamedTuple):
    """New intents, to replace those of the line from the current one up to `stop`."""

    intents: list[Intent]
    stop: int


def tidied(start: Position, moves: list[Move]) -> list[Move]:
    """A winning line that is no longer than `moves`."""
    while True:
        line = _Line(start, moves)
        at = 0
        while at < len(line.intents):
            if not any(line.improve(at, change) for change in _changes(line, at)):
                at += 1
        shorter = _without_loops(start, [move for taken in line.taken for move in taken.moves])
        if len(shorter) >= len(moves):
            return moves
        moves = shorter


class _Line:
    """A winning list of intents, with the moves and the position that each one gives."""

    def __init__(self, start: Position, moves: list[Move]) -> None:
        self.start = start
        self.intents = intents_of(start, moves)
        self.taken: list[Taken] = []
        for at, intent in enumerate(self.intents):
            taken = take(self.before(at), intent)
            assert taken, "Intents that come from legal moves can be taken."
            self.taken.append(taken)

    def before(self, at: int) -> Position:
        return self.taken[at - 1].position if at else self.start

    def improve(self, at: int, change: _Change) -> bool:
        """Make the change, if the line then wins in fewer moves."""
        position, intents, stop = self.before(at), list(change.intents), change.stop
        replayed: list[Taken] = []
        while True:
            for intent in intents[len(replayed) :]:
                if not (taken := take(position, intent)):
                    return False
                replayed.append(taken)
                position = taken.position
            if position == self.before(stop):
                break  # Back on the old line, the rest of which is known to win.
            if stop == len(self.intents):
                if position.is_won:
                    break
                return False
            intents.append(self.intents[stop])
            stop += 1
        if _length(replayed) >= _length(self.taken[at:stop]):
            return False
        self.intents[at:stop], self.taken[at:stop] = intents, replayed
        return True


def _changes(line: _Line, at: int) -> Iterator[_Change]:
    intents = line.intents
    card, to = intents[at]
    if card is None:
        return
    again = _next_intent_of(card, intents, at + 1)
    if again or to != HOME:
        yield _Change([], at + 1)  # Leave it out.
    if again:
        between = intents[at + 1 : again]
        yield _Change([intents[again], *between], again + 1)  # Go straight to its next place.
        yield _Change(between, again + 1)  # Leave out both.
    # Play a card as it shows, instead of drawing past it and coming around again.
    position = line.before(at)
    for draw in line.taken[at].moves[:-1]:
        later = position.waste and _next_intent_of(position.waste[-1], intents, at + 1)
        if later:
            yield _Change([intents[later], *intents[at:later]], later + 1)
        position = after(position, draw)


def _next_intent_of(card: Card, intents: list[Intent], start: int) -> int | None:
    return next((at for at in range(start, len(intents)) if intents[at].card == card), None)


def _length(taken: list[Taken]) -> int:
    return sum(len(each.moves) for each in taken)


def _without_loops(position: Position, moves: list[Move]) -> list[Move]:
    positions = [position]
    for move in moves:
        positions.append(after(positions[-1], move))
    last_visit = {position: at for at, position in enumerate(positions)}
    kept, at = [], last_visit[position]
    while not positions[at].is_won:
        kept.append(moves[at])
        at = last_visit[positions[at + 1]]
    return kept
