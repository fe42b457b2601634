"""What a move would do, as far as a player can see: the things to score it by."""

from typing import NamedTuple

from ..core.cards import Card
from ..core.moves import Move, step_of
from ..core.piles import Kind
from ..core.playing import after
from ..game.table import Table
from .player_view import as_view


class Effects(NamedTuple):
    """True counts as 1 in a sum, so `3 * does.turns_up + does.goes_home` is a score."""

    turns_up: bool = False  # A face-down card of a column turns up.
    empties_column: bool = False  # There is one more space afterward.
    goes_home: bool = False  # The card goes home, or finishes a suit that does.
    fills_space: bool = False  # There is one space fewer afterward.
    shifts_column: bool = False  # A whole column only moves into a space.
    splits_run: bool = False  # It leaves a card that it already fits.
    opens_build: bool = False  # It uncovers a card that another card in sight fits.
    opens_home: bool = False  # It uncovers a card that can go home.
    takes_back: bool = False  # It comes back from its foundation.
    from_waste: bool = False
    deals: bool = False  # It deals from the stock, turns the waste over, or redeals.
    face_down: int = 0  # How many face-down cards lie in the column that it leaves.
    uncovers: Card | None = None  # The face-up card that it leaves uncovered.
    fills_cell: bool = False
    frees_cell: bool = False
    from_reserve: bool = False


def effects(view: Table, move: Move | str) -> Effects:
    """What a legal move does. It never tells which card would turn up."""
    view = as_view(view)
    return effects_of_legal(view, view.checked(move))


def effects_of_legal(view: Table, move: Move) -> Effects:
    """`effects` without its checks, for a move that came from `legal_moves`."""
    card = move.card
    if card is None:
        return Effects(deals=True)
    goes_home = move.goes_home
    source, cards, target = step_of(view, move)
    into_space = target.kind is Kind.COLUMN and not view.pile(target).up
    in_column = source.kind is Kind.COLUMN
    down, up = view.pile(source) if in_column else ((), ())
    staying = up[:-cards]
    whole_column = in_column and not down and not staying
    uncovers = staying[-1] if staying else None
    does = Effects(
        turns_up=bool(down) and not staying,
        empties_column=whole_column and not into_space,
        goes_home=goes_home,
        fills_space=into_space and not whole_column,
        shifts_column=into_space and whole_column,
        splits_run=uncovers is not None and view.rules.fits(card, uncovers),
        opens_build=uncovers is not None and _is_wanted(view, uncovers, (card, *staying)),
        opens_home=uncovers is not None and _is_next_home(view, uncovers),
        takes_back=source.kind is Kind.FOUNDATION,
        from_waste=source.kind is Kind.WASTE,
        face_down=len(down),
        uncovers=uncovers,
        fills_cell=target.kind is Kind.CELL,
        frees_cell=source.kind is Kind.CELL,
        from_reserve=source.kind is Kind.RESERVE,
    )
    if view.rules.foundations in ("suits", "runs"):
        # A suit can be finished only by a move that carries its Ace or uncovers it.
        last = up[-1] if up else card
        if last.rank == 1 or (uncovers and uncovers.rank == 1):
            following = after(view, move)
            if following.cards_home > view.cards_home - does.takes_back:
                gained = _spaces(following) - _spaces(view)
                return does._replace(
                    goes_home=True,
                    turns_up=following.face_down < view.face_down,
                    empties_column=gained > 0,
                    fills_space=gained < 0,
                )
    return does


def _spaces(view: Table) -> int:
    return sum(not column.up for column in view.columns)


def _is_wanted(view: Table, onto: Card, apart_from: tuple[Card, ...]) -> bool:
    return any(
        place.kind is Kind.COLUMN or (place.kind is not Kind.FOUNDATION and cards == 1)
        for card in view.rules.takes[onto]
        if card not in apart_from
        for place, cards in view.groups_of(card)
    )


def _is_next_home(view: Table, card: Card) -> bool:
    rules = view.rules
    return rules.foundations == "cards" and (card.rank - rules.base) % rules.ranks in view.heights(
        card
    )
