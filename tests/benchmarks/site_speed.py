"""How soon the site shows, comes alive and answers, and how much it downloads.

uv run --group dev python -m tests.benchmarks.site_speed [BUILT_SITE]
"""

import gzip
import os
import sys
import tempfile
from functools import partial
from itertools import product
from pathlib import Path
from random import Random
from statistics import median

import solitaire as sol
from solitaire.game.links import write_link
from tests.browser.lab import chromium
from tests.site.visitor import LAPTOP, Tab, build, served

RUNS = 5
PAGES = ("", "02-move-anything/", "play/?game=russian&deal=1", "practice/")
GAMES = ("russian", "yukon", "dnieper", "klondike", "double-yukon")
HELP = (
    ("Help", "Fair advice"),
    ("Help", "Can it be won?"),
    ("Help", "Where did I lose?"),
    ("New game", "Winnable deal (peeks)"),
)

SURVEYS = (
    'winnability("russian", range(1, 10_001)',
    'winnability("yukon", range(1, 101)',
    'winnability("dnieper", range(1, 501)',
    'winnability("klondike", range(1, 51)',
    'win_rate("russian", sol.players.greedy, range(1, 301)',
    'win_rate("yukon", sol.players.expert, range(1, 21)',
)
TIMED = """import hashlib, time
for _ in range(2):
    began = time.perf_counter()
    survey = sol.SURVEY, jobs=1)
    seconds = time.perf_counter() - began
found = hashlib.sha256(repr(survey.rows()).encode()).hexdigest()
"""

# The page notes the times itself, so that Playwright's delays do not count.
STOPWATCH = """
window.times = {};
addEventListener("pointerup", ({timeStamp}) => (times = {let_go: timeStamp}), true);
new MutationObserver(() => {
    const felt = document.querySelector('[data-live="true"]');
    if (!felt) return;
    times.live ??= performance.now();
    const serial = felt.dataset.serial;
    if (serial === window.serial || !felt.querySelector(".sol-stop").hidden) return;
    window.serial = serial;
    requestAnimationFrame(() => setTimeout(() => (times.drawn ??= performance.now())));
}).observe(document, {subtree: true, attributeFilter: ["data-serial"]});
"""
PAINTED = 'performance.getEntriesByName("first-contentful-paint")[0].startTime'


def new_tab(browser, address):
    tab = Tab(browser.new_context(**LAPTOP), address)
    tab.page.add_init_script(STOPWATCH)
    return tab


def answer_ms(tab):
    return tab.page.wait_for_function("times.drawn && times.drawn - times.let_go").json_value()


def report(what, values, unit="ms"):
    print(f"{what}: median {median(values):,.0f} {unit}, worst {max(values):,.0f}, n={len(values)}")


def opening(site, address, path):
    painted, cold, again = [], [], []
    for _ in range(RUNS):
        with chromium() as browser:  # A new browser has nothing cached, and nothing compiled.
            tab = new_tab(browser, address)
            tab.open(path)
            painted.append(tab.page.evaluate(PAINTED))
            cold.append(tab.page.evaluate("times.live"))
            tab.page.wait_for_selector(".offline:not([hidden])", state="attached")
            tab.reload()
            again.append(tab.page.evaluate("times.live"))
    print(f"/{path}")
    report("  first text", painted)
    report("  first live table, cold", cold)
    report("  first live table, on a reload", again)
    print(f"  before the first move, gzipped: {downloaded(site, address, path):.1f} MB")


def megabytes(paths):
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in paths) / 1e6


def downloaded(site, address, path):
    with chromium() as browser:
        tab, asked = Tab(browser.new_context(service_workers="block"), address), set()
        tab.page.context.on("request", lambda request: asked.add(request.url.partition("?")[0]))
        tab.open(path)
    paths = [site / url.removeprefix(address) for url in asked if url.startswith(address)]
    return megabytes(path / "index.html" if path.is_dir() else path for path in paths)


def carelessly_played(name, deal):
    """Up to ten random moves, which leave the solver something to review."""
    game, dice = sol.Game(sol.deal(name, deal), deal), Random(deal)
    while game.cursor < 10 and (moves := game.position.legal_moves()):
        game.play(dice.choice(moves))
    return game


def playing(address):
    with chromium() as browser:
        tab = new_tab(browser, address)
        board = tab.open("play/?game=yukon&deal=3")
        tab.page.wait_for_selector(".offline:not([hidden])", state="attached")
        board.press("More")
        board.answered(board.box.get_by_label("Send safe cards home").click)
        waits = []
        for move in sol.solve(sol.deal("yukon", 3)).moves[:40]:
            board.make(move)
            waits.append(answer_ms(tab))
        report("A move, from letting go to its first frame", waits)

        helps = {path: {} for path in HELP}
        for game, deal in product(GAMES, (1, 2, 3)):
            board = tab.open("play/")
            text = carelessly_played(game, deal).to_text().encode()
            file = {"name": "game.toml", "mimeType": "text/plain", "buffer": text}
            board.answered(partial(board.box.locator('[type="file"]').set_input_files, file))
            for path, waits in helps.items():
                board.press(*path)
                waits[f"{game} {deal}"] = answer_ms(tab)
                assert "went wrong" not in board.status.inner_text()
        for (_, label), waits in helps.items():
            report(f"{label} (slowest on {max(waits, key=waits.get)})", waits.values())


def reviewing(address):
    """Whole games by `random`, the longest that the first deals give."""
    with chromium() as browser:
        tab = new_tab(browser, address)
        for name in ("russian", "yukon", "dnieper"):
            games = (
                sol.players.play_out(sol.deal(name, n), sol.players.random) for n in range(1, 40)
            )
            game = max(games, key=lambda game: min(len(game.moves), 130))
            game.go_to(min(len(game.moves), 130) - 1)
            board = tab.open(f"play/?{write_link(game, with_moves=True)}")
            board.press("Help", "Review my game")
            print(f"Review of {game.cursor} moves of {name}: {answer_ms(tab):,.0f} ms")


def surveying(address):
    """The same cell on the site and in this process. The second run of each is timed."""
    with chromium() as browser:
        tab = new_tab(browser, address)
        tab.open("python/")
        for survey in SURVEYS:
            code = TIMED.replace("SURVEY", survey)
            exec(code, here := {"sol": sol})
            seconds, same = tab.cell().run(f"{code}print(seconds, found)").split(maxsplit=1)
            assert same.strip() == here["found"]
            ratio = float(seconds) / here["seconds"]
            print(f"{survey}: {float(seconds):.2f} s, {ratio:.1f} times the native time")


def main():
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(sys.argv[1]) if sys.argv[1:] else Path(scratch) / "kit"
        if not sys.argv[1:]:
            build(site)
        print(f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}")
        whole = megabytes(path for path in site.rglob("*") if path.is_file())
        print(f"The whole site, gzipped: {whole:.1f} MB")
        with served(site) as address:
            for path in PAGES:
                opening(site, address, path)
            playing(address)
            reviewing(address)
            surveying(address)
        print(f"Load at the end: {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main()
