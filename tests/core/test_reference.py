"""The engine against games that PySolFC dealt and judged."""

import json
from pathlib import Path

import pytest

import solitaire as sol

DATA = Path(__file__).parent.parent / "data"
GAMES = [
    json.loads(line)
    for name in ("games.jsonl", "catalog-games.jsonl")
    for line in (DATA / name).read_text().splitlines()
]


def piles(position):
    """The piles as the reference writes them."""

    def written(piles):
        return [
            " ".join([f"<{c.code}>" for c in down] + [c.code for c in up]) for down, up in piles
        ]

    found = {"columns": written(position.columns)}
    if position.cells:
        found["cells"] = sorted(card.code for card in position.cells if card)
    return found | ({"reserves": written(position.reserves)} if position.reserves else {})


def check_moves(position, legal):
    """With several decks the reference spells every move in full, so each is read first."""
    moves = position.legal_moves()
    assert sorted(str(position.checked(move)) for move in legal.split()) == sorted(map(str, moves))
    if position.rules.decks == 1:
        assert sorted(legal.split()) == sorted(map(str, moves))


def replay(game):
    rules = sol.DNIEPER.but(take_back=False) if game["game"] == "dnieper" else game["game"]
    position, names = sol.deal(rules, game["deal"]), {"columns", "cells", "reserves"} & set(game)
    assert piles(position) == {name: game[name] for name in names}
    assert [card.code for card in position.stock] == game["stock"].split()
    for step in game["steps"]:
        check_moves(position, step["legal"])
        position = position.play(step["play"])
    if "end" not in game:  # Cut short, to keep the sample small.
        return
    assert piles(position) == {name: game["end"][name] for name in names}
    check_moves(position, game["end"]["legal"])
    assert position.is_won == game["end"]["won"]


def test_the_sample_covers_every_game():
    assert {game["game"] for game in GAMES} == set(sol.CATALOG)
    assert (len(sol.GAMES), len(sol.CATALOG)) == (14, 57)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: f"{game['game']}-{game['deal']}")
def test_a_reference_game(game):
    replay(game)


@pytest.mark.parametrize("case", json.loads((DATA / "positions.json").read_text()))
def test_a_tricky_position(case):
    position = sol.Position.from_text(case["text"], case["game"])
    assert position.play(case["move"]).to_text() == case["after"]
