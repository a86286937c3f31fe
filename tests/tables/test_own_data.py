"""Chapter 11 runs on another table when only its one cell is changed."""

import re
import symtable

import pandas as pd
import pytest
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell

from course_utils import fit, new_examples, read_own_table
from course_utils.notebook.editions import edition_of
from course_utils.notebook.files import read_notebook, tagged
from course_utils.notebook.refresh import execute
from course_utils.paths import NOTEBOOKS
from course_utils.tables.own_data import SettingError, check_settings


def test_an_awkward_file_with_two_inputs(tmp_path):
    rows = [f"{a};{b},5;{10 + 2 * a - 4 * b - 2}" for a, b in enumerate([3, 1, 4, 1, 5, 9, 2, 6])]
    text = ["Our shop", "cost ($) per $1k;Größe;<b>size</b>", *rows, "8;n/a;1"]
    path = tmp_path / "shop.csv"
    path.write_bytes("\r\n".join(text).encode("cp1252"))
    notebook = read_notebook(NOTEBOOKS / "11_your_own_data.ipynb")
    [cell] = [cell for cell in notebook.cells if tagged(cell, "parameters")]
    cell.source = (
        f"FILE, OPTIONS, NEW = {str(path)!r}, {{}}, [[100, 2]]\n"
        "X_COLUMNS, Y_COLUMN = ['COST ($) per $1k', 'größe'], '<b>size</b>'"
    )
    execute(notebook)

    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert not any(output.get("name") == "stderr" for output in outputs)
    shown = "\n".join(output.get("text") or output.data["text/plain"] for output in outputs)
    assert "8 rows used, 1 left out" in shown
    assert ": converged after" in shown
    assert "At 100, 2: 202 (outside the data)" in shown
    tables = "".join(output.get("data", {}).get("text/html", "") for output in outputs)
    assert "&lt;b&gt;size" in tables
    assert "<b>size" not in tables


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
    return {
        "FILE": str(tmp_path / "flats.csv"),
        "X_COLUMNS": ["Sold", "Area", "Garden"],
        "Y_COLUMN": "Price",
        "NEW": {},
        "OPTIONS": {},
    }


def source_of(settings):
    return "\n".join(f"{name} = {value!r}" for name, value in settings.items())


def words(cell):
    parts = [
        out.get("text") or "\n".join(out.get("traceback", [])) or out.data["text/plain"]
        for out in cell.get("outputs", [])
    ]
    return "\n".join(parts)


def test_a_date_and_a_category_go_through_the_whole_chapter(settings):
    notebook = read_notebook(NOTEBOOKS / "11_your_own_data.ipynb")
    [cell] = [cell for cell in notebook.cells if tagged(cell, "parameters")]
    new = {"Sold": "2024-04-10", "Area": 50, "Garden": "yes"}
    cell.source = source_of(settings | {"NEW": new})
    execute(notebook)
    shown = "\n".join(map(words, notebook.cells))
    assert "The table is flats.csv.\n" in words(cell)
    assert re.search(r"Garden: Yes +30 +30\n", shown)
    assert "baseline, 'No'" in shown
    assert "At 2024-04-10, 50, Yes: 330 (outside the data)" in shown


def test_unanswered_and_broken_exercises_do_not_disturb_the_analysis(settings):
    notebook = edition_of(read_notebook(NOTEBOOKS / "11_your_own_data.ipynb"), "learner")
    [cell] = [cell for cell in notebook.cells if tagged(cell, "parameters")]
    cell.source = source_of(settings | {"NEW": [["2024-04-10", 50, "Yes"]]})
    recall, *others = [c for c in notebook.cells if tagged(c, "answer") and "outputs" in c]
    recall.source = "def mean_left_out(y) return y"
    execute(notebook)
    assert "SyntaxError" in words(recall)
    assert "At 2024-04-10, 50, Yes: 330" in "\n".join(map(words, notebook.cells))
    assert all("not tried yet" in words(cell) for cell in others)


def test_no_solution_sets_a_name_that_the_analysis_uses():
    cells = [c for c in read_notebook(NOTEBOOKS / "11_your_own_data.ipynb").cells if "outputs" in c]

    def names(in_answers):
        source = "\n".join(c.source for c in cells if bool(tagged(c, "answer")) == in_answers)
        return symtable.symtable(source, "chapter", "exec").get_symbols()

    assigned = {name.get_name() for name in names(True) if name.is_assigned()}
    assert "kiosk" in assigned
    assert assigned & {name.get_name() for name in names(False)} == set()


def test_a_slip_stops_at_the_cell_and_leaves_nothing_of_the_kiosk(settings):
    good = source_of(settings)
    slips = {
        good.replace(repr(settings["FILE"]), "my flats.csv"): "straight quotes",
        good.replace(repr(settings["FILE"]), "flats.csv"): "straight quotes",
        good.replace(repr(settings["FILE"]), "data_file('flats.csv')"): "without data_file",
        good.replace("FILE", "File"): "FILE is not set",
        good.replace("NEW", "# NEW"): "NEW is not set",
        good + "\nFILE = data_file('kiosk.csv')": "FILE is set twice",
        good.replace("Price", "Prise"): "Did you mean 'Price'",
    }
    notebook = read_notebook(NOTEBOOKS / "11_your_own_data.ipynb")
    first = next(cell.source for cell in notebook.cells if cell.cell_type == "code")
    [kiosk] = [cell.source for cell in notebook.cells if tagged(cell, "parameters")]
    analyse = "table = read_own_table(FILE, OPTIONS); result = fit(table, X_COLUMNS, Y_COLUMN)"
    left = "print(sorted({'FILE', 'NEW', 'table', 'result'} & set(globals())))"
    sources = [first, first, *(s for slip in slips for s in (kiosk, analyse, slip, left))]
    notebook.cells = [new_code_cell(source) for source in sources]
    failed = []
    NotebookClient(
        notebook, allow_errors=True, on_cell_error=lambda cell, **_: failed.append(cell.source)
    ).execute()

    assert failed == list(slips)
    assert words(notebook.cells[2]).count("kiosk.csv, which comes with the course") == 1
    for k, advice in enumerate(slips.values()):
        slip, after = map(words, notebook.cells[4 + 4 * k : 6 + 4 * k])
        assert advice in slip
        assert len(slip.splitlines()) <= 14
        assert after == "[]\n"


@pytest.mark.parametrize(
    ("change", "advice"),
    [
        ({"FILE": "nowhere.csv"}, "Check FILE. There is no file"),
        ({"X_COLUMNS": ["Size"]}, "X_COLUMNS against flats.csv.*'Sold', 'Area'"),
        ({"Y_COLUMN": ["Price"]}, "no brackets"),
        ({"Y_COLUMN": "Garden", "X_COLUMNS": "Area"}, "write 1 and 0"),
        ({"X_COLUMNS": "Owner"}, r'like names.*OPTIONS = \{"categories": \["Owner"\]\}$'),
        ({"OPTIONS": {"tab": 1}}, "Check OPTIONS.*'sheet'"),
        ({"OPTIONS": "2024"}, "Check OPTIONS"),
        ({"NEW": [15, 25, 40]}, "which input each value is for"),
        ({"NEW": {"Temperature (°C)": [15]}}, "no values for the input 'Sold'"),
        ({"NEW": [["2024-01-01", 50, "Maybe"]]}, "Check NEW.*'No', 'Yes'"),
    ],
)
def test_a_wrong_setting_is_named(settings, change, advice):
    with pytest.raises(SettingError, match=advice) as error:
        check_settings(settings | change)
    assert "read_table" not in str(error.value)


def test_the_reader_s_advice_is_a_line_to_type(settings, tmp_path):
    with pd.ExcelWriter(tmp_path / "years.xlsx") as book:
        for sheet in ("2023", "2024"):
            pd.DataFrame({"a": [1, 2, 3], "b": [2, 4, 5]}).to_excel(book, sheet_name=sheet)
    with pytest.raises(SettingError, match=r'OPTIONS = \{"header": 1, "sheet": "202\d"\}'):
        read_own_table(tmp_path / "years.xlsx", {"header": 1})


def test_a_cell_that_looks_like_a_setting_is_quoted_as_it_is(tmp_path):
    (tmp_path / "t.csv").write_text("name,remark\nAda,header=3\nBo,late\n")
    with pytest.raises(SettingError) as error:
        read_own_table(tmp_path / "t.csv", {"sep": ",", "header": 1})
    assert str(error.value).endswith(
        "row 2 reads 'Ada, header=3'. Check the file, or give a setting such as "
        'OPTIONS = {"sep": ";", "header": 1}.'
    )


def test_a_note_is_printed_once_with_a_line_to_type(tmp_path, capsys):
    (tmp_path / "t.csv").write_text("shop,x,y\na,1,2\nb,2,5\nc,4,6\nd,5,9\nTotal,12,22\n")
    assert len(read_own_table(tmp_path / "t.csv", {})) == 4
    assert re.findall(r"\S*keep_totals.*", capsys.readouterr().out) == ['{"keep_totals": True}.']


def test_numbers_can_be_declared_a_category(settings):
    table = read_own_table(settings["FILE"], {"categories": ["area"]})
    assert table["Area"].cat.categories.tolist() == [40, 50, 55, 60, 70, 80, 90]


def test_an_empty_new_gives_rows_of_the_table_and_a_line_that_repeats_them(settings, capsys):
    result = fit(read_own_table(settings["FILE"], {}), settings["X_COLUMNS"], "Price")
    typical, typed = new_examples(result, {}), {}
    exec(capsys.readouterr().out.splitlines()[-1], typed)
    for new in (typical, typed["NEW"]):
        assert result.predict(new)["estimate"].tolist() == pytest.approx([200, 250, 310])


@pytest.mark.parametrize(
    "levels", [["Studio", "1", "2", "4+"], ["NA", "EMEA", "APAC"], ["None", "1", "2"], ["***", "*"]]
)
def test_a_group_that_was_read_as_missing_is_pointed_out_and_can_be_kept(tmp_path, capsys, levels):
    rows = [f"{level},{7 * k % 11}" for k, level in enumerate(levels * 6)]
    file = tmp_path / "groups.csv"
    file.write_text("\n".join(["Kind,Rent", *rows]))
    read_own_table(file, {})
    advice = {}
    exec(re.search(r"OPTIONS = {.*}", capsys.readouterr().out)[0], advice)
    assert read_own_table(file, advice["OPTIONS"])["Kind"].tolist() == levels * 6


def test_dates_that_are_groups_give_a_line_that_can_be_pasted(tmp_path, capsys):
    rows = [f"2024-0{k % 3 + 1}-15,{7 * k % 11}" for k in range(12)]
    file = tmp_path / "waves.csv"
    file.write_text("\n".join(["Wave,Score", *rows]))
    result, typed = fit(read_own_table(file, {"categories": ["Wave"]}), "Wave", "Score"), {}
    new_examples(result, {})
    exec(capsys.readouterr().out.splitlines()[-1], typed)
    assert {*result.predict(typed["NEW"])["estimate"].round(2)} == {6.75, 5.5, 1.5}
