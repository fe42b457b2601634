"""Players that cannot peek. A player is a plain function from a view to a move:

    def mine(view):
        def score(move):
            does = sol.players.effects(view, move)
            return 3 * does.turns_up + 2 * does.goes_home + does.empties_column
        return max(view.legal_moves(), key=score)

docs/players.md explains the four that come with the kit.
"""

from .planning import expert
from .player_view import dice
from .playout import Player, PlayerError, play_out
from .sampling import sampler
from .scoring import Effects, effects
from .simple import greedy, random

__all__ = [
    "Effects",
    "Player",
    "PlayerError",
    "dice",
    "effects",
    "expert",
    "greedy",
    "play_out",
    "random",
    "sampler",
]
