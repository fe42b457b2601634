"""A set of puzzles as a file. docs/formats.md describes it."""

import re
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Any

from ..core.errors import LimitError, NotationError, SolitaireError
from ..core.moves import Move
from ..game.catalog import NAMED, RUSSIAN, as_rules
from ..game.position import Position, deal
from ..game.rules import Rules, read_rules
from ..notation.files import as_text
from ..notation.move_text import read_moves
from ..notation.position_text import refuse_stray_stock
from ..notation.toml_text import Block, FileKind, read_document, write_settings
from ..notation.values import whole_number, yes_or_no
from ..notation.variant_text import write_rules
from ..wording.words import choose, listed, plain, quoted
from .item_text import KEYS, Item, item_settings, kind_of, read_item, words_of
from .puzzle_search import Effort
from .puzzles import BestMove, ReachGoal, reach_goal
from .task_bank import entry_of

AnyPuzzle = BestMove | ReachGoal | Item

FORMAT = 3  # The newest. A set is written in the lowest that can state it.
MAX_PUZZLES = 100
MAX_SEARCH = 60_000  # Positions, for all the puzzles of a set together.

_KIND = FileKind(
    "a set of puzzles",
    FORMAT,
    "A set starts like this:\n"
    "    format = 1\n"
    '    title = "Week 1"\n'
    "Each puzzle then starts with the line [[puzzle]].",
)
_TOP_KEYS = ("title", "rules", "puzzle")
_GOAL_KEYS = ("goal", "moves", "arrows", "solution")
_BEST_MOVE_KEYS = ("answers", "theme", "level")
_CARD_KEYS = ("rules", "position", "deal", "says", "lesson", "name", *_GOAL_KEYS, *_BEST_MOVE_KEYS)
_ITEM_KEYS = [key for each in KEYS.values() for key in each if key not in _CARD_KEYS]
_KEYS = (*_CARD_KEYS, *_ITEM_KEYS, "kind", "task")
_ALIASES = {"game": "rules", "question": "says", "why": "lesson", "answer": "answers"}
_HINTS = {
    **dict.fromkeys(_KEYS, "Put the line [[puzzle]] above it."),
    **dict.fromkeys(("format", "title"), "Move that line up, above the first [[puzzle]]."),
    **dict.fromkeys(("layout", "name", "build"), "Is this a saved game or variant?"),
}
# People also type [puzzle] and [[Puzzle 2]].
_HEADING = re.compile(r"(?im)^[^\S\n]*+\[\[? *+puzzles? *+\d*+ *+\]\]?")


def write_set(title: str, puzzles: Sequence[AnyPuzzle], is_brief: bool = False) -> str:
    """With `is_brief`, a task of the bank is given by its id alone. That keeps a link short."""
    parts, version = [], 1
    for number, puzzle in enumerate(puzzles, 1):
        entry = entry_of(puzzle.id) if is_brief else None
        by_id = entry is not None and entry.task == puzzle
        version = max(version, 3 if by_id or isinstance(puzzle, Item) else 2 if puzzle.name else 1)
        with naming_puzzle(number):
            lines = _lines({"task": puzzle.id}) if by_id else _write_puzzle(puzzle)
        parts.append(f"[[puzzle]]\n{lines}")
    return "\n".join([_lines({"format": version, "title": title}), *parts])


def read_set(content: str | bytes) -> tuple[str, list[AnyPuzzle]]:
    """The title and the puzzles, each of them checked."""
    top = _settings(_document(as_text(content, what=_KIND.name)), _TOP_KEYS, "a set")
    given = top.get("puzzle", [])
    if not isinstance(given, list) or not all(isinstance(each, dict) for each in given):
        raise NotationError("Each puzzle starts with the line [[puzzle]].")
    check_count(len(given))
    rules = _read_rules(top["rules"]) if "rules" in top else RUSSIAN
    puzzles, effort = [], Effort(MAX_SEARCH)
    for number, each in enumerate(given, 1):
        with naming_puzzle(number):
            puzzles.append(_read_puzzle(_settings(each, _KEYS, "a puzzle"), rules, effort))
    return words_of(top, "title"), puzzles


def check_count(puzzles: int) -> None:
    if not puzzles:
        raise NotationError(f"A set needs at least one puzzle. {_KIND.expected}")
    if puzzles > MAX_PUZZLES:
        raise LimitError(f"A set can have at most {MAX_PUZZLES} puzzles. Make two sets.")


@contextmanager
def _placed(where: str) -> Iterator[None]:
    try:
        yield
    except SolitaireError as error:
        raise type(error)(f"{where}: {error}") from None


def naming_puzzle(number: int) -> AbstractContextManager[None]:
    """An error inside this `with` block says which puzzle it is about."""
    return _placed(f"Puzzle {number}")


def _document(text: str) -> dict[str, Any]:
    text = _HEADING.sub("[[puzzle]]", text)
    try:
        return read_document(text, _KIND)
    except NotationError as error:
        if not (found := re.match(r"Line (\d+)", str(error))):
            raise
        lines = text.split("\n")[: int(found[1])]
        number = "\n".join(lines).count("[[puzzle]]")
        _refuse_open_quotes(text.split("[[puzzle]]")[1 : number + 1])
        lacks_heading = "earlier line" in str(error) or plain(lines[-1]).startswith("puzzle")
        hint = " A new puzzle starts with the line [[puzzle]]." * lacks_heading
        raise NotationError(f"Puzzle {number}: " * bool(number) + f"{error}{hint}") from None


def _refuse_open_quotes(puzzles: list[str]) -> None:
    """TOML notices this slip only further down, and would blame a line that is right."""
    for number, text in enumerate(puzzles, 1):
        marks = len(re.findall('["“”]{3}', text))
        if marks % 2 or (not marks and re.search(r"(?im)^[^\S\n]*+position\b", text)):
            raise NotationError(
                f'Puzzle {number}: A position starts with the line position = """, '
                'and ends with the line """.'
            )


def _settings(given: dict[str, Any], keys: Sequence[str], what: str) -> dict[str, Any]:
    """The settings, with their keys in the standard spelling. An empty one is left out."""
    settings: dict[str, Any] = {}
    for typed, value in given.items():
        key = choose(typed, keys, f"a setting of {what}", _ALIASES, _HINTS)
        if key in settings:
            raise NotationError(f"{quoted(typed)} sets {key} a second time. Keep only one.")
        settings[key] = value
    return {key: value for key, value in settings.items() if value != ""}


def _read_puzzle(settings: dict[str, Any], usual_rules: Rules, effort: Effort) -> AnyPuzzle:
    rules = _read_rules(settings["rules"]) if "rules" in settings else usual_rules
    if "task" in settings:
        return _read_banked(settings)
    if kind := kind_of(settings):
        return read_item(kind, settings, rules)
    if stray := [key for key in settings if key in _ITEM_KEYS]:
        raise NotationError(
            f'A puzzle has no {listed(stray, "or")}. For a question, add kind = "question".'
        )
    position = _read_position(settings, rules)
    if ("goal" in settings) == ("answers" in settings):
        raise NotationError(
            'It needs a line like goal = "turn up a card", or one like answers = "8C on 9C", '
            "but not both."
        )
    kind, others = ("a goal", _BEST_MOVE_KEYS) if "goal" in settings else ("answers", _GOAL_KEYS)
    if stray := [key for key in others if key in settings]:
        raise NotationError(f"A puzzle with {kind} has no {listed(stray, 'or')}.")
    says, lesson = words_of(settings, "says"), words_of(settings, "lesson")
    if "goal" in settings:
        return reach_goal(
            position,
            words_of(settings, "goal"),
            moves=settings.get("moves"),
            says=says,
            lesson=lesson,
            arrows=yes_or_no(settings.get("arrows", False), "arrows"),
            solution=_without("then", settings.get("solution")),
            effort=effort,
            name=words_of(settings, "name"),
        )
    return BestMove(
        position,
        _read_answers(settings["answers"], position, effort),
        why=lesson,
        theme=words_of(settings, "theme"),
        level=whole_number(settings.get("level", 0), "level", 0, 5, NotationError),
        question=says or BestMove.question,
        name=words_of(settings, "name"),
    )


def _read_banked(settings: dict[str, Any]) -> BestMove:
    if len(settings) > 1:
        raise NotationError("A task of the bank has only its line task = ...")
    if not (entry := entry_of(str(settings["task"]))):
        raise NotationError(
            f"The bank has no task {quoted(settings['task'])}. Is this kit too old?"
        )
    return entry.task


def _read_rules(given: object) -> Rules:
    """A known game's name, or the whole text of a saved variant."""
    if isinstance(given, str) and "=" in given:
        with _placed("In the rules"):
            return read_rules(given)
    return as_rules(given)  # type: ignore[arg-type]


def _read_position(settings: dict[str, Any], rules: Rules) -> Position:
    if ("position" in settings) == ("deal" in settings):
        raise NotationError("It needs a position, or a deal number, but not both.")
    if "deal" in settings:
        return deal(rules, settings["deal"])
    with _placed("In the position"):
        if not isinstance(text := settings["position"], str):
            raise NotationError('Write one column a line, between two lines of """.')
        if "??" in text:
            raise NotationError("Name each face-down card, like <9D>. The table hides it.")
        position = Position.from_text(text, rules)
        refuse_stray_stock(position)
    return position


def _read_answers(given: Any, position: Position, effort: Effort) -> tuple[Move, ...]:
    answers = []
    with _placed("In the answers"):
        for typed in read_moves(_without("or", given)):
            effort.spend()
            answers.append(position.checked(typed))
        if not answers:
            raise NotationError("Give at least one move.")
    return tuple(dict.fromkeys(answers))


def _without(joiner: str, moves: Any) -> Any:
    """People list moves as a sentence: 8C on 9C, then AH home."""
    if not isinstance(moves, str):
        return moves
    return re.sub(rf"(?i)\b{joiner}\b", ",", moves.strip().removesuffix("."))


def _write_puzzle(puzzle: AnyPuzzle) -> str:
    settings: dict[str, object]
    if isinstance(puzzle, Item):
        settings, game = item_settings(puzzle)
        return _lines({"name": puzzle.name, "rules": game and _write_rules(game), **settings})
    if isinstance(puzzle, BestMove):
        settings = {
            "question": "" if puzzle.question == BestMove.question else puzzle.question,
            "answers": " ".join(map(str, puzzle.answers)),
            "why": puzzle.why,
            "theme": puzzle.theme,
            "level": puzzle.level,
        }
    elif puzzle.asked:
        settings = {
            "goal": puzzle.asked,
            "moves": puzzle.moves,
            "says": puzzle.says,
            "lesson": puzzle.why,
            "arrows": puzzle.arrows,
            "solution": " ".join(map(str, puzzle.solution)),
        }
    else:
        raise SolitaireError(
            "Its goal is a function, and a file holds no code. Give the goal in words."
        )
    # The position comes last and cannot be left out, so a puzzle that was cut short is noticed.
    rules, position = _write_rules(puzzle.position.rules), Block(puzzle.position.to_text())
    return _lines({"name": puzzle.name, "rules": rules, **settings, "position": position})


def _write_rules(rules: Rules) -> str:
    if rules.allow:
        raise SolitaireError(f"{rules.name} has an allow function, and a file holds no code.")
    for key, known in NAMED.items():
        if (known.name, known) == (rules.name, rules):
            return key
    return Block(write_rules(rules).strip())


def _lines(settings: dict[str, object]) -> str:
    return write_settings({key: value for key, value in settings.items() if value})
