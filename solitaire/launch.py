"""The `solitaire` command: copy the lessons to a folder, and open JupyterLab on the first."""

import argparse
import difflib
import os
import sys
from importlib.metadata import version
from pathlib import Path

from .text.files import write_file
from .text.words import counted

START = "00-start-here.ipynb"
_PACKAGE = Path(__file__).parent
# A wheel carries the notebooks inside the package. In a checkout they lie beside it.
_IN_CHECKOUT = not (_PACKAGE / "notebooks").is_dir()
LESSONS = (_PACKAGE.parent if _IN_CHECKOUT else _PACKAGE) / "notebooks"


def copy_lessons(folder: Path) -> tuple[int, int]:
    """Copy the lessons that `folder` lacks, and count those copied and those kept."""
    folder.mkdir(parents=True, exist_ok=True)
    lessons = sorted(LESSONS.glob("*.ipynb"))
    missing = [lesson for lesson in lessons if not os.path.lexists(folder / lesson.name)]
    for lesson in missing:
        write_file(folder / lesson.name, lesson.read_text(encoding="utf-8"))
    return len(missing), len(lessons) - len(missing)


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
    default = LESSONS if _IN_CHECKOUT else Path("solitaire-lessons")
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


def main() -> None:
    folder, copy_only, options = read_arguments(sys.argv[1:])
    try:
        copied, kept = copy_lessons(folder)
    except OSError as error:
        sys.exit(f"solitaire: cannot put the lessons in {folder}: {error.strerror or error}")
    note = f"; kept the {kept} already there" if kept else ""
    print(f"Copied {counted(copied, 'notebook')} to {folder}{note}.", flush=True)
    if copy_only:
        return

    from jupyterlab.labapp import LabApp

    os.chdir(folder)
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        # Usual in a container, where JupyterLab would otherwise refuse to start.
        print("Running as root: code in the notebooks will have root's rights.", flush=True)
        options.insert(0, "--allow-root")
    # Jupyter's own defaults stand: it listens on localhost, and asks for its token.
    LabApp.launch_instance([f"--LabApp.default_url=/lab/tree/{START}", *options])
