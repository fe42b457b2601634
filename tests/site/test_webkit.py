"""A short walk in WebKit, the engine of Safari. It needs Debian's webkit2gtk-driver and xvfb."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import suppress
from urllib.request import Request, urlopen

import pytest

import solitaire as sol
from tests.browser.lab import PATIENCE_MS
from tests.site.visitor import FITS

pytestmark = pytest.mark.browser


class WebKit:
    """The little that is needed of WebDriver."""

    def __init__(self, port):
        self._address = f"http://127.0.0.1:{port}/session"
        wanted = {"alwaysMatch": {"webkitgtk:browserOptions": {"args": ["--automation"]}}}
        self._address += f"/{self.until(lambda: self.ask('', capabilities=wanted))['sessionId']}"

    def ask(self, path, **data):
        with urlopen(
            Request(self._address + path, json.dumps(data).encode()), timeout=60
        ) as answer:
            return json.load(answer)["value"]

    def until(self, look):
        for _ in range(PATIENCE_MS // 100):
            with suppress(OSError):
                if found := look():
                    return found
            time.sleep(0.1)
        raise AssertionError("It never came to that.")

    def run(self, expression):
        return self.ask("/execute/sync", script=f"return {expression}", args=[])

    def wait_for(self, selector):
        self.until(lambda: self.run(f"document.querySelector('{selector}') !== null"))
        self.until(lambda: self.run("document.getAnimations().length === 0"))

    def press(self, *selectors):
        """Tap the first, or drag it to the second."""
        steps = []
        for selector in selectors:
            box = self.run(f"document.querySelector('{selector}').getBoundingClientRect().toJSON()")
            at = {"x": int(box["x"] + box["width"] / 2), "y": int(box["y"] + 8)}
            steps.append({"type": "pointerMove", "duration": 50, **at})
        steps.insert(1, {"type": "pointerDown", "button": 0})
        steps.append({"type": "pointerUp", "button": 0})
        finger = {"type": "pointer", "id": "finger", "parameters": {"pointerType": "touch"}}
        self.ask("/actions", actions=[finger | {"actions": steps}])


@pytest.fixture
def webkit(tmp_path):
    if not (shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            "This needs WebKitWebDriver and Xvfb."
        )
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    command = [
        "xvfb-run",
        "-a",
        "-s",
        "-screen 0 1400x1000x24",
        "WebKitWebDriver",
        f"--port={port}",
    ]
    with (tmp_path / "webkit.log").open("w") as log:
        driver = subprocess.Popen(command, stdout=log, stderr=log, start_new_session=True)
    try:
        yield WebKit(port)
    finally:
        os.killpg(driver.pid, signal.SIGTERM)
        driver.wait()


@pytest.mark.slow
def test_a_tap_a_drag_and_a_reload(webkit, address):
    webkit.ask("/window/rect", width=480, height=760)
    webkit.ask("/url", url=f"{address}play/?game=russian&deal=1")
    webkit.wait_for('[data-live="true"]')
    assert webkit.run(f"({FITS})()") == []
    webkit.press('[data-card="8C"]')
    webkit.wait_for('[data-card="8C"][data-pile="5"]')
    webkit.wait_for(".notice button")  # It says how to keep the record in Safari.
    webkit.press(".notice button")
    webkit.press('[data-card="AH"]', '[data-card="2H"]')
    webkit.wait_for('[data-card="AH"][data-pile="6"]')

    webkit.ask("/refresh")
    webkit.ask("/window/rect", width=844, height=420)
    webkit.wait_for('.sol-sideways[data-live="true"] [data-card="AH"][data-pile="6"]')
    assert webkit.run(f"({FITS})()") == []


def test_a_cell_runs_on_the_compiled_solver_and_can_be_stopped(webkit, address):
    def output():
        return webkit.run("document.querySelector('.sol-output').textContent")

    webkit.ask("/url", url=f"{address}python/")
    webkit.wait_for(".cm-content")
    code = "print(sol.solve(sol.deal('yukon', 1)).positions, sol.solver.budget.costs().interactive)"
    webkit.run("document.querySelector('.cm-content').focus()")
    webkit.run(f"document.execCommand('insertText', false, `{code}; any(0 for _ in iter(int, 1))`)")
    webkit.press(".run")
    assert webkit.until(output) == f"{sol.solve(sol.deal('yukon', 1)).positions} 1000000\n"
    webkit.press(".run")
    webkit.until(lambda: "Line 1: Stopped" in output())
