"""The card table under a finger."""

import json
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect

import solitaire as sol
from solitaire.game.links import write_link
from tests.activities.hands import line
from tests.site.visitor import FITS, LAPTOP, PHONE, link_to

pytestmark = pytest.mark.browser

DEAL_1 = "play/?game=russian&deal=1"
LONG = "2C 3C 4C 5C 6C 7C 8C 9C TC JC QC 2D 3D 4D 5D 6D 7D 8D 9D TD JD QD"


class Finger:
    def __init__(self, page):
        self._session = page.context.new_cdp_session(page)

    def __call__(self, kind, *points):
        touches = [{"x": x, "y": y, "id": at} for at, (x, y) in enumerate(points)]
        self._session.send(
            "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches}
        )

    def lift(self, board, code, to):
        board.settle()
        start, end = board.point(code), board.point(to)
        self("Start", start)
        self("Move", ((start[0] + end[0]) / 2, start[1]))
        self("Move", end)
        expect(board.box.locator(".sol-held").first).to_be_attached()
        return end


def test_everything_fits_at_each_size_with_a_long_column_and_advice(visit):
    tab, game = visit(**PHONE), sol.lessons.game("A long column")
    longest = link_to(sol.few_cards("russian", LONG, "KC", "KD", "KH", "KS", "AH 5H", "9S"))
    for path in (longest, f"play/?{write_link(game, with_moves=True)}", "play/?game=triple-yukon"):
        board = tab.open(path)
        if "moves" in path:
            board.press("Help", "Fair advice")
            expect(board.box.locator(".sol-drawer table")).to_be_visible()
        for width, height in ((360, 640), (844, 340), (1366, 660)):
            board.answered(
                lambda w=width, h=height: tab.page.set_viewport_size({"width": w, "height": h})
            )
            board.settle()
            assert tab.page.evaluate(FITS) == []
            card = board.box.locator("[data-card]").first.bounding_box()["width"]
            # Held upright, a phone has a thirteenth of its width for each column, gaps included.
            assert card > (0.85 * width / 13 if "triple" in path and width < height else 32)


def test_a_review_covers_no_control_of_a_phone_on_its_side(visit):
    tab = visit(viewport={"width": 844, "height": 340}, has_touch=True)
    board = tab.open("10-play-better/#review")
    controls = board.box.locator(".sol-toolbar").bounding_box()
    offers = board.box.locator(".sol-offers").bounding_box()
    assert offers["y"] + offers["height"] <= controls["y"] + 1
    assert tab.page.evaluate(FITS) == []


@pytest.mark.parametrize("path", [DEAL_1, "06-traps/#play"])
@pytest.mark.slow
def test_a_move_does_not_restyle_the_cards_that_stay(visit, path):
    """One careless :has() rule would, and a slow phone would then miss frames."""
    tab = visit(**PHONE)
    board, browser = tab.open(path), tab.page.context.browser
    move = sol.deal("russian", 1 if path == DEAL_1 else 16).legal_moves()[0]
    board.settle()
    browser.start_tracing(page=tab.page, categories=["devtools.timeline"])
    board.tap(move)
    board.settle()
    events = json.loads(browser.stop_tracing())["traceEvents"]
    counts = [e["args"].get("elementCount", 0) for e in events if e["name"] == "UpdateLayoutTree"]
    assert 0 < max(counts) < 100  # The table has some 170 elements.


def test_one_tap_two_places_a_hold_and_a_card_that_cannot_move(visit):
    table = sol.few_cards("yukon", "8S", "8C", "<AD> 7H 2C", "<QC> 5D", "6S 4H", "9D")
    tab = visit(**PHONE, is_mobile=True)
    board, finger = tab.open(link_to(table)), Finger(tab.page)
    expect(board.status).to_contain_text("Tap a card")

    finger("Start", board.point("8S"))
    expect(board.box.locator(".sol-lit")).to_have_attribute("data-card", "7H")
    finger("End")
    expect(board.box.locator(".sol-lit, .sol-chip")).to_have_count(0)

    board.touch("5D")
    expect(board.status).to_contain_text("6♠, which is covered")
    board.touch("7H")
    expect(board.box.locator(".sol-lit")).to_have_count(2)
    board.answered(lambda: board.touch("8C"))
    board.expect_card("2C", 2)
    board.expect_card("AD", "diamonds")
    board.answered(lambda: board.touch("8S"))
    board.expect_card("8S", 6)


@pytest.mark.slow
def test_cards_fly_in_order_and_input_does_not_wait_for_them(visit):
    tab = visit(**LAPTOP)
    board = tab.open(
        link_to(sol.few_cards("russian", "<2H> <AH> 3S", "4S", "9D", "<KC> 8D", home="AD"))
    )
    session = tab.page.context.new_cdp_session(tab.page)
    session.send("Animation.enable")
    session.send("Animation.setPlaybackRate", {"playbackRate": 0})
    points = board.point("3S"), board.point("8D")
    board.answered(lambda: tab.page.mouse.click(*points[0]))
    ends = "c => Math.max(...c.getAnimations().map(a => a.effect.getComputedTiming().endTime))"
    landings = [board.card(code).evaluate(ends) for code in ("3S", "AH", "2H")]
    assert landings == sorted(set(landings))
    board.answered(lambda: tab.page.mouse.click(*points[1]))
    board.expect_card("8D", 3)

    calm = visit(**LAPTOP, reduced_motion="reduce")
    calm.open(DEAL_1).make("AH>6")
    assert calm.page.evaluate("document.getAnimations().length") == 0


@pytest.mark.slow
def test_an_interrupted_drag_plays_nothing_and_a_double_tap_deals_once(visit):
    tab = visit(**PHONE, is_mobile=True)
    board, finger, page = tab.open(DEAL_1), Finger(tab.page), tab.page
    for interrupt in (
        lambda _: page.keyboard.press("Escape"),
        lambda at: finger("Start", at, (20, 600)),
        lambda _: page.set_viewport_size({"width": 720, "height": 390}),
        lambda _: finger("Cancel"),
    ):
        at = finger.lift(board, "AH", "6")
        interrupt(at)
        expect(board.box.locator(".sol-held")).to_have_count(0)
        with suppress(Error):  # A canceled touch has no end.
            finger("End")
    board.answered(lambda: board.touch("8C"))
    expect(board.box.locator(".sol-chip")).to_have_text(["Start", "1. 8♣ on 9♣"])

    board = tab.open("play/?game=dnieper&deal=1")
    stock = board.point("stock")
    for _ in range(2):
        finger("Start", stock)
        finger("End")
    board.answered(lambda: board.press("Rules"))
    expect(board.box.locator(".sol-chip")).to_have_count(2)

    # A wide game fits too, so a sideways drag lifts the card and scrolls nothing.
    page.set_viewport_size(PHONE["viewport"])
    board = tab.open("play/?game=double-yukon&deal=1")
    start = sol.deal("double-yukon", 1)
    move = next(m for m in start.legal_moves() if m.to > 0 and len(start.groups_of(m.card)) == 1)
    finger.lift(board, move.card.code, str(move.to))
    finger("End")
    board.expect_card(move.card.code, move.to)


def test_a_newcomer_s_page_installs_and_keeps_its_settings_and_undoes_by_key(visit, address):
    tab = visit(**LAPTOP)
    tab.page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    board = tab.open("play/")
    expect(board.status).to_contain_text("Yukon, deal 144")
    start = sol.deal("yukon", 144)
    assert sol.solve(start).verdict == "won"
    manifest = json.loads(tab.page.request.get(f"{address}manifest.json").text())
    assert all(tab.page.request.get(address + icon["src"]).ok for icon in manifest["icons"])

    move = next(move for move in start.legal_moves() if move.to > 0)
    board.make(move)
    assert tab.page.evaluate("window.asked")
    for keys, after in (("Control+z", "Redo"), ("u", "Redo"), ("Meta+z", None)):
        tab.page.keyboard.press(keys)
        board.expect_card(move.card.code, start.source(move).number)
        if after:
            board.answered(lambda: board.press("Redo"))

    face = """async (card) => (await fetch(card.style.backgroundImage.slice(5, -2))).text()"""
    faces = {board.card("TD").evaluate(face)}
    board.press("More")
    for label in ("Four-color suits", "Large ranks and suits"):
        board.answered(board.box.get_by_label(label).click)
        faces.add(last := board.card("TD").evaluate(face))
    assert len(faces) == 3 and tab.reload().card("TD").evaluate(face) == last


def test_progress_fits_a_phone_with_large_text(visit, tmp_path):
    tab = visit(viewport={"width": 240, "height": 430})  # As a small phone at 150%.
    (tmp_path / "games.jsonl").write_text(line("game", "Ukrainian", "won", format=1, deal="7"))
    progress = tab.open("progress/")
    progress.box.locator('[type="file"]').set_input_files(tmp_path / "games.jsonl")
    expect(progress.box.get_by_role("row", name="Greedy")).to_be_visible()
    assert tab.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert progress.box.evaluate("felt => felt.scrollWidth <= felt.clientWidth")
