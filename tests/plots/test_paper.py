"""Worksheets and rules cards on paper."""

import io
import re
from pathlib import Path

import matplotlib as mpl
import numpy as np
import pytest
from PIL import Image

import solitaire as sol
from solitaire.plots.paper import MARGIN, paper_named
from solitaire.plots.rules_card import rules_page
from solitaire.wording.notes import SolitaireNote

SAMPLE = Path(__file__).parents[1] / "data/format-1-set.toml"
SIZES = {"A4": (595, 842), "Letter": (612, 792)}


def pages_of(pdf):
    """Each page's size in points."""
    boxes = re.findall(rb"/MediaBox \[ 0 0 ([\d.]+) ([\d.]+) \]", pdf.read_bytes())
    return [(round(float(width)), round(float(height))) for width, height in boxes]


def pixels(picture):
    file = io.BytesIO()
    picture.save(file)
    return np.asarray(Image.open(file).convert("RGB"))


def prints_well(picture):
    """It has ink, no color, and white margins."""
    image = pixels(picture).copy()
    has_ink, is_gray = image.min() < 50, (image == image[..., :1]).all()
    image[92:-92, 92:-92] = 255  # Nearly half an inch.
    return has_ink and is_gray and (image == 255).all()


def words(sheet, number):
    return " ".join(sheet.page(number).text.split())


def long_column(first):
    """A task with nearly the whole deck in one column."""
    cards = " ".join(rank + suit for rank in "23456789TJQK" for suit in "CDHS")
    position = f"Partial: yes\n{cards}\n{first}\n:\n:\n:\n:\n:"
    settings = f'answers = "{first} home"\nwhy = "{"W" * 1000}"\nposition = """{position}"""'
    return f"[[puzzle]]\n{settings}\n"


@pytest.mark.parametrize("paper", SIZES)
def test_a_worksheet_is_a_pdf_with_the_key_on_its_own_page(paper, tmp_path):
    sheet = sol.worksheet(SAMPLE, paper=paper.lower())
    sheet.save(tmp_path / "week.pdf")
    assert pages_of(tmp_path / "week.pdf") == [SIZES[paper]] * 2
    assert (sheet.pages, sheet.key_pages) == (1, 1)
    assert "Zoë's class" in words(sheet, 1)
    for answer in ("4♡ on 5♡, then 6♠ on 7♠", "8♢ on 9♠", "8♢ on 9♣", "level 1", "lies on a"):
        assert answer in words(sheet, 2)
        assert answer not in words(sheet, 1)
    assert sol.worksheet(SAMPLE, key=False).key_pages == 0


@pytest.mark.parametrize("paper", SIZES)
def test_long_columns_and_long_words_stay_on_white_pages(paper):
    tasks = sol.practice.PuzzleSet.from_text("".join(map(long_column, ("AC", "AD", "AH", "AS"))))
    with mpl.style.context("dark_background"):
        sheet = sol.worksheet(tasks, r"$\oops$ " * 12, paper=paper)
        assert sheet.pages > 1 and sheet.key_pages > 1
        assert prints_well(sheet.page(1)) and prints_well(sheet.page(sheet.pages + 1))


def test_a_page_shows_each_suit_and_no_hidden_card():
    def page(column):
        return pixels(
            sol.worksheet(sol.puzzle(f"Partial: yes\n3S\n{column}", "put 2S on 3S")).page(1)
        )

    assert (page("<9D> 2S 7H") == page("<KC> 2S 7H")).all()
    assert len({page(f"<9D> 2S 7{suit}").tobytes() for suit in "CDHS"}) == 4


def test_it_takes_puzzles_drills_and_single_tasks():
    drill = sol.find_every_move(sol.deal("russian", 1))
    sheet = sol.worksheet([sol.practice.load_set(SAMPLE)[1], drill], "Mixed")
    assert "2. Russian" in words(sheet, 1)
    assert all(move in words(sheet, 2) for move in ("8♣ on 9♣", "A♡ on 2♡", "9♣ on 10♣"))
    assert set(sheet._repr_mimebundle_()[0]) == {"image/png", "text/plain"}


def test_an_answer_that_needs_a_hidden_card_is_pointed_out():
    blind = sol.puzzle("Partial: yes\n3S\n<AS> 2S", "send AS home")
    with pytest.warns(SolitaireNote, match="puzzle 1"):
        sol.worksheet(blind)


def test_letters_that_the_font_lacks_are_pointed_out(tmp_path):
    with pytest.warns(SolitaireNote, match="一"):
        sol.worksheet(SAMPLE, "一", key=False).save(tmp_path / "week.pdf")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: sol.worksheet([]), "at least one"),
        (lambda: sol.worksheet([sol.practice.load_set(SAMPLE)[0]] * 101), "100"),
        (
            lambda: sol.worksheet([sol.practice.load_set(SAMPLE)[0], sol.deal("yukon", 1)]),
            "Puzzle 2",
        ),
        (lambda: sol.worksheet("no-such-set.toml"), "no-such-set"),
        (lambda: sol.worksheet(SAMPLE, paper="A3"), "Letter"),
        (lambda: sol.worksheet(SAMPLE).save("week.png"), "pdf"),
        (lambda: sol.worksheet(SAMPLE).page(3), "2 pages"),
    ],
)
def test_what_cannot_be_printed(call, cause):
    with pytest.raises(sol.SolitaireError, match=cause):
        call()


def test_a_rules_card_is_one_page(tmp_path):
    sol.rules_card("dnieper", paper="Letter").save(tmp_path / "card.PDF")
    assert pages_of(tmp_path / "card.PDF") == [SIZES["Letter"]]


def test_every_rules_card_fits_its_page():
    crowded = sol.CATALOG["hawaiian"].but(cells=3, name=r"$\oops$ " + "long name " * 9)
    for rules in (*sol.CATALOG.values(), crowded):
        page = rules_page(rules, paper_named("Letter"))  # It is the shorter paper.
        assert page.height <= 792 - 2 * MARGIN, rules.name
        right = max(shape.path.vertices[:, 0].max() for shape in page.shapes)
        assert right <= page.width + 1, rules.name
