"""Finding the moments of a game at which a few moves are clearly better than all the others."""

from collections.abc import Iterable, Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from solitaire import Move, Position, deal
from solitaire.core.playing import after
from solitaire.players.chances import own_chances
from solitaire.players.sampling import guesses
from solitaire.players.simple import appeal, by_appeal
from solitaire.practice.task_bank import ARRANGEMENTS
from solitaire.solver.solving import decide

GAP = 0.15  # Every answer can be won this much more often than every other move.
TIE = 0.02  # A move this close to the best is as good.
BUDGET = 10_000  # Positions for one search.
QUICK_BUDGET = 3_000
LONGEST_GAME = 100
CARELESSNESS = 10  # In points of appeal.
MOVES = range(2, 9)  # Fewer is a coin toss, and more is a chore.
MOST_ANSWERS = 3
FEWEST_HIDDEN = 3
# Most tables are dropped after a few arrangements, by a test that starts loose.
_ROUNDS = (
    (8, 0.05, 0.1),
    (16, 0.05, 0.1),
    (40, 0.08, 0.05),
    (100, 0.12, 0.05),
    (ARRANGEMENTS, GAP, TIE),
)


class Moment(NamedTuple):
    deal: int
    position: Position
    answers: list[Move]  # These and the wrong moves have the most tempting first.
    wrong: list[Move]
    winnable: dict[Move, float]


class Tally:
    """For each move, in how many arrangements of the hidden cards the game can still be won."""

    def __init__(self, moves: Iterable[Move], budget: int = BUDGET) -> None:
        self.won = dict.fromkeys(moves, 0)
        self.unknown = dict.fromkeys(self.won, 0)
        self.tried, self._budget = 0, budget

    def add(self, arrangements: Iterable[Position]) -> None:
        for position in arrangements:
            self.tried += 1
            for move in self.won:
                verdict, _ = decide(after(position, move), self._budget)
                self.won[move] += verdict == "won"
                self.unknown[move] += verdict == "unknown"

    def at_least(self, move: Move) -> float:
        return self.won[move] / self.tried

    def at_most(self, move: Move) -> float:
        return (self.won[move] + self.unknown[move]) / self.tried

    def gap(self, answers: Iterable[Move], wrong: Iterable[Move]) -> float:
        """The worst answer's lead over the best wrong move. An undecided search counts against."""
        return min(map(self.at_least, answers)) - max(map(self.at_most, wrong))


def slips(game: str, number: int) -> Iterator[Position]:
    """The tables of one game at which some move throws the win away.

    A careless player takes back each losing move. While such a trap is open it plays the moves
    that leave it open: harmless ones, which would all be right answers.
    """
    position, dice = deal(game, number), Random(number)
    if not can_win(position):
        return
    seen, traps = {position}, set()
    while len((view := position.view()).unseen) >= FEWEST_HIDDEN and len(seen) < LONGEST_GAME:
        moves = by_appeal(view, view.legal_moves())
        moves.sort(key=lambda move: dice.gauss(-appeal(view, move), CARELESSNESS))
        tables = {view.describe(move): after(position, move) for move in moves}
        traps = {words for words in traps & tables.keys() if not can_win(tables[words])}
        untried = [words for words in tables if words not in traps and tables[words] not in seen]
        if traps:
            untried.sort(key=lambda words: traps.isdisjoint(_on_offer(tables[words])))
        for words in untried:
            if can_win(tables[words]):
                break
            traps.add(words)
        else:
            return
        if traps or 3 <= len(moves) <= 4:
            yield position
        seen.add(position := tables[words])


def _on_offer(position: Position) -> Iterator[str]:
    return map(position.describe, position.legal_moves())


def can_win(position: Position) -> bool:
    return decide(position, QUICK_BUDGET)[0] == "won"


def moments(game: str, number: int) -> list[Moment]:
    found: list[Moment] = []
    used: set[str] = set()  # A table that still offers an earlier answer is the same task again.
    for position in slips(game, number):
        if used.isdisjoint(_on_offer(position)) and (moment := judged(number, position)):
            found.append(moment)
            used.update(map(position.describe, moment.answers))
    return found


def judged(number: int, position: Position) -> Moment | None:
    view = position.view()
    legal = view.legal_moves()
    if len(view.unseen) < FEWEST_HIDDEN or len(legal) < MOVES[0]:
        return None
    moves = by_appeal(view, legal)
    if len(moves) not in MOVES:
        return None
    most = min(MOST_ANSWERS, len(moves) // 2)
    if len(moves) > 4 and sum(can_win(after(position, move)) for move in moves) > most + 1:
        return None
    own = own_chances(view)
    by_own = sorted(map(own.get, moves), reverse=True)
    if by_own[0] - by_own[most] < 0.05:
        return None
    tally, arrangements = Tally(moves), guesses(view)
    for count, gap, tie in _ROUNDS:
        tally.add(islice(arrangements, count - tally.tried))
        best = max(map(tally.at_least, moves))
        answers = [move for move in moves if tally.at_least(move) >= best - tie]
        wrong = [move for move in moves if move not in answers]
        sure = [move for move in moves if tally.at_least(move) > best - gap]
        if sum(tally.unknown.values()) > count * len(moves) / 8:
            return None
        if len(sure) > most or (count > 30 and tally.gap(answers, wrong) < gap):
            return None
    if tally.gap(answers, wrong) < GAP or min(map(own.get, answers)) <= max(map(own.get, wrong)):
        return None
    return Moment(number, position, answers, wrong, {move: tally.at_least(move) for move in moves})
