"""Puzzles on paper, with an answer key."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from os import PathLike, fspath
from typing import Any, NamedTuple

from ..core.errors import LimitError, SolitaireError
from ..notation.values import yes_or_no
from ..plots.painting import Painting
from ..plots.paper import MARGIN, Block, Paper, figure_of, paper_named, save_pdf
from ..plots.print_art import LEGEND, RANK_SIZE, PrintedTable
from ..practice.item_text import MAX_LETTERS
from ..practice.set_text import MAX_PUZZLES, naming_puzzle
from ..practice.sets import PuzzleSet, one_or_many
from ..wording.notes import note
from ..wording.words import counted, listed, quoted
from .paper_tasks import HOW_TO_WRITE, PaperTask, paper_task, rule_line

# The size of a card's rank, in points. A table shrinks from the first to fit its place. Below
# the second it takes the page's whole width, or a new page. Below the third it gets a note.
_LARGEST, _SMALL, _TOO_SMALL = 14, 9.5, 7
_GAP, _FOOT = 16, 16


@dataclass(frozen=True, repr=False)
class Worksheet:
    """`pages` counts those for the students, and `key_pages` those that follow them."""

    _pages: list[Block]
    _paper: Paper
    pages: int
    text: str

    @property
    def key_pages(self) -> int:
        return len(self._pages) - self.pages

    def save(self, path: str | PathLike[str]) -> None:
        """Write every page to one PDF file."""
        if not fspath(path).lower().endswith(".pdf"):
            raise SolitaireError(f"A worksheet is a PDF, so {quoted(str(path))} must end in .pdf.")
        save_pdf(path, self._pages, self._paper)

    def page(self, number: int) -> Painting:
        """One page as a picture. The first is 1."""
        if number not in range(1, len(self._pages) + 1):
            raise SolitaireError(f"This worksheet has {counted(len(self._pages), 'page')}.")
        page = self._pages[number - 1]
        return Painting(figure_of(page, self._paper), "\n".join(each.words for each in page.lines))

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, Any], dict[str, Any]]:
        return Painting(self.page(1).figure, self.text)._repr_mimebundle_()

    def __repr__(self) -> str:
        return self.text


def worksheet(tasks: object, title: str = "", *, paper: str = "A4", key: bool = True) -> Worksheet:
    """Puzzles to print: `sol.worksheet(tasks).save("week1.pdf")`.

    tasks: a set, a set's file, or a list of bank tasks, puzzles, questions and drills.
    title: a set's own title is used if none is given.
    paper: "A4" or "Letter".
    key: add the answers, on pages of their own.
    """
    size, given = paper_named(paper), one_or_many(tasks)
    title = str(title or (given.title if isinstance(given, PuzzleSet) else "") or "Solitaire")
    if len(title) > MAX_LETTERS["title"]:
        raise LimitError(f"A title can have at most {MAX_LETTERS['title']} characters.")
    items = _items(given)
    pages = list(_task_pages(items, title, size))
    answers = list(_key_pages(items, title, size)) if yes_or_no(key, "key") else []
    for part, name in ((pages, "Page"), (answers, "Answer key, page")):
        for number, page in enumerate(part, 1):
            page.height = _room(size) + _FOOT - 10
            page.write(f"{name} {number} of {len(part)}", 8)
    if blind := [item.number for item in items if item.task.needs_hidden_cards]:
        note(
            f"The answer to puzzle {listed(blind)} plays a card that is hidden at the start. "
            "On paper, a student cannot turn it up."
        )
    text = f"{title}: {counted(len(items), 'puzzle')} on {counted(len(pages), 'page')}"
    text += f", and then {counted(len(answers), 'page')} of answers." if answers else "."
    return Worksheet(pages + answers, size, len(pages), text)


class _NoTable:
    width, height = 1, 0

    def block(self, _: float, width: float) -> Block:
        return Block(width)


class _Item(NamedTuple):
    number: int
    task: PaperTask
    table: PrintedTable | _NoTable


def _items(tasks: Iterable[object]) -> list[_Item]:
    given, items = list(islice(tasks, MAX_PUZZLES + 1)), []
    if not given:
        raise SolitaireError("A worksheet needs at least one puzzle.")
    if len(given) > MAX_PUZZLES:
        raise LimitError(f"A worksheet can have at most {MAX_PUZZLES} puzzles. Take some of them.")
    for number, each in enumerate(given, 1):
        with naming_puzzle(number):
            task = paper_task(each)
            if len(task.question) > 2 * MAX_LETTERS["says"] or len(task.why) > 2000:
                raise LimitError("Its words are too long for a page.")
        table = PrintedTable(task.table, task.marks) if task.table else _NoTable()
        items.append(_Item(number, task, table))
    return items


def _room(paper: Paper) -> float:
    return paper.height - 2 * MARGIN - _FOOT


def _task_pages(items: list[_Item], title: str, paper: Paper) -> Iterator[Block]:
    """Rows go on a page for as long as their cards stay large enough."""
    on_page: list[list[_Item]] = []
    for row in _rows(items, paper):
        if on_page and _Layout([*on_page, row], title, paper).rank_size() < _SMALL:
            yield _Layout(on_page, title, paper).page()
            on_page = []
        on_page.append(row)
    yield _Layout(on_page, title, paper).page()


def _rows(items: list[_Item], paper: Paper) -> list[list[_Item]]:
    """Two puzzles stand side by side if both are narrow enough."""
    rows: list[list[_Item]] = []
    for item in items:
        if rows and len(rows[-1]) == 1 and all(_is_narrow(i, paper) for i in (*rows[-1], item)):
            rows[-1].append(item)
        else:
            rows.append([item])
    return rows


def _half(paper: Paper) -> float:
    return (paper.inner - _GAP) / 2


def _is_narrow(item: _Item, paper: Paper) -> bool:
    return RANK_SIZE * _half(paper) / item.table.width >= _SMALL


class _Layout:
    """Some rows of puzzles on one page, under its heading."""

    def __init__(self, rows: list[list[_Item]], title: str, paper: Paper) -> None:
        self._rows, self._paper = rows, paper
        self._heading = _heading([item for row in rows for item in row], title, paper)
        self._words = {item.number: self._words_of(item) for row in rows for item in row}

    def rank_size(self) -> float:
        """The largest size at which the rows fit down the page; 0 if there is none."""
        sizes = (quarters / 4 for quarters in range(4 * _LARGEST, 0, -1))
        return next((size for size in sizes if self._height(size) <= _room(self._paper)), 0)

    def page(self) -> Block:
        page, size = self._heading, self.rank_size()
        for row in self._rows:
            page.skip(_GAP).add(*(self._block(item, size) for item in row), gap=_GAP)
        return page

    def _width(self, item: _Item) -> float:
        return _half(self._paper) if _is_narrow(item, self._paper) else self._paper.inner

    def _scale(self, item: _Item, size: float) -> float:
        return min(size / RANK_SIZE, self._width(item) / item.table.width)

    def _words_of(self, item: _Item) -> tuple[Block, Block]:
        """What stands over a table, and what stands under it."""
        over, under = Block(self._width(item)), Block(self._width(item))
        over.write(f"{item.number}. {item.task.heading}", bold=True)
        for choice in item.task.choices:
            under.skip(3).write(f"○ {choice}")
        for label in item.task.blanks:
            under.blank(label)
        return over, under

    def _height(self, size: float) -> float:
        def height(item: _Item) -> float:
            words = sum(block.height for block in self._words[item.number])
            return words + item.table.height * self._scale(item, size)

        return self._heading.height + sum(_GAP + max(map(height, row)) for row in self._rows)

    def _block(self, item: _Item, size: float) -> Block:
        (over, under), scale = self._words[item.number], self._scale(item, size)
        if scale * RANK_SIZE < _TOO_SMALL:
            note(f"Puzzle {item.number} is so large that its cards will be hard to read.")
        return over.add(item.table.block(scale, over.width)).add(under)


def _heading(items: list[_Item], title: str, paper: Paper) -> Block:
    """Every page has a name line and its games' rules, since pages get parted."""
    name = Block(0.45 * paper.inner).blank("Name:")
    words = Block(paper.inner - name.width - _GAP).skip(5).write(title, 15, bold=True)
    heading = Block(paper.inner).add(words, name, gap=_GAP).skip(8)
    games = {(table.rules.name, table.rules): None for item in items if (table := item.task.table)}
    for game, rules in games:
        heading.write(f"{game}. {rule_line(rules)}", 9).skip(2)
    return heading.write(f"{LEGEND} {HOW_TO_WRITE}" * bool(games), 9).skip(5).rule(thickness=1)


def _key_pages(items: list[_Item], title: str, paper: Paper) -> Iterator[Block]:
    def new_page() -> Block:
        page = Block(paper.inner).write(f"Answer key: {title}", 15, bold=True)
        return page.skip(5).rule(thickness=1)

    page = new_page()
    for number, task, _ in items:
        words = Block(paper.inner - 30).write(task.answer, 11, bold=True)
        about = f" ({task.about})" if task.about else ""
        words.write(f"{task.heading}{about}", 9).write(task.why)
        if page.height + 10 + words.height > _room(paper):
            yield page
            page = new_page()
        page.skip(10).add(Block(30).write(f"{number}.", 11, bold=True), words)
    yield page
