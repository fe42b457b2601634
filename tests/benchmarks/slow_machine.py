"""Does every table still work on a slow machine?

    python -m tests.benchmarks.slow_machine

Lesson 02 is run with Run All while Chromium slows its processor down. A table counts as alive if
it shows cards, and Python answers it. The exit status is 1 if any does not.
"""

import sys
import tempfile
from pathlib import Path

import nbformat
from playwright.sync_api import expect

from solitaire.save_hook import OURS
from tests.browser.lab import Lab, chromium, server

LESSON, SLOWDOWNS = "02-move-anything.ipynb", (12, 16, 20)


def is_alive(table):
    table.settle()  # JupyterLab does not lay out a cell that is out of sight.
    serial = table.box.get_attribute("data-serial")
    buttons = table.box.locator('.sol-toolbar button[aria-disabled="false"]')
    if buttons.count():
        buttons.last.evaluate("button => button.click()")
    else:  # It is only to look at, but Python lays its cards out again for a new width.
        table.box.evaluate("box => box.style.width = '80%'")
    try:
        expect(table.box).not_to_have_attribute("data-serial", serial, timeout=10_000)
    except AssertionError:
        return False
    return table.box.locator(".sol-card").count() > 0


def run_slowly(lab, slowdown):
    cells = nbformat.read(lab.lessons / LESSON, 4).cells
    outputs = [output for cell in cells for output in cell.get("outputs", ())]
    count = sum(OURS in output.get("metadata", {}) for output in outputs)
    lab.open(LESSON)
    processor = lab.context.new_cdp_session(lab.page)
    processor.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    lab.run_all()
    expect(lab.page.locator(".sol-felt")).to_have_count(count, timeout=300_000)
    processor.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    return count, sum(not is_alive(lab.board(index)) for index in range(count))


def main():
    dead_in_all = 0
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        with server(folder) as address, chromium() as browser:
            for slowdown in SLOWDOWNS:
                lab = Lab(browser, address, folder, viewport={"width": 1366, "height": 660})
                count, dead = run_slowly(lab, slowdown)
                late = sum("Failed to initialize" in error for error in lab.script_errors)
                print(f"{slowdown} times slower: {dead} of {count} dead; {late} scripts came late.")
                dead_in_all += dead
                lab.close()
    sys.exit(dead_in_all > 0)


if __name__ == "__main__":
    main()
