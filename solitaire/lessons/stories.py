"""What the lessons show between their tasks: marked tables, parts of a deal, and whole games."""

from typing import Any

from ..activities.stills import Frame
from ..activities.stories.hand_deal import HandDeal
from ..activities.stories.stepper import Stepper, dealing, replay
from ..game.catalog import as_rules
from ..game.mark_options import read_marks
from ..hosts import calls
from ..wording.words import choose
from .examples import game
from .tables import read_data, read_options


def story(name: str) -> calls.Stepper:
    """Something to look at or step through, such as "deal/round-1" or "games/yukon-win"."""
    stories = read_data("stories.toml")
    match stories[choose(name, stories, "a story from the lessons")]:
        case {"game": key, "cards": [first, last]}:
            stepper = dealing(HandDeal(as_rules(key), 1), range(first, last + 1), first)
        case {"example": example, "notes": notes}:
            stepper = replay(game(example), notes={int(at): words for at, words in notes.items()})
        case written:
            stepper = Stepper(list(map(_frame, written["frames"])), "Step", 3000, first=1)
    return calls.Stepper(stepper)


def _frame(written: dict[str, Any]) -> Frame:
    marks = read_options(written)
    table, says = marks.pop("table"), marks.pop("says")
    return Frame(table, says, read_marks(table, **marks))
