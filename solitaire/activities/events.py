"""What a move did, in order. The cards fly in that order, and a screen reader says it."""

from collections.abc import Iterator, Sequence

from ..core.cards import UNKNOWN, Card
from ..core.moves import Move, step_of
from ..core.piles import COLUMNS, RESERVES, WASTE, Kind, Place
from ..game.table import Table
from ..scene.geometry import key_of
from ..wording.narration import describe, redeals_left
from ..wording.words import counted, listed
from .protocol import Address, Event, Trip


def events_of(before: Table, move: Move, after: Table) -> list[Event]:
    won = [Event(kind="won", words="", trips=[])] if after.is_won else []
    if move.is_redeal:
        return [_dealt_again(after), *won]
    first = _dealt(before, after) if move.is_deal else _moved(before, move)
    finished = list(_finished(before, after, first))
    turned = list(_turned_up(before, after))
    # A card that lay under a finished suit turns up only once that suit has gone.
    emptied = {event["trips"][0]["source"][0] for event in finished}
    late = [event for event in turned if event["trips"][0]["source"][0] in emptied]
    return [first, *(event for event in turned if event not in late), *finished, *late, *won]


def _end(table: Table, place: Place) -> Address:
    """The place of the next card on a pile."""
    down, up = table.pile(place)
    return key_of(place), len(down) + len(up)


def _trips(cards: Sequence[Card], source: Address, target: Address) -> list[Trip]:
    return [
        Trip(card=card.code, source=(source[0], source[1] + at), target=(target[0], target[1] + at))
        for at, card in enumerate(cards)
    ]


def _moved(before: Table, move: Move) -> Event:
    source, count, target = step = step_of(before, move)
    key, size = _end(before, source)
    trips = _trips(before.cards_of(step.group), (key, size - count), _end(before, target))
    carrying = f", carrying {counted(count - 1, 'card')}" if count > 1 else ""
    words = f"{describe(before, move)}{carrying}."
    is_home = target.kind is Kind.FOUNDATION
    return Event(kind="went home" if is_home else "moved", words=words, trips=trips)


def _dealt(before: Table, after: Table) -> Event:
    if not before.stock:
        return Event(kind="dealt", words="Turned the waste over.", trips=[])
    cards = before.stock[: len(before.stock) - len(after.stock)]
    if before.rules.stock == "rows":
        targets = [_end(before, place) for place in COLUMNS[: len(cards)]]
    else:
        targets = [(key_of(WASTE), len(before.waste) + at) for at in range(len(cards))]
    trips = [
        Trip(card=card.code, source=("stock", 0), target=target)
        for card, target in zip(cards, targets, strict=True)
    ]
    return Event(kind="dealt", words=f"Dealt {listed(cards)}.", trips=trips)


def _dealt_again(after: Table) -> Event:
    """Row by row. No trip names a card that lands face down."""
    places = [
        (depth, key_of(place), card.code)
        for place, (down, up) in zip(COLUMNS, after.columns, strict=False)
        for depth, card in enumerate((UNKNOWN,) * len(down) + up)
    ]
    trips = [
        Trip(card=code, source=("stock", 0), target=(key, depth))
        for depth, key, code in sorted(places, key=lambda place: place[0])
    ]
    return Event(
        kind="dealt", words=f"Dealt the columns again. {redeals_left(after)}.", trips=trips
    )


def _finished(before: Table, after: Table, first: Event) -> Iterator[Event]:
    """Whole suits or runs that went home by themselves."""
    ranks = before.rules.ranks
    if before.rules.foundations in ("cards", "none"):
        return
    # Each column's cards as they lay once the move had landed.
    columns = {
        key_of(place): [card.code for card in down + up]
        for place, (down, up) in zip(COLUMNS, before.columns, strict=False)
    }
    for trip in first["trips"]:
        if trip["source"][0] in columns:
            columns[trip["source"][0]].pop()
        columns.get(trip["target"][0], []).append(trip["card"])
    free = [
        place
        for place in after.rules.foundation_places
        if len(after.pile(place).up) == ranks and after.pile(place) != before.pile(place)
    ]
    for (key, codes), column in zip(columns.items(), after.columns, strict=True):
        for end in range(len(codes), len(column.down + column.up), -ranks):
            run = codes[end - ranks : end][::-1]
            for place in [p for p in free if [card.code for card in after.pile(p).up] == run][:1]:
                free.remove(place)
                trips = [
                    Trip(card=code, source=(key, end - 1 - at), target=(key_of(place), at))
                    for at, code in enumerate(run)
                ]
                yield Event(kind="went home", words=f"{ranks} cards went home.", trips=trips)


def _turned_up(before: Table, after: Table) -> Iterator[Event]:
    for place in COLUMNS[: len(before.columns)] + RESERVES[: len(before.reserves)]:
        was, now = before.pile(place).down, after.pile(place).down
        for depth in reversed(range(len(now), len(was))):
            here = key_of(place), depth
            trips = _trips([was[depth]], here, here)
            yield Event(kind="turned up", words=f"{was[depth]} turned up.", trips=trips)
