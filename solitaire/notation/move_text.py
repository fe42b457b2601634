"""Reading cards, moves and deal numbers as people really type them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..core.cards import DECK, UNKNOWN, Card
from ..core.errors import LimitError, NotationError
from ..core.limits import MAX_DEAL_NUMBER, MAX_FILE_BYTES, MAX_MOVES
from ..core.moves import CELL, DEAL, HOME, REDEAL, LongMove, Move
from ..wording.words import is_not
from .values import whole_number

_CARDS = {card.code: card for card in (*DECK, UNKNOWN)}
_MOVERS = {*DECK, UNKNOWN, None}
_INVISIBLE = dict.fromkeys("\ufe0e\ufe0f\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\u00ad\x1a")
_LOOK_ALIKES = dict(zip("♧♢♡♤‐‑‒–—−→‹›⟨⟩", "♣♦♥♠------><><>", strict=True))
_TIDY = str.maketrans(_INVISIBLE | _LOOK_ALIKES)
_SIGNS_TO_LETTERS = str.maketrans("♣♦♥♠", "CDHS")

_CARD = r"(?:10|[2-9ATJQK])[CDHS]"
_MOVE = re.compile(
    rf"(?P<deal>DEAL|DRAW)\b|(?P<redeal>RE-?DEAL)\b|(?P<card>{_CARD})"
    r"(?:\s*@\s*(?P<at>[CRWF]|[0-9]{1,4})(?:\.(?P<copy>[0-9]{1,2}))?)?"
    r"\s*(?:(?:-{0,2}|=)>|ONTO|ON|TO|(?=HOME))\s*"
    rf"(?:(?P<onto>{_CARD})|(?P<home>F|HOME|FOUNDATION)|(?P<cell>C|(?:A\s+)?(?:FREE\s*)?CELL)"
    r"|(?:COLUMN\s*)?(?P<column>[0-9]{1,4}))\b"
)


class Onto(NamedTuple):
    """A move typed as "8♣ on 9♣". Only a table knows which column that is."""

    card: Card
    onto: Card
    at: str = ""  # As in a Move.


TypedMove = Move | Onto
Moves = Move | str | Iterable[Move | str]


def tidy(text: str) -> str:
    """Text in capitals, with plain spaces and dashes, and suits as letters."""
    text = re.sub(r"\x1b\[[0-9;]*m", "", text)  # The colors of a solver's saved output.
    text = unicodedata.normalize("NFKC", text).translate(_TIDY).upper()
    text = re.sub(r"\b(10|[2-9ATJQK]) ([♣♦♥♠])(?![-=:])", r"\1\2", text)
    return text.translate(_SIGNS_TO_LETTERS)


def card_or_none(word: str) -> Card | None:
    """The card that a tidied word names; "??" is UNKNOWN."""
    return _CARDS.get(word.replace("10", "T"))


def read_card(text: Card | str) -> Card:
    """The card that "8C", "10♥" or "qs" names."""
    card = text if isinstance(text, Card) else card_or_none(tidy(str(text)[:50]).strip())
    if card not in DECK or card is None:
        raise NotationError(f"{is_not(text, 'a card')} Write cards like 8C, 10H or Q♠.")
    return card


def card_words(text: str) -> list[str]:
    return re.findall(r"[^\s,;]+", tidy(text))


def read_copy(text: Card | str) -> tuple[Card, str]:
    """A card, and what follows its @ if it has one: "8C@3" is the 8♣ in column 3."""
    if not isinstance(text, str):
        return read_card(text), ""
    card, _, at = text.partition("@")
    return read_card(card), tidy(at[:20]).strip().removesuffix(".1")


def read_cards(cards: object) -> list[Card]:
    """Several cards, given as one text or as a list."""
    if isinstance(cards, str):
        return [read_card(word) for word in card_words(cards)]
    if isinstance(cards, Iterable) and not isinstance(cards, Card):
        return [read_card(card) for card in cards]
    return [read_card(cards)]  # type: ignore[arg-type]


def read_move(text: object) -> TypedMove:
    """One move: "8C>5", "AH>F", "deal", "8♣ on 9♣", "8C -> 5"."""
    if isinstance(text, Move) and not _is_well_made(text):
        to: object = text.to.code if isinstance(text.to, Card) else text.to
        to = "F" if to == HOME else "C" if to == CELL else to
        text = "deal" if text.card is None else f"{read_card(text.card).code}>{to}"
    if isinstance(text, Move | Onto):
        return text
    found = _MOVE.fullmatch(tidy(text[:200]).strip(" \t\r\n.,;")) if isinstance(text, str) else None
    if not found:
        raise NotationError(_not_a_move(text))
    return _typed_move(found)


def _is_well_made(move: Move) -> bool:
    """False if its fields have the wrong types, as in Move("8C", "home")."""
    return type(move.to) is int and isinstance(move.card, Card | None) and move.card in _MOVERS


def read_moves(moves: Moves) -> Iterator[TypedMove]:
    """One move, a list of them, or a text that holds several."""
    if isinstance(moves, str):
        return _moves_in(moves)
    return map(
        read_move, moves if isinstance(moves, Iterable) and not isinstance(moves, Move) else [moves]
    )


def _moves_in(text: str) -> Iterator[TypedMove]:
    """Moves separated by spaces, commas or lines, numbered ("1. 8C>5") or not."""
    if len(text) > MAX_FILE_BYTES:
        raise LimitError(f"A list of moves can have at most {MAX_FILE_BYTES:,} characters.")
    gap, count = re.compile(r"[\s,;]*(?:[0-9]{1,5}[.)])?[\s,;]*"), 0
    for number, line in enumerate(tidy(text).splitlines(), 1):
        line, at = " ".join(line.split()), 0
        while (skipped := gap.match(line, at)) and skipped.end() < len(line):
            if not (found := _MOVE.match(line, skipped.end())):
                raise NotationError(f"Line {number}: {_not_a_move(line[skipped.end() :])}")
            if (count := count + 1) > MAX_MOVES:
                raise LimitError(f"A game can have at most {MAX_MOVES:,} moves.")
            yield _typed_move(found)
            at = found.end()


def _typed_move(found: re.Match[str]) -> TypedMove:
    if found["deal"]:
        return DEAL
    if found["redeal"]:
        return REDEAL
    card = read_card(found["card"])
    at = (found["at"] or "").lstrip("0") or found["at"] or ""
    if found["copy"] and int(found["copy"]) != 1:
        at += f".{int(found['copy'])}"
    if found["onto"]:
        return Onto(card, read_card(found["onto"]), at)
    if found["column"] and int(found["column"]) == 0:
        raise NotationError("There is no column 0: columns are numbered from 1.")
    to = HOME if found["home"] else CELL if found["cell"] else int(found["column"])
    return LongMove(card, to, at) if at else Move(card, to)


def _not_a_move(text: object) -> str:
    return is_not(text, "a move") + ' Write moves like "8C>5", "8C on 9C", "AH>F" or "deal".'


def read_deal_number(number: object) -> int:
    """A deal number, given as a number or typed like "#12,345". In a CSV it may start with '."""
    if isinstance(number, str):
        digits = re.sub(r"^(DEAL|GAME|NO\.?|')?\s*#?\s*", "", tidy(number[:100]).strip())
        if re.fullmatch(r"[0-9]+|[0-9]{1,3}([, _'][0-9]{3})+", digits):
            number = int(re.sub(r"\D", "", digits))
    return whole_number(number, "A deal number", 1, MAX_DEAL_NUMBER, NotationError)
