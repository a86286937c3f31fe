"""Chapter 11 runs on another table when only its one cell is changed."""

from course_utils.paths import chapters
from course_utils.publish.editions import read_chapter, tagged
from course_utils.publish.refresh import execute


def test_an_awkward_file_with_two_inputs(tmp_path):
    rows = [f"{a};{b},5;{10 + 2 * a - 4 * b - 2}" for a, b in enumerate([3, 1, 4, 1, 5, 9, 2, 6])]
    text = ["Our shop", "cost ($) per $1k;Größe;<b>size</b>", *rows, "8;n/a;1"]
    path = tmp_path / "shop.csv"
    path.write_bytes("\r\n".join(text).encode("cp1252"))
    notebook = read_chapter(chapters()[-1])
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
