"""A user's words in any picture: they stay inside it, and a missing letter is pointed out."""

import io
import warnings

import matplotlib as mpl
import numpy as np
import pytest
from matplotlib.figure import Figure
from matplotlib.text import Text
from PIL import Image

import solitaire as sol

TABLE = sol.deal("pocket", 1)


def named(name):
    return sol.POCKET.but(wrap=True, name=name)


def race(name):
    players = {name: sol.players.greedy, f"2{name}": sol.players.random}
    return sol.race(named(name), players, range(1, 5), jobs=1)


def sweep(name):
    return sol.sweep(named(name), "cells", {f"{n}{name}": n for n in range(3)}, [1], jobs=1)


FIGURES = {
    "rates": lambda name: sol.chart(race(name), {f"a {name}": 0.6}, title=name * 3),
    "panels": lambda name: sol.chart([race(name), race("Other")], title=name * 3),
    "race": lambda name: race(name).chart(),
    "running": lambda name: race(name)[0].running_chart(),
    "batches": lambda name: race(name)[0].batches_chart(2),
    "difference": lambda name: race(name).lead.chart(),
    "sweep": lambda name: sweep(name).chart(),
    "ranking": lambda name: sol.what_matters(named(name), [1], jobs=1).chart(),
    "rules card": lambda name: sol.rules_card(named(name)),
    "family tree": lambda name: sol.family_tree(named(name)),
}
TABLES = {
    "title": lambda name: sol.draw(TABLE, title=name),
    "label": lambda name: sol.draw(TABLE, labels={1: name}),
    "side by side": lambda name: sol.side_by_side({name: TABLE}),
    "comparison": lambda name: sol.compare(named(name), "pocket", TABLE),
    "worksheet": lambda name: sol.worksheet(sol.practice.bank("russian")[:1], name).page(1),
}


@pytest.mark.filterwarnings("error")  # matplotlib warns when words leave the axes no room.
@pytest.mark.parametrize("kind", FIGURES)
def test_the_widest_name_stays_inside(kind):
    figure = FIGURES[kind]("W" * 80).figure
    figure.draw_without_rendering()
    box, (width, height) = figure.get_tightbbox(), figure.get_size_inches()
    assert box.x0 >= 0 and box.y0 >= 0 and box.x1 <= width + 1e-9 and box.y1 <= height + 1e-9


def test_a_long_title_keeps_to_the_axes_that_it_is_given():
    left, right = Figure((10, 3)).subplots(1, 2)
    picture = sol.chart(race("Mine"), title="Wide Words " * 20, ax=left)
    (title,) = [text for text in left.findobj(Text) if "Wide" in text.get_text()]
    assert title.get_window_extent().x1 < right.bbox.x0
    assert tuple(picture.figure.get_size_inches()) == (10, 3)


@pytest.mark.parametrize("where", [1, 4, TABLE.columns[-1].uncovered])
def test_a_long_label_stays_on_the_felt(where):
    sol.draw(TABLE, labels={where: "W" * 40}).save(file := io.BytesIO())
    edges = np.asarray(Image.open(file).convert("RGB"))[30:-30, [2, -3]]
    assert (edges == edges[0, 0]).all()


@pytest.mark.parametrize("kind", FIGURES | TABLES)
def test_letters_that_the_font_lacks_get_one_note(kind):
    with pytest.warns(UserWarning) as notes:
        (FIGURES | TABLES)[kind]("纸 Łódź ♠").png()
    (words,) = [str(note.message) for note in notes]
    assert "纸" in words and not {*"Łóź♠"} & {*words}


@pytest.mark.parametrize("ending", ["png", "svg", "pdf"])
def test_saving_gives_the_note_too(ending, tmp_path):
    for picture in (FIGURES["running"]("纸"), FIGURES["rules card"]("纸")):
        with pytest.warns(UserWarning, match="纸") as notes:
            picture.save(tmp_path / f"picture.{ending}")
        assert len(notes) == 1


def test_so_does_drawing_on_given_axes():
    with pytest.warns(UserWarning, match="纸"):
        sol.draw(TABLE, Figure().add_subplot(), title="纸")


def test_a_font_that_the_user_adds_is_counted():
    with pytest.warns(UserWarning, match="Ⓐ"):
        FIGURES["running"]("Ⓐ").png()
    with mpl.rc_context({"font.family": ["DejaVu Sans", "STIXGeneral"]}), warnings.catch_warnings():
        warnings.simplefilter("error")
        FIGURES["running"]("Ⓐ").png()
