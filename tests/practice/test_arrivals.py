"""Hand-ins as they really arrive: torn, joined, zipped, doubled, and from shared computers."""

import io
import json
import tracemalloc
import zipfile

import pytest

import solitaire as sol
from tests.practice.handed_in import SAMPLE, column, task


def record(name, tasks="abc"):
    lines = (each | {"name": name} for what in tasks for each in task(what, "solved"))
    return "".join(json.dumps(each) + "\n" for each in lines).encode()


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def solved(report):
    return {row["name"]: row["first_try"] for row in report.rows()}


@pytest.mark.parametrize(
    ("harm", "counted", "damaged"),
    [
        (lambda text: text.replace(b"\n", b" "), 3, 0),
        (lambda text: text.replace(b"\n", b""), 3, 0),
        (lambda text: text + b"\0" * 4096, 3, 0),
        (lambda text: text[:-30], 2, 1),
        (lambda text: text[:-30] + b"\0" * 4096, 2, 1),
        (lambda text: text[40:], 2, 1),
        (lambda text: text[:60] + text[text.index(b"\n") + 1 :], 2, 1),
        (lambda text: text.replace(b'"b"', b'"\xff"'), 2, 1),
    ],
)
def test_every_whole_attempt_counts(harm, counted, damaged, tmp_path):
    (tmp_path / "ann.jsonl").write_bytes(harm(record("Ann")))
    report = sol.class_report(tmp_path)
    assert (solved(report), sum(report.damaged.values())) == ({"Ann": counted}, damaged)
    assert ("1 damaged line" in repr(report)) == bool(damaged)


@pytest.mark.parametrize("between", [b"", b"\n", b"\xef\xbb\xbf"])
def test_two_files_that_were_joined_are_two_students(between, tmp_path):
    (tmp_path / "all.txt").write_bytes(record("Ann").rstrip() + between + record("Bob", "ab"))
    report = sol.class_report(tmp_path / "all.txt")
    assert solved(report) == {"Ann": 3, "Bob": 2}
    assert not report.damaged and "To check" not in repr(report)


def test_a_zip_as_a_learning_platform_makes_it(tmp_path):
    files = {
        "Ann_123_assignsubmission_file_/": b"",
        "Ann_123_assignsubmission_file_/record.jsonl": record("Ann"),
        "Bob_124_assignsubmission_file_\\work.zip": zipped({"record.jsonl": record("Bob")}),
        ".late/Zoë.jsonl": record("Zoë"),
        "__MACOSX/._record.jsonl": b"\0\5",
        ".DS_Store": b"\0\1",
    }
    (folder := tmp_path / ".downloads").mkdir()
    (folder / "class.ZIP").write_bytes(zipped(files))
    for given in (folder, folder / "class.ZIP", tmp_path):
        report = sol.class_report(given)
        assert (solved(report), report.passed_over) == ({"Ann": 3, "Bob": 3, "Zoë": 3}, {})


def test_a_zip_past_a_limit_is_refused_before_it_is_unpacked(tmp_path):
    large = {f"{number}.jsonl": bytes(35_000_000) for number in range(6)}
    for files in (large, dict.fromkeys(map(str, range(1001)), b"")):
        (tmp_path / "class.zip").write_bytes(zipped(files))
        tracemalloc.start()
        with pytest.raises(sol.LimitError):
            sol.class_report(tmp_path)
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        assert most < 5_000_000


def test_what_is_no_record_is_named_and_passed_over(hand_in, tmp_path):
    hand_in("Ann", task("a", "solved"))
    others = {
        "empty.jsonl": b"",
        "newer.jsonl": SAMPLE.read_bytes().replace(b'"format":1', b'"format":3'),
        "notes.txt": b"Ann was away.",
        "photo.png": b"\x89PNG" + bytes(range(256)),
        "all.zip": b"PK",
    }
    for name, content in (others | {"._record-Ann.jsonl": b"\0"}).items():
        (tmp_path / name).write_bytes(content)
    report = sol.class_report(tmp_path)
    assert (column(report, "name"), set(report.passed_over)) == (["Ann"], set(others))
    assert all(name in repr(report) for name in others)


def test_a_doubled_file_is_named_and_passed_over(hand_in, tmp_path):
    monday, tuesday = task("a", "solved"), task("b", "solved")
    hand_in("Ann", monday + tuesday)
    hand_in("Ann", monday + tuesday, "record-Ann (1).jsonl")
    hand_in("ann", monday, "monday.jsonl")
    (tmp_path / "record.jsonl").write_text(json.dumps(monday[0]))
    report = sol.class_report(tmp_path)
    assert (column(report, "file"), column(report, "first_try")) == (["record-Ann.jsonl"], [2])
    assert len(report.passed_over) == 3
    assert all("record-Ann" in reason for reason in report.passed_over.values())


def test_files_of_one_name_are_joined_only_if_they_overlap(hand_in, tmp_path):
    a, b, c, d, e, f = (task(name, "solved") for name in "abcdef")
    hand_in("Bob", b + c, "school.jsonl")
    hand_in("Bob", c + d, "home.jsonl")
    hand_in("Zoe", a)
    hand_in("Zoe", e, "another Zoe.jsonl")
    (tmp_path / "nameless.jsonl").write_text(json.dumps(f[0]))
    report = sol.class_report(tmp_path)
    assert not report.passed_over
    assert solved(report) == {
        "Bob": 3,
        "nameless.jsonl": 1,
        "Zoe (another Zoe.jsonl)": 1,
        "Zoe (record-Zoe.jsonl)": 1,
    }


def test_nobody_gets_anothers_work_from_a_record_that_they_shared(hand_in, tmp_path):
    """Copies of the kit without named learners still hand in the whole computer's record."""
    anns = [each for name in "abc" for each in task(name, "solved")]
    bobs, one_more = task("d", "solved"), task("e", "solved")
    hand_in("Ann", anns, "Ann's first.jsonl")
    hand_in("Bob", anns + bobs)
    hand_in("Ann", anns + bobs + one_more)
    assert solved(sol.class_report(tmp_path)) == {"Ann": 4, "Bob": 1}
    (tmp_path / "Ann's first.jsonl").unlink()
    assert solved(sol.class_report(tmp_path)) == {"Ann": 1, "Ann or Bob": 4}
