"""Whether a few moves of a table are clearly better than all the others."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from solitaire import Move, Position
from solitaire.core.playing import after
from solitaire.players.chances import own_chances
from solitaire.players.sampling import guesses
from solitaire.players.simple import by_appeal, up_to_spaces
from solitaire.practice.task_bank import ARRANGEMENTS
from solitaire.solver.solving import decide

GAP = 0.15  # Every answer can be won this much more often than every other move.
TIE = 0.02  # A move this close to the best is as good.
OWN_GAP = 0.06  # The fair coach must prefer each answer by this much.
BUDGET = 5_000  # Positions for one search.
MOST_MOVES = 7  # More is a chore.
GUESS = 1 / 3  # At most this share of the legal moves may be right.
FEWEST_HIDDEN = 3
# Most tables are dropped after a few arrangements, by a test that starts loose.
_ROUNDS = ((8, 0.0), (20, 0.1), (60, 0.13), (ARRANGEMENTS, GAP))


class Moment(NamedTuple):
    position: Position
    answers: list[Move]  # These and the wrong moves have the most tempting first.
    wrong: list[Move]
    winnable: dict[Move, float]


class Tally:
    """For each move, in how many arrangements of the hidden cards the game can still be won."""

    def __init__(self, moves: Iterable[Move]) -> None:
        self.won = dict.fromkeys(moves, 0)
        self.unknown = dict.fromkeys(self.won, 0)
        self.tried = 0

    def add(self, arrangements: Iterable[Position]) -> None:
        for position in arrangements:
            self.tried += 1
            for move in self.won:
                verdict, _ = decide(after(position, move), BUDGET)
                self.won[move] += verdict == "won"
                self.unknown[move] += verdict == "unknown"

    def at_least(self, move: Move) -> float:
        return self.won[move] / self.tried

    def at_most(self, move: Move) -> float:
        return (self.won[move] + self.unknown[move]) / self.tried

    def gap(self, answers: Iterable[Move], wrong: Iterable[Move]) -> float:
        """The worst answer's lead over the best wrong move. An undecided search counts against."""
        return min(map(self.at_least, answers)) - max(map(self.at_most, wrong))


def by_the_coach(position: Position) -> tuple[list[Move], list[Move]] | None:
    """The right moves and the wrong ones, as a player sees it. This is the quick test."""
    view = position.view()
    legal = view.legal_moves()
    if len(legal) < 1 / GUESS or len(view.unseen) < FEWEST_HIDDEN:
        return None
    moves = by_appeal(view, legal)
    if len(moves) > MOST_MOVES:
        return None
    for effort, gap in ((100, OWN_GAP / 2), (None, OWN_GAP)):
        own = own_chances(view, effort)
        answers = [move for move in moves if own[move] > max(own.values()) - gap]
        kinds = {up_to_spaces(view, move) for move in answers}
        if not answers or sum(up_to_spaces(view, m) in kinds for m in legal) > GUESS * len(legal):
            return None
    return answers, [move for move in moves if move not in answers]


def judged(position: Position, answers: list[Move], wrong: list[Move]) -> Moment | None:
    """The solver, which sees every card, has to agree."""
    tally, arrangements = Tally(answers + wrong), guesses(position.view())
    for count, gap in _ROUNDS:
        tally.add(islice(arrangements, count - tally.tried))
        if tally.gap(answers, wrong) < gap or not all(map(tally.at_least, answers)):
            return None
    shares = {move: tally.at_least(move) for move in answers + wrong}
    if max(shares.values()) - min(shares[move] for move in answers) > TIE:
        return None
    return Moment(position, answers, wrong, shares)
