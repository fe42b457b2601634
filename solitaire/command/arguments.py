"""The command line: which words are ours, and which are JupyterLab's."""

import argparse
import difflib
from importlib.metadata import version
from pathlib import Path

from .places import IN_CHECKOUT, LESSONS


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="solitaire",
        description="Copy the lessons to FOLDER and open them in JupyterLab. "
        "A notebook that is already there is never overwritten.",
        epilog="Other options go to JupyterLab: solitaire lessons --port 9999 --no-browser",
        allow_abbrev=False,
    )
    parser.add_argument(
        "folder",
        nargs="?",
        metavar="FOLDER",
        help="default: notebooks/ in a checkout, otherwise ./solitaire-lessons",
    )
    parser.add_argument("--copy-only", action="store_true", help="stop after copying")
    parser.add_argument("--version", action="version", version=version("yukon-solitaire-kit"))
    return parser


def read_arguments(arguments: list[str]) -> tuple[Path, bool, list[str]]:
    """The folder, whether only to copy, and the options for JupyterLab."""
    ours: list[str] = []
    theirs: list[str] = []
    for before, word in zip(["", *arguments], arguments, strict=False):
        # In "--port 9999" the number is JupyterLab's, and not a folder.
        is_value = before in theirs and _takes_value(before)
        is_ours = word == "-h" or not word.startswith("-") or _is_near_ours(word)
        (ours if is_ours and not is_value else theirs).append(word)
    options = _parser().parse_args(ours)
    default = LESSONS if IN_CHECKOUT else Path("solitaire-lessons")
    return Path(options.folder or default).expanduser(), options.copy_only, theirs


def _is_near_ours(option: str) -> bool:
    """A misspelling of ours should get our error, and not JupyterLab's."""
    return bool(
        difflib.get_close_matches(option, ("--help", "--version", "--copy-only"), cutoff=0.85)
    )


def _takes_value(option: str) -> bool:
    from jupyter_server.serverapp import flags
    from jupyterlab.labapp import LabApp

    is_flag = option.lstrip("-") in {*LabApp.flags, *flags}
    return option.startswith("-") and "=" not in option and not is_flag
