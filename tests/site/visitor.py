"""The built site, served under a sub-path, and someone who visits it."""

import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.browser.lab import PATIENCE_MS, LiveBoard
from tools.website.server import server

ROOT = Path(__file__).parents[2]
PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True}
SMALL_PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True}
LAPTOP = {"viewport": {"width": 1366, "height": 660}}

# Whatever is off the screen, or makes the page scroll. Lists that scroll in place are let be.
FITS = """() => {
    const parts = ".sol-table > *, .sol-status, .sol-toolbar button, .sol-drawer, nav > a";
    const off = [...document.querySelectorAll(parts)].filter((part) => {
        if (!part.checkVisibility({ visibilityProperty: true })) return false;
        const { left, top, right, bottom } = part.getBoundingClientRect();
        return left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
    });
    const { scrollWidth, scrollHeight } = document.documentElement;
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) off.push(document.body);
    return off.map((part) => part.ariaLabel ?? part.className);
}"""
FAULTS = """async () => (await axe.run({resultTypes: ["violations"]})).violations
    .filter(({impact}) => ["serious", "critical"].includes(impact))
    .map(({id, nodes}) => `${id}: ${nodes[0].html.slice(0, 200)}`)"""


def some_slow(lessons):
    """The usual run visits three pages in seven. The build has already run every page's tables."""
    return [
        pytest.param(lesson, marks=[] if at % 7 in (0, 2, 4) else pytest.mark.slow)
        for at, lesson in enumerate(lessons)
    ]


def link_to(position):
    return f"play/?{urlencode({'game': position.rules.name, 'position': position.to_text()})}"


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
        return self.table()

    def cell(self, at=0):
        """A cell that is in sight."""
        return Cell(self.page.locator(".sol-cell:visible").nth(at))

    def table(self):
        """The first table that is in sight."""
        return Table(self.page, self.page.locator(".sol-felt:visible").first)


class Table(LiveBoard):
    def touch(self, what):
        self.settle()
        self.page.touchscreen.tap(*self.point(what))

    def tap(self, move):
        """Make a move such as "8C>5" by touching the card, and its target if the table asks."""
        code, _, pile = str(move).replace(">F", ">hearts").partition(">")

        def touch():
            self.touch(code if pile else "stock")
            if self.box.locator(".sol-picked").count():
                lit = self.box.locator(".sol-lit")
                piles = [each.get_attribute("data-pile") for each in lit.all()]
                home = [each for each in piles if not each.isdigit()]
                self.touch(home[0] if pile == "hearts" else pile)

        self.answered(touch)

    def expect_card(self, code, pile):
        expect(self.card(code)).to_have_attribute("data-pile", str(pile))


class Cell:
    def __init__(self, box):
        self.box, self.page = box, box.page
        self.editor, self.output = box.locator(".cm-content"), box.locator(".sol-output")

    def start(self, code=None):
        if code is not None:
            self.editor.fill(code)
        self.editor.press("Shift+Enter")

    def run(self, code=None):
        self.start(code)
        return self.result()

    def result(self):
        expect(self.box).to_have_attribute("data-state", "done", timeout=PATIENCE_MS)
        return self.output.inner_text()

    def press(self, label):
        self.box.locator(".sol-input").get_by_role("button", name=label).click()

    def table(self):
        return Table(self.page, self.output.locator(".sol-felt").last)
