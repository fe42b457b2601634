"""What a survey does with one deal: search it, or let a player play it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar
from zlib import crc32

from ..core.errors import SolitaireError
from ..game.history import Game
from ..game.position import deal
from ..game.rules import Rules
from ..players.planning import expert
from ..players.playout import ENDINGS, Player, finish
from ..players.repeats import Trail
from ..players.sampling import sampler
from ..players.suggestions import warm_up_advice
from ..solver.solving import solve, solver_for, warm_up
from ..solver.verdicts import Verdict

VERDICTS = tuple(Verdict)
WON, LOST, UNDECIDED = range(3)

# What one deal gave: its verdict as an index in VERDICTS, and then the trial's other figures.
# A survey packs these into one array, so a million deals take little memory.
Outcome = tuple[int, ...]


@dataclass(frozen=True)
class SolverTrial:
    rules: Rules
    max_positions: int

    who: ClassVar[str] = "all cards seen"
    width: ClassVar[int] = 2  # How many numbers one outcome has.

    def warm_up(self, say: Callable[[str], object]) -> None:
        warm_up(say, self.rules)

    def __call__(self, number: int) -> Outcome:
        verdict, positions = solver_for(self.rules).decide_deal(number, self.max_positions)
        return VERDICTS.index(verdict), positions

    def details(self, outcome: Outcome) -> dict[str, int | str]:
        return {"positions": outcome[1]}

    def replay(self, number: int, outcome: Outcome) -> Game:
        if outcome[0] != WON:
            why = "cannot be won" if outcome[0] == LOST else "was left undecided"
            raise SolitaireError(
                f"{self.rules.name} deal {number} {why}, so there is no win to show. "
                'The deals with one are in .deals("won").'
            )
        game = Game(deal(self.rules, number), number)
        for move in solve(game.start, max_positions=self.max_positions).moves:
            game.play(move)
        return game


@dataclass(frozen=True)
class PlayerTrial:
    rules: Rules
    player: Player
    who: str
    seed: int

    width: ClassVar[int] = 5

    def warm_up(self, say: Callable[[str], object]) -> None:
        if self.player is sampler:
            warm_up(say, self.rules)
        elif self.player is expert:
            warm_up_advice(deal(self.rules, 1), say)

    def __call__(self, number: int) -> Outcome:
        return self._play(number)[1]

    def details(self, outcome: Outcome) -> dict[str, int | str]:
        _, moves, cards_home, ending, _ = outcome
        return {"moves": moves, "cards_home": cards_home, "ending": ENDINGS[ending]}

    def replay(self, number: int, outcome: Outcome) -> Game:
        trail, again = self._play(number)
        if again != outcome:
            raise SolitaireError(
                f"Deal {number} went differently this time: {self.who}, or something that it uses, "
                "has changed since the survey. Run the survey again."
            )
        return trail.game()

    def _play(self, number: int) -> tuple[Trail, Outcome]:
        trail = Trail(deal(self.rules, number), number)
        ending = finish(trail, self.player, self.seed)
        verdict = WON if ending == "won" else LOST
        figures = len(trail.moves), trail.position.cards_home, ENDINGS.index(ending)
        # The checksum of its moves tells whether two players are in fact one.
        return trail, (verdict, *figures, crc32(str(trail.moves).encode()))


Trial = SolverTrial | PlayerTrial
