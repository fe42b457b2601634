"""How the table feels under a finger: how soon a tap shows, and how smoothly the cards fly.

uv run --group dev python -m tests.benchmarks.table_feel [BUILT_SITE]
"""

import sys
import tempfile
import time
from pathlib import Path

import solitaire as sol
from tests.benchmarks.site_speed import report
from tests.browser.lab import chromium
from tests.site.visitor import PHONE, Tab, Table, build, served

DEAL, LONG_FRAME_MS = 144, 50

# The page notes the times itself, so that Playwright's delays do not count.
STOPWATCH = """
window.taps = [];
window.frames_ms = [];
addEventListener("pointerup", ({ timeStamp }) => requestAnimationFrame(() => {
    if (document.getAnimations().length) setTimeout(() => taps.push(performance.now() - timeStamp));
}));
let last;
(function frame(now) {
    if (last) frames_ms.push(now - last);
    last = document.getAnimations().length ? now : 0;
    requestAnimationFrame(frame);
})();
"""


class UnhurriedTable(Table):
    def touch(self, what):
        super().touch(what)
        time.sleep(0.7)  # Playwright's questions run in the page, and would hold up its frames.


def play(address, slowed):
    with chromium() as browser:
        tab = Tab(browser.new_context(**PHONE, is_mobile=True, service_workers="block"), address)
        tab.page.add_init_script(STOPWATCH)
        board = UnhurriedTable(tab.page, tab.open(f"play/?game=yukon&deal={DEAL}").box)
        session = tab.page.context.new_cdp_session(tab.page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": slowed})
        game = sol.Game(sol.deal("yukon", DEAL))
        while not game.position.is_won:
            move = sol.players.expert(game.position.view())
            board.tap(move)
            game.play(move)
            game.autoplay()
        board.settle()
        taps, frames = tab.page.evaluate("[taps, frames_ms]")
    print(f"With the page's CPU slowed {slowed} times:")
    report("  From a tap to the first frame of the flight", taps)
    report("  A frame in a flight", frames)
    print(f"  Frames over {LONG_FRAME_MS} ms: {sum(ms > LONG_FRAME_MS + 1 for ms in frames)}")


def main():
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(sys.argv[1]) if sys.argv[1:] else Path(scratch) / "kit"
        if not sys.argv[1:]:
            build(site)
        with served(site) as address:
            for slowed in (1, 4):
                play(address, slowed)


if __name__ == "__main__":
    main()
