"""The set that a teacher is making. Practice and the Teach page both add to it."""

from contextlib import suppress
from functools import lru_cache

from ..core.errors import LimitError, SolitaireError
from ..wording.names import tidy_name
from .item_text import MAX_LETTERS
from .learners import FIRST, learners
from .set_text import AnyPuzzle, check_count
from .sets import PuzzleSet
from .store import Store


def _store() -> Store:
    """Always the same one, so that trying a class link under another name loses no draft."""
    return learners().store_of(FIRST)


def title() -> str:
    return _store().setting("my set").get("title", "")


def rename(typed: str) -> None:
    if len(typed) > MAX_LETTERS["title"]:
        raise LimitError(f"A title can have at most {MAX_LETTERS['title']} characters.")
    _store().set("my set", {"title": tidy_name(typed)})


def ids() -> list[str]:
    """In order. Each pick is kept by itself, so two tabs can add to one set."""
    picked = dict.fromkeys(each.key for each in reversed(_store().kept("pick")))
    order = _store().setting("my set's order").get("ids", "").split("\n")
    return list(dict.fromkeys([*(each for each in order if each in picked), *picked]))


def puzzles() -> list[AnyPuzzle]:
    texts = {each.key: each.value.get("text", "") for each in _store().kept("pick")}
    return [puzzle for each in ids() for puzzle in _read(texts[each])]


@lru_cache(maxsize=200)
def _read(text: str) -> tuple[AnyPuzzle, ...]:
    with suppress(SolitaireError):  # Anyone can edit a record.
        return PuzzleSet.from_text(text).puzzles[:1]
    return ()


def as_set() -> PuzzleSet:
    if not (found := puzzles()):
        raise SolitaireError("Your set is empty. First add something to it.")
    return PuzzleSet(tuple(found), title())


def add(puzzle: AnyPuzzle) -> None:
    if puzzle.id in (before := ids()):
        raise SolitaireError("Your set has that already.")
    check_count(len(before) + 1)
    text = PuzzleSet((puzzle,)).to_text()
    PuzzleSet.from_text(text)  # Whatever would stop a student from opening it shows now.
    _store().keep("pick", puzzle.id, {"text": text})
    _put_in_order([*before, puzzle.id])


def remove(puzzle_id: str) -> None:
    _store().forget(_store().kept("pick", puzzle_id))


def move(puzzle_id: str, places: int) -> None:
    if puzzle_id in (order := ids()):
        at = order.index(puzzle_id)
        order.insert(max(0, at + places), order.pop(at))
        _put_in_order(order)


def replace_with(new: PuzzleSet) -> None:
    _store().forget(_store().kept("pick"))
    rename(new.title)
    for puzzle in new:
        _store().keep("pick", puzzle.id, {"text": PuzzleSet((puzzle,)).to_text()})
    _put_in_order(new.ids)


def _put_in_order(order: list[str]) -> None:
    _store().set("my set's order", {"ids": "\n".join(order)})
