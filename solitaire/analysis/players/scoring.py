"""What a move would do, as far as a player can see: the things to score it by."""

from typing import NamedTuple

from ...engine.cards import Card
from ...engine.moves import Move
from ...engine.playing import after
from ...engine.table import Table


class Effects(NamedTuple):
    """True counts as 1 in a sum, so `3 * does.turns_up + does.goes_home` is a score."""

    turns_up: bool = False  # A face-down card of a column turns up.
    empties_column: bool = False  # The column that it leaves becomes a space.
    goes_home: bool = False  # The card goes home, or finishes a suit that does.
    fills_space: bool = False
    splits_run: bool = False  # It leaves a card that it already fits.
    takes_back: bool = False  # It comes back from its foundation.
    from_waste: bool = False
    deals: bool = False  # It deals from the stock, or turns the waste over.
    face_down: int = 0  # How many face-down cards lie in the column that it leaves.
    uncovers: Card | None = None  # The face-up card that it leaves uncovered.


def effects(view: Table, move: Move | str) -> Effects:
    """What a legal move does. It never tells which card would turn up."""
    return effects_of_legal(view, view.checked(move))


def effects_of_legal(view: Table, move: Move) -> Effects:
    """`effects` without its check, for a move that came from `legal_moves`."""
    card = move.card
    if card is None:
        return Effects(deals=True)
    fills_space = not move.goes_home and not view.columns[move.to - 1].up
    place = view.find(card)
    down, up = view.columns[place[0]] if place else ((), ())
    depth = place[1] if place else 0
    uncovers = up[depth - 1] if depth else None
    does = Effects(
        turns_up=bool(down) and not depth,
        empties_column=bool(place) and not down and not depth,
        goes_home=move.goes_home,
        fills_space=fills_space,
        splits_run=uncovers is not None and view.rules.fits(card, uncovers),
        takes_back=not place and card not in view.waste,
        from_waste=not place and card in view.waste,
        face_down=len(down),
        uncovers=uncovers,
    )
    # A suit is finished only by a move that carries its Ace or uncovers it.
    ends = (up[-1] if up else card, uncovers or card)
    if view.rules.foundations == "suits" and 1 in (ends[0].rank, ends[1].rank):
        following = after(view, move)
        if following.cards_home > view.cards_home - does.takes_back:
            return does._replace(goes_home=True, turns_up=following.face_down < view.face_down)
    return does
