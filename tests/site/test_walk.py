"""Playing on the site, as a visitor would."""

import re
import shutil

import pytest
from playwright.sync_api import expect

import solitaire as sol
from tests.activities.hands import attempts, open_record
from tests.browser.lab import PATIENCE_MS
from tests.site.visitor import LAPTOP, PHONE, served
from tools.website.offline import write_service_worker

pytestmark = pytest.mark.browser
DEAL_1 = "play/?game=russian&deal=1"


@pytest.mark.slow
def test_puzzles_solved_by_touch_in_two_tabs_make_one_record(visit):
    one = visit(**PHONE)
    other = visit(beside=one)
    first, second = one.open(), other.open("#the-rule")
    for table in (first, second):
        table.tap("7H>2")
        expect(table.box).to_have_attribute("data-tone", "good")
    contents = one.open("progress/")
    expect(one.page.locator(".lessons .done").first).to_contain_text("2 of")
    with one.page.expect_download() as download:
        contents.press("Your record", "Download")
    open_record(download.value.path().read_bytes())  # As Jupyter would.
    assert len(attempts()) == 2

    # What one tab erases, the other does not bring back.
    contents.press("Your record", "Erase…", "Erase it")
    expect(one.page.locator(".lessons .done").first).to_contain_text("0 of")
    other.page.get_by_role("link", name="Next", exact=True).click()
    for move in ("QS>F", "KS>F"):
        other.table().tap(move)
    expect(other.page.locator(".dots .is-done")).to_have_count(1)
    one.reload()
    expect(one.page.locator(".lessons .done").first).to_contain_text("1 of")
    contents.box.locator('[type="file"]').set_input_files(download.value.path())
    expect(one.page.locator(".lessons .done").first).to_contain_text("3 of")


@pytest.mark.slow
def test_each_tab_keeps_its_game_through_a_reload(visit):
    one = visit(**LAPTOP)
    board = one.open(DEAL_1)
    board.make("8C>5")
    other = visit(beside=one)
    second = other.open("play/")  # With no link, the game in progress goes on.
    second.expect_card("8C", 5)
    second.press("New game")
    second.box.get_by_label("Deal number").fill("16")
    second.answered(lambda: second.press("Deal"))
    second.make("JH>6")
    expect(other.page).to_have_url(re.compile("deal=16$"))
    other.reload().expect_card("JH", 6)
    one.reload().expect_card("8C", 5)
    board.press("Undo")
    board.expect_card("8C", 2)


def test_a_game_moves_to_jupyter_and_back_as_a_file_and_to_a_friend_as_a_link(visit, tmp_path):
    tab = visit(**LAPTOP)
    board = tab.open(DEAL_1)
    board.table.focus()
    for key in ("2", "Enter", "5"):  # Column 2's last card, to column 5.
        tab.page.keyboard.press(key)
    board.expect_card("8C", 5)
    with tab.page.expect_download() as download:
        board.press("More", "Download")
    assert sol.load_game(download.value.path()).position == sol.deal("russian", 1).play("8C>5")

    variant = sol.YUKON.but(spaces="any", name="Zoë’s <b>game</b>")
    for number, encoding in enumerate(("utf-16", "utf-8-sig"), 7):
        text = sol.Game(sol.deal(variant, number), number).to_text()
        (tmp_path / "game.toml").write_text(text, encoding)
        board.box.locator('[type="file"]').set_input_files(tmp_path / "game.toml")
        expect(board.status).to_contain_text(f"{variant.name}, deal {number}")
    board.press("More", "Copy a link to this deal")
    link = board.box.get_by_label("Text to copy").input_value()
    friend = visit(**PHONE).open(link.removeprefix(tab.address))
    expect(friend.status).to_contain_text(f"{variant.name}, deal 8")


def test_long_work_can_be_stopped_and_the_game_goes_on(visit):
    board = visit(**PHONE).open(DEAL_1)
    board.tap("8C>5")
    board.press("Help", "Fair advice", "Stop")
    expect(board.status).to_have_text("Stopped.")
    board.press("Help", "Fair advice")
    expect(board.box.locator(".sol-drawer table")).to_be_visible(timeout=PATIENCE_MS)
    board.press("Help", "Can it be won?")
    expect(board.box).to_have_attribute("data-tone", "bad")  # Deal 1 cannot be.
    board.press("Undo")
    board.expect_card("8C", 2)


def test_a_bad_link_and_refused_storage_are_told_and_play_goes_on(visit, site):
    tab = visit(**PHONE)
    refusal = """for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
        Object.defineProperty(self, name, {get() { throw new DOMException("Refused"); }});
    }"""
    tab.page.add_init_script(refusal)
    worker = refusal + next(site.rglob("worker-*.js")).read_text(encoding="utf-8")
    answer = {"body": worker, "content_type": "text/javascript"}
    tab.page.context.route("**/worker-*.js", lambda route: route.fulfill(**answer))
    board = tab.open("play/?game=<i>rusian</i>&deal=1")
    notices = tab.page.locator(".notice")
    expect(notices).to_contain_text(["will not store", "<i>rusian</i>"])
    for _ in range(2):
        notices.get_by_role("button").first.click()
    board.tap(move := next(m for m in sol.deal("yukon", 144).legal_moves() if m.to > 0))
    board.expect_card(move.card.code, move.to)


@pytest.mark.slow
def test_a_new_build_replaces_the_old_and_then_it_works_offline(visit, site, tmp_path):
    copy = shutil.copytree(site, tmp_path / "kit")
    with served(copy) as address:
        tab = visit(at=address, service_workers="allow", **LAPTOP)
        tab.open("?page")
        expect(tab.page.locator(".offline")).to_be_visible(timeout=PATIENCE_MS)

        (old,) = copy.glob("assets/kit-*.zip")
        old.rename(old.with_name("kit-new.zip"))
        for page in copy.rglob("index.html"):
            page.write_bytes(page.read_bytes().replace(old.name.encode(), b"kit-new.zip"))
        script = (copy / "sw.js").rename(tmp_path / "sw.js")
        script.write_bytes(script.read_bytes().partition(b"\n")[2])
        write_service_worker(script, copy)
        kept = tab.page.evaluate(
            """async () => {
                const { serviceWorker } = navigator;
                const changed = new Promise((done) => (serviceWorker.oncontrollerchange = done));
                await (await serviceWorker.ready).update();
                await changed;
                const worker = serviceWorker.controller;
                if (worker.state !== "activated") await new Promise((done) => {
                    worker.onstatechange = done;
                });
                const [name] = await caches.keys();
                return (await (await caches.open(name)).keys()).map(({ url }) => url);
            }"""
        )
        assert [url.split("/")[-1] for url in kept if "/kit-" in url] == ["kit-new.zip"]

        # A site above this one must leave its cache alone.
        shutil.copytree(copy, tmp_path, dirs_exist_ok=True)
        above = visit(beside=tab, at=address.removesuffix("kit/"))
        above.open("progress/")
        expect(above.page.locator(".offline")).to_be_visible(timeout=PATIENCE_MS)

    # The server is gone, this page was never opened, and its address lacks a slash.
    board = tab.open(DEAL_1.replace("/", ""))
    board.make("8C>5")
    board.expect_card("8C", 5)
