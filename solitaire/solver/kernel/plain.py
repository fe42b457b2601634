"""The kernel as plain Python: a record is an object, and an array is a list."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import fields
from typing import Any, TypeVar

T = TypeVar("T")

IS_COMPILED = False


def compiled(function: T) -> T:
    """Marks a part of the search."""
    return function


def entry_point(function: T) -> T:
    """Marks a part of the search that code outside it calls."""
    return function


def instruction(function: T) -> T:
    """Marks a function of bits.py that the processor has its own instructions for."""
    return function


def announcing(announce: Callable[[], object]) -> AbstractContextManager[object]:
    """Nothing is compiled here, so there is nothing to announce."""
    return nullcontext()


wide = int


def constants(numbers: list[T]) -> list[T]:
    return numbers


def zeros(size: int) -> list[int]:
    return [0] * size


def floats(numbers: list[T]) -> list[T]:
    """An array of numbers with fractions, or of rows of them."""
    return numbers


def one_record(kind: type[T]) -> list[T]:
    """An array of one record, all zero."""
    return [_blank(kind)]


def room_for(kind: type[T], size: int) -> list[T]:
    """An array of records. The first may be filled in, and the others by `copy_record`."""
    return one_record(kind) * size


def grown(records: list[T], most: int) -> list[T]:
    """The same records with more room, which may be up to `most`."""
    return records + records[:1] * min(len(records), most - len(records))


def copy_record(records: list[Any], source: int, target: int) -> None:
    records[target] = records[source].copy()


def _blank(kind: Any) -> Any:
    if not hasattr(kind, "__metadata__"):
        return kind(*[_blank(field.type) for field in fields(kind)])
    match kind.__metadata__:
        case ("uint8", size):
            return bytearray(size)
        case (_, size):
            return zeros(size)
    return 0
