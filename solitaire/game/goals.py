"""What a puzzle asks for. A goal checks only the position reached, not the moves."""

import re
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from ..core.cards import Card
from ..core.errors import NotationError
from ..notation.move_text import read_card, tidy
from ..wording.words import counted, listed, quoted
from .position import Position

EXAMPLES = (
    "win",
    "turn up a card",
    "turn up 2 cards",
    "turn up every card",
    "make a space",
    "finish a suit",
    "empty the cells",
    "empty the reserves",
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
    """Read a goal like those in EXAMPLES, for a puzzle that begins at `start`."""
    words = re.findall(r"\w+", tidy(str(text)[:200]).replace("FACE-DOWN", ""))
    match [_SAME_WORD.get(word, word) for word in words]:
        case ["WIN"] | ["WIN", "THE", "GAME"] | ["SEND", "EVERY", "CARD", "HOME"]:
            wanted = "Send every card home" if start.rules.foundation_places else "Win the game"
            return Goal(wanted, lambda now: now.is_won, is_the_win=True)
        case ["TURN", "UP", "EVERY", "CARD"]:
            return Goal("Turn up every face-down card", lambda now: not now.face_down)
        case ["TURN", "UP", word, "CARD" | "CARDS"] if re.fullmatch("A|[0-9]{1,2}", word):
            count = 1 if word == "A" else int(word)
            wanted = f"Turn up {counted(count, 'face-down card')}".replace(" 1 ", " a ")
            return Goal(wanted, lambda now: now.face_down <= start.face_down - count)
        case ["MAKE", "A", "SPACE"]:
            return Goal("Make a space", lambda now: _spaces(now) > _spaces(start))
        case ["FINISH", "A", "SUIT" | "RUN"] | ["SEND", "A", "WHOLE", "SUIT" | "RUN", "HOME"]:
            wanted = {"runs": "Send a whole run home", "none": "Finish a column"}.get(
                start.rules.foundations, "Send a whole suit home"
            )
            return Goal(wanted, lambda now: _finished(now) > _finished(start))
        case ["EMPTY", "THE", "CELL" | "CELLS"]:
            return Goal("Empty the cells", lambda now: not any(now.cells))
        case ["EMPTY", "THE", "RESERVE" | "RESERVES"]:
            return Goal("Empty the reserves", lambda now: not now.in_reserve)
        case ["UNCOVER", word]:
            card = read_card(word)
            return _one_more(f"Uncover {card}", start, lambda now: _uncovered(now, card))
        case ["SEND", word, "HOME"]:
            card = read_card(word)
            return _one_more(f"Send {card} home", start, lambda now: now.at_home[card])
        case ["PUT", word, "ON", other]:
            card, onto = read_card(word), read_card(other)
            return _one_more(f"Put {card} on {onto}", start, lambda now: _joined(now, card, onto))
    raise NotationError(f"{quoted(text)} is not a goal. Try {listed(map(quoted, EXAMPLES), 'or')}.")


def _spaces(position: Position) -> int:
    return sum(not column.up for column in position.columns)


def _one_more(words: str, start: Position, copies: Callable[[Position], int]) -> Goal:
    """A goal about a card. With twins, a copy that is there already does not count."""
    wanted = min(copies(start) + 1, start.rules.copies)
    return Goal(words, lambda now: copies(now) >= wanted)


def _finished(position: Position) -> int:
    rules = position.rules
    if rules.foundations == "none":
        return sum(not down and rules.is_finished(up) for down, up in position.columns)
    return sum(len(position.pile(place).up) == rules.ranks for place in rules.foundation_places)


def _joined(position: Position, card: Card, onto: Card) -> int:
    piles = [column.up for column in position.columns]
    if position.rules.foundations != "cards":
        # The move that joins them may also finish their suit or run, and send it home.
        piles += [position.pile(place).up[::-1] for place in position.rules.foundation_places]
    return sum(pair == (onto, card) for pile in piles for pair in pairwise(pile))


def _uncovered(position: Position, card: Card) -> int:
    return sum(pile.uncovered == card for pile in position.columns + position.reserves)
