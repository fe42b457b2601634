"""The checks of the exercises."""

from fractions import Fraction

import pytest

import solitaire as sol
from solitaire.activities.stories.search_tree import SearchTree
from solitaire.lessons.exercises import EXERCISES
from tests.course.reading import cells, run

pytestmark = pytest.mark.filterwarnings("error::solitaire.wording.notes.SolitaireNote")


def cell_with(lesson, words):
    (source,) = [cell.source for cell in cells(lesson, "code") if words in cell.source]
    return source


def lessons_search(pop="pop()"):
    return run(cell_with("07-could-it-be-won", "def search").replace("pop()", pop) + "\nsearch", {})


def count_by_search(limit):
    return lambda table: len(lessons_search()(table, True, limit)[1])


def count_by_recursion(table, seen=None):
    seen = seen or {table}
    for after in map(table.play, table.legal_moves()):
        if after not in seen:
            seen.add(after)
            count_by_recursion(after, seen)
    return len(seen)


def odd_or_nothing(card, onto):
    if card.suit == onto.suit and card.rank in range(onto.rank - 1, 0, -2):
        return True


@pytest.mark.parametrize(
    ("exercise", "answer", "reason"),
    [
        ("cards in column 5", 5, "at card 28"),
        ("face down cards", 24, "Add up all seven"),
        ("deals from the stock", 3, "leave 3 cards over"),
        ("yukon from russian", sol.RUSSIAN.but(build="color"), "Building in yours"),
        ("kiev from dnieper", sol.DNIEPER.but(wrap=False), "Take-back in yours"),
        ("make it legal", sol.RUSSIAN.but(wrap=True), "4♦ cannot go on 3♦"),
        ("two moves deep", 1, "count a set"),
        ("count positions", lambda table: 1, "Count the start too"),
        ("count positions", count_by_search(300), "no limit"),
        ("count positions", count_by_search(10**6), "stop at a win"),
        ("count positions", lambda table: {table}, "len("),
        ("games needed", (1, 238), "comma"),
        ("games needed", float("nan"), "not one"),
        ("no ace showing", 0.03, "cannot share a place"),
        ("no ace showing", 0.1162, "all four face up"),
        ("no ace showing", 0.8838, "at least one"),
        ("no ace showing", 2.2, "percentage"),
        ("no ace showing", 0, "All four"),
        ("make it legal", sol.YUKON.but(direction="up-or-down"), "One rule"),
        ("a harder yukon", sol.GAMES["alaska"], "more freedom away"),
        ("a harder yukon", sol.KLONDIKE, "layout"),
        ("odd steps", lambda a, b: a.suit == b.suit and (b.rank - a.rank) % 2, "allows 2♣ on A♣"),
        ("odd steps", lambda a, b: odd_or_nothing(b, a), "allows 2♣ on A♣"),
        ("a game of my own", sol.RUSSIAN.but(spaces="any"), "name"),
        ("a game of my own", sol.RUSSIAN.but(spaces="any", name="yukon"), "name"),
        ("a game of my own", sol.RUSSIAN.but(groups="none", spaces="none", name="No"), "no win"),
        ("first winnable deal", 33, "an earlier one"),
        ("no ace showing", (21 / 52) ** 4, "cannot share a place"),
        ("games needed", 30, "more games"),
        ("a dnieper player", sol.players.random, "won 0 of 30"),
        ("a harder yukon", sol.YUKON, "more freedom away"),
        ("odd steps", lambda card, onto: card.suit == onto.suit, "allows 2♣ on A♣"),
        ("a game of my own", sol.RUSSIAN.but(direction="up-or-down"), "that is Alaska"),
        ("odd steps", lambda card, onto: card.value, "AttributeError"),
    ],
)
def test_a_wrong_answer_is_explained(exercise, answer, reason):
    feedback = sol.lessons.check(exercise, answer)
    assert feedback.verdict == "Not yet"
    assert reason in feedback.words


@pytest.mark.parametrize("exercise", EXERCISES)
def test_an_answer_of_the_wrong_kind_is_explained(exercise):
    feedback = sol.lessons.check(exercise, "perhaps")
    assert feedback.verdict == "Not yet"
    assert "raised" not in feedback.words


@pytest.mark.parametrize(
    ("exercise", "answer"),
    [
        ("cards in column 5", " 9 "),
        ("face down cards", 21.0),
        ("deals from the stock", "4"),
        ("yukon from russian", sol.RUSSIAN.but(build=sol.YUKON.fits)),
        ("kiev from dnieper", sol.DNIEPER.but(build=sol.RUSSIAN.fits, take_back=False)),
        ("make it legal", sol.RUSSIAN.but(build=lambda a, b: a.suit == b.suit, name="Loose")),
        ("count positions", count_by_recursion),
        ("first winnable deal", "#16"),
        ("first winnable deal", 16.0),
        *[
            ("no ace showing", chance)
            for chance in (0.02, 0.022, "2.2%", "1 in 45", Fraction(1, 45))
        ],
        *[("games needed", games) for games in (1200, "1,238", 1237.9)],
        ("a dnieper player", lambda view: str(sol.players.greedy(view))),
        ("a harder yukon", sol.YUKON.but(foundations="suits")),
        ("a harder yukon", sol.YUKON.but(build="suit", spaces="any")),
        ("odd steps", odd_or_nothing),
        ("odd steps", sol.RUSSIAN.but(build=odd_or_nothing)),
        ("a game of my own", sol.RUSSIAN.but(spaces="any", name="My variant")),
        ("a game of my own", sol.RUSSIAN.but(spaces="none", name="No room")),
        ("a game of my own", sol.POCKET.but(wrap=True, name="Tiny")),
    ],
)
def test_an_unusual_right_answer_is_accepted(exercise, answer):
    feedback = sol.lessons.check(exercise, answer)
    assert feedback.right, feedback


REMEMBERING = {
    "the size of a default": """
def count(table, seen=set()):
    seen.add(table)
    for after in map(table.play, table.legal_moves()):
        if after not in seen:
            count(after, seen)
    return len(seen)""",
    "a sum with a default": """
def count(table, seen=set()):
    if table in seen:
        return 0
    seen.add(table)
    return 1 + sum(count(table.play(move), seen) for move in table.legal_moves())""",
    "a set outside": """
seen = set()
def count(table):
    seen.add(table)
    for after in map(table.play, table.legal_moves()):
        if after not in seen:
            count(after)
    return len(seen)""",
}


@pytest.mark.parametrize("kind", REMEMBERING)
def test_a_count_that_remembers_earlier_calls_is_told_so(kind):
    count = run(REMEMBERING[kind] + "\ncount", {})
    for _ in range(2 if "default" in kind else 1):
        feedback = sol.lessons.check("count positions", count)
        assert feedback.verdict == "Not yet" and "seen=None" in feedback.words


def test_a_stopped_run_is_not_graded():
    last = sol.deal("dnieper", 29).view()

    def stopped_near_the_end(view):
        if view.columns == last.columns:
            raise KeyboardInterrupt
        return sol.players.greedy(view)

    assert sol.lessons.check("a dnieper player", stopped_near_the_end).verdict == "Stopped"


@pytest.mark.parametrize("remember", [False, True])
@pytest.mark.parametrize("pop", ["pop()", "pop(0)"])
def test_the_search_tree_is_the_search(pop, remember):
    _, trail = lessons_search(pop)(sol.deal(sol.POCKET, 31), remember)
    tree = SearchTree(trail)
    for index, (parent, _) in enumerate(trail[1:], 1):
        assert trail[tree.parents[index]][1] is parent
        assert tree.points[index][0] == tree.points[tree.parents[index]][0] + 1
    # No two marks share a place, and no branches cross.
    assert len(set(tree.points)) == len(trail)
    marks = sorted(
        (point, tree.points[up]) for point, up in zip(tree.points, tree.parents, strict=True)
    )
    assert [above for _, above in marks] == sorted(above for _, above in marks)
