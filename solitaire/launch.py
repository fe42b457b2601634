"""The `solitaire` command: copy the lessons to a folder, and open JupyterLab on the first."""

import argparse
import difflib
import os
import re
import sys
from collections.abc import Iterator
from importlib.metadata import packages_distributions, version
from pathlib import Path
from tempfile import TemporaryDirectory

from .command.editions import is_outdated
from .command.places import IN_CHECKOUT, LAB_FILES, LESSONS
from .notation.files import write_file
from .wording.words import counted

START = "00-start-here.ipynb"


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
        open_lab(folder, options)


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


def copy_lessons(folder: Path) -> tuple[int, int]:
    """Copy the lessons that `folder` lacks, and count those copied and those kept."""
    folder.mkdir(parents=True, exist_ok=True)
    lessons = sorted(LESSONS.glob("*.ipynb"))
    missing = [lesson for lesson in lessons if not os.path.lexists(folder / lesson.name)]
    for lesson in missing:
        write_file(folder / lesson.name, lesson.read_text(encoding="utf-8"))
    return len(missing), len(lessons) - len(missing)


def remarks(folder: Path) -> Iterator[str]:
    """What in the learner's folder needs attention."""
    lessons = sorted(LESSONS.glob("*.ipynb"))
    if old := [lesson.name for lesson in lessons if is_outdated(folder / lesson.name, lesson)]:
        yield (
            f"The kit has newer lessons than these copies: {', '.join(old)}.\n"
            "Your copies still work. To get a new one, rename or delete your copy and run this "
            "command again. To get them all, give the command a new folder."
        )
    for path in _shadowing(folder):
        yield (
            f'Warning: {path} can take the place of the module "{path.stem}", '
            f"and break the lessons. Rename it, for example to my_{path.name}."
        )


def _shadowing(folder: Path) -> list[Path]:
    """The files and packages that `import` could find in place of an installed module."""
    packages = [marker.parent for marker in folder.glob("*/__init__.py")]
    kit = Path(__file__).parent.resolve()
    modules = sorted(path for path in [*folder.glob("*.py"), *packages] if path.resolve() != kit)
    if not modules:
        return []  # The usual case. Listing what is installed takes a moment.
    taken = {"solitaire", *sys.stdlib_module_names, *packages_distributions()}
    return [path for path in modules if path.stem in taken]


def open_lab(folder: Path, options: list[str]) -> None:
    """Nothing here touches the user's own JupyterLab settings."""
    # These are slow to import, and --copy-only does not need them.
    from jupyterlab.labapp import LabApp

    from .command.trust import sign_lessons

    sign_lessons()
    os.chdir(folder)
    # This lets JupyterLab find the kit's extension, for this run only.
    paths = [str(LAB_FILES), os.environ.get("JUPYTER_PATH", "")]
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, paths))
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        # Usual in a container, where JupyterLab would otherwise refuse to start.
        print("Running as root: code in the notebooks will have root's rights.", flush=True)
        options = ["--allow-root", *options]
    # A workspace holds the open tabs. We use a new one, to leave the user's other projects alone.
    with TemporaryDirectory(prefix="solitaire-") as workspaces:
        ours = {
            "default_url": f"--LabApp.default_url=/lab/tree/{START}",
            "root_dir|notebook.dir": f"--ServerApp.root_dir={Path.cwd()}",
            "workspaces_dir": f"--LabApp.workspaces_dir={workspaces}",
        }
        # Jupyter refuses a setting that is given twice, so the user's option replaces ours.
        given = " ".join(option.split("=")[0] for option in options if option.startswith("-"))
        kept = [option for names, option in ours.items() if not re.search(names, given)]
        # Jupyter's own defaults stand: it listens on localhost, and asks for its token.
        LabApp.launch_instance([*kept, *options])
