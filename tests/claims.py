"""Reads a sentence about a move, and holds each claim in it against the table."""

import re
from itertools import pairwise

import solitaire as sol

CARD = r"(?:10|[2-9AJQK])[♣♦♥♠]"
_BY_NAME = {str(sol.Card(rank, suit)): sol.Card(rank, suit) for rank in range(1, 14)
            for suit in ("clubs", "diamonds", "hearts", "spades")}  # fmt: skip


def column_of(view, card):
    return next((at for at, (_, up) in enumerate(view.columns) if card in up), None)


def spaces(view):
    return sum(not up for _, up in view.columns)


def check_claims(view, move, words):
    then, fits = view.play(move), view.rules.fits
    in_sight = {str(card) for _, pile in view.piles() for card in pile.up}
    assert set(re.findall(CARD, words)) <= in_sight, words

    def covers(table, top, under):
        return any((under, top) in pairwise(up) for _, up in table.columns)

    def is_buried(card):
        return then.columns[column_of(then, card)].up[-1] != card

    def are_newly_together(one, other):
        return column_of(then, one) == column_of(then, other) and (
            column_of(view, one) != column_of(view, other)
        )

    def has_no_other_place(place, card):
        others = (
            c
            for _, up in then.columns
            for c in up[-1:]
            if column_of(then, c) != column_of(then, card)
        )
        return fits(card, place) and not any(fits(card, each) for each in others if each.rank)

    claims = {
        "C now covers C": lambda top, under: top == move.card and covers(then, top, under),
        "The deal covers C": lambda card: move.is_deal and is_buried(card),
        "The draw covers C": lambda card: move.is_deal and view.waste[-1] == card != then.waste[-1],
        "redeal picks up C": lambda card: move.is_redeal and not view.is_home(card),
        "spends a redeal, while a line from C": lambda _: move.is_redeal,
        "C takes the last free cell": lambda card: card == move.card and all(then.cells),
        "spends (?:a|the last free) cell on C": lambda card: (
            card == move.card and move.goes_to_cell
        ),
        "C, which C needs": lambda place, card: fits(card, place),
        "C takes the only space": lambda card: (
            card == move.card and spaces(view) == 1 > spaces(then)
        ),
        "C and C are now in one column": are_newly_together,
        "C is now in one column with C": are_newly_together,
        "C has to go on C": fits,
        "C, the only card(?: left| in sight)? that C can go on": has_no_other_place,
        "(?:takes away|At home,|at home,) C": lambda card: then.is_home(card) > view.is_home(card),
        "spends the last space on C": lambda card: card == move.card and not spaces(then),
        "get C off the": lambda card: any(down and up[0] == card for down, up in view.columns),
        "moves in sight free C": lambda card: any(
            down and up[0] == card for down, up in view.columns
        ),
        "(?:takes a|deal fills (?:a|the only)) space, which C": lambda _: (
            spaces(then) < spaces(view)
        ),
    }
    checked = 0
    for pattern, holds in claims.items():
        for found in re.finditer(re.sub(r"\bC\b", lambda _: f"({CARD})", pattern), words):
            assert holds(*map(_BY_NAME.get, found.groups())), f"{words}\n{move}\n{view}"
            checked += 1
    assert checked or not words, words
