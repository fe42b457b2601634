"""A table as a link. A link holds data only, and the readers of files check it."""

from difflib import get_close_matches
from urllib.parse import parse_qsl, urlencode

from ..core.errors import LimitError, NotationError, SolitaireError
from ..notation.move_text import read_deal_number, read_moves
from ..notation.position_text import refuse_stray_stock
from ..notation.toml_text import read_document
from ..notation.variant_text import write_rules
from ..wording.words import quoted
from .catalog import as_rules
from .history import Game
from .kinship import key_of_game
from .position import Position, deal
from .rules import Rules, rules_from

MAX_LINK = 50_000
_KEYS = ("game", "variant", "deal", "position", "moves")
_IN_LINK, _FROM_LINK = str.maketrans("> ", "-_"), str.maketrans("-_", "> ")  # These need no escape.


def write_link(game: Game, with_moves: bool = False) -> str:
    """The part after the "?" of a link to a game's opening table, or to where it stands."""
    rules = game.start.rules
    key = key_of_game(rules)
    parts = {"game": key} if key else {"variant": write_rules(rules)}
    parts |= {"deal": str(game.number)} if game.number else {"position": game.start.to_text()}
    if with_moves and game.moves:
        parts["moves"] = " ".join(map(str, game.moves)).translate(_IN_LINK)
    return urlencode(parts)


def read_link(query: str) -> Game | Rules | None:
    """The table that a link names; or only the rules, if it gives no cards; or nothing."""
    parts = _parts(query)
    if not parts:
        return None
    if "variant" in parts:
        rules = rules_from(read_document(parts["variant"]))
    else:
        rules = as_rules(parts.get("game", "russian"), "the list under New game")
    if "position" in parts:
        game = Game(Position.from_text(parts["position"], rules))
        refuse_stray_stock(game.start)
    elif "deal" in parts:
        number = read_deal_number(parts["deal"])
        game = Game(deal(rules, number), number)
    elif "moves" in parts:
        raise NotationError("It gives moves, but no deal to play them on.")
    else:
        return rules
    try:
        for move in read_moves(parts.get("moves", "").translate(_FROM_LINK)):
            game.play(move)
    except SolitaireError as error:
        raise NotationError(f"Its move {game.cursor + 1} cannot be played. {error}") from None
    return game


def read_game(query: str) -> Rules | None:
    """The game that a link names, for a page that chooses the cards itself."""
    name = _parts(query).get("game")
    return None if name is None else as_rules(name, "the games that this page lists")


def _parts(query: str) -> dict[str, str]:
    if len(query) > MAX_LINK:
        raise LimitError(f"A link can have at most {MAX_LINK:,} characters.")
    parts: dict[str, str] = {}
    for typed, value in parse_qsl(query, keep_blank_values=True):
        key = typed.casefold().removeprefix("amp;")  # Mail programs write "&amp;" for "&".
        if key in _KEYS:
            if parts.setdefault(key, value) != value:
                raise NotationError(f'It gives "{key}" twice.')
        elif near := get_close_matches(key, _KEYS, 1, 0.75):
            raise NotationError(f'It says {quoted(typed)}. Did you mean "{near[0]}"?')
        # Any other key was added on the way, as social sites do.
    for one, other in (("game", "variant"), ("deal", "position")):
        if one in parts and other in parts:
            raise NotationError(f'It gives both "{one}" and "{other}". Leave one of them out.')
    return parts
