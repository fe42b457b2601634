"""The games that the store keeps, and the lines that they add to the record."""

from collections.abc import Iterable
from datetime import date

from ..game.history import Game
from ..game.kinship import key_of_game
from ..game.rules import Rules
from .games import PlayedGame, as_value, attempt_fields, games_of
from .learners import store
from .record import Kept

MAX_GAMES = 1_000  # This many unfinished games are kept, and as many finished ones.


def played(game: Game) -> PlayedGame | None:
    """What the record says of a game's deal, from every tab and every visit."""
    fields = attempt_fields(game)
    return next(iter(games_of(store().about(fields["game"], fields["deal"]))), None)


def has_played(rules: Rules) -> bool:
    """Does the record have any deal of this known game?"""
    key = key_of_game(rules)
    return any(attempt.game == key for attempt in store().attempts())


def log_game(game: Game, dealt: str, result: str, helped: bool = False, where: str = "") -> None:
    """`result` is "started", "resumed", "helped", "lost" or "won"."""
    before = played(game)
    helped |= bool(before and before.helped)
    moves = str(game.cursor) if result == "won" else ""
    fields = attempt_fields(game) | {"dealt": dealt, "answer": moves, "where": where}
    store().add("game", result=result, helped=helped, **fields)


def keep_game(value: dict[str, str], last: Kept | None) -> Kept:
    kept = store().keep_version("game", value | {"day": str(date.today())}, last)
    if not last or kept.value["result"]:
        is_over = bool(value["result"])
        alike = [each for each in store().kept("game") if bool(each.value.get("result")) == is_over]
        store().forget(alike[MAX_GAMES:])
    return kept


def kept_games(like: Game | None = None) -> list[Kept]:
    """The newest first: all of them, or those with the rules and the deal of `like`.

    Opening an old record brings back earlier versions of games. Those are left out.
    """
    lines: dict[tuple[str, str], list[str]] = {}
    wanted = like and attempt_fields(like)
    games = []
    for each in store().kept("game"):
        game, deal, moves = (each.value.get(key, "") for key in ("game", "deal", "moves"))
        if wanted and (game, deal) != (wanted["game"], wanted["deal"]):
            continue
        newer = lines.setdefault((game, deal), [])
        if not any(line.startswith(moves) for line in newer):
            games.append(each)
        if not each.value.get("copy_of"):  # A second try never stands in for the game itself.
            newer.append(moves)
    return games


def is_own(game: Game) -> bool:
    """Did the learner make these moves on a board? A lesson's game, say, is not theirs."""
    moves = as_value(game, "", "")["moves"]
    return any(
        each.value.get("moves", "").startswith(moves) and not each.value.get("aided")
        for each in kept_games(game)
    )


def unfinished(games: Iterable[Kept]) -> Kept | None:
    """The first of these, unless it was won. After a dead end there is still Undo."""
    first = next(iter(games), None)
    return first if first and first.value.get("result") != "won" else None
