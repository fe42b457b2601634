"""Stories told a table at a time: a move in slow steps, a whole game, a solution."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ...core.moves import Move, step_of
from ...core.piles import Kind, Pile
from ...core.steps import Group
from ...game.history import Game
from ...game.position import Position
from ...scene.marks import Marks, arrows_for
from ...wording.narration import as_noun, pile_name, what_happened
from ...wording.words import counted, listed
from ..events import events_of
from ..stills import Frame

_MOVES_DRAWN = 7


def move_frames(before: Position, move: Move) -> list[Frame]:
    """One legal move, in the steps that a player's eye and hand take."""
    done, step = before.play(move), step_of(before, move)
    if step.target.kind is not Kind.COLUMN or step.source.kind in (Kind.WASTE, Kind.FOUNDATION):
        ahead = Frame(before, f"Next: {before.describe(move)}.", Marks(arrows=arrows_for([move])))
        return [ahead, Frame(done, what_happened(before, move, done))]

    group, source, pile = (
        before.cards_of(step.group),
        before.pile(step.source),
        before.pile(step.target),
    )
    card, onto, left = group[0], pile.uncovered, source.up[: -step.cards]
    landed = before.with_piles(
        {step.source: Pile(source.down, left), step.target: Pile(pile.down, pile.up + group)}
    )
    arrived = tuple(Group(step.target, cards) for cards in range(1, step.cards + 1))
    wanted = listed(before.rules.takes[onto], "or") if onto else ""
    target = f"{onto} is uncovered, and takes {wanted}" if onto else f"column {move.to} is a space"
    cover = f", and with it {listed(group[1:])}" if group[1:] else ""
    steps = [
        (
            before,
            f"Choose: {target}. {card} is in {pile_name(step.source)}.",
            Marks(targets=(move,), highlight=(step.group,)),
        ),
        (before, f"Lift {card}{cover}.", Marks(targets=(move,), lift=step.group)),
        (
            before,
            f"Carry {counted(len(group), 'card')} across, just as they lie.",
            Marks(targets=(move,), lift=step.group, carry_to=move.to),
        ),
        (landed, f"Land. Only {card} had to fit.", Marks(highlight=arrived)),
    ]
    if source.down and not left:
        marks = Marks(highlight=(Group(step.source, 1),))
        steps.append((done, f"Turn up what was uncovered: {source.down[-1]}.", marks))
    elif done.columns != landed.columns:
        whole = before.rules.foundations.removesuffix("s")
        steps.append((done, f"The finished {whole} goes home.", Marks()))
    frames = [
        Frame(table, f"{count}. {text}", replace(marks, slow_motion=True))
        for count, (table, text, marks) in enumerate(steps, 1)
    ]
    if frames[-1].table != landed:
        frames[-1] = frames[-1]._replace(events=events_of(before, move, done)[1:])
    return frames


def game_frames(game: Game, notes: Mapping[int, str]) -> list[Frame]:
    """A frame for each position, with an arrow for the next move. Play stops at a move's note."""
    positions, moves = game.positions, game.moves
    frames = []
    for count, position in enumerate(positions):
        caption, events = f"The start. {counted(len(moves), 'move')} follow.", []
        if count:
            story = what_happened(positions[count - 1], moves[count - 1], position)
            events = events_of(positions[count - 1], moves[count - 1], position)
            caption = f"Move {count}: {story}" + (" Won!" if position.is_won else "")
        if note := notes.get(count + 1):
            caption = f"Move {count + 1} will be {as_noun(position, moves[count])}. {note}"
        elif count < len(moves):
            caption += f" Next: {position.describe(moves[count])}."
        marks = Marks(arrows=arrows_for(moves[count : count + 1]))
        frames.append(Frame(position, caption, marks, bool(note), events))
    return frames


def solution_frames(start: Position, moves: Sequence[Move], lesson: str) -> list[Frame]:
    """A frame for each of the first moves, and one for where they all lead."""
    frames, position = [], start
    for count, move in enumerate(moves, 1):
        if count <= _MOVES_DRAWN:
            caption = (
                f"{position.describe(move)}." if count == 1 else f"Then {as_noun(position, move)}."
            )
            frames.append(Frame(position, caption, Marks(arrows=arrows_for([move]))))
        position = position.play(move)
    more = f"After {len(moves)} moves in all." if len(moves) > _MOVES_DRAWN else ""
    return [*frames, Frame(position, f"{more} {lesson}".strip() or "Done.")]
