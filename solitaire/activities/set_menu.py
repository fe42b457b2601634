"""The trainer's "Sets" menu: open a teacher's set, or pick tasks for one."""

import re
from collections.abc import Callable
from contextlib import suppress

from ..classroom.handing_in import tidy_name
from ..core.errors import LimitError, SolitaireError
from ..practice.folder import data_folder, keep_file
from ..practice.set_text import MAX_LETTERS, AnyPuzzle, check_count
from ..practice.sets import PuzzleSet, set_from_code
from ..wording.words import counted
from .controls import Control, button, heading, menu, text, upload

FILE = "my-set.toml"  # So that a reload loses none of the picks.


class SetMenu:
    site_address = ""

    def __init__(
        self,
        on_table: Callable[[], AnyPuzzle | None],
        play: Callable[[PuzzleSet], object],
        say: Callable[..., object],
    ) -> None:
        self._on_table, self._play, self._say = on_table, play, say
        self._mine, self.trouble = PuzzleSet(()), ""
        self._text = b""  # The file as it was last seen.
        try:
            self._catch_up()
        except SolitaireError as error:
            self.trouble = str(error)

    def menu(self) -> Control:
        task, mine = self._on_table(), self._mine
        pick = "Take this task out" if task and task.id in mine.ids else "Add this task"
        ways_out = [button("save set", "Download", self._download, disabled=not mine)]
        if self.site_address:
            ways_out.append(button("link", "Copy its link", self._copy_link, disabled=not mine))
        return menu(
            "sets",
            "Sets",
            heading("Play a set from your teacher"),
            upload(
                "open set", "Open its file…", lambda file: self._play(PuzzleSet.from_text(file))
            ),
            text(
                "paste",
                "Or its link",
                "",
                lambda link: self._play(set_from_code(link)),
                submit="Open",
            ),
            heading(f"Make a set to hand out: {counted(len(mine), 'task')} so far"),
            button("pick", pick, self._pick, disabled=not task),
            text("title", "Title", mine.title, self._name, live=True),
            *ways_out,
            button("try set", "Try it", lambda: self._play(self._picked()), disabled=not mine),
            button("empty", "Empty it", self._empty, disabled=not (mine or self.trouble)),
        )

    def _catch_up(self) -> None:
        """Another table may have added to the file, or a person edited it."""
        path = data_folder() / FILE
        text = self._text
        with suppress(OSError):
            text = path.read_bytes()
        if text != self._text:
            try:
                self._mine = PuzzleSet.from_text(text) if text else PuzzleSet(())
            except SolitaireError as error:
                raise SolitaireError(f"Mend {path}, or choose Sets, Empty it. {error}") from None
            self._text, self.trouble = text, ""

    def _picked(self) -> PuzzleSet:
        self._catch_up()
        if not self._mine:
            raise SolitaireError('Your set is empty. First choose "Add this task".')
        return self._mine

    def _pick(self) -> None:
        if not (task := self._on_table()):
            raise SolitaireError("A set cannot hold a drill.")
        is_new = task.id not in self._mine.ids
        self._catch_up()
        puzzles = tuple(each for each in self._mine if each.id != task.id)
        if is_new:
            check_count(len(puzzles := (*puzzles, task)))
        self._keep(PuzzleSet(puzzles, self._mine.title))

    def _name(self, title: str) -> None:
        if len(title) > MAX_LETTERS["title"]:
            raise LimitError(f"A title can have at most {MAX_LETTERS['title']} characters.")
        self._catch_up()
        self._keep(PuzzleSet(self._mine.puzzles, tidy_name(title)))

    def _empty(self) -> None:
        self._keep(PuzzleSet(()))

    def _keep(self, mine: PuzzleSet) -> None:
        self._mine, self.trouble = mine, ""
        try:
            keep_file(FILE, text := mine.to_text() if mine else "")
            self._text = text.encode()
        except OSError:
            self.trouble = "Your set cannot be kept for later. Choose Sets, then Download."
        self._say(f"{mine.title or 'Your set'} has {counted(len(mine), 'task')}.")

    def _download(self) -> None:
        mine = self._picked()
        name = "-".join(re.findall(r"\w+", mine.title.lower()) or ["set"]) + ".toml"
        words = "Hand out this file. Students open it under Sets."
        self._say(words, file={"how": "download", "name": name, "text": mine.to_text()})

    def _copy_link(self) -> None:
        link = self._picked().link(self.site_address)
        self._say(
            "Hand out this link. It holds the whole set.",
            file={"how": "copy", "name": "", "text": link},
        )
