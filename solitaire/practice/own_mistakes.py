"""The mistakes that reviews have found in a learner's own games. The clear ones become tasks."""

from collections import Counter
from contextlib import suppress

from ..coach.decisions import Moment
from ..coach.faults import KINDS
from ..coach.lines import merit_of
from ..core.errors import SolitaireError
from ..game.catalog import GAMES
from ..game.position import Position
from ..players.planning import tuned_game
from ..wording.narration import as_noun
from .learners import store
from .puzzles import BestMove
from .record import Kept

THEME = "Your own mistakes"
CLEAR = 0.1  # A fall in the chance that is far more than the estimate's error.
MAX_KEPT = 300
# For each kind of fault, the step of a lesson that treats it.
STEPS = {
    "covers": "12-think-ahead.ipynb#who-needs-it",
    "same column": "06-traps.ipynb#which-first",
    "home": "06-traps.ipynb#two-home",
    "space": "06-traps.ipynb#which-king",
    "deal": "06-traps.ipynb#when-to-deal",
    "fewer": "12-think-ahead.ipynb#wait",
}
_QUESTION = "Find a better move than you did"


def keep_mistake(position: Position, mistake: Moment) -> None:
    """A table is kept once, however often its game is reviewed."""
    key = BestMove(position, (), question=_QUESTION).id
    if not mistake.why or store().kept("mistake", key):
        return
    view = position.view()
    value = {"game": tuned_game(view) or "", "kind": mistake.fault}
    is_clear = mistake.loss >= CLEAR and 2 * len(mistake.good) <= len(position.legal_moves())
    if is_clear and value["game"]:  # Practice is of the tuned games, whose estimates are sure.
        assert mistake.better
        value |= {
            "position": position.to_text(),
            "answers": " ".join(map(str, dict.fromkeys((mistake.better, *mistake.good)))),
            "idle": " ".join(map(str, mistake.idle)),
            "played": str(mistake.move),
            "fault": f"You played {as_noun(view, mistake.move)}. {mistake.why}",
            "merit": merit_of(view, mistake.plan),
        }
    store().keep("mistake", key, value)
    store().forget(store().kept("mistake")[MAX_KEPT:])


def own_tasks(game: str = "") -> dict[str, Kept]:
    """By the task's id, the newest first: those of one game, or of all."""
    kept = (each for each in store().kept("mistake") if "position" in each.value)
    return {each.key: each for each in kept if game in ("", each.value.get("game"))}


def as_task(kept: Kept) -> BestMove | None:
    value = kept.value
    with suppress(SolitaireError, KeyError):  # Anyone can edit a record.
        position = Position.from_text(value["position"], GAMES[value["game"]])
        answers = tuple(map(position.checked, value["answers"].split(" ")))
        return BestMove(
            position,
            answers,
            f"{value['merit']} {value['fault']}",
            question=_QUESTION,
            idle=tuple(map(position.checked, value["idle"].split())),
            faults={position.checked(value["played"]): value["fault"]},
            merits=dict.fromkeys(answers[1:], f"That is about as good as this: {value['merit']}"),
        )
    return None


def kinds_made() -> list[tuple[str, int]]:
    """Each kind of fault with its count, the commonest first."""
    kinds = {each.key: each.value.get("kind", "") for each in store().kept("mistake")}
    return Counter(kind for kind in kinds.values() if kind in KINDS).most_common()
