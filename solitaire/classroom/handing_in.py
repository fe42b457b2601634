"""Part of a record, with its owner's name on each line. It is still an ordinary record."""

from collections.abc import Iterable

from ..core.errors import SolitaireError
from ..practice.learners import checked_name, learners, store
from ..practice.puzzles import digest
from ..practice.record import Attempt, Kept
from ..practice.sets import PuzzleSet
from ..practice.tasks import made_in
from ..wording.names import file_name


def note_assigned(puzzles: PuzzleSet) -> None:
    """Remember what a set asks for, so that a later hand-in can hold just that."""
    key = f"assigned {digest(*puzzles.places.values())}"
    if not store().setting(key):
        store().set(key, puzzles.places)


def hand_in(
    typed: str = "", puzzles: PuzzleSet | None = None, everything: bool = False
) -> tuple[str, str]:
    """The name of the file to hand in, and its text. A guest has to have `typed` a name.

    It has the work for `puzzles`, or else for every set that was opened, or else all the tasks.
    """
    name, attempts = learners().name or checked_name(typed), store().attempts()
    if not everything:
        attempts = _assigned(attempts, [puzzles.places] if puzzles else _opened_sets())
    if not attempts:
        raise SolitaireError("There is nothing to hand in yet.")
    if not learners().name:  # Or the next student's work would be added to this.
        learners().rename(name)
    lines = [attempt.as_line(name=name) for attempt in attempts]
    # The set goes along, so that the teacher's report needs no other file.
    if code := puzzles.code if puzzles else store().setting("open set").get("code"):
        lines.append(Kept("set", "", "", {"code": code}).as_line())
    about = f"{puzzles.title[:40] or 'work'} {name[:50]}" if puzzles else f"record {name[:50]}"
    return file_name(about, ".jsonl"), "".join(lines)


def _opened_sets() -> list[dict[str, str]]:
    kept = store().kept("setting")
    return [each.value for each in kept if each.key.startswith(("assigned ", "open set's"))]


def _assigned(attempts: list[Attempt], sets: Iterable[dict[str, str]]) -> list[Attempt]:
    places = [each for places in sets for each in places.items()]
    if not places:
        return [each for each in attempts if each.kind != "game"]
    ids, wheres = set(), {where for _, where in places}
    for task, where in places:
        ids |= {each.id for each in made_in(where, store().about(task))}
    # All the lines of an assigned deal, since an earlier try or a hint changes how it counts.
    deals = {(a.game, a.deal) for a in attempts if a.kind == "game" and a.where in wheres}
    return [each for each in attempts if each.id in ids or (each.game, each.deal) in deals]
