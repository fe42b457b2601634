"""How long a large record takes to open: python -m tests.benchmarks.record_speed"""

import tempfile
import time
from pathlib import Path

from solitaire.practice.record import Attempt
from solitaire.practice.store import DiskFolder, Store

ATTEMPTS = 100_000


def main():
    when = "2027-01-05T10:00:00+01:00"
    attempts = (
        Attempt(f"{n:016x}", when, "task", f"{n % 900:012x}", "", "solved", n % 3 == 0)
        for n in range(ATTEMPTS)
    )
    with tempfile.TemporaryDirectory() as scratch:
        folder = DiskFolder(Path(scratch))
        Store(folder).take_in("".join(attempt.as_line() for attempt in attempts))
        began = time.perf_counter()
        count = len(Store(folder).attempts())  # A new store has read nothing yet.
        seconds = time.perf_counter() - began
    assert count == ATTEMPTS
    print(f"| Opening a record of {count:,} attempts | {seconds:.1f} s |")


if __name__ == "__main__":
    main()
