"""What a puzzle asks for. A goal judges the position reached, never the way there."""

import re
from collections.abc import Callable
from typing import NamedTuple

from ..core.cards import Card
from ..core.errors import NotationError
from ..text.move_text import read_card, tidy
from ..text.words import counted, listed, quoted
from .position import Position

EXAMPLES = (
    "win",
    "turn up a card",
    "turn up 2 cards",
    "turn up every card",
    "make a space",
    "finish a suit",
    "uncover 7H",
    "send AH home",
    "put 2S on 3S",
)
_SAME_WORD = {"ONE": "A", "TWO": "2", "THREE": "3", "ONTO": "ON"}


class Goal(NamedTuple):
    words: str
    reached: Callable[[Position], object]
    is_the_win: bool = False


def read_goal(text: str, start: Position) -> Goal:
    """The goal that words like those in EXAMPLES state, for a puzzle that begins at `start`."""
    words = re.findall(r"\w+", tidy(str(text)[:200]).replace("FACE-DOWN", ""))
    match [_SAME_WORD.get(word, word) for word in words]:
        case ["WIN"] | ["WIN", "THE", "GAME"] | ["SEND", "EVERY", "CARD", "HOME"]:
            return Goal("Send every card home", lambda now: now.is_won, is_the_win=True)
        case ["TURN", "UP", "EVERY", "CARD"]:
            return Goal("Turn up every face-down card", lambda now: not now.face_down)
        case ["TURN", "UP", word, "CARD" | "CARDS"] if re.fullmatch("A|[0-9]{1,2}", word):
            count = 1 if word == "A" else int(word)
            wanted = f"Turn up {counted(count, 'face-down card')}".replace(" 1 ", " a ")
            return Goal(wanted, lambda now: now.face_down <= start.face_down - count)
        case ["MAKE", "A", "SPACE"]:
            return Goal("Make a space", lambda now: _spaces(now) > _spaces(start))
        case ["FINISH", "A", "SUIT"] | ["SEND", "A", "WHOLE", "SUIT", "HOME"]:
            return Goal("Send a whole suit home", lambda now: _suits(now) > _suits(start))
        case ["UNCOVER", word]:
            card = read_card(word)
            return Goal(f"Uncover {card}", lambda now: _is_uncovered(now, card))
        case ["SEND", word, "HOME"]:
            card = read_card(word)
            return Goal(f"Send {card} home", lambda now: now.is_home(card))
        case ["PUT", word, "ON", other]:
            card, onto = read_card(word), read_card(other)
            return Goal(f"Put {card} on {onto}", lambda now: _lies_on(now, card, onto))
    raise NotationError(f"{quoted(text)} is not a goal. Try {listed(map(quoted, EXAMPLES), 'or')}.")


def _spaces(position: Position) -> int:
    return sum(not column.up for column in position.columns)


def _suits(position: Position) -> int:
    return position.home.count(position.rules.ranks)


def _lies_on(position: Position, card: Card, onto: Card) -> bool:
    # The very move that joins them may finish their suit, and send it home.
    in_order = (onto.rank, onto.suit) == (card.rank + 1, card.suit)
    went_home = position.rules.foundations == "suits" and in_order and position.is_home(onto)
    return went_home or position.group(onto)[1:2] == (card,)


def _is_uncovered(position: Position, card: Card) -> bool:
    return any(column.uncovered == card for column in position.columns)
