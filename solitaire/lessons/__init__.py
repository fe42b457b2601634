"""What the notebooks need beyond the kit itself: real games to show, and exercise checks."""

from ..widgets.search_watcher import watch_search
from .checking import check
from .examples import game, position

__all__ = ["check", "game", "position", "watch_search"]
