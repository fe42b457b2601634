"""The time and memory that a lesson takes on one core. Linux only.

python -m tests.benchmarks.notebook_cost [00 01 ... play]
"""

import argparse
import os
import tempfile
import time

import nbformat
from nbclient import NotebookClient

from solitaire.launch import LESSONS
from solitaire.solver.solving import warm_up

NOTEBOOKS = {path.stem.partition("-")[0]: path for path in sorted(LESSONS.glob("*.ipynb"))}
USUAL = ("00", "02", "08")  # The first, the one with most tables, and one full of surveys.
PEAK = 'print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])'


def measure(path, folder):
    notebook = nbformat.read(path, 4)
    notebook.cells.append(nbformat.v4.new_code_cell(PEAK))
    began = time.perf_counter()
    NotebookClient(notebook, store_widget_state=False).execute(cwd=folder)
    seconds, kilobytes = time.perf_counter() - began, int(notebook.cells[-1].outputs[0].text)
    print(f"| {path.stem} | {seconds:.0f} | {kilobytes / 1000:.0f} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("lessons", nargs="*", metavar="LESSON", help=", ".join(NOTEBOOKS))
    lessons = parser.parse_args().lessons or USUAL
    if unknown := set(lessons) - set(NOTEBOOKS):
        parser.error(f"no such lesson: {', '.join(sorted(unknown))}")

    warm_up()
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    print("| Lesson | Seconds | Peak MB |\n|---|--:|--:|")
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["SOLITAIRE_DATA"] = scratch  # Leaves your own record alone.
        for lesson in lessons:
            measure(NOTEBOOKS[lesson], scratch)


if __name__ == "__main__":
    main()
