"""Excel workbooks, written with openpyxl."""

import datetime
import zipfile
from pathlib import Path

import openpyxl
import pandas as pd
import pytest

from course_utils.tables.reading import files, read_table
from course_utils.tables.reading.workbook import sheet_rows

pytestmark = pytest.mark.filterwarnings("error")

CASES = Path(__file__).parent / "cases"
TABLE = [["x", "y"], [1, 25.461], [2, 28.972], [4, 0.1 + 0.7]]


@pytest.fixture
def save(tmp_path):
    def save(name="book.xlsx", hidden=(), **sheets):
        book = openpyxl.Workbook()
        for title, rows in sheets.items():
            sheet = book.create_sheet(title)
            sheet.sheet_state = "hidden" if title in hidden else "visible"
            for row in rows:
                sheet.append(row)
        book.save(tmp_path / name)
        return tmp_path / name

    return save


def test_the_only_visible_table_is_read_exactly_whatever_the_ending(save):
    file = save("book.csv", ["Old"], About=[["Made in", 2024], ["by us"]], Data=TABLE, Old=TABLE)
    table = read_table(file)
    assert table.to_dict("list") == {"x": [1, 2, 4], "y": [25.461, 28.972, 0.1 + 0.7]}
    assert table.attrs["notes"] == []


def test_several_tables_need_a_sheet(save):
    file = save(North=TABLE, South=TABLE[:3])
    with pytest.raises(ValueError, match="'North', 'South'.*sheet=\"North\""):
        read_table(file)
    assert len(read_table(file, sheet="south")) == 2
    with pytest.raises(ValueError, match="no sheet 'East'.*North"):
        read_table(file, sheet="East")


def test_a_report_with_a_title_a_margin_text_cells_and_a_total(save):
    day = datetime.date(2024, 1, 31)
    rows = [[], ["Sales"], ["day", 2023, 2024], [day, 1.125, "1,200"], [day, "#DIV/0!", 2.5]]
    rows += [[day, 3, "shut"], [day, 5, 7], ["Total", 9.125, 1209.5]]
    table = read_table(save(Data=[[None, *row] for row in rows]))
    assert pd.api.types.is_datetime64_dtype(table["day"])
    assert table.fillna({"2023": -1, "2024": -1}).to_dict("list") == {
        "day": [pd.Timestamp(day)] * 4,
        "2023": [1.125, -1, 3, 5],
        "2024": [1200, 2.5, -1, 7],
    }
    title, total, stray = table.attrs["notes"]
    assert "row 2" in title
    assert "row 8" in total
    assert "row 6 ('shut')" in stray


def test_empty_damaged_and_not_a_workbook(save, tmp_path):
    with pytest.raises(ValueError, match="empty"):
        read_table(save())
    file = save(Data=TABLE)
    file.write_bytes(file.read_bytes()[:500])
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("a.csv", "x,y\n1,2\n")
    for bad in (file, tmp_path / "a.zip"):
        with pytest.raises(ValueError, match="not a table or a workbook"):
            read_table(bad)


def test_too_big_once_unpacked(save, monkeypatch):
    file = save(Data=TABLE)
    monkeypatch.setattr(files, "LIMIT", file.stat().st_size)
    with pytest.raises(ValueError, match="Unpacked, book.xlsx"):
        read_table(file)


def test_cells_become_text_in_their_own_rows_and_columns(save):
    moments = [datetime.date(2024, 1, 31), datetime.datetime(2024, 1, 31, 9, 30)]
    assert sheet_rows(save(Data=[[], [None, *moments], [1.234, 1200, "1,200"]]), None) == [
        ["", "", ""],
        ["", "2024-01-31", "2024-01-31 09:30:00"],
        ["1.2340", "1200", "1,200"],
    ]


def test_durations_become_minutes(save):
    rows = [[k, datetime.timedelta(hours=k, minutes=30)] for k in (1, 2, 30)]
    table = read_table(save(Data=[["x", "took"], *rows]))
    assert table["took"].tolist() == [90, 150, 1830]
    assert "'90 min' (row 2) became 90" in table.attrs["notes"][0]


def test_formatting_far_away_is_no_part_of_the_table():
    table = read_table(CASES / "formatted_empty_cell.xlsx")
    assert table.to_dict("list") == {"x": [1, 2, 3, 4], "y": [2, 5, 9, 9]}


@pytest.fixture
def edited(tmp_path):
    def edited(name, *changes):
        with zipfile.ZipFile(CASES / name) as old, zipfile.ZipFile(tmp_path / name, "w") as new:
            parts = {part: old.read(part) for part in old.namelist()}
            for before, after in changes:
                [part] = [part for part in parts if before in parts[part]]
                parts[part] = parts[part].replace(before, after)
            for part, content in parts.items():
                new.writestr(part, content)
        return tmp_path / name

    return edited


@pytest.mark.parametrize(
    ("name", "changes", "where"),
    [
        ("far_cell.xlsx", [], "row 1,048,576 and column 57"),
        ("far_cell.xlsx", [(b"A1:BE1048576", b"A1:B5")], "row 1,048,576 and column 57"),
        ("far_cell.xlsx", [(b'<c r="BE1048576"', b"<c/><c/><c")], "row 1,048,576 and column 3"),
        ("far_cell.ods", [], "row 90,005 and column 1,024"),
    ],
)
def test_a_value_far_away_is_refused_before_it_fills_the_memory(edited, name, changes, where):
    with pytest.raises(ValueError, match=f"{where}.*Delete the stray cells"):
        read_table(edited(name, *changes))


def test_an_ods_sheet_may_end_in_any_number_of_empty_cells(edited):
    stray = b'"1023"/><table:table-cell office:value-type="string"><text:p>x</text:p>'
    table = read_table(edited("far_cell.ods", (stray, b'"1023"/><table:table-cell>')))
    assert table.to_dict("list") == {"x": [1, 2, 3], "y": [2, 5, 9]}


def test_too_many_cells(save, monkeypatch):
    file = save(Data=[*TABLE, *[[]] * 995, [None] * 99 + [1]])
    monkeypatch.setattr(files, "LIMIT", 1_000_000)
    with pytest.raises(ValueError, match="With 100,000 cells, book.xlsx"):
        read_table(file)
