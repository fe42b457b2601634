"""What the site keeps in a browser, and what it does when it cannot start."""

import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.activities.hands import line
from tests.browser.lab import PATIENCE_MS
from tests.site.visitor import LAPTOP, served

pytestmark = pytest.mark.browser

RELEASED = Path(__file__).parents[1] / "data/format-1-folder"
STORE_AS_RELEASED = """async (files) => {
    const { "record.jsonl": record, ...small } = files;
    for (const name in small) localStorage[`yukon-solitaire file ${name}`] = small[name];
    const opening = indexedDB.open("yukon-solitaire");
    opening.onupgradeneeded = () =>
        opening.result.createObjectStore("files").put(record, "record.jsonl");
    await new Promise((done) => (opening.onsuccess = done));
    opening.result.close();
}"""
EVERYTHING_STORED = """async () => {
    const answer = (asked) => new Promise((done) => (asked.onsuccess = () => done(asked.result)));
    const stored = [...Object.values(localStorage), ...Object.values(sessionStorage)];
    for (const { name } of await indexedDB.databases()) {
        if (!name.includes("class-b")) {
            const database = await answer(indexedDB.open(name));
            const files = database.transaction("files").objectStore("files");
            stored.push(...(await answer(files.getAll())));
        }
    }
    return stored.join();
}"""


def test_two_sites_take_over_the_released_storage_and_then_stay_apart(visit, site, tmp_path):
    for name in ("class-a", "class-b"):
        shutil.copytree(site, tmp_path / name)
    with served(tmp_path / "class-a") as address:
        tab = visit(at=address, **LAPTOP)
        tab.page.goto(f"{address}sw.js")
        tab.page.evaluate(STORE_AS_RELEASED, {f.name: f.read_text() for f in RELEASED.iterdir()})
        board = tab.open("play/")
        expect(board.status).to_contain_text("Yukon, deal 7")
        expect(tab.page.locator(".lessons .done").first).to_have_text("2 of 3")
        board.make("5H>6")

        other = visit(beside=tab, at=address.replace("class-a", "class-b"))
        expect(other.open("play/").status).to_contain_text("after 1 move")

        progress = tab.open("progress/")
        progress.press("Your record", "Erase…", "Erase it")
        expect(progress.status).to_contain_text("erased")
        assert "format" not in tab.page.evaluate(EVERYTHING_STORED)
        tab.page.go_back()
        expect(tab.awake().box.locator(".sol-chip")).to_have_count(0)
        expect(other.reload().status).to_contain_text("after 1 move")


def test_back_brings_a_game_back_and_your_games_lists_them_all(visit):
    tab = visit(**LAPTOP)
    tab.open("play/?game=russian&deal=44").make("TD>3")
    tab.open("play/?game=dnieper&deal=1").make("deal")
    tab.page.go_back()
    board = tab.awake()
    board.expect_card("TD", 3)
    board.press("New game", "Your games")
    board.box.get_by_role("button", name="Dnieper, deal 1").click()
    expect(board.status).to_contain_text("Dnieper, deal 1. You are back, after 1 move")


def test_the_record_downloads_while_the_kit_s_players_are_still_comparing(visit, tmp_path):
    games = (line("game", "Yukon", "lost", deal=str(n), format=1) for n in range(100, 130))
    (tmp_path / "games.jsonl").write_text("".join(games))
    tab = visit(**LAPTOP)
    progress = tab.open("progress/")
    progress.box.locator('[type="file"]').set_input_files(tmp_path / "games.jsonl")
    for label in ("Download", "Download to hand in"):
        expect(progress.box.get_by_role("button", name="Stop")).to_be_visible()
        progress.press("Your record")
        progress.box.get_by_label("Add all my games").check()
        progress.box.get_by_label("Your name").fill("Ann")
        with tab.page.expect_download() as download:
            progress.press(label)
        lines = map(json.loads, download.value.path().read_text().splitlines())
        assert sum("id" in each for each in lines) == 30
        expect(progress.status).to_contain_text(download.value.suggested_filename)
        progress = tab.reload()


@pytest.mark.parametrize("fault", ["cut off", "wrong type"])
def test_a_python_that_cannot_start_says_so_and_can_be_tried_again(fault, visit, site):
    wasm = next(site.rglob("*.wasm")).read_bytes()
    answer = {"body": wasm[:100_000], "content_type": "application/wasm"}
    if fault == "wrong type":
        answer = {"body": wasm, "content_type": "text/plain"}
    tab = visit(**LAPTOP)
    tab.page.context.route("**/*.wasm", lambda route: route.fulfill(**answer))
    tab.page.goto(f"{tab.address}play/")
    expect(tab.page.locator(".sol-status")).to_contain_text("could not start", timeout=PATIENCE_MS)
    tab.page.context.unroute("**/*.wasm")
    tab.errors.clear()
    with tab.page.expect_navigation():
        tab.page.get_by_role("button", name="Try again").click()
    tab.awake()
