"""The engine against games that PySolFC dealt and judged."""

import json
from pathlib import Path

import pytest

import solitaire as sol

DATA = Path(__file__).parent.parent / "data"
GAMES = [json.loads(line) for line in (DATA / "games.jsonl").read_text().splitlines()]


def columns(position):
    return [line.removeprefix(":") for line in position.to_text().splitlines()[-7:]]


def legal(position):
    return sorted(map(str, position.legal_moves()))


def test_the_sample_covers_every_game():
    assert {game["game"] for game in GAMES} == set(sol.GAMES)
    assert len(sol.GAMES) == 14


@pytest.mark.parametrize("game", GAMES, ids=lambda game: f"{game['game']}-{game['deal']}")
def test_a_reference_game(game):
    rules = sol.DNIEPER.but(take_back=False) if game["game"] == "dnieper" else game["game"]
    position = sol.deal(rules, game["deal"])
    assert columns(position) == game["columns"]
    assert [card.code for card in position.stock] == game["stock"].split()
    for step in game["steps"]:
        assert legal(position) == sorted(step["legal"].split())
        position = position.play(step["play"])
    assert columns(position) == game["end"]["columns"]
    assert legal(position) == sorted(game["end"]["legal"].split())
    assert position.is_won == game["end"]["won"]


@pytest.mark.parametrize("case", json.loads((DATA / "positions.json").read_text()))
def test_a_tricky_position(case):
    position = sol.Position.from_text(case["text"], case["game"])
    assert position.play(case["move"]).to_text() == case["after"]
