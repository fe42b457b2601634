"""How long a large record takes to open: python -m tests.benchmarks.record_speed"""

import tempfile
import time
from pathlib import Path

from solitaire.practice.record import Attempt, Record

ATTEMPTS = 100_000


def main():
    with tempfile.TemporaryDirectory() as scratch:
        path, when = Path(scratch, "record.jsonl"), "2027-01-05T10:00:00+01:00"
        attempts = (
            Attempt(f"{n:016x}", when, "task", f"{n % 900:012x}", "", "solved", n % 3 == 0)
            for n in range(ATTEMPTS)
        )
        path.write_text("".join(attempt.as_line() for attempt in attempts))
        began = time.perf_counter()
        count = len(Record(path).attempts())
        seconds = time.perf_counter() - began
    assert count == ATTEMPTS
    print(f"| Opening a record of {count:,} attempts | {seconds:.1f} s |")


if __name__ == "__main__":
    main()
