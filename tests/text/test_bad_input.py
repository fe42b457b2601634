"""No input gets past a limit, or brings out an error that is not ours."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import solitaire as sol
from solitaire.game.goals import read_goal
from solitaire.game.history import open_text
from tests.text.saving import load_variant

POSITION = sol.deal("klondike", 1).play_all("AS>F AH>F deal")
CLEAN = POSITION.to_text()
RUSSIAN = sol.deal("russian", 1)


@pytest.mark.parametrize(
    "too_much",
    [
        lambda: sol.Position.from_text(" " * 20_001, "russian"),
        lambda: sol.Position.from_text(":\n" * 53, "russian"),
        lambda: POSITION.play_all("deal " * 10_001),
        lambda: load_variant("#" * 1_000_001),
        lambda: sol.RUSSIAN.but(name="x" * 101),
    ],
)
def test_input_past_a_limit_is_refused(too_much):
    with pytest.raises(sol.LimitError):
        too_much()


@st.composite
def damaged(draw, text):
    """Good text with a few pieces replaced, which gets further into a parser than noise does."""
    pieces = st.sampled_from([*re.findall(r"\S+", text), "\n", "[]", "{}", "1.5", "true", "??"])
    for _ in range(draw(st.integers(1, 3))):
        words = re.split(r"(\s+)", text)
        words[draw(st.integers(0, len(words) - 1))] = draw(pieces | st.text(max_size=3))
        text = "".join(words)
    return text


def saved_game():
    game = sol.Game(sol.deal(sol.POCKET, 2), 2)
    game.play(game.start.legal_moves()[0])
    return game.to_text()


PARSERS = {
    "position": (lambda text: sol.Position.from_text(text, "klondike"), CLEAN),
    "view": (lambda text: sol.View.from_text(text, "klondike"), POSITION.view().to_text()),
    "move": (RUSSIAN.play, "8C on 9C"),
    "moves": (RUSSIAN.play_all, "AH>6 9C -> 6"),
    "deal number": (lambda text: sol.deal("russian", text), "# 12 345"),
    "goal": (lambda text: read_goal(text, RUSSIAN), "put 8C on 9C"),
    "variant": (load_variant, saved_game()),
    "game": (sol.Game.from_text, saved_game()),
    "pasted": (lambda text: open_text(text, sol.RUSSIAN), saved_game()),
}


@pytest.mark.parametrize("name", PARSERS)
@settings(max_examples=150)
@given(data=st.data())
def test_only_our_own_errors_come_out(name, data):
    parse, good = PARSERS[name]
    parse(good)
    noise = st.text() | st.binary()
    try:
        parse(data.draw(noise | damaged(good)))
    except sol.SolitaireError as error:
        assert str(error).endswith((".", "?"))
