"""The board's controls for saving, sharing and opening a game."""

import re
from collections.abc import Callable

from ..game.history import Game, open_text
from ..wording.words import counted
from .controls import Control, button, heading, text, upload
from .sitting import Sitting


def saving(
    now: Sitting, say: Callable[..., object], link_to: Callable[[Game], str] | None
) -> list[Control]:
    def hand_over(how: str) -> None:
        name = re.sub(r"\W+", "-", now.name.lower().replace(", deal", "")) + ".toml"
        words = "The saved game holds its rules and all its moves, undone ones too."
        if now.game.start.rules.allow:
            words += " It only names your allow function, so open it on a board with these rules."
        say(words, file={"how": how, "name": name, "text": now.game.to_text()})

    def share(link: str) -> None:
        words = "Send this link to a friend. It opens this deal, without your moves."
        say(words, file={"how": "copy", "name": "", "text": link})

    controls = [
        heading("Save or open a game"),
        button("download", "Download", lambda: hand_over("download")),
        button("copy", "Copy as text", lambda: hand_over("copy")),
    ]
    if link_to:
        controls.insert(
            0, button("link", "Copy a link to this deal", lambda: share(link_to(now.game)))
        )
    return controls


def opening(now: Sitting, switch_to: Callable[[Sitting, str], object]) -> list[Control]:
    def open_game(content: str | bytes) -> None:
        game = open_text(content, now.game.start.rules)
        switch_to(Sitting(game), f"Opened, with {counted(len(game.turns), 'move')}.")

    return [
        upload("upload", "Open a file…", open_game),
        text("paste", "Or paste a game or a position", "", open_game, lines=3, submit="Open"),
    ]
