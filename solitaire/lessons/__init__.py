"""What the notebooks need beyond the kit itself: real games to show, and exercise checks."""

from ..hosts.calls import contents, watch_search
from .checking import check
from .examples import game, position
from .recorded import long_run
from .tips import worth_of_tips

__all__ = ["check", "contents", "game", "long_run", "position", "watch_search", "worth_of_tips"]
