"""What a move spoils, in cards. Each claim is worked out from the cards in sight before it.

A fault is always a difference: it holds after the move, and not after the better one.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property, reduce
from itertools import pairwise
from typing import NamedTuple

from ..core.cards import UNKNOWN, Card
from ..core.moves import Move
from ..core.playing import after
from ..core.search import position_key
from ..game.table import Table
from ..game.view import View
from ..players.links import CELL, HOME, SPACE, Link, line_for, link_of, links_of, move_for
from ..players.openings import Openings, openings
from ..players.scoring import effects_of_legal
from ..wording.words import counted, listed
from .lines import column_of, gain_of

# Each kind of fault, as Progress names it.
KINDS = {
    "covers": "Covering a card that another needs",
    "same column": "Bringing a card into the column of the card that it needs",
    "home": "Sending home a card that is still needed",
    "space": "Spending a space or a cell on the wrong card",
    "deal": "Dealing too soon",
    "fewer": "Closing the way to a face-down card",
}
_PLACES = {HOME: "home", SPACE: "in a space", CELL: "to a cell"}


class Fault(NamedTuple):
    kind: str
    why: str
    cards: tuple[Card, ...]  # Those that the sentence is about.


class _Block(NamedTuple):
    """How a move rules out one step of a line. `words` end in what the card was to do."""

    kind: str
    words: str
    cards: tuple[Card, ...]


def fault_of(view: View, played: Move, better: Sequence[Move]) -> Fault | None:
    """`better` is a line from the same table. None if there is no short reason."""
    return next(_Comparison(view, played, list(better)).faults(), None)


def is_only_another_order(view: View, played: Move, better: Sequence[Move]) -> bool:
    """Does the better line make this move too, and reach the same table if it comes first?"""
    return link_of(view, played) in links_of(view, better) and commutes(view, played, better)


def commutes(view: View, move: Move, line: Sequence[Move]) -> bool:
    """Can the move come before the line, or in it or after it, to the same table?"""
    link, links = link_of(view, move), links_of(view, line)
    if move.is_deal or (line[-1].is_deal and link not in links):
        return False
    links = links[:-1] if line[-1].is_deal else links
    one = _following(view, links if link in links else [*links, link])
    return one is not None and one == _following(view, [link, *(x for x in links if x != link)])


def _following(table: Table, links: list[Link]) -> object:
    line = line_for(table, links)
    return None if line is None else position_key(reduce(after, line, table))


class _Comparison:
    def __init__(self, view: View, played: Move, better: list[Move]) -> None:
        self.view, self.played, self.better = view, played, better
        self.then, self.end = after(view, played), reduce(after, better, view)
        self.link = link_of(view, played)

    @cached_property
    def left(self) -> Openings:
        return openings(self.view, [self.played])

    @cached_property
    def offered(self) -> Openings:
        return openings(self.view, self.better[:1])

    def faults(self) -> Iterator[Fault]:
        """The clearest first."""
        if self.played.is_redeal:
            yield from self._early_redeal()
            return
        if self.played.is_deal and self.view.rules.stock == "waste":
            yield from self._early_draw()
            return
        if self.played.is_deal:
            for line in (self.better, *self.offered.lines.values(), self.offered.best):
                yield from self._blocked(line)
            yield from self._early_deal()
            return
        yield from self._lost_openings()
        if self._could_have_waited():
            yield from self._blocked(self.better, " This move could have waited.")
        yield from self._stranded(in_sight=False)
        if not effects_of_legal(self.view, self.played).turns_up:
            yield from self._blocked(self.better)
        yield from self._spent_space()
        yield from self._needed_at_home()
        yield from self._stranded(in_sight=True)
        yield from self._spent_cell()

    # Cards that can no longer be turned up

    def _lost_openings(self) -> Iterator[Fault]:
        left, offered = self.left, self.offered
        if offered.worth <= left.worth:
            return
        lost = sorted(offered.lines.keys() - left.lines.keys(), key=lambda n: len(offered.lines[n]))
        if set(gain_of(self.view, self.better).columns).intersection(lost):
            yield from self._blocked(self.better)
        for column in lost:
            yield from self._blocked(offered.lines[column])
        more = offered.cards > left.cards
        if more and left.is_certain:
            tally = f" In sight were ways to turn up {offered.cards} cards, and now {left.cards}."
            yield from self._blocked(offered.best, tally if left.cards else "", has_gain=False)
        if not left.is_certain:
            return
        instead = self.view.describe(self.better[0])
        for column in lost:
            down, up = self.view.columns[column - 1]
            words = (
                f"After it, no moves in sight get {up[0]} off the {_face_down(len(down))} of "
                f"column {column}. After {instead}, some still do."
            )
            yield Fault("fewer", words, (up[0],))
        if more:
            columns = gain_of(self.view, offered.best).columns
            blockers = tuple(self.view.columns[column - 1].up[0] for column in columns)
            words = (
                f"After {instead}, moves in sight free {listed(blockers)}, and each turns up a "
                f"card. This move leads to only {counted(left.cards, 'new card')}."
            )
            yield Fault("fewer", words, blockers)

    def _early_deal(self) -> Iterator[Fault]:
        ends = [column.uncovered for column in self.view.columns[: len(self.view.stock)]]
        if (covered := tuple(filter(None, ends))) and gain_of(self.view, self.better).columns:
            first = self.view.describe(self.better[0])
            how = f"{first} turns" if len(self.better) == 1 else f"a line from {first} turns"
            words = f"The deal covers {listed(covered)}, while {how} up a card without it."
            yield Fault("deal", words, covered)

    def _early_draw(self) -> Iterator[Fault]:
        """It counts only in the last pass, or where a draw takes several cards."""
        rules, last = self.view.rules, self.view.waste[-1:]
        is_last_pass = rules.passes == self.view.passes + 1
        for card, onto in links_of(self.view, self.better):
            if card is None or not (self.view.stock and (is_last_pass or rules.draw > 1)):
                return
            if (card,) == last and (isinstance(onto, str) or self.view.groups_of(onto)):
                where = f"on {onto}" if isinstance(onto, Card) else _PLACES[onto]
                again = " There is no other pass." * is_last_pass
                words = f"The draw covers {card}, which could have gone {where}.{again}"
                yield Fault("deal", words, last)

    def _early_redeal(self) -> Iterator[Fault]:
        if sent := [move.card for move in self.better if move.card and move.goes_home]:
            words = f"The redeal picks up {listed(sent[:3])}, which could have gone home first."
            yield Fault("deal", words, tuple(sent[:3]))
        elif (card := self.better[0].card) and gain_of(self.view, self.better).columns:
            words = f"This spends a redeal, while a line from {card} turns up a card without it."
            yield Fault("deal", words, (card,))

    def _blocked(self, line: list[Move], more: str = "", has_gain: bool = True) -> Iterator[Fault]:
        if block := self._first_block(line):
            gain = gain_of(self.view, line).words if has_gain else ""
            yield Fault(block.kind, f"{block.words}{gain and f' {gain}'}.{more}", block.cards)

    def _first_block(self, line: list[Move]) -> _Block | None:
        """Follow the line after the move that was played, up to the step that no longer works."""
        table = self.then
        for link in links_of(self.view, line):
            if move := move_for(table, link):
                table = after(table, move)
            elif link != self.link:
                return self._block_of(link)
        return None

    def _block_of(self, link: Link) -> _Block | None:
        """Only what the move itself did counts, and only to cards that it did not free."""
        (card, onto), (mover, landing), view = link, self.link, self.view
        if card is None or card == mover:
            return None
        needed = card if onto in (HOME, CELL) else onto
        if not all(view.groups_of(each) for each in (card, needed) if isinstance(each, Card)):
            return None  # It lies in a stock that has been seen, so it is not in sight.
        if onto == CELL == landing and all(self.then.cells):
            words = f"{mover} takes the last free cell, which {card} needs"
            return self._block("space", words, mover, card)
        if onto == SPACE:
            if _spaces(self.then) >= _spaces(view):
                return None
            who = f"{mover} takes" if mover else "The deal fills"
            which = "the only space" if _spaces(view) == 1 else "a space"
            return self._block("space", f"{who} {which}, which {card} needs", mover, card)
        assert isinstance(needed, Card)
        if mover is None or landing == needed:
            who = f"{mover} now covers" if mover else "The deal covers"
            if not mover and needed not in [column.uncovered for column in view.columns]:
                return None
            uses: dict[object, str] = {HOME: "has to go home", CELL: "has to go to a cell"}
            use = uses.get(onto, f"{card} needs")
            return self._block("covers", f"{who} {needed}, which {use}", mover, needed, card)
        if (mover, landing) == (onto, HOME) and not view.rules.take_back:
            return self._block(
                "home", f"Going home takes away {onto}, which {card} needs", mover, card
            )
        if isinstance(onto, Card) and _together(self.then, card, onto) > _together(
            view, card, onto
        ):
            words = f"{card} and {onto} are now in one column, but {card} has to go on {onto}"
            return self._block("same column", words, card, onto)
        return None

    def _block(self, kind: str, words: str, *cards: Card | None) -> _Block:
        kind = "deal" if self.played.is_deal else kind
        return _Block(kind, words, tuple(dict.fromkeys(filter(None, cards))))

    def _could_have_waited(self) -> bool:
        """The better line moves the same card, or leaves it free to move."""
        later = [] if self.better[-1].is_deal else Table.legal_moves(self.end)
        return any(move.card == self.played.card for move in (*self.better[1:], *later))

    # Cards that are left with nowhere to go

    def _stranded(self, in_sight: bool) -> Iterator[Fault]:
        mover, landing = self.link
        assert mover
        rules = self.view.rules
        for card in _loose_cards(self.then) if rules.copies == 1 else ():
            before, then, end = (
                _places_for(table, card, in_sight) for table in (self.view, self.then, self.end)
            )
            is_helped = end or card not in _loose_cards(self.end)
            if len(before) != 1 or then or not is_helped or card == mover:
                continue
            place, has_twin = before[0], sum(card in each for each in rules.takes.values()) > 1
            which = " in sight" if in_sight else " left" if has_twin else ""
            only = f"the only card{which} that {card} can go on"
            if landing == place:
                yield Fault("covers", f"{mover} now covers {place}, {only}.", (mover, place, card))
            elif (mover, landing) == (place, HOME) and not rules.take_back:
                yield Fault("home", f"Going home takes away {place}, {only}.", (place, card))
            elif _together(self.then, card, place):
                words = f"{card} is now in one column with {place}, {only}."
                yield Fault("same column", words, (card, place))

    def _spent_space(self) -> Iterator[Fault]:
        mover, does = self.link[0], effects_of_legal(self.view, self.played)
        if mover and does.fills_space and not does.turns_up and not _spaces(self.then):
            turns_up = gain_of(self.view, self.better).columns
            if _spaces(self.end) or turns_up:
                left = (does.uncovers,) if does.splits_run and does.uncovers else ()
                split = "".join(f", splits it from {card}," for card in left)
                words = f"This spends the last space on {mover}{split} and turns nothing up."
                yield Fault("space", words, (mover, *left))

    def _spent_cell(self) -> Iterator[Fault]:
        mover, landing = self.link
        does = effects_of_legal(self.view, self.played)
        if mover and landing == CELL and not does.turns_up and None in self.end.cells:
            which = "the last free cell" if all(self.then.cells) else "a cell"
            if self.end.cells.count(None) > self.then.cells.count(None):
                words = f"This spends {which} on {mover} and turns nothing up."
                yield Fault("space", words, (mover,))

    def _needed_at_home(self) -> Iterator[Fault]:
        mover, landing = self.link
        if self.view.rules.take_back or self.view.rules.copies > 1:
            return  # It can come back, or its twin can hold the card.
        if mover and landing == HOME and not self.end.is_home(mover):
            wanting = [card for card in self.view.rules.takes[mover] if not self.view.is_home(card)]
            if seen := [card for card in wanting if card in _loose_cards(self.then)]:
                words = f"At home, {mover} can no longer hold {listed(seen, 'or')}."
                yield Fault("home", words, (mover, *seen))
            elif set(wanting).intersection(self.view.unseen):
                words = f"At home, {mover} cannot hold the face-down card that fits it."
                yield Fault("home", words, (mover,))


def _face_down(count: int) -> str:
    return "face-down card" if count == 1 else counted(count, "face-down card")


def _spaces(table: Table) -> int:
    return sum(not column.up for column in table.columns)


def _together(table: Table, card: Card, other: Card) -> bool:
    """With twins there is no telling, since another copy may lie elsewhere."""
    return table.rules.copies == 1 and 0 < column_of(table, card) == column_of(table, other)


def _loose_cards(table: Table) -> list[Card]:
    """Those that lie on a card that they do not fit. The ones on face-down cards come first."""
    blockers = [up[0] for down, up in table.columns if down and up]
    others = [
        card
        for _, up in table.columns
        for under, card in pairwise(up)
        if not table.rules.fits(card, under)
    ]
    return [card for card in blockers + others if card != UNKNOWN]


def _places_for(table: View, card: Card, in_sight: bool) -> list[Card]:
    """The cards that it could yet go on: only those `in_sight`, or the unseen ones too.

    A card does not count at home, in the same column, or while it holds another that fits it.
    """
    held = {
        under
        for _, up in table.columns
        for under, above in pairwise(up)
        if above != UNKNOWN and table.rules.fits(above, under)
    }
    return [
        onto
        for onto, takes in table.rules.takes.items()
        if card in takes and onto not in held and (column_of(table, onto) or not in_sight)
        and not table.is_home(onto) and not _together(table, card, onto)
    ]  # fmt: skip
