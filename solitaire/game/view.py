"""What a person at the table knows, and nothing else."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import reduce
from typing import Self

from ..core.cards import UNKNOWN, Card
from ..core.errors import IllegalMoveError, NotationError
from ..core.moves import Move, move_of
from ..core.piles import Pile
from ..core.playing import after_step, settled
from ..core.steps import Step
from ..notation.move_text import Moves, TypedMove, read_cards, read_moves
from ..notation.position_text import read_table
from ..wording.narration import whereabouts
from ..wording.notes import note
from ..wording.words import counted, listed
from .catalog import as_rules
from .functions import ask_allow
from .rules import Rules
from .table import Table


class View(Table):
    """A table with UNKNOWN in place of each card that has not been seen."""

    @classmethod
    def from_text(cls, text: str | bytes, rules: Rules | str) -> "View":
        """Read a real table: `<??>` is a face-down card, and `??` a card in the stock."""
        typed = read_table(cls, text, as_rules(rules), unknown_allowed=True)
        view = view_of(typed)
        if view != typed:
            note(_what_was_hidden(typed, view))
        return view

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The cards that must be somewhere among the unknown ones, in deck order.

        With twins, a card is there once for each copy that has not been seen.
        """
        seen = Counter([*self.stock, *(card for _, pile in self.piles() for card in pile.up)])
        copies = self.rules.copies
        return tuple(card for card in self.rules.faces for _ in range(copies - seen[card]))

    @property
    def waiting(self) -> int:
        """How many cards have turned up and are still to be named."""
        piles = self.columns + self.reserves
        return self.waste.count(UNKNOWN) + sum(pile.up.count(UNKNOWN) for pile in piles)

    def forgetting(self) -> Self:
        hidden = view_of(self)
        return replace(self, columns=hidden.columns, stock=hidden.stock)

    def vetoes(self, steps: Iterable[Step]) -> dict[Step, str]:
        if self.waiting:
            return {}  # Only a plan looks past a card that is turning up, and it asks again later.
        # The function gets a view without `allow`, so it can call legal_moves() without recursing.
        allow, view = self.rules.allow, view_of(self).unvetoed()
        answers = {step: ask_allow(allow, view, move_of(view, step)) for step in steps if allow}
        return {step: words for step, words in answers.items() if words is not None}

    def legal_moves(self) -> list[Move]:
        return [] if self.waiting else super().legal_moves()

    def _step(self, move: TypedMove | str) -> Step:
        if self.waiting:
            raise IllegalMoveError("First say which card turned up.")
        return super()._step(move)

    def play(self, move: TypedMove | str, turned_up: str | Sequence[Card] = ()) -> "View":
        """The view after a move. Name any cards that it turns up here, or with `turn_up`."""
        return after_step(self, self._step(move)).turn_up(turned_up)

    def play_all(self, moves: Moves) -> "View":
        """The view after several moves. Only the last of them may turn up a card."""
        return reduce(View.play, read_moves(moves), self)

    def turn_up(self, cards: Card | str | Sequence[Card]) -> "View":
        """Name the cards that turned up: from the left, or in the order drawn."""
        view, named = self, read_cards(cards)
        for done, card in enumerate(named):
            if not view.waiting:
                raise NotationError(
                    f"{counted(done, 'card')} turned up, so {card} is one card too many."
                )
            if card not in view.unseen:
                raise NotationError(f"{card} cannot have turned up: {whereabouts(view, card)}.")
            view = view._with_next(card)
            # A whole dealt row is named before a finished suit may uncover another card.
            if not view.waiting:
                view = settled(view)
        return view

    def _with_next(self, card: Card) -> "View":
        place, (down, up) = next(each for each in self.piles() if UNKNOWN in each[1].up)
        at = up.index(UNKNOWN)
        return self.with_piles({place: Pile(down, (*up[:at], card, *up[at + 1 :]))})


def _what_was_hidden(typed: View, view: View) -> str:
    hidden = ["the face-down cards"] if typed.piles() != view.piles() else []
    advice = "To keep every card, use sol.Position.from_text."
    if typed.stock != view.stock:
        hidden.append("the stock")
        if view.rules.stock == "waste":
            advice += ' If you have been through the stock, add the line "Passes: 1".'
    return f"A view holds only what a player has seen, so it has ?? for {listed(hidden)}. {advice}"


def view_of(table: Table) -> View:
    """Hide the face-down cards, and the stock unless it has been through the waste."""
    columns = tuple([Pile((UNKNOWN,) * len(down), up) for down, up in table.columns])
    reserves = table.reserves and tuple(
        [Pile((UNKNOWN,) * len(down), up) for down, up in table.reserves]
    )
    stock = table.stock if table.passes else (UNKNOWN,) * len(table.stock)
    return View(
        table.rules, columns, table.home, stock, table.waste, table.passes, table.partial,
        table.cells, reserves, table.runs, table.redeals,
    )  # fmt: skip
