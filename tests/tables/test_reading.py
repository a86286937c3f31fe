"""Text files as people save them."""

import gzip
import io
import re

import numpy as np
import pandas as pd
import pytest

from course_utils import fit, plots
from course_utils.tables.reading import read_table

pytestmark = pytest.mark.filterwarnings("error")

NAN = float("nan")
CLEAN = "town,size,rent\nSão Paulo,12,1.5\nNew York,30,-2.25\nMálaga,7,40\n"
EXPECTED = {"town": ["São Paulo", "New York", "Málaga"], "size": [12, 30, 7]}
EXPECTED["rent"] = [1.5, -2.25, 40]
SHOPS = "shop,staff,sales\nA,3,10.5\nB,8,21\nC,4,17\nD,6,30\n"


@pytest.fixture
def read(tmp_path):
    def read(content, **options):
        file = tmp_path / "table.csv"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_table(file, **options)

    return read


def same(table, expected):
    assert list(table) == list(expected)
    np.testing.assert_equal(table.to_dict("list"), expected)
    assert table.index.tolist() == list(range(len(table)))


def notes(table):
    return " ".join(table.attrs["notes"])


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", "|"),
        CLEAN.replace(",", ";").replace(".", ","),
        CLEAN.replace(",", " , "),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", ",,\n") + ",,,,\n",
        CLEAN.replace("\n", "\n\n"),
        CLEAN.replace("40", "40,,,"),
        CLEAN.rstrip(),
        "\n\n" + CLEAN,
        "# " + CLEAN,
        "sep=;\n" + CLEAN.replace(",", ";"),
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("town", '"town"').encode("utf-8-sig"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        "town      size  rent\nSão Paulo   12   1.5\nNew York    30 -2.25\nMálaga       7    40",
        "town\t\tsize\trent\nSão Paulo\t12\t1.5\nNew York\t30\t-2.25\nMálaga\t\t7\t40\n",
        "town size rent\nSão Paulo 12 1.5\nNew York 30 -2.25\nMálaga 7 40\n",
        'town size rent\n"São Paulo" 12 1.5\n"New York" 30 -2.25\nMálaga 7 40\n',
        "|town|size|rent|\n|---|---|---|\n|São Paulo|12|1.5|\n|New York|30|-2.25|\n|Málaga|7|40|",
    ],
)
def test_same_as_the_clean_file_and_silent(read, content, capsys):
    table = read(content)
    same(table, EXPECTED)
    assert [str(table[name].dtype) for name in ("size", "rent")] == ["int64", "float64"]
    assert table.attrs["notes"] == []
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    ("content", "reported"),
    [
        ("Rents in 2024\n" + CLEAN, "row 1 ('Rents in 2024')"),
        ("Rents,,\n,,\n" + CLEAN, "row 1 ('Rents')"),
        ('"Rents\nby town",,\n' + CLEAN, "row 1 ('Rents by town')"),
        ("# one, two, three\n" + CLEAN, "row 1"),
        ("Exported,2024-05-01\nRows,3\n\n" + CLEAN, "row 2 ('Rows, 3')"),
        (",Flat,Flat\n" + CLEAN, "row 1 ('Flat, Flat')"),
        (CLEAN.replace("rent\n", "rent\n,m²,(€)\n"), "units: row 2"),
        (CLEAN.replace("rent\n", "rent\nname,rooms,crowns\n"), "units: row 2"),
        (CLEAN + "\nSource: survey, 2020\n", "row 6 ('Source: survey, 2020')"),
        (CLEAN + "Rents are monthly, in euros, before tax, and rounded\n", "row 5"),
        (CLEAN.replace("rent\n", "rent\n,-,-\n"), "units: row 2"),
        (CLEAN.replace("rent\n", "rent\n-,-,-\n"), "units: row 2"),
        ("Rents,in,2024\n" + CLEAN, "row 1"),
        (CLEAN + "* provisional,,\n", "row 5"),
    ],
)
def test_rows_round_the_table_are_left_out_and_reported(read, content, reported, capsys):
    table = read(content)
    same(table, EXPECTED)
    assert reported in notes(table)
    assert capsys.readouterr().out.splitlines() == table.attrs["notes"]


@pytest.mark.parametrize(
    ("content", "first", "second"),
    [
        ("6.25,17.5\n5.5,9.125\n", [6.25, 5.5], [17.5, 9.125]),
        ("6,25;17,5\n5,5;9,1\n", [6.25, 5.5], [17.5, 9.1]),
        ("6,25 17,5\n5,5 9,1\n", [6.25, 5.5], [17.5, 9.1]),
        ("  6.25  17\n 15.5    9\n", [6.25, 15.5], [17, 9]),
        ("1,200\n2,350\n", [1, 2], [200, 350]),
        ("Oslo,3\nBath,5\n", ["Oslo", "Bath"], [3, 5]),
        ("1,NA\n2,5\n4,6\n", [1, 2, 4], [NAN, 5, 6]),
        ("1,\n2,5\n4,6\n", [1, 2, 4], [NAN, 5, 6]),
        ("2000,2010\n1990,1995\n2004,2009\n", [2000, 1990, 2004], [2010, 1995, 2009]),
    ],
)
def test_no_header_loses_no_row(read, content, first, second):
    same(read(content), {"column 1": first, "column 2": second})


@pytest.mark.parametrize(
    ("content", "names"),
    [
        ("land,2019,2020\nPeru,5,6\nChad,7,9\n", ["land", "2019", "2020"]),
        ("2024\nx,y\n5,6\n7,9\n", ["x", "y"]),
        ("Output\n2019,2020\n5,6\n7,9\n", ["2019", "2020"]),
        (" x ,x,,X\n1,2,3,5\n4,5,6,9\n", ["x", "x (2)", "column 3", "X"]),
        (",y\n0,5\n1,9\n", ["column 1", "y"]),
        ("x,y,\n0,5,7\n1,9,8\n", ["x", "y", "column 3"]),
        ('"x" "y"\n"1" 5 6\n"2" 7 9\n', ["column 1", "x", "y"]),
        ("# x y\n5 6\n7 9\n", ["x", "y"]),
        ("floor area  sale price\n  50  6\n  70  9\n", ["floor area", "sale price"]),
        ("<b>size</b>,cost ($) per $1k\n5,6\n7,9\n", ["<b>size</b>", "cost ($) per $1k"]),
        ("date,sales\n1 Jan 2020,5\n2 Jan 2020,9\n", ["date", "sales"]),
        ("price\n1,5\n2\n", ["price"]),
    ],
)
def test_names(read, content, names):
    table = read(content)
    assert (list(table), len(table)) == (names, 2)


def test_header_argument(read):
    same(read("5,10\n1,2\n3,7\n", header=1), {"5": [1, 3], "10": [2, 7]})
    assert len(read("oops,6\n1,2\n3,7\n", header=None)) == 3
    same(read("x,y\nZ,absent\nA,1\n", header=1), {"x": ["Z", "A"], "y": [NAN, 1]})


@pytest.mark.parametrize(
    "content",
    [
        "oops,6\n1,2\n3,7\n",
        "dose,10,20,30\nA,1,2,8\nB,3,7,9\n",
        "0,1,2\n1.5,2,8\n3,7,9\n",
        "Oslo,2000\nBath,350\nYork,1200\n",
        "shop,y\nZ,absent\nA,1\nB,3\n",
        "a,b\n1,2\n3,5\n4,9\n\nc,d,e\n" + "1,2,4\n" * 20,
    ],
)
def test_a_row_that_may_be_names_or_data_is_asked_about(read, content):
    with pytest.raises(ValueError, match="header=1.*header=None"):
        read(content)


def test_either_of_two_stacked_tables_can_be_chosen(read):
    content = "x,y\n1,2\n3,5\n4,9\n\nBy age\nage,height\n7,8\n9,9\n"
    with pytest.raises(ValueError, match="header=1 for the first, or header=7 for the second"):
        read(content)
    same(read(content, header=1), {"x": [1, 3, 4], "y": [2, 5, 9]})
    same(read(content, header=7), {"age": [7, 9], "height": [8, 9]})


def column(read, cells, sep=";", other="7", **options):
    rows = "".join(f'{i}{sep}{other}{sep}"{cell}"\n' for i, cell in enumerate(cells))
    return read(f"id{sep}other{sep}y\n{rows}", **options)


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["1,200", "3,5"], [1.2, 3.5]),
        (["1,200", "0,125"], [1.2, 0.125]),
        (["1,200", "3.5"], [1200, 3.5]),
        (["1,200", "950"], [1200, 950]),
        (["1,200", "12,34,567"], [1200, 1234567]),
        (["1.200", "1.234,5"], [1200, 1234.5]),
        (["25.461", "28.9"], [25.461, 28.9]),
        (["1\u00a0200,5", "1'300"], [1200.5, 1300]),
        (["$4.99 ", "-$1,200", "$(3)"], [4.99, -1200, -3]),
        (["4,99 €", "−2 €"], [4.99, -2]),
        (["(1,200)", "3,400.5"], [-1200, 3400.5]),
        ([" $-   ", "$5"], [0, 5]),
        (["1,5E-3", "+2", "3-", "１２，５"], [0.0015, 2, -3, 12.5]),
        (["", "NA", "n/a", "?", "***", "#DIV/0!", "—", "N.A.", "5", "6"], [NAN] * 8 + [5, 6]),
    ],
)
def test_numbers(read, cells, values):
    table = column(read, cells)
    np.testing.assert_equal(table["y"].tolist(), values)
    assert table.attrs["notes"] == []


@pytest.mark.parametrize(
    ("cells", "sep", "other", "values"),
    [
        (["1,200", "3,450"], ";", "7.5", [1200, 3450]),
        (["1,200", "3,450"], ";", "7,5", [1.2, 3.45]),
        (["25.461", "28.972"], ",", "7", [25.461, 28.972]),
        (["25.460", "28.970"], ",", "7", [25.46, 28.97]),
        (["25.461", "28"], ",", "7", [25.461, 28]),
        (["25.461", "28.972"], ";", "7,5", [25461, 28972]),
        (["25.461", "28.972"], ",", '"7,5"', [25461, 28972]),
        (["$1,200", "$3,450"], ",", "7", [1200, 3450]),
    ],
)
def test_the_rest_of_the_file_settles_an_open_column(read, cells, sep, other, values):
    assert column(read, cells, sep, other)["y"].tolist() == values


@pytest.mark.parametrize(
    ("cells", "sep", "other"),
    [
        (["1,759", "3,451"], ",", "7"),
        (["1,759", "3,451"], "\t", "7"),
        (["950", "1.200"], ";", "7"),
        (["106.400", "807.871"], "\t", "7"),
        (["250.500 €", "310.250 €"], ",", "7"),
        (["1.200", "1,200"], ";", "7,5"),
        (["1,759", "3,451"], ";", "9.30"),
        (["1,759", "3,451"], ";", "31.01.2024"),
    ],
)
def test_a_number_that_could_be_out_by_1000_is_asked_about(read, cells, sep, other):
    table = column(read, cells, sep, other)
    assert table["y"].tolist() == cells
    assert "decimal=" in notes(table)
    with pytest.raises(ValueError, match="decimal="):
        fit(table, "id", "y")


def test_an_ambiguous_column_is_refused_until_settled(read):
    with pytest.raises(ValueError, match=r"'y'.*'1,200' \(row 2\).*decimal="):
        plots.scatter(column(read, ["1,200", "3,450"])[["y", "id"]])
    assert column(read, ["1,200", "3,450"], decimal=",")["y"].tolist() == [1.2, 3.45]
    assert column(read, ["1,200", "3,450"], decimal=".")["y"].tolist() == [1200, 3450]
    assert column(read, ["1.200", "3.450"], ",", decimal=",")["y"].tolist() == [1200, 3450]


def test_a_doubt_about_a_column_that_is_not_used_stops_nothing(read):
    table = read("day;mass;x;y\n01/02/2024;1,200;1;3\n01/03/2024;3,450;2;5\n04/03/2024;2,100;4;9\n")
    assert table.attrs["doubts"].keys() == {"day", "mass"}
    assert fit(table, "x", "y").theta == pytest.approx([1, 2])
    table["mass"] = [1200, 3450, 2100]  # The learner has settled it.
    assert fit(table, "mass", "y").rows_used == 3


def test_a_word_for_missing_among_groups_is_reported(read):
    table = read("kind,y\nA,1\nN/A,2\nB,4\n")
    assert "'N/A' was read as missing. Give categories=" in notes(table)


@pytest.mark.parametrize("sign", ["£", "€", "$"])
def test_a_currency_sign_reaches_the_figure_and_the_report(read, sign):
    table = read("x,y\n" + "".join(f"{x},{sign}{100 * x}\n" for x in (1, 2, 4)))
    assert plots.scatter(table).yaxis.get_major_formatter()(200) == f"{sign}200"
    assert fit(table, "x", "y").report([3])["estimate"].item() == f"{sign}300"


def test_per_cent_is_reported(read):
    table = column(read, ["12%", "12,3 %", "0", "15"])
    np.testing.assert_equal(table["y"].tolist(), [0.12, 0.123, 0, NAN])
    assert "'12%' (row 2) became 0.12" in notes(table)
    assert "row 5 ('15')" in notes(table)


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["1198 cc", "1497 CC"], [1198, 1497]),
        (["1 year", "3 years"], [1, 3]),
        (["-2°C", "4,5°C"], [-2, 4.5]),
        (["80 m2", "95 m2"], [80, 95]),
        (["650 sq ft", "700 sq ft"], [650, 700]),
        (["12[1]", "14*", "15[note 2]†"], [12, 14, 15]),
        (["2 e", "3", "4 bp", "5 (p)"], [2, 3, 4, 5]),
    ],
)
def test_a_unit_a_mark_or_a_flag_leaves_a_number_and_a_note(read, cells, values):
    table = column(read, cells)
    assert table["y"].tolist() == values
    assert f"{cells[0]!r} (row 2) became {values[0]}" in notes(table)


@pytest.mark.parametrize(
    "cells",
    [
        ["$3", "€4"],
        ["$3"] * 50 + ["€4"],
        ["£1.25", "50p"],
        ["£1.25", "£2", "50 p", "75 p"],
        ["1 kg", "500 g"],
        ["5 mW", "5 MW"],
        ["1.5k", "950", "2k", "800"],
        ["2001", "2002", "2003", "2001 Q1", "2001 Q2"],
    ],
)
def test_two_units_are_never_pooled(read, cells):
    table = column(read, cells)
    assert table["y"].tolist() == cells
    assert "mixes" in notes(table)


@pytest.mark.parametrize(
    "cells",
    [
        ["A1", "12E3", "B7"],
        ["6+", "12+"],
        ["3-bed", "4-bed"],
        ["2009-10", "2010-11", "2011-12"],
        ["Jan-20", "Jan-21", "Jan-22"],
        ["1.2.10", "1.3.11"],
        ["09:30", "10:45"],
        ["13/01/2024", "01/14/2024"],
        ["Jan 15", "Feb 10", "Mar 03"],
        ["Jan-15", "Jan-16", "Jan-17", "Feb-10"],
        ["24/03/13", "24/03/14", "24/04/02"],
    ],
)
def test_codes_stay_text(read, cells):
    assert column(read, cells)["y"].tolist() == cells


@pytest.mark.parametrize(
    ("cell", "moment"),
    [
        *[
            (spelling, "2024-03-15")
            for spelling in [
                "2024-03-15",
                "2024/3/15",
                "15.03.2024",
                "15.03.24",
                "15/3/2024",
                "3/15/24",
                "15-Mar-24",
                "15 March 2024",
                "March 15th, 2024",
                "Fri, 15 Mar 2024",
                "2024年3月15日",
            ]
        ],
        *[
            (month, "2024-03-01")
            for month in ["2024-03", "03/2024", "Mar-24", "March 2024", "2024M03"]
        ],
        ("2024 Q2", "2024-04-01"),
        ("Q4 2024", "2024-10-01"),
        ("15/3/99", "1999-03-15"),
        ("2024-03-15 14:30:05.5", "2024-03-15 14:30:05.5"),
        ("3/15/2024 12:30 AM", "2024-03-15 00:30"),
        ("3/15/2024 2:30 PM", "2024-03-15 14:30"),
        ("2024-03-15T14:30:00-03:30", "2024-03-15 18:00"),
    ],
)
def test_dates(read, cell, moment):
    assert column(read, [cell, ""])["y"].tolist() == [pd.Timestamp(moment), pd.NaT]


def test_day_against_month_is_settled_by_the_column_or_asked(read):
    def months(cells, **options):
        return column(read, cells, **options)["y"].dt.month.tolist()

    assert months(["01/02/2024", "13/02/2024"]) == [2, 2]
    assert months(["01/02/2024", "1/13/2024"], day_first=True) == [1, 1]
    unclear = ["01/02/2024", "01/03/2024"]
    with pytest.raises(ValueError, match="'01/02/2024'.*day_first=True.*February.*January"):
        fit(column(read, unclear), "y", "id")
    assert (months(unclear, day_first=True), months(unclear, day_first=False)) == ([2, 3], [1, 1])


def test_an_impossible_date_is_missing_and_reported(read):
    table = column(read, ["2023-02-27", "2023-02-28", "2023-02-29"])
    assert table["y"].isna().tolist() == [False, False, True]
    assert "row 4 ('2023-02-29')" in notes(table)


@pytest.mark.parametrize(
    "values", [[199901, 200002, 249999], [20211120, 20211205, 20219999], [10.2011, 10.2023, 10.204]]
)
def test_numbers_that_nearly_look_like_dates_stay_numbers(read, values):
    assert column(read, values)["y"].tolist() == values


@pytest.mark.parametrize("word", ["about 5", "<0.1", "1.2.3", "2,5"])
@pytest.mark.parametrize("first", [True, False])
def test_a_stray_is_missing_and_reported_by_its_row_in_the_file(read, word, first):
    rows = ["A;1.5", "B;3.5", "C;9.5"]
    rows.insert(0 if first else 2, f"Z;{word}")
    table = read("Title\n\nshop;y\n" + "\n".join(rows))
    assert table["y"].isna().tolist() == [first, False, not first, False]
    assert f"row {4 if first else 6} ({word!r})" in notes(table)


def test_notes_stay_short(read):
    rows = [",".join([f"{i % 7}%" if i % 5 else "oops"] * 40) for i in range(1, 199)]
    table = read(",".join(f"c{i}" for i in range(40)) + "\n" + "\n".join(rows))
    assert len(table.attrs["notes"]) < 10
    assert "and 36 more" in notes(table)


def test_short_rows_and_rows_of_missing_values_are_kept(read):
    table = read("x,y\n1,2\n3\nNA,NA\n\n5,9\n")
    same(table, {"x": [1, 3, NAN, 5], "y": [2, NAN, NAN, 9]})
    assert read(SHOPS + "E,,\n")["shop"].tolist() == list("ABCDE")


def test_a_gap_in_aligned_text_stays_in_its_column(read):
    table = read("  a    b    c\n  1    2    8\n  4         6\n  7    5    9\n")
    same(table, {"a": [1, 4, 7], "b": [2, NAN, 5], "c": [8, 6, 9]})


def test_quoted_line_breaks(read):
    table = read('note,y\n"one,\ntwo",3\nthree,oops\nfour,5\nfive,9\n')
    assert table["note"][0] == "one,\ntwo"
    assert "row 3 ('oops')" in notes(table)


@pytest.mark.parametrize(
    "foot",
    [
        "Total,21,78.5",
        "TOTAL:,,78.5",
        "Total,21,19.6",
        "Average,5.25,19.6",
        "\nSum,21,78.5\nMean,5.25,19.63\nMax,8,30\n\nSource: tills",
    ],
)
def test_totals_are_left_out_and_reported(read, foot):
    table = read(SHOPS + foot)
    assert table["sales"].tolist() == [10.5, 21, 17, 30]
    assert "totals or averages: row" in notes(table)
    assert len(read(SHOPS + foot, keep_totals=True)) > 4


@pytest.mark.parametrize(
    "content",
    [
        "x,y\n1,3\n2,5\n4,6\n8,9\nTotal,23\n",
        "k,x,y\nAll,15,23\nA,1,3\nB,2,5\nC,4,6\nD,8,9\n",
        "k,x,y\nA,1,3\nB,2,5\nSubtotal,3,8\nC,4,6\nD,8,9\nSubtotal,12,15\nTotal,15,23\n",
        "k,x,y\nTotal,3,8\nM,1,3\nF,2,5\nTotal,12,15\nM,4,6\nF,8,9\n",
    ],
)
def test_totals_anywhere(read, content):
    table = read(content)
    assert (table["x"].tolist(), table["y"].tolist()) == ([1, 2, 4, 8], [3, 5, 6, 9])
    assert len(table.attrs["notes"]) == 1


@pytest.mark.parametrize(
    "content",
    [
        SHOPS + "Total Recall,65,261\n",
        SHOPS + "Mean Girls,17,130\n",
        SHOPS + "Max,2,11\n",
        "smokes,age\nY,31\nN,45\nY,28\nN,52\nN,3\n",
        SHOPS.replace("C,", "Total,"),
        "colour,y\n#ff0000,2\n#aa0000,5\n#bb0000,4\n",
        SHOPS + ",9,12\n",
        "x,y\n1,2\n2,4\n3,6\n",
        "x,y\n1,2\n3,6\n2,4\n",
        "x,y\n" + "".join(f"{i},{2 * i}\n" for i in range(9)),
        "x,y\n1,5\n2,7\n4,2\n7,\n",
        "rating,y\nGood,5\nAverage,3\nPoor,1\nGood,6\nAverage,4\n",
    ],
)
def test_observations_that_look_like_totals_are_kept(read, content):
    table = read(content)
    assert (len(table), notes(table)) == (content.count("\n") - 1, "")


@pytest.mark.parametrize(
    "content",
    [
        *[
            f"k,x,y\nA,1,3\nB,2,5\nC,4,6\nD,8,9\n{foot}\n"
            for foot in [
                "Total,,80",
                "Total for 2024,15,23",
                "Everyone,15,23",
                ",15,23",
                ",,23",
                ",3.75,5.75",
                "Average,3,7",
                "Max,8,9",
            ]
        ],
        "x,y\n1,3\n2,5\n4,6\n8,9\n15,23\n",
        "x,y\n1,3\n2,5\n4,6\n8,9\n,23\n",
        "x,y\n1,3\n2,5\n4,6\n8,9\n3.75,5.75\n",
        "k,x,y\nA,1,3\nB,2,5\nNorth total,3,8\nC,4,6\nD,8,9\nSouth total,12,15\nTotal,15,23\n",
        "k,x,y\nA,1,3\nB,2,5\n,3,8\nC,4,6\nD,8,9\n,12,15\n",
    ],
)
def test_a_row_that_might_be_a_total_is_asked_about(read, content):
    with pytest.raises(ValueError, match="keep_totals=False.*keep_totals=True"):
        read(content)
    assert len(read(content, keep_totals=True)) == content.count("\n") - 1
    assert read(content, keep_totals=False)["x"].tolist() == [1, 2, 4, 8]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "empty"),
        (" \n,,\n", "empty"),
        ("x,y\n", "no rows"),
        ("Dear all,\nHere is the table that I promised.\nBye\n", "not a table"),
        ('{"x": [1, 2],\n"y": [3, 4]}', "not a table"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not a table"),
        (gzip.compress(CLEAN.encode(), mtime=0), "not a table"),
        ("x,y\n1,2\n3,1,200\n4,5\n", "Row 3 .* 3 cells"),
        ("x,y\n1,5,2,5\n3,5,4,5\n", "Row 2"),
        ("a b c\n1 2 3\n10.5 7\n4 5 6\n", "Row 3"),
        ('k,y\nA,1\n"B,2\nC,3\n', "Row 3 opens a quotation"),
        ('k,y\nA,1\n"B,2\n"C,3\nD,4\n', "Row 3 opens a quotation"),
        ("k,y\nA,1\nB,2\n\nshop,z\nC,3\nD,9\n", "second table .* row 5"),
        ("k,2020\nA,1.5\nB,2.5\n\nk,2021\nC,3.5\nD,9.5\n", "second table .* row 5"),
        ("land,2020\nA,1.5\nB,2.5\n\ncity,2021\nC,3.5\nD,9.5\n", "second table .* row 5"),
        ("x,y\n1,2\n3,5\nx,y\n7,8\n9,9\n", "second table .* row 4"),
        ("x,y\n1,2\n3,5\n4,9\n\nage,height\n7,8\n9,9\n", "second table .* row 6"),
    ],
)
def test_refusals(read, content, message):
    with pytest.raises(ValueError, match=message):
        read(content)


@pytest.mark.parametrize(
    "option", [{"header": 0}, {"header": 50}, {"decimal": ";"}, {"sep": ""}, {"encoding": "x"}]
)
def test_a_bad_argument_is_named(read, option):
    with pytest.raises(ValueError, match=f"{next(iter(option))}="):
        read(CLEAN, **option)


def test_a_code_page_is_named_unless_it_was_given(read):
    western = read("Price (£),x\n1,2\n3,5\n".encode("cp1252"))
    assert list(western) == ["Price (£)", "x"]
    assert re.search("cp1252.*encoding=", notes(western))
    assert notes(read(CLEAN.encode("cp1252"), encoding="cp1252")) == ""
    assert list(read("цена;вес\n1;2\n3;5\n".encode("cp1251"), encoding="cp1251")) == ["цена", "вес"]


@pytest.mark.parametrize(
    ("line", "value", "reported"),
    [
        ("é;5;oops", NAN, "row 300002 ('oops')"),
        ("a;5;£1.234,5", 1234.5, ""),
    ],
)
def test_a_quirk_deep_in_a_big_file(tmp_path, line, value, reported):
    file = tmp_path / "big.csv"
    file.write_bytes(("k;x;y\n" + "a;1;2\n" * 300_000 + line + "\na;3;4\n").encode("cp1252"))
    table = read_table(file)
    np.testing.assert_equal(table["y"].tolist()[-3:], [2, value, 4])
    assert reported in notes(table)


def test_paths_as_people_type_them(tmp_path, monkeypatch):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "a.csv").write_bytes(CLEAN.encode())
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    for path in ("~/data/a.csv", r"data\a.csv", '"data/a.csv" '):
        same(read_table(path), EXPECTED)
    for path, advice in (("b.csv", "spelling"), ("data", "folder"), ("data\a.csv", 'Write r"')):
        with pytest.raises(FileNotFoundError, match=advice):
            read_table(path)


def test_notes_print_on_a_console_without_unicode(read, monkeypatch):
    console = io.TextIOWrapper(io.BytesIO(), encoding="ascii")
    monkeypatch.setattr("sys.stdout", console)
    assert "Café" in notes(read("Café\n" + CLEAN))
    assert b"Caf?" in console.buffer.getvalue()


def test_too_big(tmp_path):
    with (tmp_path / "huge.csv").open("wb") as stream:
        stream.truncate(501_000_000)
    with pytest.raises(ValueError, match="501 MB.*500 MB"):
        read_table(tmp_path / "huge.csv")


@pytest.mark.parametrize(("years", "dated"), [([44, 48, 52, 60], False), ([55, 80, 99, 10], True)])
def test_two_digit_years_on_both_sides_of_fifty_stay_text(read, years, dated):
    table = read("born,y\n" + "".join(f"3/15/{year},{year % 7}\n" for year in years))
    assert (table["born"].dtype.kind == "M") == dated
    assert ("four digits" in table.attrs["notes"][0]) != dated


def test_two_notes_of_each_kind_are_kept(tmp_path):
    names = [f"share {k}" for k in range(5)] + [f"mass {k}" for k in range(5)]
    rows = [[f"{n}%"] * 5 + [f"{n} kg"] * 5 for n in (12, 47, 31)]
    file = tmp_path / "wide.csv"
    file.write_text("\n".join(",".join(row) for row in [names, *rows]))
    assert read_table(file).attrs["notes"] == [
        "In column 'share 0', '12%' (row 2) became 0.12: per cent means hundredths.",
        "In column 'share 1', '12%' (row 2) became 0.12: per cent means hundredths.",
        "In column 'mass 0', '12 kg' (row 2) became 12: the column has one unit.",
        "In column 'mass 1', '12 kg' (row 2) became 12: the column has one unit.",
        "6 more notes like these are not shown.",
    ]


def test_advice_is_raised_as_a_plain_value_error():
    with pytest.raises(ValueError, match="header=1, or header=None") as error:
        read_table("any.csv", header=0)
    assert error.type is ValueError
