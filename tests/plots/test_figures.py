"""The still pictures."""

import io
from itertools import combinations, pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from matplotlib.figure import Figure
from PIL import Image

import solitaire as sol
from solitaire.plots.art_file import ART_FILE, art_as_json
from solitaire.scene.fit import HEIGHT, UP_STEP, WIDTH
from solitaire.scene.geometry import scene_of
from tests.strategies import positions

TABLE = sol.deal("russian", 1)
RED = "#d3222a"  # Of the cards.


def gray(picture):
    return np.asarray(Image.open(io.BytesIO(picture.png())).convert("RGBA").convert("L"), dtype=int)


def test_a_position_draws_itself_at_twice_its_shown_size():
    data, metadata = TABLE._repr_mimebundle_()
    assert data["text/plain"] == TABLE.to_text()
    assert gray(sol.draw(TABLE)).shape[1] == pytest.approx(
        2 * metadata["image/png"]["width"], abs=2
    )


def test_tables_share_a_figure():
    figure = Figure()
    left, right = figure.subplots(1, 2)
    assert sol.draw(TABLE, left) is left
    sol.draw(sol.deal("dnieper", 1), right, title="Dnieper")
    figure.savefig(svg := io.StringIO(), format="svg")
    assert svg.getvalue().count(RED) > 50


@pytest.mark.parametrize(
    "layer",
    [
        {"highlight": "AH"},
        {"lift": "AH"},
        {"targets": "AH"},
        {"arrows": "AH>6"},
        {"labels": {"AH": "here", 2: "there"}},
        {"ghosts": True},
        {"counts": True},
        {"title": "Hello"},
    ],
)
def test_each_layer_shows(layer):
    assert sol.draw(TABLE, **layer).png() != sol.draw(TABLE).png()


def test_a_picture_shows_hidden_cards_only_when_asked():
    one, other = (sol.few_cards("russian", f"<{card}> 3S") for card in ("AD", "KC"))
    assert sol.draw(one).png() == sol.draw(other).png()
    assert sol.draw(one, ghosts=True).png() != sol.draw(other, ghosts=True).png()


def test_every_card_of_a_long_column_can_be_told_from_every_other_in_gray():
    column = sol.few_cards(
        "russian", " ".join(rank + suit for suit in "CDHS" for rank in "A23456789TJQK")
    )
    scene, image = scene_of(column), gray(sol.draw(column))
    scale = image.shape[1] / scene.width
    assert UP_STEP * scale / 2 >= 20  # Screen pixels.
    strips = [
        image[round(spot.y * scale) :, round(spot.x * scale) :][
            4 : int(27 * scale), 6 : int(70 * scale)
        ]
        for spot in scene.spots
    ]
    assert min((abs(a - b) > 100).sum() for a, b in combinations(strips, 2)) > 40


def test_a_number_card_has_that_many_pips():
    corners = 4  # A rank and a suit, at the top and at the bottom.
    for rank in range(1, 11):
        picture = sol.draw(sol.few_cards("russian", sol.Card(rank, "hearts").code))
        picture.figure.savefig(svg := io.StringIO(), format="svg")
        assert svg.getvalue().count(RED) == corners + rank


@settings(max_examples=60)
@given(positions())
def test_any_table_fits_its_scene_with_every_corner_showing(position):
    scene = scene_of(position)
    assert all(s.x + WIDTH <= scene.width and s.y + HEIGHT <= scene.height for s in scene.spots)
    for spot, cover in pairwise(scene.spots):
        if spot.pile == cover.pile and spot.pile.isdigit() and spot.face != "back":
            assert cover.y - spot.y >= UP_STEP
    for one, other in combinations(scene.piles, 2):
        assert abs(one.x - other.x) >= WIDTH or abs(one.y - other.y) >= HEIGHT


def test_a_dollar_sign_is_not_a_formula():
    def width(title):
        band = gray(sol.draw(TABLE, title=title))[10:50, 15:-15]
        return np.ptp(np.flatnonzero(band.min(axis=0) < 100))

    assert width("$x$") > 2.5 * width("x")
    assert sol.draw(TABLE, title=r"$\nonsense{$", labels={1: "$^$", "3D": "\u200b"}).png()


def test_an_arrow_onto_a_covered_card_is_crossed():
    assert sol.draw(TABLE, arrows="8C on 8D").png() != sol.draw(TABLE, arrows="8C>5").png()


def test_a_comparison_names_the_moves_that_appear_and_vanish():
    text = repr(sol.compare("russian", "ukrainian", sol.deal("russian", 2)))
    assert "Russian: 6 moves\nNot in Ukrainian: A♠ home" in text
    assert "Not in Russian" not in text
    assert "Not in Ukrainian: A♠" in repr(
        sol.compare("ukrainian", "russian", sol.deal("russian", 2))
    )


@pytest.mark.parametrize(
    ("layer", "message"),
    [
        ({"highlight": "9X"}, "not a card"),
        ({"highlight": "9D"}, "not in sight"),
        ({"arrows": "KH>1"}, "not in sight"),
        ({"arrows": "3S>4"}, "no column 4"),
        ({"labels": {0: "x"}}, "no column 0"),
        ({"ax": "left"}, "one matplotlib Axes"),
    ],
)
def test_a_bad_layer_is_named(layer, message):
    with pytest.raises(sol.SolitaireError, match=message):
        sol.draw(sol.few_cards("russian", "<KH> 3S"), **layer)


def test_the_boards_card_art_is_what_matplotlib_draws():
    # To mend this: python -m solitaire.plots.art_file, and then npm run build in web/.
    assert ART_FILE.read_text(encoding="utf-8") == art_as_json()
