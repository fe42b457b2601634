"""Advice for someone with real cards, who types in what they see."""

from dataclasses import replace

from ..coach.answers import fair_advice
from ..core.cards import Card
from ..core.errors import SolitaireError
from ..core.moves import Move, copies
from ..core.piles import Kind, Pile
from ..core.playing import settled
from ..core.steps import Group
from ..game.catalog import RUSSIAN
from ..game.position import Position
from ..game.rules import Rules
from ..game.view import View
from ..notation.move_text import card_words, read_cards, read_copy
from ..notation.position_text import refuse_stray_stock
from ..players.suggestions import warm_up_advice
from ..wording.rule_sheet import the_win
from ..wording.words import listed
from .activity import Screen
from .card_table import CardTable
from .chooser import game_chooser
from .controls import Control, button, heading, menu, text


def real_table(view: View | Position | str, rules: Rules | str | None = None) -> "RealTable":
    """Follow a game played with real cards, from text with `<??>` for each face-down card.

    The text is read under `rules`; Russian if none are given.
    """
    return RealTable(_whole_view(view, rules))


def _whole_view(view: View | Position | str, rules: Rules | str | None) -> View:
    if not isinstance(view, View | Position):
        view = View.from_text(view, rules or RUSSIAN)
        refuse_stray_stock(view)
    if view.partial:
        raise SolitaireError(
            "Advice needs the whole table. Type every card, with ?? if it is hidden."
        )
    seen = view.view() if isinstance(view, Position) else view
    return seen.under(rules or seen.rules)


class RealTable(CardTable):
    how_to = "Make your move with the real cards, and then here."

    def __init__(self, view: View) -> None:
        super().__init__()
        self._views = [view]
        self._given = self._chosen = view.rules  # The game for the next table that is typed.
        self._left: list[list[View]] = []  # Tables that gave way to another.
        self._answers: dict[int, str] = {}  # What was typed at each view, for Undo to bring back.
        self._ask()

    @property
    def view(self) -> View:
        return self._views[-1]

    def play(self, move: Move | str, turned_up: str = "") -> None:
        self._views.append(self.view.play(move, turned_up))
        self._answers.pop(len(self._views), None)
        self._ask()

    def turn_up(self, cards: str) -> None:
        """Say which cards turned up."""
        view = self.view.turn_up(cards)
        if view != self.view:
            self._answers[len(self._views)] = " ".join(card.code for card in read_cards(cards))
            self._views.append(view)
            self._answers.pop(len(self._views), None)
        self._ask()

    def correct(self, wrong: Card | str, right: Card | str) -> None:
        """Give a card its right name, and keep the moves. Two cards in sight change places.

        With several decks, say which copy where that is in doubt: "7H@3".
        """
        if self.view.rules.decks > 1:
            # Earlier tables cannot tell which copy this was, so Undo takes the correction back.
            self._views.append(_with_copy_renamed(self.view, wrong, right))
            return self._ask()
        wrong, right = read_cards([wrong, right])
        view = self.view
        if not view.groups_of(wrong) and wrong not in view.stock:
            raise SolitaireError(f"{wrong} is not on the table. Name the wrong card first.")
        if right.rank > view.rules.ranks:
            raise SolitaireError(f"{right} is not in a deck of {view.rules.ranks} ranks.")
        for card in (wrong, right):
            if view.is_home(card):
                raise SolitaireError(f"{card} is home. Undo until it is back on the table.")
        self._views = [
            _swapped(earlier, wrong, right)
            for earlier in self._views
            if not (earlier.is_home(wrong) or earlier.is_home(right))
        ]
        self._answers.clear()
        self._ask()

    def undo(self) -> None:
        if len(self._views) > 1:
            self._views.pop()
        elif self._left:
            self._views = self._left.pop()
        self._ask()

    def controls(self) -> list[Control]:
        waiting = self.view.waiting
        typed = self._answers.get(len(self._views), "") if waiting else ""
        can_undo = len(self._views) > 1 or self._left
        first = self._views[0].to_text().replace("<??>", "??")
        return [
            button("undo", "Undo", self.undo, icon="undo", disabled=not can_undo),
            text(
                "turned",
                "Turned up",
                typed,
                self.turn_up,
                placeholder="such as QH",
                submit="OK",
                disabled=not waiting,
            ),
            menu(
                "table",
                "My table",
                game_chooser("game", "Game", self._chosen, self._choose, self._given),
                text(
                    "typed", "A line for each column", first, self._start, lines=7, submit="Start"
                ),
                heading("To correct a card, type the wrong one and then the right one"),
                text("correct", "Cards", "", self._correct, placeholder="7H 7D", submit="Correct"),
            ),
        ]

    def screen(self) -> Screen:
        return super().screen() | ({"hand": ""} if self.view.waiting else {})

    def _on_move(self, move: Move) -> None:
        self.play(move)

    def _choose(self, rules: Rules) -> None:
        self._chosen = rules

    def _start(self, typed: str) -> None:
        view = _whole_view(typed, self._chosen)
        self._left.append(self._views)
        self._views, self._answers = [view], {}
        self._ask()

    def _correct(self, typed: str) -> None:
        cards = card_words(typed)
        if len(cards) != 2:
            raise SolitaireError("Type two cards: the wrong one, and then the right one.")
        self.correct(*cards)

    def _ask(self) -> None:
        view = self.view
        self._lay(view)
        if view.waiting == 1:
            self._say('Which card turned up? Type it in "Turned up".', focus="turned")
        elif view.waiting:
            words = f'Which {view.waiting} cards turned up? Type them in "Turned up", in order.'
            self._say(words, focus="turned")
        elif view.is_won:
            self._say(f"You won! {the_win(view.rules)}.", "good")
        else:
            self._say("Thinking…", then=self._advise)

    def _advise(self) -> None:
        self._say("Thinking…", busy=True)
        warm_up_advice(self.view, lambda words: self._say(words, busy=True))
        answer = fair_advice(self.view, self._views)
        self._lay(self.view, answer.marks)
        words = f"{answer.words} {self.how_to}" if answer.marks else answer.words
        self._say(words, answer.tone, sheet=answer.sheet and vars(answer.sheet))


def _with_copy_renamed(view: View, wrong: Card | str, right: Card | str) -> View:
    (old, _), (new, at) = read_copy(wrong), read_copy(right)
    names = {_one_copy(view, wrong): new}
    if at or new not in view.unseen:
        names[_one_copy(view, right)] = old
    for (place, cards), card in names.items():
        down, up = view.pile(place)
        view = view.with_piles({place: Pile(down, (*up[:-cards], card, *up[-cards:][1:]))})
    return settled(view)


def _one_copy(view: View, typed: Card | str) -> Group:
    card, at = read_copy(typed)
    found = {
        name: group
        for name, group in copies(view, card).items()
        if group.place.kind is not Kind.FOUNDATION
    }
    if not found:
        raise SolitaireError(f"{card} is not face up on the table. If it is home, undo that first.")
    if at in found or (not at and len(found) == 1):
        return found[at or min(found)]
    spellings = listed((f"{card.code}@{name}" for name in found), "or")
    raise SolitaireError(f"Say which {card} you mean: {spellings}.")


def _swapped(view: View, one: Card, other: Card) -> View:
    def renamed(cards: tuple[Card, ...]) -> tuple[Card, ...]:
        return tuple({one: other, other: one}.get(card, card) for card in cards)

    piles = {
        place: Pile(pile.down, renamed(pile.up))
        for place, pile in view.piles()
        if place.kind is not Kind.FOUNDATION
    }
    return settled(replace(view.with_piles(piles), stock=renamed(view.stock)))
