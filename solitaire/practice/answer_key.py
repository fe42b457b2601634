"""What a question asks, and what it says to each answer."""

import math
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import islice
from typing import Any

from ..core.cards import Card
from ..core.errors import SolitaireError
from ..game.table import Table
from ..notation.move_text import read_card, read_cards
from ..notation.numbers import read_number
from ..wording.words import listed, quoted

_MAX_CHOICES = 12
_MAX_ANSWERS = 1000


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
        given: list[Any] = [answer]
        if isinstance(answer, Iterable) and not isinstance(answer, str | Card):
            given = list(islice(answer, _MAX_ANSWERS + 1))
        if not 1 <= len(given) <= _MAX_ANSWERS:
            raise SolitaireError(f"A question needs an answer, and takes at most {_MAX_ANSWERS:,}.")
        self.kind = "choice" if self.choices else "card" if all(map(_as_cards, given)) else "number"
        if self.kind == "card":
            given = [card for each in given for card in read_cards(each)]
            if hidden := [card for card in given if table and not table.groups_of(card)]:
                raise SolitaireError(f"{hidden[0]} is not face up there, so nobody could click it.")
        try:
            self.right = [self.read(each) for each in given]
        except SolitaireError as error:
            more = " For words, give choices." if self.kind == "number" else ""
            raise SolitaireError(f"In the answer: {error}{more}") from None
        self.wrong = {self.read(each): str(words) for each, words in wrong.items()}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, AnswerKey) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.ask)

    def read(self, given: Any) -> Any:
        if self.kind == "card":
            return read_card(given)
        if self.kind == "number":
            return read_number(given)
        for form in (str, lambda each: str(each).strip().casefold(), _as_cards):
            for choice in self.choices:
                if form(given) and form(choice) == form(given):
                    return choice
        options = listed(map(quoted, self.choices), "or")
        raise SolitaireError(f"{quoted(given)} is not a choice. Choose from {options}.")

    def is_right(self, given: Any) -> bool:
        if self.kind == "number":
            # A third cannot be typed in full, so three digits of it will do.
            return any(
                math.isclose(given, right, rel_tol=1e-9 if right == round(right, 6) else 2e-3)
                for right in self.right
            )
        return given in self.right

    def shown(self, given: Any) -> str:
        if self.kind != "number":
            return str(given).rstrip(".")
        fraction = Fraction(given).limit_denominator(10_000)
        if given != round(given, 6) and math.isclose(given, fraction, rel_tol=1e-12):
            return str(fraction)  # Whoever typed 1/52 would not know 0.0192308.
        return f"{given:,.6g}" if given % 1 else f"{given:,.0f}"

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


def _as_cards(given: object) -> list[Card]:
    try:
        return read_cards(given)
    except SolitaireError:
        return []
