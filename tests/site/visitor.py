"""The built site, served under a sub-path, and someone who visits it."""

import json
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.lab import PATIENCE_MS, LiveBoard
from tools.website.server import server

ROOT = Path(__file__).parents[2]
PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True}
LAPTOP = {"viewport": {"width": 1366, "height": 660}}


def build(folder):
    command = [sys.executable, ROOT / "tools/build_site.py", folder, "--repository", "owner/kit"]
    subprocess.run(command, check=True)


@contextmanager
def served(folder):
    """Gives the site's address. Leaving the block takes the server away."""
    with server(folder.parent, 0) as serving:
        threading.Thread(target=serving.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{serving.server_port}/{folder.name}/"
        finally:
            serving.shutdown()


class Tab:
    def __init__(self, context, address):
        self.address, self.page = address, context.new_page()
        self.errors = []
        self.page.set_default_timeout(PATIENCE_MS)
        self.page.on("pageerror", lambda error: self.errors.append(error.stack))

    def open(self, path=""):
        self.page.goto(self.address + path)
        return self.awake()

    def reload(self):
        self.page.reload()
        return self.awake()

    def awake(self):
        """Wait for every table, and give the first."""
        expect(self.page.locator(".waking")).to_have_count(0, timeout=PATIENCE_MS)
        assert self.errors == []
        expect(self.page.locator('[data-live="false"]')).to_have_count(0)
        return Table(self.page, self.page.locator(".sol-felt").first)

    def first_puzzle(self):
        """The lesson's first puzzle, and the moves that solve it."""
        for element in self.page.locator("article live-table").all():
            source, names = json.loads(element.get_attribute("data-table"))["source"], {}
            before, _, last = source.rpartition("\n")
            if "sol.puzzle(" in source:
                exec(before, names)
                return Table(self.page, element.locator(".sol-felt")), eval(last, names).solution
        raise AssertionError("This lesson has no puzzle.")


class Table(LiveBoard):
    def tap(self, move):
        """Make a move such as "8C>5" by touching the card, and then its target."""
        code, _, pile = str(move).replace(">F", ">hearts").partition(">")
        self.settle()
        self.page.touchscreen.tap(*self.point(code))
        self.answered(lambda: self.page.touchscreen.tap(*self.point(pile)))

    def expect_card(self, code, pile):
        expect(self.card(code)).to_have_attribute("data-pile", str(pile))
