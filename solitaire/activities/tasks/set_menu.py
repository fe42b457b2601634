"""The trainer's "Sets" menu: open a teacher's set, or pick tasks for one."""

from collections.abc import Callable
from contextlib import suppress

from ...classroom.handing_in import file_name, tidy_name
from ...core.errors import LimitError, SolitaireError
from ...practice.set_text import MAX_LETTERS, AnyPuzzle, check_count
from ...practice.sets import PuzzleSet, set_from_code
from ...practice.store import store
from ...wording.words import counted
from ..controls import Control, button, heading, menu, text, upload
from ..loop import Loop, Status


def set_menu(loop: Loop, task: AnyPuzzle | None, play: Callable[[PuzzleSet], object]) -> Control:
    """Each pick is kept by itself, so two tabs can add to one set."""
    picks, title = store().kept("pick"), store().setting("my set").get("title", "")
    ids = {each.key for each in picks}

    def say_count() -> None:
        count = len({each.key for each in store().kept("pick")})
        name = store().setting("my set").get("title") or "Your set"
        loop.say(Status(f"{name} has {counted(count, 'task')}."))

    def pick() -> None:
        if not task:
            raise SolitaireError("A set cannot hold a drill.")
        if task.id in ids:
            store().forget(store().kept("pick", task.id))
        else:
            check_count(len(ids) + 1)
            store().keep("pick", task.id, {"text": PuzzleSet((task,)).to_text()})
        say_count()

    def rename(typed: str) -> None:
        if len(typed) > MAX_LETTERS["title"]:
            raise LimitError(f"A title can have at most {MAX_LETTERS['title']} characters.")
        store().set("my set", {"title": tidy_name(typed)})
        say_count()

    def empty() -> None:
        store().forget(picks)
        rename("")

    def mine() -> PuzzleSet:
        puzzles: dict[str, AnyPuzzle] = {}
        for each in reversed(picks):
            with suppress(SolitaireError):  # Anyone can edit a record.
                puzzles |= {one.id: one for one in PuzzleSet.from_text(each.value.get("text", ""))}
        if not puzzles:
            raise SolitaireError('Your set is empty. First choose "Add this task".')
        return PuzzleSet(tuple(puzzles.values()), title)

    def download() -> None:
        done = "Hand out this file. Students open it under Sets."
        loop.hand_over(mine().to_text(), done, file_name(title.lower() or "set", ".toml"))

    def copy_link() -> None:
        loop.hand_over(mine().link(loop.site), "Hand out this link. It holds the whole set.")

    is_picked = task and task.id in ids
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
        text("title", "Title", rename, value=title, live=True),
        button("save set", "Download", download, disabled=not ids),
        *([button("link", "Copy its link", copy_link, disabled=not ids)] if loop.site else []),
        button("try set", "Try it", lambda: play(mine()), disabled=not ids),
        button("empty", "Empty it", empty, disabled=not ids),
        icon="more",
    )
