"""Advice for someone with real cards, who types in what they see."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ...coach.answers import fair_advice
from ...core.cards import UNKNOWN, Card
from ...core.errors import SolitaireError
from ...core.moves import Move, copies
from ...core.piles import Kind, Pile
from ...core.playing import settled
from ...core.steps import Group
from ...game.catalog import CATALOG, RUSSIAN
from ...game.kinship import key_of_game
from ...game.position import Position, deal
from ...game.rules import Rules, read_rules
from ...game.view import View
from ...notation.move_text import card_words, read_card, read_cards, read_copy
from ...notation.position_text import refuse_stray_stock
from ...notation.variant_text import write_rules
from ...players.suggestions import warm_up_advice
from ...practice.learners import store
from ...practice.record import Kept
from ...practice.your_games import MAX_GAMES
from ...scene.geometry import key_of
from ...scene.marks import Marks
from ...wording.narration import not_in_deck
from ...wording.rule_sheet import the_win
from ...wording.words import listed
from ..controls import Control, button, heading, menu, picker, text
from ..events import events_of
from ..loop import Job, Loop, Status
from ..protocol import Event, Parts
from ..stills import Filmstrip
from .chooser import game_chooser

_HOW_TO = "Make your move with the real cards, and then here."


def real_table(
    view: View | Position | str | None = None, rules: Rules | str | None = None
) -> "RealTable":
    """Follow a game played with real cards, from text with `<??>` for each face-down card.

    The text is read under `rules`; Russian if none are given. With no view, the table is
    freshly dealt, and asks for its cards one by one.
    """
    return RealTable(_blank(rules or RUSSIAN) if view is None else _whole_view(view, rules))


def _blank(rules: Rules | str) -> View:
    """A new deal, with every face-up card still to be named."""
    view = deal(rules, 1).view()
    if view.rules.cells_dealt:
        raise SolitaireError(f"{view.rules.name} deals cards into its cells, so type its table.")
    dealt = ((place, pile) for place, pile in view.piles() if pile.up)
    return view.with_piles({place: Pile(down, (UNKNOWN,) * len(up)) for place, (down, up) in dealt})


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


class RealTable:
    def __init__(self, view: View) -> None:
        self.loop = Loop(self)
        self.loop.cards.is_task = False
        self._first, self._views = view, [view]
        self._given = self._chosen = view.rules  # The game for the next table that is typed.
        self._left: list[tuple[list[View], Kept | None]] = []  # Tables that gave way to another.
        self._answers: dict[int, str] = {}  # What was typed at each view, for Undo to bring back.
        self._kept: Kept | None = None
        self._ask()

    @property
    def view(self) -> View:
        return self._views[-1]

    def play(self, move: Move | str, turned_up: str = "") -> None:
        before = self.view
        self._views.append(before.play(move, turned_up))
        self._answers.pop(len(self._views), None)
        self._ask(() if turned_up else events_of(before, before.checked(move), self.view))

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

        With twins, say which copy where that is in doubt: "7H@3".
        """
        if (new := read_copy(right)[0]) not in self.view.rules.takes:
            raise SolitaireError(f"{new} is {not_in_deck(self.view.rules, new)}.")
        if self.view.rules.copies > 1:
            # Earlier tables cannot tell which copy this was, so Undo takes the correction back.
            self._views.append(_with_copy_renamed(self.view, wrong, right))
            return self._ask()
        wrong, right = read_cards([wrong, right])
        view = self.view
        if not view.groups_of(wrong) and wrong not in view.stock:
            raise SolitaireError(f"{wrong} is not on the table. Name the wrong card first.")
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
            self._views, self._kept = self._left.pop()
        self._ask()

    def resume(self) -> None:
        """Go on with the table that was last worked on by hand."""
        for kept in store().kept("real table")[:1]:
            with suppress(ValueError, KeyError, TypeError):  # Anyone can edit a record.
                rules = read_rules(kept.value["rules"])
                self._views = [
                    _read_view(each, rules) for each in kept.value["views"].split("\n\n")
                ]
                self._kept, self._chosen, self._answers = kept, rules, {}
                self._given = self._given if key_of_game(rules) in CATALOG else rules
        self._ask()

    def controls(self) -> list[Control]:
        waiting = self.view.waiting
        typed = self._answers.get(len(self._views), "") if waiting else ""
        can_undo = len(self._views) > 1 or self._left
        named = (view for view in self._views if not view.waiting)
        first = next((view.to_text().replace("<??>", "??") for view in named), "")
        start, correct = self._by_hand(self._start), self._by_hand(self._correct)
        controls = [
            button("undo", "Undo", self._by_hand(self.undo), icon="undo", disabled=not can_undo),
            text(
                "turned",
                "Turned up",
                self._by_hand(self.turn_up),
                value=typed,
                placeholder="Or type it: QH",
                submit="OK",
                disabled=not waiting,
            ),
            menu(
                "table",
                "My table",
                game_chooser("game", "Game", self._chosen, self._choose, self._given),
                button("blank", "Enter a new deal, card by card", self._by_hand(self._start)),
                heading("Or type a table as it stands, with ?? for a face-down card"),
                text(
                    "typed", "A line for each column", start, value=first, lines=7, submit="Start"
                ),
                heading("To correct a card, type the wrong one and then the right one"),
                text("correct", "Cards", correct, placeholder="7H 7D", submit="Correct"),
                icon="more",
            ),
        ]
        if waiting:
            unseen = [card.code for card in self.view.unseen]
            controls.append(picker("pick", "Pick the card", unseen, self._by_hand(self.turn_up)))
        if not (can_undo or self._kept) and store().kept("real table"):
            controls.append(button("continue", "Continue your table", self.resume, look="offer"))
        return controls

    def parts(self) -> Parts:
        return {"layout": "game", "focus": "turned" * bool(self.view.waiting)}

    def still(self) -> Filmstrip:
        self.loop.finish()
        return Filmstrip([self.loop.frame()])

    def catch_up(self, is_idle: bool) -> bool:
        if not self._kept or store().kept("real table", self._kept.key) or store().trouble:
            return False
        self._views, self._left, self._kept = [self._first], [], None  # The record was erased.
        self._ask()
        return True

    def _by_hand(self, act: Callable[..., object]) -> Callable[..., None]:
        """What is done on the table is kept. What Python does is not: its cell does it again."""

        def act_and_keep(*arguments: Any) -> None:
            act(*arguments)
            views = "\n\n".join(map(_view_text, self._views))
            value = {"rules": write_rules(self.view.rules), "views": views}
            self._kept = store().keep_version("real table", value, self._kept)
            store().forget(store().kept("real table")[MAX_GAMES:])

        return act_and_keep

    def _choose(self, rules: Rules) -> None:
        self._chosen = rules

    def _start(self, typed: str | None = None) -> None:
        view = _blank(self._chosen) if typed is None else _whole_view(typed, self._chosen)
        self._left.append((self._views, self._kept))
        self._views, self._answers, self._kept = [view], {}, None
        self._ask()

    def _correct(self, typed: str) -> None:
        cards = card_words(typed)
        if len(cards) != 2:
            raise SolitaireError("Type two cards: the wrong one, and then the right one.")
        self.correct(*cards)

    def _ask(self, events: Sequence[Event] = ()) -> None:
        view, loop = self.view, self.loop
        loop.cards.on_move = None if view.waiting else self._by_hand(self.play)
        loop.cards.lay(view)
        status = Status("Thinking…")
        if view.waiting:
            place, (_, up) = next(each for each in view.piles() if UNKNOWN in each[1].up)
            loop.cards.lay(view, Marks(highlight=(Group(place, len(up) - up.index(UNKNOWN)),)))
            more = f" {view.waiting} cards are still to name." * (view.waiting > 1)
            status = Status(f"Which card is the yellow one?{more}", how_to="Click it below.")
        elif view.is_won:
            status = Status(f"You won! {the_win(view.rules)}.", "good")
        loop.work(None if view.waiting or view.is_won else self._advise())
        loop.say(status, events=events)

    def _advise(self) -> Job:
        with self.loop.thinking() as say:
            warm_up_advice(self.view, say)
            answer = fair_advice(self.view, self._views)
        self.loop.cards.lay(self.view, answer.marks)
        status = Status(
            answer.words, "bad" if answer.tone else "", how_to=_HOW_TO * bool(answer.marks)
        )
        self.loop.say(status, answer.sheet)
        yield 0


def _view_text(view: View) -> str:
    """Position text cannot say that a card is face up and not yet named, so this is JSON."""
    piles = {
        key_of(place): [len(down), *(card.code for card in up)]
        for place, (down, up) in view.piles()
    }
    redeals = [view.redeals] if view.redeals else []
    return json.dumps([piles, [card.code for card in view.stock], view.passes, *redeals])


def _read_view(text: str, rules: Rules) -> View:
    def cards(codes: list[str]) -> tuple[Card, ...]:
        return tuple(UNKNOWN if code == UNKNOWN.code else read_card(code) for code in codes)

    piles, stock, passes, *redeals = json.loads(text)
    empty = deal(rules, 1).view()
    typed = {place: piles[key_of(place)] for place, _ in empty.piles()}
    view = empty.with_piles(
        {at: Pile((UNKNOWN,) * down, cards(up)) for at, (down, *up) in typed.items()}
    )
    return replace(view, stock=cards(stock), passes=passes, redeals=sum(redeals))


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
