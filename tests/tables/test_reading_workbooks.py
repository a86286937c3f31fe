"""Excel workbooks, written with openpyxl."""

import datetime
import zipfile

import openpyxl
import pytest

from course_utils.tables.reading import files, read_table

pytestmark = pytest.mark.filterwarnings("error")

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
    with pytest.raises(ValueError, match="'North', 'South'.*sheet="):
        read_table(file)
    assert len(read_table(file, sheet="south")) == 2
    with pytest.raises(ValueError, match="no sheet 'East'.*North"):
        read_table(file, sheet="East")


def test_a_report_with_a_title_a_margin_text_cells_and_a_total(save):
    day = datetime.date(2024, 1, 31)
    rows = [[], ["Sales"], ["day", 2023, 2024], [day, 1.125, "1,200"], [day, "#DIV/0!", 2.5]]
    rows += [[day, 3, "shut"], [day, 5, 7], ["Total", 9.125, 1209.5]]
    table = read_table(save(Data=[[None, *row] for row in rows]))
    assert table.fillna(-1).to_dict("list") == {
        "day": ["2024-01-31"] * 4,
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


def test_a_lone_cell_far_away_is_refused_before_it_fills_the_memory(tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["CZ1000000"] = 1
    book.save(tmp_path / "book.xlsx")
    with pytest.raises(ValueError, match="CZ1000000"):
        read_table(tmp_path / "book.xlsx")
