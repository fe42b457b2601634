import base64
import io
import subprocess
import sys

import pytest
from matplotlib.figure import Figure
from matplotlib.text import Text
from PIL import Image

import solitaire as sol

PLAYERS = [sol.players.random, sol.players.greedy]
EASY = sol.POCKET.but(spaces="any", name="Easy")


@pytest.fixture(scope="module")
def race():
    return sol.race("pocket", PLAYERS, range(1, 101))


@pytest.fixture(scope="module")
def easy_race():
    return sol.race(EASY, PLAYERS, range(1, 41))


@pytest.fixture(scope="module")
def undecided():
    survey = sol.winnability("yukon", range(1, 41), max_positions=1_500)
    assert survey.won and survey.unknown
    return survey


def written(picture):
    """All the words in a picture. None may run off its edge."""
    figure = picture.figure
    figure.draw_without_rendering()
    box, (width, height) = figure.get_tightbbox(), figure.get_size_inches()
    assert box.x0 >= 0 and box.y0 >= 0 and box.x1 <= width and box.y1 <= height
    return " | ".join(" ".join(text.get_text().split()) for text in figure.findobj(Text))


def marks(ax):
    """Each quoted rate, with the rows that its dashed line crosses."""
    lines = [line for line in ax.lines if line.get_linestyle() == "--"]
    return [
        (
            line.get_xdata()[0],
            [y for y in range(9) if line.get_ydata()[0] < y < line.get_ydata()[1]],
        )
        for line in lines
    ]


def test_each_result_draws_itself_on_white_with_its_sentence(race):
    for result in (race, race[0], race.lead):
        data, _ = result._repr_mimebundle_()
        assert data["text/plain"] == repr(result)
        image = Image.open(io.BytesIO(base64.b64decode(data["image/png"]))).convert("RGBA")
        assert min(image.getpixel((0, 0))) >= 254


def test_bars_and_whiskers_are_the_figures(undecided):
    picture = undecided.chart()
    (ax,) = picture.figure.axes
    won, hatched = ax.patches
    assert (won.get_width(), won.get_hatch()) == (undecided.rate, None)
    assert (hatched.get_x(), hatched.get_hatch()) == (undecided.rate, "////")
    assert hatched.get_width() == pytest.approx(undecided.unknown / 40)
    assert tuple(ax.lines[0].get_xdata()) == undecided.interval
    words = written(picture)
    assert f"≥ {undecided.rate:.1%}" in words and str(undecided.interval) in words
    assert f"{undecided.won} of 40, {undecided.unknown} undecided" in words


def test_games_with_several_rows_get_a_panel_each(race, easy_race):
    picture = sol.chart([race, easy_race], quoted={"easy": 0.9, sol.POCKET: {"a book": 0.2}})
    first, second = picture.figure.axes
    assert [ax.get_title("left") for ax in (first, second)] == ["Pocket Russian", "Easy"]
    assert [label.get_text() for label in second.get_yticklabels()] == ["random", "greedy"]
    assert (marks(first), marks(second)) == ([(0.2, [0, 1])], [(0.9, [0, 1])])
    assert "a book 20.0%" in written(picture)
    assert picture.text.endswith("Easy, quoted: 90.0%\nPocket Russian, a book: 20.0%")


def test_one_row_a_game_shares_a_scale(race, easy_race):
    picture = sol.chart([race[1], easy_race[1]], quoted={"Easy": 0.9, "rumor": 0.5})
    (ax,) = picture.figure.axes
    assert [label.get_text() for label in ax.get_yticklabels()] == ["Pocket Russian", "Easy"]
    assert marks(ax) == [(0.9, [1]), (0.5, [0, 1])]


def test_the_running_chart_ends_at_the_surveys_interval(race):
    picture = race[1].running_chart()
    (ax,) = picture.figure.axes
    assert tuple(ax.lines[0].get_xydata()[-1]) == (100, race[1].rate)
    band = {y for x, y in ax.collections[0].get_paths()[0].vertices if x == 100}
    assert band == set(race[1].interval)
    assert f"after 30 deals, {race[1].running(30)[1]}" in written(picture)


def test_the_batches_chart_counts_every_batch(race):
    picture = race[1].batches_chart(10)
    bars = {round(bar.get_center()[0]): bar.get_height() for bar in picture.figure.axes[0].patches}
    assert bars == {wins: race[1].batches(10).count(wins) for wins in race[1].batches(10)}
    assert "10 batches of 10 deals" in written(picture)


def every_chart(one, two, ax=lambda: None):
    yield sol.chart([one, two], ax=ax())
    yield sol.chart({one[0].who: one[0]}, {one[0].who: 0.99}, title=one[0].who, ax=ax())
    yield one.chart(ax())
    yield one[0].running_chart(ax())
    yield one[0].batches_chart(1, ax())
    yield one[0].versus(two[1]).chart(ax())


@pytest.mark.parametrize("name", [r"$\oops$ or $5", "Wordy Words " * 8])
def test_any_name_stays_text_and_fits_even_for_a_single_deal(name, easy_race):
    named = sol.race(sol.POCKET.but(name=name), {name: PLAYERS[0], f"{name}!": PLAYERS[1]}, [1])
    for picture in every_chart(named, easy_race):
        assert name[:11] in written(picture)


def test_every_chart_draws_on_given_axes(race, easy_race):
    figure = Figure()
    for picture in every_chart(race, easy_race, figure.add_subplot):
        assert picture.figure is figure
    assert len(figure.axes) == 6
    assert all(ax.has_data() or len(ax.child_axes) == 2 for ax in figure.axes)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda race: sol.chart([]), "at least one survey"),
        (lambda race: sol.chart([0.5]), "results of sol.winnability"),
        (lambda race: sol.chart([race] * 51), "at most 100 rows"),
        (lambda race: sol.chart(race, quoted=1 / 30), "must be a dict"),
        (lambda race: sol.chart(race, quoted={"pages": 15}), "0.15 is for 15%"),
        (lambda race: sol.chart(race, quoted={"pages": float("nan")}), "from 0 to 1"),
        (lambda race: sol.chart(race, quoted={sol.YUKON: 0.5}), "this chart has Pocket Russian"),
        (lambda race: sol.chart(race, ax="left"), "ax must be"),
    ],
)
def test_bad_input_is_refused(call, cause, race):
    with pytest.raises(sol.SolitaireError, match=cause):
        call(race)


def test_heavy_libraries_load_only_when_needed():
    script = """
import sys, solitaire as sol
survey = sol.win_rate("pocket", sol.players.greedy, range(1, 11))
repr(survey.versus(survey))
assert not {"numba", "matplotlib", "ipywidgets"} & set(sys.modules)
survey._repr_mimebundle_()
assert not {"numba", "matplotlib.pyplot", "ipywidgets"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_unnamed_variants_are_labeled_by_what_differs():
    games = [sol.POCKET.but(spaces="any"), sol.POCKET.but(wrap=True)]
    games.append(sol.POCKET.but(build=lambda card, onto: card.rank < onto.rank))
    surveys = [sol.winnability(rules, [1, 2]) for rules in games]
    for rows in (surveys, [*surveys, sol.winnability(sol.POCKET, [1, 2])]):
        labels = [label.get_text() for label in sol.chart(rows).figure.axes[0].get_yticklabels()]
        assert len(set(labels)) == len(rows)
        assert "spaces=any" in labels[0]


def stopped_after(count):
    fatal = sol.deal("pocket", count + 1).view()

    def player(view):
        if view == fatal:
            raise KeyboardInterrupt
        return sol.players.greedy(view)

    return sol.race("pocket", [player, PLAYERS[0]], range(1, 101), jobs=1)


def test_every_chart_says_when_its_survey_was_stopped(race):
    stopped = stopped_after(12)
    for picture in (*every_chart(stopped, race), race[0].versus(stopped[0]).chart()):
        assert "interrupted" in written(picture).lower()
        assert "interrupted" in picture.text.lower()
    for picture in every_chart(race, race):
        assert "interrupted" not in (written(picture) + picture.text).lower()
    with pytest.raises(sol.SolitaireError, match="interrupted after 12 deals"):
        stopped[0].batches_chart(30)


def test_a_phone_can_show_every_chart_s_lettering(undecided):
    sweep = sol.sweep(sol.POCKET, "cells", range(3), range(1, 11), jobs=1)
    for picture in (
        undecided.chart(),
        undecided.running_chart(),
        undecided.batches_chart(10),
        sweep.chart(),
        sweep[0].versus(sweep[1]).chart(),
        sol.what_matters(sol.POCKET, range(1, 6), jobs=1).chart(),
        sol.family_tree(),
    ):
        picture.png()  # Only now do the axes have their numbers.
        points = min(
            text.get_fontsize() for text in picture.figure.findobj(Text) if text.get_text()
        )
        assert points * 348 / (72 * picture.figure.get_figwidth()) >= 10  # Pixels, at 360 across.
