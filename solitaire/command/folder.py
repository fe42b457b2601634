"""The learner's folder: fill it with lessons, and say what in it needs attention."""

import os
import sys
from collections.abc import Iterator
from importlib.metadata import packages_distributions
from pathlib import Path

from ..notation.files import write_file
from .editions import is_outdated
from .places import LESSONS


def copy_lessons(folder: Path) -> tuple[int, int]:
    """Copy the lessons that `folder` lacks, and count those copied and those kept."""
    folder.mkdir(parents=True, exist_ok=True)
    lessons = sorted(LESSONS.glob("*.ipynb"))
    missing = [lesson for lesson in lessons if not os.path.lexists(folder / lesson.name)]
    for lesson in missing:
        write_file(folder / lesson.name, lesson.read_text(encoding="utf-8"))
    return len(missing), len(lessons) - len(missing)


def remarks(folder: Path) -> Iterator[str]:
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
    kit = Path(__file__).parents[1].resolve()
    modules = sorted(path for path in [*folder.glob("*.py"), *packages] if path.resolve() != kit)
    if not modules:
        return []  # The usual case. Listing what is installed takes a moment.
    taken = {"solitaire", *sys.stdlib_module_names, *packages_distributions()}
    return [path for path in modules if path.stem in taken]
