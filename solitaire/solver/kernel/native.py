"""The kernel as machine code: numba compiles it, and its records lie in NumPy arrays.

plain.py says what each public name here is for.
"""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import fields, is_dataclass
from functools import cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import Any

import numpy as np
from numba import boolean, int64, njit
from numba.core import event
from numba.core.caching import FunctionCache, IndexDataCacheFile
from numba.extending import intrinsic, register_jitable

IS_COMPILED = True

# The search allocates nothing, so it can do without numba's reference counting.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}

compiled = register_jitable(**_OPTIONS)

# A stored byte as a full integer. Without it, numba compiles a function once for each width.
wide = int64


def entry_point(function: Callable[..., Any]) -> Callable[..., Any]:
    """It is cached on disk, together with all the parts that it calls."""
    # numba notices a change only in the function's own file. It names the cache after the
    # function, so we add a hash of all the files to that name. Then it is never stale.
    function.__qualname__ += "_" + _fingerprint()
    dispatcher: Any = njit(nogil=True, **_OPTIONS)(function)
    with suppress(RuntimeError):  # No folder is writable: compile in every process instead.
        dispatcher._cache = _ForgivingCache(function)
    return dispatcher


def _fingerprint() -> str:
    sources = sorted(Path(__file__).parent.rglob("*.py"))
    return sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:12]


class _ForgivingCache(FunctionCache):
    """A cache only saves time, so a damaged file or a full disk must not stop the solver."""

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        stamp = self._impl.locator.get_source_stamp()
        self._cache_file = _CheckedFiles(self.cache_path, self._impl.filename_base, stamp)

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            return super().load_overload(signature, context)
        except Exception:  # An intact file may still name a class that has since moved.
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: Any, result: Any) -> None:
        with suppress(Exception):
            super().save_overload(signature, result)


class _CheckedFiles(IndexDataCacheFile):
    """numba runs whatever machine code it finds, and damaged code gives wrong verdicts.

    So each file ends with its own checksum, which pickle ignores. A file that fails is not read.
    """

    @contextmanager
    def _open_for_write(self, path: str) -> Iterator[BytesIO]:
        content = BytesIO()
        yield content
        with super()._open_for_write(path) as file:
            file.write(content.getvalue() + sha256(content.getvalue()).digest())

    def _load_index(self) -> Any:
        return super()._load_index() if _is_intact(self._index_path) else {}

    def _load_data(self, name: str) -> Any:
        return super()._load_data(name) if _is_intact(self._data_path(name)) else None


def _is_intact(path: str) -> bool:
    try:
        content = Path(path).read_bytes()
    except OSError:
        return False
    size = sha256().digest_size
    return sha256(content[:-size]).digest() == content[-size:]


def announcing(announce: Callable[[], object]) -> AbstractContextManager[object]:
    """Within this, `announce` is called once if numba compiles. Loading a cache is silent."""
    return event.install_listener("numba:compile", _Announcer(announce))


class _Announcer(event.Listener):
    def __init__(self, announce: Callable[[], object]) -> None:
        self.announce = announce
        self.announced = False

    def on_start(self, _: object) -> None:
        if not self.announced:
            self.announced = True
            self.announce()

    def on_end(self, _: object) -> None:
        pass


def constants(numbers: list[Any]) -> np.ndarray:
    return np.array(numbers, np.int64)


def zeros(size: int) -> np.ndarray:
    return np.zeros(size, np.int64)


def floats(numbers: list[Any]) -> np.ndarray:
    return np.array(numbers, np.float32)


def one_record(kind: type) -> np.ndarray:
    return np.zeros(1, _dtype(kind))


def room_for(kind: type, size: int) -> np.ndarray:
    return np.empty(size, _dtype(kind))


def grown(records: np.ndarray, most: int) -> np.ndarray:
    # Allocate it all at once. The system provides memory pages only as they are used.
    larger = np.empty(most, records.dtype)
    larger[: len(records)] = records
    return larger


@compiled
def copy_record(records: np.ndarray, source: int, target: int) -> None:
    records[target] = records[source]


@cache
def _dtype(kind: Any) -> np.dtype:
    if is_dataclass(kind):
        parts: list[tuple[str, Any]] = [(field.name, field.type) for field in fields(kind)]
        layout = np.dtype([(name, _dtype(each)) for name, each in parts], align=True)
        return np.dtype((np.record, layout))  # Its fields are attributes in Python too.
    name, *shape = kind.__metadata__
    return np.dtype((name, tuple(shape)))


def instruction(function: Callable[[int], Any]) -> Any:
    if function.__name__ == "pop_first":
        return compiled(lambda cards: (_first(cards), cards & (cards - 1)))
    return {"first": _first, "last": _last, "count": _count}[function.__name__]


def _lowest_one(context: Any, builder: Any, _: Any, arguments: Any) -> Any:
    return builder.cttz(arguments[0], context.get_constant(boolean, False))


def _highest_one(context: Any, builder: Any, _: Any, arguments: Any) -> Any:
    zeros = builder.ctlz(arguments[0], context.get_constant(boolean, False))
    return builder.sub(context.get_constant(int64, 63), zeros)


def _ones(context: Any, builder: Any, _: Any, arguments: Any) -> Any:
    return builder.ctpop(arguments[0])


_first: Any = intrinsic(lambda _, cards: (int64(int64), _lowest_one))
_last = intrinsic(lambda _, cards: (int64(int64), _highest_one))
_count = intrinsic(lambda _, cards: (int64(int64), _ones))
