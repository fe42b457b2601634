"""Whether a survey runs in a notebook."""

import sys
from typing import Any


def shell() -> Any:
    """IPython's shell if this is a notebook, and else None."""
    ipython = sys.modules.get("IPython")
    found = ipython and ipython.get_ipython()
    return found if hasattr(found, "kernel") else None
