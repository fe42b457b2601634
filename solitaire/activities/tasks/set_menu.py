"""The trainer's "Sets" menu: open a teacher's set, or pick tasks for one."""

from collections.abc import Callable

from ...core.errors import SolitaireError
from ...practice import draft
from ...practice.set_text import AnyPuzzle
from ...practice.sets import PuzzleSet, set_from_code
from ...wording.words import counted
from ..controls import Control, button, heading, link, menu, text, upload
from ..loop import Loop, Status


def set_menu(loop: Loop, task: AnyPuzzle | None, play: Callable[[PuzzleSet], object]) -> Control:
    ids = draft.ids()
    is_picked = task and task.id in ids

    def pick() -> None:
        if not task:
            raise SolitaireError("A set cannot hold a drill.")
        draft.remove(task.id) if is_picked else draft.add(task)
        count = counted(len(draft.ids()), "task")
        loop.say(Status(f"{draft.title() or 'Your set'} has {count}. Teach hands it out."))

    return menu(
        "sets",
        "Sets",
        heading("Play a set from your teacher"),
        upload("open set", "Open its file…", lambda file: play(PuzzleSet.from_text(file))),
        text("paste", "Or its link", lambda link: play(set_from_code(link)), submit="Open"),
        heading(f"Make a set to hand out: {counted(len(ids), 'task')} so far"),
        button(
            "pick", "Take this task out" if is_picked else "Add this task", pick, disabled=not task
        ),
        link("teach", "Arrange it and hand it out", "teach.ipynb"),
        icon="more",
    )
