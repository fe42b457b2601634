"""The lessons, a step at a time."""

import re

import pytest
from playwright.sync_api import expect

import solitaire as sol
from tests.site.visitor import FITS, SMALL_PHONE, some_slow
from tools.website.lessons import read_lessons

pytestmark = pytest.mark.browser
FOR_CARD_PLAYERS = [lesson for lesson in read_lessons() if lesson.path == "cards"]
SHOWN = '.step[data-away="0"]'


def go(tab, words):
    tab.page.locator(".stepping").get_by_role("link", name=words).click()
    return tab.table()


def expect_step(tab, name):
    expect(tab.page.locator(".step:visible")).to_have_id(name)
    expect(tab.page).to_have_url(re.compile(f"#{name}$"))


def test_a_newcomer_learns_the_rule_wins_a_game_and_is_sent_on(visit):
    tab = visit(**SMALL_PHONE)
    table, dots = tab.open(), tab.page.locator(".dots .is-done")
    next_step = tab.page.locator(".stepping > a").last
    for count, moves in enumerate((["7H>2"], ["7H>2"], ["QS>F", "KS>F"]), 1):
        expect(next_step).not_to_have_class(re.compile("is-ready"))
        covered, cover = (
            table.box.locator("[data-card]").nth(at).bounding_box() for at in (-2, -1)
        )
        assert count != 2 or cover["y"] - covered["y"] >= 24  # The least that WCAG allows a finger.
        for move in moves:
            table.tap(move)
        expect(next_step).to_have_class(re.compile("is-ready"))
        expect(dots).to_have_count(count)
        table = go(tab, "Next")

    board = sol.play(sol.POCKET, 240)
    while not board.position.is_won:
        move = sol.players.greedy(board.position.view())
        table.tap(move)
        (game := board.game).play(move)
        game.autoplay()
        board = sol.play(game)
        if table.box.locator(".sol-summary").count():  # The last cards went home by themselves.
            break
    expect(table.box.locator(".sol-summary")).to_contain_text("You won!")
    course = go(tab, "Next").box
    expect(course.get_by_role("link", name="Start here")).to_contain_text("Done")
    course.get_by_role("link", name="Start here").click()
    expect_step(tab, "first-move")
    tab.page.go_back()
    go(tab, "Next: The deal")
    expect_step(tab, "finished")
    expect(tab.page.locator(".lessons .next .title")).to_have_text("The deal")


def test_each_step_has_an_address_and_a_lesson_opens_where_it_was_left(visit):
    tab = visit(**SMALL_PHONE)
    tab.open("04-dnieper/#wrap").tap("KH>2")
    go(tab, "Next")
    expect_step(tab, "space")
    tab.page.go_back()
    expect_step(tab, "wrap")
    tab.table().expect_card("KH", 2)
    go(tab, "Back")
    tab.page.locator(".dots a").last.click()
    expect(tab.page.get_by_role("link", name="Next: Traps")).to_be_visible()  # It needs no Python.
    tab.page.locator(".dots a").nth(1).click()
    tab.table().answered(lambda: tab.table().press("Reset"))  # By now the record has the place.

    # The place is in the record too, so it goes along to another browser.
    tab.page.evaluate("localStorage.clear()")
    tab.open("progress/")
    tab.page.goto(f"{tab.address}04-dnieper/#no-such-step")
    expect_step(tab, "move-first")
    expect(tab.page.locator(".dots .is-done")).to_have_count(1)

    go(tab, "As one page")
    expect(tab.page.locator(".step:visible")).to_have_count(10)
    expect(tab.page.locator("#move-first h2")).to_be_in_viewport()


@pytest.mark.parametrize("lesson", some_slow(FOR_CARD_PLAYERS), ids=lambda lesson: lesson.file)
def test_every_step_fits_a_small_phone_with_its_answer_shown(visit, lesson):
    tab = visit(**SMALL_PHONE, reduced_motion="reduce")
    tab.open(lesson.folder)
    for step, dot in zip(lesson.steps(), tab.page.locator(".dots a").all(), strict=True):
        dot.click()
        expect_step(tab, step.id)
        assert tab.page.evaluate(FITS) == [], step.id
        table = tab.table()
        for button in table.box.locator('[data-look="answer"], button:text("Show me")').all()[-1:]:
            table.answered(button.click)
            assert tab.page.evaluate(FITS) == [], step.id
        shown = tab.page.locator(SHOWN)
        assert shown.evaluate("step => step.scrollHeight <= step.clientHeight"), step.id
