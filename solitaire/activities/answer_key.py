"""What a question asks, and what it says to each answer."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ..core.errors import SolitaireError
from ..game.table import Table
from ..text.move_text import read_card, read_cards
from ..text.numbers import read_number
from ..text.words import choose, listed

_MAX_CHOICES = 12


class AnswerKey:
    def __init__(
        self,
        ask: str,
        answer: object,
        choices: Sequence[str],
        table: Table | None,
        why: str,
        wrong: Mapping[Any, str],
        hint: str,
        guess: bool,
    ) -> None:
        self.ask, self.why, self.hint, self.guess = ask, why, hint, guess
        if isinstance(choices, str) or not isinstance(choices, Iterable):
            raise SolitaireError('choices must be a list, such as ["Yes", "No"].')
        self.choices = list(dict.fromkeys(map(str, choices)))
        if len(self.choices) == 1 or len(self.choices) > _MAX_CHOICES:
            raise SolitaireError(f"A question needs from 2 to {_MAX_CHOICES} different choices.")
        given = list(answer) if isinstance(answer, list | set) else [answer]
        if not given:
            raise SolitaireError("A question needs an answer.")
        self.kind = "choice" if self.choices else "number"
        if table is not None and not self.choices and _are_cards(given):
            cards = [card for each in given for card in read_cards(each)]
            self.kind, given = "card", list(cards)
            if hidden := [card for card in cards if not table.groups_of(card)]:
                raise SolitaireError(f"{hidden[0]} is not face up there, so nobody could click it.")
        try:
            self.right = [self.read(each) for each in given]
        except SolitaireError as error:
            more = " For words, give choices; for a card, a table." * (self.kind == "number")
            raise SolitaireError(f"In the answer: {error}{more}") from None
        self.wrong = {self.read(each): str(words) for each, words in wrong.items()}

    def read(self, given: Any) -> Any:
        if self.kind == "card":
            return read_card(given)
        if self.kind == "number":
            return read_number(given)
        return given if given in self.choices else choose(str(given), self.choices, "a choice")

    def is_right(self, given: Any) -> bool:
        if self.kind == "number":
            return any(math.isclose(given, right) for right in self.right)
        return given in self.right

    def shown(self, given: Any) -> str:
        return f"{given:,.12g}" if self.kind == "number" else str(given).rstrip(".")

    def objection(self, given: Any) -> str:
        """Why an answer is wrong."""
        if words := self.wrong.get(given) or self.hint:
            return words
        if self.kind == "number" and not self.guess:
            return f"That is too {'low' if given < self.right[0] else 'high'}."
        return ""

    @property
    def solution(self) -> str:
        return f"The answer: {listed(map(self.shown, self.right), 'or')}. {self.why}".strip()


def _are_cards(given: list[Any]) -> bool:
    try:
        return all(map(read_cards, given))
    except SolitaireError:
        return False
