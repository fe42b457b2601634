"""What the notebooks need beyond the kit itself: their tasks, stories and exercise checks."""

from ..hosts.calls import contents, watch_search
from .checking import check
from .examples import game, position
from .recorded import long_run
from .stories import story
from .tasks import task
from .tips import worth_of_tips

__all__ = [
    "check",
    "contents",
    "game",
    "long_run",
    "position",
    "story",
    "task",
    "watch_search",
    "worth_of_tips",
]
