"""Where the learner's files are."""

import os
from contextlib import suppress
from pathlib import Path

from ..notation.files import write_file

VARIABLE = "SOLITAIRE_DATA"


def data_folder() -> Path:
    """The folder that the environment names, or else the system's usual one."""
    if chosen := os.environ.get(VARIABLE):
        return Path(chosen).expanduser()
    import platformdirs  # The site names a folder, and has no need of this.

    return platformdirs.user_data_path("yukon-solitaire-kit", appauthor=False)


def empty_files(pattern: str) -> None:
    """They are emptied and not deleted, since the site stores a file only when it is written."""
    for path in data_folder().glob(pattern):
        with suppress(OSError):
            write_file(path, "")


def keep_file(name: str, text: str) -> None:
    """Write a file in that folder. Raises OSError if it cannot be written."""
    data_folder().mkdir(parents=True, exist_ok=True)
    write_file(data_folder() / name, text)
