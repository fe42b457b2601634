"""How a set's file holds the things of items.py. docs/formats.md describes it."""

import json
import re
from collections.abc import Iterable, Mapping
from typing import Any

from ..core.cards import Card
from ..core.errors import LimitError, NotationError
from ..core.limits import MAX_COLUMNS
from ..core.moves import Move
from ..game.mark_options import MARKS, read_marks
from ..game.position import Position, deal
from ..game.rules import Rules
from ..game.table import Table
from ..game.view import View
from ..notation.move_text import read_deal_number
from ..notation.toml_text import Block
from ..notation.values import whole_number, yes_or_no
from ..wording.words import choose, listed, quoted
from .answer_key import AnswerKey
from .contents import step_at
from .items import EVENTS, MAX_GAMES, Deals, LessonStep, Question, Simulation
from .puzzles import task_id

Item = Question | LessonStep | Deals | Simulation

MAX_LETTERS = {"title": 100, "theme": 100, "goal": 200, "says": 300, "lesson": 1000, "name": 100}
MAX_LETTERS |= {"choices": 200, "hint": 1000, "wrong": 1000}
# The settings that each kind may have.
KEYS = {
    "question": (
        *("rules", "position", "deal", "says", "lesson", "name"),
        *("answers", "choices", "wrong", "hint", "guess", "marks"),
    ),
    "step": ("step",),
    "play": ("rules", "deal", "games", "name"),
    "simulate": ("rules", "count", "name"),
}


def words_of(settings: Mapping[str, Any], key: str) -> str:
    return _checked_words(settings.get(key, ""), key)


def _checked_words(words: object, key: str) -> str:
    if not isinstance(words, str):
        raise NotationError(f"{key} must be words in quotes, not {quoted(words)}.")
    if len(words) > MAX_LETTERS[key]:
        raise LimitError(f"{key} can have at most {MAX_LETTERS[key]:,} characters.")
    return words


def kind_of(settings: Mapping[str, Any]) -> str:
    """A key of KEYS, or "" for a card puzzle. People need not write `kind` where it is plain."""
    if "kind" in settings:
        return choose(settings["kind"], KEYS, "a kind of puzzle")
    for key, kind in (("step", "step"), ("games", "play"), ("count", "simulate")):
        if key in settings:
            return kind
    has_no_cards = "answers" in settings and not settings.keys() & {"position", "deal"}
    is_a_number = re.fullmatch(r"[\d.,]+(/\d+| ?%)?", str(settings.get("answers", "")))
    is_asked = "choices" in settings or is_a_number or (has_no_cards and "says" in settings)
    return "question" if is_asked else ""


def read_item(kind: str, settings: Mapping[str, Any], rules: Rules) -> Item:
    if stray := [key for key in settings if key not in (*KEYS[kind], "kind")]:
        raise NotationError(f'The kind "{kind}" has no {listed(stray, "or")}.')
    name = words_of(settings, "name")
    task_id(name)  # It refuses a name that a record could not hold.
    if kind == "step":
        return LessonStep(step_at(str(settings.get("step", ""))))
    if kind == "simulate":
        event = choose(settings.get("count", ""), EVENTS, "a thing to count")
        return Simulation(rules, event, name)
    if kind == "question":
        return _read_question(settings, rules)
    if "deal" in settings and "games" in settings:
        raise NotationError("Give one deal for all, or a number of random games, but not both.")
    number = read_deal_number(settings["deal"]) if "deal" in settings else None
    games = whole_number(settings.get("games", 1), "games", 1, MAX_GAMES, NotationError)
    return Deals(rules, number, games, name)


def _read_question(settings: Mapping[str, Any], rules: Rules) -> Question:
    if not words_of(settings, "says").strip() or "answers" not in settings:
        raise NotationError('It needs a line like question = "How many?", and one like answer = 3.')
    table: Table | None = deal(rules, settings["deal"]) if "deal" in settings else None
    if text := settings.get("position"):
        table = (View if "??" in str(text) else Position).from_text(text, rules)
    choices, wrong, marks = (settings.get(key) for key in ("choices", "wrong", "marks"))
    if not isinstance(wrong, dict | None) or not isinstance(marks, dict | None):
        raise NotationError('Write these as wrong."4" = "Why not" and marks.highlight = "2S".')
    for each in choices if isinstance(choices, list) else ():
        _checked_words(str(each), "choices")
    key = AnswerKey(
        words_of(settings, "says"),
        settings["answers"],
        choices or (),
        table,
        words_of(settings, "lesson"),
        {answer: _checked_words(words, "wrong") for answer, words in (wrong or {}).items()},
        words_of(settings, "hint"),
        yes_or_no(settings.get("guess", False), "guess"),
    )
    return Question(key, table, _read_marks(marks or {}, table), words_of(settings, "name"))


def _read_marks(given: dict[str, Any], table: Table | None) -> dict[str, Any]:
    marks = {choose(key, MARKS, "an option of sol.draw"): value for key, value in given.items()}
    if isinstance(labels := marks.get("labels"), dict):  # A column's number is a key too.
        columns = {str(number): number for number in range(1, MAX_COLUMNS + 1)}
        marks["labels"] = {columns.get(at, at): words for at, words in labels.items()}
    if marks and table is None:
        raise NotationError("marks need a position to mark.")
    try:
        if table:
            read_marks(table, **marks)
    except (TypeError, AttributeError):
        raise NotationError('Write marks like marks.highlight = "2S 3S".') from None
    return marks


def item_settings(item: Item) -> tuple[dict[str, object], Rules | None]:
    """What to write, and the item's game if it has one."""
    if isinstance(item, LessonStep):
        return {"kind": "step", "step": item.step.address}, None
    if isinstance(item, Simulation):
        return {"kind": "simulate", "count": item.event}, item.rules
    if isinstance(item, Deals):
        which = {"deal": str(item.number)} if item.number else {"games": item.games}
        return {"kind": "play", **which}, item.rules
    key, table = item.key, item.position
    settings: dict[str, object] = {
        "kind": "question",
        "question": key.ask,
        "choices": key.choices,
        "answer": list(map(_plain, key.right)),
        "why": key.why,
        "hint": key.hint,
        "guess": key.guess,
        **{f"wrong.{_quoted(_plain(answer))}": words for answer, words in key.wrong.items()},
    }
    for option, value in item.marks.items():
        if isinstance(value, Mapping):
            for at, words in value.items():
                settings[f"marks.{option}.{_quoted(_plain(at))}"] = str(words)
        else:
            settings[f"marks.{option}"] = _plain(value)
    if table is None:
        return settings, None
    return settings | {"position": Block(table.to_text())}, table.rules


def _quoted(key: object) -> str:
    return json.dumps(str(key), ensure_ascii=False)


def _plain(value: Any) -> object:
    """As a file can hold it."""
    if isinstance(value, Card | Move):
        return value.code if isinstance(value, Card) else str(value)
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, Iterable) and not isinstance(value, str):
        return " ".join(str(_plain(each)) for each in value)
    return value
