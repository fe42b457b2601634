"""A spreadsheet changes nothing in the kit's CSV files."""

import csv

import pytest

import solitaire as sol
from solitaire.notation.csv_text import write_csv


def cells(path, column):
    with open(path, encoding="utf-8-sig", newline="") as file:
        return [row[column] for row in csv.DictReader(file)]


def test_a_deal_number_that_excel_would_round_is_kept_as_text(tmp_path):
    numbers = [16, 10**15 - 1, 10**15 + 1, 12345678901234567891]
    sol.winnability(sol.POCKET, numbers).to_csv(tmp_path / "deals.csv")
    written = cells(tmp_path / "deals.csv", "deal")
    assert written == ["16", "999999999999999", "'1000000000000001", "'12345678901234567891"]
    assert [sol.deal(sol.POCKET, n) for n in written] == [sol.deal(sol.POCKET, n) for n in numbers]


@pytest.mark.parametrize(
    ("text", "mark"),
    [
        *((text, "'") for text in ("123e45678901", "001234567890", "1/2", "3-4", "50%", "1.10")),
        *((text, "") for text in ("374fc4e805fc", "123e4567890a", "2 cells", "2027-01-05", "")),
    ],
)
def test_text_that_looks_like_a_number_is_kept_as_text(text, mark, tmp_path):
    write_csv(tmp_path / "tasks.csv", ["id", "rate"], [{"id": text, "rate": 1 / 3}])
    assert cells(tmp_path / "tasks.csv", "id") == [mark + text]
    assert cells(tmp_path / "tasks.csv", "rate") == [str(1 / 3)]
