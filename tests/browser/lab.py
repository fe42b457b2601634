"""Real JupyterLab in real Chromium, for the browser tests and the benchmarks."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager

import nbformat
from playwright.sync_api import expect, sync_playwright

from solitaire.launch import LESSONS
from solitaire.save_hook import OURS

PATIENCE_MS = 120_000
expect.set_options(timeout=30_000)


def outputs(path):
    cells = json.loads(path.read_text(encoding="utf-8"))["cells"]
    return [output for cell in cells for output in cell.get("outputs", ())]


def find_chromium():
    names = (os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium():
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=quiet)
        yield browser
        browser.close()


@contextmanager
def server(folder):
    """Run the `solitaire` command on `folder`/lessons, and give the address that it prints."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    private = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
    private += ("SOLITAIRE_DATA",)
    environment = os.environ | {name: str(folder / name.lower()) for name in private}
    command = [sys.executable, "-m", "solitaire", str(folder / "lessons"), "--no-browser"]
    command += ["--port", str(port), "--expose-app-in-browser"]
    command += ["--LabApp.extension_manager=readonly"]  # Or it asks the internet for a list.
    log = folder / "server.log"
    with log.open("w") as output:
        process = subprocess.Popen(command, env=environment, stdout=output, stderr=output)
    try:
        for _ in range(PATIENCE_MS // 100):
            if found := re.search(r"http://127.0.0.1:\d+/\S*token=\w+(?=\s)", log.read_text()):
                break
            assert process.poll() is None, log.read_text()
            time.sleep(0.1)
        assert found, log.read_text()
        yield found[0]
    finally:
        process.terminate()
        process.wait()


class Lab:
    """One browser tab on the server."""

    def __init__(self, browser, address, folder, **options):
        self.address, self.lessons = address, folder / "lessons"
        self.root, self.token = re.fullmatch(r"(http://[^/]+)/.*token=(\w+)", address).groups()
        options = {"viewport": {"width": 1200, "height": 1100}} | options
        self.context = browser.new_context(**options)
        self.page = self.context.new_page()
        self.script_errors = []
        self.page.on("pageerror", lambda error: self.script_errors.append(error.stack or ""))

    def close(self):
        self.stop_kernels()
        self.context.close()

    def stop_kernels(self):
        api, headers = f"{self.root}/api/sessions", {"Authorization": f"token {self.token}"}
        for session in self.context.request.get(api, headers=headers).json():
            self.context.request.delete(f"{api}/{session['id']}", headers=headers)

    def command(self, name, **arguments):
        run = "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }"
        self.page.evaluate(run, [name, arguments])

    def open(self, name):
        self.page.goto(f"{self.root}/lab/tree/{name}?reset&token={self.token}")
        self.page.wait_for_function(
            """name => {
                const panel = window.jupyterapp?.shell.currentWidget;
                return panel?.context?.path === name
                    && panel.sessionContext.session?.kernel?.status === "idle";
            }""",
            arg=name,
            timeout=PATIENCE_MS,
        )
        expect(self.page.locator("#jupyterlab-splash")).to_have_count(0)

    def start(self, name, button="▶ Start", stored="img"):
        """Open a notebook, see what it stored, press its button, and see every table come alive."""
        page = self.page
        self.open(name)
        expect(page.locator(f".jp-OutputArea {stored}").first).to_be_attached()
        page.get_by_role("button", name=button).click()
        expect(page.get_by_role("button", name="Ready")).to_be_attached(timeout=PATIENCE_MS)
        tables = sum(OURS in output.get("metadata", {}) for output in outputs(LESSONS / name))
        expect(page.locator('.sol-host:has(> [data-live="true"])')).to_have_count(tables)
        faults = page.locator('[data-mime-type$="stderr"], [data-mime-type$="error"]')
        expect(faults).to_have_count(0)

    def run_all(self):
        self.command("notebook:run-all-cells")

    def run(self, *cells):
        """Run these cells, after the usual import, in a new notebook."""
        name = f"scratch-{len(list(self.lessons.iterdir()))}.ipynb"
        sources = ["import solitaire as sol", *cells]
        kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
        notebook = nbformat.v4.new_notebook(
            cells=[nbformat.v4.new_code_cell(source) for source in sources], metadata=kernel
        )
        nbformat.write(notebook, self.lessons / name)
        self.open(name)
        self.run_all()
        return name

    def run_again(self, cell):
        self.page.evaluate("i => jupyterapp.shell.currentWidget.content.activeCellIndex = i", cell)
        self.command("notebook:run-cell")

    def ask(self, code):
        """What some code prints in the notebook's kernel."""
        return self.page.evaluate(
            """async code => {
                const { kernel } = jupyterapp.shell.currentWidget.sessionContext.session;
                const request = kernel.requestExecute({ code, store_history: false });
                let printed = "";
                request.onIOPub = ({content}) => (printed += content.text ?? content.evalue ?? "");
                await request.done;
                return printed.trim();
            }""",
            code,
        )

    def board(self, index=0):
        return LiveBoard(self.page, self.page.locator(".sol-felt").nth(index))


class LiveBoard:
    """One of the kit's widgets, handled as a player would handle it."""

    def __init__(self, page, box):
        self.page, self.box = page, box
        self.status, self.table = box.locator(".sol-status"), box.locator(".sol-table")

    def card(self, code):
        return self.box.locator(f'[data-card="{code}"]')

    def press(self, *path):
        """Press a button, or a menu and then a button in it."""
        for words in path:
            self.box.get_by_role("button", name=words, exact=True).click()

    def settle(self):
        """Wait until the table is in sight and neither the page nor a card is moving."""
        self.table.evaluate("table => table.scrollIntoView({block: 'nearest'})")
        self.table.element_handle().wait_for_element_state("stable")
        self.table.evaluate(
            "table => Promise.allSettled(table.getAnimations({subtree: true}).map(a => a.finished))"
        )

    def point(self, what):
        """A point on a card's visible strip, or on the end of a pile."""
        is_card = re.fullmatch("[2-9ATJQK][CDHS]", what)
        places = self.card(what) if is_card else self.box.locator(f'[data-pile="{what}"]')
        box = max((place.bounding_box() for place in places.all()), key=lambda box: box["y"])
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 10

    def click(self, what, times=1):
        self.settle()
        self.page.mouse.click(*self.point(what), click_count=times)

    def drag(self, code, pile, drop=True):
        self.settle()
        start, end = self.point(code), self.point(str(pile))
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(end[0], end[1] + 4, steps=4)
        if drop:
            self.page.mouse.up()

    def make(self, move):
        """Make a move such as "8C>5" with the mouse, and wait for the board's answer."""
        code, _, pile = str(move).replace(">F", ">hearts").partition(">")
        self.answered(lambda: self.drag(code, pile) if pile else self.click("stock"))

    def answered(self, action):
        serial = self.box.get_attribute("data-serial")
        action()
        expect(self.box).not_to_have_attribute("data-serial", serial)
