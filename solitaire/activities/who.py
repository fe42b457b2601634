"""Who is working: the dialog that asks, and the controls that hand work in."""

from collections.abc import Callable
from functools import partial

from ..classroom.handing_in import hand_in
from ..practice.learners import learners
from ..practice.sets import PuzzleSet
from .controls import Control, Dialog, button, heading, text
from .loop import Loop

GUEST, WHO = "Guest", "Who is working?"


def working() -> str:
    return learners().name or GUEST


def ask_who(loop: Loop, then: Callable[[], object]) -> None:
    """`then` is called once the learner is known."""
    everyone = learners()

    def go_on(choose: Callable[[str], None], who: str) -> None:
        choose(who)
        loop.dialog = None
        then()

    names = {**everyone.names(), everyone.guest: f"{GUEST}, with no name"}
    known = [
        button(f"learner {at}", name, partial(go_on, everyone.switch_to, learner))
        for at, (learner, name) in enumerate(names.items())
    ]
    new = text("new learner", "Your name", partial(go_on, everyone.enter), submit="Start")
    about = "Each name has its own progress on this computer. There is no password."
    loop.dialog = Dialog(WHO, [heading(about), new, *known])


def hand_in_control(
    loop: Loop, puzzles: PuzzleSet | None = None, everything: bool = False
) -> Control:
    """A button. A guest has to type a name first."""

    def download(typed: str = "") -> None:
        file, lines = hand_in(typed, puzzles, everything)
        loop.dialog = None
        loop.hand_over(lines, f"Your browser is saving {file}. Give it to your teacher.", file)

    if name := learners().name:
        return button("hand in", "Download to hand in", download, about=f"As {name}")
    return text("name", "Your name", download, submit="Download to hand in")
