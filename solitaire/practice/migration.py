"""The files of version 0.1.0, as lines for today's store."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta

from ..game.history import Game
from ..notation.files import as_text
from .format_1 import upgraded
from .games import as_value, attempt_fields, ends_in_a_win
from .puzzles import digest
from .record import Attempt, Kept
from .sets import PuzzleSet

_HELPED = "# Played with help."
# The files do not say when they were written. This is before any game of today's store.
_THEN = datetime(2026, 12, 1, tzinfo=UTC)


def as_record(name: str, content: bytes) -> str:
    """The same file always gives the same lines, so that taking it in twice doubles nothing."""
    if not content.strip():
        return ""  # Erasing left the file empty.
    if name == "record.jsonl":
        return content.decode("utf-8-sig", "replace")
    read = {"my-set.toml": _picks, "players.txt": _players}.get(name, _game)
    return "".join(line.as_line() for line in read(name, as_text(content)))


def _when(later: int = 0) -> str:
    return (_THEN + timedelta(seconds=later)).isoformat(timespec="microseconds")


def _game(name: str, text: str) -> Iterator[Kept | Attempt]:
    game, key = Game.from_text(text), digest(text)
    fields = attempt_fields(game)
    dealt = upgraded("game", fields["what"], str(game.number or ""))["dealt"]
    is_daily = name.startswith("daily")
    if game.turns:
        value = as_value(game, dealt, "daily" if is_daily else "play")
        yield Kept("game", key, _when(not is_daily), value)
    if not ends_in_a_win(game):
        # The record had no line for a game in progress, nor for its help. It has no known day.
        helped = text.startswith(_HELPED)
        yield Attempt(key, "", "game", result="resumed", helped=helped, dealt=dealt, **fields)


def _picks(_: str, text: str) -> Iterator[Kept]:
    mine = PuzzleSet.from_text(text)
    yield Kept("setting", "my set", _when(), {"title": mine.title})
    for at, puzzle in enumerate(mine):
        yield Kept("pick", puzzle.id, _when(at), {"text": PuzzleSet((puzzle,)).to_text()})


def _players(_: str, text: str) -> Iterator[Kept]:
    results: dict[str, dict[str, str]] = defaultdict(dict)
    for line in text.splitlines():
        match line.split():
            case [edition, player, game, deal, "won" | "lost" as result]:
                results[f"{edition} {player} {game}"][deal] = result
    return (Kept("player", key, _when(), value) for key, value in results.items())
