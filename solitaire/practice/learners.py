"""Who is working at this computer. Each learner has a name and a store, and no password."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

from ..core.errors import LimitError, SolitaireError
from ..core.limits import MAX_NAME
from ..wording.names import alphabetical, tidy_name
from .store import DiskFolder, Folder, Store, released_files

VARIABLE = "SOLITAIRE_DATA"
FIRST = "learner-1"  # The folder of whoever used this computer first.
MAX_LEARNERS = 100


class Learners:
    """A learner is known by the name of a folder. The one with no name is the *guest*."""

    def __init__(self, folder_named: Callable[[str], Folder]) -> None:
        self.store_of = cache(lambda learner: Store(folder_named(learner)))
        self._list = self.store_of("learners")

    @property
    def current(self) -> str:
        """It is the same in every tab, so an old tab never writes to the last student's record."""
        return self._folder_in("current") or self.guest

    @property
    def guest(self) -> str:
        return self._folder_in("guest") or FIRST

    @property
    def name(self) -> str:
        """The current learner's. The guest's is empty."""
        return self.names().get(self.current, "")

    def names(self) -> dict[str, str]:
        """Each named learner, in the order of a class list."""
        kept = reversed(self._list.kept("learner"))
        names = {each.key: each.value.get("name", "") for each in kept if _is_folder(each.key)}
        return dict(sorted(names.items(), key=lambda each: alphabetical(each[1])))

    def switch_to(self, learner: str) -> None:
        if learner != self.current:
            self._list.set("current", {"folder": learner})

    def enter(self, typed: str) -> None:
        """Go on as the learner of this name, who may be a new one."""
        name = checked_name(typed)
        if not (learner := self._called(name)):
            self._give_name(learner := _new_folder(), name)
        self.switch_to(learner)

    def rename(self, typed: str) -> None:
        """Put a name on the current record. If that was the guest's, the guest starts afresh."""
        name, learner = checked_name(typed), self.current
        if self._called(name) not in ("", learner):
            raise SolitaireError(
                f"{name} has another record on this computer. Choose that one under "
                "Who is working, or add an initial to this name."
            )
        self._give_name(learner, name)
        if learner == self.guest:
            self._list.set("current", {"folder": learner})
            self._list.set("guest", {"folder": _new_folder()})

    def erase(self) -> None:
        """Erase the current learner's record and name. The others keep theirs."""
        learner = self.current
        self.store_of(learner).erase()
        self._list.forget(self._list.kept("learner", learner))
        self._list.forget(self._list.kept("setting", "current"))

    def _give_name(self, learner: str, name: str) -> None:
        if learner not in (names := self.names()) and len(names) >= MAX_LEARNERS:
            raise LimitError(f"A computer can have at most {MAX_LEARNERS} learners.")
        self._list.keep("learner", learner, {"name": name}, self._list.kept("learner", learner))

    def _called(self, name: str) -> str:
        alike = (key for key, its in self.names().items() if its.casefold() == name.casefold())
        return next(alike, "")

    def _folder_in(self, setting: str) -> str:
        folder = self._list.setting(setting).get("folder", "")
        return folder if _is_folder(folder) else ""


def checked_name(typed: str) -> str:
    if len(typed) > MAX_NAME:
        raise LimitError(f"A name can have at most {MAX_NAME} characters.")
    if not (name := tidy_name(typed)):
        raise SolitaireError("Type your name first, so that your teacher knows whose work it is.")
    return name


def _new_folder() -> str:
    return f"learner-{os.urandom(6).hex()}"


def _is_folder(name: str) -> bool:
    """Anyone can edit these files, and a folder's name must not lead elsewhere."""
    return bool(re.fullmatch(r"learner-[0-9a-f]+", name))


_in_browser: Learners | None = None


def learners() -> Learners:
    return _in_browser or _on_disk(os.environ.get(VARIABLE, ""))


def store() -> Store:
    """The store of whoever is working at this computer."""
    everyone = learners()
    return everyone.store_of(everyone.current)


def use_learners(browsers: Learners | None) -> None:
    """The site has no disk, and brings folders of its own."""
    global _in_browser
    _in_browser = browsers


@cache
def _on_disk(chosen: str) -> Learners:
    if chosen:
        path = Path(chosen).expanduser()
    else:
        import platformdirs

        path = platformdirs.user_data_path("yukon-solitaire-kit", appauthor=False)
    everyone = Learners(lambda name: DiskFolder(path / name))
    first = everyone.store_of(FIRST)
    for file in released_files(path):
        from .migration import as_record

        # A file that cannot be taken in stays where it is.
        with suppress(OSError, SolitaireError):
            if text := as_record(file.name, file.read_bytes()):
                first.take_in(text)
            if not first.trouble:
                file.unlink()
    return everyone
