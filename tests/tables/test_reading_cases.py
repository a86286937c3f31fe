"""The made-up files in cases/, each of which stands for a kind of fault in real ones."""

from pathlib import Path

import pandas as pd
import pytest

from course_utils import fit, read_table
from course_utils.tables.kinds import complete_rows

CASES = Path(__file__).with_name("cases")
# 1, 2, 3, 4, 5 against 3, 5, 8, 9, 11 is the line 1.2 + 2x.
LINE = (1.2, 2)


def use_doubtful_columns(table):
    complete_rows(table, table.attrs["doubts"])


def read(name, settings):
    """Read a file. If it needs settings, it must first stop and ask for them."""
    for setting in settings.keys() - {"encoding"}:
        with pytest.raises(ValueError, match=f"{setting}="):
            use_doubtful_columns(read_table(CASES / name))
    return read_table(CASES / name, **settings)


@pytest.mark.parametrize(
    ("name", "settings", "column", "values"),
    [
        ("average_is_a_grade.csv", {}, "price", [310, 120, 455, 980, 75, 640, 222]),
        ("blank_names.csv", {}, "sales", [310, 120, 455, 980, 75, 640, 222]),
        ("total_in_a_name.csv", {}, "cost", [3100, 1200, 14550, 9800, 750]),
        ("occasional_note.csv", {}, "x", [1, 2, 3, 4, 5, 6]),
        ("price_list.csv", {"keep_totals": True}, "qty", [1, 2, 3, 4, 10]),
        ("euro_thousands.tsv", {"decimal": ","}, "Preis", [250_000, 310_000, 420_000]),
        ("point_thousands.csv", {"decimal": ","}, "Einwohner", [12_500, 8_200, 950]),
        ("month_dot_year.csv", {"decimal": ","}, "Besucher", [1250, 2375, 980]),
        ("clock_times.csv", {"decimal": ","}, "Liter", [1.759, 1.799, 1.689]),
        ("fuel_prices.csv", {"decimal": ","}, "preco", [5.799, 5.899, 6.049]),
        ("accounting_zero.csv", {}, "y", [1200, 0, -980, 50]),
        ("first_row_missing.csv", {}, "y", [-1, 2, 4, 7]),
        ("absent_after_gap.csv", {}, "x", [1, 2, -1, 5, 6, 7]),
        ("one_year_header.csv", {}, "2020", [1.2, 1.5, 1.1]),
        ("survey_export.csv", {}, "Q3", [55, 61, 70, 44]),
        ("years_as_names.csv", {}, "1990", [41.5, 47.7, 56.1, 63.9, 30.2]),
        ("one_column.csv", {"sep": ";"}, "weight", [1.5, 2.5, 3.25]),
        ("month_and_day.csv", {}, "date", ["Jan 15", "Jan 16", "Jan 17", "Feb 10"]),
        ("cyrillic.csv", {"encoding": "cp1251"}, "цена", [3, 5, 8, 9, 11]),
    ],
)
def test_values(name, settings, column, values):
    assert read(name, settings)[column].fillna(-1).tolist() == values


@pytest.mark.parametrize(
    ("name", "settings", "x", "y", "theta"),
    [
        ("stacked.csv", {"header": 3}, "Ads", "Sales", LINE),
        ("sparse_units.xlsx", {}, "Depth", "Grain", LINE),
        ("units_in_cells.csv", {}, "weight", "price", LINE),
        ("comma_keys.tsv", {}, "2018", "2019", LINE),
        ("shift_jis.csv", {"encoding": "cp932"}, "日数", "売上(円)", LINE),
        ("hangul_names.csv", {}, "기온", "매출", LINE),
        ("trailing_word.txt", {}, "low", "high", (1, 2.08333)),
        ("iso_dates.csv", {}, "date", "level", (3.2, 0.133333)),
        ("real_dates.xlsx", {}, "date", "level", (3.2, 0.133333)),
        ("packed_dates.csv", {}, "date", "level", (3.2, 0.133333)),
        ("first_of_the_month.csv", {}, "adverts", "sales", (3, 2)),
        ("quoted_decimal_commas.csv", {}, "Dia", "Indice", (101_200, 500)),
        ("stray_words.csv", {}, "year", "price", (-9900, 5)),
        ("two_categories.csv", {}, "garden", "rent", (9.33333, -5.33333)),
    ],
)
def test_lines(name, settings, x, y, theta):
    assert fit(read(name, settings), x, y).theta == pytest.approx(theta, rel=1e-5)


def test_years_and_quarters_under_a_block_of_metadata_are_kept_apart():
    table = read("metadata_block.csv", {"header": None})
    periods = table["column 1"]
    assert (len(table), periods.dtype.kind) == (25, "O")
    assert periods.tolist()[4:6] == ["2005", "2001 Q1"]


def test_tabs_part_cells_that_have_commas():
    table = read("tabs_and_thousands.csv", {})
    assert (table.shape, table["column 2"][0]) == ((12, 6), 26_300)
    assert "No row of names was found" in table.attrs["notes"][0]


def test_the_first_of_each_month_is_a_monthly_series():
    months = read("first_of_the_month.csv", {})["month"]
    assert months.tolist() == pd.date_range("2023-01-01", periods=24, freq="MS").tolist()


def test_dates_that_may_have_the_year_first_are_asked_about():
    with pytest.raises(ValueError, match="If the year comes first"):
        fit(read("short_iso_dates.csv", {}), "date", "sales")


def test_numbered_names_are_plain_text():
    table = read("numbered_names.csv", {})
    assert (table["town"][0], table.attrs["notes"]) == ("1. Ash", [])


def test_a_column_of_ticks_is_told_how_to_fill_its_blanks():
    table = read("ticked.csv", {})
    with pytest.raises(ValueError, match="A blank cell counts as missing.*fillna"):
        fit(table, ["temperature", "event"], "sales")
    result = fit(table.fillna({"event": "No"}), ["temperature", "event"], "sales")
    assert result.theta == pytest.approx([0, 10, 50], abs=1e-9)


def test_a_code_for_missing_is_asked_about():
    table = read("sentinel.csv", {})
    with pytest.raises(ValueError, match=r"'gas' has -200 in 2 rows.*missing=\[-200\].*=\[\]"):
        fit(table, "sensor", "gas")
    result = fit(table, "sensor", "gas", missing=[-200])
    assert (result.theta.round(9).tolist(), result.left_out.tolist()) == ([0, 0.2], [2, 5])
    assert fit(table, "sensor", "gas", missing=[]).rows_used == 8
    assert table["gas"].min() == -200


def test_footnote_marks():
    line = fit(read("footnote_marks.tsv", {}), "year", "seats")
    assert (line.rows_used, line.theta[1]) == pytest.approx((30, 700.356), rel=1e-6)


def test_months_written_with_a_point_are_dates():
    months = read("month_dot_year.csv", {"decimal": ","})["Monat"]
    assert months.dt.strftime("%B %Y").tolist() == ["January 2024", "February 2024", "March 2024"]


@pytest.mark.parametrize("name", ["cyrillic.csv", "shift_jis.csv"])
def test_a_guessed_code_page_is_named(name):
    assert "encoding=" in read_table(CASES / name).attrs["notes"][0]


def test_a_saved_page_is_called_one():
    with pytest.raises(ValueError, match="is a web page"):
        read_table(CASES / "saved_page.csv")
