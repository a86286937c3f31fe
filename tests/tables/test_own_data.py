"""Chapter 11's one cell analyses any table by itself, or says briefly what to change."""

import re

import pandas as pd
import pytest
from nbformat import v4

from course_utils import analyse, read_table
from course_utils.notebook.editions import handed_out
from course_utils.notebook.files import read_notebook, tagged
from course_utils.notebook.refresh import execute
from course_utils.tables.own_data import SettingError
from course_utils.workspace.merging import merge
from tests.chapters import chapter

CHAPTER = chapter(11)
FLATS = """Sold,Area,Garden,Owner,Price
2024-01-01,50,No,Ann,200
2024-01-11,70,Yes,Bo,280
2024-01-21,60,No,Cy,240
2024-01-31,90,Yes,Di,340
2024-02-10,40,Yes,Ed,250
2024-02-20,80,No,Flo,310
2024-03-01,55,,Gus,270
"""  # Price is 100, plus 1 a day, 2 for each unit of area, and 30 for a garden.


@pytest.fixture
def settings(tmp_path):
    (tmp_path / "flats.csv").write_text(FLATS)
    return {"file": str(tmp_path / "flats.csv"), "x": ["Sold", "Area", "Garden"], "y": "Price"}


def alone(source):
    """Run one cell in a new kernel, and return its outputs and their text."""
    notebook = read_notebook(CHAPTER)
    notebook.cells = [v4.new_code_cell(source)]
    execute(notebook)
    outputs = notebook.cells[0].outputs
    return outputs, "\n".join(each.get("text") or each.data["text/plain"] for each in outputs)


def rows_in(shown):
    """Return each line, single-spaced. A prediction's ends with whether it is an extrapolation."""
    return [" ".join(line.split()) for line in shown.splitlines()]


@pytest.mark.slow
def test_the_chapters_cell_needs_no_other():
    [cell] = [cell for cell in read_notebook(CHAPTER).cells if tagged(cell, "parameters")]
    outputs, shown = alone(cell.source)
    assert "kiosk.csv, which comes with the course" in shown
    assert "22.6 $377 $290 to $464 no" in rows_in(shown)
    assert sum("image/png" in each.get("data", {}) for each in outputs) == 5


@pytest.mark.slow
def test_an_awkward_file_with_two_inputs(tmp_path):
    rows = [f"{a};{b},5;{10 + 2 * a - 4 * b - 2}" for a, b in enumerate([3, 1, 4, 1, 5, 9, 2, 6])]
    text = ["Our shop", "cost ($) per $1k;Größe;<b>size</b>", *rows, "8;n/a;1"]
    path = tmp_path / "shop.csv"
    path.write_bytes("\r\n".join(text).encode("cp1252"))
    outputs, shown = alone(
        "from course_utils import analyse\n"
        f"_ = analyse({str(path)!r}, ['COST ($) per $1k', 'größe'], '<b>size</b>', [[100, 2]])"
    )
    assert not any(output.get("name") == "stderr" for output in outputs)
    assert "8 (1 left out" in shown
    assert "100 2 202 202 to 202 yes" in rows_in(shown)
    tables = "".join(output.get("data", {}).get("text/html", "") for output in outputs)
    assert "&lt;b&gt;size" in tables
    assert "<b>size" not in tables


@pytest.mark.slow
def test_the_settings_of_an_earlier_edition_are_analysed_after_an_update(settings):
    typed = (
        f"FILE = {settings['file']!r}  # Mine.\nX_COLUMNS = {settings['x']}\nY_COLUMN = 'Price'\n"
        "NEW = {'Sold': '2024-04-10', 'Area': 50, 'Garden': 'yes'}\nOPTIONS = {'header': 1}"
    )
    old = v4.new_notebook(cells=[v4.new_code_cell(typed)])
    new = handed_out(read_notebook(CHAPTER), "learner")
    length = len(new.cells)
    merge(old, new, handed_out=[])
    [cell] = [cell for cell in new.cells if tagged(cell, "parameters")]
    assert (typed in cell.source, len(new.cells)) == (True, length)
    assert "2024-04-10 50 Yes 330 330 to 330 yes" in rows_in(alone(cell.source)[1])

    again = handed_out(read_notebook(CHAPTER), "learner")
    merge(v4.new_notebook(cells=[cell]), again, handed_out=[])
    assert [each.source for each in again.cells if tagged(each, "parameters")] == [cell.source]


NEW = {"Sold": "2024-04-10", "Area": 50, "Garden": "Yes"}


@pytest.mark.parametrize(
    ("change", "advice"),
    [
        ({"file": "nowhere.csv"}, "There is no file"),
        ({"file": ""}, "file is not set"),
        ({"x": []}, "x is not set"),
        ({"X": ["Area"]}, "no setting called X. The settings are file, x, y"),
        ({"x": ["Size"]}, "x against flats.csv.*'Sold', 'Area'"),
        ({"y": "Prise"}, "Did you mean 'Price'"),
        ({"y": ["Price"]}, "no brackets"),
        ({"y": "Garden", "x": "Area"}, "write 1 and 0"),
        ({"x": "Owner"}, r'like names.*categories=\["Owner"\]\.$'),
        ({"header": 0}, "header=1"),
        ({"missing": "none"}, "missing holds text"),
        ({"new": [15, 25, 40]}, "which input each value is for"),
        ({"new": {"Area": [15]}}, "no values for the input 'Sold'"),
        ({"new": NEW | {"Area": []}}, "no values for the input 'Area'"),
        ({"new": NEW | {"Owner": "Ann"}}, "'Owner', which the fit does not use"),
        ({"new": [["2024-01-01", 50, "Maybe"]]}, "Check new.*'No', 'Yes'"),
    ],
)
def test_a_wrong_setting_is_named_and_nothing_else_is_shown(settings, change, advice, capsys):
    with pytest.raises(SettingError, match=advice) as error:
        analyse(**settings | change)
    assert len(error.value._render_traceback_()) <= 3
    assert capsys.readouterr().out == ""


def typed_in(advice):
    """Read a setting that a message advises, as a line of the cell."""
    return eval(f"dict({advice})")


def test_the_readers_advice_is_a_line_to_type(tmp_path):
    with pd.ExcelWriter(tmp_path / "years.xlsx") as book:
        for sheet in ("2023", "2024"):
            pd.DataFrame({"a": [1, 2, 3], "b": [3, 5, 7]}).to_excel(book, sheet_name=sheet)
    with pytest.raises(SettingError) as error:
        analyse(tmp_path / "years.xlsx", "a", "b")
    advice = typed_in(re.search(r'sheet="\w+"', str(error.value))[0])
    assert analyse(tmp_path / "years.xlsx", "a", "b", **advice).theta == pytest.approx([1, 2])


def test_with_no_new_there_are_typical_rows_and_a_line_that_repeats_them(settings, capsys):
    result = analyse(**settings)
    new = typed_in(re.search(r"new=\{.*", capsys.readouterr().out)[0])["new"]
    assert result.predict(new)["estimate"].tolist() == pytest.approx([200, 250, 310])


@pytest.mark.parametrize(
    "levels", [["Studio", "1", "2", "4+"], ["NA", "EMEA", "APAC"], ["None", "1", "2"], ["***", "*"]]
)
def test_a_group_that_was_read_as_missing_is_pointed_out_and_can_be_kept(tmp_path, capsys, levels):
    rows = [f"{level},{7 * k % 11}" for k, level in enumerate(levels * 6)]
    file = tmp_path / "groups.csv"
    file.write_text("\n".join(["Kind,Rent", *rows]))
    read_table(file)
    advice = typed_in(re.search(r"categories=\[.*\]", capsys.readouterr().out)[0])
    assert read_table(file, **advice)["Kind"].tolist() == levels * 6


def test_dates_that_are_groups_give_a_line_that_can_be_pasted(tmp_path, capsys):
    rows = [f"2024-0{k % 3 + 1}-15,{7 * k % 11}" for k in range(12)]
    file = tmp_path / "waves.csv"
    file.write_text("\n".join(["Wave,Score", *rows]))
    result = analyse(file, "Wave", "Score", categories=["Wave"])
    new = typed_in(re.search(r"new=\{.*", capsys.readouterr().out)[0])["new"]
    assert {*result.predict(new)["estimate"].round(2)} == {6.75, 5.5, 1.5}
