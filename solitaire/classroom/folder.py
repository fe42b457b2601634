"""Whose work is whose, in the files that a class handed in. No attempt counts twice."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ..core.errors import LimitError, NotationError, SolitaireError
from ..core.limits import MAX_NAME
from ..practice.record import MAX_RECORD_BYTES, Attempt, read_record, record_text
from ..wording.names import alphabetical, tidy_name
from ..wording.words import counted, listed
from .arrivals import File


@dataclass(eq=False)
class HandedIn:
    file: str  # Its path inside the folder.
    name: str  # Empty if the record was only downloaded.
    attempts: dict[str, Attempt]


class ClassFolder:
    """`records` has one for each student, by name. `passed_over` gives each other file's reason."""

    def __init__(self, files: Iterable[File]) -> None:
        self.passed_over: dict[str, str] = {}
        self.damaged: dict[str, int] = {}  # For each file that was read, the lines that were not.
        self.remarks: list[str] = []
        self.codes: Counter[str] = Counter()  # Of the sets that the hand-ins say they are for.
        # The fullest come first. Of two copies, the one with the plainer name counts.
        found = sorted(self._read(files), key=lambda each: (-len(each.attempts), len(each.file)))
        students = self._students(found)
        self.records = self._named(self._shared_out(found, students))
        self.passed_over = dict(sorted(self.passed_over.items()))

    def _read(self, files: Iterable[File]) -> Iterator[HandedIn]:
        for file in files:
            try:
                yield from self._records_in(file)
            except OSError as error:
                self.passed_over[file.path] = f"It cannot be opened: {error.strerror}."
            except SolitaireError as error:
                self.passed_over[file.path] = str(error)

    def _records_in(self, file: File) -> Iterator[HandedIn]:
        """One for each name in it, since files may have been joined."""
        if file.size > MAX_RECORD_BYTES:
            raise LimitError(f"A record can have at most {MAX_RECORD_BYTES:,} bytes.")
        text = record_text(file.read())
        attempts, kept, signed, damaged = read_record(text)
        if not attempts:
            raise NotationError("It is not a record." if text.strip("\0 \r\n") else "It is empty.")
        if damaged:
            self.damaged[file.path] = damaged
        self.codes.update({each.value.get("code", "") for each in kept if each.kept == "set"})
        by_name: dict[str, dict[str, Attempt]] = defaultdict(dict)
        for typed, ids in signed.items():
            by_name[tidy_name(typed[:MAX_NAME])] |= {key: _plain(attempts[key]) for key in ids}
        return (HandedIn(file.path, name, own) for name, own in by_name.items())

    def _students(self, files: list[HandedIn]) -> dict[HandedIn, HandedIn]:
        """Files with a name and an attempt in common are one student's. Gives each its leader."""
        leaders: dict[HandedIn, HandedIn] = {}
        holders: dict[str, dict[str, HandedIn]] = defaultdict(dict)  # By name, and attempt.
        for each in files:
            holder = holders[each.name.casefold()]
            earlier = (holder[key] for key in each.attempts if key in holder)
            first = leaders[each] = next(earlier, each)
            new = [key for key in each.attempts if key not in holder]
            holder |= dict.fromkeys(new, first)
            if first is not each and new:
                self.remarks.append(f"{each.file} overlaps {first.file}, so they count as one.")
            elif first is not each:
                self.passed_over[each.file] = f"It is doubled: {first.file} has all its attempts."
        return leaders

    def _shared_out(
        self, files: list[HandedIn], leaders: dict[HandedIn, HandedIn]
    ) -> list[HandedIn]:
        """Each attempt goes to its student. One that could be of several gets a row of its own."""
        holders: dict[str, list[HandedIn]] = defaultdict(list)
        for each in files:
            for key in each.attempts:
                holders[key].append(each)
        sizes: dict[HandedIn, set[int]] = defaultdict(set)
        for each in files:
            sizes[leaders[each]].add(len(each.attempts))

        rows: dict[tuple[HandedIn, ...], HandedIn] = {}
        for key, found in holders.items():
            found = [each for each in found if each.name] or found
            owners = tuple(dict.fromkeys(leaders[each] for each in found))
            # A shared record only grows, so an attempt is by whoever first handed it in. But a
            # second hand-in may have replaced the first, so that counts only where both are kept.
            if owners[1:] and any(len(sizes[each]) > 1 for each in owners):
                first = (each for each in found if len(each.attempts) == len(found[-1].attempts))
                owners = tuple(dict.fromkeys(leaders[each] for each in first))
            if owners not in rows:
                names = sorted((each.name for each in owners), key=alphabetical)
                rows[owners] = HandedIn(owners[0].file, " or ".join(names), {})
            rows[owners].attempts[key] = found[0].attempts[key]
        self._remark_on_sharing(rows, holders, dict.fromkeys(leaders.values()))
        return list(rows.values())

    def _remark_on_sharing(
        self,
        rows: dict[tuple[HandedIn, ...], HandedIn],
        holders: dict[str, list[HandedIn]],
        students: Iterable[HandedIn],
    ) -> None:
        for owners, row in rows.items():
            if owners[1:]:
                self.remarks.append(
                    f"{listed(each.file for each in owners)} share "
                    f"{counted(len(row.attempts), 'attempt')}, as if from one computer. Nothing "
                    f'says who made those, so they count apart, as "{row.name}".'
                )
        counted_for = {each for owners in rows for each in owners}
        for each in students:
            own = rows[each,].attempts if (each,) in rows else {}
            others = (other for key in each.attempts.keys() - own for other in holders[key])
            files = sorted({other.file for other in others if other.name not in ("", each.name)})
            if each not in counted_for:
                self.passed_over[each.file] = f"It is doubled: its attempts are in {listed(files)}."
            elif own and files:
                self.remarks.append(
                    f"{each.file} has work that is also in {listed(files)}. "
                    f"Only the rest counts for {each.name or each.file}."
                )

    def _named(self, records: list[HandedIn]) -> list[HandedIn]:
        """Each with a name that no other has."""
        by_name: dict[str, list[HandedIn]] = defaultdict(list)
        for each in sorted(records, key=lambda each: each.file):
            if not each.name:
                self.remarks.append(f"{each.file} has no name in it, so it goes by its file name.")
            each.name = each.name or each.file
            by_name[each.name.casefold()].append(each)
        for namesakes in (group for group in by_name.values() if len(group) > 1):
            self.remarks.append(
                f"{len(namesakes)} separate records have the name {namesakes[0].name}. They may "
                "be from different students, so they are kept apart."
            )
            for each in namesakes:
                each.name += f" ({each.file})"
        return [each for name in sorted(by_name, key=alphabetical) for each in by_name[name]]


def _plain(attempt: Attempt) -> Attempt:
    """What a student's file says will be shown, so it has to be printable and short."""
    what, answer, code = attempt.what, attempt.answer, attempt.code
    if len(what) <= MAX_NAME and len(answer) <= 300 and (what + answer).isprintable() and not code:
        return attempt
    code = "".join(c if c.isprintable() or c in "\n\t" else " " for c in code[:4000])
    what, answer = tidy_name(what[:MAX_NAME]), tidy_name(answer[:300])
    return attempt._replace(what=what, answer=answer, code=code)
