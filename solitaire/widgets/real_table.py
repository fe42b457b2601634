"""Advice for someone with real cards, who types in what they see."""

from typing import Any

import ipywidgets

from ..core.errors import SolitaireError
from ..core.moves import Move
from ..game.catalog import RUSSIAN
from ..game.position import Position
from ..game.rules import Rules
from ..game.view import View
from ..players.advice import advise_in_game
from ..scene.marks import Marks, arrows_for
from ..solver.solving import warm_up
from ..text.position_text import refuse_stray_stock
from .kit_widget import row
from .live_table import LiveTable


def real_table(view: View | Position | str, rules: Rules | str | None = None) -> "RealTable":
    """Follow a game played with real cards, from text with `<??>` for each face-down card.

    The text is read under `rules`; Russian if none are given.
    """
    if not isinstance(view, View | Position):
        view = View.from_text(view, rules or RUSSIAN)
        refuse_stray_stock(view)
    if view.partial:
        raise SolitaireError(
            "Advice needs the whole table. Type every card, with ?? if it is hidden."
        )
    seen = view.view() if isinstance(view, Position) else view
    return RealTable(seen.under(rules or seen.rules))


class RealTable(LiveTable):
    def __init__(self, view: View) -> None:
        super().__init__()
        self._views = [view]
        self._advice = ipywidgets.HTML()
        self._named = ipywidgets.Text(
            description="Turned up", placeholder="such as QH, then Enter", continuous_update=False
        ).add_class("sol-wide")
        self._named.observe(self._on_named, "value")
        self._undo = self._button("Undo", self.undo)
        self.children = row(self._undo, self._named), self._felt, self._advice
        self._draw()

    @property
    def view(self) -> View:
        return self._views[-1]

    def play(self, move: Move | str, turned_up: str = "") -> None:
        self._views.append(self.view.play(move, turned_up))
        self._draw()

    _on_move = play

    def turn_up(self, cards: str) -> None:
        """Say which cards turned up."""
        self._views.append(self.view.turn_up(cards))
        self._draw()

    def undo(self) -> None:
        del self._views[max(1, len(self._views) - 1) :]
        self._draw()

    def _on_named(self, change: Any) -> None:
        if change.new:
            self._guarded(lambda: self.turn_up(change.new))

    def _draw(self) -> None:
        view, marks, tone = self.view, None, ""
        self._undo.disabled, self._named.disabled = len(self._views) == 1, not view.waiting
        self._named.value = self._advice.value = ""
        if view.waiting == 1:
            words = 'Which card turned up? Type it in "Turned up".'
        elif view.waiting:
            words = f'Which {view.waiting} cards turned up? Type them in "Turned up", in order.'
        elif view.is_won:
            words, tone = "You won! Every card is home.", "good"
        elif not view.legal_moves():
            words, tone = "No way forward: no move is legal.", "bad"
        else:
            self._show(view, "Thinking…", playable=True)
            warm_up(self._say)
            advice = advise_in_game(view, self._views)
            self._advice.value = advice._repr_mimebundle_()["text/html"]
            words = f"Try {advice[0].words}. Make your move with the real cards, and then here."
            marks = Marks(
                arrows=arrows_for(view.legal_moves(), "faint") | {advice[0].move: "plain"}
            )
        self._show(view, words, tone=tone, marks=marks, playable=True)
