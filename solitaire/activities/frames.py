"""Stories told a table at a time: a deal by hand, a move in slow steps, a whole game."""

from dataclasses import replace
from typing import NamedTuple

from ..core.dealing import lay_out
from ..core.moves import Move
from ..core.piles import Pile
from ..game.catalog import KLONDIKE
from ..game.history import Game
from ..game.layout import Layout
from ..game.position import Position
from ..game.rules import Rules
from ..game.table import Table
from ..scene.marks import Marks, arrows_for
from ..text.narration import what_happened
from ..text.words import counted, listed


class Frame(NamedTuple):
    table: Table
    caption: str
    marks: Marks | None = None
    pause: bool = False  # The play button stops here.


def _hand_order(layout: Layout) -> list[tuple[int, int]]:
    """(round, column) for each card: rows to each column's first face-up card, then the rest."""
    sizes = [down + up for down, up in zip(layout.down, layout.up, strict=True)]
    first = [min(size, down + 1) for size, down in zip(sizes, layout.down, strict=True)]
    if layout.order == "rows":
        first = sizes
    cards = [(row, column) for column, count in enumerate(first) for row in range(count)]
    cards += [
        (max(first) + row, column)
        for column, count in enumerate(first)
        for row in range(sizes[column] - count)
    ]
    return sorted(cards)


def deal_frames(rules: Rules, number: int) -> list[Frame]:
    """The table of a deal number, put down in the order that a person would deal it."""
    final, order = lay_out(Position, rules, number), _hand_order(rules.layout)
    piles = [iter(column.down + column.up) for column in final.columns]
    deck = tuple(next(piles[index]) for _, index in order) + final.stock
    table = Table(rules, (Pile((), ()),) * len(piles), stock=deck)
    frames = [Frame(table, f"A shuffled deck of {len(deck)} cards.", Marks(counts=True))]
    for count, (row, index) in enumerate(order, 1):
        columns, card = list(table.columns), table.stock[0]
        down, up = columns[index]
        face_up = len(down) == rules.layout.down[index]
        columns[index] = Pile(down, (*up, card)) if face_up else Pile((*down, card), up)
        table = replace(table, columns=tuple(columns), stock=table.stock[1:])
        caption = (
            f"Card {count}, round {row + 1}: face {'up' if face_up else 'down'} "
            f"on column {index + 1}."
        )
        shape = [tuple(len(part) for part in column) for column in columns]
        is_klondike = shape == list(zip(KLONDIKE.layout.down, KLONDIKE.layout.up, strict=True))
        left = counted(len(table.stock), "card")
        if count == len(order):
            caption += f" Done: the other {left} are the stock." if table.stock else " Done."
        elif is_klondike:
            caption += (
                f" Stop! This is Klondike's table. Klondike keeps the other {left} as its stock; "
                f"{rules.name} deals on."
            )
        marks = Marks(highlight=(card,) * face_up, counts=True)
        frames.append(Frame(table, caption, marks, pause=is_klondike))
    return frames


def move_frames(before: Position, move: Move) -> list[Frame]:
    """One legal move, in the steps that a player's eye and hand take."""
    done = before.play(move)
    if move.card is None or move.goes_home or not (place := before.find(move.card)):
        ahead = Frame(before, f"Next: {before.describe(move)}.", Marks(arrows=arrows_for([move])))
        return [ahead, Frame(done, what_happened(before, move, done))]

    card, group = move.card, before.group(move.card)
    onto, source = before.columns[move.to - 1].uncovered, before.columns[place[0]]
    columns = list(before.columns)
    columns[place[0]] = Pile(source.down, source.up[: place[1]])
    columns[move.to - 1] = Pile(columns[move.to - 1].down, columns[move.to - 1].up + group)
    landed = replace(before, columns=tuple(columns))
    wanted = listed(before.rules.takes[onto], "or") if onto else ""
    target = f"{onto} is uncovered, and takes {wanted}" if onto else f"column {move.to} is a space"
    cover = f", covered by {listed(group[1:])}" if group[1:] else ""
    steps = [
        (before, f"Find the target: {target}.", Marks(targets=(move,))),
        (
            before,
            f"Find the card: {card} is in column {place[0] + 1}{cover}.",
            Marks(targets=(move,), highlight=(card,)),
        ),
        (
            before,
            f"Lift the group: {counted(len(group), 'card')}, just as they lie.",
            Marks(targets=(move,), lift=card, arrows=arrows_for([move])),
        ),
        (landed, f"Land it: only {card} had to fit.", Marks(highlight=group)),
    ]
    if source.down and not place[1]:
        turned = source.down[-1]
        steps.append((done, f"Turn up what was uncovered: {turned}.", Marks(highlight=(turned,))))
    elif done.columns != landed.columns:
        steps.append((done, "The finished suit goes home.", Marks()))
    return [Frame(table, f"{n}. {text}", marks) for n, (table, text, marks) in enumerate(steps, 1)]


def game_frames(game: Game) -> list[Frame]:
    """A frame for each position, with an arrow for the move that comes next."""
    positions, moves = game.positions, game.moves
    frames = []
    for count, position in enumerate(positions):
        caption = f"The start. {counted(len(moves), 'move')} follow."
        if count:
            story = what_happened(positions[count - 1], moves[count - 1], position)
            caption = f"Move {count}: {story}" + " Won!" * position.is_won
        if count < len(moves):
            caption += f" Next: {position.describe(moves[count])}."
        frames.append(Frame(position, caption, Marks(arrows=arrows_for(moves[count : count + 1]))))
    return frames
