"""The `solitaire` command: copy the lessons to a folder, and open JupyterLab on the first."""

import sys

from .command.arguments import read_arguments
from .command.folder import copy_lessons, remarks
from .command.places import LESSONS
from .wording.words import counted

__all__ = ["LESSONS", "main"]


def main() -> None:
    folder, copy_only, options = read_arguments(sys.argv[1:])
    try:
        copied, kept = copy_lessons(folder)
    except OSError as error:
        sys.exit(f"solitaire: cannot put the lessons in {folder}: {error.strerror or error}")
    note = f"; kept the {kept} already there" if kept else ""
    print(f"Copied {counted(copied, 'notebook')} to {folder}{note}.", flush=True)
    for remark in remarks(folder):
        print(remark, flush=True)
    if not copy_only:
        from .command.lab import open_lab  # JupyterLab is slow to import.

        open_lab(folder, options)
