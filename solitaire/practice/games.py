"""A learner's games: how the record knows each, and how they are counted."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from typing import Literal

from ..game.catalog import NAMED
from ..game.history import Game
from ..game.kinship import nearest_known
from ..game.position import Position
from ..game.rules import Rules
from ..notation.variant_text import write_rules
from ..wording.changes import what_changes
from .puzzles import digest
from .record import Attempt

Outcome = Literal["won", "won otherwise", "not won"]


# Which game, and which deal


def attempt_fields(game: Game) -> dict[str, str]:
    """How the record knows a game: by its rules and its table. The name is only for people."""
    rules = game.start.rules
    key, name = _id_and_name(rules, rules.name)
    return {"game": key, "what": name, "deal": str(game.number or _table_id(game.start))}


@lru_cache(100)
def _id_and_name(rules: Rules, name: str) -> tuple[str, str]:
    for key, known in NAMED.items():
        if known == rules:
            return key, known.name
    # Text cannot hold an `allow` function. So games that have one are told apart by name as well.
    text = write_rules(rules if rules.allow else rules.but(name="Variant"))
    changes = ", ".join(what_changes(nearest_known(rules), rules)) or "dealt in another order"
    return f"variant {digest(text)}", f"{name} ({changes})"


def _table_id(table: Position) -> str:
    return f"table {digest(table.to_text())}"


# Counting


@dataclass
class PlayedGame:
    """One deal of one game. It counts from its first move, or from the first help with it."""

    game: str
    name: str
    deal: str
    dealt: str
    began: date | None
    outcome: Outcome = "not won"
    helped: bool = False  # Before any win.
    tries: int = 0  # Fresh starts and dead ends, before any win.
    moves: str = ""  # Of the first win.


def games_of(attempts: Iterable[Attempt]) -> list[PlayedGame]:
    """One entry for each deal. The attempts have to be in order."""
    games: dict[object, PlayedGame] = {}
    for each in (attempt for attempt in attempts if attempt.kind == "game"):
        key = (each.game, each.deal) if each.deal else each.id
        new = PlayedGame(each.game, each.what, each.deal, each.dealt, each.day)
        game = games.setdefault(key, new)
        if game.outcome != "not won":
            continue  # Nothing that is done after a win changes it.
        game.helped |= each.helped
        game.tries += each.result == "started"
        if each.result == "lost":
            game.tries = max(game.tries, 1) + 1
        if each.result == "won":
            game.outcome = "won otherwise" if game.helped or game.tries > 1 else "won"
            game.moves = each.answer
    return list(games.values())


def names_of(games: Iterable[PlayedGame]) -> dict[str, str]:
    """A name for each game's id. If two games have one name, each gets a number."""
    names = {game.game: game.name for game in games}
    shared, seen = Counter(names.values()), Counter[str]()
    for key, name in names.items():
        seen[name] += 1
        if shared[name] > 1:
            names[key] = f"{name}, no. {seen[name]}"
    return names


def ends_in_a_win(game: Game) -> bool:
    """Undone moves count too."""
    return bool(game.turns) and game.turns[-1].position.is_won


def as_value(game: Game, dealt: str, page: str, is_dead_end: bool = False) -> dict[str, str]:
    """A game for the store. All but `text` is there so that a list need not replay it."""
    return attempt_fields(game) | {
        "text": game.to_text(),
        "moves": "".join(f"{turn.move} " for turn in game.turns),
        "played": str(game.cursor),
        "result": "won" if ends_in_a_win(game) else "lost" if is_dead_end else "",
        "dealt": dealt,
        "page": page,
        "needs_code": "yes" * bool(game.start.rules.allow),
    }
