"""Tips as rules that a simple player can follow, so that each one's worth can be measured."""

from collections.abc import Collection, Iterable
from functools import lru_cache

from ..core.moves import Move
from ..game.view import View
from .openings import openings
from .player_view import dice
from .playout import Player
from .scoring import effects_of_legal
from .simple import up_to_spaces

# For each game, the tips of the lesson "Play better", in its order.
TIPS = {
    "russian": ("turn up", "uncover", "free home", "look up", "go home"),
    "yukon": ("turn up", "keep runs", "prepare", "most hidden", "hold back"),
    "dnieper": ("turn up", "keep runs", "tidy", "uncover", "save space"),
}
# The ideas of the lesson "Think ahead". They come on top of Yukon's tips, in this order.
IDEAS = ("plan", "wait")
PLANNED, COUNTED = 3, 4  # How many moves ahead each of them looks.
# The traditional tips that the lesson tries on top of them.
TRADITIONS = {
    "russian": ("most hidden", "King first"),
    "yukon": ("Aces first", "King first"),
    "dnieper": ("most hidden",),
}
TITLES = {
    "turn up": "Turn up cards early",
    "uncover": "Uncover a card that another needs",
    "prepare": "Prepare the next turn-up",
    "free home": "Free a card that can go home",
    "look up": "Look up the column",
    "go home": "Send cards home",
    "keep runs": "Leave runs together",
    "most hidden": "Dig where most is hidden",
    "hold back": "Keep a card that may be needed",
    "tidy": "Tidy up before each deal",
    "save space": "Value a space",
    "Aces first": "Send Aces home at once",
    "plan": "Plan three moves for a card",
    "wait": "Count before you turn a card up",
    "King first": "Have a King before you empty a column",
}


def without(tips: Iterable[str], dropped: str) -> list[str]:
    """All the tips but one. Dropping "turn up" drops "most hidden" too, which only refines it."""
    gone = {dropped, "most hidden"} if dropped == "turn up" else {dropped}
    return [tip for tip in tips if tip not in gone]


def tip_player(tips: Iterable[str]) -> Player:
    """It adds up the points that these tips give each move, and rolls dice between equals."""
    ideas = set(tips := ("no idling", *tips)).intersection(IDEAS)
    tips = [tip for tip in tips if tip not in ideas]

    def player(view: View) -> Move:
        moves = view.legal_moves()
        if len(moves) == 1:
            return moves[0]
        rated = _rated(view, tuple(moves))
        if ideas and view.face_down:
            rated = {move: rated[move] for move in thinking_ahead(view, list(rated), ideas)}
        scores = {move: sum(map(points.__getitem__, tips)) for move, points in rated.items()}
        most = max(scores.values())
        best = [move for move, score in scores.items() if score == most]
        return dice(view).choice(best) if len(best) > 1 else best[0]

    return player


def thinking_ahead(view: View, moves: list[Move], ideas: Collection[str]) -> list[Move]:
    """The moves that start the best short lines, by these ideas. The tips choose among them."""

    def worth(move: Move) -> tuple[int, ...]:
        found = openings(view, [move], COUNTED if "wait" in ideas else PLANNED)
        if "wait" not in ideas:
            return (-min(map(len, found.lines.values()), default=PLANNED + 1),)
        return *found.worth, -len(found.best)

    worths = {move: worth(move) for move in moves}
    return [move for move in moves if worths[move] == max(worths.values())]


@lru_cache(maxsize=2000)  # Players that differ by one tip meet many of the same tables.
def _rated(view: View, moves: tuple[Move, ...]) -> dict[Move, dict[str, int]]:
    distinct = {up_to_spaces(view, move): move for move in reversed(moves)}
    return {move: points(view, move) for move in distinct.values()}


def points(view: View, move: Move) -> dict[str, int]:
    """What each tip thinks of a move."""
    does, takes, king = effects_of_legal(view, move), view.rules.takes, view.rules.ranks
    group = view.carried(move) if move.card else ()
    landing = view.columns[move.to - 1].up if move.card and not move.goes_home else ()
    blockers = {column.up[0] for column in view.columns if column.down}  # On face-down cards.
    kings = (card for column in view.columns for card in column.up if card.rank == king)
    prepares = bool(
        does.uncovers and does.opens_build and blockers.intersection(takes[does.uncovers])
    )
    unwraps = does.splits_run and group[0].rank == king  # A wrapped run has to be split.
    is_needed = move.goes_home and not all(map(view.is_home, takes[group[0]]))
    return {
        "no idling": -50 * (does.takes_back or does.shifts_column),
        "turn up": 30 * does.turns_up,
        "most hidden": does.turns_up * does.face_down,
        "uncover": 15 * does.opens_build + 8 * prepares,
        "prepare": 12 * prepares,
        "free home": 15 * does.opens_home,
        "go home": 8 * move.goes_home,
        "Aces first": 60 * (move.goes_home and group[0].rank == 1),
        "hold back": -8 * is_needed,
        "look up": -10 * any(wanted in landing for card in group for wanted in takes[card]),
        "keep runs": -30 * (does.splits_run and not does.goes_home and not unwraps),
        "tidy": -12 * does.deals,
        "save space": -6 * does.fills_space + 6 * does.empties_column,
        "King first": -20 * (does.empties_column and not any(kings)),
    }
