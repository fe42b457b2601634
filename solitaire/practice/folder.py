"""Where the learner's files are."""

import os
from pathlib import Path

VARIABLE = "SOLITAIRE_DATA"


def data_folder() -> Path:
    """The folder that the environment names, or else the system's usual one."""
    if chosen := os.environ.get(VARIABLE):
        return Path(chosen).expanduser()
    import platformdirs  # The site names a folder, and has no need of this.

    return platformdirs.user_data_path("yukon-solitaire-kit", appauthor=False)
