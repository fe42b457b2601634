"""The site's Python, with no browser: links, and a page's tables."""

import json
from urllib.parse import urlencode

import pytest

import solitaire as sol
from solitaire.game.links import MAX_LINK, read_link, write_link
from solitaire.hosts.site import Host
from solitaire.practice.learners import use_learners

BOARD, DAILY, TRAINER, PROGRESS, TEACH = (
    f"import solitaire as sol\nsol.{call}"
    for call in ("play('russian', 44)", "daily()", "train()", "progress()", "teach()")
)
LEAPFROG = sol.RUSSIAN.but(build=lambda card, onto: onto.rank - card.rank == 2, name="A & B?")
TYPED = sol.few_cards("yukon", "8S", "<QC> 7H 2C", "")


DATABASE = {}  # The browser's, which all its tabs share.


@pytest.fixture(autouse=True)
def _a_new_browser():
    DATABASE.clear()
    yield
    use_learners(None)


class Page:
    """It stands in for web/site/. Only the page that was opened last can be used."""

    def __init__(self, link, source=BOARD, memo=""):
        self.news, self.is_busy = [], []
        self.host = Host("https://example.org/", self.hear, self.is_busy.append)
        self.host.take_changes(json.dumps(DATABASE))
        self.problem = self.host.open(0, source, '{"room": [390, 520]}', link, memo)

    def hear(self, text, is_urgent):
        self.news.append(json.loads(text) | {"is_urgent": is_urgent})

    def send(self, part=0, **message):
        self.host.handle(0, part, json.dumps(message))
        DATABASE.update(json.loads(self.host.give_changes())["files"])
        return self.news[-1]["screen"]

    def reloaded(self):
        return Page(self.news[-1]["ending"][1:], memo=self.news[-1]["memo"])

    @property
    def moves(self):
        return self.news[-1]["screen"]["moves"]["cursor"]


@pytest.mark.parametrize(
    "game",
    [
        *(sol.Game(sol.deal(rules, 10**20), 10**20) for rules in (*sol.CATALOG.values(), LEAPFROG)),
        sol.Game(sol.deal(sol.RUSSIAN.but(name="Mine"), 3), 3),
        sol.Game(sol.deal("klondike", 1).play("deal")),
        sol.Game(TYPED),
    ],
    ids=repr,
)
def test_a_link_gives_back_its_table(game):
    assert read_link(write_link(game)).to_text() == game.to_text()


@pytest.mark.parametrize(
    "query",
    [
        "game=russian&deal=1",
        "deal=1",
        "Deal=%231&GAME=Russian+Solitaire",
        "game=russian&amp;deal=1&fbclid=abc&utm_source=mail",
    ],
)
def test_a_link_as_it_may_arrive(query):
    assert write_link(read_link(query)) == "game=russian&deal=1"


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("game=rusian", '"russian"'),
        ("gmae=yukon", '"game"'),
        ("deal=abc", "abc"),
        ("deal=", "deal number"),
        ("deal=1&deal=2", "twice"),
        ("deal=1&moves=8C-5_8C-1", "move 2"),
        ("moves=8C-5", "no deal"),
        ("deal=1&position=AS", "both"),
        ("game=yukon&variant=x", "both"),
        ("position=AS+AS", "A♠"),
        ("variant=format+%3D+99", "newer"),
        (urlencode({"game": "__import__('os').getcwd()"}), "not a game"),
        pytest.param("position=" + "A" * MAX_LINK, "at most", id="too long"),
    ],
)
def test_a_bad_link_names_its_fault_and_leaves_a_board(query, cause):
    page = Page(query)
    assert cause in page.problem and "sol." not in page.problem
    assert page.news[-1]["ending"] == "?game=russian&deal=44"


def test_a_link_with_no_deal_takes_any_deal_of_its_game():
    assert Page("game=yukon").news[-1]["ending"].startswith("?game=yukon&deal=")


def test_the_game_in_progress_goes_on_unless_the_link_names_another():
    Page("game=dnieper&deal=5").send(do="deal")
    assert Page("game=Dnieper&deal=5").moves == Page("").moves == Page("deal=x").moves == 1
    other = Page("game=dnieper&deal=6")
    assert other.moves == 0
    other.send(do="continue")
    assert (other.moves, other.news[-1]["ending"]) == (1, "?game=dnieper&deal=5")


def test_a_game_s_link_brings_it_back_whatever_was_played_since():
    Page("game=dnieper&deal=5").send(do="deal")
    for link, source in (("game=dnieper&deal=1", BOARD), (None, BOARD.replace("russian", "kiev"))):
        page = Page(link, source)
        page.send(do="deal")
        page.send(do="deal")
        assert Page(link, source).moves == 2  # A lesson's board outlasts a reload too.
    assert Page("game=dnieper&deal=5").moves == 1
    assert Page("").news[-1]["ending"] == "?game=dnieper&deal=1"


def test_two_tabs_on_one_deal_each_reload_to_their_own_game():
    one = Page("game=dnieper&deal=5")
    one.send(do="deal")
    other = Page("game=russian&deal=5")
    other.send(do="game", value=2)
    other.send(do="number", value="5")
    for _ in range(2):
        other.send(do="deal")
    assert other.news[-1]["ending"] == one.news[-1]["ending"]
    assert (one.reloaded().moves, other.reloaded().moves) == (1, 2)


def test_a_random_deal_is_still_random_after_a_reload():
    for caption in ("Daily and chosen deals", "Random deals"):  # The first deal is an easy one.
        Page("game=dnieper").reloaded().send(do="deal")
        assert Page("", PROGRESS).news[-1]["screen"]["sheets"][0]["caption"] == caption


def test_practice_keeps_its_game_through_a_reload():
    assert Page("game=yukon", TRAINER).news[-1]["ending"] == "?game=yukon"


def test_the_real_table_outlasts_a_reload():
    source = "import solitaire as sol\nsol.real_table(sol.deal('russian', 1))"
    moved = Page(None, source).send(do="obvious", **{"from": ["2", 5]})
    assert Page(None, source).news[-1]["screen"]["table"]["targets"] == moved["table"]["targets"]


def test_a_workshop_s_variant_is_sent_as_a_link():
    page = Page(None, "import solitaire as sol\nsol.workshop('yukon', 7)")
    page.send(do="name", value="Ours")
    address, _, query = page.send(part=1, do="link")["reply"]["file"]["text"].partition("?")
    game = read_link(query)
    assert address == "https://example.org/play/"
    assert (game.start, game.start.rules.name) == (sol.deal("yukon", 7), "Ours")


def test_the_worker_is_told_when_long_work_begins_and_ends():
    page = Page("game=russian&deal=1")
    page.send(do="hint")
    assert page.news[1]["is_urgent"] and not page.news[-1]["is_urgent"]
    assert page.is_busy == [True, False]


def test_the_daily_deal_follows_a_link_and_its_result_links_back():
    page = Page("game=yukon&fbclid=1", DAILY)
    line = page.send(do="share")["reply"]["file"]["text"]
    assert "Yukon" in line and line.endswith(" https://example.org/daily/?game=yukon")
    assert page.news[-1]["ending"] == "?game=yukon"


def test_a_set_travels_as_a_link_which_stays_until_the_set_is_left():
    teacher = Page("game=dnieper", TRAINER)
    teacher.send(do="pick")
    page = Page("", TEACH)
    page.send(do="Hand out")
    address, _, link = page.send(do="copy")["reply"]["file"]["text"].partition("#")
    student = Page(link, TRAINER)
    assert address == "https://example.org/practice/"
    assert (
        student.news[-1]["screen"]["table"]["spots"] == teacher.news[-1]["screen"]["table"]["spots"]
    )
    assert student.news[-1]["ending"] == f"#{link}"
    student.send(do="new learner", value="Ann")
    student = Page(link, TRAINER, student.news[-1]["memo"])  # A reload.
    assert student.news[-1]["screen"]["heading"].startswith("Ann")
    student.send(do="leave")
    assert student.news[-1]["ending"].startswith("?game=")


@pytest.mark.parametrize(
    ("link", "source", "cause"),
    [
        ("set=eNolT0Fu", TRAINER, "cut short"),
        ("game=klondike", TRAINER, "Dnieper"),
        ("game=double-yukon", DAILY, "Wasp"),
        ("game=rusian", DAILY, '"russian"'),
    ],
)
def test_a_bad_link_to_practice_or_the_daily_deal_leaves_the_usual_table(link, source, cause):
    page = Page(link, source)
    usual = "Yukon" if source == TRAINER else "Russian"
    assert cause in page.problem and usual in page.news[-1]["screen"]["heading"]


@pytest.mark.parametrize("source", [DAILY, TRAINER, PROGRESS])
@pytest.mark.parametrize("link", ["", "deal=5", "game=rusian"])
def test_only_the_play_page_goes_on_with_the_game_in_progress(link, source):
    heading = Page("", source).news[-1]["screen"]["heading"]
    Page("game=dnieper&deal=5").send(do="deal")
    assert Page(link, source).news[-1]["screen"]["heading"] == heading != ""


@pytest.mark.parametrize("key", ["yukon", "russian-cell", "double-yukon"])
def test_a_link_to_this_moment_opens_it_and_takes_no_game_away(key):
    game = sol.players.play_out(sol.deal(key, 5), sol.players.random)
    game.go_to(30)
    own = Page(f"game={key}&deal=5")
    card = next(iter(own.news[-1]["screen"]["table"]["obvious"])).split()
    own.send(do="obvious", **{"from": [card[0], int(card[1])]})
    friend = Page(write_link(game, with_moves=True))
    assert friend.moves == friend.reloaded().moves == len(game.moves) > 5
    link = friend.send(do="moment")["reply"]["file"]["text"]
    assert read_link(link.partition("?")[2]).position == game.position
    assert Page(f"game={key}&deal=5").moves == own.moves > 0


def test_only_a_newcomer_gets_the_page_s_own_deal_and_then_the_game_that_was_chosen():
    page = Page("")
    assert page.news[-1]["ending"] == "?game=russian&deal=44"
    page.send(do="game", value=2)
    assert Page("").news[-1]["ending"].startswith("?game=dnieper&deal=")
