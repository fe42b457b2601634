"""The functions that people give as rules: `build`, `spaces` and `allow`."""

from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from itertools import permutations
from numbers import Real
from typing import Any, TypeVar

from ..core.building import Fit, Pairs, Starters
from ..core.cards import DECK, Card
from ..core.errors import RulesError
from ..core.moves import Move
from ..wording.notes import note
from ..wording.words import counted, quoted

Cards = TypeVar("Cards", bound=tuple[Card, ...])


def pairs_of(build: Fit, copies: int) -> Pairs:
    """Ask a building function about every two cards, even those a short deck leaves out."""
    self_pairs, unused = [(card, card) for card in DECK], set()
    asked = [*permutations(DECK, 2), *(self_pairs if copies > 1 else ())]
    allowed = _accepted_by(build, "build", asked, "pair", "no card can go on another")
    for pair in self_pairs if copies == 1 else ():
        # A function written for one deck may fail when it is given the same card twice.
        with suppress(Exception):
            unused |= {pair} if build(*pair) else set()
    return Pairs(frozenset(allowed), frozenset(unused))


def starters_of(spaces: Callable[[Card], object]) -> Starters:
    asked = [(card,) for card in DECK]
    allowed = _accepted_by(spaces, "spaces", asked, "card", "no card can go in a space")
    return Starters(frozenset(card for (card,) in allowed))


def _accepted_by(
    function: Callable[..., object], field: str, asked: Iterable[Cards], noun: str, never: str
) -> set[Cards]:
    """The cards, or pairs of cards, to which a function says yes."""
    allowed, answered, not_bools = set(), False, []
    for cards in asked:
        try:
            answer = function(*cards)
            if answer:
                allowed.add(cards)
                if not isinstance(answer, Real) and answer != True:  # noqa: E712 (NumPy has its own)
                    not_bools.append(answer)
        except Exception as error:
            given = " and ".join(map("{}={}".format, ("card", "onto"), cards))
            raise RulesError(
                f"The {field} function failed when given {given}: {type(error).__name__}: {error}"
            ) from error
        answered |= answer is not None
    if not answered:
        raise RulesError(
            f"The {field} function never answers True or False. Does it lack a return?"
        )
    if not_bools:
        answer = "the three dots" if not_bools[0] is ... else quoted(not_bools[0])
        count = counted(len(allowed), noun) + (" of cards" if noun == "pair" else "")
        note(
            f"The {field} function answers with {answer}, not True or False. "
            f"Python takes that for True, so it allows {count}."
        )
    elif not allowed:
        note(f"The {field} function never answers True, so {never}.")
    return allowed


def checked_allow(allow: object) -> object:
    if not callable(allow) or not isinstance(allow, Hashable):
        raise RulesError(
            "allow must be a function of a view and a move, such as "
            f"lambda view, move: move.to != 2, not {quoted(allow)}."
        )
    return allow


def ask_allow(allow: Callable[[Any, Move], object], view: object, move: Move) -> str | None:
    """None if the function allows the move. Else its reason, which is "" for a plain False."""
    hint = " A deal has no card, so ask move.is_deal first." if move.is_deal else ""
    try:
        answer = allow(view, move)
    except Exception as error:
        raise RulesError(
            f"The allow function failed on the move {move}: {type(error).__name__}: {error}.{hint}"
        ) from error
    if isinstance(answer, str) and answer.strip():
        return answer.strip()
    # 0 and 1 come from arithmetic, and NumPy has a True of its own.
    if isinstance(answer, Hashable) and answer in (True, False):
        return None if answer else ""
    if answer is None:
        hint = hint or " Does it lack a last line, return True?"
    raise RulesError(
        f"The allow function answered {quoted(answer)} to the move {move}. It must answer True, "
        f"False, or a sentence that says why not.{hint}"
    )
